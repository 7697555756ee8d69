command-settings = Choose which games are on, where, and their limits

settings-title = Settings
settings-game-off = **{ $game }** is off.
settings-game-off-in = **{ $game }** is off, and kept to { $channels } when it is on.
settings-game-everywhere = **{ $game }** is on in every channel.
settings-game-in = **{ $game }** is on in { $channels }.
settings-new-games-only = Changes apply to new games. Those under way can be finished.
settings-turn-off = Turn off
settings-turn-on = Turn on
settings-channels-purpose = The menu keeps { $game } to some channels and their threads. With none chosen, it is allowed everywhere.
settings-channels = Channels for { $game }: all

settings-coins = Coins
settings-largest-bet = Largest bet: **{ $largest }**
settings-cap = Mines pays at most **{ $cap }** the bet
settings-gifts-on = Gifts between members: **on**
settings-gifts-off = Gifts between members: **off**
settings-limits = Limits
settings-turn-gifts-off = Turn gifts off
settings-turn-gifts-on = Turn gifts on
settings-largest-bet-input = Largest bet (10 to 1b)
settings-cap-input = Mines cap (2 to 1000 × the bet)
settings-bet-too-small = A bet of { $bet } is too small to play. The largest bet can be from 10 to a billion coins.
settings-unchanged = Nothing was changed.

settings-raffles = Raffles
settings-no-host-role = Hosts: members with Manage Server or Manage Events
settings-host-role = Hosts: { $role }, and members with Manage Server or Manage Events
settings-beacon-on = Public randomness: **on**
settings-beacon-off = Public randomness: **off**
settings-beacon-meaning = Public randomness from drand keeps even the bot from picking a raffle's winners. A host can choose otherwise with `beacon`.
settings-turn-beacon-off = Turn randomness off
settings-turn-beacon-on = Turn randomness on
settings-host-role-purpose = The menu picks a role whose members can host raffles too.
settings-host-role-menu = Host role: none

settings-region = Language and time
settings-language = Language of public messages: **{ $language }**
settings-language-auto = as set in Discord
settings-language-choice = Public messages: { $language }
settings-language-purpose = The menu picks the language of public messages. Private replies follow each member's own.
settings-zone = Time zone: **{ $zone }**
settings-zone-meaning = Typed dates are read in this zone, and the rankings' months go by it.
settings-zone-input = Time zone
settings-zone-hint = Europe/Berlin, America/New_York or UTC
settings-bad-zone = I do not know that time zone. Use a name such as Europe/Berlin, America/New_York or UTC.
settings-near-zones = These are close: { $zones }.

settings-page = `/settings` lets members with Manage Server turn each game off or keep it to some channels, limit bets, turn gifts off, name a role that hosts raffles, and set the language and the time zone.
