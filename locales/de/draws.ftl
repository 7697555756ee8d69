draw-number = { $earlier ->
    [0] Ziehung #{ $number } in { $channel }, die erste von { $host } auf diesem Server innerhalb einer Stunde.
    [1] Ziehung #{ $number } in { $channel }. { $host } hatte in der Stunde davor schon einmal auf diesem Server gezogen.
   *[other] Ziehung #{ $number } in { $channel }. { $host } hatte in der Stunde davor schon { $earlier }-mal auf diesem Server gezogen.
}
draw-unequal = ⚖️ { $picks ->
    [1] Die Chancen waren ungleich
   *[other] Die Chancen im ersten Durchgang waren ungleich
}: von { $most } für **{ $name }** bis hinunter zu { $least }.
draw-unequal-entries = ⚖️ Die Chancen waren ungleich: Manche hatten { $entries } Lose, die anderen 1.

edit-line = - { $term ->
    [prize] Preis
    [prizes] Preise
    [description] Beschreibung
    [winners] Zahl der Gewinner
    [ends] Ende
   *[other] { $term }
}: { $from } → { $to }
edit-text = „{ $text }“
edit-none = nichts
change-cause = { $cause ->
    [changed_outside] die gespeicherten Bedingungen wurden außerhalb des Bots geändert
    [unclaimed] Preis nicht rechtzeitig abgeholt
    [lost_role] nötige Rolle nicht mehr vorhanden
   *[left_server] nicht mehr auf dem Server
}

seal-of-draw = 🔒 **Ziehung #{ $number } ist versiegelt.** Die Liste steht jetzt fest. Es entscheidet eine öffentliche Zufallszahl, die in wenigen Sekunden erscheint.
seal-of-deal = 🔒 **Das Austeilen für Runde { $round } ist versiegelt.** Plätze und Regeln stehen jetzt fest. Gemischt wird mit einer öffentlichen Zufallszahl, die in wenigen Sekunden erscheint.
seal-hash = Siegel: `{ $hash }`
seal-waiting = 🔒 **Versiegelt.** Die öffentliche Zufallszahl kommt in wenigen Sekunden …
seal-drand-is-late = 🔒 **Versiegelt.** ⚠️ drand, die Quelle der öffentlichen Zufallszahl, antwortet nicht. Ich versuche es weiter und nehme keine andere Zahl.
seal-cannot-post = 🔒 **Versiegelt.** ⚠️ Ich kann das Siegel in diesem Kanal nicht posten, und die Ziehung wartet darauf. Bitte prüfe hier meine Berechtigungen.
seal-given-up = **Es wurde nichts gezogen**, weil ich das Siegel in diesem Kanal nicht posten konnte.
seal-decided = 🔒 Von einer öffentlichen Zufallszahl entschieden, nachdem [das Siegel]({ $url }) gepostet war.
seal-drand-is-down = drand, die Quelle der öffentlichen Zufallszahl, antwortet gerade nicht, daher wurde nichts versiegelt. Versuch es später noch einmal oder mach ohne weiter: Das Ergebnis bleibt prüfbar, aber der Betreiber des Bots könnte es ausgesucht haben.
seal-draw-without = Ohne drand ziehen
seal-deal-without = Ohne drand starten
seal-started-without = Das Spiel hat ohne öffentliche Zufallszahl begonnen.
seal-list-is-sealed = Ein versiegelter Dreh dieser Liste wartet auf sein Ergebnis, daher wurde nichts gezogen. Versuch es wieder, sobald es da ist.
seal-not-drawn = Der letzte Dreh dieses Rads ist versiegelt und hat kein Ergebnis. `/wheel history` zeigt den Stand.

draws-title = Ziehungen, neueste zuerst
draws-empty = Hier wurde noch nichts gezogen. Probier `/wheel spin` aus.
draws-hint = Prüfe eine mit `/verify` und ihrer ID.
draws-spin = Dreh { $number }
draws-teams = Teams
draws-raffle = Verlosung
draws-outcome = { $what }: { $outcome }
draws-progress = { $progress ->
    [running] noch nicht gezogen
    [cancelled] abgesagt
    [sealed] versiegelt, wartet auf das Ergebnis
    [never-drawn] nie gezogen, weil das Siegel nicht gepostet werden konnte
   *[turning] das Rad dreht sich noch
}
draws-no-winner = kein Gewinner
draws-host = { $earlier ->
    [0] von { $host }
    [1] von { $host }, nach 1 Ziehung in der Stunde davor
   *[other] von { $host }, nach { $earlier } Ziehungen in der Stunde davor
}
