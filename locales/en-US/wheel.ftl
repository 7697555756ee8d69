command-wheel = Pick winners and teams from a list
command-wheel-spin = Spin a wheel of names. With no names, it opens a box to paste them into
command-wheel-spin-names = Names, separated by commas. Ann *3 gives Ann three times the chance
command-wheel-spin-file = A text, CSV, TSV or xlsx file; you get a private preview first
command-wheel-spin-list = A saved list
command-wheel-spin-role = Everyone with this role
command-wheel-spin-voice = Everyone in this voice channel
command-wheel-spin-winners = How many to draw at once (1 if left out)
command-wheel-spin-mode = Whether a winner can win again
choice-repeat = repeat
choice-no-repeat = no-repeat
choice-everyone-once = everyone-once
command-wheel-spin-title = What the draw is for
command-wheel-spin-dedupe = Count a name that appears twice only once
command-wheel-spin-column = The table's column of names: its header, letter or number
command-wheel-spin-weight_column = The table's column of weights, or none
command-wheel-spin-animate = False shows the result at once, as a still
command-wheel-spin-beacon = Let public randomness from drand decide, so that not even the bot can pick the winners
command-wheel-spin-prizes = A prize for each winner, the best first, with | between them
command-wheel-spin-last_standing = Take names off the wheel until only the winner is left
command-wheel-teams = Split names into even teams at random
command-wheel-teams-names = Names, separated by commas
command-wheel-teams-file = A text, CSV, TSV or xlsx file; you get a private preview first
command-wheel-teams-list = A saved list
command-wheel-teams-role = Everyone with this role
command-wheel-teams-voice = Everyone in this voice channel
command-wheel-teams-teams = How many teams (2 if left out)
command-wheel-teams-size = Or the most people in a team
command-wheel-teams-title = What the teams are for
command-wheel-teams-dedupe = Count a name that appears twice only once
command-wheel-teams-column = The table's column of names: its header, letter or number
command-wheel-teams-weight_column = A weight of 0 in this column leaves a name out; none keeps everyone
command-wheel-teams-beacon = Let public randomness from drand decide, so that not even the bot can pick the teams
command-wheel-teams-without = Those who are away today, separated by commas
command-wheel-history = The spins, teams and raffles drawn here, with their numbers and the ids of their records
command-wheel-list = Lists that remember who has had a turn
command-wheel-list-save = Save names as a list. With no names, it opens a box to paste them into
command-wheel-list-save-name = What to call the list
command-wheel-list-save-names = Names, separated by commas
command-wheel-list-save-file = A text, CSV, TSV or xlsx file; you get a private preview first
command-wheel-list-save-list = Another saved list to copy
command-wheel-list-save-role = Everyone who has this role now
command-wheel-list-save-voice = Everyone who is in this voice channel now
command-wheel-list-save-mode = Whether a winner can win again (everyone-once if left out)
command-wheel-list-save-dedupe = Count a name that appears twice only once
command-wheel-list-save-column = The table's column of names: its header, letter or number
command-wheel-list-save-weight_column = The table's column of weights, or none
command-wheel-list-show = See a list, and who has had a turn
command-wheel-list-show-name = The list
command-wheel-list-add = Add a few names to a list
command-wheel-list-add-name = The list
command-wheel-list-add-names = Names, separated by commas
command-wheel-list-remove = Take a few names off a list
command-wheel-list-remove-name = The list
command-wheel-list-remove-names = Names, separated by commas
command-wheel-list-edit = Change a list's names or mode. Whoever stays keeps their turn
command-wheel-list-edit-name = The list
command-wheel-list-edit-names = All the names that it should have; leave out to edit them in a box
command-wheel-list-edit-file = A file with all the names that it should have
command-wheel-list-edit-role = Everyone who has this role now
command-wheel-list-edit-voice = Everyone who is in this voice channel now
command-wheel-list-edit-mode = A new mode
command-wheel-list-edit-column = The table's column of names: its header, letter or number
command-wheel-list-edit-weight_column = The table's column of weights, or none
command-wheel-list-reset = Give everyone on a list their turn back
command-wheel-list-reset-name = The list
command-wheel-list-delete = Delete a list. The records of its draws stay
command-wheel-list-delete-name = The list

wheel-done = Done.
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names } and { $more } more
}

## A spin

