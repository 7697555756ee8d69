//! `/wheel teams`.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::plan::Found;
use super::sealed::{self, Postponed};
use super::spin::Show;
use super::{RESULTS, brief};
use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Key, LARGEST_UPLOAD, unless_given_up};
use crate::bot::kit::{JobRun, Request, proof};
use crate::casino::jobs::Job;
use crate::casino::wheel::{DrawId, Split, Splitting, Started};
use crate::casino::{Act, Error, Result, compute};
use crate::discord::{Card, File, Tone, markdown};
use crate::engine::wheel::Weight;
use crate::input::list;
use crate::record::Person;
use crate::text;
use crate::words::Words;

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

impl Shape {
    pub fn new(teams: Option<u32>, size: Option<u32>) -> Result<Self> {
        match (teams, size) {
            (Some(_), Some(_)) => Err(Error::input(
                "Give the number of teams or their size, not both.",
            )),
            (Some(0 | 1), _) | (_, Some(0)) => Err(Error::input(
                "There have to be at least 2 teams, of at least 1 person.",
            )),
            (_, Some(size)) => Ok(Self::Size(size as usize)),
            (teams, None) => Ok(Self::Teams(teams.unwrap_or(2) as usize)),
        }
    }

    pub fn teams_for(self, people: usize) -> Result<usize, String> {
        let names = text::count(people, "name");
        match self {
            Self::Teams(teams) if teams > people => Err(format!(
                "{names} cannot fill {teams} teams. Ask for fewer teams, or add names."
            )),
            Self::Size(size) if size >= people => Err(format!(
                "With {names}, a size of {size} makes only one team. Ask for a smaller size."
            )),
            Self::Teams(teams) => Ok(teams),
            Self::Size(size) => Ok(people.div_ceil(size)),
        }
    }

    pub fn wish(self, title: Option<String>, beacon: bool, found: Found) -> Result<Splitting> {
        let Found { names, mut notes } = found;
        if names.iter().any(|name| name.weight != Weight::ONE) {
            notes.push("Weights play no part in teams.".into());
        }
        Ok(Splitting {
            title,
            count: self.teams_for(names.len()).map_err(Error::input)?,
            names,
            beacon,
            notes,
        })
    }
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
fn team_line(number: usize, roster: &[&Person], room: usize) -> String {
    let names = markdown::fit_joined(roster.iter().map(|it| brief(it.name())), " · ", room);
    format!(
        "**Team {number}** ({}): {names}",
        text::thousands(roster.len())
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
    let rosters: Vec<_> = teams.rosters().collect();
    let lines_within = |room| -> Vec<_> {
        (1..)
            .zip(&rosters)
            .map(|(number, roster)| team_line(number, roster, room))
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
        markdown::fit_lines(lines_within(room), ROOM_FOR_TEAMS)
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
    let sizes = format!(
        "{} in {}.",
        text::count(teams.people.len(), "name"),
        text::count(lines.len(), "team")
    );
    let numbered = (teams.request.draw, teams.request.host.as_ref());
    let text = super::spin_views::paragraphs([
        format!("{shown}\n-# {sizes} {}", super::notes_line(notes)),
        proof::origin_lines(Words::english(), *guild, numbered, teams.seal.as_ref()),
        proof::record_line(Words::english(), *record),
    ]);
    let title = teams
        .request
        .title
        .as_deref()
        .map_or("Teams".into(), markdown::escape);
    let card = Card::titled(title)
        .tone(Tone::GOOD)
        .body(text)
        .buttons([proof::button(Words::english(), *record)]);
    match file {
        Some(file) => card.file_within(file, upload_limit),
        None => card,
    }
}
