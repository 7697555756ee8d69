//! A deal that waits for drand: the table meanwhile, its job, and the offer to go without.

use super::story::name;
use super::{Press, act_at, hand_view};
use crate::bot::kit::confirm::Confirmation;
use crate::bot::kit::job::Outcome;
use crate::bot::kit::sealing::{self, Progress};
use crate::bot::kit::{JobRun, Request};
use crate::casino::Result;
use crate::casino::beacon::PendingSeal;
use crate::casino::uno::table::{End, Moment, Stage, Table};
use crate::casino::uno::{Refusal, Saved, TableId};
use crate::discord::{Button, Card};
use crate::words::{Words, say};

pub fn view(saved: &Saved, seal: &PendingSeal, words: Words) -> Card {
    let table = &saved.table;
    let players = words.list(table.seated().map(|place| name(&table.players[place])));
    Card::titled(say!(words, uno_title))
        .body(format!("{}\n{players}", sealing::status(words, seal)))
        .buttons([hand_view::button(saved, words, 0)])
}

pub async fn advance(run: &JobRun<'_>, saved: &Saved, seal: PendingSeal) -> Outcome {
    let words = Words::of(&saved.language);
    let heading = say!(words, seal_of_deal, round = saved.table.rounds.len() + 1);
    let progress = run.advance_seal(saved.channel_id, seal, (words, heading));
    let (progress, mut waiting) = (progress.await?, None);
    let take_in = |table: &mut Table, moment: &mut Moment| {
        match progress {
            Progress::Waiting(seal, outcome) => {
                table.note_seal(seal);
                waiting = Some(outcome);
            }
            Progress::Ready(message, beacon) => table.deal_sealed(message, beacon, moment),
            Progress::GivenUp if table.is_live() => table.break_off(End::SealRefused, moment)?,
            Progress::GivenUp => {}
        }
        Ok(())
    };
    let casino = run.casino();
    let tended = casino.tend_table(run.guild, saved.id, run.now(), take_in);
    let next = tended.await?.table.next_due();
    waiting.unwrap_or(Ok(next))
}

/// Whether a start would have to seal a deal that drand is not there to decide.
pub async fn is_drand_missed(request: &Request, id: TableId) -> Result<bool> {
    let table = request.casino().table(request.act.guild, id).await?.table;
    let would_seal = table.options.beacon && table.stage == Stage::Lobby;
    Ok(would_seal && !request.bot.drand.is_reachable().await)
}

pub fn offer(words: Words, id: TableId, with_computer: bool) -> Card {
    let press = Press::StartUnsealed(with_computer);
    let offer = Confirmation {
        question: say!(words, seal_drand_is_down),
        go_ahead: Button::new(say!(words, seal_deal_without), press.at(id)),
        keep: None,
    };
    offer.card()
}

pub async fn start_unsealed(request: &Request, id: TableId, with_computer: bool) -> Result<()> {
    let asker = (&request.act).into();
    let start = |table: &mut Table, moment: &mut Moment| -> Result<(), Refusal> {
        // A refusal leaves the table as it was.
        table.options.beacon = false;
        table.start_with(with_computer, asker, moment)
    };
    let saved = act_at(request, id, start).await?;
    let words = request.words();
    let card = Card::text(say!(words, seal_started_without));
    request
        .update(card.buttons([hand_view::button(&saved, words, 0)]))
        .await
}
