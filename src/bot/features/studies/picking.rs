//! Menus for a study's house rules and strategies, for those who would rather not type them.

use serde::{Deserialize, Serialize};

use super::running::{self, Seeding};
use super::{Click, Topic, kept};
use crate::bot::kit::Request;
use crate::casino::{Refusal, Result};
use crate::discord::{Audience, Button, Card, Choice, Menu, Style};
use crate::engine::uno::{Rules, Strategy};
use crate::ids::InteractionId;
use crate::lab::{RULES_TO_STUDY, Simulation};
use crate::words::{Words, say};

/// What has been picked so far, short enough for an id: the study to change, a bit for each of
/// [`RULES_TO_STUDY`], and the places in [`Strategy::named`] of player 1's and the others'
/// strategy. Without a place, they play as they did in that study.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picks(InteractionId, u8, Option<usize>, Option<usize>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Rules,
    First,
    Others,
}

fn bits_of(rules: Rules) -> u8 {
    RULES_TO_STUDY
        .iter()
        .rev()
        .fold(0, |bits, &it| bits << 1 | u8::from(rules.has(it)))
}

fn rules_of(bits: u8) -> Rules {
    let chosen = RULES_TO_STUDY
        .into_iter()
        .enumerate()
        .filter(|(at, _)| bits >> at & 1 == 1);
    chosen.map(|(_, rule)| rule).collect()
}

pub fn chosen_rules(request: &Request) -> Result<Rules> {
    Ok(request
        .chosen()?
        .join(",")
        .parse()
        .or(Err(Refusal::Unknown))?)
}

fn rules_menu(words: Words, click: Click, chosen: Rules) -> Menu {
    let option = |rule| {
        let choice = Choice::new(words.rule_name(rule), rule);
        choice
            .meaning(words.rule_meaning(rule))
            .chosen(chosen.has(rule))
    };
    Menu::of(
        say!(words, study_rules_menu),
        click,
        RULES_TO_STUDY.map(option),
    )
}

pub fn rule_menu(words: Words, players: usize, cards: u32) -> Card {
    let menu = rules_menu(
        words,
        Click::Ask(Topic::Compare, players, cards),
        Rules::CLASSIC,
    );
    Card::text(say!(words, study_which_rule)).menu(menu.several(1))
}

fn panel(words: Words, picks: Picks) -> Card {
    let Picks(_, rules, first, others) = picks;
    let strategies = |placeholder, (part, who): (Part, &str), chosen| {
        let option = |(place, strategy)| {
            let label = say!(
                words,
                study_picked,
                who = who,
                strategy = words.strategy_name(strategy)
            );
            let choice = Choice::new(label, place).meaning(words.strategy_meaning(strategy));
            choice.chosen(chosen == Some(place))
        };
        Menu::of(
            placeholder,
            Click::Pick(picks, part),
            Strategy::named().enumerate().map(option),
        )
    };
    Card::text(say!(words, study_pick))
        .menu(rules_menu(words, Click::Pick(picks, Part::Rules), rules_of(rules)).several(0))
        .menu(strategies(
            say!(words, study_pick_first),
            (Part::First, "first"),
            first,
        ))
        .menu(strategies(
            say!(words, study_pick_others),
            (Part::Others, "others"),
            others,
        ))
        .buttons([Button::new(say!(words, study_run), Click::Run(picks)).style(Style::Primary)])
}

pub async fn open(request: &Request, study: InteractionId) -> Result<()> {
    request.expect(Audience::Member);
    let question = kept(request, study).await?.question;
    let table = question.table().ok_or(Refusal::Unknown)?;
    let lineup = Vec::from_iter(table.lineup());
    let shared_by = |players: &[Strategy]| {
        Strategy::named().position(|it| players.iter().all(|&own| own == it))
    };
    let picks = Picks(
        study,
        bits_of(table.rules),
        shared_by(&lineup[..1]),
        shared_by(&lineup[1..]),
    );
    request.whisper(panel(request.words(), picks)).await
}

pub async fn pick(request: &Request, mut picks: Picks, part: Part) -> Result<()> {
    let place = request.chosen()?.concat().parse().ok();
    match part {
        Part::Rules => picks.1 = bits_of(chosen_rules(request)?),
        Part::First => picks.2 = place,
        Part::Others => picks.3 = place,
    }
    request.update(panel(request.words(), picks)).await
}

pub async fn run(request: &Request, Picks(study, rules, first, others): Picks) -> Result<()> {
    request.expect(Audience::Everyone);
    let question = kept(request, study).await?.question;
    let table = question.table().ok_or(Refusal::Unknown)?;
    let picked = |(player, before)| {
        let place = if player == 0 { first } else { others };
        place
            .and_then(|it| Strategy::named().nth(it))
            .unwrap_or(before)
    };
    let table = Simulation {
        rules: rules_of(rules),
        strategies: table.lineup().enumerate().map(picked).collect(),
        ..table.clone()
    };
    running::answer(request, question.at_table(table), Seeding::Any).await
}
