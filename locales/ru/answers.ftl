study-table = { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[many] { $players } игроков
}, { $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
}
study-endless = бесконечная колода
study-seat = Игрок { $number }
study-player = Игрок { $number }
study-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[many] { $count } минут
}
study-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}
study-pace = примерно { $length } при { $seconds } с на ход
study-nothing-yet = Расчёт остановлен раньше, чем появился ответ.
study-lineup = Как они играют
study-lineup-line = { $count ->
    [1] Игрок { $players }
   *[other] Игроки { $players }
}: { $advice }
study-rounds = Сыграно раундов: { $rounds }{ $unfinished ->
    [0] {""}
   *[other] , из них зациклилось и не учтено: { $unfinished }
}
study-codes = Стратегии: { $codes }
study-model = Компьютеры ходят всегда, когда могут: никто не берёт карту по желанию, не блефует и не забывает сказать «УНО». { $deck ->
    [endless] В бесконечной колоде никакие карты не кончаются.
   *[real] Колода идеально перетасована.
}
study-intervals = Каждое ± — доверительный интервал 95%.
study-paper = Статья (Gaur, arXiv:2610.14076): { $figures }
study-published-rate = { $strategy } выигрывает { $rate } против случайной игры

chart-average = в среднем { $turns }
chart-fair-share = поровну: { $share }

lengths-lead = Раунд для { $players ->
    [one] { $players } игрока
   *[other] { $players } игроков
} длится около { $turns ->
    [one] { $turns } хода
   *[other] { $turns } ходов
}: { $pace }.
lengths-first-seat = { $length } Тот, кто ходит первым, выигрывает { $rate } раундов, а при равных шансах было бы { $fair }.
lengths-best-player = { $count ->
    [1] Чаще всех побеждает игрок { $players }: { $rate } раундов
   *[other] Чаще всех побеждают игроки { $players }: у каждого { $rate } раундов
}, а при равных шансах было бы { $fair }. { $length }
lengths-no-best-player = Явного лидера среди этих стратегий нет. { $length }
lengths-none-finished = Ни один раунд не закончился: игра зациклилась.
lengths-mean = Ходов в среднем: { $mean }, стандартное отклонение — { $deviation }
lengths-percentiles = Процентили: { $figures }
lengths-extremes = Самый короткий и самый длинный: { $least } и { $most }. В теории минимум — { $bound }, а максимума нет
lengths-tail = После хода { $turn } на каждом ходу заканчивается { $share } оставшихся раундов (затухание { $decay })
lengths-by-seat = Победы по порядку хода: { $rates }
lengths-by-player = Победы по игрокам: { $rates }
lengths-published = ходов в среднем — { $mean }, побед у того, кто ходит первым, — { $rate }
lengths-chart = Сколько длится раунд
lengths-chart-turns = Ходы (без 1% самых долгих)
lengths-chart-share = Доля раундов
lengths-chart-wins = Выиграно раундов

compare-lead = С этими правилами ({ $rules }) раунд { $way ->
    [longer] на { $share } длиннее
    [shorter] на { $share } короче
   *[unclear] заметно не меняется по длине
}: { $with } хода против { $without }. Это { $pace }.
compare-too-few = Для сравнения закончилось слишком мало раундов.
compare-means = Ходов в среднем: { $with } с правилами и { $without } без них, разница — { $change }
compare-longest = 99% раундов заканчиваются к ходу { $with } с правилами и к ходу { $without } без них
compare-by-seat = Изменение побед по порядку хода, в пунктах: { $changes }
compare-by-player = Изменение побед по игрокам, в пунктах: { $changes }
compare-chart = Среднее число ходов в раунде
compare-chart-with = С домашними правилами

odds-lead = Эта рука выигрывает { $rate } раундов (±{ $margin }), а при равных шансах было бы { $fair }.
odds-rank = { $chance } Она { $way ->
    [better] лучше
   *[worse] хуже
}, чем примерно { $share } случайных рук.
odds-hand = Рука
odds-rate = Побед: { $rate }
odds-method = Она у игрока 1, который одинаково часто сидит на каждом месте. Остальные получают столько же карт из остатка колоды.
odds-ranking = Её место определено среди случайных рук ({ $hands }), сыгранных так же, с точностью до нескольких пунктов.
odds-ranking-without-expert = При расчёте места вместо сложного компьютера играет обычный.
odds-chart = Шанс на победу
odds-chart-hand = Эта рука
odds-chart-strong = Сильная рука (лучшие 10%)
odds-chart-middling = Средняя рука
odds-chart-weak = Слабая рука (худшие 10%)

