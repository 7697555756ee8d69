### Uno's commands, cards and house rules, and what is said away from a game.

command-uno = Play Uno, or ask a question about it
command-uno-play = Open a table in this channel, for 2 to 10 players
command-uno-play-stake = Coins that each player puts in the pot: 50, 1k, half or all
command-uno-play-cards = Cards dealt to each (7 if left out)
command-uno-play-target = Play a match to this many points, such as 500 (one round if left out)
command-uno-play-timer = Seconds a turn, 10 to 600, or 0 for no timer (60 if left out)
command-uno-play-beacon = Let public randomness from drand shuffle, so that not even the bot can choose the deal
command-uno-table = Bring this channel's table back to the bottom
command-uno-leave = Leave this channel's table. Once the game has started, your stake is lost
command-uno-kick = Remove a player from this channel's table (host or manager)
command-uno-kick-member = Who has to go
command-uno-end = End this channel's table with no winner. With stakes, every player has to ask
command-uno-rules = The rules in force at this channel's table
command-uno-profile = A member's games and wins
command-uno-profile-member = Someone else to look at
command-uno-top = Who has won the most games against other members
command-uno-top-period = Which games count (all-time if left out)

## Cards

uno-card = { $color } { $rank }
uno-color = { $color ->
    [R] Red
    [Y] Yellow
    [G] Green
   *[B] Blue
}
uno-skip = Skip
uno-reverse = Reverse
uno-wild = Wild
uno-wild-four = Wild +4
uno-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

## House rules

uno-classic-rules = Classic rules
uno-rule-line = **{ $name }:** { $meaning }.
uno-rule-name = { $rule ->
    [free-wild-four] Free Wild Draw Four
    [stacking] Stacking
    [stack-any] Stack any
    [draw-to-match] Draw to match
    [seven-zero] Seven-zero
    [jump-in] Jump in
    [must-play] Must play
    [no-challenge] No challenge
   *[auto-uno] Auto UNO
}
# At most 100 characters each.
uno-rule-meaning = { $rule ->
    [free-wild-four] It can be played at any time, and cannot be challenged
    [stacking] A draw card on its own kind passes the sum on
    [stack-any] A +2 or a +4 on either kind passes the sum on
    [draw-to-match] Drawing goes on until a card fits
    [seven-zero] A 7 swaps hands with someone; a 0 passes all hands on
    [jump-in] The top card's twin can be played out of turn
    [must-play] Whoever can play has to
    [no-challenge] A Wild Draw Four cannot be bluffed
   *[auto-uno] Nobody has to call UNO
}

## /uno rules

uno-rules-title = The rules of Uno
uno-rules-turn = Be the first with no cards. Play a card of the top card's **color**, **number** or **sign**, or a Wild. Or draw { $to_match ->
    [yes] until a card fits
   *[no] a card
}, and then play the drawn card or keep it.
uno-rules-turn-must-play = Be the first with no cards. Play a card of the top card's **color**, **number** or **sign**, or a Wild. Only if you have none, draw { $to_match ->
    [yes] until a card fits
   *[no] a card
}. A drawn card that fits has to be played.
uno-rules-actions = **Skip** costs the next player their turn. So do a **+2** and a **Wild +4**, after drawing that { $stacks ->
    [yes] many, unless they stack a draw card on it
   *[no] many
}. **Reverse** changes the direction; with two players it is a Skip. Whoever plays a wild names the color.
uno-rules-no-bluff = **Wild +4** can be played only with no card of the current color in hand.
uno-rules-bluff = **Wild +4** is meant for a hand with no card of the current color, but you may bluff. If its victim challenges, { $stacks ->
    [yes] a bluffer draws the whole stack; after an honest play, the challenger draws the stack and 2 more.
   *[no] a bluffer draws the 4; after an honest play, the challenger draws 6.
}
uno-rules-call = Press **UNO** with two cards or one. Whoever is down to one without it can be **caught** before the next move, and draws 2.
uno-rules-scoring = The winner scores the others' cards: numbers at face value, 20 for an action card, 50 for a wild.
uno-rules-match = The first to **{ $target } points** wins the match.
uno-rules-timer = After **{ $seconds } seconds**, a safe move is made for you. Missing { $missed } turns in a row removes you.
uno-rules-no-timer = There is no timer, but the table ends after half an hour with no move.
uno-rules-in-force = House rules at this table
uno-rules-on-offer = House rules that a host can turn on
uno-rules-none = None.

