command-help = Les jeux, et comment les vérifier

help-title = Des jeux de hasard que tout le monde peut vérifier
help-menu = En savoir plus sur…

wheel-summary = `/wheel spin` : tire des gagnants ou des équipes, ou organise un giveaway.
wheel-page =
    `/wheel spin` tire au sort parmi des noms que tu tapes, colles ou envoies, ou parmi les membres d’un rôle ou d’un salon vocal. `Léa *3` donne trois tickets à Léa, et `prizes` attribue un lot à chaque gagnant.
    Dans le menu d’un message, sous Applications, **Draw from this** tire parmi ses réactions, votes, mentions ou lignes.
    `/wheel teams` forme des équipes de même taille.
    `/wheel list save` enregistre une classe ou un club, et retient qui a eu son tour.
    `/giveaway` ou `/wheel raffle` lance un giveaway à durée limitée, et `/wheel raffles` en donne la liste.
wheel-try = Essayer la roue

uno-summary = `/uno play` : une table pour 2 à 10 membres et ordis.
uno-page =
    `/uno play` ouvre une table. Appuie sur **Main** pour voir tes cartes en privé.
    `/uno rules` donne les règles, et `/uno top` le classement.
    Après une manche, **Analyse** montre où elle a basculé. `/uno odds` évalue une main.
    `/uno stats` indique combien de temps dure une manche et quelle place gagne, puis mène aux règles maison et aux stratégies.
uno-try = Essayer le Uno

verify-name = Vérifier un résultat
verify-page = Chaque résultat a son relevé. Appuie sur **Vérifier** en dessous, ou utilise `/verify`, pour voir qui a tiré au sort et avec quelles chances, et obtenir le fichier, que tout le monde peut vérifier sans ce bot. Les tirages sont numérotés dans chaque salon : un tirage supprimé laisse donc un trou.
