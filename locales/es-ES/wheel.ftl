command-wheel = Elige ganadores y equipos de una lista
command-wheel-spin = Gira una ruleta de nombres. Si no das ninguno, abre un cuadro para pegarlos
command-wheel-spin-names = Nombres separados por comas. Ana *3 le da a Ana el triple de probabilidad
command-wheel-spin-file = Un archivo de texto, CSV, TSV o xlsx; antes verás una vista previa privada
command-wheel-spin-list = Una lista guardada
command-wheel-spin-role = Todos los que tienen este rol
command-wheel-spin-voice = Todos los que están en este canal de voz
command-wheel-spin-winners = Cuántos salen a la vez (por defecto, 1)
command-wheel-spin-mode = Si quien gana puede volver a ganar
choice-repeat = con repetición
choice-no-repeat = sin repetición
choice-everyone-once = por turnos
command-wheel-spin-title = Para qué es el sorteo
command-wheel-spin-dedupe = Contar una sola vez los nombres repetidos
command-wheel-spin-column = La columna de nombres de la tabla: su encabezado, letra o número
command-wheel-spin-weight_column = La columna de pesos de la tabla, o none para no usar ninguna
command-wheel-spin-animate = False muestra el resultado al instante, sin animación
command-wheel-spin-beacon = Que decida el azar público de drand, para que ni el bot pueda elegir a los ganadores
command-wheel-spin-prizes = Un premio por ganador, el mejor primero, separados por |
command-wheel-spin-last_standing = Quitar nombres de la ruleta hasta que solo quede el ganador
command-wheel-teams = Reparte nombres al azar en equipos parejos
command-wheel-teams-names = Nombres separados por comas
command-wheel-teams-file = Un archivo de texto, CSV, TSV o xlsx; antes verás una vista previa privada
command-wheel-teams-list = Una lista guardada
command-wheel-teams-role = Todos los que tienen este rol
command-wheel-teams-voice = Todos los que están en este canal de voz
command-wheel-teams-teams = Cuántos equipos (por defecto, 2)
command-wheel-teams-size = O el máximo de personas por equipo
command-wheel-teams-title = Para qué son los equipos
command-wheel-teams-dedupe = Contar una sola vez los nombres repetidos
command-wheel-teams-column = La columna de nombres de la tabla: su encabezado, letra o número
command-wheel-teams-weight_column = Un peso de 0 en esta columna deja fuera un nombre; none incluye a todos
command-wheel-teams-beacon = Que decida el azar público de drand, para que ni el bot pueda elegir los equipos
command-wheel-teams-without = Quienes faltan hoy, separados por comas
command-wheel-history = Los giros, equipos y sorteos hechos aquí, con sus números y los ID de sus registros
command-wheel-list = Listas que recuerdan a quién ya le tocó
command-wheel-list-save = Guarda nombres en una lista. Si no das ninguno, abre un cuadro para pegarlos
command-wheel-list-save-name = Cómo se llamará la lista
command-wheel-list-save-names = Nombres separados por comas
command-wheel-list-save-file = Un archivo de texto, CSV, TSV o xlsx; antes verás una vista previa privada
command-wheel-list-save-list = Otra lista guardada para copiarla
command-wheel-list-save-role = Todos los que tienen este rol ahora
command-wheel-list-save-voice = Todos los que están en este canal de voz ahora
command-wheel-list-save-mode = Si quien gana puede volver a ganar (por defecto, por turnos)
command-wheel-list-save-dedupe = Contar una sola vez los nombres repetidos
command-wheel-list-save-column = La columna de nombres de la tabla: su encabezado, letra o número
command-wheel-list-save-weight_column = La columna de pesos de la tabla, o none para no usar ninguna
command-wheel-list-show = Mira una lista y a quién ya le tocó
command-wheel-list-show-name = La lista
command-wheel-list-add = Añade algunos nombres a una lista
command-wheel-list-add-name = La lista
command-wheel-list-add-names = Nombres separados por comas
command-wheel-list-remove = Quita algunos nombres de una lista
command-wheel-list-remove-name = La lista
command-wheel-list-remove-names = Nombres separados por comas
command-wheel-list-edit = Cambia los nombres o el modo de una lista. Quien se queda conserva su turno
command-wheel-list-edit-name = La lista
command-wheel-list-edit-names = Todos los nombres que debe tener; omítelo para editarlos en un cuadro
command-wheel-list-edit-file = Un archivo con todos los nombres que debe tener
command-wheel-list-edit-role = Todos los que tienen este rol ahora
command-wheel-list-edit-voice = Todos los que están en este canal de voz ahora
command-wheel-list-edit-mode = Un modo nuevo
command-wheel-list-edit-column = La columna de nombres de la tabla: su encabezado, letra o número
command-wheel-list-edit-weight_column = La columna de pesos de la tabla, o none para no usar ninguna
command-wheel-list-reset = Devuelve su turno a todos los de una lista
command-wheel-list-reset-name = La lista
command-wheel-list-delete = Elimina una lista. Los registros de sus sorteos se conservan
command-wheel-list-delete-name = La lista

