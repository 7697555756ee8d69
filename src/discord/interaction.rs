//! A command, click or form as it arrived, whichever of serenity's types it has.

use poise::serenity_prelude::{
    self as serenity, ActionRowComponent, ChannelType, ComponentInteractionDataKind,
    Interaction as Raw, Permissions,
};

use super::{Audience, Form};
use crate::ids::{ChannelId, GuildId, InteractionId, MessageId};

pub struct Interaction(pub Raw);

/// The kinds of interaction share these fields, but no type.
macro_rules! field {
    ($self:ident, $field:ident) => {
        match &$self.0 {
            Raw::Command(inner) | Raw::Autocomplete(inner) => Some(&inner.$field),
            Raw::Component(inner) => Some(&inner.$field),
            Raw::Modal(inner) => Some(&inner.$field),
            _ => None,
        }
    };
}

impl Interaction {
    pub fn id(&self) -> InteractionId {
        InteractionId(self.0.id().get())
    }

    pub fn application(&self) -> u64 {
        self.0.application_id().get()
    }

    /// None outside a server.
    pub fn member(&self) -> Option<&serenity::Member> {
        match &self.0 {
            Raw::Command(inner) | Raw::Autocomplete(inner) => inner.member.as_deref(),
            Raw::Component(inner) => inner.member.as_ref(),
            Raw::Modal(inner) => inner.member.as_ref(),
            _ => None,
        }
    }

    pub fn guild(&self) -> Option<GuildId> {
        field!(self, guild_id)?.map(|id| GuildId(id.get()))
    }

    pub fn channel(&self) -> ChannelId {
        ChannelId(field!(self, channel_id).map_or(0, |id| id.get()))
    }

    /// The channel above a thread, or the category above a channel.
    pub fn parent(&self) -> Option<ChannelId> {
        let parent = field!(self, channel)?.as_ref()?.parent_id?;
        Some(ChannelId(parent.get()))
    }

    pub(super) fn channel_kind(&self) -> Option<ChannelType> {
        Some(field!(self, channel)?.as_ref()?.kind)
    }

    pub fn is_in_private_thread(&self) -> bool {
        self.channel_kind() == Some(ChannelType::PrivateThread)
    }

    pub(super) fn app_permissions(&self) -> Permissions {
        let granted = field!(self, app_permissions).copied().flatten();
        granted.unwrap_or_default()
    }

    /// The size of the largest file that can be sent here, in bytes.
    pub fn upload_limit(&self) -> usize {
        field!(self, attachment_size_limit).map_or(0, |&limit| limit as usize)
    }

    /// The message that was clicked, also when the click led to this form, and who sees it.
    pub fn clicked(&self) -> Option<(MessageId, Audience)> {
        let message = match &self.0 {
            Raw::Component(inner) => &inner.message,
            Raw::Modal(inner) => inner.message.as_ref()?,
            _ => return None,
        };
        let flags = message.flags.unwrap_or_default();
        let audience = if flags.contains(serenity::MessageFlags::EPHEMERAL) {
            Audience::Member
        } else {
            Audience::Everyone
        };
        Some((MessageId(message.id.get()), audience))
    }

    /// None for a command.
    pub fn custom_id(&self) -> Option<&str> {
        match &self.0 {
            Raw::Component(click) => Some(&click.data.custom_id),
            Raw::Modal(form) => Some(&form.data.custom_id),
            _ => None,
        }
    }

    pub fn is_a_press(&self) -> bool {
        let kind = self.0.as_message_component().map(|click| &click.data.kind);
        matches!(kind, Some(ComponentInteractionDataKind::Button))
    }

    pub fn member_locale(&self) -> &str {
        field!(self, locale).map_or("", String::as_str)
    }

    pub fn server_locale(&self) -> &str {
        self.0.guild_locale().unwrap_or_default()
    }

    /// The name in this server of a user who was picked in an option. None if they are no member.
    pub fn name_of<'a>(&'a self, user: &'a serenity::User) -> Option<&'a str> {
        let member = self.0.as_command()?.data.resolved.members.get(&user.id)?;
        Some(member.nick.as_deref().unwrap_or(user.display_name()))
    }

    /// The values that the clicked message's menus of choices showed as chosen. Empty for a press.
    pub fn shown_as_chosen(&self) -> Vec<&str> {
        let rows = self
            .0
            .as_message_component()
            .into_iter()
            .flat_map(|it| &it.message.components);
        let choices = rows
            .flat_map(|row| &row.components)
            .flat_map(|control| match control {
                ActionRowComponent::SelectMenu(menu) => &menu.options[..],
                _ => &[],
            });
        choices
            .filter(|it| it.default)
            .map(|it| &*it.value)
            .collect()
    }

    /// The channels that the clicked message names. serenity drops a channel menu's own values.
    pub fn channels_shown(&self) -> Vec<ChannelId> {
        let boxes = self
            .0
            .as_message_component()
            .into_iter()
            .flat_map(|it| &it.message.embeds);
        let mentions = boxes
            .flat_map(|it| &it.description)
            .flat_map(|it| it.split("<#").skip(1));
        mentions
            .filter_map(|it| it.split_once('>')?.0.parse().ok().map(ChannelId))
            .collect()
    }

    pub fn asks_for_suggestions(&self) -> bool {
        matches!(self.0, Raw::Autocomplete(_))
    }

    /// The values chosen in a menu. Channels, roles and members come as their ids.
    pub fn chosen(&self) -> Option<Vec<String>> {
        fn texts(values: &[impl ToString]) -> Option<Vec<String>> {
            Some(values.iter().map(ToString::to_string).collect())
        }
        match &self.0.as_message_component()?.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => texts(values),
            ComponentInteractionDataKind::ChannelSelect { values } => texts(values),
            ComponentInteractionDataKind::RoleSelect { values } => texts(values),
            ComponentInteractionDataKind::UserSelect { values } => texts(values),
            _ => None,
        }
    }

    /// What was typed into a form's input.
    pub fn typed(&self, name: &str) -> Option<&str> {
        let rows = &self.0.as_modal_submit()?.data.components;
        let mut inputs = rows.iter().flat_map(|row| &row.components);
        inputs.find_map(|input| match input {
            ActionRowComponent::InputText(text) if text.custom_id == name => {
                Some(text.value.as_deref().unwrap_or_default())
            }
            _ => None,
        })
    }
}

impl Form {
    pub fn filled_as(mut self, sent: &Interaction) -> Self {
        for input in &mut self.inputs {
            input.value = sent.typed(&input.name).unwrap_or_default().into();
        }
        self
    }
}
