//! A host whose spins and teams are sealed, and wait for drand.

use rand::prelude::*;

use super::{
    aftermath::rows,
    model::{Event, Fact, Wish},
    stage::Stage,
};
use crate::harness::*;

/// Seals are dated back to the one round whose signature is known. The bot looks for such a
/// message only among a channel's newest 100.
const DRAWS_A_CHANNEL: u32 = 25;

pub async fn draw(stage: &Stage, member: Id) {
    let known_round = Relay::NEWEST.due_ms() - 2000;
    stage.discord.date_messages_with("Seal: `", known_round);
    let mut draws = 0;
    loop {
        let mut host = stage.player(member, stage.discord.add_channel());
        for _ in 0..DRAWS_A_CHANNEL {
            if stage.is_done_with(Event::SealedDraw) {
                return;
            }
            draws += 1;
            let title = format!("Sealed {draws}");
            stage.model().wish(Wish::Spin {
                title: title.clone(),
            });
            let mut options =
                json!({"title": title, "names": "Ada, Ben, Cleo, Dev", "beacon": true});
            let command = ["wheel spin", "wheel teams"]
                .choose(&mut host.dice)
                .unwrap();
            if *command == "wheel spin" {
                options["animate"] = host.dice.random_ratio(1, 4).into();
            }
            let reply = host.run(command, options).await;
            if reply.is_some_and(|it| it.private_to.is_none() && it.text().contains(&title)) {
                stage.model().confirm(Fact::SealedDraw { title });
            }
            host.pause(7000).await;
        }
    }
}

/// Each seal was posted once, and one draw follows from that very message.
pub async fn check(world: &World) -> Vec<String> {
    let sql = "SELECT seals.hash, ARRAY(SELECT file FROM records
                   WHERE kind IN ('spin', 'teams') AND strpos(file, seals.hash) > 0)
               FROM records seals WHERE kind = 'seal'";
    let channels = rows::<(i64,)>(world, "SELECT DISTINCT channel_id FROM draws").await;
    let messages = channels
        .iter()
        .map(|(it,)| world.public_messages(it.unsigned_abs()));
    let (messages, mut problems) = (Vec::from_iter(messages.flatten()), Vec::new());
    for (hash, draws) in rows::<(String, Vec<String>)>(world, sql).await {
        let posts = Vec::from_iter(messages.iter().filter(|it| it.content.contains(&hash)));
        if !matches!((&posts[..], &draws[..]), ([post], [draw]) if draw.contains(&post.id.to_string()))
        {
            let (posts, draws) = (posts.len(), draws.len());
            problems.push(format!("seal {hash} has {posts} posts and {draws} draws"));
        }
    }
    problems
}
