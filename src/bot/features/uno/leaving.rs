//! Giving up a seat, removing a player, and ending a table early.

use poise::serenity_prelude::User;

use super::{Press, act_at, hand_view, here};
use crate::bot::kit::confirm::Confirmation;
use crate::bot::kit::{Context, Request};
use crate::casino::Result;
use crate::casino::uno::TableId;
use crate::casino::uno::table::Table;
use crate::discord::{Audience, Button, Card, markdown};
use crate::ids::MemberId;
use crate::words::say;

#[poise::command(slash_command)]
pub async fn leave(ctx: Context<'_>) -> Result<()> {
    let (request, words, member) = (ctx.data(), ctx.data().words(), ctx.data().act.member);
    let id = here(request).await?;
    // Decided inside the action, since the game may start at any moment.
    let would_forfeit =
        |table: &Table| table.holds_stakes_fast() && table.place_of(member).is_some();
    let left = act_at(request, id, |table, moment| match would_forfeit(table) {
        true => Ok(()),
        false => table.leave(member, moment),
    });
    let table = left.await?.table;
    if !would_forfeit(&table) {
        return request.whisper(farewell(request, &table)).await;
    }
    let asking = Confirmation {
        question: say!(words, uno_forfeit_question, stake = table.options.stake),
        go_ahead: Button::new(say!(words, uno_forfeit), Press::Forfeit.at(id)),
        keep: Some(Button::new(say!(words, uno_stay), Press::Stay.at(id))),
    };
    request.whisper(asking.card()).await
}

pub async fn forfeit(request: &Request, id: TableId) -> Result<()> {
    let left = act_at(request, id, |table, moment| {
        table.leave(request.act.member, moment)
    });
    request.update(farewell(request, &left.await?.table)).await
}

/// Whoever leaves a started game stays in its list, and whoever leaves a lobby is refunded.
fn farewell(request: &Request, table: &Table) -> Card {
    let words = request.words();
    Card::text(match table.player_of(request.act.member) {
        Some(player) => hand_view::lost_seat(table, player, words),
        None => say!(words, uno_left_lobby, stake = table.options.stake),
    })
}

#[poise::command(slash_command)]
pub async fn kick(ctx: Context<'_>, member: User) -> Result<()> {
    let request = ctx.data();
    request.expect(Audience::Everyone);
    let words = request.words_for(Audience::Everyone).await?;
    act_at(request, here(request).await?, |table, moment| {
        table.kick((&request.act).into(), MemberId(member.id.get()), moment)
    })
    .await?;
    let (asker, name) = (request.name_of(None), request.name_of(Some(&member)));
    request
        .post(Card::text(say!(
            words,
            uno_kicked,
            asker = asker,
            name = name
        )))
        .await
}

#[poise::command(slash_command)]
pub async fn end(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    request.expect(Audience::Everyone);
    let (words, asker) = (
        request.words_for(Audience::Everyone).await?,
        request.name_of(None),
    );
    let asked = act_at(request, here(request).await?, |table, moment| {
        table.call_off((&request.act).into(), moment)
    });
    let table = asked.await?.table;
    if !table.is_live() {
        return request
            .post(Card::text(say!(words, uno_ended, asker = asker)))
            .await;
    }
    let undecided = table
        .players
        .iter()
        .filter(|it| !it.left && !it.agrees_to_end(request.act.now));
    let undecided = Vec::from_iter(undecided.filter_map(|player| player.member()));
    let others = words.list(undecided.iter().copied().map(markdown::member));
    let text = say!(words, uno_end_asked, asker = asker, others = others);
    request.post(Card::text(text).pinging(undecided)).await
}
