command-wheel = Gewinner und Teams aus einer Liste ziehen
command-wheel-spin = Ein Glücksrad mit Namen drehen. Ohne Namen öffnet sich ein Textfeld zum Einfügen
command-wheel-spin-names = Namen, mit Kommas getrennt. Anna *3 gibt Anna die dreifache Chance
command-wheel-spin-file = Eine Text-, CSV-, TSV- oder xlsx-Datei. Du bekommst erst eine private Vorschau
command-wheel-spin-list = Eine gespeicherte Liste
command-wheel-spin-role = Alle mit dieser Rolle
command-wheel-spin-voice = Alle in diesem Sprachkanal
command-wheel-spin-winners = Wie viele auf einmal gezogen werden (Standard: 1)
command-wheel-spin-mode = Ob man mehrmals gewinnen kann
choice-repeat = Mit Wiederholung
choice-no-repeat = Ohne Wiederholung
choice-everyone-once = Alle einmal
command-wheel-spin-title = Worum es bei der Ziehung geht
command-wheel-spin-dedupe = Doppelte Namen nur einmal zählen
command-wheel-spin-column = Die Namensspalte der Tabelle: Überschrift, Buchstabe oder Nummer
command-wheel-spin-weight_column = Die Gewichtsspalte der Tabelle, oder none für keine
command-wheel-spin-animate = Mit False erscheint das Ergebnis sofort als Standbild
command-wheel-spin-beacon = Mit öffentlicher Zufallszahl von drand: So kann nicht mal der Bot die Gewinner aussuchen
command-wheel-spin-prizes = Ein Preis pro Gewinner, der beste zuerst, mit | getrennt
command-wheel-spin-last_standing = Namen scheiden aus, bis nur der Gewinner übrig ist
command-wheel-teams = Namen zufällig in gleich große Teams einteilen
command-wheel-teams-names = Namen, mit Kommas getrennt
command-wheel-teams-file = Eine Text-, CSV-, TSV- oder xlsx-Datei. Du bekommst erst eine private Vorschau
command-wheel-teams-list = Eine gespeicherte Liste
command-wheel-teams-role = Alle mit dieser Rolle
command-wheel-teams-voice = Alle in diesem Sprachkanal
command-wheel-teams-teams = Wie viele Teams (Standard: 2)
command-wheel-teams-size = Oder wie viele Personen höchstens pro Team
command-wheel-teams-title = Wofür die Teams sind
command-wheel-teams-dedupe = Doppelte Namen nur einmal zählen
command-wheel-teams-column = Die Namensspalte der Tabelle: Überschrift, Buchstabe oder Nummer
command-wheel-teams-weight_column = Gewicht 0 in dieser Spalte lässt einen Namen aus. Mit none bleiben alle dabei
command-wheel-teams-beacon = Mit öffentlicher Zufallszahl von drand: So kann nicht mal der Bot die Teams aussuchen
command-wheel-teams-without = Wer heute fehlt, mit Kommas getrennt
command-wheel-history = Die Drehs, Teams und Verlosungen von hier, mit Nummer und Protokoll-ID
command-wheel-list = Listen, die sich merken, wer schon dran war
command-wheel-list-save = Namen als Liste speichern. Ohne Namen öffnet sich ein Textfeld zum Einfügen
command-wheel-list-save-name = Wie die Liste heißen soll
command-wheel-list-save-names = Namen, mit Kommas getrennt
command-wheel-list-save-file = Eine Text-, CSV-, TSV- oder xlsx-Datei. Du bekommst erst eine private Vorschau
command-wheel-list-save-list = Eine andere gespeicherte Liste als Vorlage
command-wheel-list-save-role = Alle, die gerade diese Rolle haben
command-wheel-list-save-voice = Alle, die gerade in diesem Sprachkanal sind
command-wheel-list-save-mode = Ob man mehrmals gewinnen kann (Standard: Alle einmal)
command-wheel-list-save-dedupe = Doppelte Namen nur einmal zählen
command-wheel-list-save-column = Die Namensspalte der Tabelle: Überschrift, Buchstabe oder Nummer
command-wheel-list-save-weight_column = Die Gewichtsspalte der Tabelle, oder none für keine
command-wheel-list-show = Eine Liste ansehen, und wer schon dran war
command-wheel-list-show-name = Die Liste
command-wheel-list-add = Ein paar Namen zu einer Liste hinzufügen
command-wheel-list-add-name = Die Liste
command-wheel-list-add-names = Namen, mit Kommas getrennt
command-wheel-list-remove = Ein paar Namen von einer Liste entfernen
command-wheel-list-remove-name = Die Liste
command-wheel-list-remove-names = Namen, mit Kommas getrennt
command-wheel-list-edit = Namen oder Modus einer Liste ändern. Wer schon dran war, bleibt abgehakt
command-wheel-list-edit-name = Die Liste
command-wheel-list-edit-names = Alle Namen, die sie haben soll. Ohne Angabe bearbeitest du sie in einem Textfeld
command-wheel-list-edit-file = Eine Datei mit allen Namen, die sie haben soll
command-wheel-list-edit-role = Alle, die gerade diese Rolle haben
command-wheel-list-edit-voice = Alle, die gerade in diesem Sprachkanal sind
command-wheel-list-edit-mode = Ein neuer Modus
command-wheel-list-edit-column = Die Namensspalte der Tabelle: Überschrift, Buchstabe oder Nummer
command-wheel-list-edit-weight_column = Die Gewichtsspalte der Tabelle, oder none für keine
command-wheel-list-reset = Eine Liste zurücksetzen, damit alle wieder drankommen
command-wheel-list-reset-name = Die Liste
command-wheel-list-delete = Eine Liste löschen. Die Protokolle ihrer Ziehungen bleiben
command-wheel-list-delete-name = Die Liste

