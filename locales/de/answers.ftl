study-table = { $players } Spieler, { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
}
study-endless = endloses Deck
study-seat = Spieler { $number }
study-player = Spieler { $number }
study-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
study-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
study-pace = etwa { $length } bei { $seconds } Sekunden pro Zug
study-nothing-yet = Die Analyse wurde gestoppt, bevor sie ein Ergebnis hatte.
study-lineup = So spielen sie
study-lineup-line = { $count ->
    [1] Spieler { $players }
   *[other] Spieler { $players }
}: { $advice }
study-rounds = Gespielte Runden: { $rounds }{ $unfinished ->
    [0] {""}
   *[other] , davon { $unfinished } nicht gewertet, weil sich das Spiel im Kreis drehte
}
study-codes = Strategien: { $codes }
study-model = Computer legen, wann immer sie können: Niemand zieht freiwillig, blufft oder vergisst den UNO-Ruf. { $deck ->
    [endless] Dem endlosen Deck geht keine Karte je aus.
   *[real] Das Deck ist perfekt gemischt.
}
study-intervals = Jedes ± ist ein 95-%-Intervall.
study-paper = Laut Paper (Gaur, arXiv:2610.14076): { $figures }
study-published-rate = { $strategy } gewinnt { $rate } gegen zufälliges Spiel

chart-average = Schnitt { $turns }
chart-fair-share = fair: { $share }

lengths-lead = Eine Runde mit { $players } Spielern dauert etwa { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Züge
}: { $pace }.
lengths-first-seat = { $length } Wer anfängt, gewinnt { $rate } der Runden. Fair wären { $fair }.
lengths-best-player = { $count ->
    [1] Spieler { $players } gewinnt am häufigsten: { $rate } der Runden
   *[other] Die Spieler { $players } gewinnen am häufigsten: je { $rate } der Runden
}. Fair wären { $fair }. { $length }
lengths-no-best-player = Keine Strategie liegt hier klar vorn. { $length }
lengths-none-finished = Keine Runde kam zum Ende: Das Spiel drehte sich im Kreis.
lengths-mean = Züge im Schnitt: { $mean }, bei einer Standardabweichung von { $deviation }
lengths-percentiles = Perzentile: { $figures }
lengths-extremes = Kürzeste und längste Runde: { $least } und { $most }. Theoretisch liegt keine unter { $bound }, und es gibt kein Maximum
lengths-tail = Nach Zug { $turn } enden mit jedem Zug { $share } der übrigen Runden (Abklingwert { $decay })
lengths-by-seat = Siege nach Sitzplatz: { $rates }
lengths-by-player = Siege nach Spieler: { $rates }
lengths-published = im Schnitt { $mean } Züge, und Spieler 1 gewinnt { $rate }
lengths-chart = So lange dauert eine Runde
lengths-chart-turns = Züge (ohne das längste Prozent)
lengths-chart-share = Anteil der Runden
lengths-chart-wins = Gewonnene Runden

compare-lead = Mit „{ $rules }“ ist eine Runde { $way ->
    [longer] { $share } länger
    [shorter] { $share } kürzer
   *[unclear] nicht eindeutig länger oder kürzer
}: { $with } Züge statt { $without }. Das macht { $pace }.
compare-too-few = Für einen Vergleich kamen zu wenige Runden zum Ende.
compare-means = Züge im Schnitt: { $with } mit den Regeln und { $without } ohne, eine Änderung um { $change }
compare-longest = 99 % der Runden enden mit den Regeln bis Zug { $with }, ohne sie bis Zug { $without }
compare-by-seat = Änderung der Siege nach Sitzplatz, in Prozentpunkten: { $changes }
compare-by-player = Änderung der Siege nach Spieler, in Prozentpunkten: { $changes }
compare-chart = Züge pro Runde im Schnitt
compare-chart-with = Mit den Hausregeln

odds-lead = Diese Hand gewinnt { $rate } der Runden (±{ $margin }). Fair wären { $fair }.
odds-rank = { $chance } Sie ist { $way ->
    [better] besser
   *[worse] schlechter
} als etwa { $share } der ausgeteilten Hände.
odds-hand = Die Hand
odds-rate = Sie gewinnt: { $rate }
odds-method = Spieler 1 hält sie und sitzt auf jedem Platz gleich oft. Die anderen bekommen ebenso viele Karten aus dem restlichen Deck.
odds-ranking = Ihr Rang gilt unter { $hands } zufällig ausgeteilten Händen, die alle gleich gespielt werden, und ist auf wenige Prozentpunkte genau.
odds-ranking-without-expert = Für den Rang spielt der normale Computer statt des Experten.
odds-chart = Gewinnchance
odds-chart-hand = Diese Hand
odds-chart-strong = Starke Hand (beste 10 %)
odds-chart-middling = Mittlere Hand
odds-chart-weak = Schwache Hand (unterste 10 %)

