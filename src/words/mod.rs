//! What members read, in their language: the Fluent catalogs in `locales`, and numbers and lists.

mod lists;
mod numbers;
#[cfg(test)]
mod tests;
mod typed_amounts;
mod typed_times;
mod typed_uno;
mod uno;

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use self::numbers::Numbers;
pub use self::typed_amounts::read_bet;
pub use self::typed_times::Moment;
use crate::engine::coins::Coins;
use crate::ids::MemberId;
use crate::text;

/// A struct for each message, made by `build/catalog.rs`.
#[expect(non_camel_case_types, reason = "they are named as in the catalog")]
pub mod catalog {
    use crate::words::{Argument, Message, Source};
    include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
}

const ENGLISH: &str = "en-US";
/// English made 40% longer, and at least as long as any translation: what fits in it fits in every
/// language. Discord never asks for it.
const PSEUDO: &str = "en-XA";
const PADDING: &str = "ø";
/// Added to an argument's name for the value that a selector goes by.
const TO_SELECT: &str = "-to-select";

/// A message of the catalog: `say!(words, coins_refilled, balance = purse.balance)`.
macro_rules! say {
    ($words:expr, $id:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($crate::words::catalog::$id { $($name: $value.into()),* })
    };
}
pub(crate) use say;

pub trait Message {
    const ID: &str;
    fn arguments(self) -> Vec<(&'static str, Argument)>;
}

/// A message can choose its form by any of these: by the text, or by the number's plural.
pub enum Argument {
    Text(String),
    Number(i64),
    /// Written with its noun.
    Coins(Coins),
}

/// One language.
#[derive(Clone, Copy)]
pub struct Words(&'static Language);

/// A catalog as it is embedded.
struct Source {
    tag: &'static str,
    text: &'static str,
    /// The messages that need no parsing, sorted by id.
    plain: &'static [(&'static str, &'static str)],
}

struct Language {
    tag: &'static str,
    source: &'static Source,
    /// Parsed when first needed, since each takes about a megabyte.
    bundle: OnceLock<FluentBundle<FluentResource>>,
    numbers: OnceLock<Numbers>,
}

impl Language {
    fn new(tag: &'static str, source: &'static Source) -> Self {
        Self {
            tag,
            source,
            bundle: OnceLock::new(),
            numbers: OnceLock::new(),
        }
    }
}

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let real = catalog::SOURCES.iter().map(|it| Language::new(it.tag, it));
    let english = catalog::SOURCES.iter().filter(|it| it.tag == ENGLISH);
    let pseudo = english.map(|it| Language::new(PSEUDO, it));
    real.chain(pseudo).collect()
});

impl Words {
    pub fn english() -> Self {
        Self::tagged(ENGLISH).expect("the build fails without English")
    }

