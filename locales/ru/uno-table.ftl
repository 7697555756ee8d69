uno-lobby-title = Уно: кто играет?
uno-terms = { $target ->
    [0] Один раунд
    [one] Матч до { $target } очка
   *[other] Матч до { $target } очков
}, по { $cards ->
    [one] { $cards } карте
    [few] { $cards } карты
   *[many] { $cards } карт
}, { $seconds ->
    [0] без таймера
   *[other] { $seconds } с на ход
}.
uno-terms-stake = **Ставка: { $stake }** с каждого. Победитель забирает банк; кто выйдет после старта, теряет ставку.
uno-terms-sealed = 🔒 Колоду тасует публичное случайное число, так что раздачу не подберёт даже бот.
uno-terms-classic = Классические правила, см. `/uno rules`.
uno-lobby-seats = **Занято мест: { $taken } из { $seats }**
uno-lobby-host = { $name } (ведущий)
uno-lobby-closes = Ведущий нажимает «Начать». Если ничего не делать, стол закроется { $when }.
uno-join = Играть
uno-join-for = Играть: { $stake }
uno-leave = Выйти
uno-start = Начать
uno-add-computer = + Компьютер
uno-play-computer = С компьютером
uno-rules-menu = Домашние правила: нет
uno-computers-menu = Уровень компьютера
uno-add-level = Добавить: { $level }
uno-remove-computer = Убрать последнего
uno-level = { $level ->
    [easy] лёгкий
    [hard] сложный
   *[normal] обычный
}
uno-level-meaning = { $level ->
    [easy] Играет любую подходящую карту
    [hard] Запоминает карты и думает наперёд
   *[normal] Бережёт дикие карты и атакует
}

uno-how-to-get-cards = Игроки, нажмите **Карты**: свою руку увидите только вы.
uno-title = Уно
uno-title-match = Уно · раунд { $round } матча до { $target }
uno-seat = { $name }: **{ $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
}**
uno-wants-to-end = хочет закончить
uno-pot = Банк: { $pot }
uno-host = Ведущий: { $name }
uno-catch-hint = Кто-то остался с одной картой и не нажал **УНО**? Нажмите **Ловлю**, и он возьмёт 2.
uno-shuffle = Хеш тасовки: `{ $hash }`
uno-ping-dealt = { $others }: карты розданы. Нажмите **Карты**, чтобы увидеть свои.

uno-turn = { $who ->
    [you] **Ваш ход**
   *[other] **Ходит { $name }**
}
uno-turn-color = { $turn }: выбор цвета
uno-turn-swap = { $turn }: с кем поменяться картами?
uno-turn-penalty = { $turn }, штраф — **{ $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
}**
uno-turn-ends = { $turn } · конец { $when }
uno-last-chance = ⚠️ Вы пропустили { $missed ->
    [one] { $missed } ход
    [few] { $missed } хода
   *[many] { $missed } ходов
} подряд. Ещё один — и вы потеряете место.
uno-last-chance-staked = ⚠️ Вы пропустили { $missed ->
    [one] { $missed } ход
    [few] { $missed } хода
   *[many] { $missed } ходов
} подряд. Ещё один — и вы потеряете место и ставку ({ $stake }).

