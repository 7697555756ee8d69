lists-line = Zeile { $number }
lists-row = Zeile { $number }
lists-quote = „{ $text }“
lists-and-more = { $first } und { $more } mehr
lists-entries = { $count } { $count ->
    [one] Eintrag
   *[other] Einträge
}

lists-legacy-encoding = Die Datei ist kein UTF-8 und wurde als { $encoding } gelesen. Wenn Buchstaben falsch aussehen, speichere sie als UTF-8.
lists-one-sheet = Nur Blatt { $number } von { $of } wurde gelesen. Um ein anderes zu nutzen, speichere es als eigene Datei.
lists-columns = { $count ->
    [one] Spalte
   *[other] den Spalten
} { $letters }
lists-names-from = Die Namen stammen aus { $names }.
lists-names-and-weights-from = Die Namen stammen aus { $names }, die Gewichte aus Spalte { $weights }.
lists-unused-numbers = Keine Spalte dient als Gewicht. Um eine zu nutzen, lege die Gewichtsspalte fest.
lists-no-header = Es wurde keine Kopfzeile gefunden, daher ist auch die erste Zeile ein Eintrag.
lists-commas-in-names = Jede Zeile ist ein Name, samt Kommas.
lists-both-separators = Hier trennen Kommas und Semikolons die Namen. Soll ein Komma im Namen bleiben, schreib einen Namen pro Zeile.
lists-conjunction = Das letzte { $word } wurde als Komma gelesen.
lists-markers = Nummern und Aufzählungszeichen gehören nicht zu den Namen.
lists-addresses = Ausgelassen: { $count ->
    [one] die E-Mail-Adresse neben einem Namen
   *[other] die E-Mail-Adressen neben { $count } Namen
}.
lists-senders = Alle, die im Chat geschrieben haben, zählen einmal.
lists-rejoined = Wer mehrmals beigetreten ist, zählt einmal. Dadurch { $count ->
    [one] entfällt { $count } Zeile
   *[other] entfallen { $count } Zeilen
}.
lists-weightless = { $entries } mit Gewicht null oder weniger ausgelassen, zuerst in { $place }.
lists-duplicates = { $count } { $count ->
    [one] Duplikat
   *[other] Duplikate
}
lists-duplicates-found = { $duplicates } gefunden: { $names }. Ein doppelter Name zählt doppelt. Mit dedupe bleibt nur der erste.
lists-duplicates-dropped = { $duplicates } mit dedupe entfernt. Von { $names } bleibt jeweils der erste Eintrag.
lists-passed-over = Übersprungen: { $things }.
lists-passed-title = der Titel
lists-passed-around = der Text um die Tabelle
lists-passed-header = der Tabellenkopf in { $place }
lists-passed-total = die Summe in { $place }
lists-passed-headings = { $count ->
    [one] die Überschrift in { $place }
   *[other] { $count } Überschriften (die erste in { $place })
}
lists-passed-unnamed = { $count ->
    [one] 1 Zeile ohne Namen ({ $place })
   *[other] { $count } Zeilen ohne Namen (zuerst { $place })
}
lists-passed-no-people = { $count ->
    [one] 1 Zeile, die keine Person ist ({ $place })
   *[other] { $count } Zeilen, die keine Personen sind (zuerst { $place })
}
lists-passed-absent = { $count ->
    [one] 1 abwesende Person ({ $place })
   *[other] { $count } Abwesende (zuerst in { $place })
}

