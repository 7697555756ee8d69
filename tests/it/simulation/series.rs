//! Raffles that repeat and pay coins, among one member who claims and two who never do.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::{
    model::{Event, Fact, Wish},
    stage::{Stage, record},
};
use crate::harness::*;

pub const TIMES: u32 = 2;
pub const COINS: u32 = 7;
/// About how long a series and its claims take.
const BETWEEN_SERIES: Duration = Duration::from_secs(45);

fn is_done(stage: &Stage) -> bool {
    [Event::Series, Event::Claim, Event::PrizePassedOn]
        .into_iter()
        .all(|it| stage.is_done_with(it))
}

pub async fn host(stage: &Stage, channel: Id) {
    let mut host = stage.player(ANN, channel);
    let (mut asked, mut latest) = (0, None::<Instant>);
    while !is_done(stage) {
        host.pause(600).await;
        if latest.is_some_and(|it| it.elapsed() < BETWEEN_SERIES) {
            continue;
        }
        asked += 1;
        let prize = format!("Series {asked}");
        stage.model().wish(Wish::Series {
            prize: prize.clone(),
        });
        let options = json!({
            "prize": prize, "ends": "8s", "winners": 2, "beacon": false,
            "every": "10s", "times": TIMES, "claim_within": "10s", "coins": COINS,
        });
        let reply = host.run("giveaway", options).await;
        if reply.is_some_and(|it| it.text().contains("is being posted")) {
            stage.model().confirm(Fact::Series { prize });
            latest = Some(Instant::now());
        }
    }
}

pub async fn take_part(stage: &Stage, member: Id, channel: Id, claims: bool) {
    let mut entrant = stage.player(member, channel);
    let mut settled = BTreeSet::new();
    while !is_done(stage) {
        entrant.pause(1000).await;
        for message in stage.public_messages(channel) {
            if settled.contains(&message.id) {
                continue;
            }
            if message.text().contains("did not claim") {
                stage.model().note(Event::PrizePassedOn);
                settled.insert(message.id);
            }
            let is_to_claim = claims && message.pinged.contains(&member);
            let Some(reply) = entrant
                .press(&message, if is_to_claim { "Claim" } else { "Enter" })
                .await
            else {
                continue;
            };
            if reply.text().contains("You have claimed") {
                let record = record(&message).unwrap();
                stage.model().confirm(Fact::Claim { record, member });
            }
            if !reply.text().contains("went wrong") {
                settled.insert(message.id);
            }
        }
    }
}
