//! A raffle's public post, and the words for where it stands.

use jiff::Timestamp;

use super::Click;
use crate::bot::kit::proof;
use crate::casino::raffle::{List, Post, Prizewinner, Raffle, Stage, Trouble};
use crate::discord::{Button, Card, Style, Tone, markdown};
use crate::ids::MemberId;
use crate::record::Beacon;
use crate::record::Posting;
use crate::record::raffle::Opening;
use crate::text;
use crate::words::{Words, say};

/// More winners than this may not fit a message, so `/wheel raffles` has them as a file too.
pub const SURELY_FITTING: usize = 5;

pub fn title(raffle: &Raffle) -> String {
    format!("🎟️ {}", markdown::escape(&raffle.terms.prize))
}

pub fn view(raffle: &Raffle, now: Timestamp) -> Card {
    let description = raffle
        .terms
        .description
        .iter()
        .flat_map(|text| text.lines())
        .map(markdown::escape);
    let gap = raffle.terms.description.is_some().then(String::new);
    let announced = raffle.stage.announced();
    let all_winners = announced
        .filter(|draw| draw.winners.len() > SURELY_FITTING)
        .map(|draw| {
            format!(
                "-# `/wheel raffles` has all {} as a file.",
                text::count(draw.winners.len(), "winner")
            )
        });
    let replaced = announced
        .filter(|draw| draw.places_used > raffle.terms.winners)
        .map(|_| {
            "-# The winners have changed since the draw. **Verify** lists each change.".into()
        });
    let lines: Vec<_> = description
        .chain(gap)
        .chain([status(raffle, now, 1200)])
        .chain(announced.and_then(|_| unequal(raffle)))
        .chain(all_winners)
        .chain(replaced)
        .chain([String::new()])
        .chain(conditions(raffle))
        .chain(proof(raffle))
        .collect();
    let color = match raffle.stage {
        Stage::Announced(_) => Tone::GOOD,
        Stage::Cancelled(_) => Tone::BAD,
        _ => Tone::NEUTRAL,
    };
    let enter = Button::new("Enter", Click::Enter(raffle.id))
        .style(Style::Success)
        .disabled(raffle.takes_entries(now).is_err());
    let buttons = [
        raffle.is_running(now).is_ok().then_some(enter),
        Some(Button::new("Entrants", Click::Entrants(raffle.id))),
        Some(Button::new("Manage", Click::Manage(raffle.id))),
        announced.map(|draw| proof::button(Words::english(), draw.record)),
    ];
    Card::titled(title(raffle))
        .tone(color)
        .body(lines.join("\n"))
        .buttons(buttons.into_iter().flatten())
}

/// Where the raffle stands, with about `room` characters for the winners' names.
pub fn status(raffle: &Raffle, now: Timestamp, room: usize) -> String {
    let (terms, entrants) = (&raffle.terms, text::count(raffle.entrants, "entrant"));
    let (prizes, ends) = (
        text::count(terms.winners, "winner"),
        markdown::moment(terms.ends),
    );
    match raffle.stage {
        Stage::Open if now < terms.starts => format!(
            "**Opens** {}\nEnds {ends} · {prizes}",
            markdown::moment(terms.starts)
        ),
        Stage::Open if now < terms.ends => {
            format!("**Ends** {ends}\n**{entrants}** · {prizes}")
        }
        Stage::Cancelled(_) => "**Cancelled.** Nothing was drawn.".into(),
        // The wheel tells the winners first.
        Stage::Drawn(_) => "**Drawing…**".into(),
        Stage::Announced(_) => outcome(raffle, room),
        Stage::Frozen {
            trouble: Some(Trouble::Channel),
            ..
        } => format!(
            "**Closed** with {entrants}. ⚠️ I cannot post the frozen list in {}, and the draw waits for that. \
             Once I may post there, or to pick another channel, a host can press **Manage** and repost it.",
            markdown::channel(raffle.channel())
        ),
        Stage::Frozen {
            trouble: Some(Trouble::Discord),
            ..
        } => format!(
            "**Closed** with {entrants}. ⚠️ Discord has not confirmed the frozen list's message, \
             and the draw waits for that. I keep trying."
        ),
        Stage::Frozen {
            trouble: Some(Trouble::Beacon),
            list: List {
                posting: Some(posting),
                ..
            },
        } => format!(
            "**Closed** with {entrants}. ⚠️ Waiting for the beacon: no drand relay has given round {} yet. \
             I keep trying, and that round alone will be used.",
            Beacon::round_after(posting.message)
        ),
        _ => format!("**Closed** with {entrants}. The draw is next."),
    }
}

