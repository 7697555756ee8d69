command-verify = Check a result, and get its record to check for yourself
command-verify-id = A recent result, a link to its message, or the hash from under it

verify-valid = ✅ The record is valid
verify-invalid = ❌ The record is not valid
verify-other-hash = Its hash is not the posted one, { $hash }.
verify-flaw-unknown-format = It is in a format that this version of the bot cannot check.
verify-flaw-hash = Its contents do not match a hash that it states, so it was changed or damaged.
verify-flaw-form = A part of it is missing, malformed or out of place.
verify-flaw-rules = Its terms, moves or result do not fit the rules of its game.
verify-flaw-seed = Its seed is not the one that was fixed beforehand.
verify-flaw-beacon = Its public random number is missing, wrong or not called for.
verify-flaw-outcome = Working it out again gives another result than it states.
verify-flaw-payout = Its moves do not give the payout that it states.
verify-flaw-chain = Its tie to earlier draws, rounds or changes is broken.
verify-on-the-page = That is my own word. [Check it on your device]({ $url })
verify-file-on-the-page = That is my own word. To check it on your device, save the file and pick it on [this page]({ $url }).
verify-yourself = Check it without this bot: `croupier verify { $file }`
verify-too-large = The record's file is larger than this server lets me upload.
verify-page-of = Page { $page } of { $pages }

## Finding a record

verify-suggestion = { $kind ->
    [mines] Your round of mines
    [uno] Uno
    [teams] Teams
    [raffle] Raffle
    [seal] Sealed draw
   *[spin] Spin
}{ $number ->
    [0] {""}
   *[other] {" "}#{ $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] just now
   *[other] { $count } min ago
}
verify-hours-ago = { $count } h ago
verify-days-ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
verify-other-server = That message is in another server. Use `/verify` there.
verify-message-gone = That message has been deleted. `/wheel history` still lists each draw, with its id.
verify-message-hidden = I cannot read that message: in its channel, I need **View Channel** and **Read Message History**. Its **Verify** button works without them, and so does the hash under it.
verify-message-has-no-record = That message shows no result of mine. A game gets its record when it ends.

## What happened

