uno-lobby-title = Uno : qui joue ?
uno-terms = { $target ->
    [0] Une manche
   *[other] Match en { $target } points
}, { $cards ->
    [one] { $cards } carte chacun
   *[other] { $cards } cartes chacun
}, { $seconds ->
    [0] sans chrono
   *[other] { $seconds } s par tour
}.
uno-terms-stake = **Mise : { $stake }** par personne. Le gagnant rafle le pot ; partir après le début fait perdre sa mise.
uno-terms-sealed = 🔒 Un nombre aléatoire public mélange les cartes : même le bot ne peut pas choisir la donne.
uno-terms-classic = Règles classiques, expliquées par `/uno rules`.
uno-lobby-seats = **Places : { $taken } sur { $seats }**
uno-lobby-host = { $name } (hôte)
uno-lobby-closes = L’hôte appuie sur Lancer. Sans activité, la table ferme { $when }.
uno-join = Rejoindre
uno-join-for = Rejoindre ({ $stake })
uno-leave = Quitter
uno-start = Lancer
uno-add-computer = Ajouter un ordi
uno-play-computer = Contre un ordi
uno-rules-menu = Règles maison : aucune
uno-computers-menu = Ordis plus ou moins forts
uno-add-level = En ajouter un : { $level }
uno-remove-computer = Retirer le dernier
uno-level = { $level ->
    [easy] facile
    [hard] difficile
   *[normal] normal
}
uno-level-meaning = { $level ->
    [easy] Joue n’importe quelle carte qui convient
    [hard] Retient les cartes et anticipe
   *[normal] Garde ses jokers et attaque
}

uno-how-to-get-cards = Tu joues ? Appuie sur **Main** pour voir tes cartes en privé.
uno-title = Uno
uno-title-match = Uno · manche { $round } d’un match en { $target }
uno-seat = { $name } : **{ $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}**
uno-wants-to-end = veut arrêter
uno-pot = Pot : { $pot }
uno-host = Hôte : { $name }
uno-catch-hint = **Contre** fait piocher 2 cartes à qui n’en a plus qu’une sans avoir appuyé sur **UNO**.
uno-shuffle = Hash du mélange : `{ $hash }`
uno-ping-dealt = { $others } : les cartes sont distribuées. Appuie sur **Main** pour voir les tiennes.

uno-turn = { $who ->
    [you] **À toi de jouer**
   *[other] **À { $name } de jouer**
}
uno-turn-color = { $turn } : quelle couleur ?
uno-turn-swap = { $turn } : avec qui échanger les cartes ?
uno-turn-penalty = { $turn }, face à **{ $cards } cartes**
uno-turn-ends = { $turn } · fin { $when }
uno-last-chance = ⚠️ Tu as manqué { $missed } tours d’affilée. Encore un, et tu perds ta place.
uno-last-chance-staked = ⚠️ Tu as manqué { $missed } tours d’affilée. Encore un, et tu perds ta place et ta mise de { $stake }.

