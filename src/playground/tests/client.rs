//! The real serenity client against the stand-in.

use serenity::all::{
    ClientBuilder, Command, Context, CreateAttachment, CreateButton, CreateEmbed,
    CreateInteractionResponse, CreateInteractionResponseMessage, EditInteractionResponse,
    EventHandler, GatewayIntents, Http, HttpBuilder, Interaction,
};

use super::*;

fn serenity_http(rig: &Rig) -> Http {
    let builder = HttpBuilder::new(TOKEN)
        .client(rig.http.clone())
        .application_id(BOT.into());
    builder
        .proxy(rig.discord.url())
        .ratelimiter_disabled(true)
        .build()
}

/// Answers a command with a picture and a button, and a click with an edit.
struct Painter;

#[serenity::async_trait]
impl EventHandler for Painter {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if let Interaction::Command(command) = interaction {
            let message = CreateInteractionResponseMessage::new()
                .embed(CreateEmbed::new().title("Wheel").attachment("wheel.png"))
                .add_file(CreateAttachment::bytes(*b"png", "wheel.png").description("A wheel"))
                .button(CreateButton::new("spin").label("Spin again").emoji('🎡'));
            let response = CreateInteractionResponse::Message(message);
            command.create_response(&context, response).await.unwrap();
        } else if let Interaction::Component(click) = interaction {
            click.defer(&context).await.unwrap();
            let edit = EditInteractionResponse::new().content("Spun");
            click.edit_response(&context, edit).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_bot_answers_a_command_and_a_click() {
    let rig = Rig::start().await;
    let builder = ClientBuilder::new_with_http(serenity_http(&rig), GatewayIntents::GUILDS);
    let mut client = builder.event_handler(Painter).await.unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1"));
    tokio::spawn(async move { client.start().await });
    rig.discord.ready().await;

    let Answer::Message(message) = rig.discord.answer(&rig.ping()).await else {
        panic!("{:?}", rig.discord.take_refusals());
    };
    assert_eq!(
        message.attachments[0].description.as_deref(),
        Some("A wheel")
    );
    let click = rig
        .ann()
        .click(message.id, &message.button("Spin").unwrap().custom_id)
        .unwrap();
    let Answer::Updated(edited) = rig.discord.outcome(&click).await else {
        panic!("{:?}", rig.discord.take_refusals());
    };
    assert_eq!(edited.text(), "Spun\nWheel");
    assert_eq!(edited.attachments, message.attachments);
}

#[tokio::test]
async fn serenity_parses_what_it_looks_up() {
    let rig = Rig::start().await;
    let http = serenity_http(&rig);
    assert_eq!(
        http.get_bot_gateway()
            .await
            .unwrap()
            .session_start_limit
            .remaining,
        1000
    );
    assert_eq!(http.get_current_application_info().await.unwrap().id, BOT);
    assert_eq!(http.get_current_user().await.unwrap().id, BOT);
    assert_eq!(Command::get_global_commands(&http).await.unwrap().len(), 3);
    let thread = http
        .get_channel(THREAD.into())
        .await
        .unwrap()
        .guild()
        .unwrap();
    assert_eq!(thread.parent_id, Some(GAMES.into()));
    assert_eq!(
        http.get_member(GUILD.into(), BO.into())
            .await
            .unwrap()
            .roles,
        [VIP]
    );
    let refused = http
        .get_messages(GENERAL.into(), None, Some(101))
        .await
        .unwrap_err();
    assert!(
        refused.to_string().contains("must be 1 to 100"),
        "{refused}"
    );
}