wheel-done = Listo.
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names } y { $more } más
}

spin-untitled = Ruleta
spin-title = { $title } · giro { $number }
spin-turning = **Girando…**
spin-alt-turning = { $entries ->
    [one] Una ruleta de { $entries } entrada, girando
   *[other] Una ruleta de { $entries } entradas, girando
}
spin-alt-stopped = { $entries ->
    [one] Una ruleta de { $entries } entrada, detenida en { $name }
   *[other] Una ruleta de { $entries } entradas, detenida en { $name }
}
spin-winners = { $count ->
    [one] { $count } ganador
   *[other] { $count } ganadores
}
spin-prize = { $winner }: { $prize }
spin-stand-in = { $winner }, en lugar de { $absent }
spin-absent-name = ~~{ $name }~~ (ausente)
spin-taken-off = Nombres eliminados, del último al primero: { $names }.
spin-called-first = Con prioridad, tras una ausencia: { $names }.
spin-too-few = Pediste { $wanted } ganadores, pero solo { $won ->
    [one] { $won } podía
   *[other] { $won } podían
} ganar, así que salieron todos.
spin-foregone = Solo había un ganador posible, así que no intervino el azar.
spin-no-stand-in = No quedaban suplentes.
spin-absent-go-first = El próximo `/wheel spin` de la lista empezará por los ausentes.
spin-crosses = De ellos, { $before } { $before ->
    [one] cerró
   *[other] cerraron
} el ciclo y { $after } { $after ->
    [one] abrió
   *[other] abrieron
} el siguiente.
spin-progress = Ya { $called ->
    [one] le
   *[other] les
} tocó a { $called } de { $everyone }{ $left ->
    [0] .
    [one] ; falta { $left } en este ciclo.
   *[other] ; faltan { $left } en este ciclo.
}
spin-ends-cycle = El próximo giro empieza un ciclo nuevo.
spin-nobody-left = No queda nadie en la ruleta.
spin-earlier = **Anteriores**
spin-earlier-line = Giro { $number }: { $names } `{ $id }`
spin-list = { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, { $weighted ->
    [true] con pesos
   *[false] sin pesos
}, modo { $mode }.
spin-again = Otro giro
spin-remove = Quitar y girar
spin-odds = Probabilidad
spin-absent = Ausente
spin-absent-menu = Ausente: sustituir a…
spin-absent-among = Ausente, del { $first } al { $last }…
spin-absent-numbers = Sus números en la lista de ganadores
spin-absent-unknown = «{ $typed }» no es el número de un ganador. Escribe números del 1 al { $last }, separados por comas.
spin-newer = Ese botón era del giro { $seen }, así que no se sorteó nada. Hay uno más reciente: el giro { $number }.
spin-moved-on = Hay un giro más reciente de esta ruleta: { $url }

spin-bad-winners = Un giro saca de 1 a { $most } ganadores.
spin-blank-prize = El premio { $place } está vacío. Pon una sola | entre cada dos premios, así: Una taza | Un lápiz
spin-long-prize = El premio { $place } supera el límite de { $most } caracteres.
spin-prizes-differ = Cada ganador recibe un premio, pero hay { $winners ->
    [one] { $winners } ganador
   *[other] { $winners } ganadores
} para { $prizes ->
    [one] { $prizes } premio
   *[other] { $prizes } premios
}. Separa los premios con | u omite la opción winners.
spin-standing-repeats = No pueden quedar varios en pie en el modo con repetición, donde un nombre puede ganar dos veces. Elige otro modo.

wheel-odds-title = { $winners ->
    [one] Probabilidades de salir en el próximo giro
   *[other] Probabilidades de salir primero en el próximo giro
}
wheel-odds-nobody = No queda nadie en la ruleta, así que no hay próximo giro ni nadie puede repetir.
wheel-odds-alike = Hay { $count }, cada uno con una probabilidad de **{ $chance }**.
wheel-odds-among = Cada uno tiene una probabilidad de **{ $chance }** de estar entre sus { $winners } ganadores.
wheel-odds-repeat = { $winners ->
    [one] Cada giro es independiente, así que es normal que alguien repita. La probabilidad es de { $two } en 2 giros, { $three } en 3 y { $five } en 5.
   *[other] Cada extracción es independiente, así que es normal que alguien repita. La probabilidad es de { $two } en 2 extracciones, { $three } en 3 y { $five } en 5.
}
wheel-odds-no-repeat = Quien gana sale de la ruleta, así que la probabilidad de repetir es del 0 %.
wheel-odds-everyone-once = Quien gana descansa hasta que les toque a todos, así que dentro de un ciclo la probabilidad de repetir es del 0 %.

teams-untitled = Equipos
teams-line = **Equipo { $number }** ({ $size }): { $names }
teams-sizes = { $names } nombres en { $teams } equipos.
teams-no-weights = Los pesos no influyen en los equipos.
teams-away = Fuera por ausencia: { $names }.
teams-absent = { $count ->
    [one] Se acaba de marcar a { $names } como ausente.
   *[other] Se acaba de marcar como ausentes a { $names }.
} ¿Formar los equipos sin ausentes?
teams-leave-out = Sin ausentes
teams-keep-all = Con todos
teams-both-given = Indica el número de equipos o su tamaño, no las dos cosas.
teams-too-few = Tiene que haber al menos 2 equipos, de al menos 1 persona.
teams-unfilled = Con { $names ->
    [one] { $names } nombre
   *[other] { $names } nombres
} no se pueden formar { $teams } equipos. Pide menos equipos o añade nombres.
teams-only-one = Con { $names ->
    [one] { $names } nombre
   *[other] { $names } nombres
}, un tamaño de { $size } da un solo equipo. Pide un tamaño menor.

list-summary = { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, { $mode }.
list-progress = { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, { $mode }: **ya { $called ->
    [one] le
   *[other] les
} tocó a { $called } de { $everyone }**.
list-owed = **Ausentes, con prioridad**
list-to-come = **Faltan por salir**
list-had-a-turn = **Ya les tocó**
list-maker = Creada por { $maker }.
list-saved = Guardada.
list-added = Añadidos ({ $count }): { $names }
list-removed = Quitados ({ $count }): { $names }
list-respelled = { $turns ->
    [true] Nombres corregidos, que conservan su turno: { $names }
   *[false] Nombres corregidos: { $names }
}
list-turns-not-kept = Un nombre nuevo empieza sin haber tenido turno. Si es otra forma de escribir uno que se quitó, el turno de aquel no se conservó.
list-namesakes = ⚠️ Aparecen más de una vez: { $names }. Los nombres iguales comparten turno, así que al salir uno se marcan también los demás.
list-tell-apart = Distinguirlos
list-reset = Todos recuperan su turno. Borré { $called ->
    [one] { $called } marca
   *[other] { $called } marcas
}{ $absent ->
    [0] {""}
    [one] {" "}y { $absent } ausencia
   *[other] {" "}y { $absent } ausencias
}.
list-deleted = Se eliminó **{ $name }**, con { $called } de { $everyone } turnos cumplidos. **Deshacer** funciona durante una hora; después, puedes recuperar sus nombres con este archivo y `/wheel list save`.
list-undo = Deshacer
list-undone = La lista quedó como estaba.
list-too-long-to-edit = Esta lista no cabe en un cuadro de edición. Modifica este archivo y envíalo con `/wheel list edit` y `file`.

wheel-not-the-host = Esta ruleta solo pueden girarla su organizador y los administradores. Crea la tuya con `/wheel spin`.
wheel-nobody-left = No queda nadie por salir en esta ruleta, así que no se cambió nada. Crea otra con `/wheel spin`.
wheel-too-many-large = Cada sorteo guarda su lista entera, así que los sorteos de un servidor con listas de más de { $large } pueden sumar { $most } entradas en 24 horas. Este superaría el límite, y no se sorteó nada. Inténtalo más tarde o saca varios a la vez con `winners`.
list-unnamed = La lista necesita un nombre.
list-used-up = Ya salieron todos los de **{ $name }**. `/wheel list reset` los devuelve a la lista.
list-unknown = Este servidor no tiene ninguna lista llamada **{ $name }**. `/wheel list save` crea una.
list-not-yours = Solo quien la creó y los administradores pueden cambiar **{ $name }**.
list-exists = Ya hay una lista llamada **{ $name }**. Cámbiala con `/wheel list edit` o elige otro nombre.
list-too-many = Tienes { $most } listas aquí, que es el límite. Elimina antes una con `/wheel list delete`.
list-size = { $size ->
    [0] La lista quedaría vacía, así que no se cambió nada. `/wheel list delete` la elimina.
   *[other] Serían { $size } entradas y el límite es { $most }, así que no se cambió nada.
}
list-nobody-called = Nadie de la lista se llama **{ $name }**, así que no hice nada. Revisa cómo está escrito y separa los nombres con comas.
list-several-called = Varios de la lista podrían ser **{ $name }**, así que no hice nada. Escribe el nombre tal como aparece o elige al miembro con @.
list-too-late-to-undo = Después hubo cambios o giros en la lista, así que ya no se puede deshacer. Puedes corregirla con `/wheel list add` y `remove`.
list-changed = Hubo un cambio o un giro en la lista en ese mismo momento, así que no se sorteó nada. Vuelve a girar.

sources-several = Indica una sola fuente de nombres, no { $options }.
sources-do-spin = Girar
sources-do-teams = Formar equipos
sources-do-save = Guardar
sources-from-list = De la lista «{ $name }».
sources-dropped-duplicates = Sin contar { $duplicates }.
sources-kept-duplicates = Tiene { $duplicates }, y cada aparición cuenta; dedupe deja solo la primera.
sources-keeps-no-turns = Esta ruleta no cuenta para los turnos de la lista.
sources-needs-intent = Discord solo da los miembros de un rol a los bots con Server Members Intent. Quien opera este bot puede activarlo en el Developer Portal, en la página Bot, bajo Privileged Gateway Intents; no hace falta reiniciar. Mientras tanto, usa voice, names o un archivo.
sources-place = { $kind ->
    [role] el rol «{ $name }»
   *[voice] el canal de voz «{ $name }»
}
sources-from = Origen: { $place }.
sources-nobody = No hay nadie para el sorteo: { $place } no tiene miembros, sin contar bots.
sources-too-many = El límite es de { $most } entradas, y { $place } tiene más.
sources-left-out-bots = { $count ->
    [one] Se excluyó { $count } bot.
   *[other] Se excluyeron { $count } bots.
}
sources-large-file = «{ $name }» supera el límite de { $most } MiB.
sources-no-download = No pude descargar «{ $name }» de Discord, así que no hice nada. Envíalo de nuevo.
