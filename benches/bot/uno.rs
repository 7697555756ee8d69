//! Tables of four members who take 2 to 5 seconds a move, on the realistic network.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use croupier::playground::{Answer, Button, Id, Message, Network, Request, Sent};
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::rig::{Rig, percentile};

const MEASURED: Duration = Duration::from_secs(60);
const LOOK_EVERY: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(30);

struct Party {
    table: Id,
    /// Each member, and their hand.
    hands: Vec<(Id, Id)>,
}

#[derive(Default)]
struct Tally {
    moves: u32,
    failed: u32,
    /// Turns that no hand showed within `PATIENCE`.
    stuck: u32,
    to_next_hand: Vec<Duration>,
    to_table: Vec<Duration>,
}

/// With `tokens` false, the tables' own tokens are taken away, as in games over 14 minutes old.
pub async fn tables(count: usize, tokens: bool) {
    let rig = Rig::start().await;
    let seated = stream::iter(0..count).map(|number| Party::sit_down(&rig, number));
    let parties: Vec<_> = seated.buffer_unordered(4).collect().await;
    rig.time_until("SELECT (count(*) = 0)::int::bigint FROM jobs WHERE lease IS NOT NULL OR due_at < 1000 * extract(epoch FROM now()) + 3000").await;
    if !tokens {
        rig.execute("UPDATE uno_messages SET shortcut = NULL WHERE member_id IS NULL")
            .await;
    }
    rig.discord.set_network(Network::REALISTIC);
    rig.discord.take_refusals();

    let (tally, began, cpu_before) = (
        RefCell::new(Tally::default()),
        Instant::now(),
        rig.bot_cpu(),
    );
    let mut requests: Vec<Request> = Vec::new();
    let log = async {
        // The stand-in keeps only the latest requests.
        while began.elapsed() < MEASURED {
            sleep(MEASURED / 12).await;
            let since = requests.last().map_or(began, |it| it.at);
            requests.extend(
                rig.discord
                    .requests()
                    .into_iter()
                    .filter(|it| it.at > since),
            );
        }
        (tally.borrow().moves, rig.bot_cpu())
    };
    let playing = join_all(
        parties
            .iter()
            .map(|it| it.play(&rig, began + MEASURED, &tally)),
    );
    let ((moves, cpu_after), _) = tokio::join!(log, playing);

    let mut tally = tally.into_inner();
    assert!(moves > 0 && !tally.to_next_hand.is_empty());
    let a_move = |is_counted: fn(&&Request) -> bool| {
        requests.iter().filter(is_counted).count() as f64 / f64::from(moves)
    };
    let timed_out = "SELECT count(*) FROM uno_tables WHERE game::text LIKE '%\"timeout\"%'";
    println!(
        "{count} tables{}: {moves} moves; a move takes {:.2} requests, {:.2} on channel routes, {:.2} uploads and {:.1?} of the bot's CPU",
        if tokens { "" } else { " without tokens" },
        a_move(|_| true),
        a_move(|it| it.path.contains("/channels/")),
        a_move(|it| it.has_file),
        cpu_after
            .zip(cpu_before)
            .map_or(Duration::ZERO, |(after, before)| (after - before) / moves),
    );
    for (what, times) in [
        ("the next hand", &mut tally.to_next_hand),
        ("the table", &mut tally.to_table),
    ] {
        let [p50, p95, most] = [0.5, 0.95, 1.0].map(|share| percentile(times, share));
        println!("  to {what}: median {p50:.2?}, p95 {p95:.2?}, at most {most:.2?}");
    }
    println!(
        "  {} failed interactions, {} turns never shown, {} tables with a turn lost, {} rate limits met",
        tally.failed,
        tally.stuck,
        rig.number(timed_out).await,
        rig.discord
            .take_refusals()
            .iter()
            .filter(|it| it.status == 429)
            .count(),
    );
}

/// The step of the game at which a hand's button was drawn.
fn step_of(button: &Button) -> Option<u64> {
    let id: Value = serde_json::from_str(button.custom_id.strip_prefix("v1:")?).ok()?;
    id["uno"][1]["move"][0].as_u64()
}

