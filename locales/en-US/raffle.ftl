command-wheel-raffle = Start a giveaway that ends on time, with a draw that anyone can check
command-wheel-raffle-prize = What the winners get (needed, unless you give prizes or a template)
command-wheel-raffle-ends = When it ends: 90s, 3h 2m, 2w or 2027-01-05 18:00 (needed, unless you give a template)
command-wheel-raffle-winners = How many win (1 if left out)
command-wheel-raffle-description = Your own rules and links, shown on the post. Type \n for a new line
command-wheel-raffle-image = A picture for the post: PNG, JPEG, GIF or WebP, up to 4 MiB
command-wheel-raffle-ping = A role to notify once, when entries open
command-wheel-raffle-prizes = A prize for each place, best first, with a vertical bar between them
command-wheel-raffle-coins = Play coins for each winner (managers only)
command-wheel-raffle-claim_within = How long a winner has to claim, before the prize passes on: 30m, 2 days
command-wheel-raffle-starts = When entries open, if not now
command-wheel-raffle-every = Repeat it this often: 12h, 1 day, 1 week
command-wheel-raffle-times = How many raffles in all (until you stop it, if left out)
command-wheel-raffle-role = Only members with this role can enter
command-wheel-raffle-bonus_role = Members with this role get extra entries
command-wheel-raffle-bonus_entries = How many extra entries that role gets (1 if left out)
command-wheel-raffle-min_days = The least number of days that an entrant has been in the server
command-wheel-raffle-beacon = Mix in public randomness from drand, so that not even the bot can pick the winners
command-wheel-raffle-template = An earlier raffle to start from. The other options override it
command-wheel-raffle-preview = See the post in private first
command-wheel-raffles = This server's raffles: enter one, or see who won

raffle-length = { $count } { $unit ->
    [month] { $count ->
        [one] month
       *[other] months
    }
    [day] { $count ->
        [one] day
       *[other] days
    }
    [hour] { $count ->
        [one] hour
       *[other] hours
    }
    [minute] { $count ->
        [one] minute
       *[other] minutes
    }
   *[second] { $count ->
        [one] second
       *[other] seconds
    }
}

## Setting up

raffle-needs-prize = A raffle needs a prize. Give the option prize, prizes or template.
raffle-needs-end = A raffle needs an end. Give the option ends, such as 2h, or a template.
raffle-bad-time = I cannot use that { $which ->
    [start] start
   *[end] end
} time. { $cause }
raffle-bad-length = I cannot use that for { $option }. { $cause }
raffle-short-length = The shortest time for { $option } is { $least } seconds.
raffle-too-long = The { $what ->
    [prize] prize
    [prizes] list of prizes
    [description] description
   *[reason] reason
} is longer than the limit of { $limit } characters.
raffle-too-many-prizes = A raffle has at most { $most } different prizes.
raffle-bad-winners = “{ $typed }” is no number of winners. A raffle has 1 to { $most }.
raffle-needs-bonus-role = Bonus entries need a bonus role to go to.
raffle-bad-bonus = A bonus is 1 to { $most } entries.
raffle-times-needs-every = To repeat a raffle, also say how often, in the option every.
raffle-overlapping = More than { $most } of these raffles would be open at once. Repeat it less often, or end it sooner.
raffle-no-picture = “{ $name }” is no PNG, JPEG, GIF or WebP picture, so nothing was started.
raffle-cannot-ping = { $why ->
    [host] You could not ping the raffle's role in that channel yourself, so nothing was done. It has to be open to mentions, or you need the permission Mention Everyone.
    [bot] I cannot ping the raffle's role in that channel, so nothing was done. It has to be open to mentions, or I need the permission Mention Everyone.
   *[gone] The role to ping no longer exists, so nothing was done. Use this raffle as a template, and pick another role.
}
raffle-role-is-gone = The role that entrants need no longer exists, so nothing was started. Use this raffle as a template, and pick another role, or everyone.
raffle-no-template = I found no earlier raffle of “{ $typed }”. Pick one of the suggestions.
raffle-several-templates = Several earlier raffles have “{ $typed }” in their prize. Pick one of the suggestions.
raffle-drand-is-down = No drand relay answers right now, so the raffle has not been made. You can try again later, or start it without that public random number: it can still be checked, but whoever runs this bot knows the seed.
raffle-being-posted = Your raffle of **{ $prize }** is being posted.
raffle-will-open = It opens on { $when }.
raffle-will-end = It ends on { $when }.
raffle-will-repeat = It repeats every { $every }, { $times ->
    [0] until you stop it
   *[other] { $times } times in all
}. The second starts on { $next }.
raffle-will-ping = When entries open, I notify { $role } once.
raffle-preview = **Preview.** Nothing has been posted yet.
raffle-post-it = Post it
raffle-describe = Edit description

