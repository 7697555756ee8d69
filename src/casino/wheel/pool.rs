//! Who can win a wheel's next spin, and drawing it without storing anything.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::names::{self, Entrant, Name, Turns};
use super::{ListId, Refusal, Source};
use crate::casino::records::Filed;
use crate::casino::{Act, Result, compute};
use crate::engine::fair::Seed;
use crate::engine::wheel::Mode;
use crate::record::{self, Spin, SpinRequest};

#[derive(Serialize, Deserialize)]
pub struct State {
    #[serde(flatten)]
    pub turns: Turns,
    pub progress: (usize, usize),
    pub anyone_left: bool,
    #[serde(default)]
    pub ends_cycle: bool,
}

/// A spin that is drawn and sealed, but not yet stored.
pub struct Pending {
    pub spin: Spin,
    pub record: Filed,
    pub state: State,
    /// The saved list, and the version of it that was drawn from.
    pub list: Option<(ListId, i64)>,
}

/// All that the next spin draws from.
pub struct Pool {
    pub names: Vec<Name>,
    pub turns: Turns,
    list: Option<(ListId, i64)>,
    /// Left out of this one spin, since nobody can stand in for someone of their own group.
    pub sitting_out: BTreeSet<Entrant>,
    pub when_empty: Refusal,
}

impl Pool {
    pub fn new(source: Source, mut turns: Turns, dedupe: bool) -> Self {
        let (names, list, when_empty) = match source {
            Source::Names(names) => (names, None, Refusal::NobodyLeft),
            Source::List(list) => {
                turns.called = list.called.0;
                let when_empty = if turns.removed.is_empty() {
                    Refusal::ListUsedUp(list.name)
                } else {
                    Refusal::NobodyLeft
                };
                (list.names.0, Some((list.id, list.version)), when_empty)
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
            when_empty,
        }
    }

    pub async fn draw(mut self, act: &Act, mut request: SpinRequest) -> Result<Pending> {
        let (guild, now, mode) = (act.guild, act.now, request.mode);
        compute(move || {
            let takes_part = |name: &&Name| !self.sitting_out.contains(&name.entrant());
            let entries;
            (entries, request.resting) = self
                .turns
                .line_up(self.names.iter().filter(takes_part), mode);
            if entries.is_empty() {
                return Err(self.when_empty.into());
            }
            let (spin, after) = Spin::draw(request, entries, Seed::fresh());
            self.turns.advance(&spin, &after);
            let anyone_left = mode != Mode::NoRepeat
                || (0..spin.entries.len()).any(|place| after.is_in_play(place));
            let Turns { removed, called } = &self.turns;
            let is_out = |entrant| called.contains(&entrant) || removed.contains(&entrant);
            let state = State {
                ends_cycle: mode == Mode::EveryoneOnce
                    && self.names.iter().map(Name::entrant).all(is_out),
                progress: names::progress(&self.names, &self.turns.called),
                turns: self.turns,
                anyone_left,
            };
            let record = Filed::seal(record::Game::Spin(spin.clone()), guild, now);
            Ok(Pending {
                spin,
                record,
                state,
                list: self.list,
            })
        })
        .await?
    }
}