wheel-done = Erledigt.
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names } und { $more } mehr
}

spin-untitled = Glücksrad
spin-title = { $title } · Dreh { $number }
spin-turning = **Das Rad dreht sich …**
spin-alt-turning = { $entries ->
    [one] Ein Rad mit { $entries } Eintrag dreht sich
   *[other] Ein Rad mit { $entries } Einträgen dreht sich
}
spin-alt-stopped = { $entries ->
    [one] Ein Rad mit { $entries } Eintrag steht auf { $name }
   *[other] Ein Rad mit { $entries } Einträgen steht auf { $name }
}
spin-winners = { $count } Gewinner
spin-prize = { $winner }: { $prize }
spin-stand-in = { $winner }, anstelle von { $absent }
spin-absent-name = ~~{ $name }~~ (fehlt)
spin-taken-off = Davor ausgeschieden, die Letzten zuerst: { $names }.
spin-called-first = Zuletzt gefehlt, daher zuerst aufgerufen: { $names }.
spin-too-few = Du wolltest { $wanted } Gewinner, aber es gab nur { $won } zur Auswahl. Daher wurden alle gezogen.
spin-foregone = Nur ein Name konnte gewinnen, daher war kein Zufall nötig.
spin-no-stand-in = Niemand war übrig, um einzuspringen.
spin-absent-go-first = Das nächste `/wheel spin` dieser Liste ruft zuerst auf, wer gefehlt hat.
spin-crosses = Davon { $before } am Ende des alten Zyklus und { $after } am Anfang des neuen.
spin-progress = { $called } von { $everyone } aufgerufen{ $left ->
    [0] .
   *[other] , noch { $left } in diesem Zyklus.
}
spin-ends-cycle = Der nächste Dreh beginnt einen neuen Zyklus.
spin-nobody-left = Auf dem Rad ist niemand mehr.
spin-earlier = **Davor**
spin-earlier-line = Dreh { $number }: { $names } `{ $id }`
spin-list = { $entries ->
    [one] { $entries } Eintrag
   *[other] { $entries } Einträge
}, { $weighted ->
    [true] gewichtet
   *[false] ungewichtet
}, Modus „{ $mode }“.
spin-again = Nochmal
spin-remove = Streichen & drehen
spin-odds = Chancen
spin-absent = Fehlt
spin-absent-menu = Fehlt: Ersatz ziehen für …
spin-absent-among = Wer fehlt, von { $first } bis { $last } …
spin-absent-numbers = Ihre Nummern in der Gewinnerliste
spin-absent-unknown = „{ $typed }“ ist keine Gewinnernummer. Gib Zahlen von 1 bis { $last } an, mit Kommas getrennt.
spin-newer = Dieser Button gehörte zu Dreh { $seen }, daher wurde nichts gezogen. Inzwischen gibt es Dreh { $number }.
spin-moved-on = Es gibt einen neueren Dreh dieses Rads: { $url }

