command-wheel-raffle = Eine Verlosung starten, die pünktlich endet und die alle nachprüfen können
command-wheel-raffle-prize = Was es zu gewinnen gibt (Pflicht, außer mit prizes oder template)
command-wheel-raffle-ends = Wann sie endet: 90s, 3 Std, 2 Wochen oder 2027-01-05 18:00 (Pflicht, außer mit template)
command-wheel-raffle-winners = Wie viele gewinnen (Standard: 1)
command-wheel-raffle-description = Deine eigenen Regeln und Links für den Post. Tippe \n für eine neue Zeile
command-wheel-raffle-image = Ein Bild für den Post: PNG, JPEG, GIF oder WebP, bis 4 MiB
command-wheel-raffle-ping = Eine Rolle, die zum Start einmal gepingt wird
command-wheel-raffle-prizes = Ein Preis pro Platz, der beste zuerst, mit senkrechtem Strich getrennt
command-wheel-raffle-coins = Spielmünzen pro Gewinner (nur Admins)
command-wheel-raffle-claim_within = Abholfrist, danach rückt jemand nach: 30 Min, 2 Tage
command-wheel-raffle-starts = Wann die Teilnahme beginnt, falls nicht sofort
command-wheel-raffle-every = In diesem Abstand wiederholen: 12 Std, 1 Tag, 1 Woche
command-wheel-raffle-times = Wie viele Verlosungen insgesamt (Standard: bis du sie stoppst)
command-wheel-raffle-role = Nur Mitglieder mit dieser Rolle können teilnehmen
command-wheel-raffle-bonus_role = Mitglieder mit dieser Rolle bekommen Extralose
command-wheel-raffle-bonus_entries = Wie viele Extralose diese Rolle bekommt (Standard: 1)
command-wheel-raffle-min_days = Wie viele Tage man mindestens auf dem Server sein muss
command-wheel-raffle-beacon = Mit öffentlicher Zufallszahl von drand: So kann nicht mal der Bot die Gewinner aussuchen
command-wheel-raffle-template = Eine frühere Verlosung als Vorlage. Die anderen Optionen haben Vorrang
command-wheel-raffle-preview = Den Post erst privat ansehen
command-wheel-raffles = Die Verlosungen dieses Servers: mitmachen oder sehen, wer gewonnen hat

raffle-length = { $count } { $unit ->
    [month] { $count ->
        [one] Monat
       *[other] Monate
    }
    [day] { $count ->
        [one] Tag
       *[other] Tage
    }
    [hour] { $count ->
        [one] Stunde
       *[other] Stunden
    }
    [minute] { $count ->
        [one] Minute
       *[other] Minuten
    }
   *[second] { $count ->
        [one] Sekunde
       *[other] Sekunden
    }
}

