//! `/help`: a short first screen, and a page for each topic.

use serde::{Deserialize, Serialize};

use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::guide::Guide;
use crate::bot::kit::{Context, Request, Topic};
use crate::casino::{Refusal, Result};
use crate::discord::{Button, Card, Choice, Menu, Style};
use crate::words::{Words, say};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    FirstScreen,
    ChooseTopic,
}

impl Clicks for Click {
    const FEATURE: &str = "help";

    fn guard(&self) -> Guard {
        Guard::Never
    }
}

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    request
        .whisper(first_screen(request.words(), &request.bot.guide))
        .await
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    let (words, guide) = (request.words(), &request.bot.guide);
    let card = match click {
        Click::FirstScreen => first_screen(words, guide),
        Click::ChooseTopic => {
            let chosen = request.chosen()?;
            let topic = guide.topics.iter().find(|it| chosen == [it.id]);
            page(words, guide, topic.ok_or(Refusal::Unknown)?)
        }
    };
    request.update(card).await
}

fn first_screen(words: Words, guide: &Guide) -> Card {
    let games = || {
        guide
            .topics
            .iter()
            .filter_map(|it| Some((it.emoji, it.game.as_ref()?)))
    };
    let lines = games()
        .map(|(emoji, game)| format!("{emoji} {}", guide.with_links(&(game.summary)(words))));
    Card::titled(say!(words, help_title))
        .body(Vec::from_iter(lines.chain(guide.operator_lines(words))).join("\n"))
        .buttons(games().map(|(_, game)| (game.button)(words).style(Style::Primary)))
        .menu(topics(words, guide))
}

fn page(words: Words, guide: &Guide, topic: &Topic) -> Card {
    let trial = topic
        .game
        .as_ref()
        .map(|game| (game.button)(words).style(Style::Primary));
    let back = Button::new(say!(words, back), Click::FirstScreen);
    Card::titled(heading(words, topic))
        .body(guide.with_links(&(topic.page)(words)))
        .buttons(trial.into_iter().chain([back]))
        .menu(topics(words, guide))
}

fn heading(words: Words, topic: &Topic) -> String {
    format!("{} {}", topic.emoji, (topic.name)(words))
}

fn topics(words: Words, guide: &Guide) -> Menu {
    let choices = guide
        .topics
        .iter()
        .map(|it| Choice::new(heading(words, it), it.id));
    Menu::of(say!(words, help_menu), Click::ChooseTopic, choices)
}
