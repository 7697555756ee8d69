use super::*;
use crate::engine::uno::{Deck, Strategy};
use crate::lab::{
    Comparison, Control, LargeHands, Odds, Question, Shortest, Simulation, Tournament,
};
use crate::picture::chart::{Bar, Bars, Panel};

fn table(players: usize, cards: u32, rounds: u64, rules: &str) -> Simulation {
    Simulation {
        players,
        cards,
        rounds,
        rules: rules.parse().unwrap(),
        ..Simulation::default()
    }
}

fn compare(simulation: Simulation) -> Question {
    Question::Compare(Comparison { simulation })
}

fn odds(hand: &str, players: usize, rounds: u64) -> Question {
    let held = Words::english().read_hand(hand).unwrap();
    Question::Odds(Odds::new(
        Simulation {
            held,
            ..table(players, 7, 1, "")
        },
        Some(rounds),
    ))
}

fn large_hands(players: usize, max_cards: u32, rounds: u64, trace: bool) -> Question {
    Question::LargeHands(LargeHands {
        players,
        max_cards,
        rounds,
        seed: 0,
        trace,
    })
}

fn tournament(players: usize, rounds: u64) -> Question {
    Question::Tournament(Tournament {
        players,
        rounds,
        seed: 0,
    })
}

fn find(question: Question) -> Finding {
    question
        .with_seed(1)
        .study()
        .run(2, &Control::default())
        .unwrap()
}

fn answer(question: Question) -> Answer {
    of(&find(question)).answer(Words::english())
}

fn smallest_questions() -> Vec<Question> {
    let contest = Simulation {
        strategies: Strategy::all().step_by(5).collect(),
        ..table(10, 1, 50, "")
    };
    vec![
        Question::Simulate(table(4, 7, 1, "")),
        Question::Simulate(table(2, 53, 5, "jump-in,draw-to-match")),
        Question::Simulate(contest.clone()),
        compare(table(4, 7, 2, "jump-in")),
        compare(Simulation {
            rules: "stacking,seven-zero".parse().unwrap(),
            ..contest
        }),
        odds("W4", 10, 1),
        tournament(2, 1),
        Question::Shortest(Shortest::of(2, 1, Some(1))),
        large_hands(2, 1, 1, false),
        large_hands(9, 8, 2, false),
        large_hands(2, 1, 1, true),
        large_hands(10, 7, 1, true),
    ]
}

#[test]
fn the_smallest_studies_are_stored_told_drawn_and_tabled_without_nonsense() {
    for finding in smallest_questions().into_iter().map(find) {
        let stored: Finding =
            serde_json::from_str(&serde_json::to_string(&finding).unwrap()).unwrap();
        for words in Words::offered() {
            let told = |it| {
                format!(
                    "{:?} {:?}",
                    of(it).answer(words),
                    of(it).chart(words).unwrap().title
                )
            };
            assert_eq!(told(&stored), told(&finding));
            assert!(
                !told(&stored).contains("NaN") && !told(&stored).contains(" inf "),
                "{}",
                told(&stored)
            );
        }
        assert!(of(&stored).picture(Words::english()).is_some());
        assert!(finding.csv().iter().filter(|&&it| it == b'\n').count() >= 2);
    }
}

#[test]
fn a_study_that_is_stopped_at_once_claims_and_draws_nothing() {
    let (stopped, words) = (Control::default(), Words::english());
    stopped.stop();
    for question in smallest_questions() {
        let finding = question.study().run(1, &stopped).unwrap();
        let finding: Finding =
            serde_json::from_str(&serde_json::to_string(&finding).unwrap()).unwrap();
        assert!(finding.is_stopped(), "{question:?}");
        let (lead, chart) = (of(&finding).answer(words).lead, of(&finding).chart(words));
        assert!(
            chart.is_none() && !lead.contains(|c: char| c.is_ascii_digit()),
            "{lead}"
        );
        // A trace has the deal.
        assert!(
            finding.csv().iter().filter(|&&it| it == b'\n').count() <= 2,
            "{question:?}"
        );
    }
}

#[test]
fn a_length_comes_first_in_turns_and_minutes_and_the_papers_figure_later() {
    let answer = answer(Question::Simulate(table(6, 7, 20_000, "")));
    let lead = "A round of 6 lasts about 61 turns: about 10 minutes at 10 seconds a turn. Whoever";
    assert!(answer.lead.starts_with(lead), "{}", answer.lead);
    assert!(
        answer
            .details
            .iter()
            .any(|it| it.contains("Gaur") && it.contains("60.84"))
    );
}

#[test]
fn players_of_one_strategy_win_together_and_only_beyond_the_noise() {
    let lead = |rounds| {
        let strategies = vec![Strategy::TABLE, Strategy::RANDOM, Strategy::TABLE];
        answer(Question::Simulate(Simulation {
            strategies,
            ..table(3, 7, rounds, "")
        }))
        .lead
    };
    assert!(
        lead(2_000).starts_with("Players 1 and 3 win most"),
        "{}",
        lead(2_000)
    );
    assert!(lead(3).starts_with("No strategy here clearly"));
}

#[test]
fn a_comparison_gives_a_verdict_only_when_it_is_clear() {
    let lead = |rounds| answer(compare(table(4, 7, rounds, "draw-to-match"))).lead;
    assert!(lead(500).contains("% longer"), "{}", lead(500));
    assert!(lead(5).starts_with("With Draw to match, a round is not clearly"));
}

