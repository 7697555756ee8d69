command-uno = Juega al Uno o resuelve una duda sobre el juego
command-uno-play = Abre una mesa de 2 a 10 jugadores en este canal
command-uno-play-stake = Monedas que cada jugador pone en el pozo: 50, 1k, mitad o todo
command-uno-play-cards = Cartas por jugador (por defecto, 7)
command-uno-play-target = Jugar una partida a estos puntos, como 500 (por defecto, una sola ronda)
command-uno-play-timer = Segundos por turno, de 10 a 600, o 0 para jugar sin límite (por defecto, 60)
command-uno-play-beacon = Barajar con el azar público de drand, para que ni el bot pueda elegir el reparto
command-uno-table = Trae la mesa de este canal al final del chat
command-uno-leave = Sal de la mesa de este canal. Si la partida ya empezó, pierdes tu apuesta
command-uno-kick = Saca a un jugador de la mesa de este canal (anfitrión o administrador)
command-uno-kick-member = Quién debe irse
command-uno-end = Cierra la mesa de este canal sin ganador. Con apuestas, deben pedirlo todos los jugadores
command-uno-rules = Las reglas vigentes en la mesa de este canal
command-uno-profile = Las partidas y victorias de un miembro
command-uno-profile-member = Consultar a otra persona
command-uno-top = Quién ha ganado más partidas contra otros miembros
command-uno-top-period = Qué partidas cuentan (por defecto, todas)

uno-card = { $rank } { $color }
uno-color = { $color ->
    [R] Rojo
    [Y] Amarillo
    [G] Verde
   *[B] Azul
}
uno-skip = Salto
uno-reverse = Reversa
uno-wild = Comodín
uno-wild-four = Comodín +4
uno-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}

uno-classic-rules = Reglas clásicas
uno-rule-line = **{ $name }:** { $meaning }.
uno-rule-name = { $rule ->
    [free-wild-four] Comodín +4 libre
    [stacking] Acumular
    [stack-any] Acumular todo
    [draw-to-match] Robar hasta poder jugar
    [seven-zero] Siete-cero
    [jump-in] Colarse
    [must-play] Jugada obligatoria
    [no-challenge] Sin desafíos
   *[auto-uno] UNO automático
}
uno-rule-meaning = { $rule ->
    [free-wild-four] Se puede jugar en cualquier momento y no se puede desafiar
    [stacking] Una carta de robo sobre otra igual pasa la suma al siguiente
    [stack-any] Un +2 o un +4 sobre cualquiera de los dos pasa la suma al siguiente
    [draw-to-match] Se roba hasta que salga una carta que sirva
    [seven-zero] Con un 7 intercambias tu mano con alguien; con un 0 rotan todas las manos
    [jump-in] Una carta idéntica a la de la mesa se puede jugar fuera de turno
    [must-play] Quien puede jugar tiene que hacerlo
    [no-challenge] No se puede engañar con un Comodín +4
   *[auto-uno] No hace falta cantar UNO
}

uno-rules-title = Las reglas de Uno
uno-rules-turn = Gana el primero en quedarse sin cartas. Juega una del mismo **color**, **número** o **símbolo** que la de la mesa, o un Comodín. O bien roba { $to_match ->
    [yes] hasta que una sirva
   *[no] una carta
}, y luego juégala o quédatela.
uno-rules-turn-must-play = Gana el primero en quedarse sin cartas. Juega una del mismo **color**, **número** o **símbolo** que la de la mesa, o un Comodín. Solo si no tienes ninguna, roba { $to_match ->
    [yes] hasta que una sirva
   *[no] una carta
}. Si la carta robada sirve, tienes que jugarla.
uno-rules-actions = Con un **Salto**, el siguiente pierde su turno. Con un **+2** o un **Comodín +4** también, tras robar esas { $stacks ->
    [yes] cartas, salvo que acumule otra carta de robo
   *[no] cartas
}. La **Reversa** cambia el sentido; con dos jugadores funciona como un Salto. Quien juega un comodín elige el color.
uno-rules-no-bluff = El **Comodín +4** solo se puede jugar si no tienes ninguna carta del color actual.
uno-rules-bluff = El **Comodín +4** es para cuando no tienes ninguna carta del color actual, pero puedes engañar. Si la víctima desafía, { $stacks ->
    [yes] quien engañó roba todo lo acumulado; si la jugada era legal, quien desafió roba lo acumulado y 2 más.
   *[no] quien engañó roba las 4; si la jugada era legal, quien desafió roba 6.
}
uno-rules-call = Pulsa **UNO** cuando tengas dos cartas o una. A quien se quede con una sin pulsarlo se le puede **pillar** antes de la siguiente jugada, y roba 2.
uno-rules-scoring = Quien gana suma las cartas de los demás: los números por su valor, 20 por carta de acción y 50 por comodín.
uno-rules-match = Gana la partida quien llegue antes a **{ $target } puntos**.
uno-rules-timer = Pasados **{ $seconds } segundos**, se hace una jugada segura por ti. Si te pasa en { $missed } turnos seguidos, quedas fuera.
uno-rules-no-timer = No hay límite de tiempo, pero la mesa se cierra tras media hora sin jugadas.
uno-rules-in-force = Reglas de la casa en esta mesa
uno-rules-on-offer = Reglas de la casa que el anfitrión puede activar
uno-rules-none = Ninguna.

