//! One table, as its players use it and as the database holds it.

use croupier::{
    casino::{
        Casino,
        uno::{Saved, TableId, table::Table},
    },
    ids::GuildId,
};
use jiff::Timestamp;

use super::*;

#[derive(Clone, Copy)]
pub struct Game<'a> {
    world: &'a World,
    pub id: TableId,
    channel: Id,
}

impl<'a> Game<'a> {
    /// A lobby in the general channel, which the first of `members` opens and the rest join.
    pub async fn lobby(world: &'a World, members: &[Id], options: Value) -> Self {
        Self::lobby_in(world, GENERAL, members, options).await
    }

    /// Unless `options` says otherwise, the timer is too long to run out by itself.
    pub async fn lobby_in(
        world: &'a World,
        channel: Id,
        members: &[Id],
        mut options: Value,
    ) -> Self {
        options["timer"] = options["timer"].as_u64().unwrap_or(300).into();
        let lobby = world
            .member(members[0])
            .at(channel)
            .run("uno play", options)
            .await;
        let game = Self::posted_as(world, lobby.assert_public()).await;
        for &id in &members[1..] {
            world.member(id).press(&lobby, "Join").await.assert_public();
        }
        game
    }

    pub async fn posted_as(world: &'a World, message: &Message) -> Self {
        let sql = format!(
            "SELECT coalesce(max(id), 0) FROM uno_tables WHERE message_id = {}",
            message.id
        );
        let find = async || Some(world.db.number(&sql).await).filter(|&id| id > 0);
        let id = TableId(eventually("the table to be noted", find).await);
        Self {
            world,
            id,
            channel: message.channel,
        }
    }

    /// A table of the general channel again, after the bot was restarted.
    pub fn again(world: &'a World, id: TableId) -> Self {
        Self {
            world,
            id,
            channel: GENERAL,
        }
    }

    pub async fn started(world: &'a World, members: &[Id], options: Value) -> Self {
        Self::lobby(world, members, options).await.start().await
    }

    /// A started game of four cards each, with house rules.
    pub async fn under(world: &'a World, members: &[Id], rules: &[&str]) -> Self {
        let game = Self::lobby(world, members, json!({"cards": 4})).await;
        world
            .member(members[0])
            .pick(&game.message().await, "House rules", rules)
            .await;
        game.start().await
    }

    pub async fn start(self) -> Self {
        let host = self.world.member(self.table().await.host.0);
        host.press(&self.message().await, "Start")
            .await
            .the_button("Hand");
        self.settle().await;
        self
    }

    pub fn now(self) -> Timestamp {
        Timestamp::from_millisecond(self.world.discord.now_ms() as i64).unwrap()
    }

    pub fn casino(self) -> Casino {
        Casino::new(self.world.db.pool.clone())
    }

    pub async fn saved(self) -> Saved {
        self.casino().table(GuildId(GUILD), self.id).await.unwrap()
    }

    pub async fn table(self) -> Table {
        self.saved().await.table
    }

    pub async fn members(self) -> Vec<Id> {
        self.table().await.members().map(|it| it.0).collect()
    }