lists-too-large = Die Liste ist größer als die erlaubten { $limit } MiB. Behalte nur Namen und Gewichte.
lists-workbook-limit = { $what ->
    [xml] Die Arbeitsmappe hat mehr als die erlaubten { $limit } XML-Teile, etwa gefüllte oder leere Zellen.
    [strings] Die Arbeitsmappe hat mehr als die erlaubten { $limit } gemeinsamen Zeichenfolgen.
    [styles] Formate, Namen und Blattliste der Arbeitsmappe belegen mehr als die erlaubten { $limit } MiB.
    [cell] Eine Zelle oder ein Tag der Arbeitsmappe ist länger als die erlaubten { $limit } MiB.
    [depth] Das XML der Arbeitsmappe ist tiefer verschachtelt als die erlaubten { $limit } Ebenen.
   *[size] Die Arbeitsmappe ist entpackt größer als die erlaubten { $limit } MiB.
} Speichere das Blatt mit den Namen als CSV.
lists-too-many-entries = Die Liste hat mehr als die erlaubten { $limit } Einträge. Gib einem Namen ein Gewicht, statt ihn zu wiederholen, oder teile die Liste.
lists-too-many-cells = Die Tabelle hat mehr als die erlaubten { $columns } Spalten oder { $cells } gefüllten Zellen. Behalte nur Namen und Gewichte, einen Eintrag pro Zeile.
lists-long-label = Der Name in { $place }, { $value }, ist länger als die erlaubten { $limit } Zeichen. Kürze ihn oder schreib jeden Namen in eine eigene Zeile.
lists-empty = Es gibt niemanden zu ziehen: Die Liste hat keine Namen. Schreib einen Namen pro Zeile.
lists-all-weightless = Es gibt niemanden zu ziehen: Jedes Gewicht ist null oder weniger. Gib jemandem ein Gewicht über null.
lists-wrong-kind = Das ist { $kind ->
    [binary] eine Binärdatei
    [nested] ein ZIP in einem ZIP
    [doc] eine alte Office-Datei (.xls, .doc) oder eine Arbeitsmappe mit Passwort
    [docx] ein Word-Dokument
    [pptx] eine PowerPoint-Datei
    [xlsb] eine binäre Arbeitsmappe (.xlsb)
    [ods] eine OpenDocument-Datei (.ods)
    [odt] eine OpenDocument-Datei (.odt)
    [pdf] ein PDF
    [rtf] ein RTF-Dokument
    [html] ein HTML-Dokument
    [xml] ein XML-Dokument
    [json] eine JSON-Datei
    [png] ein PNG-Bild
    [jpg] ein JPEG-Bild
    [gif] ein GIF-Bild
    [webp] ein WebP-Bild
    [gz] ein gzip-Archiv
   *[other] eine Datei vom Typ .{ $kind }
}, keine Liste. Speichere die Namen als Text-, CSV-, TSV- oder xlsx-Datei oder füge sie ein.
lists-damaged = Die Datei ist beschädigt oder mit einem Passwort geschützt. Speichere sie neu oder füge die Namen ein.
lists-not-one-file = Das ZIP enthält { $count } Dateien. Entpacke es und schick die mit den Namen.
lists-damaged-text = Der Text in { $place } ist beschädigt. Tippe die Zeile neu und speichere die Liste als UTF-8.
lists-flaw = { $flaw ->
    [ambiguous] ist mehrdeutig: Das Zeichen kann Tausender oder Dezimalstellen abtrennen. Schreib es wie 1000 oder 1.5
    [comma] enthält ein Komma. Schreib es wie 1000 oder 1.5
    [fine] hat mehr als die erlaubten sechs Dezimalstellen. Runde es
    [large] liegt über der Grenze von einer Milliarde (1000000000). Verkleinere die Gewichte
   *[other] ist keine Zahl. Schreib es wie 3 oder 0.5
}
lists-bad-weight = Das Gewicht in { $place }, { $value }, { $flaw }. Um die Liste ohne Gewichte zu lesen, setze die Gewichtsspalte auf none.
lists-bad-suffix = Das Gewicht am Ende des Eintrags in { $place }, { $value }, { $flaw }. Gehört alles zum Namen, häng *1 an.
lists-no-weight = Der Name in { $place }, { $value }, hat kein Gewicht. Gib ihm eins (0 lässt ihn aus) oder setze die Gewichtsspalte auf none.
lists-extra-cell = { $place } hat mehr Zellen als die Kopfzeile: { $value } bleibt übrig. Setze Namen mit Komma in Anführungszeichen und schreib Zahlen wie 1000 oder 1.5.
lists-formula-error = Der Name in { $place } ist der Tabellenfehler { $value }. Korrigiere die Formel oder lösche die Zeile.
lists-no-such-column = Die Tabelle hat keine Spalte { $value }. Ihre Spalten sind: { $columns }.
lists-shared-header = Mehrere Spalten heißen { $value }. Wähle eine über ihre Nummer, etwa #{ $number }.
lists-no-names = Die Spalte { $value } ist leer. Trag die Namen ein oder wähle die Spalte, in der sie stehen.
lists-same-column = Eine Spalte kann nicht Namen und Gewichte zugleich enthalten. Wähle eine andere oder setze die Gewichtsspalte auf none.

