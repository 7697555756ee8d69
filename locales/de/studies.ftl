command-uno-stats = Wie lange eine Runde dauert und welcher Sitzplatz gewinnt, mit Buttons für weitere Analysen
command-uno-odds = Wie oft eine Hand gewinnt und wie gut sie im Vergleich ist
command-uno-odds-hand = Deine Karten, als R5, YS, W4 oder in Worten: Rot 5, Gelb Aussetzen, Farbwahl +4
command-uno-odds-strategies = Eine Strategie pro Spieler, deine zuerst, mit Kommas getrennt (Standard: alle random)
command-uno-simulate = Wie lange Runden unter Computern dauern und wer sie gewinnt
command-uno-compare = Wie eine Hausregel die Rundenlänge und die Chancen der Sitzplätze verändert
command-uno-compare-rules = Die Hausregeln zum Testen, mit Kommas getrennt
command-uno-compare-rounds = Runden pro Variante
command-uno-tournament = Die beste Spielweise aus 48 Strategien
command-uno-tournament-rounds = Wie genau es sein soll: Mehr Runden dauern länger
command-uno-shortest = Wie kurz eine Runde sein kann, wenn alle zusammenspielen und jede Karte sehen
command-uno-shortest-deals = Zahl der zu lösenden Kartenverteilungen
command-uno-large-hands = Wie viele Züge jede Karte bei riesigen Händen braucht
command-uno-large-hands-max_cards = Die größte Hand, bis zu einer Million Karten
command-uno-large-hands-rounds = Runden pro Handgröße
command-uno-large-hands-trace = Eine Runde lang die Vorräte an +4-Karten verfolgen

command-uno-any-players = Spieler am Tisch, 2 bis 10 (Standard: 4)
command-uno-any-cards = Karten pro Person (Standard: 7)
command-uno-any-rounds = Zahl der Runden
command-uno-any-deck = Die echten 108 Karten oder ein endloses Deck
choice-real = Echt
choice-endless = Endlos
command-uno-any-rules = Hausregeln, mit Kommas getrennt
command-uno-any-strategies = Eine Strategie pro Spieler, mit Kommas getrennt
command-uno-any-seed = Wiederholt eine frühere Analyse

strategy-name = { $strategy ->
    [duel] Am besten zu zweit
    [table] Am besten am größeren Tisch
    [expert] Karten zählen und vorausdenken
    [hold-wilds] Farbwahlkarten aufheben
    [actions-first] Aktionskarten früh legen
    [actions-last] Aktionskarten aufheben
    [best-color] Häufigste Farbe wählen
    [attack] Fast fertige Gegner angreifen
    [steer] Bei der häufigsten Farbe bleiben
   *[random] Irgendeine passende Karte legen
}
strategy-meaning = { $strategy ->
    [duel] der normale Computer im Spiel zu zweit
    [table] der normale Computer ab drei Spielern
    [expert] der Computer auf Stufe „schwer“, langsam zu simulieren
    [hold-wilds] Farbwahl nur, wenn sonst nichts passt
    [actions-first] Aussetzen, Retour und +2 vor den Zahlen
    [actions-last] Zahlen vor Aussetzen, Retour und +2
    [best-color] nach einer Farbwahl die häufigste eigene Farbe
    [attack] wenn der Nächste nur eine oder zwei Karten hat
    [steer] Karten der häufigsten eigenen Farbe zuerst
   *[random] der Computer auf Stufe „leicht“
}

typed-color = { $color ->
    [R] rote, roter, rotes, roten
    [Y] gelbe, gelber, gelbes, gelben
    [G] grüne, grüner, grünes, grünen, gruen, gruene, gruener, gruenes, gruenen
   *[B] blaue, blauer, blaues, blauen
}
typed-numbers = null, eins, zwei/zwo, drei, vier, fünf/fuenf, sechs, sieben, acht, neun
typed-skip = Aussetzer, Aussetzenkarte, Aussetzkarte, Sperre, Sperren, Stopp, Überspringen
typed-reverse = Richtungswechsel, Richtungswechselkarte, Richtung, Retourkarte, Retoure, Rückwärts, Umkehr, Umkehren, Umdrehen
typed-draw-two = zieh zwei, zieh 2, ziehe zwei, ziehe 2, zwei ziehen, 2 ziehen, plus zwei, plus 2, nimm zwei, nimm 2
typed-wild = Farbwahlkarte, Farbenwahl, Farbenwahlkarte, Farbwunsch, Farbwechsel, Farbenwechsel, Farbe wünschen, Wunschkarte, Wünschen, Wünscher, Joker
typed-wild-four = +4, plus vier, plus 4, zieh vier, zieh 4, ziehe vier, ziehe 4, vier ziehen, 4 ziehen, nimm vier, nimm 4, Farbwahl plus vier, Farbwahl plus 4, Farbenwahl +4, Farbwunsch +4, Wunschkarte +4, Joker +4, Zieh-Vier-Farbenwahl, Zieh-Vier-Farbwahl
typed-fillers = und, ein, eine, einen, der, die, das, in, Karte, Karten, Computer

