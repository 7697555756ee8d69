command-wheel-raffle = Inicia un sorteo que termina a su hora y que cualquiera puede verificar
command-wheel-raffle-prize = Qué reciben los ganadores (obligatorio, salvo que uses prizes o template)
command-wheel-raffle-ends = Cuándo termina: 90s, 3h 2m, 2 semanas o 2027-01-05 18:00 (obligatorio si no usas template)
command-wheel-raffle-winners = Cuántos ganan (por defecto, 1)
command-wheel-raffle-description = Tus reglas y enlaces, visibles en la publicación. Escribe \n para un salto de línea
command-wheel-raffle-image = Una imagen para la publicación: PNG, JPEG, GIF o WebP, de hasta 4 MiB
command-wheel-raffle-ping = Un rol al que avisar una vez, cuando se abra el sorteo
command-wheel-raffle-prizes = Un premio por puesto, el mejor primero, separados por una barra vertical
command-wheel-raffle-coins = Monedas de juego para cada ganador (solo administradores)
command-wheel-raffle-claim_within = Plazo para reclamar antes de que el premio pase a otra persona: 30m, 2 días
command-wheel-raffle-starts = Cuándo se abre, si no es ahora
command-wheel-raffle-every = Cada cuánto se repite: 12h, 1 día, 1 semana
command-wheel-raffle-times = Cuántos sorteos en total (por defecto, hasta que lo detengas)
command-wheel-raffle-role = Solo pueden participar los miembros con este rol
command-wheel-raffle-bonus_role = Los miembros con este rol reciben participaciones extra
command-wheel-raffle-bonus_entries = Cuántas participaciones extra recibe ese rol (por defecto, 1)
command-wheel-raffle-min_days = Mínimo de días que hay que llevar en el servidor para participar
command-wheel-raffle-beacon = Añade el azar público de drand, para que ni el bot pueda elegir a los ganadores
command-wheel-raffle-template = Un sorteo anterior como plantilla. Las demás opciones tienen prioridad
command-wheel-raffle-preview = Ver antes la publicación en privado
command-wheel-raffles = Los sorteos de este servidor: participa en uno o mira quién ganó

raffle-length = { $count } { $unit ->
    [month] { $count ->
        [one] mes
       *[other] meses
    }
    [day] { $count ->
        [one] día
       *[other] días
    }
    [hour] { $count ->
        [one] hora
       *[other] horas
    }
    [minute] { $count ->
        [one] minuto
       *[other] minutos
    }
   *[second] { $count ->
        [one] segundo
       *[other] segundos
    }
}

raffle-needs-prize = Un sorteo necesita un premio. Usa la opción prize, prizes o template.
raffle-needs-end = Un sorteo necesita un cierre. Usa la opción ends, por ejemplo 2h, o template.
raffle-bad-time = No puedo usar esa hora de { $which ->
    [start] inicio
   *[end] cierre
}. { $cause }
raffle-bad-length = No puedo usar eso para { $option }. { $cause }
raffle-short-length = El mínimo para { $option } es de { $least } segundos.
raffle-too-long = { $what ->
    [prize] El premio
    [prizes] La lista de premios
    [description] La descripción
   *[reason] El motivo
} supera el límite de { $limit } caracteres.
raffle-too-many-prizes = Un sorteo tiene como máximo { $most } premios distintos.
raffle-bad-winners = «{ $typed }» no sirve como número de ganadores. Un sorteo tiene de 1 a { $most }.
raffle-needs-bonus-role = Las participaciones extra necesitan un rol que las reciba, en bonus_role.
raffle-bad-bonus = La bonificación va de 1 a { $most } participaciones.
raffle-times-needs-every = Para repetir un sorteo, indica también cada cuánto, en la opción every.
raffle-overlapping = Habría más de { $most } de estos sorteos abiertos a la vez. Repítelo con menos frecuencia o ciérralo antes.
raffle-no-picture = «{ $name }» no es una imagen PNG, JPEG, GIF ni WebP, así que no inicié nada.
raffle-cannot-ping = { $why ->
    [host] Tú no podrías mencionar el rol del sorteo en ese canal, así que no hice nada. El rol debe admitir menciones, o necesitas el permiso para mencionar a todos.
    [bot] No puedo mencionar el rol del sorteo en ese canal, así que no hice nada. El rol debe admitir menciones, o necesito el permiso para mencionar a todos.
   *[gone] El rol al que avisar ya no existe, así que no hice nada. Usa este sorteo como plantilla y elige otro rol.
}
raffle-role-is-gone = El rol necesario para participar ya no existe, así que no inicié nada. Usa este sorteo como plantilla y elige otro rol, o everyone.
raffle-no-template = No encontré ningún sorteo anterior de «{ $typed }». Elige una de las sugerencias.
raffle-several-templates = Varios sorteos anteriores tienen «{ $typed }» en su premio. Elige una de las sugerencias.
raffle-drand-is-down = Ningún servidor de drand responde ahora, así que no se creó el sorteo. Puedes intentarlo más tarde o iniciarlo sin ese número aleatorio público: se podrá verificar igual, pero quien opera este bot conoce la semilla.
raffle-being-posted = Se está publicando tu sorteo de **{ $prize }**.
raffle-will-open = Se abre el { $when }.
raffle-will-end = Termina el { $when }.
raffle-will-repeat = Se repite cada { $every }, { $times ->
    [0] hasta que lo detengas
   *[other] { $times } veces en total
}. El segundo empieza el { $next }.
raffle-will-ping = Cuando se abra, avisaré una vez a { $role }.
raffle-preview = **Vista previa.** Aún no se ha publicado nada.
raffle-post-it = Publicar
raffle-describe = Editar descripción

