//! Reading typed times and lengths of time in any language. An error is plain text that names the
//! cause.

use jiff::Timestamp;
use jiff::civil::Weekday;
use jiff::tz::TimeZone;

use super::{Words, say};
use crate::input::phrases::{Phrases, SEPARATORS};
use crate::input::time::{self, BadTime, Length, translated};

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// A moment, and whether it was given as a length of time from now.
#[derive(Debug, PartialEq, Eq)]
pub struct Moment {
    pub at: Timestamp,
    pub is_a_length: bool,
}

impl Words {
    pub fn read_time(self, typed: &str, now: Timestamp, zone: &TimeZone) -> Result<Moment, String> {
        let moment = self.in_some_language(typed, |english| {
            Ok(Moment {
                at: time::parse(english, now, zone)?,
                is_a_length: Length::parse(english.trim_start_matches("in ")).is_ok(),
            })
        });
        moment.map_err(|cause| self.no_time(cause))
    }

    pub fn read_length(self, typed: &str) -> Result<Length, String> {
        let length = self.in_some_language(typed, Length::parse);
        length.map_err(|cause| self.no_time(cause))
    }

    pub fn weekday(self, day: Weekday) -> String {
        let spellings = self.spellings_of(&format!("{day:?}").to_lowercase());
        spellings.split(SEPARATORS).take(1).collect()
    }

    /// As typed, or else as the first language that makes sense of it has it, one's own before
    /// the others: many people keep Discord in English.
    fn in_some_language<T>(
        self,
        typed: &str,
        read: impl Fn(&str) -> Result<T, BadTime>,
    ) -> Result<T, BadTime> {
        let is_gibberish = |it: &Result<T, _>| {
            use BadTime::{BareNumber, NoLength, Unreadable};
            matches!(it, Err(Unreadable | NoLength | BareNumber))
        };
        let as_typed = read(&crate::text::in_ascii(typed));
        if !is_gibberish(&as_typed) || typed.len() > translated::LONGEST {
            return as_typed;
        }
        let languages = [self].into_iter().chain(Self::offered());
        let mut readings = languages.map(|it| read(&translated::in_english(typed, &it.of_time())));
        readings.find(|it| !is_gibberish(it)).unwrap_or(as_typed)
    }

    /// The spellings of each number from 0 to 9.
    pub(super) fn numbers_spelled(self) -> Vec<String> {
        let numbers = say!(self, typed_numbers);
        Vec::from_iter(numbers.split(SEPARATORS).map(|it| it.replace('/', ",")))
    }

    fn spellings_of(self, meaning: &str) -> String {
        self.look_up(&format!("typed-time-{meaning}"))
            .unwrap_or_default()
    }

