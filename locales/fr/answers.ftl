study-table = { $players } joueurs, { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}
study-endless = paquet infini
study-seat = Joueur { $number }
study-player = Joueur { $number }
study-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
study-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
study-pace = environ { $length } à { $seconds } secondes par tour
study-nothing-yet = L’étude a été arrêtée avant d’avoir une réponse.
study-lineup = Leur façon de jouer
study-lineup-line = { $count ->
    [1] Joueur { $players }
   *[other] Joueurs { $players }
} : { $advice }
study-rounds = Manches jouées : { $rounds }{ $unfinished ->
    [0] {""}
    [one] , dont { $unfinished } écartée car elle tournait en rond
   *[other] , dont { $unfinished } écartées car elles tournaient en rond
}
study-codes = Stratégies : { $codes }
study-model = Les ordis jouent dès qu’ils le peuvent : aucun ne pioche par choix, ne bluffe ni n’oublie de dire UNO. { $deck ->
    [endless] Le paquet infini ne manque jamais d’aucune carte.
   *[real] Le paquet est parfaitement mélangé.
}
study-intervals = Chaque ± est un intervalle à 95 %.
study-paper = L’article (Gaur, arXiv:2610.14076) : { $figures }
study-published-rate = { $strategy } gagne à { $rate } contre un jeu au hasard

chart-average = moyenne { $turns }
chart-fair-share = part égale { $share }

lengths-lead = Une manche à { $players } dure environ { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} : { $pace }.
lengths-first-seat = { $length } Celui qui commence gagne { $rate } des manches, contre { $fair } à chances égales.
lengths-best-player = { $count ->
    [1] Le joueur { $players } gagne le plus : { $rate } des manches
   *[other] Les joueurs { $players } gagnent le plus : { $rate } des manches chacun
}, contre { $fair } à chances égales. { $length }
lengths-no-best-player = Aucune stratégie ne se détache nettement ici. { $length }
lengths-none-finished = Aucune manche ne s’est terminée : le jeu tournait en rond.
lengths-mean = Tours en moyenne : { $mean }, avec un écart type de { $deviation }
lengths-percentiles = Centiles : { $figures }
lengths-extremes = La plus courte et la plus longue : { $least } et { $most }. En théorie, le minimum est de { $bound }, et il n’y a pas de maximum
lengths-tail = Après le tour { $turn }, { $share } des manches restantes se terminent à chaque tour (décroissance { $decay })
lengths-by-seat = Victoires par siège : { $rates }
lengths-by-player = Victoires par joueur : { $rates }
lengths-published = { $mean } tours en moyenne, et le premier joueur gagne à { $rate }
lengths-chart = Durée d’une manche
lengths-chart-turns = Tours (sans le 1 % le plus long)
lengths-chart-share = Part des manches
lengths-chart-wins = Manches gagnées

compare-lead = Avec { $rules }, une manche { $way ->
    [longer] est plus longue de { $share }
    [shorter] est plus courte de { $share }
   *[unclear] n’est pas nettement plus longue ni plus courte
} : { $with } tours contre { $without }. Cela fait { $pace }.
compare-too-few = Trop peu de manches terminées pour comparer.
compare-means = Tours en moyenne : { $with } avec les règles et { $without } sans, soit un écart de { $change }
compare-longest = 99 % des manches sont finies au tour { $with } avec les règles, et au tour { $without } sans
compare-by-seat = Écart de victoires par siège, en points : { $changes }
compare-by-player = Écart de victoires par joueur, en points : { $changes }
compare-chart = Tours d’une manche moyenne
compare-chart-with = Avec les règles maison

odds-lead = Cette main gagne { $rate } des manches (±{ $margin }), contre { $fair } à chances égales.
odds-rank = { $chance } Elle est { $way ->
    [better] meilleure
   *[worse] moins bonne
} qu’environ { $share } des mains distribuées.
odds-hand = La main
odds-rate = Victoires : { $rate }
odds-method = Le joueur 1 la détient, et occupe chaque place aussi souvent. Les autres reçoivent autant de cartes, tirées du reste du paquet.
odds-ranking = Elle est classée parmi { $hands } mains distribuées au hasard et jouées de la même façon, à quelques points près.
odds-ranking-without-expert = Pour le classement, l’ordi normal remplace l’expert.
odds-chart = Chances de gagner
odds-chart-hand = Cette main
odds-chart-strong = Main forte (top 10 %)
odds-chart-middling = Main moyenne
odds-chart-weak = Main faible (derniers 10 %)

