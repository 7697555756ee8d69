//! `/wheel teams`.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::RESULTS;
use super::found::Found;
use super::sealed::{self, Postponed};
use super::show::Show;
use super::wording::{brief, paragraphs, teams_title};
use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Key, LARGEST_UPLOAD, unless_given_up};
use crate::bot::kit::{JobRun, Request, proof};
use crate::casino::jobs::Job;
use crate::casino::wheel::{self, DrawId, Name, Note, Split, Splitting, Started};
use crate::casino::{Act, Error, Result, compute};
use crate::discord::{Audience, Card, File, Tone, markdown};
use crate::engine::wheel::Weight;
use crate::input::list;
use crate::record::Person;
use crate::text;
use crate::words::{Words, say};

const ROOM_FOR_TEAMS: usize = 2600;
/// However many teams there are, one that is shown has room for a name or two.
const LEAST_ROOM_A_TEAM: usize = 200;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Teams(usize),
    /// As few teams as keep each within this size.
    Size(usize),
}

/// The options of `/wheel teams`. Stored in drafts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wish {
    pub shape: Shape,
    pub title: Option<String>,
    #[serde(default)]
    pub beacon: bool,
    #[serde(default)]
    pub without: Vec<Name>,
}

impl Shape {
    pub fn new(words: Words, teams: Option<u32>, size: Option<u32>) -> Result<Self> {
        match (teams, size) {
            (Some(_), Some(_)) => Err(Error::input(say!(words, teams_both_given))),
            (Some(0 | 1), _) | (_, Some(0)) => Err(Error::input(say!(words, teams_too_few))),
            (_, Some(size)) => Ok(Self::Size(size as usize)),
            (teams, None) => Ok(Self::Teams(teams.unwrap_or(2) as usize)),
        }
    }

    pub fn teams_for(self, words: Words, names: usize) -> Result<usize, String> {
        match self {
            Self::Teams(teams) if teams > names => {
                Err(say!(words, teams_unfilled, names = names, teams = teams))
            }
            Self::Size(size) if size >= names => {
                Err(say!(words, teams_only_one, names = names, size = size))
            }
            Self::Teams(teams) => Ok(teams),
            Self::Size(size) => Ok(names.div_ceil(size)),
        }
    }
}

pub async fn make(request: &Request, act: &Act, wish: Wish, found: Found) -> Result<()> {
    let (
        Found {
            mut names,
            mut notes,
            ..
        },
        public,
    ) = (found, request.words_for(Audience::Everyone).await?);
    if !wish.without.is_empty() {
        let (present, away) = wheel::set_apart(&names, &wish.without)?;
        names = present;
        let away = wheel::first_of_each(away)
            .into_iter()
            .map(|name| name.label);
        notes.insert(0, Note::Away(away.collect()));
    }
    if names.iter().any(|name| name.weight != Weight::ONE) {
        notes.push(Note::WeightsUnused);
    }
    let count = wish.shape.teams_for(request.words(), names.len());
    let splitting = Splitting {
        title: wish.title,
        count: count.map_err(Error::input)?,
        names,
        beacon: wish.beacon,
        language: public.tag().into(),
        notes,
    };
    split(request, act, splitting).await
}

pub async fn split(request: &Request, act: &Act, wish: Splitting) -> Result<()> {
    if wish.beacon {
        sealed::require_means(request, act, || Postponed::Teams(wish.clone())).await?;
    }
    let (act, spot) = (&request.as_of_now(act), request.spot_of_reply());
    match request.casino().split(act, wish, spot).await? {
        Started::Sealed(waiting) => sealed::present(request, *waiting, Show::AsNewMessage).await,
        Started::Drawn(split) => {
            let job = Job::ShowTeams(split.id);
            request.reply_for(job, present(request, split)).await;
        }
    }
    Ok(())
}

async fn present(request: &Request, split: Split) -> Result<()> {
    let (id, limit) = (split.id, request.upload_limit());
    request
        .post(compute(move || view(&split, limit)).await?)
        .await?;
    request.casino().teams_shown(request.act.guild, id).await
}

/// Draws and shows sealed teams, and shows those whose handler failed or died.
pub async fn show(run: &JobRun<'_>, id: DrawId) -> Outcome {
    let casino = run.casino();
    if let ControlFlow::Break(next) = sealed::advance(run, Job::ShowTeams(id)).await? {
        return Ok(next);
    }
    if let Some((split, spot)) = casino.unshown_teams(run.guild, id).await? {
        let key = Key::holding(split.record, split.at);
        let card = compute(move || view(&split, LARGEST_UPLOAD)).await?;
        unless_given_up(run.outbox(RESULTS).show(&spot, &key, card).await)?;
        casino.teams_shown(run.guild, id).await?;
    }
    Ok(None)
}

/// Names are set apart by dots, because a name may hold a comma.
fn team_line(words: Words, number: usize, roster: &[&Person], room: usize) -> String {
    let names = markdown::fit_joined(
        words,
        roster.iter().map(|it| brief(&words.name(it))),
        " · ",
        room,
    );
    say!(
        words,
        teams_line,
        number = number,
        size = roster.len(),
        names = names
    )
}

/// Teams that do not fit the message come whole in a file.
fn view(split: &Split, upload_limit: usize) -> Card {
    let Split {
        guild,
        teams,
        record,
        notes,
        ..
    } = split;
    let words = Words::of(&split.language);
    let rosters: Vec<_> = teams.rosters().collect();
    let lines_within = |room| -> Vec<_> {
        (1..)
            .zip(&rosters)
            .map(|(number, roster)| team_line(words, number, roster, room))
            .collect()
    };
    let lines = lines_within(usize::MAX);
    let whole = lines.join("\n");
    let all_fit = text::width(&whole) <= ROOM_FOR_TEAMS;
    let shown = if all_fit {
        whole
    } else {
        let room = (ROOM_FOR_TEAMS / rosters.len())
            .saturating_sub(60)
            .max(LEAST_ROOM_A_TEAM);
        markdown::fit_lines(words, lines_within(room), ROOM_FOR_TEAMS)
    };
    let file = (!all_fit).then(|| {
        let rows = (1..)
            .zip(teams.rosters())
            .flat_map(|(number, roster): (usize, _)| {
                roster
                    .into_iter()
                    .map(move |person| vec![number.to_string(), person.name().into()])
            });
        File::new("teams.csv", list::to_csv(&["team", "name"], rows))
    });
    let sizes = say!(
        words,
        teams_sizes,
        names = teams.people.len(),
        teams = lines.len()
    );
    let numbered = (teams.request.draw, teams.request.host.as_ref());
    let text = paragraphs([
        format!("{shown}\n-# {sizes} {}", super::notes::line(words, notes)),
        proof::origin_lines(words, *guild, numbered, teams.seal.as_ref()),
        proof::record_line(words, *record),
    ]);
    let card = Card::titled(teams_title(words, teams.request.title.as_deref()))
        .tone(Tone::GOOD)
        .body(text)
        .buttons([proof::button(words, *record)]);
    match file {
        Some(file) => card.file_within(words, file, upload_limit),
        None => card,
    }
}
