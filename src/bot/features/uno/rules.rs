//! `/uno rules`.

use super::opening::USUAL;
use crate::bot::kit::Context;
use crate::casino::Result;
use crate::casino::uno::table::{MISSES_ALLOWED, Options};
use crate::discord::Card;
use crate::engine::coins::Coins;
use crate::engine::uno::{Rule, Rules};
use crate::words::{Words, say};

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>) -> Result<()> {
    let (request, casino) = (ctx.data(), ctx.data().casino());
    let options = match casino
        .table_in(request.act.guild, request.act.channel)
        .await?
    {
        Some(id) => Some(casino.table(request.act.guild, id).await?.table.options),
        None => None,
    };
    request.whisper(card(request.words(), options)).await
}

fn card(words: Words, at_table: Option<Options>) -> Card {
    let options = at_table.unwrap_or(USUAL);
    let rules = options.rules;
    let flag = |is_on| if is_on { "yes" } else { "no" };
    let (stacks, to_match) = (
        flag(rules.allow_stacks()),
        flag(rules.has(Rule::DrawToMatch)),
    );
    let lines = [
        Some(match rules.has(Rule::MustPlay) {
            true => say!(words, uno_rules_turn_must_play, to_match = to_match),
            false => say!(words, uno_rules_turn, to_match = to_match),
        }),
        Some(say!(words, uno_rules_actions, stacks = stacks)),
        (!rules.has(Rule::FreeWildFour)).then(|| match rules.has(Rule::NoChallenge) {
            true => say!(words, uno_rules_no_bluff),
            false => say!(words, uno_rules_bluff, stacks = stacks),
        }),
        (!rules.has(Rule::AutoUno)).then(|| say!(words, uno_rules_call)),
        Some(say!(words, uno_rules_scoring)),
        options
            .target
            .map(|target| say!(words, uno_rules_match, target = target)),
        (options.stake > Coins(0)).then(|| say!(words, uno_terms_stake, stake = options.stake)),
        Some(match options.timer {
            Some(seconds) => say!(
                words,
                uno_rules_timer,
                seconds = seconds,
                missed = MISSES_ALLOWED
            ),
            None => say!(words, uno_rules_no_timer),
        }),
    ];
    let (heading, listed) = match at_table {
        Some(_) => (say!(words, uno_rules_in_force), rules),
        None => (say!(words, uno_rules_on_offer), Rules::from_iter(Rule::ALL)),
    };
    let house = match listed {
        Rules::CLASSIC => say!(words, uno_rules_none),
        _ => Vec::from_iter(listed.iter().map(|rule| words.rule_line(rule))).join("\n"),
    };
    Card::titled(say!(words, uno_rules_title))
        .body(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
        .section(heading, house)
}
