command-verify = Ein Ergebnis prüfen und das Protokoll zum Selbstprüfen holen
command-verify-id = Ein aktuelles Ergebnis, ein Link zur Nachricht oder der Hash darunter

verify-valid = ✅ Das Protokoll ist gültig
verify-invalid = ❌ Das Protokoll ist ungültig
verify-other-hash = Sein Hash ist nicht der gepostete, { $hash }.
verify-flaw-unknown-format = Es hat ein Format, das diese Version des Bots nicht prüfen kann.
verify-flaw-hash = Sein Inhalt passt nicht zu einem darin angegebenen Hash. Es wurde also verändert oder beschädigt.
verify-flaw-form = Ein Teil davon fehlt, ist fehlerhaft oder gehört nicht dorthin.
verify-flaw-rules = Seine Bedingungen, Aktionen oder sein Ergebnis passen nicht zu den Spielregeln.
verify-flaw-seed = Sein Seed ist nicht der vorab festgelegte.
verify-flaw-beacon = Seine öffentliche Zufallszahl fehlt, ist falsch oder war nicht vorgesehen.
verify-flaw-outcome = Das Nachrechnen ergibt ein anderes Ergebnis als angegeben.
verify-flaw-payout = Seine Aktionen ergeben nicht die angegebene Auszahlung.
verify-flaw-chain = Seine Verbindung zu früheren Ziehungen, Runden oder Änderungen stimmt nicht.
verify-on-the-page = Das ist nur meine Aussage. [Prüf es auf deinem Gerät]({ $url })
verify-file-on-the-page = Das ist nur meine Aussage. Um es auf deinem Gerät zu prüfen, speichere die Datei und wähle sie auf [dieser Seite]({ $url }) aus.
verify-yourself = Ohne diesen Bot prüfen: `croupier verify { $file }`
verify-too-large = Die Protokolldatei ist größer, als ich auf diesem Server hochladen darf.
verify-page-of = Seite { $page } von { $pages }

verify-suggestion = { $kind ->
    [mines] Deine Runde Mines
    [uno] Uno
    [teams] Teams
    [raffle] Verlosung
    [seal] Versiegelte Ziehung
   *[spin] Dreh
}{ $number ->
    [0] {""}
   *[other] {" "}#{ $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] gerade eben
   *[other] vor { $count } Min.
}
verify-hours-ago = vor { $count } Std.
verify-days-ago = { $count ->
    [one] vor { $count } Tag
   *[other] vor { $count } Tagen
}
verify-other-server = Diese Nachricht ist auf einem anderen Server. Nutze `/verify` dort.
verify-message-gone = Diese Nachricht wurde gelöscht. `/wheel history` zeigt weiter jede Ziehung mit ihrer ID.
verify-message-hidden = Ich kann diese Nachricht nicht lesen: In ihrem Kanal brauche ich **Kanal anzeigen** und **Nachrichtenverlauf anzeigen**. Ihr Button **Prüfen** geht auch ohne, ebenso der Hash darunter.
verify-message-has-no-record = Diese Nachricht zeigt kein Ergebnis von mir. Ein Spiel bekommt sein Protokoll erst am Ende.

verify-someone = Jemand
verify-me = Der Bot
verify-titled = **{ $title }**
verify-names = { $count } Namen
verify-winners = { $count } Gewinner
verify-entrants = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
verify-entries = { $count ->
    [one] { $count } Los
   *[other] { $count } Lose
}
verify-spun = **{ $host }** hat { $when } { $winners } aus { $names } gezogen.
verify-resting = { $count ->
    [one] { $count } weitere Person war schon dran und hat ausgesetzt.
   *[other] { $count } weitere waren schon dran und haben ausgesetzt.
}
verify-source = { $among ->
    [any-reaction] Dabei waren alle, die auf [diese Nachricht]({ $url }) reagiert hatten.
    [reaction] Dabei waren alle, die mit { $what } auf [diese Nachricht]({ $url }) reagiert hatten.
    [vote] Dabei waren alle, die in [dieser Umfrage]({ $url }) für „{ $what }“ gestimmt hatten.
    [mentions] Dabei waren alle, die in [dieser Nachricht]({ $url }) erwähnt werden.
    [file] Die Namen stammen aus der Datei „{ $what }“ in [dieser Nachricht]({ $url }).
   *[lines] Die Namen sind die Zeilen [dieser Nachricht]({ $url }).
}
verify-owed = Wer beim eigenen Aufruf gefehlt hatte, wurde vor allen anderen gezogen.
verify-called-first = Zuerst aufgerufen
verify-last-standing = Das Rad zeigte das Ergebnis, indem es die anderen Namen ausscheiden ließ.
verify-prizes = Preise
verify-split = **{ $host }** hat { $when } { $names } in { $count ->
    [one] { $count } Team
   *[other] { $count } Teams
} eingeteilt. Jede solche Einteilung war gleich wahrscheinlich.
verify-team = Team { $number }
verify-sealed = Das ist ein Siegel: Es hat { $when } die Grundlagen einer Ziehung festgelegt und enthält kein Ergebnis.
verify-raffled = **{ $host }** hat **{ $prize }** unter { $entrants } verlost, gezogen { $when }.
verify-frozen = Das ist die Liste der Verlosung **{ $prize }** von **{ $host }**, { $when } mit { $entrants } geschlossen. Sie enthält kein Ergebnis.
verify-no-winner = Es gibt keinen Gewinner.
verify-mined = **{ $player }** hat { $when } { $bet } gegen { $hazards } Minen gesetzt { $ending ->
    [hit] und eine erwischt.
    [gave-up] und aufgegeben.
   *[collected] und { $paid } kassiert.
}
verify-cells = Geöffnete Felder, zeilenweise gezählt: { $cells }.
verify-fraction = Ausgezahlt werden nur ganze Münzen. Der Rest für die nächste Runde hat sich von { $before } auf { $after } geändert.
verify-dealt = { $players } haben { $when } Uno gespielt (Runde { $round }, { $rules }).
verify-computer = { $name } (Computer)
verify-replayed = { $moves ->
    [one] { $moves } Aktion wurde ab dem Mischen nachgespielt und ist regelgerecht.
   *[other] Alle { $moves } Aktionen wurden ab dem Mischen nachgespielt und sind regelgerecht.
}
verify-round-won = 🎉 Sieg für **{ $names }** mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
}.
verify-broken-off = Die Runde wurde abgebrochen, also hat niemand gewonnen.
verify-scores = Punktestand im Match bis { $target }
verify-score = { $name }: { $points }
verify-rounds = Frühere Runden, ebenfalls nachgespielt
verify-round = Runde { $round }: { $result }

