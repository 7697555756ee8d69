command-wheel-raffle = Запустить розыгрыш с таймером, итоги которого может проверить каждый
command-wheel-raffle-prize = Что получат победители (обязательно, если нет prizes или template)
command-wheel-raffle-ends = Когда конец: 90с, 3ч 2м, 2 недели или 2027-01-05 18:00 (обязательно, если нет template)
command-wheel-raffle-winners = Сколько победителей (по умолчанию 1)
command-wheel-raffle-description = Ваши правила и ссылки для поста. Новая строка — \n
command-wheel-raffle-image = Картинка для поста: PNG, JPEG, GIF или WebP, до 4 МиБ
command-wheel-raffle-ping = Роль, которую один раз упомянуть при старте
command-wheel-raffle-prizes = Призы по местам, начиная с главного, через вертикальную черту
command-wheel-raffle-coins = Игровые монеты каждому победителю (только для администраторов)
command-wheel-raffle-claim_within = За какой срок нужно забрать приз, иначе он перейдёт дальше: 30 мин, 2 дня
command-wheel-raffle-starts = Когда старт, если не сейчас
command-wheel-raffle-every = Как часто повторять: 12ч, 1 день, 1 неделя
command-wheel-raffle-times = Сколько всего розыгрышей (по умолчанию — пока не остановите)
command-wheel-raffle-role = Участвовать можно только с этой ролью
command-wheel-raffle-bonus_role = Эта роль даёт дополнительные билеты
command-wheel-raffle-bonus_entries = Сколько дополнительных билетов даёт роль (по умолчанию 1)
command-wheel-raffle-min_days = Сколько дней нужно пробыть на сервере, чтобы участвовать
command-wheel-raffle-beacon = Добавить публичное случайное число от drand, чтобы победителей не подобрал даже бот
command-wheel-raffle-template = Прошлый розыгрыш как шаблон. Остальные параметры важнее него
command-wheel-raffle-preview = Сначала показать пост только вам
command-wheel-raffles = Розыгрыши сервера: поучаствовать или узнать победителей

