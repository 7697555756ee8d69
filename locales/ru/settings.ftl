command-settings = Выбрать, какие игры включены, где и с какими лимитами

settings-title = Настройки
settings-game-off = Игра **{ $game }** выключена.
settings-game-off-in = Игра **{ $game }** выключена, а после включения доступна только в { $channels }.
settings-game-everywhere = Игра **{ $game }** включена во всех каналах.
settings-game-in = Игра **{ $game }** включена в { $channels }.
settings-new-games-only = Изменения касаются новых игр. Начатые можно доиграть.
settings-turn-off = Выключить
settings-turn-on = Включить
settings-channels-purpose = В меню можно оставить игру «{ $game }» только в некоторых каналах и их ветках. Если ничего не выбрано, она доступна везде.
settings-channels = { $game }: все каналы

settings-coins = Монеты
settings-largest-bet = Максимальная ставка: **{ $largest }**
settings-cap = Потолок выплаты в «Минах»: **{ $cap }** от ставки
settings-gifts-on = Подарки между участниками: **включены**
settings-gifts-off = Подарки между участниками: **выключены**
settings-limits = Лимиты
settings-turn-gifts-off = Выключить подарки
settings-turn-gifts-on = Включить подарки
settings-largest-bet-input = Максимальная ставка (от 10 до 1b)
settings-cap-input = Потолок в «Минах» (от 2 до 1000 ставок)
settings-bet-too-small = { $bet } — слишком мало для игры. Максимальная ставка может быть от 10 до миллиарда монет.
settings-unchanged = Ничего не изменилось.

settings-raffles = Розыгрыши
settings-no-host-role = Организаторы: участники с правом «Управлять сервером» или «Управление событиями»
settings-host-role = Организаторы: { $role } и участники с правом «Управлять сервером» или «Управление событиями»
settings-beacon-on = Публичное случайное число: **включено**
settings-beacon-off = Публичное случайное число: **выключено**
settings-beacon-meaning = С публичным случайным числом от drand победителей розыгрыша не подберёт даже бот. Организатор может решить иначе параметром `beacon`.
settings-turn-beacon-off = Выключить drand
settings-turn-beacon-on = Включить drand
settings-host-role-purpose = В меню можно выбрать роль, которой тоже разрешено проводить розыгрыши.
settings-host-role-menu = Роль организаторов: нет

settings-region = Язык и время
settings-language = Язык общих сообщений: **{ $language }**
settings-language-auto = как в Discord
settings-language-choice = Общие сообщения: { $language }
settings-language-purpose = В меню выбирается язык общих сообщений. Ответы, которые видны одному участнику, приходят на его языке.
settings-zone = Часовой пояс: **{ $zone }**
settings-zone-meaning = По нему читаются введённые даты и считаются месяцы в рейтингах.
settings-zone-input = Часовой пояс
settings-zone-hint = Europe/Moscow, Asia/Almaty или UTC
settings-bad-zone = Я не знаю такого часового пояса. Введите название вроде Europe/Moscow, Asia/Almaty или UTC.
settings-near-zones = Похожие: { $zones }.

settings-page = В `/settings` участники с правом «Управлять сервером» могут выключить любую игру или оставить её в отдельных каналах, ограничить ставки, выключить подарки, назначить роль организаторов розыгрышей, выбрать язык и часовой пояс.
