//! `/mines` and its buttons.

mod views;

use serde::{Deserialize, Serialize};

pub use self::views::refusal;
use crate::bot::kit::clicks::Clicks;
use crate::bot::kit::{Context, Request, Topic};
use crate::casino::mines::{Rebet, RoundId, Started};
use crate::casino::{Error, Result};
use crate::discord::Audience;
use crate::engine::coins::{Bet, Coins};
use crate::engine::mines::{Hazards, Move};
use crate::input;

pub const HELP: Topic = (
    "💎 /mines",
    "Bet coins on a 4×4 board that hides 3 to 5 hazards. Each safe cell raises your return, a hazard takes it all, \
     and you can collect after any safe cell. Whichever cells you pick, on average a round returns 97% of the bet.\n\
     **The rule of 7:** the product and the sum of the hazards' cell numbers leave the same remainder when divided by 7. \
     That is why the cells' chances differ, and why some become certain.",
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    /// A move, made when the round had had this many.
    Play(RoundId, usize, Move),
    AskToGiveUp(RoundId),
    Show(RoundId),
    Again(RoundId, Rebet),
    /// The bet that was offered in place of a refused one.
    Bet {
        coins: Coins,
        hazards: Hazards,
        private: bool,
    },
}

impl Clicks for Click {
    const FEATURE: &str = "mines";
}

/// Open safe cells on a 4×4 board, and collect before you hit a hazard
#[poise::command(slash_command)]
pub async fn mines(
    ctx: Context<'_>,
    #[description = "Coins to bet: 50, 1,000, 2.5k, half or all (20 if left out)"] bet: Option<
        String,
    >,
    #[description = "More hazards, higher returns (3 if left out)"]
    #[min = 3]
    #[max = 5]
    hazards: Option<u8>,
    #[description = "Show the board only to you"] private: Option<bool>,
) -> Result<()> {
    let request = ctx.data();
    let audience = audience(private.unwrap_or(false));
    request.expect(audience);
    let hazards = hazards
        .map(Hazards::try_from)
        .transpose()
        .map_err(Error::input)?
        .unwrap_or_default();
    match bet.as_deref().map(input::bet::bet).transpose() {
        Ok(bet) => start(request, bet, hazards, audience).await,
        Err(cause) => {
            let purse = request
                .casino()
                .purse(request.act.guild, request.act.member)
                .await?;
            let settings = request.casino().settings(request.act.guild).await?;
            request
                .whisper(views::unreadable_bet(&cause, purse, settings.largest_bet))
                .await
        }
    }
}

fn audience(private: bool) -> Audience {
    if private {
        Audience::Member
    } else {
        Audience::Everyone
    }
}

async fn start(
    request: &Request,
    bet: Option<Bet>,
    hazards: Hazards,
    audience: Audience,
) -> Result<()> {
    let (act, private) = (&request.act, audience == Audience::Member);
    match request
        .casino()
        .start_mines(act, bet, hazards, private)
        .await?
    {
        Started::New(board) | Started::Stale(board) => {
            request.send(views::board(act, &board), audience).await
        }
        Started::StillOpen(board) if board.private => {
            request.whisper(views::still_open(act, &board)).await
        }
        Started::StillOpen(board) => request.send(views::still_open(act, &board), audience).await,
    }
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    let (casino, act) = (request.casino(), &request.act);
    let board = match click {
        Click::Play(round, seen, step) => casino.play_mines(act, round, seen, step).await?,
        Click::Show(round) | Click::AskToGiveUp(round) => casino.mines_board(act, round).await?,
        Click::Again(round, rebet) => match casino.replay_mines(act, round, rebet).await? {
            Started::New(board) | Started::Stale(board) => board,
            // Privately, since that round may have been started in private.
            Started::StillOpen(board) => {
                return request.whisper(views::still_open(act, &board)).await;
            }
        },
        Click::Bet {
            coins,
            hazards,
            private,
        } => {
            return start(
                request,
                Some(Bet::Exactly(coins)),
                hazards,
                audience(private),
            )
            .await;
        }
    };
    let view = if click == Click::AskToGiveUp(board.id) {
        views::asking_to_give_up(act, &board)
    } else {
        views::board(act, &board)
    };
    // A stale click on a public board gets the latest round, which may be a private one.
    if board.private && request.audience() == Audience::Everyone {
        request.whisper(view).await
    } else {
        request.update(view).await
    }
}
