//! Leaving, the end of a round, and the end of the game, with what each does to the pot.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Asker, Deal, Effect, Moment, Player, Refusal, Removal, Stage, Table, Who};
use crate::engine::coins::Coins;
use crate::engine::fair::{Digest, Seed};
use crate::engine::uno::{Card, Move, Round, Seat};
use crate::ids::MemberId;
use crate::record::uno::{Match, RoundResult, Sitter, Uno, UnoInputs};
use crate::record::{Game, Person, Record};

/// After this, an agreement to end lapses, since the game has moved on.
const AGREEMENT_LASTS: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// The winners' places, and the pot that they shared.
    Won(Vec<usize>, Coins),
    /// By the host, a manager or all players together.
    Called,
    Idle,
    /// No member is left.
    Deserted,
    ChannelGone,
    /// The seal of a deal could not be posted.
    SealRefused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub record: Digest,
    pub commitment: Digest,
    /// For each seat, its player's place.
    pub places: Vec<usize>,
    pub result: Option<RoundResult>,
    /// The top card at the end.
    #[serde(default)]
    pub last_card: Option<Card>,
    /// For each seat, the points left in its hand.
    #[serde(default)]
    pub points_held: Vec<u64>,
}

impl Player {
    pub fn agrees_to_end(&self, now: Timestamp) -> bool {
        self.agreed_at.is_some_and(|at| now < at + AGREEMENT_LASTS)
    }

    fn sitter(&self) -> Sitter {
        match self.who {
            Who::Member(member) => Sitter::Member(Person::new(&self.name, Some(member))),
            Who::Computer(_) => Sitter::Computer(self.name.clone()),
        }
    }
}

impl Table {
    pub fn leave(&mut self, member: MemberId, moment: &mut Moment) -> Result<(), Refusal> {
        self.require_live()?;
        self.require_unsealed()?;
        self.unseat(self.place_of(member).ok_or(Refusal::NotSeated)?, moment)
    }

    pub fn kick(
        &mut self,
        asker: Asker,
        member: MemberId,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        self.require_live()?;
        self.require_unsealed()?;
        self.require_host(asker)?;
        if self.holds_stakes_fast() {
            return Err(Refusal::StakeBarsKicks);
        }
        self.had_a_kick |= self.stage != Stage::Lobby;
        let place = self.place_of(member).ok_or(Refusal::TheyAreNotSeated)?;
        self.players[place].removal = Some(Removal::Kicked);
        self.unseat(place, moment)
    }

    /// Ends the table, or notes one more player's agreement to that.
    pub fn call_off(&mut self, asker: Asker, moment: &mut Moment) -> Result<(), Refusal> {
        self.require_live()?;
        self.require_unsealed()?;
        // Having left does not make a manager neutral: they would be voiding the pot that they lost.
        let is_neutral = self
            .players
            .iter()
            .all(|player| player.who != Who::Member(asker.member));
        if !self.holds_stakes_fast() {
            self.require_host(asker)?;
        } else if !(asker.manager && is_neutral) {
            let place = self
                .place_of(asker.member)
                .ok_or(Refusal::StakeNeedsConsent)?;
            self.players[place].agreed_at = Some(moment.now);
            if !self
                .seated()
                .all(|place| self.players[place].agrees_to_end(moment.now))
            {
                return Ok(());
            }
        }
        self.break_off(End::Called, moment)
    }

    /// Ends the table with no winner. Those still seated share the pot.
    pub fn break_off(&mut self, end: End, moment: &mut Moment) -> Result<(), Refusal> {
        self.require_live()?;
        self.record_round(None, moment);
        self.pay_out(&self.seated().collect::<Vec<_>>(), true, moment);
        self.stage = Stage::Over(end);
        Ok(())
    }

