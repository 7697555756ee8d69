//! Assertions on messages, which print the message when they fail.

use super::{Button, Id, Message, Value};

/// The pseudo-locale lengthens its words with this letter.
pub const PADDING: char = 'ø';

/// The English that a text in the pseudo-locale was made from.
pub fn unpadded(text: &str) -> String {
    text.replace(PADDING, "")
}

pub trait Checks {
    fn assert_says(&self, text: &str) -> &Self;
    fn assert_omits(&self, text: &str) -> &Self;
    fn assert_private_to(&self, member: Id) -> &Self;
    fn assert_public(&self) -> &Self;
    /// The first button whose label starts with `label`, or with `cell 7` that cell.
    fn the_button(&self, label: &str) -> Button;
    /// The button of a cell on a mines board.
    fn cell(&self, number: u8) -> Button;
    /// The record that is attached.
    fn record(&self) -> Value;
}

impl Checks for Message {
    #[track_caller]
    fn assert_says(&self, text: &str) -> &Self {
        assert_contains(&unpadded(&self.text()), text);
        self
    }

    #[track_caller]
    fn assert_omits(&self, text: &str) -> &Self {
        let whole = format!("{self:?}");
        assert!(!whole.contains(text), "{text:?} is in {whole}");
        self
    }

    #[track_caller]
    fn assert_private_to(&self, member: Id) -> &Self {
        assert_eq!(self.private_to, Some(member), "{}", self.text());
        self
    }

    #[track_caller]
    fn assert_public(&self) -> &Self {
        assert_eq!(self.private_to, None, "{}", self.text());
        self
    }

    #[track_caller]
    fn the_button(&self, label: &str) -> Button {
        if let Some(number) = label.strip_prefix("cell ") {
            return self.cell(number.parse().unwrap());
        }
        let is_meant = |it: &Button| unpadded(&it.label).starts_with(label);
        let found = self.button(label);
        let Some(button) = found.or_else(|| self.buttons().into_iter().find(is_meant)) else {
            let labels: Vec<_> = self.buttons().into_iter().map(|it| it.label).collect();
            panic!("no {label:?} among {labels:?} under:\n{}", self.text());
        };
        button
    }

    #[track_caller]
    fn cell(&self, number: u8) -> Button {
        let buttons = self.buttons();
        assert!(buttons.len() >= 16, "this is no board:\n{}", self.text());
        buttons[usize::from(number - 1)].clone()
    }

    #[track_caller]
    fn record(&self) -> Value {
        let file = self
            .attachments
            .iter()
            .find(|it| it.filename.ends_with(".json"));
        serde_json::from_slice(&file.expect("a record is attached").bytes).unwrap()
    }
}

#[track_caller]
pub fn assert_contains(whole: &str, part: &str) {
    assert!(whole.contains(part), "{part:?} is not in:\n{whole}");
}
