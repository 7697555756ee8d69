lists-line = ligne { $number }
lists-row = ligne { $number }
lists-quote = « { $text } »
lists-and-more = { $first } et { $more } de plus
lists-entries = { $count } { $count ->
    [one] entrée
   *[other] entrées
}

lists-legacy-encoding = Le fichier n’est pas en UTF-8 et a été lu en { $encoding }. Si des lettres s’affichent mal, enregistre-le en UTF-8.
lists-one-sheet = Seule la feuille { $number } sur { $of } a été lue. Pour en utiliser une autre, enregistre-la dans un fichier à part.
lists-columns = { $count ->
    [one] de la colonne
   *[other] des colonnes
} { $letters }
lists-names-from = Les noms viennent { $names }.
lists-names-and-weights-from = Les noms viennent { $names }, les poids de la colonne { $weights }.
lists-unused-numbers = Aucune colonne ne sert de poids ; indique la colonne des poids pour en utiliser une.
lists-no-header = Aucun en-tête trouvé : la première ligne compte donc aussi comme une entrée.
lists-commas-in-names = Chaque ligne est un seul nom, virgules comprises.
lists-both-separators = Ici, virgules et points-virgules séparent les noms. Pour garder une virgule dans un nom, mets un nom par ligne.
lists-conjunction = Le dernier { $word } a été lu comme une virgule.
lists-markers = Les numéros ou les puces de la liste ne font pas partie des noms.
lists-addresses = J’ai ignoré { $count ->
    [one] l’adresse e-mail à côté d’un nom
   *[other] les adresses e-mail à côté de { $count } noms
}.
lists-senders = Chaque personne ayant écrit dans la discussion compte une fois.
lists-rejoined = Une personne connectée plusieurs fois ne compte qu’une fois, ce qui écarte { $count } { $count ->
    [one] ligne
   *[other] lignes
}.
lists-weightless = J’ai écarté { $entries } de poids nul ou négatif (premier cas à la { $place }).
lists-duplicates = { $count } { $count ->
    [one] doublon
   *[other] doublons
}
lists-duplicates-found = J’ai trouvé { $duplicates } : { $names }. Un nom cité deux fois compte double ; dedupe ne garde que le premier.
lists-duplicates-dropped = dedupe a retiré { $duplicates }, en gardant la première occurrence de { $names }.
lists-passed-over = J’ai ignoré { $things }.
lists-passed-title = le titre
lists-passed-around = le texte autour du tableau
lists-passed-header = l’en-tête à la { $place }
lists-passed-total = le total à la { $place }
lists-passed-headings = { $count ->
    [one] l’intertitre à la { $place }
   *[other] { $count } intertitres (le premier à la { $place })
}
lists-passed-unnamed = { $count ->
    [one] { $count } ligne sans nom ({ $place })
   *[other] { $count } lignes sans nom (la première à la { $place })
}
lists-passed-no-people = { $count ->
    [one] { $count } ligne qui n’est pas une personne ({ $place })
   *[other] { $count } lignes qui ne sont pas des personnes (la première à la { $place })
}
lists-passed-absent = { $count ->
    [one] { $count } personne absente ({ $place })
   *[other] { $count } personnes absentes (la première à la { $place })
}

