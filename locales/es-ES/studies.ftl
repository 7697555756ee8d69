command-uno-stats = Cuánto dura una ronda y qué asiento gana, con un botón para cada estudio a fondo
command-uno-odds = Con qué frecuencia gana una mano y cómo se compara con otras
command-uno-odds-hand = Tus cartas, como R5, YS, W4 o con palabras: 5 rojo, salto amarillo, comodín +4
command-uno-odds-strategies = Una estrategia por jugador, la tuya primero, separadas por comas (por defecto, al azar)
command-uno-simulate = Cuánto duran las rondas entre CPU y quién las gana
command-uno-compare = Cómo afecta una regla de la casa a la duración de la ronda y a las opciones de cada asiento
command-uno-compare-rules = Las reglas de la casa que quieres probar, separadas por comas
command-uno-compare-rounds = Rondas que se juegan de cada forma
command-uno-tournament = La mejor forma de jugar, entre 48 estrategias
command-uno-tournament-rounds = La precisión: con más rondas tarda más
command-uno-shortest = Lo mínimo que puede durar una ronda si todos cooperan y ven todas las cartas
command-uno-shortest-deals = Repartos que se resuelven
command-uno-large-hands = Cuántos turnos lleva cada carta cuando las manos son enormes
command-uno-large-hands-max_cards = La mano más grande, hasta un millón de cartas
command-uno-large-hands-rounds = Rondas por cada tamaño de mano
command-uno-large-hands-trace = Seguir cómo se acumulan los Comodines +4 en una ronda

command-uno-any-players = Jugadores en la mesa, de 2 a 10 (por defecto, 4)
command-uno-any-cards = Cartas por jugador (por defecto, 7)
command-uno-any-rounds = Rondas que se juegan
command-uno-any-deck = Las 108 cartas reales o un mazo infinito
choice-real = mazo real
choice-endless = mazo infinito
command-uno-any-rules = Reglas de la casa, separadas por comas
command-uno-any-strategies = Una estrategia por jugador, separadas por comas
command-uno-any-seed = Repite un estudio anterior

strategy-name = { $strategy ->
    [duel] La mejor para dos jugadores
    [table] La mejor para mesas más grandes
    [expert] Cuenta cartas y anticípate
    [hold-wilds] Guarda los comodines
    [actions-first] Juega pronto las cartas de acción
    [actions-last] Guarda las cartas de acción
    [best-color] Elige el color que más tengas
    [attack] Ataca a quien esté por ganar
    [steer] Sigue en el color que más tengas
   *[random] Juega cualquier carta válida
}
strategy-meaning = { $strategy ->
    [duel] la CPU normal en una partida de dos
    [table] la CPU normal con tres o más
    [expert] la CPU difícil, que es lenta de simular
    [hold-wilds] un comodín solo si no sirve otra carta
    [actions-first] Salto, Reversa y +2 antes que los números
    [actions-last] los números antes que Salto, Reversa y +2
    [best-color] tras un comodín, el color con más cartas
    [attack] cuando al siguiente le quedan una o dos cartas
    [steer] primero las cartas del color más abundante
   *[random] la CPU fácil
}

typed-color = { $color ->
    [R] roja, rojos, rojas
    [Y] amarilla, amarillos, amarillas, am
    [G] verdes, v
   *[B] azules, az
}
typed-numbers = cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve
typed-skip = salta, saltar, salto de turno, salta turno, saltar turno, pierde turno, pierde el turno, bloqueo, bloquear, prohibido, cancelar
typed-reverse = reverso, revés, reversión, retorno, invertir, cambio de sentido, cambio sentido, cambia sentido, cambio de dirección, sentido
typed-draw-two = más dos, más 2, roba dos, roba 2, robar dos, robar 2, toma dos, toma 2, come dos, come 2, chupa dos, chupa 2
typed-wild = comodines, comodín de color, comodín cambio de color, comodín de cambio de color, comodín cambia color, comodín multicolor, cambio color, cambio de color, cambia color, cambiacolor, cambiar color, multicolor
typed-wild-four = +4, más cuatro, más 4, roba cuatro, roba 4, robar cuatro, robar 4, toma cuatro, toma 4, come cuatro, come 4, chupa cuatro, chupa 4, comodín 4, comodín de 4, comodín de +4, comodín de más cuatro, comodín de más 4, comodín de roba cuatro, comodín de roba 4, comodín cuatro, comodín más cuatro, comodín más 4, comodín roba cuatro, comodín roba 4, comodín toma cuatro, comodín toma 4
typed-fillers = y, e, y un, y una, y el, y la, un, una, el, la, de, color, carta, cartas, CPU, computadora, computador, ordenador

