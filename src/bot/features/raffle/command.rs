//! The options of `/wheel raffle`, and the plan that they make.

use poise::serenity_prelude::{Attachment, Role};

use super::{hosting, preview as previewing, template as templates, typed};
use crate::bot::kit::{Context, Request};
use crate::casino::drafts::Draft;
use crate::casino::raffle::{Extras, Picture, Plan, Repeat};
use crate::casino::settings::Settings;
use crate::casino::{Error, Result};
use crate::engine::fair::Digest;
use crate::ids::RoleId;
use crate::record::raffle::{Bonus, Terms};
use crate::words::{Words, say};

/// It is uploaded again with each edit of the post.
const LARGEST_PICTURE: usize = 4 << 20;
/// What Discord shows in a box.
const PICTURE_KINDS: [&str; 4] = ["png", "jpg", "gif", "webp"];
/// How many raffles of one series can be open at once.
const MOST_OVERLAPPING: u32 = 10;

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
pub async fn raffle(
    ctx: Context<'_>,
    #[max_length = 100] prize: Option<String>,
    ends: Option<String>,
    #[min = 1]
    #[max = 1000]
    winners: Option<u16>,
    #[max_length = 800] description: Option<String>,
    image: Option<Attachment>,
    ping: Option<Role>,
    #[max_length = 1000] prizes: Option<String>,
    #[min = 1]
    #[max = 1_000_000_000]
    coins: Option<u32>,
    claim_within: Option<String>,
    starts: Option<String>,
    every: Option<String>,
    #[min = 1]
    #[max = 1000]
    times: Option<u32>,
    role: Option<Role>,
    bonus_role: Option<Role>,
    #[min = 1]
    #[max = 1000]
    bonus_entries: Option<u32>,
    #[min = 0]
    #[max = 3650]
    min_days: Option<u16>,
    beacon: Option<bool>,
    #[autocomplete = "templates::suggest"] template: Option<String>,
    preview: Option<bool>,
) -> Result<()> {
    let (request, act, words) = (ctx.data(), &ctx.data().act, ctx.data().words());
    let settings = hosting::admit(request).await?;
    let mut plan = match &template {
        Some(typed) => templates::plan_called(request, typed).await?,
        None if ends.is_none() => return Err(Error::input(say!(words, raffle_needs_end))),
        None => blank_plan(request, &settings),
    };
    let (terms, id_of) = (&mut plan.terms, |role: Role| RoleId(role.id.get()));
    set_prizes(words, terms, prize, prizes, winners)?;
    if let Some(typed) = description {
        // An option has one line.
        terms.description = typed::description(words, &typed.replace("\\n", "\n"))?;
    }
    if let Some(typed) = starts {
        let starts = typed::time(request, "start", &typed, &settings)?.at;
        (terms.starts, terms.ends) = (starts, starts + terms.ends.duration_since(terms.starts));
    }
    if let Some(typed) = ends {
        let ends = typed::time(request, "end", &typed, &settings)?;
        (terms.ends, plan.end_is_a_length) = (ends.at, ends.is_a_length);
    }
    if let Some(typed) = claim_within {
        terms.claim_within = Some(typed::length(words, "claim_within", &typed)?.roughly());
    }
    // Everyone has the role whose id is the server's, so it is no condition.
    terms.role = role
        .map(id_of)
        .or(terms.role)
        .filter(|role| role.0 != act.guild.0);
    terms.bonus = bonus(words, terms.bonus, bonus_role.map(id_of), bonus_entries)?;
    terms.min_days = min_days.map_or(terms.min_days, u32::from);
    terms.beacon = beacon.unwrap_or(terms.beacon);
    terms.coins = coins.or(terms.coins);
    plan.repeat = repeat(words, terms, every, times)?;
    plan.extras.ping = ping.map(id_of).or(plan.extras.ping);
    hosting::check(request, &plan).await?;

    let mut draft = Draft::of(act.id, plan);
    if let Some(file) = image {
        attach(request, &mut draft, &file).await?;
    }
    let card = match preview {
        Some(true) => previewing::keep_and_show(request, &draft).await?,
        _ => hosting::start(request, draft).await?,
    };
    request.whisper(card).await
}

