command-help = What the games are, and how to check them

help-title = Games of chance that anyone can check
help-menu = Read more about…

wheel-summary = `/wheel spin`: pick winners or teams, or run a raffle.
wheel-page =
    `/wheel spin` draws from names that you type, paste or upload, or from a role or a voice channel. `Ann *3` gives Ann three entries, and `prizes` gives each winner one.
    Under Apps in a message's menu, **Draw from this** draws among its reactions, votes, mentions or lines.
    `/wheel teams` makes even teams.
    `/wheel list save` keeps a class or a club, with who has had a turn.
    `/giveaway` or `/wheel raffle` runs a timed giveaway, and `/wheel raffles` lists them.
wheel-try = Try the wheel

uno-summary = `/uno play`: a table for 2 to 10 members and computers.
uno-page =
    `/uno play` opens a table. Press **Hand** to see your cards in private.
    `/uno rules` has the rules, and `/uno top` the ranking.
    After a round, **Review** shows where it turned. `/uno odds` rates a hand.
    `/uno stats` tells you how long a round lasts and which seat wins, and leads on to house rules and strategies.
uno-try = Try Uno

verify-name = Checking a result
verify-page = Every result has a record. Press **Verify** under it, or use `/verify`, to see who drew and what the chances were, and to get the file, which anyone can check without this bot. Draws are numbered in each channel, so a deleted one leaves a gap.
