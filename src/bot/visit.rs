//! One command, click or form, with all that its handler needs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use poise::serenity_prelude::{
    self as serenity, ActionRowComponent, ComponentInteractionDataKind, CreateModal, Interaction,
};

use super::discord::{Audience, Responder};
use super::view::View;
use super::{Bot, bulk};
use crate::casino::jobs::{Shortcut, Spot};
use crate::casino::{Act, Casino, Refusal, Result};
use crate::ids::{ChannelId, GuildId, InteractionId, MemberId, MessageId, RoleId};

/// Discord's 15 minutes, less a margin for retries.
const TOKEN_LIFE: std::time::Duration = std::time::Duration::from_secs(14 * 60);

/// Ends a handler whose database has gone silent, which rolls its transaction back.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(90);

pub struct Visit {
    pub bot: Arc<Bot>,
    pub act: Act,
    pub interaction: Interaction,
    responder: Responder,
    expects_public_reply: AtomicBool,
    takes_time: AtomicBool,
    bulk_turn: tokio::sync::OnceCell<bulk::Turn>,
}

/// The three kinds of interaction share these fields, but no type.
macro_rules! field {
    ($interaction:expr, $field:ident) => {
        match $interaction {
            Interaction::Command(inner) | Interaction::Autocomplete(inner) => Some(&inner.$field),
            Interaction::Component(inner) => Some(&inner.$field),
            Interaction::Modal(inner) => Some(&inner.$field),
            _ => None,
        }
    };
}

fn member_of(interaction: &Interaction) -> Option<&serenity::Member> {
    match interaction {
        Interaction::Command(inner) | Interaction::Autocomplete(inner) => inner.member.as_deref(),
        Interaction::Component(inner) => inner.member.as_ref(),
        Interaction::Modal(inner) => inner.member.as_ref(),
        _ => None,
    }
}

fn message_of(interaction: &Interaction) -> Option<&serenity::Message> {
    match interaction {
        Interaction::Component(inner) => Some(&inner.message),
        Interaction::Modal(inner) => inner.message.as_deref(),
        _ => None,
    }
}

fn act_of(interaction: &Interaction, now: jiff::Timestamp) -> Option<Act> {
    let member = member_of(interaction)?;
    let permissions = member.permissions.unwrap_or_default();
    let parent = field!(interaction, channel)?
        .as_ref()
        .and_then(|channel| channel.parent_id);
    Some(Act {
        id: InteractionId(interaction.id().get()),
        guild: GuildId((*field!(interaction, guild_id)?)?.get()),
        channel: ChannelId(field!(interaction, channel_id)?.get()),
        parent: parent.map(|id| ChannelId(id.get())),
        member: MemberId(member.user.id.get()),
        name: crate::text::printable(member.display_name()),
        roles: member.roles.iter().map(|id| RoleId(id.get())).collect(),
        manager: permissions.manage_guild() || permissions.administrator(),
        manages_events: permissions.manage_events(),
        joined: member
            .joined_at
            .and_then(|time| jiff::Timestamp::from_second(time.unix_timestamp()).ok()),
        now,
    })
}

impl Visit {
    /// Outside a server there is nobody to act, and only the means to say so comes back.
    pub fn new(bot: Arc<Bot>, interaction: Interaction) -> Result<Self, Box<Responder>> {
        let responder = Responder::new(
            interaction.application_id().get(),
            InteractionId(interaction.id().get()),
            interaction.token(),
            message_of(&interaction).is_some(),
        );
        match act_of(&interaction, bot.clock.now()) {
            Some(act) => Ok(Self {
                bot,
                act,
                interaction,
                responder,
                expects_public_reply: false.into(),
                takes_time: false.into(),
                bulk_turn: Default::default(),
            }),
            None => Err(responder.into()),
        }
    }

    pub fn casino(&self) -> &Casino {
        &self.bot.casino
    }

    /// Says whom the reply is meant for, in case it has to be deferred.
    pub fn expect(&self, audience: Audience) {
        self.expects_public_reply
            .store(audience == Audience::Everyone, Ordering::Relaxed);
    }

    pub async fn defer(&self) -> Result<()> {
        Ok(self
            .responder
            .defer(&self.bot.rest, self.audience())
            .await?)
    }

    pub async fn send(&self, view: View, audience: Audience) -> Result<()> {
        Ok(self.responder.send(&self.bot.rest, &view, audience).await?)
    }

    /// Replies for the whole channel to see.
    pub async fn post(&self, view: View) -> Result<()> {
        self.send(view, Audience::Everyone).await
    }

    /// Replies to the member alone.
    pub async fn whisper(&self, view: View) -> Result<()> {
        self.send(view, Audience::Member).await
    }

    /// Redraws the clicked message, or the reply that a command has had.
    pub async fn update(&self, view: View) -> Result<()> {
        Ok(self.responder.update(&self.bot.rest, &view).await?)
    }

    /// Redraws the message that this visit last sent.
    pub async fn revise(&self, view: View) -> Result<()> {
        Ok(self.responder.revise(&self.bot.rest, &view).await?)
    }

    /// Tells the gate that this handler is slow on purpose.
    pub fn take_time(&self) {
        self.takes_time.store(true, Ordering::Relaxed);
    }

