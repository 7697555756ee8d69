draw-number = { $earlier ->
    [0] Tirage nº { $number } dans { $channel }. { $host } n’en avait fait aucun sur ce serveur dans l’heure.
    [1] Tirage nº { $number } dans { $channel }. { $host } en avait déjà fait un sur ce serveur dans l’heure.
   *[other] Tirage nº { $number } dans { $channel }. { $host } en avait déjà fait { $earlier } sur ce serveur dans l’heure.
}
draw-unequal = ⚖️ { $picks ->
    [1] Les chances étaient inégales
   *[other] Les chances de sortir en premier étaient inégales
} : de { $most } pour **{ $name }** à { $least }.
draw-unequal-entries = ⚖️ Les chances étaient inégales : certains participants avaient { $entries } tickets, et les autres 1.

edit-line = - { $term ->
    [prize] Le lot
    [prizes] Les lots
    [description] La description
    [winners] Le nombre de gagnants
    [ends] La fin
   *[other] { $term }
} : { $from } → { $to }
edit-text = « { $text } »
edit-none = rien
change-cause = { $cause ->
    [changed_outside] ses conditions enregistrées ont été modifiées hors du bot
    [unclaimed] lot non réclamé à temps
    [lost_role] n’a plus le rôle requis
   *[left_server] n’est plus sur le serveur
}

seal-of-draw = 🔒 **Le tirage nº { $number } est scellé.** Sa liste ne peut plus changer, et un nombre aléatoire public, publié dans quelques secondes, décidera du résultat.
seal-of-deal = 🔒 **La donne de la manche { $round } est scellée.** Ses places et ses règles ne peuvent plus changer, et un nombre aléatoire public, publié dans quelques secondes, mélangera les cartes.
seal-hash = Sceau : `{ $hash }`
seal-waiting = 🔒 **Scellé.** Encore quelques secondes avant le nombre aléatoire public…
seal-drand-is-late = 🔒 **Scellé.** ⚠️ drand, la source du nombre aléatoire public, ne répond pas. Je continue d’essayer, et aucun autre nombre ne sera utilisé.
seal-cannot-post = 🔒 **Scellé.** ⚠️ Je ne peux pas publier le sceau dans ce salon, et le tirage en dépend. Vérifie mes permissions ici.
seal-given-up = **Aucun tirage n’a eu lieu**, car je n’ai pas pu publier le sceau dans ce salon.
seal-decided = 🔒 Décidé par un nombre aléatoire public, après la publication de [son sceau]({ $url }).
seal-drand-is-down = drand, la source du nombre aléatoire public, ne répond pas pour le moment, donc rien n’a été scellé. Tu peux réessayer plus tard ou continuer sans : le résultat restera vérifiable, mais la personne qui gère ce bot pourrait l’avoir choisi.
seal-draw-without = Tirer sans hasard public
seal-deal-without = Lancer sans hasard public
seal-started-without = La partie a commencé, sans hasard public.
seal-list-is-sealed = Un lancer scellé de cette liste attend son résultat, donc rien n’a été tiré. Réessaie quand il sera affiché.
seal-not-drawn = Le dernier lancer de cette roue est scellé et n’a pas de résultat. `/wheel history` indique où il en est.

draws-title = Tirages, du plus récent au plus ancien
draws-empty = Aucun tirage ici pour l’instant. Essaie `/wheel spin`.
draws-hint = Vérifies-en un avec `/verify` et son identifiant.
draws-spin = Lancer { $number }
draws-teams = Équipes
draws-raffle = Giveaway
draws-outcome = { $what } : { $outcome }
draws-progress = { $progress ->
    [running] tirage à venir
    [cancelled] annulé
    [sealed] tirage scellé, en attente du résultat
    [never-drawn] pas de tirage, car le sceau n’a pas pu être publié
   *[turning] la roue tourne encore
}
draws-no-winner = aucun gagnant
draws-host = { $earlier ->
    [0] par { $host }
    [1] par { $host }, après 1 tirage dans l’heure
   *[other] par { $host }, après { $earlier } tirages dans l’heure
}
