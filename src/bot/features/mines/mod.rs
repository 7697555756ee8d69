//! `/mines` and its buttons.

mod board;
mod grid;
mod next_round;
mod refusals;

use serde::{Deserialize, Serialize};

pub use self::refusals::refusal;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::guide::Trial;
use crate::bot::kit::{Context, Request, Topic};
use crate::casino::Result;
use crate::casino::mines::{Board, Next, Rebet, RoundId, Started};
use crate::discord::{Audience, Button, Card};
use crate::engine::coins::{Bet, Coins};
use crate::engine::mines::{Hazards, Move};
use crate::words::{Words, say};

pub const HELP: Topic = Topic {
    id: "mines",
    emoji: '💎',
    name: |words| words.look_up("game-mines").unwrap_or_default(),
    page: |words| say!(words, mines_page),
    game: Some(Trial {
        summary: |words| say!(words, mines_summary),
        button: |words| Button::new(say!(words, mines_try), Click::Try),
    }),
};

pub const ODDS: Topic = Topic {
    id: "odds",
    emoji: '🧮',
    name: |words| say!(words, mines_odds_title),
    page: next_round::odds,
    game: None,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    /// A move, made when the round had had this many.
    Play(RoundId, usize, Move),
    Random(RoundId, usize),
    AskToGiveUp(RoundId),
    Show(RoundId),
    Narrow(RoundId, bool),
    Again(RoundId, Rebet),
    AskForBet(RoundId),
    /// The form for the next round. It is `apart` when it is sent again from its refusal.
    Change {
        after: RoundId,
        apart: bool,
    },
    Odds,
    Refill(RoundId),
    /// The bet that was offered in place of a refused one.
    Bet {
        coins: Coins,
        hazards: Hazards,
        private: bool,
    },
    Try,
}

impl Clicks for Click {
    const FEATURE: &str = "mines";

    fn guard(&self) -> Guard {
        match self {
            Self::Play(.., Move::GiveUp)
            | Self::Again(..)
            | Self::Random(..)
            | Self::Narrow(..) => Guard::AfterAnother,
            // These harm nothing, but would hide the result or the question that has just come up.
            Self::AskToGiveUp(_) | Self::Show(_) | Self::AskForBet(_) | Self::Refill(_) => {
                Guard::AfterAnother
            }
            Self::Bet { .. } | Self::Try => Guard::Always,
            Self::Play(..) | Self::Change { .. } | Self::Odds => Guard::Never,
        }
    }
}

#[poise::command(slash_command)]
pub async fn mines(
    ctx: Context<'_>,
    bet: Option<String>,
    #[min = 3]
    #[max = 5]
    hazards: Option<u8>,
    private: Option<bool>,
) -> Result<()> {
    let request = ctx.data();
    let audience = audience(private.unwrap_or(false));
    request.expect(audience);
    let Ok(hazards) = hazards.map_or(Ok(Hazards::default()), Hazards::try_from) else {
        let typed = hazards.unwrap_or_default().to_string();
        return request
            .whisper(refusals::bad_hazards(request.words(), &typed))
            .await;
    };
    match bet.as_deref().map(crate::words::read_bet).transpose() {
        Ok(bet) => start(request, bet, hazards, audience).await,
        Err(problem) => {
            request
                .whisper(refusals::unreadable_bet(request, problem).await?)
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

async fn start(request: &Request, bet: Option<Bet>, hazards: Hazards, to: Audience) -> Result<()> {
    request.expect(to);
    let (casino, private) = (request.casino(), to == Audience::Member);
    match casino
        .start_mines(&request.act, bet, hazards, private)
        .await?
    {
        Started::New(board) | Started::Stale(board) => send(request, &board, to, board::view).await,
        Started::StillOpen(board) => send(request, &board, to, board::still_open).await,
    }
}

/// Draws a board for the player of this name.
type View = fn(Words, &str, &Board) -> Card;

/// As a new message. A round that was started in private stays so.
async fn send(request: &Request, board: &Board, to: Audience, view: View) -> Result<()> {
    let to = if board.private { Audience::Member } else { to };
    let card = view(request.words_for(to).await?, &request.act.name, board);
    request.send(card, to).await
}

async fn redraw(request: &Request, board: &Board, view: View) -> Result<()> {
    let to = request.audience();
    // A stale click on a public board gets the latest round, which may be a private one.
    if board.private && to == Audience::Everyone {
        return send(request, board, Audience::Member, view).await;
    }
    request
        .update(view(request.words_for(to).await?, &request.act.name, board))
        .await
}

async fn follow(request: &Request, started: Started) -> Result<()> {
    match started {
        Started::New(board) | Started::Stale(board) => redraw(request, &board, board::view).await,
        Started::StillOpen(board) => {
            send(request, &board, Audience::Member, board::still_open).await
        }
    }
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    let (casino, act) = (request.casino(), &request.act);
    let board = match click {
        Click::Play(round, seen, step) => casino.play_mines(act, round, seen, Some(step)).await?,
        Click::Random(round, seen) => casino.play_mines(act, round, seen, None).await?,
        Click::Show(round) => casino.mines_board(act, round).await?,
        Click::Narrow(round, narrow) => casino.set_narrow_grid(act, round, narrow).await?,
        Click::Refill(round) => {
            // This refuses anyone but the board's player, and spares a second tap the complaint.
            if casino.mines_board(act, round).await?.purse.balance < Coins::SMALLEST_BET {
                casino.refill(act).await?;
            }
            return redraw(
                request,
                &casino.mines_board(act, round).await?,
                board::refilled,
            )
            .await;
        }
        Click::AskToGiveUp(round) => {
            let board = casino.mines_board(act, round).await?;
            if board.id == round && board.end.is_none() {
                return redraw(request, &board, board::asking_to_give_up).await;
            }
            board
        }
        Click::Again(round, rebet) => {
            return follow(
                request,
                casino.replay_mines(act, round, Next::Rebet(rebet)).await?,
            )
            .await;
        }
        Click::AskForBet(round) => return next_round::ask(request, round).await,
        Click::Change { after, apart } => return next_round::start(request, after, apart).await,
        Click::Odds => return next_round::explain_odds(request).await,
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
        Click::Try => return start(request, None, Hazards::default(), Audience::Member).await,
    };
    redraw(request, &board, board::view).await
}
