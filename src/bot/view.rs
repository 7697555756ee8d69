//! A message as a value: what views build, and what is sent.

use poise::serenity_prelude::{
    ButtonStyle, CreateActionRow, CreateButton, CreateEmbed, CreateEmbedFooter, CreateInputText,
    CreateModal,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::action::Action;
use super::discord::Audience;
use crate::ids::MemberId;

/// The colors of embeds.
pub mod tone {
    pub const NEUTRAL: u32 = 0x58_65_F2;
    pub const GOOD: u32 = 0x23_A5_5A;
    pub const BAD: u32 = 0xDA_37_3C;
}

#[derive(Clone, Debug, Default)]
pub struct View {
    content: String,
    embeds: Vec<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    files: Vec<File>,
    pings: Vec<MemberId>,
    keeps_files: bool,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt_text: Option<String>,
}

impl File {
    pub fn new(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self {
            name: name.into(),
            bytes,
            alt_text: None,
        }
    }

    pub fn described(self, alt_text: impl AsRef<str>) -> Self {
        Self {
            alt_text: Some(crate::text::shorten(
                &crate::text::printable(alt_text.as_ref()),
                1024,
            )),
            ..self
        }
    }

    /// How an embed of the same message refers to it.
    pub fn url(&self) -> String {
        format!("attachment://{}", self.name)
    }
}

impl View {
    pub fn text(content: impl Into<String>) -> Self {
        Self {
            content: content.into(),
            ..Self::default()
        }
    }

    pub fn embed(embed: CreateEmbed) -> Self {
        Self {
            embeds: vec![embed],
            ..Self::default()
        }
    }

    pub fn with_text(self, content: impl Into<String>) -> Self {
        Self {
            content: content.into(),
            ..self
        }
    }

    /// Lets the message notify these members, and nobody else.
    pub fn pinging(self, mut pings: Vec<MemberId>) -> Self {
        pings.retain(|&member| member != MemberId::NOBODY);
        Self { pings, ..self }
    }

    /// Adds `mark` in small print, by which the message can be found again.
    pub fn marked(mut self, mark: &str) -> Self {
        match self.embeds.pop() {
            Some(last) => self
                .embeds
                .push(last.footer(CreateEmbedFooter::new(format!("Message tag {mark}")))),
            None => self.content += &format!("\n-# Message tag {mark}"),
        }
        self
    }

    pub fn row(mut self, row: CreateActionRow) -> Self {
        self.rows.push(row);
        self
    }

    /// Adds a row of buttons, unless there are none.
    pub fn buttons(self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if buttons.is_empty() {
            self
        } else {
            self.row(CreateActionRow::Buttons(buttons))
        }
    }

    pub fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    /// Adds `file`, gzipped if that is what it takes to keep it within `limit` bytes.
    pub fn file_within(self, file: File, limit: usize) -> Self {
        if file.bytes.len() <= limit {
            return self.file(file);
        }
        match crate::record::gzip(&file.bytes) {
            packed if packed.len() <= limit => {
                self.file(File::new(format!("{}.gz", file.name), packed))
            }
            _ => Self {
                content: format!(
                    "{}\n-# The file with the rest is too large to upload here.",
                    self.content
                ),
                ..self
            },
        }
    }

    /// For an edit by route, which then leaves the message its files.
    pub fn keeping_files(self) -> Self {
        Self {
            keeps_files: true,
            ..self
        }
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }

    pub fn payload(&self) -> Payload<'_> {
        let attachment = |(id, file): (usize, &File)| json!({"id": id, "filename": file.name, "description": file.alt_text});
        Payload {
            content: &self.content,
            embeds: &self.embeds,
            components: &self.rows,
            attachments: (!self.keeps_files)
                .then(|| self.files.iter().enumerate().map(attachment).collect()),
            allowed_mentions: json!({"parse": [], "users": self.pings}),
            flags: None,
            nonce: None,
        }
    }
}

/// A message as Discord takes it. Empty parts are sent too, so an edit leaves nothing of the
/// old message behind, and nobody is pinged who was not named for it.
#[derive(Serialize)]
pub struct Payload<'a> {
    content: &'a str,
    embeds: &'a [CreateEmbed],
    components: &'a [CreateActionRow],
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<Value>>,
    allowed_mentions: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl Payload<'_> {
    pub fn addressed_to(self, audience: Audience) -> Self {
        Self {
            flags: audience.flags(),
            ..self
        }
    }

    /// For some minutes, Discord posts no second message with this `nonce`.
    pub fn once(self, nonce: String) -> Self {
        Self {
            nonce: Some(Nonce {
                nonce,
                enforce_nonce: true,
            }),
            ..self
        }
    }
}

/// A grey button.
pub fn button(label: impl Into<String>, action: impl Into<Action>) -> CreateButton {
    CreateButton::new(action.into().id())
        .label(label)
        .style(ButtonStyle::Secondary)
}

/// A form whose answers go to `action`.
pub fn form(
    title: &str,
    action: impl Into<Action>,
    inputs: impl IntoIterator<Item = CreateInputText>,
) -> CreateModal {
    CreateModal::new(action.into().id(), title)
        .components(inputs.into_iter().map(CreateActionRow::InputText).collect())
}