raffle-enter = Participar
raffle-claim = Reclamar
raffle-entrants = Participantes
raffle-manage = Gestionar
raffle-run-again = Repetir
raffle-not-open-yet =
    {"**"}Apertura:** { $starts }
    Cierre: { $ends } · { $winners }
raffle-open =
    {"**"}Cierre:** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **Cancelado.** No se sorteó nada.
raffle-drawing = **Sorteando…**
raffle-closed = **Cerrado** con { $entrants }.
raffle-draw-is-next = Ahora viene el sorteo.
raffle-cannot-post-list = ⚠️ No puedo publicar la lista cerrada en { $channel }, y el sorteo depende de eso. Cuando pueda publicar allí, o para elegir otro canal, un organizador puede pulsar **Gestionar** y volver a publicarlo.
raffle-list-unconfirmed = ⚠️ Discord no ha confirmado el mensaje de la lista cerrada, y el sorteo depende de eso. Sigo intentándolo.
raffle-drand-is-late = ⚠️ Esperando el número aleatorio público: ningún servidor de drand ha dado aún la ronda { $round }. Sigo intentándolo, y no se usará ningún otro número.
raffle-ended = **Terminó** con { $entrants }.
raffle-nobody-entered = Nadie participó, así que no hay ganador.
raffle-nobody-eligible = Ningún participante cumple ya los requisitos, así que no hay ganador.
raffle-left-over = Con solo { $won ->
    [one] { $won } participante válido
   *[other] { $won } participantes válidos
} para { $prizes } premios, { $left ->
    [one] sobra { $left }
   *[other] sobran { $left }
}.
raffle-to-claim = ⏳ el plazo para reclamar vence { $when }
raffle-has-claimed = ✅ reclamado
raffle-pays-coins = 🪙 Cada ganador recibe { $coins } para jugar aquí.
raffle-winners-file = `/wheel raffles` tiene un archivo con los { $count } ganadores.
raffle-winners-changed = Los ganadores cambiaron después del sorteo. **Verificar** muestra cada cambio.
raffle-hosted-by = Organiza { $host }. Participar es gratis.
raffle-takes-role = Necesitas el rol { $role }.
raffle-takes-days = Necesitas llevar { $days ->
    [one] { $days } día
   *[other] { $days } días
} en este servidor.
raffle-gives-bonus = { $role } tiene { $entries } participaciones, y los demás, 1.
raffle-takes-claim = Quien gane tiene { $time } para reclamar.
raffle-in-series = 🔁 Sorteo { $number }{ $times ->
    [0] {""}
   *[other] {" "}de { $times }
}, con uno cada { $every }.
raffle-next-in-series = El próximo empieza { $when }.
raffle-series-stopped = { $why ->
    [host-gone] No habrá más, porque su organizador se fue o ya no puede organizarlo.
    [channel-gone] No habrá más, porque su canal ya no existe.
    [role-gone] No habrá más, porque el rol necesario para participar ya no existe.
    [settings] No habrá más, porque los ajustes del servidor no permiten sorteos aquí.
   *[host] Un organizador detuvo la serie.
}
raffle-list-link = [La lista cerrada]({ $url })
raffle-seed-hash = { $level ->
    [beacon] Lo decidirá un número aleatorio público.
   *[commitment] Lo decidirá el número aleatorio del propio bot.
} Hash de la semilla: `{ $hash }`
raffle-picture-alt = La imagen del organizador para el sorteo de { $prize }
raffle-posted-in = [La publicación]({ $url }) está en { $channel }.
raffle-not-posted-in = Aún no se ha publicado en { $channel }. Si sigue así, revisa mis permisos allí.
raffle-moved = **{ $title }** se trasladó a { $url }