raffle-needs-prize = Eine Verlosung braucht einen Preis. Gib die Option prize, prizes oder template an.
raffle-needs-end = Eine Verlosung braucht ein Ende. Gib die Option ends an, etwa 2 Std, oder template.
raffle-bad-time = Diese { $which ->
    [start] Startzeit
   *[end] Endzeit
} geht nicht. { $cause }
raffle-bad-length = Das geht nicht für { $option }. { $cause }
raffle-short-length = Für { $option } sind mindestens { $least } Sekunden nötig.
raffle-too-long = { $what ->
    [prize] Der Preis
    [prizes] Die Liste der Preise
    [description] Die Beschreibung
   *[reason] Der Grund
} ist länger als die erlaubten { $limit } Zeichen.
raffle-too-many-prizes = Eine Verlosung hat höchstens { $most } verschiedene Preise.
raffle-bad-winners = „{ $typed }“ ist keine Zahl von Gewinnern. Eine Verlosung hat 1 bis { $most }.
raffle-needs-bonus-role = Extralose brauchen eine Bonusrolle, die sie bekommt.
raffle-bad-bonus = Ein Bonus umfasst 1 bis { $most } Lose.
raffle-times-needs-every = Um eine Verlosung zu wiederholen, gib in der Option every auch den Abstand an.
raffle-overlapping = Es wären mehr als { $most } dieser Verlosungen gleichzeitig offen. Wiederhole sie seltener oder beende sie früher.
raffle-no-picture = „{ $name }“ ist kein PNG-, JPEG-, GIF- oder WebP-Bild, daher wurde nichts gestartet.
raffle-cannot-ping = { $why ->
    [host] Du könntest die Rolle der Verlosung in dem Kanal selbst nicht pingen, daher ist nichts passiert. Sie muss erwähnbar sein, oder du brauchst die Berechtigung, alle Rollen zu erwähnen.
    [bot] Ich kann die Rolle der Verlosung in dem Kanal nicht pingen, daher ist nichts passiert. Sie muss erwähnbar sein, oder ich brauche die Berechtigung, alle Rollen zu erwähnen.
   *[gone] Die Rolle zum Pingen gibt es nicht mehr, daher ist nichts passiert. Nimm diese Verlosung als Vorlage (template) und wähle eine andere Rolle.
}
raffle-role-is-gone = Die Rolle für die Teilnahme gibt es nicht mehr, daher wurde nichts gestartet. Nimm diese Verlosung als Vorlage (template) und wähle eine andere Rolle oder everyone.
raffle-no-template = Ich habe keine frühere Verlosung von „{ $typed }“ gefunden. Wähle einen der Vorschläge.
raffle-several-templates = Mehrere frühere Verlosungen haben „{ $typed }“ im Preis. Wähle einen der Vorschläge.
raffle-drand-is-down = Gerade antwortet kein drand-Server, daher wurde die Verlosung nicht erstellt. Versuch es später noch einmal oder starte sie ohne öffentliche Zufallszahl: Sie bleibt prüfbar, aber der Betreiber des Bots kennt den Seed.
raffle-being-posted = Deine Verlosung von **{ $prize }** wird gepostet.
raffle-will-open = Sie startet am { $when }.
raffle-will-end = Sie endet am { $when }.
raffle-will-repeat = Sie wiederholt sich (Abstand: { $every }), { $times ->
    [0] bis du sie stoppst
   *[other] insgesamt läuft sie { $times }-mal
}. Die zweite startet am { $next }.
raffle-will-ping = Zum Start pinge ich { $role } einmal.
raffle-preview = **Vorschau.** Noch wurde nichts gepostet.
raffle-post-it = Posten
raffle-describe = Beschreibung ändern

raffle-enter = Mitmachen
raffle-claim = Abholen
raffle-entrants = Liste
raffle-manage = Verwalten
raffle-run-again = Wiederholen
raffle-not-open-yet =
    {"**"}Start:** { $starts }
    Ende: { $ends } · { $winners }
raffle-open =
    {"**"}Ende:** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **Abgesagt.** Es wurde nichts gezogen.
