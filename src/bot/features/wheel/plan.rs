//! What a command wants done with its names, and doing it once they are known.

use serde::{Deserialize, Serialize};

use super::{lists, spin, teams};
use crate::bot::kit::Request;
use crate::bot::kit::options::{Choices, Chosen};
use crate::casino::wheel::{ListId, Name, Setup, Source};
use crate::casino::{Act, Error, Result};
use crate::engine::wheel::{MOST_WINNERS, Mode};
use crate::input::list::{List, Options};
use crate::text;

impl Choices for Mode {
    const ALL: &[Self] = &[Self::Repeat, Self::NoRepeat, Self::EveryoneOnce];
}

/// Stored in drafts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub goal: Goal,
    pub options: Options,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Spin(Wish),
    Teams {
        shape: teams::Shape,
        title: Option<String>,
        #[serde(default)]
        beacon: bool,
    },
    Save {
        name: String,
        mode: Mode,
    },
    Edit {
        list: ListId,
        mode: Option<Mode>,
    },
}

/// The options of `/wheel spin`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wish {
    wanted: usize,
    mode: Option<Mode>,
    title: Option<String>,
    animate: bool,
    #[serde(default)]
    beacon: bool,
}

/// Names, and plain sentences on how they were found.
pub struct Found {
    pub names: Vec<Name>,
    pub notes: Vec<String>,
}

impl From<List> for Found {
    fn from(list: List) -> Self {
        let names = list.items.into_iter().map(|item| Name {
            label: item.label,
            weight: item.weight,
            member: None,
        });
        Self {
            names: names.collect(),
            notes: list.notes,
        }
    }
}

/// A title or a list's name: one line, or none if it is blank.
pub fn one_line(typed: Option<String>) -> Option<String> {
    typed
        .map(|typed| text::shorten(text::printable(&typed).trim(), 100))
        .filter(|line| !line.is_empty())
}

impl Goal {
    pub fn spin(
        winners: Option<u16>,
        mode: Option<Chosen<Mode>>,
        title: Option<String>,
        animate: Option<bool>,
        beacon: Option<bool>,
    ) -> Result<Self> {
        let wanted = winners.map_or(1, usize::from);
        if !(1..=MOST_WINNERS).contains(&wanted) {
            return Err(Error::input(format!(
                "A spin draws from 1 to {}.",
                text::count(MOST_WINNERS, "winner")
            )));
        }
        Ok(Self::Spin(Wish {
            wanted,
            mode: mode.map(|it| it.0),
            title: one_line(title),
            animate: animate.unwrap_or(true),
            beacon: beacon.unwrap_or(false),
        }))
    }

    pub fn teams(
        teams: Option<u32>,
        size: Option<u32>,
        title: Option<String>,
        beacon: Option<bool>,
    ) -> Result<Self> {
        Ok(Self::Teams {
            shape: teams::Shape::new(teams, size)?,
            title: one_line(title),
            beacon: beacon.unwrap_or(false),
        })
    }

    /// Why this cannot be done with so many names, if it cannot.
    pub fn objection_to(&self, names: usize) -> Option<String> {
        match self {
            Self::Teams { shape, .. } => shape.teams_for(names).err(),
            Self::Spin(_) | Self::Save { .. } | Self::Edit { .. } => None,
        }
    }

    /// The label of the button that confirms a preview.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Spin(_) => "Spin",
            Self::Teams { .. } => "Make teams",
            Self::Save { .. } | Self::Edit { .. } => "Save",
        }
    }
}

impl Plan {
    pub fn new(goal: Goal, mut options: Options) -> Self {
        (options.column, options.weight_column) =
            (one_line(options.column), one_line(options.weight_column));
        Self { goal, options }
    }

    /// Does it as `act`, which for a draft is the command that began it.
    pub async fn carry_out(self, request: &Request, act: &Act, found: Found) -> Result<()> {
        let list = match self.goal {
            Goal::Spin(wish) => {
                let setup = wish.setup(None, self.options.dedupe, found.notes);
                return spin::first(request, act, setup, Source::Names(found.names)).await;
            }
            Goal::Teams {
                shape,
                title,
                beacon,
            } => {
                return teams::split(request, act, shape.wish(title, beacon, found)?).await;
            }
            Goal::Save { name, mode } => {
                request
                    .casino()
                    .save_list(act, &name, mode, &found.names)
                    .await?
            }
            Goal::Edit { list, mode } => {
                request
                    .casino()
                    .edit_list(act, list, Some(found.names), mode)
                    .await?
            }
        };
        request
            .whisper(
                lists::view(&list).with_text(format!("Saved. {}", super::notes_line(&found.notes))),
            )
            .await
    }
}

impl Wish {
    /// The wheel to make. `of_list` is the mode of the saved list that it draws from.
    pub fn setup(self, of_list: Option<Mode>, dedupe: bool, notes: Vec<String>) -> Setup {
        let Self {
            wanted,
            mode,
            title,
            animate,
            beacon,
        } = self;
        Setup {
            title,
            mode: mode.or(of_list).unwrap_or(Mode::usual(wanted)),
            wanted,
            dedupe,
            animate,
            beacon,
            notes,
        }
    }
}
