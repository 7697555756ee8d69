command-privacy = Voir, télécharger ou effacer tes données, ou désactiver les mises pour toi

privacy-title = Confidentialité
privacy-betting-on = Les mises sont **activées** pour toi.
privacy-betting-off = Les mises sont **désactivées** pour toi.
privacy-stored =
    Sur ce serveur, je conserve ton identifiant et ton nom Discord avec :
    - tes pièces, et chacun de leurs mouvements
    - tes parties, tes participations aux giveaways et tes listes enregistrées
    - les relevés de ces parties et de ces tirages
privacy-promises = Je ne lis un message que si quelqu’un choisit **Draw from this** dessus, et je ne t’envoie aucun message privé. Si on me retire d’un serveur, ses données sont effacées 30 jours après.
privacy-download = Télécharger mes données
privacy-opt-out = Désactiver les mises
privacy-opt-in = Réactiver les mises
privacy-erase = Effacer mes données
privacy-file = Voici ce que je conserve à ton sujet sur ce serveur. Les montants sont en pièces, et `/verify` te fournit chacun des relevés cités.

privacy-ask-to-erase =
    {"**"}Effacer tes données sur ce serveur ?** C’est irréversible.
    - Ton solde de { $balance }, ton historique et tes places aux classements disparaissent.
    - Tu quittes tous les giveaways et toutes les listes enregistrées.
    - Les relevés conservés restent vérifiables, mais ne te nomment plus.
privacy-what-stays = Les messages et fichiers déjà publiés restent, tout comme ce que d’autres ont écrit à ton sujet. Si tu as désactivé les mises, elles le restent, et tes dons des dernières 24 heures seront déduits d’un nouveau départ.
privacy-erase-for-good = Effacer définitivement
privacy-keep = Garder mes données
privacy-erased = Tes données sur ce serveur ont été effacées. Si tu rejoues, ce sera comme la première fois.

privacy-opted-out = Tu as désactivé les mises pour toi, donc rien n’a été prélevé. `/privacy` permet de les réactiver.
privacy-stake-in-play = Tu as une mise en jeu, donc rien n’a été effacé. Termine d’abord cette partie ; `/mines` réaffiche une partie en cours.
privacy-at-a-table = Tu participes à une partie de Uno en cours, donc rien n’a été effacé. Réessaie quand elle sera terminée.
privacy-in-a-draw = Tu figures dans un giveaway ou un tirage scellé dont le résultat est attendu, donc rien n’a été effacé. Réessaie quand il sera affiché.

privacy-page = `/privacy` montre ce que je conserve à ton sujet, et te permet de le télécharger, de l’effacer ou de désactiver les mises pour toi.
