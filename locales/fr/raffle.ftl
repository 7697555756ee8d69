command-wheel-raffle = Lancer un giveaway à durée limitée, avec un tirage que tout le monde peut vérifier
command-wheel-raffle-prize = Le lot à gagner (obligatoire, sauf avec prizes ou template)
command-wheel-raffle-ends = La fin : 90s, 3h 2min, 2 semaines ou demain 18h (obligatoire, sauf avec template)
command-wheel-raffle-winners = Le nombre de gagnants (1 par défaut)
command-wheel-raffle-description = Tes règles et tes liens, affichés sur l’annonce. Tape \n pour aller à la ligne
command-wheel-raffle-image = Une image pour l’annonce : PNG, JPEG, GIF ou WebP, jusqu’à 4 Mio
command-wheel-raffle-ping = Un rôle à notifier une fois, à l’ouverture des inscriptions
command-wheel-raffle-prizes = Un lot par place, le meilleur d’abord, séparés par une barre verticale
command-wheel-raffle-coins = Des pièces de jeu pour chaque gagnant (gestionnaires uniquement)
command-wheel-raffle-claim_within = Le délai pour réclamer un lot avant qu’il passe au suivant : 30 min, 2 jours
command-wheel-raffle-starts = L’ouverture des inscriptions, si ce n’est pas maintenant
command-wheel-raffle-every = Le répéter à cet intervalle : 12h, 1 jour, 1 semaine
command-wheel-raffle-times = Le nombre total de giveaways (par défaut : jusqu’à ce que tu arrêtes)
command-wheel-raffle-role = Seuls les membres ayant ce rôle peuvent participer
command-wheel-raffle-bonus_role = Les membres ayant ce rôle reçoivent des tickets en plus
command-wheel-raffle-bonus_entries = Le nombre de tickets en plus pour ce rôle (1 par défaut)
command-wheel-raffle-min_days = L’ancienneté minimale sur le serveur pour participer, en jours
command-wheel-raffle-beacon = Ajouter le hasard public de drand, pour que même le bot ne puisse pas choisir les gagnants
command-wheel-raffle-template = Un ancien giveaway comme modèle. Les autres options sont prioritaires
command-wheel-raffle-preview = Voir d’abord l’annonce en privé
command-wheel-raffles = Les giveaways de ce serveur : participe, ou vois qui a gagné

raffle-length = { $count } { $unit ->
    [month] mois
    [day] { $count ->
        [one] jour
       *[other] jours
    }
    [hour] { $count ->
        [one] heure
       *[other] heures
    }
    [minute] { $count ->
        [one] minute
       *[other] minutes
    }
   *[second] { $count ->
        [one] seconde
       *[other] secondes
    }
}

