use super::{
    clues::{Clue, is_heads_up},
    sampler::Sampler,
    *,
};
use crate::engine::uno::{
    Chance, Color, Deck, Hand, Round, Rule, Rules, Seat, Setup,
    piles::{Piles, shuffle},
};

/// One heat: enough to run every part of the search.
const GLANCE: Budget = Budget {
    samples: 1,
    steps: 1,
};
const OWN: Seat = Seat(0);

/// A round, and what seat 0 remembers of it.
#[derive(Clone)]
struct Game {
    round: Round,
    memory: Memory,
    rng: FastRng,
}

impl Game {
    fn new(round: Round, rng: FastRng) -> Self {
        let memory = Memory::new(&round.view(OWN));
        Self { round, memory, rng }
    }

    fn deal(setup: Setup, seed: u64) -> Self {
        let mut rng = FastRng::new(seed, 0);
        Self::new(Round::deal(setup, &mut rng).unwrap(), rng)
    }

    /// Seat 0 is to play on a red 5, and `drawn` comes off the stock first. Bars divide the hands.
    fn rigged(rules: &str, hands: &str, drawn: &str) -> Self {
        let hands: Vec<_> = hands.split('|').map(hand).collect();
        let setup = Setup {
            rules: rules.parse().unwrap(),
            ..Setup::new(hands.len())
        };
        let mut rng = FastRng::new(1, 0);
        let mut piles = Piles::shuffled(Deck::Real, &[], &mut rng);
        piles.stock.extend(hand(drawn).cards());
        Self::new(Round::new(setup, hands, piles, "R5".parse().unwrap()), rng)
    }

    fn play(&mut self, seat: Seat, step: Move) {
        let report = self.round.play(seat, step, &mut self.rng);
        let report = report.unwrap_or_else(|why| panic!("{step}: {why} {:?}", self.round));
        self.memory
            .observe(seat, step, &report, &self.round.view(OWN));
    }

    /// The game after steps such as `0 W, 0 color:G`.
    fn then(mut self, script: &str) -> Self {
        for step in script.split(',') {
            let (seat, step) = step.trim().split_once(' ').unwrap();
            self.play(Seat(seat.parse().unwrap()), step.parse().unwrap());
        }
        self
    }

    /// Anyone's legal move: bluffs, draws by choice and time-outs too, and now and then a leaver.
    fn play_anything(&mut self) {
        let table = self.round.table();
        let mut moves = vec![(table.turn, Move::TimeOut)];
        for seat in table.seated.iter() {
            moves.extend(
                self.round
                    .legal_moves(seat)
                    .into_iter()
                    .map(|it| (seat, it)),
            );
            if seat != OWN && self.rng.below(40) == 0 {
                moves.push((seat, Move::Leave));
            }
        }
        let (seat, step) = moves[self.rng.below(moves.len() as u32) as usize];
        self.play(seat, step);
    }

    fn choice(&self, budget: Budget) -> Option<Move> {
        let view = self.round.view(OWN);
        choose_within(budget, &view, &self.memory, &mut self.rng.clone())
    }

    /// The hands that seat 0 imagines for `seat`, in a hundred samples.
    fn imagined(&self, seat: u8) -> Vec<Hand> {
        let mut sampler = Sampler::new(&self.round.view(OWN), &self.memory);
        let mut rng = self.rng.clone();
        let deal = |_| sampler.deal(&mut rng).hands[usize::from(seat)];
        (0..100).map(deal).collect()
    }

    /// Deals again every card that seat 0 cannot see.
    fn rearranged(mut self) -> Self {
        let Round { hands, piles, .. } = &mut self.round;
        piles.stock.extend(hands[1..].iter().flat_map(Hand::cards));
        shuffle(&mut piles.stock, &mut self.rng.clone());
        for hand in &mut hands[1..] {
            let cards = std::mem::replace(hand, Hand::EMPTY).len();
            piles.deal_to(hand, cards, &mut self.rng.clone());
        }
        self
    }
}