uno-hand = Main
uno-draw = Pioche
uno-pass = Passe
uno-call = UNO
uno-catch = Contre
uno-accept = Prendre { $cards } cartes
uno-challenge = Défier
uno-bluff = { $card } (bluff)
uno-top-card = Sur la pile : **{ $card }**
uno-your-cards = { $cards ->
    [one] Ta dernière carte :
   *[other] Tes { $cards } cartes :
}
uno-count = { $who ->
    [you] Toi **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = La carte piochée est jouable : **{ $card }**
uno-they-held = { $name } avait : { $cards }
uno-challenge-terms = **Défier** : l’adversaire pioche les { $cards } cartes s’il avait du { $color }. Sinon, tu en pioches { $more }.
uno-hand-lasts = En direct jusqu’à { $time }. Chaque appui prolonge ce délai.
uno-hand-paused = Cette main ne suit plus la partie, car Discord ne le permet que 15 minutes après un appui. Appuie sur **Main** pour la retrouver.
uno-hand-replaced = Tes cartes sont maintenant dans un autre message.

uno-did = { $who ->
    [you] Tu as { $deeds }
   *[other] { $name } a { $deeds }
}
uno-took = { $who ->
    [you] Tu as pris
   *[other] { $name } a pris
} { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}
uno-skipped = { $who ->
    [you] Tu as dû passer ton tour
   *[other] { $name } a dû passer son tour
}
uno-whom = { $who ->
    [you] toi
   *[other] { $name }
}
uno-earlier-turns = (et des tours précédents)
uno-timed-out = dépassé le temps imparti
uno-went = quitté la partie
uno-was-removed = dû quitter la partie après { $missed } tours manqués d’affilée
uno-was-kicked = quitté la partie sur décision de l’hôte ou d’un gestionnaire
uno-called = dit UNO
uno-caught = lancé un contre-UNO sur { $whom }
uno-drew = { $cards ->
    [0] trouvé la pioche vide
    [one] pioché { $cards } carte
   *[other] pioché { $cards } cartes
}
uno-played = joué { $card }
uno-jumped-in = intercepté avec { $card }
uno-named = choisi { $color }
uno-found-bluff = lancé un défi contre { $whom } : c’était du bluff
uno-found-no-bluff = lancé un défi contre { $whom } : pas de bluff
uno-swapped = fait un échange de mains avec { $whom }
uno-passed-on = fait tourner toutes les mains

uno-forfeit-question = Quitter la partie ? Ta mise de **{ $stake }** reste dans le pot, et tu ne pourras pas revenir. Pour arrêter la partie et partager le pot, tous les joueurs peuvent utiliser `/uno end`.
uno-forfeit = Quitter et perdre ma mise
uno-stay = Rester
uno-left-lobby = { $stake ->
    [0] Tu as quitté la table.
   *[other] Tu as quitté la table, et ta mise de { $stake } t’a été rendue.
}
uno-you-left = Tu as quitté la partie.
uno-you-timed-out = Tu as manqué { $missed } tours d’affilée et as donc perdu ta place au Uno.
uno-you-were-kicked = L’hôte ou un gestionnaire t’a fait quitter la partie.
uno-stake-lost = { $why } Ta mise de { $stake } est restée dans le pot.
uno-kicked = { $asker } a exclu { $name } de la table.
uno-ended = { $asker } a fermé la table.
uno-end-asked = { $asker } veut arrêter la partie et partager le pot. Il faut aussi un `/uno end` de la part de { $others }, dans les deux minutes et avant que { $asker } ne rejoue.

uno-wins = { $count ->
    [one] { $names } gagne
   *[other] { $names } gagnent
}
uno-wins-match = { $count ->
    [one] { $names } gagne le match en { $target }
   *[other] { $names } gagnent le match en { $target }
}
uno-you-win = 🏆 **Tu as gagné !**
uno-game-over = La partie est terminée. **{ $wins }.**
uno-closed = Uno : la table est fermée
uno-closed-briefly = La table est fermée.
uno-round-over = Uno : fin de la manche { $round }
uno-round-won = La manche { $round } revient à **{ $names }**, pour { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
uno-went-out = **{ $name }** a fini avec **{ $card }** au tour { $turns }, pour { $points }.
uno-last-seated = Il ne reste que **{ $name }** à la table.
uno-no-progress = La manche n’avançait plus après { $turns } tours, donc la main la plus faible l’emporte : **{ $name }**, pour { $points }.
uno-score = { $name } : { $score }
uno-points-held = { $points ->
    [one] { $points } point en main
   *[other] { $points } points en main
}
uno-comparison = { $length ->
    [longer] Cette manche a été plus longue
   *[shorter] Cette manche a été plus courte
} que { $share } des manches simulées de même taille, qui durent { $mean } tours en moyenne.
uno-next-deal = Prochaine donne { $when }.
uno-pot-paid = Le pot de **{ $pot }** a été versé.
uno-end-called = La partie a été arrêtée avant la fin.
uno-end-idle = Il ne s’est rien passé pendant trop longtemps.
uno-end-deserted = Tous les membres sont partis.
uno-end-channel-gone = Son salon a été supprimé ou fermé.
uno-end-seal-refused = Je n’ai pas pu publier le sceau de la donne dans ce salon.
uno-all-refunded = { $cause } Chaque mise de { $stake } a été rendue.
uno-pot-shared = { $cause } Les joueurs encore à table se sont partagé le pot.
uno-rematch = Revanche
uno-rematch-for = Revanche ({ $stake })
uno-rematch-joined = { $stake ->
    [0] Tu as rejoint la revanche. C’est son hôte qui la lance.
   *[other] Tu as rejoint la revanche pour { $stake }. C’est son hôte qui la lance.
}
