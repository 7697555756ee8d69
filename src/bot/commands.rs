//! The list of slash commands, and poise's part: describing them, and parsing their options.
//!
//! poise is called from the gate rather than run as serenity's framework. So it has no set-up
//! that could fail and leave the bot silent, and its own error handler never speaks.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use poise::serenity_prelude::{
    self as serenity, InstallationContext, Interaction, InteractionContext,
};
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::{Value, json};

use super::visit::Visit;
use super::{coins, help, mines, privacy, settings, uno, verify, wheel};
use crate::casino::{Error, Refusal, Result};

pub struct Commands {
    options: FrameworkOptions<Visit, Error>,
    /// Set once the client is built, which is before any interaction.
    pub shards: OnceLock<Arc<serenity::ShardManager>>,
}

impl Default for Commands {
    fn default() -> Self {
        let mut commands = vec![
            mines::mines(),
            coins::coins(),
            wheel::wheel(),
            uno::uno(),
            verify::verify(),
            help::help(),
            settings::settings(),
            privacy::privacy(),
        ];
        for command in &mut commands {
            command.interaction_context = Some(vec![InteractionContext::Guild]);
            command.install_context = Some(vec![InstallationContext::Guild]);
        }
        let options = FrameworkOptions {
            commands,
            manual_cooldowns: true,
            ..FrameworkOptions::default()
        };
        Self {
            options,
            shards: OnceLock::new(),
        }
    }
}

impl Commands {
    /// The list as Discord takes it.
    pub fn to_json(&self) -> Value {
        let mut list = json!(poise::builtins::create_application_commands(
            &self.options.commands
        ));
        whole_bounds(&mut list);
        list
    }

    pub async fn run(&self, context: &serenity::Context, visit: &Visit) -> Result<()> {
        let Interaction::Command(command) = &visit.interaction else {
            return Err(Refusal::Unknown.into());
        };
        let (answered, notes, options) = (
            AtomicBool::new(false),
            empty_notes(),
            command.data.options(),
        );
        let mut path = Vec::new();
        let ran = poise::dispatch_interaction(
            self.framework(context, visit)?,
            command,
            &answered,
            &notes,
            &options,
            &mut path,
        );
        ran.await.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::ArgumentParse { error, .. } => Error::input(format!("An option could not be read: {error}.")),
            FrameworkError::UnknownInteraction { .. } | FrameworkError::CommandStructureMismatch { .. } => {
                Error::input("I don't know that command, or those options. Reload Discord to get the current list, and try again.")
            }
            other => Error::fault(other.to_string()),
        })
    }

    pub async fn suggest(&self, context: &serenity::Context, visit: &Visit) {
        let (Interaction::Autocomplete(command), Ok(framework)) =
            (&visit.interaction, self.framework(context, visit))
        else {
            return;
        };
        let (answered, notes, options) = (
            AtomicBool::new(false),
            empty_notes(),
            command.data.options(),
        );
        let mut path = Vec::new();
        if let Err(error) =
            poise::dispatch_autocomplete(framework, command, &answered, &notes, &options, &mut path)
                .await
        {
            tracing::warn!(%error, "could not suggest values");
        }
    }

    fn framework<'a>(
        &'a self,
        context: &'a serenity::Context,
        visit: &'a Visit,
    ) -> Result<FrameworkContext<'a, Visit, Error>> {
        Ok(FrameworkContext {
            serenity_context: context,
            // poise uses this only for prefix commands, and a bot's id is its application's.
            bot_id: visit.interaction.application_id().get().into(),
            options: &self.options,
            user_data: visit,
            shard_manager: self
                .shards
                .get()
                .ok_or_else(|| Error::fault("the client has not started"))?,
        })
    }
}

/// Labels and values to suggest. They cannot be deferred, so a slow database means none.
pub async fn suggestions(
    found: impl Future<Output = Result<impl IntoIterator<Item = (String, String)>>>,
) -> serenity::CreateAutocompleteResponse {
    let found = tokio::time::timeout(super::gate::DEFER_AFTER, found)
        .await
        .ok()
        .and_then(Result::ok);
    let choice = |(label, value): (String, String)| {
        serenity::AutocompleteChoice::new(crate::text::shorten(&label, 100), value)
    };
    serenity::CreateAutocompleteResponse::new()
        .set_choices(found.into_iter().flatten().take(25).map(choice).collect())
}

fn empty_notes() -> tokio::sync::Mutex<Box<dyn std::any::Any + Send + Sync>> {
    tokio::sync::Mutex::new(Box::new(()))
}

/// poise writes the bounds of integer options as `3.0`, where Discord documents integers.
fn whole_bounds(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(whole_bounds),
        Value::Object(fields) => fields.values_mut().for_each(whole_bounds),
        Value::Number(number) => {
            if let Some(bound) = number
                .as_f64()
                .filter(|bound| number.is_f64() && bound.fract() == 0.0)
            {
                *number = (bound as i64).into();
            }
        }
        _ => {}
    }
}
