//! Members who play mines without end: a cell, Collect if it was safe, and Play again.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use croupier::playground::{Answer, GENERAL, Id, Message};
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::rig::Rig;

const DOUBLE_TAP: Duration = Duration::from_millis(700);

pub struct Crowd<'a> {
    rig: &'a Rig,
    /// They take turns, so nobody meets the limit on one member's speed.
    waiting: Mutex<VecDeque<Player>>,
}

struct Player {
    member: Id,
    board: Id,
    next_button: String,
    /// The bot ignores `Play again` as a double tap before then.
    ready: Instant,
}

pub struct Click {
    /// Until the answer that shows the result, or that says that the bot is busy.
    pub took: Duration,
    /// When it was sent, which is later than it was due if the stand-in cannot keep up.
    pub sent: Instant,
    /// The part of `took` since then.
    pub waited: Duration,
    pub busy: bool,
    /// It got no answer within its 3 seconds.
    pub missed: bool,
}

impl Player {
    fn looking_at(member: Id, board: &Message) -> Self {
        let buttons = board.buttons();
        let find = |start| {
            buttons
                .iter()
                .find(|button| !button.disabled && button.label.starts_with(start))
        };
        let next = ["Play again", "Collect"]
            .into_iter()
            .find_map(find)
            .unwrap_or(&buttons[3]);
        let pause = if next.label == "Play again" {
            DOUBLE_TAP
        } else {
            Duration::ZERO
        };
        Self {
            member,
            board: board.id,
            next_button: next.custom_id.clone(),
            ready: Instant::now() + pause,
        }
    }
}

impl<'a> Crowd<'a> {
    pub async fn gather(rig: &'a Rig, size: usize) -> Self {
        let sit_down = async |number| {
            let member = rig.discord.add_member(&format!("Member {number}"));
            let board = rig
                .reply(
                    rig.discord
                        .member(member, GENERAL)
                        .command("mines", json!({"bet": "10"})),
                )
                .await;
            Player::looking_at(member, &board)
        };
        Self {
            rig,
            waiting: Mutex::new(
                stream::iter(0..size)
                    .map(sit_down)
                    .buffer_unordered(32)
                    .collect()
                    .await,
            ),
        }
    }

    pub fn anyone(&self) -> Id {
        let mut waiting = self.waiting.lock().unwrap();
        waiting.rotate_left(1);
        waiting[0].member
    }

    /// The next player's click, timed from when it was `due`.
    pub async fn click(&self, due: Instant) -> Click {
        let mut player = self
            .waiting
            .lock()
            .unwrap()
            .pop_front()
            .expect("a player who is not waiting for the bot");
        if player.ready > Instant::now() {
            tokio::time::sleep_until(player.ready.into()).await;
        }
        let (discord, sent_at) = (&self.rig.discord, Instant::now());
        let sent = discord
            .member(player.member, GENERAL)
            .click(player.board, &player.next_button)
            .unwrap();
        let answer = discord.outcome(&sent).await;
        let click = Click {
            took: due.elapsed(),
            sent: sent_at,
            waited: sent_at.elapsed(),
            busy: !matches!(answer, Answer::Updated(_)),
            missed: answer == Answer::Missed,
        };
        match answer {
            Answer::Updated(board) => player = Player::looking_at(player.member, &board),
            Answer::Message(refusal) if refusal.content.contains("busy") => {}
            Answer::Missed => {}
            other => panic!("a click got {other:?}"),
        }
        self.waiting.lock().unwrap().push_back(player);
        click
    }

    /// `count` clicks, with `at_once` of them under way at any time.
    pub async fn rush(&self, count: usize, at_once: usize) -> Vec<Click> {
        stream::iter(0..count)
            .map(|_| self.click(Instant::now()))
            .buffer_unordered(at_once)
            .collect()
            .await
    }

    /// Clicks at a steady rate, however slowly the bot answers.
    pub async fn steady(&self, per_second: u32, seconds: u32) -> Vec<Click> {
        let start = Instant::now();
        let when_due = async |number| {
            let due = start + Duration::from_secs(1) * number / per_second;
            tokio::time::sleep_until(due.into()).await;
            due
        };
        let players = self.waiting.lock().unwrap().len();
        stream::iter(0..per_second * seconds)
            .then(when_due)
            .map(|due| self.click(due))
            .buffer_unordered(players)
            .collect()
            .await
    }
}
