command-wheel = Tirer des gagnants et des équipes dans une liste
choice-repeat = avec remise
choice-no-repeat = sans remise
choice-everyone-once = chacun son tour
command-wheel-spin = Lancer une roue de noms. Sans noms, un champ s’ouvre pour les coller
command-wheel-spin-names = Des noms, séparés par des virgules. Léa *3 donne à Léa trois fois plus de chances
command-wheel-spin-file = Un fichier texte, CSV, TSV ou xlsx ; tu verras d’abord un aperçu privé
command-wheel-spin-list = Une liste enregistrée
command-wheel-spin-role = Tous les membres ayant ce rôle
command-wheel-spin-voice = Tous les membres de ce salon vocal
command-wheel-spin-winners = Combien en tirer à la fois (1 par défaut)
command-wheel-spin-mode = Si un gagnant peut gagner à nouveau
command-wheel-spin-title = L’objet du tirage
command-wheel-spin-dedupe = Ne compter qu’une fois un nom en double
command-wheel-spin-column = La colonne des noms du tableau : son en-tête, sa lettre ou son numéro
command-wheel-spin-weight_column = La colonne des poids du tableau, ou none
command-wheel-spin-animate = Désactive-le pour voir le résultat tout de suite, en image fixe
command-wheel-spin-beacon = Laisser décider le hasard public de drand : même le bot ne peut pas choisir les gagnants
command-wheel-spin-prizes = Un lot par gagnant, le meilleur d’abord, séparés par |
command-wheel-spin-last_standing = Éliminer les noms de la roue jusqu’à ne laisser que le gagnant
command-wheel-teams = Répartir des noms au hasard en équipes de même taille
command-wheel-teams-names = Des noms, séparés par des virgules
command-wheel-teams-file = Un fichier texte, CSV, TSV ou xlsx ; tu verras d’abord un aperçu privé
command-wheel-teams-list = Une liste enregistrée
command-wheel-teams-role = Tous les membres ayant ce rôle
command-wheel-teams-voice = Tous les membres de ce salon vocal
command-wheel-teams-teams = Le nombre d’équipes (2 par défaut)
command-wheel-teams-size = Ou le nombre maximal de personnes par équipe
command-wheel-teams-title = À quoi servent les équipes
command-wheel-teams-dedupe = Ne compter qu’une fois un nom en double
command-wheel-teams-column = La colonne des noms du tableau : son en-tête, sa lettre ou son numéro
command-wheel-teams-weight_column = Un poids de 0 dans cette colonne écarte un nom ; none garde tout le monde
command-wheel-teams-beacon = Laisser décider le hasard public de drand : même le bot ne peut pas choisir les équipes
command-wheel-teams-without = Les absents du jour, séparés par des virgules
command-wheel-history = Les lancers, équipes et giveaways tirés ici, avec leurs numéros et les ID de leurs relevés
command-wheel-list = Des listes qui retiennent qui a eu son tour
command-wheel-list-save = Enregistrer des noms dans une liste. Sans noms, un champ s’ouvre pour les coller
command-wheel-list-save-name = Le nom de la liste
command-wheel-list-save-names = Des noms, séparés par des virgules
command-wheel-list-save-file = Un fichier texte, CSV, TSV ou xlsx ; tu verras d’abord un aperçu privé
command-wheel-list-save-list = Une autre liste enregistrée à copier
command-wheel-list-save-role = Tous les membres ayant ce rôle en ce moment
command-wheel-list-save-voice = Tous les membres de ce salon vocal en ce moment
command-wheel-list-save-mode = Si un gagnant peut gagner à nouveau (par défaut : chacun son tour)
command-wheel-list-save-dedupe = Ne compter qu’une fois un nom en double
command-wheel-list-save-column = La colonne des noms du tableau : son en-tête, sa lettre ou son numéro
command-wheel-list-save-weight_column = La colonne des poids du tableau, ou none
command-wheel-list-show = Voir une liste, et qui a eu son tour
command-wheel-list-show-name = La liste
command-wheel-list-add = Ajouter quelques noms à une liste
command-wheel-list-add-name = La liste
command-wheel-list-add-names = Des noms, séparés par des virgules
command-wheel-list-remove = Retirer quelques noms d’une liste
command-wheel-list-remove-name = La liste
command-wheel-list-remove-names = Des noms, séparés par des virgules
command-wheel-list-edit = Changer les noms ou le mode d’une liste. Les tours de ceux qui restent sont conservés
command-wheel-list-edit-name = La liste
command-wheel-list-edit-names = Tous les noms qu’elle doit contenir ; laisse vide pour les modifier dans un champ
command-wheel-list-edit-file = Un fichier avec tous les noms qu’elle doit contenir
command-wheel-list-edit-role = Tous les membres ayant ce rôle en ce moment
command-wheel-list-edit-voice = Tous les membres de ce salon vocal en ce moment
command-wheel-list-edit-mode = Un nouveau mode
command-wheel-list-edit-column = La colonne des noms du tableau : son en-tête, sa lettre ou son numéro
command-wheel-list-edit-weight_column = La colonne des poids du tableau, ou none
command-wheel-list-reset = Rendre son tour à chaque personne d’une liste
command-wheel-list-reset-name = La liste
command-wheel-list-delete = Supprimer une liste. Les relevés de ses tirages sont conservés
command-wheel-list-delete-name = La liste