#[test]
fn a_tournaments_words_and_chart_have_one_winner_even_if_another_beats_random_play_more() {
    let Finding::Standings(mut standings) = find(tournament(3, 1)) else {
        panic!();
    };
    standings.equilibrium[0].strategy = Strategy::TABLE;
    for rated in &mut standings.results.as_mut().unwrap().against_random {
        rated.win_rate = match rated.strategy {
            Strategy::DUEL => 0.5,
            Strategy::TABLE => 0.45,
            _ => 0.35,
        };
    }
    let words = Words::english();
    let (answer, chart) = (standings.answer(words), standings.chart(words).unwrap());
    let Panel::Bars(chart) = chart.panel else {
        panic!();
    };
    assert!(answer.lead.contains("wins 45.0%") && !answer.lead.contains('+'));
    assert_eq!(
        (&*chart.bars[0].figure, chart.bars[0].is_main),
        ("45.0%", true)
    );
    let labels = std::collections::BTreeSet::from_iter(chart.bars[1..].iter().map(|it| &it.label));
    assert_eq!(labels, answer.sections[0].1.iter().collect());
}

#[test]
fn the_best_deal_is_told_turn_by_turn() {
    let finding = find(Question::Shortest(Shortest::of(3, 4, Some(20))));
    let turns = finding.json()["best"]["turns"].as_u64().unwrap();
    let lines = of(&finding).answer(Words::english()).appendix;
    assert_eq!(finding.json()["distribution"][0]["turns"], turns);
    assert_eq!(lines.len() as u64, 1 + 3 + turns);
    assert!(
        lines
            .last()
            .unwrap()
            .starts_with(&format!("{turns}. Seat "))
    );
}

#[test]
fn an_impossible_study_names_the_cause_and_the_nearest_that_works() {
    let simulate = |players, cards, rounds| Question::Simulate(table(players, cards, rounds, ""));
    let endless = Simulation {
        deck: Deck::Endless,
        ..table(2, u32::MAX, 1, "")
    };
    let alone = Simulation {
        strategies: vec![Strategy::DUEL],
        ..table(2, 7, 1, "")
    };
    let eleven_cards = "R1 R2 R3 R4 R5 R6 R7 R8 R9 G1 G2";
    for (question, advice) in [
        (
            simulate(usize::MAX, 7, 1),
            "not 18,446,744,073,709,551,615. Try 10.",
        ),
        (simulate(0, 7, 1), "Try 2."),
        (simulate(4, 7, 0), "Try 1."),
        (simulate(4, 7, u64::MAX), "Try 1,000,000,000,000."),
        (simulate(4, 0, 1), "Try 1 each."),
        (
            simulate(2, 54, 1),
            "Try 53 each, or simulate with the endless deck.",
        ),
        (Question::Simulate(endless), "Try a million, the largest."),
        (Question::Simulate(alone), "Try duel,random."),
        (compare(table(4, 7, 1, "")), "needs a house rule"),
        (
            compare(table(4, 7, 1, "must-play,auto-uno")),
            "always play by Must play and Auto UNO",
        ),
        (
            odds("R0 G1 r0", 2, 1),
            "has 2 of Red 0, but the deck has only 1.",
        ),
        (
            odds("W4 W4 W4 W4 W4", 2, 1),
            "has 5 of Wild +4, but the deck has only 4.",
        ),
        (
            odds(eleven_cards, 10, 1),
            "too few for 11 each at this table. Try 10 each.",
        ),
        (odds("R5", 0, 1), "Try 2."),
        (odds("R5", 2, 0), "Try 1."),
        (tournament(11, 1), "Try 10."),
        (tournament(2, u64::MAX), "Try 100,000,000."),
        (
            Question::Shortest(Shortest::of(2, 54, Some(1))),
            "Try 53 each.",
        ),
        (
            Question::Shortest(Shortest::of(2, 7, Some(0))),
            "deals, not 0. Try 1.",
        ),
        (large_hands(usize::MAX, 7, 1, false), "Try 10."),
        (large_hands(2, 7, u64::MAX, false), "Try 1,000,000,000."),
    ] {
        let cause = question.study().run(1, &Control::default()).unwrap_err();
        let refusal = impossible(Words::english(), cause);
        assert!(refusal.contains(advice), "{refusal}");
    }
}

/// A chart with this label in every language but English.
struct Labelled(&'static str);

impl Told for Labelled {
    fn answer(&self, _: Words) -> Answer {
        Answer::default()
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        let is_english = words.tag() == Words::english().tag();
        let bar = Bar {
            label: if is_english { "Seat" } else { self.0 }.into(),
            value: 1.0,
            figure: "1".into(),
            is_main: true,
        };
        let (reference, bars) = (None, vec![bar]);
        Some(Chart {
            title: "Uno".into(),
            panel: Panel::Bars(Bars { reference, bars }),
        })
    }
}

#[test]
fn a_chart_with_a_letter_that_no_font_has_is_drawn_in_english() {
    let english = Labelled("").picture(Words::english());
    assert!(Labelled("Sitz").picture(Words::of("de")) != english);
    assert!(Labelled("Sitz \u{10FFFD}").picture(Words::of("de")) == english);
}
