uno-lobby-title = Uno: ¿quién juega?
uno-terms = { $target ->
    [0] Una ronda
   *[other] Partida a { $target } puntos
}, { $cards ->
    [one] { $cards } carta por jugador
   *[other] { $cards } cartas por jugador
}, { $seconds ->
    [0] sin límite de tiempo
   *[other] { $seconds } s por turno
}.
uno-terms-stake = **Apuesta: { $stake }** por persona. Quien gana se lleva el pozo; si sales con la partida empezada, pierdes tu apuesta.
uno-terms-sealed = 🔒 Se baraja con un número aleatorio público, así que ni el bot puede elegir el reparto.
uno-terms-classic = Reglas clásicas, explicadas en `/uno rules`.
uno-lobby-seats = **{ $taken } de { $seats } asientos**
uno-lobby-host = { $name } (anfitrión)
uno-lobby-closes = El anfitrión pulsa Empezar. Sin actividad, la sala se cierra { $when }.
uno-join = Unirse
uno-join-for = Unirse por { $stake }
uno-leave = Salir
uno-start = Empezar
uno-add-computer = Añadir CPU
uno-play-computer = Jugar contra CPU
uno-rules-menu = Reglas de la casa: ninguna
uno-computers-menu = CPU más fáciles o difíciles
uno-add-level = Añadir una: { $level }
uno-remove-computer = Quitar la última
uno-level = { $level ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}
uno-level-meaning = { $level ->
    [easy] Juega cualquier carta válida
    [hard] Recuerda las cartas y se anticipa
   *[normal] Guarda sus comodines y ataca
}

uno-how-to-get-cards = Si juegas, pulsa **Mano** para ver tus cartas en privado.
uno-title = Uno
uno-title-match = Uno · ronda { $round } de una partida a { $target }
uno-seat = { $name }: **{ $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}**
uno-wants-to-end = quiere terminar
uno-pot = Pozo: { $pot }
uno-host = Anfitrión: { $name }
uno-catch-hint = Pulsa **Pillar** si alguien se queda con una carta sin pulsar **UNO**, y robará 2.
uno-shuffle = Hash del mazo barajado: `{ $hash }`
uno-ping-dealt = { $others }: las cartas están repartidas. Pulsa **Mano** para ver las tuyas.

uno-turn = { $who ->
    [you] **Tu turno**
   *[other] **Turno de { $name }**
}
uno-turn-color = { $turn }: toca elegir color
uno-turn-swap = { $turn }: ¿con quién cambiar la mano?
uno-turn-penalty = { $turn }: penalización de **{ $cards } cartas**
uno-turn-ends = { $turn } · termina { $when }
uno-last-chance = ⚠️ Se te acabó el tiempo en { $missed } turnos seguidos. Uno más y pierdes tu asiento.
uno-last-chance-staked = ⚠️ Se te acabó el tiempo en { $missed } turnos seguidos. Uno más y pierdes tu asiento y tu apuesta de { $stake }.

