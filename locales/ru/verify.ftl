command-verify = Проверить результат и получить протокол для самостоятельной проверки
command-verify-id = Недавний результат, ссылка на его сообщение или хеш под ним

verify-valid = ✅ Протокол верен
verify-invalid = ❌ Протокол неверен
verify-other-hash = Его хеш не совпадает с опубликованным: { $hash }.
verify-flaw-unknown-format = Эта версия бота не умеет проверять протоколы такого формата.
verify-flaw-hash = Содержимое не совпадает с одним из указанных хешей, значит, протокол изменён или повреждён.
verify-flaw-form = Какая-то его часть отсутствует, записана неверно или стоит не на месте.
verify-flaw-rules = Условия, действия или результат не соответствуют правилам игры.
verify-flaw-seed = Сид — не тот, что был зафиксирован заранее.
verify-flaw-beacon = Публичное случайное число отсутствует, неверно или не было предусмотрено.
verify-flaw-outcome = Пересчёт даёт не тот результат, что указан.
verify-flaw-payout = Действия не дают указанной выплаты.
verify-flaw-chain = Нарушена связь с прежними жеребьёвками, раундами или изменениями.
verify-on-the-page = Это с моих слов. [Проверьте на своём устройстве]({ $url })
verify-file-on-the-page = Это с моих слов. Чтобы проверить на своём устройстве, сохраните файл и выберите его на [этой странице]({ $url }).
verify-yourself = Проверка без этого бота: `croupier verify { $file }`
verify-too-large = Файл протокола больше, чем я могу загрузить на этот сервер.
verify-page-of = Страница { $page } из { $pages }

verify-suggestion = { $kind ->
    [mines] Ваш раунд в «Минах»
    [uno] Уно
    [teams] Команды
    [raffle] Розыгрыш
    [seal] Опечатанная жеребьёвка
   *[spin] Вращение
}{ $number ->
    [0] {""}
   *[other] {" "}№ { $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] только что
   *[other] { $count } мин назад
}
verify-hours-ago = { $count } ч назад
verify-days-ago = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
} назад
verify-other-server = Это сообщение с другого сервера. Введите `/verify` там.
verify-message-gone = Это сообщение удалено. Все жеребьёвки и их ID по-прежнему есть в `/wheel history`.
verify-message-hidden = Я не могу прочитать это сообщение: в его канале мне нужны права **Просмотр канала** и **Читать историю сообщений**. Кнопка **Проверить** и хеш под ним работают и без них.
verify-message-has-no-record = В этом сообщении нет моего результата. Протокол появляется в конце игры.

verify-someone = Кто-то
verify-me = Бот
verify-titled = **{ $title }**
verify-names = { $count ->
    [one] { $count } имя
    [few] { $count } имени
   *[many] { $count } имён
}
verify-winners = { $count ->
    [one] { $count } победитель
    [few] { $count } победителя
   *[many] { $count } победителей
}
verify-entrants = { $count ->
    [one] { $count } участник
    [few] { $count } участника
   *[many] { $count } участников
}
verify-entries = { $count ->
    [one] { $count } билет
    [few] { $count } билета
    [many] { $count } билетов
   *[other] { $count } билета
}
verify-spun = Жеребьёвка прошла { $when }: { $names }, { $winners }. Организатор — **{ $host }**.
verify-resting = Не участвовали те, чья очередь уже была: ещё { $count }.
verify-source = { $among ->
    [any-reaction] В списке те, кто поставил реакцию на [это сообщение]({ $url }).
    [reaction] В списке те, кто поставил { $what } на [это сообщение]({ $url }).
    [vote] В списке те, кто выбрал «{ $what }» в [этом опросе]({ $url }).
    [mentions] В списке те, кто упомянут в [этом сообщении]({ $url }).
    [file] Имена взяты из файла «{ $what }» в [этом сообщении]({ $url }).
   *[lines] Имена — это строки [этого сообщения]({ $url }).
}
verify-owed = Тех, кто пропустил свою очередь, выбирали раньше всех остальных.
verify-called-first = Вызваны первыми
verify-last-standing = Колесо показало это, убирая остальные имена.
verify-prizes = Призы
verify-split = Команды собраны { $when }: { $names } в { $count ->
    [one] { $count } команде
   *[other] { $count } командах
}. Организатор — **{ $host }**. Все такие составы были равновероятны.
verify-team = Команда { $number }
verify-sealed = Это печать: она зафиксировала данные жеребьёвки { $when }. Результата в ней нет.
verify-raffled = Приз **{ $prize }** разыгран { $when }: { $entrants }. Организатор — **{ $host }**.
verify-frozen = Это список розыгрыша приза **{ $prize }**, зафиксированный { $when }: { $entrants }. Организатор — **{ $host }**. Результата в нём нет.
verify-no-winner = Победителя нет.
verify-mined = **{ $player }**, { $when }: ставка — { $bet }, мин — { $hazards }. { $ending ->
    [hit] Игрок попал на мину.
    [gave-up] Игрок сдался.
   *[collected] Выигрыш — { $paid }.
}
verify-cells = Открытые клетки, счёт по строкам: { $cells }.
verify-fraction = Выплачиваются только целые монеты. Доля монеты, отложенная до следующего раунда: было { $before }, стало { $after }.
verify-dealt = { $players } сыграли раунд { $round } в Уно { $when }. Условия: { $rules }.
verify-computer = { $name } (компьютер)
verify-replayed = Все действия ({ $moves }) воспроизведены с момента тасовки и не нарушают правил.
verify-round-won = 🎉 Победа: **{ $names }**, { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}.
verify-broken-off = Раунд прерван, поэтому победителя нет.
verify-scores = Текущий счёт матча до { $target }
verify-score = { $name }: { $points }
verify-rounds = Прошлые раунды, тоже воспроизведены
verify-round = Раунд { $round }: { $result }

