//! Members who play game after game of Uno for a stake, in one channel.

use rand::prelude::*;

use super::{
    model::{Event, Fact, Wish},
    stage::{Player, Stage, coins, record},
};
use crate::harness::*;

struct Party<'a> {
    stage: &'a Stage,
    channel: Id,
    players: Vec<Player<'a>>,
    dice: StdRng,
    /// The bot has said that the channel has no table, whatever its messages show.
    has_no_table: bool,
}

pub async fn play(stage: &Stage, channel: Id, members: &[Id]) {
    let mut party = Party {
        stage,
        channel,
        players: members
            .iter()
            .map(|&it| stage.player(it, channel))
            .collect(),
        dice: stage.dice(),
        has_no_table: true,
    };
    loop {
        party.players[0].pause(200).await;
        if stage.is_done_with(Event::UnoMove) && stage.is_done_with(Event::UnoPot) {
            party.someone_leaves().await;
            if party.has_no_table {
                return;
            }
        } else if party.act().await.is_none() && party.dice.random_ratio(1, 3) {
            party.ask_for_the_table().await;
        }
    }
}

impl Party<'_> {
    /// Does what the table calls for. None if that led nowhere.
    async fn act(&mut self) -> Option<()> {
        let mut messages = self.stage.public_messages(self.channel).into_iter();
        let table = messages.rfind(|it| !it.embeds.is_empty());
        table.iter().for_each(|it| read(self.stage, it));
        match table {
            Some(table) if !self.has_no_table && table.button("Start").is_some() => {
                self.fill_and_start(&table).await
            }
            Some(table) if !self.has_no_table && table.button("Hand").is_some() => {
                self.take_a_turn(&table).await
            }
            _ => self.open_a_table().await,
        }
    }

    async fn open_a_table(&mut self) -> Option<()> {
        let channel = self.channel;
        self.has_no_table = false;
        self.stage.model().wish(Wish::Table { channel });
        let options = json!({"stake": "10", "cards": self.dice.random_range(1..=2), "timer": 600});
        let reply = self.players[0].run("uno play", options).await?;
        self.read_or_refill(&self.players[0], &reply).await
    }

    async fn fill_and_start(&self, lobby: &Message) -> Option<()> {
        let is_missing = |it: &&Player| !seated(self.stage, lobby).contains(&it.id);
        let (player, label) = match self.players.iter().find(is_missing) {
            Some(guest) => (guest, "Join"),
            None => (&self.players[0], "Start"),
        };
        let reply = player.press(lobby, label).await?;
        self.read_or_refill(player, &reply).await
    }

    async fn read_or_refill(&self, player: &Player<'_>, reply: &Message) -> Option<()> {
        if reply.text().contains("Nothing was taken") {
            player.run("coins refill", json!({})).await;
        }
        read(self.stage, reply);
        reply.embeds.first().map(drop)
    }

    async fn take_a_turn(&mut self, table: &Message) -> Option<()> {
        // The first pot is won by staying, if nobody has won one by playing.
        if self.stage.is_done_with(Event::UnoMove) || self.dice.random_ratio(1, 60) {
            self.someone_leaves().await;
            return Some(());
        }
        let messages = self.stage.discord.messages(self.channel);
        let turn = self.players.iter().find_map(|player| {
            let is_hand = |it: &&Message| it.private_to == Some(player.id) && !it.embeds.is_empty();
            let hand = messages.iter().rfind(is_hand)?;
            let is_this_game = action(hand.buttons().first()?)[0] == action(&table.buttons()[0])[0];
            Some((player, hand, first_move(hand).filter(|_| is_this_game)?))
        });
        let Some((player, hand, button)) = turn else {
            let player = self.players.choose(&mut self.dice)?;
            let hand = player.press(table, "Hand").await?;
            return first_move(&hand).map(drop);
        };
        let after = player.click(hand, &button).await?;
        // A move that was not made gets a note, and the last one of a game gets no hand.
        (after.content.is_empty() && !after.embeds.is_empty()).then(|| {
            let action = action(&button);
            self.stage.model().confirm(Fact::Move {
                table: action[0].as_u64().unwrap(),
                number: action[1]["move"][0].as_u64().unwrap(),
                text: action[1]["move"][1].as_str().unwrap().to_owned(),
            });
        })
    }

    async fn someone_leaves(&mut self) {
        let leaver = self.players.choose(&mut self.dice).unwrap();
        let reply = leaver.run("uno leave", json!({})).await;
        if let Some(question) = reply.as_ref().filter(|it| it.button("Stay").is_some()) {
            leaver.press(question, "Leave").await;
        }
        self.has_no_table = reply.is_some_and(says_no_table);
    }

    async fn ask_for_the_table(&mut self) {
        let reply = self.players[1].run("uno table", json!({})).await;
        self.has_no_table = reply.is_some_and(says_no_table);
    }
}

fn says_no_table(reply: Message) -> bool {
    reply.text().contains("There is no table")
}

/// A card if one fits, since cards come first.
fn first_move(hand: &Message) -> Option<Button> {
    let is_move = |it: &Button| !it.disabled && !["UNO", "Catch", "Verify"].contains(&&*it.label);
    hand.buttons().into_iter().find(is_move)
}

/// The table's id, and what the button does there.
fn action(button: &Button) -> Value {
    let id = button.custom_id.trim_start_matches("v1:");
    serde_json::from_str::<Value>(id).unwrap()["uno"].take()
}

fn seated(stage: &Stage, lobby: &Message) -> Vec<Id> {
    let text = lobby.text().replace(" (host)", "");
    let members = stage.discord.directory().members.into_iter();
    members
        .filter(|it| text.lines().any(|line| line == it.name))
        .map(|it| it.id)
        .collect()
}

/// Notes what a lobby or a result confirms.
fn read(stage: &Stage, message: &Message) {
    let first = message.buttons().into_iter().next();
    let Some(table) = first.and_then(|it| action(&it)[0].as_u64()) else {
        return;
    };
    if message.button("Start").is_some() {
        for member in seated(stage, message) {
            stage.model().confirm(Fact::Stake { table, member });
        }
    }
    if let Some((coins, record)) = coins(message, "The pot of **").zip(record(message)) {
        stage.model().confirm(Fact::Pot {
            table,
            coins,
            record,
        });
    }
}