tournament-title = Die beste Spielweise bei { $players } Spielern
tournament-lead = { $kind ->
    [mix] Es lohnt sich, mal so und mal so zu spielen, meist aber nach diesem Rat.
    [beaten] Jede Strategie ist zu schlagen, dieser Rat aber am wenigsten.
   *[best] Keine von 48 Strategien schlägt diesen Rat eindeutig.
} Gegen zufälliges Spiel gewinnt er { $rate } der Runden. Fair wären { $fair }.
tournament-advice = Der Rat
tournament-winner = Der Sieger, gegen zufälliges Spiel: { $strategy }
tournament-mix = Die beste Mischung: { $parts }
tournament-rival = Der stärkste Rivale an einem Tisch, der dem Rat folgt: { $strategy }
tournament-ties = Zu knapp für ein Urteil: { $strategies }
tournament-beaten-by = Geschlagen von: { $strategies }
tournament-against-random = Nur gegen zufälliges Spiel war eine andere gleich gut oder besser: { $strategy }
tournament-method = Jede von 48 festen Strategien tritt mit 7 Karten allein gegen einen Tisch jeder anderen an. { $players ->
    [2] Es siegt, wer die Mischung anführt, deren schlechtestes Ergebnis am besten ist.
   *[other] Es siegt die stärkste, die kein einzelner Spieler eindeutig schlägt.
} Keine zählt Karten, blufft oder zieht freiwillig. Es geht also noch besser.
tournament-traits = So wirkt jedes Merkmal auf die Siege gegen zufälliges Spiel
tournament-ranking = Siege gegen { $strategy }
tournament-chart = Siege gegen zufälliges Spiel
tournament-chart-together = Am besten: alle Tipps zusammen

shortest-title = Kürzeste Runden: { $table }
shortest-lead = Wenn alle mithelfen und jede Karte sehen, kann eine Runde nach etwa { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Zügen
} enden: { $pace }. Weniger als { $bound } sind unmöglich.
shortest-none-solved = Die Suche hat bei jeder Verteilung aufgegeben, aber keine Runde kann weniger Züge haben als { $bound }.
shortest-deals = Durchsuchte Verteilungen: { $deals }
shortest-mean = Wenigste Züge im Schnitt: { $mean }, von { $least } bis { $most }
shortest-at-bound = Verteilungen, die das Minimum erreichen: { $share }
shortest-unsolved = Ungelöste Verteilungen: { $deals }. Sie zählen nicht mit und sind meist die längsten, der Schnitt ist also wohl zu niedrig: Mit ihnen liegt er bei mindestens { $mean }
shortest-published = im Schnitt { $mean } Züge
shortest-method = Alle Hände und die Reihenfolge des Ziehstapels sind bekannt, alle spielen zusammen, egal wer gewinnt, freiwilliges Ziehen ist erlaubt, und der Ziehstapel wird nie neu gemischt.
shortest-line = Die beste Verteilung endet in Zug { $turns }. Die erste Karte ist { $card }.
shortest-holds = { $name } hat { $cards }.
shortest-chart = Die kürzeste Runde je Verteilung
shortest-chart-turns = Züge
shortest-chart-share = Anteil der Verteilungen
shortest-chart-least = Minimum { $turns }

large-title = { $players } Spieler, bis zu { $cards } Handkarten
large-lead = Mit { $cards } Handkarten dauert eine Runde etwa { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Züge
}: { $pace }. Das sind { $official } Züge pro ausgeteilter Karte oder { $free }, wenn eine +4 jederzeit erlaubt ist.
large-point = { $rule }, { $cards } Handkarten: { $turns } Züge pro Karte (Runden: { $rounds })
large-limits = die Züge pro Karte streben gegen { $official }, mit „+4 jederzeit“ gegen { $free }
large-untested = Das Paper testet seine Grenzwerte nur mit bis zu fünf Spielern.
large-chart = Züge pro ausgeteilter Karte
large-chart-cards = Karten pro Hand
large-chart-limit = Grenzwert { $turns }

trace-title = Eine Runde: { $table }
trace-lead = Der Sieger war in Zug { $turns } fertig: { $pace }. { $peak ->
    [0] Er hatte nie eine +4.
   *[other] Sein Vorrat an +4-Karten wuchs auf { $peak } und ging { $last ->
        [one] im letzten Zug
       *[other] in den letzten { $last } Zügen
    } weg.
}
trace-hoard = { $name }: { $dealt } zu Beginn, { $peak } in Zug { $turn }, { $left } am Ende
trace-predicted = eine große Hand hortet jede 23. Karte, hier also { $hoard }
trace-chart = +4-Karten pro Hand
trace-chart-turn = Zug
trace-chart-winner = { $name } (Sieg)
trace-chart-predicted = Prognose { $hoard }

