command-mines = Ouvre les cases sûres d’une grille 4×4, et encaisse avant de toucher une mine
command-mines-bet = Pièces à miser : 50, 1000, 2.5k, moitié ou tout (20 par défaut)
command-mines-hazards = Plus de mines, plus de gains (3 par défaut)
command-mines-private = N’afficher la grille que pour toi

mines-title = Mines · { $name }
mines-bet = Mise { $bet } · { $hazards } mines
mines-collect-pays = Encaisser : **{ $amount }**
mines-open-first = Ouvre une première case
mines-next = Prochaine case sûre :
mines-next-range = **{ $least }** à **{ $most }**
mines-next-most = max **{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = % : chances que la case soit sûre. Grille pas en 4×4 ? Appuie sur ↔️
mines-cap = Les cases qui paieraient plus de { $cap } la mise sont grisées.
mines-locked = Grille figée : `{ $hash }`

mines-collect = Encaisser
mines-random = Hasard
mines-give-up = Abandon
mines-still-open = Cette partie est encore en cours, donc aucune nouvelle mise n’a été prise.
mines-ask-to-give-up = **Abandonner cette partie ?** Tu ne récupères rien, et ta mise de { $bet } est perdue.
mines-give-up-for-good = Oui, abandonner
mines-keep-playing = Continuer

mines-collected = 💰 { $name } a encaissé { $paid }
mines-cleared = 🏆 { $name } a déminé la grille
mines-hit = 💥 { $name } a touché une mine
mines-gave-up = 🏳️ { $name } a abandonné
mines-was-cleared = Plus aucun risque à prendre : la partie a rapporté { $paid }.
mines-gain = **{ $net }** pour une mise de { $bet }, à { $multiplier }
mines-loss = **{ $net }** : la mise est perdue
mines-balance = Solde : **{ $balance }**
mines-again = Rejouer
mines-change = Autre mise
mines-odds = Chances

mines-form-title = Ta prochaine partie
mines-form-bet = Mise : 50, 2.5k, moitié ou tout
mines-form-hazards = Mines : 3, 4 ou 5

mines-not-yours = Cette partie est à quelqu’un d’autre. Lance la tienne avec `/mines`.
mines-cannot-afford = Tu as { $balance }, ce qui ne suffit pas pour cette mise.
mines-above-largest = Une mise de { $bet } dépasse la mise maximale de ce serveur.
mines-below-smallest = Une mise de { $bet } est inférieure à la mise minimale.
mines-bad-hazards = Une partie a 3, 4 ou 5 mines, pas « { $typed } ». Rien n’a été prélevé.
mines-allowed = Tu peux miser de { $least } à { $most }. Rien n’a été prélevé.
mines-allowed-after-refill = La mise minimale est de { $least }, et une recharge te remet en jeu. Rien n’a été prélevé.
mines-allowed-later = La mise minimale est de { $least } ; tu pourras recharger à la fin de ton autre partie. Rien n’a été prélevé.
mines-offer = Miser { $bet }
mines-offer-all = Miser { $bet } (tout ton solde)

mines-odds-title = Les chances aux mines
mines-odds-page =
    Chaque case affiche ses chances exactes d’être sûre. Plus elle est risquée, plus elle rapporte, et quel que soit ton choix, une partie rend en moyenne 97 % de la mise.

    Les chances varient à cause de la **règle du 7** : le produit et la somme des numéros des cases minées donnent le même reste quand on les divise par 7. Les cases sont numérotées ainsi :
mines-odds-top = Avec 3, 4 ou 5 mines, une partie rapporte au plus { $three }, { $four } ou { $five } la mise.
mines-summary = `/mines` : ouvre des cases sûres, et encaisse avant de toucher une mine.
mines-page =
    `/mines` mise des pièces de jeu sur une grille 4×4 qui cache 3 à 5 mines. Chaque case sûre augmente ce que rapporte **Encaisser**, et une mine fait tout perdre. **Hasard** ouvre une case à ta place.

    La grille est figée avant ton premier coup, et **Vérifier**, sous le résultat, permet de le contrôler.
mines-try = Essayer les mines
