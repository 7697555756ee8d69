command-help = Qué juegos hay y cómo verificarlos

help-title = Juegos de azar que cualquiera puede verificar
help-menu = Más información sobre…

wheel-summary = `/wheel spin`: elige ganadores o equipos, u organiza un sorteo.
wheel-page =
    `/wheel spin` sortea entre los nombres que escribas, pegues o subas, o entre los miembros de un rol o un canal de voz. `Ana *3` le da a Ana tres participaciones, y `prizes` asigna un premio a cada ganador.
    En el menú de un mensaje, en Aplicaciones, **Draw from this** sortea entre sus reacciones, votos, menciones o líneas.
    `/wheel teams` forma equipos parejos.
    `/wheel list save` guarda una clase o un club, y recuerda a quién ya le tocó.
    `/giveaway` o `/wheel raffle` organiza un sorteo con hora de cierre, y `/wheel raffles` los muestra todos.
wheel-try = Probar la ruleta

uno-summary = `/uno play`: una mesa de 2 a 10 jugadores, entre miembros y CPU.
uno-page =
    `/uno play` abre una mesa. Pulsa **Mano** para ver tus cartas en privado.
    `/uno rules` tiene las reglas, y `/uno top`, la clasificación.
    Tras una ronda, **Análisis** muestra dónde se decidió. `/uno odds` evalúa una mano.
    `/uno stats` te dice cuánto dura una ronda y qué asiento gana, y da paso a las reglas de la casa y las estrategias.
uno-try = Probar Uno

verify-name = Verificar un resultado
verify-page = Cada resultado tiene un registro. Pulsa **Verificar** debajo, o usa `/verify`, para ver quién sorteó y con qué probabilidades, y para obtener el archivo, que cualquiera puede comprobar sin este bot. Los sorteos se numeran en cada canal, así que uno borrado deja un hueco.
