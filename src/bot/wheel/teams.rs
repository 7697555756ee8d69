//! `/wheel teams`.

use poise::serenity_prelude::CreateEmbed;
use serde::{Deserialize, Serialize};
use tracing::warn;

use super::brief;
use super::owed::{ATTEMPTS_WITH_FILES, LARGEST_UPLOAD, deliver};
use super::plan::Found;
use crate::bot::view::{File, View, tone};
use crate::bot::visit::Visit;
use crate::bot::worker::{Errand, Next};
use crate::bot::{markdown, verify};
use crate::casino::wheel::{DrawId, Split};
use crate::casino::{Act, Error, Result, compute};
use crate::engine::wheel::Weight;
use crate::input::list;
use crate::record::Person;
use crate::text;

const ROOM_FOR_TEAMS: usize = 2800;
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
}

pub async fn make(
    visit: &Visit,
    act: &Act,
    shape: Shape,
    title: Option<String>,
    mut found: Found,
) -> Result<()> {
    let count = shape.teams_for(found.names.len()).map_err(Error::input)?;
    if found.names.iter().any(|name| name.weight != Weight::ONE) {
        found.notes.push("Weights play no part in teams.".into());
    }
    let act = &visit.as_of_now(act);
    let (casino, spot) = (visit.casino(), visit.spot_of_reply());
    let split = casino.split(act, title, found.names, count, spot).await?;
    let id = split.id;
    // From here on no failure may reach the member, who would draw the teams again.
    if let Err(error) = present(visit, split, found.notes).await {
        warn!(%error, "could not show teams, so the worker will");
        visit.defer().await.ok();
        casino.show_teams_at_once(act, id).await.ok();
        visit.bot.new_job.notify_one();
    }
    Ok(())
}

async fn present(visit: &Visit, split: Split, notes: Vec<String>) -> Result<()> {
    let (id, limit) = (split.id, visit.upload_limit());
    visit
        .post(compute(move || view(&split, &notes, Some(limit))).await?)
        .await?;
    visit.casino().teams_shown(visit.act.guild, id).await
}

/// Shows teams whose handler failed or died.
pub async fn show(errand: &Errand<'_>, id: DrawId) -> Result<Next> {
    let casino = &errand.bot.casino;
    if let Some((split, spot)) = casino.unshown_teams(errand.guild, id).await? {
        let limit = (errand.attempt <= ATTEMPTS_WITH_FILES).then_some(LARGEST_UPLOAD);
        let (record, since) = (split.record, split.at);
        let view = compute(move || view(&split, &[], limit)).await?;
        deliver(errand, &spot, &view, record, since).await?;
        casino.teams_shown(errand.guild, id).await?;
    }
    Ok(None)
}

/// Names are set apart by dots, because a name may hold a comma.
fn team_line(number: usize, roster: &[&Person], room: usize) -> String {
    let names = markdown::fit_joined(roster.iter().copied().map(brief), " · ", room);
    format!(
        "**Team {number}** ({}): {names}",
        text::thousands(roster.len())
    )
}

/// Teams that do not fit the message come whole in a file, given an `upload_limit`.
fn view(
    Split { teams, record, .. }: &Split,
    notes: &[String],
    upload_limit: Option<usize>,
) -> View {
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
    let text = format!(
        "{shown}\n-# {sizes} {}\n{}",
        super::notes_line(notes),
        verify::record_line(*record)
    );
    let title = teams
        .title
        .as_deref()
        .map_or("Teams".into(), markdown::escape);
    let embed = CreateEmbed::new()
        .title(title)
        .color(tone::GOOD)
        .description(text);
    let view = View::embed(embed).buttons([verify::button(*record)]);
    match file.zip(upload_limit) {
        Some((file, limit)) => view.file_within(file, limit),
        None => view,
    }
}
