command-coins = Deine Spielmünzen auf diesem Server
command-coins-balance = Wie viele Münzen du hast
command-coins-balance-member = Ein anderes Mitglied ansehen
command-coins-refill = Auf 1.000 Münzen auffüllen, wenn du weniger als 10 hast
command-coins-history = Der ganze Verlauf deiner Münzen. Jedes Ergebnis lässt sich dort prüfen
command-coins-top = Wer bei Mines am meisten gewonnen hat (ohne Auffüllen, Geschenke und Gutschriften)
command-coins-top-period = Welche Ergebnisse zählen (Standard: gesamt)
command-coins-give = Münzen verschenken. Sie werden dir 24 Stunden lang beim Auffüllen abgezogen
command-coins-give-member = Wer sie bekommt
command-coins-give-amount = Wie viele: 50, 1000, 2.5k, Hälfte oder alles
command-coins-grant = Einem Mitglied öffentlich Münzen gutschreiben oder abziehen (Admins)
command-coins-grant-member = Wessen Guthaben sich ändert
command-coins-grant-amount = Wie viele: 500 oder 2.5k schreibt gut, -500 zieht ab
command-coins-grant-reason = Der Grund. Alle sehen ihn, und er bleibt im Verlauf des Mitglieds

coins-own-balance = Du hast **{ $balance }**.
coins-their-balance = { $name } hat **{ $balance }**.
coins-in-play = Außerdem im Spiel: { $staked }.
coins-fraction = Ein Rest von { $fraction } Münzen wird für die nächste Auszahlung aufgehoben.
coins-refilled = Aufgefüllt. Du hast **{ $balance }**.
coins-refilled-less = Aufgefüllt, abzüglich deiner Geschenke der letzten 24 Stunden. Du hast **{ $balance }**.

coins-gift = 🎁 { $giver } hat **{ $amount }** an { $receiver } verschenkt.
coins-granted = 🏅 { $manager } hat { $member } **{ $amount }** gutgeschrieben.
coins-taken = { $manager } hat { $member } **{ $amount }** abgezogen.
coins-reason = Grund: { $reason }

coins-top = Gewinne bei Mines
coins-top-empty = In diesem Zeitraum hat niemand eine Runde beendet. Starte eine mit `/mines`.
coins-top-line = { $rounds ->
    [one] { $name }: **{ $net }** in { $rounds } Runde
   *[other] { $name }: **{ $net }** in { $rounds } Runden
}

history-title = Deine Münzen, Neuestes zuerst
history-empty = Noch nichts. Du startest mit { $balance }. Probier `/mines` aus.
history-after = { $time } · Guthaben { $balance }
history-someone = Unbekannt
history-welcome = Du bist mit { $amount } gestartet.
history-refill = Du hast { $amount } aufgefüllt.
history-erased = Dein Guthaben von { $amount } wurde gelöscht.
history-mines-bet = Du hast bei Mines { $amount } gesetzt.
history-mines-lost = Du hast eine Runde Mines verloren.
history-mines-paid = Du hast bei Mines { $amount } kassiert.
history-uno-stake = Du hast bei Uno { $amount } gesetzt.
history-uno-refund = Du hast bei Uno { $amount } zurückbekommen.
history-uno-lost = Du hast bei Uno deinen Einsatz verloren.
history-uno-won = Du hast bei Uno { $amount } kassiert.
history-gave = Du hast { $amount } an { $name } verschenkt.
history-received = Du hast { $amount } von { $name } bekommen.
history-granted = { $name } hat dir { $amount } gutgeschrieben.
history-taken = { $name } hat dir { $amount } abgezogen.

coins-enough = Du hast { $balance }. Auffüllen geht erst bei weniger als { $least }.
coins-stake-in-play = Du hast noch { $staked } im Spiel. Spiel erst zu Ende. `/mines` zeigt eine offene Runde wieder an.
coins-gave-too-much = Du hast in den letzten 24 Stunden { $given } verschenkt, und das wird beim Auffüllen abgezogen. Du kannst { $time } wieder auffüllen.
coins-bot = Bots haben keine Münzen.
coins-stranger = Diese Person ist nicht auf dem Server. Es wurde nichts gebucht.
coins-self = Du kannst dir selbst keine Münzen schenken.
coins-gifts-off = Geschenke sind auf diesem Server aus. Ein Admin kann sie in `/settings` einschalten.
coins-nothing = Das ergibt null Münzen. Es wurde nichts gebucht.
coins-cannot-give = Du hast nur { $balance }. Es wurde nichts verschenkt.
coins-cannot-take = Das Mitglied hat nur { $balance }, und ein Guthaben kann nicht unter null fallen. Es wurde nichts abgezogen.
coins-no-reason = Bitte gib einen Grund an. Alle sehen ihn, und er bleibt im Verlauf des Mitglieds.
coins-grant-examples = Gib zum Gutschreiben einen Betrag wie `500` oder `2.5k` ein, zum Abziehen `-500`.
coins-too-rich = Damit könnte ein Guthaben über das Maximum von { $largest } steigen. Nichts wurde geändert, nichts ist verloren: Versuch es wieder, wenn ein paar Münzen verschenkt oder ausgegeben sind.

coins-name = Münzen
coins-page =
    Auf jedem Server startest du mit 1.000 Spielmünzen. Man kann sie nicht kaufen, verkaufen oder einlösen.

    `/coins balance` zeigt dein Guthaben, `/coins history` jede Änderung.
    `/coins refill` bringt dich zurück ins Spiel, wenn du weniger als 10 hast.
    `/coins give` verschenkt Münzen. Sie werden dir 24 Stunden lang beim Auffüllen abgezogen.
    `/coins top` zeigt die Rangliste für diesen Monat, den letzten oder insgesamt.
    Mit `/coins grant` kann ein Admin einen Preis auszahlen.
