//! `/uno rules`.

use super::commands::USUAL_TIMER;
use crate::bot::kit::Context;
use crate::casino::Result;
use crate::casino::uno::table::{MISSES_ALLOWED, Options};
use crate::discord::Card;
use crate::engine::coins::Coins;
use crate::engine::uno::{Rule, Rules};
use crate::text;
use crate::words::uno as words;

/// The rules in force at this channel's table
#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>) -> Result<()> {
    let (request, casino) = (ctx.data(), ctx.data().casino());
    let options = match casino
        .table_in(request.act.guild, request.act.channel)
        .await?
    {
        Some(id) => Some(casino.table(request.act.guild, id).await?.table.options),
        None => None,
    };
    request.whisper(card(options)).await
}

fn card(options: Option<Options>) -> Card {
    let rules = options.map_or(Rules::CLASSIC, |options| options.rules);
    let timer = options.map_or(Some(USUAL_TIMER), |options| options.timer);
    let lines = [
        Some(a_turn(rules)),
        Some(action_cards(rules)),
        wild_four(rules),
        (!rules.has(Rule::AutoUno)).then(|| {
            "Press **UNO** with two cards or one. Whoever is down to one without it can be \
             **caught** before the next move, and draws 2."
                .into()
        }),
        Some(winning(options)),
        Some(waiting(timer)),
    ];
    let (heading, listed): (_, Vec<_>) = match options {
        Some(_) => ("House rules at this table", rules.iter().collect()),
        None => ("House rules that a host can turn on", Rule::ALL.into()),
    };
    let house: Vec<_> = listed
        .into_iter()
        .map(words::rule)
        .map(|(name, meaning)| format!("**{name}:** {meaning}."))
        .collect();
    let house = if house.is_empty() {
        "None.".into()
    } else {
        house.join("\n")
    };
    Card::titled("The rules of Uno")
        .body(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
        .section(heading, house)
}

fn a_turn(rules: Rules) -> String {
    let how_many = if rules.has(Rule::DrawToMatch) {
        "until a card fits"
    } else {
        "a card"
    };
    let otherwise = if rules.has(Rule::MustPlay) {
        format!("Only if you have none, draw {how_many}. A drawn card that fits has to be played.")
    } else {
        format!("Or draw {how_many}, and then play the drawn card or keep it.")
    };
    format!(
        "Be the first with no cards. Play a card of the top card's **color**, **number** or \
         **sign**, or a Wild. {otherwise}"
    )
}

fn action_cards(rules: Rules) -> String {
    let unless = if rules.allow_stacks() {
        ", unless they stack a draw card on it"
    } else {
        ""
    };
    format!(
        "**Skip** costs the next player their turn. So do a **+2** and a **Wild +4**, after drawing that many{unless}. \
         **Reverse** changes the direction; with two players it is a Skip. Whoever plays a wild names the color."
    )
}

fn wild_four(rules: Rules) -> Option<String> {
    if rules.has(Rule::FreeWildFour) {
        return None;
    }
    if rules.has(Rule::NoChallenge) {
        return Some(
            "**Wild +4** can be played only with no card of the current color in hand.".into(),
        );
    }
    let (bluffer, challenger) = if rules.allow_stacks() {
        ("the whole stack", "the stack and 2 more")
    } else {
        ("the 4", "6")
    };
    Some(format!(
        "**Wild +4** is meant for a hand with no card of the current color, but you may bluff. If its \
         victim challenges, a bluffer draws {bluffer}; after an honest play, the challenger draws {challenger}."
    ))
}

fn winning(options: Option<Options>) -> String {
    let mut words = String::from(
        "The winner scores the others' cards: numbers at face value, 20 for an action card, 50 for a wild.",
    );
    if let Some(target) = options.and_then(|options| options.target) {
        words += &format!(
            " The first to **{}** wins the match.",
            text::count(target, "point")
        );
    }
    if let Some(Options { stake, .. }) = options.filter(|options| options.stake > Coins(0)) {
        words += &format!(
            " Each player stakes **{stake}**, the winner takes the pot, and leaving a started game forfeits."
        );
    }
    words
}

fn waiting(timer: Option<u32>) -> String {
    match timer {
        Some(seconds) => format!(
            "After **{seconds} seconds**, a safe move is made for you. Missing {MISSES_ALLOWED} turns in a row removes you."
        ),
        None => "There is no timer, but the table ends after half an hour with no move.".into(),
    }
}
