//! Members who spin wheels, host raffles and enter them.

use std::collections::BTreeSet;

use rand::prelude::*;

use super::{
    model::{Event, Fact, Wish},
    stage::{Player, Stage, between, record},
};
use crate::harness::*;

/// A channel takes one post and one edit a second, and a bot that lives for two seconds at a time
/// gets few of those through. In a single channel, the backlog would grow with the run.
const RAFFLES_A_HALL: u32 = 3;

pub async fn spin(stage: &Stage, member: Id) {
    let mut host = stage.player(member, LOUNGE);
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
    let next_hall = || {
        let hall = stage.discord.add_channel();
        stage.halls.borrow_mut().push(hall);
        stage.player(member, hall)
    };
    let (mut host, mut raffles) = (next_hall(), 0);
    while !(stage.is_done_with(Event::Raffle) && stage.is_done_with(Event::RaffleEntry)) {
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
            stage.model().confirm(Fact::Raffle { prize });
            host.pause(9000).await;
        }
        host.pause(600).await;
        if raffles % RAFFLES_A_HALL == 0 {
            host = next_hall();
        }
    }
}

pub async fn enter_raffles(stage: &Stage, member: Id) {
    let mut settled = BTreeSet::new();
    while !stage.is_done_with(Event::RaffleEntry) {
        let hall = *stage.halls.borrow().last().expect("the host came first");
        let mut entrant = stage.player(member, hall);
        entrant.pause(2000).await;
        let is_open = |post: &Message| {
            !settled.contains(&post.id) && post.button("Enter").is_some_and(|it| !it.disabled)
        };
        let Some(post) = stage.public_messages(hall).into_iter().rfind(is_open) else {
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
