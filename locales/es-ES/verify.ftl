command-verify = Verifica un resultado y obtén su registro para comprobarlo por tu cuenta
command-verify-id = Un resultado reciente, un enlace a su mensaje o el hash que aparece debajo

verify-valid = ✅ El registro es válido
verify-invalid = ❌ El registro no es válido
verify-other-hash = Su hash no es el que se publicó, { $hash }.
verify-flaw-unknown-format = Usa un formato que esta versión del bot no puede comprobar.
verify-flaw-hash = Su contenido no coincide con uno de los hashes que indica, así que se ha modificado o dañado.
verify-flaw-form = Una de sus partes falta, está mal escrita o está fuera de lugar.
verify-flaw-rules = Sus condiciones, sus jugadas o su resultado no se ajustan a las reglas del juego.
verify-flaw-seed = Su semilla no es la que se fijó de antemano.
verify-flaw-beacon = Su número aleatorio público falta, es incorrecto o no estaba previsto.
verify-flaw-outcome = Al calcularlo de nuevo sale un resultado distinto del que indica.
verify-flaw-payout = Sus jugadas no dan el pago que indica.
verify-flaw-chain = Su enlace con los sorteos, rondas o cambios anteriores está roto.
verify-on-the-page = Eso es solo mi palabra. [Compruébalo en tu dispositivo]({ $url })
verify-file-on-the-page = Eso es solo mi palabra. Para comprobarlo en tu dispositivo, guarda el archivo y elígelo en [esta página]({ $url }).
verify-yourself = Compruébalo sin este bot: `croupier verify { $file }`
verify-too-large = El archivo del registro es más grande de lo que este servidor me deja subir.
verify-page-of = Página { $page } de { $pages }

verify-suggestion = { $kind ->
    [mines] Tu ronda de Minas
    [uno] Uno
    [teams] Equipos
    [raffle] Sorteo
    [seal] Sorteo sellado
   *[spin] Giro
}{ $number ->
    [0] {""}
   *[other] {" "}#{ $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] ahora mismo
   *[other] hace { $count } min
}
verify-hours-ago = hace { $count } h
verify-days-ago = { $count ->
    [one] hace { $count } día
   *[other] hace { $count } días
}
verify-other-server = Ese mensaje está en otro servidor. Usa `/verify` allí.
verify-message-gone = Ese mensaje se eliminó. `/wheel history` sigue mostrando cada sorteo, con su ID.
verify-message-hidden = No puedo leer ese mensaje: en su canal necesito **Ver canal** y **Leer el historial de mensajes**. Su botón **Verificar** funciona sin esos permisos, igual que el hash que aparece debajo.
verify-message-has-no-record = Ese mensaje no muestra ningún resultado mío. El registro de un juego se crea al terminar.

verify-someone = Alguien
verify-me = El bot
verify-titled = **{ $title }**
verify-names = { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
}
verify-winners = { $count ->
    [one] { $count } ganador
   *[other] { $count } ganadores
}
verify-entrants = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
}
verify-entries = { $count ->
    [one] { $count } participación
   *[other] { $count } participaciones
}
verify-spun = **{ $host }** sacó { $winners } de entre { $names } { $when }.
verify-resting = { $count ->
    [one] { $count } más ya había tenido su turno y no participó.
   *[other] { $count } más ya habían tenido su turno y no participaron.
}
verify-source = { $among ->
    [any-reaction] Los nombres son de quienes habían reaccionado a [este mensaje]({ $url }).
    [reaction] Los nombres son de quienes habían reaccionado con { $what } a [este mensaje]({ $url }).
    [vote] Los nombres son de quienes habían votado por «{ $what }» en [esta encuesta]({ $url }).
    [mentions] Los nombres son los mencionados en [este mensaje]({ $url }).
    [file] Los nombres son del archivo «{ $what }» de [este mensaje]({ $url }).
   *[lines] Los nombres son las líneas de [este mensaje]({ $url }).
}
verify-owed = Quienes habían faltado en su turno salieron antes que el resto.
verify-called-first = Con prioridad
verify-last-standing = La ruleta lo mostró quitando los demás nombres.
verify-prizes = Premios
verify-split = **{ $host }** repartió { $names } en { $count ->
    [one] { $count } equipo
   *[other] { $count } equipos
} { $when }. Todos los repartos así eran igual de probables.
verify-team = Equipo { $number }
verify-sealed = Esto es un sello: fijó los datos de un sorteo { $when } y no contiene ningún resultado.
verify-raffled = **{ $host }** sorteó **{ $prize }** entre { $entrants } { $when }.
verify-frozen = Esta es la lista del sorteo de **{ $prize }** que organiza **{ $host }**, cerrada { $when } con { $entrants }. No contiene ningún resultado.
verify-no-winner = No hay ganador.
verify-mined = **{ $player }** apostó { $bet } contra { $hazards } minas { $when } { $ending ->
    [hit] y dio con una.
    [gave-up] y se rindió.
   *[collected] y cobró { $paid }.
}
verify-cells = Casillas abiertas, contadas fila por fila: { $cells }.
verify-fraction = Solo se pagan monedas enteras. La fracción guardada para la próxima ronda pasó de { $before } a { $after }.
verify-dealt = { $players } jugaron la ronda { $round } de Uno { $when }, con { $rules }.
verify-computer = { $name } (CPU)
verify-replayed = { $moves ->
    [one] Se reprodujo { $moves } jugada a partir del mazo barajado, y es legal.
   *[other] Se reprodujeron las { $moves } jugadas a partir del mazo barajado, y son legales.
}
verify-round-won = 🎉 { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} para **{ $names }**.
verify-broken-off = La ronda se interrumpió, así que nadie la ganó.
verify-scores = Puntos hasta ahora, en una partida a { $target }
verify-score = { $name }: { $points }
verify-rounds = Rondas anteriores, también reproducidas
verify-round = Ronda { $round }: { $result }

