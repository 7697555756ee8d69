study-table = { $players } jugadores, { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
study-endless = mazo infinito
study-seat = Asiento { $number }
study-player = Jugador { $number }
study-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
study-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
study-pace = cerca de { $length } a { $seconds } segundos por turno
study-nothing-yet = Se detuvo antes de tener una respuesta.
study-lineup = Cómo juegan
study-lineup-line = { $count ->
    [1] Jugador { $players }
   *[other] Jugadores { $players }
}: { $advice }
study-rounds = Rondas jugadas: { $rounds }{ $unfinished ->
    [0] {""}
    [one] , de las que { $unfinished } se atascó y no cuenta
   *[other] , de las que { $unfinished } se atascaron y no cuentan
}
study-codes = Estrategias: { $codes }
study-model = Las CPU juegan siempre que pueden: nadie roba por gusto, engaña ni olvida cantar UNO. { $deck ->
    [endless] En el mazo infinito no se agota ninguna carta.
   *[real] El mazo está perfectamente barajado.
}
study-intervals = Cada ± es un intervalo de confianza del 95 %.
study-paper = El artículo (Gaur, arXiv:2610.14076): { $figures }
study-published-rate = { $strategy } gana el { $rate } contra el juego al azar

chart-average = promedio { $turns }
chart-fair-share = lo justo { $share }

lengths-lead = Una ronda de { $players } jugadores dura { $turns ->
    [one] cerca de { $turns } turno
   *[other] unos { $turns } turnos
}: { $pace }.
lengths-first-seat = { $length } Quien empieza gana el { $rate } de las rondas, cuando lo justo sería el { $fair }.
lengths-best-player = { $count ->
    [1] El jugador { $players } es el que más gana: el { $rate } de las rondas
   *[other] Los jugadores { $players } son los que más ganan: el { $rate } de las rondas cada uno
}, cuando lo justo sería el { $fair }. { $length }
lengths-no-best-player = Aquí ninguna estrategia gana claramente más. { $length }
lengths-none-finished = Ninguna ronda terminó: el juego se atascó.
lengths-mean = Promedio de turnos: { $mean }, con una desviación estándar de { $deviation }
lengths-percentiles = Percentiles: { $figures }
lengths-extremes = La más corta y la más larga: { $least } y { $most }. En teoría ninguna baja de { $bound }, y no hay máximo
lengths-tail = Tras el turno { $turn }, en cada turno termina el { $share } de las rondas restantes (decaimiento { $decay })
lengths-by-seat = Victorias por asiento: { $rates }
lengths-by-player = Victorias por jugador: { $rates }
lengths-published = { $mean } turnos en promedio, y el primer asiento gana el { $rate }
lengths-chart = Cuánto dura una ronda
lengths-chart-turns = Turnos (sin el 1 % más largo)
lengths-chart-share = Porcentaje de rondas
lengths-chart-wins = Rondas ganadas

compare-lead = Con { $rules }, una ronda { $way ->
    [longer] es un { $share } más larga
    [shorter] es un { $share } más corta
   *[unclear] no es claramente más larga ni más corta
}: { $with } turnos frente a { $without }. Eso supone { $pace }.
compare-too-few = Terminaron muy pocas rondas para comparar.
compare-means = Promedio de turnos: { $with } con las reglas y { $without } sin ellas, un cambio de { $change }
compare-longest = El 99 % de las rondas no pasa del turno { $with } con las reglas, ni del turno { $without } sin ellas
compare-by-seat = Cambio en las victorias por asiento, en puntos: { $changes }
compare-by-player = Cambio en las victorias por jugador, en puntos: { $changes }
compare-chart = Turnos de una ronda promedio
compare-chart-with = Con las reglas de la casa

odds-lead = Esta mano gana el { $rate } de las rondas (±{ $margin }), cuando lo justo sería el { $fair }.
odds-rank = { $chance } Es { $way ->
    [better] mejor
   *[worse] peor
} que aproximadamente el { $share } de las manos repartidas.
odds-hand = La mano
odds-rate = Gana: { $rate }
odds-method = La tiene el jugador 1, que ocupa cada asiento con la misma frecuencia. Los demás reciben el mismo número de cartas del resto del mazo.
odds-ranking = Se compara con { $hands } manos repartidas al azar y jugadas de la misma forma, con un margen de pocos puntos.
odds-ranking-without-expert = Para esa comparación, la CPU normal juega en lugar de la experta.
odds-chart = Probabilidad de ganar
odds-chart-hand = Esta mano
odds-chart-strong = Mano fuerte (el 10 % mejor)
odds-chart-middling = Mano intermedia
odds-chart-weak = Mano débil (el 10 % peor)

tournament-title = La mejor forma de jugar con { $players } jugadores
tournament-lead = { $kind ->
    [mix] Conviene variar el juego, pero seguir este consejo más que ningún otro.
    [beaten] Toda estrategia se puede vencer, y este consejo es el que menos pierde.
   *[best] De 48 estrategias, ninguna supera claramente este consejo.
} Contra el juego al azar gana el { $rate } de las rondas, cuando lo justo sería el { $fair }.
tournament-advice = El consejo
tournament-winner = La ganadora, contra el juego al azar: { $strategy }
tournament-mix = La mejor combinación: { $parts }
tournament-rival = Su rival más cercana, en una mesa que sigue el consejo: { $strategy }
tournament-ties = Empate técnico: { $strategies }
tournament-beaten-by = Pierde contra: { $strategies }
tournament-against-random = Solo contra el juego al azar, a otra le fue igual o mejor: { $strategy }
tournament-method = Cada una de las 48 estrategias fijas juega sola contra una mesa de cada una de las otras, con 7 cartas. { $players ->
    [2] Gana la que encabeza la combinación con el mejor resultado en el peor caso.
   *[other] Gana la más fuerte a la que ningún jugador supera claramente por su cuenta.
} Ninguna cuenta cartas, engaña ni roba por gusto, así que otro jugador puede hacerlo mejor.
tournament-traits = Cómo afecta cada rasgo a las victorias contra el juego al azar
tournament-ranking = Victorias contra { $strategy }
tournament-chart = Victorias contra el juego al azar
tournament-chart-together = Lo mejor: todos los consejos juntos

shortest-title = Las rondas más cortas: { $table }
shortest-lead = Si todos colaboran y ven todas las cartas, una ronda puede terminar en { $turns ->
    [one] cerca de { $turns } turno
   *[other] unos { $turns } turnos
}: { $pace }. Ninguna puede durar menos de { $bound }.
shortest-none-solved = La búsqueda no resolvió ningún reparto, pero el mínimo de turnos de una ronda es { $bound }.
shortest-deals = Repartos explorados: { $deals }
shortest-mean = Mínimo de turnos en promedio: { $mean }, de { $least } a { $most }
shortest-at-bound = Repartos que alcanzan el mínimo: { $share }
shortest-unsolved = Repartos sin resolver: { $deals }. No cuentan y suelen ser los más largos, así que es probable que el promedio se quede corto: con ellos es de al menos { $mean }
shortest-published = { $mean } turnos en promedio
shortest-method = Se conocen todas las manos y el orden del mazo, todos cooperan, cualquiera puede ganar, se puede robar por gusto y el mazo nunca se vuelve a barajar.
shortest-line = El mejor reparto termina en el turno { $turns }. La primera carta es { $card }.
shortest-holds = { $name } tiene { $cards }.
shortest-chart = Lo más corto que permite un reparto
shortest-chart-turns = Turnos
shortest-chart-share = Porcentaje de repartos
shortest-chart-least = mínimo { $turns }

large-title = { $players } jugadores, manos de hasta { $cards }
large-lead = Con manos de { $cards }, una ronda dura { $turns ->
    [one] cerca de { $turns } turno
   *[other] unos { $turns } turnos
}: { $pace }. Son { $official } turnos por carta repartida, o { $free } si el Comodín +4 se puede jugar en cualquier momento.
large-point = { $rule }, manos de { $cards }: { $turns } turnos por carta (rondas: { $rounds })
large-limits = los turnos por carta tienden a { $official }, o a { $free } con el Comodín +4 libre
large-untested = El artículo solo prueba sus límites con hasta cinco jugadores.
large-chart = Turnos por carta repartida
large-chart-cards = Cartas en cada mano
large-chart-limit = límite { $turns }

trace-title = Una ronda: { $table }
trace-lead = El ganador se quedó sin cartas en el turno { $turns }: { $pace }. { $peak ->
    [0] Nunca tuvo un Comodín +4.
   *[other] Su reserva de Comodines +4 llegó a { $peak } y se agotó en { $last ->
        [one] el último turno
       *[other] los últimos { $last } turnos
    }.
}
trace-hoard = { $name }: recibió { $dealt }, tenía { $peak } en el turno { $turn } y terminó con { $left }
trace-predicted = una mano grande acumula una de cada 23 cartas, que aquí son { $hoard }
trace-chart = Comodines +4 en cada mano
trace-chart-turn = Turno
trace-chart-winner = { $name } (ganó)
trace-chart-predicted = previsto { $hoard }

told-cards = { $count ->
    [0] 0 cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
told-drew = { $name } robó { $cards }.
told-played = { $name } jugó { $card }.
told-named = { $name } eligió { $color }.
told-kept = { $name } se quedó con la carta robada.
told-swapped = { $name } intercambió su mano con { $other }.
told-passed-on = Todas las manos rotaron.
told-bluff-found = { $name } desafió, y era un engaño.
told-no-bluff = { $name } desafió, pero no era un engaño.
told-caught = { $name } pilló a quien no cantó UNO.
told-timed-out = { $name } se quedó sin tiempo.
told-left = { $name } se fue.

option-color = elegir { $color }
option-swap = intercambiar con { $name }
option-other = { $step ->
    [draw] robar
    [pass] quedarse con la carta
    [challenge] desafiar
   *[accept] aceptar las cartas
}

review-title = Análisis de la ronda { $round }
review-won = Ganaste. En tu peor momento, tu probabilidad fue del { $lowest }.
review-lost = Perdiste. En tu mejor momento, tu probabilidad fue del { $highest }.{ $fall ->
    [0] {""}
   *[other] {" "}La mayor caída fue en la jugada { $fall }.
}
review-left = Te fuiste en la jugada { $number }, con una probabilidad del { $chance }.
review-last-seated = { $name } ganó porque todos los demás se fueron.
review-no-progress = Nadie se quedó sin cartas, así que ganó la mano más baja: { $names }.
review-watched = { $name } ganó. En su peor momento, su probabilidad fue del { $lowest }.
review-broken-off = Esta ronda se interrumpió, así que nadie ganó.
review-turning-points = Momentos clave
review-swing = { $mark }, jugada { $number } ({ $cause ->
    [luck] suerte
    [choice] una decisión
   *[lapse] un descuido
}): { $deeds } { $who ->
    [you] Tu probabilidad
   *[other] { $name }
}: { $from } → { $to }
review-account-heading = { $who ->
    [you] Tu suerte y tus decisiones
   *[other] { $name }: suerte y decisiones
}
review-deal = El reparto dio una probabilidad del { $chance }, cuando lo justo sería el { $fair }.
review-account = { $largest ->
    [draws] Después, lo que más pesó fue la suerte al robar.
    [own] Después, lo que más pesó fueron las jugadas propias.
    [others] Después, lo que más pesó fueron las jugadas de los demás.
   *[none] Nada la cambió mucho.
} En puntos: cartas robadas { $draws }, jugadas propias { $own }, jugadas de los demás { $others }.
review-advice-heading = { $who ->
    [you] Según lo que podías ver
   *[other] { $name }: según lo que podía ver
}
review-better = Jugada { $number }, con { $held ->
    [one] { $held } carta
   *[other] { $held } cartas
} en la mano y { $top } en la mesa: { $better } ({ $better_rate }) era mejor que { $played } ({ $played_rate }).
review-lapse = { $lapse ->
    [uno] No cantar UNO
    [jump] No colarse
   *[time] Quedarse sin tiempo
} ({ $times }×) costó { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}.
review-no-jump = { $name } no se coló. { $deeds }
review-no-mistake = Ninguna otra jugada era claramente mejor que las que se hicieron.
review-method = Cada probabilidad sale de miles de finales de esa posición, con todas las manos conocidas, el mazo barajado y todos jugando como la CPU normal. En una ronda de duración habitual, el margen es de cerca de un punto. Una decisión puede cambiar una ronda sin culpa de su jugador, que no veía las otras manos.
review-advice-method = El consejo solo usa las cartas del propio jugador y lo que se había visto en la mesa. Señala una jugada solo si gana al menos un punto más, y por más de lo que explica el azar.
review-chart = Probabilidad de ganar
review-chart-move = Jugada
