### What the Uno lab answers. Nothing here has markup, since a terminal shows it too.
### A chart's title has room for two lines of 30 characters, and its other texts for one of 36.

study-table = { $players } players, { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
study-endless = endless deck
study-seat = Seat { $number }
study-player = Player { $number }
study-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
study-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
study-pace = about { $length } at { $seconds } seconds a turn
study-nothing-yet = It was stopped before it had an answer.
study-lineup = How they play
study-lineup-line = { $count ->
    [1] Player { $players }
   *[other] Players { $players }
}: { $advice }
study-rounds = Rounds played: { $rounds }{ $unfinished ->
    [0] {""}
   *[other] , of which { $unfinished } went round in circles and are left out
}
study-codes = Strategies: { $codes }
study-model = Computers play whenever they can: nobody draws by choice, bluffs or forgets to call UNO. { $deck ->
    [endless] The endless deck never runs short of any card.
   *[real] The deck is perfectly shuffled.
}
study-intervals = Each ± is a 95% interval.
study-paper = The paper (Gaur, arXiv:2610.14076): { $figures }
study-published-rate = { $strategy } wins { $rate } against random play

# At most 18 characters.
chart-average = average { $turns }
chart-fair-share = fair share { $share }

## simulate

lengths-lead = A round of { $players } lasts about { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}: { $pace }.
lengths-first-seat = { $length } Whoever goes first wins { $rate } of rounds, where a fair share is { $fair }.
lengths-best-player = { $count ->
    [1] Player { $players } wins most: { $rate } of rounds
   *[other] Players { $players } win most: { $rate } of rounds each
}, where a fair share is { $fair }. { $length }
lengths-no-best-player = No strategy here clearly wins most. { $length }
lengths-none-finished = No round finished: play went round in circles.
lengths-mean = Turns on average: { $mean }, with a standard deviation of { $deviation }
lengths-percentiles = Percentiles: { $figures }
lengths-extremes = Shortest and longest: { $least } and { $most }. In theory none is under { $bound }, and there is no maximum
lengths-tail = After turn { $turn }, { $share } of the rounds left end each turn (decay { $decay })
lengths-by-seat = Wins by seat: { $rates }
lengths-by-player = Wins by player: { $rates }
lengths-published = { $mean } turns on average, and the first seat wins { $rate }
lengths-chart = How long a round lasts
lengths-chart-turns = Turns (longest 1% not shown)
lengths-chart-share = Share of rounds
lengths-chart-wins = Rounds won

## compare

compare-lead = With { $rules }, a round is { $way ->
    [longer] { $share } longer
    [shorter] { $share } shorter
   *[unclear] not clearly longer or shorter
}: { $with } turns against { $without }. That is { $pace }.
compare-too-few = Too few rounds finished to compare.
compare-means = Turns on average: { $with } with the rules and { $without } without, a change of { $change }
compare-longest = 99% of rounds end by turn { $with } with the rules, and by turn { $without } without
compare-by-seat = Change in wins by seat, in points: { $changes }
compare-by-player = Change in wins by player, in points: { $changes }
compare-chart = Turns in an average round
compare-chart-with = With the house rules

## odds

odds-lead = This hand wins { $rate } of rounds (±{ $margin }), where a fair share is { $fair }.
odds-rank = { $chance } It is { $way ->
    [better] better
   *[worse] worse
} than about { $share } of dealt hands.
odds-hand = The hand
odds-rate = It wins: { $rate }
odds-method = Player 1 holds it, and takes each seat equally often. The others are dealt as many cards from the rest of the deck.
odds-ranking = Its rank is among { $hands } hands dealt at random, each played in the same way, and is good to a few points.
odds-ranking-without-expert = For the rank, the normal computer plays in place of the expert.
odds-chart = Chance of winning
odds-chart-hand = This hand
odds-chart-strong = A strong hand (top 10%)
odds-chart-middling = A middling hand
odds-chart-weak = A weak hand (bottom 10%)

## tournament

tournament-title = The best way to play with { $players } players
tournament-lead = { $kind ->
    [mix] It pays to vary your play, but to follow this advice most often.
    [beaten] Every strategy can be beaten, and this advice is beaten least.
   *[best] Of 48 strategies, none clearly beats this advice.
} Against random play it wins { $rate } of rounds, where a fair share is { $fair }.
tournament-advice = The advice
tournament-winner = The winner, against random play: { $strategy }
tournament-mix = The best mix: { $parts }
tournament-rival = Its closest rival, at a table that follows the advice: { $strategy }
tournament-ties = Too close to call: { $strategies }
tournament-beaten-by = Beaten by: { $strategies }
tournament-against-random = Against random play alone, another did as well or better: { $strategy }
tournament-method = Each of 48 fixed strategies plays alone at a table of each other one, with 7 cards. { $players ->
    [2] The winner leads the mix whose worst result is best.
   *[other] The winner is the strongest that no lone player clearly beats.
} None of them counts cards, bluffs or draws by choice, so another player can do better.
tournament-traits = What each trait does to the wins against random play
tournament-ranking = Wins against { $strategy }
tournament-chart = Wins against random play
tournament-chart-together = Best: all the advice together

## shortest

shortest-title = Shortest rounds: { $table }
shortest-lead = If everyone helps and sees every card, a round can end in about { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}: { $pace }. None can take fewer than { $bound }.
shortest-none-solved = The search gave up on every deal, but no round can take fewer turns than { $bound }.
shortest-deals = Deals searched: { $deals }
shortest-mean = Fewest turns on average: { $mean }, from { $least } to { $most }
shortest-at-bound = Deals that reach the minimum: { $share }
shortest-unsolved = Unsolved deals: { $deals }. They are left out and tend to be the longest, so the average is likely too low: with them it is at least { $mean }
shortest-published = { $mean } turns on average
shortest-method = Every hand and the stock's order are known, all players work together, anyone may win, drawing by choice is allowed, and the stock is never reshuffled.
shortest-line = The best deal ends on turn { $turns }. The first card is { $card }.
shortest-holds = { $name } holds { $cards }.
shortest-chart = The shortest that a deal allows
shortest-chart-turns = Turns
shortest-chart-share = Share of deals
# At most 18 characters.
shortest-chart-least = minimum { $turns }

## large-hands

large-title = { $players } players, hands of up to { $cards }
large-lead = With hands of { $cards }, a round lasts about { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}: { $pace }. That is { $official } turns for each card dealt, or { $free } if a Wild +4 may be played at any time.
large-point = { $rule }, hands of { $cards }: { $turns } turns a card (rounds: { $rounds })
large-limits = turns a card tend to { $official }, or to { $free } with a free Wild +4
large-untested = The paper tests its limits on up to five players only.
large-chart = Turns for each card dealt
large-chart-cards = Cards in each hand
# At most 18 characters.
large-chart-limit = limit { $turns }

trace-title = One round: { $table }
trace-lead = The winner went out on turn { $turns }: { $pace }. { $peak ->
    [0] They never held a Wild +4.
   *[other] Their hoard of Wild +4s grew to { $peak }, and went in the last { $last ->
        [one] turn
       *[other] { $last } turns
    }.
}
trace-hoard = { $name }: dealt { $dealt }, held { $peak } on turn { $turn }, ended with { $left }
trace-predicted = a large hand hoards one card in 23, which here is { $hoard }
trace-chart = Wild +4s in each hand
trace-chart-turn = Turn
trace-chart-winner = { $name } (won)
# At most 18 characters.
trace-chart-predicted = predicted { $hoard }

## Moves, told after the round

told-cards = { $count ->
    [0] nothing
    [one] { $count } card
   *[other] { $count } cards
}
told-drew = { $name } drew { $cards }.
told-played = { $name } played { $card }.
told-named = { $name } named { $color }.
told-kept = { $name } kept the drawn card.
told-swapped = { $name } swapped hands with { $other }.
told-passed-on = All hands moved on.
told-bluff-found = { $name } challenged, and it was a bluff.
told-no-bluff = { $name } challenged, but it was no bluff.
told-caught = { $name } caught a missed UNO.
told-timed-out = { $name } ran out of time.
told-left = { $name } left.

# Each is the $better or the $played of review-better, as a card's name can be.
option-color = naming { $color }
option-swap = swapping with { $name }
option-other = { $step ->
    [draw] drawing
    [pass] keeping the card
    [challenge] challenging
   *[accept] taking the cards
}

## Review

review-title = Review of round { $round }
review-won = You won. At worst, your chance was { $lowest }.
review-lost = You lost. At best, your chance was { $highest }.{ $fall ->
    [0] {""}
   *[other] {" "}It fell most at move { $fall }.
}
review-left = You left at move { $number }, with a chance of { $chance }.
review-last-seated = { $name } won, since everyone else left.
review-no-progress = Nobody went out, so the lowest hand won: { $names }.
review-watched = { $name } won. At worst, their chance was { $lowest }.
review-broken-off = This round was broken off, so nobody won.
review-turning-points = Turning points
review-swing = { $mark }, move { $number } ({ $cause ->
    [luck] luck
    [choice] a choice
   *[lapse] a lapse
}): { $deeds } { $who ->
    [you] Your chance
   *[other] { $name }
}: { $from } → { $to }
review-account-heading = { $who ->
    [you] Your luck and choices
   *[other] { $name }: luck and choices
}
review-deal = The deal gave a chance of { $chance }, where a fair share is { $fair }.
review-account = { $largest ->
    [draws] After that, the luck of the draw mattered most.
    [own] After that, own moves mattered most.
    [others] After that, the others' moves mattered most.
   *[none] Nothing changed that much.
} In points: cards drawn { $draws }, own moves { $own }, the others' moves { $others }.
review-advice-heading = { $who ->
    [you] By what you could see
   *[other] { $name }: by what they could see
}
review-better = Move { $number }, with { $held ->
    [one] { $held } card
   *[other] { $held } cards
} left and { $top } on top: { $better } ({ $better_rate }) was better than { $played } ({ $played_rate }).
review-lapse = { $lapse ->
    [uno] Not calling UNO
    [jump] Not jumping in
   *[time] Running out of time
} ({ $times }×) cost { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
review-no-jump = { $name } did not jump in. { $deeds }
review-no-mistake = No other move was clearly better than the ones made.
review-method = Each chance comes from thousands of endings of that position, with every hand known, the stock shuffled, and everyone playing like the normal computer. In a round of usual length it is good to about one point. A choice can turn a round through no fault of its player, who could not see the other hands.
review-advice-method = The advice uses only the player's own cards and what the table had shown. It names a move only if that wins at least one point more, and by more than chance explains.
review-chart = Chance of winning
review-chart-move = Move
