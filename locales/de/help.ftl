command-help = Welche Spiele es gibt und wie du sie prüfst

help-title = Glücksspiele, die alle nachprüfen können
help-menu = Mehr über …

wheel-summary = `/wheel spin`: Gewinner oder Teams ziehen oder etwas verlosen.
wheel-page =
    `/wheel spin` zieht aus Namen, die du eintippst, einfügst oder hochlädst, oder aus einer Rolle oder einem Sprachkanal. `Anna *3` gibt Anna drei Lose, und mit `prizes` bekommt jeder Gewinner einen Preis.
    Im Menü einer Nachricht zieht **Draw from this** (unter Apps) aus ihren Reaktionen, Stimmen, Erwähnungen oder Zeilen.
    `/wheel teams` bildet gleich große Teams.
    `/wheel list save` speichert eine Klasse oder einen Verein und merkt sich, wer schon dran war.
    `/giveaway` oder `/wheel raffle` startet eine Verlosung auf Zeit, und `/wheel raffles` listet alle auf.
wheel-try = Glücksrad testen

uno-summary = `/uno play`: ein Tisch für 2 bis 10 Mitglieder und Computer.
uno-page =
    `/uno play` öffnet einen Tisch. Drück dort auf **Karten**. Deine Hand siehst nur du.
    `/uno rules` zeigt die Regeln, `/uno top` die Rangliste.
    Nach einer Runde zeigt **Rückblick**, wo sie gekippt ist. `/uno odds` bewertet eine Hand.
    `/uno stats` verrät, wie lange eine Runde dauert und welcher Platz gewinnt, und führt weiter zu Hausregeln und Strategien.
uno-try = Uno testen

verify-name = Ergebnis prüfen
verify-page = Jedes Ergebnis hat ein Protokoll. Drück darunter auf **Prüfen** oder nutze `/verify`: Du siehst, wer gezogen hat und wie die Chancen standen, und bekommst die Datei, die alle ohne diesen Bot prüfen können. Ziehungen sind in jedem Kanal nummeriert, eine gelöschte hinterlässt also eine Lücke.