verify-won = 🎉 **{ $name }**: шанс был **{ $chance }**.
verify-won-a-pick = 🎉 **{ $name }**: шанс при выборе № { $pick } был **{ $chance }**.
verify-more-winners = …и ещё { $count }, см. ниже.
verify-other-winners = Остальные победители
verify-equal = Шансы у всех были равны.
verify-bonus-unchecked = Ролей в протоколе нет, поэтому по нему не видно, кому полагались дополнительные билеты.
verify-chances = Шансы при первом выборе
verify-share = { $name }: { $entries }, { $chance }
verify-shares = { $count ->
    [one] { $count } участник
    [few] { $count } участника
   *[many] { $count } участников
}, у каждого { $entries } и шанс { $chance }

verify-changed = { $before ->
    [0] ✏️ Победителей меняли после жеребьёвки, см. ниже.
   *[other] { $after ->
        [0] ✏️ Розыгрыш меняли до закрытия, см. ниже.
       *[other] ✏️ Розыгрыш меняли до закрытия и после жеребьёвки, см. ниже.
    }
}
verify-after-the-draw = После жеребьёвки
verify-before-the-close = До закрытия
verify-change = { $when }: **{ $who }** { $what ->
    [edited] изменяет розыгрыш
    [ended-early] досрочно завершает розыгрыш
    [cancelled] отменяет розыгрыш
    [passed-over] отзывает приз у победителя
   *[rerolled] проводит перевыбор
}. Причина: { $why }
verify-removal = { $when }: **{ $who }** исключает участника **{ $name }**. Причина: { $why }
verify-restoration = { $when }: **{ $who }** возвращает участника **{ $name }**. Причина: { $why }
verify-prize-won = { $prize }: **{ $name }**
verify-claims-unchecked = В протоколе не отмечается, кто забрал приз, поэтому о том, что его не забрали, известно только со слов бота.
verify-replacement = - { $old } → { $new }
verify-nobody-left = никого не осталось

verify-you-were-removed = Вас исключили из этого розыгрыша ({ $when }). Автор решения: **{ $who }**. Причина: { $why }
verify-you-were-replaced = Вы были в числе победителей, но вас заменили ({ $when }). Автор решения: **{ $who }**. Причина: { $why }
verify-you-won = Вы победили в этом розыгрыше. { $standing }
verify-you-were-in = Ваше участие: { $entries }. По жребию вы на { $place }-м месте из { $places }.
verify-you-are-listed = Вы есть в этом списке, у вас { $entries }.
verify-you-were-not-in = Вы не участвовали в этом розыгрыше.

verify-level-record = Случайное число выбрал сам бот, поэтому его владелец мог подобрать результат.
verify-level-commitment = Случайное число было зафиксировано заранее, но владелец бота его знал.
verify-level-beacon = Исход решило публичное случайное число, когда [всё уже было зафиксировано]({ $url }), поэтому ни организатор, ни владелец бота не могли подобрать результат.
verify-late = ⚠️ Это сообщение опоздало: срок — { $due }, публикация — { $posted }. Причиной мог быть сбой, но каждые 3 секунды задержки давали владельцу бота ещё одну попытку.

verify-hashes = Сиды и хеши
verify-seed = Сид: `{ $seed }`
verify-commitment = Хеш сида, показанный в начале: `{ $hash }`
verify-list-hash = Хеш списка: `{ $hash }`
verify-list-posted = [Список в момент публикации]({ $url })
verify-drand-round = Раунд drand: `{ $round }`
verify-opening = Хеш открытия этой жеребьёвки: `{ $hash }`
verify-previous-opening = Хеш открытия предыдущей: `{ $hash }`
verify-amendment = Последняя поправка: `{ $hash }`