raffle-length = { $unit ->
    [month] { $count ->
        [one] { $count } месяц
        [few] { $count } месяца
       *[many] { $count } месяцев
    }
    [day] { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
    [hour] { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
    [minute] { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
   *[second] { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[many] { $count } секунд
    }
}

raffle-needs-prize = Розыгрышу нужен приз. Укажите параметр prize, prizes или template.
raffle-needs-end = Розыгрышу нужен срок. Укажите параметр ends, например 2ч, или template.
raffle-bad-time = Такое время { $which ->
    [start] начала
   *[end] окончания
} не подходит. { $cause }
raffle-bad-length = Для { $option } это не подходит. { $cause }
raffle-short-length = Минимальное время для { $option } — { $least } с.
raffle-too-long = { $what ->
    [prize] Название приза
    [prizes] Список призов
    [description] Описание
   *[reason] Причина
} не может быть длиннее { $limit ->
    [one] { $limit } символа
   *[other] { $limit } символов
}.
raffle-too-many-prizes = Разных призов в розыгрыше может быть не больше { $most }.
raffle-bad-winners = «{ $typed }» не подходит. Победителей может быть от 1 до { $most }.
raffle-needs-bonus-role = Для бонусных билетов укажите роль в bonus_role.
raffle-bad-bonus = Бонусных билетов может быть от 1 до { $most }.
raffle-times-needs-every = Чтобы розыгрыш повторялся, укажите интервал в параметре every.
raffle-overlapping = Таких розыгрышей одновременно шло бы больше { $most }. Повторяйте реже или заканчивайте раньше.
raffle-no-picture = «{ $name }» — не картинка PNG, JPEG, GIF или WebP, поэтому ничего не запущено.
raffle-cannot-ping = { $why ->
    [host] Вы сами не можете упомянуть роль розыгрыша в этом канале, поэтому ничего не сделано. Либо роль должна быть открыта для упоминаний, либо вам нужно право упоминать всех.
    [bot] Я не могу упомянуть роль розыгрыша в этом канале, поэтому ничего не сделано. Либо роль должна быть открыта для упоминаний, либо мне нужно право упоминать всех.
   *[gone] Роли для упоминания больше нет, поэтому ничего не сделано. Возьмите этот розыгрыш как шаблон и выберите другую роль.
}
raffle-role-is-gone = Роли, нужной для участия, больше нет, поэтому ничего не запущено. Возьмите этот розыгрыш как шаблон и выберите другую роль или everyone.
raffle-no-template = Я не нашёл прошлого розыгрыша с призом «{ $typed }». Выберите один из предложенных.
raffle-several-templates = «{ $typed }» есть в призах нескольких прошлых розыгрышей. Выберите один из предложенных.
raffle-drand-is-down = drand сейчас не отвечает, поэтому розыгрыш не создан. Попробуйте позже или начните без публичного случайного числа: итоги всё равно можно будет проверить, но сид будет известен владельцу бота.
raffle-being-posted = Публикую ваш розыгрыш: **{ $prize }**.
raffle-will-open = Начало: { $when }.
raffle-will-end = Окончание: { $when }.
raffle-will-repeat = Повторяется с интервалом { $every }, { $times ->
    [0] пока вы его не остановите
   *[other] всего { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[many] { $times } раз
    }
}. Начало второго: { $next }.
raffle-will-ping = При старте я один раз упомяну { $role }.
raffle-preview = **Предпросмотр.** Пока ничего не опубликовано.
raffle-post-it = Опубликовать
raffle-describe = Править описание

raffle-enter = Участвовать
raffle-claim = Забрать
raffle-entrants = Участники
raffle-manage = Управление
raffle-run-again = Повторить
raffle-not-open-yet =
    {"**"}Начало** { $starts }
    Итоги { $ends } · { $winners }
raffle-open =
    {"**"}Итоги** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **Отменён.** Жеребьёвки не было.
raffle-drawing = **Подводим итоги…**
raffle-closed = **Приём закрыт**: { $entrants }.
raffle-draw-is-next = Скоро жеребьёвка.
raffle-cannot-post-list = ⚠️ Я не могу опубликовать зафиксированный список в { $channel }, и жеребьёвка ждёт. Организатор может нажать **Управление** и опубликовать розыгрыш заново: там же, когда мне разрешат писать, или в другом канале.
raffle-list-unconfirmed = ⚠️ Discord не подтвердил сообщение с зафиксированным списком, и жеребьёвка ждёт. Я продолжаю попытки.
raffle-drand-is-late = ⚠️ Ждём публичное случайное число: drand ещё не выдал № { $round }. Я продолжаю попытки; другое число использовано не будет.
raffle-ended = **Завершён**: { $entrants }.
raffle-nobody-entered = Никто не участвовал, поэтому победителя нет.
raffle-nobody-eligible = Никто из участников больше не подходит под условия, поэтому победителя нет.
raffle-left-over = Призов — { $prizes }, а подходящих участников — только { $won }. Не разыграно: { $left }.
raffle-to-claim = ⏳ срок истекает { $when }
raffle-has-claimed = ✅ приз получен
raffle-pays-coins = 🪙 Каждому победителю — { $coins } для игр на этом сервере.
raffle-winners-file = Файл со всеми победителями ({ $count }) — в `/wheel raffles`.
raffle-winners-changed = После жеребьёвки победители менялись. Все замены — по кнопке **Проверить**.
raffle-hosted-by = Организатор: { $host }. Участие бесплатное.
raffle-takes-role = Нужна роль { $role }.
raffle-takes-days = Нужно пробыть на сервере { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}.
raffle-gives-bonus = С ролью { $role } — { $entries ->
    [one] { $entries } билет
    [few] { $entries } билета
   *[many] { $entries } билетов
}, у остальных — 1.
raffle-takes-claim = Срок, чтобы забрать приз: { $time }.
raffle-in-series = 🔁 Розыгрыш { $number }{ $times ->
    [0] {""}
   *[other] {" "}из { $times }
}, интервал — { $every }.
raffle-next-in-series = Следующий начнётся { $when }.
raffle-series-stopped = { $why ->
    [host-gone] Продолжения не будет: организатор ушёл или больше не может его проводить.
    [channel-gone] Продолжения не будет: канала больше нет.
    [role-gone] Продолжения не будет: роли, нужной для участия, больше нет.
    [settings] Продолжения не будет: настройки сервера не разрешают здесь розыгрыши.
   *[host] Организатор остановил серию.
}
raffle-list-link = [Зафиксированный список]({ $url })
raffle-seed-hash = { $level ->
    [beacon] Исход решит публичное случайное число.
   *[commitment] Исход решит случайное число самого бота.
} Хеш сида: `{ $hash }`
raffle-picture-alt = Картинка организатора к розыгрышу: { $prize }
raffle-posted-in = [Пост]({ $url }) — в { $channel }.
raffle-not-posted-in = Ещё не опубликован в { $channel }. Если это затянется, проверьте там мои права.
raffle-moved = **{ $title }** теперь здесь: { $url }

raffle-has-opened = Начался розыгрыш: **{ $prize }**. Итоги { $ends }.
raffle-me = Бот
raffle-change =
    { $who } { $what ->
        [edited] изменяет розыгрыш
        [ended-early] досрочно завершает розыгрыш
        [cancelled] отменяет розыгрыш
        [removed] исключает из розыгрыша участника { $whom }
        [restored] возвращает в розыгрыш участника { $whom }
        [rerolled] проводит перевыбор ({ $whom })
       *[passed-over] отзывает приз ({ $whom })
    } · { $when }
    Причина: { $why }
raffle-edits-attached = Изменения не помещаются в сообщение, поэтому все они в файле.
raffle-edit-in-file =
    Было:
    { $from }
    Стало:
    { $to }
raffle-nobody-left = никого не осталось
raffle-amendment = Поправка: `{ $hash }`
raffle-frozen =
    {"**"}Приём закрыт.** Зафиксированный список ({ $entrants }) — во вложении.
    { $level ->
        [beacon] Исход решит публичное случайное число, которое появится не раньше чем через 10 секунд после этого сообщения.
       *[commitment] Жеребьёвка пройдёт по сиду, хеш которого опубликован в начале.
    }
raffle-spinning = **Крутим…**
raffle-wheel-turning-alt = Колесо крутится, на нём { $entrants }
raffle-wheel-stopped-alt = Колесо остановилось, на нём { $entrants }. Выпало: { $winner }
raffle-winners = { $count ->
    [0] Розыгрыш завершён: **{ $prize }**.
   *[other] { $kind ->
        [more] 🎉 Приз **{ $prize }** также получают: { $mentions }
        [successors] 🎉 Приз **{ $prize }** переходит дальше: его { $count ->
            [1] получает
           *[other] получают
        } { $mentions }!
       *[first] 🎉 { $mentions } { $count ->
            [1] выигрывает
           *[other] выигрывают
        } приз: **{ $prize }**!
    }
}
raffle-outdated = ⚠️ { $count ->
    [1] С тех пор один приз отозван
   *[other] С тех пор отозвано призов: { $count }
}. Нынешние победители — в посте розыгрыша.
raffle-claim-by = Нажмите **Забрать**, иначе приз перейдёт следующему в очереди. Срок: { $when }.
raffle-claim-any-time = Нажмите **Забрать**, чтобы получить приз.
raffle-all-claimed = ✅ Получено.

raffle-entered = 🎟️ { $state ->
    [already] Вы уже участвуете
   *[new] Вы участвуете
}, у вас **{ $entries ->
    [one] { $entries } билет
    [few] { $entries } билета
   *[many] { $entries } билетов
}**.
raffle-chance = Сейчас ваш шанс — **{ $chance }**, всего { $entrants }.
raffle-chance-of-first = Сейчас ваш шанс выпасть первым — **{ $chance }**, всего { $entrants }, а призовых мест — { $winners }.
raffle-ends = Итоги { $when }.
raffle-withdraw = Выйти
raffle-withdrawn = Вы вышли из розыгрыша. Вернуться можно до его окончания.
raffle-no-entrants = Участников нет.
raffle-erased-entrants = Удалили свои данные и не показаны: { $count }
raffle-export = Экспорт
raffle-overview = Розыгрыши
raffle-none-yet = Розыгрышей здесь ещё нет. Организаторы запускают их командой `/giveaway`.
raffle-numbered = { $label } { $number }

raffle-you-claimed = ✅ Вы забрали приз: **{ $prize }**.
raffle-your-coins = 🪙 В придачу — { $coins } (выплата разовая). См. `/coins balance`.
raffle-your-secret =
    🔑 Это видите только вы: `{ $secret }`
    -# Понадобится снова — нажмите **Забрать** ещё раз.
raffle-secret-attached = 🔑 Ваш секретный приз — в файле, и видите его только вы. Понадобится снова — нажмите **Забрать** ещё раз.
raffle-no-secret-yet = Секрет для этого приза ещё не сохранён. Напомните организатору ({ $host }), а потом снова нажмите **Забрать**.
raffle-host-is-told = Организатор ({ $host }) это увидит.
raffle-claims = Выдача
raffle-claims-count = Забрали **{ $claimed } из { $winners }**.
raffle-claims-made = ✅ получен { $when }
raffle-claims-untold = ещё не объявлено
raffle-claims-open = ещё не получен
raffle-claims-secret = 🔑 { $secret ->
    [seen] просмотрен
    [stored] ещё не просмотрен
   *[none] ⚠️ нужен секрет
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] выплачены
    [not-payable] не удалось выплатить
   *[unpaid] ещё не выплачены
}
raffle-claims-lost = ❌ { $name } — замена { $when }: { $why }
raffle-claims-file = Все победители, нынешние и бывшие. Время получения, срока или замены указано в UTC.
raffle-secrets = Секретные призы
raffle-form-secrets = Один секрет на строку, с главного приза
raffle-form-secrets-hint = Каждый секрет увидит только его победитель. Вы их прочитать уже не сможете.
raffle-form-first-place = Для какого места первая строка
raffle-secrets-stored = { $count ->
    [1] Секрет для места { $first } сохранён.
   *[other] Сохранено секретов: { $count }, для мест { $first }–{ $last }.
} Победители увидят их по кнопке **Забрать**.
raffle-secrets-count = 🔑 Призов с секретом: { $stored } из { $prizes }.
raffle-bad-first-place = Место для первой строки — это число, например 1.
raffle-secrets-cut = Поле заполнено до конца, и Discord мог обрезать текст, поэтому ничего не сохранено. Сохраните секреты по частям.
raffle-long-secret = Секрет для места { $place } длиннее { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}, поэтому ничего не сохранено.
raffle-blank-secret = Строка для места { $place } пуста, поэтому ничего не сохранено. Уберите её, а чтобы пропустить место, сохраните следующие секреты отдельно.
raffle-no-secrets = Здесь нет секретов. Пишите по одному в строке.

raffle-edit = Изменить
raffle-repost = Опубликовать здесь
raffle-end-now = Завершить
raffle-cancel = Отменить розыгрыш
raffle-reroll-all = Перевыбрать всех
raffle-reroll-by-id = Перевыбор по ID
raffle-undo-removal = Вернуть
raffle-find = Найти участника
raffle-stop = Не повторять
raffle-keep-repeating = Повторять дальше
raffle-stop-question = Остановить серию? Новые розыгрыши не начнутся, а начатые дойдут до конца.
raffle-stopped = Серия остановлена.
raffle-remove-menu = Исключить участника
raffle-remove-or-restore = Исключить или вернуть участника
raffle-reroll-menu = Заменить победителя
raffle-move-menu = Перенести в другой канал
raffle-deeds-are-public = Правки, исключения, досрочное завершение и перевыборы публикуются в канале и попадают в протокол с вашим именем и причиной.
raffle-deed = { $deed ->
    [edit] Изменить розыгрыш
    [end] Завершить розыгрыш сейчас
    [cancel] Отменить розыгрыш
    [remove] Исключить: { $name }
    [restore] Вернуть: { $name }
    [reroll] Перевыбрать: { $name }
    [reroll-erased] Перевыбрать стёртого победителя
    [reroll-all] Перевыбрать всех победителей
   *[reroll-by-id] Перевыбрать одного победителя
}
raffle-check-secrets = { $done } У переименованного или заменённого приза остался секрет его места: проверьте **Секретные призы**.
raffle-done = { $deed ->
    [edit] Изменено.
    [end] Завершено. Скоро жеребьёвка.
    [cancel] Отменено.
    [remove] Участник исключён и не сможет вернуться, если не отменить это до закрытия приёма.
    [restore] Участник снова в розыгрыше.
   *[reroll] Перевыбор проведён.
}
raffle-reposting = Публикую в { $channel }.
raffle-form-prize = Приз
raffle-form-prizes = Призы через |, начиная с главного
raffle-form-description = Описание
raffle-form-winners = Победителей
raffle-form-ends = Окончание (пусто — не менять)
raffle-form-ends-hint = 2ч или 2027-01-05 18:00
raffle-form-why = Причина. Её увидят все
raffle-form-winner-id = ID победителя
raffle-form-name = Часть имени или ID участника
raffle-needs-reason = Укажите причину. Её увидят участники, и она попадёт в протокол.
raffle-no-member-id = Это не ID участника. ID победителей есть в файле в /wheel raffles.
raffle-edited-meanwhile = Пока форма была открыта, это же поле изменил кто-то другой, поэтому правка не сохранена. Если отправить её снова, она заменит его текст: «{ $now }»
raffle-found = { $count ->
    [0] По запросу «{ $typed }» никого нет. В списке те имена, что были у участников при входе в розыгрыш.
   *[other] По запросу «{ $typed }» — **{ $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }**.
}
raffle-found-removed = ❌ { $name } — в числе исключённых
raffle-found-more = Показаны самые похожие ({ $shown }). Введите имя полнее или ID участника.

raffle-not-a-host = Чтобы проводить розыгрыши, нужно право **Управлять сервером**, **Управление событиями** или роль организатора из `/settings`.
raffle-not-a-host-by-role = Чтобы проводить розыгрыши, нужно право **Управлять сервером**, **Управление событиями** или роль { $role }.
raffle-not-its-host = Управлять этим розыгрышем могут только его организатор и участники с правом «Управлять сервером» или «Управление событиями».
raffle-end-has-passed = Это время окончания уже прошло. Укажите более позднее.
raffle-ended-unposted = Время окончания прошло раньше, чем розыгрыш был опубликован. Повторите команду с более поздним временем.
raffle-ends-before-start = Розыгрыш закончился бы раньше, чем начался. Оба срока считаются от текущего момента, так что укажите окончание позже.
raffle-has-not-started = Розыгрыш ещё не начался. Начало: { $when }.
raffle-has-closed = Приём закрыт, и список больше не меняется.
raffle-was-cancelled = Этот розыгрыш отменён.
raffle-lacks-role = Для участия нужна роль { $role }.
raffle-too-new = Для участия нужно пробыть на сервере { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}.
raffle-old-enough = Этот срок наберётся { $when }.
raffle-you-were-removed = Организатор исключил вас из этого розыгрыша, поэтому участвовать снова нельзя.
raffle-full = Мест больше нет: участников может быть не больше { $most }.
raffle-not-entered = Вы не участвуете в этом розыгрыше.
raffle-not-an-entrant = Этот человек не участвует в розыгрыше.
raffle-not-removed = Возвращать некого: участник уже вернулся или стёр свои данные.
raffle-list-is-public = Приём закрыт, поэтому жеребьёвка состоится. После неё победителя можно будет перевыбрать.
raffle-not-announced = Пока победители не объявлены, перевыбирать некого.
raffle-not-a-winner = Среди нынешних победителей такого нет: возможно, его уже перевыбрали. Список — по кнопке **Управление**.
raffle-too-few-left = { $left ->
    [0] Все участники уже выпадали, поэтому передать приз некому.
   *[other] Заменить всех не получится: в очереди только { $left ->
        [one] { $left } участник
        [few] { $left } участника
       *[many] { $left } участников
    }. Перевыбирайте победителей по одному.
}
raffle-unchanged = Это ничего не изменит.
raffle-no-access-there = Я не смогу писать в { $channel }, поэтому розыгрыш остаётся на месте. Там мне нужны права: **{ $permissions }**.
raffle-coins-need-a-manager = Победители этого розыгрыша получили бы новые монеты, а для этого нужно право **Управлять сервером**.
raffle-no-prize-for-you = В этом розыгрыше у вас нет приза. Если он перейдёт к вам, я вас упомяну.
raffle-prize-has-passed = Ваш приз перешёл дальше ({ $when }). Причина: { $why }
raffle-no-such-prize = Места { $place } нет, поэтому ничего не сохранено. В этом розыгрыше { $prizes ->
    [1] только { $prizes } место.
   *[other] места с 1 по { $prizes }.
}
raffle-secret-was-seen = Победитель на месте { $place } уже видел свой секрет, поэтому тот остаётся, и ничего не сохранено.
raffle-secret-is-spent = Секрет, который вы указали для места { $place }, уже видел бывший победитель, поэтому ничего не сохранено. Нужен новый.
raffle-too-many-series = Повторяющихся розыгрышей на сервере уже { $most }, это предел. Сначала остановите один в `/wheel raffles`.
raffle-not-repeating = Этот розыгрыш больше не повторяется.
