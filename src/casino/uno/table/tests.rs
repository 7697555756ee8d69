//! Whole games of random actions, legal and not, checked against a separate account of the coins.

use std::collections::BTreeMap;

use super::*;
use crate::engine::uno::{Card, Chance, Color, FastRng, Move, Rule, Seat};
use crate::ids::MessageId;
use crate::record::{self, Beacon};

const MEMBERS: u32 = 6;
/// Far more than any game below needs.
const MOST_ACTIONS: usize = 20_000;

struct Game {
    table: Table,
    rng: FastRng,
    now: Timestamp,
    books: Books,
}

/// What the effects have done, as the database would see it.
#[derive(Default)]
struct Books {
    /// Each member's gain or loss.
    coins: BTreeMap<MemberId, i64>,
    holding: Vec<MemberId>,
    counted: Vec<MemberId>,
    /// The file of each round.
    rounds: Vec<String>,
}

fn assert_valid(file: &str) {
    assert_eq!(record::verify(file.as_bytes()).unwrap().problems(), [""; 0]);
}

impl Books {
    fn post(&mut self, effects: Vec<Effect>, stake: Coins) {
        for effect in effects {
            match effect {
                Effect::Hold(member) => {
                    assert!(!self.holding.contains(&member));
                    self.holding.push(member);
                    *self.coins.entry(member).or_default() -= stake.0;
                }
                Effect::Settle { member, paid, .. } => {
                    self.holding.remove(
                        self.holding
                            .iter()
                            .position(|&it| it == member)
                            .expect("a stake settles once"),
                    );
                    *self.coins.entry(member).or_default() += paid.0;
                }
                Effect::Played(Played { member, .. }) => {
                    assert!(!self.counted.contains(&member), "a game counts once");
                    self.counted.push(member);
                }
                Effect::TimedOut(_) | Effect::RulesChosen(_) => {}
                Effect::Record(sealed) if sealed.game.kind() == "uno" => {
                    self.rounds.push(sealed.to_json())
                }
                Effect::Record(seal) => assert_valid(&seal.to_json()),
            }
        }
    }
}

impl Game {
    /// Game `number` has the mix of house rules that its low bits spell.
    fn open(number: u64) -> Self {
        let mut rng = FastRng::new(6, number);
        let staked = rng.below(2) == 0;
        let options = Options {
            stake: Coins(if staked { 25 } else { 0 }),
            cards: if number.is_multiple_of(101) {
                26
            } else {
                1 + rng.below(3)
            },
            target: (rng.below(4) == 0).then_some(30),
            timer: (staked || rng.below(4) > 0).then_some(60),
            rules: (0..)
                .zip(Rule::ALL)
                .filter(|(bit, _)| number >> bit & 1 == 1)
                .map(|(_, rule)| rule)
                .collect(),
            beacon: number % 37 == 36,
        };
        let (now, mut books) = (Timestamp::UNIX_EPOCH, Books::default());
        let mut moment = Moment {
            guild: GuildId(1),
            channel: ChannelId(2),
            now,
            seed: Seed::numbered(number),
            effects: Vec::new(),
        };
        let table = Table::open(options, MemberId(1), "Host", &mut moment).unwrap();
        books.post(moment.effects, options.stake);
        Self {
            table,
            rng,
            now,
            books,
        }
    }

    /// Does `action` as a transaction would: whole, or not at all.
    fn attempt(
        &mut self,
        action: impl FnOnce(&mut Table, &mut Moment) -> Result<(), Refusal>,
    ) -> bool {
        let seed = Seed::numbered(self.rng.below(u32::MAX).into());
        let (mut table, mut moment) = (
            self.table.clone(),
            Moment {
                guild: GuildId(1),
                channel: ChannelId(2),
                now: self.now,
                seed,
                effects: Vec::new(),
            },
        );
        let result = action(&mut table, &mut moment);
        assert_ne!(result, Err(Refusal::Damaged));
        if result.is_ok() {
            self.books.post(moment.effects, table.options.stake);
            self.table = table;
        }
        assert_eq!(
            self.books.coins.values().sum::<i64>() + self.table.pot.0,
            0,
            "coins are conserved"
        );
        result.is_ok()
    }

    fn anyone(&mut self) -> Asker {
        Asker {
            member: MemberId((1 + self.rng.below(MEMBERS)).into()),
            manager: self.rng.below(4) == 0,
        }
    }

