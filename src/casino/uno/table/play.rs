//! Moves: by members, by computers and by the timer.

use std::time::Duration;

use jiff::Timestamp;

use super::{
    Deal, Effect, End, Level, MISSES_ALLOWED, Moment, Refusal, Removal, Replay, Stage, Table, Who,
};
use crate::engine::uno::{FastRng, Move, Phase, Seat, Strategy, expert};
use crate::ids::MemberId;

/// Long enough to follow what a computer did.
const COMPUTER_PAUSE: Duration = Duration::from_millis(1500);
/// A person's time to call UNO, or to catch someone, before any computer acts.
const CATCH_PAUSE: Duration = Duration::from_secs(3);
/// The least time for the second half of a turn, such as naming a color.
const SECOND_TAP: Duration = Duration::from_secs(15);

/// Whether a button was drawn for the table as it now is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Current,
    Stale,
    /// It is stale because its own move was made: this is a second tap.
    Spent,
}

/// Calls and catches change nothing about what may be played, so they make no button stale.
fn is_aside(step: Move) -> bool {
    matches!(step, Move::Uno | Move::Catch)
}

impl Table {
    pub fn current_deal(&self) -> Result<&Deal, Refusal> {
        match &self.stage {
            Stage::Playing(deal) => Ok(deal),
            Stage::Lobby => Err(Refusal::NotStarted),
            Stage::Sealed(_) => Err(Refusal::Sealed),
            Stage::BetweenRounds => Err(Refusal::BetweenRounds),
            Stage::Over(_) => Err(Refusal::Over),
        }
    }

    /// A member's move, chosen when the table was at step `seen`. A stale one changes nothing.
    pub fn play(
        &mut self,
        member: MemberId,
        seen: u32,
        step: Move,
        moment: &mut Moment,
    ) -> Result<Sight, Refusal> {
        if seen != self.step && !is_aside(step) || matches!(step, Move::TimeOut | Move::Leave) {
            let is_spent = seen < self.step && self.latest_move_of(member) == Some(step);
            return Ok(if is_spent { Sight::Spent } else { Sight::Stale });
        }
        let place = self.place_of(member).ok_or(Refusal::NotSeated)?;
        let seat = self
            .current_deal()?
            .seat_of(place)
            .ok_or(Refusal::NotSeated)?;
        let player = &mut self.players[place];
        player.misses = 0;
        // Playing on withdraws a wish to end, or the others could wait and see who gets ahead.
        player.agreed_at = player.agreed_at.filter(|_| is_aside(step));
        self.make_move(seat, step, moment).map(|()| Sight::Current)
    }

    /// None also while it is a computer's turn.
    pub fn member_on_turn(&self) -> Option<MemberId> {
        let deal = self.current_deal().ok()?;
        let seat = deal.replay().ok()?.round.table().turn;
        self.players[deal.places[seat.index()]].member()
    }

    fn latest_move_of(&self, member: MemberId) -> Option<Move> {
        let deal = self.current_deal().ok()?;
        let seat = deal.seat_of(self.place_of(member)?)?;
        let mut own = deal.moves.iter().filter(|(by, _)| *by == seat);
        own.rfind(|(_, step)| !is_aside(*step))
            .map(|&(_, step)| step)
    }

    /// When something happens here if no member acts.
    pub fn next_due(&self) -> Option<Timestamp> {
        if self.require_unsealed().is_err() {
            return Some(self.waiting_since);
        }
        let computer = self
            .current_deal()
            .and_then(Deal::replay)
            .ok()
            .and_then(|replay| self.next_computer(&replay));
        computer
            .map(|(_, due)| due)
            .into_iter()
            .chain(self.deadline())
            .min()
    }

    /// The move of a computer whose pause is over. For the hardest, it takes some thought.
    pub fn computer_move(&self, now: Timestamp, rng: &mut FastRng) -> Option<(Seat, Move)> {
        let deal = self.current_deal().ok()?;
        let replay = deal.replay().ok()?;
        let (seat, _) = self.next_computer(&replay).filter(|&(_, due)| due <= now)?;
        let (view, table) = (replay.round.view(seat), replay.round.table());
        let step = match self.players[deal.places[seat.index()]].who {
            Who::Computer(Level::Hard) if table.turn == seat => {
                expert::choose(&view, &deal.recall(seat).ok()?.1, rng)
            }
            Who::Computer(Level::Easy) => Strategy::RANDOM.choose(&view, rng),
            _ => Strategy::usual(table.seated.count()).choose(&view, rng),
        };
        Some((seat, step?))
    }

