command-uno = Jouer au Uno, ou poser une question sur le jeu
command-uno-play = Ouvrir une table dans ce salon, pour 2 à 10 joueurs
command-uno-play-stake = Les pièces que chaque joueur met dans le pot : 50, 1k, moitié ou tout
command-uno-play-cards = Cartes distribuées à chacun (7 par défaut)
command-uno-play-target = Jouer un match en tant de points, par exemple 500 (une seule manche par défaut)
command-uno-play-timer = Secondes par tour, de 10 à 600, ou 0 pour jouer sans chrono (60 par défaut)
command-uno-play-beacon = Mélanger avec le hasard public de drand, pour que même le bot ne puisse pas choisir la donne
command-uno-table = Réafficher la table en bas de ce salon
command-uno-leave = Quitter la table de ce salon. Si la partie a commencé, ta mise est perdue
command-uno-kick = Exclure un joueur de la table de ce salon (hôte ou gestionnaire)
command-uno-kick-member = Qui doit partir
command-uno-end = Fermer la table de ce salon sans gagnant. Avec une mise, tous les joueurs doivent le demander
command-uno-rules = Les règles en vigueur à la table de ce salon
command-uno-profile = Les parties et les victoires d’un membre
command-uno-profile-member = Voir le profil de quelqu’un d’autre
command-uno-top = Qui a gagné le plus de parties contre d’autres membres
command-uno-top-period = La période à compter (par défaut : depuis toujours)

uno-card = { $rank } { $color }
uno-color = { $color ->
    [R] Rouge
    [Y] Jaune
    [G] Vert
   *[B] Bleu
}
uno-skip = Passe-tour
uno-reverse = Inversion
uno-wild = Joker
uno-wild-four = Joker +4
uno-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

uno-classic-rules = Règles classiques
uno-rule-line = **{ $name } :** { $meaning }.
uno-rule-name = { $rule ->
    [free-wild-four] +4 libre
    [stacking] Cumul
    [stack-any] Cumul mixte
    [draw-to-match] Pioche continue
    [seven-zero] Sept-zéro
    [jump-in] Interception
    [must-play] Jeu forcé
    [no-challenge] Sans défi
   *[auto-uno] UNO auto
}
uno-rule-meaning = { $rule ->
    [free-wild-four] Il se joue à tout moment, sans défi possible
    [stacking] Un +2 sur un +2, ou un +4 sur un +4, passe le total au suivant
    [stack-any] Un +2 ou un +4, sur l’un ou l’autre, passe le total au suivant
    [draw-to-match] On pioche jusqu’à pouvoir jouer
    [seven-zero] Un 7 échange ta main avec une autre ; un 0 fait tourner toutes les mains
    [jump-in] Une carte identique à celle de la pile peut se jouer hors de son tour
    [must-play] Qui peut jouer doit jouer
    [no-challenge] Impossible de bluffer avec un Joker +4
   *[auto-uno] Pas besoin de dire UNO
}

uno-rules-title = Les règles du Uno
uno-rules-turn = Vide ta main avant les autres. Joue une carte de même **couleur**, **chiffre** ou **symbole** que celle de la pile, ou un Joker. Ou pioche { $to_match ->
    [yes] jusqu’à pouvoir jouer
   *[no] une carte
}, puis joue la carte piochée ou garde-la.
uno-rules-turn-must-play = Vide ta main avant les autres. Joue une carte de même **couleur**, **chiffre** ou **symbole** que celle de la pile, ou un Joker. Seulement si tu n’en as pas, pioche { $to_match ->
    [yes] jusqu’à pouvoir jouer
   *[no] une carte
}. Une carte piochée qui convient doit être jouée.
uno-rules-actions = **Passe-tour** prive le joueur suivant de son tour. Un **+2** et un **Joker +4** aussi, après lui avoir fait piocher autant de { $stacks ->
    [yes] cartes, sauf s’il cumule à son tour
   *[no] cartes
}. **Inversion** change le sens du jeu ; à deux, elle vaut un Passe-tour. Qui joue un joker choisit la couleur.
uno-rules-no-bluff = Le **Joker +4** ne se joue que si tu n’as aucune carte de la couleur demandée.
uno-rules-bluff = Le **Joker +4** est prévu pour une main sans carte de la couleur demandée, mais tu peux bluffer. Si la victime lance un défi, { $stacks ->
    [yes] le bluffeur pioche tout le cumul ; s’il n’y avait pas de bluff, elle pioche le cumul et 2 cartes de plus.
   *[no] le bluffeur pioche les 4 cartes ; s’il n’y avait pas de bluff, elle en pioche 6.
}
uno-rules-call = Appuie sur **UNO** quand il te reste une ou deux cartes. Qui tombe à une carte sans l’avoir fait peut se faire **contrer** avant le coup suivant, et en pioche 2.
uno-rules-scoring = Le gagnant marque les cartes des autres : leur valeur pour les chiffres, 20 pour une carte action, 50 pour un joker.
uno-rules-match = Le premier à **{ $target } points** gagne le match.
uno-rules-timer = Au bout de **{ $seconds } secondes**, un coup sans risque est joué pour toi. Après { $missed } tours manqués d’affilée, tu perds ta place.
uno-rules-no-timer = Il n’y a pas de chrono, mais la table ferme après une demi-heure sans coup.
uno-rules-in-force = Règles maison de cette table
uno-rules-on-offer = Règles maison que l’hôte peut activer
uno-rules-none = Aucune.

