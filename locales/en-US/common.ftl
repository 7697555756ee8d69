### What every feature shares.

language-name = English
# 1234567.8, which shows how to group digits and mark decimals.
number-example = 1,234,567.8
percent = { $number }%
list-middle = { $before }, { $next }
list-end = { $before } and { $last }
name-erased = (erased)
list-cut = … and { $count } more
coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}

game-mines = Mines
game-wheel = Wheel
game-uno = Uno

back = Back
page-previous = Previous
page-next = Next
page-newest = Newest
page-older = Older

verify = Verify
verify-record = Record: `{ $hash }`
verify-menu = Verify a result…
refill = Refill

file-too-large = The file with the rest is too large to upload here.

form-again = Fix and send again
form-late = The form could not be opened in time. Please try again.
form-gone = That form has waited for over an hour. Please start again.

operator-policy = [Privacy policy](<{ $url }>)
operator-contact = Report a problem: { $contact }

## Rankings

ranking-title = { $period ->
    [month] { $ranking }: this month
    [last-month] { $ranking }: last month
   *[all-time] { $ranking }: all time
}
choice-month = month
choice-last-month = last-month
choice-all-time = all-time
ranking-own-place = { $name } is in place { $place }.
ranking-unranked = { $name } is not in this ranking yet.

## Refusals

refused-already-done = That is done already, so nothing more happened.
refused-draft-gone = That has been done already, or has waited for over an hour. Run the command again to start anew.
refused-unknown = That no longer belongs to anything in this server. `/help` shows how to start again.
refused-unknown-command = I don't know that command, or those options. Reload Discord to get the current list, and try again.
refused-option = An option could not be read. Pick it from the list that Discord offers, and try again.
refused-direct-message = croupier works in servers, not in direct messages.
refused-no-manager = That takes the **Manage Server** permission.
refused-game-off = `{ $command }` is turned off in this server. A manager can turn it on in `/settings`.
refused-wrong-channel = In this server, `{ $command }` is played in { $channels }.
refused-no-access = I could not post here later, so nothing was started. In this channel, I need: **{ $permissions }**.
refused-not-in-thread = I am not in this private thread, so I could not post here later, and nothing was started. To let me in, mention me here.
refused-not-in-server = Only my commands were added to this server, so I could not post here later, and nothing was started. A manager can [add me](<{ $url }>).
refused-busy = I am too busy right now, so nothing was done. Please try again in a moment.
refused-too-fast = That is too fast for me, so nothing was done. Please slow down a little.
refused-no-record-id = “{ $typed }” is no record id. An id is the first { $digits } or more digits of a record's hash, such as 3fa94c01b2de. The whole hash, from under a result, works too, and so does a link to its message.
refused-several-records = Several records start with { $id }. Give more of the hash.
refused-no-record = This server has no record { $id }. A game gets its record when it ends, and its id is not the seed's hash.
refused-untold = That wheel is still turning, and nobody gets an early look. Please try again once it has stopped.
fault = Something went wrong on my side. Your coins and games are safe; please try again in a moment.
fault-id = If it keeps happening, give the person who runs this bot the id `{ $id }`.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-connect = Connect

## Typed amounts

# Lists of spellings. Those of every language are understood from anyone.
typed-half = half
typed-all = all

amount-not-a-number = “{ $typed }” is not a number.
amount-negative = “{ $typed }” is below zero.
amount-fractional = “{ $typed }” is not a whole number of coins.
# In every language, 1000, 1 000 and 1,000 are a thousand, and decimals take a point: 2.5k, 2.91.
amount-ambiguous = “{ $typed }” can be read in two ways. Use a comma only between thousands, and a point only before k, m or b.
amount-huge = “{ $typed }” is more than a billion.
amount-not-a-cap = “{ $typed }” is no cap. The cap is 2 to 1000 times the bet, with at most two decimals, such as 2.91.
amount-examples = Type an amount like `50`, `1,000`, `2.5k`, `half` or `all`.
