command-privacy = Consulta, descarga o borra tus datos, o desactiva las apuestas para ti

privacy-title = Tu privacidad
privacy-betting-on = Tienes las apuestas **activadas**.
privacy-betting-off = Tienes las apuestas **desactivadas**.
privacy-stored =
    En este servidor guardo tu ID y tu nombre de Discord junto con:
    - tus monedas y todos sus movimientos
    - tus partidas, participaciones en sorteos y listas guardadas
    - los registros de esas partidas y sorteos
privacy-promises = Solo leo un mensaje cuando alguien elige **Draw from this** en él, y no te envío mensajes directos. Los datos de un servidor se borran 30 días después de que me quiten de él.
privacy-download = Descargar mis datos
privacy-opt-out = Desactivar apuestas
privacy-opt-in = Reactivar apuestas
privacy-erase = Borrar mis datos
privacy-file = Esto es lo que guardo sobre ti en este servidor. Las cantidades están en monedas, y `/verify` te da cualquiera de los registros que aparecen.

privacy-ask-to-erase =
    {"**"}¿Borrar tus datos de este servidor?** No se puede deshacer.
    - Pierdes tu saldo de { $balance }, tu historial y tus puestos en las clasificaciones.
    - Sales de todos los sorteos y listas guardadas.
    - Los registros guardados se podrán seguir verificando, pero ya no te nombrarán.
privacy-what-stays = Los mensajes y archivos ya publicados se conservan, igual que lo que otros escribieron sobre ti. Si desactivaste las apuestas, siguen desactivadas, y lo que regalaste en las últimas 24 horas se descuenta igualmente si vuelves a empezar.
privacy-erase-for-good = Borrar para siempre
privacy-keep = Conservar mis datos
privacy-erased = Tus datos de este servidor se borraron. Si vuelves a jugar, empezarás como alguien nuevo.

privacy-opted-out = Tienes las apuestas desactivadas, así que no se te descontó nada. Puedes reactivarlas con `/privacy`.
privacy-stake-in-play = Tienes una apuesta en juego, así que no se borró nada. Termina antes esa partida; `/mines` vuelve a mostrar una ronda abierta.
privacy-at-a-table = Estás en una partida de Uno sin terminar, así que no se borró nada. Inténtalo de nuevo cuando termine.
privacy-in-a-draw = Se está resolviendo un sorteo en el que figuras, así que no se borró nada. Inténtalo de nuevo cuando aparezca su resultado.

privacy-page = `/privacy` muestra lo que guardo sobre ti y te permite descargarlo, borrarlo o desactivar las apuestas para ti.
