use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// Text made of the pieces that mean something to the reader.
fn tricky(pieces: usize) -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "Ida", "é", "name", "Weight", "total", "sep=", "1", "000", "-", ".", ",", ";", ":", "\t",
        "\n", " ", "\"", "*", " x", "×", "、", "|", "#N/A",
    ];
    prop::collection::vec(select(PIECES), 1..pieces).prop_map(|pieces| pieces.concat())
}

fn items() -> impl Strategy<Value = Vec<Item>> {
    let millionths = prop_oneof![
        Just(1_000_000),
        Just(1_250_000),
        1..=1_000_000_000_000_000_u128
    ];
    let item = (tricky(5), millionths).prop_filter_map("blank", |(label, millionths)| {
        let (label, weight) = (
            trim(&label).to_owned(),
            Weight::from_millionths(millionths).ok()?,
        );
        (!label.is_empty()).then_some(Item { label, weight })
    });
    prop::collection::vec(item, 1..5)
}

proptest! {
    #![proptest_config(Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn an_edit_box_reads_back_as_the_same_items(items in items()) {
        match to_text(&items) {
            Some(text) => prop_assert_eq!(typed(&text).unwrap().items, items),
            // These are the two labels that a table does not take for names.
            None => prop_assert!(items.iter().any(|item| ["total", "#N/A"].iter().any(|word| item.label.contains(word)))),
        }
    }

    #[test]
    fn any_text_is_refused_or_gives_tidy_labels(text in tricky(30), name in select(&["a.txt", "a.csv"][..])) {
        match saved(name, &text) {
            Ok(list) => {
                prop_assert!(!list.items.is_empty());
                prop_assert!(list.items.iter().all(|item| !item.label.is_empty() && trim(&item.label) == item.label));
            }
            Err(bad) => prop_assert!(!Words::english().list_problem(&bad).contains(char::is_control)),
        }
    }
}

#[test]
fn an_edit_box_gets_the_plainest_text() {
    let again = |text| to_text(&typed(text).unwrap().items).unwrap();
    assert_eq!(again("Ida x2, Jon"), "Ida *2\nJon");
    assert_eq!(again("name,weight\nGate:3,1\nJon,1"), "Gate:3 *1\nJon *1");
    assert_eq!(again("\"Roe, Ida\""), "name,weight\n\"Roe, Ida\",1");
    assert_eq!(
        to_text(&[Item {
            label: " Ida".into(),
            weight: Weight::ONE
        }]),
        None
    );
}

#[test]
fn an_export_holds_no_formula() {
    let cells = [
        "=cmd()",
        " @SUM(1)",
        "-1+2",
        "\t+1",
        "a;=1",
        "Zoë \"Z\"",
        "-2.5",
    ];
    let csv = to_csv(&["=name"], cells.map(|cell| vec![cell.to_owned()]));
    let expected = [
        "\u{FEFF}\"'=name\"",
        "\"'=cmd()\"",
        "\"' @SUM(1)\"",
        "\"'-1+2\"",
        "\"'\t+1\"",
        "\"a;=1\"",
        "\"Zoë \"\"Z\"\"\"",
        "-2.5",
        "",
    ];
    assert_eq!(String::from_utf8(csv).unwrap(), expected.join("\r\n"));
}

#[test]
fn an_export_reads_back_as_the_same_names() {
    let names = ["@ida", "=Jon", "'@kai", "'t Hooft", "-1+2", "Lou"];
    let csv = to_csv(
        &["name", "weight"],
        names.map(|name| vec![name.into(), "2".into()]),
    );
    let list = read_file("list.csv", &csv, &Options::default()).unwrap();
    assert_eq!(
        Vec::from_iter(list.items.iter().map(|item| &item.label)),
        names
    );
}