typed-hand-example = { $cause } Escribe una mano como «R5, YS, W4» o «5 rojo, salto amarillo, comodín +4».
typed-no-cards = No indicaste ninguna carta.
typed-no-card = «{ $typed }» no es una carta.
typed-no-color = A «{ $typed }» le falta el color.
typed-no-rank = A «{ $typed }» le falta el número o el símbolo, y los comodines no tienen color.
typed-no-rule = «{ $typed }» no es una regla de la casa. Son estas: { $rules }.
typed-no-strategy = «{ $typed }» no es una estrategia. Son estas: { $strategies }. Pon una coma entre jugadores y un + entre los rasgos de cada uno.
typed-clash = «{ $typed }» no puede ser una sola estrategia: expert no se combina, y las cartas de acción van al principio o al final.

study-bad-players = Uno admite de 2 a 10 jugadores, no { $players }. Prueba con { $nearest }.
study-no-cards = Nadie puede empezar sin cartas. Prueba con 1 por jugador.
study-deck-too-small = El mazo real reparte 107 cartas como máximo, y no alcanza para { $cards } por jugador. Prueba con { $most }, o simula con el mazo infinito.
study-real-deck-too-small = El mazo reparte 107 cartas como máximo, y en esta mesa no alcanza para { $cards } por jugador. Prueba con { $most }.
study-hand-too-large = Una mano de { $cards } cartas es demasiado grande. Prueba con un millón, el máximo.
study-bad-rounds = Este estudio admite de 1 a { $most } rondas, no { $asked }. Prueba con { $nearest }.
study-bad-deals = La búsqueda admite de 1 a { $most } repartos, no { $asked }. Prueba con { $nearest }.
study-bad-strategies = { $players } jugadores necesitan { $players } estrategias, una cada uno, no { $given }. Prueba con { $nearest }.
study-no-rule = Para comparar hace falta una regla de la casa. Elige entre { $rules }.
study-same-rules = Las CPU siempre juegan con { $chosen }, así que no hay nada que comparar. Elige entre { $rules }.
study-no-equilibrium = Con estos resultados no se pudo calcular la mejor forma de jugar. Prueba con otra semilla.
study-bad-seed = Una semilla es un número entero, como el que aparece en Detalles en un estudio anterior.
odds-too-many = Esa mano tiene { $held } copias de { $card }, pero el mazo solo tiene { $copies }.
study-has-one = Ya tienes un estudio en curso. Espera a que termine o pulsa su botón Cancelar.
study-queue-full = La cola de estudios está llena, con { $waiting } en espera. Inténtalo de nuevo en un minuto.
study-not-running = Ese estudio ya no está en curso. Si no muestra respuesta, es que el bot se reinició: pídelo de nuevo.
study-not-yours = Solo quien lo pidió y los administradores pueden cancelar este estudio.
study-forgotten = Este servidor guarda sus últimos { $kept } estudios, y ese es anterior. Pídelo de nuevo.

study-queued = Esperando su turno en la cola…
study-starting = Empezando…
study-working = Calculando: { $bar } { $share }
study-cancel = Cancelar
study-failed = Este estudio falló.
study-never-begun = { $cause ->
    [shutdown] El bot se apagó antes de empezar este estudio. Pídelo de nuevo.
   *[cancel] Se canceló antes de empezar.
}
study-cut-short = { $cause ->
    [shutdown] Se detuvo porque el bot se está apagando.
    [time] Se detuvo al llegar al límite de { $seconds } segundos.
   *[cancel] Cancelado.
} Esto es lo que tenía hasta entonces.

study-stored = Respuesta guardada, calculada { $when }.
study-alt-text = Gráfico: { $title }. { $answer }
study-details = Detalles
study-data = Datos
study-change = Cambiar
study-afresh = Recalcular
study-seed = Semilla: { $seed }.
study-data-file = Las cifras de esta respuesta, en una tabla para hoja de cálculo.

study-more = Más preguntas
study-guide =
    - **Simular:** vuelve a jugar esta mesa
    - **Comparar:** ¿qué cambia una regla de la casa?
    - **Más corta:** ¿qué es lo mínimo que dura una ronda?
    - **Manos grandes:** ¿y si las manos son enormes?
    - **Torneo:** ¿cuál es la mejor forma de jugar?
    - `/uno odds`: ¿era buena mi mano?
study-button = { $study ->
    [compare] Comparar
    [shortest] Más corta
    [large-hands] Manos grandes
    [tournament] Torneo
   *[simulate] Simular
}
study-which-rule = ¿Qué reglas de la casa comparo con las clásicas?
study-rules-menu = Reglas de la casa
study-pick = Elige las reglas y cómo juega cada uno, y pulsa **Calcular**.
study-pick-first = Cómo juega el jugador 1
study-pick-others = Cómo juegan los demás
study-picked = { $who ->
    [first] Jugador 1: { $strategy }
   *[others] Los demás: { $strategy }
}
study-run = Calcular

review = Análisis
review-earlier = Ronda anterior
