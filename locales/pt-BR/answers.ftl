study-table = { $players } jogadores, { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
study-endless = baralho infinito
study-seat = Jogador { $number }
study-player = Jogador { $number }
study-minutes = { $count ->
    [0] { $count } minutos
    [one] { $count } minuto
   *[other] { $count } minutos
}
study-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
study-pace = cerca de { $length }, a { $seconds } segundos por turno
study-nothing-yet = O estudo parou antes de ter uma resposta.
study-lineup = Como jogam
study-lineup-line = { $count ->
    [1] Jogador { $players }
   *[other] Jogadores { $players }
}: { $advice }
study-rounds = Rodadas jogadas: { $rounds }{ $unfinished ->
    [0] {""}
    [one] , das quais { $unfinished } andou em círculos e ficou de fora
   *[other] , das quais { $unfinished } andaram em círculos e ficaram de fora
}
study-codes = Estratégias: { $codes }
study-model = As CPUs jogam sempre que podem: ninguém compra por opção, blefa ou esquece de gritar UNO. { $deck ->
    [endless] No baralho infinito, nenhuma carta acaba.
   *[real] O baralho é perfeitamente embaralhado.
}
study-intervals = Cada ± é um intervalo de 95%.
study-paper = O artigo (Gaur, arXiv:2610.14076): { $figures }
study-published-rate = { $strategy } vence { $rate } contra o jogo aleatório

chart-average = média { $turns }
chart-fair-share = esperado { $share }

lengths-lead = Uma rodada com { $players } jogadores dura cerca de { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}: { $pace }.
lengths-first-seat = { $length } Quem começa vence { $rate } das rodadas; com chances iguais, seria { $fair }.
lengths-best-player = { $count ->
    [1] O jogador { $players } vence mais: { $rate } das rodadas
   *[other] Os jogadores { $players } vencem mais: { $rate } das rodadas cada
}; com chances iguais, seria { $fair }. { $length }
lengths-no-best-player = Nenhuma estratégia aqui vence claramente mais. { $length }
lengths-none-finished = Nenhuma rodada terminou: o jogo andou em círculos.
lengths-mean = Média de turnos: { $mean }, com desvio padrão de { $deviation }
lengths-percentiles = Percentis: { $figures }
lengths-extremes = Mais curta e mais longa: { $least } e { $most }. Em teoria, nenhuma fica abaixo de { $bound }, e não há máximo
lengths-tail = Depois do turno { $turn }, { $share } das rodadas restantes terminam a cada turno (decaimento { $decay })
lengths-by-seat = Vitórias por assento: { $rates }
lengths-by-player = Vitórias por jogador: { $rates }
lengths-published = { $mean } turnos em média, e quem começa vence { $rate }
lengths-chart = Quanto dura uma rodada
lengths-chart-turns = Turnos (sem o 1% mais longo)
lengths-chart-share = Parcela das rodadas
lengths-chart-wins = Rodadas vencidas

compare-lead = Com { $rules }, a rodada { $way ->
    [longer] fica { $share } mais longa
    [shorter] fica { $share } mais curta
   *[unclear] não fica claramente mais longa nem mais curta
}: { $with } turnos contra { $without }. Isso dá { $pace }.
compare-too-few = Poucas rodadas terminaram, então não dá para comparar.
compare-means = Média de turnos: { $with } com as regras e { $without } sem elas, uma variação de { $change }
compare-longest = 99% das rodadas terminam até o turno { $with } com as regras, e até o turno { $without } sem elas
compare-by-seat = Variação das vitórias por assento, em pontos: { $changes }
compare-by-player = Variação das vitórias por jogador, em pontos: { $changes }
compare-chart = Turnos em uma rodada média
compare-chart-with = Com as regras da casa

odds-lead = Esta mão vence { $rate } das rodadas (±{ $margin }); com chances iguais, seria { $fair }.
odds-rank = { $chance } Ela é { $way ->
    [better] melhor
   *[worse] pior
} que cerca de { $share } das mãos distribuídas.
odds-hand = A mão
odds-rate = Ela vence: { $rate }
odds-method = O jogador 1 fica com ela e passa por todos os lugares com a mesma frequência. Os outros recebem o mesmo número de cartas, do resto do baralho.
odds-ranking = A posição dela vem da comparação com { $hands } mãos distribuídas ao acaso, todas jogadas do mesmo jeito, e tem margem de alguns pontos.
odds-ranking-without-expert = No cálculo da posição, a CPU normal joga no lugar da especialista.
odds-chart = Chance de vencer
odds-chart-hand = Esta mão
odds-chart-strong = Mão forte (10% melhores)
odds-chart-middling = Mão mediana
odds-chart-weak = Mão fraca (10% piores)

tournament-title = O melhor jeito de jogar com { $players } jogadores
tournament-lead = { $kind ->
    [mix] Vale variar o jogo, mas seguindo estas dicas com mais frequência.
    [beaten] Toda estratégia pode ser superada, e estas dicas são as que menos perdem.
   *[best] Das 48 estratégias, nenhuma supera claramente estas dicas.
} Contra o jogo aleatório, elas vencem { $rate } das rodadas; com chances iguais, seria { $fair }.
tournament-advice = As dicas
tournament-winner = A vencedora, contra o jogo aleatório: { $strategy }
tournament-mix = A melhor combinação: { $parts }
tournament-rival = A rival mais próxima, em uma mesa que segue as dicas: { $strategy }
tournament-ties = Empate técnico: { $strategies }
tournament-beaten-by = Perde para: { $strategies }
tournament-against-random = Só contra o jogo aleatório, outra foi igual ou melhor: { $strategy }
tournament-method = Cada uma das 48 estratégias fixas joga sozinha contra uma mesa de cada uma das outras, com 7 cartas. { $players ->
    [2] Vence a que lidera a combinação cujo pior resultado é o melhor.
   *[other] Vence a mais forte entre as que nenhum jogador sozinho supera claramente.
} Nenhuma conta cartas, blefa ou compra por opção, então outro jogador pode se sair melhor.
tournament-traits = O efeito de cada dica nas vitórias contra o jogo aleatório
tournament-ranking = Vitórias contra { $strategy }
tournament-chart = Vitórias contra o jogo aleatório
tournament-chart-together = Melhor: todas as dicas juntas

shortest-title = Rodadas mais curtas: { $table }
shortest-lead = Se todos ajudam e veem todas as cartas, uma rodada pode acabar em cerca de { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}: { $pace }. Nenhuma leva menos de { $bound }.
shortest-none-solved = A busca desistiu de todas as distribuições, mas o mínimo de turnos de uma rodada é { $bound }.
shortest-deals = Distribuições analisadas: { $deals }
shortest-mean = Mínimo de turnos, em média: { $mean }, de { $least } a { $most }
shortest-at-bound = Distribuições que chegam ao mínimo: { $share }
shortest-unsolved = Distribuições não resolvidas: { $deals }. Elas ficam de fora e costumam ser as mais longas, então a média deve estar baixa demais: com elas, é de pelo menos { $mean }
shortest-published = { $mean } turnos em média
shortest-method = Todas as mãos e a ordem do monte são conhecidas, todos cooperam, qualquer um pode vencer, vale comprar por opção e o monte nunca é reembaralhado.
shortest-line = A melhor distribuição termina no turno { $turns }. A primeira carta é { $card }.
shortest-holds = { $name } tem { $cards }.
shortest-chart = O mínimo que cada distribuição permite
shortest-chart-turns = Turnos
shortest-chart-share = Parcela das distribuições
shortest-chart-least = mínimo { $turns }

large-title = { $players } jogadores, mãos de até { $cards }
large-lead = Com mãos de { $cards } cartas, uma rodada dura cerca de { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}: { $pace }. São { $official } turnos por carta distribuída, ou { $free } se o Curinga +4 puder ser jogado a qualquer hora.
large-point = { $rule }, mãos de { $cards }: { $turns } turnos por carta (rodadas: { $rounds })
large-limits = os turnos por carta tendem a { $official }, ou a { $free } com o Curinga +4 livre
large-untested = O artigo só testa seus limites com até cinco jogadores.
large-chart = Turnos por carta distribuída
large-chart-cards = Cartas em cada mão
large-chart-limit = limite { $turns }

trace-title = Uma rodada: { $table }
trace-lead = Quem venceu bateu no turno { $turns }: { $pace }. { $peak ->
    [0] Nunca teve um Curinga +4.
   *[other] Seu estoque de Curingas +4 chegou a { $peak } e foi gasto { $last ->
        [one] no último turno
       *[other] nos últimos { $last } turnos
    }.
}
trace-hoard = { $name }: recebeu { $dealt }, tinha { $peak } no turno { $turn }, terminou com { $left }
trace-predicted = uma mão grande acumula uma carta a cada 23, o que aqui dá { $hoard }
trace-chart = Curingas +4 em cada mão
trace-chart-turn = Turno
trace-chart-winner = { $name } (venceu)
trace-chart-predicted = previsto { $hoard }

told-cards = { $count ->
    [0] 0 cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
told-drew = { $name } comprou { $cards }.
told-played = { $name } jogou { $card }.
told-named = { $name } escolheu { $color }.
told-kept = { $name } ficou com a carta comprada.
told-swapped = { $name } trocou de mão com { $other }.
told-passed-on = Todas as mãos passaram adiante.
told-bluff-found = { $name } desafiou, e era blefe.
told-no-bluff = { $name } desafiou, mas não era blefe.
told-caught = { $name } pegou quem não gritou UNO.
told-timed-out = { $name } estourou o tempo.
told-left = { $name } saiu.

option-color = escolher { $color }
option-swap = trocar com { $name }
option-other = { $step ->
    [draw] comprar
    [pass] ficar com a carta
    [challenge] desafiar
   *[accept] aceitar as cartas
}

review-title = Análise da rodada { $round }
review-won = Você venceu. No pior momento, sua chance era de { $lowest }.
review-lost = Você perdeu. No melhor momento, sua chance era de { $highest }.{ $fall ->
    [0] {""}
   *[other] {" "}A maior queda foi na jogada { $fall }.
}
review-left = Você saiu na jogada { $number }, com { $chance } de chance.
review-last-seated = { $name } venceu, porque todos os outros saíram.
review-no-progress = Ninguém bateu, então venceu a mão com menos pontos: { $names }.
review-watched = { $name } venceu. No pior momento, tinha { $lowest } de chance.
review-broken-off = Esta rodada foi interrompida, então ninguém venceu.
review-turning-points = Momentos decisivos
review-swing = { $mark }, jogada { $number } ({ $cause ->
    [luck] sorte
    [choice] escolha
   *[lapse] descuido
}): { $deeds } { $who ->
    [you] Sua chance
   *[other] { $name }
}: { $from } → { $to }
review-account-heading = { $who ->
    [you] Sua sorte e suas escolhas
   *[other] { $name }: sorte e escolhas
}
review-deal = As cartas iniciais davam { $chance } de chance; com chances iguais, seria { $fair }.
review-account = { $largest ->
    [draws] Depois, o que mais pesou foi a sorte nas compras.
    [own] Depois, o que mais pesou foram as próprias jogadas.
    [others] Depois, o que mais pesou foram as jogadas dos outros.
   *[none] Depois, quase nada mudou.
} Em pontos: cartas compradas { $draws }, jogadas próprias { $own }, jogadas dos outros { $others }.
review-advice-heading = { $who ->
    [you] Pelo que você podia ver
   *[other] { $name }: pelo que podia ver
}
review-better = Jogada { $number }, com { $held ->
    [one] { $held } carta
   *[other] { $held } cartas
} na mão e { $top } na mesa: { $better } ({ $better_rate }) era melhor que { $played } ({ $played_rate }).
review-lapse = { $lapse ->
    [uno] Não gritar UNO
    [jump] Não cortar
   *[time] Estourar o tempo
} ({ $times }×) custou { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
review-no-jump = { $name } não cortou. { $deeds }
review-no-mistake = Nenhuma outra jogada era claramente melhor que as feitas.
review-method = Cada chance vem de milhares de finais daquela posição, com todas as mãos conhecidas, o monte embaralhado e todos jogando como a CPU normal. Em uma rodada de duração comum, a margem é de cerca de um ponto. Uma escolha pode virar a rodada sem culpa de quem a fez, que não via as outras mãos.
review-advice-method = As dicas usam só as cartas do próprio jogador e o que a mesa já tinha mostrado. Uma jogada só é indicada se rende pelo menos um ponto a mais, e mais do que o acaso explica.
review-chart = Chance de vencer
review-chart-move = Jogada
