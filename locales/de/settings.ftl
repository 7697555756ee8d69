command-settings = Festlegen, welche Spiele wo und mit welchen Limits laufen

settings-title = Einstellungen
settings-game-off = **{ $game }** ist aus.
settings-game-off-in = **{ $game }** ist aus und läuft nach dem Einschalten nur in { $channels }.
settings-game-everywhere = **{ $game }** ist in allen Kanälen an.
settings-game-in = **{ $game }** ist in { $channels } an.
settings-new-games-only = Änderungen gelten für neue Spiele. Laufende können zu Ende gespielt werden.
settings-turn-off = Ausschalten
settings-turn-on = Einschalten
settings-channels-purpose = Das Menü beschränkt { $game } auf bestimmte Kanäle und ihre Threads. Ohne Auswahl ist es überall erlaubt.
settings-channels = Kanäle für { $game }: alle

settings-coins = Münzen
settings-largest-bet = Höchsteinsatz: **{ $largest }**
settings-cap = Mines zahlt höchstens **{ $cap }** den Einsatz
settings-gifts-on = Geschenke unter Mitgliedern: **an**
settings-gifts-off = Geschenke unter Mitgliedern: **aus**
settings-limits = Limits
settings-turn-gifts-off = Geschenke sperren
settings-turn-gifts-on = Geschenke erlauben
settings-largest-bet-input = Höchsteinsatz (10 bis 1b = 1 Milliarde)
settings-cap-input = Mines-Obergrenze (2 bis 1000 × Einsatz)
settings-bet-too-small = Ein Einsatz von { $bet } ist zu klein zum Spielen. Der Höchsteinsatz kann zwischen 10 und einer Milliarde Münzen liegen.
settings-unchanged = Es wurde nichts geändert.

settings-raffles = Verlosungen
settings-no-host-role = Hosts: Mitglieder mit „Server verwalten“ oder „Events verwalten“
settings-host-role = Hosts: { $role } und Mitglieder mit „Server verwalten“ oder „Events verwalten“
settings-beacon-on = Öffentliche Zufallszahl: **an**
settings-beacon-off = Öffentliche Zufallszahl: **aus**
settings-beacon-meaning = Mit einer öffentlichen Zufallszahl von drand kann nicht einmal der Bot die Gewinner einer Verlosung aussuchen. Ein Host kann mit `beacon` davon abweichen.
settings-turn-beacon-off = drand ausschalten
settings-turn-beacon-on = drand einschalten
settings-host-role-purpose = Im Menü wählst du eine Rolle, deren Mitglieder ebenfalls Verlosungen starten dürfen.
settings-host-role-menu = Host-Rolle: keine

settings-region = Sprache und Zeit
settings-language = Sprache öffentlicher Nachrichten: **{ $language }**
settings-language-auto = wie in Discord eingestellt
settings-language-choice = Öffentliche Nachrichten: { $language }
settings-language-purpose = Im Menü wählst du die Sprache öffentlicher Nachrichten. Private Antworten folgen der Sprache des Mitglieds.
settings-zone = Zeitzone: **{ $zone }**
settings-zone-meaning = Eingegebene Termine und die Monate der Ranglisten richten sich nach dieser Zeitzone.
settings-zone-input = Zeitzone
settings-zone-hint = Europe/Berlin, Europe/Vienna oder UTC
settings-bad-zone = Diese Zeitzone kenne ich nicht. Nimm einen Namen wie Europe/Berlin, Europe/Vienna oder UTC.
settings-near-zones = Ähnlich sind: { $zones }.

settings-page = Mit `/settings` können Mitglieder mit „Server verwalten“ jedes Spiel ausschalten oder auf Kanäle beschränken, Einsätze begrenzen, Geschenke sperren, eine Host-Rolle für Verlosungen wählen sowie Sprache und Zeitzone festlegen.
