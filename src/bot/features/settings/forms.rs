//! The settings that are typed: the limits, and the time zone.

use super::{Click, Page, change};
use crate::bot::kit::{Request, forms, refusals};
use crate::casino::Result;
use crate::discord::{Card, Form, Input, markdown};
use crate::engine::coins::Coins;
use crate::engine::mines::Cap;
use crate::input;
use crate::input::time::UnknownZone;
use crate::words::{Words, say};

type Limits = (Coins, Cap);

fn limits_form(words: Words, shown: Option<Limits>) -> Form {
    let submit = shown.map_or(Click::SaveLimits, |(largest, cap)| {
        Click::SetLimits(largest, cap)
    });
    let (largest, cap) = shown.unwrap_or_default();
    // In the notation that is read back, whatever the language.
    let inputs = [
        Input::new(say!(words, settings_largest_bet_input), "largest_bet", 20)
            .value(Words::english().figure(largest.0)),
        Input::new(say!(words, settings_cap_input), "mines_cap", 20).value(cap.to_string()),
    ];
    Form::new(say!(words, settings_limits), submit, inputs)
}

pub async fn ask_for_limits(request: &Request) -> Result<()> {
    let settings = request.casino().settings(request.act.guild).await?;
    let shown = (settings.largest_bet, settings.mines_cap);
    request
        .open(limits_form(request.words(), Some(shown)))
        .await
}

fn read_limits(words: Words, largest: &str, cap: &str) -> Result<Limits, String> {
    let explain = |problem| refusals::amount(words, problem);
    let largest = input::bet::coins(largest).map_err(explain)?;
    if largest < Coins::SMALLEST_BET {
        return Err(say!(words, settings_bet_too_small, bet = largest));
    }
    Ok((largest, input::bet::cap(cap).map_err(explain)?))
}

pub async fn set_limits(request: &Request, shown: Option<Limits>) -> Result<()> {
    let words = request.words();
    let (largest, cap) = match read_limits(
        words,
        request.typed("largest_bet")?,
        request.typed("mines_cap")?,
    ) {
        Ok(limits) => limits,
        Err(cause) => return refuse(request, limits_form(words, shown), &cause).await,
    };
    change(request, Page::Coins, |settings| {
        if shown.is_none_or(|shown| shown.0 != largest) {
            settings.largest_bet = largest;
        }
        if shown.is_none_or(|shown| shown.1 != cap) {
            settings.mines_cap = cap;
        }
    })
    .await
}

fn zone_form(words: Words, shown: &str) -> Form {
    let title = say!(words, settings_zone_input);
    let input = Input::new(&title, "time_zone", 60).hint(say!(words, settings_zone_hint));
    Form::new(title, Click::SetZone(shown.into()), [input.value(shown)])
}

pub async fn ask_for_zone(request: &Request) -> Result<()> {
    let settings = request.casino().settings(request.act.guild).await?;
    request
        .open(zone_form(request.words(), settings.zone_name()))
        .await
}

pub async fn set_zone(request: &Request, shown: &str) -> Result<()> {
    let words = request.words();
    let zone = match input::time::zone(request.typed("time_zone")?) {
        Ok(zone) => zone,
        Err(UnknownZone { near }) => {
            let mut cause = vec![say!(words, settings_bad_zone)];
            if !near.is_empty() {
                cause.push(say!(words, settings_near_zones, zones = words.list(near)));
            }
            return refuse(request, zone_form(words, shown), &cause.join(" ")).await;
        }
    };
    change(request, Page::Region, |settings| {
        if zone.iana_name() != Some(shown) {
            settings.time_zone = zone.iana_name().map(Into::into);
        }
    })
    .await
}

async fn refuse(request: &Request, form: Form, cause: &str) -> Result<()> {
    let text = format!(
        "{} {}",
        markdown::escape(cause),
        say!(request.words(), settings_unchanged)
    );
    forms::refuse(request, form, Card::text(text)).await
}