fn hand(text: &str) -> Hand {
    let mut hand = Hand::EMPTY;
    for card in text.split_whitespace() {
        hand.add(card.parse().unwrap());
    }
    hand
}

fn mix_of_rules(bits: u64) -> Rules {
    let chosen = |&rule: &Rule| bits >> rule as u8 & 1 == 1;
    Rule::ALL.into_iter().filter(chosen).collect()
}

#[test]
fn rearranging_the_unseen_cards_changes_neither_move_nor_memory() {
    let mut departures = 0;
    for seed in 0..60 {
        let setup = Setup {
            rules: mix_of_rules(seed * 37),
            ..Setup::new(2 + seed as usize % 3)
        };
        let mut game = Game::deal(setup, seed);
        let mut warm_up = 0..10;
        while game.round.outcome().is_none()
            && (warm_up.next().is_some() || game.round.table().turn != OWN)
        {
            game.play_anything();
        }
        let other = game.clone().rearranged();
        assert_ne!(game.round, other.round);
        assert_eq!(game.choice(GLANCE), other.choice(GLANCE));
        let [seen, other_seen] = [&game, &other].map(|it| Memory::new(&it.round.view(OWN)));
        assert_eq!(seen, other_seen);

        let habit = habit(&game.round.view(OWN), &mut game.rng.clone());
        departures += u32::from(game.choice(GLANCE) != habit);
    }
    assert!(
        departures >= 5,
        "the samples decided only {departures} moves"
    );
}

#[test]
fn its_moves_are_legal_under_every_mix_of_rules() {
    for mix in 0..1 << Rule::ALL.len() {
        let players = [2, 3, 2, 4, 10][mix as usize % 5];
        let (cards, deck) = match mix % 31 {
            0 => (107 / players as u32, Deck::Real),
            1 => (200, Deck::Endless),
            2 | 3 => (9, Deck::Endless),
            _ => (2 + mix as u32 % 3, Deck::Real),
        };
        let rules = mix_of_rules(mix);
        let turn_limit = 24;
        let mut game = Game::deal(
            Setup {
                players,
                cards,
                deck,
                rules,
                turn_limit,
            },
            mix,
        );
        while game.round.outcome().is_none() {
            if game.round.table().turn == OWN && game.rng.below(5) == 0 {
                game.play(OWN, game.choice(GLANCE).expect("it is on turn"));
            } else {
                game.play_anything();
            }
        }
        assert_eq!(game.choice(GLANCE), None);
    }
}

#[test]
fn it_counts_the_cards_through_reshuffles_swaps_and_leavers() {
    let mut reshuffles = 0;
    for seed in 0..30 {
        let setup = Setup {
            cards: 20,
            rules: mix_of_rules(seed * 37),
            turn_limit: 80,
            ..Setup::new(4)
        };
        let mut game = Game::deal(setup, seed);
        while game.round.outcome().is_none() {
            let Round { hands, piles, .. } = &game.round;
            let mut unseen: Vec<_> = hands[1..].iter().flat_map(Hand::cards).collect();
            unseen.extend(&piles.stock);
            unseen.sort();
            assert_eq!(Vec::from_iter(game.memory.unseen(OWN).cards()), unseen);

            let discards = piles.discards.len();
            game.play_anything();
            reshuffles += u32::from(game.round.piles.discards.len() < discards);
        }
    }
    assert!(reshuffles >= 10, "only {reshuffles} reshuffles");
}

#[test]
fn a_challenged_hand_is_known_to_the_challenger_alone() {
    let challenged = "0 R1, 1 W4, 1 color:G, 2 challenge";
    let watching =
        |held| Game::rigged("", &format!("R1 B1 B2 | W4 {held} | Y1 Y2"), "").then(challenged);
    assert_eq!(watching("G1 G2").memory, watching("B7 YS").memory);

    let game = Game::rigged("", "R1 B1 B2 | W4 B7 YS", "");
    let game = game.then("0 R1, 1 W4, 1 color:G, 0 challenge");
    assert_eq!(game.imagined(1), [hand("B7 YS"); 100]);
}