    pub(super) fn unseat(&mut self, place: usize, moment: &mut Moment) -> Result<(), Refusal> {
        if matches!(self.stage, Stage::Lobby) {
            self.settle(place, self.options.stake, true, moment);
            self.players.remove(place);
        } else {
            self.settle(place, Coins(0), false, moment);
            self.count_game(place, false, moment);
            self.players[place].left = true;
        }
        if self.place_of(self.host).is_none() {
            let heir = self.members().next();
            self.host = heir.unwrap_or(self.host);
        }
        if let Some(seat) = self
            .current_deal()
            .ok()
            .and_then(|deal| deal.seat_of(place))
        {
            self.make_move(seat, Move::Leave, moment)?;
        }
        let seated: Vec<_> = self.seated().collect();
        match self.stage {
            Stage::Over(_) => {}
            Stage::BetweenRounds if seated.len() == 1 => self.win(seated, moment),
            _ if self.members().next().is_none() => self.break_off(End::Deserted, moment)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish_round(&mut self, round: &Round, moment: &mut Moment) {
        let (Ok(deal), Some(result)) = (self.current_deal(), RoundResult::of(round)) else {
            return;
        };
        let winners: Vec<_> = result
            .winners
            .iter()
            .map(|seat| deal.places[seat.index()])
            .collect();
        winners
            .iter()
            .for_each(|&place| self.players[place].score += result.points);
        self.record_round(Some(round), moment);
        let best = self
            .seated()
            .map(|place| self.players[place].score)
            .max()
            .unwrap_or(0);
        match self.options.target {
            Some(target) if best >= target.into() => self.win(
                self.seated()
                    .filter(|&place| self.players[place].score == best)
                    .collect(),
                moment,
            ),
            Some(_) if self.seated().count() > 1 => {
                (self.stage, self.waiting_since) = (Stage::BetweenRounds, moment.now)
            }
            _ => self.win(winners, moment),
        }
    }

    fn win(&mut self, winners: Vec<usize>, moment: &mut Moment) {
        let pot = self.pot;
        self.pay_out(&winners, false, moment);
        self.seated()
            .for_each(|place| self.count_game(place, winners.contains(&place), moment));
        self.stage = Stage::Over(End::Won(winners, pot));
    }

    /// Settles everyone who is seated. The `takers` share the pot, and the first of them get its odd coins.
    fn pay_out(&mut self, takers: &[usize], refund: bool, moment: &mut Moment) {
        let (pot, shares) = (self.pot.0, takers.len() as i64);
        for place in self.seated().collect::<Vec<_>>() {
            let rank = takers.iter().position(|&taker| taker == place);
            let share = rank.map_or(0, |rank| {
                pot / shares + i64::from((rank as i64) < pot % shares)
            });
            self.settle(place, Coins(share), refund, moment);
        }
    }

    fn settle(&mut self, place: usize, paid: Coins, refund: bool, moment: &mut Moment) {
        if let Some(member) = self.players[place].member().filter(|_| self.is_staked()) {
            self.pot = self.pot - paid;
            let record = moment.effects.iter().find_map(|effect| {
                if let Effect::Record(record) = effect {
                    Some(record.hash)
                } else {
                    None
                }
            });
            moment.effects.push(Effect::Settle {
                member,
                paid,
                refund,
                record,
            });
        }
    }

    fn count_game(&self, place: usize, won: bool, moment: &mut Moment) {
        let (player, solo) = (
            &self.players[place],
            self.players.iter().filter_map(Player::member).count() < 2,
        );
        moment
            .effects
            .extend(player.member().filter(|_| !self.had_a_kick).map(|member| {
                Effect::Played(super::Played {
                    member,
                    name: player.name.clone(),
                    won,
                    solo,
                    points: player.score,
                })
            }));
    }

    /// Seals the round that is being played, if one is, which reveals its seed.
    fn record_round(&mut self, ended: Option<&Round>, moment: &mut Moment) {
        let Ok(Deal {
            setup: _,
            seed,
            places,
            moves,
            provenance,
        }) = self.current_deal().cloned()
        else {
            return;
        };
        let (commitment, result) = (seed.commitment(), ended.and_then(RoundResult::of));
        let seats = (0..places.len() as u8).map(Seat);
        let points_held = seats.filter_map(|seat| Some(ended?.view(seat).hand().points()));
        let (seal, inputs) = match provenance {
            Some(it) => (Some(it.sealed), it.inputs),
            None => (None, self.inputs(&places, seed)),
        };
        let round = Uno {
            inputs,
            seed,
            seal,
            moves,
            result: result.clone(),
        };
        let record = Record::seal(Game::Uno(round), Some(moment.guild), moment.now);
        self.rounds.push(Finished {
            record: record.hash,
            commitment,
            places,
            result,
            last_card: ended.map(|round| round.table().top),
            points_held: points_held.collect(),
        });
        moment.effects.push(Effect::Record(Box::new(record)));
    }

    /// Those of the round under way, or of the next, with these `places` in its seats.
    pub(super) fn inputs(&self, places: &[usize], seed: Seed) -> UnoInputs {
        UnoInputs {
            rules_version: self.rules_version,
            number: self.rounds.len() as u32 + 1,
            previous: self.rounds.last().map(|round| round.record),
            in_match: self.options.target.map(|target| Match {
                target,
                players: places.into(),
            }),
            stake: self.options.stake,
            setup: self.setup(places.len()),
            seats: Vec::from_iter(places.iter().map(|&place| self.players[place].sitter())),
            commitment: seed.commitment(),
        }
    }

    /// Whether stakes are in a game that has started, where no one player may decide their fate.
    pub fn holds_stakes_fast(&self) -> bool {
        self.is_staked() && !matches!(self.stage, Stage::Lobby)
    }

    fn require_live(&self) -> Result<(), Refusal> {
        self.is_live().then_some(()).ok_or(Refusal::Over)
    }
}