spin-bad-winners = Ein Dreh zieht 1 bis { $most } Gewinner.
spin-blank-prize = Preis { $place } ist leer. Setze zwischen zwei Preise je ein |, etwa so: Tasse | Stift
spin-long-prize = Preis { $place } ist länger als die erlaubten { $most } Zeichen.
spin-prizes-differ = Jeder Gewinner bekommt einen Preis, aber es gibt { $winners } Gewinner für { $prizes ->
    [one] { $prizes } Preis
   *[other] { $prizes } Preise
}. Trenne die Preise mit | oder lass winners weg.
spin-standing-repeats = Im Modus „Mit Wiederholung“ kann ein Name zweimal gewinnen, daher können nicht mehrere übrig bleiben. Wähle einen anderen Modus.

wheel-odds-title = { $winners ->
    [one] Chancen beim nächsten Dreh
   *[other] Chancen, beim nächsten Dreh zuerst gezogen zu werden
}
wheel-odds-nobody = Auf dem Rad ist niemand mehr, also gibt es weder einen nächsten Dreh noch eine Wiederholung.
wheel-odds-alike = Alle { $count } haben eine Chance von je **{ $chance }**.
wheel-odds-among = Die Chance, unter den { $winners } Gewinnern zu sein, liegt bei je **{ $chance }**.
wheel-odds-repeat = { $winners ->
    [one] Jeder Dreh ist unabhängig, Wiederholungen sind also normal. Die Chance darauf: { $two } bei 2 Drehs, { $three } bei 3 und { $five } bei 5.
   *[other] Jeder Durchgang ist unabhängig, Wiederholungen sind also normal. Die Chance darauf: { $two } bei 2 Durchgängen, { $three } bei 3 und { $five } bei 5.
}
wheel-odds-no-repeat = Wer gewinnt, verlässt das Rad. Die Chance auf eine Wiederholung ist also 0 %.
wheel-odds-everyone-once = Wer gewinnt, setzt aus, bis alle dran waren. Innerhalb eines Zyklus ist die Chance auf eine Wiederholung also 0 %.

teams-untitled = Teams
teams-line = **Team { $number }** ({ $size }): { $names }
teams-sizes = { $names } Namen in { $teams } Teams.
teams-no-weights = Gewichte spielen bei Teams keine Rolle.
teams-away = Abwesend und daher nicht dabei: { $names }.
teams-absent = { $count ->
    [one] { $names } wurde eben als abwesend markiert.
   *[other] Eben als abwesend markiert: { $names }.
} Bei den Teams auslassen?
teams-leave-out = Auslassen
teams-keep-all = Alle behalten
teams-both-given = Gib die Zahl der Teams oder ihre Größe an, nicht beides.
teams-too-few = Es braucht mindestens 2 Teams mit mindestens 1 Person.
teams-unfilled = { $names ->
    [one] { $names } Name reicht
   *[other] { $names } Namen reichen
} nicht für { $teams } Teams. Nimm weniger Teams oder mehr Namen.
teams-only-one = Bei { $names } Namen ergibt die Größe { $size } nur ein Team. Wähle eine kleinere Größe.

list-summary = { $entries ->
    [one] { $entries } Eintrag
   *[other] { $entries } Einträge
}, „{ $mode }“.
list-progress = { $entries ->
    [one] { $entries } Eintrag
   *[other] { $entries } Einträge
}, „{ $mode }“: **{ $called } von { $everyone } aufgerufen**.
list-owed = **Haben gefehlt, kommen zuerst**
list-to-come = **Kommen noch dran**
list-had-a-turn = **Waren schon dran**
list-maker = Erstellt von { $maker }.
list-saved = Gespeichert.
list-added = { $count } hinzugefügt: { $names }
list-removed = { $count } entfernt: { $names }
list-respelled = { $turns ->
    [true] Schreibweise geändert, Haken bleiben: { $names }
   *[false] Schreibweise geändert: { $names }
}
list-turns-not-kept = Ein neuer Name ist noch nicht abgehakt. Ist er nur eine neue Schreibweise eines entfernten, wurde dessen Haken nicht übernommen.
list-namesakes = ⚠️ Mehrfach auf der Liste: { $names }. Gleiche Namen kommen nur einmal dran: Wird einer aufgerufen, sind auch die anderen abgehakt.
list-tell-apart = Unterscheiden
list-reset = Alle kommen wieder dran: { $called } Haken{ $absent ->
    [0] {""}
    [one] {" "}und { $absent } Abwesenheit
   *[other] {" "}und { $absent } Abwesenheiten
} entfernt.
list-deleted = **{ $name }** gelöscht ({ $called } von { $everyone } aufgerufen). **Rückgängig** geht eine Stunde lang. Danach holst du die Namen mit dieser Datei und `/wheel list save` zurück.
list-undo = Rückgängig
list-undone = Die Liste ist wieder wie vorher.
list-too-long-to-edit = Diese Liste passt nicht in ein Textfeld. Ändere diese Datei und schick sie mit `/wheel list edit` und `file` zurück.

