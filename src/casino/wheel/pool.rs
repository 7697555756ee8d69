//! Who can win a wheel's next spin, and drawing it without storing anything.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::names::{self, Entrant, Name, Turns};
use super::{ListId, Refusal, Source};
use crate::casino::Result;
use crate::casino::records::Filed;
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel::Mode;
use crate::ids::GuildId;
use crate::record::{Game, Inputs, Numbering, Seal, Spin, SpinInputs, SpinRequest};

#[derive(Serialize, Deserialize)]
pub struct State {
    #[serde(flatten)]
    pub turns: Turns,
    pub progress: (usize, usize),
    pub anyone_left: bool,
    #[serde(default)]
    pub ends_cycle: bool,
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

impl Pool {
    pub fn new(source: Source, mut turns: Turns, dedupe: bool) -> Self {
        let (names, list, list_name) = match source {
            Source::Names(names) => (names, None, None),
            Source::List(list) => {
                turns.called = list.called.0;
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

    /// Draws the spin, or with `beacon` only seals it.
    pub fn spin(
        &self,
        mut request: SpinRequest,
        numbering: Numbering,
        beacon: bool,
        (guild, now): (GuildId, Timestamp),
    ) -> Result<Pending> {
        let takes_part = |name: &&Name| !self.sitting_out.contains(&name.entrant());
        let names = self.names.iter().filter(takes_part);
        let entries;
        (entries, request.resting) = self.turns.line_up(names, request.mode);
        if entries.is_empty() {
            let name = self.list_name.clone();
            return Err(name.map_or(Refusal::NobodyLeft, Refusal::ListUsedUp).into());
        }
        request.draw = Some(numbering);
        let inputs = SpinInputs::new(request, entries);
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
            state: self.state_after(spin.as_ref()),
            spin,
            record: Filed::seal(game, guild, now),
            list: self.list,
        })
    }

    /// With no `spin`, nobody has used up a turn yet.
    pub fn state_after(&self, spin: Option<&Spin>) -> State {
        let (mut turns, mut anyone_left, mut ends_cycle) = (self.turns.clone(), true, false);
        if let Some(spin) = spin {
            let (after, mode) = (spin.wheel_after(), spin.request.mode);
            turns.advance(spin, &after);
            anyone_left = mode != Mode::NoRepeat
                || (0..spin.entries.len()).any(|place| after.is_in_play(place));
            let is_out = |it| turns.called.contains(&it) || turns.removed.contains(&it);
            ends_cycle =
                mode == Mode::EveryoneOnce && self.names.iter().map(Name::entrant).all(is_out);
        }
        State {
            progress: names::progress(&self.names, &turns.called),
            turns,
            anyone_left,
            ends_cycle,
        }
    }
}