lists-comma-in-weight = Der Eintrag in { $place }, { $value }, ist mehrdeutig: Das Komma kann zum Gewicht gehören oder einen neuen Namen einleiten.
lists-number-after-colon = Der Eintrag in { $place }, { $value }, ist mehrdeutig: Die Zahl nach dem Doppelpunkt kann ein Gewicht oder Teil des Namens sein.
lists-text-and-number = Die Liste ist mehrdeutig: In { $place }, { $value }, kann die Zahl ein Gewicht sein oder auch nicht.
lists-heading-or-name = Die Liste ist mehrdeutig: { $place }, { $value }, kann eine Überschrift oder ein Name sein.
lists-numbering-or-name = Die Liste ist mehrdeutig: { $place }, { $value }, kann mit einer Nummerierung oder einem Teil des Namens beginnen.
lists-comma-in-name = Die Liste ist mehrdeutig: { $value } kann ein Name sein oder mehrere.
lists-one-or-two = Die Liste ist mehrdeutig: { $value } kann ein Name sein oder zwei.
lists-chat-log = Das sieht nach Chatnachrichten aus, nicht nach Namen: In { $place } steht { $value }.
lists-which-names = In welcher Spalte stehen die Namen? Wähle eine von diesen: { $columns }.
lists-which-weights = In welcher Spalte stehen die Gewichte? Setze die Gewichtsspalte auf none oder auf eine von diesen: { $columns }.
lists-perhaps-weights = Die Liste ist mehrdeutig: Die Zahlen in der Spalte { $column } können Gewichte sein oder etwas anderes, etwa IDs oder Antworten auf eine Frage.

lists-answer-names = Namen: { $column }
lists-answer-weights = Gewichte: { $column }
lists-answer-no-weights = Keine Gewichte
lists-answer = { $way ->
    [weights] Zahlen sind Gewichte
    [headings] Ohne Überschriften
    [names] Als Namen behalten
    [numbering] Ohne Nummerierung
    [semicolons] Am Semikolon trennen
    [commas] An jedem Komma trennen
    [split] Zwei Namen
    [whole] Ein Name
    [thousands] Tausender
    [decimals] Dezimalstellen
    [senders] Alle Absender
    [lines] Jede Zeile
   *[text] Teil des Namens
}
lists-sample = { $entries }: { $names }
lists-sample-unknown = Die Einträge stehen erst nach der Auswahl fest.
lists-weighted-name = { $name } × { $weight }

lists-read = { $entries } gelesen, { $weighted ->
    [yes] gewichtet
   *[no] ungewichtet
}.
lists-see-flags = (Siehe --column und --weight-column.)
lists-choose-flag = Wähle eine Lesart:

lists-flattened = Das ergibt einen einzigen Namen, weil Discord Zeilenumbrüche in einer Option zu Leerzeichen macht. Trenne die Namen mit Kommas oder füge sie in ein Textfeld ein, einen pro Zeile.
lists-paste = Namen einfügen
lists-box-title = Namen
lists-box-label = Ein Name pro Zeile
lists-box-hint =
    Anna
    Ben *3
    Meier, Lea
lists-box-was-full = ⚠️ Das Textfeld war voll, deine Liste ist also vielleicht abgeschnitten. Eine längere kannst du als `file` senden.
lists-preview-of-file = Vorschau von { $file }
lists-preview-of-names = Vorschau deiner Namen
lists-summary = **{ $entries }**, { $weighted ->
    [yes] gewichtet
   *[no] ungewichtet
}:
lists-choose = Was meinst du?
lists-choose-and-go = Was meinst du? Mit deiner Auswahl geht es direkt weiter.
lists-keep-duplicates = Mit Duplikaten
lists-drop-duplicates = Ohne Duplikate
lists-edit = Namen ändern
lists-name-menu = Namensspalte
lists-weight-menu = Gewichtsspalte
lists-done = Erledigt.
lists-role-is-no-name = Eine Rolle ist kein Name. Um unter ihren Mitgliedern zu ziehen, nutze die Option role.
lists-pick-not-alone = Ein ausgewähltes Mitglied muss allein stehen. Trenne es mit Kommas von anderem Text.
