command-coins = Tes pièces de jeu sur ce serveur
command-coins-balance = Combien de pièces tu as
command-coins-balance-member = Voir le solde de quelqu’un d’autre
command-coins-refill = Revenir à 1 000 pièces quand tu en as moins de 10
command-coins-history = Tous les mouvements de tes pièces, avec de quoi vérifier chaque résultat
command-coins-top = Qui a le plus gagné aux mines (hors recharges, dons et attributions)
command-coins-top-period = La période à compter (par défaut : depuis toujours)
command-coins-give = Donner des pièces à un membre. Pendant 24 heures, elles sont déduites de tes recharges
command-coins-give-member = Qui les reçoit
command-coins-give-amount = Combien : 50, 1000, 2.5k, moitié ou tout
command-coins-grant = Attribuer des pièces à un membre ou lui en retirer, en public (gestionnaires)
command-coins-grant-member = Le membre dont le solde change
command-coins-grant-amount = Combien : 500 ou 2.5k pour attribuer, -500 pour retirer
command-coins-grant-reason = Le motif. Tout le monde le voit, et il reste dans son historique

coins-own-balance = Tu as **{ $balance }**.
coins-their-balance = { $name } a **{ $balance }**.
coins-in-play = En jeu, en plus : { $staked }.
coins-fraction = Un reste de { $fraction } pièce est reporté sur le prochain gain.
coins-refilled = Recharge effectuée. Tu as **{ $balance }**.
coins-refilled-less = Recharge effectuée, moins tes dons des dernières 24 heures. Tu as **{ $balance }**.

coins-gift = 🎁 { $giver } a donné **{ $amount }** à { $receiver }.
coins-granted = 🏅 { $manager } a attribué **{ $amount }** à { $member }.
coins-taken = { $manager } a retiré **{ $amount }** à { $member }.
coins-reason = Motif : { $reason }

coins-top = Gains aux mines
coins-top-empty = Personne n’a terminé de partie sur cette période. Lances-en une avec `/mines`.
coins-top-line = { $rounds ->
    [one] { $name } : **{ $net }** en { $rounds } partie
   *[other] { $name } : **{ $net }** en { $rounds } parties
}

history-title = Tes mouvements de pièces, du plus récent au plus ancien
history-empty = Rien pour l’instant. Tu commences avec { $balance } ; essaie `/mines`.
history-after = { $time } · solde : { $balance }
history-someone = quelqu’un
history-welcome = Tu as commencé avec { $amount }.
history-refill = Tu as rechargé { $amount }.
history-erased = Ton solde de { $amount } a été effacé.
history-mines-bet = Tu as misé { $amount } aux mines.
history-mines-lost = Tu as perdu une partie de mines.
history-mines-paid = Les mines t’ont rapporté { $amount }.
history-uno-stake = Tu as misé { $amount } au Uno.
history-uno-refund = Tu as récupéré { $amount } au Uno.
history-uno-lost = Tu as perdu ta mise au Uno.
history-uno-won = Le Uno t’a rapporté { $amount }.
history-gave = Tu as donné { $amount } à { $name }.
history-received = { $name } t’a donné { $amount }.
history-granted = { $name } t’a attribué { $amount }.
history-taken = { $name } t’a retiré { $amount }.

coins-enough = Tu as { $balance }. La recharge n’est possible qu’en dessous de { $least }.
coins-stake-in-play = Tu as encore { $staked } en jeu. Termine d’abord cette partie ; `/mines` réaffiche une partie en cours.
coins-gave-too-much = Tu as donné { $given } ces dernières 24 heures, et ce montant est déduit de la recharge. Tu pourras recharger { $time }.
coins-bot = Les bots n’ont pas de pièces.
coins-stranger = Cette personne n’est pas sur ce serveur, donc rien n’a été transféré.
coins-self = Tu ne peux pas te donner des pièces.
coins-gifts-off = Les dons sont désactivés sur ce serveur. Un gestionnaire peut les activer dans `/settings`.
coins-nothing = Cela fait zéro pièce, donc rien n’a été transféré.
coins-cannot-give = Tu n’as que { $balance }, donc rien n’a été donné.
coins-cannot-take = Ce membre n’a que { $balance }, et un solde ne peut pas être négatif : rien n’a été retiré.
coins-no-reason = Indique un motif. Tout le monde le voit, et il reste dans son historique.
coins-grant-examples = Tape un montant comme `500` ou `2.5k` pour attribuer, ou `-500` pour retirer.
coins-too-rich = Un solde pourrait dépasser le maximum possible, { $largest }. Rien n’a été modifié ni perdu : réessaie quand des pièces auront été données ou dépensées.

coins-name = Pièces
coins-page =
    Tu commences avec 1 000 pièces de jeu sur chaque serveur. Elles ne peuvent être ni achetées, ni vendues, ni échangées contre quoi que ce soit.

    `/coins balance` affiche ton solde, et `/coins history` chaque mouvement.
    `/coins refill` te remet en jeu quand tu en as moins de 10.
    `/coins give` fait un don. Il est déduit de tes recharges pendant 24 heures.
    `/coins top` donne le classement de ce mois, du mois dernier ou depuis toujours.
    `/coins grant` permet à un gestionnaire de verser une récompense.
