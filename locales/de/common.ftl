language-name = Deutsch
number-example = 1.234.567,8
percent = { $number } %
list-middle = { $before }, { $next }
list-end = { $before } und { $last }
name-erased = (gelöscht)
list-cut = … und { $count } mehr
coins = { $count ->
    [one] { $count } Münze
   *[other] { $count } Münzen
}

game-mines = Mines
game-wheel = Glücksrad
game-uno = Uno

back = Zurück
page-previous = Vorige
page-next = Nächste
page-newest = Neueste
page-older = Ältere

verify = Prüfen
verify-record = Protokoll: `{ $hash }`
verify-menu = Ergebnis prüfen …
refill = Auffüllen

file-too-large = Die Datei mit dem Rest ist zu groß, um sie hier hochzuladen.

form-again = Eingabe korrigieren
form-late = Das Formular ließ sich nicht rechtzeitig öffnen. Bitte versuch es noch einmal.
form-gone = Das Formular war über eine Stunde offen. Bitte fang noch einmal an.

operator-policy = [Datenschutzerklärung](<{ $url }>)
operator-contact = Problem melden: { $contact }

ranking-title = { $period ->
    [month] { $ranking }: dieser Monat
    [last-month] { $ranking }: letzter Monat
   *[all-time] { $ranking }: gesamt
}
choice-month = Dieser Monat
choice-last-month = Letzter Monat
choice-all-time = Gesamt
ranking-own-place = { $name } ist auf Platz { $place }.
ranking-unranked = { $name } steht noch nicht in dieser Rangliste.

refused-already-done = Das ist schon erledigt, daher ist nichts weiter passiert.
refused-draft-gone = Das ist schon erledigt oder war über eine Stunde offen. Führe den Befehl noch einmal aus.
refused-unknown = Das gibt es auf diesem Server nicht mehr. `/help` zeigt, wie du neu anfängst.
refused-unknown-command = Diesen Befehl oder diese Optionen kenne ich nicht. Lade Discord neu, um die aktuelle Liste zu bekommen, und versuch es noch einmal.
refused-option = Eine Option war nicht lesbar. Wähle sie aus der Liste, die Discord anbietet, und versuch es noch einmal.
refused-direct-message = croupier funktioniert auf Servern, nicht in Direktnachrichten.
refused-no-manager = Dafür brauchst du die Berechtigung **Server verwalten**.
refused-game-off = `{ $command }` ist auf diesem Server aus. Ein Admin kann es in `/settings` einschalten.
refused-wrong-channel = Auf diesem Server wird `{ $command }` in { $channels } gespielt.
refused-no-access = Ich könnte hier später nicht posten, daher wurde nichts gestartet. In diesem Kanal brauche ich: **{ $permissions }**.
refused-not-in-thread = Ich bin nicht in diesem privaten Thread und könnte hier später nicht posten, daher wurde nichts gestartet. Erwähne mich hier, um mich hinzuzufügen.
refused-not-in-server = Diesem Server wurden nur meine Befehle hinzugefügt. Ich könnte hier später nicht posten, daher wurde nichts gestartet. Ein Admin kann [mich hinzufügen](<{ $url }>).
refused-busy = Ich bin gerade ausgelastet, daher ist nichts passiert. Bitte versuch es gleich noch einmal.
refused-too-fast = Das war zu schnell für mich, daher ist nichts passiert. Bitte mach etwas langsamer.
refused-no-record-id = „{ $typed }“ ist keine Protokoll-ID. Eine ID besteht aus mindestens den ersten { $digits } Zeichen des Protokoll-Hashs, etwa 3fa94c01b2de. Der ganze Hash unter einem Ergebnis geht auch, ebenso ein Link zur Nachricht.
refused-several-records = Mehrere Protokolle beginnen mit { $id }. Gib mehr vom Hash an.
refused-no-record = Dieser Server hat kein Protokoll { $id }. Ein Spiel bekommt sein Protokoll erst am Ende, und dessen ID ist nicht der Hash des Seeds.
refused-untold = Das Rad dreht sich noch, und niemand darf vorher spicken. Versuch es wieder, wenn es steht.
fault = Bei mir ist etwas schiefgelaufen. Deine Münzen und Spiele sind sicher. Bitte versuch es gleich noch einmal.
fault-id = Wenn das öfter passiert, gib dem Betreiber des Bots die ID `{ $id }`.

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-embed-links = Links einbetten
permission-attach-files = Dateien anhängen
permission-read-message-history = Nachrichtenverlauf anzeigen
permission-connect = Verbinden

typed-half = Hälfte, Haelfte, die Hälfte, die Haelfte, halb, halbe, halbes
typed-all = alles, alle, all-in, allin, komplett

amount-not-a-number = „{ $typed }“ ist keine Zahl.
amount-negative = „{ $typed }“ liegt unter null.
amount-fractional = „{ $typed }“ ist keine ganze Zahl von Münzen.
amount-ambiguous = „{ $typed }“ ist mehrdeutig. Schreib Tausender ohne Trennzeichen (1000) und Dezimalstellen mit Punkt, nur vor k, m oder b (2.5k).
amount-huge = „{ $typed }“ ist mehr als eine Milliarde.
amount-not-a-cap = „{ $typed }“ ist keine Obergrenze. Sie liegt beim 2- bis 1000-Fachen des Einsatzes und hat höchstens zwei Stellen nach dem Punkt, etwa 2.91.
amount-examples = Gib einen Betrag wie `50`, `1000`, `2.5k`, `Hälfte` oder `alles` ein.
