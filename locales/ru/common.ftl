language-name = Русский
number-example = 1 234 567,8
percent = { $number }%
list-middle = { $before }, { $next }
list-end = { $before } и { $last }
name-erased = (удалено)
list-cut = … и ещё { $count }
coins = { $count ->
    [one] { $count } монета
    [few] { $count } монеты
   *[many] { $count } монет
}

game-mines = Мины
game-wheel = Колесо
game-uno = Уно

back = Назад
page-previous = Пред.
page-next = След.
page-newest = Новые
page-older = Раньше

verify = Проверить
verify-record = Протокол: `{ $hash }`
verify-menu = Проверить результат…
refill = Пополнить

file-too-large = Файл с остальным слишком велик, чтобы загрузить его сюда.

form-again = Исправить и отправить
form-late = Форма не успела открыться. Попробуйте ещё раз.
form-gone = Эта форма ждала больше часа. Начните заново.

operator-policy = [Политика конфиденциальности](<{ $url }>)
operator-contact = Сообщить о проблеме: { $contact }

ranking-title = { $period ->
    [month] { $ranking }: этот месяц
    [last-month] { $ranking }: прошлый месяц
   *[all-time] { $ranking }: за всё время
}
choice-month = этот месяц
choice-last-month = прошлый месяц
choice-all-time = за всё время
ranking-own-place = { $name } — на { $place }-м месте.
ranking-unranked = { $name } пока не в этом рейтинге.

refused-already-done = Это уже сделано, поэтому ничего не изменилось.
refused-draft-gone = Это уже сделано или ждало больше часа. Введите команду заново.
refused-unknown = На этом сервере этого больше нет. `/help` подскажет, как начать заново.
refused-unknown-command = Я не знаю такой команды или таких параметров. Перезапустите Discord, чтобы обновить список, и попробуйте ещё раз.
refused-option = Не удалось прочитать параметр. Выберите его из списка, который предлагает Discord, и попробуйте ещё раз.
refused-direct-message = croupier работает на серверах, а не в личных сообщениях.
refused-no-manager = Для этого нужно право **Управлять сервером**.
refused-game-off = Команда `{ $command }` на этом сервере выключена. Администратор может включить её в `/settings`.
refused-wrong-channel = На этом сервере в `{ $command }` играют в { $channels }.
refused-no-access = Я не смогу потом писать сюда, поэтому ничего не запущено. В этом канале мне нужны права: **{ $permissions }**.
refused-not-in-thread = Меня нет в этой приватной ветке, и я не смогу потом писать сюда, поэтому ничего не запущено. Чтобы добавить меня, упомяните меня здесь.
refused-not-in-server = На сервер добавлены только мои команды, и я не смогу потом писать сюда, поэтому ничего не запущено. Администратор может [добавить меня](<{ $url }>).
refused-busy = Сейчас я перегружен, поэтому ничего не сделано. Попробуйте чуть позже.
refused-too-fast = Я не успеваю за вами, поэтому ничего не сделано. Чуть помедленнее, пожалуйста.
refused-no-record-id = «{ $typed }» — не ID протокола. ID — это начало хеша протокола, от { $digits ->
    [one] { $digits } знака
   *[other] { $digits } знаков
}, например 3fa94c01b2de. Подойдёт и весь хеш из-под результата, и ссылка на его сообщение.
refused-several-records = С { $id } начинается несколько протоколов. Введите больше знаков хеша.
refused-no-record = На этом сервере нет протокола { $id }. Протокол появляется в конце игры, и его ID — не хеш сида.
refused-untold = Колесо ещё крутится, и подглядывать нельзя никому. Повторите, когда оно остановится.
fault = У меня что-то пошло не так. Ваши монеты и игры в порядке; попробуйте чуть позже.
fault-id = Если это повторяется, сообщите владельцу бота код `{ $id }`.

permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-messages-in-threads = Отправлять сообщения в ветках
permission-embed-links = Встраивать ссылки
permission-attach-files = Прикреплять файлы
permission-read-message-history = Читать историю сообщений
permission-connect = Подключаться

typed-half = половина, половину, половинка, половинку, пол, пополам, на половину
typed-all = всё, все, на всё, все монеты, всё что есть, весь баланс, ва-банк, вабанк, олл-ин, оллин, алл-ин

amount-not-a-number = «{ $typed }» — не число.
amount-negative = «{ $typed }» — меньше нуля.
amount-fractional = «{ $typed }» — не целое число монет.
amount-ambiguous = «{ $typed }» можно понять двояко. Пишите без разделителей (1000), а дроби — через точку и только перед к, m или b (2.5к).
amount-huge = «{ $typed }» — больше миллиарда.
amount-not-a-cap = «{ $typed }» не подходит. Потолок — от 2 до 1000 ставок, не больше двух знаков после точки, например 2.91.
amount-examples = Введите сумму, например `50`, `1000`, `2.5к`, `половина` или `всё`.
