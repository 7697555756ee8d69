//! Asking before something is done that cannot be taken back.

use crate::discord::{Button, Card, Style};

pub struct Confirmation {
    /// Says what will go.
    pub question: String,
    pub go_ahead: Button,
    /// None where doing nothing is the way back.
    pub keep: Option<Button>,
}

impl Confirmation {
    /// The question as a message of its own.
    pub fn card(self) -> Card {
        self.over(Card::default())
    }

    /// The question above `card`, and the answers under it. The way back comes last, where the
    /// button that asked was.
    pub fn over(self, card: Card) -> Card {
        let style = match self.keep {
            Some(_) => Style::Danger,
            None => Style::Primary,
        };
        let answers = [self.go_ahead.style(style)].into_iter().chain(self.keep);
        card.with_text(self.question).buttons(answers)
    }
}
