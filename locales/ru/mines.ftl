command-mines = Открывайте клетки на поле 4×4 и заберите выигрыш, пока не попали на мину
command-mines-bet = Ставка: 50, 1000, 2.5к, половина или всё (по умолчанию 20)
command-mines-hazards = Больше мин — больше выигрыш (по умолчанию 3)
command-mines-private = Показать поле только вам

mines-title = Мины · { $name }
mines-bet = Ставка { $bet } · { $hazards ->
    [one] { $hazards } мина
    [few] { $hazards } мины
   *[many] { $hazards } мин
}
mines-collect-pays = Выигрыш: **{ $amount }**
mines-open-first = Откройте любую клетку
mines-next = Если дальше не мина:
mines-next-range = **{ $least }**–**{ $most }**
mines-next-most = макс. **{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = % — шанс, что мины нет. Поле не 4×4? Нажмите ↔️
mines-cap = Клетки с выплатой выше { $cap } от ставки недоступны.
mines-locked = Поле зафиксировано: `{ $hash }`

mines-collect = Забрать
mines-random = Наугад
mines-give-up = Сдаться
mines-still-open = Этот раунд ещё идёт, поэтому новая ставка не принята.
mines-ask-to-give-up = **Сдаться?** Вы ничего не получите, а ставка ({ $bet }) сгорит.
mines-give-up-for-good = Да, сдаться
mines-keep-playing = Играть дальше

mines-collected = 💰 { $name } забирает выигрыш: { $paid }
mines-cleared = 🏆 { $name } проходит всё поле
mines-hit = 💥 { $name } попадает на мину
mines-gave-up = 🏳️ { $name } сдаётся
mines-was-cleared = Рисковать больше негде, выплачено: { $paid }.
mines-gain = **{ $net }** · ставка: { $bet } · { $multiplier }
mines-loss = **{ $net }**: ставка проиграна
mines-balance = Баланс: **{ $balance }**
mines-again = Ещё раз
mines-change = Другая ставка
mines-odds = Шансы

mines-form-title = Следующий раунд
mines-form-bet = Ставка: 50, 2.5к, половина или всё
mines-form-hazards = Мины: 3, 4 или 5

mines-not-yours = Это чужой раунд. Начните свой с `/mines`.
mines-cannot-afford = У вас { $balance }, на такую ставку не хватит.
mines-above-largest = { $bet } — больше максимальной ставки на этом сервере.
mines-below-smallest = { $bet } — меньше минимальной ставки.
mines-bad-hazards = Мин может быть 3, 4 или 5, а не «{ $typed }». Ничего не списано.
mines-allowed = Ставка: минимум { $least }, максимум { $most }. Ничего не списано.
mines-allowed-after-refill = Минимальная ставка — { $least }. Пополните баланс, чтобы вернуться в игру. Ничего не списано.
mines-allowed-later = Минимальная ставка — { $least }; пополнить баланс можно, когда закончится другая ваша игра. Ничего не списано.
mines-offer = Ставка: { $bet }
mines-offer-all = Ва-банк: { $bet }

mines-odds-title = Шансы в «Минах»
mines-odds-page =
    На каждой клетке указан точный шанс, что мины там нет. Чем выше риск, тем больше выплата, и при любом выборе раунд в среднем возвращает 97% ставки.

    Шансы различаются из-за **правила семёрки**: произведение и сумма номеров клеток с минами дают одинаковый остаток при делении на 7. Клетки пронумерованы так:
mines-odds-top = При 3, 4 и 5 минах раунд приносит не больше { $three }, { $four } и { $five } от ставки соответственно.
mines-summary = `/mines`: открывайте клетки и заберите выигрыш, пока не попали на мину.
mines-page =
    `/mines` — ставка игровыми монетами на поле 4×4, где спрятано от 3 до 5 мин. Каждая безопасная клетка увеличивает выигрыш, который можно **Забрать**, а мина сжигает всё. **Наугад** откроет клетку за вас.

    Поле фиксируется до первого нажатия. Убедиться в этом можно кнопкой **Проверить** под результатом.
mines-try = Сыграть в «Мины»
