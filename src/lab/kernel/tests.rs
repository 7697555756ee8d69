//! The kernel's every draw and choice is replayed on the rules engine.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    iter, mem,
};

use super::{cards::faces_in, *};
use crate::{
    engine::uno::{Card, Chance, Color, Ending, Move, Phase, Round, Seat, Setup, View},
    lab::{Control, simulate, simulate_plainly},
};

/// An [`Event`] in the rules engine's terms.
#[derive(Debug, PartialEq)]
enum Step {
    Drew(Card),
    Turned(Card),
    Began {
        seat: usize,
        hands: Vec<Vec<Card>>,
        stuck: bool,
    },
    Chose {
        action: Move,
        options: BTreeSet<String>,
    },
}

#[derive(Default, PartialEq)]
struct Log {
    steps: BTreeMap<u64, Vec<Step>>,
    results: Vec<Played>,
}

impl Watcher for Log {
    fn finish(&mut self, round: Played) {
        self.results.push(round);
    }

    fn see(&mut self, round: u64, event: Event) {
        let steps = self.steps.entry(round).or_default();
        let play = |slot: Slot| Move::Play(slot.card());
        let name = |color: usize| Move::Color(Color::ALL[color]);
        let step = match event {
            Event::Shuffled => return steps.clear(),
            Event::Drew(slot) => Step::Drew(slot.card()),
            Event::Turned(slot) => Step::Turned(slot.card()),
            Event::Began { seat, hands, stuck } => {
                let hands = hands.iter().map(|&hand| sorted(hand)).collect();
                Step::Began { seat, hands, stuck }
            }
            Event::Played { card, options } => Step::Chose {
                action: play(card),
                options: names(options.iter().map(play)),
            },
            Event::Named { color, options } => Step::Chose {
                action: name(color as usize),
                options: names(faces_in(options).map(|bit| name(bit.face()))),
            },
        };
        steps.push(step);
    }
}

fn sorted(cards: Cards) -> Vec<Card> {
    let mut cards: Vec<_> = cards.iter().map(Slot::card).collect();
    cards.sort();
    cards
}

fn names(moves: impl Iterator<Item = Move>) -> BTreeSet<String> {
    moves.map(|action| action.to_string()).collect()
}

/// The picks that make the engine's shuffles come out as the kernel drew, each with its range.
struct RiggedShuffle(VecDeque<(u32, u32)>);

impl RiggedShuffle {
    /// A shuffle settles the top card first, so its picks are the draws in order.
    fn new(steps: &[Step]) -> Self {
        let (mut stock, mut discards) = (sorted(Cards::DECK), Vec::new());
        let (mut picks, mut top) = (VecDeque::new(), None);
        for step in steps {
            if let Step::Drew(card) | Step::Turned(card) = step {
                if stock.is_empty() {
                    stock = mem::take(&mut discards);
                }
                let at = stock.iter().position(|it| it == card).expect("in stock");
                picks.extend((stock.len() > 1).then_some((stock.len() as u32, at as u32)));
                stock.swap_remove(at);
            }
            if let Step::Turned(card)
            | Step::Chose {
                action: Move::Play(card),
                ..
            } = step
            {
                discards.extend(top.replace(*card));
            }
        }
        Self(picks)
    }
}

impl Chance for RiggedShuffle {
    fn below(&mut self, n: u32) -> u32 {
        let (range, pick) = self.0.pop_front().unwrap_or((n, 0));
        assert_eq!(range, n, "the stocks differ in size");
        pick
    }
}

/// Lets the challenger win one tie, counted from 0, and lose all the others.
struct TieBreak(i32);

impl Chance for TieBreak {
    fn below(&mut self, n: u32) -> u32 {
        self.0 -= 1;
        if self.0 == -1 { 0 } else { n - 1 }
    }
}

/// Every move that the engine's own player could choose.
fn choices(strategy: Strategy, view: &View) -> BTreeSet<String> {
    let mut moves = Vec::new();
    for tie in 0.. {
        let mut chance = TieBreak(tie);
        moves.extend(strategy.choose(view, &mut chance));
        if chance.0 >= 0 {
            break;
        }
    }
    names(moves.into_iter())
}

fn replay(simulation: &Simulation, setup: Setup, steps: &[Step], result: Played) {
    let chance = &mut RiggedShuffle::new(steps);
    let mut round = Round::deal(setup, chance).unwrap();
    let mut lineup: Vec<_> = simulation.lineup().collect();
    lineup.rotate_right(result.number as usize % setup.players);

    for step in steps {
        let turn = round.table().turn;
        match step {
            Step::Drew(_) => {}
            Step::Turned(card) => assert_eq!(round.table().top, *card),
            Step::Began { seat, hands, stuck } => {
                assert_eq!((turn.index(), round.table().phase), (*seat, Phase::Play));
                for (hand, seat) in iter::zip(hands, 0..) {
                    assert!(
                        round
                            .view(Seat(seat))
                            .hand()
                            .cards()
                            .eq(hand.iter().copied())
                    );
                }
                if *stuck {
                    round.play(turn, Move::Draw, chance).unwrap();
                }
            }
            Step::Chose { action, options } => {
                assert_eq!(*options, choices(lineup[turn.index()], &round.view(turn)));
                assert!(options.contains(&action.to_string()));
                round.play(turn, *action, chance).unwrap();
            }
        }
    }
    let outcome = round.outcome().expect("the round is over");
    let winner = outcome
        .winners
        .iter()
        .next()
        .filter(|_| outcome.ending == Ending::WentOut);
    assert_eq!((round.table().turns, winner), (result.turns, result.winner));
}