spin-untitled = Wheel
spin-title = { $title } · spin { $number }
spin-turning = **Spinning…**
spin-alt-turning = { $entries ->
    [one] A wheel of { $entries } entry, spinning
   *[other] A wheel of { $entries } entries, spinning
}
spin-alt-stopped = { $entries ->
    [one] A wheel of { $entries } entry, stopped on { $name }
   *[other] A wheel of { $entries } entries, stopped on { $name }
}
spin-winners = { $count ->
    [one] { $count } winner
   *[other] { $count } winners
}
spin-prize = { $winner }: { $prize }
spin-stand-in = { $winner }, in place of { $absent }
spin-absent-name = ~~{ $name }~~ (absent)
spin-taken-off = Left standing after these were taken off, the last first: { $names }.
spin-called-first = Called first, after an absence: { $names }.
spin-too-few = You asked for { $wanted } winners, but only { $won } could win, so everyone was drawn.
spin-foregone = Only one could win, so no randomness was used.
spin-no-stand-in = Nobody was left to stand in.
spin-absent-go-first = The list's next `/wheel spin` calls the absent first.
spin-crosses = Of the winners, { $before } finished the cycle and { $after } began the next.
spin-progress = { $called } of { $everyone } called{ $left ->
    [0] .
   *[other] , { $left } left in this cycle.
}
spin-ends-cycle = The next spin starts a new cycle.
spin-nobody-left = Nobody is left on the wheel.
spin-earlier = **Earlier**
spin-earlier-line = Spin { $number }: { $names } `{ $id }`
spin-list = { $entries ->
    [one] { $entries } entry
   *[other] { $entries } entries
}, { $weighted ->
    [true] weighted
   *[false] not weighted
}, { $mode } mode.
spin-again = Spin again
spin-remove = Remove and spin
spin-odds = Odds
spin-absent = Absent
spin-absent-menu = Absent: draw someone else for…
spin-absent-among = Absent, among { $first } to { $last }…
spin-absent-numbers = Their numbers in the list of winners
spin-absent-unknown = “{ $typed }” is no winner's number. Give numbers from 1 to { $last }, with commas between them.
spin-newer = That button was for spin { $seen }, so nothing was drawn. A newer spin exists: spin { $number }.
spin-moved-on = A newer spin of this wheel exists: { $url }

spin-bad-winners = A spin draws from 1 to { $most } winners.
spin-blank-prize = Prize { $place } is empty. Put one | between each two prizes, as in: A mug | A pen
spin-long-prize = Prize { $place } is longer than the limit of { $most } characters.
spin-prizes-differ = Each winner gets one prize, but there { $winners ->
    [one] is { $winners } winner
   *[other] are { $winners } winners
} for { $prizes ->
    [one] { $prizes } prize
   *[other] { $prizes } prizes
}. Put a | between the prizes, or leave winners out.
spin-standing-repeats = Several cannot be left standing in the mode repeat, where one name can win twice. Choose another mode.

wheel-odds-title = { $winners ->
    [one] Chances to be drawn next
   *[other] Chances to be the next spin's first winner
}
wheel-odds-nobody = Nobody is left on the wheel, so there is no next spin and no chance of a repeat.
wheel-odds-alike = Each of the { $count } has a chance of **{ $chance }**.
wheel-odds-among = Each has a chance of **{ $chance }** to be among its { $winners } winners.
wheel-odds-repeat = { $winners ->
    [one] Each spin is independent, so a repeat is normal. The chance of one is { $two } in 2 spins, { $three } in 3 spins, { $five } in 5 spins.
   *[other] Each pick is independent, so a repeat is normal. The chance of one is { $two } in 2 picks, { $three } in 3 picks, { $five } in 5 picks.
}
wheel-odds-no-repeat = Winners leave the wheel, so the chance of a repeat is 0%.
wheel-odds-everyone-once = Winners rest until everyone has had a turn, so within a cycle the chance of a repeat is 0%.

## Teams

teams-untitled = Teams
teams-line = **Team { $number }** ({ $size }): { $names }
teams-sizes = { $names } names in { $teams } teams.
teams-no-weights = Weights play no part in teams.
teams-away = Away, and so left out: { $names }.
teams-absent = { $count ->
    [one] { $names } was just marked absent.
   *[other] These were just marked absent: { $names }.
} Leave them out of the teams?
teams-leave-out = Leave them out
teams-keep-all = Keep everyone
teams-both-given = Give the number of teams or their size, not both.
teams-too-few = There have to be at least 2 teams, of at least 1 person.
teams-unfilled = { $names ->
    [one] { $names } name
   *[other] { $names } names
} cannot fill { $teams } teams. Ask for fewer teams, or add names.
teams-only-one = With { $names ->
    [one] { $names } name
   *[other] { $names } names
}, a size of { $size } makes only one team. Ask for a smaller size.

