//! What one seat knows, and the moves that follow from it.

use super::{Card, Color, Direction, Hand, Illegal, Move, Rule, Rules, Seat, Seats, card::Kinds};

/// What the round is waiting for from the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A card, or a draw.
    Play,
    /// The card just drawn, or a pass.
    Drawn,
    /// A color for the wild on top.
    Color,
    /// A player to swap hands with.
    Swap,
    /// An answer to a draw card: accept, challenge or stack.
    Penalty,
    /// Nothing: the round has an outcome.
    Over,
}

/// The state that everyone can see.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The house rules.
    pub rules: Rules,
    /// Who has not left.
    pub seated: Seats,
    /// The last card played.
    pub top: Card,
    /// The color to match: none while a wild waits for its own.
    pub color: Option<Color>,
    /// Which way the turn passes.
    pub direction: Direction,
    /// Whose turn it is.
    pub turn: Seat,
    /// What they must decide.
    pub phase: Phase,
    /// The turns taken so far. Whoever is skipped or takes a penalty takes none.
    pub turns: u32,
    /// The sum of the draw cards that nobody has drawn for yet.
    pub pending: u32,
    /// Whose Wild Draw Four is open to a challenge.
    pub challengeable: Option<Seat>,
    /// Who has called UNO since their hand last grew or changed places.
    pub called: Seats,
    /// Who is down to one card without a call, until the next player acts.
    pub catchable: Option<Seat>,
}

impl Table {
    /// Who comes after the seat whose turn it is.
    pub fn next(&self) -> Seat {
        self.seated.after(self.turn, self.direction)
    }

    /// The kinds that can go on the top card, in an ordinary turn.
    pub(super) fn matches(&self) -> Kinds {
        let of_color = self.color.map_or(Kinds::NONE, Kinds::of_color);
        of_color.or(Kinds::of_rank(self.top)).or(Kinds::WILDS)
    }

    /// The kinds that pass the pending penalty on.
    pub(super) fn stacks(&self) -> Kinds {
        if self.rules.has(Rule::StackAny) {
            Kinds::DRAW_CARDS
        } else if self.rules.has(Rule::Stacking) {
            Kinds::of_rank(self.top)
        } else {
            Kinds::NONE
        }
    }

    /// The kinds that can be played out of turn.
    fn jump_ins(&self) -> Kinds {
        let open = self.rules.has(Rule::JumpIn) && self.phase == Phase::Play;
        if open && self.top.color().is_some() {
            Kinds::only(self.top)
        } else {
            Kinds::NONE
        }
    }
}

/// A round as one seat sees it: the table, its own hand, and only the size of the others.
#[derive(Clone, Copy)]
pub struct View<'a> {
    seat: Seat,
    table: &'a Table,
    hands: &'a [Hand],
    drawn: Option<Card>,
}

impl<'a> View<'a> {
    pub(super) fn new(
        seat: Seat,
        table: &'a Table,
        hands: &'a [Hand],
        drawn: Option<Card>,
    ) -> Self {
        let own = table.turn == seat && table.phase == Phase::Drawn;
        let drawn = drawn.filter(|_| own);
        Self {
            seat,
            table,
            hands,
            drawn,
        }
    }