told-cards = { $count ->
    [0] nichts
    [one] { $count } Karte
   *[other] { $count } Karten
}
told-drew = { $name } zog { $cards }.
told-played = { $name } legte { $card }.
told-named = { $name } wählte { $color }.
told-kept = { $name } behielt die gezogene Karte.
told-swapped = { $name } tauschte die Karten mit { $other }.
told-passed-on = Alle gaben ihre Karten weiter.
told-bluff-found = { $name } zweifelte an, und es war ein Bluff.
told-no-bluff = { $name } zweifelte an, aber es war kein Bluff.
told-caught = { $name } erwischte jemanden ohne UNO.
told-timed-out = { $name } überschritt die Zeit.
told-left = { $name } verließ den Tisch.

option-color = { $color } wählen
option-swap = Tauschen mit { $name }
option-other = { $step ->
    [draw] Ziehen
    [pass] Behalten
    [challenge] Anzweifeln
   *[accept] Karten nehmen
}

review-title = Rückblick auf Runde { $round }
review-won = Du hast gewonnen. Im schlechtesten Moment lag deine Chance bei { $lowest }.
review-lost = Du hast verloren. Im besten Moment lag deine Chance bei { $highest }.{ $fall ->
    [0] {""}
   *[other] {" "}Am stärksten fiel sie bei Aktion { $fall }.
}
review-left = Du bist bei Aktion { $number } gegangen, mit einer Chance von { $chance }.
review-last-seated = { $name } hat gewonnen, weil alle anderen gegangen sind.
review-no-progress = Niemand wurde fertig, also gewann die niedrigste Hand: { $names }.
review-watched = { $name } hat gewonnen. Im schlechtesten Moment lag die Chance dafür bei { $lowest }.
review-broken-off = Diese Runde wurde abgebrochen, also hat niemand gewonnen.
review-turning-points = Wendepunkte
review-swing = { $mark }, Aktion { $number } ({ $cause ->
    [luck] Zufall
    [choice] Entscheidung
   *[lapse] Patzer
}): { $deeds } { $who ->
    [you] Deine Chance
   *[other] { $name }
}: { $from } → { $to }
review-account-heading = { $who ->
    [you] Dein Glück und deine Entscheidungen
   *[other] { $name }: Glück und Entscheidungen
}
review-deal = Nach dem Austeilen lag die Chance bei { $chance }. Fair wären { $fair }.
review-account = { $largest ->
    [draws] Danach zählte vor allem das Glück beim Ziehen.
    [own] Danach zählten vor allem die eigenen Aktionen.
    [others] Danach zählten vor allem die Aktionen der anderen.
   *[none] Daran änderte sich wenig.
} In Prozentpunkten: gezogene Karten { $draws }, eigene Aktionen { $own }, Aktionen der anderen { $others }.
review-advice-heading = { $who ->
    [you] Aus deiner Sicht
   *[other] Aus Sicht von { $name }
}
review-better = Aktion { $number }, noch { $held ->
    [one] { $held } Karte
   *[other] { $held } Karten
}, oben lag { $top }: { $better } ({ $better_rate }) wäre besser gewesen als { $played } ({ $played_rate }).
review-lapse = { $lapse ->
    [uno] Der vergessene UNO-Ruf
    [jump] Das verpasste Einwerfen
   *[time] Die überschrittene Zeit
} ({ $times }×) kostete { $points ->
    [one] { $points } Prozentpunkt
   *[other] { $points } Prozentpunkte
}.
review-no-jump = { $name } warf nicht ein. { $deeds }
review-no-mistake = Keine andere Aktion wäre eindeutig besser gewesen.
review-method = Für jede Chance wird die Stellung tausendfach zu Ende gespielt: Alle Hände sind bekannt, der Ziehstapel ist gemischt, und alle spielen wie der normale Computer. Bei üblicher Rundenlänge ist sie auf etwa einen Prozentpunkt genau. Eine Entscheidung kann eine Runde kippen, ohne ein Fehler zu sein, denn die anderen Hände waren verdeckt.
review-advice-method = Der Rat nutzt nur die eigenen Karten und was am Tisch zu sehen war. Er nennt eine Aktion nur, wenn diese mindestens einen Prozentpunkt mehr bringt, und mehr, als der Zufall erklärt.
review-chart = Gewinnchance
review-chart-move = Aktion