    pub async fn position(self) -> Position<'a> {
        self.position_of(&self.table().await)
    }

    pub fn position_of(self, table: &Table) -> Position<'a> {
        let deal = table.current_deal().unwrap();
        let member = |&place: &usize| {
            Some(
                self.world
                    .member(table.players[place].member()?.0)
                    .at(self.channel),
            )
        };
        Position {
            round: deal.replay().unwrap().round,
            seats: deal.places.iter().map(member).collect(),
        }
    }

    /// Changes the stored table behind the bot's back.
    pub async fn edit(self, change: impl FnOnce(&mut Table)) -> Table {
        let casino = self.casino();
        let edited = casino.tend_table(GuildId(GUILD), self.id, self.now(), |table, _| {
            change(table);
            Ok(())
        });
        edited.await.unwrap().table
    }

    /// Leaves every player one missed turn from being removed.
    pub async fn use_up_misses(self) {
        self.edit(|table| table.players.iter_mut().for_each(|it| it.misses = 2))
            .await;
        self.settle().await;
    }

    /// Replaces the round with one that has come to a wanted position.
    pub async fn rig(self, wanted: impl Fn(&Round) -> bool) -> Table {
        self.edit(|table| {
            let mut stored = json!(table);
            let deal = &mut stored["stage"]["playing"];
            let (seed, moves) = search(
                serde_json::from_value(deal["setup"].clone()).unwrap(),
                wanted,
            );
            (deal["seed"], deal["moves"]) = (json!(seed), json!(moves));
            stored["waiting_since"] = json!(self.now());
            *table = serde_json::from_value(stored).unwrap();
            (table.turn, table.step) = (table.turn + 1, table.step + 1);
        })
        .await
    }

    /// The same, once the channel shows it.
    pub async fn reach(self, wanted: impl Fn(&Round) -> bool) -> Position<'a> {
        let table = self.rig(wanted).await;
        self.settle().await;
        self.position_of(&table)
    }

    /// Waits until the worker has done all that is due, and has made the edits that it holds back.
    pub async fn settle(self) {
        let (db, discord) = (&self.world.db, &self.world.discord);
        until("the worker to rest", async || {
            let now = discord.now_ms();
            // How long there is nothing to do, or -1 if that is for good.
            let rest = format!(
                "SELECT CASE WHEN EXISTS (SELECT FROM jobs WHERE lease IS NOT NULL OR due_at <= {now} + 50)
                              OR EXISTS (SELECT FROM uno_messages WHERE answering_until > {now}) THEN 0
                 ELSE coalesce(min(due_at) - {now}, -1) END
                 FROM jobs WHERE due_at < {now} + 3500 AND intent ~ 'show_(hands|table)'"
            );
            let rest = u64::try_from(db.number(&rest).await);
            // Moving the clock wakes it.
            self.world.advance(Duration::from_millis(rest.unwrap_or(0)));
            rest.is_err()
        })
        .await;
    }

    /// Moves the clock to the next thing that happens by itself, and waits until it has.
    pub async fn wait(self) {
        let before = self.table().await;
        self.settle().await;
        if let Some(due) = before.next_due()
            && self.table().await.step == before.step
        {
            let wait = match before.member_on_turn() {
                // Their time runs from when they were told, which they have been by now.
                Some(_) if Some(due) == before.deadline() => {
                    before.waiting_since().duration_until(due)
                }
                _ => self.now().duration_until(due),
            };
            let before = self.table().await;
            self.world.advance(wait.try_into().unwrap_or_default());
            until("the table to move on", async || {
                self.table().await != before
            })
            .await;
        }
        self.settle().await;
    }

    /// The table's public message.
    pub async fn message(self) -> Message {
        self.settle().await;
        let id = self.saved().await.message_id.unwrap().0;
        self.world
            .discord
            .message(id)
            .expect("the table is in the channel")
    }

    pub async fn hand(self, member: Member<'_>) -> Message {
        let hand = member.press(&self.message().await, "Hand").await;
        hand.assert_private_to(member.id);
        let noted = format!("uno_messages WHERE message_id = {}", hand.id);
        if hand.button("Draw").is_some() {
            until("the hand to be noted", async || {
                self.world.db.count(&noted).await == 1
            })
            .await;
        }
        hand
    }

    /// Opens a hand, presses one button in it, and returns it as it is then.
    pub async fn play(self, member: Member<'_>, step: Move) -> Message {
        member.press(&self.hand(member).await, &label(step)).await
    }

    /// Checks that the channel holds one ping, for `member`, at the latest once they have dawdled.
    pub async fn assert_turn(self, member: Member<'_>) -> Message {
        self.settle().await;
        if pings(self.world, self.channel).is_empty() {
            self.world.advance(NUDGE);
            self.settle().await;
        }
        assert_eq!(self.position().await.mover().id, member.id);
        let mut pings = pings(self.world, self.channel);
        assert_eq!(
            Vec::from_iter(pings.iter().map(|it| &it.pinged[..])),
            [[member.id]]
        );
        pings.remove(0)
    }

    pub async fn assert_ended(self, end: End) {
        until("the end", async || !self.table().await.is_live()).await;
        assert_eq!(self.table().await.stage, Stage::Over(end));
        self.settle().await;
        assert_eq!(pings(self.world, self.channel), []);
    }

    pub async fn winners(self) -> Vec<Id> {
        let table = self.table().await;
        let Stage::Over(End::Won(places, _)) = &table.stage else {
            panic!("nobody has won: {table:#?}");
        };
        places
            .iter()
            .filter_map(|&place| Some(table.players[place].member()?.0))
            .collect()
    }

    /// Has the player on turn win the round with their next card.
    pub async fn win_round(self) -> Member<'a> {
        let at = self.reach(can_go_out).await;
        self.play(at.mover(), a_number(&at.round).unwrap()).await;
        at.mover()
    }

    /// Frees the channel for the next case.
    pub async fn close(self) {
        uno(self.world.ann().at(self.channel), "end").await;
        self.assert_ended(End::Called).await;
    }
}