raffle-needs-prize = Il faut un lot. Renseigne l’option prize, prizes ou template.
raffle-needs-end = Il faut une fin. Renseigne l’option ends, par exemple 2h, ou template.
raffle-bad-time = Cette heure de { $which ->
    [start] début
   *[end] fin
} ne convient pas. { $cause }
raffle-bad-length = Cette valeur ne convient pas pour { $option }. { $cause }
raffle-short-length = La durée minimale pour { $option } est de { $least } secondes.
raffle-too-long = { $what ->
    [prize] Le lot
    [prizes] La liste des lots
    [description] La description
   *[reason] Le motif
} dépasse la limite de { $limit } caractères.
raffle-too-many-prizes = Un giveaway a au plus { $most } lots différents.
raffle-bad-winners = « { $typed } » n’est pas un nombre de gagnants. Un giveaway en a de 1 à { $most }.
raffle-needs-bonus-role = Il faut un rôle bonus pour recevoir les tickets bonus.
raffle-bad-bonus = Un bonus va de 1 à { $most } tickets.
raffle-times-needs-every = Pour répéter un giveaway, indique aussi l’intervalle dans l’option every.
raffle-overlapping = Plus de { $most } de ces giveaways seraient ouverts en même temps. Répète-le moins souvent, ou termine-le plus tôt.
raffle-no-picture = « { $name } » n’est pas une image PNG, JPEG, GIF ou WebP, donc rien n’a été lancé.
raffle-cannot-ping = { $why ->
    [host] Tu ne pourrais pas mentionner toi-même le rôle du giveaway dans ce salon, donc rien n’a été fait. Il doit être mentionnable, ou il te faut la permission de mentionner tous les rôles.
    [bot] Je ne peux pas mentionner le rôle du giveaway dans ce salon, donc rien n’a été fait. Il doit être mentionnable, ou il me faut la permission de mentionner tous les rôles.
   *[gone] Le rôle à mentionner n’existe plus, donc rien n’a été fait. Prends ce giveaway comme modèle et choisis un autre rôle.
}
raffle-role-is-gone = Le rôle requis pour participer n’existe plus, donc rien n’a été lancé. Prends ce giveaway comme modèle et choisis un autre rôle, ou everyone.
raffle-no-template = Je n’ai trouvé aucun ancien giveaway pour « { $typed } ». Choisis l’une des suggestions.
raffle-several-templates = Plusieurs anciens giveaways ont « { $typed } » dans leur lot. Choisis l’une des suggestions.
raffle-drand-is-down = Aucun relais drand ne répond pour le moment, donc le giveaway n’a pas été créé. Tu peux réessayer plus tard, ou le lancer sans ce nombre aléatoire public : il restera vérifiable, mais la personne qui gère ce bot connaît la graine.
raffle-being-posted = Ton giveaway pour **{ $prize }** est en cours de publication.
raffle-will-open = Il ouvre le { $when }.
raffle-will-end = Il se termine le { $when }.
raffle-will-repeat = Il se répète à { $every } d’intervalle, { $times ->
    [0] jusqu’à ce que tu l’arrêtes
   *[other] { $times } fois en tout
}. Le deuxième commence le { $next }.
raffle-will-ping = À l’ouverture des inscriptions, je notifie { $role } une fois.
raffle-preview = **Aperçu.** Rien n’a encore été publié.
raffle-post-it = Publier
raffle-describe = Modifier le texte

raffle-enter = Participer
raffle-claim = Réclamer
raffle-entrants = Inscrits
raffle-manage = Gérer
raffle-run-again = Refaire
raffle-not-open-yet =
    {"**"}Ouverture :** { $starts }
    Fin : { $ends } · { $winners }
raffle-open =
    {"**"}Fin :** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **Annulé.** Aucun tirage n’a eu lieu.