## The post

raffle-enter = Enter
raffle-claim = Claim
raffle-entrants = Entrants
raffle-manage = Manage
raffle-run-again = Run again
raffle-not-open-yet =
    {"**"}Opens** { $starts }
    Ends { $ends } · { $winners }
raffle-open =
    {"**"}Ends** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **Cancelled.** Nothing was drawn.
raffle-drawing = **Drawing…**
raffle-closed = **Closed** with { $entrants }.
raffle-draw-is-next = The draw is next.
raffle-cannot-post-list = ⚠️ I cannot post the frozen list in { $channel }, and the draw waits for that. Once I may post there, or to pick another channel, a host can press **Manage** and repost it.
raffle-list-unconfirmed = ⚠️ Discord has not confirmed the frozen list's message, and the draw waits for that. I keep trying.
raffle-drand-is-late = ⚠️ Waiting for the public random number: no drand relay has given round { $round } yet. I keep trying, and no other number will be used.
raffle-ended = **Ended** with { $entrants }.
raffle-nobody-entered = Nobody entered, so there is no winner.
raffle-nobody-eligible = No entrant is still eligible, so there is no winner.
raffle-left-over = With only { $won ->
    [one] { $won } eligible entrant
   *[other] { $won } eligible entrants
} for { $prizes } prizes, { $left ->
    [one] { $left } is
   *[other] { $left } are
} left over.
raffle-to-claim = ⏳ time to claim ends { $when }
raffle-has-claimed = ✅ claimed
raffle-pays-coins = 🪙 Each winner gets { $coins }, to play with here.
raffle-winners-file = `/wheel raffles` has all { $count } winners as a file.
raffle-winners-changed = The winners have changed since the draw. **Verify** lists each change.
raffle-hosted-by = Hosted by { $host }. Entry is free.
raffle-takes-role = You need the role { $role }.
raffle-takes-days = You need { $days ->
    [one] { $days } day
   *[other] { $days } days
} in this server.
raffle-gives-bonus = { $role } gets { $entries } entries, and everyone else 1.
raffle-takes-claim = A winner has { $time } to claim.
raffle-in-series = 🔁 Raffle { $number }{ $times ->
    [0] {""}
   *[other] {" "}of { $times }
}, with one every { $every }.
raffle-next-in-series = The next starts { $when }.
raffle-series-stopped = { $why ->
    [host-gone] There will be no more, since its host has gone or may no longer host it.
    [channel-gone] There will be no more, since its channel is gone.
    [role-gone] There will be no more, since the role that entrants need is gone.
    [settings] There will be no more, since the server's settings allow no raffle here.
   *[host] A host has stopped the series.
}
raffle-list-link = [The frozen list]({ $url })
raffle-seed-hash = { $level ->
    [beacon] A public random number will decide.
   *[commitment] The bot's own random number will decide.
} Seed's hash: `{ $hash }`
raffle-picture-alt = The host's picture for the raffle of { $prize }
raffle-posted-in = [The post]({ $url }) is in { $channel }.
raffle-not-posted-in = Not yet posted in { $channel }. If that lasts, check my permissions there.
raffle-moved = **{ $title }** has moved to { $url }

## What follows the post

raffle-has-opened = Entries are open for **{ $prize }**. The raffle ends { $ends }.
raffle-me = I
raffle-change =
    { $who } { $what ->
        [edited] edited the raffle
        [ended-early] ended the raffle early
        [cancelled] cancelled the raffle
        [removed] removed { $whom } from the raffle
        [restored] put { $whom } back into the raffle
        [rerolled] rerolled { $whom }
       *[passed-over] passed over { $whom }
    } { $when }.
    Why: { $why }
raffle-edits-attached = The changes are too long for a message, so the file has them all.
raffle-edit-in-file =
    Before:
    { $from }
    After:
    { $to }
raffle-nobody-left = nobody is left
raffle-amendment = Amendment: `{ $hash }`
raffle-frozen =
    {"**"}Entries are closed.** The frozen list of { $entrants } is attached.
    { $level ->
        [beacon] A public random number that appears at least 10 seconds after this message decides.
       *[commitment] The draw uses the seed whose hash was posted at the start.
    }