    /// The computer that acts next, and when. A catch or a jump-in comes before the turn.
    fn next_computer(&self, replay: &Replay) -> Option<(Seat, Timestamp)> {
        let (deal, table) = (self.current_deal().ok()?, replay.round.table());
        let computers = || {
            table
                .seated
                .iter()
                .filter(|seat| self.players[deal.places[seat.index()]].member().is_none())
        };
        let cuts_in = |&seat: &Seat| {
            seat != table.turn
                && replay
                    .round
                    .legal_moves(seat)
                    .iter()
                    .any(|step| matches!(step, Move::Catch | Move::Play(_)))
        };
        let seat = computers()
            .find(cuts_in)
            .or(computers().find(|&seat| seat == table.turn))?;
        let pause = match table.phase {
            _ if table.catchable.is_some() => CATCH_PAUSE,
            Phase::Color | Phase::Swap if seat == table.turn => Duration::ZERO,
            _ => COMPUTER_PAUSE,
        };
        Some((seat, self.last_move + pause))
    }

    /// Whether a timed turn has run out.
    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.current_deal().is_ok()
            && self.options.timer.is_some()
            && self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// Whether one more miss could cost someone their stake.
    pub fn is_about_to_forfeit(&self) -> bool {
        self.is_staked()
            && self
                .seated()
                .any(|place| self.players[place].is_on_last_chance())
    }

    /// Does what the passing of time calls for. Only the time since `playable_since` counts against
    /// a player: since then they could see their turn, and the bot has heard every click.
    pub fn tick(&mut self, playable_since: Timestamp, moment: &mut Moment) -> Result<(), Refusal> {
        if self.is_live() {
            self.waiting_since = self.waiting_since.max(playable_since.min(moment.now));
        }
        if self.deadline().is_none_or(|deadline| moment.now < deadline) {
            return Ok(());
        }
        let deal = match &self.stage {
            Stage::Playing(deal) if self.options.timer.is_some() => deal,
            Stage::BetweenRounds => {
                self.deal(moment);
                return Ok(());
            }
            _ => return self.break_off(End::Idle, moment),
        };
        let waiting = deal.replay()?.round.table().clone();
        let (seat, place) = (waiting.turn, deal.places[waiting.turn.index()]);
        // After naming the color of a Wild that opens the round, the same player still has to play.
        let ends_turn = waiting.phase != Phase::Color || waiting.turns > 0;
        let player = &mut self.players[place];
        player.misses += u8::from(ends_turn && player.member().is_some());
        if player.misses >= MISSES_ALLOWED {
            player.removal = Some(Removal::TimedOut);
            moment.effects.push(Effect::TimedOut(place));
            self.unseat(place, moment)
        } else {
            self.make_move(seat, Move::TimeOut, moment)
        }
    }

    pub fn make_move(
        &mut self,
        seat: Seat,
        step: Move,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        let mut replay = self.current_deal()?.replay()?;
        let before = replay.round.table().clone();
        replay.play(seat, step)?;
        if let Stage::Playing(deal) = &mut self.stage {
            deal.moves.push((seat, step));
        }
        if is_aside(step) {
            return Ok(());
        }
        (self.step, self.last_move) = (self.step + 1, moment.now);
        let after = replay.round.table();
        let is_half_done =
            matches!(after.phase, Phase::Drawn | Phase::Color | Phase::Swap) || after.turns == 0;
        let same_turn = after.turn == before.turn
            && (is_half_done || matches!(step, Move::Leave | Move::Challenge));
        if after.phase == Phase::Over {
            self.finish_round(&replay.round, moment);
        } else if !same_turn {
            self.begin_turn(moment);
        } else if self.options.timer.is_none() {
            self.waiting_since = moment.now;
        } else if let Some(deadline) = self.deadline().filter(|_| step != Move::Leave) {
            let short_by = deadline.duration_until(moment.now + SECOND_TAP);
            self.waiting_since = self
                .waiting_since
                .max(moment.now.min(self.waiting_since + short_by));
        }
        Ok(())
    }

    pub(super) fn deal(&mut self, moment: &mut Moment) {
        if self.options.beacon {
            return self.seal_deal(moment);
        }
        let mut places: Vec<_> = self.seated().collect();
        let first = self.rounds.len() % places.len();
        places.rotate_left(first);
        let deal = Deal {
            setup: self.setup(places.len()),
            seed: moment.seed,
            places,
            moves: Vec::new(),
            provenance: None,
        };
        self.begin_round(deal, moment);
    }

    pub(super) fn begin_round(&mut self, deal: Deal, moment: &Moment) {
        self.stage = Stage::Playing(deal);
        (self.step, self.last_move) = (self.step + 1, moment.now);
        self.begin_turn(moment);
    }

    fn begin_turn(&mut self, moment: &Moment) {
        (self.turn, self.waiting_since) = (self.turn + 1, moment.now);
    }
}
