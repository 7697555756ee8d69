command-uno-stats = Combien dure une manche et quelle place gagne, avec un bouton pour chaque étude détaillée
command-uno-odds = À quelle fréquence une main gagne, et son rang parmi les mains distribuées
command-uno-odds-hand = Tes cartes, en codes (R5, YS, W4) ou en mots : 5 rouge, passe-tour jaune, joker +4
command-uno-odds-strategies = Une stratégie par joueur, la tienne d’abord, séparées par des virgules (au hasard par défaut)
command-uno-simulate = Combien durent les manches entre ordis, et qui les gagne
command-uno-compare = L’effet d’une règle maison sur la durée d’une manche et les chances de chaque place
command-uno-compare-rules = Les règles maison à tester, séparées par des virgules
command-uno-compare-rounds = Manches à jouer dans chaque cas
command-uno-tournament = La meilleure façon de jouer, parmi 48 stratégies
command-uno-tournament-rounds = La précision : plus de manches prennent plus de temps
command-uno-shortest = La durée minimale d’une manche quand tout le monde coopère et voit toutes les cartes
command-uno-shortest-deals = Donnes à résoudre
command-uno-large-hands = Le nombre de tours par carte quand les mains sont énormes
command-uno-large-hands-max_cards = La plus grande main, jusqu’à un million de cartes
command-uno-large-hands-rounds = Manches pour chaque taille de main
command-uno-large-hands-trace = Suivre les réserves de Jokers +4 au fil d’une manche

command-uno-any-players = Joueurs à la table, de 2 à 10 (4 par défaut)
command-uno-any-cards = Cartes distribuées à chacun (7 par défaut)
command-uno-any-rounds = Manches à jouer
command-uno-any-deck = Les 108 vraies cartes, ou un paquet infini
choice-real = réel
choice-endless = infini
command-uno-any-rules = Règles maison, séparées par des virgules
command-uno-any-strategies = Une stratégie par joueur, séparées par des virgules
command-uno-any-seed = Reproduit une étude précédente

strategy-name = { $strategy ->
    [duel] L’idéal à deux joueurs
    [table] L’idéal à une grande table
    [expert] Compte les cartes et anticipe
    [hold-wilds] Garde tes jokers
    [actions-first] Joue vite tes cartes action
    [actions-last] Garde tes cartes action
    [best-color] Choisis ta couleur dominante
    [attack] Attaque qui a presque fini
    [steer] Reste dans ta couleur dominante
   *[random] Joue n’importe quelle carte
}
strategy-meaning = { $strategy ->
    [duel] l’ordi normal dans une partie à deux
    [table] l’ordi normal à trois joueurs ou plus
    [expert] l’ordi difficile, lent à simuler
    [hold-wilds] un joker seulement si rien d’autre ne convient
    [actions-first] Passe-tour, Inversion et +2 avant les chiffres
    [actions-last] les chiffres avant Passe-tour, Inversion et +2
    [best-color] après un joker, la couleur la plus présente en main
    [attack] quand le joueur suivant a une ou deux cartes
    [steer] d’abord les cartes de la couleur la plus présente
   *[random] l’ordi facile
}

typed-color = { $color ->
    [R] rouges
    [Y] jaunes, j
    [G] verte, verts, vertes, v
   *[B] bleue, bleus, bleues
}
typed-numbers = zéro, un/une, deux, trois, quatre, cinq, six, sept, huit, neuf
typed-skip = passe, passer, passe ton tour, passe son tour, saute, saut, saute-tour, saute ton tour, interdit, sens interdit, blocage, bloque, stop
typed-reverse = inverse, inverser, inv, sens, changement de sens, change de sens, change sens, sens inverse, inversion de sens, demi-tour
typed-draw-two = plus deux, plus 2, pioche deux, pioche 2, pige deux, pige 2, un +2
typed-wild = jokers, un joker, changement de couleur, change de couleur, change couleur, multicolore, frime
typed-wild-four = +4, un +4, un joker +4, plus quatre, plus 4, joker 4, joker quatre, joker plus quatre, joker plus 4, super joker, super joker +4, un super joker, pioche quatre, pioche 4, pige quatre, pige 4
typed-fillers = et, le, la, les, l’, de, carte, cartes, une carte, ordi, ordis, ordinateur, ordinateurs