raffle-drawing = **Tirage en cours…**
raffle-closed = **Clos** avec { $entrants }.
raffle-draw-is-next = Le tirage va suivre.
raffle-cannot-post-list = ⚠️ Je ne peux pas publier la liste figée dans { $channel }, et le tirage en dépend. Une fois que j’y serai autorisé, ou pour choisir un autre salon, un hôte peut appuyer sur **Gérer** et republier le giveaway.
raffle-list-unconfirmed = ⚠️ Discord n’a pas confirmé le message de la liste figée, et le tirage en dépend. Je continue d’essayer.
raffle-drand-is-late = ⚠️ En attente du nombre aléatoire public : aucun relais drand n’a encore fourni le numéro { $round }. Je continue d’essayer, et aucun autre nombre ne sera utilisé.
raffle-ended = **Terminé** avec { $entrants }.
raffle-nobody-entered = Personne n’a participé, il n’y a donc pas de gagnant.
raffle-nobody-eligible = Plus aucun participant n’est éligible, il n’y a donc pas de gagnant.
raffle-left-over = Avec seulement { $won ->
    [one] { $won } participant éligible
   *[other] { $won } participants éligibles
} pour { $prizes } lots, { $left ->
    [one] { $left } reste
   *[other] { $left } restent
} sans gagnant.
raffle-to-claim = ⏳ le délai pour réclamer expire { $when }
raffle-has-claimed = ✅ lot réclamé
raffle-pays-coins = 🪙 Chaque gagnant reçoit { $coins }, pour jouer ici.
raffle-winners-file = `/wheel raffles` fournit les { $count } gagnants dans un fichier.
raffle-winners-changed = Les gagnants ont changé depuis le tirage. **Vérifier** détaille chaque changement.
raffle-hosted-by = Organisé par { $host }. Participation gratuite.
raffle-takes-role = Il faut le rôle { $role }.
raffle-takes-days = Il faut { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} d’ancienneté sur ce serveur.
raffle-gives-bonus = { $role } donne droit à { $entries } tickets, contre 1 pour les autres.
raffle-takes-claim = Un gagnant a { $time } pour réclamer son lot.
raffle-in-series = 🔁 Giveaway { $number }{ $times ->
    [0] {""}
   *[other] {" "}sur { $times }
}, à { $every } d’intervalle.
raffle-next-in-series = Le prochain commence { $when }.
raffle-series-stopped = { $why ->
    [host-gone] Il n’y en aura plus, car son hôte a quitté le serveur ou ne peut plus l’organiser.
    [channel-gone] Il n’y en aura plus, car son salon n’existe plus.
    [role-gone] Il n’y en aura plus, car le rôle requis n’existe plus.
    [settings] Il n’y en aura plus, car les paramètres du serveur n’autorisent pas de giveaway ici.
   *[host] Un hôte a arrêté la série.
}
raffle-list-link = [La liste figée]({ $url })
raffle-seed-hash = { $level ->
    [beacon] Un nombre aléatoire public décidera du résultat.
   *[commitment] Le nombre aléatoire du bot décidera du résultat.
} Hash de la graine : `{ $hash }`
raffle-picture-alt = L’image de l’hôte pour le giveaway : { $prize }
raffle-posted-in = [L’annonce]({ $url }) est dans { $channel }.
raffle-not-posted-in = Pas encore publié dans { $channel }. Si cela dure, vérifie mes permissions dans ce salon.
raffle-moved = **{ $title }** a été déplacé vers { $url }

raffle-has-opened = Les inscriptions sont ouvertes pour **{ $prize }**. Fin du giveaway : { $ends }.
raffle-me = Le bot
raffle-change =
    { $who } { $what ->
        [edited] a modifié le giveaway
        [ended-early] a clos le giveaway en avance
        [cancelled] a annulé le giveaway
        [removed] a retiré { $whom } du giveaway
        [restored] a réintégré { $whom } dans le giveaway
        [rerolled] a relancé le tirage pour remplacer { $whom }
       *[passed-over] a écarté { $whom }
    } { $when }.
    Motif : { $why }
raffle-edits-attached = Les modifications sont trop longues pour un message : elles sont toutes dans le fichier.
raffle-edit-in-file =
    Avant :
    { $from }
    Après :
    { $to }
raffle-nobody-left = il ne reste personne
raffle-amendment = Modification : `{ $hash }`
raffle-frozen =
    {"**"}Les inscriptions sont closes.** La liste figée ({ $entrants }) est jointe.
    { $level ->
        [beacon] Un nombre aléatoire public, publié au moins 10 secondes après ce message, décidera du résultat.
       *[commitment] Le tirage utilise la graine dont le hash a été publié au départ.
    }