    /// Whose view it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What everyone sees.
    pub fn table(&self) -> &'a Table {
        self.table
    }

    /// This seat's cards: none if it is not in the round.
    pub fn hand(&self) -> &'a Hand {
        self.hands.get(self.seat.index()).unwrap_or(&Hand::EMPTY)
    }

    /// How many cards `seat` holds.
    pub fn cards_held(&self, seat: Seat) -> u32 {
        self.hands.get(seat.index()).map_or(0, Hand::len)
    }

    /// The card that this seat has just drawn and may play.
    pub fn drawn(&self) -> Option<Card> {
        self.drawn
    }

    pub(super) fn legal_moves(&self) -> Vec<Move> {
        let table = self.table;
        if self.check_in_round().is_err() {
            return Vec::new();
        }
        let mut moves: Vec<_> = self.playable().iter().map(Move::Play).collect();
        match table.phase {
            _ if !self.on_turn() => {}
            Phase::Play | Phase::Drawn if self.must_play() => {}
            Phase::Play => moves.push(Move::Draw),
            Phase::Drawn => moves.push(Move::Pass),
            Phase::Color => moves.extend(Color::ALL.map(Move::Color)),
            Phase::Swap => moves.extend(self.opponents().iter().map(Move::Swap)),
            Phase::Penalty => {
                moves.push(Move::Accept);
                moves.extend(table.challengeable.map(|_| Move::Challenge));
            }
            Phase::Over => {}
        }
        moves.extend(self.may_call().then_some(Move::Uno));
        moves.extend(self.may_catch().then_some(Move::Catch));
        moves
    }

    pub(super) fn check(&self, action: Move) -> Result<(), Illegal> {
        self.check_in_round()?;
        match action {
            Move::Leave => Ok(()),
            Move::Uno => require(self.may_call(), Illegal::NothingToCall),
            Move::Catch => require(self.may_catch(), Illegal::NobodyToCatch),
            Move::Play(card) if !self.on_turn() && self.table.jump_ins().has(card) => {
                require(self.hand().count(card) > 0, Illegal::NotInHand)
            }
            _ if !self.on_turn() => Err(Illegal::NotYourTurn),
            _ => self.check_on_turn(action),
        }
    }

    pub(super) fn check_in_round(&self) -> Result<(), Illegal> {
        require(self.table.phase != Phase::Over, Illegal::RoundOver)?;
        require(self.table.seated.contains(self.seat), Illegal::NotSeated)
    }

    fn check_on_turn(&self, action: Move) -> Result<(), Illegal> {
        let table = self.table;
        match (table.phase, action) {
            (_, Move::TimeOut)
            | (Phase::Color, Move::Color(_))
            | (Phase::Penalty, Move::Accept) => Ok(()),
            (_, Move::Play(card)) if self.hand().count(card) == 0 => Err(Illegal::NotInHand),
            (_, Move::Play(card)) if self.fitting().has(card) => require(
                !self.is_bluff(card) || table.rules.allow_challenges(),
                Illegal::HoldsColor,
            ),
            (Phase::Play, Move::Draw) | (Phase::Drawn, Move::Pass) => {
                require(!self.must_play(), Illegal::MustPlay)
            }
            (Phase::Swap, Move::Swap(other)) if self.opponents().contains(other) => Ok(()),
            (Phase::Penalty, Move::Challenge) if table.challengeable.is_some() => Ok(()),
            (Phase::Play | Phase::Penalty, Move::Challenge) => Err(Illegal::NothingToChallenge),
            (Phase::Play, Move::Play(_)) => Err(Illegal::DoesNotFit),
            (Phase::Play, _) => Err(Illegal::PlayOrDraw),
            (Phase::Drawn, _) => Err(Illegal::AlreadyDrew),
            (Phase::Color, _) => Err(Illegal::ColorPending),
            (Phase::Swap, _) => Err(Illegal::SwapPending),
            (Phase::Penalty, _) => Err(Illegal::PenaltyPending),
            (Phase::Over, _) => Err(Illegal::RoundOver),
        }
    }

    /// The next step of a turn that timed out.
    pub(super) fn safe_move(&self) -> Move {
        let forced = self.honest().iter().next().filter(|_| self.must_play());
        match self.table.phase {
            Phase::Penalty => Move::Accept,
            Phase::Color => Move::Color(self.hand().most_held_color()),
            Phase::Swap => Move::Swap(self.smallest_opponent()),
            Phase::Drawn => forced.map_or(Move::Pass, Move::Play),
            Phase::Play | Phase::Over => forced.map_or(Move::Draw, Move::Play),
        }
    }

    /// The kinds that suit the table now, held or not.
    fn fitting(&self) -> Kinds {
        match self.table.phase {
            _ if !self.on_turn() => self.table.jump_ins(),
            Phase::Play => self.table.matches(),
            Phase::Drawn => self.drawn.map_or(Kinds::NONE, Kinds::only),
            Phase::Penalty => self.table.stacks(),
            Phase::Color | Phase::Swap | Phase::Over => Kinds::NONE,
        }
    }

    /// The held kinds that the rules let this seat play, bluffs included.
    pub(super) fn playable(&self) -> Kinds {
        if self.table.rules.allow_challenges() {
            self.fitting().and(self.hand().kinds())
        } else {
            self.honest()
        }
    }

    /// The held kinds that this seat can play without bluffing.
    pub(super) fn honest(&self) -> Kinds {
        let held = self.fitting().and(self.hand().kinds());
        if self.is_bluff(Card::WILD_FOUR) {
            held.without(Card::WILD_FOUR)
        } else {
            held
        }
    }

    pub(super) fn is_bluff(&self, card: Card) -> bool {
        let held = |color| self.hand().count_color(color) > 0;
        card == Card::WILD_FOUR
            && !self.table.rules.has(Rule::FreeWildFour)
            && self.table.color.is_some_and(held)
    }

    fn must_play(&self) -> bool {
        self.table.rules.has(Rule::MustPlay) && !self.honest().is_empty()
    }

    pub(super) fn on_turn(&self) -> bool {
        self.table.turn == self.seat
    }

    pub(super) fn may_call(&self) -> bool {
        let table = self.table;
        let in_time = self.hand().len() == 2 || table.catchable == Some(self.seat);
        !table.rules.has(Rule::AutoUno) && in_time && !table.called.contains(self.seat)
    }

    pub(super) fn may_catch(&self) -> bool {
        self.table.catchable.is_some_and(|seat| seat != self.seat)
    }

    pub(super) fn opponents(&self) -> Seats {
        self.table.seated.without(self.seat)
    }

    /// Ties go to the lowest seat.
    fn smallest_opponent(&self) -> Seat {
        let smallest = self
            .opponents()
            .iter()
            .min_by_key(|&seat| self.cards_held(seat));
        smallest.unwrap_or(self.table.next())
    }
}

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
