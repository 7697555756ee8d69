command-wheel = Выбрать из списка победителей или собрать команды
command-wheel-spin = Крутить колесо с именами. Если их не указать, откроется поле для вставки
command-wheel-spin-names = Имена через запятую. Аня *3 даёт Ане втрое больше шансов
command-wheel-spin-file = Текст, CSV, TSV или xlsx; сначала вы увидите предпросмотр
command-wheel-spin-list = Сохранённый список
command-wheel-spin-role = Все с этой ролью
command-wheel-spin-voice = Все в этом голосовом канале
command-wheel-spin-winners = Сколько победителей выбрать за раз (по умолчанию 1)
command-wheel-spin-mode = Может ли победитель выпасть снова
choice-repeat = с повторами
choice-no-repeat = без повторов
choice-everyone-once = все по разу
command-wheel-spin-title = Для чего жеребьёвка
command-wheel-spin-dedupe = Считать повторяющееся имя один раз
command-wheel-spin-column = Столбец имён: заголовок, буква или номер
command-wheel-spin-weight_column = Столбец весов или none
command-wheel-spin-animate = False — показать результат сразу, без анимации
command-wheel-spin-beacon = Выбрать по публичному случайному числу от drand, чтобы победителей не подобрал даже бот
command-wheel-spin-prizes = Призы победителям через |, начиная с главного
command-wheel-spin-last_standing = Убирать имена с колеса, пока не останется победитель
command-wheel-teams = Случайно разделить на равные команды
command-wheel-teams-names = Имена через запятую
command-wheel-teams-file = Текст, CSV, TSV или xlsx; сначала вы увидите предпросмотр
command-wheel-teams-list = Сохранённый список
command-wheel-teams-role = Все с этой ролью
command-wheel-teams-voice = Все в этом голосовом канале
command-wheel-teams-teams = Сколько команд (по умолчанию 2)
command-wheel-teams-size = Или максимум людей в команде
command-wheel-teams-title = Для чего команды
command-wheel-teams-dedupe = Считать повторяющееся имя один раз
command-wheel-teams-column = Столбец имён: заголовок, буква или номер
command-wheel-teams-weight_column = Вес 0 в этом столбце исключает имя; none оставляет всех
command-wheel-teams-beacon = Делить по публичному случайному числу от drand, чтобы команды не подобрал даже бот
command-wheel-teams-without = Кого сегодня нет, через запятую
command-wheel-history = Прошлые вращения, команды и розыгрыши с номерами и ID протоколов
command-wheel-list = Списки, которые помнят, чья очередь уже была
command-wheel-list-save = Сохранить имена как список. Если их не указать, откроется поле для вставки
command-wheel-list-save-name = Название списка
command-wheel-list-save-names = Имена через запятую
command-wheel-list-save-file = Текст, CSV, TSV или xlsx; сначала вы увидите предпросмотр
command-wheel-list-save-list = Какой сохранённый список скопировать
command-wheel-list-save-role = Все, у кого сейчас есть эта роль
command-wheel-list-save-voice = Все, кто сейчас в этом голосовом канале
command-wheel-list-save-mode = Может ли победитель выпасть снова (по умолчанию «все по разу»)
command-wheel-list-save-dedupe = Считать повторяющееся имя один раз
command-wheel-list-save-column = Столбец имён: заголовок, буква или номер
command-wheel-list-save-weight_column = Столбец весов или none
command-wheel-list-show = Показать список и тех, чья очередь уже была
command-wheel-list-show-name = Список
command-wheel-list-add = Добавить имена в список
command-wheel-list-add-name = Список
command-wheel-list-add-names = Имена через запятую
command-wheel-list-remove = Убрать имена из списка
command-wheel-list-remove-name = Список
command-wheel-list-remove-names = Имена через запятую
command-wheel-list-edit = Изменить имена или режим списка. У оставшихся очередь сохранится
command-wheel-list-edit-name = Список
command-wheel-list-edit-names = Все имена, которые должны в нём быть; не указывайте, чтобы править их в поле
command-wheel-list-edit-file = Файл со всеми именами, которые должны в нём быть
command-wheel-list-edit-role = Все, у кого сейчас есть эта роль
command-wheel-list-edit-voice = Все, кто сейчас в этом голосовом канале
command-wheel-list-edit-mode = Новый режим
command-wheel-list-edit-column = Столбец имён: заголовок, буква или номер
command-wheel-list-edit-weight_column = Столбец весов или none
command-wheel-list-reset = Сбросить очередь в списке
command-wheel-list-reset-name = Список
command-wheel-list-delete = Удалить список. Протоколы его жеребьёвок останутся
command-wheel-list-delete-name = Список

wheel-done = Готово.
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names } и ещё { $more }
}