fn blank_plan(request: &Request, settings: &Settings) -> Plan {
    let terms = Terms {
        prize: String::new(),
        description: None,
        winners: 1,
        starts: request.act.now,
        ends: request.act.now,
        role: None,
        bonus: None,
        min_days: 0,
        beacon: settings.beacon.unwrap_or(request.bot.beacon_by_default),
        prizes: None,
        coins: None,
        claim_within: None,
    };
    Plan {
        terms,
        extras: Extras::default(),
        repeat: None,
        end_is_a_length: true,
    }
}

fn set_prizes(
    words: Words,
    terms: &mut Terms,
    prize: Option<String>,
    prizes: Option<String>,
    winners: Option<u16>,
) -> Result<()> {
    // Such a template's prize and prizes are one thing, which either option replaces.
    if typed::has_no_own_title(terms) && (prize.is_some() || prizes.is_some()) {
        (terms.prize, terms.prizes) = (String::new(), None);
    }
    if let Some(typed) = prizes {
        let prizes = typed::prizes(words, &typed)?;
        if terms.prizes.is_none() {
            terms.prize = typed::title_for(&prizes);
        }
        (terms.winners, terms.prizes) = (prizes.len(), Some(prizes));
    }
    terms.prize = typed::prize(words, prize.as_ref().unwrap_or(&terms.prize))?;
    if let Some(winners) = winners {
        terms.winners = typed::winners(words, &winners.to_string())?;
    }
    Ok(())
}

fn bonus(
    words: Words,
    earlier: Option<Bonus>,
    role: Option<RoleId>,
    entries: Option<u32>,
) -> Result<Option<Bonus>> {
    let count = entries.or(earlier.map(|it| it.entries)).unwrap_or(1);
    match (role.or(earlier.map(|it| it.role)), count) {
        (None, _) if entries.is_some() => Err(Error::input(say!(words, raffle_needs_bonus_role))),
        (None, _) => Ok(None),
        (Some(role), entries @ 1..=Bonus::MOST_ENTRIES) => Ok(Some(Bonus { role, entries })),
        _ => Err(Error::input(say!(
            words,
            raffle_bad_bonus,
            most = Bonus::MOST_ENTRIES
        ))),
    }
}

fn repeat(
    words: Words,
    first: &Terms,
    every: Option<String>,
    times: Option<u32>,
) -> Result<Option<Repeat>> {
    let every = every
        .map(|it| typed::length(words, "every", &it))
        .transpose()?;
    let lasts = first.ends.duration_since(first.starts).as_secs();
    match (every, times) {
        (_, Some(..=1)) | (None, None) => Ok(None),
        (None, Some(_)) => Err(Error::input(say!(words, raffle_times_needs_every))),
        (Some(every), _)
            if lasts > i64::from(every.roughly()) * i64::from(MOST_OVERLAPPING)
                && times.is_none_or(|it| it > MOST_OVERLAPPING) =>
        {
            Err(Error::input(say!(
                words,
                raffle_overlapping,
                most = MOST_OVERLAPPING
            )))
        }
        (Some(every), _) => Ok(Some(Repeat { every, times })),
    }
}

async fn attach(request: &Request, draft: &mut Draft<Plan>, file: &Attachment) -> Result<()> {
    let bytes = request.download(file, LARGEST_PICTURE).await?;
    let extension = infer::get(&bytes).map(|kind| kind.extension());
    let Some(extension) = extension.filter(|it| PICTURE_KINDS.contains(it)) else {
        return Err(Error::input(say!(
            request.words(),
            raffle_no_picture,
            name = &file.filename
        )));
    };
    let (hash, extension) = (Digest::of(&bytes), extension.into());
    draft.plan.extras.picture = Some(Picture { hash, extension });
    (draft.file_name, draft.content) = (Some(crate::text::printable(&file.filename)), bytes);
    Ok(())
}
