//! A ranking's screen, and the option that picks its period.

use std::fmt;

use super::Request;
use super::clicks::Clicks;
use super::options::Choices;
use super::pager::Page;
use crate::casino::Result;
use crate::casino::ranking::{PAGE, Period, Ranking, Standing};
use crate::discord::{Audience, Card, markdown};
use crate::words::{Words, say};

impl Choices for Period {
    const ALL: &[Self] = &[Self::Month, Self::LastMonth, Self::AllTime];
}

/// As the option has it.
impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Month => "month",
            Self::LastMonth => "last-month",
            Self::AllTime => "all-time",
        })
    }
}

/// What differs from one ranking to another.
pub struct Screen<C> {
    pub title: fn(Words) -> String,
    pub when_empty: fn(Words) -> String,
    /// Gets the member's name.
    pub line: fn(Words, String, &Standing) -> String,
    pub to_page: fn(Period, u32) -> C,
}

impl<C: Clicks + Clone> Screen<C> {
    /// The command posts the first page. Others are turned in private, so that it stays.
    pub async fn show(
        &self,
        request: &Request,
        period: Period,
        page: u32,
        ranking: impl Future<Output = Result<Ranking>>,
    ) -> Result<()> {
        let is_private_page = request.is_on_message() && request.audience() == Audience::Member;
        let audience = if request.is_on_message() {
            Audience::Member
        } else {
            Audience::Everyone
        };
        if !is_private_page {
            request.expect(audience);
        }
        let words = request.words_for(audience).await?;
        let card = self.card(words, &request.act.name, period, page, ranking.await?);
        match is_private_page {
            true => request.update(card).await,
            false => request.send(card, audience).await,
        }
    }

    fn card(
        &self,
        words: Words,
        asker: &str,
        period: Period,
        number: u32,
        ranking: Ranking,
    ) -> Card {
        let page = Page::numbered(ranking.lines, PAGE, number, |it| (self.to_page)(period, it));
        let line = |it: &Standing| {
            let name = it
                .name
                .as_deref()
                .map_or(markdown::member(it.member_id), markdown::escape);
            format!(
                "**{}.** {}",
                words.figure(it.place),
                (self.line)(words, name, it)
            )
        };
        let mut lines = Vec::from_iter(page.items.iter().map(line));
        let name = markdown::escape(asker);
        lines.push(match ranking.own {
            None if lines.is_empty() => (self.when_empty)(words),
            None => markdown::small(say!(words, ranking_unranked, name = name)),
            Some(own) if page.items.iter().any(|it| it.member_id == own.member_id) => {
                markdown::small(say!(
                    words,
                    ranking_own_place,
                    name = name,
                    place = own.place
                ))
            }
            Some(own) => format!("⋮\n{}", line(&own)),
        });
        let title = say!(
            words,
            ranking_title,
            ranking = (self.title)(words),
            period = period.to_string()
        );
        Card::titled(title)
            .body(lines.join("\n"))
            .buttons(page.buttons(words))
    }
}