raffle-drawing = **Ziehung läuft …**
raffle-closed = **Geschlossen** mit { $entrants }.
raffle-draw-is-next = Jetzt folgt die Ziehung.
raffle-cannot-post-list = ⚠️ Ich kann die geschlossene Liste nicht in { $channel } posten, und die Ziehung wartet darauf. Ein Host kann sie über **Verwalten** neu posten: in einem anderen Kanal oder dort, sobald ich es darf.
raffle-list-unconfirmed = ⚠️ Discord hat die Nachricht mit der geschlossenen Liste nicht bestätigt, und die Ziehung wartet darauf. Ich versuche es weiter.
raffle-drand-is-late = ⚠️ Warten auf die öffentliche Zufallszahl: Noch hat kein drand-Server Runde { $round } geliefert. Ich versuche es weiter und nehme keine andere Zahl.
raffle-ended = **Beendet** mit { $entrants }.
raffle-nobody-entered = Niemand hat mitgemacht, also gibt es keinen Gewinner.
raffle-nobody-eligible = Niemand erfüllt mehr die Bedingungen, also gibt es keinen Gewinner.
raffle-left-over = Bei nur { $won ->
    [one] { $won } berechtigten Person
   *[other] { $won } berechtigten Personen
} für { $prizes } Preise { $left ->
    [one] bleibt { $left }
   *[other] bleiben { $left }
} übrig.
raffle-to-claim = ⏳ Abholfrist endet { $when }
raffle-has-claimed = ✅ abgeholt
raffle-pays-coins = 🪙 Jeder Gewinner bekommt { $coins } zum Spielen auf diesem Server.
raffle-winners-file = Unter `/wheel raffles` gibt es alle { $count } Gewinner als Datei.
raffle-winners-changed = Die Gewinner haben sich seit der Ziehung geändert. **Prüfen** zeigt jede Änderung.
raffle-hosted-by = Host: { $host }. Die Teilnahme ist kostenlos.
raffle-takes-role = Du brauchst die Rolle { $role }.
raffle-takes-days = Du musst seit { $days ->
    [one] { $days } Tag
   *[other] { $days } Tagen
} auf diesem Server sein.
raffle-gives-bonus = { $role } bekommt { $entries } Lose, alle anderen 1.
raffle-takes-claim = Abholfrist: { $time }.
raffle-in-series = 🔁 Verlosung { $number }{ $times ->
    [0] {""}
   *[other] {" "}von { $times }
}, Abstand: { $every }.
raffle-next-in-series = Die nächste startet { $when }.
raffle-series-stopped = { $why ->
    [host-gone] Es folgt keine weitere, weil der Host weg ist oder nicht mehr hosten darf.
    [channel-gone] Es folgt keine weitere, weil es den Kanal nicht mehr gibt.
    [role-gone] Es folgt keine weitere, weil es die Rolle für die Teilnahme nicht mehr gibt.
    [settings] Es folgt keine weitere, weil die Einstellungen des Servers hier keine Verlosung erlauben.
   *[host] Ein Host hat die Serie gestoppt.
}
raffle-list-link = [Die geschlossene Liste]({ $url })
raffle-seed-hash = { $level ->
    [beacon] Es entscheidet eine öffentliche Zufallszahl.
   *[commitment] Es entscheidet die eigene Zufallszahl des Bots.
} Hash des Seeds: `{ $hash }`
raffle-picture-alt = Das Bild des Hosts zur Verlosung von { $prize }
raffle-posted-in = [Der Post]({ $url }) ist in { $channel }.
raffle-not-posted-in = Noch nicht in { $channel } gepostet. Bleibt das so, prüfe dort meine Berechtigungen.
raffle-moved = **{ $title }** ist umgezogen: { $url }

raffle-has-opened = Jetzt mitmachen und **{ $prize }** gewinnen. Die Verlosung endet { $ends }.
raffle-me = Der Bot
raffle-change =
    { $who } hat { $when } { $what ->
        [edited] die Verlosung bearbeitet
        [ended-early] die Verlosung vorzeitig beendet
        [cancelled] die Verlosung abgesagt
        [removed] { $whom } aus der Verlosung entfernt
        [restored] { $whom } wieder in die Verlosung aufgenommen
        [rerolled] für { $whom } neu ausgelost
       *[passed-over] { $whom } übergangen
    }.
    Grund: { $why }
raffle-edits-attached = Die Änderungen sind zu lang für eine Nachricht und stehen daher in der Datei.
raffle-edit-in-file =
    Vorher:
    { $from }
    Nachher:
    { $to }
raffle-nobody-left = niemand ist übrig
raffle-amendment = Änderung: `{ $hash }`
raffle-frozen =
    {"**"}Teilnahmeschluss.** Die geschlossene Liste mit { $entrants } ist angehängt.
    { $level ->
        [beacon] Es entscheidet eine öffentliche Zufallszahl, die frühestens 10 Sekunden nach dieser Nachricht erscheint.
       *[commitment] Die Ziehung nutzt den Seed, dessen Hash zu Beginn gepostet wurde.
    }
raffle-spinning = **Das Rad dreht sich …**
raffle-wheel-turning-alt = Ein Rad mit { $entrants } dreht sich
raffle-wheel-stopped-alt = Ein Rad mit { $entrants } steht auf { $winner }
raffle-winners = { $count ->
    [0] Die Verlosung von **{ $prize }** ist beendet.
   *[other] { $kind ->
        [more] 🎉 **{ $prize }** geht auch an: { $mentions }
        [successors] 🎉 { $mentions } { $count ->
            [one] rückt nach und gewinnt
           *[other] rücken nach und gewinnen
        } **{ $prize }**!
       *[first] 🎉 { $mentions } { $count ->
            [one] gewinnt
           *[other] gewinnen
        } **{ $prize }**!
    }
}
raffle-outdated = ⚠️ { $count ->
    [one] Ein Preis wurde
   *[other] { $count } Preise wurden
} inzwischen zurückgenommen. Die aktuellen Gewinner stehen im Post der Verlosung.
raffle-claim-by = Drück bis zum { $when } auf **Abholen**, sonst rückt jemand nach.
raffle-claim-any-time = Drück auf **Abholen**, um deinen Preis zu bekommen.
raffle-all-claimed = ✅ Abgeholt.