spin-untitled = Колесо
spin-title = { $title } · вращение { $number }
spin-turning = **Крутим…**
spin-alt-turning = Колесо крутится, на нём { $entries ->
    [one] { $entries } запись
    [few] { $entries } записи
   *[many] { $entries } записей
}
spin-alt-stopped = Колесо остановилось, на нём { $entries ->
    [one] { $entries } запись
    [few] { $entries } записи
   *[many] { $entries } записей
}. Выпало: { $name }
spin-winners = { $count ->
    [one] { $count } победитель
    [few] { $count } победителя
   *[many] { $count } победителей
}
spin-prize = { $winner }: { $prize }
spin-stand-in = { $winner } (заменяет: { $absent })
spin-absent-name = ~~{ $name }~~ (отсутствует)
spin-taken-off = Выбыли, начиная с последнего: { $names }.
spin-called-first = Вызваны первыми после отсутствия: { $names }.
spin-too-few = Победителей нужно { $wanted }, а претендентов только { $won }, поэтому выбраны все.
spin-foregone = Претендент был один, поэтому случайность не понадобилась.
spin-no-stand-in = Заменить было некем.
spin-absent-go-first = Следующий `/wheel spin` по этому списку вызовет отсутствовавших первыми.
spin-crosses = Из них в прошлом круге — { $before }, в новом — { $after }.
spin-progress = Вызвано { $called } из { $everyone }{ $left ->
    [0] .
   *[other] , в этом круге осталось: { $left }.
}
spin-ends-cycle = Следующее вращение начнёт новый круг.
spin-nobody-left = На колесе никого не осталось.
spin-earlier = **Ранее**
spin-earlier-line = Вращение { $number }: { $names } `{ $id }`
spin-list = { $entries ->
    [one] { $entries } запись
    [few] { $entries } записи
   *[many] { $entries } записей
}, { $weighted ->
    [true] с весами
   *[false] без весов
}, режим «{ $mode }».
spin-again = Ещё раз
spin-remove = Убрать и крутить
spin-odds = Шансы
spin-absent = Отсутствует
spin-absent-menu = Заменить отсутствующего…
spin-absent-among = Кто отсутствует, с { $first } по { $last }…
spin-absent-numbers = Их номера в списке победителей
spin-absent-unknown = «{ $typed }» — не номер победителя. Укажите номера от 1 до { $last } через запятую.
spin-newer = Эта кнопка была для вращения { $seen }, поэтому никто не выбран. Уже есть вращение { $number }.
spin-moved-on = У этого колеса уже есть новое вращение: { $url }

spin-bad-winners = Победителей за одно вращение может быть от 1 до { $most }.
spin-blank-prize = Приз { $place } не указан. Ставьте между призами один знак |, например: Кружка | Ручка
spin-long-prize = Приз { $place } длиннее { $most ->
    [one] { $most } символа
   *[other] { $most } символов
}.
spin-prizes-differ = Каждому победителю — один приз, но победителей { $winners }, а призов { $prizes }. Разделите призы знаком | или не указывайте winners.
spin-standing-repeats = В режиме «с повторами» одно имя может выпасть дважды, поэтому оставить на колесе нескольких нельзя. Выберите другой режим.

wheel-odds-title = { $winners ->
    [1] Шансы выпасть следующим
   *[other] Шансы выпасть первым в следующем вращении
}
wheel-odds-nobody = На колесе никого не осталось, поэтому не будет ни следующего вращения, ни повторов.
wheel-odds-alike = У каждого из { $count } шанс **{ $chance }**.
wheel-odds-among = Шанс каждого попасть в число победителей ({ $winners }) — **{ $chance }**.
wheel-odds-repeat = { $winners ->
    [1] Вращения независимы, так что повторы — это нормально. Шанс повтора: { $two } за 2 вращения, { $three } за 3, { $five } за 5.
   *[other] Каждый выбор независим, так что повторы — это нормально. Шанс повтора: { $two } за 2 выбора, { $three } за 3, { $five } за 5.
}
wheel-odds-no-repeat = Победители выбывают, поэтому шанс повтора — 0%.
wheel-odds-everyone-once = Победители ждут, пока очередь не дойдёт до всех, поэтому внутри круга шанс повтора — 0%.

teams-untitled = Команды
teams-line = **Команда { $number }** ({ $size }): { $names }
teams-sizes = { $names ->
    [one] { $names } имя
    [few] { $names } имени
   *[many] { $names } имён
} в { $teams ->
    [one] { $teams } команде
   *[other] { $teams } командах
}.
teams-no-weights = На команды веса не влияют.
teams-away = Отсутствуют и не учтены: { $names }.
teams-absent = { $count ->
    [1] { $names } отсутствует, судя по недавней отметке.
   *[other] Только что отмечены как отсутствующие: { $names }.
} Не включать в команды?
teams-leave-out = Не включать
teams-keep-all = Оставить всех
teams-both-given = Укажите что-то одно: число команд или их размер.
teams-too-few = Нужно хотя бы 2 команды, хотя бы по одному человеку.
teams-unfilled = Имён ({ $names }) меньше, чем команд ({ $teams }). Уменьшите число команд или добавьте имена.
teams-only-one = Имён всего { $names }, и при размере { $size } выйдет только одна команда. Уменьшите размер.