/// Plays on this processor's path and on the portable one, and replays what they agree on.
fn play_and_replay(simulation: &Simulation, turn_limit: u32) -> Log {
    let kernel = Kernel {
        turn_limit,
        ..Kernel::new(simulation)
    };
    let setup = Setup {
        turn_limit,
        ..simulation.setup()
    };
    let (mut log, mut portable) = (Log::default(), Log::default());
    kernel.play(0..simulation.rounds, &mut log);
    kernel.play_portably(0..simulation.rounds, &mut portable);
    assert!(log == portable, "the portable path differs");

    log.results.sort_by_key(|result| result.number);
    assert!(
        log.results
            .iter()
            .map(|it| it.number)
            .eq(0..simulation.rounds)
    );
    for &result in &log.results {
        replay(simulation, setup, &log.steps[&result.number], result);
    }
    log
}

fn table(players: usize, cards: u32, rounds: u64) -> Simulation {
    Simulation {
        players,
        cards,
        rounds,
        seed: 5,
        ..Simulation::default()
    }
}

#[test]
fn random_play_replays_at_every_table_size() {
    for players in 2..=10 {
        let rounds = if players == 4 { 150 } else { 15 };
        play_and_replay(&table(players, 7, rounds), 2_000);
    }
}

#[test]
fn every_strategy_chooses_among_the_engines_own_choices() {
    let all: Vec<_> = Strategy::all().collect();
    for players in [2, 3, 4, 10] {
        for group in all.chunks(players) {
            let mut strategies = group.to_vec();
            strategies.resize(players, Strategy::RANDOM);
            let simulation = Simulation {
                strategies,
                seed: group.len() as u64,
                ..table(players, 7, 6)
            };
            play_and_replay(&simulation, 2_000);
        }
    }
}

#[test]
fn rounds_replay_with_one_card_each_and_with_nothing_left_to_draw() {
    for (players, cards, rounds) in [(2, 1, 200), (2, 53, 20), (7, 15, 20), (10, 10, 20)] {
        play_and_replay(&table(players, cards, rounds), 2_000);
    }
}

#[test]
fn the_turn_limit_ends_the_same_rounds() {
    let results = play_and_replay(&table(2, 7, 200), 25).results;
    let at_limit = || results.iter().filter(|it| it.turns == 25);
    assert!(at_limit().any(|it| it.winner.is_none()));
    assert!(at_limit().any(|it| it.winner.is_some()));
}

#[test]
fn a_stock_of_wild_draw_fours_is_dealt_again() {
    #[derive(Default)]
    struct Shuffles(u64);

    impl Watcher for Shuffles {
        fn finish(&mut self, _: Played) {}

        fn see(&mut self, _: u64, event: Event) {
            match event {
                Event::Shuffled => self.0 += 1,
                Event::Turned(top) => assert!(!top.is_in(WILD_FOURS)),
                _ => {}
            }
        }
    }

    // Both cards that two hands of 53 leave are Wild Draw Fours once in 963 deals.
    let kernel = Kernel {
        turn_limit: 1,
        ..Kernel::new(&table(2, 53, 1))
    };
    let mut shuffles = Shuffles::default();
    kernel.play(0..10_000, &mut shuffles);
    assert!((10_001..10_025).contains(&shuffles.0), "{}", shuffles.0);
}

#[test]
fn each_card_of_a_set_has_one_index() {
    for cards in [Cards::DECK, Cards::DECK & WILDS, Cards::DECK & 0b101] {
        let picked = (0..cards.len()).map(|n| cards.nth(n, nth_bit).0);
        assert!(picked.eq(cards.iter().map(|slot| slot.0)));
    }
}

/// A replay shows that each choice is allowed, and this that they are made as often.
#[test]
fn the_two_engines_agree_within_sampling_error() {
    for strategies in [
        vec![Strategy::RANDOM; 3],
        vec![Strategy::DUEL, Strategy::RANDOM],
    ] {
        let simulation = table(strategies.len(), 3, 6_000);
        let simulation = Simulation {
            strategies,
            ..simulation
        };
        let [fast, plain] = [simulate, simulate_plainly]
            .map(|run| run(&simulation, 1, &Control::default()).unwrap());
        assert!((fast.mean_turns - plain.mean_turns).abs() < 2.2 * plain.mean_margin);
        assert!((fast.player_win_rates[0] - plain.player_win_rates[0]).abs() < 0.027);
    }
}
