//! Coins and rounds of mines, for tests that need a known result.

use croupier::engine::{
    fair::Seed,
    mines::{Cap, Hazards, Move, Round},
};

use super::{Checks, GUILD, Member, Message, json};

impl Member<'_> {
    /// The stored balance in the main server.
    pub async fn balance(self) -> i64 {
        let sql = format!(
            "SELECT coalesce(max(balance), 1000) FROM accounts WHERE guild_id = {GUILD} AND member_id = {}",
            self.id
        );
        self.world.db.number(&sql).await
    }

    /// Starts a round with 3 hazards.
    pub async fn bet(self, bet: &str) -> Message {
        self.run("mines", json!({"bet": bet})).await
    }

    /// Opens cells in turn, and returns the last board.
    pub async fn open(self, board: &Message, cells: &[u8]) -> Message {
        let mut board = board.clone();
        for &cell in cells {
            let sent = self.actor().click(board.id, &board.cell(cell).custom_id);
            board = self.world.reply(&sent.unwrap()).await;
        }
        board
    }

    /// Plays a whole round that loses `bet`.
    pub async fn lose(self, bet: &str) -> Message {
        let board = self.bet(bet).await;
        self.open(&board, &self.hazards().await[..1]).await
    }

    /// Plays a whole round that opens cell 4 and collects 0.97 × 72/61 times `bet`.
    pub async fn win(self, bet: &str) -> Message {
        let board = self.bet(bet).await;
        self.rig(&[4], &[]).await;
        self.press(&self.open(&board, &[4]).await, "Collect").await
    }

    /// Presses `half` or `double`, which results had in version 1.
    pub async fn rebet(self, end: &Message, how: &str) -> Message {
        let id = end.the_button("Play again").custom_id.replace("same", how);
        self.forge(end, &id).await
    }

    /// The seed of the member's newest round.
    pub async fn seed(self) -> Seed {
        self.newest_round().await.2
    }

    /// Where the hazards of that round are.
    pub async fn hazards(self) -> Vec<u8> {
        let (_, hazards, seed) = self.newest_round().await;
        layout(hazards, seed)
    }

    /// Gives that round a seed under which these cells are safe, and those are hazards.
    pub async fn rig(self, safe: &[u8], unsafe_cells: &[u8]) {
        let (id, hazards, _) = self.newest_round().await;
        let fits = |&seed: &Seed| {
            let layout = layout(hazards, seed);
            safe.iter().all(|cell| !layout.contains(cell))
                && unsafe_cells.iter().all(|cell| layout.contains(cell))
        };
        let seed = (0..=u16::MAX)
            .map(numbered_seed)
            .find(fits)
            .expect("such a layout exists");
        let update = sqlx::query("UPDATE mines_rounds SET seed = $1 WHERE id = $2");
        update
            .bind(seed.to_bytes())
            .bind(id)
            .execute(&self.world.db.pool)
            .await
            .unwrap();
    }

    async fn newest_round(self) -> (i64, Hazards, Seed) {
        let query = sqlx::query_as(
            "SELECT rounds.id, hazards, seed FROM mines_rounds rounds JOIN accounts ON accounts.id = account_id
             WHERE member_id = $1 ORDER BY rounds.id DESC",
        );
        let (id, hazards, seed): (i64, i16, [u8; 32]) = query
            .bind(self.id as i64)
            .fetch_one(&self.world.db.pool)
            .await
            .unwrap();
        (
            id,
            (hazards as u8).try_into().unwrap(),
            Seed::from_bytes(seed),
        )
    }
}

fn numbered_seed(number: u16) -> Seed {
    let mut bytes = [7; 32];
    bytes[..2].copy_from_slice(&number.to_be_bytes());
    Seed::from_bytes(bytes)
}

fn layout(hazards: Hazards, seed: Seed) -> Vec<u8> {
    let mut round = Round::new(hazards, Cap::default(), seed);
    round.play(Move::GiveUp).unwrap();
    round.layout().unwrap().iter().map(u8::from).collect()
}