/// A link to the post, or where it is still to appear.
pub fn whereabouts(raffle: &Raffle) -> String {
    let channel = markdown::channel(raffle.channel());
    match raffle.post.filter(|post| post.number == raffle.post_wanted) {
        Some(Post {
            channel: id,
            message,
            ..
        }) => {
            let link = Posting {
                channel: id,
                message,
            }
            .link(raffle.guild_id);
            format!("-# [The post]({link}) is in {channel}.")
        }
        None => {
            format!("-# Not yet posted in {channel}. If that lasts, check my permissions there.")
        }
    }
}

fn outcome(raffle: &Raffle, room: usize) -> String {
    let line = |winner: &Prizewinner| {
        let mention = markdown::member(winner.member);
        match winner.member {
            MemberId::NOBODY => format!("🎉 {mention}"),
            _ => format!("🎉 **{}** {mention}", markdown::escape(&winner.name)),
        }
    };
    let ended = format!(
        "**Ended** with {}. {}",
        text::count(raffle.entrants, "entrant"),
        shortfall(raffle).unwrap_or_default()
    );
    format!(
        "{}\n{}",
        ended.trim_end(),
        markdown::fit_lines(raffle.stage.winners().iter().map(line), room)
    )
    .trim_end()
    .into()
}

/// Why there are fewer winners than prizes, if there are.
pub fn shortfall(raffle: &Raffle) -> Option<String> {
    let (won, prizes) = (raffle.stage.winners().len(), raffle.terms.winners);
    match (raffle.entrants, won) {
        (0, _) => Some("Nobody entered, so there is no winner.".into()),
        (_, 0) => Some("No entrant is still eligible, so there is no winner.".into()),
        _ => (won < prizes).then(|| {
            format!(
                "With only {} for {}, {} {} left over.",
                text::count(won, "eligible entrant"),
                text::count(prizes, "prize"),
                text::thousands(prizes - won),
                if prizes - won == 1 { "is" } else { "are" }
            )
        }),
    }
}

/// None if all entrants had the same number of entries.
pub fn unequal(raffle: &Raffle) -> Option<String> {
    let entries = 1 + i64::from(raffle.terms.bonus?.entries);
    let is_mixed = (raffle.entrants + 1..raffle.entrants * entries).contains(&raffle.total_weight);
    is_mixed.then(|| say!(Words::english(), draw_unequal_entries, entries = entries))
}

fn conditions(raffle: &Raffle) -> impl Iterator<Item = String> {
    let (terms, guild) = (&raffle.terms, raffle.guild_id);
    let host = raffle
        .host
        .id()
        .map(|id| format!("Hosted by {}. Entry is free.", markdown::member(id)));
    let role = terms
        .role
        .map(|role| format!("You need the role {}.", markdown::role(guild, role)));
    let days = (terms.min_days > 0).then(|| {
        format!(
            "You need {} in this server.",
            text::count(terms.min_days, "day")
        )
    });
    let bonus = terms.bonus.map(|bonus| {
        format!(
            "{} gets {}.",
            markdown::role(guild, bonus.role),
            text::count(bonus.entries, "bonus entry")
        )
    });
    [host, role, days, bonus].into_iter().flatten()
}

fn proof(raffle: &Raffle) -> impl Iterator<Item = String> {
    let level = if raffle.terms.beacon {
        "Drawn with public randomness from drand"
    } else {
        "Commitment only, with no beacon"
    };
    let number = |it: &Opening| proof::number_of(Words::english(), it.draw, Some(&raffle.host));
    let lines = [
        raffle.opening.as_ref().map(number).map(markdown::small),
        Some(format!(
            "-# {level}. Seed's hash: `{}`",
            raffle.commitment()
        )),
        raffle
            .stage
            .posting()
            .map(|posting| format!("-# [The frozen list]({})", posting.link(raffle.guild_id))),
        raffle
            .stage
            .announced()
            .map(|draw| proof::record_line(Words::english(), draw.record)),
    ];
    lines.into_iter().flatten()
}
