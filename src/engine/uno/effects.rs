//! Making a move, and what a legal one does to a round.

use std::mem;

use super::{
    Card, Challenge, Chance, Color, Drew, Ending, Exchange, Hand, Illegal, Move, Outcome, Phase,
    Rank, Report, Round, Rule, Seat, Seats, Table,
};

pub(super) const CAUGHT_PENALTY: u32 = 2;
pub(super) const FAILED_CHALLENGE_PENALTY: u32 = 2;

/// One move being carried out, and reported as it goes.
struct Effects<'a, C> {
    round: &'a mut Round,
    chance: &'a mut C,
    report: &'a mut Report,
}

impl Round {
    /// Makes a move for `seat`. An illegal one changes nothing and uses no chance.
    pub fn play(
        &mut self,
        seat: Seat,
        action: Move,
        chance: &mut impl Chance,
    ) -> Result<Report, Illegal> {
        self.view(seat).check(action)?;
        let mut report = Report::default();
        Effects::new(self, chance, &mut report).apply(seat, action);
        Ok(report)
    }
}

impl<'a, C: Chance> Effects<'a, C> {
    pub fn new(round: &'a mut Round, chance: &'a mut C, report: &'a mut Report) -> Self {
        Self {
            round,
            chance,
            report,
        }
    }

    pub fn apply(&mut self, seat: Seat, action: Move) {
        if let Move::Play(_) | Move::Draw | Move::Accept | Move::Challenge = action {
            self.round.table.catchable = None;
        }
        match action {
            Move::Play(card) => self.play(seat, card),
            Move::Color(color) => self.name_color(color),
            Move::Swap(other) => self.swap_with(other),
            Move::Draw => self.draw(seat),
            Move::Pass => self.end_turn(),
            Move::Accept => self.take_penalty(),
            Move::Challenge => self.challenge(),
            Move::Uno => self.call_uno(seat),
            Move::Catch => self.catch(),
            Move::TimeOut => self.time_out(seat),
            Move::Leave => self.leave(seat),
        }
    }

    fn play(&mut self, seat: Seat, card: Card) {
        let round = &mut *self.round;
        let guilty = round.view(seat).is_bluff(card);
        let (table, hand) = (&mut round.table, &mut round.hands[seat.index()]);
        self.report.played = Some(card);
        self.report.jumped_in = table.turn != seat;

        hand.remove(card);
        round.piles.discard(mem::replace(&mut table.top, card));
        round.idle_turns = 0;
        table.turns += u32::from(table.phase != Phase::Drawn);
        table.turn = seat;
        table.color = card.color();
        table.pending += card.penalty();
        table.challengeable = None;

        if hand.is_empty() {
            return self.go_out(seat);
        }
        if hand.len() == 1 && !table.rules.has(Rule::AutoUno) && !table.called.contains(seat) {
            table.catchable = Some(seat);
        }
        if card == Card::WILD_FOUR && table.rules.allow_challenges() {
            table.challengeable = Some(seat);
            round.evidence = Some(Challenge {
                accused: seat,
                guilty,
                hand: *hand,
            });
        }
        self.obey(card.rank());
    }

    fn obey(&mut self, rank: Rank) {
        let table = &mut self.round.table;
        let seven_zero = table.rules.has(Rule::SevenZero);
        let two_players = || table.seated.count() == 2;
        match rank {
            Rank::Wild | Rank::WildFour => table.phase = Phase::Color,
            Rank::DrawTwo => self.pass_penalty_on(),
            Rank::Skip => self.skip_next(),
            Rank::Reverse if two_players() => self.skip_next(),
            Rank::Reverse => {
                table.direction = table.direction.reversed();
                self.report.reversed = true;
                self.end_turn();
            }
            Rank::Number(7) if seven_zero && two_players() => {
                let only_opponent = table.next();
                self.swap_with(only_opponent);
            }
            Rank::Number(7) if seven_zero => {
                // A catch now would punish whoever is about to get this hand.
                table.catchable = None;
                table.phase = Phase::Swap;
            }
            Rank::Number(0) if seven_zero => self.pass_hands_on(),
            Rank::Number(_) => self.end_turn(),
        }
    }

    fn name_color(&mut self, color: Color) {
        let table = &mut self.round.table;
        table.color = Some(color);
        self.report.named = Some(color);
        if table.turns == 0 {
            // The wild was the first card, so whoever names its color also starts.
            table.phase = Phase::Play;
        } else if table.pending > 0 {
            self.pass_penalty_on();
        } else {
            self.end_turn();
        }
    }

    fn draw(&mut self, seat: Seat) {
        let round = &mut *self.round;
        round.table.turns += 1;
        let (mut cards, mut playable) = (0, false);
        while let Some(card) = round.piles.draw(self.chance) {
            round.hands[seat.index()].add(card);
            round.table.called = round.table.called.without(seat);
            round.drawn = Some(card);
            cards += 1;
            playable = round.view(seat).playable().has(card);
            if playable || !round.table.rules.has(Rule::DrawToMatch) {
                break;
            }
        }
        round.idle_turns = if cards == 0 { round.idle_turns + 1 } else { 0 };
        self.report.drew = Some(cards);
        if playable {
            round.table.phase = Phase::Drawn;
        } else {
            self.end_turn();
        }
    }

    /// Whether the victim is asked depends on the rules alone, so the pause reveals no card.
    fn pass_penalty_on(&mut self) {
        let table = &mut self.round.table;
        table.turn = table.next();
        if table.rules.allow_stacks() || table.challengeable.is_some() {
            table.phase = Phase::Penalty;
        } else {
            self.take_penalty();
        }
    }

