from-source = Parmi qui tirer au sort
from-any-reaction = Tous ceux qui ont réagi
from-reaction = Ceux qui ont réagi avec { $emoji }
from-reactions = { $count ->
    [one] { $count } réaction
   *[other] { $count } réactions
}
from-vote = Ceux qui ont voté « { $answer } »
from-mentions = Les personnes mentionnées
from-lines = Les lignes du message
from-file = Le fichier « { $name } »

from-reading = Lecture de tous les noms. S’il y a beaucoup de monde, cela peut prendre quelques minutes…
from-people = { $count ->
    [one] **{ $count } personne** : { $names }
   *[other] **{ $count } personnes** : { $names }
}
from-entries = { $count ->
    [one] **{ $count } entrée** : { $names }
   *[other] **{ $count } entrées** : { $names }
}
from-more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
from-nobody = Il n’y a personne à tirer au sort ici.
from-left-out-outsiders = { $count ->
    [one] { $count } personne écartée, car elle n’est pas sur ce serveur.
   *[other] { $count } personnes écartées, car elles ne sont pas sur ce serveur.
}
from-as-of = Dernière lecture : { $time }. Actualise pour inclure ceux qui sont arrivés depuis.
from-unconfirmed = { $count ->
    [one] Je n’ai pas pu retrouver { $count } de ces personnes sur ce serveur : elle participe sous le nom de son compte, même si elle est partie.
   *[other] Je n’ai pas pu retrouver { $count } de ces personnes sur ce serveur : elles participent sous le nom de leur compte, même si elles sont parties.
}
from-crowd = La mention d’un rôle ou de tout le monde ne compte pas. Pour cela, `/wheel spin` a l’option `role`.
from-how-many = Nombre de gagnants
from-winners = { $count ->
    [one] { $count } gagnant
   *[other] { $count } gagnants
}
from-seal = Sceller le tirage ou non
from-unsealed = Non scellé
from-unsealed-meaning = Tirage immédiat, avec un relevé que tout le monde peut vérifier
from-sealed = Scellé
from-sealed-meaning = Un nombre aléatoire public décide, quelques secondes plus tard
from-spin = Lancer
from-refresh = Actualiser
from-adjust = Ajuster la liste
from-changed = Cet aperçu venait de changer, donc rien n’a été tiré. Vérifie-le, puis relance.
from-goes-on-below = Ce tirage continue dans l’aperçu ci-dessous.
from-done = C’est fait.

from-nothing = Ce message n’offre rien à tirer au sort. Je peux tirer parmi ses réactions, les votes d’un sondage, les membres mentionnés, ou une liste dans son texte ou son fichier.
from-lacks = Je ne vois pas qui a réagi ou voté. Dans ce salon, il me faut : **{ $permissions }**.
from-not-in-server = Je ne vois pas qui a réagi ou voté, car seules mes commandes ont été ajoutées à ce serveur. Un gestionnaire peut [m’ajouter](<{ $url }>).
from-not-in-thread = Je ne vois pas qui a réagi ou voté, car je ne suis pas dans ce fil privé. Mentionne-moi ici pour m’y ajouter.
from-forbidden = Discord ne me laisse pas voir qui a réagi ou voté. Vérifie que j’ai ici **Voir le salon** et **Voir les anciens messages**.
from-deleted = Ce message a été supprimé, donc rien n’a été tiré.
from-no-answer = Discord ne m’a pas dit qui a réagi ou voté. Réessaie dans un instant.
from-too-many = C’est plus que les { $most } personnes qu’une roue peut contenir.
from-too-slow = Discord n’a pas listé tout le monde en { $minutes } minutes, et tirer sur une liste incomplète serait injuste. Réessaie plus tard, ou choisis un seul émoji.

from-note-any-reaction = Parmi tous ceux qui ont réagi à un message.
from-note-reaction = Parmi ceux qui ont réagi à un message avec { $emoji }.
from-note-vote = Parmi ceux qui ont voté « { $answer } » dans un sondage.
from-note-mentions = Parmi les personnes mentionnées dans un message.
from-note-lines = Parmi les lignes d’un message.
from-note-file = D’après le fichier « { $name } » d’un message.