typed-hand-example = { $cause } Gib eine Hand so ein: „R5, YS, W4“ oder „Rot 5, Gelb Aussetzen, Farbwahl +4“.
typed-no-cards = Es wurde keine Karte angegeben.
typed-no-card = „{ $typed }“ ist keine Karte.
typed-no-color = „{ $typed }“ hat keine Farbe.
typed-no-rank = „{ $typed }“ hat weder Zahl noch Symbol, und eine Farbwahl hat keine Farbe.
typed-no-rule = „{ $typed }“ ist keine Hausregel. Es gibt: { $rules }.
typed-no-strategy = „{ $typed }“ ist keine Strategie. Es gibt: { $strategies }. Trenne Spieler mit Kommas und die Merkmale eines Spielers mit +.
typed-clash = „{ $typed }“ passt nicht in eine Strategie: expert steht allein, und Aktionskarten kommen entweder zuerst oder zuletzt.

study-bad-players = Uno braucht 2 bis 10 Spieler, nicht { $players }. Versuch es mit { $nearest }.
study-no-cards = Ohne Karten kann niemand anfangen. Versuch es mit je 1.
study-deck-too-small = Das echte Deck gibt höchstens 107 Karten her, zu wenig für je { $cards }. Versuch es mit je { $most } oder simuliere mit dem endlosen Deck.
study-real-deck-too-small = Das Deck gibt höchstens 107 Karten her, an diesem Tisch zu wenig für je { $cards }. Versuch es mit je { $most }.
study-hand-too-large = Eine Hand mit { $cards } Karten ist zu groß. Versuch es mit einer Million, dem Maximum.
study-bad-rounds = Diese Analyse erlaubt 1 bis { $most } Runden, nicht { $asked }. Versuch es mit { $nearest }.
study-bad-deals = Die Suche erlaubt 1 bis { $most } Verteilungen, nicht { $asked }. Versuch es mit { $nearest }.
study-bad-strategies = { $players } Spieler brauchen { $players } Strategien, je eine, nicht { $given }. Versuch es mit { $nearest }.
study-no-rule = Ein Vergleich braucht eine Hausregel. Zur Wahl stehen: { $rules }.
study-same-rules = Computer spielen immer mit „{ $chosen }“, also gibt es nichts zu vergleichen. Zur Wahl stehen: { $rules }.
study-no-equilibrium = Aus diesen Ergebnissen ließ sich keine beste Spielweise ableiten. Versuch es mit einem anderen Seed.
study-bad-seed = Ein Seed ist eine ganze Zahl, wie sie bei einer früheren Analyse unter „Details“ steht.
odds-too-many = Diese Hand hat { $held }-mal { $card }, das Deck aber nur { $copies }-mal.
study-has-one = Bei dir läuft schon eine Analyse. Warte sie ab oder drück dort auf „Abbrechen“.
study-queue-full = Die Warteschlange für Analysen ist voll ({ $waiting } warten). Bitte versuch es in einer Minute noch einmal.
study-not-running = Diese Analyse läuft nicht mehr. Zeigt sie kein Ergebnis, wurde der Bot neu gestartet: Bitte frag noch einmal.
study-not-yours = Nur Admins und die Person, die diese Analyse gestartet hat, können sie abbrechen.
study-forgotten = Dieser Server behält seine letzten { $kept } Analysen, und diese ist älter. Bitte frag noch einmal.

study-queued = In der Warteschlange …
study-starting = Startet …
study-working = Läuft: { $bar } { $share }
study-cancel = Abbrechen
study-failed = Diese Analyse ist fehlgeschlagen.
study-never-begun = { $cause ->
    [shutdown] Der Bot wurde beendet, bevor diese Analyse begann. Bitte frag noch einmal.
   *[cancel] Vor dem Start abgebrochen.
}
study-cut-short = { $cause ->
    [shutdown] Gestoppt, weil der Bot beendet wird.
    [time] Am Zeitlimit von { $seconds } Sekunden gestoppt.
   *[cancel] Abgebrochen.
} Das ist der Stand bis dahin.

study-stored = Ein gespeichertes Ergebnis, berechnet { $when }.
study-alt-text = Ein Diagramm: { $title }. { $answer }
study-details = Details
study-data = Daten
study-change = Ändern
study-afresh = Neu rechnen
study-seed = Seed { $seed }.
study-data-file = Die Zahlen zu diesem Ergebnis, als Datei für die Tabellenkalkulation.

study-more = Weitere Fragen
study-guide =
    - **Simulation:** diesen Tisch neu durchspielen
    - **Vergleich:** Was ändert eine Hausregel?
    - **Kürzeste:** Wie kurz kann eine Runde sein?
    - **Große Hände:** Was passiert bei riesigen Händen?
    - **Turnier:** Wie spielt man am besten?
    - `/uno odds`: War meine Hand gut?
study-button = { $study ->
    [compare] Vergleich
    [shortest] Kürzeste
    [large-hands] Große Hände
    [tournament] Turnier
   *[simulate] Simulation
}
study-which-rule = Welche Hausregeln soll ich mit den klassischen Regeln vergleichen?
study-rules-menu = Hausregeln
study-pick = Wähle die Regeln und die Spielweisen und drück auf **Los**.
study-pick-first = Wie Spieler 1 spielt
study-pick-others = Wie die anderen spielen
study-picked = { $who ->
    [first] Spieler 1: { $strategy }
   *[others] Die anderen: { $strategy }
}
study-run = Los

review = Rückblick
review-earlier = Vorige Runde
