from-source = Wer im Lostopf ist
from-any-reaction = Alle, die reagiert haben
from-reaction = Alle, die mit { $emoji } reagiert haben
from-reactions = { $count ->
    [one] 1 Reaktion
   *[other] { $count } Reaktionen
}
from-vote = Alle, die für „{ $answer }“ gestimmt haben
from-mentions = Alle Erwähnten
from-lines = Die Zeilen der Nachricht
from-file = Die Datei „{ $name }“

from-reading = Ich lese alle Namen. Bei sehr vielen kann das ein paar Minuten dauern …
from-people = { $count ->
    [one] **1 Person**: { $names }
   *[other] **{ $count } Personen**: { $names }
}
from-entries = { $count ->
    [one] **1 Eintrag**: { $names }
   *[other] **{ $count } Einträge**: { $names }
}
from-more = { $count } mehr
from-nobody = Hier gibt es niemanden zu ziehen.
from-left-out-outsiders = { $count ->
    [one] 1 Person ausgelassen, die nicht auf diesem Server ist.
   *[other] { $count } Personen ausgelassen, die nicht auf diesem Server sind.
}
from-as-of = Stand: { $time }. Mit „Neu laden“ kommen Nachzügler dazu.
from-unconfirmed = { $count } davon konnte ich auf diesem Server nicht nachschlagen. Wer das betrifft, ist mit dem Accountnamen dabei, auch nach Verlassen des Servers.
from-crowd = Erwähnungen von Rollen oder everyone zählen nicht. Dafür hat `/wheel spin` die Option `role`.
from-how-many = Wie viele Gewinner
from-winners = { $count ->
    [one] 1 Gewinner
   *[other] { $count } Gewinner
}
from-seal = Ziehung versiegeln?
from-unsealed = Nicht versiegelt
from-unsealed-meaning = Sofort gezogen, mit einem Protokoll, das alle prüfen können
from-sealed = Versiegelt
from-sealed-meaning = Eine öffentliche Zufallszahl entscheidet wenige Sekunden später
from-spin = Drehen
from-refresh = Neu laden
from-adjust = Liste ändern
from-changed = Diese Vorschau hat sich gerade geändert, daher wurde nichts gezogen. Sieh sie dir an und dreh noch einmal.
from-goes-on-below = Diese Ziehung geht in der Vorschau unten weiter.
from-done = Erledigt.

from-nothing = Aus dieser Nachricht lässt sich nichts ziehen. Ich brauche Reaktionen, Stimmen einer Umfrage, erwähnte Mitglieder oder eine Liste im Text oder in einer Datei.
from-lacks = Ich sehe nicht, wer reagiert oder abgestimmt hat. In diesem Kanal brauche ich: **{ $permissions }**.
from-not-in-server = Ich sehe nicht, wer reagiert oder abgestimmt hat, weil diesem Server nur meine Befehle hinzugefügt wurden. Ein Admin kann [mich hinzufügen](<{ $url }>).
from-not-in-thread = Ich sehe nicht, wer reagiert oder abgestimmt hat, weil ich nicht in diesem privaten Thread bin. Erwähne mich hier, um mich hinzuzufügen.
from-forbidden = Discord zeigt mir nicht, wer reagiert oder abgestimmt hat. Bitte prüfe, ob ich hier **Kanal anzeigen** und **Nachrichtenverlauf anzeigen** habe.
from-deleted = Die Nachricht wurde gelöscht, daher wurde nichts gezogen.
from-no-answer = Discord hat mir nicht gesagt, wer reagiert oder abgestimmt hat. Bitte versuch es gleich noch einmal.
from-too-many = Das sind mehr als die { $most } Personen, die auf ein Rad passen.
from-too-slow = Discord hat in { $minutes } Minuten nicht alle aufgelistet, und nur unter einem Teil zu ziehen wäre unfair. Versuch es später noch einmal oder wähle ein einzelnes Emoji.

from-note-any-reaction = Unter allen, die auf eine Nachricht reagiert haben.
from-note-reaction = Unter allen, die mit { $emoji } auf eine Nachricht reagiert haben.
from-note-vote = Unter allen, die in einer Umfrage für „{ $answer }“ gestimmt haben.
from-note-mentions = Unter allen, die in einer Nachricht erwähnt werden.
from-note-lines = Aus den Zeilen einer Nachricht.
from-note-file = Aus der Datei „{ $name }“ einer Nachricht.
