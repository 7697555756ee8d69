command-uno = Uno spielen oder etwas darüber herausfinden
command-uno-play = In diesem Kanal einen Tisch für 2 bis 10 Spieler öffnen
command-uno-play-stake = Münzen pro Person für den Pot: 50, 1k, Hälfte oder alles
command-uno-play-cards = Karten pro Person (Standard: 7)
command-uno-play-target = Ein Match bis zu dieser Punktzahl spielen, etwa 500 (Standard: eine Runde)
command-uno-play-timer = Sekunden pro Zug, 10 bis 600, oder 0 für kein Zeitlimit (Standard: 60)
command-uno-play-beacon = Mit öffentlicher Zufallszahl von drand mischen: So kann nicht mal der Bot die Karten aussuchen
command-uno-table = Den Tisch dieses Kanals wieder nach unten holen
command-uno-leave = Den Tisch dieses Kanals verlassen. Nach dem Start ist dein Einsatz dann weg
command-uno-kick = Jemanden vom Tisch dieses Kanals entfernen (Host oder Admin)
command-uno-kick-member = Wer gehen muss
command-uno-end = Den Tisch dieses Kanals ohne Sieger schließen. Bei Einsätzen müssen alle zustimmen
command-uno-rules = Die Regeln am Tisch dieses Kanals
command-uno-profile = Spiele und Siege eines Mitglieds
command-uno-profile-member = Ein anderes Mitglied ansehen
command-uno-top = Wer die meisten Spiele gegen andere Mitglieder gewonnen hat
command-uno-top-period = Welche Spiele zählen (Standard: gesamt)

uno-card = { $color } { $rank }
uno-color = { $color ->
    [R] Rot
    [Y] Gelb
    [G] Grün
   *[B] Blau
}
uno-skip = Aussetzen
uno-reverse = Retour
uno-wild = Farbwahl
uno-wild-four = Farbwahl +4
uno-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}

uno-classic-rules = Klassische Regeln
uno-rule-line = **{ $name }:** { $meaning }.
uno-rule-name = { $rule ->
    [free-wild-four] +4 jederzeit
    [stacking] Stapeln
    [stack-any] Alles stapeln
    [draw-to-match] Ziehen bis es passt
    [seven-zero] Sieben-Null
    [jump-in] Einwerfen
    [must-play] Legepflicht
    [no-challenge] Kein Anzweifeln
   *[auto-uno] Auto-UNO
}
uno-rule-meaning = { $rule ->
    [free-wild-four] Eine +4 ist immer erlaubt und kann nicht angezweifelt werden
    [stacking] +2 auf +2 oder +4 auf +4 gibt die Summe weiter
    [stack-any] Eine +2 oder +4 auf eine beliebige Ziehkarte gibt die Summe weiter
    [draw-to-match] Es wird gezogen, bis eine Karte passt
    [seven-zero] Bei einer 7 tauschst du die Karten mit jemandem, bei einer 0 geben alle ihre weiter
    [jump-in] Wer die gleiche Karte hat, die oben liegt, darf sie außer der Reihe legen
    [must-play] Wer legen kann, muss legen
    [no-challenge] Mit einer +4 kann nicht geblufft werden
   *[auto-uno] Niemand muss UNO rufen
}

uno-rules-title = Die Uno-Regeln
uno-rules-turn = Wer zuerst keine Karten mehr hat, gewinnt. Lege eine Karte, die in **Farbe**, **Zahl** oder **Symbol** zur obersten passt, oder eine Farbwahl. Oder zieh{ $to_match ->
    [yes] , bis eine Karte passt
   *[no] {" "}eine Karte
}. Die gezogene kannst du legen oder behalten.
uno-rules-turn-must-play = Wer zuerst keine Karten mehr hat, gewinnt. Lege eine Karte, die in **Farbe**, **Zahl** oder **Symbol** zur obersten passt, oder eine Farbwahl. Nur wenn du keine hast, ziehst du{ $to_match ->
    [yes] , bis eine Karte passt
   *[no] {" "}eine Karte
}. Passt die gezogene, musst du sie legen.
uno-rules-actions = Bei **Aussetzen** verliert der Nächste seinen Zug. Bei **+2** und **Farbwahl +4** auch, und er zieht so viele { $stacks ->
    [yes] Karten, außer er stapelt eine Ziehkarte darauf
   *[no] Karten
}. **Retour** wechselt die Richtung und wirkt zu zweit wie Aussetzen. Wer eine Farbwahl legt, bestimmt die Farbe.
uno-rules-no-bluff = **Farbwahl +4** darfst du nur legen, wenn du keine Karte der aktuellen Farbe hast.
uno-rules-bluff = **Farbwahl +4** ist für Hände ohne die aktuelle Farbe gedacht, aber du darfst bluffen. Zweifelt der Nächste an, { $stacks ->
    [yes] ziehst du nach einem Bluff die ganze Summe. Warst du ehrlich, zieht er die Summe und 2 dazu.
   *[no] ziehst du nach einem Bluff die 4. Warst du ehrlich, zieht er 6.
}
uno-rules-call = Drück **UNO**, wenn du noch zwei Karten oder eine hast. Wer ohne Ruf nur noch eine hat, kann vor dem nächsten Zug **ertappt** werden und zieht 2.
uno-rules-scoring = Wer gewinnt, bekommt Punkte für die Karten der anderen: Zahlen zählen ihren Wert, Aktionskarten 20, Farbwahlkarten 50.
uno-rules-match = Wer zuerst **{ $target } Punkte** hat, gewinnt das Match.
uno-rules-timer = Nach **{ $seconds } Sekunden** wird ein sicherer Zug für dich gemacht. Verpasst du { $missed } Züge in Folge, bist du raus.
uno-rules-no-timer = Es gibt kein Zeitlimit, aber nach einer halben Stunde ohne Zug schließt der Tisch.
uno-rules-in-force = Hausregeln an diesem Tisch
uno-rules-on-offer = Hausregeln, die ein Host einschalten kann
uno-rules-none = Keine.

