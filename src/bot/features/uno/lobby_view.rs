//! The table's message before the deal.

use super::Press;
use super::story::name;
use crate::casino::uno::Saved;
use crate::casino::uno::table::{Level, Player, Table, Who};
use crate::discord::{Button, Card, Choice, Menu, Style, markdown};
use crate::engine::uno::{Rule, Rules};
use crate::words::{Words, say};

/// With their values in the menu.
pub const LEVELS: [(Level, &str); 3] = [
    (Level::Easy, "easy"),
    (Level::Normal, "normal"),
    (Level::Hard, "hard"),
];

pub fn view(saved: &Saved, words: Words) -> Card {
    let (table, id) = (&saved.table, saved.id);
    let seat = |player: &Player| match player.who {
        Who::Member(member) if member == table.host => {
            say!(words, uno_lobby_host, name = name(player))
        }
        Who::Member(_) => name(player),
        Who::Computer(level) => {
            let level = say!(words, uno_level, level = LEVELS[level as usize].1);
            format!("{} ({level})", name(player))
        }
    };
    let (taken, seats) = (table.players.len(), table.seats());
    let mut lines = terms(table, words);
    lines.extend([
        String::new(),
        say!(words, uno_lobby_seats, taken = taken, seats = seats),
    ]);
    lines.extend(table.players.iter().map(seat));
    let closes = table.deadline().map(markdown::relative).unwrap_or_default();
    lines.push(markdown::small(say!(
        words,
        uno_lobby_closes,
        when = closes
    )));

    let join = match table.is_staked() {
        true => say!(words, uno_join_for, stake = table.options.stake),
        false => say!(words, uno_join),
    };
    let rules = Rule::ALL.map(|rule| {
        let choice = Choice::new(words.rule_name(rule), rule).meaning(words.rule_meaning(rule));
        choice.chosen(table.options.rules.has(rule))
    });
    let rules = Menu::of(
        say!(words, uno_rules_menu),
        Press::ChooseRules.at(id),
        rules,
    )
    .several(0);
    let card = Card::titled(say!(words, uno_lobby_title))
        .body(lines.join("\n"))
        .buttons([
            Button::new(join, Press::Join.at(id))
                .style(Style::Success)
                .disabled(taken >= seats),
            Button::new(say!(words, uno_leave), Press::Leave.at(id)),
            Button::new(say!(words, uno_start), Press::Start.at(id)).style(Style::Primary),
        ]);
    if table.is_staked() {
        return card.menu(rules);
    }
    let computers = [
        Button::new(say!(words, uno_add_computer), Press::AddComputer.at(id))
            .disabled(taken >= seats),
        Button::new(say!(words, uno_play_computer), Press::PlayComputer.at(id)).disabled(taken > 1),
    ];
    let levels = Menu::of(
        say!(words, uno_computers_menu),
        Press::ChooseComputer.at(id),
        computer_choices(words),
    );
    card.buttons(computers).menu(rules).menu(levels)
}

fn terms(table: &Table, words: Words) -> Vec<String> {
    let options = table.options;
    let (target, seconds) = (options.target.unwrap_or(0), options.timer.unwrap_or(0));
    let mut lines = vec![say!(
        words,
        uno_terms,
        target = target,
        cards = options.cards,
        seconds = seconds
    )];
    lines.extend(
        table
            .is_staked()
            .then(|| say!(words, uno_terms_stake, stake = options.stake)),
    );
    lines.extend(options.beacon.then(|| say!(words, uno_terms_sealed)));
    lines.extend((options.rules == Rules::CLASSIC).then(|| say!(words, uno_terms_classic)));
    lines.extend(options.rules.iter().map(|rule| words.rule_line(rule)));
    lines
}

fn computer_choices(words: Words) -> impl Iterator<Item = Choice> {
    let add = |(_, level): (Level, &str)| {
        let label = say!(
            words,
            uno_add_level,
            level = say!(words, uno_level, level = level)
        );
        Choice::new(label, level).meaning(say!(words, uno_level_meaning, level = level))
    };
    let remove = Choice::new(say!(words, uno_remove_computer), "remove");
    LEVELS.map(add).into_iter().chain([remove])
}