uno-profile-title = Perfil de Uno
uno-profile-empty = { $name } aún no ha terminado ninguna partida. `/uno play` abre una mesa.
uno-profile =
    { $name }
    Con miembros: { $ranked }
    Solo contra CPU: { $solo }
    Puntos sumados: **{ $points }**
    Monedas por apuestas: **{ $coins }**
uno-profile-record = { $games ->
    [0] aún sin partidas
   *[other] **{ $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }** en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } ({ $share })
}

uno-top = Victorias en Uno
uno-top-empty = En este periodo no terminó ninguna partida entre miembros. Las partidas solo contra CPU no cuentan.
uno-top-line = { $name }: **{ $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}** en { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}

uno-bad-cards = Cada jugador recibe de 1 a 53 cartas, que es para lo que alcanza el mazo.
uno-bad-timer = El tiempo por turno va de { $least } a { $most } segundos, o 0 para jugar sin límite.
uno-bad-target = Una partida se juega como máximo a { $most } puntos.
uno-bad-stake = { $cause } Escribe una apuesta como 50, 1k, mitad o todo.
uno-empty-stake = Esa apuesta equivale a cero monedas. Para jugar sin apuesta, no indiques ninguna.
uno-no-table = No hay ninguna mesa en este canal. `/uno play` abre una.
uno-table-exists = Este canal ya tiene una mesa: `/uno table` la muestra. Cada hilo puede tener la suya.
uno-not-started = La partida aún no ha empezado.
uno-started = La partida ya empezó. `/uno table` la muestra, y con `/uno leave` sales de ella.
uno-between-rounds = La ronda terminó y la siguiente está a punto de repartirse.
uno-sealed = El reparto está sellado y espera un número aleatorio público. Hasta que se repartan las cartas, no se puede salir, sacar a nadie ni terminar la partida.
uno-over = Esa partida terminó. `/uno play` abre otra mesa.
uno-not-seated = No estás en esta mesa. Puedes unirte a su próxima partida o usar `/uno play` en otro canal.
uno-they-are-not-seated = Ese miembro no está en esta mesa.
uno-seated-already = Ya estás en esta mesa.
uno-full = La mesa está llena: tiene { $seats } asientos.
uno-too-few = Hacen falta dos jugadores. Espera a que alguien se una o añade una CPU.
uno-too-few-staked = Hacen falta dos jugadores. Espera a que alguien se una o pulsa **Salir** para recuperar tu apuesta.
uno-no-computer = No hay ninguna CPU en esta mesa.
uno-not-the-host = Eso solo pueden hacerlo { $name } (anfitrión) y los administradores.
uno-stake-needs-timer = Una mesa con apuesta necesita un límite de tiempo, para que nadie pueda bloquear el pozo. Si omites `timer`, son 60 segundos.
uno-stake-bars-computers = Las CPU no tienen monedas, así que no pueden jugar en una mesa con apuesta.
uno-stake-bars-kicks = No se puede sacar a nadie de una partida con apuesta. El límite de tiempo deja fuera a quien se ausenta.
uno-stake-bars-private-threads = Una mesa con apuesta no puede estar en un hilo privado, porque quien lo creó podría sacar a los demás. Usa un canal o un hilo público.
uno-stake-needs-consent = Una partida con apuesta solo termina antes de tiempo si lo piden todos sus jugadores, o un administrador que no haya jugado en ella.
uno-stake-out-of-range = Aquí la apuesta va de { $smallest } a { $largest }, no { $stake }. No se te descontó nada.
uno-cannot-afford = La apuesta es de { $stake } y tienes { $balance }. No se te descontó nada; consulta `/coins balance`.
uno-moved-on = La partida ya había avanzado, así que no se jugó nada.
uno-nobody-to-catch = Ahora no hay nadie a quien pillar. **Pillar** es para cuando a alguien le queda una carta y no ha pulsado **UNO**.
uno-nothing-to-call = Ahora no te toca cantar UNO.
uno-not-your-turn = No es tu turno.
uno-illegal = Esa jugada no es posible ahora.