verify-won = 🎉 **{ $name }** hatte eine Chance von **{ $chance }**.
verify-won-a-pick = 🎉 **{ $name }** hatte in Durchgang { $pick } eine Chance von **{ $chance }**.
verify-more-winners = … und { $count } mehr, siehe unten.
verify-other-winners = Die anderen Gewinner
verify-equal = Alle hatten die gleiche Chance.
verify-bonus-unchecked = Ein Protokoll enthält keine Rollen und zeigt daher nicht, wem die Extralose zustanden.
verify-chances = Chancen im ersten Durchgang
verify-share = { $name }: { $entries }, { $chance }
verify-shares = { $count }-mal { $entries }: je { $chance }

verify-changed = { $before ->
    [0] ✏️ Die Gewinner wurden nach der Ziehung geändert, siehe unten.
   *[other] { $after ->
        [0] ✏️ Die Verlosung wurde vor dem Ende geändert, siehe unten.
       *[other] ✏️ Die Verlosung wurde vor dem Ende und nach der Ziehung geändert, siehe unten.
    }
}
verify-after-the-draw = Nach der Ziehung
verify-before-the-close = Vor dem Ende
verify-change = **{ $who }** hat am { $when } { $what ->
    [edited] die Verlosung bearbeitet
    [ended-early] die Verlosung vorzeitig beendet
    [cancelled] die Verlosung abgesagt
    [passed-over] einen Gewinner übergangen
   *[rerolled] neu ausgelost
}. Grund: { $why }
verify-removal = **{ $who }** hat **{ $name }** am { $when } entfernt. Grund: { $why }
verify-restoration = **{ $who }** hat **{ $name }** am { $when } wieder aufgenommen. Grund: { $why }
verify-prize-won = { $prize }: **{ $name }**
verify-claims-unchecked = Ein Protokoll enthält keine Abholungen. Dass ein Preis nicht abgeholt wurde, sagt also nur der Bot.
verify-replacement = - { $old } → { $new }
verify-nobody-left = niemand war übrig

verify-you-were-removed = **{ $who }** hat dich am { $when } aus dieser Verlosung entfernt. Grund: { $why }
verify-you-were-replaced = Du wurdest gezogen, aber **{ $who }** hat dich am { $when } ersetzt. Grund: { $why }
verify-you-won = Du hast bei dieser Verlosung gewonnen. { $standing }
verify-you-were-in = Du hattest { $entries }. Bei der Ziehung kamst du auf Platz { $place } von { $places }.
verify-you-are-listed = Du stehst auf dieser Liste und hast { $entries }.
verify-you-were-not-in = Du hast an dieser Verlosung nicht teilgenommen.

verify-level-record = Der Bot hat die Zufallszahl selbst gewählt. Sein Betreiber könnte das Ergebnis also ausgesucht haben.
verify-level-commitment = Die Zufallszahl stand vorher fest, aber der Betreiber des Bots kannte sie.
verify-level-beacon = Eine öffentliche Zufallszahl hat entschieden, nachdem [alles feststand]({ $url }). Weder der Host noch der Betreiber des Bots konnte sich das Ergebnis aussuchen.
verify-late = ⚠️ Diese Nachricht kam zu spät: am { $posted } statt am { $due }. Das kann an einem Ausfall liegen, aber pro 3 Sekunden Verspätung hätte der Betreiber des Bots einmal neu ziehen können.

verify-hashes = Seeds und Hashes
verify-seed = Seed: `{ $seed }`
verify-commitment = Hash des Seeds, wie zu Beginn gezeigt: `{ $hash }`
verify-list-hash = Hash der Liste: `{ $hash }`
verify-list-posted = [Die Liste, wie sie gepostet wurde]({ $url })
verify-drand-round = drand-Runde: `{ $round }`
verify-opening = Eröffnungs-Hash dieser Ziehung: `{ $hash }`
verify-previous-opening = Eröffnungs-Hash der vorigen Ziehung: `{ $hash }`
verify-amendment = Letzte Änderung: `{ $hash }`