    /// If the work `is_bulky`, waits for a turn at such work, which lasts until the visit ends.
    pub async fn queue_if(&self, is_bulky: bool) -> Result<()> {
        if is_bulky {
            self.bulk_turn
                .get_or_try_init(|| self.bot.bulk.turn())
                .await?;
        }
        Ok(())
    }

    /// `act` at the present time, for an action that may have waited since it was asked for.
    pub fn as_of_now(&self, act: &Act) -> Act {
        Act {
            now: self.bot.clock.now(),
            ..act.clone()
        }
    }

    /// Ends when the handler has had all the time that it may take.
    pub async fn overdue(&self) {
        tokio::time::sleep(PATIENCE).await;
        if self.takes_time.load(Ordering::Relaxed) {
            tokio::time::sleep(TOKEN_LIFE - PATIENCE).await;
        }
    }

    pub async fn open(&self, form: CreateModal) -> Result<()> {
        if self.responder.open(&self.bot.rest, form).await? {
            return Ok(());
        }
        self.whisper(View::text(
            "The form could not be opened in time. Please try again.",
        ))
        .await
    }

    /// Who can see the clicked message, or whom a command expects to answer.
    pub fn audience(&self) -> Audience {
        let public = match message_of(&self.interaction) {
            Some(message) => !message
                .flags
                .unwrap_or_default()
                .contains(serenity::MessageFlags::EPHEMERAL),
            None => self.expects_public_reply.load(Ordering::Relaxed),
        };
        if public {
            Audience::Everyone
        } else {
            Audience::Member
        }
    }

    /// Where this visit's reply will be, as far as that is known before it is sent.
    pub fn spot_of_reply(&self) -> Spot {
        match message_of(&self.interaction) {
            Some(_) => Spot::new(self.act.channel, None),
            None => self.spot(self.responder.route(None), None),
        }
    }

    /// Where the clicked message is.
    pub fn spot_of_click(&self) -> Spot {
        self.spot(
            self.responder.route(None),
            message_of(&self.interaction).map(|message| MessageId(message.id.get())),
        )
    }

    /// Where the message is that this visit last sent or redrew.
    pub async fn locate(&self) -> Spot {
        let (route, message) = self.responder.locate(&self.bot.rest).await;
        self.spot(route, message)
    }

    /// Like [`locate`](Self::locate), without asking Discord for the id.
    pub async fn spot_of_last_sent(&self) -> Spot {
        self.spot(self.responder.route_of_last_sent().await, None)
    }

    fn spot(&self, route: String, message: Option<MessageId>) -> Spot {
        Spot {
            channel: self.act.channel,
            message,
            shortcut: Some(Shortcut {
                route,
                until: self.act.now + TOKEN_LIFE,
            }),
        }
    }

    /// Refuses unless the bot could post here on its own. That a command arrived does not show it.
    pub fn require_channel_access(&self) -> Result<()> {
        use serenity::{ChannelType, Permissions};
        let granted = field!(&self.interaction, app_permissions)
            .copied()
            .flatten()
            .unwrap_or_default();
        let in_thread = matches!(
            self.channel_kind(),
            Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
        );
        let unneeded = if in_thread {
            Permissions::SEND_MESSAGES
        } else {
            Permissions::SEND_MESSAGES_IN_THREADS
        };
        let missing = super::connection::NEEDED_PERMISSIONS - unneeded - granted;
        if missing.is_empty() || granted.administrator() {
            return Ok(());
        }
        Err(Refusal::NoAccess(missing.get_permission_names()).into())
    }

    pub fn channel_kind(&self) -> Option<serenity::ChannelType> {
        Some(field!(&self.interaction, channel)?.as_ref()?.kind)
    }

    pub fn is_on_message(&self) -> bool {
        message_of(&self.interaction).is_some()
    }

    /// The size of the largest file that can be sent here, in bytes.
    pub fn upload_limit(&self) -> usize {
        field!(&self.interaction, attachment_size_limit).map_or(0, |&limit| limit as usize)
    }

    /// The values chosen in a menu. Channels, roles and members come as their ids.
    pub fn chosen(&self) -> Result<Vec<String>> {
        fn texts(values: &[impl ToString]) -> Vec<String> {
            values.iter().map(ToString::to_string).collect()
        }
        match self
            .interaction
            .as_message_component()
            .map(|click| &click.data.kind)
        {
            Some(ComponentInteractionDataKind::StringSelect { values }) => Ok(values.clone()),
            Some(ComponentInteractionDataKind::ChannelSelect { values }) => Ok(texts(values)),
            Some(ComponentInteractionDataKind::RoleSelect { values }) => Ok(texts(values)),
            Some(ComponentInteractionDataKind::UserSelect { values }) => Ok(texts(values)),
            _ => Err(Refusal::Unknown.into()),
        }
    }

    /// What was typed into a form's `input`.
    pub fn typed(&self, input: &str) -> Result<&str> {
        let rows = self
            .interaction
            .as_modal_submit()
            .map_or(&[][..], |form| &form.data.components);
        let value =
            rows.iter()
                .flat_map(|row| &row.components)
                .find_map(|component| match component {
                    ActionRowComponent::InputText(text) if text.custom_id == input => {
                        Some(text.value.as_deref().unwrap_or_default())
                    }
                    _ => None,
                });
        Ok(value.ok_or(Refusal::Unknown)?)
    }
}