/// A card if one fits, since cards come first.
fn first_move(hand: &Message) -> Option<Button> {
    let is_move = |it: &Button| {
        !it.disabled && !["UNO", "Catch"].contains(&&*it.label) && step_of(it).is_some()
    };
    hand.buttons().into_iter().find(is_move)
}

fn click(rig: &Rig, member: Id, message: &Message, button: &Button) -> Sent {
    rig.discord
        .member(member, message.channel)
        .forge(message, &button.custom_id)
}

impl Party {
    async fn sit_down(rig: &Rig, number: usize) -> Self {
        let channel = rig.discord.add_channel();
        let members =
            [1, 2, 3, 4].map(|seat| rig.discord.add_member(&format!("Player {number}.{seat}")));
        let press = async |member, message: &Message, label| {
            rig.reply(Ok(click(
                rig,
                member,
                message,
                &message.button(label).unwrap(),
            )))
            .await
        };
        let host = rig.discord.member(members[0], channel);
        let lobby = rig
            .reply(host.command("uno play", json!({"timer": 120})))
            .await;
        for &guest in &members[1..] {
            press(guest, &lobby, "Join").await;
        }
        let table = press(members[0], &lobby, "Start").await;
        let mut hands = Vec::new();
        for member in members {
            hands.push((member, press(member, &table, "Hand").await.id));
        }
        Self {
            table: table.id,
            hands,
        }
    }

    /// Plays until then, or until the game is over.
    async fn play(&self, rig: &Rig, until: Instant, tally: &RefCell<Tally>) {
        // The step and, by Discord's clock, the time of the last press.
        let mut last: Option<(u64, u64)> = None;
        // The presses that the table has yet to show.
        let mut unshown = Vec::new();
        while Instant::now() < until {
            let Some((member, hand, button)) =
                self.next_turn(rig, last.map(|it| it.0), tally).await
            else {
                return;
            };
            let shown_at = hand.edited_ms.unwrap_or_default();
            let waited =
                last.map(|(_, pressed)| Duration::from_millis(shown_at.saturating_sub(pressed)));
            tally.borrow_mut().to_next_hand.extend(waited);
            let moves_at = Instant::now() + Duration::from_millis(rand::random_range(2000..=5000));
            while let Some(left) = moves_at.checked_duration_since(Instant::now()) {
                sleep(left.min(5 * LOOK_EVERY)).await;
                self.look_at_table(rig, &mut unshown, tally);
            }
            let (pressed, sent) = (rig.discord.now_ms(), click(rig, member, &hand, &button));
            let has_failed = rig.discord.answer(&sent).await == Answer::Missed;
            let mut tally = tally.borrow_mut();
            (tally.moves, tally.failed) = (tally.moves + 1, tally.failed + u32::from(has_failed));
            last = step_of(&button)
                .map(|step| (step, pressed))
                .filter(|_| !has_failed);
            unshown.push(pressed);
        }
    }

    /// Waits for a hand that offers a move beyond `step`.
    async fn next_turn(
        &self,
        rig: &Rig,
        step: Option<u64>,
        tally: &RefCell<Tally>,
    ) -> Option<(Id, Message, Button)> {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            for &(member, id) in &self.hands {
                let hand = rig.discord.message(id)?;
                if hand.button("Rematch").is_some() {
                    return None;
                }
                if let Some(button) = first_move(&hand).filter(|it| step_of(it) > step) {
                    return Some((member, hand, button));
                }
            }
            sleep(LOOK_EVERY).await;
        }
        tally.borrow_mut().stuck += 1;
        None
    }

    /// An edit that lands sooner after a press than the way there and back cannot be showing it.
    fn look_at_table(&self, rig: &Rig, unshown: &mut Vec<u64>, tally: &RefCell<Tally>) {
        const THERE_AND_BACK_MS: u64 = 250;
        if unshown.is_empty() {
            return;
        }
        let edited = rig
            .discord
            .message(self.table)
            .and_then(|it| it.edited_ms)
            .unwrap_or_default();
        let shown = unshown.extract_if(.., |pressed| *pressed + THERE_AND_BACK_MS < edited);
        tally
            .borrow_mut()
            .to_table
            .extend(shown.map(|pressed| Duration::from_millis(edited - pressed)));
    }
}