raffle-spinning = **Spinning…**
raffle-wheel-turning-alt = A wheel of { $entrants }, spinning
raffle-wheel-stopped-alt = A wheel of { $entrants }, stopped on { $winner }
raffle-winners = { $count ->
    [0] The raffle of **{ $prize }** has ended.
   *[other] { $kind ->
        [more] 🎉 Also winning **{ $prize }**: { $mentions }
        [successors] 🎉 Next in line, { $mentions } { $count ->
            [one] wins
           *[other] win
        } **{ $prize }**!
       *[first] 🎉 { $mentions } { $count ->
            [one] wins
           *[other] win
        } **{ $prize }**!
    }
}
raffle-outdated = ⚠️ { $count ->
    [one] A prize has
   *[other] { $count } prizes have
} been taken back since. The raffle's post has the present winners.
raffle-claim-by = Press **Claim** by { $when }, or the prize passes to the next in line.
raffle-claim-any-time = Press **Claim** to get your prize.
raffle-all-claimed = ✅ Claimed.

## Entering

raffle-entered = 🎟️ { $state ->
    [already] You are in already
   *[new] You are in
}, with { $entries ->
    [one] **{ $entries } entry**
   *[other] **{ $entries } entries**
}.
raffle-chance = Your chance so far is **{ $chance }**, with { $entrants }.
raffle-chance-of-first = Your chance so far to be drawn first is **{ $chance }**, with { $entrants }, and { $winners } are drawn.
raffle-ends = The raffle ends { $when }.
raffle-withdraw = Withdraw
raffle-withdrawn = You have withdrawn. You can enter again until the raffle ends.
raffle-no-entrants = Nobody has entered.
raffle-erased-entrants = Not listed, since they have erased their data: { $count }
raffle-export = Export
raffle-overview = Raffles
raffle-none-yet = There are no raffles here yet. Hosts start one with `/giveaway`.
raffle-numbered = { $label } { $number }

## Claims

raffle-you-claimed = ✅ You have claimed **{ $prize }**.
raffle-your-coins = 🪙 It comes with { $coins }, paid once. See `/coins balance`.
raffle-your-secret =
    🔑 Only you can see this: `{ $secret }`
    -# Press **Claim** again whenever you need it.
raffle-secret-attached = 🔑 The file has your secret prize, and only you can see it. Press **Claim** again whenever you need it.
raffle-no-secret-yet = { $host } has not stored a secret for this prize yet. Ask them, and then press **Claim** again.
raffle-host-is-told = The host, { $host }, can see that you did.
raffle-claims = Claims
raffle-claims-count = **{ $claimed } of { $winners }** claimed.
raffle-claims-made = ✅ claimed { $when }
raffle-claims-untold = not announced yet
raffle-claims-open = not claimed yet
raffle-claims-secret = 🔑 { $secret ->
    [seen] seen
    [stored] not seen yet
   *[none] ⚠️ needs a secret
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] paid
    [not-payable] could not be paid
   *[unpaid] not paid yet
}
raffle-claims-lost = ❌ { $name } was replaced { $when }: { $why }
raffle-claims-file = Each winner, and each former one. Times are in UTC: of the claim, the deadline or the replacement.
raffle-secrets = Secret prizes
raffle-form-secrets = One secret a line, best first
raffle-form-secrets-hint = Only its winner will see each. You cannot read them back.
raffle-form-first-place = The first line is for place
raffle-secrets-stored = { $count ->
    [one] Stored a secret for place { $first }.
   *[other] Stored { $count } secrets, for places { $first } to { $last }.
} Winners see theirs with **Claim**.
raffle-secrets-count = 🔑 Prizes with a secret: { $stored } of { $prizes }.
raffle-bad-first-place = The place of the first line is a number, such as 1.
raffle-secrets-cut = That fills the box, so Discord may have cut it, and nothing was stored. Please store the secrets in parts.
raffle-long-secret = The secret for place { $place } is longer than the limit of { $most } characters, so nothing was stored.
raffle-blank-secret = The line for place { $place } is empty, so nothing was stored. Take it out, or to skip a place, store the later secrets by themselves.
raffle-no-secrets = There is no secret in that. Put one on each line.

## Managing

