//! What a command wants done with its names, and doing it once they are known.

use serde::{Deserialize, Serialize};

use super::found::Found;
use super::origin::Origin;
use super::typed::Picks;
use super::{list_edits, list_views, spin, teams};
use crate::bot::kit::options::Choices;
use crate::bot::kit::{Request, prizes};
use crate::casino::wheel::{ListEdit, ListId, Note, SavedList, Setup, Source, first_of_each};
use crate::casino::{Act, Error, Result};
use crate::discord::markdown;
use crate::engine::wheel::{MOST_WINNERS, Mode};
use crate::input::list::Options;
use crate::text;
use crate::words::{Words, say};

impl Choices for Mode {
    const ALL: &[Self] = &[Self::Repeat, Self::NoRepeat, Self::EveryoneOnce];
}

/// Stored in drafts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub goal: Goal,
    pub options: Options,
    /// For names that were typed into the command and then asked about.
    #[serde(default)]
    pub picks: Option<Picks>,
    /// For a list that was taken from a message.
    #[serde(default)]
    pub origin: Option<Origin>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Spin(Wish),
    Teams(teams::Wish),
    Save { name: String, mode: Mode },
    Edit { list: ListId, mode: Option<Mode> },
    Add(ListId),
    Remove(ListId),
}

/// The options of `/wheel spin`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wish {
    pub wanted: usize,
    pub mode: Option<Mode>,
    pub title: Option<String>,
    pub animate: bool,
    #[serde(default)]
    pub beacon: bool,
    #[serde(default)]
    pub prizes: Vec<String>,
    #[serde(default)]
    pub last_standing: bool,
}

/// A title or a list's name: one line, or none if it is blank.
pub fn one_line(typed: Option<String>) -> Option<String> {
    typed
        .map(|typed| text::shorten(text::printable(&typed).trim(), 100))
        .filter(|line| !line.is_empty())
}

impl Goal {
    /// Why this cannot be done with so many names, if it cannot.
    pub fn objection_to(&self, words: Words, names: usize) -> Option<String> {
        match self {
            Self::Teams(wish) => wish.shape.teams_for(words, names).err(),
            _ => None,
        }
    }

    /// The label of the button that confirms a preview.
    pub fn verb(&self, words: Words) -> String {
        match self {
            Self::Spin(_) => say!(words, sources_do_spin),
            Self::Teams(_) => say!(words, sources_do_teams),
            _ => say!(words, sources_do_save),
        }
    }

    /// Whether one name, with spaces in it, is as likely to be meant as a whole list.
    pub fn takes_one_name(&self) -> bool {
        matches!(self, Self::Add(_) | Self::Remove(_))
    }
}

impl Plan {
    pub fn new(goal: Goal) -> Self {
        Self {
            goal,
            options: Options::default(),
            picks: None,
            origin: None,
        }
    }

    /// With a command's options for how its list is read.
    pub fn reading(
        mut self,
        dedupe: Option<bool>,
        column: Option<String>,
        weight_column: Option<String>,
    ) -> Self {
        self.options.dedupe = dedupe.unwrap_or(false);
        self.options.column = one_line(column);
        self.options.weight_column = one_line(weight_column);
        self
    }

    /// A piece of the list as its writer saw it, with a name for each mention.
    pub fn spelled_out(&self, text: &str) -> String {
        let picked = self.picks.iter().flat_map(Picks::names);
        let names = picked.chain(self.origin.iter().flat_map(Origin::names));
        names.fold(text.into(), |text, (id, name)| {
            text.replace(&markdown::member(id), &format!("@{name}"))
        })
    }

    /// Does it as `act`, which for a draft is the command that began it.
    pub async fn carry_out(self, request: &Request, act: &Act, found: Found) -> Result<()> {
        let card = match self.goal {
            Goal::Spin(wish) => {
                let mut setup = wish.setup(None, self.options.dedupe, found.notes);
                setup.source = found.source;
                return spin::first(request, act, setup, Source::Names(found.names)).await;
            }
            Goal::Teams(wish) => return teams::make(request, act, wish, found).await,
            Goal::Save { name, mode } => {
                let list = request.casino().save_list(act, &name, mode, &found.names);
                let news = vec![list_edits::saved(request, &found.notes)];
                list_views::after(request.words(), &list.await?, news, None)
            }
            Goal::Edit { list, mode } => {
                let edit = ListEdit::Replace(Some(found.names), mode);
                list_edits::make(request, act, (list, edit), &found.notes).await?
            }
            Goal::Add(list) => {
                let edit = ListEdit::Add(found.names);
                list_edits::make(request, act, (list, edit), &found.notes).await?
            }
            Goal::Remove(list) => {
                list_edits::make(request, act, (list, ListEdit::Remove(found.names)), &[]).await?
            }
        };
        request.whisper(card).await
    }

    /// As [`carry_out`](Self::carry_out), with the names of a saved list.
    pub async fn carry_out_on(self, request: &Request, act: &Act, list: SavedList) -> Result<()> {
        let mut notes = vec![Note::FromList(list.name.clone())];
        let names = first_of_each(list.names.to_vec());
        let (count, dropped) = (list.names.len() - names.len(), self.options.dedupe);
        notes.extend((count > 0).then_some(Note::Duplicates { count, dropped }));
        let names = if self.options.dedupe {
            names
        } else {
            list.names.to_vec()
        };
        let Goal::Spin(wish) = self.goal else {
            return self
                .carry_out(
                    request,
                    act,
                    Found {
                        names,
                        notes,
                        source: None,
                    },
                )
                .await;
        };
        let mut setup = wish.setup(Some(list.mode.0), self.options.dedupe, notes);
        // Anyone may draw from a list, but only its owners use up its turns.
        let source = if list.belongs_to(act) && setup.mode == list.mode.0 {
            Source::List(list)
        } else {
            setup.notes.push(Note::KeepsNoTurns);
            Source::Names(names)
        };
        spin::first(request, act, setup, source).await
    }
}

impl Default for Wish {
    fn default() -> Self {
        Self {
            wanted: 1,
            mode: None,
            title: None,
            animate: true,
            beacon: false,
            prizes: Vec::new(),
            last_standing: false,
        }
    }
}

impl Wish {
    /// With so many `winners`, or one for each of the typed `prizes`.
    pub fn for_winners(
        mut self,
        words: Words,
        winners: Option<u16>,
        prizes: Option<String>,
    ) -> Result<Self> {
        if let Some(typed) = prizes {
            self.prizes = prizes::read(words, &typed)?;
        }
        let prizes = self.prizes.len();
        self.wanted = winners.map_or(prizes.max(1), usize::from);
        if !(1..=MOST_WINNERS).contains(&self.wanted) {
            Err(Error::input(say!(
                words,
                spin_bad_winners,
                most = MOST_WINNERS
            )))
        } else if prizes > 0 && prizes != self.wanted {
            Err(Error::input(say!(
                words,
                spin_prizes_differ,
                winners = self.wanted,
                prizes = prizes
            )))
        } else {
            Ok(self)
        }
    }

    /// The wheel to make. `of_list` is the mode of the saved list that it draws from.
    pub fn setup(self, of_list: Option<Mode>, dedupe: bool, notes: Vec<Note>) -> Setup {
        Setup {
            title: self.title,
            mode: self.mode.or(of_list).unwrap_or(Mode::usual(self.wanted)),
            wanted: self.wanted,
            dedupe,
            animate: self.animate,
            beacon: self.beacon,
            source: None,
            prizes: self.prizes,
            last_standing: self.last_standing,
            language: String::new(),
            notes,
        }
    }
}
