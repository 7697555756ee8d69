//! poise's part: describing the slash commands, and parsing their options.
//!
//! poise is called from the gate rather than run as serenity's framework. So it has no set-up
//! that could fail and leave the bot silent, and its own error handler never speaks.

use std::sync::atomic::AtomicBool;

use poise::serenity_prelude::{InstallationContext, Interaction, InteractionContext};
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::{Value, json};

use super::kit::{Command, Request};
use crate::casino::{Error, Refusal, Result};
use crate::discord::gateway::Session;

pub struct Commands(FrameworkOptions<Request, Error>);

impl Commands {
    pub fn new(mut commands: Vec<Command>) -> Self {
        for command in &mut commands {
            command.interaction_context = Some(vec![InteractionContext::Guild]);
            command.install_context = Some(vec![InstallationContext::Guild]);
        }
        Self(FrameworkOptions {
            commands,
            manual_cooldowns: true,
            ..FrameworkOptions::default()
        })
    }

    /// The list as Discord takes it.
    pub fn to_json(&self) -> Vec<Value> {
        let described = poise::builtins::create_application_commands(&self.0.commands);
        let mut list = Vec::from_iter(described.iter().map(|command| json!(command)));
        list.iter_mut().for_each(whole_bounds);
        list
    }

    pub async fn run(&self, session: &Session, request: &Request) -> Result<()> {
        let Interaction::Command(command) = &request.interaction.0 else {
            return Err(Refusal::Unknown.into());
        };
        let (answered, notes, options) = (
            AtomicBool::new(false),
            empty_notes(),
            command.data.options(),
        );
        let (framework, mut path) = (self.framework(session, request), Vec::new());
        let ran =
            poise::dispatch_interaction(framework, command, &answered, &notes, &options, &mut path);
        ran.await.map_err(|error| match error {
            FrameworkError::Command { error, .. } => error,
            FrameworkError::ArgumentParse { error, .. } => Error::input(format!("An option could not be read: {error}.")),
            FrameworkError::UnknownInteraction { .. } | FrameworkError::CommandStructureMismatch { .. } => {
                Error::input("I don't know that command, or those options. Reload Discord to get the current list, and try again.")
            }
            other => Error::fault(other.to_string()),
        })
    }

    pub async fn suggest(&self, session: &Session, request: &Request) {
        let Interaction::Autocomplete(command) = &request.interaction.0 else {
            return;
        };
        let (answered, notes, options) = (
            AtomicBool::new(false),
            empty_notes(),
            command.data.options(),
        );
        let (framework, mut path) = (self.framework(session, request), Vec::new());
        let ran = poise::dispatch_autocomplete(
            framework, command, &answered, &notes, &options, &mut path,
        );
        if let Err(error) = ran.await {
            tracing::warn!(%error, "could not suggest values");
        }
    }

    fn framework<'a>(
        &'a self,
        session: &'a Session,
        request: &'a Request,
    ) -> FrameworkContext<'a, Request, Error> {
        FrameworkContext {
            serenity_context: &session.context,
            // poise uses this only for prefix commands, and a bot's id is its application's.
            bot_id: request.interaction.application().into(),
            options: &self.0,
            user_data: request,
            shard_manager: &session.manager,
        }
    }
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
