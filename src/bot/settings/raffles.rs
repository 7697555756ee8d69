//! The settings' page for raffles.

use poise::serenity_prelude::{
    self as serenity, CreateActionRow, CreateEmbed, CreateInputText, CreateSelectMenu,
    CreateSelectMenuKind, InputTextStyle,
};

use super::Click;
use crate::bot::action::Action;
use crate::bot::markdown;
use crate::bot::view::{View, button, form, tone};
use crate::bot::visit::Visit;
use crate::casino::settings::Settings;
use crate::casino::{Error, Result};
use crate::input;

pub async fn show(visit: &Visit, settings: Settings) -> Result<()> {
    let beacon = settings.beacon.unwrap_or(visit.bot.beacon_by_default);
    let lines = [
        format!(
            "Host role: {}",
            settings
                .host_role
                .map_or("none".into(), |role| markdown::role(visit.act.guild, role))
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
    let roles = CreateSelectMenuKind::Role {
        default_roles: settings
            .host_role
            .map(|role| vec![serenity::RoleId::new(role.0)]),
    };
    let menu = CreateSelectMenu::new(Action::from(Click::HostRole).id(), roles)
        .placeholder("Host role: none")
        .min_values(0);
    let view = View::embed(
        CreateEmbed::new()
            .title("Settings for raffles")
            .color(tone::NEUTRAL)
            .description(lines.join("\n")),
    );
    let buttons = [
        button("Time zone", Click::EditZone),
        button(
            if beacon {
                "Beacon: turn off"
            } else {
                "Beacon: turn on"
            },
            Click::Beacon(!beacon),
        ),
        button("Back", Click::Back),
    ];
    visit
        .update(view.row(CreateActionRow::SelectMenu(menu)).buttons(buttons))
        .await
}

pub async fn set_host_role(visit: &Visit) -> Result<()> {
    let role = visit.chosen()?.pop().and_then(|id| id.try_into().ok());
    change(visit, |settings| settings.host_role = role).await
}

pub async fn set_beacon(visit: &Visit, on: bool) -> Result<()> {
    change(visit, |settings| settings.beacon = Some(on)).await
}

pub async fn ask_for_zone(visit: &Visit) -> Result<()> {
    let input = CreateInputText::new(InputTextStyle::Short, "Time zone", "time_zone")
        .placeholder("Europe/Berlin, America/New_York or UTC");
    visit
        .open(form("Time zone", Click::SaveZone, [input.max_length(60)]))
        .await
}

pub async fn set_zone(visit: &Visit) -> Result<()> {
    let zone = input::time::zone(visit.typed("time_zone")?).map_err(Error::input)?;
    change(visit, |settings| {
        settings.time_zone = zone.iana_name().map(Into::into)
    })
    .await
}

async fn change(visit: &Visit, change: impl FnOnce(&mut Settings)) -> Result<()> {
    show(
        visit,
        visit.casino().change_settings(&visit.act, change).await?,
    )
    .await
}
