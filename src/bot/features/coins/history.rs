//! `/coins history`.

use super::Click;
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Context, Request, proof};
use crate::casino::Result;
use crate::casino::coins::{LedgerEntry, Reason};
use crate::discord::{Card, Choice, markdown};
use crate::engine::coins::Coins;
use crate::record;
use crate::words::{Words, say};

const PAGE: usize = 8;

#[poise::command(slash_command)]
pub async fn history(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(page(ctx.data(), None).await?).await
}

pub async fn page(request: &Request, before: Option<i64>) -> Result<Card> {
    let (casino, act, words) = (request.casino(), &request.act, request.words());
    let entries = casino.history(act, before, PAGE + 1).await?;
    let page = Page::newest_first(entries, PAGE, before.is_none(), |last| {
        Click::History(last.map(|it| it.id))
    });
    if page.items.is_empty() {
        let balance = casino.purse(act, act.member).await?.balance;
        return Ok(Card::text(say!(words, history_empty, balance = balance)));
    }
    let lines = Vec::from_iter(page.items.iter().map(|it| lines(words, it)));
    let mut card = Card::titled(say!(words, history_title)).body(lines.join("\n"));
    let results = Vec::from_iter(page.items.iter().filter_map(|it| {
        let record = it.record?;
        Some(Choice::new(sentence(words, it), record).meaning(record::short_id(record)))
    }));
    if !results.is_empty() {
        card = card.menu(proof::menu(words, results));
    }
    Ok(card.buttons(page.buttons(words)))
}

fn lines(words: Words, entry: &LedgerEntry) -> String {
    let time = markdown::relative(entry.at);
    let after = say!(words, history_after, time = time, balance = entry.balance.0);
    let id = entry
        .record
        .map(|it| format!(" · `{}`", record::short_id(it)));
    let note = entry.note.as_deref().map(markdown::escape);
    let note = note.map(|it| format!(" {}", say!(words, coins_reason, reason = it)));
    let [note, id] = [note, id].map(Option::unwrap_or_default);
    format!(
        "{}{note}\n{}",
        sentence(words, entry),
        markdown::small(after + &id)
    )
}

fn sentence(words: Words, entry: &LedgerEntry) -> String {
    let amount = entry.amount.max(-entry.amount);
    let name = entry.other_name.as_deref().map(markdown::escape);
    let name = name.unwrap_or_else(|| say!(words, history_someone));
    match entry.reason {
        Reason::Welcome => say!(words, history_welcome, amount = amount),
        Reason::Refill => say!(words, history_refill, amount = amount),
        Reason::Erased => say!(words, history_erased, amount = amount),
        Reason::GiftSent => say!(words, history_gave, amount = amount, name = name),
        Reason::GiftReceived => say!(words, history_received, amount = amount, name = name),
        Reason::Grant if entry.amount < Coins(0) => {
            say!(words, history_taken, amount = amount, name = name)
        }
        Reason::Grant => say!(words, history_granted, amount = amount, name = name),
        Reason::MinesBet => say!(words, history_mines_bet, amount = amount),
        Reason::MinesResult if amount == Coins(0) => say!(words, history_mines_lost),
        Reason::MinesResult => say!(words, history_mines_paid, amount = amount),
        Reason::UnoStake => say!(words, history_uno_stake, amount = amount),
        Reason::UnoRefund => say!(words, history_uno_refund, amount = amount),
        Reason::UnoResult if amount == Coins(0) => say!(words, history_uno_lost),
        Reason::UnoResult => say!(words, history_uno_won, amount = amount),
    }
}
