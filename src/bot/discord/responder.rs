//! Answering one interaction, by whichever route is still open.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use poise::serenity_prelude::CreateModal;
use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::Mutex;

use super::{Failure, Posted, Request, Rest};
use crate::bot::view::{File, Payload, View};
use crate::ids::{InteractionId, MessageId};

pub(super) const PRIVATE: u32 = 1 << 6;
const LOADING: u64 = 1 << 7;
const ALREADY_ANSWERED: u32 = 40060;
/// Short enough to leave time for another try within Discord's 3 seconds.
const FIRST_ANSWER_TIME_OUT: Duration = Duration::from_millis(1200);
/// A larger upload could use up the 3 seconds, so it follows a deferral.
const QUICK_UPLOAD: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Member,
}

impl Audience {
    /// What a new message needs in order to reach this audience alone.
    pub fn flags(self) -> Option<u32> {
        (self == Self::Member).then_some(PRIVATE)
    }
}

#[derive(Serialize)]
struct FirstAnswer<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
    Form = 9,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// A "thinking" placeholder stands, and its audience can no longer change.
    Thinking(Audience),
    Answered,
}

pub struct Responder {
    callback: String,
    webhook: String,
    /// Whether the interaction came from a message, which an answer can then redraw.
    on_message: bool,
    stage: Mutex<Stage>,
    /// Whether a first answer that seemed to fail may have arrived.
    may_have_answered: AtomicBool,
    /// The latest message that was a follow-up, and so is not the "original".
    follow_up: Mutex<Option<MessageId>>,
}

fn is_heavy(view: &View) -> bool {
    view.files()
        .iter()
        .map(|file| file.bytes.len())
        .sum::<usize>()
        > QUICK_UPLOAD
}

impl Responder {
    pub fn new(application: u64, id: InteractionId, token: &str, on_message: bool) -> Self {
        Self {
            callback: format!("/interactions/{id}/{token}/callback"),
            webhook: format!("/webhooks/{application}/{token}"),
            on_message,
            stage: Mutex::new(Stage::Unanswered),
            may_have_answered: AtomicBool::default(),
            follow_up: Mutex::default(),
        }
    }

    /// Buys time, unless there has been an answer. A command's reply will go to `audience`.
    pub async fn defer(&self, rest: &Rest, audience: Audience) -> Result<(), Failure> {
        self.defer_at(&mut *self.stage.lock().await, rest, audience)
            .await
    }

    async fn defer_at(
        &self,
        stage: &mut Stage,
        rest: &Rest,
        audience: Audience,
    ) -> Result<(), Failure> {
        if *stage == Stage::Unanswered && self.on_message {
            self.answer(rest, Callback::Acknowledge, None::<()>, &[])
                .await?;
            *stage = Stage::Answered;
        } else if *stage == Stage::Unanswered {
            self.answer(
                rest,
                Callback::Thinking,
                audience.flags().map(|flags| json!({"flags": flags})),
                &[],
            )
            .await?;
            *stage = Stage::Thinking(audience);
        }
        Ok(())
    }

    /// Sends a new message.
    pub async fn send(&self, rest: &Rest, view: &View, audience: Audience) -> Result<(), Failure> {
        let mut stage = self.stage.lock().await;
        if is_heavy(view) {
            self.defer_at(&mut stage, rest, audience).await?;
        }
        let message = view.payload().addressed_to(audience);
        match *stage {
            Stage::Unanswered => {
                self.answer(rest, Callback::Message, Some(message), view.files())
                    .await?
            }
            Stage::Thinking(shown_to) if shown_to == audience => {
                self.edit_original(rest, view).await?
            }
            Stage::Thinking(_) => {
                // A follow-up would fill the placeholder and take on its audience, so the
                // placeholder is filled first, and removed once the real message stands.
                self.edit_original(rest, &View::text("…")).await?;
                *stage = Stage::Answered;
                self.follow_up(rest, message, view.files()).await?;
                rest.send(self.original(Method::DELETE)).await?;
            }
            Stage::Answered => self.follow_up(rest, message, view.files()).await?,
        }
        *stage = Stage::Answered;
        Ok(())
    }