    fn any_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.below(options.len() as u32) as usize]
    }

    fn gather(&mut self) {
        for _ in 0..2 + self.rng.below(8) {
            let (asker, level) = (self.anyone(), self.any_of(&[Level::Easy, Level::Normal]));
            match self.rng.below(8) {
                0 | 1 => self.attempt(|table, moment| table.add_computer(asker, level, moment)),
                2 if asker.member != MemberId(1) => {
                    self.attempt(|table, moment| table.leave_lobby(asker.member, moment))
                }
                _ => self.attempt(|table, moment| table.join(asker.member, "Guest", moment)),
            };
        }
        self.attempt(|table, moment| {
            table.start(
                Asker {
                    member: table.host,
                    manager: false,
                },
                moment,
            )
        });
    }

    fn act(&mut self) {
        let (asker, victim, step) = (self.anyone(), self.anyone().member, self.table.step);
        let cards: Vec<_> = Card::all().map(Move::Play).collect();
        let others = [
            Move::Draw,
            Move::Pass,
            Move::Accept,
            Move::Challenge,
            Move::Uno,
            Move::Catch,
            Move::Color(Color::Red),
            Move::Swap(Seat(1)),
        ];
        match self.rng.below(100) {
            0 | 1 => drop(self.attempt(|table, moment| table.leave(asker.member, moment))),
            2 => drop(self.attempt(|table, moment| table.kick(asker, victim, moment))),
            3 if step > 8 => drop(self.attempt(|table, moment| table.call_off(asker, moment))),
            4..=19 => {
                let (card, seen) = (self.any_of(&cards), step.saturating_sub(self.rng.below(2)));
                let wild_guess = self.any_of(&[&others[..], &[card; 4]].concat());
                self.attempt(|table, moment| {
                    table.play(asker.member, seen, wild_guess, moment).map(drop)
                });
            }
            20..=29 => self.wait(),
            _ => self.play_legally(),
        }
    }

    fn play_legally(&mut self) {
        let Ok(deal) = self.table.current_deal() else {
            return self.wait();
        };
        let round = deal.replay().unwrap().round;
        assert_eq!(round.cards_in_all(), 108, "cards are conserved");
        assert_eq!(round.table().seated.count(), self.table.seated().count());
        let seat = round.table().turn;
        let Some(member) = self.table.players[deal.places[seat.index()]].member() else {
            return self.wait();
        };
        let moves = round.legal_moves(seat);
        let step = if self.rng.below(4) == 0 {
            self.any_of(&moves)
        } else {
            moves[0]
        };
        assert!(
            self.attempt(|table, moment| table.play(member, table.step, step, moment).map(drop))
        );
    }

    /// Lets time pass until the worker acts, which must then get somewhere.
    fn wait(&mut self) {
        self.now = self.now.max(
            self.table
                .next_due()
                .expect("a live table has something due"),
        );
        let (before, chosen) = (
            self.table.clone(),
            self.table.computer_move(self.now, &mut self.rng),
        );
        assert!(self.attempt(|table, moment| match chosen {
            _ if let Stage::Sealed(SealedDeal { mut seal, .. }) = table.stage => {
                let [_, beacon, _] = Beacon::real();
                let message =
                    MessageId::first_at(Beacon::due(beacon.round) - Duration::from_secs(2));
                seal.message = Some(message);
                table.note_seal(seal);
                table.deal_sealed(message, beacon, moment);
                Ok(())
            }
            Some((seat, step)) => table.make_move(seat, step, moment),
            None => table.tick(Timestamp::UNIX_EPOCH, moment),
        }));
        assert_ne!(self.table, before);
    }

    fn finish(mut self, mut act: impl FnMut(&mut Self)) -> End {
        for _ in 0..MOST_ACTIONS {
            if let Stage::Over(end) = &self.table.stage {
                assert_eq!(
                    (self.table.pot, self.books.holding.len()),
                    (Coins(0), 0),
                    "no stake is stranded"
                );
                assert_eq!(self.books.rounds.len(), self.table.rounds.len());
                if let Some(last) = self.books.rounds.pop() {
                    assert_valid(&record::with_earlier_rounds(last, &self.books.rounds));
                }
                assert_eq!(
                    serde_json::from_value::<Table>(serde_json::json!(self.table)).unwrap(),
                    self.table
                );
                return end.clone();
            }
            assert!(
                self.table.place_of(self.table.host).is_some(),
                "the host is at the table"
            );
            act(&mut self);
        }
        panic!("the game does not end: {:?}", self.table);
    }
}

#[test]
fn every_game_ends_with_its_cards_and_coins_conserved() {
    let ends: Vec<_> = (0..2048)
        .map(|number| {
            let mut game = Game::open(number);
            game.gather();
            game.finish(Game::act)
        })
        .collect();
    assert!(
        ends.iter()
            .filter(|end| matches!(end, End::Won(..)))
            .count()
            > 1200
    );
    assert!(
        [End::Called, End::Idle, End::Deserted]
            .iter()
            .all(|end| ends.contains(end))
    );
}

#[test]
fn a_table_that_everyone_walks_away_from_ends_by_itself() {
    for number in (0..512).step_by(5) {
        let mut game = Game::open(number);
        game.gather();
        game.finish(Game::wait);
    }
}

#[test]
fn time_that_the_bot_could_not_hear_counts_against_nobody() {
    let mut game = (0..)
        .map(Game::open)
        .find(|game| game.table.is_staked())
        .unwrap();
    assert!(game.attempt(|table, moment| table.join(MemberId(2), "Guest", moment)));
    assert!(game.attempt(|table, moment| table.start(
        Asker {
            member: MemberId(1),
            manager: false
        },
        moment
    )));
    let (step, back_at) = (game.table.step, game.now + Duration::from_secs(55));
    game.now = game.table.deadline().unwrap();
    assert!(game.attempt(|table, moment| table.tick(back_at, moment)));
    assert_eq!(
        (game.table.step, game.table.deadline()),
        (step, Some(back_at + Duration::from_secs(60)))
    );
}

#[test]
fn kicking_the_last_opponent_wins_no_place_in_the_ranking() {
    let mut game = (0..)
        .map(Game::open)
        .find(|game| !game.table.is_staked())
        .unwrap();
    let host = Asker {
        member: MemberId(1),
        manager: false,
    };
    assert!(game.attempt(|table, moment| table.join(MemberId(2), "Guest", moment)));
    assert!(game.attempt(|table, moment| table.start(host, moment)));
    assert!(game.attempt(|table, moment| table.kick(host, MemberId(2), moment)));
    assert!(matches!(game.table.stage, Stage::Over(End::Won(..))));
    assert_eq!(game.books.counted, []);
}