lists-too-large = La liste dépasse la limite de { $limit } Mio. Ne garde que les noms et les poids.
lists-workbook-limit = { $what ->
    [xml] Le classeur dépasse la limite de { $limit } éléments XML, comme les cellules, remplies ou vides.
    [strings] Le classeur dépasse la limite de { $limit } chaînes partagées.
    [styles] Les styles, les noms et la liste des feuilles du classeur dépassent la limite de { $limit } Mio.
    [cell] Une cellule ou une balise du classeur dépasse la limite de { $limit } Mio.
    [depth] Le XML du classeur dépasse la limite de { $limit } niveaux d’imbrication.
   *[size] Une fois décompressé, le classeur dépasse la limite de { $limit } Mio.
} Enregistre sa feuille de noms en CSV.
lists-too-many-entries = La liste dépasse la limite de { $limit } entrées. Donne un poids à un nom au lieu de le répéter, ou divise la liste.
lists-too-many-cells = Le tableau dépasse la limite de { $columns } colonnes ou de { $cells } cellules remplies. Ne garde que les noms et les poids, une entrée par ligne.
lists-long-label = Le nom à la { $place }, { $value }, dépasse la limite de { $limit } caractères. Raccourcis-le, ou mets un nom par ligne.
lists-empty = Personne à tirer au sort : la liste n’a aucun nom. Mets un nom par ligne.
lists-all-weightless = Personne à tirer au sort : tous les poids sont nuls ou négatifs. Donne à quelqu’un un poids supérieur à zéro.
lists-wrong-kind = C’est { $kind ->
    [binary] un fichier binaire
    [nested] un zip dans un zip
    [doc] un ancien fichier Office (.xls, .doc) ou un classeur protégé par mot de passe
    [docx] un document Word
    [pptx] un fichier PowerPoint
    [xlsb] un classeur binaire (.xlsb)
    [ods] un fichier OpenDocument (.ods)
    [odt] un fichier OpenDocument (.odt)
    [pdf] un PDF
    [rtf] un document en texte enrichi (RTF)
    [html] un document HTML
    [xml] un document XML
    [json] un fichier JSON
    [png] une image PNG
    [jpg] une image JPEG
    [gif] une image GIF
    [webp] une image WebP
    [gz] une archive gzip
   *[other] un fichier de type .{ $kind }
}, pas une liste. Enregistre les noms dans un fichier texte, CSV, TSV ou xlsx, ou colle-les.
lists-damaged = Le fichier est endommagé ou protégé par un mot de passe. Enregistre-le à nouveau, ou colle les noms.
lists-not-one-file = Le zip contient { $count ->
    [one] { $count } fichier
   *[other] { $count } fichiers
}. Décompresse-le et envoie celui qui contient les noms.
lists-damaged-text = Le texte à la { $place } est endommagé. Retape cette ligne et enregistre la liste en UTF-8.
lists-flaw = { $flaw ->
    [ambiguous] est ambigu : son séparateur peut marquer des milliers ou des décimales. Écris-le comme 1000 ou 1.5
    [comma] contient une virgule. Écris-le comme 1000 ou 1.5
    [fine] dépasse la limite de six décimales. Arrondis-le
    [large] dépasse la limite d’un milliard (1000000000). Réduis tous les poids
   *[other] n’est pas un nombre. Écris-le comme 3 ou 0.5
}
lists-bad-weight = Le poids à la { $place }, { $value }, { $flaw }. Pour lire la liste sans poids, indique none comme colonne des poids.
lists-bad-suffix = L’entrée à la { $place }, { $value }, se termine par un poids qui { $flaw }. Si le tout est un nom, ajoute *1 à la fin.
lists-no-weight = Le nom à la { $place }, { $value }, n’a pas de poids. Donne-lui-en un (0 l’écarte), ou indique none comme colonne des poids.
lists-extra-cell = La { $place } a plus de cellules que l’en-tête : { $value } est en trop. Mets entre guillemets droits un nom qui contient une virgule, et écris les nombres comme 1000 ou 1.5.
lists-formula-error = Le nom à la { $place } est l’erreur de tableur { $value }. Corrige sa formule, ou supprime la ligne.
lists-no-such-column = Le tableau n’a pas de colonne { $value }. Ses colonnes sont : { $columns }.
lists-shared-header = Plusieurs colonnes s’intitulent { $value }. Choisis-en une par son numéro, comme #{ $number }.
lists-no-names = La colonne intitulée { $value } est vide. Ajoutes-y les noms, ou choisis la colonne qui les contient.
lists-same-column = Une même colonne ne peut pas contenir les noms et les poids. Choisis-en une autre, ou indique none comme colonne des poids.

