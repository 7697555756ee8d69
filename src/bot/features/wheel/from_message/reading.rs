//! Reading the names of one source, or finding out what stands in the way.

use std::collections::BTreeMap;
use std::pin::pin;
use std::time::Duration;

use super::super::pool::{Entrant, Pool};
use super::super::typed;
use super::offers::{Contents, Offer};
use super::problem::Problem;
use crate::bot::kit::{Request, queues};
use crate::casino::{Error, Refusal, Result, compute};
use crate::discord::responses::{Reaction, Roll};
use crate::discord::{Card, Code, Failure};
use crate::input::list::{self, MOST_ENTRIES, Options};
use crate::record::Posting;
use crate::words::say;

pub const MOST_MINUTES: u64 = 3;
/// A read that takes longer says that it is under way.
const SILENT_FOR: Duration = Duration::from_secs(3);

pub async fn reactions(request: &Request, at: Posting) -> Result<Vec<Reaction>, Problem> {
    let missing = request.interaction.missing_to_read();
    if !missing.is_empty() {
        return Err(Problem::Lacks(
            missing.into_iter().map(Into::into).collect(),
        ));
    }
    // A few quick tries are enough: the preview has a button for another.
    let rest = request.rest().trying_for(Duration::ZERO);
    let fetched = rest.reactions(at.channel, at.message).await;
    fetched.map_err(|failure| problem(request, failure))
}

fn problem(request: &Request, failure: Failure) -> Problem {
    if failure.is(Code::UNKNOWN_MESSAGE) || failure.is(Code::UNKNOWN_CHANNEL) {
        Problem::Deleted
    } else if !failure.is_forbidden() {
        tracing::warn!(%failure, "could not read a message");
        Problem::NoAnswer
    } else if !request.bot.servers.joined().contains(&request.act.guild) {
        // An interaction's permissions look the same where the bot is no member.
        Problem::NotInServer
    } else if request.interaction.is_in_private_thread() {
        Problem::NotInThread
    } else {
        Problem::Forbidden
    }
}

pub async fn pool(
    request: &Request,
    contents: &Contents,
    offer: &Offer,
    text: &[u8],
) -> Result<Result<Pool, Problem>> {
    let rolls = match (offer, &contents.reactions) {
        (_, Err(Problem::Deleted)) => return Ok(Err(Problem::Deleted)),
        (Offer::Mentions, _) => return Ok(Ok(Pool::of_people(&contents.mentioned))),
        (Offer::Lines | Offer::File(_), _) => return listed(request, contents, offer, text).await,
        (_, Err(problem)) => return Ok(Err(problem.clone())),
        (Offer::Vote(answer), _) => vec![Roll::Votes { answer: answer.id }],
        (Offer::AnyReaction, Ok(all)) => all.iter().flat_map(Reaction::rolls).collect(),
        (Offer::Reaction(emoji), Ok(all)) => {
            let chosen = all.iter().filter(|it| it.emoji.key() == emoji.key());
            chosen.flat_map(Reaction::rolls).collect()
        }
    };
    request.take_time();
    let mut reading = pin!(on_rolls(request, contents.message, rolls));
    if let Ok(pool) = tokio::time::timeout(SILENT_FOR, &mut reading).await {
        return Ok(pool);
    }
    let under_way = request.update(Card::text(say!(request.words(), from_reading)));
    let (pool, said) = tokio::join!(reading, under_way);
    said.map(|()| pool)
}

/// Everyone on any of `rolls`, once. It is all of them or a problem, and never a part.
async fn on_rolls(request: &Request, at: Posting, rolls: Vec<Roll>) -> Result<Pool, Problem> {
    let clock = &request.bot.clock;
    let deadline = clock.now() + Duration::from_secs(60 * MOST_MINUTES);
    let mut accounts = BTreeMap::new();
    for roll in rolls {
        let mut after = None;
        loop {
            if clock.now() > deadline {
                return Err(Problem::TooSlow);
            }
            let page = request.rest().page_of(at.channel, at.message, &roll, after);
            let page = page.await.map_err(|failure| problem(request, failure))?;
            accounts.extend(page.accounts.into_iter().map(|it| (it.id, it)));
            if accounts.len() > MOST_ENTRIES {
                return Err(Problem::TooMany);
            }
            after = page.next;
            if after.is_none() {
                break;
            }
        }
    }
    let entrants = Entrant::identify(request, accounts.into_values().collect()).await;
    Ok(Pool::of_people(&entrants))
}

/// The name and bytes of the file on offer, or else the message's text.
pub async fn list(
    request: &Request,
    offer: &Offer,
    text: &[u8],
) -> Result<(Option<String>, Vec<u8>)> {
    let Offer::File(file) = offer else {
        let text = typed::with_picks_apart(&String::from_utf8_lossy(text));
        return Ok((None, text.into_bytes()));
    };
    let content = request.download(file, list::LARGEST_FILE).await?;
    Ok((Some(crate::text::printable(&file.filename)), content))
}

async fn listed(
    request: &Request,
    contents: &Contents,
    offer: &Offer,
    text: &[u8],
) -> Result<Result<Pool, Problem>> {
    let (file_name, content) = match list(request, offer, text).await {
        // The message's other sources stay within reach.
        Err(Error::Refused(Refusal::Input(why))) => return Ok(Err(Problem::BadFile(why))),
        fetched => fetched?,
    };
    request
        .queue_if(list::is_zip(&content) || content.len() > queues::SMALL_BYTES)
        .await?;
    let (mentioned, words) = (contents.mentioned.clone(), request.words());
    compute(move || {
        let read = match file_name {
            Some(name) => list::read_file(&name, &content, &Options::default()),
            None => list::read_text(&String::from_utf8_lossy(&content), &Options::default()),
        };
        read.map(|list| Pool::of_list(list, &mentioned))
            .map_err(|bad| Problem::BadList(words.list_problem(&bad)))
    })
    .await
}