verify-won = 🎉 **{ $name }** tenía una probabilidad de **{ $chance }**.
verify-won-a-pick = 🎉 **{ $name }** tenía una probabilidad de **{ $chance }** en la extracción { $pick }.
verify-more-winners = …y { $count } más, en la lista de abajo.
verify-other-winners = Los demás ganadores
verify-equal = Todos tenían la misma probabilidad.
verify-bonus-unchecked = Un registro no guarda roles, así que no puede mostrar quién merecía las participaciones extra.
verify-chances = Probabilidades en la primera extracción
verify-share = { $name }: { $entries }, { $chance }
verify-shares = { $count } con { $entries }: { $chance } por persona

verify-changed = { $before ->
    [0] ✏️ Sus ganadores se cambiaron tras el sorteo, como se indica abajo.
   *[other] { $after ->
        [0] ✏️ Hubo cambios antes del cierre, como se indica abajo.
       *[other] ✏️ Hubo cambios antes del cierre y tras el sorteo, como se indica abajo.
    }
}
verify-after-the-draw = Tras el sorteo
verify-before-the-close = Antes del cierre
verify-change = **{ $who }** { $what ->
    [edited] editó el sorteo
    [ended-early] lo cerró antes de tiempo
    [cancelled] lo canceló
    [passed-over] se saltó a un ganador
   *[rerolled] volvió a sortear
} el { $when }. Motivo: { $why }
verify-removal = **{ $who }** quitó a **{ $name }** el { $when }. Motivo: { $why }
verify-restoration = **{ $who }** readmitió a **{ $name }** el { $when }. Motivo: { $why }
verify-prize-won = { $prize }: **{ $name }**
verify-claims-unchecked = Un registro no guarda quién reclamó, así que si un premio figura sin reclamar, es solo porque lo dice el bot.
verify-replacement = - { $old } → { $new }
verify-nobody-left = no quedaba nadie

verify-you-were-removed = **{ $who }** te quitó de este sorteo el { $when }. Motivo: { $why }
verify-you-were-replaced = Saliste entre los ganadores, pero **{ $who }** te sustituyó el { $when }. Motivo: { $why }
verify-you-won = Ganaste en este sorteo. { $standing }
verify-you-were-in = Tenías { $entries }. El sorteo te dejó en el puesto { $place } de { $places }.
verify-you-are-listed = Estás en esta lista, con { $entries }.
verify-you-were-not-in = No participaste en este sorteo.

verify-level-record = El propio bot eligió el número aleatorio, así que quien lo opera podría haber elegido el resultado.
verify-level-commitment = El número aleatorio se fijó de antemano, pero quien opera el bot lo conocía.
verify-level-beacon = Lo decidió un número aleatorio público después de que [todo quedara fijado]({ $url }), así que ni el organizador ni quien opera el bot pudieron elegir el resultado.
verify-late = ⚠️ Ese mensaje llegó con retraso: el { $posted }, aunque estaba previsto para el { $due }. Puede deberse a una caída del servicio, pero cada 3 segundos de retraso le dieron otro intento a quien opera el bot.

verify-hashes = Semillas y hashes
verify-seed = Semilla: `{ $seed }`
verify-commitment = Hash de la semilla, mostrado al principio: `{ $hash }`
verify-list-hash = Hash de la lista: `{ $hash }`
verify-list-posted = [La lista, tal como se publicó]({ $url })
verify-drand-round = Ronda de drand: `{ $round }`
verify-opening = Apertura de este sorteo: `{ $hash }`
verify-previous-opening = Apertura del sorteo anterior: `{ $hash }`
verify-amendment = Última modificación: `{ $hash }`