lists-comma-in-weight = L’entrée à la { $place }, { $value }, est ambiguë : sa virgule peut faire partie du poids ou annoncer un autre nom.
lists-number-after-colon = L’entrée à la { $place }, { $value }, est ambiguë : le nombre après les deux-points peut être un poids ou faire partie du nom.
lists-text-and-number = La liste est ambiguë : à la { $place }, { $value }, le nombre peut être un poids ou non.
lists-heading-or-name = La liste est ambiguë : la { $place }, { $value }, peut être un intertitre ou un nom.
lists-numbering-or-name = La liste est ambiguë : la { $place }, { $value }, peut commencer par une numérotation ou par une partie du nom.
lists-comma-in-name = La liste est ambiguë : { $value } peut être un seul nom ou plusieurs.
lists-one-or-two = La liste est ambiguë : { $value } peut être un seul nom ou deux.
lists-chat-log = On dirait des messages d’une discussion, pas des noms : la { $place } est { $value }.
lists-which-names = Quelle colonne contient les noms ? Indique l’une de celles-ci : { $columns }.
lists-which-weights = Quelle colonne contient les poids ? Indique none, ou l’une de celles-ci : { $columns }.
lists-perhaps-weights = La liste est ambiguë : les nombres de la colonne { $column } peuvent être des poids ou autre chose, comme des identifiants ou les réponses à une question.

lists-answer-names = Noms : { $column }
lists-answer-weights = Poids : { $column }
lists-answer-no-weights = Sans poids
lists-answer = { $way ->
    [weights] Ce sont des poids
    [headings] Sans les intertitres
    [names] Ce sont des noms
    [numbering] Sans la numérotation
    [semicolons] Couper aux points-virgules
    [commas] Couper aux virgules
    [split] Deux noms
    [whole] Un seul nom
    [thousands] Milliers
    [decimals] Décimales
    [senders] Ceux qui ont écrit
    [lines] Chaque ligne
   *[text] Partie du nom
}
lists-sample = { $entries } : { $names }
lists-sample-unknown = Ses entrées ne seront connues qu’après ce choix.
lists-weighted-name = { $name } × { $weight }

lists-read = Lecture de { $entries }, { $weighted ->
    [yes] avec poids
   *[no] sans poids
}.
lists-see-flags = (Voir --column et --weight-column.)
lists-choose-flag = Choisis une lecture :

lists-flattened = Cela se lit comme un seul nom, car Discord remplace les retours à la ligne d’une option par des espaces. Sépare les noms par des virgules, ou colle-les dans un champ, un par ligne.
lists-paste = Coller des noms
lists-box-title = Noms
lists-box-label = Un nom par ligne
lists-box-hint =
    Léa
    Hugo *3
    Martin, Zoé
lists-box-was-full = ⚠️ Le champ était plein : ta liste a peut-être été tronquée. Une liste plus longue peut être envoyée avec `file`.
lists-preview-of-file = Aperçu de { $file }
lists-preview-of-names = Aperçu de tes noms
lists-summary = **{ $entries }**, { $weighted ->
    [yes] avec poids
   *[no] sans poids
} :
lists-choose = Quelle est la bonne lecture ?
lists-choose-and-go = Quelle est la bonne lecture ? Je continue avec celle que tu choisis.
lists-keep-duplicates = Garder les doublons
lists-drop-duplicates = Retirer les doublons
lists-edit = Modifier
lists-name-menu = Colonne des noms
lists-weight-menu = Colonne des poids
lists-done = C’est fait.
lists-role-is-no-name = Un rôle n’est pas un nom. Pour tirer parmi ses membres, utilise l’option role.
lists-pick-not-alone = Un membre mentionné doit figurer seul : sépare-le du reste du texte par des virgules.
