command-settings = Elige qué juegos están activos, dónde y con qué límites

settings-title = Ajustes
settings-game-off = **{ $game }**: juego desactivado.
settings-game-off-in = **{ $game }**: juego desactivado; al activarlo, solo en { $channels }.
settings-game-everywhere = **{ $game }**: juego activo en todos los canales.
settings-game-in = **{ $game }**: juego activo en { $channels }.
settings-new-games-only = Los cambios se aplican a las partidas nuevas. Las que están en curso se pueden terminar.
settings-turn-off = Desactivar
settings-turn-on = Activar
settings-channels-purpose = El menú limita { $game } a ciertos canales y sus hilos. Si no eliges ninguno, se permite en todos.
settings-channels = Canales para { $game }: todos

settings-coins = Monedas
settings-largest-bet = Apuesta máxima: **{ $largest }**
settings-cap = Minas paga como máximo **{ $cap }** la apuesta
settings-gifts-on = Regalos entre miembros: **activados**
settings-gifts-off = Regalos entre miembros: **desactivados**
settings-limits = Límites
settings-turn-gifts-off = Desactivar regalos
settings-turn-gifts-on = Activar regalos
settings-largest-bet-input = Apuesta máxima (de 10 a 1b: mil millones)
settings-cap-input = Tope de Minas (de 2 a 1000 × la apuesta)
settings-bet-too-small = Una apuesta de { $bet } es demasiado baja para jugar. La apuesta máxima puede ir de 10 a mil millones de monedas.
settings-unchanged = No se cambió nada.

settings-raffles = Sorteos
settings-no-host-role = Organizadores: miembros con Gestionar servidor o Gestionar eventos
settings-host-role = Organizadores: { $role } y miembros con Gestionar servidor o Gestionar eventos
settings-beacon-on = Azar público: **activado**
settings-beacon-off = Azar público: **desactivado**
settings-beacon-meaning = Con el azar público de drand, ni siquiera el bot puede elegir a los ganadores de un sorteo. El organizador puede cambiarlo con `beacon`.
settings-turn-beacon-off = Desactivar azar público
settings-turn-beacon-on = Activar azar público
settings-host-role-purpose = El menú elige un rol cuyos miembros también pueden organizar sorteos.
settings-host-role-menu = Rol de organizador: ninguno

settings-region = Idioma y hora
settings-language = Idioma de los mensajes públicos: **{ $language }**
settings-language-auto = el configurado en Discord
settings-language-choice = Mensajes públicos: { $language }
settings-language-purpose = El menú elige el idioma de los mensajes públicos. Las respuestas privadas usan el de cada miembro.
settings-zone = Zona horaria: **{ $zone }**
settings-zone-meaning = Las fechas que se escriben y los meses de las clasificaciones se rigen por esta zona.
settings-zone-input = Zona horaria
settings-zone-hint = Europe/Madrid, America/Mexico_City o UTC
settings-bad-zone = No conozco esa zona horaria. Usa un nombre como Europe/Madrid, America/Mexico_City o UTC.
settings-near-zones = Estas se parecen: { $zones }.

settings-page = Con `/settings`, quien tenga Gestionar servidor puede desactivar cada juego o limitarlo a ciertos canales, limitar las apuestas, desactivar los regalos, elegir un rol que organice sorteos y fijar el idioma y la zona horaria.
