//! The way from the stand-in to one gateway connection.

use std::{collections::VecDeque, future::pending};

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes};
use serde_json::{Value, json};
use tokio::{
    sync::mpsc::{self, UnboundedReceiver, UnboundedSender},
    time::{Instant, sleep_until},
};

use super::{Id, network::Due};

enum Order {
    /// Goes out at once, past any events that are not due.
    Frame(Frame),
    Event(Utf8Bytes, Due),
    Mute,
}

/// One connection. A session outlives it, and a resume gives the session another.
#[derive(Clone)]
pub(super) struct Link {
    pub id: Id,
    orders: UnboundedSender<Order>,
}

impl Link {
    pub fn new(id: Id) -> (Self, Outbox) {
        let (orders, receiver) = mpsc::unbounded_channel();
        let outbox = Outbox {
            orders: receiver,
            waiting: VecDeque::new(),
        };
        (Self { id, orders }, outbox)
    }

    pub fn send_event(&self, frame: Utf8Bytes, due: Due) {
        self.order(Order::Event(frame, due));
    }

    pub fn send_op(&self, op: u8, data: Value) {
        let frame = json!({"op": op, "d": data, "s": null, "t": null}).to_string();
        self.order(Order::Frame(Frame::text(frame)));
    }

    pub fn close(&self, code: u16, reason: &str) {
        self.order(Order::Frame(Frame::Close(Some(CloseFrame {
            code,
            reason: reason.into(),
        }))));
    }

    pub fn mute(&self) {
        self.order(Order::Mute);
    }

    fn order(&self, order: Order) {
        // A connection that has just ended is detached by its own task.
        let _ = self.orders.send(order);
    }
}

/// The connection's end of a [`Link`].
pub(super) struct Outbox {
    orders: UnboundedReceiver<Order>,
    /// Events in their order. Only the first one's time counts, so none overtakes.
    waiting: VecDeque<(Utf8Bytes, Due)>,
}

impl Outbox {
    /// The next frame to write, or `None` once muted. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Option<Frame> {
        loop {
            let is_due = |due: Due| due.is_none_or(|due| due <= Instant::now());
            if let Some((event, _)) = self.waiting.pop_front_if(|(_, due)| is_due(*due)) {
                return Some(Frame::Text(event));
            }
            let first_due = self.waiting.front().and_then(|(_, due)| *due);
            let first_is_due = async {
                match first_due {
                    Some(due) => sleep_until(due).await,
                    None => pending().await,
                }
            };
            tokio::select! {
                biased;
                order = self.orders.recv() => match order? {
                    Order::Frame(frame) => return Some(frame),
                    Order::Event(event, due) => self.waiting.push_back((event, due)),
                    Order::Mute => return None,
                },
                () = first_is_due => {}
            }
        }
    }

    /// Waits until no clone of the link is left.
    pub async fn forgotten(mut self) {
        while self.orders.recv().await.is_some() {}
    }
}
