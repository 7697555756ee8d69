//! A message as a value. It says what to show; [`render`](super::render) knows how Discord does.

use super::{Button, Menu};
use crate::ids::{GuildId, MemberId, RoleId};
use crate::words::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Member,
}

/// The color at a card's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone(pub u32);

impl Tone {
    pub const NEUTRAL: Self = Self(0x58_65_F2);
    pub const GOOD: Self = Self(0x23_A5_5A);
    pub const BAD: Self = Self(0xDA_37_3C);
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// Plain text above the box. Only a mention here can notify.
    pub(super) text: String,
    /// A card has a box once it has a tone.
    pub(super) tone: Option<Tone>,
    pub(super) title: String,
    pub(super) body: String,
    pub(super) sections: Vec<(String, String)>,
    /// The name of the file that the box shows.
    pub(super) picture: Option<String>,
    pub(super) tag: Option<String>,
    pub(super) rows: Vec<Row>,
    pub(super) files: Vec<File>,
    pub(super) pings: Vec<MemberId>,
    pub(super) crowd: Option<Crowd>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Crowd {
    Role(RoleId),
    Everyone,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub(super) alt_text: Option<String>,
}

impl File {
    pub fn new(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self {
            name: name.into(),
            bytes,
            alt_text: None,
        }
    }

    pub fn described(mut self, alt_text: impl AsRef<str>) -> Self {
        self.alt_text = Some(crate::text::printable(alt_text.as_ref()));
        self
    }
}

impl Card {
    /// A card with no box.
    pub fn text(text: impl Into<String>) -> Self {
        Self::default().with_text(text)
    }

    /// A box with no title.
    pub fn boxed(tone: Tone) -> Self {
        Self::default().tone(tone)
    }

    pub fn titled(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ..Self::boxed(Tone::NEUTRAL)
        }
    }

    pub fn with_text(mut self, text: impl Into<String>) -> Self {
        self.text = text.into();
        self
    }

    pub fn tone(mut self, tone: Tone) -> Self {
        self.tone = Some(tone);
        self
    }

    pub fn body(mut self, body: impl Into<String>) -> Self {
        self.body = body.into();
        self
    }

    /// Adds a part with a heading of its own, under the body.
    pub fn section(mut self, heading: impl Into<String>, words: impl Into<String>) -> Self {
        self.sections.push((heading.into(), words.into()));
        self
    }

    pub fn picture(mut self, picture: File) -> Self {
        self.picture = Some(picture.name.clone());
        self.file(picture)
    }

    /// Lets the message notify these members, and nobody else.
    pub fn pinging(mut self, members: Vec<MemberId>) -> Self {
        self.pings = members;
        self.pings.retain(|&member| member != MemberId::NOBODY);
        self
    }

    /// Starts the text with a mention that notifies the role's members.
    pub fn calling(mut self, guild: GuildId, role: RoleId) -> Self {
        let (crowd, mention) = match role.0 == guild.0 {
            true => (Crowd::Everyone, "@everyone".into()),
            false => (Crowd::Role(role), super::markdown::role(guild, role)),
        };
        (self.crowd, self.text) = (Some(crowd), format!("{mention} {}", self.text));
        self
    }

    /// Adds `tag` in small print, by which the message can be found again.
    pub fn tagged(mut self, tag: &str) -> Self {
        self.tag = Some(tag.into());
        self
    }

    /// Adds a row of buttons, unless there are none.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons = Vec::from_iter(buttons);
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
    }

    /// Disables the buttons that it has so far.
    pub fn with_buttons_disabled(mut self) -> Self {
        for row in &mut self.rows {
            if let Row::Buttons(buttons) = row {
                buttons.iter_mut().for_each(|button| button.disabled = true);
            }
        }
        self
    }

    pub fn menu(mut self, menu: Menu) -> Self {
        self.rows.push(Row::Menu(menu));
        self
    }

    pub fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    /// Adds `file`, gzipped if that is what it takes to keep it within `limit` bytes.
    pub fn file_within(mut self, words: Words, file: File, limit: usize) -> Self {
        if file.bytes.len() <= limit {
            return self.file(file);
        }
        let packed = crate::gzip::pack(&file.bytes);
        if packed.len() <= limit {
            return self.file(File::new(format!("{}.gz", file.name), packed));
        }
        self.text += &format!("\n-# {}", say!(words, file_too_large));
        self
    }

    pub fn without_files(mut self) -> Self {
        (self.picture, self.files) = (None, Vec::new());
        self
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    /// Its longest line, which tells it from the bot's other messages of the moment.
    pub(super) fn telling_line(&self) -> &str {
        let lines = [&self.text, &self.title, &self.body].into_iter();
        let lines = lines.flat_map(|words| words.lines()).map(str::trim);
        lines.max_by_key(|line| line.len()).unwrap_or_default()
    }
}
