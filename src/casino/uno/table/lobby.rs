//! Before the deal: who sits down, and under which rules.

use super::{Asker, Effect, Level, Moment, Player, Refusal, Stage, Table, Who};
use crate::casino::uno::TableId;
use crate::engine::uno::MAX_PLAYERS;
use crate::engine::uno::{Rules, Setup};
use crate::ids::MemberId;

const COMPUTER_NAMES: [&str; MAX_PLAYERS - 1] = [
    "Bit", "Byte", "Chip", "Diode", "Echo", "Flux", "Giga", "Hex", "Ion",
];

impl Table {
    pub fn join(
        &mut self,
        member: MemberId,
        name: &str,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        self.touch_lobby(moment)?;
        if self.place_of(member).is_some() {
            return Err(Refusal::SeatedAlready);
        }
        self.sit(Who::Member(member), name)?;
        if self.is_staked() {
            self.pot = self.pot + self.options.stake;
            moment.effects.push(Effect::Hold(member));
        }
        Ok(())
    }

    pub fn leave_lobby(&mut self, member: MemberId, moment: &mut Moment) -> Result<(), Refusal> {
        self.touch_lobby(moment)?;
        self.leave(member, moment)
    }

    pub fn add_computer(
        &mut self,
        asker: Asker,
        level: Level,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        self.touch_lobby(moment)?;
        self.require_host(asker)?;
        if self.is_staked() {
            return Err(Refusal::StakeBarsComputers);
        }
        let computers = self
            .players
            .iter()
            .filter(|player| player.member().is_none())
            .count();
        self.sit(
            Who::Computer(level),
            COMPUTER_NAMES
                .get(computers)
                .ok_or(Refusal::Full(MAX_PLAYERS))?,
        )
    }

    pub fn remove_computer(&mut self, asker: Asker, moment: &mut Moment) -> Result<(), Refusal> {
        self.touch_lobby(moment)?;
        self.require_host(asker)?;
        let last = self
            .players
            .iter()
            .rposition(|player| player.member().is_none());
        self.players.remove(last.ok_or(Refusal::NoComputer)?);
        Ok(())
    }

    pub fn set_rules(
        &mut self,
        asker: Asker,
        rules: Rules,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        self.touch_lobby(moment)?;
        self.require_host(asker)?;
        self.options.rules = rules;
        moment.effects.push(Effect::RulesChosen(rules));
        Ok(())
    }

    /// Seats the computers of the game before, under their names.
    pub fn follow(&mut self, id: TableId, last: &Table) {
        let computers = last.players.iter().filter(|it| it.member().is_none());
        let mut computers =
            Vec::from_iter(computers.map(|it| Player::new(it.who, it.name.clone())));
        // The start has turned the seats round, and the next name goes by their number.
        computers.sort_by(|a, b| a.name.cmp(&b.name));
        self.players.extend(computers);
        self.follows = Some(id);
    }

    /// A computer is for a host who is alone. Where someone has joined meanwhile, it plays them too.
    pub fn start_with(
        &mut self,
        computer: bool,
        asker: Asker,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        if computer {
            self.add_computer(asker, Level::Normal, moment)?;
        }
        self.start(asker, moment)
    }

    pub fn start(&mut self, asker: Asker, moment: &mut Moment) -> Result<(), Refusal> {
        self.touch_lobby(moment)?;
        self.require_host(asker)?;
        if self.players.len() < 2 {
            let is_staked = self.is_staked();
            return Err(Refusal::TooFewPlayers { is_staked });
        }
        // The first seat has an edge, so it goes to anyone, and then moves on each round.
        // A sealed deal leaves that to drand.
        if !self.options.beacon {
            let [a, b, ..] = moment.seed.commitment().to_bytes();
            let first = usize::from(u16::from_be_bytes([a, b])) % self.players.len();
            self.players.rotate_left(first);
        }
        self.deal(moment);
        Ok(())
    }

    /// How many can sit here before the deck runs short.
    pub fn seats(&self) -> usize {
        (2..=MAX_PLAYERS)
            .rfind(|&players| self.setup(players).check().is_ok())
            .unwrap_or(0)
    }

    pub(super) fn setup(&self, players: usize) -> Setup {
        Setup {
            cards: self.options.cards,
            rules: self.options.rules,
            ..Setup::new(players)
        }
    }

    fn sit(&mut self, who: Who, name: &str) -> Result<(), Refusal> {
        if self.players.len() >= self.seats() {
            return Err(Refusal::Full(self.seats()));
        }
        self.players.push(Player::new(who, name.into()));
        Ok(())
    }

    /// Refuses outside the lobby. A lobby in which things happen does not expire.
    fn touch_lobby(&mut self, moment: &Moment) -> Result<(), Refusal> {
        match self.stage {
            Stage::Lobby => self.waiting_since = moment.now,
            Stage::Over(_) => return Err(Refusal::Over),
            _ => return Err(Refusal::Started),
        }
        Ok(())
    }
}