    fn take_penalty(&mut self) {
        let victim = self.round.table.turn;
        self.draw_pending(victim);
        self.report.skipped = Some(victim);
        self.end_turn();
    }

    fn challenge(&mut self) {
        self.report.challenge = self.round.evidence.take();
        match self.report.challenge {
            Some(Challenge {
                accused,
                guilty: true,
                ..
            }) => {
                self.draw_pending(accused);
                self.begin_turn(self.round.table.turn);
            }
            _ => {
                self.round.table.pending += FAILED_CHALLENGE_PENALTY;
                self.take_penalty();
            }
        }
    }

    fn draw_pending(&mut self, seat: Seat) {
        self.penalize(seat, self.round.table.pending);
    }

    fn penalize(&mut self, seat: Seat, due: u32) {
        let round = &mut *self.round;
        let cards = round
            .piles
            .deal_to(&mut round.hands[seat.index()], due, self.chance);
        if cards > 0 {
            round.table.called = round.table.called.without(seat);
        }
        self.report.penalty = Some(Drew { seat, cards });
    }

    fn call_uno(&mut self, seat: Seat) {
        let table = &mut self.round.table;
        table.called = table.called.with(seat);
        table.catchable.take_if(|catchable| *catchable == seat);
    }

    fn catch(&mut self) {
        if let Some(seat) = self.round.table.catchable.take() {
            self.penalize(seat, CAUGHT_PENALTY);
        }
    }

    fn swap_with(&mut self, other: Seat) {
        let Round { table, hands, .. } = self.round;
        hands.swap(table.turn.index(), other.index());
        table.called = table.called.without(table.turn).without(other);
        self.finish_exchange(Exchange::With(other));
    }

    fn pass_hands_on(&mut self) {
        let Round { table, hands, .. } = self.round;
        pass_on(hands, table);
        table.called = Seats::NONE;
        self.finish_exchange(Exchange::AllPassedOn);
    }

    fn finish_exchange(&mut self, exchange: Exchange) {
        self.round.table.catchable = None;
        self.report.exchange = Some(exchange);
        self.end_turn();
    }

    fn time_out(&mut self, seat: Seat) {
        loop {
            self.apply(seat, self.round.view(seat).safe_move());
            if !matches!(
                self.round.table.phase,
                Phase::Drawn | Phase::Color | Phase::Swap
            ) {
                return;
            }
        }
    }

    fn leave(&mut self, seat: Seat) {
        let round = &mut *self.round;
        let hand = mem::replace(&mut round.hands[seat.index()], Hand::EMPTY);
        round.piles.put_under_stock(&hand, self.chance);
        round.idle_turns = 0;

        let table = &mut round.table;
        table.seated = table.seated.without(seat);
        table.called = table.called.without(seat);
        table.catchable.take_if(|catchable| *catchable == seat);
        table.challengeable.take_if(|accused| *accused == seat);

        match table.phase {
            _ if table.seated.count() == 1 => {
                table.turn = table.next();
                self.finish(self.round.table.seated, Ending::LastSeated);
            }
            _ if table.turn != seat => {}
            Phase::Color if table.turns == 0 => table.turn = table.next(),
            Phase::Color => self.name_color(hand.most_held_color()),
            _ => self.end_turn(),
        }
    }

    fn skip_next(&mut self) {
        let table = &mut self.round.table;
        table.turn = table.next();
        self.report.skipped = Some(table.turn);
        self.end_turn();
    }

    fn end_turn(&mut self) {
        self.begin_turn(self.round.table.next());
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.round.table.turn = seat;
        self.settle(Phase::Play);
        let Round {
            table,
            idle_turns,
            turn_limit,
            ..
        } = &*self.round;
        if table.turns >= *turn_limit || *idle_turns >= table.seated.count() {
            self.finish(self.lowest_hands(), Ending::NoProgress);
        }
    }

    /// Enters a phase in which no draw card is waiting for an answer.
    fn settle(&mut self, phase: Phase) {
        let table = &mut self.round.table;
        table.phase = phase;
        table.pending = 0;
        table.challengeable = None;
    }

    fn lowest_hands(&self) -> Seats {
        let seats = self.round.table.seated.iter();
        let points = |seat: Seat| self.round.hands[seat.index()].points();
        let lowest = seats.clone().map(points).min();
        seats
            .filter(|&seat| Some(points(seat)) == lowest)
            .fold(Seats::NONE, Seats::with)
    }

    fn go_out(&mut self, seat: Seat) {
        if self.round.table.pending > 0 {
            self.draw_pending(self.round.table.next());
        }
        self.finish(Seats::NONE.with(seat), Ending::WentOut);
    }

    fn finish(&mut self, winners: Seats, ending: Ending) {
        self.settle(Phase::Over);
        let Round {
            table,
            hands,
            outcome,
            ..
        } = self.round;
        let losers = table.seated.iter().filter(|&seat| !winners.contains(seat));
        let total: u64 = losers.map(|seat| hands[seat.index()].points()).sum();
        let points = total / winners.count() as u64;
        table.catchable = None;
        *outcome = Some(Outcome {
            winners,
            points,
            ending,
        });
    }
}

/// Moves what each seat has to the next one in the order of play.
pub(super) fn pass_on<T>(hands: &mut [T], table: &Table) {
    // The mover's place holds each hand in turn, on its way to the next player.
    let mut receiver = table.next();
    while receiver != table.turn {
        hands.swap(table.turn.index(), receiver.index());
        receiver = table.seated.after(receiver, table.direction);
    }
}
