//! What the members and the saboteur share: Discord, the model, and whether the bot is up.

use std::{
    cell::{Cell, RefCell, RefMut},
    collections::HashMap,
    rc::Rc,
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep, sleep_until},
};

use super::model::{Event, Model};
use crate::harness::*;

pub struct Stage {
    pub discord: Discord,
    pub bot_is_up: watch::Sender<bool>,
    /// Set when the faults are over, and members are to finish their games.
    pub is_calm: Cell<bool>,
    pub replies: Cell<u64>,
    pub all_sent: RefCell<Vec<Sent>>,
    /// The channels that single raffles have been held in, the newest last.
    pub halls: RefCell<Vec<Id>>,
    model: RefCell<Model>,
    /// A member plays several games at once, with one finger.
    last_presses: RefCell<HashMap<Id, Rc<Mutex<Instant>>>>,
    seeds: RefCell<StdRng>,
}

/// A member in a channel, with dice of their own.
pub struct Player<'a> {
    pub id: Id,
    pub dice: StdRng,
    actor: Actor,
    stage: &'a Stage,
}

impl Stage {
    pub fn new(discord: Discord, seed: u64) -> Self {
        Self {
            discord,
            bot_is_up: watch::Sender::new(false),
            is_calm: Cell::default(),
            replies: Cell::default(),
            all_sent: RefCell::default(),
            halls: RefCell::default(),
            model: RefCell::default(),
            last_presses: RefCell::default(),
            seeds: StdRng::seed_from_u64(seed).into(),
        }
    }

    pub fn dice(&self) -> StdRng {
        StdRng::from_rng(&mut *self.seeds.borrow_mut())
    }

    pub fn player(&self, id: Id, channel: Id) -> Player<'_> {
        Player {
            id,
            dice: self.dice(),
            actor: self.discord.member(id, channel),
            stage: self,
        }
    }

    pub fn model(&self) -> RefMut<'_, Model> {
        self.model.borrow_mut()
    }

    pub fn into_model(self) -> Model {
        self.model.into_inner()
    }

    /// Whether the faults are over, and `event` has happened. A slow machine thus plays for longer.
    pub fn is_done_with(&self, event: Event) -> bool {
        self.is_calm.get() && self.model().count(event) > 0
    }

    pub fn public_messages(&self, channel: Id) -> Vec<Message> {
        let mut messages = self.discord.messages(channel);
        messages.retain(|it| it.private_to.is_none());
        messages
    }

    /// Notes what no outage excuses.
    pub fn read_log(&self, log: &str) {
        let is_grave = |line: &&str| line.contains("panicked") || line.contains("deadlock");
        let lines = log.lines().filter(is_grave).map(str::to_owned);
        self.model().problems.extend(lines);
    }

    /// None if no reply came, in which case the member cannot know what happened.
    async fn reply(&self, sent: Sent) -> Option<Message> {
        self.all_sent.borrow_mut().push(sent.clone());
        let (began, mut is_up) = (Instant::now(), self.bot_is_up.subscribe());
        let answer = tokio::select! {
            biased;
            answer = self.discord.outcome(&sent) => answer,
            _ = is_up.wait_for(|is_up| !is_up) => Answer::Missed,
        };
        let (Answer::Message(reply) | Answer::Updated(reply)) = answer else {
            if *self.bot_is_up.borrow() {
                let waited = began.elapsed();
                println!("{answer:?} after {waited:.1?}, with the bot up");
            }
            self.model().note(Event::Unanswered);
            return None;
        };
        self.replies.set(self.replies.get() + 1);
        // After a public deferral, a private reply follows the filled placeholder.
        let reply = match &*reply.content {
            "…" => {
                let real = || {
                    self.discord
                        .messages_of(&sent)
                        .into_iter()
                        .rfind(|it| it.content != "…")
                };
                for _ in 0..40 {
                    if real().is_none() {
                        sleep(Duration::from_millis(50)).await;
                    }
                }
                real()?
            }
            _ => reply,
        };
        Some(reply)
    }
}

impl Player<'_> {
    /// Waits for up to `most` milliseconds, and then for the bot.
    pub async fn pause(&mut self, most: u64) {
        let pause = self.dice.random_range(most / 3..=most);
        sleep(Duration::from_millis(pause)).await;
        let mut is_up = self.stage.bot_is_up.subscribe();
        is_up.wait_for(|&is_up| is_up).await.unwrap();
    }

    pub fn upload(&self, name: &str, text: &str) -> String {
        self.stage.discord.upload(name, text).to_string()
    }

    pub async fn run(&self, command: &str, options: Value) -> Option<Message> {
        let sent = self.actor.command(command, options).unwrap();
        self.stage.reply(sent).await
    }

    /// Takes its time, so that the press is not taken for a double tap.
    pub async fn click(&self, message: &Message, button: &Button) -> Option<Message> {
        self.click_after(BETWEEN_PRESSES, message, button).await
    }

    /// Presses once `gap` has passed since the member's last press. None also if the message no
    /// longer has the button.
    pub async fn click_after(
        &self,
        gap: Duration,
        message: &Message,
        button: &Button,
    ) -> Option<Message> {
        let never = || Rc::new(Mutex::new(Instant::now() - BETWEEN_PRESSES));
        let finger = self
            .stage
            .last_presses
            .borrow_mut()
            .entry(self.id)
            .or_insert_with(never)
            .clone();
        let mut last = finger.lock().await;
        sleep_until(*last + gap).await;
        let sent = self.actor.click(message.id, &button.custom_id).ok()?;
        *last = Instant::now();
        drop(last);
        self.stage.reply(sent).await
    }

    pub async fn press(&self, message: &Message, label: &str) -> Option<Message> {
        self.click(message, &message.button(label)?).await
    }
}

/// The text between `start` and the next `end`.
pub fn between(message: &Message, start: &str, end: &str) -> Option<String> {
    let text = message.text();
    Some(text.split_once(start)?.1.split_once(end)?.0.to_owned())
}

/// The number of coins that follows `start`.
pub fn coins(message: &Message, start: &str) -> Option<u64> {
    let amount = between(message, start, " coin")?;
    amount.replace(',', "").parse().ok()
}

pub fn record(message: &Message) -> Option<String> {
    between(message, "Record: `", "`")
}
