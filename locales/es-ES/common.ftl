language-name = Español
number-example = 1 234 567,8
percent = { $number } %
list-middle = { $before }, { $next }
list-end = { $before } y { $last }
name-erased = (borrado)
list-cut = … y { $count } más
coins = { $count ->
    [one] { $count } moneda
   *[other] { $count } monedas
}

game-mines = Minas
game-wheel = Ruleta
game-uno = Uno

back = Atrás
page-previous = Anterior
page-next = Siguiente
page-newest = Recientes
page-older = Anteriores

verify = Verificar
verify-record = Registro: `{ $hash }`
verify-menu = Verificar un resultado…
refill = Recargar

file-too-large = El archivo con el resto es demasiado grande para subirlo aquí.

form-again = Corregir y reenviar
form-late = El formulario no se pudo abrir a tiempo. Inténtalo de nuevo.
form-gone = Ese formulario lleva más de una hora esperando. Empieza de nuevo.

operator-policy = [Política de privacidad](<{ $url }>)
operator-contact = Informar de un problema: { $contact }

ranking-title = { $period ->
    [month] { $ranking }: este mes
    [last-month] { $ranking }: el mes pasado
   *[all-time] { $ranking }: desde siempre
}
choice-month = este mes
choice-last-month = el mes pasado
choice-all-time = desde siempre
ranking-own-place = { $name } está en el puesto { $place }.
ranking-unranked = { $name } aún no está en esta clasificación.

refused-already-done = Eso ya estaba hecho, así que no pasó nada más.
refused-draft-gone = Eso ya se hizo o lleva más de una hora esperando. Vuelve a usar el comando para empezar de nuevo.
refused-unknown = Eso ya no corresponde a nada de este servidor. `/help` explica cómo empezar de nuevo.
refused-unknown-command = No conozco ese comando o esas opciones. Recarga Discord para ver la lista actual e inténtalo de nuevo.
refused-option = No pude leer una opción. Elígela en la lista que ofrece Discord e inténtalo de nuevo.
refused-direct-message = croupier funciona en servidores, no en mensajes directos.
refused-no-manager = Para eso hace falta el permiso **Gestionar servidor**.
refused-game-off = `{ $command }` está desactivado en este servidor. Un administrador puede activarlo en `/settings`.
refused-wrong-channel = En este servidor, `{ $command }` se juega en { $channels }.
refused-no-access = No podría publicar aquí más tarde, así que no inicié nada. En este canal necesito: **{ $permissions }**.
refused-not-in-thread = No estoy en este hilo privado y no podría publicar aquí más tarde, así que no inicié nada. Mencióname aquí para que pueda entrar.
refused-not-in-server = A este servidor solo se añadieron mis comandos y no podría publicar aquí más tarde, así que no inicié nada. Un administrador puede [añadirme](<{ $url }>).
refused-busy = Tengo demasiado trabajo ahora mismo, así que no hice nada. Inténtalo de nuevo en un momento.
refused-too-fast = Vas demasiado rápido para mí, así que no hice nada. Ve un poco más despacio.
refused-no-record-id = «{ $typed }» no es un ID de registro. El ID son los primeros { $digits } dígitos o más del hash de un registro, como 3fa94c01b2de. También sirve el hash completo que aparece bajo un resultado, o un enlace a su mensaje.
refused-several-records = Varios registros empiezan por { $id }. Escribe más dígitos del hash.
refused-no-record = Este servidor no tiene el registro { $id }. El registro de un juego se crea al terminar, y su ID no es el hash de la semilla.
refused-untold = Esa ruleta sigue girando, y nadie puede mirar antes de tiempo. Inténtalo de nuevo cuando se detenga.
fault = Tuve un fallo. Tus monedas y tus partidas están a salvo; inténtalo de nuevo en un momento.
fault-id = Si sigue pasando, dale el ID `{ $id }` a quien opera este bot.

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-embed-links = Insertar enlaces
permission-attach-files = Adjuntar archivos
permission-read-message-history = Leer el historial de mensajes
permission-connect = Conectar

typed-half = mitad, la mitad, medio
typed-all = todo, todas, todos

amount-not-a-number = «{ $typed }» no es un número.
amount-negative = «{ $typed }» es menor que cero.
amount-fractional = «{ $typed }» no es un número entero de monedas.
amount-ambiguous = «{ $typed }» se puede leer de dos formas. Escribe los miles sin separador (1000) y usa el punto solo con k, m o b (2.5k).
amount-huge = «{ $typed }» es más de mil millones.
amount-not-a-cap = «{ $typed }» no sirve como tope. El tope va de 2 a 1000 veces la apuesta, con un máximo de dos decimales tras un punto, como 2.91.
amount-examples = Escribe una cantidad como `50`, `1000`, `2.5k`, `mitad` o `todo`.