raffle-has-opened = Ya puedes participar por **{ $prize }**. Cierre del sorteo: { $ends }.
raffle-me = El bot
raffle-change =
    { $who } { $what ->
        [edited] editó el sorteo
        [ended-early] cerró el sorteo antes de tiempo
        [cancelled] canceló el sorteo
        [removed] quitó a { $whom } del sorteo
        [restored] readmitió a { $whom } en el sorteo
        [rerolled] volvió a sortear el puesto de { $whom }
       *[passed-over] se saltó a { $whom }
    } { $when }.
    Motivo: { $why }
raffle-edits-attached = Los cambios no caben en un mensaje, así que están todos en el archivo.
raffle-edit-in-file =
    Antes:
    { $from }
    Después:
    { $to }
raffle-nobody-left = no queda nadie
raffle-amendment = Modificación: `{ $hash }`
raffle-frozen =
    {"**"}Ya no se puede participar.** Se adjunta la lista cerrada de { $entrants }.
    { $level ->
        [beacon] El resultado lo decide un número aleatorio público que sale al menos 10 segundos después de este mensaje.
       *[commitment] El sorteo usa la semilla cuyo hash se publicó al principio.
    }
raffle-spinning = **Girando…**
raffle-wheel-turning-alt = Una ruleta de { $entrants }, girando
raffle-wheel-stopped-alt = Una ruleta de { $entrants }, detenida en { $winner }
raffle-winners = { $count ->
    [0] El sorteo de **{ $prize }** terminó.
   *[other] { $kind ->
        [more] 🎉 También { $count ->
            [one] gana
           *[other] ganan
        } **{ $prize }**: { $mentions }
        [successors] 🎉 ¡{ $mentions }, como { $count ->
            [one] suplente, gana
           *[other] suplentes, ganan
        } **{ $prize }**!
       *[first] 🎉 ¡{ $mentions } { $count ->
            [one] gana
           *[other] ganan
        } **{ $prize }**!
    }
}
raffle-outdated = ⚠️ Después { $count ->
    [one] se retiró un premio
   *[other] se retiraron { $count } premios
}. La publicación del sorteo muestra a los ganadores actuales.
raffle-claim-by = Pulsa **Reclamar** antes del { $when }, o el premio pasará al siguiente suplente.
raffle-claim-any-time = Pulsa **Reclamar** para recibir tu premio.
raffle-all-claimed = ✅ Reclamado.

raffle-entered = 🎟️ { $state ->
    [already] Ya estabas dentro
   *[new] Estás dentro
}, con { $entries ->
    [one] **{ $entries } participación**
   *[other] **{ $entries } participaciones**
}.
raffle-chance = Por ahora, con { $entrants }, tu probabilidad es de **{ $chance }**.
raffle-chance-of-first = Por ahora, con { $entrants }, tu probabilidad de salir en primer lugar es de **{ $chance }**. Habrá { $winners }.
raffle-ends = El sorteo termina { $when }.
raffle-withdraw = Retirarme
raffle-withdrawn = Te retiraste. Puedes volver a participar hasta que termine el sorteo.
raffle-no-entrants = No hay participantes.
raffle-erased-entrants = No aparecen por haber borrado sus datos: { $count }
raffle-export = Exportar
raffle-overview = Sorteos
raffle-none-yet = Aquí aún no hay sorteos. Los organizadores inician uno con `/giveaway`.
raffle-numbered = { $label } { $number }

raffle-you-claimed = ✅ Reclamaste **{ $prize }**.
raffle-your-coins = 🪙 Incluye { $coins }, en un único pago. Consulta `/coins balance`.
raffle-your-secret =
    🔑 Solo tú puedes ver esto: `{ $secret }`
    -# Vuelve a pulsar **Reclamar** cuando lo necesites.
