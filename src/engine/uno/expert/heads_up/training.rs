//! Learning both networks from nothing by self-play: an actor and a critic, with TD(λ) and Adam.

use super::{
    discards::Discards,
    game::{Game, Player},
    holding::Holding,
    odds::{fraction, pick},
    policy::{self, Policy},
    value,
    weights::Weights,
};
use crate::engine::uno::{Card, Chance, FastRng, Move, piles::shuffle};

const GAMES_IN_BATCH: u32 = 128;
/// It falls to nothing over the training.
const LEARNING_RATE: f32 = 0.006;
/// How far a move is judged by what followed, and not by the value just after it.
const LAMBDA: f32 = 0.75;
/// Pulls the options' scores together, so that the policy keeps trying all of them.
const CURIOSITY: f32 = 0.002;
const MAX_MOVES: usize = 300;

/// The contents of `weights.bin` after about this many games.
pub fn train(games: u32, seed: u64) -> Vec<u8> {
    let mut rng = FastRng::new(seed, 0);
    let mut weights = Weights::from_fn(|| 0.2 * (fraction(&mut rng) - 0.5));
    let mut moments = vec![(0.0, 0.0); weights.all().count()];
    let batches = games.div_ceil(GAMES_IN_BATCH);
    for batch in 0..batches {
        let mut gradient = Weights::from_fn(|| 0.0);
        for _ in 0..GAMES_IN_BATCH {
            learn_from_game(&weights, &mut gradient, &mut rng);
        }
        let rate = LEARNING_RATE * (1.0 - batch as f32 / batches as f32);
        let slopes = gradient.all().zip(&mut moments);
        for (weight, (&mut slope, (mean, square))) in weights.all().zip(slopes) {
            // The floors keep an unused weight's moments from becoming slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-20 - *mean);
            *square += 0.005 * (slope * slope + 1e-8 - *square);
            *weight += rate * *mean / f32::sqrt(*square);
        }
    }
    weights.into_bytes()
}

/// One move of a game, with what the networks made of it.
struct Lesson {
    mover: usize,
    /// The value's inputs and the mover's chance. A wild that waits for its color has none.
    estimate: Option<(value::Inputs, f32)>,
    options: Vec<Weighed>,
    chosen: Move,
}

struct Weighed {
    step: Move,
    inputs: [u16; 25],
    score: f32,
    probability: f32,
}

fn learn_from_game(weights: &Weights, gradient: &mut Weights, rng: &mut FastRng) {
    let mut deck = Card::DECK;
    shuffle(&mut deck, rng);
    let Some(mut game) = deal(&deck, rng) else {
        return;
    };
    let mut lessons = Vec::new();
    while !game.is_over() {
        if lessons.len() == MAX_MOVES {
            return;
        }
        let lesson = next_lesson(weights, &game, rng);
        game.make(lesson.chosen);
        lessons.push(lesson);
    }

    let (mut player, mut outcome) = (game.turn, 1.0);
    let mut later = Vec::new();
    for lesson in lessons.iter().rev() {
        if lesson.mover != player {
            (player, outcome) = (lesson.mover, 1.0 - outcome);
        }
        later.push(lesson);
        let Some((inputs, chance)) = &lesson.estimate else {
            continue;
        };
        let surprise = outcome - chance;
        weights
            .value
            .add_gradient(inputs, surprise, &mut gradient.value);
        for lesson in later.drain(..) {
            reinforce(&weights.policy, lesson, surprise, &mut gradient.policy);
        }
        outcome = chance + LAMBDA * surprise;
    }
}

/// Seven cards each, unless the card turned is a wild.
pub fn deal<'a>(deck: &'a [Card], rng: &mut FastRng) -> Option<Game<'a>> {
    let player = |cards: &[Card]| Player::new(Holding::of(cards.iter().copied()));
    Some(Game {
        players: [player(&deck[..7]), player(&deck[7..14])],
        turn: 0,
        top: deck[14],
        color: deck[14].color()?,
        naming: false,
        discards: Discards::of([deck[14]]),
        stock: &deck[15..],
        rng: FastRng::new(rng.below(u32::MAX).into(), 0),
    })
}

fn next_lesson(weights: &Weights, game: &Game, rng: &mut FastRng) -> Lesson {
    let inputs = (!game.naming).then(|| value::inputs(game));
    let mut options = Vec::new();
    let chosen = policy::obvious_move(game).unwrap_or_else(|| {
        options = weigh_options(&weights.policy, game);
        let probabilities = options.iter().map(|option| option.probability);
        options[pick(probabilities, rng)].step
    });
    Lesson {
        mover: game.turn,
        estimate: inputs.map(|inputs| (inputs, value::chance(&weights.value, &inputs))),
        options,
        chosen,
    }
}

/// A softmax over the policy's scores.
fn weigh_options(policy: &Policy, game: &Game) -> Vec<Weighed> {
    let (situation, bridges) = (policy::situation(game), game.mover().hand.bridges());
    let weigh = |step| {
        let mut inputs = [0; _];
        let (shared, own) = inputs.split_at_mut(situation.len());
        shared.copy_from_slice(&situation);
        own.copy_from_slice(&policy::option(game, bridges, step));
        Weighed {
            step,
            inputs,
            score: policy.output(&policy.sums(&inputs)),
            probability: 0.0,
        }
    };
    let mut options: Vec<_> = game.options().map(weigh).collect();
    let best = options.iter().map(|it| it.score).fold(f32::MIN, f32::max);
    let total: f32 = options.iter().map(|it| decay(best - it.score)).sum();
    for option in &mut options {
        option.probability = decay(best - option.score) / total;
    }
    options
}

/// Close to `exp(-x)`, which itself differs between platforms.
fn decay(x: f32) -> f32 {
    (0..6).fold(1.0 / (1.0 + x.min(40.0) / 64.0), |power, _| power * power)
}

/// Makes the chosen move likelier if it turned out better than expected.
fn reinforce(policy: &Policy, lesson: &Lesson, surprise: f32, gradient: &mut Policy) {
    let options = lesson.options.iter();
    let usual: f32 = options.clone().map(|it| it.probability * it.score).sum();
    for option in options {
        let chosen = f32::from(option.step == lesson.chosen);
        let entropy = option.probability * (usual - option.score);
        let scale = surprise * (chosen - option.probability) + CURIOSITY * entropy;
        policy.add_gradient(&option.inputs, scale, gradient);
    }
}