raffle-spinning = **La roue tourne…**
raffle-wheel-turning-alt = Une roue de { $entrants }, qui tourne
raffle-wheel-stopped-alt = Une roue de { $entrants }, arrêtée sur { $winner }
raffle-winners = { $count ->
    [0] Le giveaway pour **{ $prize }** est terminé.
   *[other] { $kind ->
        [more] 🎉 **{ $prize }** revient aussi à : { $mentions }
        [successors] 🎉 Par ordre de tirage, { $mentions } { $count ->
            [one] récupère
           *[other] récupèrent
        } **{ $prize }** !
       *[first] 🎉 { $mentions } { $count ->
            [one] remporte
           *[other] remportent
        } **{ $prize }** !
    }
}
raffle-outdated = ⚠️ { $count ->
    [one] Un lot a été repris
   *[other] { $count } lots ont été repris
} depuis. Les gagnants actuels figurent sur l’annonce du giveaway.
raffle-claim-by = Appuie sur **Réclamer** avant le { $when }, sinon le lot passe au suivant.
raffle-claim-any-time = Appuie sur **Réclamer** pour obtenir ton lot.
raffle-all-claimed = ✅ Réclamé.

raffle-entered = 🎟️ { $state ->
    [already] Tu participes déjà
   *[new] Tu participes
}, avec { $entries ->
    [one] **{ $entries } ticket**
   *[other] **{ $entries } tickets**
}.
raffle-chance = Pour l’instant, tes chances sont de **{ $chance }**, avec { $entrants }.
raffle-chance-of-first = Pour l’instant, tes chances de sortir en premier sont de **{ $chance }**, avec { $entrants } pour { $winners } gagnants.
raffle-ends = Le giveaway se termine { $when }.
raffle-withdraw = Me retirer
raffle-withdrawn = Tu ne participes plus. Tu peux te réinscrire jusqu’à la fin du giveaway.
raffle-no-entrants = Aucun participant.
raffle-erased-entrants = Hors de la liste pour avoir effacé leurs données : { $count }
raffle-export = Exporter
raffle-overview = Giveaways
raffle-none-yet = Aucun giveaway ici pour l’instant. Les hôtes en lancent un avec `/giveaway`.
raffle-numbered = { $label } { $number }

raffle-you-claimed = ✅ Tu as réclamé **{ $prize }**.
raffle-your-coins = 🪙 Ce lot comprend { $coins }, en un seul versement. Voir `/coins balance`.
raffle-your-secret =
    🔑 Personne d’autre ne voit ceci : `{ $secret }`
    -# Appuie à nouveau sur **Réclamer** quand tu en as besoin.
raffle-secret-attached = 🔑 Ton lot secret est dans le fichier, que personne d’autre ne voit. Appuie à nouveau sur **Réclamer** quand tu en as besoin.
raffle-no-secret-yet = { $host } n’a pas encore enregistré de secret pour ce lot. Demande-le-lui, puis appuie à nouveau sur **Réclamer**.
raffle-host-is-told = L’hôte, { $host }, peut voir que tu l’as réclamé.
raffle-claims = Suivi des lots
raffle-claims-count = Lots réclamés : **{ $claimed } sur { $winners }**.
raffle-claims-made = ✅ lot réclamé { $when }
raffle-claims-untold = pas encore annoncé
raffle-claims-open = pas encore réclamé
raffle-claims-secret = 🔑 { $secret ->
    [seen] vu
    [stored] pas encore vu
   *[none] ⚠️ secret manquant
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] versées
    [not-payable] versement impossible
   *[unpaid] pas encore versées
}
raffle-claims-lost = ❌ { $name } a perdu sa place { $when } : { $why }
raffle-claims-file = Tous les gagnants, actuels et anciens. Les heures (réclamation, date limite ou remplacement) sont en UTC.
raffle-secrets = Lots secrets
raffle-form-secrets = Un secret par ligne, meilleur lot d’abord
raffle-form-secrets-hint = Chaque secret ne sera vu que de son gagnant. Tu ne pourras pas les relire.
raffle-form-first-place = La première ligne est pour la place
raffle-secrets-stored = { $count ->
    [one] Secret enregistré pour la place { $first }.
   *[other] { $count } secrets enregistrés, pour les places { $first } à { $last }.
} Les gagnants voient le leur avec **Réclamer**.
raffle-secrets-count = 🔑 Lots avec un secret : { $stored } sur { $prizes }.
raffle-bad-first-place = La place de la première ligne est un nombre, comme 1.
raffle-secrets-cut = Le champ est plein et Discord a pu le tronquer, donc rien n’a été enregistré. Enregistre les secrets en plusieurs fois.
raffle-long-secret = Le secret de la place { $place } dépasse la limite de { $most } caractères, donc rien n’a été enregistré.
raffle-blank-secret = La ligne de la place { $place } est vide, donc rien n’a été enregistré. Supprime-la ou, pour sauter une place, enregistre les secrets suivants à part.
raffle-no-secrets = Il n’y a aucun secret là-dedans. Mets-en un par ligne.