raffle-entered = 🎟️ { $state ->
    [already] Du bist schon dabei
   *[new] Du bist dabei
}, mit { $entries ->
    [one] **{ $entries } Los**
   *[other] **{ $entries } Losen**
}.
raffle-chance = Deine Chance liegt bisher bei **{ $chance }**, mit { $entrants } im Lostopf.
raffle-chance-of-first = Deine Chance, zuerst gezogen zu werden, liegt bisher bei **{ $chance }**, mit { $entrants } im Lostopf. Gezogen werden { $winners }.
raffle-ends = Die Verlosung endet { $when }.
raffle-withdraw = Aussteigen
raffle-withdrawn = Du bist ausgestiegen. Bis zum Ende der Verlosung kannst du wieder mitmachen.
raffle-no-entrants = Niemand hat mitgemacht.
raffle-erased-entrants = Nicht aufgeführt, weil sie ihre Daten gelöscht haben: { $count }
raffle-export = Export
raffle-overview = Verlosungen
raffle-none-yet = Hier gibt es noch keine Verlosungen. Hosts starten eine mit `/giveaway`.
raffle-numbered = { $label } { $number }

raffle-you-claimed = ✅ Du hast **{ $prize }** abgeholt.
raffle-your-coins = 🪙 Dazu gibt es einmalig { $coins }. Siehe `/coins balance`.
raffle-your-secret =
    🔑 Das siehst nur du: `{ $secret }`
    -# Drück wieder auf **Abholen**, wann immer du es brauchst.
raffle-secret-attached = 🔑 In der Datei steht dein Geheimcode, und nur du siehst sie. Drück wieder auf **Abholen**, wann immer du ihn brauchst.
raffle-no-secret-yet = { $host } hat für diesen Preis noch keinen Geheimcode hinterlegt. Frag nach und drück dann wieder auf **Abholen**.
raffle-host-is-told = Der Host ({ $host }) kann sehen, dass du den Preis abgeholt hast.
raffle-claims = Abholungen
raffle-claims-count = **{ $claimed } von { $winners }** abgeholt.
raffle-claims-made = ✅ { $when } abgeholt
raffle-claims-untold = noch nicht verkündet
raffle-claims-open = noch nicht abgeholt
raffle-claims-secret = 🔑 { $secret ->
    [seen] gesehen
    [stored] noch nicht gesehen
   *[none] ⚠️ Geheimcode fehlt
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] ausgezahlt
    [not-payable] nicht auszahlbar
   *[unpaid] noch nicht ausgezahlt
}
raffle-claims-lost = ❌ { $name } wurde { $when } ersetzt: { $why }
raffle-claims-file = Alle aktuellen und früheren Gewinner. Die Zeit der Abholung, der Frist oder des Wechsels ist in UTC.
raffle-secrets = Geheimcodes
raffle-form-secrets = Ein Code pro Zeile, bester Preis zuerst
raffle-form-secrets-hint = Jeden Code sieht nur sein Gewinner. Du kannst die Codes später nicht mehr abrufen.
raffle-form-first-place = Die erste Zeile gilt für Platz
raffle-secrets-stored = { $count ->
    [one] Geheimcode für Platz { $first } gespeichert.
   *[other] { $count } Geheimcodes für die Plätze { $first } bis { $last } gespeichert.
} Gewinner sehen ihren mit **Abholen**.
raffle-secrets-count = 🔑 Preise mit Geheimcode: { $stored } von { $prizes }.
raffle-bad-first-place = Der Platz der ersten Zeile ist eine Zahl, etwa 1.
raffle-secrets-cut = Das Textfeld ist voll, Discord hat also vielleicht etwas abgeschnitten. Es wurde nichts gespeichert. Bitte speichere die Geheimcodes in mehreren Teilen.
raffle-long-secret = Der Geheimcode für Platz { $place } ist länger als die erlaubten { $most } Zeichen, daher wurde nichts gespeichert.
raffle-blank-secret = Die Zeile für Platz { $place } ist leer, daher wurde nichts gespeichert. Entferne sie. Um einen Platz zu überspringen, speichere die späteren Codes getrennt.
raffle-no-secrets = Da steht kein Geheimcode. Schreib einen in jede Zeile.

