typed-time = { $word ->
    [second] seconde, secondes, sec, secs
    [minute] minute, minutes, min, mins, mn
    [hour] heure, heures, h, hr, hrs, horaire
    [day] jour, jours, j, jr, jrs, journée, journées, quotidien, quotidienne, quotidiennement, journalier
    [week] semaine, semaines, sem, hebdo, hebdomadaire, hebdomadairement
    [month] mois, mensuel, mensuelle, mensuellement
    [year] an, ans, année, années, annuel, annuelle, annuellement
    [one] un, une, premier
    [half] demi, demie
    [one-and-a-half] un et demi, une et demie
    [half-an-hour] demi-heure, demie-heure
    [ago] il y a
    [today] aujourd’hui, auj, ajd, aujd
    [tomorrow] demain, dem, dmn
    [day-after-tomorrow] après-demain
    [next] prochain, prochaine, suivant, suivante
    [noon] midi
    [midnight] minuit, ce soir minuit, ce soir à minuit, minuit ce soir
    [am] matin, du mat, matinée, avant-midi
    [pm] après-midi, aprem, soir, soirée
    [night] nuit
    [at] à, vers, jusqu’à
    [oclock] heure pile, heures pile, h pile
    [monday] lundi, lun
    [tuesday] mardi, mar
    [wednesday] mercredi, mer
    [thursday] jeudi, jeu
    [friday] vendredi, ven
    [saturday] samedi, sam
    [sunday] dimanche, dim
    [january] janvier, janv, jan
    [february] février, févr, fév
    [march] mars
    [april] avril, avr
    [may] mai
    [june] juin
    [july] juillet, juil, juill
    [august] août
    [september] septembre, sep, sept à
    [october] octobre, oct
    [november] novembre, nov
    [december] décembre, déc
   *[filler] dans, d’ici, en, sous, pendant, pour, chaque, tous, toutes, et, le, la, les, l’, de, du, au, jusqu’au, ce, cet, cette, er, ème
}

time-examples = 30 min, 1 jour 12 h, demain 18h30, 5 janv 18h
length-examples = 30 min, 12 heures, 1 jour, 1 semaine

time-try = { $cause } Essaie par exemple : { $examples }.
time-unreadable = Je n’y reconnais ni date ni durée.
time-bare-number = Chaque nombre doit avoir son unité, comme dans 1 h 30 min. Pour une heure de la journée, écris « à 18h30 ».
time-part-of-a-month = Les mois et les années n’ont pas tous la même durée : il en faut un nombre entier. Essaie 45 jours ou 6 semaines.
time-ambiguous-date = Cette date peut se lire de deux façons. Écris le mois en lettres, comme 5 janv 18h, ou utilise le format année-mois-jour.
time-ambiguous-weekday = « Prochain » ne désigne pas le même jour pour tout le monde. Donne le jour seul, comme vendredi 18h, ou la date.
time-no-such-date = Cette date n’existe pas.
time-wrong-weekday = Cette date ne tombe pas ce jour-là. Ne donne que l’un des deux, comme vendredi 18h.
time-no-such-time = Cette heure n’existe pas. Essaie 18:00 ou demain 18h30.
time-skipped = Le passage à l’heure d’été saute cette heure-là. Choisis une heure plus tard.
time-repeated = Avec le passage à l’heure d’hiver, cette heure arrive deux fois. Ajoute { $first } pour la première, ou { $second } pour la seconde.
time-past = Ce moment n’est pas dans le futur.
time-too-far = C’est dans plus d’un an, ce qui dépasse la limite.
time-no-length = Je n’y reconnais pas une durée.
time-too-long = C’est plus d’un an, ce qui dépasse la limite.
