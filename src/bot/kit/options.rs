//! Options of commands: fixed choices, and suggestions while one is typed.

use std::fmt::Display;

use poise::SlashArgError;
use poise::serenity_prelude::{self as serenity, CreateCommandOption, ResolvedValue};

use super::DEFER_AFTER;
use crate::casino::Result;
use crate::discord;
use crate::words::Words;

pub type Suggestions = serenity::CreateAutocompleteResponse;

/// Labels and values to suggest. They cannot be deferred, so a slow database means none.
pub async fn suggestions(
    found: impl Future<Output = Result<impl IntoIterator<Item = (String, String)>>>,
) -> Suggestions {
    let found = tokio::time::timeout(DEFER_AFTER, found).await;
    discord::suggestions(found.ok().and_then(Result::ok).into_iter().flatten())
}

/// A type with a few values, each of which an option offers by its name.
pub trait Choices: Display + Copy + Send + Sync + 'static {
    const ALL: &[Self];
}

/// An option whose value is a choice's name. poise's own choices go by their place in a list.
#[derive(Clone, Copy, Debug)]
pub struct Chosen<T>(pub T);

#[serenity::async_trait]
impl<T: Choices> poise::SlashArgument for Chosen<T> {
    async fn extract(
        _: &serenity::Context,
        _: &serenity::CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let is_named =
            |it: &&T| matches!(value, ResolvedValue::String(name) if *name == it.to_string());
        let found = T::ALL.iter().find(is_named).copied().map(Self);
        found.ok_or(SlashArgError::new_command_structure_mismatch(
            "expected one of the choices",
        ))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        let option = option.kind(serenity::CommandOptionType::String);
        T::ALL.iter().fold(option, |option, it| {
            let names = Words::translations(&format!("choice-{it}"));
            option.add_string_choice_localized(it.to_string(), it.to_string(), names)
        })
    }
}