raffle-edit = Ändern
raffle-repost = Hier posten
raffle-end-now = Jetzt beenden
raffle-cancel = Absagen
raffle-reroll-all = Alle neu losen
raffle-reroll-by-id = Per ID neu losen
raffle-undo-removal = Zurückholen
raffle-find = Person suchen
raffle-stop = Serie stoppen
raffle-keep-repeating = Serie fortsetzen
raffle-stop-question = Diese Serie stoppen? Dann startet keine weitere Verlosung. Bereits begonnene laufen zu Ende.
raffle-stopped = Die Serie ist gestoppt.
raffle-remove-menu = Eine Person entfernen
raffle-remove-or-restore = Jemanden entfernen oder zurückholen
raffle-reroll-menu = Einen Gewinner ersetzen
raffle-move-menu = In anderen Kanal verlegen
raffle-deeds-are-public = Wenn du etwas änderst, jemanden entfernst, vorzeitig beendest oder neu auslost, steht das mit Name und Grund im Kanal und im Protokoll.
raffle-deed = { $deed ->
    [edit] Verlosung ändern
    [end] Verlosung jetzt beenden
    [cancel] Verlosung absagen
    [remove] { $name } entfernen
    [restore] { $name } zurückholen
    [reroll] Neu auslosen: { $name }
    [reroll-erased] Gelöschten Gewinner neu auslosen
    [reroll-all] Alle Gewinner neu auslosen
   *[reroll-by-id] Einen Gewinner neu auslosen
}
raffle-check-secrets = { $done } Ein umbenannter oder ersetzter Preis behält den Geheimcode seines Platzes: Sieh unter **Geheimcodes** nach.
raffle-done = { $deed ->
    [edit] Geändert.
    [end] Beendet. Die Ziehung folgt.
    [cancel] Abgesagt.
    [remove] Entfernt. Die Person kann nicht wieder mitmachen, außer du holst sie vor dem Ende zurück.
    [restore] Die Person ist wieder dabei.
   *[reroll] Neu ausgelost.
}
raffle-reposting = Wird in { $channel } gepostet.
raffle-form-prize = Preis
raffle-form-prizes = Preise, bester zuerst, mit | getrennt
raffle-form-description = Beschreibung
raffle-form-winners = Gewinner
raffle-form-ends = Ende (leer lassen zum Beibehalten)
raffle-form-ends-hint = 2 Std oder 2027-01-05 18:00
raffle-form-why = Warum? Das sehen alle
raffle-form-winner-id = Nutzer-ID des Gewinners
raffle-form-name = Teil des Namens oder Nutzer-ID
raffle-needs-reason = Bitte gib einen Grund an. Die Teilnehmenden sehen ihn, und er kommt ins Protokoll.
raffle-no-member-id = Das ist keine Nutzer-ID. Die IDs der Gewinner stehen in der Datei unter /wheel raffles.
raffle-edited-meanwhile = Jemand hat dasselbe Feld geändert, während dein Formular offen war, daher wurde nichts übernommen. Sendest du es erneut, ersetzt du diesen Text: „{ $now }“
raffle-found = { $count ->
    [0] Niemand passt zu „{ $typed }“. Auf der Liste stehen die Namen vom Zeitpunkt der Teilnahme.
    [one] **{ $count } Person** passt zu „{ $typed }“.
   *[other] **{ $count } Personen** passen zu „{ $typed }“.
}
raffle-found-removed = ❌ { $name } wurde entfernt
raffle-found-more = Das sind die { $shown } besten Treffer. Gib mehr vom Namen oder die Nutzer-ID ein.

