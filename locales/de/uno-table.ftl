uno-lobby-title = Uno: Wer spielt mit?
uno-terms = { $target ->
    [0] Eine Runde
   *[other] Ein Match bis { $target } Punkte
}, { $cards ->
    [one] je { $cards } Karte
   *[other] je { $cards } Karten
}, { $seconds ->
    [0] kein Zeitlimit
   *[other] { $seconds } s pro Zug
}.
uno-terms-stake = **Einsatz: { $stake }** pro Person. Wer gewinnt, bekommt den Pot. Wer nach dem Start geht, verliert den Einsatz.
uno-terms-sealed = 🔒 Gemischt wird mit einer öffentlichen Zufallszahl, also kann nicht einmal der Bot die Karten aussuchen.
uno-terms-classic = Klassische Regeln, erklärt unter `/uno rules`.
uno-lobby-seats = **{ $taken } von { $seats } Plätzen**
uno-lobby-host = { $name } (Host)
uno-lobby-closes = Der Host drückt auf „Start“. Passiert nichts, schließt die Lobby { $when }.
uno-join = Beitreten
uno-join-for = Für { $stake } beitreten
uno-leave = Gehen
uno-start = Start
uno-add-computer = + Computer
uno-play-computer = Gegen Computer
uno-rules-menu = Hausregeln: keine
uno-computers-menu = Computerstärke wählen
uno-add-level = Hinzufügen: { $level }
uno-remove-computer = Den letzten entfernen
uno-level = { $level ->
    [easy] leicht
    [hard] schwer
   *[normal] normal
}
uno-level-meaning = { $level ->
    [easy] Legt irgendeine passende Karte
    [hard] Merkt sich die Karten und denkt voraus
   *[normal] Hebt Farbwahlkarten auf und greift an
}

uno-how-to-get-cards = Du spielst mit? Drück auf **Karten**. Deine Hand siehst nur du.
uno-title = Uno
uno-title-match = Uno · Runde { $round } im Match bis { $target }
uno-seat = { $name }: **{ $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
}**
uno-wants-to-end = will aufhören
uno-pot = Pot: { $pot }
uno-host = Host: { $name }
uno-catch-hint = Hat jemand nur noch eine Karte und nicht **UNO** gedrückt, drück **Ertappt**: Das kostet die Person 2 Strafkarten.
uno-shuffle = Hash der Mischung: `{ $hash }`
uno-ping-dealt = { $others }: Es ist ausgeteilt. Der Button **Karten** zeigt die eigene Hand.

uno-turn = { $who ->
    [you] **Du bist dran**
   *[other] **{ $name } ist dran**
}
uno-turn-color = { $turn }: Farbe wählen
uno-turn-swap = { $turn }: mit wem tauschen?
uno-turn-penalty = { $turn }, es drohen **{ $cards } Karten**
uno-turn-ends = { $turn } · Zug endet { $when }
uno-last-chance = ⚠️ Du hast { $missed } Züge in Folge verpasst. Verpasst du noch einen, verlierst du deinen Platz.
uno-last-chance-staked = ⚠️ Du hast { $missed } Züge in Folge verpasst. Verpasst du noch einen, verlierst du deinen Platz und deinen Einsatz von { $stake }.