raffle-edit = Modifier
raffle-repost = Republier ici
raffle-end-now = Clore
raffle-cancel = Annuler le giveaway
raffle-reroll-all = Tout relancer
raffle-reroll-by-id = Relance par ID
raffle-undo-removal = Réintégrer
raffle-find = Rechercher
raffle-stop = Arrêter la série
raffle-keep-repeating = Garder la série
raffle-stop-question = Arrêter cette série ? Aucun autre de ses giveaways ne commencera. Ceux qui ont commencé iront à leur terme.
raffle-stopped = La série est arrêtée.
raffle-remove-menu = Retirer un participant
raffle-remove-or-restore = Retirer ou réintégrer quelqu’un
raffle-reroll-menu = Remplacer un gagnant
raffle-move-menu = Changer de salon
raffle-deeds-are-public = Modifications, retraits, clôture anticipée et relances sont publiés dans le salon et inscrits au relevé, avec ton nom et ton motif.
raffle-deed = { $deed ->
    [edit] Modifier le giveaway
    [end] Clore le giveaway maintenant
    [cancel] Annuler le giveaway
    [remove] Retirer { $name }
    [restore] Réintégrer { $name }
    [reroll] Remplacer { $name }
    [reroll-erased] Remplacer un gagnant effacé
    [reroll-all] Remplacer tous les gagnants
   *[reroll-by-id] Remplacer un gagnant
}
raffle-check-secrets = { $done } Un lot reformulé ou remplacé garde le secret de sa place : vérifie les **Lots secrets**.
raffle-done = { $deed ->
    [edit] Giveaway modifié.
    [end] Giveaway clos. Le tirage va suivre.
    [cancel] Giveaway annulé.
    [remove] Membre retiré. Il ne pourra plus participer, sauf si tu le réintègres avant la clôture.
    [restore] Membre réintégré.
   *[reroll] Tirage relancé.
}
raffle-reposting = Publication dans { $channel }.
raffle-form-prize = Lot
raffle-form-prizes = Lots, le meilleur d’abord, séparés par |
raffle-form-description = Description
raffle-form-winners = Gagnants
raffle-form-ends = Fin (laisse vide pour la garder)
raffle-form-ends-hint = 2h, ou demain 18h
raffle-form-why = Pourquoi ? Tout le monde le verra
raffle-form-winner-id = L’identifiant du gagnant
raffle-form-name = Une partie de son nom, ou son identifiant
raffle-needs-reason = Indique un motif. Il est montré aux participants et inscrit au relevé.
raffle-no-member-id = Ce n’est pas un identifiant de membre. Ceux des gagnants sont dans le fichier de /wheel raffles.
raffle-edited-meanwhile = Quelqu’un a modifié le même champ pendant que ton formulaire était ouvert, donc rien n’a changé. Le renvoyer remplacera son texte : « { $now } »
raffle-found = { $count ->
    [0] Aucun participant ne correspond à « { $typed } ». La liste contient les noms des membres au moment de leur inscription.
    [one] **{ $count } participant** correspond à « { $typed } ».
   *[other] **{ $count } participants** correspondent à « { $typed } ».
}
raffle-found-removed = ❌ { $name } : participation retirée
raffle-found-more = Voici les { $shown } plus proches. Précise le nom, ou tape l’identifiant du membre.

