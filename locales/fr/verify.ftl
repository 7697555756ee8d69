command-verify = Vérifier un résultat, et obtenir son relevé pour le contrôler toi-même
command-verify-id = Un résultat récent, un lien vers son message, ou le hash affiché en dessous

verify-valid = ✅ Le relevé est valide
verify-invalid = ❌ Le relevé n’est pas valide
verify-other-hash = Son hash n’est pas celui qui a été publié, { $hash }.
verify-flaw-unknown-format = Il est dans un format que cette version du bot ne sait pas vérifier.
verify-flaw-hash = Son contenu ne correspond pas à l’un des hashs qu’il indique : il a donc été modifié ou endommagé.
verify-flaw-form = Une de ses parties manque, est mal écrite ou n’est pas à sa place.
verify-flaw-rules = Ses conditions, ses coups ou son résultat ne respectent pas les règles du jeu.
verify-flaw-seed = Sa graine n’est pas celle qui a été fixée à l’avance.
verify-flaw-beacon = Son nombre aléatoire public manque, est faux ou n’était pas prévu.
verify-flaw-outcome = En refaisant le calcul, on obtient un autre résultat que celui qu’il indique.
verify-flaw-payout = Ses coups ne donnent pas le gain qu’il indique.
verify-flaw-chain = Son lien avec les tirages, manches ou modifications qui le précèdent est rompu.
verify-on-the-page = Ce n’est que ma parole. [Vérifie sur ton appareil]({ $url })
verify-file-on-the-page = Ce n’est que ma parole. Pour vérifier sur ton appareil, enregistre le fichier et choisis-le sur [cette page]({ $url }).
verify-yourself = Pour vérifier sans ce bot : `croupier verify { $file }`
verify-too-large = Le fichier du relevé dépasse la taille que ce serveur me laisse envoyer.
verify-page-of = Page { $page } sur { $pages }

verify-suggestion = { $kind ->
    [mines] Ta partie de mines
    [uno] Uno
    [teams] Équipes
    [raffle] Giveaway
    [seal] Tirage scellé
   *[spin] Lancer
}{ $number ->
    [0] {""}
   *[other] {" "}nº { $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] à l’instant
   *[other] il y a { $count } min
}
verify-hours-ago = il y a { $count } h
verify-days-ago = { $count ->
    [one] il y a { $count } jour
   *[other] il y a { $count } jours
}
verify-other-server = Ce message est sur un autre serveur. Utilise `/verify` là-bas.
verify-message-gone = Ce message a été supprimé. `/wheel history` liste toujours chaque tirage, avec son identifiant.
verify-message-hidden = Je ne peux pas lire ce message : dans son salon, il me faut **Voir le salon** et **Voir les anciens messages**. Son bouton **Vérifier** fonctionne sans cela, tout comme le hash affiché en dessous.
verify-message-has-no-record = Ce message n’affiche aucun de mes résultats. Un jeu reçoit son relevé quand il se termine.