uno-profile-title = Uno-Profil
uno-profile-empty = { $name } hat noch kein Spiel beendet. `/uno play` öffnet einen Tisch.
uno-profile =
    { $name }
    Mit Mitgliedern: { $ranked }
    Nur gegen Computer: { $solo }
    Erzielte Punkte: **{ $points }**
    Münzen aus Einsätzen: **{ $coins }**
uno-profile-record = { $games ->
    [0] noch keine Spiele
   *[other] **{ $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }** in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    } ({ $share })
}

uno-top = Siege bei Uno
uno-top-empty = In diesem Zeitraum wurde kein Spiel unter Mitgliedern beendet. Spiele nur gegen Computer zählen nicht.
uno-top-line = { $name }: **{ $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}** in { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}

uno-bad-cards = Pro Person gibt es 1 bis 53 Karten. Für mehr reicht das Deck nicht.
uno-bad-timer = Das Zeitlimit pro Zug liegt bei { $least } bis { $most } Sekunden. Mit 0 gibt es keins.
uno-bad-target = Ein Match geht höchstens bis { $most } Punkte.
uno-bad-stake = { $cause } Gib einen Einsatz wie 50, 1k, Hälfte oder alles ein.
uno-empty-stake = Dieser Einsatz ergibt null Münzen. Lass ihn weg, um ohne zu spielen.
uno-no-table = In diesem Kanal gibt es keinen Tisch. `/uno play` öffnet einen.
uno-table-exists = Dieser Kanal hat schon einen Tisch: `/uno table` zeigt ihn. Jeder Thread kann einen eigenen haben.
uno-not-started = Das Spiel hat noch nicht begonnen.
uno-started = Das Spiel läuft schon. `/uno table` zeigt es, und mit `/uno leave` verlässt du es.
uno-between-rounds = Die Runde ist vorbei, und die nächste wird gleich ausgeteilt.
uno-sealed = Das Austeilen ist versiegelt und wartet auf eine öffentliche Zufallszahl. Bis die Karten verteilt sind, kann niemand gehen, entfernt werden oder das Spiel beenden.
uno-over = Dieses Spiel ist vorbei. `/uno play` öffnet einen neuen Tisch.
uno-not-seated = Du sitzt nicht an diesem Tisch. Spiel beim nächsten Mal mit oder nutze `/uno play` in einem anderen Kanal.
uno-they-are-not-seated = Dieses Mitglied sitzt nicht an diesem Tisch.
uno-seated-already = Du sitzt schon an diesem Tisch.
uno-full = Der Tisch ist voll: Er hat { $seats } Plätze.
uno-too-few = Ein Spiel braucht zwei Spieler. Warte, bis jemand beitritt, oder füge einen Computer hinzu.
uno-too-few-staked = Ein Spiel braucht zwei Spieler. Warte, bis jemand beitritt, oder hol dir mit **Gehen** deinen Einsatz zurück.
uno-no-computer = An diesem Tisch sitzt kein Computer.
uno-not-the-host = Das können nur der Host ({ $name }) und Admins.
uno-stake-needs-timer = Ein Tisch mit Einsatz braucht ein Zeitlimit, damit niemand den Pot blockiert. Ohne `timer` gelten 60 Sekunden.
uno-stake-bars-computers = Computer haben keine Münzen und können daher nicht um Einsätze spielen.
uno-stake-bars-kicks = Aus einem Spiel mit Einsatz kann niemand gekickt werden. Wer wegbleibt, fliegt durch das Zeitlimit raus.
uno-stake-bars-private-threads = Ein Tisch mit Einsatz geht nicht in einem privaten Thread: Wer ihn erstellt hat, könnte die anderen entfernen. Nimm einen Kanal oder einen öffentlichen Thread.
uno-stake-needs-consent = Ein Spiel mit Einsatz endet nur vorzeitig, wenn alle am Tisch es wollen oder ein Admin es beendet, der nicht mit am Tisch saß.
uno-stake-out-of-range = Der Einsatz liegt hier zwischen { $smallest } und { $largest }, nicht bei { $stake }. Es wurde nichts abgebucht.
uno-cannot-afford = Der Einsatz beträgt { $stake }, und du hast { $balance }. Es wurde nichts abgebucht. Siehe `/coins balance`.
uno-moved-on = Das Spiel war schon weiter, daher wurde nichts gelegt.
uno-nobody-to-catch = Gerade kannst du niemanden erwischen. **Ertappt** gilt, wenn jemand nur noch eine Karte hat und nicht **UNO** gedrückt hat.
uno-nothing-to-call = Du kannst gerade nicht UNO rufen.
uno-not-your-turn = Du bist nicht dran.
uno-illegal = Dieser Zug geht gerade nicht.