tournament-title = La meilleure façon de jouer à { $players }
tournament-lead = { $kind ->
    [mix] Mieux vaut varier ton jeu, tout en suivant ces conseils le plus souvent.
    [beaten] Toute stratégie peut être battue, et ces conseils sont ceux qui résistent le mieux.
   *[best] Sur 48 stratégies, aucune ne bat nettement ces conseils.
} Face à un jeu au hasard, ils font gagner { $rate } des manches, contre { $fair } à chances égales.
tournament-advice = Les conseils
tournament-winner = La gagnante, contre un jeu au hasard : { $strategy }
tournament-mix = Le meilleur mélange : { $parts }
tournament-rival = Sa plus proche rivale, à une table qui suit ces conseils : { $strategy }
tournament-ties = Trop serré pour trancher : { $strategies }
tournament-beaten-by = Battue par : { $strategies }
tournament-against-random = Contre le seul jeu au hasard, une autre a fait aussi bien ou mieux : { $strategy }
tournament-method = Chacune des 48 stratégies fixes affronte seule une table de chacune des autres, avec 7 cartes. { $players ->
    [2] La gagnante est celle qui pèse le plus dans le mélange dont le pire résultat est le meilleur.
   *[other] La gagnante est la plus forte de celles qu’aucun joueur isolé ne bat nettement.
} Aucune ne compte les cartes, ne bluffe ni ne pioche par choix : un autre joueur peut donc faire mieux.
tournament-traits = Effet de chaque trait sur les victoires contre un jeu au hasard
tournament-ranking = Victoires contre { $strategy }
tournament-chart = Victoires contre un jeu au hasard
tournament-chart-together = L’idéal : tous les conseils réunis

shortest-title = Manches les plus courtes : { $table }
shortest-lead = Si tout le monde coopère et voit toutes les cartes, une manche peut finir en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} environ : { $pace }. Il en faut toujours au moins { $bound }.
shortest-none-solved = La recherche n’a abouti pour aucune donne, mais le nombre de tours d’une manche est d’au moins { $bound }.
shortest-deals = Donnes explorées : { $deals }
shortest-mean = Minimum de tours en moyenne : { $mean }, de { $least } à { $most }
shortest-at-bound = Donnes qui atteignent le minimum : { $share }
shortest-unsolved = Donnes non résolues : { $deals }. Elles sont écartées et sont souvent les plus longues, donc la moyenne est sans doute trop basse : avec elles, elle est d’au moins { $mean }
shortest-published = { $mean } tours en moyenne
shortest-method = Toutes les mains et l’ordre de la pioche sont connus, tous les joueurs coopèrent, n’importe qui peut gagner, on peut piocher par choix et la pioche n’est jamais remélangée.
shortest-line = La meilleure donne se termine au tour { $turns }. La première carte est { $card }.
shortest-holds = { $name } a en main { $cards }.
shortest-chart = La manche la plus courte pour chaque donne
shortest-chart-turns = Tours
shortest-chart-share = Part des donnes
shortest-chart-least = minimum { $turns }

large-title = { $players } joueurs, jusqu’à { $cards } cartes en main
large-lead = Avec des mains de { $cards }, une manche dure environ { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
} : { $pace }. Le nombre de tours par carte distribuée est de { $official }, ou de { $free } si le Joker +4 peut être joué à tout moment.
large-point = { $rule }, mains de { $cards } : { $turns } tours par carte (manches : { $rounds })
large-limits = les tours par carte tendent vers { $official }, ou vers { $free } avec le +4 libre
large-untested = L’article ne teste ses limites que jusqu’à cinq joueurs.
large-chart = Tours par carte distribuée
large-chart-cards = Cartes par main
large-chart-limit = limite { $turns }

trace-title = Une manche : { $table }
trace-lead = Le gagnant a fini au tour { $turns } : { $pace }. { $peak ->
    [0] Il n’a jamais eu de Joker +4.
   *[other] Sa réserve de Jokers +4 est montée à { $peak }, puis s’est vidée { $last ->
        [one] au dernier tour
       *[other] dans les { $last } derniers tours
    }.
}
trace-hoard = { $name } : { $dealt } à la donne, { $peak } au tour { $turn }, { $left } à la fin
trace-predicted = une grande main met en réserve une carte sur 23, soit ici { $hoard }
trace-chart = Jokers +4 dans chaque main
trace-chart-turn = Tour
trace-chart-winner = { $name } (a gagné)
trace-chart-predicted = prévu { $hoard }

