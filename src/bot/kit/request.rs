//! One command, click or form, with all that its handler needs.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use poise::serenity_prelude::User;

use super::Bot;
use super::clicks::Guard;
use super::queues::{Place, Turn};
use crate::casino::jobs::{Shortcut, Spot};
use crate::casino::{Act, Casino, Refusal, Result};
use crate::discord::{
    Audience, Card, DEADLINE, Failure, Form, Interaction, Responder, Rest, markdown,
};
use crate::ids::{MemberId, MessageId, RoleId};
use crate::words::{Words, say};

/// Half of Discord's 3 seconds. The other half is for the network, and a second try.
pub const DEFER_AFTER: Duration = DEADLINE.checked_div(2).unwrap();
/// Discord's 15 minutes, less a margin for retries.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
/// Ends a handler whose database has gone silent, which rolls its transaction back.
const PATIENCE: Duration = Duration::from_secs(90);
const LONGEST_QUEUE: Duration = Duration::from_secs(30);

pub struct Request {
    pub bot: Arc<Bot>,
    pub act: Act,
    pub interaction: Interaction,
    responder: Responder,
    /// Whom a new message will be for, once the handler knows.
    reply_to: OnceLock<Audience>,
    takes_time: AtomicBool,
    large_turn: tokio::sync::OnceCell<(Place, Turn)>,
}

