draw-number = { $earlier ->
    [0] Sorteo #{ $number } en { $channel }, el primero de { $host } en este servidor en la última hora.
    [1] Sorteo #{ $number } en { $channel }. { $host } ya había sorteado una vez en este servidor en la última hora.
   *[other] Sorteo #{ $number } en { $channel }. { $host } ya había sorteado { $earlier } veces en este servidor en la última hora.
}
draw-unequal = ⚖️ { $picks ->
    [1] Las probabilidades no eran iguales
   *[other] Las probabilidades en la primera extracción no eran iguales
}: desde { $most } para **{ $name }** hasta { $least }.
draw-unequal-entries = ⚖️ Las probabilidades no eran iguales: algunos tenían { $entries } participaciones, y los demás, 1.

edit-line = - { $term ->
    [prize] El premio
    [prizes] Los premios
    [description] La descripción
    [winners] El número de ganadores
    [ends] El cierre
   *[other] { $term }
}: { $from } → { $to }
edit-text = «{ $text }»
edit-none = nada
change-cause = { $cause ->
    [changed_outside] sus condiciones guardadas se cambiaron fuera del bot
    [unclaimed] no reclamó el premio a tiempo
    [lost_role] ya no tiene el rol necesario
   *[left_server] ya no está en el servidor
}

seal-of-draw = 🔒 **El sorteo #{ $number } está sellado.** Su lista ya no puede cambiar, y el resultado lo decidirá un número aleatorio público que sale en unos segundos.
seal-of-deal = 🔒 **El reparto de la ronda { $round } está sellado.** Sus asientos y reglas ya no pueden cambiar, y se barajará con un número aleatorio público que sale en unos segundos.
seal-hash = Sello: `{ $hash }`
seal-waiting = 🔒 **Sellado.** Esperando unos segundos un número aleatorio público…
seal-drand-is-late = 🔒 **Sellado.** ⚠️ drand, la fuente del número aleatorio público, no responde. Sigo intentándolo, y no se usará ningún otro número.
seal-cannot-post = 🔒 **Sellado.** ⚠️ No puedo publicar el sello en este canal, y el sorteo depende de eso. Revisa mis permisos aquí.
seal-given-up = **No se sorteó nada**, porque no pude publicar el sello en este canal.
seal-decided = 🔒 Lo decidió un número aleatorio público, después de publicarse [su sello]({ $url }).
seal-drand-is-down = drand, la fuente del número aleatorio público, no responde ahora, así que no se selló nada. Puedes intentarlo más tarde o seguir sin él: el resultado se podrá verificar igual, pero quien opera este bot podría haberlo elegido.
seal-draw-without = Sortear sin drand
seal-deal-without = Empezar sin drand
seal-started-without = La partida empezó sin el número aleatorio público.
seal-list-is-sealed = Un giro sellado de esta lista espera su resultado, así que no se sorteó nada. Inténtalo de nuevo cuando aparezca.
seal-not-drawn = El último giro de esta ruleta está sellado y no tiene resultado. `/wheel history` muestra su estado.

draws-title = Sorteos, desde el más reciente
draws-empty = Aquí aún no se ha sorteado nada. Prueba `/wheel spin`.
draws-hint = Comprueba uno con `/verify` y su ID.
draws-spin = Giro { $number }
draws-teams = Equipos
draws-raffle = Sorteo
draws-outcome = { $what }: { $outcome }
draws-progress = { $progress ->
    [running] aún sin sortear
    [cancelled] cancelado
    [sealed] sellado, a la espera del resultado
    [never-drawn] no se sorteó, porque no se pudo publicar su sello
   *[turning] la ruleta sigue girando
}
draws-no-winner = sin ganador
draws-host = { $earlier ->
    [0] de { $host }
    [1] de { $host }, tras 1 sorteo en esa hora
   *[other] de { $host }, tras { $earlier } sorteos en esa hora
}
