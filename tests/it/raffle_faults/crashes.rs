//! `kill -9` of the real binary at each step from the close to the last message.

use self::Step::*;
use super::*;
use crate::harness::Effect::{Hang, ProcessThenHang};

/// Where the bot is held, to be killed.
#[derive(Clone, Copy)]
enum Step {
    /// Inside a write to this table, on this condition.
    Storing(&'static str, &'static str),
    /// Sending the list (0), the wheel (1) or the winners (2).
    Sending(usize, Effect),
    AskingTheRelay,
    LookingUpTheWinner,
    StoppingTheWheel(Effect),
    ShowingTheResult(Effect),
}

/// The same test for each step, with or without a beacon.
macro_rules! killed {
    ($($name:ident: $beacon:literal, $step:expr;)*) => {$(
        #[tokio::test]
        async fn $name() {

            kill_at($step, $beacon).await;
        }
    )*};
}

// A list that is dated back to the known round would not be found again, so the steps that
// have to find it go without a beacon. `beacon.rs` shows that it keeps its round.
killed! {
    closing: true, Storing("raffles", "NEW.stage = 'closed'");
    freezing_the_list: true, Storing("raffles", "NEW.list IS NOT NULL");
    before_the_list_arrives: true, Sending(0, Hang);
    after_the_list_arrives: false, Sending(0, ProcessThenHang);
    noting_the_list: false, Storing("raffles", "NEW.posting IS NOT NULL");
    asking_the_relay: true, AskingTheRelay;
    storing_the_draw: true, Storing("raffles", "NEW.stage = 'drawn'");
    looking_up_the_winner: true, LookingUpTheWinner;
    noting_the_look_up: true, Storing("raffles", "NEW.winners @> '[{\"checked\": true}]'");
    before_the_wheel_arrives: true, Sending(1, Hang);
    after_the_wheel_arrives: true, Sending(1, ProcessThenHang);
    noting_the_wheel: true, Storing("raffles", "NEW.wheel IS NOT NULL");
    before_the_wheel_stops: true, StoppingTheWheel(Hang);
    after_the_wheel_stops: true, StoppingTheWheel(ProcessThenHang);
    noting_the_stop: true, Storing("raffles", "OLD.wheel IS NOT NULL AND NEW.wheel IS NULL");
    owing_the_announcement: true, Storing("raffles", "NEW.stage = 'announced'");
    before_the_announcement_arrives: true, Sending(2, Hang);
    after_the_announcement_arrives: true, Sending(2, ProcessThenHang);
    noting_the_announcement: true, Storing("raffle_notices", "NEW.posted");
    before_the_post_shows_the_result: true, ShowingTheResult(Hang);
    after_the_post_shows_the_result: true, ShowingTheResult(ProcessThenHang);
}

async fn kill_at(step: Step, beacon: bool) {
    let (mut world, relay) = with_relay().await;
    let post = open(&world, GENERAL, json!({"beacon": beacon}), &ENTRANTS).await;
    world.stop_bot().await;
    if beacon {
        aim_at_the_known_round(&world);
    }
    make_due(&world).await;
    world.db.execute("CREATE TABLE gate ()").await;
    let gate = world.db.lock("gate").await;
    let mut trap = Trap::new(&world, &relay, step, post.id).await;

    let program = world.program().env("DRAND_URL", &relay.url);
    let process = world.spawn_bot(&program).await;
    until("the step", async || trap.is_sprung().await).await;
    process.kill().await;
    let drawn_before = "SELECT coalesce(max(draw_order[1]), 0) FROM raffles";
    let drawn_before = world.db.number(drawn_before).await.unsigned_abs();
    drop(gate);
    relay.behave(Conduct::Honest);

    take_over(&mut world).await;
    let record = assert_ends_once(&world, GENERAL).await;
    let winner = drawn(&record)[0];
    assert!([0, winner].contains(&drawn_before));
    assert_eq!(record["game"]["raffle"]["beacon"].is_object(), beacon);
    assert_eq!(with_file(&world, GENERAL, ".png").len(), 1);
    assert_eq!(world.public_messages(GENERAL).len(), 4);
    let post = world.latest(&post);
    post.assert_says("Ended")
        .assert_says(&format!("<@{winner}>"));
    world.end().await;
}

/// The binary's clock cannot be moved, so the raffle's end is.
pub async fn make_due(world: &World) {
    let sql = "UPDATE raffles SET terms = jsonb_set(terms, '{ends}', terms -> 'starts');
               UPDATE jobs SET due_at = 0";
    world.db.execute(sql).await;
}

/// The same for a wheel that is turning.
pub async fn hurry_the_wheel(world: &World) {
    let sql = "WITH hurried AS (
                   UPDATE raffles SET wheel = jsonb_set(wheel, '{stops_at}', terms -> 'starts')
                   WHERE wheel -> 'stops_at' <> terms -> 'starts' RETURNING id
               )
               UPDATE jobs SET due_at = 0 WHERE intent LIKE '%draw%' AND EXISTS (TABLE hurried)";
    world.db.execute(sql).await;
}

