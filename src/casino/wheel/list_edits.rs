//! Changing a saved list, and undoing that.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::names::{self, Entrant, Name};
use super::{ListId, Refusal, SavedList};
use crate::casino::{Act, Casino, Result};
use crate::engine::wheel::Mode;
use crate::input::list::MOST_ENTRIES;

pub enum ListEdit {
    /// The names, the mode or both.
    Replace(Option<Vec<Name>>, Option<Mode>),
    Add(Vec<Name>),
    Remove(Vec<Name>),
    /// Number the namesakes, so that each has a turn of their own.
    TellApart,
    Reset,
    Delete,
}

/// What an edit did. Each name is there once.
#[derive(Default)]
pub struct Changes {
    pub added: Vec<Name>,
    pub removed: Vec<Name>,
    /// Each kept their turn under the new spelling.
    pub respelled: Vec<(Name, Name)>,
}

pub struct Edited {
    /// None once it is deleted.
    pub list: Option<SavedList>,
    pub changes: Changes,
    pub undo: Undo,
}

/// A list as it was before an edit. Stored in drafts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Undo {
    pub before: SavedList,
    is_deleted: bool,
}

impl ListEdit {
    fn apply(self, list: &mut SavedList) -> Result<Changes> {
        let names = match self {
            Self::Replace(names, mode) => {
                list.mode.0 = mode.unwrap_or(list.mode.0);
                names.map(|names| names::keeping_members(&list.names, names))
            }
            Self::Add(more) => Some([&list.names[..], &more].concat()),
            Self::Remove(going) => Some(names::set_apart(&list.names, &going)?.0),
            Self::TellApart => Some(names::told_apart(&list.names)),
            Self::Reset => {
                (list.called.0, list.owed.0) = Default::default();
                None
            }
            Self::Delete => None,
        };
        let Some(names) = names else {
            return Ok(Changes::default());
        };
        if !(1..=MOST_ENTRIES).contains(&names.len()) {
            return Err(Refusal::ListSize(names.len()).into());
        }
        let changes = Changes::between(&list.names, &names);
        let pair = |(old, new): &(Name, Name)| (old.entrant(), new.entrant());
        let mut turns = list.turns();
        turns.follow_edit(&names, &Vec::from_iter(changes.respelled.iter().map(pair)));
        (list.names.0, list.called.0, list.owed.0) = (names, turns.called, turns.owed);
        Ok(changes)
    }
}

impl Changes {
    fn between(before: &[Name], after: &[Name]) -> Self {
        let only_in = |these: &[Name], others: &[Name]| {
            let mut seen: HashSet<Entrant> = others.iter().map(Name::entrant).collect();
            Vec::from_iter(these.iter().filter(|it| seen.insert(it.entrant())).cloned())
        };
        let (mut changes, added) = (Self::default(), only_in(after, before));
        let mut by_letters: HashMap<_, _> = added.iter().map(|it| (it.letters(), it)).collect();
        for gone in only_in(before, after) {
            match by_letters.remove(&gone.letters()) {
                Some(new) => changes.respelled.push((gone, new.clone())),
                None => changes.removed.push(gone),
            }
        }
        let respelled: HashSet<_> = changes.respelled.iter().map(|it| it.1.entrant()).collect();
        changes.added = added;
        changes
            .added
            .retain(|it| !respelled.contains(&it.entrant()));
        changes
    }
}

impl Casino {
    pub async fn edit_list(&self, act: &Act, id: ListId, edit: ListEdit) -> Result<Edited> {
        let mut tx = self.begin_once(act).await?;
        let mut list = SavedList::own(&mut tx, act, id).await?;
        let undo = Undo {
            before: list.clone(),
            is_deleted: matches!(edit, ListEdit::Delete),
        };
        let changes = edit.apply(&mut list)?;
        list.version += 1;
        if undo.is_deleted {
            let query = sqlx::query("DELETE FROM lists WHERE guild_id = $1 AND id = $2");
            query.bind(act.guild).bind(id).execute(&mut *tx).await?;
        } else {
            list.write(&mut tx, act.guild).await?;
        }
        tx.commit().await?;
        Ok(Edited {
            list: (!undo.is_deleted).then_some(list),
            changes,
            undo,
        })
    }

    /// Puts the list back as it was, unless it has been changed or spun since.
    pub async fn undo_list_edit(&self, act: &Act, undo: Undo) -> Result<SavedList> {
        let (mut list, mut tx) = (undo.before, self.begin_once(act).await?);
        list.require_owner(act)?;
        if undo.is_deleted {
            let query = sqlx::query(
                "INSERT INTO lists (guild_id, id, name, name_key, maker_id, mode, names) OVERRIDING SYSTEM VALUE
                 VALUES ($1, $2, $3, $4, $5, $6, '[]') ON CONFLICT DO NOTHING",
            );
            let query = query.bind(act.guild).bind(list.id).bind(&list.name);
            let query = query
                .bind(super::lists::key(&list.name))
                .bind(list.maker_id);
            let inserted = query.bind(Json(list.mode.0)).execute(&mut *tx).await?;
            if inserted.rows_affected() == 0 {
                return Err(Refusal::ListExists(list.name).into());
            }
        } else if SavedList::own(&mut tx, act, list.id).await?.version != list.version + 1 {
            return Err(Refusal::TooLateToUndo.into());
        }
        list.version += 2;
        list.write(&mut tx, act.guild).await?;
        tx.commit().await?;
        Ok(list)
    }
}