typed-hand-example = { $cause } Tape une main comme « R5, YS, W4 » ou « 5 rouge, passe-tour jaune, joker +4 ».
typed-no-cards = Aucune carte n’a été indiquée.
typed-no-card = « { $typed } » n’est pas une carte.
typed-no-color = « { $typed } » n’a pas de couleur.
typed-no-rank = « { $typed } » n’a ni chiffre ni symbole, et un joker n’a pas de couleur.
typed-no-rule = « { $typed } » n’est pas une règle maison. Les voici : { $rules }.
typed-no-strategy = « { $typed } » n’est pas une stratégie. Les voici : { $strategies }. Mets une virgule entre les joueurs, et un + entre les traits d’un même joueur.
typed-clash = « { $typed } » ne forme pas une stratégie : expert ne se combine pas, et les cartes action se jouent soit en premier, soit en dernier.

study-bad-players = Le Uno se joue de 2 à 10 joueurs, pas à { $players }. Essaie { $nearest }.
study-no-cards = On ne peut pas commencer sans cartes. Essaie avec 1 chacun.
study-deck-too-small = Le vrai paquet distribue 107 cartes au plus, trop peu pour { $cards } chacun. Essaie avec { $most } chacun, ou simule avec le paquet infini.
study-real-deck-too-small = Le paquet distribue 107 cartes au plus, trop peu pour { $cards } chacun à cette table. Essaie avec { $most } chacun.
study-hand-too-large = Une main de { $cards } cartes est trop grande. Essaie un million, le maximum.
study-bad-rounds = Cette étude accepte de 1 à { $most } manches, pas { $asked }. Essaie { $nearest }.
study-bad-deals = La recherche accepte de 1 à { $most } donnes, pas { $asked }. Essaie { $nearest }.
study-bad-strategies = Pour { $players } joueurs, il faut { $players } stratégies, une chacun, pas { $given }. Essaie { $nearest }.
study-no-rule = Il faut une règle maison pour comparer. Choisis parmi { $rules }.
study-same-rules = Les ordis jouent toujours ainsi ({ $chosen }), il n’y a donc rien à comparer. Choisis parmi { $rules }.
study-no-equilibrium = Ces résultats ne permettent pas de trouver la meilleure façon de jouer. Essaie une autre graine.
study-bad-seed = Une graine est un nombre entier, comme celui affiché sous Détails dans une étude précédente.
odds-too-many = Cette main contient { $held } fois { $card }, mais le paquet n’en a que { $copies }.
study-has-one = Tu as déjà une étude en cours. Attends-la, ou appuie sur son bouton Annuler.
study-queue-full = La file des études est pleine, avec { $waiting } en attente. Réessaie dans une minute.
study-not-running = Cette étude n’est plus en cours. Si elle n’affiche pas de réponse, le bot a redémarré : relance-la.
study-not-yours = Seuls le membre qui l’a demandée et les gestionnaires peuvent annuler cette étude.
study-forgotten = Ce serveur garde ses { $kept } dernières études, et celle-ci est plus ancienne. Relance-la.

study-queued = Dans la file d’attente…
study-starting = Démarrage…
study-working = Calcul : { $bar } { $share }
study-cancel = Annuler
study-failed = Cette étude a échoué.
study-never-begun = { $cause ->
    [shutdown] Le bot s’est arrêté avant le début de cette étude. Relance-la.
   *[cancel] Annulée avant d’avoir commencé.
}
study-cut-short = { $cause ->
    [shutdown] Étude interrompue, car le bot s’arrête.
    [time] Étude interrompue à la limite de { $seconds } secondes.
   *[cancel] Étude annulée.
} Voici où elle en était.

study-stored = Réponse enregistrée, calculée { $when }.
study-alt-text = Graphique : { $title }. { $answer }
study-details = Détails
study-data = Données
study-change = Modifier
study-afresh = Recalculer
study-seed = Graine { $seed }.
study-data-file = Les chiffres de cette réponse, à ouvrir dans un tableur.

study-more = Autres questions
study-guide =
    - **Simuler :** rejouer cette table
    - **Comparer :** que change une règle maison ?
    - **Au plus court :** quelle est la manche la plus brève ?
    - **Grandes mains :** et si les mains étaient énormes ?
    - **Tournoi :** quelle est la meilleure façon de jouer ?
    - `/uno odds` : que valait ma main ?
study-button = { $study ->
    [compare] Comparer
    [shortest] Au plus court
    [large-hands] Grandes mains
    [tournament] Tournoi
   *[simulate] Simuler
}
study-which-rule = Quelles règles maison veux-tu comparer aux règles classiques ?
study-rules-menu = Règles maison
study-pick = Choisis les règles et le jeu de chacun, puis appuie sur **Lancer**.
study-pick-first = Le jeu du joueur 1
study-pick-others = Le jeu des autres
study-picked = { $who ->
    [first] Joueur 1 : { $strategy }
   *[others] Les autres : { $strategy }
}
study-run = Lancer

review = Analyse
review-earlier = Manche d’avant
