use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// A Friday, at 13:00 in Berlin.
const NOW: &str = "2027-01-01T12:00:00Z";

fn in_berlin(typed: &str) -> Result<Timestamp, BadTime> {
    parse(typed, NOW.parse().unwrap(), &zone("Europe/Berlin").unwrap())
}

#[test]
fn lengths_count_from_now() {
    for (seconds, ways) in [
        (90, &["90s", " 1m30s ", "1.5 min", "89.2s"][..]),
        (1800, &["half an hour", "+30m", ".5h"]),
        (5400, &["1h30m", "1.5h", "an hour and 30 minutes"]),
        (7200, &["in 2 hours", "two hours from now"]),
        (10_920, &["3H 2M"]),
        (129_600, &["1 day 12 hours", "1 day, 12 hours"]),
        (14 * 86_400, &["2w"]),
        (31 * 86_400, &["1 month", "1mo"]),
        (365 * 86_400, &["1y", "12 months", "365d"]),
    ] {
        let expected = NOW.parse::<Timestamp>().unwrap() + seconds.seconds();
        for typed in ways {
            assert_eq!(in_berlin(typed), Ok(expected), "{typed}");
        }
    }
}

#[test]
fn dates_are_read_in_the_zone_unless_they_name_one() {
    for (utc, ways) in [
        (
            "01-05T17:00",
            &[
                "2027-01-05 18:00",
                "2027-01-05T18:00",
                "2027/1/5 18:00:00",
                "5 Jan 2027 6pm",
                "January 5th, 2027 at 6:00 P.M.",
                "6pm on the 5th of January",
                "Tue 5 Jan 18:00",
                "tuesday 6 pm",
            ][..],
        ),
        (
            "01-05T18:00",
            &[
                "<t:1799172000>",
                "`<t:1799172000:R>`",
                "2027-01-05T18:00:00Z",
                "2027-01-05T20:00+02:00",
                "2027-01-05 18:00 UTC",
                "5 Jan 1pm UTC-5",
                "5 Jan 23:30 +0530",
                "5 Jan 1pm America/New_York",
            ],
        ),
        ("01-01T17:00", &["18:00", "today 6pm", "Friday 18:00"]),
        (
            "01-01T23:00",
            &["midnight", "today at midnight", "tomorrow 12am"],
        ),
        ("01-02T11:00", &["noon", "12pm", "tomorrow 12:00"]),
        ("01-02T12:00", &["tomorrow", "2027-01-02", "2 Jan"]),
        ("01-08T08:30", &["fri 9.30am"]),
        (
            "07-25T16:00",
            &[
                "25/07/2027 18:00",
                "7/25/2027 6pm",
                "25.7.2027 18:00",
                "25/7 18:00",
            ],
        ),
        ("10-31T00:30", &["2027-10-31 02:30 UTC+02"]),
    ] {
        for typed in ways {
            assert_eq!(
                in_berlin(typed),
                Ok(format!("2027-{utc}Z").parse().unwrap()),
                "{typed}"
            );
        }
    }
}

#[test]
fn a_date_that_has_passed_this_year_is_next_year() {
    let december = "2026-12-25T12:00Z".parse().unwrap();
    assert_eq!(
        parse("5 Jan 6pm", december, &TimeZone::UTC),
        Ok("2027-01-05T18:00Z".parse().unwrap())
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let repeated = BadTime::Repeated {
        first: "UTC+02".into(),
        second: "UTC+01".into(),
    };
    let huge = format!("{}w", "9".repeat(60));
    for (cause, ways) in [
        (
            BadTime::BareNumber,
            &["30", "in 5", "1h30", "1799172000"][..],
        ),
        (
            BadTime::AmbiguousDate,
            &["01/02/2027", "1.2.2027 18:00", "3/4 6pm", "27-01-28"],
        ),
        (BadTime::AmbiguousWeekday, &["next friday"]),
        (BadTime::PartOfAMonth, &["1.5 months"]),
        (
            BadTime::NoSuchDate,
            &["2027-02-29 18:00", "31 April", "13/13/2027"],
        ),
        (BadTime::NoSuchTime, &["25:00", "13pm", "18:60"]),
        (BadTime::WrongWeekday, &["Monday 5 Jan 2027"]),
        (BadTime::Skipped, &["2027-03-28 02:30"]),
        (repeated, &["2027-10-31 02:30"]),
        (
            BadTime::Past,
            &[
                "0s",
                "-5m",
                "2 days ago",
                "today 9:00",
                "1 Jan 9am",
                "<t:-5>",
            ],
        ),
        (
            BadTime::TooFar,
            &[
                "1y 1s",
                "366d",
                "2028-01-02",
                "9999-12-31 23:59",
                "<t:1799172000000>",
                &huge,
            ],
        ),
        (
            BadTime::Unreadable,
            &[
                "",
                "soon",
                "1,5h",
                "tomorrow 6",
                "6pm 7pm",
                "6pm EST",
                "May",
            ],
        ),
    ] {
        for typed in ways {
            assert_eq!(in_berlin(typed), Err(cause.clone()), "{typed}");
        }
    }
}

#[test]
fn zones_are_found_in_any_case_and_near_names_are_offered() {
    for (typed, name) in [
        ("utc", "UTC"),
        (" america/new york", "America/New_York"),
        ("ASIA/TOKYO", "Asia/Tokyo"),
    ] {
        assert_eq!(zone(typed).unwrap().iana_name(), Some(name));
    }
    let nearest = |typed| zone(typed).unwrap_err().near.into_iter().next();
    assert_eq!(nearest("tokyo").unwrap(), "Asia/Tokyo");
    assert_eq!(nearest("Europe/Amsterdan").unwrap(), "Europe/Amsterdam");
    assert_eq!(["EST", "Etc/Unknown", ""].map(nearest), [None, None, None]);
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_accepted_is_a_whole_second_in_the_next_year(
        typed in "([0-9]{1,4}|[0-9]{30}|[ :./+-]|h|mo|y|pm|t|utc|jan|fri|é){0,6}"
    ) {
        let now: Timestamp = NOW.parse().unwrap();
        if let Ok(moment) = in_berlin(&typed) {
            prop_assert!(now < moment && moment <= now + (365 * 24).hours());
            prop_assert_eq!(moment.subsec_nanosecond(), 0);
        }
    }
}

#[test]
fn a_length_has_no_start() {
    let day = Length::DAY;
    for (typed, months, seconds) in [
        ("90s", 0, 90),
        (" 1 Day, 12h", 0, day + day / 2),
        ("daily", 0, day),
        ("every week", 0, 7 * day),
        ("Monthly", 1, 0),
        ("1 year", 12, 0),
    ] {
        assert_eq!(
            Length::parse(typed),
            Ok(Length { months, seconds }),
            "{typed}"
        );
    }
    for typed in ["", "30", "Friday", "-1h", "ly"] {
        assert_eq!(Length::parse(typed), Err(BadTime::NoLength), "{typed}");
    }
    for typed in ["367d", "13 months", "99999999999 years"] {
        assert_eq!(Length::parse(typed), Err(BadTime::TooLong), "{typed}");
    }
}