    pub(super) fn of_time(self) -> Phrases<&'static str> {
        let mut known = Phrases::default();
        for meaning in translated::meanings() {
            known.add(&self.spellings_of(meaning), meaning);
        }
        for (name, digit) in self.numbers_spelled().iter().zip(DIGITS) {
            known.add(name, digit);
        }
        known
    }

    fn no_time(self, cause: BadTime) -> String {
        let with = |cause: String, examples: String| {
            say!(self, time_try, cause = cause, examples = examples)
        };
        let with_times = |cause: String| with(cause, say!(self, time_examples));
        match cause {
            BadTime::Unreadable => with_times(say!(self, time_unreadable)),
            BadTime::BareNumber => with_times(say!(self, time_bare_number)),
            BadTime::PartOfAMonth => say!(self, time_part_of_a_month),
            BadTime::AmbiguousDate => say!(self, time_ambiguous_date),
            BadTime::AmbiguousWeekday => say!(self, time_ambiguous_weekday),
            BadTime::NoSuchDate => with_times(say!(self, time_no_such_date)),
            BadTime::WrongWeekday => say!(self, time_wrong_weekday),
            BadTime::NoSuchTime => say!(self, time_no_such_time),
            BadTime::Skipped => say!(self, time_skipped),
            BadTime::Repeated { first, second } => {
                say!(self, time_repeated, first = first, second = second)
            }
            BadTime::Past => with_times(say!(self, time_past)),
            BadTime::TooFar => with_times(say!(self, time_too_far)),
            BadTime::NoLength => with(say!(self, time_no_length), say!(self, length_examples)),
            BadTime::TooLong => say!(self, time_too_long),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Friday.
    const NOW: &str = "2027-01-01T12:00:00Z";

    fn read(tag: &str, typed: &str) -> Result<String, String> {
        let moment = Words::of(tag).read_time(typed, NOW.parse().unwrap(), &TimeZone::UTC);
        moment.map(|it| it.at.strftime("%m-%d %H:%M").to_string())
    }

    /// Each way is a locale and what is typed in it.
    #[track_caller]
    fn assert_all_mean(expected: &str, ways: &str) {
        let ways = ways.split('|').map(|it| it.trim().split_once(' ').unwrap());
        let readings = ways.map(|(tag, typed)| (typed, read(tag, typed)));
        let wrong = Vec::from_iter(readings.filter(|(_, it)| it.as_deref() != Ok(expected)));
        assert_eq!(wrong, [], "not read as {expected}");
    }

    #[test]
    fn every_meaning_has_spellings() {
        for meaning in translated::meanings() {
            assert_ne!(Words::english().spellings_of(meaning), "", "{meaning}");
        }
    }

    #[test]
    fn lengths_are_read_in_each_language_and_script() {
        assert_all_mean(
            "01-01 14:00",
            "es-419 en 2 horas | pt-BR daqui a duas horas | fr dans deux heures | de in 2 Stunden
            | ru через 2 часа | tr 2 saat sonra | ja ２時間後 | hi २ घंटे बाद | th อีก ๒ ชั่วโมง
            | en-US ٢h | en-US 2 Stunden",
        );
        assert_all_mean(
            "01-01 13:30",
            "es-ES una hora y media | de 1,5 Std. | ru полтора часа | ja 1時間半 | hi डेढ़ घंटा
            | th ชั่วโมงครึ่ง | tr 1 saat 30 dakika | tr bir buçuk saat | en-US an hour and a half",
        );
        assert_all_mean(
            "01-01 12:30",
            "es-ES media hora | pt-BR meia hora | fr une demi-heure | de eine halbe Stunde
            | ru полчаса | tr yarım saat | ja 30分 | hi आधा घंटा | th ครึ่งชั่วโมง",
        );
        assert_all_mean("02-01 12:00", "ja 1ヶ月 | ru месяц | fr un mois | tr 1 AY");
    }

    #[test]
    fn days_and_months_are_read_in_each_language() {
        assert_all_mean(
            "01-02 18:30",
            "es-ES mañana a las 6:30 de la tarde | pt-BR amanhã às 18h30 | fr demain à 18h30
            | de morgen um 18.30 Uhr | ru завтра в 18:30 | tr yarın saat 18:30 | ja 明日の午後6時半
            | hi कल शाम 6:30 बजे | th พรุ่งนี้ 18.30 น. | tr yarın 18.30",
        );
        assert_all_mean(
            "01-05 18:00",
            "es-ES 5 de enero a las 18 | pt-BR terça-feira 18:00 | fr le 5 janvier 2027 à 18h
            | de am 5. Januar 18 Uhr | ru 5 января в 6 вечера | tr 5 Ocak Salı 18:00
            | ja 2027年1月5日 18時 | hi ५ जनवरी शाम ६ बजे | th 5 ม.ค. 2570 18:00
            | es-ES martes 14:00 America/La_Paz | de Dienstag 19:00 UTC+1
            | tr salı 18.00 | tr 5 Ocak 18.00 | de Dienstag 18.00",
        );
        assert_all_mean("01-05 09:45", "tr salı 9.45");
        assert_all_mean("01-05 12:10", "tr 5 Ocak 12.10 | tr salı saat 12.10");
        assert_all_mean(
            "01-01 21:00",
            "es-ES hoy a las 9 de la noche | pt-BR às 9 da noite | tr saat 21:00 | ja 夜9時
            | hi आज रात 9 बजे",
        );
        assert_all_mean(
            "08-05 12:00",
            "es-ES 5 ago | pt-BR dia 5 de agosto | tr 5 AĞUSTOS",
        );
        assert_all_mean("12-25 18:00", "pt-BR 25/12 18h | fr 25/12 à 18h");
        assert_all_mean("05-05 12:00", "tr 5 MAYIS | tr 5 mayıs | de 5. Mai");
        assert_all_mean("01-03 09:00", "de übermorgen 9 Uhr | ja 明後日9時");
    }

    #[test]
    fn what_could_mean_two_things_is_refused_in_the_members_language() {
        let german = Words::of("de");
        for (tag, typed) in [("de", "3.4.2027 18 Uhr"), ("ja", "1/4(月) 18:00")] {
            let refusal = say!(Words::of(tag), time_ambiguous_date);
            assert_eq!(read(tag, typed), Err(refusal));
        }
        assert_eq!(
            read("de", "nächsten Freitag"),
            Err(say!(german, time_ambiguous_weekday))
        );
        for (tag, typed) in [
            ("de", "1,500 Stunden"),
            ("de", "morgen halb 7"),
            ("de", "Dienstag 12.01"),
            ("de", "in 2 Tagen um 18 Uhr"),
            ("es-ES", "mañana a las 12 de la tarde"),
            ("ja", "3日後 18時"),
            ("ja", "明日の夜2時"),
            ("ru", "через месяц в 18:00"),
            ("ru", "через день 18:00"),
            ("fr", "demain 6"),
        ] {
            let refusal = Words::of(tag).no_time(BadTime::Unreadable);
            assert_eq!(read(tag, typed), Err(refusal), "{typed}");
        }
    }

    #[test]
    fn every_example_that_a_language_gives_is_read() {
        for words in Words::offered() {
            for typed in say!(words, time_examples).split(SEPARATORS) {
                assert!(read(words.tag(), typed).is_ok(), "{typed}");
            }
            for typed in say!(words, length_examples).split(SEPARATORS) {
                assert!(words.read_length(typed).is_ok(), "{typed}");
            }
        }
    }
}
