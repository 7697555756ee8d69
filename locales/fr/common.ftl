language-name = Français
number-example = 1 234 567,8
percent = { $number } %
list-middle = { $before }, { $next }
list-end = { $before } et { $last }
name-erased = (effacé)
list-cut = … et { $count } de plus
coins = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}

game-mines = Mines
game-wheel = Roue
game-uno = Uno

back = Retour
page-previous = Précédent
page-next = Suivant
page-newest = Récents
page-older = Plus anciens

verify = Vérifier
verify-record = Relevé : `{ $hash }`
verify-menu = Vérifier un résultat…
refill = Recharger

file-too-large = Le fichier contenant la suite est trop gros pour être envoyé ici.

form-again = Corriger et renvoyer
form-late = Le formulaire n’a pas pu s’ouvrir à temps. Réessaie.
form-gone = Ce formulaire attend depuis plus d’une heure. Recommence.

operator-policy = [Politique de confidentialité](<{ $url }>)
operator-contact = Signaler un problème : { $contact }

ranking-title = { $period ->
    [month] { $ranking } : ce mois-ci
    [last-month] { $ranking } : le mois dernier
   *[all-time] { $ranking } : depuis toujours
}
choice-month = ce mois-ci
choice-last-month = le mois dernier
choice-all-time = depuis toujours
ranking-own-place = { $name } est nº { $place } du classement.
ranking-unranked = { $name } ne figure pas encore dans ce classement.

refused-already-done = C’est déjà fait, il ne s’est donc rien passé de plus.
refused-draft-gone = C’est déjà fait, ou cela attend depuis plus d’une heure. Relance la commande pour recommencer.
refused-unknown = Cela ne correspond plus à rien sur ce serveur. `/help` explique comment recommencer.
refused-unknown-command = Je ne connais pas cette commande ou ces options. Relance Discord pour avoir la liste à jour, puis réessaie.
refused-option = Une option est illisible. Choisis-la dans la liste proposée par Discord, puis réessaie.
refused-direct-message = croupier fonctionne sur les serveurs, pas en messages privés.
refused-no-manager = Il faut la permission **Gérer le serveur**.
refused-game-off = `{ $command }` est désactivé sur ce serveur. Un gestionnaire peut l’activer dans `/settings`.
refused-wrong-channel = Sur ce serveur, `{ $command }` se joue dans { $channels }.
refused-no-access = Je ne pourrais pas publier ici par la suite, donc rien n’a été lancé. Dans ce salon, il me faut : **{ $permissions }**.
refused-not-in-thread = Je ne suis pas dans ce fil privé et ne pourrais pas y publier par la suite, donc rien n’a été lancé. Mentionne-moi ici pour m’y ajouter.
refused-not-in-server = Seules mes commandes ont été ajoutées à ce serveur : je ne pourrais pas publier ici par la suite, donc rien n’a été lancé. Un gestionnaire peut [m’ajouter](<{ $url }>).
refused-busy = Je suis débordé pour le moment, donc rien n’a été fait. Réessaie dans un instant.
refused-too-fast = Ça va trop vite pour moi, donc rien n’a été fait. Ralentis un peu.
refused-no-record-id = « { $typed } » n’est pas un identifiant de relevé. Il faut au moins les { $digits } premiers caractères de son hash, comme 3fa94c01b2de. Le hash entier, affiché sous un résultat, marche aussi, tout comme un lien vers son message.
refused-several-records = Plusieurs relevés commencent par { $id }. Donne une plus grande partie du hash.
refused-no-record = Ce serveur n’a pas de relevé { $id }. Un jeu reçoit son relevé quand il se termine, et son identifiant n’est pas le hash de la graine.
refused-untold = Cette roue tourne encore, et personne ne voit le résultat en avance. Réessaie quand elle sera arrêtée.
fault = Un problème est survenu de mon côté. Tes pièces et tes parties sont intactes ; réessaie dans un instant.
fault-id = Si cela se reproduit, donne l’identifiant `{ $id }` à la personne qui gère ce bot.

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-embed-links = Intégrer des liens
permission-attach-files = Joindre des fichiers
permission-read-message-history = Voir les anciens messages
permission-connect = Se connecter

typed-half = moitié, la moitié, une moitié, demi, demie
typed-all = tout, le tout, tous, toutes, totalité, la totalité, tapis

amount-not-a-number = « { $typed } » n’est pas un nombre.
amount-negative = « { $typed } » est négatif.
amount-fractional = « { $typed } » n’est pas un nombre entier de pièces.
amount-ambiguous = « { $typed } » peut se lire de deux façons. Écris les milliers comme 1000, et n’utilise le point que devant k, m ou b, comme 2.5k.
amount-huge = « { $typed } » dépasse un milliard.
amount-not-a-cap = « { $typed } » n’est pas un plafond. Il va de 2 à 1000 fois la mise, avec au plus deux décimales après un point, comme 2.91.
amount-examples = Tape un montant comme `50`, `1000`, `2.5k`, `moitié` ou `tout`.