raffle-secret-attached = 🔑 El archivo tiene tu premio secreto, y solo tú puedes verlo. Vuelve a pulsar **Reclamar** cuando lo necesites.
raffle-no-secret-yet = { $host } aún no ha guardado un secreto para este premio. Pídeselo y vuelve a pulsar **Reclamar**.
raffle-host-is-told = { $host }, que organiza el sorteo, puede ver que lo reclamaste.
raffle-claims = Entregas
raffle-claims-count = Reclamados: **{ $claimed } de { $winners }**.
raffle-claims-made = ✅ reclamado { $when }
raffle-claims-untold = aún sin anunciar
raffle-claims-open = aún sin reclamar
raffle-claims-secret = 🔑 { $secret ->
    [seen] visto
    [stored] aún sin ver
   *[none] ⚠️ falta el secreto
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] pagado
    [not-payable] no se pudo pagar
   *[unpaid] aún sin pagar
}
raffle-claims-lost = ❌ Se sustituyó a { $name } { $when }: { $why }
raffle-claims-file = Todos los ganadores, actuales y anteriores. Las horas, en UTC, indican cuándo se reclamó el premio, cuándo vence el plazo o cuándo hubo sustitución.
raffle-secrets = Premios secretos
raffle-form-secrets = Un secreto por línea, el mejor premio primero
raffle-form-secrets-hint = Cada uno lo verá solo su ganador. No podrás volver a leerlos.
raffle-form-first-place = La primera línea es para el puesto
raffle-secrets-stored = { $count ->
    [one] Se guardó un secreto para el puesto { $first }.
   *[other] Se guardaron { $count } secretos, para los puestos { $first } a { $last }.
} Cada ganador ve el suyo con **Reclamar**.
raffle-secrets-count = 🔑 Premios con secreto: { $stored } de { $prizes }.
raffle-bad-first-place = El puesto de la primera línea es un número, como 1.
raffle-secrets-cut = Eso llena el cuadro y Discord pudo haberlo cortado, así que no se guardó nada. Guarda los secretos por partes.
raffle-long-secret = El secreto del puesto { $place } supera el límite de { $most } caracteres, así que no se guardó nada.
raffle-blank-secret = La línea del puesto { $place } está vacía, así que no se guardó nada. Quítala o, para saltarte un puesto, guarda aparte los secretos siguientes.
raffle-no-secrets = Ahí no hay ningún secreto. Pon uno en cada línea.

raffle-edit = Editar
raffle-repost = Publicar aquí
raffle-end-now = Cerrar ya
raffle-cancel = Cancelar sorteo
raffle-reroll-all = Resortear todo
raffle-reroll-by-id = Resortear por ID
raffle-undo-removal = Readmitir
raffle-find = Buscar a alguien
raffle-stop = Dejar de repetir
raffle-keep-repeating = Seguir repitiendo
raffle-stop-question = ¿Detener esta serie? No empezará ningún sorteo más. Los que ya empezaron siguen hasta el final.
raffle-stopped = La serie se detuvo.
raffle-remove-menu = Quitar a un participante
raffle-remove-or-restore = Quitar o readmitir a alguien
raffle-reroll-menu = Volver a sortear un puesto
raffle-move-menu = Mover a otro canal
raffle-deeds-are-public = Si editas, quitas a alguien, cierras antes de tiempo o vuelves a sortear, se publica en el canal y queda en el registro, con tu nombre y el motivo.
raffle-deed = { $deed ->
    [edit] Editar el sorteo
    [end] Cerrar el sorteo ya
    [cancel] Cancelar el sorteo
    [remove] Quitar a { $name }
    [restore] Readmitir a { $name }
    [reroll] Sustituir a { $name }
    [reroll-erased] Sustituir a un ganador borrado
    [reroll-all] Volver a sortear todos los puestos
   *[reroll-by-id] Volver a sortear un puesto
}
raffle-check-secrets = { $done } Un premio que hayas reescrito o cambiado conserva el secreto de su puesto: revisa **Premios secretos**.
raffle-done = { $deed ->
    [edit] Editado.
    [end] Cerrado. Ahora viene el sorteo.
    [cancel] Cancelado.
    [remove] Ya está fuera. No podrá volver a participar, salvo que lo deshagas antes del cierre.
    [restore] Vuelve a estar dentro.
   *[reroll] Se volvió a sortear.
}
raffle-reposting = Publicándolo en { $channel }.
raffle-form-prize = Premio
raffle-form-prizes = Premios, el mejor primero, separados por |
raffle-form-description = Descripción
raffle-form-winners = Ganadores
raffle-form-ends = Cierre (vacío para no cambiarlo)
raffle-form-ends-hint = 2h o 2027-01-05 18:00
raffle-form-why = ¿Por qué? Todos lo verán
raffle-form-winner-id = ID de usuario del ganador
raffle-form-name = Parte de su nombre, o su ID de usuario
raffle-needs-reason = Indica un motivo. Se muestra a los participantes y queda en el registro.
raffle-no-member-id = Eso no es un ID de usuario. Los ID de los ganadores están en el archivo de /wheel raffles.
raffle-edited-meanwhile = Alguien cambió el mismo campo mientras tenías abierto el formulario, así que no se editó nada. Si lo reenvías, sustituirás lo que escribió: «{ $now }»
raffle-found = { $count ->
    [0] Ningún participante coincide con «{ $typed }». En la lista figura el nombre que cada miembro tenía al entrar.
    [one] **{ $count } participante** coincide con «{ $typed }».
   *[other] **{ $count } participantes** coinciden con «{ $typed }».
}
raffle-found-removed = ❌ Se quitó a { $name }
raffle-found-more = Estos son los { $shown } más parecidos. Escribe más letras del nombre, o su ID de usuario.

