//! The whole picture in the moments when nothing turns, as SVG.

use super::board::Page;
use super::scene::Scene;
use super::script::{IN_TURN, Script, Verdict};
use super::{banner, loupe, stand};

/// What lies behind, and what stands in front of it.
pub type Layers = [String; 2];

/// The end of the round at `index`, whose wheel is `scene`.
pub fn verdict(script: &Script, index: usize, scene: &Scene) -> Layers {
    let round = &script.rounds[index];
    let slice = scene.slice_of(round.stop);
    let (wheel, banner) = match round.verdict {
        Verdict::Wins { rank } => (
            stand::confetti() + &scene.won_by(&[slice]),
            banner::winner(scene, slice, script.plot, rank),
        ),
        Verdict::Leaves { from, to } => (
            scene.reduced_to(script.wheel_after(index), slice),
            banner::loser(scene, slice, from, to),
        ),
    };
    [
        stand::ground() + &wheel,
        loupe::around(scene, slice) + &banner,
    ]
}

/// The first winner, and under them a page of the others. `scene` is the script's last wheel.
pub fn listing(script: &Script, scene: &Scene, page: &Page) -> Layers {
    [
        stand::ground() + &page.alone(script.list, script.plot),
        first_winner(script, scene),
    ]
}

/// The result. `scene` is the script's last wheel.
pub fn finale(script: &Script, scene: &Scene) -> Layers {
    let winners = &script.plot.winners;
    let others = Page::all(script.plot).next();
    if let Some(page) = others.as_ref().filter(|_| winners.len() > IN_TURN) {
        return listing(script, scene, page);
    }
    let slices: Vec<_> = winners.iter().map(|&place| scene.slice_of(place)).collect();
    let front = match others {
        Some(page) => page.at_foot(script.list, script.plot),
        None => loupe::around(scene, slices[0]),
    };
    let behind = stand::ground() + &stand::confetti() + &scene.won_by(&slices);
    [behind, front + &first_winner(script, scene)]
}

fn first_winner(script: &Script, scene: &Scene) -> String {
    banner::winner(
        scene,
        scene.slice_of(script.plot.winners[0]),
        script.plot,
        0,
    )
}
