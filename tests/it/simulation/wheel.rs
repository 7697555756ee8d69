//! Members who spin wheels, host raffles and enter them.

use std::collections::BTreeSet;

use rand::prelude::*;

use super::{
    model::{Event, Fact, Wish},
    stage::{Player, Stage, between, record},
};
use crate::harness::*;

/// The channel of wheels and raffles.
pub const HALL: Id = LOUNGE;
/// A channel takes one post a second, and a bot that lives for two seconds at a time gets few of
/// those through. A host who did not wait would leave a backlog that grows with the run.
const RAFFLES_AT_ONCE: usize = 3;

pub fn announces(message: &Message, prize: &str) -> bool {
    message.content.contains(&format!("**{prize}**")) && message.button("Verify").is_some()
}

pub async fn spin(stage: &Stage, member: Id) {
    let mut host = stage.player(member, HALL);
    let (mut wheels, mut latest) = (0, None);
    while !stage.is_done_with(Event::Spin) {
        host.pause(3000).await;
        let again = latest.take().filter(|_| host.dice.random_bool(0.5));
        wheels += u32::from(again.is_none());
        let title = format!("Wheel {wheels}");
        stage.model().wish(Wish::Spin {
            title: title.clone(),
        });
        latest = match again {
            Some(wheel) => host.press(&wheel, "Spin again").await,
            None => first_spin(&mut host, &title).await,
        };
        if let Some(record) = latest.as_ref().and_then(record) {
            stage.model().confirm(Fact::Spin { title, record });
        }
    }
}

/// From typed names, or from a file by way of its preview, whose wheel comes as a follow-up.
async fn first_spin(host: &mut Player<'_>, title: &str) -> Option<Message> {
    let mut options = json!({"title": title, "animate": host.dice.random_ratio(1, 4)});
    if host.dice.random_bool(0.5) {
        options["names"] = "Ada, Ben, Cleo".into();
        return host.run("wheel spin", options).await;
    }
    options["file"] = host.upload("class.txt", "Ada\nBen\nCleo").into();
    let preview = host.run("wheel spin", options).await?;
    host.press(&preview, "Spin").await
}

pub async fn host_raffles(stage: &Stage, member: Id) {
    let mut host = stage.player(member, HALL);
    let (mut raffles, mut running) = (0, Vec::<String>::new());
    while !(stage.is_done_with(Event::Raffle) && stage.is_done_with(Event::RaffleEntry)) {
        let messages = stage.public_messages(HALL);
        running.retain(|prize| !messages.iter().any(|it| announces(it, prize)));
        if running.len() >= RAFFLES_AT_ONCE && !stage.is_calm.get() {
            host.pause(2000).await;
            continue;
        }
        raffles += 1;
        let prize = format!("Prize {raffles}");
        stage.model().wish(Wish::Raffle {
            prize: prize.clone(),
        });
        let ends = format!("{}s", host.dice.random_range(5..10));
        let winners = host.dice.random_range(1..=2);
        let options = json!({"prize": prize, "ends": ends, "winners": winners, "beacon": false});
        let reply = host.run("wheel raffle", options).await;
        if reply.is_some_and(|it| it.text().contains("is being posted")) {
            running.push(prize.clone());
            stage.model().confirm(Fact::Raffle { prize });
            host.pause(9000).await;
        }
        host.pause(600).await;
    }
}

pub async fn enter_raffles(stage: &Stage, member: Id) {
    let mut entrant = stage.player(member, HALL);
    let mut settled = BTreeSet::new();
    while !stage.is_done_with(Event::RaffleEntry) {
        entrant.pause(2000).await;
        let is_open = |post: &Message| {
            !settled.contains(&post.id) && post.button("Enter").is_some_and(|it| !it.disabled)
        };
        let Some(post) = stage.public_messages(HALL).into_iter().rfind(is_open) else {
            continue;
        };
        let reply = entrant.press(&post, "Enter").await;
        let reply = reply.map(|it| it.text()).unwrap_or_default();
        if reply.contains("You are in") {
            let prize = between(&post, "🎟️ ", "\n").unwrap();
            stage.model().confirm(Fact::Entry { prize, member });
        }
        if reply.contains("You are in") || reply.contains("has closed") {
            settled.insert(post.id);
        }
    }
}
