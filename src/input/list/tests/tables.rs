use super::*;

#[test]
fn columns_are_found_by_header() {
    for (text, expected) in [
        (
            "Entries,E-mail,Full_Name\n2,i@example.org,\"Roe, Ida\"",
            "Roe, Ida=2",
        ),
        (
            "Name, Team, Age\nIda, Red, 9\nJon, \"Blue, dark\", 8",
            "Ida|Jon",
        ),
        (
            "Timestamp,What is your name?,Number of tickets\n1/2/2026,Ida,4",
            "Ida=4",
        ),
        (
            "Fair;;\nDate:;1.2.2026;\n;;\nName;Lose;\nIda;2,5;\n;;\nJon;1.000,5;",
            "Ida=2.5|Jon=1000.5",
        ),
        (
            "Fruit\tWeight\nFig\t0,25\n\"Ace\" Plum\t2",
            "Fig=0.25|\"Ace\" Plum=2",
        ),
        ("sep=|\nname|weight\nIda|1.250", "Ida=1.25"),
        (
            "name,tickets\nIda,2\nname,tickets\n,7\nJon,3\nTotal,12",
            "Ida=2|Jon=3",
        ),
        ("name,tickets\nGate:3,\nAgent x9,", "Gate:3|Agent x9"),
        (
            "name,note\nIda,\"say \"\"hi\"\"\nagain\"\nJon,\"open\nKai,",
            "Ida|Jon|Kai",
        ),
        ("Name,Role\nIda,Student\nJon,Member", "Ida|Jon"),
    ] {
        assert_eq!(entries(typed(text)), expected);
        assert_eq!(entries(saved("list.csv", text)), expected);
    }
}

#[test]
fn without_a_header_text_is_followed_by_a_number() {
    for (text, expected) in [
        ("Ida,3\nJon,1", "Ida=3|Jon"),
        ("Ida,3", "Ida=3"),
        ("Ida,1.5E+03\nJon,2e-06", "Ida=1500|Jon=0.000002"),
        ("```csv\nIda,3\nJon,1\n```\n", "Ida=3|Jon"),
        ("Email\ni@example.org", "i@example.org"),
        ("Ida,Jon,Kai", "Ida|Jon|Kai"),
        ("Ida;1,5\nJon;2,5", "Ida=1.5|Jon=2.5"),
        ("Fair\n\nIda\t3\nJon\t1", "Ida=3|Jon"),
        ("1,Ida\n2,Jon", "Ida|Jon"),
        ("i@example.org,Ida,2\nj@example.org,Jon,1", "Ida=2|Jon"),
        ("\"Roe, Ida\"\n007", "Roe, Ida|007"),
        ("Name\nRoe, Ida\nJon *2", "Roe, Ida|Jon=2"),
    ] {
        assert_eq!(entries(saved("LIST.CSV", text)), expected);
    }
}

#[test]
fn doubt_is_refused_and_the_columns_are_offered() {
    for (text, cause) in [
        (
            "name,weight\r\n\r\n\"a\r\nb\",1\r\nJon,some",
            "line 5, “some”",
        ),
        ("Ida,3\nJon,some", "line 2, “some”"),
        ("name,weight\nIda,\nJon,2", "line 2, “Ida”, has no weight"),
        ("name;weight\nIda;1,000", "ambiguous"),
        ("name;weight\nIda;1.000", "ambiguous"),
        ("name,weight\nIda,\"1,5\"", "has a comma"),
        ("name,weight\nIda,1,000", "“000” is left over"),
        ("name,weight\n#REF!,1", "#REF!"),
        ("name,weight\n", "nobody to draw"),
        (
            "Player,Student\nIda,Jon",
            "names? Set the column to one of these: Player, Student",
        ),
        (
            "Ida,Roe\nJon,Poe\nKai,Doe",
            "A (Ida, Jon, …), B (Roe, Poe, …)",
        ),
        ("Ida,Student\nJon,Student", "Which column holds the names"),
        (
            "Timestamp,Email\n1/2/2026,i@example.org",
            "Which column holds the names",
        ),
        ("Ida,some\nJon,2\nKai,3", "Which column holds the names"),
        (
            "name,tickets,entries\nIda,1,2",
            "Which column holds the weights",
        ),
        ("Ida,1,2\nJon,3,4", "Which column holds the weights"),
    ] {
        let reading = saved("list.csv", text);
        assert_refused(reading.clone(), cause);
        assert!(reading.unwrap_err().columns.headers.len() > 1, "{text}");
    }
}

#[test]
fn a_column_is_chosen_by_header_letter_or_number() {
    let text = "Giver,Receiver,1\nIda,Jon,3\nKai,Lu,2";
    let read = |name, weight| read_text(text, &choosing(Some(name), weight));
    for name in [" receiver", "b", "2", "#2", "２", "#२"] {
        assert_eq!(entries(read(name, None)), "Jon|Lu");
    }
    assert_eq!(entries(read("#1", Some("1"))), "Ida=3|Kai=2");
    let columns = read("B", Some("C")).unwrap().columns;
    assert_eq!(columns.headers, ["Giver", "Receiver", "1"]);
    assert_eq!((columns.name, columns.weight), (Some(1), Some(2)));
    for name in ["Taker", "D", "0", "#4", ""] {
        assert_refused(read(name, None), "has no column");
    }
    assert_refused(read("A", Some("Giver")), "both");
}

#[test]
fn each_way_out_works() {
    for (text, name, weight, expected) in [
        ("Ida,3\nJon,1", None, Some("2"), "Ida=3|Jon"),
        ("Ida,3\nJon,1", None, Some("none"), "Ida,3|Jon,1"),
        ("name,weight\nIda,some", None, Some("none"), "Ida"),
        ("Cook,Washer\nIda,Jon", Some("Washer"), None, "Jon"),
        ("Ida\tRoe\nJon\tPoe", Some("A"), None, "Ida|Jon"),
        ("Fruit,Stock\nFig,3\nPlum,1", None, Some("2"), "Fig=3|Plum"),
        ("Fruit\tStock\nFig\t3", Some("#1"), None, "Fig"),
    ] {
        assert_eq!(entries(read_text(text, &choosing(name, weight))), expected);
    }
}

#[test]
fn notes_say_what_was_passed_over_without_quoting_it() {
    let said = notes(typed(
        "Secret fair\nName,Secret,Tickets\nIda,secret,2\n,secret,1\nJon,secret,0",
    ));
    assert!(!said.to_lowercase().contains("secret"), "{said}");
    for fact in ["column C", "the title", "1 row with no name", "line 5"] {
        assert!(said.contains(fact), "{said}");
    }
}

#[test]
fn numbers_do_not_stand_in_for_missing_names() {
    for text in [
        "Name,Tickets\n,2\n,3",
        "Phone;Name\n07700 900123;\n07700 900456;",
    ] {
        assert_refused(saved("list.csv", text), "headed “Name” is empty");
    }
    let options = choosing(Some("Tickets"), None);
    assert_eq!(entries(read_text("Name,Tickets\n,2\n,3", &options)), "2|3");
}