raffle-not-a-host = Para organizar un sorteo hace falta **Gestionar servidor**, **Gestionar eventos** o un rol de organizador elegido en `/settings`.
raffle-not-a-host-by-role = Para organizar un sorteo hace falta **Gestionar servidor**, **Gestionar eventos** o el rol { $role }.
raffle-not-its-host = Este sorteo solo pueden gestionarlo su organizador y los miembros con Gestionar servidor o Gestionar eventos.
raffle-end-has-passed = Esa hora de cierre ya pasó. Indica una posterior.
raffle-ended-unposted = La hora de cierre pasó antes de que se publicara el sorteo. Repite el comando con una posterior.
raffle-ends-before-start = El sorteo terminaría antes de empezar. Los dos plazos se cuentan desde ahora, así que indica un cierre posterior.
raffle-has-not-started = Este sorteo aún no ha empezado. Se abre el { $when }.
raffle-has-closed = Este sorteo ya cerró, así que su lista no puede cambiar.
raffle-was-cancelled = Este sorteo se canceló.
raffle-lacks-role = Necesitas el rol { $role } para participar.
raffle-too-new = Necesitas llevar { $days ->
    [one] { $days } día
   *[other] { $days } días
} en este servidor para participar.
raffle-old-enough = Cumplirás el requisito { $when }.
raffle-you-were-removed = Un organizador te quitó de este sorteo, así que no puedes volver a participar.
raffle-full = Este sorteo está lleno: el límite es de { $most } participantes.
raffle-not-entered = No participas en este sorteo.
raffle-not-an-entrant = Ese miembro no participa en este sorteo.
raffle-not-removed = No hay nada que deshacer: ya volvió al sorteo o borró sus datos.
raffle-list-is-public = La lista ya se cerró, así que el sorteo sigue adelante. Después se puede volver a sortear un puesto.
raffle-not-announced = No se puede volver a sortear hasta que se anuncien los ganadores.
raffle-not-a-winner = No está entre los ganadores actuales; puede que ya se haya vuelto a sortear. Pulsa **Gestionar** para verlos.
raffle-too-few-left = { $left ->
    [0] Ya salieron todos los participantes, así que no queda nadie para recibir el premio.
    [one] Solo queda { $left } participante por salir, así que no se puede sustituir a todos. Vuelve a sortear los puestos uno por uno.
   *[other] Solo quedan { $left } participantes por salir, así que no se puede sustituir a todos. Vuelve a sortear los puestos uno por uno.
}
raffle-unchanged = Eso no cambiaría nada.
raffle-no-access-there = No podría publicar en { $channel }, así que el sorteo se queda donde está. Allí necesito: **{ $permissions }**.
raffle-coins-need-a-manager = Cada ganador de este sorteo recibiría monedas nuevas, y para eso hace falta el permiso **Gestionar servidor**.
raffle-no-prize-for-you = No tienes ningún premio que reclamar en este sorteo. Si te llega a tocar uno, te avisaré.
raffle-prize-has-passed = Tu premio pasó a otra persona el { $when }. Motivo: { $why }
raffle-no-such-prize = No existe el puesto { $place }, así que no se guardó nada. Este sorteo tiene { $prizes ->
    [one] { $prizes } puesto.
   *[other] los puestos 1 a { $prizes }.
}
raffle-secret-was-seen = Quien ganó el puesto { $place } ya vio su secreto, así que se mantiene y no se guardó nada.
raffle-secret-is-spent = Un ganador anterior ya vio el secreto que diste para el puesto { $place }, así que no se guardó nada. Hace falta uno nuevo.
raffle-too-many-series = Este servidor tiene { $most } sorteos que se repiten, que es el límite. Detén antes uno en `/wheel raffles`.
raffle-not-repeating = Este sorteo ya no se repite.
