//! The large-hand figures of arXiv:2610.14076, at full size.

use super::tests::{measured, run, sweep, trace};

#[test]
#[ignore = "full size"]
fn turns_per_card() {
    let (two, three) = (run(&sweep(2, 16_000, 1_000)), run(&sweep(3, 16_000, 1_000)));
    for (finding, rule, published) in [
        (&two, "official", [1.1306, 1.1410, 1.1465]),
        (&three, "official", [1.1805, 1.1687, 1.1692]),
        (&two, "free-wild-four", [1.4225, 1.4130, 1.4164]),
    ] {
        for (cards, published) in [1_000, 4_000, 16_000].into_iter().zip(published) {
            let [ours, margin] = measured(finding, rule, cards);
            let players = &finding["players"];
            println!("{players} × {cards}, {rule}: {ours:.4} ± {margin:.4}, paper {published:.4}");
            // The paper's figures have a sampling error too.
            assert!((ours - published).abs() < 3.0 * margin);
        }
    }
}

#[test]
#[ignore = "full size"]
fn the_winners_hoard() {
    for cards in [1_000, 1_000_000] {
        let json = run(&trace(2, cards));
        let winner = json["winner"].as_u64().unwrap() as usize;
        let peak = json["hoards"][winner]["peak"].as_f64().unwrap();
        let predicted = f64::from(cards) / 23.0;
        println!("Hoard with {cards} cards: {peak}, paper's M/23 {predicted:.0}");
        assert!((peak - predicted).abs() < 3.0 * predicted.sqrt());
    }
}
