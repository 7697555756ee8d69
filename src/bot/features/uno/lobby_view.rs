//! The table's message before the deal.

use super::Press;
use crate::casino::uno::Saved;
use crate::casino::uno::table::{Level, Player, Table, Who};
use crate::discord::{Button, Card, Choice, Menu, Style, markdown};
use crate::engine::uno::Rule;
use crate::text;
use crate::words::uno as words;

pub const LEVELS: [(Level, &str, &str); 3] = [
    (Level::Easy, "easy", "Plays any card that fits"),
    (Level::Normal, "normal", "Keeps its wilds, and attacks"),
    (Level::Hard, "hard", "Remembers the cards, and thinks ahead"),
];

pub fn view(saved: &Saved) -> Card {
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
            Button::new(join, Press::Join.at(id))
                .style(Style::Success)
                .disabled(full),
        ),
        Some(Button::new("Leave", Press::Leave.at(id))),
        (!table.is_staked())
            .then(|| Button::new("Add computer", Press::AddComputer.at(id)).disabled(full)),
        Some(Button::new("Start", Press::Start.at(id)).style(Style::Primary)),
    ];
    let rules = Menu::of(
        "House rules: none",
        Press::ChooseRules.at(id),
        rule_options(table),
    );
    let card = Card::titled("Uno: who is in?")
        .body(text)
        .buttons(buttons.into_iter().flatten())
        .menu(rules.several(0));
    if table.is_staked() {
        return card;
    }
    card.menu(Menu::of(
        "Easier or harder computers",
        Press::ChooseComputer.at(id),
        computer_options(),
    ))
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

fn rule_options(table: &Table) -> Vec<Choice> {
    let option = |rule: Rule| {
        let (name, meaning) = words::rule(rule);
        Choice::new(name, rule.to_string())
            .meaning(meaning)
            .chosen(table.options.rules.has(rule))
    };
    Rule::ALL.map(option).into()
}

fn computer_options() -> Vec<Choice> {
    let add = |(_, name, meaning)| Choice::new(format!("Add one: {name}"), name).meaning(meaning);
    LEVELS
        .map(add)
        .into_iter()
        .chain([Choice::new("Remove the last one", "remove")])
        .collect()
}