    /// Redraws the clicked message, or the reply that a command has had.
    pub async fn update(&self, rest: &Rest, view: &View) -> Result<(), Failure> {
        let mut stage = self.stage.lock().await;
        if is_heavy(view) || !self.on_message {
            self.defer_at(&mut stage, rest, Audience::Member).await?;
        }
        match *stage {
            Stage::Unanswered => {
                self.answer(rest, Callback::Update, Some(view.payload()), view.files())
                    .await?
            }
            _ => self.edit_original(rest, view).await?,
        }
        *stage = Stage::Answered;
        Ok(())
    }

    /// Redraws the message that was last sent.
    pub async fn revise(&self, rest: &Rest, view: &View) -> Result<(), Failure> {
        let request = Request::new(Method::PATCH, self.route_of_last_sent().await);
        rest.send(request.body(view.payload()).files(view.files()))
            .await
            .map(drop)
    }

    /// Opens a form. That can only be a first answer, so it is `false` when it comes too late.
    pub async fn open(&self, rest: &Rest, form: CreateModal) -> Result<bool, Failure> {
        let mut stage = self.stage.lock().await;
        let in_time = *stage == Stage::Unanswered;
        if in_time {
            self.answer(rest, Callback::Form, Some(form), &[]).await?;
            *stage = Stage::Answered;
        }
        Ok(in_time)
    }

    /// The route by which the token edits `message`, or the original.
    pub fn route(&self, message: Option<MessageId>) -> String {
        format!(
            "{}/messages/{}",
            self.webhook,
            message.map_or("@original".into(), String::from)
        )
    }

    pub async fn route_of_last_sent(&self) -> String {
        self.route(*self.follow_up.lock().await)
    }

    /// The route and, if Discord tells, the id of the message that was last sent.
    pub async fn locate(&self, rest: &Rest) -> (String, Option<MessageId>) {
        match *self.follow_up.lock().await {
            Some(id) => (self.route(Some(id)), Some(id)),
            None => (
                self.route(None),
                rest.fetch::<Posted>(self.original(Method::GET))
                    .await
                    .ok()
                    .map(|message| message.id),
            ),
        }
    }

    async fn answer(
        &self,
        rest: &Rest,
        kind: Callback,
        data: Option<impl Serialize>,
        files: &[File],
    ) -> Result<(), Failure> {
        let body = FirstAnswer {
            r#type: kind as u8,
            data,
        };
        let request = Request::new(Method::POST, &self.callback)
            .body(body)
            .files(files);
        let request = request.time_out(FIRST_ANSWER_TIME_OUT);
        match rest
            .send_noting_doubt(request, &self.may_have_answered)
            .await
        {
            Err(failure)
                if failure.code() == Some(ALREADY_ANSWERED)
                    && self.is_own_answer(rest, kind).await =>
            {
                Ok(())
            }
            result => result.map(drop),
        }
    }

    /// Whether the answer that stands is an earlier try's. Otherwise the event came twice, and the
    /// answer is another process's, which must not be overwritten.
    async fn is_own_answer(&self, rest: &Rest, kind: Callback) -> bool {
        let is_placeholder = |it: Value| it["flags"].as_u64().unwrap_or(0) & LOADING != 0;
        match kind {
            _ if !self.may_have_answered.load(Ordering::Relaxed) => false,
            Callback::Thinking => rest
                .fetch(self.original(Method::GET))
                .await
                .is_ok_and(is_placeholder),
            _ => true,
        }
    }

    async fn follow_up(
        &self,
        rest: &Rest,
        message: Payload<'_>,
        files: &[File],
    ) -> Result<(), Failure> {
        let request = Request::new(Method::POST, &self.webhook)
            .body(message)
            .files(files);
        *self.follow_up.lock().await = Some(rest.fetch::<Posted>(request).await?.id);
        Ok(())
    }

    async fn edit_original(&self, rest: &Rest, view: &View) -> Result<(), Failure> {
        rest.send(
            self.original(Method::PATCH)
                .body(view.payload())
                .files(view.files()),
        )
        .await
        .map(drop)
    }

    fn original(&self, method: Method) -> Request<'static> {
        Request::new(method, self.route(None))
    }
}
