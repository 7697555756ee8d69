//! Answering one interaction, by whichever route is still open.
//!
//! A first answer has 3 seconds, so it never carries a file: a deferral goes first. A reply goes
//! by an edit wherever it can, since an edit is safe to repeat and a follow-up is not.

use std::time::Duration;

use reqwest::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::render::PRIVATE;
use super::route::{Route, Webhook};
use super::{
    Audience, Card, Code, Failure, Form, Interaction, Posted, Rest, Search, Target, render,
};
use crate::ids::{ChannelId, InteractionId, MemberId, MessageId};

/// How long Discord waits for a first answer.
pub const DEADLINE: Duration = Duration::from_secs(3);
/// How long an outage may last and still not cost a member their reply.
const PATIENCE: Duration = Duration::from_secs(45);

#[derive(Serialize)]
struct FirstAnswer<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Deserialize)]
struct Receipt {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Posted,
}

#[derive(Clone, Copy, PartialEq)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
    Form = 9,
}

enum Stage {
    Unanswered,
    /// A "thinking" placeholder stands, and its audience can no longer change.
    Thinking(Audience),
    Answered,
    /// No answer of ours was accepted, and none will be.
    Lost(Failure),
}

struct State {
    stage: Stage,
    /// The latest message that was a follow-up, and so is not the "original".
    follow_up: Option<MessageId>,
    original: Option<MessageId>,
}

pub struct Responder {
    rest: Rest,
    id: InteractionId,
    token: String,
    application: u64,
    channel: ChannelId,
    /// Whether the interaction came from a message, which an answer can then redraw.
    on_message: bool,
    deadline: Instant,
    state: Mutex<State>,
}

impl Responder {
    /// For an interaction that is `age` old already.
    pub fn new(rest: &Rest, interaction: &Interaction, age: Duration) -> Self {
        Self {
            rest: rest.trying_for(PATIENCE),
            id: interaction.id(),
            token: interaction.0.token().into(),
            application: interaction.application(),
            channel: interaction.channel(),
            on_message: interaction.clicked().is_some(),
            deadline: Instant::now() + DEADLINE.saturating_sub(age),
            state: Mutex::new(State {
                stage: Stage::Unanswered,
                follow_up: None,
                original: None,
            }),
        }
    }

    /// A sender that outlasts a short outage, for what the reply depends on.
    pub fn rest(&self) -> &Rest {
        &self.rest
    }

    /// Buys time, unless there has been an answer: for a new message to an audience, or with None
    /// for redrawing the clicked one.
    pub async fn defer(&self, reply: Option<Audience>) -> Result<(), Failure> {
        self.defer_at(&mut *self.state.lock().await, reply).await
    }

    async fn defer_at(&self, state: &mut State, reply: Option<Audience>) -> Result<(), Failure> {
        match (&state.stage, reply) {
            (Stage::Lost(failure), _) => Err(failure.clone()),
            (Stage::Thinking(_) | Stage::Answered, _) => Ok(()),
            (Stage::Unanswered, None) if self.on_message => {
                self.answer(state, Callback::Acknowledge, None::<()>).await
            }
            (Stage::Unanswered, audience) => {
                let audience = audience.unwrap_or(Audience::Member);
                let data = (audience == Audience::Member).then(|| json!({"flags": PRIVATE}));
                self.answer(state, Callback::Thinking, data).await?;
                state.stage = Stage::Thinking(audience);
                Ok(())
            }
        }
    }

    /// Sends a new message.
    pub async fn send(&self, card: &Card, audience: Audience) -> Result<(), Failure> {
        let state = &mut *self.state.lock().await;
        if card.has_files() {
            self.defer_at(state, Some(audience)).await?;
        }
        match state.stage {
            Stage::Lost(ref failure) => Err(failure.clone()),
            Stage::Unanswered => {
                let message = render::message(card).addressed_to(audience);
                self.answer(state, Callback::Message, Some(message)).await
            }
            Stage::Thinking(shown_to) if shown_to == audience => {
                self.edit_original(state, card).await
            }
            Stage::Thinking(_) => {
                // A follow-up would fill the placeholder and take on its audience, so the
                // placeholder is filled first, and removed once the real message stands.
                self.edit_original(state, &Card::text("…")).await?;
                let sent = self.follow_up(state, card, audience).await;
                let removed = self.rest.delete(Target::ByToken(&self.route(None))).await;
                sent.and(removed)
            }
            Stage::Answered => self.follow_up(state, card, audience).await,
        }
    }

    /// Redraws the clicked message, or the reply that a command has had.
    pub async fn update(&self, card: &Card) -> Result<(), Failure> {
        let state = &mut *self.state.lock().await;
        if self.on_message && !card.has_files() && matches!(state.stage, Stage::Unanswered) {
            let message = render::message(card);
            return self.answer(state, Callback::Update, Some(message)).await;
        }
        self.defer_at(state, None).await?;
        self.edit_original(state, card).await
    }

    /// Redraws the message that was last sent.
    pub async fn revise(&self, card: &Card) -> Result<(), Failure> {
        let route = self.route_of_last_sent().await;
        self.rest
            .edit(Target::ByToken(&route), card)
            .await
            .map(drop)
    }

