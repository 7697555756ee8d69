### A game of Uno, from its lobby to its result.
### Where `$who` is `you`, the reader is meant, and otherwise the player called `$name`.

## The lobby

uno-lobby-title = Uno: who is in?
uno-terms = { $target ->
    [0] One round
   *[other] A match to { $target } points
}, { $cards ->
    [one] { $cards } card each
   *[other] { $cards } cards each
}, { $seconds ->
    [0] no timer
   *[other] { $seconds } s a turn
}.
uno-terms-stake = **Stake: { $stake }** each. The winner takes the pot; leaving after the start forfeits.
uno-terms-sealed = 🔒 A public random number shuffles, so not even the bot can choose the deal.
uno-terms-classic = Classic rules, which `/uno rules` explains.
uno-lobby-seats = **{ $taken } of { $seats } seats**
uno-lobby-host = { $name } (host)
uno-lobby-closes = The host presses Start. Left alone, the lobby closes { $when }.
uno-join = Join
uno-join-for = Join for { $stake }
uno-leave = Leave
uno-start = Start
uno-add-computer = Add computer
uno-play-computer = Play a computer
uno-rules-menu = House rules: none
uno-computers-menu = Easier or harder computers
uno-add-level = Add one: { $level }
uno-remove-computer = Remove the last one
uno-level = { $level ->
    [easy] easy
    [hard] hard
   *[normal] normal
}
uno-level-meaning = { $level ->
    [easy] Plays any card that fits
    [hard] Remembers the cards, and thinks ahead
   *[normal] Keeps its wilds, and attacks
}

## The table

uno-how-to-get-cards = Players: press **Hand** to see your cards in private.
uno-title = Uno
uno-title-match = Uno · round { $round } of a match to { $target }
uno-seat = { $name }: **{ $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}**
uno-wants-to-end = wants to end
uno-pot = Pot: { $pot }
uno-host = Host: { $name }
uno-catch-hint = **Catch** whoever is down to one card without pressing **UNO**, and they draw 2.
uno-shuffle = Shuffle's hash: `{ $hash }`
uno-ping-dealt = { $others }: the cards are dealt. Press **Hand** to see yours.

## Whose turn it is

uno-turn = { $who ->
    [you] **Your turn**
   *[other] **{ $name }'s turn**
}
uno-turn-color = { $turn }: name a color
uno-turn-swap = { $turn }: swap hands with whom?
uno-turn-penalty = { $turn }, facing **{ $cards } cards**
uno-turn-ends = { $turn } · ends { $when }
uno-last-chance = ⚠️ You have missed { $missed } turns in a row. Miss one more, and you lose your seat.
uno-last-chance-staked = ⚠️ You have missed { $missed } turns in a row. Miss one more, and you lose your seat and your stake of { $stake }.

## A hand

uno-hand = Hand
uno-draw = Draw
uno-pass = Pass
uno-call = UNO
uno-catch = Catch
uno-accept = Accept { $cards } cards
uno-challenge = Challenge
uno-bluff = { $card } (bluff)
uno-top-card = Top card: **{ $card }**
uno-your-cards = { $cards ->
    [one] Your last card:
   *[other] Your { $cards } cards:
}
uno-count = { $who ->
    [you] You **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = The drawn card fits: **{ $card }**
uno-they-held = { $name } held: { $cards }
uno-challenge-terms = **Challenge**: if they held { $color }, they draw the { $cards }. If not, you draw { $more }.
uno-hand-lasts = Live until { $time }. Any press renews that.
uno-hand-paused = This hand has stopped following the game, since Discord allows that for only 15 minutes after a press. Press **Hand** to bring it back.
uno-hand-replaced = Your cards have moved to another message.

## What happened. `$deeds` is some of the phrases below, joined by commas.

uno-did = { $who ->
    [you] You { $deeds }
   *[other] { $name } { $deeds }
}
uno-took = { $who ->
    [you] You took
   *[other] { $name } took
} { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
uno-skipped = { $who ->
    [you] You were skipped
   *[other] { $name } was skipped
}
uno-whom = { $who ->
    [you] you
   *[other] { $name }
}
uno-earlier-turns = (and earlier turns)
uno-timed-out = ran out of time
uno-went = left the game
uno-was-removed = missed { $missed } turns in a row and was removed
uno-was-kicked = was removed by the host or a manager
uno-called = called UNO
uno-caught = caught { $whom } without UNO
uno-drew = { $cards ->
    [0] found nothing to draw
    [one] drew { $cards } card
   *[other] drew { $cards } cards
}
uno-played = played { $card }
uno-jumped-in = jumped in with { $card }
uno-named = named { $color }
uno-found-bluff = challenged { $whom }: a bluff
uno-found-no-bluff = challenged { $whom }: no bluff
uno-swapped = swapped hands with { $whom }
uno-passed-on = passed every hand on

## Leaving

uno-forfeit-question = Leave the game? Your stake of **{ $stake }** stays in the pot, and you cannot come back. To end the game and share the pot, all players can use `/uno end`.
uno-forfeit = Leave and forfeit
uno-stay = Stay
uno-left-lobby = { $stake ->
    [0] You have left the table.
   *[other] You have left the table, and your stake of { $stake } was refunded.
}
uno-you-left = You have left the game.
uno-you-timed-out = You missed { $missed } turns in a row, so you lost your seat at Uno.
uno-you-were-kicked = The host or a manager removed you from the game.
uno-stake-lost = { $why } Your stake of { $stake } stayed in the pot.
uno-kicked = { $asker } removed { $name } from the table.
uno-ended = { $asker } ended the table.
uno-end-asked = { $asker } wants to end the game and share out the pot. That takes `/uno end` from { $others } too, within two minutes and before { $asker } plays on.

## The result

uno-wins = { $count ->
    [one] { $names } wins
   *[other] { $names } win
}
uno-wins-match = { $count ->
    [one] { $names } wins the match to { $target }
   *[other] { $names } win the match to { $target }
}
uno-you-win = 🏆 **You win!**
uno-game-over = The game is over. **{ $wins }.**
uno-closed = Uno: the table has closed
uno-closed-briefly = The table has closed.
uno-round-over = Uno: round { $round } is over
uno-round-won = **{ $names }** won round { $round }, for { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
uno-went-out = **{ $name }** went out with **{ $card }** on turn { $turns }, for { $points }.
uno-last-seated = **{ $name }** is the last one at the table.
uno-no-progress = The round was going nowhere after { $turns } turns, so the lowest hand wins it: **{ $name }**, for { $points }.
uno-score = { $name }: { $score }
uno-points-held = { $points ->
    [one] { $points } point left in hand
   *[other] { $points } points left in hand
}
uno-comparison = { $length ->
    [longer] The round was longer
   *[shorter] The round was shorter
} than { $share } of simulated ones of this size, which last { $mean } turns on average.
uno-next-deal = The next round is dealt { $when }.
uno-pot-paid = The pot of **{ $pot }** has been paid.
uno-end-called = It was ended early.
uno-end-idle = Nothing happened for too long.
uno-end-deserted = Every member has left.
uno-end-channel-gone = Its channel was deleted or closed.
uno-end-seal-refused = I could not post the deal's seal in this channel.
uno-all-refunded = { $cause } Each stake of { $stake } was refunded.
uno-pot-shared = { $cause } Those still seated shared the pot.
uno-rematch = Rematch
uno-rematch-for = Rematch for { $stake }
uno-rematch-joined = { $stake ->
    [0] You have joined the rematch. Its host starts it.
   *[other] You have joined the rematch for { $stake }. Its host starts it.
}
