//! The settings' page for raffles.

use super::Click;
use crate::bot::kit::Request;
use crate::casino::settings::Settings;
use crate::casino::{Error, Result};
use crate::discord::{Button, Card, Form, Input, Menu, markdown};
use crate::input;

pub async fn show(request: &Request, settings: Settings) -> Result<()> {
    let beacon = settings.beacon.unwrap_or(request.bot.beacon_by_default);
    let lines = [
        format!(
            "Host role: {}",
            settings
                .host_role
                .map_or("none".into(), |role| markdown::role(request.act.guild, role))
        ),
        format!(
            "Time zone for typed dates: **{}**",
            markdown::escape(settings.time_zone.as_deref().unwrap_or("UTC"))
        ),
        format!(
            "Beacon, unless a host says otherwise: **{}**",
            if beacon { "on" } else { "off" }
        ),
        "-# The beacon mixes public randomness from drand into a draw, so that not even the bot can pick the winners.".into(),
"-# Members with Manage Server or Manage Events can always host.".into(),
    ];
    let menu = Menu::of_roles("Host role: none", Click::HostRole, settings.host_role).optional();
    let card = Card::titled("Settings for raffles").body(lines.join("\n"));
    let buttons = [
        Button::new("Time zone", Click::EditZone),
        Button::new(
            if beacon {
                "Beacon: turn off"
            } else {
                "Beacon: turn on"
            },
            Click::Beacon(!beacon),
        ),
        Button::new("Back", Click::Back),
    ];
    request.update(card.menu(menu).buttons(buttons)).await
}

pub async fn set_host_role(request: &Request) -> Result<()> {
    let role = request.chosen()?.pop().and_then(|id| id.try_into().ok());
    change(request, |settings| settings.host_role = role).await
}

pub async fn set_beacon(request: &Request, on: bool) -> Result<()> {
    change(request, |settings| settings.beacon = Some(on)).await
}

pub async fn ask_for_zone(request: &Request) -> Result<()> {
    let input =
        Input::new("Time zone", "time_zone", 60).hint("Europe/Berlin, America/New_York or UTC");
    request
        .open(Form::new("Time zone", Click::SaveZone, [input]))
        .await
}

pub async fn set_zone(request: &Request) -> Result<()> {
    let zone = input::time::zone(request.typed("time_zone")?).map_err(Error::input)?;
    change(request, |settings| {
        settings.time_zone = zone.iana_name().map(Into::into)
    })
    .await
}

async fn change(request: &Request, change: impl FnOnce(&mut Settings)) -> Result<()> {
    show(
        request,
        request
            .casino()
            .change_settings(&request.act, change)
            .await?,
    )
    .await
}
