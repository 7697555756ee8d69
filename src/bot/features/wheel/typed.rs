//! Names typed into a command's option, where members can be picked with `@`.
//!
//! serenity's parsers of mentions and emoji cut text at byte offsets, and so can panic on a name.

use poise::serenity_prelude::UserId;

use super::plan::Found;
use crate::bot::kit::Request;
use crate::casino::wheel::Name;
use crate::casino::{Error, Result};
use crate::ids::MemberId;
use crate::text;

/// Discord sends a picked member as `<@id>`.
fn mentioned(word: &str) -> Option<UserId> {
    let id = word.strip_prefix("<@")?.strip_suffix('>')?;
    id.trim_start_matches('!').parse().ok()
}

/// Discord puts only a space after each pick, so two in a row get their comma here.
pub fn with_picks_apart(typed: &str) -> String {
    if typed.contains('\n') {
        return typed.into();
    }
    let mut pieces = typed.split("<@");
    let mut apart = String::from(pieces.next().unwrap_or_default());
    let mut follows_a_pick = false;
    for piece in pieces {
        apart.extend([if follows_a_pick { ",<@" } else { "<@" }, piece]);
        follows_a_pick = mentioned(&format!("<@{}", piece.trim_end())).is_some();
    }
    apart
}

/// Whether `typed` may be a pasted list, whose line breaks Discord has turned into spaces.
pub fn may_be_flattened(typed: &str) -> bool {
    typed.trim().contains(' ') && !typed.contains([',', ';', '\n']) && !typed.contains("<@")
}

/// Makes each pick the member that it stands for. One that Discord does not explain stays text.
pub fn with_members(request: &Request, mut found: Found) -> Result<Found> {
    let Some(command) = request.interaction.0.as_command() else {
        return Ok(found);
    };
    let known = &command.data.resolved;
    for Name { label, member, .. } in &mut found.names {
        if let Some(user) = mentioned(label).and_then(|id| known.users.get(&id)) {
            let nick = known
                .members
                .get(&user.id)
                .and_then(|member| member.nick.as_deref());
            *label = text::printable(nick.unwrap_or(user.display_name()));
            *member = Some(MemberId(user.id.get()));
        } else if known
            .roles
            .keys()
            .any(|id| label.contains(&format!("<@&{id}>")))
        {
            return Err(Error::input(
                "A role is not a name. To draw among its members, use the option role.",
            ));
        } else if known
            .users
            .keys()
            .any(|id| label.contains(&format!("{id}>")))
        {
            return Err(Error::input(
                "A picked member has to stand alone, so put commas between them and any other text.",
            ));
        } else {
            *label = with_emoji_by_name(label);
        }
    }
    Ok(found)
}

/// A server's own emoji comes as `<:name:id>`, which no picture can show.
fn with_emoji_by_name(label: &str) -> String {
    let by_name = |piece: &str| {
        let (before, tag) = piece.strip_suffix('>')?.rsplit_once('<')?;
        let (name, id) = tag
            .trim_start_matches('a')
            .strip_prefix(':')?
            .split_once(':')?;
        id.parse::<u64>().ok().map(|_| format!("{before}:{name}:"))
    };
    let pieces = label.split_inclusive('>');
    pieces
        .map(|piece| by_name(piece).unwrap_or(piece.into()))
        .collect()
}
