//! `/coins give` and `/coins grant`.

use poise::serenity_prelude::User;

use crate::bot::kit::{Context, Request, refusals};
use crate::casino::Result;
use crate::casino::coins::{Receiver, Refusal};
use crate::discord::{Audience, Card, markdown};
use crate::engine::coins::Coins;
use crate::ids::MemberId;
use crate::input::bet::BadAmount;
use crate::words::say;
use crate::{input, text};

#[poise::command(slash_command)]
pub async fn give(ctx: Context<'_>, member: User, amount: String) -> Result<()> {
    let request = ctx.data();
    let to = receiver(request, &member)?;
    let wish = match crate::words::read_bet(&amount) {
        Ok(wish) => wish,
        Err(problem) => {
            return unreadable(request, problem, say!(request.words(), amount_examples)).await;
        }
    };
    request.expect(Audience::Everyone);
    let words = request.words_for(Audience::Everyone).await?;
    let amount = request.casino().give(&request.act, &to, wish).await?;
    let [giver, receiver] = [&request.act.name, &to.name].map(|it| markdown::escape(it));
    let text = say!(
        words,
        coins_gift,
        giver = giver,
        amount = amount,
        receiver = receiver
    );
    request.post(Card::text(text)).await
}

#[poise::command(slash_command)]
pub async fn grant(
    ctx: Context<'_>,
    member: User,
    amount: String,
    #[max_length = 200] reason: String,
) -> Result<()> {
    let request = ctx.data();
    request.act.require_manager()?;
    let (to, reason) = (receiver(request, &member)?, text::printable(&reason));
    let amount = match input::bet::change(&amount) {
        Ok(amount) => amount,
        Err(problem) => {
            return unreadable(
                request,
                problem,
                say!(request.words(), coins_grant_examples),
            )
            .await;
        }
    };
    request.expect(Audience::Everyone);
    let words = request.words_for(Audience::Everyone).await?;
    request
        .casino()
        .grant(&request.act, &to, amount, reason.trim())
        .await?;
    let [manager, member, reason] =
        [&*request.act.name, &to.name, reason.trim()].map(markdown::escape);
    let deed = match amount > Coins(0) {
        true => say!(
            words,
            coins_granted,
            manager = manager,
            amount = amount,
            member = member
        ),
        false => say!(
            words,
            coins_taken,
            manager = manager,
            amount = -amount,
            member = member
        ),
    };
    let text = format!("{deed}\n{}", say!(words, coins_reason, reason = reason));
    request.post(Card::text(text)).await
}

fn receiver(request: &Request, user: &User) -> Result<Receiver> {
    if user.bot {
        return Err(Refusal::Bot.into());
    }
    let name = request
        .interaction
        .name_of(user)
        .ok_or(Refusal::NotAMember)?;
    Ok(Receiver {
        member: MemberId(user.id.get()),
        name: text::printable(name),
    })
}

async fn unreadable(request: &Request, problem: BadAmount, examples: String) -> Result<()> {
    let cause = markdown::escape(&refusals::amount(request.words(), problem));
    request
        .whisper(Card::text(format!("{cause} {examples}")))
        .await
}
