//! Buttons, menus and forms, as values.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Emoji;
use crate::ids::{ChannelId, RoleId};

/// What comes back when a control is used.
pub trait CustomId {
    fn custom_id(&self) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary = 1,
    Secondary = 2,
    Success = 3,
    Danger = 4,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub(super) id: String,
    pub(super) label: String,
    pub(super) emoji: Option<Emoji>,
    pub(super) style: Style,
    pub(super) disabled: bool,
}

impl Button {
    /// A grey one.
    pub fn new(label: impl Into<String>, click: impl CustomId) -> Self {
        Self {
            id: click.custom_id(),
            label: label.into(),
            emoji: None,
            style: Style::Secondary,
            disabled: false,
        }
    }

    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.label = label.into();
        self
    }

    pub fn emoji(mut self, emoji: impl Into<Emoji>) -> Self {
        self.emoji = Some(emoji.into());
        self
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub(super) id: String,
    pub(super) placeholder: String,
    pub(super) offers: Offers,
    pub(super) picks: RangeInclusive<usize>,
}

/// What a menu offers, with what is chosen already.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Offers {
    Choices(Vec<Choice>),
    Members,
    Roles(Vec<RoleId>),
    Channels(ChannelKinds, Vec<ChannelId>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChannelKinds {
    /// Text and announcement channels.
    Text,
    /// Those, voice channels and forums.
    AnyWithChat,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub(super) label: String,
    pub(super) value: String,
    pub(super) meaning: Option<String>,
    pub(super) chosen: bool,
}

impl Menu {
    fn new(placeholder: impl Into<String>, click: impl CustomId, offers: Offers) -> Self {
        Self {
            id: click.custom_id(),
            placeholder: placeholder.into(),
            offers,
            picks: 1..=1,
        }
    }

    pub fn of(
        placeholder: impl Into<String>,
        click: impl CustomId,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self::new(placeholder, click, Offers::Choices(Vec::from_iter(choices)))
    }

    pub fn of_members(placeholder: impl Into<String>, click: impl CustomId) -> Self {
        Self::new(placeholder, click, Offers::Members)
    }

    pub fn of_roles(
        placeholder: impl Into<String>,
        click: impl CustomId,
        chosen: Option<RoleId>,
    ) -> Self {
        Self::new(placeholder, click, Offers::Roles(Vec::from_iter(chosen)))
    }

    pub fn of_channels(
        placeholder: impl Into<String>,
        click: impl CustomId,
        kinds: ChannelKinds,
        chosen: &[ChannelId],
    ) -> Self {
        Self::new(placeholder, click, Offers::Channels(kinds, chosen.into()))
    }

    /// Lets a member pick as many as they like, from `least` on.
    pub fn several(mut self, least: usize) -> Self {
        self.picks = least..=usize::MAX;
        self
    }

    pub fn optional(mut self) -> Self {
        self.picks = 0..=*self.picks.end();
        self
    }
}

impl Choice {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
            meaning: None,
            chosen: false,
        }
    }

    pub fn meaning(mut self, meaning: impl Into<String>) -> Self {
        self.meaning = Some(meaning.into());
        self
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }
}

/// Stored while a refused one waits to be sent again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Form {
    pub(super) id: String,
    pub(super) title: String,
    pub(super) inputs: Vec<Input>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub(super) name: String,
    pub(super) label: String,
    pub(super) longest: usize,
    pub(super) has_lines: bool,
    pub(super) required: bool,
    pub(super) hint: Option<String>,
    pub(super) value: String,
}

impl Form {
    pub fn new(
        title: impl Into<String>,
        submit: impl CustomId,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Self {
        Self {
            id: submit.custom_id(),
            title: title.into(),
            inputs: Vec::from_iter(inputs),
        }
    }
}

impl Input {
    /// One line that has to be filled in, and comes back under `name`.
    pub fn new(label: impl Into<String>, name: &str, longest: usize) -> Self {
        Self {
            name: name.into(),
            label: label.into(),
            longest,
            has_lines: false,
            required: true,
            hint: None,
            value: String::new(),
        }
    }

    pub fn with_lines(mut self) -> Self {
        self.has_lines = true;
        self
    }

    pub fn optional(mut self) -> Self {
        self.required = false;
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    pub fn value(mut self, value: impl Into<String>) -> Self {
        self.value = value.into();
        self
    }
}