## Profiles and the ranking

uno-profile-title = Uno profile
uno-profile-empty = { $name } has not finished a game yet. `/uno play` opens a table.
uno-profile =
    { $name }
    With members: { $ranked }
    Against computers alone: { $solo }
    Points scored: **{ $points }**
    Coins from stakes: **{ $coins }**
uno-profile-record = { $games ->
    [0] no games yet
   *[other] **{ $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }** in { $games ->
        [one] { $games } game
       *[other] { $games } games
    } ({ $share })
}

uno-top = Wins at Uno
uno-top-empty = No game between members has ended in this time. Games against computers alone are not ranked.
uno-top-line = { $name }: **{ $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}** in { $games ->
    [one] { $games } game
   *[other] { $games } games
}

## Refusals

uno-bad-cards = Each player gets 1 to 53 cards, which is what the deck is enough for.
uno-bad-timer = A turn's timer is { $least } to { $most } seconds, or 0 for none.
uno-bad-target = A match goes to at most { $most } points.
uno-bad-stake = { $cause } Type a stake like 50, 1k, half or all.
uno-empty-stake = That stake comes to no coins. Leave the stake out to play without one.
uno-no-table = There is no table in this channel. `/uno play` opens one.
uno-table-exists = This channel has a table already: `/uno table` shows it. Each thread can have one of its own.
uno-not-started = The game has not started yet.
uno-started = The game has started. `/uno table` shows it, and `/uno leave` leaves it.
uno-between-rounds = The round is over, and the next is about to be dealt.
uno-sealed = The deal is sealed, and waits for a public random number. Until the cards are dealt, nobody can leave, be removed or end the game.
uno-over = That game is over. `/uno play` opens a new table.
uno-not-seated = You are not at this table. You can join its next game, or use `/uno play` in another channel.
uno-they-are-not-seated = That member is not at this table.
uno-seated-already = You are at this table already.
uno-full = The table is full: it has { $seats } seats.
uno-too-few = A game takes two players. Wait for someone to join, or add a computer.
uno-too-few-staked = A game takes two players. Wait for someone to join, or press **Leave** to get your stake back.
uno-no-computer = There is no computer at this table.
uno-not-the-host = Only the host, { $name }, and managers can do that.
uno-stake-needs-timer = A table with a stake needs a timer, so that nobody can hold the pot up. Leave `timer` out for 60 seconds.
uno-stake-bars-computers = Computers have no coins, so they cannot sit at a table with a stake.
uno-stake-bars-kicks = Nobody can be kicked from a game with a stake. The timer removes a player who stays away.
uno-stake-bars-private-threads = A table with a stake cannot be in a private thread, whose creator could remove the other players. Use a channel or a public thread.
uno-stake-needs-consent = A game with a stake ends early only if all its players ask, or a manager who has had no seat in it.
uno-stake-out-of-range = A stake here is from { $smallest } to { $largest }, not { $stake }. Nothing was taken.
uno-cannot-afford = The stake is { $stake }, and you have { $balance }. Nothing was taken; see `/coins balance`.
uno-moved-on = The table had moved on, so nothing was played.
uno-nobody-to-catch = Nobody can be caught right now. **Catch** is for a player who is down to one card and has not pressed **UNO**.
uno-nothing-to-call = You have no UNO to call.
uno-not-your-turn = It is not your turn.
uno-illegal = That move is not possible now.
