command-coins = Tus monedas de juego en este servidor
command-coins-balance = Cuántas monedas tienes
command-coins-balance-member = Consultar a otra persona
command-coins-refill = Vuelve a 1000 monedas cuando tengas menos de 10
command-coins-history = Todos los movimientos de tus monedas, con la opción de verificar cada resultado
command-coins-top = Quién ha ganado más en Minas (no cuentan recargas, regalos ni monedas otorgadas)
command-coins-top-period = Qué resultados cuentan (por defecto, todos)
command-coins-give = Regala monedas a otro miembro. Durante 24 horas se descuentan de tus recargas
command-coins-give-member = Quién las recibe
command-coins-give-amount = Cuántas: 50, 1000, 2.5k, mitad o todo
command-coins-grant = Da monedas nuevas a un miembro, o quítale algunas, en público (administradores)
command-coins-grant-member = A quién le cambia el saldo
command-coins-grant-amount = Cuántas: 500 o 2.5k para dar, -500 para quitar
command-coins-grant-reason = El motivo. Todos lo ven y queda en su historial

coins-own-balance = Tienes **{ $balance }**.
coins-their-balance = { $name } tiene **{ $balance }**.
coins-in-play = Además, en juego: { $staked }.
coins-fraction = Una fracción de moneda ({ $fraction }) queda para el próximo pago.
coins-refilled = Recarga hecha. Tienes **{ $balance }**.
coins-refilled-less = Recarga hecha, menos lo que regalaste en las últimas 24 horas. Tienes **{ $balance }**.

coins-gift = 🎁 { $giver } regaló **{ $amount }** a { $receiver }.
coins-granted = 🏅 { $manager } otorgó **{ $amount }** a { $member }.
coins-taken = { $manager } le quitó **{ $amount }** a { $member }.
coins-reason = Motivo: { $reason }

coins-top = Ganancias en Minas
coins-top-empty = Nadie terminó una ronda en este periodo. Empieza una con `/mines`.
coins-top-line = { $rounds ->
    [one] { $name }: **{ $net }** en { $rounds } ronda
   *[other] { $name }: **{ $net }** en { $rounds } rondas
}

history-title = Tus monedas, desde lo más reciente
history-empty = Aún no hay nada. Empiezas con { $balance }; prueba `/mines`.
history-after = { $time } · saldo: { $balance }
history-someone = alguien
history-welcome = Empezaste con { $amount }.
history-refill = Recargaste { $amount }.
history-erased = Se borró tu saldo de { $amount }.
history-mines-bet = Apostaste { $amount } en Minas.
history-mines-lost = Perdiste una ronda de Minas.
history-mines-paid = Cobraste { $amount } en Minas.
history-uno-stake = Apostaste { $amount } en Uno.
history-uno-refund = Recuperaste { $amount } de Uno.
history-uno-lost = Perdiste tu apuesta en Uno.
history-uno-won = Cobraste { $amount } en Uno.
history-gave = Regalaste { $amount } a { $name }.
history-received = Recibiste { $amount } de { $name }.
history-granted = Recibiste { $amount } por decisión de { $name }.
history-taken = Perdiste { $amount } por decisión de { $name }.

coins-enough = Tienes { $balance }. La recarga es para cuando tengas menos de { $least }.
coins-stake-in-play = Aún tienes { $staked } en juego. Termina antes esa partida; `/mines` vuelve a mostrar una ronda abierta.
coins-gave-too-much = Regalaste { $given } en las últimas 24 horas, y eso se descuenta de la recarga. Podrás recargar { $time }.
coins-bot = Los bots no tienen monedas.
coins-stranger = Esa persona no está en este servidor, así que no se transfirió nada.
coins-self = No puedes regalarte monedas.
coins-gifts-off = Los regalos están desactivados en este servidor. Un administrador puede activarlos en `/settings`.
coins-nothing = Eso equivale a cero monedas, así que no se transfirió nada.
coins-cannot-give = Solo tienes { $balance }, así que no se regaló nada.
coins-cannot-take = Solo tiene { $balance } y un saldo no puede ser negativo, así que no se le quitó nada.
coins-no-reason = Indica un motivo. Todos lo ven y queda en su historial.
coins-grant-examples = Escribe una cantidad como `500` o `2.5k` para dar, o `-500` para quitar.
coins-too-rich = Con eso, un saldo podría superar el máximo posible, { $largest }. No cambió ni se perdió nada: inténtalo de nuevo después de regalar o gastar algunas monedas.

coins-name = Monedas
coins-page =
    Empiezas con 1000 monedas de juego en cada servidor. No se pueden comprar, vender ni canjear.

    `/coins balance` muestra las tuyas, y `/coins history`, cada movimiento.
    `/coins refill` te devuelve al juego cuando tienes menos de 10.
    `/coins give` hace un regalo. Lo que regalas se descuenta de tus recargas durante 24 horas.
    `/coins top` muestra la clasificación de este mes, del mes pasado o de siempre.
    `/coins grant` permite a un administrador pagar un premio.