told-cards = { $count ->
    [0] dans le vide
    [one] { $count } carte
   *[other] { $count } cartes
}
told-drew = { $name } a pioché { $cards }.
told-played = { $name } a joué { $card }.
told-named = { $name } a choisi { $color }.
told-kept = { $name } a gardé la carte piochée.
told-swapped = { $name } a échangé sa main avec { $other }.
told-passed-on = Toutes les mains ont tourné.
told-bluff-found = { $name } a lancé un défi, et c’était du bluff.
told-no-bluff = { $name } a lancé un défi, mais ce n’était pas du bluff.
told-caught = { $name } a dit contre-UNO.
told-timed-out = { $name } a dépassé le temps imparti.
told-left = { $name } a quitté la table.

option-color = choisir { $color }
option-swap = échanger avec { $name }
option-other = { $step ->
    [draw] piocher
    [pass] garder la carte
    [challenge] lancer un défi
   *[accept] prendre les cartes
}

review-title = Analyse de la manche { $round }
review-won = Tu as gagné. Au plus bas, tes chances étaient de { $lowest }.
review-lost = Tu as perdu. Au plus haut, tes chances étaient de { $highest }.{ $fall ->
    [0] {""}
   *[other] {" "}Elles ont le plus chuté au coup { $fall }.
}
review-left = Tu as quitté la table au coup { $number }, avec { $chance } de chances.
review-last-seated = { $name } a gagné, car tous les autres sont partis.
review-no-progress = Personne n’a vidé sa main, donc la plus faible l’a emporté : { $names }.
review-watched = { $name } a gagné. Au plus bas, ses chances étaient de { $lowest }.
review-broken-off = Cette manche a été interrompue, personne n’a donc gagné.
review-turning-points = Les tournants
review-swing = { $mark }, coup { $number } ({ $cause ->
    [luck] le hasard
    [choice] un choix
   *[lapse] un oubli
}) : { $deeds } { $who ->
    [you] Tes chances
   *[other] { $name }
} : { $from } → { $to }
review-account-heading = { $who ->
    [you] Ta chance et tes choix
   *[other] { $name } : chance et choix
}
review-deal = La donne offrait { $chance } de chances, contre { $fair } à chances égales.
review-account = { $largest ->
    [draws] Ensuite, c’est la pioche qui a le plus compté.
    [own] Ensuite, ce sont les choix de jeu qui ont le plus compté.
    [others] Ensuite, ce sont les coups adverses qui ont le plus compté.
   *[none] Rien n’y a changé grand-chose.
} En points : cartes piochées { $draws }, coups joués { $own }, coups adverses { $others }.
review-advice-heading = { $who ->
    [you] D’après ce que tu voyais
   *[other] D’après ce que voyait { $name }
}
review-better = Coup { $number }, avec { $held ->
    [one] { $held } carte
   *[other] { $held } cartes
} en main et { $top } sur la pile : { $better } ({ $better_rate }) valait mieux que { $played } ({ $played_rate }).
review-lapse = { $lapse ->
    [uno] Ne pas dire UNO
    [jump] Ne pas intercepter
   *[time] Dépasser le temps imparti
} ({ $times }×) a coûté { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
review-no-jump = { $name } n’a pas intercepté. { $deeds }
review-no-mistake = Aucun autre coup n’était nettement meilleur que ceux joués.
review-method = Chaque probabilité vient de milliers de fins de manche jouées depuis cette position, avec toutes les mains connues, la pioche mélangée et tout le monde jouant comme l’ordi normal. Pour une manche de durée habituelle, elle est juste à un point près environ. Un choix peut faire basculer une manche sans que ce soit la faute du joueur, qui ne voyait pas les autres mains.
review-advice-method = Les conseils ne reposent que sur les cartes du joueur et sur ce que la table avait montré. Un coup n’est cité que s’il fait gagner au moins un point de plus, et plus que le hasard ne l’explique.
review-chart = Chances de gagner
review-chart-move = Coup