verify-someone = Someone
verify-me = The bot
verify-titled = **{ $title }**
verify-names = { $count ->
    [one] { $count } name
   *[other] { $count } names
}
verify-winners = { $count ->
    [one] { $count } winner
   *[other] { $count } winners
}
verify-entrants = { $count ->
    [one] { $count } entrant
   *[other] { $count } entrants
}
verify-entries = { $count ->
    [one] { $count } entry
   *[other] { $count } entries
}
verify-spun = **{ $host }** drew { $winners } from { $names } { $when }.
verify-resting = { $count } more had already had a turn, and sat out.
verify-source = { $among ->
    [any-reaction] The names are those who had reacted to [this message]({ $url }).
    [reaction] The names are those who had reacted with { $what } to [this message]({ $url }).
    [vote] The names are those who had voted for “{ $what }” in [this poll]({ $url }).
    [mentions] The names are those mentioned in [this message]({ $url }).
    [file] The names are from the file “{ $what }” of [this message]({ $url }).
   *[lines] The names are the lines of [this message]({ $url }).
}
verify-owed = Those who had been absent for their turn were drawn before all others.
verify-called-first = Called first
verify-last-standing = The wheel showed that by taking the other names off.
verify-prizes = Prizes
verify-split = **{ $host }** split { $names } into { $count ->
    [one] { $count } team
   *[other] { $count } teams
} { $when }. Every such split was equally likely.
verify-team = Team { $number }
verify-sealed = This is a seal: it fixed a draw's inputs { $when }, and holds no result.
verify-raffled = **{ $host }** raffled **{ $prize }** among { $entrants }, drawn { $when }.
verify-frozen = This is the list of **{ $host }**'s raffle of **{ $prize }**, frozen { $when } with { $entrants }. It holds no result.
verify-no-winner = There is no winner.
verify-mined = **{ $player }** bet { $bet } against { $hazards } hazards { $when }, { $ending ->
    [hit] and hit one.
    [gave-up] and gave up.
   *[collected] and collected { $paid }.
}
verify-cells = Cells opened, counted row by row: { $cells }.
verify-fraction = Only whole coins are paid. The part of a coin kept for the next round went from { $before } to { $after }.
verify-dealt = { $players } played round { $round } of Uno { $when }, with { $rules }.
verify-computer = { $name } (computer)
verify-replayed = { $moves ->
    [one] Its { $moves } move was replayed from the shuffle, and is legal.
   *[other] All { $moves } moves were replayed from the shuffle, and are legal.
}
verify-round-won = 🎉 **{ $names }** won { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
verify-broken-off = The round was broken off, so nobody won it.
verify-scores = Points so far, in a match to { $target }
verify-score = { $name }: { $points }
verify-rounds = Earlier rounds, all replayed too
verify-round = Round { $round }: { $result }

## Chances

verify-won = 🎉 **{ $name }** had a chance of **{ $chance }**.
verify-won-a-pick = 🎉 **{ $name }** had a chance of **{ $chance }** at pick { $pick }.
verify-more-winners = …and { $count } more, listed below.
verify-other-winners = The other winners
verify-equal = Everyone had the same chance.
verify-bonus-unchecked = A record holds no roles, so it cannot show who deserved the extra entries.
verify-chances = Chances at the first pick
verify-share = { $name }: { $entries }, { $chance }
verify-shares = { $count } with { $entries } each: { $chance } each

## A raffle's changes

verify-changed = { $before ->
    [0] ✏️ Its winners were changed after the draw, as listed below.
   *[other] { $after ->
        [0] ✏️ It was changed before the close, as listed below.
       *[other] ✏️ It was changed before the close and after the draw, as listed below.
    }
}
verify-after-the-draw = After the draw
verify-before-the-close = Before the close
verify-change = **{ $who }** { $what ->
    [edited] edited the raffle
    [ended-early] ended it early
    [cancelled] cancelled it
    [passed-over] passed over a winner
   *[rerolled] rerolled
} on { $when }. Why: { $why }
verify-removal = **{ $who }** removed **{ $name }** on { $when }. Why: { $why }
verify-restoration = **{ $who }** put **{ $name }** back on { $when }. Why: { $why }
verify-prize-won = { $prize }: **{ $name }**
verify-claims-unchecked = A record holds no claims, so that a prize went unclaimed is the bot's word.
verify-replacement = - { $old } → { $new }
verify-nobody-left = nobody was left

verify-you-were-removed = **{ $who }** removed you from this raffle on { $when }. Why: { $why }
verify-you-were-replaced = You were drawn as a winner, but **{ $who }** replaced you on { $when }. Why: { $why }
verify-you-won = You are a winner of this raffle. { $standing }
verify-you-were-in = You had { $entries }. The draw put you in place { $place } of { $places }.
verify-you-are-listed = You are on this list, with { $entries }.
verify-you-were-not-in = You were not in this raffle.

## What it proves

verify-level-record = The bot picked the random number itself, so whoever runs it could have chosen the result.
verify-level-commitment = The random number was fixed beforehand, but whoever runs the bot knew it.
verify-level-beacon = A public random number decided after [everything was fixed]({ $url }), so neither the host nor whoever runs the bot could choose the result.
verify-late = ⚠️ That message came late: on { $posted }, though it was due on { $due }. An outage can cause that, but each 3 seconds of delay allowed whoever runs the bot another try.

verify-hashes = Seeds and hashes
verify-seed = Seed: `{ $seed }`
verify-commitment = Seed's hash, as shown at the start: `{ $hash }`
verify-list-hash = List's hash: `{ $hash }`
verify-list-posted = [The list, as it was posted]({ $url })
verify-drand-round = drand round: `{ $round }`
verify-opening = This draw's opening: `{ $hash }`
verify-previous-opening = The opening of the draw before: `{ $hash }`
verify-amendment = Latest amendment: `{ $hash }`