raffle-not-a-host = Pour organiser un giveaway, il faut **Gérer le serveur**, **Gérer les événements** ou un rôle d’hôte défini dans `/settings`.
raffle-not-a-host-by-role = Pour organiser un giveaway, il faut **Gérer le serveur**, **Gérer les événements** ou le rôle { $role }.
raffle-not-its-host = Seuls son hôte et les membres ayant Gérer le serveur ou Gérer les événements peuvent gérer ce giveaway.
raffle-end-has-passed = Cette heure de fin est déjà passée. Choisis-en une plus tardive.
raffle-ended-unposted = L’heure de fin est passée avant la publication. Relance la commande avec une heure plus tardive.
raffle-ends-before-start = Le giveaway finirait avant de commencer. Les deux durées partent de maintenant : choisis une fin plus tardive.
raffle-has-not-started = Ce giveaway n’a pas commencé. Ouverture : { $when }.
raffle-has-closed = Ce giveaway est clos, sa liste ne peut donc plus changer.
raffle-was-cancelled = Ce giveaway a été annulé.
raffle-lacks-role = Il te faut le rôle { $role } pour participer.
raffle-too-new = Il te faut { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} d’ancienneté sur ce serveur pour participer.
raffle-old-enough = Ce sera le cas { $when }.
raffle-you-were-removed = Un hôte a retiré ta participation à ce giveaway : tu ne peux pas te réinscrire.
raffle-full = Ce giveaway est complet : la limite est de { $most } participants.
raffle-not-entered = Tu ne participes pas à ce giveaway.
raffle-not-an-entrant = Ce membre ne participe pas à ce giveaway.
raffle-not-removed = Aucun retrait à annuler : ce membre est déjà réintégré, ou a effacé ses données.
raffle-list-is-public = Les inscriptions sont closes, ce giveaway ira donc jusqu’au tirage. Un gagnant pourra ensuite être remplacé.
raffle-not-announced = Il n’y a rien à relancer tant que les gagnants ne sont pas annoncés.
raffle-not-a-winner = Ce membre ne fait pas partie des gagnants actuels, peut-être à cause d’une relance. Appuie sur **Gérer** pour les voir.
raffle-too-few-left = { $left ->
    [0] Tous les participants ont déjà été tirés : il ne reste personne pour recevoir le lot.
    [one] Il ne reste que { $left } participant à tirer, trop peu pour remplacer tous les gagnants. Remplace-les un par un.
   *[other] Il ne reste que { $left } participants à tirer, trop peu pour remplacer tous les gagnants. Remplace-les un par un.
}
raffle-unchanged = Cela ne changerait rien.
raffle-no-access-there = Je ne pourrais pas publier dans { $channel }, donc le giveaway reste où il est. Là-bas, il me faut : **{ $permissions }**.
raffle-coins-need-a-manager = Chaque gagnant de ce giveaway recevrait de nouvelles pièces, ce qui demande la permission **Gérer le serveur**.
raffle-no-prize-for-you = Tu n’as aucun lot à réclamer dans ce giveaway. Si l’un d’eux te revient, je te mentionnerai.
raffle-prize-has-passed = Ton lot est passé au suivant le { $when }. Motif : { $why }
raffle-no-such-prize = Il n’y a pas de place { $place }, donc rien n’a été enregistré. Ce giveaway a { $prizes ->
    [one] { $prizes } place.
   *[other] les places 1 à { $prizes }.
}
raffle-secret-was-seen = Le gagnant de la place { $place } a vu son secret, qui reste donc le même : rien n’a été enregistré.
raffle-secret-is-spent = Un ancien gagnant a vu le secret que tu as donné pour la place { $place }, donc rien n’a été enregistré. Il en faut un nouveau.
raffle-too-many-series = Ce serveur a atteint la limite de { $most } giveaways récurrents. Arrêtes-en d’abord un dans `/wheel raffles`.
raffle-not-repeating = Ce giveaway ne se répète plus.
