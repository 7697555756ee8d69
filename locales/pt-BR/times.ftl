typed-time = { $word ->
    [second] segundo, segundos, segs, s
    [minute] minuto, minutos, minutinho, minutinhos, min, mins, m
    [hour] hora, horas, horinha, horinhas, h, hr, hrs, hs, de hora em hora
    [day] dia, dias, d, diário, diária, diariamente
    [week] semana, semanas, sem, semanal, semanalmente
    [month] mês, meses, mensal, mensalmente
    [year] ano, anos, anual, anualmente
    [one] um, uma, primeiro
    [half] meio, meia
    [one-and-a-half] um e meio, uma e meia
    [half-an-hour] meia hora, meia horinha
    [ago] atrás, há, faz
    [today] hoje, hj
    [tomorrow] amanhã, amn, amnh
    [day-after-tomorrow] depois de amanhã, dps de amanhã
    [next] próximo, próxima, próx, que vem
    [noon] meio-dia, meiodia
    [midnight] meia-noite, meianoite
    [am] da manhã, de manhã, pela manhã, manhã, da madrugada, de madrugada, madrugada
    [pm] da tarde, de tarde, à tarde, pela tarde, tarde
    [night] da noite, de noite, à noite, pela noite, noite
    [at] às, à, pelas, lá pelas, a partir das
    [oclock] em ponto
    [monday] segunda-feira, segunda, seg, 2ª feira
    [tuesday] terça-feira, terça, ter, 3ª feira
    [wednesday] quarta-feira, quarta, qua, 4ª feira
    [thursday] quinta-feira, quinta, qui, 5ª feira
    [friday] sexta-feira, sexta, sex, 6ª feira
    [saturday] sábado, sáb
    [sunday] domingo, dom
    [january] janeiro, jan
    [february] fevereiro, fev
    [march] março, mar
    [april] abril, abr
    [may] maio, mai
    [june] junho, jun
    [july] julho, jul
    [august] agosto, ago
    [september] setembro, set
    [october] outubro, out
    [november] novembro, nov
    [december] dezembro, dez
   *[filler] em, daqui, daqui a, daqui há, dentro de, depois, após, mais tarde, por, durante, até, para, pra, cada, a cada, a partir de, todo, toda, todos, todas, todos os, todas as, e, de, do, da, no, na, ao, o, este, esta, neste, nesta, esse, essa, nesse, nessa
}

time-examples = 30min, 1 dia e 12 horas, amanhã às 18h, 5 jan 18:00
length-examples = 30min, 12 horas, 1 dia, 1 semana

time-try = { $cause } Tente algo como: { $examples }.
time-unreadable = Não deu para entender isso como data ou hora.
time-bare-number = O número precisa de uma unidade, como min para minutos ou h para horas.
time-part-of-a-month = Meses e anos variam de tamanho, então precisam ser inteiros. Tente 45 dias ou 6 semanas.
time-ambiguous-date = Essa data pode ser lida de dois jeitos. Use o nome do mês, como em 5 jan 18:00, ou escreva ano-mês-dia.
time-ambiguous-weekday = Cada pessoa entende “próxima” e “que vem” de um jeito. Informe só o dia da semana, como em sexta 18:00, ou a data.
time-no-such-date = Essa data não existe no calendário.
time-wrong-weekday = Essa data não cai nesse dia da semana. Informe só um dos dois, como em sexta 18:00.
time-no-such-time = Esse horário não existe. Tente 18:00 ou às 18h.
time-skipped = Os relógios são adiantados e pulam esse horário. Marque para uma hora depois.
time-repeated = Os relógios são atrasados nessa hora, então esse horário ocorre duas vezes. Acrescente { $first } para a primeira ou { $second } para a segunda.
time-past = Esse horário não está no futuro.
time-too-far = Falta mais de um ano para isso, o que passa do limite.
time-no-length = Não deu para entender isso como uma duração.
time-too-long = Isso passa do limite de um ano.
