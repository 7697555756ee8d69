use std::io::{Cursor, Write};

use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook whose sheets each have a state and cells such as `A1=Name B1=2`.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |cell: &str| match cell.split_once('=').unwrap() {
        (at, number) if number.parse::<f64>().is_ok() => {
            format!(r#"<c r="{at}"><v>{number}</v></c>"#)
        }
        (at, text) => format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let (mut listed, mut related, mut parts) = (String::new(), String::new(), Vec::new());
    for (n, (state, cells)) in (1..).zip(sheets) {
        listed += &format!(r#"<sheet name="S{n}" sheetId="{n}" state="{state}" r:id="r{n}"/>"#);
        related += &format!(
            r#"<Relationship Id="r{n}" Type="{RELATION}/worksheet" Target="worksheets/{n}.xml"/>"#
        );
        let cells: String = cells.split_whitespace().map(cell).collect();
        parts.push((
            format!("xl/worksheets/{n}.xml"),
            format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        ));
    }
    let root = format!(
        r#"<Relationship Id="r" Type="{RELATION}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    parts.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{related}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>"#),
        ),
    ]);
    let parts: Vec<_> = parts
        .iter()
        .map(|(name, xml)| (name.as_str(), xml.as_bytes()))
        .collect();
    zipped(&parts)
}

#[test]
fn utf16_is_read_in_either_order_with_or_without_a_mark() {
    for text in ["Ida\r\n明 🎲", "\u{FEFF}Ida\r\n明 🎲"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(entries(saved("-", bytes)), "Ida|明 🎲");
        }
    }
}

#[test]
fn a_stray_zero_byte_does_not_make_utf16() {
    assert_refused(saved("a.csv", "Ida,3\nJon\0,2\nKai,10\n"), "line 2");
    assert_refused(saved("a.txt", "Ida, Jon\0, Kai"), "line 1");
}

#[test]
fn legacy_encodings_are_recognized_and_named() {
    for (encoding, names) in [
        (WINDOWS_1252, "José|Zoë"),
        (WINDOWS_1252, "Søren|Åsa|Ida"),
        (WINDOWS_1252, "Chloé|Noël|François"),
        (WINDOWS_1252, "Iñaki|João"),
        (WINDOWS_1252, "Ida O’Neil|Jon"),
        (WINDOWS_1250, "Łukasz Wałęsa|Małgorzata Dąbrowska"),
        (WINDOWS_1251, "Наталья|Дмитрий"),
        (SHIFT_JIS, "さくら|山田太郎"),
    ] {
        let reading = saved("list.txt", encoding.encode(&names.replace('|', "\r\n")).0);
        assert_eq!(entries(reading.clone()), names);
        assert!(notes(reading).contains("was read as"));
    }
    let damaged = ["\u{FEFF}Zoë\nJosé\nRen".as_bytes(), b"\xE9e"].concat();
    assert_refused(saved("list.txt", damaged), "line 3");
}

#[test]
fn a_list_that_starts_like_a_signature_is_read() {
    for names in ["BMW|Audi", "MZ|Jawa", "ID3|ID4"] {
        assert_eq!(entries(saved("a.txt", names.replace('|', "\n"))), names);
    }
}

#[test]
fn a_workbook_may_have_backslashes_in_its_paths() {
    let book = workbook(&[("visible", "A1=Seat A2=4 A3=5")]);
    let mut parts = zip::ZipArchive::new(Cursor::new(book)).unwrap();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..parts.len() {
        let part = parts.by_index_raw(index).unwrap();
        let path = String::from_utf8_lossy(part.name_raw()).replace('/', "\\");
        zip.raw_copy_file_rename(part, path).unwrap();
    }
    let book = zip.finish().unwrap().into_inner();
    assert_eq!(entries(saved("a.xlsx", book)), "4|5");
}

#[test]
fn a_workbook_is_read_from_its_sheet_of_names() {
    let names = "B1=Fair B3=Name C3=Tickets B4=Ida C4=0.30000000000000004 B900000=42 C900000=2";
    let book = workbook(&[
        ("hidden", "A1=Name A2=Old"),
        ("visible", "A1=Welcome"),
        ("visible", names),
    ]);
    assert_eq!(entries(saved("wrong.csv", &book)), "Ida=0.3|42=2");
    assert!(notes(saved("-", &book)).contains("sheet 2 of 2"));
    let bad = workbook(&[("visible", "A1=Name B1=Weight A5=Ida B5=some")]);
    assert_refused(saved("a.xlsx", bad), "row 5, “some”");
    assert_refused(saved("a.xlsx", workbook(&[("visible", "")])), "nobody");
    assert_refused(
        saved("a.xlsx", workbook(&[("visible", "A1=a XFD1048576=b")])),
        "1,000 columns",
    );
}

#[test]
fn a_zip_holds_one_list() {
    let csv = ("fair/list.csv", &b"Ida,2\nJon,1"[..]);
    let from_a_mac = zipped(&[("__MACOSX/fair/._list.csv", b"\0"), csv]);
    assert_eq!(entries(saved("a.zip", from_a_mac)), "Ida=2|Jon");
    let book = workbook(&[("visible", "A1=Ida A2=Jon")]);
    assert_eq!(
        entries(saved("a.zip", zipped(&[("a.xlsx", &book)]))),
        "Ida|Jon"
    );
    assert_refused(saved("a.zip", zipped(&[csv, ("b.txt", b"Kai")])), "2 files");
    assert_refused(
        saved("a.zip", zipped(&[("b.zip", &zipped(&[csv]))])),
        "zip within a zip",
    );
}

#[test]
fn unpacked_sizes_are_capped() {
    let large = zipped(&[("a.txt", &vec![b'\n'; LARGEST_FILE + 1])]);
    assert_refused(saved("a.zip", large), "10 MiB");
    let large = zipped(&[("xl/workbook.xml", &vec![0; LARGEST_WORKBOOK + 1])]);
    assert_refused(saved("a.xlsx", large), "100 MiB");
}

#[test]
fn other_files_are_refused_by_kind() {
    for (bytes, kind) in [
        (&b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0"[..], ".xls"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x89PNG\r\n\x1A\n\0\0", "PNG"),
        (b"RIFF\x04\0\0\0WEBP", "WebP"),
        (b"\x01\0\x02\0\0\0", "binary"),
        (b"<!DOCTYPE html>\n<p>", "HTML"),
        (br#"["Ida", "Jon"]"#, "JSON"),
        (&zipped(&[("word/document.xml", b"")]), "Word"),
        (b"PK\x03\x04 and no more", "damaged"),
    ] {
        assert_refused(saved("list.csv", bytes), kind);
    }
}

#[test]
fn a_damaged_workbook_is_refused_or_read_as_it_was() {
    let book = workbook(&[("visible", "A1=Ida B1=2 A2=Jon B2=3")]);
    for at in 4..book.len() {
        let mut damaged = book.clone();
        damaged[at] ^= 0x55;
        let said = entries(saved("a.xlsx", damaged));
        assert!(
            said == "Ida=2|Jon=3" || said.starts_with("refused"),
            "{said}"
        );
    }
}
