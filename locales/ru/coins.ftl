command-coins = Ваши игровые монеты на этом сервере
command-coins-balance = Сколько у вас монет
command-coins-balance-member = Чей баланс показать
command-coins-refill = Пополнить баланс до 1000 монет, если осталось меньше 10
command-coins-history = Все изменения баланса, с проверкой каждого результата
command-coins-top = Кто больше всех выиграл в «Мины» (без пополнений, подарков и начислений)
command-coins-top-period = За какой период (по умолчанию за всё время)
command-coins-give = Подарить монеты участнику. В течение 24 часов подарок вычитается из ваших пополнений
command-coins-give-member = Кому
command-coins-give-amount = Сколько: 50, 1000, 2.5к, половина или всё
command-coins-grant = Публично начислить или списать монеты (для администраторов)
command-coins-grant-member = Чей баланс изменить
command-coins-grant-amount = Сколько: 500 или 2.5к — начислить, -500 — списать
command-coins-grant-reason = Причина. Её увидят все, и она останется в истории участника

coins-own-balance = У вас **{ $balance }**.
coins-their-balance = { $name }: **{ $balance }**.
coins-in-play = Ещё в игре: { $staked }.
coins-fraction = Ещё { $fraction } монеты переносится на следующую выплату.
coins-refilled = Баланс пополнен. У вас **{ $balance }**.
coins-refilled-less = Баланс пополнен за вычетом ваших подарков за последние 24 часа. У вас **{ $balance }**.

coins-gift = 🎁 { $receiver } получает подарок от { $giver }: **{ $amount }**.
coins-granted = 🏅 { $manager } начисляет участнику { $member }: **{ $amount }**.
coins-taken = { $manager } списывает у участника { $member }: **{ $amount }**.
coins-reason = Причина: { $reason }

coins-top = Выигрыши в «Минах»
coins-top-empty = За это время никто не сыграл ни раунда. Начните с `/mines`.
coins-top-line = { $name }: **{ $net }** за { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}

history-title = Ваши монеты, сначала новое
history-empty = Пока пусто. На старте у вас { $balance }; попробуйте `/mines`.
history-after = { $time } · баланс { $balance }
history-someone = кто-то
history-welcome = Стартовый баланс: { $amount }.
history-refill = Пополнение: { $amount }.
history-erased = Стёрто вместе с данными: { $amount }.
history-mines-bet = Ставка в «Минах»: { $amount }.
history-mines-lost = Проигрыш в «Минах».
history-mines-paid = Выигрыш в «Минах»: { $amount }.
history-uno-stake = Ставка в Уно: { $amount }.
history-uno-refund = Возврат из Уно: { $amount }.
history-uno-lost = Ставка в Уно проиграна.
history-uno-won = Выигрыш в Уно: { $amount }.
history-gave = { $name } получает ваш подарок: { $amount }.
history-received = { $name } дарит вам: { $amount }.
history-granted = { $name } начисляет вам: { $amount }.
history-taken = { $name } списывает у вас: { $amount }.

coins-enough = У вас { $balance }. Пополнить баланс можно, когда останется меньше { $least }.
coins-stake-in-play = У вас ещё { $staked } в игре. Сначала доиграйте; `/mines` снова покажет начатый раунд.
coins-gave-too-much = Ваши подарки за последние 24 часа ({ $given }) вычитаются из пополнения. Пополнить баланс можно будет { $time }.
coins-bot = У ботов нет монет.
coins-stranger = Этого человека нет на сервере, поэтому баланс не изменился.
coins-self = Нельзя подарить монеты себе.
coins-gifts-off = Подарки на этом сервере выключены. Администратор может включить их в `/settings`.
coins-nothing = Получается 0 монет, поэтому баланс не изменился.
coins-cannot-give = У вас только { $balance }, поэтому подарок не отправлен.
coins-cannot-take = У участника только { $balance }, а баланс не может быть отрицательным, поэтому ничего не списано.
coins-no-reason = Укажите причину. Её увидят все, и она останется в истории участника.
coins-grant-examples = Введите сумму: например, `500` или `2.5к`, чтобы начислить, или `-500`, чтобы списать.
coins-too-rich = Баланс мог бы превысить максимум: { $largest }. Ничего не изменилось и не пропало. Повторите, когда часть монет будет подарена или потрачена.

coins-name = Монеты
coins-page =
    На каждом сервере вы начинаете с 1000 игровых монет. Их нельзя купить, продать или обменять.

    `/coins balance` покажет баланс, а `/coins history` — все его изменения.
    `/coins refill` вернёт вас в игру, если монет меньше 10.
    `/coins give` — подарок. В течение 24 часов он вычитается из ваших пополнений.
    `/coins top` — рейтинг за этот месяц, за прошлый или за всё время.
    `/coins grant` позволяет администратору выдать приз.