wheel-done = C’est fait.
names-and-more = { $more ->
    [0] { $names }
    [one] { $names } et { $more } autre
   *[other] { $names } et { $more } autres
}

spin-untitled = Roue
spin-title = { $title } · lancer { $number }
spin-turning = **La roue tourne…**
spin-alt-turning = { $entries ->
    [one] Une roue à { $entries } entrée, qui tourne
   *[other] Une roue à { $entries } entrées, qui tourne
}
spin-alt-stopped = { $entries ->
    [one] Une roue à { $entries } entrée, arrêtée sur { $name }
   *[other] Une roue à { $entries } entrées, arrêtée sur { $name }
}
spin-winners = { $count ->
    [one] { $count } gagnant
   *[other] { $count } gagnants
}
spin-prize = { $winner } : { $prize }
spin-stand-in = { $winner }, qui remplace { $absent }
spin-absent-name = ~~{ $name }~~ (absence)
spin-taken-off = Noms éliminés, du dernier au premier : { $names }.
spin-called-first = En priorité, après une absence : { $names }.
spin-too-few = Tu as demandé { $wanted } gagnants, mais il ne pouvait y en avoir que { $won } : tout le monde a donc été tiré.
spin-foregone = Un seul nom pouvait gagner, le hasard n’a donc pas servi.
spin-no-stand-in = Il ne restait personne pour le remplacement.
spin-absent-go-first = Le prochain `/wheel spin` de la liste appellera d’abord les absents.
spin-crosses = Parmi ces noms, { $before } pour finir le cycle et { $after } pour commencer le suivant.
spin-progress = Appelés : { $called } sur { $everyone }{ $left ->
    [0] .
   *[other] , encore { $left } dans ce cycle.
}
spin-ends-cycle = Le prochain lancer ouvre un nouveau cycle.
spin-nobody-left = Il ne reste personne sur la roue.
spin-earlier = **Précédemment**
spin-earlier-line = Lancer { $number } : { $names } `{ $id }`
spin-list = { $entries ->
    [one] { $entries } entrée
   *[other] { $entries } entrées
}, { $weighted ->
    [true] avec poids
   *[false] sans poids
}, mode « { $mode } ».
spin-again = Relancer
spin-remove = Ôter et relancer
spin-odds = Chances
spin-absent = Absence
spin-absent-menu = Absence : remplacer…
spin-absent-among = Absence, parmi les nº { $first } à { $last }…
spin-absent-numbers = Leurs numéros dans la liste des gagnants
spin-absent-unknown = « { $typed } » n’est pas un numéro de gagnant. Donne des numéros de 1 à { $last }, séparés par des virgules.
spin-newer = Ce bouton était celui du lancer { $seen }, donc rien n’a été tiré. Il y en a un plus récent : le lancer { $number }.
spin-moved-on = Cette roue a un lancer plus récent : { $url }