raffle-not-a-host = Für eine Verlosung brauchst du **Server verwalten**, **Events verwalten** oder eine Host-Rolle aus `/settings`.
raffle-not-a-host-by-role = Für eine Verlosung brauchst du **Server verwalten**, **Events verwalten** oder die Rolle { $role }.
raffle-not-its-host = Nur ihr Host und Mitglieder mit „Server verwalten“ oder „Events verwalten“ können diese Verlosung verwalten.
raffle-end-has-passed = Diese Endzeit ist inzwischen vorbei. Bitte gib eine spätere an.
raffle-ended-unposted = Die Endzeit ist verstrichen, bevor die Verlosung gepostet wurde. Führ den Befehl noch einmal mit einer späteren aus.
raffle-ends-before-start = Die Verlosung würde vor ihrem Start enden. Beide Zeiten zählen ab jetzt, gib also ein späteres Ende an.
raffle-has-not-started = Diese Verlosung hat noch nicht begonnen. Start: { $when }.
raffle-has-closed = Diese Verlosung ist geschlossen, ihre Liste steht also fest.
raffle-was-cancelled = Diese Verlosung wurde abgesagt.
raffle-lacks-role = Zum Mitmachen brauchst du die Rolle { $role }.
raffle-too-new = Zum Mitmachen musst du seit { $days ->
    [one] { $days } Tag
   *[other] { $days } Tagen
} auf diesem Server sein.
raffle-old-enough = Das erreichst du { $when }.
raffle-you-were-removed = Ein Host hat dich aus dieser Verlosung entfernt, daher kannst du nicht wieder mitmachen.
raffle-full = Diese Verlosung ist voll: Es können höchstens { $most } Personen mitmachen.
raffle-not-entered = Du nimmst an dieser Verlosung nicht teil.
raffle-not-an-entrant = Dieses Mitglied nimmt an der Verlosung nicht teil.
raffle-not-removed = Es gibt niemanden zurückzuholen: Die Person ist schon wieder dabei oder hat ihre Daten gelöscht.
raffle-list-is-public = Nach Teilnahmeschluss findet die Ziehung auf jeden Fall statt. Danach lässt sich ein Gewinner neu auslosen.
raffle-not-announced = Neu auslosen geht erst, wenn die Gewinner verkündet sind.
raffle-not-a-winner = Diese Person gehört nicht zu den aktuellen Gewinnern. Vielleicht wurde schon neu ausgelost. Unter **Verwalten** siehst du alle.
raffle-too-few-left = { $left ->
    [0] Alle wurden schon gezogen, also kann niemand nachrücken.
    [one] Nur { $left } Person wurde noch nicht gezogen, das reicht nicht für alle. Lose die Gewinner einzeln neu aus.
   *[other] Nur { $left } Personen wurden noch nicht gezogen, das reicht nicht für alle. Lose die Gewinner einzeln neu aus.
}
raffle-unchanged = Das würde nichts ändern.
raffle-no-access-there = Ich könnte in { $channel } nicht posten, daher bleibt die Verlosung, wo sie ist. Dort brauche ich: **{ $permissions }**.
raffle-coins-need-a-manager = Jeder Gewinner dieser Verlosung bekäme neue Münzen, und dafür brauchst du die Berechtigung **Server verwalten**.
raffle-no-prize-for-you = In dieser Verlosung hast du keinen Preis abzuholen. Wenn du nachrückst, pinge ich dich.
raffle-prize-has-passed = Dein Preis wurde am { $when } weitergegeben. Grund: { $why }
raffle-no-such-prize = Es gibt keinen Platz { $place }, daher wurde nichts gespeichert. Diese Verlosung hat { $prizes ->
    [one] { $prizes } Platz.
   *[other] die Plätze 1 bis { $prizes }.
}
raffle-secret-was-seen = Der Gewinner von Platz { $place } hat seinen Geheimcode schon gesehen. Der Code bleibt daher, und es wurde nichts gespeichert.
raffle-secret-is-spent = Ein früherer Gewinner hat den Geheimcode gesehen, den du für Platz { $place } angegeben hast, daher wurde nichts gespeichert. Der Platz braucht einen neuen.
raffle-too-many-series = Dieser Server hat { $most } wiederkehrende Verlosungen, und mehr geht nicht. Stoppe erst eine unter `/wheel raffles`.
raffle-not-repeating = Diese Verlosung wiederholt sich nicht mehr.
