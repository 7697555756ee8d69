typed-time = { $word ->
    [second] Sekunde, Sekunden, Sek
    [minute] Minute, Minuten, Min, minütlich
    [hour] Stunde, Stunden, Std, Stdn, h, stündlich, stuendlich
    [day] Tag, Tage, Tagen, Tages, Tg, T, täglich, taeglich, tgl
    [week] Woche, Wochen, Wo, wöchentlich, woechentlich
    [month] Monat, Monate, Monaten, Monats, monatlich, mtl
    [year] Jahr, Jahre, Jahren, Jahres, jährlich, jaehrlich
    [one] ein, eine, einer, einem, einen, eines
    [half] halb, halbe, halben, halber, halbes
    [one-and-a-half] anderthalb, eineinhalb, einundeinhalb
    [half-an-hour] halbe Stunde, halben Stunde, halbstündlich, halbstuendlich
    [ago] vor, her
    [today] heute, heut, heute Morgen
    [tomorrow] morgen
    [day-after-tomorrow] übermorgen, uebermorgen
    [next] nächste, nächsten, nächster, nächstes, naechste, naechsten, naechster, naechstes, kommende, kommenden, kommender, kommendes
    [noon] Mittag, mittags, 12 Uhr mittags, zwölf Uhr mittags
    [midnight] Mitternacht
    [am] morgens, am Morgen, früh, frueh, in der Früh, Vormittag, vormittags
    [pm] Nachmittag, nachmittags, Abend, abends
    [night] nachts, Nacht
    [at] um, gegen
    [oclock] Uhr
    [monday] Montag, Mo
    [tuesday] Dienstag, Di
    [wednesday] Mittwoch, Mi
    [thursday] Donnerstag, Do
    [friday] Freitag, Fr
    [saturday] Samstag, Sonnabend, Sa
    [sunday] Sonntag, So
    [january] Januar, Jänner, Jaenner, Jan
    [february] Februar, Feber, Feb, Febr
    [march] März, Maerz, Mär, Mrz
    [april] April, Apr
    [may] Mai
    [june] Juni, Jun
    [july] Juli, Jul
    [august] August, Aug
    [september] September, Sept, Sep
    [october] Oktober, Okt
    [november] November, Nov
    [december] Dezember, Dez
   *[filler] in, im, am, ab, bis, zum, für, nach, lang, und, alle, jede, jeden, jedes, der, den, dem, diese, diesen, dieser, diesem, innerhalb, innerhalb von, binnen, spätestens, spaetestens, einmal pro, einmal die, einmal am, einmal im
}

time-examples = 30 Min, 1 Tag 12 Stunden, morgen 18:00, 5. Januar 18 Uhr
length-examples = 30 Min, 12 Stunden, 1 Tag, 1 Woche

time-try = { $cause } Versuch es zum Beispiel so: { $examples }.
time-unreadable = Diese Zeitangabe verstehe ich nicht.
time-bare-number = Eine Zahl braucht eine Einheit, etwa Min für Minuten oder Std für Stunden.
time-part-of-a-month = Monate und Jahre sind verschieden lang, daher gehen nur ganze. Nimm etwa 45 Tage oder 6 Wochen.
time-ambiguous-date = Dieses Datum ist mehrdeutig. Schreib den Monat aus, wie in 5. Januar 18:00, oder schreib Jahr-Monat-Tag.
time-ambiguous-weekday = Mit „nächsten“ meinen nicht alle denselben Tag. Gib nur den Wochentag an, wie in Freitag 18:00, oder das Datum.
time-no-such-date = Dieses Datum gibt es nicht.
time-wrong-weekday = Das Datum fällt nicht auf diesen Wochentag. Gib nur eins von beiden an, wie in Freitag 18:00.
time-no-such-time = Diese Uhrzeit gibt es nicht. Nimm etwa 18:00 oder 18 Uhr.
time-skipped = Diese Uhrzeit fällt wegen der Zeitumstellung aus. Wähle eine Stunde später.
time-repeated = Diese Uhrzeit gibt es wegen der Zeitumstellung zweimal. Häng für die erste { $first } an, für die zweite { $second }.
time-past = Dieser Zeitpunkt liegt nicht in der Zukunft.
time-too-far = Das liegt über ein Jahr in der Zukunft, und mehr geht nicht.
time-no-length = Das verstehe ich nicht als Dauer.
time-too-long = Das ist länger als ein Jahr, und mehr geht nicht.
