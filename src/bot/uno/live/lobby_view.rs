//! The table's message before the deal.

use poise::serenity_prelude::{
    ButtonStyle, CreateActionRow, CreateEmbed, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::Click;
use crate::bot::markdown;
use crate::bot::uno::words;
use crate::bot::view::{View, button, tone};
use crate::casino::uno::Saved;
use crate::casino::uno::table::{Level, Player, Table, Who};
use crate::engine::uno::Rule;
use crate::text;

pub const LEVELS: [(Level, &str, &str); 3] = [
    (Level::Easy, "easy", "Plays any card that fits"),
    (Level::Normal, "normal", "Keeps its wilds, and attacks"),
    (Level::Hard, "hard", "Remembers the cards, and thinks ahead"),
];

pub fn view(saved: &Saved) -> View {
    let (table, id) = (&saved.table, saved.id);
    let seat = |player: &Player| match player.who {
        Who::Member(member) => format!(
            "{}{}",
            markdown::member(member),
            if member == table.host { " (host)" } else { "" }
        ),
        Who::Computer(level) => format!("🤖 {} ({})", player.name, LEVELS[level as usize].1),
    };
    let players: Vec<_> = table.players.iter().map(seat).collect();
    let text = format!(
        "{}\n\n**{} of {} seats**\n{}\n-# The host presses Start. Left alone, the lobby closes {}.",
        terms(table),
        players.len(),
        table.seats(),
        players.join("\n"),
        table.deadline().map(markdown::relative).unwrap_or_default()
    );
    let full = players.len() >= table.seats();
    let join = if table.is_staked() {
        format!("Join for {}", table.options.stake)
    } else {
        "Join".into()
    };
    let buttons = [
        Some(
            button(join, Click::Join.at(id))
                .style(ButtonStyle::Success)
                .disabled(full),
        ),
        Some(button("Leave", Click::Leave.at(id))),
        (!table.is_staked())
            .then(|| button("Add computer", Click::AddComputer.at(id)).disabled(full)),
        Some(button("Start", Click::Start.at(id)).style(ButtonStyle::Primary)),
    ];
    let menu = |click: Click, options| {
        CreateSelectMenu::new(click.at(id).id(), CreateSelectMenuKind::String { options })
    };
    let rules = menu(Click::ChooseRules, rule_options(table))
        .placeholder("House rules: none")
        .min_values(0)
        .max_values(Rule::ALL.len() as u8);
    let computers = (!table.is_staked()).then(|| {
        menu(Click::ChooseComputer, computer_options()).placeholder("Easier or harder computers")
    });
    let view = View::embed(
        CreateEmbed::new()
            .title("Uno: who is in?")
            .color(tone::NEUTRAL)
            .description(text),
    )
    .buttons(buttons.into_iter().flatten());
    [rules]
        .into_iter()
        .chain(computers)
        .map(CreateActionRow::SelectMenu)
        .fold(view, View::row)
}

fn terms(table: &Table) -> String {
    let options = table.options;
    let length = options.target.map_or("One round".into(), |target| {
        format!("A match to {}", text::count(target, "point"))
    });
    let timer = options
        .timer
        .map_or("no timer".into(), |seconds| format!("{seconds} s a turn"));
    let stake = table.is_staked().then(|| {
        format!(
            "\n**Stake: {}** each. The winner takes the pot; leaving after the start forfeits.",
            options.stake
        )
    });
    format!(
        "{length}, {} each, {timer}.\n{}.{}",
        text::count(options.cards, "card"),
        words::rules(options.rules),
        stake.unwrap_or_default()
    )
}

fn rule_options(table: &Table) -> Vec<CreateSelectMenuOption> {
    let option = |rule: Rule| {
        let (name, meaning) = words::rule(rule);
        CreateSelectMenuOption::new(name, rule.to_string())
            .description(meaning)
            .default_selection(table.options.rules.has(rule))
    };
    Rule::ALL.map(option).into()
}

fn computer_options() -> Vec<CreateSelectMenuOption> {
    let add = |(_, name, meaning)| {
        CreateSelectMenuOption::new(format!("Add one: {name}"), name).description(meaning)
    };
    LEVELS
        .map(add)
        .into_iter()
        .chain([CreateSelectMenuOption::new("Remove the last one", "remove")])
        .collect()
}
