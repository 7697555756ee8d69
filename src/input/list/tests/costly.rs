//! Small files that would cost much to read.

use super::files::zipped;
use super::*;

const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const IDA: &str = r#"<c t="inlineStr"><is><t>Ida</t></is></c>"#;

/// A workbook whose `sheets` all share one part with these `cells`.
fn workbook(sheets: usize, cells: &str, others: &[(&str, &str)]) -> Vec<u8> {
    let related = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r" Type="{RELATION}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let root = related("officeDocument", "xl/workbook.xml");
    let relations = related("worksheet", "1.xml");
    let listed = r#"<sheet name="S" r:id="r"/>"#.repeat(sheets);
    let listed = format!("<workbook><sheets>{listed}</sheets></workbook>");
    let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
    let parts = [
        ("_rels/.rels", &*root),
        ("xl/_rels/workbook.xml.rels", &relations),
        ("xl/workbook.xml", &listed),
        ("xl/1.xml", &sheet),
    ];
    let parts = parts.iter().chain(others);
    zipped(&Vec::from_iter(
        parts.map(|(name, xml)| (*name, xml.as_bytes())),
    ))
}

fn read(workbook: Vec<u8>) -> Reading {
    saved("a.xlsx", workbook)
}

#[test]
fn shared_strings_are_counted_before_they_are_kept() {
    let strings = format!("<sst>{}</sst>", "<si/>".repeat(2_000_001));
    let book = workbook(1, IDA, &[("XL/SharedStrings.xml", &strings)]);
    assert_refused(read(book), "2,000,000 shared strings");
}

#[test]
fn a_part_counts_each_time_that_it_is_opened() {
    let cells = IDA.to_owned() + &format!("<!--{}-->", " ".repeat(900_000)).repeat(6);
    assert_eq!(entries(read(workbook(2, &cells, &[]))), "Ida");
    assert_refused(read(workbook(20, &cells, &[])), "100 MiB");
}

#[test]
fn a_part_that_is_never_opened_is_no_reason_to_refuse() {
    let book = workbook(1, IDA, &[("xl/pivot.xml", &"<a>".repeat(1000))]);
    assert_eq!(entries(read(book)), "Ida");
}

#[test]
fn styles_and_sheets_count_with_the_text_that_they_copy() {
    let long = "0".repeat(100_000);
    for cited in [
        format!(r#"<numFmts><numFmt numFmtId="0" formatCode="{long}"/></numFmts>"#),
        format!(r#"<fonts><font><name val="{long}"/></font></fonts>"#),
    ] {
        let styles = r#"<xf numFmtId="0" fontId="0"/>"#.repeat(1000);
        let styles = format!("<styleSheet>{cited}<cellXfs>{styles}</cellXfs></styleSheet>");
        let book = workbook(1, IDA, &[("xl/styles.xml", &styles)]);
        assert_refused(read(book), "64 MiB");
    }
    assert_refused(read(workbook(150_000, IDA, &[])), "64 MiB");
}

#[test]
fn long_and_deep_xml_is_refused() {
    let half = "a".repeat(600_000);
    for (cells, cause) in [
        (
            IDA.replace("Ida", &format!("{half}<!--</c>-->{half}")),
            "1 MiB",
        ),
        (format!("<!--{half}{half}-->"), "1 MiB"),
        ("<a>".repeat(100), "100 levels"),
        (IDA.replace("Ida", "</a></a></a>"), "damaged"),
        (r#"<c r="A1"><v>1</v></c>"#.repeat(1001), "1,000 columns"),
    ] {
        assert_refused(read(workbook(1, &cells, &[])), cause);
    }
}

#[test]
fn a_shared_string_counts_on_every_sheet_that_cites_it() {
    let strings = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(1_000_000));
    let cells = r#"<c t="s"><v>0</v></c>"#.repeat(6);
    let book = workbook(20, &cells, &[("xl/sharedStrings.xml", &strings)]);
    assert_refused(read(book), "100 MiB");
}

#[test]
fn a_space_or_a_quote_that_splits_cells_does_nothing_else() {
    let spaces = " ".repeat(1 << 20);
    let list = format!("sep= \n\"Ida Lee\" 3\n{spaces}\nJon 1");
    assert_eq!(entries(typed(&list)), "Ida Lee=3|Jon");
    let list = format!("sep=\"\n{}x", "\"".repeat(1 << 20));
    assert_refused(typed(&list), "1,000 columns");
}
