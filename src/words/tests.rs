#[path = "../../build/shape.rs"]
mod shape;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;

use self::shape::Shape;
use super::*;

fn shapes(words: Words) -> BTreeMap<&'static str, Shape<'static>> {
    let entries = fluent_syntax::parser::parse(words.0.source.text)
        .unwrap()
        .body;
    let shapes = entries.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, Shape::of(message.value.as_ref()?))),
        _ => None,
    });
    shapes.collect()
}

#[test]
fn every_catalog_has_every_message_with_the_same_arguments() {
    let english = shapes(Words::english());
    for words in Words::offered() {
        let own = shapes(words);
        let ids = BTreeSet::from_iter(english.keys().chain(own.keys()));
        let unlike = Vec::from_iter(ids.into_iter().filter(|&id| own.get(id) != english.get(id)));
        assert!(unlike.is_empty(), "{}: {unlike:?}", words.tag());
    }
}

/// One that Fluent cannot write would quietly come out in English.
#[test]
fn every_message_can_be_written_in_every_language() {
    for words in Words::offered() {
        for (id, shape) in shapes(words) {
            let mut arguments = FluentArgs::new();
            for name in shape.arguments {
                arguments.set(name, "2");
                arguments.set(format!("{name}{TO_SELECT}"), 2);
            }
            assert!(
                words.format(id, &arguments).is_some(),
                "{}: {id}",
                words.tag()
            );
        }
    }
}

#[test]
fn coins_get_their_plural_and_every_digit() {
    let said = [1, 1000, i64::MAX].map(|it| say!(Words::english(), coins, count = it));
    assert_eq!(
        said,
        ["1 coin", "1,000 coins", "9,223,372,036,854,775,807 coins"]
    );
    let said = [1_u8, 3, 11, 21].map(|it| say!(Words::of("ru"), coins, count = it));
    assert_eq!(said, ["1 монета", "3 монеты", "11 монет", "21 монета"]);
}

#[test]
fn lists_end_in_and() {
    let lists = [&[][..], &[1], &[1, 2], &[1, 2, 3]].map(|it| Words::english().list(it));
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
}

#[test]
fn a_locale_without_a_catalog_gets_its_kin_or_english() {
    let tags = ["en-GB", "xx", "", "es-419", PSEUDO].map(|it| Words::of(it).tag());
    assert_eq!(tags, [ENGLISH, ENGLISH, ENGLISH, "es-ES", PSEUDO]);
}

#[test]
fn the_pseudo_locale_starts_as_english_and_is_never_shorter_than_a_translation() {
    let pseudo = Words::of(PSEUDO);
    assert!(say!(pseudo, mines_again).starts_with("Play againøøøø"));
    assert_eq!(pseudo.figure("1234.5"), "1,234.5");
    for (id, _) in shapes(pseudo)
        .iter()
        .filter(|(_, shape)| shape.arguments.is_empty())
    {
        let said = |words: Words| words.say_by_id(id, Vec::new());
        let longest = Words::offered().map(|it| text::width(&said(it))).max();
        let has_no_words = !said(pseudo).contains(PADDING);
        assert!(
            has_no_words || Some(text::width(&said(pseudo))) >= longest,
            "{id}"
        );
    }
}

/// A parsed catalog takes about a megabyte.
#[test]
fn what_is_needed_in_every_language_parses_no_catalog() {
    let source = Words::of("de").0.source;
    let german = Words(Box::leak(Box::new(Language::new("de", source))));
    assert_eq!(say!(german, language_name), "Deutsch");
    assert!(say!(german, typed_half).contains("Hälfte"));
    assert!(say!(german, typed_all).contains("alles"));
    assert_eq!(german.of_time().replace("zwei Stunden").trim(), "2   hour");
    assert!(german.0.bundle.get().is_none());
    say!(german, mines_again);
    assert!(german.0.bundle.get().is_some());
}