tournament-title = Лучшая стратегия для { $players ->
    [one] { $players } игрока
   *[other] { $players } игроков
}
tournament-lead = { $kind ->
    [mix] Выгодно играть по-разному, но чаще всего следовать этим советам.
    [beaten] Обыграть можно любую стратегию, но эту — труднее всего.
   *[best] Ни одна из 48 стратегий явно не сильнее этой.
} Против случайной игры она выигрывает { $rate } раундов, а при равных шансах было бы { $fair }.
tournament-advice = Советы
tournament-winner = Победитель против случайной игры: { $strategy }
tournament-mix = Лучшее сочетание: { $parts }
tournament-rival = Ближайший соперник за столом, где следуют этим советам: { $strategy }
tournament-ties = Почти вровень: { $strategies }
tournament-beaten-by = Уступает стратегиям: { $strategies }
tournament-against-random = Против одной лишь случайной игры не хуже оказалась другая: { $strategy }
tournament-method = Каждая из 48 стратегий играет в одиночку за столом каждой другой, с 7 картами. { $players ->
    [2] Побеждает главная стратегия того сочетания, у которого худший результат лучше всех.
   *[other] Побеждает сильнейшая из тех, которые явно не обыграть в одиночку.
} Ни одна не считает карты, не блефует и не берёт карту по желанию, так что сыграть можно и лучше.
tournament-traits = Как каждый приём влияет на победы против случайной игры
tournament-ranking = Победы против { $strategy }
tournament-chart = Победы против случайной игры
tournament-chart-together = Лучше всего: все советы сразу

shortest-title = Кратчайшие раунды: { $table }
shortest-lead = Если все помогают друг другу и видят все карты, раунд можно закончить примерно за { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}: { $pace }. Меньше { $bound } не бывает.
shortest-none-solved = Поиск не справился ни с одной раздачей, но ходов в раунде не может быть меньше { $bound }.
shortest-deals = Проверено раздач: { $deals }
shortest-mean = Минимум ходов в среднем: { $mean }, от { $least } до { $most }
shortest-at-bound = Раздач, где минимум достижим: { $share }
shortest-unsolved = Не решено раздач: { $deals }. Они не учтены и обычно самые долгие, так что среднее, вероятно, занижено: с ними оно не меньше { $mean }
shortest-published = ходов в среднем — { $mean }
shortest-method = Все руки и порядок колоды известны, игроки действуют сообща, победить может любой, брать карту по желанию можно, а колода заново не тасуется.
shortest-line = Лучшая раздача заканчивается на ходу { $turns }. Первая карта — { $card }.
shortest-holds = { $name }, на руках: { $cards }.
shortest-chart = Самый короткий раунд для раздачи
shortest-chart-turns = Ходы
shortest-chart-share = Доля раздач
shortest-chart-least = минимум { $turns }

large-title = { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[many] { $players } игроков
}, до { $cards ->
    [one] { $cards } карты
   *[other] { $cards } карт
} на руках
large-lead = Если карт на руках по { $cards }, раунд длится около { $turns ->
    [one] { $turns } хода
   *[other] { $turns } ходов
}: { $pace }. Это { $official } хода на каждую розданную карту или { $free }, если «Дикую +4» можно играть в любой момент.
large-point = { $rule }, карт по { $cards }: ходов на карту — { $turns } (раундов: { $rounds })
large-limits = число ходов на карту стремится к { $official }, а со свободной +4 — к { $free }
large-untested = В статье пределы проверены не больше чем для пяти игроков.
large-chart = Ходов на розданную карту
large-chart-cards = Карт в каждой руке
large-chart-limit = предел { $turns }

