command-mines = Abre casillas seguras en un tablero de 4×4 y cobra antes de dar con una mina
command-mines-bet = Monedas que apuestas: 50, 1000, 2.5k, mitad o todo (por defecto, 20)
command-mines-hazards = Más minas, más ganancia (por defecto, 3)
command-mines-private = Mostrarte el tablero solo a ti

mines-title = Minas · { $name }
mines-bet = Apuesta { $bet } · { $hazards } minas
mines-collect-pays = Cobrarías **{ $amount }**
mines-open-first = Abre una casilla
mines-next = Con otra casilla segura:
mines-next-range = **{ $least }** a **{ $most }**
mines-next-most = hasta **{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = % = probabilidad de ser segura. Si no ves 4×4, toca ↔️
mines-cap = Las casillas que pagarían más de { $cap } la apuesta salen en gris.
mines-locked = Tablero fijado: `{ $hash }`

mines-collect = Cobrar
mines-random = Al azar
mines-give-up = Rendirse
mines-still-open = Esta ronda sigue abierta, así que no se hizo otra apuesta.
mines-ask-to-give-up = **¿Te rindes en esta ronda?** No recuperas nada y pierdes tu apuesta de { $bet }.
mines-give-up-for-good = Sí, me rindo
mines-keep-playing = Seguir jugando

mines-collected = 💰 { $name } cobró { $paid }
mines-cleared = 🏆 { $name } despejó el tablero
mines-hit = 💥 { $name } dio con una mina
mines-gave-up = 🏳️ { $name } se rindió
mines-was-cleared = No quedaba riesgo que correr, así que el pago fue de { $paid }.
mines-gain = **{ $net }** con una apuesta de { $bet }, a { $multiplier }
mines-loss = **{ $net }**: apuesta perdida
mines-balance = Saldo: **{ $balance }**
mines-again = Otra vez
mines-change = Cambiar
mines-odds = Probabilidad

mines-form-title = Tu próxima ronda
mines-form-bet = Apuesta: 50, 2.5k, mitad o todo
mines-form-hazards = Minas: 3, 4 o 5

mines-not-yours = Esta ronda es de otra persona. Empieza la tuya con `/mines`.
mines-cannot-afford = Tienes { $balance }, y no alcanza para esa apuesta.
mines-above-largest = Una apuesta de { $bet } supera la máxima de este servidor.
mines-below-smallest = Una apuesta de { $bet } no llega a la mínima.
mines-bad-hazards = Una ronda tiene 3, 4 o 5 minas, no «{ $typed }». No se te descontó nada.
mines-allowed = Puedes apostar de { $least } a { $most }. No se te descontó nada.
mines-allowed-after-refill = La apuesta mínima es de { $least }; recarga para volver a jugar. No se te descontó nada.
mines-allowed-later = La apuesta mínima es de { $least }; podrás recargar cuando termine tu otra partida. No se te descontó nada.
mines-offer = Apostar { $bet }
mines-offer-all = Apostar { $bet } (todo)

mines-odds-title = Las probabilidades en Minas
mines-odds-page =
    Cada casilla muestra su probabilidad exacta de ser segura. A más riesgo, más paga, y elijas la que elijas, una ronda devuelve en promedio el 97 % de la apuesta.

    Las probabilidades varían por la **regla del 7**: el producto y la suma de los números de las casillas con mina dejan el mismo resto al dividirlos entre 7. Las casillas se numeran así:
mines-odds-top = Con 3, 4 o 5 minas, una ronda paga como máximo { $three }, { $four } o { $five } la apuesta.
mines-summary = `/mines`: abre casillas seguras y cobra antes de dar con una mina.
mines-page =
    Con `/mines` apuestas monedas de juego en un tablero de 4×4 que esconde de 3 a 5 minas. Cada casilla segura aumenta lo que paga **Cobrar**, y una mina se lo lleva todo. **Al azar** abre una casilla por ti.

    El tablero queda fijado antes de tu primer toque, y **Verificar**, bajo el resultado, lo comprueba.
mines-try = Probar Minas
