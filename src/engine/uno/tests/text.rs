use super::*;

#[test]
fn every_move_has_one_spelling() {
    let spelled: Vec<_> = Move::all().map(|action| action.to_string()).collect();
    assert_eq!(
        spelled[..14].join(" "),
        "R0 R1 R2 R3 R4 R5 R6 R7 R8 R9 RS RR RD Y0"
    );
    assert_eq!(
        spelled[51..59].join(" "),
        "BD W W4 color:R color:Y color:G color:B swap:0"
    );
    assert_eq!(
        spelled[68..].join(" "),
        "draw pass accept challenge uno catch timeout leave"
    );
    assert!(
        spelled
            .iter()
            .map(|text| text.parse::<Move>().unwrap())
            .eq(Move::all())
    );
    for text in ["", "R", "R10", "r5", "swap:10", "swap:+1", "color:", "é"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn rules_are_read_loosely_and_written_in_order() {
    let spell = |text: &str| text.parse::<Rules>().unwrap().to_string();
    assert_eq!(spell("Jump-In, stacking,stacking"), "stacking,jump-in");
    assert_eq!([spell(""), spell("classic")], ["classic"; 2]);
    let refusal = "stacking,stak".parse::<Rules>().unwrap_err().to_string();
    assert!(refusal.starts_with("\"stak\" is not a house rule; choose from free-wild-four,"));
}

#[test]
fn there_are_48_strategies_spelled_by_their_traits() {
    assert_eq!(Strategy::all().count(), 48);
    assert!(Strategy::all().all(|strategy| strategy.to_string().parse() == Ok(strategy)));
    let spell = |text: &str| text.parse::<Strategy>().map(|it| it.to_string()).ok();
    assert_eq!(
        spell("duel").unwrap(),
        "hold-wilds+actions-first+best-color+attack"
    );
    assert_eq!(
        spell("table").unwrap(),
        "hold-wilds+best-color+attack+steer"
    );
    assert_eq!(spell("steer + attack").unwrap(), "attack+steer");
    assert_eq!(spell(" Expert").unwrap(), "expert");
    assert!(Strategy::all().all(|strategy| strategy != Strategy::EXPERT));
    for text in [
        "",
        "clever",
        "attack+",
        "expert+steer",
        "actions-first+actions-last",
    ] {
        assert_eq!(spell(text), None, "{text}");
    }
}