list-summary = { $entries ->
    [one] { $entries } запись
    [few] { $entries } записи
   *[many] { $entries } записей
}, { $mode }.
list-progress = { $entries ->
    [one] { $entries } запись
    [few] { $entries } записи
   *[many] { $entries } записей
}, { $mode }: **вызвано { $called } из { $everyone }**.
list-owed = **Отсутствовали, пойдут первыми**
list-to-come = **Ждут очереди**
list-had-a-turn = **Очередь уже была**
list-maker = Автор: { $maker }.
list-saved = Сохранено.
list-added = Добавлено ({ $count }): { $names }
list-removed = Убрано ({ $count }): { $names }
list-respelled = { $turns ->
    [true] Написание исправлено, очередь сохранена: { $names }
   *[false] Написание исправлено: { $names }
}
list-turns-not-kept = Новое имя считается ещё не вызванным. Если это новое написание убранного имени, его отметка не сохранилась.
list-namesakes = ⚠️ Встречаются больше одного раза: { $names }. У одинаковых имён очередь общая: если вызвать одного, отметятся и остальные.
list-tell-apart = Различить их
list-reset = Очередь сброшена. Снято отметок о вызове: { $called }{ $absent ->
    [0] {""}
   *[other] , об отсутствии: { $absent }
}.
list-deleted = Список **{ $name }** удалён; в нём было вызвано { $called } из { $everyone }. Кнопка **Отменить** работает час, а потом имена можно вернуть из этого файла через `/wheel list save`.
list-undo = Отменить
list-undone = Список снова такой, как был.
list-too-long-to-edit = Список не помещается в поле. Измените этот файл и пришлите его через `/wheel list edit` с параметром `file`.

wheel-not-the-host = Крутить это колесо могут только его организатор и администраторы. Запустите своё: `/wheel spin`.
wheel-nobody-left = На этом колесе никого не осталось, поэтому ничего не изменилось. Запустите новое: `/wheel spin`.
wheel-too-many-large = Каждая жеребьёвка хранит весь свой список, поэтому для списков длиннее { $large } у сервера есть лимит: { $most ->
    [one] { $most } запись
    [few] { $most } записи
   *[many] { $most } записей
} за 24 часа. Эта его превысила бы и не проведена. Попробуйте позже или выберите сразу нескольких через `winners`.
list-unnamed = Списку нужно название.
list-used-up = В списке **{ $name }** уже выпали все. Вернуть их — `/wheel list reset`.
list-unknown = На этом сервере нет списка **{ $name }**. Создать его — `/wheel list save`.
list-not-yours = Менять список **{ $name }** могут только его автор и администраторы.
list-exists = Список **{ $name }** уже есть. Измените его через `/wheel list edit` или выберите другое название.
list-too-many = Списков у вас здесь уже { $most }, это предел. Сначала удалите один через `/wheel list delete`.
list-size = { $size ->
    [0] В списке никого бы не осталось, поэтому ничего не изменилось. Удалить его — `/wheel list delete`.
   *[other] Записей стало бы { $size }, а предел — { $most }, поэтому ничего не изменилось.
}
list-nobody-called = В списке нет имени **{ $name }**, поэтому ничего не сделано. Проверьте написание и разделяйте имена запятыми.
list-several-called = Под **{ $name }** подходят несколько имён из списка, поэтому ничего не сделано. Введите имя точно как в списке или выберите участника через @.
list-too-late-to-undo = С тех пор список меняли или крутили, поэтому отменить уже нельзя. Исправить его можно через `/wheel list add` и `remove`.
list-changed = В этот же момент список меняли или крутили, поэтому никто не выбран. Крутите ещё раз.

sources-several = Укажите один источник имён, а не { $options } сразу.
sources-do-spin = Крутить
sources-do-teams = Разделить
sources-do-save = Сохранить
sources-from-list = Из списка «{ $name }».
sources-dropped-duplicates = Убрано: { $duplicates }.
sources-kept-duplicates = В списке { $duplicates }, и каждый учтён; dedupe оставит имена по одному разу.
sources-keeps-no-turns = Это колесо не влияет на очередь в списке.
sources-needs-intent = Discord выдаёт участников роли только ботам с Server Members Intent. Владелец бота может включить его в Developer Portal, на странице Bot, в разделе Privileged Gateway Intents; перезапуск не нужен. А пока используйте voice, names или file.
sources-place = { $kind ->
    [role] роль «{ $name }»
   *[voice] голосовой канал «{ $name }»
}
sources-from = Источник: { $place }.
sources-nobody = Выбирать не из кого: { $place } без участников, если не считать ботов.
sources-too-many = Записей может быть не больше { $most }, а { $place } даёт больше.
sources-left-out-bots = Пропущено ботов: { $count }.
sources-large-file = Файл «{ $name }» больше { $most } МиБ, а это предел.
sources-no-download = Я не смог скачать «{ $name }» из Discord, поэтому ничего не сделано. Пришлите файл ещё раз.
