//! A list that another version froze, with other fields than ours, is kept as it was hashed.

use croupier::casino::Casino;
use croupier::ids::{GuildId, MemberId};

use super::*;

/// Draws a raffle whose stored list has gone through `edit`, and then erases its winner.
async fn draw_with_list(edit: fn(&mut Value)) {
    let world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    let outage = Fault::new("POST", posts_in(GENERAL), Effect::Status(500));
    world.discord.inject(outage.times(usize::MAX));
    run_to_failure(&world, 1).await;

    let stored = sqlx::query_scalar::<_, String>("SELECT file FROM records");
    let stored = stored.fetch_one(&world.db.pool).await.unwrap();
    let mut list: Value = serde_json::from_str(&stored).unwrap();
    edit(&mut list["game"]["frozen_list"]);
    let verdict = croupier::record::verify(list.to_string().as_bytes()).unwrap();
    let hash = verdict.hash().to_string();
    list["hash"] = json!(hash);
    let replace = format!(
        "WITH moved AS (UPDATE raffles SET list = '{hash}') UPDATE records SET hash = '{hash}', file = '{list}'"
    );
    world.db.execute(&replace).await;
    world.discord.clear_faults();

    let drawn_from_it = assert_ends_once(&world, GENERAL).await;
    assert_eq!(drawn_from_it["game"]["raffle"]["list"], list);
    let winner = drawn(&drawn_from_it)[0];
    Casino::new(world.db.pool.clone())
        .erase_from_records(GuildId(GUILD), MemberId(winner), jiff::Timestamp::MAX)
        .await
        .unwrap();
    let erased = record(&world).await;
    assert_eq!(erased["hash"], drawn_from_it["hash"]);
    assert!(!erased.to_string().contains(&winner.to_string()));
    world.end().await;
}

#[tokio::test]
async fn a_list_with_more_fields() {
    draw_with_list(|list| {
        list["terms"]["sponsor"] = json!("The hatter");
        for entry in list["entries"].as_array_mut().unwrap() {
            entry["who"]["pronouns"] = json!("they");
        }
    })
    .await;
}

#[tokio::test]
async fn a_list_with_a_field_less() {
    draw_with_list(|list| {
        let terms = list["terms"].as_object_mut().unwrap();
        terms.remove("bonus").unwrap();
    })
    .await;
}