uno-hand = Карты
uno-draw = Взять
uno-pass = Пас
uno-call = УНО
uno-catch = Ловлю
uno-accept = Взять { $cards ->
    [one] { $cards } карту
    [few] { $cards } карты
   *[many] { $cards } карт
}
uno-challenge = Оспорить
uno-bluff = { $card } (блеф)
uno-top-card = Сверху: **{ $card }**
uno-your-cards = { $cards ->
    [1] Ваша последняя карта:
   *[other] У вас { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    }:
}
uno-count = { $who ->
    [you] Вы **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = Взятая карта подходит: **{ $card }**
uno-they-held = { $name }, на руках было: { $cards }
uno-challenge-terms = **Оспорить**: если у соперника был цвет { $color }, он берёт { $cards }. Если нет, вы берёте { $more }.
uno-hand-lasts = Обновляется до { $time }. Любое нажатие продлевает срок.
uno-hand-paused = Карты больше не обновляются: Discord разрешает это только 15 минут после нажатия. Нажмите **Карты**, чтобы вернуть их.
uno-hand-replaced = Ваши карты теперь в другом сообщении.

uno-did = { $who ->
    [you] Вы: { $deeds }
   *[other] { $name }: { $deeds }
}
uno-took = { $who ->
    [you] Вы берёте
   *[other] { $name } берёт
} { $cards ->
    [one] { $cards } карту
    [few] { $cards } карты
   *[many] { $cards } карт
}
uno-skipped = { $who ->
    [you] Вы пропускаете ход
   *[other] { $name } пропускает ход
}
uno-whom = { $who ->
    [you] вы
   *[other] { $name }
}
uno-earlier-turns = (и более ранние ходы)
uno-timed-out = время вышло
uno-went = выход из игры
uno-was-removed = исключение за { $missed ->
    [one] { $missed } пропущенный ход
    [few] { $missed } пропущенных хода
   *[many] { $missed } пропущенных ходов
} подряд
uno-was-kicked = исключение ведущим или администратором
uno-called = «УНО!»
uno-caught = пойман игрок без «УНО» ({ $whom })
uno-drew = { $cards ->
    [0] брать нечего
    [one] взята { $cards } карта
    [few] взяты { $cards } карты
   *[many] взято { $cards } карт
}
uno-played = ход { $card }
uno-jumped-in = перехват { $card }
uno-named = цвет { $color }
uno-found-bluff = оспорен ход игрока ({ $whom }) — блеф
uno-found-no-bluff = оспорен ход игрока ({ $whom }) — блефа нет
uno-swapped = обмен картами ({ $whom })
uno-passed-on = все передают карты по кругу

uno-forfeit-question = Выйти из игры? Ваша ставка (**{ $stake }**) останется в банке, а вернуться будет нельзя. Чтобы закончить игру и поделить банк, все игроки могут ввести `/uno end`.
uno-forfeit = Выйти и потерять ставку
uno-stay = Остаться
uno-left-lobby = { $stake ->
    [0] Вы вышли из-за стола.
   *[other] Вы вышли из-за стола, ставка ({ $stake }) возвращена.
}
uno-you-left = Вы вышли из игры.
uno-you-timed-out = Вы пропустили { $missed ->
    [one] { $missed } ход
    [few] { $missed } хода
   *[many] { $missed } ходов
} подряд и потеряли место за столом Уно.
uno-you-were-kicked = Ведущий или администратор исключил вас из игры.
uno-stake-lost = { $why } Ваша ставка ({ $stake }) осталась в банке.
uno-kicked = { $asker } исключает игрока { $name } из игры.
uno-ended = { $asker } закрывает стол.
uno-end-asked = { $asker } предлагает закончить игру и поделить банк. Нужна команда `/uno end` и от { $others } — в течение двух минут и до того, как { $asker } сделает ход.

uno-wins = { $count ->
    [1] { $names } побеждает
   *[other] { $names } побеждают
}
uno-wins-match = { $count ->
    [1] { $names } выигрывает матч до { $target }
   *[other] { $names } выигрывают матч до { $target }
}
uno-you-win = 🏆 **Вы победили!**
uno-game-over = Игра окончена. **{ $wins }.**
uno-closed = Уно: стол закрыт
uno-closed-briefly = Стол закрыт.
uno-round-over = Уно: раунд { $round } окончен
uno-round-won = Победа в раунде { $round }: **{ $names }**, { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}.
uno-went-out = **{ $name }** выходит картой **{ $card }** на ходу { $turns } и получает { $points }.
uno-last-seated = За столом остаётся только **{ $name }**.
uno-no-progress = К ходу { $turns } раунд зашёл в тупик, поэтому побеждает тот, у кого на руках меньше всего очков: **{ $name }**, выигрыш — { $points }.
uno-score = { $name }: { $score }
uno-points-held = на руках { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
uno-comparison = { $length ->
    [longer] Раунд был длиннее
   *[shorter] Раунд был короче
}, чем { $share } таких же раундов в симуляции: в среднем они длятся { $mean ->
    [one] { $mean } ход
    [few] { $mean } хода
   *[many] { $mean } ходов
}.
uno-next-deal = Следующая раздача { $when }.
uno-pot-paid = Банк выплачен: **{ $pot }**.
uno-end-called = Игра завершена досрочно.
uno-end-idle = Слишком долго ничего не происходило.
uno-end-deserted = Все участники вышли.
uno-end-channel-gone = Канал удалён или закрыт.
uno-end-seal-refused = Я не смог опубликовать печать раздачи в этом канале.
uno-all-refunded = { $cause } Каждому возвращена ставка: { $stake }.
uno-pot-shared = { $cause } Оставшиеся за столом поделили банк.
uno-rematch = Реванш
uno-rematch-for = Реванш: { $stake }
uno-rematch-joined = { $stake ->
    [0] Вы участвуете в реванше. Его начнёт ведущий.
   *[other] Вы участвуете в реванше, ставка — { $stake }. Его начнёт ведущий.
}
