//! Who can win a wheel's next spin, and drawing it without storing anything.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::names::{self, Entrant, Name};
use super::turns::Turns;
use super::{ListId, Refusal, SavedList};
use crate::casino::Result;
use crate::casino::records::Filed;
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel::Mode;
use crate::ids::GuildId;
use crate::record::{Entry, Game, Inputs, Numbering, Seal, Spin, SpinInputs, SpinRequest};

#[derive(Serialize, Deserialize)]
pub struct State {
    #[serde(flatten)]
    pub turns: Turns,
    #[serde(flatten)]
    pub standing: Standing,
}

/// What a wheel's result says of its turns.
#[derive(Clone, Serialize, Deserialize)]
pub struct Standing {
    /// How many have had a turn, and of how many.
    pub progress: (usize, usize),
    pub anyone_left: bool,
    /// Whether all who are present have had their turn.
    #[serde(default)]
    pub ends_cycle: bool,
    /// If a cycle began among the latest spin's winners, how many of them came before that.
    #[serde(default)]
    pub before_new_cycle: Option<usize>,
}

/// A spin that is drawn or sealed, but not yet stored.
pub struct Pending {
    /// With its opening hash.
    pub numbered: (Numbering, Digest),
    pub entries: usize,
    /// None if it is sealed.
    pub spin: Option<Spin>,
    pub record: Filed,
    pub state: State,
    /// The saved list, and the version of it that was drawn from.
    pub list: Option<(ListId, i64)>,
}

/// All that the next spin draws from.
pub struct Pool {
    pub names: Vec<Name>,
    pub turns: Turns,
    pub list: Option<(ListId, i64)>,
    /// Left out of this one spin, since nobody can stand in for someone of their own group.
    pub sitting_out: BTreeSet<Entrant>,
    /// The saved list, if its turns alone can have emptied the pool.
    pub list_name: Option<String>,
}

pub enum Source {
    Names(Vec<Name>),
    /// The list's turns decide who can win, and the spins use them up.
    List(SavedList),
}

impl Pool {
    pub fn new(source: Source, mut turns: Turns, dedupe: bool) -> Self {
        let (names, list, list_name) = match source {
            Source::Names(names) => (names, None, None),
            Source::List(list) => {
                (turns.called, turns.owed) = (list.called.0, list.owed.0);
                let name = turns.removed.is_empty().then_some(list.name);
                (list.names.0, Some((list.id, list.version)), name)
            }
        };
        Self {
            names: if dedupe {
                names::first_of_each(names)
            } else {
                names
            },
            turns,
            list,
            sitting_out: BTreeSet::new(),
            list_name,
        }
    }

    pub fn line_up(&self, request: &mut SpinRequest) -> Vec<Entry> {
        let takes_part = |name: &&Name| !self.sitting_out.contains(&name.entrant());
        (self.turns).line_up(self.names.iter().filter(takes_part), request)
    }

    /// How many could stand in for someone without a new cycle.
    pub fn stand_ins(&self) -> usize {
        let is_free = |it: &Entrant| self.turns.can_call(it) && !self.sitting_out.contains(it);
        BTreeSet::from_iter(self.names.iter().map(Name::entrant).filter(is_free)).len()
    }

    /// Draws the spin, or with `beacon` only seals it.
    pub fn spin(
        &self,
        mut request: SpinRequest,
        numbering: Numbering,
        beacon: bool,
        (guild, now): (GuildId, Timestamp),
    ) -> Result<Pending> {
        let entries = self.line_up(&mut request);
        if entries.is_empty() {
            let name = self.list_name.clone();
            return Err(name.map_or(Refusal::NobodyLeft, Refusal::ListUsedUp).into());
        }
        request.draw = Some(numbering);
        let inputs = SpinInputs::new(request, entries);
        let mode = inputs.request.mode;
        let (numbered, entries) = ((numbering, inputs.opening()), inputs.entries.len());
        let (game, spin) = if beacon {
            let (channel, inputs) = (numbering.channel, Inputs::Spin(inputs));
            (Game::Seal(Seal { channel, inputs }), None)
        } else {
            let spin = inputs.draw(Seed::fresh());
            (Game::Spin(spin.clone()), Some(spin))
        };
        Ok(Pending {
            numbered,
            entries,
            state: self.state_after(mode, spin.as_ref()),
            spin,
            record: Filed::seal(game, guild, now),
            list: self.list,
        })
    }

    /// With no `spin`, nobody has used up a turn yet.
    pub fn state_after(&self, mode: Mode, spin: Option<&Spin>) -> State {
        let mut turns = self.turns.clone();
        let before_new_cycle = spin.and_then(|spin| turns.advance(spin));
        let anyone_waits = self.names.iter().any(|it| turns.can_call(&it.entrant()));
        let standing = Standing {
            progress: turns.progress(&self.names),
            anyone_left: anyone_waits || mode != Mode::NoRepeat,
            ends_cycle: !anyone_waits && mode == Mode::EveryoneOnce,
            before_new_cycle,
        };
        State { turns, standing }
    }
}
