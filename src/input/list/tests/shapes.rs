//! Lists as they are copied from documents and chats.

use super::*;

#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(entries(typed(text)), *expected, "{text}");
    }
}

#[test]
fn numbers_and_bullets_go() {
    assert_read(&[
        ("1) Ola *2\n2)Rui\n3 - Eva\n4 Uwe\n5)", "Ola=2|Rui|Eva|Uwe"),
        (
            "Football, Sat 6pm\n1.Ola\n2. Rui\nReserves\n1. Eva",
            "Ola|Rui|Eva",
        ),
        (
            "\u{F0B7}\tOla\no\tRui\n\u{F0B7}\tBerg, Eva",
            "Ola|Rui|Berg, Eva",
        ),
        ("Cooks:\n- [ ] Ola\n* Rui\n•Eva", "Ola|Rui|Eva"),
        ("I.\tOla\nII.\tRui\nIII.\tEva", "Ola|Rui|Eva"),
        ("a)\tOla\nb)\tRui", "Ola|Rui"),
        ("๑. อรุณ\n๒. ดาว", "อรุณ|ดาว"),
        ("1、花子\n2、太郎\n③明", "花子|太郎|明"),
        ("1️⃣ Ola\n2️⃣ Rui", "Ola|Rui"),
        ("1. Ola, 2. Rui", "Ola|Rui"),
        ("1.\tOla\t3\n2.\tRui\t1", "Ola=3|Rui"),
    ]);
    assert_eq!(entries(saved("a.csv", "Name\n1. Ola\n2. Rui")), "Ola|Rui");
    assert!(notes(typed("1. Ola\n2. Rui\n3.")).contains("1 row with no name (line 3)"));
}

#[test]
fn what_only_looks_like_a_marker_stays() {
    for text in [
        "1. FC Köln|Bayern|1. FSV Mainz",
        "1.5|2.5|3.5",
        "1-2|2-3|3-4",
        "-5|-10|+5",
        "J. Berg|K. Roth|L. Gil",
        "50 Cent|2Pac|21 Savage",
        "#1|#2|#3",
    ] {
        assert_eq!(entries(typed(&text.replace('|', "\n"))), text);
    }
}

#[test]
fn a_markdown_table_is_a_table() {
    assert_read(&[
        (
            "Here you go:\n\nName | Entries\n:-- | --:\n**Ola** | 2\nA \\| B | 1\n\nEnjoy!",
            "Ola=2|A | B",
        ),
        ("| Dish |\n|---|\n| Soup, hot |\n| Pie |", "Soup, hot|Pie"),
        (
            "| # | First name | Last name |\n|-|-|-|\n| 1 | Ola | Berg |",
            "Ola Berg",
        ),
        ("| Ola | 2 |\n| Rui | 1 |", "Ola=2|Rui"),
        ("+------+\n| name |\n+------+\n| Ola  |\n+------+", "Ola"),
    ]);
}

#[test]
fn the_headings_of_groups_go() {
    let discord = "Wizards — 1\nola\nOnline — 2\nrui\neva\nOffline — 40\nuwe";
    assert_read(&[
        (discord, "ola|rui|eva|uwe"),
        (
            "Moderadores (1)\nola\nEspectadores (2)\nrui\neva",
            "ola|rui|eva",
        ),
        ("Broadcaster\nola\n\nVIPs\n\nUsers\nrui", "ola|rui"),
        ("Team A:\nOla\nTeam B:\nRui\n## Late\nEva", "Ola|Rui|Eva"),
        ("Ola\nRui\n\nEva\nUwe", "Ola|Rui|Eva|Uwe"),
        ("Hosts\nGuests\nStaff", "Hosts|Guests|Staff"),
        ("Ola - 3\nRui - 1", "Ola - 3|Rui - 1"),
    ]);
    assert!(notes(typed(discord)).contains("3 headings (the first on line 1)"));
}

#[test]
fn a_header_over_numbers_is_no_entry() {
    assert_read(&[
        ("Seat\n4\n5", "4|5"),
        ("Ticket no.\nA-17\nB-02", "A-17|B-02"),
    ]);
    assert_eq!(entries(saved("a.csv", "Startnummer\n17\n23")), "17|23");
    assert_eq!(
        entries(saved("a.csv", "Tombola\nTicket\n17\n23\nlost")),
        "17|23|lost"
    );
}

#[test]
fn a_conjunction_after_the_last_comma_goes() {
    assert_read(&[
        ("Ola, Rui, and Eva", "Ola|Rui|Eva"),
        ("té, café, ou suco", "té|café|suco"),
        ("salt and pepper, oil", "salt and pepper|oil"),
        ("pie, \"fish and chips\"", "pie|fish and chips"),
    ]);
}

#[test]
fn a_chat_log_is_not_taken_for_names() {
    for log in [
        "5/4/26, 9:01\u{202F}PM - Ola: hi\n5/4/26, 9:02 PM - Rui: 7\nand more\n5/4/26, 9:03 PM - Ola: ok",
        "\u{200E}[04.05.26, 21:01:07] ~ Ola: hallo\n[04.05.26, 21:01:09] Rui: 7",
        "[21:01] <Ola> hi\n[21:02] <Rui> 7",
        "09:01:22 From Ola to Everyone:\n\thi\n09:01:30 From Rui to Everyone:\n\t7",
        "00:01:22\tOla:\thi\n00:01:30\tRui:\t7",
        "Ola — Today at 9:01 PM\nhi\nRui — 5/4/2026 9:02 PM\n7",
        "Ola, [04.05.2026 21:01]\nhi\n\nRui, [04.05.2026 21:02]\n7",
        "00:00:10.000,00:00:13.000\nOla: hi\n\n00:00:20.000,00:00:23.000\nRui: 7",
        "Ola: pick me\nRui: 7\nOla: please\nRui: no, me",
    ] {
        assert_refused(saved("chat.txt", log), "chat messages, not names");
        let senders = answered(log, Answer::As(ReadAs::Senders));
        assert_eq!(entries(senders), "Ola|Rui", "{log}");
        assert!(
            !answered(log, Answer::As(ReadAs::Lines))
                .unwrap()
                .is_weighted()
        );
    }
    assert_refused(typed("[21:02] Rui: 7"), "chat messages");
    assert_read(&[(
        "9:00 Talk: Rust\n10:00 Talk: Go",
        "9:00 Talk: Rust|10:00 Talk: Go",
    )]);
}
