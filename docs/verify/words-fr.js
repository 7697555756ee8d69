// The page's text in French, model-translated from words-en-US.js.
"use strict";

addWords("fr", {
  "page.title": "Vérifier un relevé · croupier",
  "page.heading": "Vérifier un relevé",
  "page.chooseFile": "Choisir un fichier",
  "page.verdict": "Verdict",
  "page.language": "Langue",
  "about.heading": "À propos de cette page",
  "about.what":
    "Elle vérifie les relevés du bot Discord croupier et ne partage aucun code avec lui. Le relevé ne quitte jamais ton appareil.",
  "about.trust":
    "Si la personne qui gère le bot héberge aussi cette page, tout repose sur son honnêteté.",
  "about.ownCopy": "Utiliser ta propre copie",
  "about.save":
    "Cette page est le dossier <code>docs/verify</code> du code source de croupier. Récupère-le auprès d’une source de confiance, enregistre-le et ouvre <code>index.html</code>. Aucune connexion n’est nécessaire.",
  "about.host":
    "Pour la proposer à d’autres, dépose le dossier tel quel chez n’importe quel hébergeur. Un lien fonctionne avec ta copie si tu gardes tout à partir du <code>#</code>.",
  "stage.reading": "Lecture du relevé",
  "stage.hash": "Calcul d’un hash",
  "stage.list": "Vérification de la liste",
  "stage.draw": "Reconstitution du tirage",
  "stage.rounds": "Reconstitution des manches",

  "text.sentenceGap": " ",
  "text.quoted": "«\u00a0{text}\u00a0»",
  "text.blank": "(vide)",
  "text.erasedName": "Nom effacé {digest}",
  "text.over": "plus de {percent}",
  "size.kib": "{size} Kio",
  "size.mib": "{size} Mio",
  "count.entries": { one: "{count} ticket", other: "{count} tickets" },
  "count.coins": { one: "{count} pièce", other: "{count} pièces" },
  "count.points": { one: "{count} point", other: "{count} points" },
  "count.turns": { one: "{count} tour", other: "{count} tours" },
  "count.moves": { one: "{count} coup", other: "{count} coups" },
  "count.people": { one: "{count} personne", other: "{count} personnes" },

  "pager.previous": "Précédent",
  "pager.next": "Suivant",
  "pager.previousOf": "{list}\u00a0: précédent",
  "pager.nextOf": "{list}\u00a0: suivant",
  "pager.position": "{first}–{last} sur {total}",
  "pager.nobody": "Aucun résultat",
  "pager.search": "Chercher un nom ou un identifiant Discord",
  "list.winners": "gagnants",
  "list.entrants": "participants",
  "list.people": "personnes",
  "list.teams": "équipes",
  "list.changes": "modifications",
  "list.amendments": "modifications après le tirage",
  "list.replaced": "gagnants remplacés",
  "list.scores": "scores",
  "list.rounds": "manches",
  "list.hands": "mains",
  "list.moves": "coups",

  "verdict.none": "Pas encore de relevé",
  "verdict.howToStart":
    "Dans Discord, appuie sur Vérifier sous un résultat, puis sur son lien. Ou enregistre le fichier fourni par Vérifier et choisis-le ici.",
  "verdict.whatFollows": "Cette page recalcule alors le résultat, sur ton appareil.",
  "verdict.checking": "Vérification…",
  "verdict.unreadable": "Vérification impossible",
  "verdict.crashed":
    "Cette page a planté pendant la vérification, ce qui ne dit rien du relevé. Essaie un navigateur plus récent ou un appareil avec plus de mémoire.",
  "verdict.invalid": "Non valide",
  "verdict.doNotRely":
    "Ne te fie pas à ce relevé. Récupère-le à nouveau avec Vérifier dans Discord et, s’il échoue aussi, préviens la modération du serveur.",
  "verdict.where": "Endroit dans le fichier",
  "verdict.contentsHash": "Hash de son contenu",
  "verdict.valid": "Valide",
  "verdict.validSoFar": "Valide jusqu’ici",
  "verdict.noResult": "Valide, pas encore de résultat",
  "verdict.only.seal":
    "Ceci est un sceau, qui fixe un tirage avant qu’il ait lieu. Le résultat figure dans un relevé ultérieur.",
  "verdict.only.frozen_list":
    "Ceci est la liste d’un giveaway, figée avant le tirage. Le résultat figure dans un relevé ultérieur.",
  "verdict.same": "Le résultat a été recalculé, et il est identique.",
  "verdict.confirmed": "Le nombre aléatoire public qui l’a déterminé est confirmé.",
  "verdict.confirmedSeveral":
    "Les {count} nombres aléatoires publics qui ont déterminé ses manches sont confirmés.",
  "verdict.unchecked":
    "Mais <strong>le nombre aléatoire public qui l’a déterminé n’a pas été vérifié.</strong>",
  "verdict.uncheckedSeveral":
    "Mais <strong>les {count} nombres aléatoires publics qui ont déterminé ses manches n’ont pas été vérifiés.</strong>",
  "verdict.compareWithDiscord":
    "Assure-toi que Discord affiche ce même hash, l’empreinte du relevé\u00a0:",
  "verdict.compareWithHost":
    "Assure-toi que l’hôte t’a donné ce même hash, l’empreinte du relevé\u00a0:",
  "verdict.compareAmendment": "Et celui-ci pour le dernier changement de gagnants\u00a0:",
  "late.lead": "Publié en retard.",
  "late.list": "La liste a été publiée {delay} après la clôture du giveaway.",
  "late.seal": "Le sceau a été publié {delay} après sa création.",
  "late.roundSeal": "Le sceau d’une manche a été publié {delay} après sa création.",
  "late.risk":
    "Une panne peut l’expliquer, mais toutes les 3 secondes, la personne qui gère le bot pouvait tenter d’obtenir un autre résultat.",

  "relay.ask": "Vérifier le nombre aléatoire",
  "relay.note":
    "La page demande à {host} le nombre publié à ce moment-là. Le relevé n’est pas envoyé.",
  "relay.asking": "Demande envoyée à {host}…",
  "relay.unreachable":
    "Le service qui publie ces nombres est injoignable. Vérifie ta connexion et réessaie.",
  "relay.fails":
    "Le service qui publie ces nombres a répondu par l’erreur {status}. Réessaie plus tard.",
  "relay.garbled":
    "Le service qui publie ces nombres a donné une réponse illisible pour cette page. Réessaie plus tard.",
  "relay.lacks": "Le service qui publie ces nombres n’a pas le numéro {round}. Réessaie plus tard.",
  "relay.notDue":
    "Le service qui publie ces nombres n’a pas le numéro {round}. D’après ton horloge, son heure n’est même pas venue\u00a0: aucun vrai relevé ne peut le contenir.",

  "draw.host": "Hôte",
  "draw.wanted": "Gagnants prévus",
  "draw.winner": "Gagnant",
  "draw.winnerSeveral": "Gagnants",
  "draw.winsPrize": "{who} remporte {prize}",
  "draw.chanceToWin": "{entries}, chances de gagner\u00a0: {chance}",
  "draw.chanceInPick": "{entries}, chances à ce tirage\u00a0: {chance}",
  "chances.resting": {
    one: "{count} personne avait déjà eu son tour et ne pouvait gagner que s’il ne restait personne d’autre.",
    other:
      "{count} personnes avaient déjà eu leur tour et ne pouvaient gagner que s’il ne restait personne d’autre.",
  },
  "chances.equal": "Les chances étaient égales.",
  "chances.otherwiseEqual": "À part cela, les chances étaient égales.",
  "chances.allWin":
    "Tout le monde était sûr de gagner. Certains avaient plus de tickets, ce qui ne pouvait changer que l’ordre.",
  "chances.unequal": "Les chances n’étaient pas égales.",
  "chances.range": "Les personnes en lice avaient chacune entre {least} et {most}.",
  "entrants.heading": {
    one: "Liste de {count} participant",
    other: "Liste de {count} participants",
  },
  "entrants.chanceToWin": "Avec les chances de gagner de chaque personne.",
  "entrants.chanceToBeFirst": "Avec les chances de chaque personne de sortir en premier.",
  "entrants.number": "Nº {number}",
  "entrants.listedSeveral": "figure {count} fois",
  "entrants.hadTurn": "a eu son tour",
  "entrants.won": "a gagné",
  "entrants.id": "ID {id}",
  "spin.heading": "Un lancer de roue",
  "spin.sealHeading": "Le sceau d’un lancer de roue",
  "spin.owedLead": "Certains étaient prioritaires.",
  "spin.owed": {
    one: "{count} personne avait manqué son tour et est donc passée avant les autres.",
    other: "{count} personnes avaient manqué leur tour et sont donc passées avant les autres.",
  },
  "spin.rule": "Règle",
  "spin.mode.repeat": "Un gagnant peut gagner à nouveau",
  "spin.mode.no-repeat": "Un gagnant quitte la roue",
  "spin.mode.everyone-once": "Un gagnant attend que tout le monde ait eu son tour",
  "spin.shown": "Présentation",
  "spin.lastStanding": "En retirant des noms jusqu’à ne laisser que les gagnants",
  "spin.ofWheel": "Lancer de cette roue",
  "spin.number": "Numéro {number}",
  "spin.source": "Noms, selon le bot",
  "source.any_reaction": "Les personnes ayant réagi à <link>un message</link>",
  "source.reaction": "Les personnes ayant réagi avec {text} à <link>un message</link>",
  "source.vote": "Les personnes ayant voté pour {text} dans <link>un message</link>",
  "source.mentions": "Les personnes mentionnées dans <link>un message</link>",
  "source.lines": "Les lignes d’<link>un message</link>",
  "source.file": "Le fichier {text} joint à <link>un message</link>",
  "teams.heading": "Une répartition en équipes",
  "teams.sealHeading": "Le sceau d’une répartition en équipes",
  "teams.size": { one: "{people} en {count} équipe.", other: "{people} en {count} équipes." },
  "teams.team": "Équipe {number}",

  "mines.heading": "Une partie de mines",
  "mines.ending.hit": "{who} a touché une mine.",
  "mines.ending.collected": "{who} a encaissé.",
  "mines.ending.self_collected":
    "{who} n’avait plus de case risquée à ouvrir\u00a0: les gains ont été encaissés automatiquement.",
  "mines.ending.gave_up": "{who} a abandonné.",
  "mines.bet": "Mise",
  "mines.paid": "Gain versé",
  "mines.hazard": "mine",
  "mines.move": "Coup {number}",
  "mines.layout": "Les {count} mines étaient dans les cases {cells}.",
  "mines.moves": "Coups",
  "mines.hazardCell": "Case {cell}\u00a0: une mine",
  "mines.safeCell": "Case {cell}\u00a0: sûre",
  "mines.safeChance": "Elle avait {chance} de chances d’être sûre",

  "raffle.heading": "Un giveaway",
  "raffle.listHeading": "La liste d’un giveaway, figée à sa clôture",
  "raffle.prize": "Lot\u00a0: {prize}",
  "raffle.empty": "La liste était vide à la clôture, il n’y a donc pas de gagnant.",
  "raffle.replacement":
    "{entries}, a remplacé un gagnant. Chances de gagner au départ\u00a0: {chance}",
  "raffle.noWinnerLeft": "Il ne reste aucun gagnant.",
  "raffle.amendedLead": "Les gagnants ont été changés après le tirage.",
  "raffle.amended": "Par qui et pourquoi\u00a0: voir plus bas.",
  "raffle.prizes": "Lots, le meilleur d’abord",
  "raffle.coins": "Pièces",
  "raffle.coinsEach": {
    one: "{count} pièce de jeu par gagnant",
    other: "{count} pièces de jeu par gagnant",
  },
  "raffle.claim": "Délai pour réclamer",
  "raffle.claimWithin": "{span}. Le relevé n’indique pas qui a réclamé, ni quand.",
  "raffle.opened": "Ouverture",
  "raffle.closed": "Clôture",
  "raffle.wasToClose": "Clôture prévue",
  "raffle.role": "Rôle requis",
  "raffle.roleId": "Le rôle d’identifiant {role}",
  "raffle.bonus": "Bonus",
  "raffle.bonusEntries": {
    one: "{count} ticket de plus pour le rôle d’identifiant {role}",
    other: "{count} tickets de plus pour le rôle d’identifiant {role}",
  },
  "raffle.timeInServer": "Ancienneté sur le serveur",
  "raffle.minDays": { one: "Au moins {count} jour", other: "Au moins {count} jours" },
  "change.afterDraw": "Modifications après le tirage",
  "change.nextIsKnown":
    "Le tirage a fixé l’ordre des suppléants\u00a0: qui remplace un gagnant peut donc savoir à qui cela profite.",
  "change.beforeClose": "Modifications avant la clôture",
  "change.by": "Par {who}, {time}",
  "change.byBot": "Par le bot, {time}",
  "change.reason": "Motif\u00a0: {reason}",
  "change.noReason": "Aucun motif donné",
  "change.removed": "A retiré {who} de la liste",
  "change.restored": "A remis {who} sur la liste",
  "change.closedEarly": "A clos le giveaway en avance",
  "change.edited": "A modifié {term}\u00a0: {from} → {to}",
  "change.nothing": "rien",
  "change.rerolled": "Relance pour remplacer {old}\u00a0: {next} venait ensuite",
  "change.rerolledLast": "Relance pour remplacer {old}\u00a0: il ne restait personne",
  "change.passedOver": "{old} a perdu sa place\u00a0: {next} venait ensuite",
  "change.passedOverLast": "{old} a perdu sa place\u00a0: il ne restait personne",
  "term.prize": "le lot",
  "term.prizes": "les lots",
  "term.description": "la description",
  "term.winners": "le nombre de gagnants",
  "term.ends": "la fin",
  "reason.left_server": "La personne avait quitté le serveur",
  "reason.lost_role": "La personne n’avait plus le rôle requis",
  "reason.unclaimed": "Le lot n’a pas été réclamé à temps",
  "reason.changed_outside": "Les conditions enregistrées avaient été modifiées hors du bot",

  "uno.heading": "Une manche de Uno",
  "uno.matchHeading": "Manche {number} d’un match de Uno",
  "uno.sealHeading": "Le sceau d’une manche de Uno",
  "uno.matchSealHeading": "Le sceau de la manche {number} d’un match de Uno",
  "uno.loneRoundLead": "Le score n’est pas vérifié.",
  "uno.loneRound":
    "Il manque à ce relevé les manches précédentes du match. Le fichier fourni par Vérifier les contient.",
  "uno.computer": "{name} (ordi)",
  "uno.players": "Joueurs",
  "uno.cardsEach": "Cartes par joueur",
  "uno.rules": "Règles maison",
  "uno.ruleSeparator": "\u202f; ",
  "uno.noRules": "Aucune",
  "uno.stake": "Mise",
  "uno.stakeEach": "{coins} par personne",
  "uno.target": "Match en",
  "uno.brokenOff": "La manche a été interrompue, personne n’a donc gagné.",
  "uno.won": "{who} a gagné {points} après {turns}, {ending}.",
  "uno.wonSeveral": "{who} ont gagné {points} par personne après {turns}, {ending}.",
  "uno.ending.went_out": "en posant sa dernière carte",
  "uno.ending.last_seated": "faute d’adversaire à la table",
  "uno.ending.no_progress": "avec le moins de points en main quand le jeu s’est bloqué",
  "uno.finalScore": "Score final du match",
  "uno.score": "Score après cette manche",
  "uno.earlierRounds": "Manches précédentes",
  "uno.round": "Manche {number}\u00a0: {result}",
  "uno.lateRound": "Manche {number}, scellée en retard\u00a0: {result}",
  "uno.roundHash": "Son hash",
  "uno.play": "Le déroulement",
  "uno.deal": "La donne, dans l’ordre des places",
  "uno.firstCard": "La première carte était {card}",
  "uno.got": "{who} a reçu {cards}",
  "uno.gotNothing": "{who} n’a reçu aucune carte, car il n’en restait plus",
  "uno.move": "{who} {move}",
  "uno.safeMove": "À sa place, le bot {move}",
  "move.play": "a joué {card}",
  "move.draw": "a pioché",
  "move.drawCards": "a pioché {cards}",
  "move.drawNothing": "n’a rien pioché, car il ne restait plus de carte",
  "move.color": "a choisi {color}",
  "move.swap": "a échangé sa main avec {other}",
  "move.pass": "a passé",
  "move.accept": "a accepté la pénalité",
  "move.challenge": "a lancé un défi contre le +4",
  "move.uno": "a dit Uno",
  "move.catch": "a dit contre-Uno",
  "move.timeout": "a dépassé le temps imparti",
  "move.leave": "a quitté la table",
  "card.colored": "{rank} {color}",
  "color.R": "Rouge",
  "color.Y": "Jaune",
  "color.G": "Vert",
  "color.B": "Bleu",
  "rank.S": "Passe-tour",
  "rank.R": "Inversion",
  "rank.D": "+2",
  "rank.W": "Joker",
  "rank.W4": "Joker +4",
  "rule.free-wild-four": "+4 à tout moment",
  "rule.stacking": "cumul",
  "rule.stack-any": "cumul de tous les +2 et +4",
  "rule.draw-to-match": "piocher jusqu’à pouvoir jouer",
  "rule.seven-zero": "le 7 échange les mains et le 0 les fait tourner",
  "rule.jump-in": "interception",
  "rule.must-play": "obligation de jouer une carte qui convient",
  "rule.no-challenge": "pas de défi",
  "rule.auto-uno": "pas besoin de dire Uno",

  "origin.heading": "Quand et où",
  "origin.recorded": "Enregistré",
  "origin.server": "Identifiant du serveur",
  "origin.terminal": "Aucun\u00a0: créé dans un terminal",
  "origin.commitment": "Hash de départ",
  "origin.commitmentNote":
    "Le hash du nombre aléatoire secret du bot. Discord est censé l’avoir affiché dès le début.",
  "origin.previousSpin": "Hash du lancer précédent",
  "origin.previousRound": "Hash de la manche précédente",
  "numbering.heading": "Tirage {number} de son salon",
  "numbering.drawnLead": "L’hôte avait déjà tiré au sort.",
  "numbering.drawn": {
    one: "L’hôte avait fait {count} autre tirage sur ce serveur dans l’heure précédente.",
    other: "L’hôte avait fait {count} autres tirages sur ce serveur dans l’heure précédente.",
  },
  "numbering.notDrawn":
    "Son hôte n’avait fait aucun autre tirage sur ce serveur dans l’heure précédente.",
  "numbering.note":
    "Les numéros se suivent dans chaque salon\u00a0: un tirage supprimé laisse donc un trou. Chaque tirage cite aussi le hash d’ouverture du précédent.",
  "numbering.channel": "Identifiant du salon",
  "numbering.opening": "Hash d’ouverture de ce tirage",
  "numbering.previous": "Hash d’ouverture du tirage précédent",
  "posting.list.heading": "La liste figée dans Discord",
  "posting.list.open":
    "<link>Ouvre le message de la liste figée dans Discord</link>. Il doit afficher le hash ci-dessous et ne pas être marqué comme modifié.",
  "posting.list.hash": "Hash de la liste figée",
  "posting.seal.heading": "Le sceau dans Discord",
  "posting.seal.open":
    "<link>Ouvre le message du sceau dans Discord</link>. Il doit afficher le hash ci-dessous et ne pas être marqué comme modifié.",
  "posting.seal.hash": "Hash du sceau",
  "posting.posted": "Publié",
  "posting.beacon": "Nombre aléatoire public",
  "posting.beaconRound": "Numéro {round} de drand, prévu le {time}",

  "proves.heading": "Ce que cela prouve",
  "proves.fixed":
    "Ce qui figure ci-dessus respecte les règles et donne ce hash. Rien ne peut y changer sans changer le hash.",
  "proves.follows":
    "Le résultat découle, selon les règles, du contenu du relevé, et le relevé donne ce hash.",
  "proves.beacon":
    "Si le message dans Discord est tel que décrit plus haut\u00a0: tout était fixé avant la publication de ce nombre, donc ni l’hôte ni la personne qui gère le bot n’ont pu choisir le résultat.",
  "proves.uncheckedBeacon":
    "Si le nombre aléatoire public est authentique, ce qui n’est pas encore vérifié, et si le message dans Discord est tel que décrit plus haut\u00a0: tout était fixé avant la publication de ce nombre, donc ni l’hôte ni la personne qui gère le bot n’ont pu choisir le résultat.",
  "proves.commitment":
    "Si Discord a affiché le même hash de départ, le nombre aléatoire secret du bot était fixé dès le début et n’a pas été changé en fonction de ce que les gens ont fait.",
  "unproven.heading": "Ce que cela ne prouve pas",
  "unproven.yourGame":
    "Que c’est le relevé de ton jeu. N’importe qui peut fabriquer un relevé valide\u00a0: compare donc le hash avec celui de Discord.",
  "unproven.result": "Un quelconque résultat. Pour cela, vérifie le relevé publié après le tirage.",
  "unproven.onlyMessage":
    "Qu’aucun autre message n’a été publié puis supprimé pour ce tirage. Seuls des témoins l’auraient remarqué.",
  "unproven.clock":
    "Que l’horloge de Discord est juste, et que drand, le groupe qui produit les nombres aléatoires publics, a gardé celui-ci secret jusqu’à l’heure prévue.",
  "unproven.hands": "Que la personne qui gère le bot n’a pas dévoilé les mains.",
  "unproven.random":
    "Que le nombre aléatoire du bot était vraiment aléatoire. La personne qui gère le bot a pu essayer des nombres jusqu’à ce que le résultat lui plaise. L’hôte peut écarter ce risque en demandant un tirage scellé, avec l’option «\u00a0beacon\u00a0».",
  "unproven.secret":
    "Que la personne qui gère le bot, qui connaissait ce nombre, ne l’a ni choisi ni divulgué.",
  "unproven.raffleSecret":
    "Que la personne qui gère le bot, qui connaissait ce nombre, ne l’a ni choisi ni divulgué, et n’a pas ajouté de tickets en conséquence.",
  "unproven.moves": "Que chaque coup a bien été choisi par son joueur.",
  "unproven.entrants":
    "Que chaque participant est une personne réelle et distincte, ni que personne n’a été omis de la liste.",
  "unproven.roles":
    "Qui méritait un bonus ou avait le droit de participer. Un relevé ne contient pas les rôles, ce n’est donc pas vérifié.",
  "unproven.rerolls":
    "Qu’une relance était justifiée, ni qu’il n’y en a pas eu ensuite. Une copie plus ancienne du relevé est valide aussi.",

  "refusal.empty": "Le fichier est vide.",
  "refusal.fileGone":
    "Le navigateur n’a pas pu lire le fichier. Enregistre-le à nouveau, puis choisis-le encore une fois.",
  "refusal.notText":
    "Le fichier n’est pas du texte, ce n’est donc pas un relevé. Le nom d’un relevé se termine par .json ou .json.gz.",
  "refusal.notJson":
    "Ce n’est pas un relevé, ou il est endommagé\u00a0: son texte n’est pas du JSON.",
  "refusal.notRecord": "Ce n’est pas un relevé\u00a0: il n’a ni jeu ni hash.",
  "refusal.endsEarly":
    "Il est tronqué\u00a0: son texte s’arrête avant la fin du relevé. Enregistre à nouveau le fichier.",
  "refusal.gzipDamaged": "Le fichier compressé est tronqué ou endommagé. Enregistre-le à nouveau.",
  "refusal.linkCutOff":
    "Le lien est tronqué ou endommagé. Rouvre-le depuis Discord, ou choisis le fichier.",
  "refusal.linkLetters":
    "Le lien est endommagé\u00a0: il contient des caractères qu’aucun lien de relevé ne contient. Rouvre-le depuis Discord, ou choisis le fichier.",
  "refusal.oldBrowser":
    "Ce navigateur est trop ancien pour le décompresser. Essaie avec un plus récent.",
  "refusal.keyTwice":
    "Il contient deux fois le champ {key}, et pourrait donc se lire de deux façons.",
  "refusal.halfPair":
    "Son texte est endommagé\u00a0: il contient la moitié d’un caractère qui s’écrit en deux parties.",
  "refusal.tooLarge": "Il est trop gros\u00a0: {limit}. Aucun vrai relevé n’est aussi gros.",
  "limit.fileBytes": "le fichier dépasse {size}",
  "limit.unpackedBytes": "une fois décompressé, il dépasse {size}",
  "limit.textBytes": "ses textes totalisent plus de {size}",
  "limit.stringBytes": "l’un de ses textes dépasse {size}",
  "limit.run": "il contient une suite d’espaces ou de chiffres de plus de {size}",
  "limit.values": "il contient plus de {count} valeurs",
  "limit.persons": "il nomme plus de {count} personnes",
  "limit.items": "l’une de ses listes a plus de {count} éléments",
  "limit.fields": "l’un de ses objets a plus de {count} champs",
  "limit.depth": "il a plus de {count} niveaux d’imbrication",

  "flaw.newerFormat":
    "Il est au format {format}, plus récent que cette page. Essaie une copie plus récente de la page.",
  "flaw.newerRules":
    "Il suit la version {version} des règles du Uno, plus récente que cette page. Essaie une copie plus récente de la page.",
  "flaw.hash":
    "Son contenu ne donne pas le hash qu’il indique\u00a0: il a donc été modifié ou endommagé.",
  "flaw.oddNumber":
    "Il contient le nombre {word}, qui n’est pas un simple entier dans les limites permises.",
  "flaw.missing": "Un champ obligatoire manque.",
  "flaw.misplaced": "Il contient un champ qui n’a pas sa place dans un tel relevé.",
  "flaw.straySalt":
    "Un élément qui n’est pas une personne a un sel, ce qui le soustrairait au hash.",
  "flaw.notObject": "Un champ devrait être un objet, et ne l’est pas.",
  "flaw.notArray": "Un champ devrait être une liste, et ne l’est pas.",
  "flaw.notText": "Un champ devrait être du texte, et ne l’est pas.",
  "flaw.notBoolean": "Un champ devrait valoir vrai ou faux, et ce n’est pas le cas.",
  "flaw.notPerson": "Un champ devrait être une personne, et ne l’est pas.",
  "flaw.notId": "Un champ devrait être un identifiant Discord, et ne l’est pas.",
  "flaw.notTime": "Un champ devrait être une date comme 2027-01-05T18:00:00Z, et ne l’est pas.",
  "flaw.notWeight": "Le nombre de tickets de quelqu’un est mal écrit ou hors limites.",
  "flaw.notHex":
    "Un champ devrait compter {count} chiffres hexadécimaux en minuscules, et ce n’est pas le cas.",
  "flaw.notChoice": "Un champ n’a aucune des valeurs permises ici\u00a0: {choices}.",
  "flaw.notExactly": "Un champ devrait être le nombre {number}, et ne l’est pas.",
  "flaw.notNumber": "Un champ devrait être un nombre de {least} à {most}, et ne l’est pas.",
  "flaw.tooFew":
    "Une liste est trop courte\u00a0: sa longueur est de {count}, pour un minimum de {least}.",
  "flaw.tooMany":
    "Une liste est trop longue\u00a0: sa longueur est de {count}, pour un maximum de {most}.",
  "flaw.needsServer": "Il a été créé sur un serveur, mais n’en indique aucun.",
  "flaw.otherServer": "Une partie de son contenu vient d’un autre serveur.",
  "flaw.needsId": "Un membre n’a pas d’identifiant Discord.",
  "flaw.previousOfFirst": "Il se dit le premier, mais en cite un précédent.",
  "flaw.previous": "Il dit porter le numéro {number}, mais ne cite pas le précédent.",
  "flaw.commitment": "Son nombre secret n’est pas celui dont le hash a été publié à l’avance.",
  "flaw.layout":
    "Les mines ne sont pas dans les bonnes cases. Son nombre aléatoire les place en {cells}.",
  "flaw.illegalMove": "Le coup {number}, {move}, est contraire aux règles.",
  "flaw.moveAfterEnd": "Le coup {number} arrive après la fin de la manche.",
  "flaw.unfinished": "Il indique un résultat, mais ses coups ne terminent pas la manche.",
  "flaw.outcome": "Ses coups terminent la manche autrement qu’il ne le dit.",
  "flaw.paid": {
    one: "Le gain est faux\u00a0: il indique {count} pièce, mais les coups en donnent {due}.",
    other: "Le gain est faux\u00a0: il indique {count} pièces, mais les coups en donnent {due}.",
  },
  "flaw.fraction": "La fraction de pièce gardée pour le prochain gain est fausse.",
  "flaw.listHash": "La liste n’est pas celle qui a servi à calculer son hash.",
  "flaw.enteredTwice": "Quelqu’un figure deux fois sur la liste, ce que ce tirage ne permet pas.",
  "flaw.twoDigests": "Un membre figure sur la liste comme deux personnes différentes.",
  "flaw.winnerCount":
    "Le nombre de gagnants est faux\u00a0: il en indique {stated}, mais le tirage en donne {due}.",
  "flaw.winner":
    "Le gagnant {rank} est faux\u00a0: il indique le numéro {stated} de la liste, mais le tirage donne le numéro {due}.",
  "flaw.winnerPerson":
    "Le gagnant {rank} n’est pas la personne qui porte le numéro {entry} sur la liste.",
  "flaw.team": "L’équipe {number} n’est pas celle que donne le tirage.",
  "flaw.raffleWeight":
    "Quelqu’un a un nombre de tickets impossible selon les conditions du giveaway.",
  "flaw.idOrder":
    "La liste est dans le désordre ou contient deux fois un membre. Son ordre pourrait orienter le résultat.",
  "flaw.removedButListed": "Une personne retirée figure encore sur la liste.",
  "flaw.edit": "La modification {number} ne cadre pas avec les conditions qui précédaient.",
  "flaw.unrecordedEdit":
    "Les conditions à la clôture ne résultent pas des conditions initiales et des modifications listées.",
  "flaw.noBeacon": "Ses conditions promettent un nombre aléatoire public, mais il n’en a pas.",
  "flaw.strayBeacon": "Il a un nombre aléatoire public que ses conditions ne prévoient pas.",
  "flaw.noClaims":
    "La modification {number} après le tirage réattribue un lot non réclamé, mais les conditions ne demandent pas de le réclamer.",
  "flaw.amendmentChain":
    "La modification {number} après le tirage ne découle pas de ce qui la précède.",
  "flaw.amendmentHash":
    "La modification {number} après le tirage ne donne pas le hash qu’elle indique.",
  "flaw.notAWinner": "Il remplace la personne classée nº {place}, qui n’était alors pas gagnante.",
  "flaw.nobodyInLine": "Il désigne un nouveau gagnant, alors qu’il ne restait personne.",
  "flaw.notNextInLine":
    "Le remplaçant d’un gagnant n’est pas le prochain suppléant, qui occupe la place {due}.",
  "flaw.replacements":
    "Il dépasse une limite\u00a0: ses gagnants remplacés, multipliés par son nom le plus long, font plus de {size}.",
  "flaw.chain": "Son nombre aléatoire public ne vient pas de la bonne source.",
  "flaw.round":
    "Il utilise le nombre aléatoire public numéro {stated}, mais l’heure de son message impose le numéro {due}.",
  "flaw.signature":
    "Son nombre aléatoire public n’est pas celui que drand a publié sous le numéro {round}.",
  "flaw.sealChannel": "Il est scellé, mais n’a pas de numéro dans le salon de son sceau.",
  "flaw.sealedSeed":
    "Son nombre aléatoire n’est pas celui que donnent le sceau et le nombre aléatoire public.",
  "flaw.sealHash": "Le tirage n’a pas porté sur ce qui avait été scellé à l’avance.",
  "flaw.houseRules": "Ses règles maison sont inconnues, répétées ou dans le désordre.",
  "flaw.seatedTwice": "Un joueur occupe deux places.",
  "flaw.seatOrder": "Les joueurs ne sont pas assis dans l’ordre qu’impose cette manche.",
  "flaw.resultWithheld": "Il dit que la manche a été interrompue, mais ses coups la terminent.",
  "flaw.unoWinners": "Ses coups donnent un autre gagnant que celui qu’il indique.",
  "flaw.unoResult": "Son résultat n’est pas celui que donnent les coups, à savoir {due}.",
  "flaw.roundHash": "Une manche précédente ne donne pas le hash qu’elle indique.",
  "flaw.roundChain": "La manche {round} ne découle pas de celles qui la précèdent dans le fichier.",
  "flaw.matchTerms":
    "La manche {round} n’a pas été jouée aux mêmes conditions que le reste du match.",
  "flaw.roundAfterEnd": "La manche {round} arrive après la fin du match.",
  "flaw.newcomer":
    "La manche {round} compte un joueur qui était parti ou absent de la manche précédente.",
  "flaw.playerChanged":
    "À la manche {round}, la place d’un joueur dans le match est passée à quelqu’un d’autre.",
});
