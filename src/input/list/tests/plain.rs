use super::*;

#[test]
fn one_line_splits_at_commas_and_several_do_not() {
    for (text, expected) in [
        (" Ida;Jon ,, Kai,\n\n", "Ida|Jon|Kai"),
        ("太郎、花子，明", "太郎|花子|明"),
        ("\"Roe, Ida\", Jon", "Roe, Ida|Jon"),
        ("1,2,03", "1|2|03"),
        ("Ida, Jon, 3", "Ida|Jon|3"),
        ("Player, Dealer", "Player|Dealer"),
        ("Roe, Ida\rPoe; Jon", "Roe, Ida|Poe; Jon"),
        ("\u{FEFF}\tIda\u{A0}\r\n\u{200B}\u{2028}Jon\t", "Ida|Jon"),
        ("Rene\u{301}e\n\"Ace\" Roe", "Renée|\"Ace\" Roe"),
        (
            "@everyone\n**b**\n</svg>\n=cmd()\na\u{202E}b",
            "@everyone|**b**|</svg>|=cmd()|a\u{202E}b",
        ),
    ] {
        assert_eq!(entries(typed(text)), expected);
    }
}

#[test]
fn a_weight_follows_its_name() {
    for (text, expected) in [
        (
            "Ida*3, Jon x 2, Kai ×4, Lu: .5, Mo",
            "Ida=3|Jon=2|Kai=4|Lu=0.5|Mo",
        ),
        (
            "Ida *1000000000\nJon *0.000001",
            "Ida=1000000000|Jon=0.000001",
        ),
        ("Ida *1,000,000\nJon *1 000", "Ida=1000000|Jon=1000"),
        ("Ida *0\nJon:-2\nKai", "Kai"),
        (
            "Rex2\nBMW X5\n4x4\nRe:Zero\n:3\nIda *2",
            "Rex2|BMW X5|4x4|Re:Zero|:3|Ida=2",
        ),
        ("9:45 *2\n12:00", "9:45=2|12:00"),
        ("Room1:3\nRoom2:4", "Room1:3|Room2:4"),
        (
            "Agent x9 *1\na *big* deal\nso *big*",
            "Agent x9|a *big* deal|so *big*",
        ),
    ] {
        assert_eq!(entries(typed(text)), expected);
    }
    let whole = read_text("Gate:3\nRoute,66", &choosing(None, Some("None")));
    assert_eq!(entries(whole), "Gate:3|Route,66");
}

#[test]
fn doubt_is_refused_with_the_line_and_the_value() {
    for (text, cause) in [
        ("Room1:3\n\nIda *2", "line 1, “Room1:3”, is ambiguous"),
        (
            "Ida\n\nJon *many",
            "line 3, “Jon *many”, ends in a weight that is not a number",
        ),
        ("Ida\nJon *1,000", "ambiguous"),
        ("Ida, Jon *1,000", "“Jon *1,000”"),
        ("Ida\nJon *1,5", "has a comma"),
        ("Ida\nJon *1.2.3", "not a number"),
        ("Ida *1000000000.1", "billion"),
        ("Ida *0.0000001", "six decimals"),
        ("Ida,3\nJon, 1", "line 1, “Ida,3”"),
        ("Ida;1,5\nJon;2", "ambiguous"),
        ("Fruit,Stock\nFig,3\nPlum,1", "line 2, “Fig,3”"),
        ("River\nName\nAnimal", "may be a heading or a name"),
        (" \n,;\n", "nobody to draw"),
        ("Ida *0", "every weight is zero"),
        ("Ida\nJ\0n", "line 2"),
    ] {
        assert_refused(typed(text), cause);
    }
}

#[test]
fn a_lone_header_is_no_entry() {
    assert_eq!(
        entries(typed("Students:\nRoe, Ida *2\nJon")),
        "Roe, Ida=2|Jon"
    );
    assert_eq!(
        entries(typed("Pizza\nTime, please\nSoup")),
        "Pizza|Time, please|Soup"
    );
    assert_eq!(entries(typed("Year 4\n\nName\nIda")), "Ida");
    assert_eq!(entries(typed("Ida\nStudent\nJon")), "Ida|Student|Jon");
}

#[test]
fn duplicates_count_unless_dropped() {
    let text = "Zoë *2\nJon\nZoe\u{308} *5\njon\nZoë";
    assert_eq!(entries(typed(text)), "Zoë=2|Jon|Zoë=5|jon|Zoë");
    assert!(notes(typed(text)).starts_with("Found 2 duplicates: “Zoë”."));
    let deduped = read_text(
        text,
        &Options {
            dedupe: true,
            ..Options::default()
        },
    );
    assert_eq!(entries(deduped.clone()), "Zoë=2|Jon|jon");
    assert!(notes(deduped).starts_with("Dropped 2 duplicates"));
}

#[test]
fn notes_stay_short() {
    let names: String = (0..500).map(|n| format!("{n:0>150}\n")).collect();
    assert!(notes(typed(&names.repeat(2))).len() < 400);
}

#[test]
fn limits_are_exact_and_named() {
    let label = "語".repeat(LONGEST_LABEL);
    assert_eq!(entries(typed(&format!("{label} *2"))), format!("{label}=2"));
    assert_refused(typed(&format!("{label}a")), "200 characters");
    let full = "a\n".repeat(MOST_ENTRIES);
    assert_eq!(typed(&full).unwrap().items.len(), MOST_ENTRIES);
    assert_refused(typed(&(full + "b")), "100,000 entries");
    assert_refused(saved("a.txt", vec![b'a'; LARGEST_FILE + 1]), "10 MiB");
    assert_refused(saved("a.csv", "a,".repeat(2000) + "\nb"), "1,000 columns");
}
