### What spins, teams, raffles and deals share: their numbers, their chances and their seals.

draw-number = { $earlier ->
    [0] Draw #{ $number } in { $channel }, and { $host }'s first in this server within the hour.
    [1] Draw #{ $number } in { $channel }. { $host } had already drawn once in this server within the hour.
   *[other] Draw #{ $number } in { $channel }. { $host } had already drawn { $earlier } times in this server within the hour.
}
draw-unequal = ⚖️ { $picks ->
    [1] Chances were unequal
   *[other] Chances at the first pick were unequal
}: from { $most } for **{ $name }** down to { $least }.
draw-unequal-entries = ⚖️ Chances were unequal: some entrants had { $entries } entries, and the others 1.

edit-line = - { $term ->
    [prize] The prize
    [prizes] The prizes
    [description] The description
    [winners] The number of winners
    [ends] The end
   *[other] { $term }
}: { $from } → { $to }
edit-text = “{ $text }”
edit-none = none
change-cause = { $cause ->
    [changed_outside] its stored terms were changed outside the bot
    [unclaimed] did not claim the prize in time
    [lost_role] no longer has the required role
   *[left_server] no longer in the server
}

## Sealed draws

seal-of-draw = 🔒 **Draw #{ $number } is sealed.** Its list cannot change now, and a public random number that appears in a few seconds decides.
seal-of-deal = 🔒 **The deal of round { $round } is sealed.** Its seats and rules cannot change now, and a public random number that appears in a few seconds shuffles.
seal-hash = Seal: `{ $hash }`
seal-waiting = 🔒 **Sealed.** Waiting a few seconds for a public random number…
seal-drand-is-late = 🔒 **Sealed.** ⚠️ drand, the source of the public random number, does not answer. I keep trying, and no other number will be used.
seal-cannot-post = 🔒 **Sealed.** ⚠️ I cannot post the seal in this channel, and the draw waits for that. Please check my permissions here.
seal-given-up = **Nothing was drawn**, since I could not post the seal in this channel.
seal-decided = 🔒 Decided by a public random number, after [its seal]({ $url }) was posted.
seal-drand-is-down = drand, the source of the public random number, does not answer right now, so nothing was sealed. You can try again later, or go on without it: the result can still be checked, but whoever runs this bot could have chosen it.
seal-draw-without = Draw without the beacon
seal-deal-without = Start without the beacon
seal-started-without = The game has started, without the beacon.
seal-list-is-sealed = A sealed spin of this list is waiting for its result, so nothing was drawn. Please try again once that is shown.
seal-not-drawn = This wheel's latest spin is sealed, and has no result. `/wheel history` shows where it stands.

## /wheel history

draws-title = Draws, newest first
draws-empty = Nothing has been drawn here yet. Try `/wheel spin`.
draws-hint = Check one with `/verify` and its id.
draws-spin = Spin { $number }
draws-teams = Teams
draws-raffle = Raffle
draws-outcome = { $what }: { $outcome }
draws-progress = { $progress ->
    [running] not drawn yet
    [cancelled] cancelled
    [sealed] sealed, and waiting for its result
    [never-drawn] never drawn, since its seal could not be posted
   *[turning] the wheel is still turning
}
draws-no-winner = no winner
draws-host = { $earlier ->
    [0] by { $host }
    [1] by { $host }, after 1 draw that hour
   *[other] by { $host }, after { $earlier } draws that hour
}
