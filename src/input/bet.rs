//! Amounts of coins and the mines cap, as people type them.

use crate::engine::coins::Coins;
use crate::engine::mines::Cap;
use crate::text;

/// Why some text is no amount, with the text as it was typed.
#[derive(Debug, PartialEq, Eq)]
pub enum BadAmount {
    NotANumber(String),
    Negative(String),
    Fractional(String),
    Ambiguous(String),
    Huge(String),
    NotACap(String),
}

fn quoted(typed: &str) -> String {
    text::shorten(typed.trim(), 40)
}

/// Reads `50`, `1,000`, `1 000`, `1k`, `2.5k`, `3m` or `1b`.
pub fn coins(typed: &str) -> Result<Coins, BadAmount> {
    let refuse = |cause: fn(String) -> BadAmount| cause(quoted(typed));
    let lower = text::in_ascii(typed.trim()).to_lowercase();
    let scaled = |(suffix, zeros)| Some((lower.strip_suffix(suffix)?.trim_end(), zeros));
    let (number, zeros) = [('k', 3), ('к', 3), ('ｋ', 3), ('m', 6), ('b', 9)]
        .into_iter()
        .find_map(scaled)
        .unwrap_or((&lower, 0));

    let unsigned = number.trim_start_matches(['-', '−']);
    let plain = unsigned.replace(text::BETWEEN_THOUSANDS, "");
    if text::decimal(&plain, plain.len()).is_none() {
        return Err(refuse(BadAmount::NotANumber));
    }
    if unsigned != number {
        return Err(refuse(BadAmount::Negative));
    }
    let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
    // Much of the world writes a thousand as 1.000, and two and a half as 2,5.
    let point_groups = zeros == 0 && decimals.len() == 3;
    let mark_misplaced = number.contains(text::BETWEEN_THOUSANDS)
        && (zeros > 0
            || text::ungrouped(whole).is_none()
            || decimals.contains(text::BETWEEN_THOUSANDS));
    if point_groups || mark_misplaced {
        return Err(refuse(BadAmount::Ambiguous));
    }
    let amount = text::decimal(&plain, zeros).ok_or_else(|| refuse(BadAmount::Fractional))?;
    let coins = i64::try_from(amount).ok().map(Coins);
    coins
        .filter(|&coins| coins <= Coins::LARGEST_BET)
        .ok_or_else(|| refuse(BadAmount::Huge))
}

/// Reads what [`coins`] reads, with a sign before it or without.
pub fn change(typed: &str) -> Result<Coins, BadAmount> {
    match typed.trim().strip_prefix(['-', '−', '–']) {
        Some(taken) => coins(taken).map(|coins| -coins),
        None => coins(typed.trim().trim_start_matches('+')),
    }
}

/// Reads `2.91`, `100x` or `1,000×`.
pub fn cap(typed: &str) -> Result<Cap, BadAmount> {
    let number = text::in_ascii(typed.trim());
    let number = number.trim_end_matches(['x', 'X', '×']).trim_end();
    let hundredths = text::decimal(if number == "1,000" { "1000" } else { number }, 2);
    hundredths
        .and_then(|hundredths| u32::try_from(hundredths).ok()?.try_into().ok())
        .ok_or_else(|| BadAmount::NotACap(quoted(typed)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bets_are_read_as_people_type_them() {
        let amounts = [
            ("50", 50),
            (" 1,000 ", 1000),
            ("1\u{202F}000", 1000),
            ("1,00,000", 100_000),
            ("٥٠", 50),
            ("๒.๕k", 2500),
            ("5к", 5000),
            ("1k", 1000),
            ("2.5K", 2500),
            ("2.5 k", 2500),
            ("1.234k", 1234),
            ("20.0", 20),
            ("0", 0),
            ("3m", 3_000_000),
            ("1b", 1_000_000_000),
        ];
        for (typed, amount) in amounts {
            assert_eq!(coins(typed), Ok(Coins(amount)), "{typed}");
        }
    }

    #[test]
    fn a_change_has_a_sign() {
        let read = ["500", "+2.5k", " -1,000", "−5", "- 5"].map(|typed| change(typed).unwrap().0);
        assert_eq!(read, [500, 2500, -1000, -5, -5]);
        assert!(
            ["--5", "-all", "-2b", "+-5"]
                .iter()
                .all(|typed| change(typed).is_err())
        );
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let check = |cause: fn(String) -> BadAmount, texts: &[&str]| {
            for typed in texts {
                assert_eq!(coins(typed), Err(cause(quoted(typed))), "{typed}");
            }
        };
        check(
            BadAmount::NotANumber,
            &["", "lots", "k", "1e3", "NaN", "1kk", "0x10", "1.2.3", "-"],
        );
        check(BadAmount::Negative, &["-5", "−1k", "-0"]);
        check(BadAmount::Fractional, &["10.5", "1.2345k"]);
        check(
            BadAmount::Ambiguous,
            &[
                "1.000",
                "१.०००",
                "10 00",
                "20.000",
                "2,5k",
                "1,500k",
                "10,00",
                ",100",
                "1.0,0",
            ],
        );
        check(BadAmount::Huge, &["1000000001", "2b", &"9".repeat(6000)]);
    }

    #[test]
    fn caps_are_read_in_hundredths() {
        for (typed, hundredths) in [
            ("2", 200),
            ("2.91", 291),
            ("10 x", 1000),
            ("1,000×", 100_000),
        ] {
            assert_eq!(cap(typed).map(u32::from), Ok(hundredths));
        }
        for typed in ["1.99", "1000.01", "2.911", "2,5", "", "-3"] {
            assert_eq!(cap(typed), Err(BadAmount::NotACap(typed.into())));
        }
    }
}