    /// Those that a server can choose.
    pub fn offered() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().filter(|it| it.tag != PSEUDO).map(Self)
    }

    /// For one of Discord's locales: its own catalog, or one of the same language, or English.
    pub fn of(locale: &str) -> Self {
        let is_akin = |it: &Self| it.tag().split('-').next() == locale.split('-').next();
        let found = Self::tagged(locale).or_else(|| Self::offered().find(is_akin));
        found.unwrap_or_else(Self::english)
    }

    fn tagged(tag: &str) -> Option<Self> {
        LANGUAGES.iter().find(|it| it.tag == tag).map(Self)
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    pub fn say<M: Message>(self, message: M) -> String {
        self.say_by_id(M::ID, message.arguments())
    }

    /// Apart from [`say`](Self::say), so that it is compiled once and not for every message.
    #[inline(never)]
    fn say_by_id(self, id: &str, given: Vec<(&'static str, Argument)>) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in given {
            // Fluent's numbers are floats, which would round a large balance. So each is written
            // out here, and Fluent gets the number only to choose a plural by.
            let (written, to_select) = match argument {
                Argument::Text(text) => (text.clone(), FluentValue::from(text)),
                Argument::Number(number) => (self.figure(number), number.into()),
                Argument::Coins(Coins(count)) => (say!(self, coins, count = count), count.into()),
            };
            arguments.set(name, written);
            arguments.set(format!("{name}{TO_SELECT}"), to_select);
        }
        let said = self.format(id, &arguments);
        let said = said.or_else(|| Self::english().format(id, &arguments));
        let mut said = said.unwrap_or_else(|| id.into());
        if self.tag() == PSEUDO
            && let Some(at) = said.rfind(PADDING)
        {
            let translations = Self::offered().filter_map(|it| it.format(id, &arguments));
            let longest = translations.map(|it| text::width(&it)).max().unwrap_or(0);
            said.insert_str(
                at,
                &PADDING.repeat(longest.saturating_sub(text::width(&said))),
            );
        }
        said
    }

    /// A command's description or a choice's name, in each language that differs from English.
    pub fn translations(id: &str) -> Vec<(&'static str, String)> {
        let english = Self::english().plain(id);
        let all = Self::offered().filter_map(|it| Some((it.tag(), it.plain(id)?)));
        let unlike = all.filter(|&(_, text)| Some(text) != english);
        unlike.map(|(tag, text)| (tag, text.into())).collect()
    }

    /// A message without arguments, whose id is made from a name.
    pub fn look_up(self, id: &str) -> Option<String> {
        let none = FluentArgs::new();
        self.format(id, &none)
            .or_else(|| Self::english().format(id, &none))
    }

    fn plain(self, id: &str) -> Option<&'static str> {
        let plain = self.0.source.plain;
        let at = plain.binary_search_by_key(&id, |&(id, _)| id).ok()?;
        (self.tag() != PSEUDO).then_some(plain[at].1)
    }

    fn format(self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        if let Some(plain) = self.plain(id) {
            return Some(plain.into());
        }
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(id)?.value()?;
        let said = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| said.into_owned())
    }

    /// A number as English writes it, such as `-1234.5` or `84.7%`, in this language.
    pub fn figure(self, number: impl Display) -> String {
        let like = || Numbers::like(&say!(self, number_example));
        let written = self.0.numbers.get_or_init(like).write(&number.to_string());
        match written.strip_suffix('%') {
            Some(number) => say!(self, percent, number = number),
            None => written,
        }
    }

    pub fn decimal(self, number: f64, places: usize) -> String {
        self.figure(format_args!("{number:.places$}"))
    }

    /// A share of 0 to 1 as `84.7%`.
    pub fn percent(self, share: f64, places: usize) -> String {
        self.figure(format_args!("{:.places$}%", 100.0 * share))
    }

    /// With a plus for a gain.
    pub fn signed(self, Coins(amount): Coins) -> String {
        let sign = if amount > 0 { "+" } else { "" };
        format!("{sign}{}", self.figure(amount))
    }

    /// "a, b, c".
    pub fn series(self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(&say!(self, list_middle, before = "", next = ""))
    }

    /// "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
        let last = items.pop().unwrap_or_default();
        match items.is_empty() {
            true => last,
            false => say!(self, list_end, before = self.series(items), last = last),
        }
    }

    /// A stored name, which may be the mark that an erasure leaves.
    pub fn name(self, stored: impl Display) -> String {
        let stored = stored.to_string();
        match &*stored {
            MemberId::NOBODYS_NAME => say!(self, name_erased),
            _ => stored,
        }
    }

    /// One of an option's choices, by the name that the list of them shows.
    pub fn choice(self, value: impl Display) -> String {
        self.look_up(&format!("choice-{value}"))
            .unwrap_or_else(|| value.to_string())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        self.0.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.0.tag.parse()));
            // Members' text is isolated where it is escaped, and only if it needs that.
            bundle.set_use_isolating(false);
            if self.0.tag == PSEUDO {
                bundle.set_transform(Some(lengthen));
            }
            let source = with_selectors_renamed(self.0.source.text);
            let resource = FluentResource::try_new(source).unwrap_or_else(|(part, _)| part);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

fn with_selectors_renamed(source: &str) -> String {
    let rename = |piece: &str| match piece.split_once(" ->") {
        Some((name, rest)) if !name.contains([' ', '}']) => format!("{name}{TO_SELECT} ->{rest}"),
        _ => piece.into(),
    };
    Vec::from_iter(source.split('$').map(rename)).join("$")
}

/// Pads after the last letter, so that a label still starts as in English and Markdown still closes.
fn lengthen(text: &str) -> Cow<'_, str> {
    let Some((at, letter)) = text.char_indices().rfind(|(_, c)| c.is_alphabetic()) else {
        return text.into();
    };
    let (start, end) = text.split_at(at + letter.len_utf8());
    let padding = PADDING.repeat((2 * text.chars().count()).div_ceil(5));
    format!("{start}{padding}{end}").into()
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Coins> for Argument {
    fn from(coins: Coins) -> Self {
        Self::Coins(coins)
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

numbers!(i64, u64, usize, u32, u8);