    /// Opens a form. That can only be a first answer, so it is `false` when it comes too late.
    pub async fn open(&self, form: &Form) -> Result<bool, Failure> {
        let state = &mut *self.state.lock().await;
        let in_time = matches!(state.stage, Stage::Unanswered);
        if in_time {
            self.answer(state, Callback::Form, Some(render::form(form)))
                .await?;
        }
        Ok(in_time)
    }

    /// The route by which the token edits `message`, or the original.
    pub fn route(&self, message: Option<MessageId>) -> String {
        self.webhook().message(message).0
    }

    pub async fn route_of_last_sent(&self) -> String {
        self.route(self.state.lock().await.follow_up)
    }

    /// The id of the message that was last sent or redrawn, if Discord tells.
    pub async fn id_of_last_sent(&self) -> Option<MessageId> {
        let state = self.state.lock().await;
        match state.follow_up.or(state.original) {
            None => self.original(&self.rest).await.ok().map(|it| it.id),
            known => known,
        }
    }

    fn webhook(&self) -> Webhook {
        Webhook::new(self.application, &self.token)
    }

    async fn original(&self, rest: &Rest) -> Result<Posted, Failure> {
        rest.fetch(Route::Reply(self.webhook().message(None))).await
    }

    async fn answer(
        &self,
        state: &mut State,
        kind: Callback,
        data: Option<impl Serialize>,
    ) -> Result<(), Failure> {
        let route = Route::FirstAnswer {
            id: self.id,
            token: self.token.clone(),
            with_response: kind == Callback::Message,
        };
        let r#type = kind as u8;
        let mut call = route.with(FirstAnswer { r#type, data }, &[]);
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        let sent = self.rest.trying_for(time_left).send(&mut call).await;
        match sent {
            Ok(receipt) => {
                let receipt = serde_json::from_slice::<Receipt>(&receipt);
                state.original = receipt.ok().map(|it| it.resource.message.id);
            }
            Err(failure) if call.is_in_doubt && self.has_landed(kind, &failure).await => {}
            Err(failure) => {
                let is_final = [Code::UNKNOWN_INTERACTION, Code::ALREADY_ANSWERED];
                if failure.is_passing() || is_final.iter().any(|&code| failure.is(code)) {
                    state.stage = Stage::Lost(failure.clone());
                }
                return Err(failure);
            }
        }
        state.stage = Stage::Answered;
        Ok(())
    }

    /// Whether a first answer that seemed to fail stands after all. The answer that stands may
    /// also be another process's, if the event came twice, and must then not be overwritten.
    async fn has_landed(&self, kind: Callback, failure: &Failure) -> bool {
        if failure.is(Code::ALREADY_ANSWERED) && kind != Callback::Thinking {
            return true;
        }
        match self.original(&self.rest).await {
            Ok(original) => kind != Callback::Thinking || original.is_placeholder(),
            // While Discord cannot say, going on is the only way not to leave "thinking" for good.
            Err(failure) => failure.is_passing(),
        }
    }

    async fn edit_original(&self, state: &mut State, card: &Card) -> Result<(), Failure> {
        let edited = self
            .rest
            .edit(Target::ByToken(&self.route(None)), card)
            .await?;
        (state.stage, state.original) = (Stage::Answered, Some(edited.id));
        Ok(())
    }

    /// A follow-up has no nonce, so one of unknown fate is sent again only if it has not arrived.
    async fn follow_up(
        &self,
        state: &mut State,
        card: &Card,
        audience: Audience,
    ) -> Result<(), Failure> {
        let mut tries = self.rest.tries();
        let id = loop {
            let message = render::message(card).addressed_to(audience);
            let call = Route::FollowUp(self.webhook()).with(message, &card.files);
            let failure = match self.rest.fetch::<Posted>(call).await {
                Ok(posted) => break posted.id,
                Err(failure) if failure.may_have_worked() && tries.pause().await => failure,
                Err(failure) => return Err(failure),
            };
            match audience {
                Audience::Everyone => match self.find_in_channel(card).await? {
                    Some(id) => break id,
                    None => continue,
                },
                Audience::Member if self.met_an_outage(&failure).await => continue,
                Audience::Member => return Err(failure),
            }
        };
        state.follow_up = Some(id);
        Ok(())
    }

    async fn find_in_channel(&self, card: &Card) -> Result<Option<MessageId>, Failure> {
        let search = Search {
            channel: self.channel,
            // A bot's id is its application's.
            author: MemberId(self.application),
            after: MessageId(self.id.0),
            doubts_the_clock: false,
            mark: card.telling_line(),
        };
        self.rest.find(search).await
    }

    /// Nothing lists private messages. One counts as not sent only if Discord was serving nobody.
    async fn met_an_outage(&self, failure: &Failure) -> bool {
        if matches!(
            failure,
            Failure::ServerError(StatusCode::SERVICE_UNAVAILABLE)
        ) {
            return true;
        }
        let mut probe = Route::Reply(self.webhook().message(None)).into();
        self.rest.send(&mut probe).await.ok();
        probe.is_in_doubt
    }
}
