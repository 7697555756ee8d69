//! `/settings`: a private panel for managers.

mod raffles;

use poise::serenity_prelude::{
    self as serenity, ChannelType, CreateActionRow, CreateEmbed, CreateInputText, CreateModal,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::view::{View, button, form, tone};
use super::visit::Visit;
use super::{Context, markdown};
use crate::casino::settings::{Game, Settings};
use crate::casino::{Error, Result};
use crate::engine::coins::Coins;
use crate::ids::ChannelId;
use crate::{input, text};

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

impl From<Click> for Action {
    fn from(click: Click) -> Self {
        Self::Settings(click)
    }
}

/// Choose which games are on, where, and their limits
#[poise::command(slash_command, default_member_permissions = "MANAGE_GUILD")]
pub async fn settings(ctx: Context<'_>) -> Result<()> {
    let visit = ctx.data();
    // A server can open the command to anyone, so the permission above is only a default.
    visit.act.require_manager()?;
    visit
        .whisper(panel(&visit.casino().settings(visit.act.guild).await?))
        .await
}

pub async fn click(visit: &Visit, click: Click) -> Result<()> {
    let (casino, act) = (visit.casino(), &visit.act);
    act.require_manager()?;
    let settings = match click {
        Click::Games => {
            let on = visit.chosen()?;
            let off = Game::ALL
                .into_iter()
                .filter(|game| !on.iter().any(|name| name == game.command()));
            casino
                .change_settings(act, |settings| settings.off = off.collect())
                .await?
        }
        Click::Channels(game) => {
            let channels = visit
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
        Click::Raffles => return raffles::show(visit, casino.settings(act.guild).await?).await,
        Click::HostRole => return raffles::set_host_role(visit).await,
        Click::Beacon(on) => return raffles::set_beacon(visit, on).await,
        Click::EditZone => return raffles::ask_for_zone(visit).await,
        Click::SaveZone => return raffles::set_zone(visit).await,
        Click::EditLimits => {
            return visit
                .open(limits_form(&casino.settings(act.guild).await?))
                .await;
        }
        Click::SaveLimits => {
            let limits = (
                largest_bet(visit.typed("largest_bet")?)?,
                input::bet::cap(visit.typed("mines_cap")?).map_err(Error::input)?,
            );
            casino
                .change_settings(act, |settings| {
                    (settings.largest_bet, settings.mines_cap) = limits
                })
                .await?
        }
    };
    visit.update(panel(&settings)).await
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

fn panel(settings: &Settings) -> View {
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
    let view = View::embed(
        CreateEmbed::new()
            .title("Settings")
            .color(tone::NEUTRAL)
            .description(text),
    );
    let menus = [games_menu(settings)]
        .into_iter()
        .chain(Game::ALL.map(|game| channels_menu(settings, game)));
    menus
        .map(CreateActionRow::SelectMenu)
        .fold(view, View::row)
        .buttons([
            button("Limits", Click::EditLimits),
            button("Raffles", Click::Raffles),
        ])
}

fn games_menu(settings: &Settings) -> CreateSelectMenu {
    let option = |game: Game| {
        CreateSelectMenuOption::new(game.command(), game.command())
            .description("Ticked games are on")
            .default_selection(!settings.off.contains(&game))
    };
    CreateSelectMenu::new(
        Action::from(Click::Games).id(),
        CreateSelectMenuKind::String {
            options: Game::ALL.map(option).into(),
        },
    )
    .placeholder("Games that are on: none")
    .min_values(0)
    .max_values(Game::ALL.len() as u8)
}

fn channels_menu(settings: &Settings, game: Game) -> CreateSelectMenu {
    let kind = CreateSelectMenuKind::Channel {
        channel_types: Some(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Voice,
            ChannelType::Forum,
        ]),
        default_channels: Some(
            settings
                .channels_of(game)
                .iter()
                .map(|id| serenity::ChannelId::new(id.0))
                .collect(),
        ),
    };
    CreateSelectMenu::new(Action::from(Click::Channels(game)).id(), kind)
        .placeholder(format!("Channels for {}: all", game.command()))
        .min_values(0)
        .max_values(25)
}

fn limits_form(settings: &Settings) -> CreateModal {
    let input = |label, id, value: String| {
        CreateInputText::new(InputTextStyle::Short, label, id)
            .value(value)
            .max_length(20)
    };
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
    form("Limits", Click::SaveLimits, inputs)
}