spin-bad-winners = Un lancer tire de 1 à { $most } gagnants.
spin-blank-prize = Le lot { $place } est vide. Mets un seul | entre deux lots, comme ceci : Un mug | Un stylo
spin-long-prize = Le lot { $place } dépasse la limite de { $most } caractères.
spin-prizes-differ = Chaque gagnant reçoit un lot, mais il y a { $winners ->
    [one] { $winners } gagnant
   *[other] { $winners } gagnants
} pour { $prizes ->
    [one] { $prizes } lot
   *[other] { $prizes } lots
}. Mets un | entre les lots, ou laisse winners vide.
spin-standing-repeats = L’élimination ne peut pas laisser plusieurs gagnants en mode « avec remise », où un nom peut gagner deux fois. Choisis un autre mode.

wheel-odds-title = { $winners ->
    [one] Chances de sortir au prochain lancer
   *[other] Chances de sortir en premier au prochain lancer
}
wheel-odds-nobody = Il ne reste personne sur la roue : pas de prochain lancer, donc aucun risque de répétition.
wheel-odds-alike = Chacun des { $count } noms a **{ $chance }** de chances.
wheel-odds-among = Chaque nom a **{ $chance }** de chances d’être parmi les { $winners } gagnants.
wheel-odds-repeat = { $winners ->
    [one] Chaque lancer est indépendant, il est donc normal qu’un nom ressorte. La probabilité est de { $two } en 2 lancers, { $three } en 3 lancers, { $five } en 5 lancers.
   *[other] Chaque tirage est indépendant, il est donc normal qu’un nom ressorte. La probabilité est de { $two } en 2 tirages, { $three } en 3 tirages, { $five } en 5 tirages.
}
wheel-odds-no-repeat = Les gagnants quittent la roue : la probabilité qu’un nom ressorte est donc de 0 %.
wheel-odds-everyone-once = Les gagnants attendent que tout le monde ait eu son tour : dans un cycle, la probabilité qu’un nom ressorte est donc de 0 %.

teams-untitled = Équipes
teams-line = **Équipe { $number }** ({ $size }) : { $names }
teams-sizes = { $names } noms en { $teams } équipes.
teams-no-weights = Les poids ne comptent pas pour les équipes.
teams-away = Sans équipe pour cause d’absence : { $names }.
teams-absent = { $count ->
    [one] Une absence vient d’être notée : { $names }.
   *[other] Des absences viennent d’être notées : { $names }.
} Former les équipes sans les absents ?
teams-leave-out = Sans les absents
teams-keep-all = Tout le monde
teams-both-given = Indique le nombre d’équipes ou leur taille, pas les deux.
teams-too-few = Il faut au moins 2 équipes, d’au moins 1 personne.
teams-unfilled = { $names ->
    [one] { $names } nom ne suffit
   *[other] { $names } noms ne suffisent
} pas pour { $teams } équipes. Demande moins d’équipes, ou ajoute des noms.
teams-only-one = Avec { $names ->
    [one] { $names } nom
   *[other] { $names } noms
}, une taille de { $size } ne donne qu’une équipe. Demande une taille plus petite.

list-summary = { $entries ->
    [one] { $entries } entrée
   *[other] { $entries } entrées
}, { $mode }.
list-progress = { $entries ->
    [one] { $entries } entrée
   *[other] { $entries } entrées
}, { $mode }. **Appelés : { $called } sur { $everyone }**.
list-owed = **Absents, à appeler en priorité**
list-to-come = **Pas encore appelés**
list-had-a-turn = **Ont eu leur tour**
list-maker = Créée par { $maker }.
list-saved = Liste enregistrée.
list-added = Ajouts ({ $count }) : { $names }
list-removed = Retraits ({ $count }) : { $names }
list-respelled = { $turns ->
    [true] Orthographe modifiée, tours conservés : { $names }
   *[false] Orthographe modifiée : { $names }
}
list-turns-not-kept = Un nouveau nom n’a pas encore eu son tour. S’il corrige l’orthographe d’un nom retiré, le tour de celui-ci n’a pas été conservé.
list-namesakes = ⚠️ Noms en double : { $names }. Les homonymes partagent un même tour : en appeler un coche aussi les autres.
list-tell-apart = Les distinguer
list-reset = Tout le monde a retrouvé son tour : j’ai effacé { $called ->
    [one] { $called } coche
   *[other] { $called } coches
}{ $absent ->
    [0] {""}
    [one] {" "}et { $absent } absence
   *[other] {" "}et { $absent } absences
}.
list-deleted = Liste **{ $name }** supprimée (tours passés : { $called } sur { $everyone }). **Annuler** fonctionne pendant une heure ; ensuite, ce fichier permet de rétablir ses noms avec `/wheel list save`.
list-undo = Annuler
list-undone = La liste est revenue à son état précédent.
list-too-long-to-edit = Cette liste ne tient pas dans un champ. Modifie ce fichier, puis renvoie-le avec `/wheel list edit` et `file`.

