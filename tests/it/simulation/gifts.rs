//! Members who give each other coins, out of the accounts with which they are playing.

use rand::prelude::*;

use super::{
    model::{Event, Wish},
    stage::Stage,
};
use crate::harness::*;

pub async fn give(stage: &Stage, members: &[Id]) {
    let mut givers = Vec::from_iter(members.iter().map(|&it| stage.player(it, GENERAL)));
    let mut dice = stage.dice();
    while !stage.is_done_with(Event::Gift) {
        givers.shuffle(&mut dice);
        let (receiver, giver) = (givers[1].id, &mut givers[0]);
        giver.pause(5000).await;
        // Small, since what is given away is taken off refills.
        let coins = dice.random_range(1..=2);
        let wish = Wish::Gift {
            giver: giver.id,
            receiver,
            coins,
        };
        stage.model().wish(wish.clone());
        let options = json!({"member": receiver.to_string(), "amount": coins.to_string()});
        let reply = giver.run("coins give", options).await;
        if reply.is_some_and(|it| it.content.starts_with('🎁')) {
            stage.model().grant(wish, Event::Gift);
        }
    }
}
