//! What a result leads on to: another bet or other hazards, and how the odds work.

use super::{Click, audience, board, follow, refusals, send};
use crate::bot::kit::{Request, forms};
use crate::casino::mines::{Next, RoundId, Started};
use crate::casino::{Error, OwnRefusal, Refusal, Result};
use crate::discord::{Audience, Card, Form, Input};
use crate::engine::mines::{Cell, Hazards, Multiplier};
use crate::words::{Words, say};

fn form(words: Words, submit: Click, [bet, hazards]: [String; 2]) -> Form {
    let inputs = [
        Input::new(say!(words, mines_form_bet), "bet", 20).value(bet),
        Input::new(say!(words, mines_form_hazards), "hazards", 2).value(hazards),
    ];
    Form::new(say!(words, mines_form_title), submit, inputs)
}

pub async fn ask(request: &Request, after: RoundId) -> Result<()> {
    let last = request.casino().mines_board(&request.act, after).await?;
    let values = [last.bet.0.to_string(), u8::from(last.hazards).to_string()];
    request
        .open(form(
            request.words(),
            Click::Change {
                after,
                apart: false,
            },
            values,
        ))
        .await
}

pub async fn start(request: &Request, after: RoundId, apart: bool) -> Result<()> {
    let (words, typed) = (request.words(), request.typed("hazards")?.trim());
    let hazards =
        crate::text::whole_number::<u8>(typed).and_then(|count| Hazards::try_from(count).ok());
    let refusal = match (crate::words::read_bet(request.typed("bet")?), hazards) {
        (Err(problem), _) => refusals::unreadable_bet(request, problem).await?,
        (_, None) => refusals::bad_hazards(words, typed),
        (Ok(bet), Some(hazards)) => {
            let next = Next::Changed(bet, hazards);
            match request
                .casino()
                .replay_mines(&request.act, after, next)
                .await
            {
                Ok(Started::New(new)) if apart && !new.private => {
                    return send(request, &new, audience(new.private), board::view).await;
                }
                Ok(started) => return follow(request, started).await,
                Err(Error::Refused(Refusal::Own(OwnRefusal::Mines(it)))) => {
                    refusals::refusal(request, it)
                }
                Err(other) => return Err(other),
            }
        }
    };
    let again = form(
        words,
        Click::Change { after, apart: true },
        Default::default(),
    );
    forms::refuse(request, again, refusal).await
}

pub async fn explain_odds(request: &Request) -> Result<()> {
    request.expect(Audience::Member);
    let words = request.words();
    request
        .whisper(Card::titled(say!(words, mines_odds_title)).body(odds(words)))
        .await
}

pub fn odds(words: Words) -> String {
    let numbers = Vec::from_iter(Cell::all().map(|cell| format!("{:>2}", cell.to_string())));
    let rows = Vec::from_iter(numbers.chunks(4).map(|row| row.join("  "))).join("\n");
    let top = |count| Hazards::try_from(count).map(|it| words.figure(Multiplier::top(it)));
    let [three, four, five] = [3, 4, 5].map(|count| top(count).unwrap_or_default());
    let tops = say!(
        words,
        mines_odds_top,
        three = three,
        four = four,
        five = five
    );
    format!("{}\n```\n{rows}\n```\n{tops}", say!(words, mines_odds_page))
}
