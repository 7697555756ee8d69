//! Lists with several plausible readings, each of which is offered.

use super::*;

#[test]
fn each_reading_is_offered_and_can_be_chosen() {
    for (text, expected) in [
        (
            "Berg, Ola; Sá, Rui",
            &["Berg, Ola|Sá, Rui", "Berg|Ola|Sá|Rui"][..],
        ),
        (
            "tea, milk or juice",
            &["tea|milk|juice", "tea|milk or juice"],
        ),
        ("Ola,3\nRui,1", &["Ola=3|Rui", "Ola,3|Rui,1"]),
        ("Room1:3\nOla *2", &["Room1=3|Ola=2", "Room1:3|Ola=2"]),
        ("Ola: 20417\nRui", &["Ola=20417|Rui", "Ola: 20417|Rui"]),
        ("Ola *1,250\nRui", &["Ola=1250|Rui", "Ola=1.25|Rui"]),
        ("name;weight\nOla;1.250", &["Ola=1250", "Ola=1.25"]),
        ("Ola *2,5, Rui", &["Ola=2.5|Rui", "Ola=2|5|Rui"]),
        ("Names for Friday\nOla", &["Ola", "Names for Friday|Ola"]),
        ("Name,Quantity (max 5)\nOla,2", &["Ola=2", "Ola"]),
        ("Bankrupt\n100\n200", &["100|200", "Bankrupt|100|200"]),
        ("Ola\n- Rui\n- Eva", &["Rui|Eva", "Ola|Rui|Eva"]),
        ("Viewers\nola\nrui", &["ola|rui", "Viewers|ola|rui"]),
        ("River\nName\nAnimal", &["Animal", "River|Name|Animal"]),
        (
            "A. Berg\nB. Roth\nC. Gil",
            &["Berg|Roth|Gil", "A. Berg|B. Roth|C. Gil"],
        ),
        (
            "Ola\t20417\nRui\t20533",
            &["Ola=20417|Rui=20533", "Ola|Rui"],
        ),
        (
            "Name,Tickets\nOla,0041\nRui,0007",
            &["Ola=41|Rui=7", "Ola|Rui"],
        ),
        (
            "Name,How many entries did you send?\nOla,0\nRui,2",
            &["Rui=2", "Ola|Rui"],
        ),
        ("Fruit\tStock\nFig\t3\nPlum\t1", &["Fig=3|Plum", "Fig|Plum"]),
        ("Giver,Receiver\nOla,Rui", &["Ola", "Rui"]),
    ] {
        let readings = typed(text).expect_err(text).readings;
        let chosen = readings.iter().map(|it| answered(text, it.answer));
        assert_eq!(
            Vec::from_iter(chosen.clone().map(entries)),
            expected,
            "{text}"
        );
        for (reading, list) in readings.iter().zip(chosen) {
            assert_eq!(reading.sample.as_ref().unwrap().items, list.unwrap().items);
        }
    }
}

#[test]
fn a_sample_shows_where_the_readings_differ() {
    let readings = typed("a, b, c, d, e, f, g or h").unwrap_err().readings;
    let shown = readings
        .iter()
        .map(|it| Words::english().list_sample(it.sample.as_ref()));
    assert_eq!(
        Vec::from_iter(shown),
        ["8 entries: …, “f”, “g”, “h”", "7 entries: …, “f”, “g or h”"]
    );
}

#[test]
fn one_answer_can_lead_to_another_question() {
    let text = "Berg, Ola; Sá, Rui and Eva";
    let readings = typed(text).unwrap_err().readings;
    assert!(readings.len() == 2 && readings.iter().all(|it| it.sample.is_none()));
    let options = Options {
        answers: [ReadAs::Semicolons, ReadAs::Split].map(Answer::As).into(),
        ..Options::default()
    };
    assert_eq!(entries(read_text(text, &options)), "Berg, Ola|Sá, Rui|Eva");
}

#[test]
fn a_long_list_is_not_read_again_for_each_answer() {
    let readings = typed(&"Ola,3\n".repeat(50_000)).unwrap_err().readings;
    assert!(readings.len() == 2 && readings.iter().all(|it| it.sample.is_none()));
}

#[test]
fn options_that_were_stored_without_answers_still_load() {
    let stored = r#"{"dedupe":false,"column":"B","weight_column":null}"#;
    let options: Options = serde_json::from_str(stored).unwrap();
    assert_eq!(options, choosing(Some("B"), None));
}
