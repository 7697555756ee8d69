//! Reading a typed bet, whose words for half and all may be of any language.

use std::sync::LazyLock;

use super::{Words, say};
use crate::engine::coins::Bet;
use crate::input::bet::{self, BadAmount};
use crate::input::phrases::Phrases;

static HALF_AND_ALL: LazyLock<Phrases<Bet>> = LazyLock::new(|| {
    let mut known = Phrases::default();
    for words in Words::offered() {
        known.add(&say!(words, typed_half), Bet::Half);
        known.add(&say!(words, typed_all), Bet::All);
    }
    known
});

/// Reads those words, or anything that [`bet::coins`] reads.
pub fn read_bet(typed: &str) -> Result<Bet, BadAmount> {
    bet::coins(typed).map(Bet::Exactly).or_else(|problem| {
        match HALF_AND_ALL.read(typed).as_deref() {
            Ok(&[(bet, _)]) if !typed.trim_start().starts_with(['-', '−']) => Ok(bet),
            _ => Err(problem),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::coins::Coins;
    use crate::input::phrases::SEPARATORS;

    #[test]
    fn half_and_all_are_read_in_every_language() {
        for typed in [
            "Half",
            "mitad",
            "HÄLFTE",
            "moitie",
            "половина",
            "半分",
            "आधा",
            "ครึ่ง",
        ] {
            assert_eq!(read_bet(typed), Ok(Bet::Half), "{typed}");
        }
        for typed in [
            "ALL ",
            "tudo",
            "alles",
            "всё",
            "все",
            "hepsi",
            "全部",
            "ทั้งหมด",
        ] {
            assert_eq!(read_bet(typed), Ok(Bet::All), "{typed}");
        }
        assert_eq!(read_bet("50"), Ok(Bet::Exactly(Coins(50))));
        for typed in ["half all", "-all", "all 5", ""] {
            assert_eq!(read_bet(typed), Err(BadAmount::NotANumber(typed.into())));
        }
    }

    #[test]
    fn no_word_means_half_in_one_language_and_all_in_another() {
        for words in Words::offered() {
            for (spellings, bet) in [
                (say!(words, typed_half), Bet::Half),
                (say!(words, typed_all), Bet::All),
            ] {
                for typed in spellings.split(SEPARATORS) {
                    assert_eq!(read_bet(typed), Ok(bet), "{typed}");
                }
            }
        }
    }
}