wheel-not-the-host = Seuls l’hôte de cette roue et les gestionnaires peuvent la lancer. Lance la tienne avec `/wheel spin`.
wheel-nobody-left = Il ne reste personne à tirer sur cette roue, donc rien n’a changé. Lances-en une nouvelle avec `/wheel spin`.
wheel-too-many-large = Chaque tirage conserve toute sa liste : sur un serveur, ceux dont la liste dépasse { $large } entrées sont donc limités à un total de { $most } entrées en 24 heures. Celui-ci dépasserait la limite, et rien n’a été tiré. Réessaie plus tard, ou tire plusieurs gagnants à la fois avec `winners`.
list-unnamed = Une liste doit avoir un nom.
list-used-up = Tous les noms de la liste **{ $name }** ont été tirés. `/wheel list reset` les remet tous en jeu.
list-unknown = Ce serveur n’a pas de liste nommée **{ $name }**. `/wheel list save` en crée une.
list-not-yours = Seuls la personne qui l’a créée et les gestionnaires peuvent modifier la liste **{ $name }**.
list-exists = Il existe déjà une liste nommée **{ $name }**. Modifie-la avec `/wheel list edit`, ou choisis un autre nom.
list-too-many = Tu as atteint la limite de { $most } listes ici. Supprimes-en d’abord une avec `/wheel list delete`.
list-size = { $size ->
    [0] Il ne resterait personne sur la liste, donc rien n’a changé. `/wheel list delete` la supprime.
   *[other] Cela ferait { $size } entrées, pour une limite de { $most }, donc rien n’a changé.
}
list-nobody-called = Personne sur la liste ne s’appelle **{ $name }**, donc rien n’a été fait. Vérifie l’orthographe, et sépare les noms par des virgules.
list-several-called = Plusieurs noms de la liste peuvent correspondre à **{ $name }**, donc rien n’a été fait. Tape le nom exact, ou choisis le membre avec @.
list-too-late-to-undo = La liste a été modifiée ou tirée depuis : il est trop tard pour annuler. `/wheel list add` et `remove` permettent de la corriger.
list-changed = La liste a été modifiée ou tirée au même moment, donc rien n’a été tiré. Relance la roue.

sources-several = Donne une seule source de noms, pas { $options }.
sources-do-spin = Lancer
sources-do-teams = Répartir
sources-do-save = Enregistrer
sources-from-list = Source : la liste « { $name } ».
sources-dropped-duplicates = J’ai écarté { $duplicates }.
sources-kept-duplicates = La liste contient { $duplicates }, et chaque occurrence compte ; dedupe ne garde que la première.
sources-keeps-no-turns = Cette roue ne compte pas dans les tours de la liste.
sources-needs-intent = Discord ne liste les membres d’un rôle que pour un bot ayant le Server Members Intent. La personne qui gère ce bot peut l’activer dans le Developer Portal, page Bot, sous Privileged Gateway Intents, sans le redémarrer. En attendant, utilise voice, names ou file.
sources-place = { $kind ->
    [role] le rôle « { $name } »
   *[voice] le salon vocal « { $name } »
}
sources-from = Source : { $place }.
sources-nobody = Personne à tirer au sort : { $place } n’a aucun membre, hormis d’éventuels bots.
sources-too-many = La limite est de { $most } entrées, et { $place } en a davantage.
sources-left-out-bots = { $count ->
    [one] { $count } bot écarté.
   *[other] { $count } bots écartés.
}
sources-large-file = « { $name } » dépasse la limite de { $most } Mio.
sources-no-download = Je n’ai pas pu télécharger « { $name } » depuis Discord, donc rien n’a été fait. Renvoie-le.
