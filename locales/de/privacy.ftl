command-privacy = Deine Daten ansehen, herunterladen oder löschen, oder Einsätze für dich sperren

privacy-title = Deine Privatsphäre
privacy-betting-on = Einsätze sind für dich **erlaubt**.
privacy-betting-off = Einsätze sind für dich **gesperrt**.
privacy-stored =
    Auf diesem Server speichere ich deine Discord-ID und deinen Namen, dazu:
    - deine Münzen und jede Änderung daran
    - deine Spiele, Lose und gespeicherten Listen
    - die Protokolle dieser Spiele und Ziehungen
privacy-promises = Ich lese eine Nachricht nur, wenn jemand dafür **Draw from this** wählt, und schicke dir keine Direktnachrichten. Entfernt man mich von einem Server, werden seine Daten 30 Tage später gelöscht.
privacy-download = Daten herunterladen
privacy-opt-out = Einsätze sperren
privacy-opt-in = Einsätze erlauben
privacy-erase = Daten löschen
privacy-file = Das speichere ich auf diesem Server über dich. Beträge sind in Münzen, und mit `/verify` bekommst du jedes genannte Protokoll.

privacy-ask-to-erase =
    {"**"}Deine Daten auf diesem Server löschen?** Das lässt sich nicht rückgängig machen.
    - Dein Guthaben von { $balance }, dein Verlauf und deine Ranglistenplätze verschwinden.
    - Du verlässt alle Verlosungen und gespeicherten Listen.
    - Gespeicherte Protokolle bleiben prüfbar, nennen dich aber nicht mehr.
privacy-what-stays = Schon gepostete Nachrichten und Dateien bleiben, ebenso alles, was andere über dich eingegeben haben. Hast du Einsätze gesperrt, bleiben sie gesperrt. Was du in den letzten 24 Stunden verschenkt hast, wird dir auch bei einem Neuanfang abgezogen.
privacy-erase-for-good = Endgültig löschen
privacy-keep = Daten behalten
privacy-erased = Deine Daten auf diesem Server wurden gelöscht. Wenn du wieder spielst, fängst du von vorn an.

privacy-opted-out = Du hast Einsätze für dich gesperrt, daher wurde nichts abgebucht. Mit `/privacy` erlaubst du sie wieder.
privacy-stake-in-play = Du hast einen Einsatz im Spiel, daher wurde nichts gelöscht. Spiel erst zu Ende. `/mines` zeigt eine offene Runde wieder an.
privacy-at-a-table = Du gehörst zu einem laufenden Uno-Spiel, daher wurde nichts gelöscht. Versuch es wieder, wenn es vorbei ist.
privacy-in-a-draw = Gerade wird eine Verlosung oder versiegelte Ziehung mit deinem Namen ausgelost, daher wurde nichts gelöscht. Versuch es wieder, sobald das Ergebnis da ist.

privacy-page = `/privacy` zeigt, was ich über dich speichere. Dort kannst du es herunterladen oder löschen und Einsätze für dich sperren.
