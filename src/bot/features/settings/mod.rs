//! `/settings`: a private panel for managers.
//!
//! A panel can stay open while others change the settings. So a button says what it sets, and a
//! menu or a form is compared with what it showed: each changes only what its user changed.

mod forms;
mod pages;

use serde::{Deserialize, Serialize};

use self::pages::Page;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::{Context, Request, Topic};
use crate::casino::Result;
use crate::casino::settings::{Game, Settings};
use crate::engine::coins::Coins;
use crate::engine::mines::Cap;
use crate::ids::ChannelId;
use crate::words::{Words, say};

pub const HELP: Topic = Topic {
    id: "settings",
    emoji: '🔧',
    name: |words| say!(words, settings_title),
    page: |words| say!(words, settings_page),
    game: None,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Back,
    Game(Game),
    Turn(Game, bool),
    KeepTo(Game),
    Coins,
    Gifts(bool),
    EditLimits,
    /// The form that showed these limits.
    SetLimits(Coins, Cap),
    Raffles,
    HostRole,
    Beacon(bool),
    Region,
    Language,
    EditZone,
    /// The form that showed this zone.
    SetZone(String),
    /// Controls of panels that were posted by version 1.
    Games,
    Channels(Game),
    SaveLimits,
    SaveZone,
}

impl Clicks for Click {
    const FEATURE: &str = "settings";

    fn guard(&self) -> Guard {
        match self {
            Self::Turn(..) | Self::Gifts(_) | Self::Beacon(_) => Guard::AfterAnother,
            _ => Guard::Never,
        }
    }
}

#[poise::command(slash_command, default_member_permissions = "MANAGE_GUILD")]
pub async fn settings(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    // A server can open the command to anyone, so the permission above is only a default.
    request.act.require_manager()?;
    let settings = request.casino().settings(request.act.guild).await?;
    request.whisper(Page::First.card(request, &settings)).await
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    request.act.require_manager()?;
    match click {
        Click::Back => show(request, Page::First).await,
        Click::Game(game) => show(request, Page::Game(game)).await,
        Click::Coins => show(request, Page::Coins).await,
        Click::Raffles => show(request, Page::Raffles).await,
        Click::Region => show(request, Page::Region).await,
        Click::Turn(game, on) => change(request, Page::Game(game), |it| it.turn(game, on)).await,
        Click::Games => turn_games(request).await,
        Click::KeepTo(game) => keep_to_channels(request, game).await,
        Click::Channels(game) => {
            let chosen = chosen_channels(request)?;
            change(request, Page::First, |it| {
                drop(it.channels.insert(game, chosen))
            })
            .await
        }
        Click::Gifts(on) => change(request, Page::Coins, |it| it.gifts = on).await,
        Click::Beacon(on) => change(request, Page::Raffles, |it| it.beacon = Some(on)).await,
        Click::HostRole => {
            let role = request.chosen()?.pop().and_then(|id| id.try_into().ok());
            change(request, Page::Raffles, |it| it.host_role = role).await
        }
        Click::Language => {
            let chosen = request.chosen()?;
            let language = Words::offered().find(|it| chosen == [it.tag()]);
            change(request, Page::Region, |it| {
                it.language = language.map(|it| it.tag().into())
            })
            .await
        }
        Click::EditLimits => forms::ask_for_limits(request).await,
        Click::SetLimits(largest, cap) => forms::set_limits(request, Some((largest, cap))).await,
        Click::SaveLimits => forms::set_limits(request, None).await,
        Click::EditZone => forms::ask_for_zone(request).await,
        Click::SetZone(shown) => forms::set_zone(request, &shown).await,
        Click::SaveZone => forms::set_zone(request, "").await,
    }
}

async fn show(request: &Request, page: Page) -> Result<()> {
    let settings = request.casino().settings(request.act.guild).await?;
    request.update(page.card(request, &settings)).await
}

async fn change(request: &Request, page: Page, change: impl FnOnce(&mut Settings)) -> Result<()> {
    let settings = request
        .casino()
        .change_settings(&request.act, change)
        .await?;
    let language = settings.language.as_deref().map(Words::of);
    request
        .bot
        .servers
        .languages()
        .insert(request.act.guild, language);
    request.update(page.card(request, &settings)).await
}

async fn turn_games(request: &Request) -> Result<()> {
    let (shown, chosen) = (request.interaction.shown_as_chosen(), request.chosen()?);
    change(request, Page::First, |settings| {
        for game in Game::ALL {
            let on = chosen.iter().any(|name| name == game.command());
            if on != shown.contains(&game.command()) {
                settings.turn(game, on);
            }
        }
    })
    .await
}

fn chosen_channels(request: &Request) -> Result<Vec<ChannelId>> {
    Ok(request
        .chosen()?
        .into_iter()
        .filter_map(|id| id.try_into().ok())
        .collect())
}

async fn keep_to_channels(request: &Request, game: Game) -> Result<()> {
    let (shown, chosen) = (
        request.interaction.channels_shown(),
        chosen_channels(request)?,
    );
    change(request, Page::Game(game), |settings| {
        let kept = settings.channels.entry(game).or_default();
        kept.retain(|it| chosen.contains(it) || !shown.contains(it));
        let added = chosen
            .iter()
            .filter(|it| !shown.contains(it) && !kept.contains(it));
        kept.extend(Vec::from_iter(added));
    })
    .await
}
