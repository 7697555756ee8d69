//! `/wheel`, as its hosts and their audience meet it.

mod absence;
mod audit;
mod doubts;
mod from_message;
mod hostile;
mod list_edits;
mod lists;
mod reveal;
mod show;
mod sources;
mod spins;
mod teams;
mod typed;

use std::time::Duration;

use crate::harness::*;

const MINUTE: Duration = Duration::from_secs(60);

/// Spins without the animation.
async fn spin(host: Member<'_>, mut options: Value) -> Message {
    options["animate"] = false.into();
    host.run("wheel spin", options).await
}

/// The game in the record behind a message's `Verify`.
async fn recorded(world: &World, message: &Message, game: &str) -> Value {
    let verdict = world.cy().press(message, "Verify").await;
    verdict.assert_says("The record is valid");
    verdict.record()["game"][game].clone()
}

/// The names in a record's `winners` or `entries`.
fn names(people: &Value) -> Vec<String> {
    let name = |it: &Value| it["who"]["name"].as_str().unwrap().to_owned();
    people.as_array().unwrap().iter().map(name).collect()
}

async fn winners(world: &World, message: &Message) -> Vec<String> {
    names(&recorded(world, message, "spin").await["winners"])
}

async fn winner(world: &World, message: &Message) -> String {
    let [only] = winners(world, message).await.try_into().unwrap();
    only
}

async fn entries(world: &World, message: &Message) -> Vec<String> {
    names(&recorded(world, message, "spin").await["entries"])
}

fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names
}

/// `Pupil 1` and so on, one a line.
fn pupils(count: usize) -> String {
    (1..=count).map(|it| format!("Pupil {it}\n")).collect()
}

fn upload(world: &World, name: &str, content: impl Into<Vec<u8>>) -> String {
    world.discord.upload(name, content).to_string()
}

#[track_caller]
fn attached(message: &Message, name: &str) -> String {
    let file = message.attachments.iter().find(|it| it.filename == name);
    let file = file.unwrap_or_else(|| panic!("no {name} under:\n{}", message.text()));
    String::from_utf8(file.bytes.to_vec()).unwrap()
}

async fn paste(member: Member<'_>, command: &str, options: Value, text: &str) -> Message {
    let sent = member.actor().command(command, options).unwrap();
    member.form(sent).await.submit(&[text]).await
}

/// Confirms a preview, and returns the message that this posts for everyone.
async fn confirm(world: &World, host: Member<'_>, preview: &Message, label: &str) -> Message {
    let before = world.public_messages(GENERAL).len();
    host.click(preview, label);
    until("the preview to close", async || {
        world.latest(preview).buttons().is_empty()
    })
    .await;
    eventually("the draw", async || {
        world.public_messages(GENERAL).get(before).cloned()
    })
    .await
}

/// Waits until every wheel's message is known to show its result.
async fn until_all_shown(world: &World) {
    until("the results", async || {
        world.db.count("wheels WHERE shown <> spins").await == 0
    })
    .await;
}
