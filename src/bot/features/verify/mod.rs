//! `/verify` and the Verify button: a stored record, recomputed, put into words and handed over.

pub mod chosen;
mod draws;
mod finding;
mod games;
mod link;
pub mod page;
mod raffle;
mod report;

use self::report::{Report, Writer};
use crate::bot::kit::pager::Page;
pub use crate::bot::kit::proof::Verify as Click;
use crate::bot::kit::{Context, Request, Topic, proof, queues, review};
use crate::casino::records::Stored;
use crate::casino::{Error, Result, compute};
use crate::discord::{Audience, BODY, Card, Tone, markdown};
use crate::ids::MemberId;
use crate::record::{Contents, Game};
use crate::words::{Words, say};
use crate::{record, text};

pub const HELP: Topic = Topic {
    id: "verify",
    emoji: '🔍',
    name: |words| say!(words, verify_name),
    page: |words| say!(words, verify_page),
    game: None,
};

/// Who asks, and for which page.
struct Reader {
    words: Words,
    member: MemberId,
    upload_limit: usize,
    verify_url: Option<String>,
    /// From 0.
    page: u32,
}

#[poise::command(slash_command)]
pub async fn verify(
    ctx: Context<'_>,
    #[autocomplete = "finding::suggest"] id: String,
) -> Result<()> {
    let request = ctx.data();
    let id = match finding::in_message(request, &id).await? {
        None => id,
        Some(Ok(record)) => record.to_string(),
        Some(Err(why_not)) => return request.whisper(Card::text(why_not)).await,
    };
    let stored = load(request, &id).await?;
    // A button needs no such check, since it comes with the result.
    request
        .casino()
        .require_told(&request.act, stored.hash)
        .await?;
    request.whisper(view(request, stored, 0).await?).await
}

pub async fn click(request: &Request, Click(record): Click) -> Result<()> {
    show(request, &record.to_string()).await
}

async fn show(request: &Request, id: &str) -> Result<()> {
    request.expect(Audience::Member);
    let stored = load(request, id).await?;
    request.whisper(view(request, stored, 0).await?).await
}

async fn load(request: &Request, id: &str) -> Result<Stored> {
    let (casino, guild) = (request.casino(), request.act.guild);
    let size = casino.size_of_record(guild, id).await?;
    request.queue_if(size > queues::SMALL_BYTES).await?;
    let stored = casino.record(guild, id).await?;
    casino.with_earlier_rounds(guild, stored).await
}

async fn view(request: &Request, stored: Stored, page: u32) -> Result<Card> {
    let reader = Reader {
        words: request.words(),
        member: request.act.member,
        upload_limit: request.upload_limit(),
        verify_url: request.bot.verify_url.clone(),
        page,
    };
    compute(move || card(&reader, stored)).await?
}

fn card(reader: &Reader, stored: Stored) -> Result<Card> {
    let (words, posted) = (reader.words, stored.hash);
    let (verdict, contents) = record::examine(stored.file.as_bytes()).map_err(Error::fault)?;
    let other_hash = (verdict.hash() != posted)
        .then(|| say!(words, verify_other_hash, hash = posted.to_string()));
    let (title, tone, report) =
        match contents.filter(|_| verdict.is_valid() && other_hash.is_none()) {
            Some(contents) => {
                let report = report_on(words, &contents, reader.member).map_err(Error::fault)?;
                (say!(words, verify_valid), Tone::GOOD, report)
            }
            None => (
                say!(words, verify_invalid),
                Tone::BAD,
                Report::of_flaws(words, other_hash, &verdict),
            ),
        };
    let mut pages = report.pages();
    let count = pages.len();
    // An old button can ask for a page that an erasure has done away with.
    let number = (reader.page as usize).min(count - 1);
    let page = Page::numbered(pages.split_off(number), 1, number as u32, |to| {
        page::Click(posted, to)
    });
    let link = (reader.verify_url.as_deref()).map(|url| (url, link::to_record(url, &stored.file)));
    let review = (stored.kind == "uno").then(|| review::button(words, posted));
    let file = proof::file(stored);
    let fits = file.bytes.len() <= reader.upload_limit;
    let hint = match fits {
        true => say!(words, verify_yourself, file = &*file.name),
        false => say!(words, verify_too_large),
    };
    let position =
        (count > 1).then(|| say!(words, verify_page_of, page = number + 1, pages = count));
    let small_print = [
        proof::record_line(words, verdict.hash()),
        markdown::small(hint),
    ];
    let small_print = small_print.into_iter().chain(position.map(markdown::small));
    let small_print = Vec::from_iter(small_print).join("\n");
    let (lead, rest) = &page.items[0];
    let body = |way: Option<String>| {
        let parts = [lead, &way.unwrap_or_default(), rest, &small_print];
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        Vec::from_iter(parts.map(String::as_str)).join("\n")
    };
    let ways = link
        .filter(|_| number == 0)
        .into_iter()
        .flat_map(|(url, link)| {
            let by_link = link.map(|url| say!(words, verify_on_the_page, url = url));
            let by_file = fits.then(|| say!(words, verify_file_on_the_page, url = url));
            by_link.into_iter().chain(by_file)
        });
    let mut bodies = ways.map(|way| body(Some(format!("🔍 {way}"))));
    let body = (bodies.find(|it| text::width(it) <= BODY)).unwrap_or_else(|| body(None));
    let card = Card::titled(title)
        .with_text(report.standing)
        .tone(tone)
        .body(body)
        .buttons(page.buttons(words).chain(review));
    Ok(if fits { card.file(file) } else { card })
}

fn report_on(words: Words, contents: &Contents, reader: MemberId) -> Result<Report, String> {
    let mut writer = Writer::new(words, contents);
    match &contents.record.game {
        Game::Mines(round) => games::mines(&mut writer, round),
        Game::Uno(round) => games::uno(&mut writer, round)?,
        Game::Spin(spin) => draws::spin(&mut writer, spin),
        Game::Teams(teams) => draws::teams(&mut writer, teams),
        Game::Seal(seal) => draws::seal(&mut writer, seal),
        Game::FrozenList(list) => raffle::list(&mut writer, list, reader),
        Game::Raffle(drawn) => raffle::draw(&mut writer, drawn, reader)?,
    }
    Ok(writer.finish())
}