uno-hand = Karten
uno-draw = Zieh
uno-pass = Passe
uno-call = UNO
uno-catch = Ertappt
uno-accept = { $cards } ziehen
uno-challenge = Anzweifeln
uno-bluff = { $card } (Bluff)
uno-top-card = Oben liegt: **{ $card }**
uno-your-cards = { $cards ->
    [one] Deine letzte Karte:
   *[other] Deine { $cards } Karten:
}
uno-count = { $who ->
    [you] Du **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = Die gezogene Karte passt: **{ $card }**
uno-they-held = { $name } hatte: { $cards }
uno-challenge-terms = **Anzweifeln**: Hatte die Person { $color }, zieht sie die { $cards }. Wenn nicht, ziehst du { $more }.
uno-hand-lasts = Live bis { $time }. Jeder Klick verlängert das.
uno-hand-paused = Diese Ansicht folgt dem Spiel nicht mehr, weil Discord das nach einem Klick nur 15 Minuten lang erlaubt. Drück auf **Karten**, um sie zurückzuholen.
uno-hand-replaced = Deine Karten stehen jetzt in einer anderen Nachricht.

uno-did = { $who ->
    [you] Du: { $deeds }
   *[other] { $name }: { $deeds }
}
uno-took = { $who ->
    [you] Du hast
   *[other] { $name } hat
} { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
} genommen
uno-skipped = { $who ->
    [you] Du musstest aussetzen
   *[other] { $name } musste aussetzen
}
uno-whom = { $who ->
    [you] dich
   *[other] { $name }
}
uno-earlier-turns = (und frühere Züge)
uno-timed-out = Zeit überschritten
uno-went = Spiel verlassen
uno-was-removed = nach { $missed } verpassten Zügen in Folge entfernt
uno-was-kicked = vom Host oder einem Admin entfernt
uno-called = UNO gerufen
uno-caught = { $whom } ohne UNO erwischt
uno-drew = { $cards ->
    [0] nichts zum Ziehen gefunden
    [one] { $cards } Karte gezogen
   *[other] { $cards } Karten gezogen
}
uno-played = { $card } gelegt
uno-jumped-in = { $card } eingeworfen
uno-named = { $color } gewählt
uno-found-bluff = { $whom } angezweifelt (Bluff)
uno-found-no-bluff = { $whom } angezweifelt (kein Bluff)
uno-swapped = { $whom } zum Kartentausch gewählt
uno-passed-on = alle Handkarten weitergegeben

uno-forfeit-question = Spiel verlassen? Dein Einsatz von **{ $stake }** bleibt im Pot, und du kannst nicht zurück. Um das Spiel zu beenden und den Pot zu teilen, können alle `/uno end` nutzen.
uno-forfeit = Gehen und verzichten
uno-stay = Bleiben
uno-left-lobby = { $stake ->
    [0] Du hast den Tisch verlassen.
   *[other] Du hast den Tisch verlassen und deinen Einsatz von { $stake } zurückbekommen.
}
uno-you-left = Du hast das Spiel verlassen.
uno-you-timed-out = Du hast { $missed } Züge in Folge verpasst und deshalb deinen Platz bei Uno verloren.
uno-you-were-kicked = Der Host oder ein Admin hat dich aus dem Spiel entfernt.
uno-stake-lost = { $why } Dein Einsatz von { $stake } ist im Pot geblieben.
uno-kicked = { $asker } hat { $name } vom Tisch entfernt.
uno-ended = { $asker } hat den Tisch geschlossen.
uno-end-asked = { $asker } will das Spiel beenden und den Pot teilen. Dafür fehlt noch `/uno end` von { $others }, innerhalb von zwei Minuten und bevor { $asker } weiterspielt.

uno-wins = { $count ->
    [one] { $names } gewinnt
   *[other] { $names } gewinnen
}
uno-wins-match = { $count ->
    [one] { $names } gewinnt das Match bis { $target }
   *[other] { $names } gewinnen das Match bis { $target }
}
uno-you-win = 🏆 **Du gewinnst!**
uno-game-over = Das Spiel ist vorbei. **{ $wins }.**
uno-closed = Uno: Der Tisch ist geschlossen
uno-closed-briefly = Der Tisch ist geschlossen.
uno-round-over = Uno: Runde { $round } ist vorbei
uno-round-won = Runde { $round } geht an **{ $names }**, mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
}.
uno-went-out = **{ $name }** legt in Zug { $turns } mit **{ $card }** die letzte Karte und bekommt { $points }.
uno-last-seated = Nur **{ $name }** sitzt noch am Tisch.
uno-no-progress = Die Runde steckte nach { $turns } Zügen fest, also gewinnt die niedrigste Hand: **{ $name }** bekommt { $points }.
uno-score = { $name }: { $score }
uno-points-held = { $points ->
    [one] noch { $points } Punkt auf der Hand
   *[other] noch { $points } Punkte auf der Hand
}
uno-comparison = { $length ->
    [longer] Die Runde war länger
   *[shorter] Die Runde war kürzer
} als { $share } der simulierten Runden dieser Größe, die im Schnitt { $mean } Züge dauern.
uno-next-deal = Die nächste Runde wird { $when } ausgeteilt.
uno-pot-paid = Der Pot von **{ $pot }** wurde ausgezahlt.
uno-end-called = Das Spiel wurde vorzeitig beendet.
uno-end-idle = Es ist zu lange nichts passiert.
uno-end-deserted = Alle Mitglieder sind gegangen.
uno-end-channel-gone = Der Kanal wurde gelöscht oder geschlossen.
uno-end-seal-refused = Ich konnte das Siegel fürs Austeilen in diesem Kanal nicht posten.
uno-all-refunded = { $cause } Alle haben ihren Einsatz von { $stake } zurückbekommen.
uno-pot-shared = { $cause } Der Pot wurde unter allen geteilt, die noch am Tisch saßen.
uno-rematch = Revanche
uno-rematch-for = Revanche um { $stake }
uno-rematch-joined = { $stake ->
    [0] Du bist bei der Revanche dabei. Der Host startet sie.
   *[other] Du bist für { $stake } bei der Revanche dabei. Der Host startet sie.
}
