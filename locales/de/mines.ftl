command-mines = Öffne sichere Felder auf einem 4×4-Brett und kassiere, bevor du eine Mine erwischst
command-mines-bet = Dein Einsatz: 50, 1000, 2.5k, Hälfte oder alles (Standard: 20)
command-mines-hazards = Mehr Minen, höhere Gewinne (Standard: 3)
command-mines-private = Nur du siehst das Brett

mines-title = Mines · { $name }
mines-bet = Einsatz { $bet } · { $hazards } Minen
mines-collect-pays = Kassieren: **{ $amount }**
mines-open-first = Öffne ein erstes Feld
mines-next = Nächstes sicheres Feld:
mines-next-range = **{ $least }**–**{ $most }**
mines-next-most = bis zu **{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = % = Chance auf ein sicheres Feld. Kein 4×4? Tippe auf ↔️
mines-cap = Felder, die mehr als { $cap } den Einsatz zahlen würden, sind grau.
mines-locked = Brett fixiert: `{ $hash }`

mines-collect = Kassieren
mines-random = Zufall
mines-give-up = Aufgeben
mines-still-open = Diese Runde läuft noch, daher wurde kein neuer Einsatz abgebucht.
mines-ask-to-give-up = **Diese Runde aufgeben?** Du bekommst nichts zurück, und dein Einsatz von { $bet } ist weg.
mines-give-up-for-good = Wirklich aufgeben
mines-keep-playing = Weiterspielen

mines-collected = 💰 { $name } hat { $paid } kassiert
mines-cleared = 🏆 { $name } hat das Brett geräumt
mines-hit = 💥 { $name } hat eine Mine erwischt
mines-gave-up = 🏳️ { $name } hat aufgegeben
mines-was-cleared = Es war kein Risiko mehr übrig, also gab es { $paid }.
mines-gain = **{ $net }** bei { $bet } Einsatz, mit { $multiplier }
mines-loss = **{ $net }**: Der Einsatz ist weg
mines-balance = Guthaben: **{ $balance }**
mines-again = Nochmal
mines-change = Einsatz ändern
mines-odds = Chancen

mines-form-title = Deine nächste Runde
mines-form-bet = Einsatz: 50, 2.5k, Hälfte oder alles
mines-form-hazards = Minen: 3, 4 oder 5

mines-not-yours = Diese Runde gehört jemand anderem. Starte deine eigene mit `/mines`.
mines-cannot-afford = Du hast { $balance }. Das reicht nicht für diesen Einsatz.
mines-above-largest = Ein Einsatz von { $bet } liegt über dem Höchsteinsatz dieses Servers.
mines-below-smallest = Ein Einsatz von { $bet } liegt unter dem Mindesteinsatz.
mines-bad-hazards = Eine Runde hat 3, 4 oder 5 Minen, nicht „{ $typed }“. Es wurde nichts abgebucht.
mines-allowed = Du kannst { $least } bis { $most } setzen. Es wurde nichts abgebucht.
mines-allowed-after-refill = Der Mindesteinsatz beträgt { $least }. Füll deine Münzen auf, um weiterzuspielen. Es wurde nichts abgebucht.
mines-allowed-later = Der Mindesteinsatz beträgt { $least }. Auffüllen kannst du, sobald dein anderes Spiel vorbei ist. Es wurde nichts abgebucht.
mines-offer = { $bet } setzen
mines-offer-all = { $bet } setzen (alles)

mines-odds-title = Die Chancen bei Mines
mines-odds-page =
    Jedes Feld zeigt die genaue Chance, dass es sicher ist. Je riskanter das Feld, desto mehr zahlt es. Egal, welches du wählst: Im Schnitt bringt eine Runde 97 % des Einsatzes zurück.

    Die Chancen unterscheiden sich wegen der **7er-Regel**: Produkt und Summe der Feldnummern aller Minen lassen geteilt durch 7 denselben Rest. Die Felder sind so nummeriert:
mines-odds-top = Mit 3, 4 oder 5 Minen zahlt eine Runde höchstens { $three }, { $four } oder { $five } den Einsatz.
mines-summary = `/mines`: Öffne sichere Felder und kassiere, bevor du eine Mine erwischst.
mines-page =
    Mit `/mines` setzt du Spielmünzen auf einem 4×4-Brett mit 3 bis 5 versteckten Minen. Jedes sichere Feld erhöht, was **Kassieren** bringt, und bei einer Mine ist alles weg. **Zufall** öffnet ein Feld für dich.

    Das Brett steht vor deinem ersten Zug fest. Mit **Prüfen** unter dem Ergebnis kontrollierst du das.
mines-try = Mines testen
