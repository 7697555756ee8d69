//! `/settings`: a private panel for managers.

mod raffles;

use serde::{Deserialize, Serialize};

use crate::bot::kit::clicks::Clicks;
use crate::bot::kit::{Context, Request, Topic};
use crate::casino::settings::{Game, Settings};
use crate::casino::{Error, Result};
use crate::discord::{Button, Card, ChannelKinds, Choice, Form, Input, Menu, markdown};
use crate::engine::coins::Coins;
use crate::ids::ChannelId;
use crate::{input, text};

pub const HELP: Topic = (
    "⚙️ /settings",
    "Managers choose which games are on, in which channels, and the limits.",
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Games,
    Channels(Game),
    EditLimits,
    SaveLimits,
    Raffles,
    Back,
    HostRole,
    Beacon(bool),
    EditZone,
    SaveZone,
}

impl Clicks for Click {
    const FEATURE: &str = "settings";
}

/// Choose which games are on, where, and their limits
#[poise::command(slash_command, default_member_permissions = "MANAGE_GUILD")]
pub async fn settings(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    // A server can open the command to anyone, so the permission above is only a default.
    request.act.require_manager()?;
    request
        .whisper(panel(&request.casino().settings(request.act.guild).await?))
        .await
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    let (casino, act) = (request.casino(), &request.act);
    act.require_manager()?;
    let settings = match click {
        Click::Games => {
            let on = request.chosen()?;
            let off = Game::ALL
                .into_iter()
                .filter(|game| !on.iter().any(|name| name == game.command()));
            casino
                .change_settings(act, |settings| settings.off = off.collect())
                .await?
        }
        Click::Channels(game) => {
            let channels = request
                .chosen()?
                .into_iter()
                .filter_map(|id| ChannelId::try_from(id).ok());
            casino
                .change_settings(act, |settings| {
                    drop(settings.channels.insert(game, channels.collect()))
                })
                .await?
        }
        Click::Back => casino.settings(act.guild).await?,
        Click::Raffles => return raffles::show(request, casino.settings(act.guild).await?).await,
        Click::HostRole => return raffles::set_host_role(request).await,
        Click::Beacon(on) => return raffles::set_beacon(request, on).await,
        Click::EditZone => return raffles::ask_for_zone(request).await,
        Click::SaveZone => return raffles::set_zone(request).await,
        Click::EditLimits => {
            return request
                .open(limits_form(&casino.settings(act.guild).await?))
                .await;
        }
        Click::SaveLimits => {
            let limits = (
                largest_bet(request.typed("largest_bet")?)?,
                input::bet::cap(request.typed("mines_cap")?).map_err(Error::input)?,
            );
            casino
                .change_settings(act, |settings| {
                    (settings.largest_bet, settings.mines_cap) = limits
                })
                .await?
        }
    };
    request.update(panel(&settings)).await
}

fn largest_bet(typed: &str) -> Result<Coins> {
    let cause = match input::bet::coins(typed) {
        Ok(coins) if coins >= Coins::SMALLEST_BET => return Ok(coins),
        Ok(coins) => format!("A bet of {coins} is too small to play."),
        Err(cause) => cause.to_string(),
    };
    Err(Error::input(format!(
        "{cause} The largest bet can be from 10 to a billion coins. Nothing was changed."
    )))
}

fn panel(settings: &Settings) -> Card {
    let games = Game::ALL.map(|game| {
        let place = match settings.channels_of(game) {
            _ if settings.off.contains(&game) => "off".into(),
            [] => "on, in every channel".into(),
            channels => format!(
                "on, in {}",
                text::list(channels.iter().copied().map(markdown::channel))
            ),
        };
        format!("`{}`: {place}", game.command())
    });
    let text = format!(
        "{}\nLargest bet: **{}**\nMines cap: **{}** the bet\n-# The first menu turns games on and off; the others keep them to channels. Changes apply to new games. Those under way can be finished.",
        games.join("\n"),
        settings.largest_bet,
        settings.mines_cap
    );
    let card = Card::titled("Settings")
        .body(text)
        .menu(games_menu(settings));
    let menus = Game::ALL.map(|game| channels_menu(settings, game));
    menus.into_iter().fold(card, Card::menu).buttons([
        Button::new("Limits", Click::EditLimits),
        Button::new("Raffles", Click::Raffles),
    ])
}

fn games_menu(settings: &Settings) -> Menu {
    let choice = |game: Game| {
        Choice::new(game.command(), game.command())
            .meaning("Ticked games are on")
            .chosen(!settings.off.contains(&game))
    };
    Menu::of(
        "Games that are on: none",
        Click::Games,
        Game::ALL.map(choice),
    )
    .several(0)
}

fn channels_menu(settings: &Settings, game: Game) -> Menu {
    let placeholder = format!("Channels for {}: all", game.command());
    let (kinds, chosen) = (ChannelKinds::AnyWithChat, settings.channels_of(game));
    Menu::of_channels(placeholder, Click::Channels(game), kinds, chosen).several(0)
}

fn limits_form(settings: &Settings) -> Form {
    let input = |label, name, value: String| Input::new(label, name, 20).value(value);
    let inputs = [
        input(
            "Largest bet (10 to a billion coins)",
            "largest_bet",
            text::thousands(settings.largest_bet.0),
        ),
        input(
            "Mines cap (2 to 1000 times the bet)",
            "mines_cap",
            settings.mines_cap.to_string(),
        ),
    ];
    Form::new("Limits", Click::SaveLimits, inputs)
}
