//! Seeded rounds of arbitrary moves, under all 512 mixes of rules.

use super::*;

/// Ordinary tables, and the fullest that the real deck deals.
const TABLES: [(usize, u32); 7] = [(2, 7), (3, 2), (4, 7), (10, 10), (2, 53), (5, 1), (3, 35)];

fn setups() -> impl Iterator<Item = Setup> {
    (0..1 << Rule::ALL.len()).map(|mix: usize| {
        let (players, cards) = TABLES[mix % TABLES.len()];
        let rules = Rule::ALL
            .into_iter()
            .filter(|&rule| mix >> rule as usize & 1 == 1);
        Setup {
            cards,
            rules: rules.collect(),
            turn_limit: 100,
            ..Setup::new(players)
        }
    })
}

fn pick<T: Copy>(options: &[T], rng: &mut FastRng) -> T {
    options[rng.below(options.len() as u32) as usize]
}

fn arbitrary_move(round: &Round, rng: &mut FastRng) -> (Seat, Move) {
    let anyone = pick(&round.table.seated.iter().collect::<Vec<_>>(), rng);
    let seat = match rng.below(100) {
        0 => return (anyone, Move::Leave),
        1..10 => return (round.table.turn, Move::TimeOut),
        10..50 if !round.legal_moves(anyone).is_empty() => anyone,
        _ => round.table.turn,
    };
    (seat, pick(&round.legal_moves(seat), rng))
}

/// Plays a round to its end, inspecting every state.
fn walk(setup: Setup, seed: u64, mut inspect: impl FnMut(&Round)) -> (Round, Vec<(Seat, Move)>) {
    let (mut chance, mut whim) = (FastRng::new(seed, 0), FastRng::new(seed, 1));
    let mut round = Round::deal(setup, &mut chance).unwrap();
    let mut history = Vec::new();
    inspect(&round);
    while round.outcome().is_none() {
        let (seat, action) = arbitrary_move(&round, &mut whim);
        round.play(seat, action, &mut chance).unwrap();
        history.push((seat, action));
        assert!(history.len() < 1_000, "{setup:?} does not end");
        inspect(&round);
    }
    (round, history)
}

#[test]
fn all_108_cards_are_conserved_after_every_move() {
    let mut deck = [0; Card::KINDS];
    Card::DECK.iter().for_each(|card| deck[card.index()] += 1);
    for (seed, setup) in (0..).zip(setups()) {
        walk(setup, seed, |round| {
            let mut seen = [0; Card::KINDS];
            let piles = round
                .piles
                .stock
                .iter()
                .chain(&round.piles.discards)
                .copied();
            let held = round.hands.iter().flat_map(Hand::cards);
            piles
                .chain(held)
                .chain([round.table.top])
                .for_each(|card| seen[card.index()] += 1);
            assert_eq!(seen, deck, "{setup:?}");
        });
    }
}

#[test]
fn the_move_list_and_the_validator_agree() {
    let listable: Vec<_> = Move::all()
        .filter(|it| !matches!(it, Move::Leave | Move::TimeOut))
        .collect();
    let mut rng = FastRng::new(2, 0);
    for (seed, setup) in (1_000..).zip(setups()) {
        walk(setup, seed, |round| {
            let anyone = Seat(rng.below(setup.players as u32 + 1) as u8);
            let seat = pick(&[round.table.turn, anyone], &mut rng);
            let view = round.view(seat);
            let mut accepted = listable.clone();
            accepted.retain(|&action| view.check(action).is_ok());
            assert_eq!(round.legal_moves(seat), accepted, "{seat:?} in {round:?}");
        });
    }
}

#[test]
fn an_illegal_move_changes_nothing_and_uses_no_chance() {
    let moves: Vec<_> = Move::all().collect();
    let (mut rng, mut refused) = (FastRng::new(3, 0), 0);
    for (seed, setup) in (2_000..).zip(setups().step_by(5)) {
        walk(setup, seed, |round| {
            let (mut after, mut chance) = (round.clone(), FastRng::new(0, 0));
            if after
                .play(round.table.turn, pick(&moves, &mut rng), &mut chance)
                .is_err()
            {
                assert_eq!((&after, chance), (round, FastRng::new(0, 0)));
                refused += 1;
            }
        });
    }
    assert!(refused > 1_000);
}

#[test]
fn strategies_always_have_a_legal_move_on_their_turn() {
    let strategies: Vec<_> = Strategy::all().collect();
    let mut rng = FastRng::new(4, 0);
    for (seed, setup) in (3_000..).zip(setups().step_by(3)) {
        walk(setup, seed, |round| {
            for view in (0..setup.players as u8).map(|seat| round.view(Seat(seat))) {
                match pick(&strategies, &mut rng).choose(&view, &mut rng) {
                    Some(action) => assert_eq!(view.check(action), Ok(())),
                    None => assert!(!view.on_turn() || round.outcome().is_some()),
                }
            }
        });
    }
}

#[test]
fn a_round_replays_from_its_seed_and_its_moves_as_json() {
    for (seed, setup) in (4_000..).zip(setups().step_by(11)) {
        let setup = Setup {
            deck: [Deck::Real, Deck::Endless][seed as usize % 2],
            ..setup
        };
        let (played, history) = walk(setup, seed, |_| {});
        let saved = serde_json::to_string(&(setup, history)).unwrap();
        let (setup, history): (Setup, Vec<(Seat, Move)>) = serde_json::from_str(&saved).unwrap();
        let mut chance = FastRng::new(seed, 0);
        let mut replayed = Round::deal(setup, &mut chance).unwrap();
        for (seat, action) in history {
            replayed.play(seat, action, &mut chance).unwrap();
        }
        assert_eq!(replayed, played);
    }
}
