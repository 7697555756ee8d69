//! The private screens of `Draw from this`.

use serenity::all::Permissions;

use super::*;

async fn preview(world: &World, message: &Message) -> Message {
    let bo = world.bo().actor();
    let sent = bo.message_command("Draw from this", message.id).unwrap();
    world.reply(&sent).await
}

#[tokio::test]
async fn previews() {
    in_two_locales("from_message", &[], async |world, screens| {
        let (ann, bo) = (world.ann().actor(), world.bo());
        let remark = ann.post("Good morning", &[]).unwrap();
        screens.add("nothing to draw from", &preview(world, &remark).await);

        let file = world.discord.upload("guests.txt", "Ada *2\nBen\n");
        let text = format!("<@{CY}>\n<@{DI}>\n<@&{VIP}>");
        let message = ann.post(&text, &[file]).unwrap();
        let fans = (1..=9).map(|it| world.discord.add_member(&format!("Fan {it}")));
        for member in fans.chain([CY, BOT]) {
            world
                .member(member)
                .actor()
                .react(message.id, "🎉")
                .unwrap();
        }
        ann.react(message.id, "👍").unwrap();
        let reactions = preview(world, &message).await;
        screens.add("reactions", &reactions);
        let mentions = bo.pick(&reactions, "Whom", &["mentions"]).await;
        screens.add("mentions", &mentions);
        let file = bo.pick(&mentions, "Whom", &["The file"]).await;
        screens.add("a file", &file);

        let poll = ann.post_poll("Lunch?", &["Soup", "Pizza"]).unwrap();
        ann.vote(poll.id, 2).unwrap();
        screens.add("a poll", &preview(world, &poll).await);
        let granted = Permissions::VIEW_CHANNEL;
        world.discord.set_bot_permissions(GENERAL, granted.bits());
        screens.add("a missing permission", &preview(world, &poll).await);
    })
    .await;
}
