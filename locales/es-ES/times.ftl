typed-time = { $word ->
    [second] segundo, segundos, seg, segs
    [minute] minuto, minutos, min, mins
    [hour] hora, horas, h, hs, hr, hrs
    [day] día, días, diario, diaria, diariamente, a diario
    [week] semana, semanas, sem, semanal, semanalmente
    [month] mes, meses, mensual, mensualmente
    [year] año, años, anual, anualmente
    [one] un, una, primero, 1º, 1ro, 1ero
    [half] medio, media
    [one-and-a-half] uno y medio
    [half-an-hour] media hora
    [ago] hace, atrás
    [today] hoy
    [tomorrow] mañana, mñn
    [day-after-tomorrow] pasado mañana, después de mañana
    [next] próximo, próxima, próx, siguiente, que viene, entrante
    [noon] mediodía, este mediodía, a mediodía, a medio día, al medio día, a las 12 del mediodía, a las doce del mediodía
    [midnight] medianoche, media noche, a medianoche, a media noche, a las 12 de la noche, a las doce de la noche
    [am] am, a. m., la mañana, a la mañana, esta mañana, madrugada, esta madrugada
    [pm] pm, p. m., tarde, a la tarde, esta tarde
    [night] noche, a la noche, esta noche
    [at] a las, a la, para las, hasta las, desde las, a partir de las, sobre las, a eso de las
    [oclock] en punto
    [monday] lunes, este lunes, lun
    [tuesday] martes, este martes, mart
    [wednesday] miércoles, este miércoles, mié, miérc
    [thursday] jueves, este jueves, jue
    [friday] viernes, este viernes, vie
    [saturday] sábado, este sábado, sáb
    [sunday] domingo, este domingo, dom
    [january] enero, ene
    [february] febrero, feb
    [march] marzo, mar, mzo
    [april] abril, abr
    [may] mayo, may
    [june] junio, jun
    [july] julio, jul
    [august] agosto, ago
    [september] septiembre, setiembre, sep, sept, set
    [october] octubre, oct
    [november] noviembre, nov
    [december] diciembre, dic
   *[filler] en, dentro de, después, más tarde, durante, cada, todos los, todas las, y, con, el, la, de, del, al, por, para, hasta, desde, a partir de, a partir del, una vez al, una vez a la, una vez por
}

time-examples = 30m, 1 día 12 horas, mañana a las 18:00, 5 de enero 18:00
length-examples = 30m, 12 horas, 1 día, 1 semana

time-try = { $cause } Prueba con algo así: { $examples }.
time-unreadable = No entiendo eso como fecha u hora.
time-bare-number = Un número necesita una unidad, como m para minutos o h para horas.
time-part-of-a-month = Los meses y los años no duran siempre lo mismo, así que deben ser enteros. Prueba con 45 días o 6 semanas.
time-ambiguous-date = Esa fecha se puede leer de dos formas. Nombra el mes, como en 5 de enero 18:00, o escribe año-mes-día.
time-ambiguous-weekday = No todos entienden el mismo día por «próximo». Escribe solo el día de la semana, como en viernes 18:00, o la fecha.
time-no-such-date = Esa fecha no existe.
time-wrong-weekday = Esa fecha no cae en ese día de la semana. Indica solo una de las dos cosas, como en viernes 18:00.
time-no-such-time = Esa hora no existe. Prueba con 18:00 o 6pm.
time-skipped = Ese día se adelanta el reloj y esa hora no llega a existir. Elige una hora más tarde.
time-repeated = Ese día se atrasa el reloj y esa hora se repite. Añade { $first } para la primera vez o { $second } para la segunda.
time-past = Ese momento no está en el futuro.
time-too-far = Falta más de un año para eso, y ese es el límite.
time-no-length = No entiendo eso como duración.
time-too-long = Eso dura más de un año, que es el límite.