## Saved lists

list-summary = { $entries ->
    [one] { $entries } entry
   *[other] { $entries } entries
}, { $mode }.
list-progress = { $entries ->
    [one] { $entries } entry
   *[other] { $entries } entries
}, { $mode }: **{ $called } of { $everyone } called**.
list-owed = **Absent, and called first**
list-to-come = **Still to come**
list-had-a-turn = **Have had a turn**
list-maker = Made by { $maker }.
list-saved = Saved.
list-added = Added { $count }: { $names }
list-removed = Removed { $count }: { $names }
list-respelled = { $turns ->
    [true] Respelled, with their turns kept: { $names }
   *[false] Respelled: { $names }
}
list-turns-not-kept = A new name starts without a turn. If it is a new spelling of a removed one, that one's turn was not kept.
list-namesakes = ⚠️ There more than once: { $names }. The same name shares one turn, so calling one ticks off the others too.
list-tell-apart = Tell them apart
list-reset = Everyone has their turn back: { $called ->
    [one] { $called } tick
   *[other] { $called } ticks
}{ $absent ->
    [0] {""}
    [one] {" "}and { $absent } absence
   *[other] {" "}and { $absent } absences
} went.
list-deleted = Deleted **{ $name }**, on which { $called } of { $everyone } had had a turn. After the hour in which **Undo** works, this file brings its names back with `/wheel list save`.
list-undo = Undo
list-undone = The list is as it was before.
list-too-long-to-edit = This list does not fit an edit box. Change this file, and send it back with `/wheel list edit` and `file`.

## Refusals

wheel-not-the-host = Only this wheel's host and managers can spin it. Start your own with `/wheel spin`.
wheel-nobody-left = Nobody is left to draw on this wheel, so nothing was changed. Start a new one with `/wheel spin`.
wheel-too-many-large = Each draw stores its whole list, so a server's draws from lists of over { $large } can hold { $most } entries in 24 hours. This one would pass that, and nothing was drawn. Try later, or draw several `winners` at once.
list-unnamed = A list needs a name.
list-used-up = Everyone on **{ $name }** has been drawn. `/wheel list reset` puts them all back.
list-unknown = This server has no list called **{ $name }**. `/wheel list save` makes one.
list-not-yours = Only its maker and managers can change **{ $name }**.
list-exists = There is a list called **{ $name }** already. Change it with `/wheel list edit`, or choose another name.
list-too-many = You have { $most } lists here, which is the limit. Delete one with `/wheel list delete` first.
list-size = { $size ->
    [0] That would leave nobody on the list, so nothing was changed. `/wheel list delete` deletes it.
   *[other] That would make { $size } entries, and the limit is { $most }, so nothing was changed.
}
list-nobody-called = Nobody on the list is called **{ $name }**, so nothing was done. Check the spelling, and put commas between names.
list-several-called = Several on the list could be **{ $name }**, so nothing was done. Type the name exactly as it is there, or pick the member with @.
list-too-late-to-undo = The list has been changed or spun since, so that cannot be undone now. `/wheel list add` and `remove` can put it right.
list-changed = The list was changed or spun at the same moment, so nothing was drawn. Please spin again.

sources-several = Give one source of names, not { $options }.
sources-do-spin = Spin
sources-do-teams = Make teams
sources-do-save = Save
sources-from-list = From the list “{ $name }”.
sources-dropped-duplicates = Left out { $duplicates }.
sources-kept-duplicates = It has { $duplicates }, each counted; dedupe keeps only the first.
sources-keeps-no-turns = This wheel does not count toward the list's turns.
sources-needs-intent = Discord lists a role's members only for a bot with the Server Members Intent. The person who runs this bot can turn it on in the Developer Portal, on the Bot page, under Privileged Gateway Intents; no restart is needed. Until then, use voice, names or a file.
sources-place = { $kind ->
    [role] the role “{ $name }”
   *[voice] the voice channel “{ $name }”
}
sources-from = From { $place }.
sources-nobody = There is nobody to draw: { $place } has no members, apart from any bots.
sources-too-many = The limit is { $most } entries, and { $place } has more.
sources-left-out-bots = { $count ->
    [one] Left out { $count } bot.
   *[other] Left out { $count } bots.
}
sources-large-file = “{ $name }” is larger than the limit of { $most } MiB.
sources-no-download = I could not download “{ $name }” from Discord, so nothing was done. Please send it again.
