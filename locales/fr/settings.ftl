command-settings = Choisir les jeux activés, leurs salons et leurs limites

settings-title = Paramètres
settings-game-off = **{ $game }** : jeu désactivé.
settings-game-off-in = **{ $game }** : jeu désactivé, et limité à { $channels } une fois activé.
settings-game-everywhere = **{ $game }** : jeu activé dans tous les salons.
settings-game-in = **{ $game }** : jeu activé dans { $channels }.
settings-new-games-only = Les changements valent pour les nouvelles parties. Celles en cours peuvent se terminer.
settings-turn-off = Désactiver
settings-turn-on = Activer
settings-channels-purpose = Le menu limite le jeu { $game } à certains salons et à leurs fils. Sans sélection, il est autorisé partout.
settings-channels = Salons pour { $game } : tous

settings-coins = Pièces
settings-largest-bet = Mise maximale : **{ $largest }**
settings-cap = Les mines paient au plus **{ $cap }** la mise
settings-gifts-on = Dons entre membres : **activés**
settings-gifts-off = Dons entre membres : **désactivés**
settings-limits = Limites
settings-turn-gifts-off = Désactiver les dons
settings-turn-gifts-on = Activer les dons
settings-largest-bet-input = Mise maximale (10 à 1b, un milliard)
settings-cap-input = Plafond aux mines (2 à 1000 × la mise)
settings-bet-too-small = Une mise de { $bet } est trop faible pour jouer. La mise maximale peut aller de 10 à un milliard de pièces.
settings-unchanged = Rien n’a été modifié.

settings-raffles = Giveaways
settings-no-host-role = Hôtes : les membres ayant Gérer le serveur ou Gérer les événements
settings-host-role = Hôtes : { $role }, et les membres ayant Gérer le serveur ou Gérer les événements
settings-beacon-on = Hasard public : **activé**
settings-beacon-off = Hasard public : **désactivé**
settings-beacon-meaning = Le hasard public de drand empêche même le bot de choisir les gagnants d’un giveaway. Un hôte peut en décider autrement avec `beacon`.
settings-turn-beacon-off = Sans hasard public
settings-turn-beacon-on = Avec hasard public
settings-host-role-purpose = Le menu désigne un rôle dont les membres peuvent aussi organiser des giveaways.
settings-host-role-menu = Rôle d’hôte : aucun

settings-region = Langue et heure
settings-language = Langue des messages publics : **{ $language }**
settings-language-auto = celle définie dans Discord
settings-language-choice = Messages publics : { $language }
settings-language-purpose = Le menu choisit la langue des messages publics. Les réponses privées suivent celle de chaque membre.
settings-zone = Fuseau horaire : **{ $zone }**
settings-zone-meaning = Ce fuseau vaut pour les dates saisies et pour les mois des classements.
settings-zone-input = Fuseau horaire
settings-zone-hint = Europe/Paris, America/Toronto ou UTC
settings-bad-zone = Je ne connais pas ce fuseau horaire. Utilise un nom comme Europe/Paris, America/Toronto ou UTC.
settings-near-zones = Noms proches : { $zones }.

settings-page = `/settings` permet aux membres ayant Gérer le serveur de désactiver chaque jeu ou de le limiter à certains salons, de plafonner les mises, de désactiver les dons, de désigner un rôle d’hôte pour les giveaways, et de régler la langue et le fuseau horaire.
