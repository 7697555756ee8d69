//! Discord's Markdown, and keeping members' text out of it.

use std::fmt::Display;

use jiff::Timestamp;
use linkify::LinkFinder;

use crate::ids::{ChannelId, GuildId, MemberId, RoleId};
use crate::text;
use crate::words::{Words, say};

/// `typed` on one line, such that Discord shows it as it is and makes no link or mention of it.
pub fn escape(typed: &str) -> String {
    let plain = text::printable(typed);
    let line_start = plain.find(|c: char| !c.is_whitespace() && !c.is_ascii_digit());
    let mut escaped = String::new();
    for (at, c) in plain.char_indices() {
        let numbers_a_list = c == '.' && plain[at..].starts_with(". ");
        let starts_a_block =
            Some(at) == line_start && (matches!(c, '#' | '>' | '-') || numbers_a_list);
        if starts_a_block || matches!(c, '\\' | '*' | '_' | '~' | '|' | '`' | '[' | ']' | '<') {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    // A backslash does nothing for these, but a zero-width space does.
    let escaped = escaped
        .replace("://", ":\u{200B}//")
        .replace("@everyone", "@\u{200B}everyone")
        .replace("@here", "@\u{200B}here");
    let right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FEFC}');
    if escaped.contains(right_to_left) {
        // Isolated, so that the numbers and names around it keep their order.
        format!("\u{2068}{escaped}\u{2069}")
    } else {
        escaped
    }
}

/// Like [`escape`], but a server's own emoji shows as that emoji.
pub fn with_emoji(typed: &str) -> String {
    let (mut shown, mut plain) = (String::new(), String::new());
    for (piece, emoji) in text::split_at_emoji(typed) {
        plain += piece;
        if let Some((code, _)) = emoji {
            shown += &(escape(&std::mem::take(&mut plain)) + code);
        }
    }
    shown + &escape(&plain)
}

/// Like [`with_emoji`], but it keeps its lines, and a web address can be tapped. No link hides
/// behind other words.
pub fn paragraphs(typed: &str) -> String {
    let line = |line: &str| {
        let (mut shown, mut done) = (String::new(), 0);
        for link in LinkFinder::new().links(line) {
            let (before, address) = (&line[done..link.start()], link.as_str());
            let is_on_the_web = address.starts_with("https://") || address.starts_with("http://");
            if is_on_the_web && !before.ends_with("](") && text::printable(address) == address {
                shown += &format!("{}<{address}>", with_emoji(before));
                done = link.end();
            }
        }
        shown + &with_emoji(&line[done..])
    };
    Vec::from_iter(typed.lines().map(line)).join("\n")
}

pub fn member(id: MemberId) -> String {
    format!("<@{id}>")
}

pub fn channel(id: ChannelId) -> String {
    format!("<#{id}>")
}

/// A command's name that starts the command when it is tapped. `id` is its top-level command's.
pub fn command(path: &str, id: &str) -> String {
    format!("</{path}:{id}>")
}

pub fn small(line: impl Display) -> String {
    format!("-# {line}")
}

pub fn role(guild: GuildId, id: RoleId) -> String {
    if id.0 == guild.0 {
        escape("@everyone")
    } else {
        format!("<@&{id}>")
    }
}

/// The date and time in the reader's zone, and how far off that is.
pub fn moment(time: Timestamp) -> String {
    format!("{} ({})", date(time), relative(time))
}

/// The date and time in the reader's zone.
pub fn date(time: Timestamp) -> String {
    format!("<t:{}:f>", time.as_second())
}

/// "in 5 minutes", kept current by the reader's app.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// The time of day in the reader's zone.
pub fn time_of_day(time: Timestamp) -> String {
    format!("<t:{}:t>", time.as_second())
}

/// As many whole `lines` as fit in `limit` characters, and a last line that counts the rest.
pub fn fit_lines(
    words: Words,
    lines: impl IntoIterator<Item = impl Display>,
    limit: usize,
) -> String {
    fit_joined(words, lines, "\n", limit)
}

/// The same with any `separator`.
pub fn fit_joined(
    words: Words,
    lines: impl IntoIterator<Item = impl Display>,
    separator: &str,
    limit: usize,
) -> String {
    const ROOM_FOR_COUNT: usize = 24;
    let mut lines = lines.into_iter();
    let (mut kept, mut used) = (Vec::new(), ROOM_FOR_COUNT);
    for line in lines.by_ref().map(|line| line.to_string()) {
        used += text::width(&line) + text::width(separator);
        if used > limit {
            break;
        }
        kept.push(line);
    }
    if used > limit {
        kept.push(say!(words, list_cut, count = 1 + lines.count()));
    }
    kept.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_text_stays_text() {
        let cases = [
            ("Mary-Jane #1", "Mary-Jane #1"),
            ("**a** _b_ `c` ||d||", r"\*\*a\*\* \_b\_ \`c\` \|\|d\|\|"),
            ("# big\n> quote", r"\# big > quote"),
            ("12. list", r"12\. list"),
            ("1.5", "1.5"),
            ("<@1> [a](https://b)", "\\<@1> \\[a\\](https:\u{200B}//b)"),
            ("@everyone", "@\u{200B}everyone"),
            ("a\u{202E}b", "ab"),
            ("ليلى", "\u{2068}ليلى\u{2069}"),
        ];
        for (typed, shown) in cases {
            assert_eq!(escape(typed), shown);
        }
    }

    #[test]
    fn a_description_keeps_lines_addresses_and_emoji_and_nothing_else() {
        let cases = [
            ("*a* <:my_mug:12><a:go:3>", r"\*a\* <:my_mug:12><a:go:3>"),
            ("<:a*:1> <:a:x> <@1>", r"\<:a\*:1> \<:a:x> \<@1>"),
            (
                "See https://a.example/b_c.\n# d",
                "See <https://a.example/b_c>.\n\\# d",
            ),
            (
                "[a](https://b.example)",
                "\\[a\\](https:\u{200B}//b.example)",
            ),
            ("steam://run", "steam:\u{200B}//run"),
        ];
        for (typed, shown) in cases {
            assert_eq!(paragraphs(typed), shown);
        }
    }

    #[test]
    fn lines_that_do_not_fit_are_counted() {
        assert_eq!(fit_lines(Words::english(), ["ab", "cd"], 30), "ab\ncd");
        assert_eq!(
            fit_lines(Words::english(), ["ab", "cd", "ef", "gh"], 30),
            "ab\ncd\n… and 2 more"
        );
    }
}