verify-someone = Quelqu’un
verify-me = Le bot
verify-titled = **{ $title }**
verify-names = { $count ->
    [one] { $count } nom
   *[other] { $count } noms
}
verify-winners = { $count ->
    [one] { $count } gagnant
   *[other] { $count } gagnants
}
verify-entrants = { $count ->
    [one] { $count } participant
   *[other] { $count } participants
}
verify-entries = { $count ->
    [one] { $count } ticket
   *[other] { $count } tickets
}
verify-spun = **{ $host }** a tiré { $winners } parmi { $names } { $when }.
verify-resting = { $count ->
    [one] { $count } autre avait déjà eu son tour et ne participait pas.
   *[other] { $count } autres avaient déjà eu leur tour et ne participaient pas.
}
verify-source = { $among ->
    [any-reaction] Les noms sont ceux des personnes ayant réagi à [ce message]({ $url }).
    [reaction] Les noms sont ceux des personnes ayant réagi avec { $what } à [ce message]({ $url }).
    [vote] Les noms sont ceux des personnes ayant voté « { $what } » dans [ce sondage]({ $url }).
    [mentions] Les noms sont ceux des personnes mentionnées dans [ce message]({ $url }).
    [file] Les noms viennent du fichier « { $what } » de [ce message]({ $url }).
   *[lines] Les noms sont les lignes de [ce message]({ $url }).
}
verify-owed = Les personnes absentes à leur tour ont été tirées avant toutes les autres.
verify-called-first = Prioritaires
verify-last-standing = La roue l’a montré en éliminant les autres noms.
verify-prizes = Lots
verify-split = **{ $host }** a réparti { $names } en { $count ->
    [one] { $count } équipe
   *[other] { $count } équipes
} { $when }. Toutes les répartitions de ce type avaient la même probabilité.
verify-team = Équipe { $number }
verify-sealed = Ceci est un sceau : il a fixé les données d’un tirage { $when }, et ne contient aucun résultat.
verify-raffled = **{ $host }** a mis en jeu **{ $prize }** pour { $entrants }. Le tirage a eu lieu { $when }.
verify-frozen = Ceci est la liste du giveaway organisé par **{ $host }** pour **{ $prize }**, figée { $when } avec { $entrants }. Elle ne contient aucun résultat.
verify-no-winner = Il n’y a pas de gagnant.
verify-mined = **{ $player }** a misé { $bet } contre { $hazards } mines { $when }, { $ending ->
    [hit] et en a touché une.
    [gave-up] et a abandonné.
   *[collected] et a encaissé { $paid }.
}
verify-cells = Cases ouvertes, comptées ligne par ligne : { $cells }.
verify-fraction = Seules les pièces entières sont versées. La fraction de pièce gardée pour la partie suivante est passée de { $before } à { $after }.
verify-dealt = { $players } ont joué la manche { $round } de Uno { $when } ({ $rules }).
verify-computer = { $name } (ordi)
verify-replayed = { $moves ->
    [one] { $moves } coup a été rejoué depuis le mélange, et respecte les règles.
   *[other] Les { $moves } coups ont été rejoués depuis le mélange, et respectent les règles.
}
verify-round-won = 🎉 Victoire pour **{ $names }**, avec { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
verify-broken-off = La manche a été interrompue, personne ne l’a donc gagnée.
verify-scores = Points à ce stade, dans un match en { $target }
verify-score = { $name } : { $points }
verify-rounds = Manches précédentes, toutes rejouées aussi
verify-round = Manche { $round } : { $result }

verify-won = 🎉 **{ $name }** avait **{ $chance }** de chances.
verify-won-a-pick = 🎉 **{ $name }** avait **{ $chance }** de chances pour la place { $pick }.
verify-more-winners = … et { $count } de plus, à voir ci-dessous.
verify-other-winners = Les autres gagnants
verify-equal = Tout le monde avait les mêmes chances.
verify-bonus-unchecked = Un relevé ne contient pas les rôles : il ne peut donc pas montrer qui méritait les tickets en plus.
verify-chances = Chances de sortir en premier
verify-share = { $name } : { $entries }, { $chance }
verify-shares = { $count } avec { $entries } chacun : { $chance } chacun

verify-changed = { $before ->
    [0] ✏️ Ses gagnants ont été changés après le tirage, comme indiqué ci-dessous.
   *[other] { $after ->
        [0] ✏️ Il a été modifié avant la clôture, comme indiqué ci-dessous.
       *[other] ✏️ Il a été modifié avant la clôture et après le tirage, comme indiqué ci-dessous.
    }
}
verify-after-the-draw = Après le tirage
verify-before-the-close = Avant la clôture
verify-change = **{ $who }** { $what ->
    [edited] a modifié le giveaway
    [ended-early] l’a clos en avance
    [cancelled] l’a annulé
    [passed-over] a écarté un gagnant
   *[rerolled] a relancé le tirage
} le { $when }. Motif : { $why }
verify-removal = **{ $who }** a retiré **{ $name }** le { $when }. Motif : { $why }
verify-restoration = **{ $who }** a réintégré **{ $name }** le { $when }. Motif : { $why }
verify-prize-won = { $prize } : **{ $name }**
verify-claims-unchecked = Un relevé ne dit pas qui a réclamé son lot : pour un lot non réclamé, il faut croire le bot sur parole.
verify-replacement = - { $old } → { $new }
verify-nobody-left = il ne restait personne

verify-you-were-removed = **{ $who }** a retiré ta participation à ce giveaway le { $when }. Motif : { $why }
verify-you-were-replaced = Tu avais gagné au tirage, mais **{ $who }** a réattribué ta place le { $when }. Motif : { $why }
verify-you-won = Tu fais partie des gagnants de ce giveaway. { $standing }
verify-you-were-in = Tu avais { $entries }. Le tirage t’a donné la place { $place } sur { $places }.
verify-you-are-listed = Tu es sur cette liste, avec { $entries }.
verify-you-were-not-in = Tu ne participais pas à ce giveaway.

verify-level-record = Le bot a choisi lui-même le nombre aléatoire : la personne qui le gère aurait donc pu choisir le résultat.
verify-level-commitment = Le nombre aléatoire était fixé à l’avance, mais la personne qui gère le bot le connaissait.
verify-level-beacon = Un nombre aléatoire public a décidé du résultat alors que [tout était déjà fixé]({ $url }) : ni l’hôte ni la personne qui gère le bot n’ont donc pu le choisir.
verify-late = ⚠️ Ce message est arrivé en retard : le { $posted }, alors qu’il était attendu le { $due }. Une panne peut l’expliquer, mais chaque tranche de 3 secondes de retard offrait un nouvel essai à la personne qui gère le bot.

verify-hashes = Graines et hashs
verify-seed = Graine : `{ $seed }`
verify-commitment = Hash de la graine, affiché au départ : `{ $hash }`
verify-list-hash = Hash de la liste : `{ $hash }`
verify-list-posted = [La liste, telle que publiée]({ $url })
verify-drand-round = Numéro drand : `{ $round }`
verify-opening = Ouverture de ce tirage : `{ $hash }`
verify-previous-opening = Ouverture du tirage précédent : `{ $hash }`
verify-amendment = Dernière modification : `{ $hash }`