trace-title = Один раунд: { $table }
trace-lead = Победитель вышел на ходу { $turns }: { $pace }. { $peak ->
    [0] «Дикой +4» у него не было ни разу.
   *[other] Его запас «Диких +4» вырос до { $peak } и ушёл { $last ->
        [1] за последний ход
       *[other] за { $last ->
            [one] { $last } последний ход
            [few] { $last } последних хода
           *[many] { $last } последних ходов
        }
    }.
}
trace-hoard = { $name }: при раздаче — { $dealt }, на ходу { $turn } — { $peak }, в конце — { $left }
trace-predicted = в большой руке копится одна карта из 23, здесь это { $hoard }
trace-chart = «Диких +4» в каждой руке
trace-chart-turn = Ход
trace-chart-winner = { $name } (победа)
trace-chart-predicted = расчёт { $hoard }

told-cards = { $count ->
    [0] 0 карт
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
told-drew = { $name } берёт из колоды: { $cards }.
told-played = { $name } кладёт: { $card }.
told-named = { $name } выбирает цвет: { $color }.
told-kept = { $name } оставляет взятую карту.
told-swapped = { $name } и { $other } меняются картами.
told-passed-on = Все передают карты по кругу.
told-bluff-found = { $name } оспаривает: это блеф.
told-no-bluff = { $name } оспаривает, но блефа нет.
told-caught = { $name } ловит игрока без «УНО».
told-timed-out = { $name } не успевает сделать ход.
told-left = { $name } выходит из игры.

option-color = выбрать { $color }
option-swap = поменяться с игроком { $name }
option-other = { $step ->
    [draw] взять карту
    [pass] оставить карту
    [challenge] оспорить
   *[accept] принять штраф
}

review-title = Разбор раунда { $round }
review-won = Вы победили. В худший момент ваш шанс был { $lowest }.
review-lost = Вы проиграли. В лучший момент ваш шанс был { $highest }.{ $fall ->
    [0] {""}
   *[other] {" "}Сильнее всего он упал на действии { $fall }.
}
review-left = Вы вышли на действии { $number } с шансом { $chance }.
review-last-seated = { $name } побеждает: остальные вышли из игры.
review-no-progress = Никто не сбросил все карты, поэтому побеждает тот, у кого на руках меньше всего очков: { $names }.
review-watched = { $name } побеждает. В худший момент шанс был { $lowest }.
review-broken-off = Раунд прерван, поэтому победителя нет.
review-turning-points = Переломные моменты
review-swing = { $mark }, действие { $number } ({ $cause ->
    [luck] случай
    [choice] выбор
   *[lapse] оплошность
}): { $deeds } { $who ->
    [you] Ваш шанс
   *[other] { $name }
}: { $from } → { $to }
review-account-heading = { $who ->
    [you] Ваши удача и решения
   *[other] { $name }: удача и решения
}
review-deal = Раздача дала шанс { $chance }, а при равных шансах было бы { $fair }.
review-account = { $largest ->
    [draws] Дальше больше всего решали карты из колоды.
    [own] Дальше больше всего решали собственные ходы.
    [others] Дальше больше всего решали ходы соперников.
   *[none] Дальше он почти не менялся.
} В пунктах: взятые карты { $draws }, свои ходы { $own }, ходы соперников { $others }.
review-advice-heading = { $who ->
    [you] С учётом того, что вы видели
   *[other] { $name }: с учётом того, что было видно игроку
}
review-better = Действие { $number }, на руках { $held ->
    [one] { $held } карта
    [few] { $held } карты
   *[many] { $held } карт
}, сверху { $top }: вариант «{ $better }» ({ $better_rate }) был лучше, чем «{ $played }» ({ $played_rate }).
review-lapse = { $lapse ->
    [uno] Забытое «УНО»
    [jump] Упущенный перехват
   *[time] Просроченный ход
} ({ $times }×): минус { $points ->
    [one] { $points } пункт
    [few] { $points } пункта
   *[many] { $points } пунктов
}.
review-no-jump = { $name } не перехватывает ход. { $deeds }
review-no-mistake = Ходов явно лучше сделанных не было.
review-method = Каждый шанс рассчитан по тысячам доигрываний позиции: все руки известны, колода перетасована, все играют как обычный компьютер. В раунде обычной длины точность — около одного пункта. Решение может переломить раунд и без вины игрока, ведь чужих карт он не видел.
review-advice-method = Советы учитывают только карты самого игрока и то, что было видно на столе. Ход предлагается, только если он лучше хотя бы на один пункт и это не объяснить случайностью.
review-chart = Шанс на победу
review-chart-move = Действие
