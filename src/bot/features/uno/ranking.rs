//! `/uno top`.

use serde::{Deserialize, Serialize};

use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::options::Chosen;
use crate::bot::kit::{Context, Request, ranking};
use crate::casino::Result;
use crate::casino::ranking::Period;
use crate::words::say;

const WINS: ranking::Screen<Click> = ranking::Screen {
    title: |words| say!(words, uno_top),
    when_empty: |words| say!(words, uno_top_empty),
    line: |words, name, it| {
        say!(
            words,
            uno_top_line,
            name = name,
            wins = it.score,
            games = it.games
        )
    },
    to_page: Click,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Click(Period, u32);

impl Clicks for Click {
    const FEATURE: &str = "uno_top";

    fn guard(&self) -> Guard {
        Guard::Never
    }
}

#[poise::command(slash_command)]
pub async fn top(ctx: Context<'_>, period: Option<Chosen<Period>>) -> Result<()> {
    click(
        ctx.data(),
        Click(period.map_or(Period::AllTime, |it| it.0), 0),
    )
    .await
}

pub async fn click(request: &Request, Click(period, page): Click) -> Result<()> {
    let ranking = request.casino().uno_top(&request.act, period, page);
    WINS.show(request, period, page, ranking).await
}
