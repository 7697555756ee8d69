//! poise's part: describing the commands, and parsing their options.
//!
//! poise is called from the gate rather than run as serenity's framework. So it has no set-up
//! that could fail and leave the bot silent, and its own error handler never speaks.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;

use poise::serenity_prelude::{InstallationContext, Interaction, InteractionContext};
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde_json::{Value, json};

use super::kit::{Command, DescribedAs, Request};
use crate::casino::{Error, Refusal, Result};
use crate::discord::gateway::Session;
use crate::words::Words;

pub struct Commands(FrameworkOptions<Request, Error>);

impl Commands {
    pub fn new(mut commands: Vec<Command>) -> Self {
        for command in &mut commands {
            describe(command, "command");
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
            FrameworkError::ArgumentParse { .. } => Refusal::UnreadableOption.into(),
            FrameworkError::UnknownInteraction { .. }
            | FrameworkError::CommandStructureMismatch { .. } => Refusal::UnknownCommand.into(),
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

/// Takes from the catalog each description that it has, under an id such as `command-coins-top-period`.
/// An option that several subcommands share has one such as `command-uno-any-seed`.
fn describe(command: &mut Command, parent_id: &str) {
    type Text = Cow<'static, str>;
    let id = match command.custom_data.downcast_ref() {
        Some(DescribedAs(id)) => (*id).to_owned(),
        None => format!("{parent_id}-{}", command.name),
    };
    let fill = |id: &str, english: &mut Option<Text>, others: &mut Cow<'static, [(Text, Text)]>| {
        if let Some(description) = Words::english().look_up(id) {
            let translations = Words::translations(id).into_iter();
            *others = translations
                .map(|(tag, it)| (tag.into(), it.into()))
                .collect();
            *english = Some(description.into());
        }
    };
    fill(
        &id,
        &mut command.description,
        &mut command.description_localizations,
    );
    for option in &mut command.parameters {
        let own = format!("{id}-{}", option.name);
        let id = match Words::english().look_up(&own) {
            Some(_) => own,
            None => format!("{parent_id}-any-{}", option.name),
        };
        fill(
            &id,
            &mut option.description,
            &mut option.description_localizations,
        );
    }
    command
        .subcommands
        .iter_mut()
        .for_each(|it| describe(it, &id));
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
