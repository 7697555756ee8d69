//! The Uno studies, in Discord and in the terminal.

mod asking;
mod kept;
mod review;
mod running;
mod terminal;

use crate::harness::*;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

/// What `croupier uno` prints with `--json`.
async fn study(arguments: &str) -> Value {
    let arguments = format!("uno {arguments} --json");
    Program::new().run(&arguments).await.assert_exit(0).json()
}

/// Follows a study's first reply until it shows no progress any more.
pub async fn answer(world: &World, reply: &Message) -> Message {
    let look = async || Some(world.latest(reply)).filter(|it| it.button("Cancel").is_none());
    eventually("the study's answer", look).await
}

/// Follows a study's first reply until it has some results, or has ended.
async fn under_way(world: &World, reply: &Message) -> Message {
    let has_results = |it: &Message| it.content.contains('%') || it.button("Cancel").is_none();
    let look = async || Some(world.latest(reply)).filter(has_results);
    eventually("the study's first results", look).await
}

/// The file behind a message's Data button.
async fn data(member: Member<'_>, answer: &Message) -> String {
    let reply = member.press(answer, "Data").await;
    let file = &reply.assert_private_to(member.id).attachments[0];
    assert_eq!(file.filename, "data.csv");
    String::from_utf8(file.bytes.to_vec()).unwrap()
}

fn chart(message: &Message) -> &[u8] {
    let file = message
        .attachments
        .iter()
        .find(|it| it.filename == "chart.png");
    let file = file.unwrap_or_else(|| panic!("no chart under:\n{}", message.text()));
    assert!(file.bytes.starts_with(PNG) && file.description.is_some());
    &file.bytes
}