uno-profile-title = Profil Uno
uno-profile-empty = { $name } n’a encore terminé aucune partie. `/uno play` ouvre une table.
uno-profile =
    { $name }
    Avec des membres : { $ranked }
    Contre des ordis seulement : { $solo }
    Points marqués : **{ $points }**
    Pièces issues des mises : **{ $coins }**
uno-profile-record = { $games ->
    [0] aucune partie
   *[other] **{ $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }** en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } ({ $share })
}

uno-top = Victoires au Uno
uno-top-empty = Aucune partie entre membres ne s’est terminée sur cette période. Les parties contre des ordis seulement ne sont pas classées.
uno-top-line = { $name } : **{ $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}** en { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}

uno-bad-cards = Chaque joueur reçoit de 1 à 53 cartes : le paquet n’en permet pas plus.
uno-bad-timer = Le chrono d’un tour va de { $least } à { $most } secondes, ou 0 pour s’en passer.
uno-bad-target = Un match se joue en { $most } points au plus.
uno-bad-stake = { $cause } Tape une mise comme 50, 1k, moitié ou tout.
uno-empty-stake = Cette mise fait zéro pièce. Pour jouer sans mise, laisse l’option vide.
uno-no-table = Il n’y a pas de table dans ce salon. `/uno play` en ouvre une.
uno-table-exists = Ce salon a déjà une table : `/uno table` l’affiche. Chaque fil peut avoir la sienne.
uno-not-started = La partie n’a pas encore commencé.
uno-started = La partie a commencé. `/uno table` l’affiche, et `/uno leave` permet de la quitter.
uno-between-rounds = La manche est terminée, et la suivante va être distribuée.
uno-sealed = La donne est scellée et attend un nombre aléatoire public. Tant que les cartes ne sont pas distribuées, personne ne peut partir, être exclu ni arrêter la partie.
uno-over = Cette partie est terminée. `/uno play` ouvre une nouvelle table.
uno-not-seated = Tu n’es pas à cette table. Tu peux rejoindre sa prochaine partie, ou utiliser `/uno play` dans un autre salon.
uno-they-are-not-seated = Ce membre n’est pas à cette table.
uno-seated-already = Tu es déjà à cette table.
uno-full = La table est complète : elle a { $seats } places.
uno-too-few = Il faut deux joueurs. Attends que quelqu’un te rejoigne, ou ajoute un ordi.
uno-too-few-staked = Il faut deux joueurs. Attends que quelqu’un te rejoigne, ou appuie sur **Quitter** pour récupérer ta mise.
uno-no-computer = Il n’y a pas d’ordi à cette table.
uno-not-the-host = Seuls l’hôte, { $name }, et les gestionnaires peuvent faire cela.
uno-stake-needs-timer = Une table avec mise doit avoir un chrono, pour que personne ne bloque le pot. Laisse `timer` vide pour avoir 60 secondes.
uno-stake-bars-computers = Les ordis n’ont pas de pièces, ils ne peuvent donc pas jouer à une table avec mise.
uno-stake-bars-kicks = Personne ne peut être exclu d’une partie avec mise. Le chrono retire un joueur qui reste absent.
uno-stake-bars-private-threads = Une table avec mise ne peut pas être dans un fil privé, dont le créateur pourrait retirer les autres joueurs. Utilise un salon ou un fil public.
uno-stake-needs-consent = Une partie avec mise ne s’arrête avant la fin qu’à la demande de tous ses joueurs, ou d’un gestionnaire qui n’y a pas joué.
uno-stake-out-of-range = Ici, une mise va de { $smallest } à { $largest }, pas { $stake }. Rien n’a été prélevé.
uno-cannot-afford = La mise est de { $stake }, et tu as { $balance }. Rien n’a été prélevé ; voir `/coins balance`.
uno-moved-on = La partie avait avancé, donc rien n’a été joué.
uno-nobody-to-catch = Personne à contrer pour le moment. **Contre** vise un joueur qui n’a plus qu’une carte et n’a pas appuyé sur **UNO**.
uno-nothing-to-call = Tu n’as pas de UNO à annoncer.
uno-not-your-turn = Ce n’est pas ton tour.
uno-illegal = Ce coup n’est pas possible maintenant.