/// Starts a bot when the dead one's leases have run out, and Discord has forgotten its nonces.
pub async fn take_over(world: &mut World) {
    let expire = "UPDATE jobs SET leased_until = now() WHERE lease IS NOT NULL";
    world.db.execute(expire).await;
    world.advance(HOUR);
    world.start_bot().await;
}

/// Has each update of `table` that meets `condition` wait for whoever has locked the table `gate`.
pub async fn hold_writes(world: &World, table: &str, condition: &str) {
    let trigger = format!(
        "CREATE FUNCTION pass() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM FROM gate; RETURN NULL; END';
         CREATE TRIGGER gate AFTER UPDATE ON {table} FOR EACH ROW WHEN ({condition}) EXECUTE FUNCTION pass()"
    );
    world.db.execute(&trigger).await;
}

pub async fn is_a_write_held(world: &World) -> bool {
    let waits = "pg_locks WHERE NOT granted AND relation = 'gate'::regclass
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    world.db.count(waits).await > 0
}

struct Trap<'a> {
    world: &'a World,
    relay: &'a Relay,
    step: Step,
    post: Id,
    has_hurried: bool,
    has_fault: bool,
}

impl<'a> Trap<'a> {
    async fn new(world: &'a World, relay: &'a Relay, step: Step, post: Id) -> Self {
        let mut trap = Self {
            world,
            relay,
            step,
            post,
            has_hurried: false,
            has_fault: false,
        };
        match step {
            Storing(table, condition) => hold_writes(world, table, condition).await,
            Sending(nth, effect) => {
                trap.set(Fault::new("POST", posts_in(GENERAL), effect).skip(nth));
            }
            LookingUpTheWinner => trap.set(Fault::new("GET", "/members/", Hang)),
            AskingTheRelay => relay.behave(Conduct::Hang),
            StoppingTheWheel(_) | ShowingTheResult(_) => {}
        }
        trap
    }

    fn set(&mut self, fault: Fault) {
        self.world.discord.inject(fault);
        self.has_fault = true;
    }

    async fn is_sprung(&mut self) -> bool {
        let db = &self.world.db;
        let is_turning = async || {
            db.count("raffles WHERE wheel IS NOT NULL").await == 1
                && db.count("jobs WHERE lease IS NULL").await == 1
                && db.count("jobs").await == 1
        };
        if !self.has_hurried && is_turning().await {
            self.stop_the_wheel().await;
        }
        match self.step {
            Storing(..) => is_a_write_held(self.world).await,
            AskingTheRelay => !self.relay.asked().is_empty(),
            _ => self.has_fault && !self.world.discord.has_faults(),
        }
    }

    async fn stop_the_wheel(&mut self) {
        let wheel = with_file(self.world, GENERAL, ".gif")[0].id;
        let editing = |id: Id, effect| Fault::new("PATCH", id.to_string(), effect);
        match self.step {
            StoppingTheWheel(effect) => self.set(editing(wheel, effect)),
            ShowingTheResult(effect) => self.set(editing(self.post, effect)),
            _ => {}
        }
        hurry_the_wheel(self.world).await;
        self.has_hurried = true;
    }
}

#[tokio::test]
async fn between_two_messages_of_winners() {
    let mut world = World::start().await;
    let add = |number| world.discord.add_member(&format!("Member {number}"));
    let crowd: Vec<_> = (0..65).map(add).collect();
    open(&world, GENERAL, json!({"winners": 62}), &crowd).await;
    world.stop_bot().await;
    make_due(&world).await;
    let last = Fault::new("POST", posts_in(GENERAL), ProcessThenHang).skip(3);
    world.discord.inject(last);

    let process = world.spawn_bot(&world.program()).await;
    until("the second message", async || {
        hurry_the_wheel(&world).await;
        !world.discord.has_faults()
    })
    .await;
    process.kill().await;
    take_over(&mut world).await;
    assert_eq!(drawn(&assert_ends_once(&world, GENERAL).await).len(), 62);
    assert_eq!(announcements(&world, GENERAL).len(), 2);
    world.end().await;
}

#[tokio::test]
async fn a_bot_that_was_down_past_the_end_draws_when_it_is_back() {
    let mut world = World::start().await;
    let post = open(&world, GENERAL, json!({}), &ENTRANTS).await;
    world.stop_bot().await;
    world.advance(72 * HOUR);
    world.start_bot().await;
    let enter = post.the_button("Enter").custom_id;
    let late = world.member(DI).forge(&post, &enter).await;
    late.assert_says("has closed");
    assert_ends_once(&world, GENERAL).await;
    world.end().await;
}