#[test]
fn it_remembers_the_hand_that_it_gave_away() {
    let game = Game::rigged("seven-zero", "R7 B1 W | R0 G1 G2 | Y1 Y2 Y3", "");
    let game = game.then("0 R7, 0 swap:2");
    assert_eq!(game.imagined(2), [hand("B1 W"); 100]);
    let game = game.then("1 R0");
    assert_eq!(game.imagined(1), [hand("Y1 Y2 Y3"); 100]);
}

#[test]
fn a_draw_is_proof_only_when_it_was_forced() {
    let samples_with_red = |rules| {
        let game = Game::rigged(rules, "R1 B1 B2 | G2 G3 G4 Y2 Y3", "Y9").then("0 R1, 1 draw");
        let has_red = |hand: &&Hand| hand.count_color(Color::Red) > 0;
        game.imagined(1).iter().filter(has_red).count()
    };
    assert_eq!(samples_with_red("must-play"), 0);
    assert!((1..35).contains(&samples_with_red("classic")));
}

#[test]
fn it_names_the_color_that_a_last_card_cannot_follow() {
    // Seat 1 is known to hold only the green 1, and habit would name green.
    let game = Game::rigged("seven-zero,auto-uno", "R7 R2 G1 | W G3 G4 B4", "");
    let choice = game.then("0 R7, 1 R2, 0 W").choice(BUDGET);
    assert!(matches!(choice, Some(Move::Color(color)) if color != Color::Green));
}

#[test]
fn it_catches_and_calls_before_it_plays() {
    let game = Game::rigged("", "R1 R2 R3 | R4 G1", "").then("0 R1, 1 R4");
    assert_eq!(game.choice(BUDGET), Some(Move::Catch));
    assert_eq!(game.then("0 catch").choice(BUDGET), Some(Move::Uno));
}

#[test]
fn against_one_opponent_it_moves_legally_and_blindly_whatever_happens() {
    let rules = [
        "classic",
        "must-play",
        "no-challenge",
        "must-play,no-challenge,auto-uno",
    ];
    let tables = [
        (2, 7, Deck::Real),
        (3, 5, Deck::Real),
        (2, 30, Deck::Real),
        (2, 28, Deck::Endless),
    ];
    for (seed, rules) in (0..).zip(rules) {
        for (players, cards, deck) in tables {
            let setup = Setup {
                players,
                cards,
                deck,
                rules: rules.parse().unwrap(),
                turn_limit: 120,
            };
            let mut game = Game::deal(setup, seed);
            while game.round.outcome().is_none() {
                let table = game.round.table();
                if is_heads_up(table) {
                    let other = table.seated.after(OWN, table.direction);
                    let clues = game.memory.clues().all().iter();
                    let held: i32 = clues
                        .map(|clue| match clue {
                            Clue::Gained(_) => 1,
                            Clue::Chose { .. } => -1,
                            _ => 0,
                        })
                        .sum();
                    assert_eq!(held as u32, game.round.view(OWN).cards_held(other));
                }
                if table.turn == OWN && game.rng.below(50) == 0 {
                    let choice = game.choice(GLANCE);
                    assert_eq!(choice, game.clone().rearranged().choice(GLANCE));
                    game.play(OWN, choice.expect("it is on turn"));
                } else if table.seated.count() == 2 && table.turn != OWN && game.rng.below(4) > 0 {
                    let step = habit(&game.round.view(table.turn), &mut game.rng);
                    game.play(table.turn, step.expect("it is on turn"));
                } else {
                    game.play_anything();
                }
            }
        }
    }
}

#[test]
fn it_keeps_a_wild_for_its_last_card() {
    let game = Game::rigged("must-play,auto-uno", "W R1 | G1 G2 B3 Y4", "");
    assert_eq!(game.choice(GLANCE), "R1".parse().ok());
}
