### `Draw from this`, on a message.

## The sources, in a menu and as the preview's title

from-source = Whom to draw among
from-any-reaction = Everyone who reacted
from-reaction = Those who reacted with { $emoji }
from-reactions = { $count ->
    [one] 1 reaction
   *[other] { $count } reactions
}
from-vote = Those who voted “{ $answer }”
from-mentions = Those who are mentioned
from-lines = The lines of the message
from-file = The file “{ $name }”

## The preview

from-reading = Reading all the names. For a large crowd, that can take a few minutes…
from-people = { $count ->
    [one] **1 person**: { $names }
   *[other] **{ $count } people**: { $names }
}
from-entries = { $count ->
    [one] **1 entry**: { $names }
   *[other] **{ $count } entries**: { $names }
}
from-more = { $count } more
from-nobody = There is nobody to draw here.
from-left-out-outsiders = { $count ->
    [one] Left out 1 person who is not in this server.
   *[other] Left out { $count } people who are not in this server.
}
from-as-of = As of { $time }. Refresh to take in anyone who came later.
from-unconfirmed = I could not look up { $count } of them in this server, so they take part under their account's name, even if they have left.
from-crowd = A mention of a role or of everyone does not count. `/wheel spin` has the option `role` for that.
from-how-many = How many winners
from-winners = { $count ->
    [one] 1 winner
   *[other] { $count } winners
}
from-seal = Whether to seal the draw
from-unsealed = Not sealed
from-unsealed-meaning = Drawn at once, with a record that anyone can check
from-sealed = Sealed
from-sealed-meaning = A public random number decides, a few seconds later
from-spin = Spin
from-refresh = Refresh
from-adjust = Adjust list
from-changed = This preview had just changed, so nothing was drawn. Please check it, and spin again.
from-goes-on-below = This draw goes on in the preview below.
from-done = Done.

## What stands in the way

from-nothing = This message has nothing to draw from. I can draw among its reactions, a poll's votes, the members that it mentions, or a list in its text or file.
from-lacks = I cannot see who reacted or voted. In this channel, I need: **{ $permissions }**.
from-not-in-server = I cannot see who reacted or voted, since only my commands were added to this server. A manager can [add me](<{ $url }>).
from-not-in-thread = I cannot see who reacted or voted, since I am not in this private thread. To let me in, mention me here.
from-forbidden = Discord does not let me see who reacted or voted. Please check that I have **View Channel** and **Read Message History** here.
from-deleted = That message has been deleted, so nothing was drawn.
from-no-answer = Discord did not tell me who reacted or voted. Please try again in a moment.
from-too-many = That is more than the { $most } people that a wheel can hold.
from-too-slow = Discord did not list everyone within { $minutes } minutes, and a draw among only some would be unfair. Please try again later, or choose a single emoji.

## Under the public result

from-note-any-reaction = From everyone who reacted to a message.
from-note-reaction = From those who reacted to a message with { $emoji }.
from-note-vote = From those who voted “{ $answer }” in a poll.
from-note-mentions = From those mentioned in a message.
from-note-lines = From the lines of a message.
from-note-file = From the file “{ $name }” of a message.
