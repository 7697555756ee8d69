from-source = Entre quiénes sortear
from-any-reaction = Quienes reaccionaron
from-reaction = Quienes reaccionaron con { $emoji }
from-reactions = { $count ->
    [one] 1 reacción
   *[other] { $count } reacciones
}
from-vote = Quienes votaron «{ $answer }»
from-mentions = Las personas mencionadas
from-lines = Las líneas del mensaje
from-file = El archivo «{ $name }»

from-reading = Leyendo todos los nombres. Si hay mucha gente, puede tardar unos minutos…
from-people = { $count ->
    [one] **1 persona**: { $names }
   *[other] **{ $count } personas**: { $names }
}
from-entries = { $count ->
    [one] **1 entrada**: { $names }
   *[other] **{ $count } entradas**: { $names }
}
from-more = { $count } más
from-nobody = Aquí no hay nadie para el sorteo.
from-left-out-outsiders = { $count ->
    [one] Se excluyó a 1 persona que no está en este servidor.
   *[other] Se excluyó a { $count } personas que no están en este servidor.
}
from-as-of = Última lectura: { $time }. Actualiza para incluir a quien haya llegado después.
from-unconfirmed = No pude buscar a { $count } de estas personas en este servidor, así que { $count ->
    [one] participa con el nombre de su cuenta, aunque se haya ido.
   *[other] participan con el nombre de su cuenta, aunque se hayan ido.
}
from-crowd = Las menciones a un rol o a todos no cuentan. Para eso, `/wheel spin` tiene la opción `role`.
from-how-many = Cuántos ganadores
from-winners = { $count ->
    [one] 1 ganador
   *[other] { $count } ganadores
}
from-seal = Sellar o no el sorteo
from-unsealed = Sin sellar
from-unsealed-meaning = Se sortea al instante, con un registro que cualquiera puede verificar
from-sealed = Sellado
from-sealed-meaning = Lo decide un número aleatorio público, unos segundos después
from-spin = Girar
from-refresh = Actualizar
from-adjust = Ajustar lista
from-changed = Esta vista previa acababa de cambiar, así que no se sorteó nada. Revísala y vuelve a girar.
from-goes-on-below = Este sorteo continúa en la vista previa de abajo.
from-done = Listo.

from-nothing = Este mensaje no tiene nada que sirva para un sorteo. Puedo sortear entre sus reacciones, los votos de una encuesta, los miembros que menciona o una lista en su texto o archivo.
from-lacks = No puedo ver quién reaccionó o votó. En este canal necesito: **{ $permissions }**.
from-not-in-server = No puedo ver quién reaccionó o votó, porque a este servidor solo se añadieron mis comandos. Un administrador puede [añadirme](<{ $url }>).
from-not-in-thread = No puedo ver quién reaccionó o votó, porque no estoy en este hilo privado. Mencióname aquí para que pueda entrar.
from-forbidden = Discord no me deja ver quién reaccionó o votó. Revisa que aquí tenga **Ver canal** y **Leer el historial de mensajes**.
from-deleted = Ese mensaje se eliminó, así que no se sorteó nada.
from-no-answer = Discord no me dijo quién reaccionó o votó. Inténtalo de nuevo en un momento.
from-too-many = Son más de las { $most } personas que caben en una ruleta.
from-too-slow = Discord no dio la lista completa en { $minutes } minutos, y sortear solo entre algunos sería injusto. Inténtalo más tarde o elige un solo emoji.

from-note-any-reaction = Entre quienes reaccionaron a un mensaje.
from-note-reaction = Entre quienes reaccionaron a un mensaje con { $emoji }.
from-note-vote = Entre quienes votaron «{ $answer }» en una encuesta.
from-note-mentions = Entre las personas mencionadas en un mensaje.
from-note-lines = Entre las líneas de un mensaje.
from-note-file = Del archivo «{ $name }» de un mensaje.