fn act_of(interaction: &Interaction, now: jiff::Timestamp) -> Option<Act> {
    let member = interaction.member()?;
    let permissions = member.permissions.unwrap_or_default();
    Some(Act {
        id: interaction.id(),
        guild: interaction.guild()?,
        channel: interaction.channel(),
        parent: interaction.parent(),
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

impl Request {
    /// Outside a server there is nobody to act, and only the means to say so comes back.
    pub fn new(
        bot: Arc<Bot>,
        interaction: Interaction,
        age: Duration,
    ) -> Result<Self, Box<Responder>> {
        let responder = Responder::new(&bot.rest, &interaction, age);
        match act_of(&interaction, bot.clock.now()) {
            Some(act) => Ok(Self {
                bot,
                act,
                interaction,
                responder,
                reply_to: OnceLock::new(),
                takes_time: false.into(),
                large_turn: Default::default(),
            }),
            None => Err(responder.into()),
        }
    }

    pub fn casino(&self) -> &Casino {
        &self.bot.casino
    }

    pub fn rest(&self) -> &Rest {
        self.responder.rest()
    }

    /// The member's own language, which private replies are in.
    pub fn words(&self) -> Words {
        Words::of(self.interaction.member_locale())
    }

    /// Public messages are in the server's language.
    pub async fn words_for(&self, audience: Audience) -> Result<Words> {
        if audience == Audience::Member {
            return Ok(self.words());
        }
        let (servers, guild) = (&self.bot.servers, self.act.guild);
        let known = servers.languages().get(&guild).copied();
        let chosen = match known {
            Some(chosen) => chosen,
            None => {
                let stored = self.casino().settings(guild).await?.language;
                *servers
                    .languages()
                    .entry(guild)
                    .or_insert(stored.as_deref().map(Words::of))
            }
        };
        Ok(chosen.unwrap_or_else(|| Words::of(self.interaction.server_locale())))
    }

    /// Whether this is the second tap of a double tap, which `guard` has its button ignore.
    pub fn is_a_slip(&self, id: &str, guard: Guard) -> bool {
        let (member, at) = (self.act.member, self.act.id.time());
        self.interaction.is_a_press() && !self.bot.presses.counts(member, at, id, guard)
    }

    /// Says that the reply will be a new message for `audience`, in case it has to be deferred.
    /// Otherwise a click is taken to redraw its message, and a command to reply in private.
    pub fn expect(&self, audience: Audience) {
        self.reply_to.get_or_init(|| audience);
    }

    /// Does nothing once there has been an answer.
    pub async fn defer(&self) -> Result<(), Failure> {
        self.responder.defer(self.reply_to.get().copied()).await
    }

    /// Defers while `work` goes on, for a reply that is known to be slow or to have a file.
    pub async fn deferring<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        // The reply meets the same failure, and the caller is ready for it there.
        tokio::join!(work, self.defer()).0
    }

    pub async fn send(&self, card: Card, audience: Audience) -> Result<()> {
        Ok(self.responder.send(&card, audience).await?)
    }

    /// Replies for the whole channel to see.
    pub async fn post(&self, card: Card) -> Result<()> {
        self.send(card, Audience::Everyone).await
    }

    /// Replies to the member alone.
    pub async fn whisper(&self, card: Card) -> Result<()> {
        self.send(card, Audience::Member).await
    }

    /// Redraws the clicked message, or the reply that a command has had.
    pub async fn update(&self, card: Card) -> Result<()> {
        Ok(self.responder.update(&card).await?)
    }

    /// Redraws the message that this request last sent.
    pub async fn revise(&self, card: Card) -> Result<()> {
        Ok(self.responder.revise(&card).await?)
    }

    pub async fn open(&self, form: Form) -> Result<()> {
        if self.responder.open(&form).await? {
            return Ok(());
        }
        self.whisper(Card::text(say!(self.words(), form_late)))
            .await
    }

    /// Tells the gate that this handler is slow on purpose.
    pub fn take_time(&self) {
        self.takes_time.store(true, Ordering::Relaxed);
    }

    /// Ends when the handler has had all the time that it may take.
    pub async fn overdue(&self) {
        tokio::time::sleep(PATIENCE).await;
        if self.takes_time.load(Ordering::Relaxed) {
            tokio::time::sleep(TOKEN_LIFE - PATIENCE).await;
        }
    }

    /// If the work `is_large`, waits for a turn at such work, which lasts until the request ends.
    pub async fn queue_if(&self, is_large: bool) -> Result<()> {
        if is_large {
            let turn = || self.bot.queues.large.turn_within(LONGEST_QUEUE);
            self.large_turn.get_or_try_init(turn).await?;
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

    /// Who can see the clicked message, or whom a command expects to answer.
    pub fn audience(&self) -> Audience {
        let of_click = self.interaction.clicked().map(|(_, audience)| audience);
        let audience = of_click.or(self.reply_to.get().copied());
        audience.unwrap_or(Audience::Member)
    }

    pub fn is_on_message(&self) -> bool {
        self.interaction.clicked().is_some()
    }

    /// The name of a user who was picked in an option, or else the member's own, fit for Markdown.
    pub fn name_of(&self, user: Option<&User>) -> String {
        let picked = user.map(|it| self.interaction.name_of(it).unwrap_or(it.display_name()));
        markdown::escape(picked.unwrap_or(&self.act.name))
    }

    pub fn upload_limit(&self) -> usize {
        self.interaction.upload_limit()
    }

    /// The values chosen in a menu. Channels, roles and members come as their ids.
    pub fn chosen(&self) -> Result<Vec<String>> {
        Ok(self.interaction.chosen().ok_or(Refusal::Unknown)?)
    }

    /// What was typed into a form's input.
    pub fn typed(&self, name: &str) -> Result<&str> {
        Ok(self.interaction.typed(name).ok_or(Refusal::Unknown)?)
    }

    /// Where this request's reply will be, as far as that is known before it is sent.
    pub fn spot_of_reply(&self) -> Spot {
        if self.is_on_message() {
            Spot::new(self.act.channel, None)
        } else {
            self.spot(self.responder.route(None), None)
        }
    }

    /// Where the clicked message is.
    pub fn spot_of_click(&self) -> Spot {
        let clicked = self.interaction.clicked().map(|(id, _)| id);
        self.spot(self.responder.route(None), clicked)
    }

    /// Where the message is that this request last sent or redrew.
    pub async fn locate(&self) -> Spot {
        let route = self.responder.route_of_last_sent().await;
        self.spot(route, self.responder.id_of_last_sent().await)
    }

    /// Until when this request's messages can be edited by its token.
    pub fn token_ends(&self) -> jiff::Timestamp {
        self.act.now + TOKEN_LIFE
    }

    fn spot(&self, route: String, message: Option<MessageId>) -> Spot {
        Spot {
            channel: self.act.channel,
            message,
            shortcut: Some(Shortcut {
                route,
                until: self.token_ends(),
            }),
        }
    }
}
