// The page's text in German, model-translated from words-en-US.js.
"use strict";

addWords("de", {
  "page.title": "Protokoll prüfen · croupier",
  "page.heading": "Protokoll prüfen",
  "page.chooseFile": "Datei wählen",
  "page.verdict": "Befund",
  "page.language": "Sprache",
  "about.heading": "Über diese Seite",
  "about.what":
    "Sie prüft Protokolle des Discord-Bots croupier und nutzt keinen Code des Bots. Das Protokoll verlässt dein Gerät nie.",
  "about.trust":
    "Wenn der Betreiber des Bots auch diese Seite hostet, ist sie nur so ehrlich wie er.",
  "about.ownCopy": "Eine eigene Kopie nutzen",
  "about.save":
    "Diese Seite ist der Ordner <code>docs/verify</code> im Quellcode von croupier. Hol ihn dir aus einer Quelle, der du vertraust, speichere ihn und öffne <code>index.html</code>. Das geht ohne Netz.",
  "about.host":
    "Um sie für andere zu hosten, leg den Ordner unverändert auf einen beliebigen Webserver. Ein Link funktioniert mit deiner Kopie, wenn du alles ab dem <code>#</code> beibehältst.",
  "stage.reading": "Protokoll wird gelesen",
  "stage.hash": "Hash wird berechnet",
  "stage.list": "Liste wird geprüft",
  "stage.draw": "Ziehung wird wiederholt",
  "stage.rounds": "Runden werden nachgespielt",

  "text.sentenceGap": " ",
  "text.quoted": "„{text}“",
  "text.blank": "(leer)",
  "text.erasedName": "Gelöschter Name {digest}",
  "text.over": "über {percent}",
  "size.kib": "{size} KiB",
  "size.mib": "{size} MiB",
  "count.entries": { one: "{count} Los", other: "{count} Lose" },
  "count.coins": { one: "{count} Münze", other: "{count} Münzen" },
  "count.points": { one: "{count} Punkt", other: "{count} Punkte" },
  "count.turns": { one: "{count} Zug", other: "{count} Zügen" },
  "count.moves": { one: "{count} Aktion", other: "{count} Aktionen" },
  "count.people": { one: "{count} Person", other: "{count} Personen" },

  "pager.previous": "Zurück",
  "pager.next": "Weiter",
  "pager.previousOf": "{list}: zurück",
  "pager.nextOf": "{list}: weiter",
  "pager.position": "{first}–{last} von {total}",
  "pager.nobody": "Niemand gefunden",
  "pager.search": "Name oder Discord-ID suchen",
  "list.winners": "Gewinner",
  "list.entrants": "Teilnehmende",
  "list.people": "Personen",
  "list.teams": "Teams",
  "list.changes": "Änderungen",
  "list.amendments": "Änderungen nach der Ziehung",
  "list.replaced": "Ersetzte Gewinner",
  "list.scores": "Punktestände",
  "list.rounds": "Runden",
  "list.hands": "Handkarten",
  "list.moves": "Aktionen",

  "verdict.none": "Noch kein Protokoll",
  "verdict.howToStart":
    "Drück in Discord unter einem Ergebnis auf „Prüfen“ und tippe auf den Link. Oder speichere die Datei, die du dort bekommst, und wähle sie hier aus.",
  "verdict.whatFollows": "Diese Seite rechnet das Ergebnis dann auf deinem Gerät nach.",
  "verdict.checking": "Wird geprüft …",
  "verdict.unreadable": "Nicht prüfbar",
  "verdict.crashed":
    "Bei der Prüfung ist auf dieser Seite ein Fehler aufgetreten. Über das Protokoll sagt das nichts. Versuch es mit einem neueren Browser oder einem Gerät mit mehr Arbeitsspeicher.",
  "verdict.invalid": "Ungültig",
  "verdict.doNotRely":
    "Verlass dich nicht auf dieses Protokoll. Hol es dir in Discord noch einmal mit „Prüfen“. Ist auch das ungültig, sag der Moderation des Servers Bescheid.",
  "verdict.where": "Stelle in der Datei",
  "verdict.contentsHash": "Hash des Inhalts",
  "verdict.valid": "Gültig",
  "verdict.validSoFar": "Bis hierhin gültig",
  "verdict.noResult": "Gültig, noch ohne Ergebnis",
  "verdict.only.seal":
    "Das ist ein Siegel: Es legt eine Ziehung fest, bevor sie stattfindet. Das Ergebnis steht in einem späteren Protokoll.",
  "verdict.only.frozen_list":
    "Das ist die Liste einer Verlosung, geschlossen vor der Ziehung. Das Ergebnis steht in einem späteren Protokoll.",
  "verdict.same": "Das Ergebnis wurde nachgerechnet und stimmt überein.",
  "verdict.confirmed": "Die öffentliche Zufallszahl, die es entschieden hat, ist bestätigt.",
  "verdict.confirmedSeveral":
    "Die {count} öffentlichen Zufallszahlen, die die Runden entschieden haben, sind bestätigt.",
  "verdict.unchecked":
    "Aber <strong>die öffentliche Zufallszahl, die es entschieden hat, ist noch nicht geprüft.</strong>",
  "verdict.uncheckedSeveral":
    "Aber <strong>die {count} öffentlichen Zufallszahlen, die die Runden entschieden haben, sind noch nicht geprüft.</strong>",
  "verdict.compareWithDiscord":
    "Sieh nach, ob Discord denselben Hash zeigt, den Fingerabdruck des Protokolls:",
  "verdict.compareWithHost":
    "Sieh nach, ob dir der Host denselben Hash gegeben hat, den Fingerabdruck des Protokolls:",
  "verdict.compareAmendment": "Und diesen für den letzten Gewinnerwechsel:",
  "late.lead": "Verspätet gepostet.",
  "late.list": "Die Liste wurde {delay} nach dem Ende der Verlosung gepostet.",
  "late.seal": "Das Siegel wurde {delay} nach seiner Erstellung gepostet.",
  "late.roundSeal": "Das Siegel einer Runde wurde {delay} nach seiner Erstellung gepostet.",
  "late.risk":
    "Das kann an einem Ausfall liegen, aber pro 3 Sekunden Verspätung hätte der Betreiber des Bots einmal neu ziehen können.",

  "relay.ask": "Zufallszahl prüfen",
  "relay.note":
    "Dabei wird die damals veröffentlichte Zahl bei {host} abgefragt. Das Protokoll wird nicht gesendet.",
  "relay.asking": "Anfrage an {host} …",
  "relay.unreachable":
    "Der Dienst, der diese Zahlen veröffentlicht, war nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.",
  "relay.fails":
    "Der Dienst, der diese Zahlen veröffentlicht, hat mit Fehler {status} geantwortet. Versuch es später noch einmal.",
  "relay.garbled":
    "Die Antwort des Dienstes, der diese Zahlen veröffentlicht, ist für diese Seite nicht lesbar. Versuch es später noch einmal.",
  "relay.lacks":
    "Der Dienst, der diese Zahlen veröffentlicht, hat die Nummer {round} nicht. Versuch es später noch einmal.",
  "relay.notDue":
    "Der Dienst, der diese Zahlen veröffentlicht, hat die Nummer {round} nicht. Nach deiner Uhr ist sie noch gar nicht fällig, also kann kein echtes Protokoll sie enthalten.",

  "draw.host": "Host",
  "draw.wanted": "Zahl der Gewinner",
  "draw.winner": "Gewinner",
  "draw.winnerSeveral": "Gewinner",
  "draw.winsPrize": "{who} gewinnt {prize}",
  "draw.chanceToWin": "{entries}, Gewinnchance: {chance}",
  "draw.chanceInPick": "{entries}, Chance in diesem Durchgang: {chance}",
  "chances.resting": {
    one: "{count} Person war schon dran und konnte nur gewinnen, wenn sonst niemand übrig war.",
    other:
      "{count} Personen waren schon dran und konnten nur gewinnen, wenn sonst niemand übrig war.",
  },
  "chances.equal": "Die Chancen waren gleich.",
  "chances.otherwiseEqual": "Davon abgesehen waren die Chancen gleich.",
  "chances.allWin":
    "Alle hatten den Gewinn sicher. Manche hatten mehr Lose, was nur die Reihenfolge ändern konnte.",
  "chances.unequal": "Die Chancen waren nicht gleich.",
  "chances.range": "Wer im Rennen war, hatte {least} bis {most}.",
  "entrants.heading": {
    one: "Die Liste mit {count} Person",
    other: "Die Liste mit {count} Personen",
  },
  "entrants.chanceToWin": "Jeweils mit der Gewinnchance.",
  "entrants.chanceToBeFirst": "Jeweils mit der Chance, zuerst gezogen zu werden.",
  "entrants.number": "Nr. {number}",
  "entrants.listedSeveral": "{count}-mal auf der Liste",
  "entrants.hadTurn": "war schon dran",
  "entrants.won": "gewonnen",
  "entrants.id": "ID {id}",
  "spin.heading": "Ein Dreh am Glücksrad",
  "spin.sealHeading": "Das Siegel eines Drehs",
  "spin.owedLead": "Manche hatten Vorrang.",
  "spin.owed": {
    one: "{count} Person hatte gefehlt, als sie dran war, und kam deshalb vor allen anderen.",
    other:
      "{count} Personen hatten gefehlt, als sie dran waren, und kamen deshalb vor allen anderen.",
  },
  "spin.rule": "Regel",
  "spin.mode.repeat": "Wer gewinnt, kann wieder gewinnen",
  "spin.mode.no-repeat": "Wer gewinnt, verlässt das Rad",
  "spin.mode.everyone-once": "Wer gewinnt, setzt aus, bis alle dran waren",
  "spin.shown": "Darstellung",
  "spin.lastStanding": "Namen schieden aus, bis nur die Gewinner übrig waren",
  "spin.ofWheel": "Dreh dieses Rads",
  "spin.number": "Nummer {number}",
  "spin.source": "Namen, laut Bot",
  "source.any_reaction": "Alle, die auf <link>eine Nachricht</link> reagiert haben",
  "source.reaction": "Alle, die mit {text} auf <link>eine Nachricht</link> reagiert haben",
  "source.vote": "Alle, die in <link>einer Nachricht</link> für {text} gestimmt haben",
  "source.mentions": "Alle, die in <link>einer Nachricht</link> erwähnt werden",
  "source.lines": "Die Zeilen <link>einer Nachricht</link>",
  "source.file": "Die Datei {text} aus <link>einer Nachricht</link>",
  "teams.heading": "Eine Teameinteilung",
  "teams.sealHeading": "Das Siegel einer Teameinteilung",
  "teams.size": { one: "{people} in {count} Team.", other: "{people} in {count} Teams." },
  "teams.team": "Team {number}",

  "mines.heading": "Eine Runde Mines",
  "mines.ending.hit": "{who} hat eine Mine erwischt.",
  "mines.ending.collected": "{who} hat kassiert.",
  "mines.ending.self_collected":
    "{who} konnte kein riskantes Feld mehr öffnen, daher wurde automatisch kassiert.",
  "mines.ending.gave_up": "{who} hat aufgegeben.",
  "mines.bet": "Einsatz",
  "mines.paid": "Ausgezahlt",
  "mines.hazard": "Mine",
  "mines.move": "Aktion {number}",
  "mines.layout": "Die {count} Minen lagen auf den Feldern {cells}.",
  "mines.moves": "Aktionen",
  "mines.hazardCell": "Feld {cell}: Mine",
  "mines.safeCell": "Feld {cell}: sicher",
  "mines.safeChance": "Chance auf ein sicheres Feld: {chance}",

  "raffle.heading": "Eine Verlosung",
  "raffle.listHeading": "Die geschlossene Liste einer Verlosung",
  "raffle.prize": "Preis: {prize}",
  "raffle.empty": "Am Ende stand niemand auf der Liste, also hat niemand gewonnen.",
  "raffle.replacement": "{entries}, nachgerückt. Ursprüngliche Gewinnchance: {chance}",
  "raffle.noWinnerLeft": "Es ist kein Gewinner übrig.",
  "raffle.amendedLead": "Die Gewinner wurden nach der Ziehung geändert.",
  "raffle.amended": "Von wem und warum, steht unten.",
  "raffle.prizes": "Preise, der beste zuerst",
  "raffle.coins": "Münzen",
  "raffle.coinsEach": {
    one: "{count} Spielmünze pro Gewinner",
    other: "{count} Spielmünzen pro Gewinner",
  },
  "raffle.claim": "Abholfrist",
  "raffle.claimWithin": "{span}. Das Protokoll zeigt nicht, wer wann abgeholt hat.",
  "raffle.opened": "Gestartet",
  "raffle.closed": "Beendet",
  "raffle.wasToClose": "Geplantes Ende",
  "raffle.role": "Nötige Rolle",
  "raffle.roleId": "Die Rolle mit der ID {role}",
  "raffle.bonus": "Bonus",
  "raffle.bonusEntries": {
    one: "{count} Extralos für die Rolle mit der ID {role}",
    other: "{count} Extralose für die Rolle mit der ID {role}",
  },
  "raffle.timeInServer": "Zeit auf dem Server",
  "raffle.minDays": { one: "Mindestens {count} Tag", other: "Mindestens {count} Tage" },
  "change.afterDraw": "Änderungen nach der Ziehung",
  "change.nextIsKnown":
    "Die Ziehung hat festgelegt, wer nachrückt. Wer einen Gewinner ersetzt, kann also wissen, wem das nützt.",
  "change.beforeClose": "Änderungen vor dem Ende",
  "change.by": "Von {who}, {time}",
  "change.byBot": "Vom Bot, {time}",
  "change.reason": "Grund: {reason}",
  "change.noReason": "Kein Grund angegeben",
  "change.removed": "{who} von der Liste entfernt",
  "change.restored": "{who} wieder auf die Liste gesetzt",
  "change.closedEarly": "Verlosung vorzeitig beendet",
  "change.edited": "{term} von {from} zu {to} geändert",
  "change.nothing": "nichts",
  "change.rerolled": "Für {old} neu ausgelost, {next} ist nachgerückt",
  "change.rerolledLast": "Für {old} neu ausgelost, niemand konnte nachrücken",
  "change.passedOver": "{old} übergangen, {next} ist nachgerückt",
  "change.passedOverLast": "{old} übergangen, niemand konnte nachrücken",
  "term.prize": "Preis",
  "term.prizes": "Preise",
  "term.description": "Beschreibung",
  "term.winners": "Zahl der Gewinner",
  "term.ends": "Ende",
  "reason.left_server": "Die Person hatte den Server verlassen",
  "reason.lost_role": "Die Person hatte die nötige Rolle nicht mehr",
  "reason.unclaimed": "Der Preis wurde nicht rechtzeitig abgeholt",
  "reason.changed_outside": "Die gespeicherten Bedingungen wurden außerhalb des Bots geändert",

  "uno.heading": "Eine Runde Uno",
  "uno.matchHeading": "Runde {number} eines Uno-Matches",
  "uno.sealHeading": "Das Siegel einer Runde Uno",
  "uno.matchSealHeading": "Das Siegel von Runde {number} eines Uno-Matches",
  "uno.loneRoundLead": "Der Punktestand ist nicht geprüft.",
  "uno.loneRound":
    "Diesem Protokoll fehlen die früheren Runden des Matches. Die Datei von „Prüfen“ enthält sie.",
  "uno.computer": "{name} (Computer)",
  "uno.players": "Am Tisch",
  "uno.cardsEach": "Karten pro Person",
  "uno.rules": "Hausregeln",
  "uno.ruleSeparator": "; ",
  "uno.noRules": "Keine",
  "uno.stake": "Einsatz",
  "uno.stakeEach": "je {coins}",
  "uno.target": "Ziel des Matches",
  "uno.brokenOff": "Die Runde wurde abgebrochen, also hat niemand gewonnen.",
  "uno.won": "{who} gewinnt {points} nach {turns}: {ending}.",
  "uno.wonSeveral": "{who} gewinnen je {points} nach {turns}: {ending}.",
  "uno.ending.went_out": "letzte Karte gelegt",
  "uno.ending.last_seated": "sonst saß niemand mehr am Tisch",
  "uno.ending.no_progress": "die wenigsten Punkte auf der Hand, als das Spiel feststeckte",
  "uno.finalScore": "Der Endstand des Matches",
  "uno.score": "Der Stand nach dieser Runde",
  "uno.earlierRounds": "Frühere Runden",
  "uno.round": "Runde {number}: {result}",
  "uno.lateRound": "Runde {number}, verspätet versiegelt: {result}",
  "uno.roundHash": "Ihr Hash",
  "uno.play": "Der Spielverlauf",
  "uno.deal": "Die ausgeteilten Karten, in Sitzreihenfolge",
  "uno.firstCard": "Die erste Karte war {card}",
  "uno.got": "{who} bekommt {cards}",
  "uno.gotNothing": "{who} bekommt keine Karte, da keine übrig ist",
  "uno.move": "{who} {move}",
  "uno.safeMove": "Der Bot springt ein und {move}",
  "move.play": "legt {card}",
  "move.draw": "zieht",
  "move.drawCards": "zieht {cards}",
  "move.drawNothing": "zieht keine Karte, da keine übrig ist",
  "move.color": "wählt {color}",
  "move.swap": "tauscht die Karten mit {other}",
  "move.pass": "passt",
  "move.accept": "nimmt die Strafe an",
  "move.challenge": "zweifelt die +4 an",
  "move.uno": "ruft Uno",
  "move.catch": "erwischt jemanden ohne Uno-Ruf",
  "move.timeout": "überschreitet die Zeit",
  "move.leave": "verlässt den Tisch",
  "card.colored": "{color} {rank}",
  "color.R": "Rot",
  "color.Y": "Gelb",
  "color.G": "Grün",
  "color.B": "Blau",
  "rank.S": "Aussetzen",
  "rank.R": "Retour",
  "rank.D": "+2",
  "rank.W": "Farbwahl",
  "rank.W4": "Farbwahl +4",
  "rule.free-wild-four": "+4 jederzeit",
  "rule.stacking": "Stapeln",
  "rule.stack-any": "Stapeln aller Ziehkarten",
  "rule.draw-to-match": "Ziehen, bis es passt",
  "rule.seven-zero": "eine 7 tauscht die Handkarten, eine 0 gibt sie weiter",
  "rule.jump-in": "Einwerfen",
  "rule.must-play": "eine passende Karte muss gelegt werden",
  "rule.no-challenge": "kein Anzweifeln",
  "rule.auto-uno": "kein Uno-Ruf nötig",

  "origin.heading": "Wann und wo",
  "origin.recorded": "Protokolliert",
  "origin.server": "Server-ID",
  "origin.terminal": "Keine: im Terminal erstellt",
  "origin.commitment": "Start-Hash",
  "origin.commitmentNote":
    "Der Hash der geheimen Zufallszahl des Bots. Discord sollte ihn von Anfang an gezeigt haben.",
  "origin.previousSpin": "Hash des vorigen Drehs",
  "origin.previousRound": "Hash der vorigen Runde",
  "numbering.heading": "Ziehung {number} in ihrem Kanal",
  "numbering.drawnLead": "Der Host hatte vorher schon gezogen.",
  "numbering.drawn": {
    one: "In der Stunde davor gab es vom Host {count} weitere Ziehung auf diesem Server.",
    other: "In der Stunde davor gab es vom Host {count} weitere Ziehungen auf diesem Server.",
  },
  "numbering.notDrawn":
    "In der Stunde davor gab es vom Host keine weitere Ziehung auf diesem Server.",
  "numbering.note":
    "Die Nummern laufen in jedem Kanal fort, eine gelöschte Ziehung hinterlässt also eine Lücke. Jede Ziehung nennt außerdem den Eröffnungs-Hash der vorigen.",
  "numbering.channel": "Kanal-ID",
  "numbering.opening": "Eröffnungs-Hash dieser Ziehung",
  "numbering.previous": "Eröffnungs-Hash der vorigen Ziehung",
  "posting.list.heading": "Die geschlossene Liste in Discord",
  "posting.list.open":
    "<link>Öffne die Nachricht mit der geschlossenen Liste in Discord</link>. Sie muss den Hash unten zeigen und darf nicht als bearbeitet markiert sein.",
  "posting.list.hash": "Hash der geschlossenen Liste",
  "posting.seal.heading": "Das Siegel in Discord",
  "posting.seal.open":
    "<link>Öffne die Nachricht mit dem Siegel in Discord</link>. Sie muss den Hash unten zeigen und darf nicht als bearbeitet markiert sein.",
  "posting.seal.hash": "Hash des Siegels",
  "posting.posted": "Gepostet",
  "posting.beacon": "Öffentliche Zufallszahl",
  "posting.beaconRound": "Nummer {round} von drand, fällig am {time}",

  "proves.heading": "Was das beweist",
  "proves.fixed":
    "Was oben steht, hält die Regeln ein und ergibt diesen Hash. Nichts davon lässt sich ändern, ohne dass sich der Hash ändert.",
  "proves.follows":
    "Das Ergebnis folgt nach den Regeln aus dem Inhalt des Protokolls, und das Protokoll ergibt diesen Hash.",
  "proves.beacon":
    "Wenn die Nachricht in Discord so aussieht wie oben beschrieben: Alles stand fest, bevor diese Zahl veröffentlicht wurde. Weder der Host noch der Betreiber des Bots konnte sich das Ergebnis aussuchen.",
  "proves.uncheckedBeacon":
    "Wenn die öffentliche Zufallszahl echt ist, was noch nicht geprüft ist, und die Nachricht in Discord so aussieht wie oben beschrieben: Alles stand fest, bevor diese Zahl veröffentlicht wurde. Weder der Host noch der Betreiber des Bots konnte sich das Ergebnis aussuchen.",
  "proves.commitment":
    "Wenn Discord denselben Start-Hash gezeigt hat, stand die geheime Zufallszahl des Bots von Anfang an fest und wurde nicht an das Geschehen angepasst.",
  "unproven.heading": "Was es nicht beweist",
  "unproven.yourGame":
    "Dass es das Protokoll deines Spiels ist. Ein gültiges Protokoll lässt sich auch erfinden, vergleiche also den Hash mit Discord.",
  "unproven.result":
    "Irgendein Ergebnis. Prüfe dafür das Protokoll, das nach der Ziehung gepostet wurde.",
  "unproven.onlyMessage":
    "Dass für diese Ziehung keine andere Nachricht gepostet und wieder gelöscht wurde. Das hätte nur bemerkt, wer zugesehen hat.",
  "unproven.clock":
    "Dass die Uhr von Discord stimmt und dass drand, die Gruppe hinter den öffentlichen Zufallszahlen, diese Zahl bis zur Fälligkeit geheim gehalten hat.",
  "unproven.hands": "Dass der Betreiber des Bots die Handkarten für sich behalten hat.",
  "unproven.random":
    "Dass die Zufallszahl des Bots wirklich zufällig war. Sein Betreiber könnte Zahlen durchprobiert haben, bis ihm das Ergebnis gefiel. Ein Host kann das mit einer versiegelten Ziehung ausschließen, über die Option „beacon“.",
  "unproven.secret":
    "Dass der Betreiber des Bots, der diese Zahl kannte, sie weder ausgesucht noch verraten hat.",
  "unproven.raffleSecret":
    "Dass der Betreiber des Bots, der diese Zahl kannte, sie weder ausgesucht noch verraten noch passende Lose hinzugefügt hat.",
  "unproven.moves": "Dass alle ihre Aktionen selbst gewählt haben.",
  "unproven.entrants":
    "Dass hinter jedem Namen eine andere, echte Person steht oder dass niemand auf der Liste fehlt.",
  "unproven.roles":
    "Wem ein Bonus zustand oder wer teilnehmen durfte. Ein Protokoll enthält keine Rollen, daher wird das nicht geprüft.",
  "unproven.rerolls":
    "Dass zu Recht neu ausgelost wurde oder dass es später nicht noch einmal geschah. Auch eine ältere Kopie des Protokolls ist gültig.",

  "refusal.empty": "Die Datei ist leer.",
  "refusal.fileGone":
    "Der Browser konnte die Datei nicht lesen. Speichere sie erneut und wähle sie noch einmal aus.",
  "refusal.notText":
    "Die Datei ist kein Text, also auch kein Protokoll. Der Name eines Protokolls endet auf .json oder .json.gz.",
  "refusal.notJson": "Das ist kein Protokoll, oder es ist beschädigt: Der Text ist kein JSON.",
  "refusal.notRecord": "Das ist kein Protokoll: Es enthält weder ein Spiel noch einen Hash.",
  "refusal.endsEarly":
    "Es ist abgeschnitten: Der Text endet mitten im Protokoll. Speichere die Datei erneut.",
  "refusal.gzipDamaged":
    "Die gepackte Datei ist abgeschnitten oder beschädigt. Speichere sie erneut.",
  "refusal.linkCutOff":
    "Der Link ist abgeschnitten oder beschädigt. Tippe in Discord noch einmal darauf oder wähle die Datei aus.",
  "refusal.linkLetters":
    "Der Link ist beschädigt: Er enthält Zeichen, die in keinem Protokoll-Link vorkommen. Tippe in Discord noch einmal darauf oder wähle die Datei aus.",
  "refusal.oldBrowser":
    "Dieser Browser ist zu alt, um es zu entpacken. Versuch es mit einem neueren.",
  "refusal.keyTwice": "Das Feld {key} kommt doppelt vor, daher ließe es sich auf zwei Arten lesen.",
  "refusal.halfPair":
    "Der Text ist beschädigt: Von einem zweiteiligen Zeichen ist nur eine Hälfte da.",
  "refusal.tooLarge": "Es ist zu groß: {limit}. Kein echtes Protokoll ist so groß.",
  "limit.fileBytes": "Die Datei hat über {size}",
  "limit.unpackedBytes": "Entpackt hat es über {size}",
  "limit.textBytes": "Seine Texte haben zusammen über {size}",
  "limit.stringBytes": "Ein Text darin hat über {size}",
  "limit.run": "Es enthält über {size} Leerzeichen oder Ziffern am Stück",
  "limit.values": "Es enthält über {count} Werte",
  "limit.persons": "Es nennt über {count} Personen",
  "limit.items": "Eine Liste darin hat über {count} Einträge",
  "limit.fields": "Ein Objekt darin hat über {count} Felder",
  "limit.depth": "Es ist über {count} Ebenen tief verschachtelt",

  "flaw.newerFormat":
    "Es hat das Format {format}, das neuer ist als diese Seite. Versuch es mit einer neueren Kopie der Seite.",
  "flaw.newerRules":
    "Gespielt wurde nach Version {version} der Uno-Regeln, die neuer ist als diese Seite. Versuch es mit einer neueren Kopie der Seite.",
  "flaw.hash":
    "Sein Inhalt ergibt nicht den angegebenen Hash. Es wurde also verändert oder beschädigt.",
  "flaw.oddNumber":
    "Es enthält die Zahl {word}, die keine einfache ganze Zahl im erlaubten Bereich ist.",
  "flaw.missing": "Ein Pflichtfeld fehlt.",
  "flaw.misplaced": "Es enthält ein Feld, das nicht in ein solches Protokoll gehört.",
  "flaw.straySalt":
    "Etwas, das keine Person ist, hat ein Salt und bliebe so vor dem Hash verborgen.",
  "flaw.notObject": "Ein Feld müsste ein Objekt sein, ist es aber nicht.",
  "flaw.notArray": "Ein Feld müsste eine Liste sein, ist es aber nicht.",
  "flaw.notText": "Ein Feld müsste Text sein, ist es aber nicht.",
  "flaw.notBoolean": "Ein Feld müsste wahr oder falsch sein, ist es aber nicht.",
  "flaw.notPerson": "Ein Feld müsste eine Person sein, ist es aber nicht.",
  "flaw.notId": "Ein Feld müsste eine Discord-ID sein, ist es aber nicht.",
  "flaw.notTime":
    "Ein Feld müsste eine Zeitangabe wie 2027-01-05T18:00:00Z sein, ist es aber nicht.",
  "flaw.notWeight":
    "Die Zahl der Lose einer Person ist falsch geschrieben oder liegt außerhalb des erlaubten Bereichs.",
  "flaw.notHex":
    "Ein Feld müsste aus {count} kleingeschriebenen Hex-Ziffern bestehen, tut es aber nicht.",
  "flaw.notChoice": "Ein Feld hat keinen der hier erlaubten Werte: {choices}.",
  "flaw.notExactly": "Ein Feld müsste die Zahl {number} sein, ist es aber nicht.",
  "flaw.notNumber": "Ein Feld müsste eine Zahl von {least} bis {most} sein, ist es aber nicht.",
  "flaw.tooFew": "Eine Liste ist zu kurz: Ihre Länge ist {count}, das Minimum {least}.",
  "flaw.tooMany": "Eine Liste ist zu lang: Ihre Länge ist {count}, das Maximum {most}.",
  "flaw.needsServer": "Es ist auf einem Server entstanden, nennt aber keinen.",
  "flaw.otherServer": "Ein Teil davon stammt von einem anderen Server.",
  "flaw.needsId": "Ein Mitglied hat keine Discord-ID.",
  "flaw.previousOfFirst": "Es gibt sich als das erste aus, nennt aber einen Vorgänger.",
  "flaw.previous": "Es gibt sich als Nummer {number} aus, nennt aber keinen Vorgänger.",
  "flaw.commitment": "Seine geheime Zahl ist nicht die, deren Hash vorab gepostet wurde.",
  "flaw.layout":
    "Die Minen liegen auf den falschen Feldern. Laut Zufallszahl liegen sie auf {cells}.",
  "flaw.illegalMove": "Aktion {number}, {move}, verstößt gegen die Regeln.",
  "flaw.moveAfterEnd": "Aktion {number} kommt nach dem Ende der Runde.",
  "flaw.unfinished": "Es nennt ein Ergebnis, aber seine Aktionen beenden die Runde nicht.",
  "flaw.outcome": "Seine Aktionen beenden die Runde anders als angegeben.",
  "flaw.paid": {
    one: "Die Auszahlung stimmt nicht: Es nennt {count} Münze, aber die Aktionen ergeben {due}.",
    other: "Die Auszahlung stimmt nicht: Es nennt {count} Münzen, aber die Aktionen ergeben {due}.",
  },
  "flaw.fraction":
    "Der Bruchteil einer Münze, der für die nächste Auszahlung aufgehoben wird, stimmt nicht.",
  "flaw.listHash": "Die Liste ist nicht die, aus der ihr Hash berechnet wurde.",
  "flaw.enteredTwice": "Jemand steht doppelt auf der Liste, was diese Ziehung nicht erlaubt.",
  "flaw.twoDigests": "Ein Mitglied steht als zwei verschiedene Personen auf der Liste.",
  "flaw.winnerCount":
    "Die Zahl der Gewinner stimmt nicht: Es nennt {stated}, aber die Ziehung ergibt {due}.",
  "flaw.winner":
    "Gewinner {rank} stimmt nicht: Es nennt Nummer {stated} der Liste, aber die Ziehung ergibt Nummer {due}.",
  "flaw.winnerPerson": "Gewinner {rank} ist nicht die Person mit der Nummer {entry} auf der Liste.",
  "flaw.team": "Team {number} ist nicht das Team, das die Ziehung ergibt.",
  "flaw.raffleWeight":
    "Jemand hat eine Zahl von Losen, die nach den Bedingungen der Verlosung unmöglich ist.",
  "flaw.idOrder":
    "Die Liste ist falsch sortiert oder enthält ein Mitglied doppelt. Über ihre Reihenfolge ließe sich das Ergebnis steuern.",
  "flaw.removedButListed": "Eine entfernte Person steht noch auf der Liste.",
  "flaw.edit": "Änderung {number} passt nicht zu den Bedingungen, die vorher galten.",
  "flaw.unrecordedEdit":
    "Die Bedingungen am Ende ergeben sich nicht aus den ursprünglichen und den aufgeführten Änderungen.",
  "flaw.noBeacon":
    "Seine Bedingungen versprechen eine öffentliche Zufallszahl, aber es enthält keine.",
  "flaw.strayBeacon":
    "Es enthält eine öffentliche Zufallszahl, die seine Bedingungen nicht vorsehen.",
  "flaw.noClaims":
    "Änderung {number} nach der Ziehung gibt einen nicht abgeholten Preis weiter, aber die Bedingungen verlangen kein Abholen.",
  "flaw.amendmentChain": "Änderung {number} nach der Ziehung schließt nicht an das Vorherige an.",
  "flaw.amendmentHash": "Änderung {number} nach der Ziehung ergibt nicht den angegebenen Hash.",
  "flaw.notAWinner":
    "Es ersetzt Platz {place}, der zu dem Zeitpunkt nicht zu den Gewinnern gehörte.",
  "flaw.nobodyInLine": "Es nennt einen neuen Gewinner, obwohl niemand übrig war.",
  "flaw.notNextInLine": "Nachgerückt ist nicht, wer an der Reihe war, nämlich Platz {due}.",
  "flaw.replacements":
    "Es überschreitet eine Grenze: Die Zahl der ersetzten Gewinner mal der längste Name ergibt über {size}.",
  "flaw.chain": "Seine öffentliche Zufallszahl stammt aus der falschen Quelle.",
  "flaw.round":
    "Es nutzt die öffentliche Zufallszahl Nummer {stated}, aber der Zeitpunkt seiner Nachricht verlangt Nummer {due}.",
  "flaw.signature":
    "Seine öffentliche Zufallszahl ist nicht die, die drand als Nummer {round} veröffentlicht hat.",
  "flaw.sealChannel": "Es ist versiegelt, hat aber keine Nummer im Kanal seines Siegels.",
  "flaw.sealedSeed":
    "Seine Zufallszahl ergibt sich nicht aus dem Siegel und der öffentlichen Zufallszahl.",
  "flaw.sealHash": "Gezogen wurde nicht aus dem, was vorab versiegelt wurde.",
  "flaw.houseRules": "Seine Hausregeln sind unbekannt, doppelt oder falsch sortiert.",
  "flaw.seatedTwice": "Eine Person hat zwei Plätze.",
  "flaw.seatOrder": "Die Sitzreihenfolge ist nicht die, die diese Runde verlangt.",
  "flaw.resultWithheld": "Die Runde wurde angeblich abgebrochen, aber die Aktionen beenden sie.",
  "flaw.unoWinners": "Seine Aktionen ergeben einen anderen Gewinner als angegeben.",
  "flaw.unoResult": "Sein Ergebnis ist nicht das, was die Aktionen ergeben, nämlich {due}.",
  "flaw.roundHash": "Eine frühere Runde ergibt nicht den angegebenen Hash.",
  "flaw.roundChain": "Runde {round} schließt nicht an die Runden davor in der Datei an.",
  "flaw.matchTerms":
    "Runde {round} wurde zu anderen Bedingungen gespielt als der Rest des Matches.",
  "flaw.roundAfterEnd": "Runde {round} kommt nach dem Ende des Matches.",
  "flaw.newcomer":
    "In Runde {round} spielt jemand mit, der gegangen war oder in der Runde davor fehlte.",
  "flaw.playerChanged": "In Runde {round} ist ein Platz im Match an jemand anderen gegangen.",
});