raffle-edit = Edit
raffle-repost = Repost here
raffle-end-now = End now
raffle-cancel = Cancel raffle
raffle-reroll-all = Reroll all
raffle-reroll-by-id = Reroll by id
raffle-undo-removal = Undo removal
raffle-find = Find entrant
raffle-stop = Stop repeating
raffle-keep-repeating = Keep repeating
raffle-stop-question = Stop this series? No more of its raffles will start. Those that have begun run to their end.
raffle-stopped = The series has stopped.
raffle-remove-menu = Remove an entrant
raffle-remove-or-restore = Remove someone, or put them back
raffle-reroll-menu = Reroll one winner
raffle-move-menu = Move to another channel
raffle-deeds-are-public = Edits, removals, an early end and rerolls are posted in the channel and go into the record, with your name and reason.
raffle-deed = { $deed ->
    [edit] Edit the raffle
    [end] End the raffle now
    [cancel] Cancel the raffle
    [remove] Remove { $name }
    [restore] Put { $name } back
    [reroll] Reroll { $name }
    [reroll-erased] Reroll an erased winner
    [reroll-all] Reroll all winners
   *[reroll-by-id] Reroll one winner
}
raffle-check-secrets = { $done } A prize that you reworded or replaced still has the secret of its place: check **Secret prizes**.
raffle-done = { $deed ->
    [edit] Edited.
    [end] Ended. The draw follows.
    [cancel] Cancelled.
    [remove] Removed. They cannot enter again, unless you undo this before the close.
    [restore] They are back in.
   *[reroll] Rerolled.
}
raffle-reposting = Posting it in { $channel }.
raffle-form-prize = Prize
raffle-form-prizes = Prizes, best first, with | between them
raffle-form-description = Description
raffle-form-winners = Winners
raffle-form-ends = Ends (leave empty to keep)
raffle-form-ends-hint = 2h, or 2027-01-05 18:00
raffle-form-why = Why? Everyone will see this
raffle-form-winner-id = The winner's member id
raffle-form-name = Part of their name, or their member id
raffle-needs-reason = Please give a reason. It is shown to the entrants, and goes into the record.
raffle-no-member-id = That is no member id. The winners' ids are in the file under /wheel raffles.
raffle-edited-meanwhile = Someone changed the same field while your form was open, so nothing was edited. Sending it again replaces what they wrote: “{ $now }”
raffle-found = { $count ->
    [0] No entrant matches “{ $typed }”. The list has the names that members had when they entered.
    [one] **{ $count } entrant** matches “{ $typed }”.
   *[other] **{ $count } entrants** match “{ $typed }”.
}
raffle-found-removed = ❌ { $name } was removed
raffle-found-more = These are the closest { $shown }. Type more of the name, or the member's id.

## Refusals

raffle-not-a-host = Hosting a raffle takes **Manage Server**, **Manage Events** or a host role from `/settings`.
raffle-not-a-host-by-role = Hosting a raffle takes **Manage Server**, **Manage Events** or the role { $role }.
raffle-not-its-host = Only its host, and members with Manage Server or Manage Events, can manage this raffle.
raffle-end-has-passed = That end time has passed by now. Please give a later one.
raffle-ended-unposted = The end time passed before this raffle was posted. Run the command again with a later one.
raffle-ends-before-start = The raffle would end before it starts. Both times count from now, so give a later end.
raffle-has-not-started = This raffle has not started. It opens { $when }.
raffle-has-closed = This raffle has closed, so its list can no longer change.
raffle-was-cancelled = This raffle was cancelled.
raffle-lacks-role = You need the role { $role } to enter.
raffle-too-new = You need { $days ->
    [one] { $days } day
   *[other] { $days } days
} in this server to enter.
raffle-old-enough = You will have them { $when }.
raffle-you-were-removed = A host removed you from this raffle, so you cannot enter it again.
raffle-full = This raffle is full: the limit is { $most } entrants.
raffle-not-entered = You are not in this raffle.
raffle-not-an-entrant = That member is not in this raffle.
raffle-not-removed = There is no removal to undo: they are back in already, or have erased their data.
raffle-list-is-public = Entries have closed, so this raffle goes on to its draw. Afterwards, a winner can be rerolled.
raffle-not-announced = There is nothing to reroll until the winners have been announced.
raffle-not-a-winner = That is not among the present winners, who may have been rerolled already. Press **Manage** to see them.
raffle-too-few-left = { $left ->
    [0] Every entrant has been drawn already, so nobody is left to take the prize.
    [one] With only { $left } entrant not yet drawn, not all can be replaced. Reroll winners one by one.
   *[other] With only { $left } entrants not yet drawn, not all can be replaced. Reroll winners one by one.
}
raffle-unchanged = That would change nothing.
raffle-no-access-there = I could not post in { $channel }, so the raffle stays where it is. There, I need: **{ $permissions }**.
raffle-coins-need-a-manager = Each winner of this raffle would get new coins, and that takes the **Manage Server** permission.
raffle-no-prize-for-you = You have no prize to claim in this raffle. If one passes to you, I will ping you.
raffle-prize-has-passed = Your prize passed on, on { $when }. Why: { $why }
raffle-no-such-prize = There is no place { $place }, so nothing was stored. This raffle has { $prizes ->
    [one] { $prizes } place.
   *[other] places 1 to { $prizes }.
}
raffle-secret-was-seen = The winner of place { $place } has seen their secret, so it stays, and nothing was stored.
raffle-secret-is-spent = A former winner has seen the secret that you gave for place { $place }, so nothing was stored. It needs a new one.
raffle-too-many-series = This server has { $most } repeating raffles, which is the limit. Stop one under `/wheel raffles` first.
raffle-not-repeating = This raffle does not repeat any more.
