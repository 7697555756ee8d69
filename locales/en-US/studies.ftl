### The Uno lab: its commands, and what all its studies share. A study's own words are in answers.ftl.

command-uno-stats = How long a round lasts and which seat wins, with a button for each deeper study
command-uno-odds = How often a hand wins, and how it ranks among dealt hands
command-uno-odds-hand = Your cards, as R5, YS, W4 or in words: red 5, yellow skip, wild +4
command-uno-odds-strategies = One strategy a player, yours first, separated by commas (all random if left out)
command-uno-simulate = How long rounds between computer players last, and who wins them
command-uno-compare = What a house rule does to the length of a round, and to the seats' chances
command-uno-compare-rules = The house rules to try, separated by commas
command-uno-compare-rounds = Rounds to play each way
command-uno-tournament = The best way to play, out of 48 strategies
command-uno-tournament-rounds = How precise to be: more rounds take longer
command-uno-shortest = How short a round can be when everyone cooperates and sees every card
command-uno-shortest-deals = Deals to solve
command-uno-large-hands = How many turns each card takes when hands are enormous
command-uno-large-hands-max_cards = The largest hand, up to a million cards
command-uno-large-hands-rounds = Rounds for each size of hand
command-uno-large-hands-trace = Follow one round's hoards of Wild Draw Fours

# The options that several studies have.
command-uno-any-players = Players at the table, 2 to 10 (4 if left out)
command-uno-any-cards = Cards dealt to each (7 if left out)
command-uno-any-rounds = Rounds to play
command-uno-any-deck = The real 108 cards, or an endless deck
choice-real = real
choice-endless = endless
command-uno-any-rules = House rules, separated by commas
command-uno-any-strategies = One strategy a player, separated by commas
command-uno-any-seed = Repeats an earlier study

## Strategies

# Advice to a player, of at most 36 characters, with no comma or bracket. Each can be typed back in.
strategy-name = { $strategy ->
    [duel] Best for two players
    [table] Best for a larger table
    [expert] Count cards and look ahead
    [hold-wilds] Save your wilds
    [actions-first] Play action cards early
    [actions-last] Save your action cards
    [best-color] Name your longest color
    [attack] Attack whoever is nearly out
    [steer] Stay in your longest color
   *[random] Play any card that fits
}
# At most 60 characters each.
strategy-meaning = { $strategy ->
    [duel] the normal computer in a game of two
    [table] the normal computer among three or more
    [expert] the hard computer, which is slow to simulate
    [hold-wilds] a wild only when nothing else fits
    [actions-first] Skip, Reverse and +2 before numbers
    [actions-last] numbers before Skip, Reverse and +2
    [best-color] after a wild, the color held most
    [attack] when the next player has two cards or one
    [steer] cards of the color held most come first
   *[random] the easy computer
}

## What members may type, separated by commas, beside the names that the bot writes itself

typed-color = { $color ->
    [R] reds
    [Y] yellows, yel
    [G] greens
   *[B] blues
}
# Exactly ten, from 0 to 9. A slash goes between the forms of one number.
typed-numbers = zero, one, two, three, four, five, six, seven, eight, nine
typed-skip = block, stop, s
typed-reverse = rev, switch
typed-draw-two = draw two, draw 2, plus two, plus 2, take two, take 2, d
typed-wild = joker, wildcard, color change, colour change
typed-wild-four = +4, draw four, draw 4, plus four, plus 4, wild draw four, wild draw 4, wild four, wild 4, wild plus four, wild plus 4, w+4, wd4
# Words that are passed over. The word of list-end has to be among them.
typed-fillers = and, a, card, cards, computer

typed-hand-example = { $cause } Type a hand like “R5, YS, W4” or “red 5, yellow skip, wild +4”.
typed-no-cards = No card was given.
typed-no-card = “{ $typed }” is not a card.
typed-no-color = “{ $typed }” has no color.
typed-no-rank = “{ $typed }” has no number or sign, and a wild has no color.
typed-no-rule = “{ $typed }” is not a house rule. They are { $rules }.
typed-no-strategy = “{ $typed }” is not a strategy. They are { $strategies }. Put a comma between players, and a + between the traits of one.
typed-clash = “{ $typed }” cannot be one strategy: expert stands alone, and action cards go either first or last.

## Refusals

study-bad-players = Uno takes 2 to 10 players, not { $players }. Try { $nearest }.
study-no-cards = Nobody can start with no cards. Try 1 each.
study-deck-too-small = The real deck deals 107 cards at most, too few for { $cards } each. Try { $most } each, or simulate with the endless deck.
study-real-deck-too-small = The deck deals 107 cards at most, too few for { $cards } each at this table. Try { $most } each.
study-hand-too-large = A hand of { $cards } cards is too large. Try a million, the largest.
study-bad-rounds = This study takes 1 to { $most } rounds, not { $asked }. Try { $nearest }.
study-bad-deals = The search takes 1 to { $most } deals, not { $asked }. Try { $nearest }.
study-bad-strategies = { $players } players need { $players } strategies, one each, not { $given }. Try { $nearest }.
study-no-rule = A comparison needs a house rule. Choose among { $rules }.
study-same-rules = Computer players always play by { $chosen }, so there is nothing to compare. Choose among { $rules }.
study-no-equilibrium = No best way to play could be worked out from these results. Try another seed.
study-bad-seed = A seed is a whole number, as shown under Details in an earlier study.
odds-too-many = That hand has { $held } of { $card }, but the deck has only { $copies }.
study-has-one = You have a study under way already. Wait for it, or press its Cancel button.
study-queue-full = The queue of studies is full, with { $waiting } waiting. Please try again in a minute.
study-not-running = That study is no longer running. If it shows no answer, the bot was restarted: please ask again.
study-not-yours = Only the member who asked, and managers, can cancel this study.
study-forgotten = This server keeps its latest { $kept } studies, and that one is older. Please ask again.

## While a study runs

study-queued = Waiting for its turn in the queue…
study-starting = Starting…
study-working = Working: { $bar } { $share }
study-cancel = Cancel
study-failed = This study failed.
study-never-begun = { $cause ->
    [shutdown] The bot shut down before this study began. Please ask again.
   *[cancel] Cancelled before it began.
}
study-cut-short = { $cause ->
    [shutdown] Stopped because the bot is shutting down.
    [time] Stopped at the time limit of { $seconds } seconds.
   *[cancel] Cancelled.
} This is what it had by then.

## Under an answer

study-stored = A stored answer, worked out { $when }.
study-alt-text = A chart: { $title }. { $answer }
study-details = Details
study-data = Data
study-change = Change
study-afresh = Run afresh
study-seed = Seed { $seed }.
study-data-file = The figures of this answer, as a table for a spreadsheet.

study-more = More questions
study-guide =
    - **Simulate:** play this table afresh
    - **Compare:** what does a house rule change?
    - **Shortest:** how short can a round be?
    - **Large hands:** what if hands are enormous?
    - **Tournament:** what is the best way to play?
    - `/uno odds`: was my hand any good?
study-button = { $study ->
    [compare] Compare
    [shortest] Shortest
    [large-hands] Large hands
    [tournament] Tournament
   *[simulate] Simulate
}
study-which-rule = Which house rules shall I compare with the classic rules?
study-rules-menu = House rules
study-pick = Pick the rules and how everyone plays, and press **Run**.
study-pick-first = How player 1 plays
study-pick-others = How the others play
study-picked = { $who ->
    [first] Player 1: { $strategy }
   *[others] The others: { $strategy }
}
study-run = Run

review = Review
review-earlier = Round before