uno-hand = Mano
uno-draw = Robar
uno-pass = Pasar
uno-call = UNO
uno-catch = Pillar
uno-accept = Aceptar { $cards } cartas
uno-challenge = Desafiar
uno-bluff = { $card } (engaño)
uno-top-card = En la mesa: **{ $card }**
uno-your-cards = { $cards ->
    [one] Tu última carta:
   *[other] Tus { $cards } cartas:
}
uno-count = { $who ->
    [you] Tú **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = La carta robada sirve: **{ $card }**
uno-they-held = { $name } tenía: { $cards }
uno-challenge-terms = **Desafiar**: si tenía { $color }, se lleva las { $cards }. Si no, tú robas { $more }.
uno-hand-lasts = Activa hasta las { $time }. Se renueva con cualquier botón.
uno-hand-paused = Esta mano dejó de seguir la partida, porque Discord solo lo permite durante 15 minutos tras pulsar un botón. Pulsa **Mano** para recuperarla.
uno-hand-replaced = Tus cartas pasaron a otro mensaje.

uno-did = { $who ->
    [you] { $name } (tú) { $deeds }
   *[other] { $name } { $deeds }
}
uno-took = { $who ->
    [you] Recibiste
   *[other] { $name } recibió
} { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
uno-skipped = { $who ->
    [you] Perdiste el turno
   *[other] { $name } perdió el turno
}
uno-whom = { $who ->
    [you] { $name } (tú)
   *[other] { $name }
}
uno-earlier-turns = (y turnos anteriores)
uno-timed-out = se quedó sin tiempo
uno-went = dejó la partida
uno-was-removed = agotó el tiempo en { $missed } turnos seguidos y quedó fuera
uno-was-kicked = quedó fuera por decisión del anfitrión o un administrador
uno-called = cantó UNO
uno-caught = pilló a { $whom } por no cantar UNO
uno-drew = { $cards ->
    [0] no encontró nada que robar
    [one] robó { $cards } carta
   *[other] robó { $cards } cartas
}
uno-played = jugó { $card }
uno-jumped-in = se coló con { $card }
uno-named = eligió { $color }
uno-found-bluff = desafió a { $whom }: era un engaño
uno-found-no-bluff = desafió a { $whom }: no era un engaño
uno-swapped = intercambió su mano con { $whom }
uno-passed-on = rotó todas las manos

uno-forfeit-question = ¿Salir de la partida? Tu apuesta de **{ $stake }** se queda en el pozo y no podrás volver. Para terminar la partida y repartir el pozo, todos los jugadores pueden usar `/uno end`.
uno-forfeit = Salir y perder la apuesta
uno-stay = Quedarme
uno-left-lobby = { $stake ->
    [0] Dejaste la mesa.
   *[other] Dejaste la mesa y recuperaste tu apuesta de { $stake }.
}
uno-you-left = Dejaste la partida.
uno-you-timed-out = Se te acabó el tiempo en { $missed } turnos seguidos, así que perdiste tu asiento en Uno.
uno-you-were-kicked = El anfitrión o un administrador te sacó de la partida.
uno-stake-lost = { $why } Tu apuesta de { $stake } se quedó en el pozo.
uno-kicked = { $asker } sacó a { $name } de la mesa.
uno-ended = { $asker } cerró la mesa.
uno-end-asked = { $asker } quiere terminar la partida y repartir el pozo. Para eso hace falta también el `/uno end` de { $others }, en un plazo de dos minutos y antes de que { $asker } vuelva a jugar.

uno-wins = { $count ->
    [one] { $names } gana
   *[other] { $names } ganan
}
uno-wins-match = { $count ->
    [one] { $names } gana la partida a { $target }
   *[other] { $names } ganan la partida a { $target }
}
uno-you-win = 🏆 **¡Ganaste!**
uno-game-over = La partida terminó. **{ $wins }.**
uno-closed = Uno: la mesa se cerró
uno-closed-briefly = La mesa se cerró.
uno-round-over = Uno: terminó la ronda { $round }
uno-round-won = La ronda { $round } fue para **{ $names }**, con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}.
uno-went-out = **{ $name }** terminó con **{ $card }** en el turno { $turns } y suma { $points }.
uno-last-seated = Solo queda **{ $name }** en la mesa.
uno-no-progress = La ronda seguía atascada tras { $turns } turnos, así que gana la mano más baja: **{ $name }**, con { $points }.
uno-score = { $name }: { $score }
uno-points-held = { $points ->
    [one] { $points } punto en la mano
   *[other] { $points } puntos en la mano
}
uno-comparison = { $length ->
    [longer] La ronda fue más larga
   *[shorter] La ronda fue más corta
} que el { $share } de las simuladas de este tamaño, que duran { $mean } turnos en promedio.
uno-next-deal = La próxima ronda se reparte { $when }.
uno-pot-paid = Se pagó el pozo de **{ $pot }**.
uno-end-called = Se terminó antes de tiempo.
uno-end-idle = Pasó demasiado tiempo sin actividad.
uno-end-deserted = Todos los miembros se fueron.
uno-end-channel-gone = Su canal se eliminó o se cerró.
uno-end-seal-refused = No pude publicar el sello del reparto en este canal.
uno-all-refunded = { $cause } Se devolvió cada apuesta de { $stake }.
uno-pot-shared = { $cause } Quienes seguían en la mesa se repartieron el pozo.
uno-rematch = Revancha
uno-rematch-for = Revancha por { $stake }
uno-rematch-joined = { $stake ->
    [0] Te uniste a la revancha. La inicia su anfitrión.
   *[other] Te uniste a la revancha por { $stake }. La inicia su anfitrión.
}
