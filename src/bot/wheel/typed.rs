//! Names typed into a command's option, where members can be picked with `@`.

use poise::serenity_prelude::UserId;

use super::plan::Found;
use crate::bot::visit::Visit;
use crate::casino::wheel::Name;
use crate::ids::MemberId;
use crate::text;

/// Discord sends a picked member as `<@id>`.
fn mentioned(word: &str) -> Option<UserId> {
    let id = word.strip_prefix("<@")?.strip_suffix('>')?;
    id.trim_start_matches('!').parse().ok()
}

/// Discord puts only a space after each pick, so a row of them gets its commas here.
pub fn with_picks_apart(typed: String) -> String {
    let words: Vec<_> = typed.split_whitespace().collect();
    if words.iter().all(|word| mentioned(word).is_some()) {
        words.join(", ")
    } else {
        typed
    }
}

/// Whether `typed` may be a pasted list, whose line breaks Discord has turned into spaces.
pub fn may_be_flattened(typed: &str) -> bool {
    typed.trim().contains(' ') && !typed.contains([',', ';', '\n'])
}

/// Makes each pick the member that it stands for. One that Discord does not explain stays text.
pub fn with_members(visit: &Visit, mut found: Found) -> Found {
    let Some(known) = visit
        .interaction
        .as_command()
        .map(|command| &command.data.resolved)
    else {
        return found;
    };
    for Name { label, member, .. } in &mut found.names {
        if let Some(user) = mentioned(label).and_then(|id| known.users.get(&id)) {
            let nick = known
                .members
                .get(&user.id)
                .and_then(|member| member.nick.as_deref());
            *label = text::printable(nick.unwrap_or(user.display_name()));
            *member = Some(MemberId(user.id.get()));
        }
    }
    found
}
