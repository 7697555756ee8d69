//! The panel's pages. A menu with a value hides its placeholder, so the text says what each is for.

use super::Click;
use crate::bot::kit::Request;
use crate::casino::settings::{Game, Settings};
use crate::discord::{Button, Card, ChannelKinds, Choice, Menu, markdown};
use crate::words::{Words, say};

#[derive(Clone, Copy)]
pub enum Page {
    First,
    Game(Game),
    Coins,
    Raffles,
    Region,
}

impl Page {
    pub fn card(self, request: &Request, settings: &Settings) -> Card {
        let words = request.words();
        match self {
            Self::First => first(words, settings),
            Self::Game(game) => of_game(words, settings, game),
            Self::Coins => coins(words, settings),
            Self::Raffles => raffles(request, settings),
            Self::Region => region(words, settings),
        }
    }
}

fn back(words: Words) -> Button {
    Button::new(say!(words, back), Click::Back)
}

fn name(words: Words, game: Game) -> String {
    let id = game.command().replace('/', "game-");
    words.look_up(&id).unwrap_or(game.command().into())
}

/// It names each of the game's channels, which is how a menu's change is told from what it showed.
fn state(words: Words, settings: &Settings, of: Game) -> String {
    let (game, channels) = (name(words, of), settings.channels_of(of));
    let channels = words.list(channels.iter().copied().map(markdown::channel));
    match (settings.off.contains(&of), channels.is_empty()) {
        (true, true) => say!(words, settings_game_off, game = game),
        (true, false) => say!(
            words,
            settings_game_off_in,
            game = game,
            channels = channels
        ),
        (false, true) => say!(words, settings_game_everywhere, game = game),
        (false, false) => say!(words, settings_game_in, game = game, channels = channels),
    }
}

fn first(words: Words, settings: &Settings) -> Card {
    let states = Game::ALL
        .map(|game| state(words, settings, game))
        .join("\n");
    let small_print = markdown::small(say!(words, settings_new_games_only));
    Card::titled(say!(words, settings_title))
        .body(format!(
            "{states}\n{}\n{small_print}",
            coin_rules(words, settings)
        ))
        .buttons(Game::ALL.map(|game| Button::new(name(words, game), Click::Game(game))))
        .buttons([
            Button::new(say!(words, settings_coins), Click::Coins),
            Button::new(say!(words, settings_raffles), Click::Raffles),
            Button::new(say!(words, settings_region), Click::Region),
        ])
}

fn of_game(words: Words, settings: &Settings, game: Game) -> Card {
    let (title, is_off) = (name(words, game), settings.off.contains(&game));
    let purpose = markdown::small(say!(words, settings_channels_purpose, game = &*title));
    let placeholder = say!(words, settings_channels, game = &*title);
    let menu = Menu::of_channels(
        placeholder,
        Click::KeepTo(game),
        ChannelKinds::AnyWithChat,
        settings.channels_of(game),
    );
    let switch = if is_off {
        say!(words, settings_turn_on)
    } else {
        say!(words, settings_turn_off)
    };
    Card::titled(title)
        .body(format!("{}\n{purpose}", state(words, settings, game)))
        .menu(menu.several(0))
        .buttons([Button::new(switch, Click::Turn(game, is_off)), back(words)])
}

fn coin_rules(words: Words, settings: &Settings) -> String {
    let lines = [
        say!(words, settings_largest_bet, largest = settings.largest_bet),
        say!(words, settings_cap, cap = words.figure(settings.mines_cap)),
        if settings.gifts {
            say!(words, settings_gifts_on)
        } else {
            say!(words, settings_gifts_off)
        },
    ];
    lines.join("\n")
}

fn coins(words: Words, settings: &Settings) -> Card {
    let switch = match settings.gifts {
        true => say!(words, settings_turn_gifts_off),
        false => say!(words, settings_turn_gifts_on),
    };
    Card::titled(say!(words, settings_coins))
        .body(coin_rules(words, settings))
        .buttons([
            Button::new(say!(words, settings_limits), Click::EditLimits),
            Button::new(switch, Click::Gifts(!settings.gifts)),
            back(words),
        ])
}

fn raffles(request: &Request, settings: &Settings) -> Card {
    let words = request.words();
    let beacon = settings.beacon.unwrap_or(request.bot.beacon_by_default);
    let (state, switch) = match beacon {
        true => (
            say!(words, settings_beacon_on),
            say!(words, settings_turn_beacon_off),
        ),
        false => (
            say!(words, settings_beacon_off),
            say!(words, settings_turn_beacon_on),
        ),
    };
    let lines = [
        state,
        markdown::small(say!(words, settings_beacon_meaning)),
        match settings.host_role {
            Some(role) => say!(
                words,
                settings_host_role,
                role = markdown::role(request.act.guild, role)
            ),
            None => say!(words, settings_no_host_role),
        },
        markdown::small(say!(words, settings_host_role_purpose)),
    ];
    let menu = Menu::of_roles(
        say!(words, settings_host_role_menu),
        Click::HostRole,
        settings.host_role,
    );
    Card::titled(say!(words, settings_raffles))
        .body(lines.join("\n"))
        .menu(menu.optional())
        .buttons([Button::new(switch, Click::Beacon(!beacon)), back(words)])
}

fn region(words: Words, settings: &Settings) -> Card {
    let chosen = settings.language.as_deref().map(Words::of);
    let name = |language: Option<Words>| match language {
        Some(its_own) => say!(its_own, language_name),
        None => say!(words, settings_language_auto),
    };
    let choice = |language: Option<Words>| {
        let label = say!(words, settings_language_choice, language = name(language));
        Choice::new(label, language.map_or("auto", Words::tag))
            .chosen(language.map(Words::tag) == chosen.map(Words::tag))
    };
    let choices = [None]
        .into_iter()
        .chain(Words::offered().map(Some))
        .map(choice);
    let lines = [
        say!(
            words,
            settings_zone,
            zone = markdown::escape(settings.zone_name())
        ),
        markdown::small(say!(words, settings_zone_meaning)),
        say!(words, settings_language, language = name(chosen)),
        markdown::small(say!(words, settings_language_purpose)),
    ];
    Card::titled(say!(words, settings_region))
        .body(lines.join("\n"))
        .menu(Menu::of(
            say!(words, settings_region),
            Click::Language,
            choices,
        ))
        .buttons([
            Button::new(say!(words, settings_zone_input), Click::EditZone),
            back(words),
        ])
}