wheel-not-the-host = Nur der Host dieses Rads und Admins können es drehen. Starte dein eigenes mit `/wheel spin`.
wheel-nobody-left = Auf diesem Rad ist niemand mehr zu ziehen, daher wurde nichts geändert. Starte ein neues mit `/wheel spin`.
wheel-too-many-large = Jede Ziehung speichert ihre ganze Liste. Ziehungen aus Listen mit über { $large } Einträgen dürfen daher pro Server in 24 Stunden { $most } Einträge umfassen. Diese läge darüber, also wurde nichts gezogen. Versuch es später oder zieh mit `winners` mehrere auf einmal.
list-unnamed = Eine Liste braucht einen Namen.
list-used-up = Auf **{ $name }** wurden schon alle gezogen. `/wheel list reset` holt alle zurück.
list-unknown = Dieser Server hat keine Liste namens **{ $name }**. `/wheel list save` erstellt eine.
list-not-yours = Nur Admins und die Person, die **{ $name }** erstellt hat, können diese Liste ändern.
list-exists = Es gibt schon eine Liste namens **{ $name }**. Ändere sie mit `/wheel list edit` oder wähle einen anderen Namen.
list-too-many = Du hast hier { $most } Listen, und mehr geht nicht. Lösche erst eine mit `/wheel list delete`.
list-size = { $size ->
    [0] Dann wäre die Liste leer, daher wurde nichts geändert. `/wheel list delete` löscht sie.
   *[other] Das wären { $size } Einträge, erlaubt sind { $most }. Es wurde nichts geändert.
}
list-nobody-called = Niemand auf der Liste heißt **{ $name }**, daher ist nichts passiert. Prüfe die Schreibweise und trenne Namen mit Kommas.
list-several-called = Auf **{ $name }** passen mehrere Einträge, daher ist nichts passiert. Tippe den Namen genau wie auf der Liste oder wähle das Mitglied mit @ aus.
list-too-late-to-undo = Die Liste wurde inzwischen geändert oder gedreht, daher lässt sich das nicht mehr rückgängig machen. Mit `/wheel list add` und `remove` kannst du sie korrigieren.
list-changed = Die Liste wurde im selben Moment geändert oder gedreht, daher wurde nichts gezogen. Bitte dreh noch einmal.

sources-several = Gib nur eine Quelle für die Namen an, nicht { $options }.
sources-do-spin = Drehen
sources-do-teams = Teams bilden
sources-do-save = Speichern
sources-from-list = Aus der Liste „{ $name }“.
sources-dropped-duplicates = { $duplicates } ausgelassen.
sources-kept-duplicates = { $duplicates } mitgezählt. Mit dedupe bleibt nur der erste Eintrag.
sources-keeps-no-turns = Dieses Rad hakt auf der Liste niemanden ab.
sources-needs-intent = Discord nennt die Mitglieder einer Rolle nur Bots mit dem Server Members Intent. Der Betreiber des Bots kann ihn im Developer Portal auf der Seite Bot unter Privileged Gateway Intents einschalten, ohne Neustart. Nutze bis dahin voice, names oder file.
sources-place = { $kind ->
    [role] die Rolle „{ $name }“
   *[voice] der Sprachkanal „{ $name }“
}
sources-from = Quelle: { $place }.
sources-nobody = Es gibt niemanden zu ziehen, denn { $place } hat außer etwaigen Bots keine Mitglieder.
sources-too-many = Erlaubt sind { $most } Einträge, und { $place } hat mehr.
sources-left-out-bots = { $count ->
    [one] { $count } Bot ausgelassen.
   *[other] { $count } Bots ausgelassen.
}
sources-large-file = „{ $name }“ ist größer als die erlaubten { $most } MiB.
sources-no-download = Ich konnte „{ $name }“ nicht von Discord herunterladen, daher ist nichts passiert. Bitte schick die Datei noch einmal.
