command-uno-stats = Quanto dura uma rodada e qual lugar vence mais, com botões para estudos mais a fundo
command-uno-odds = Com que frequência uma mão vence e como ela se compara às outras
command-uno-odds-hand = Suas cartas, como R5, YS, W4 ou por extenso: 5 vermelho, bloqueio amarelo, curinga +4
command-uno-odds-strategies = Uma estratégia por jogador, a sua primeiro, separadas por vírgulas (padrão: todas aleatórias)
command-uno-simulate = Quanto duram as rodadas entre CPUs e quem vence
command-uno-compare = O efeito de uma regra da casa na duração da rodada e nas chances de cada lugar
command-uno-compare-rules = As regras da casa a testar, separadas por vírgulas
command-uno-compare-rounds = Rodadas a jogar de cada jeito
command-uno-tournament = O melhor jeito de jogar, entre 48 estratégias
command-uno-tournament-rounds = A precisão: mais rodadas levam mais tempo
command-uno-shortest = A rodada mais curta possível quando todos cooperam e veem todas as cartas
command-uno-shortest-deals = Distribuições a resolver
command-uno-large-hands = Quantos turnos cada carta leva quando as mãos são enormes
command-uno-large-hands-max_cards = A maior mão, de até um milhão de cartas
command-uno-large-hands-rounds = Rodadas para cada tamanho de mão
command-uno-large-hands-trace = Acompanhar os estoques de Curingas +4 em uma rodada

command-uno-any-players = Jogadores na mesa, de 2 a 10 (padrão: 4)
command-uno-any-cards = Cartas por jogador (padrão: 7)
command-uno-any-rounds = Rodadas a jogar
command-uno-any-deck = As 108 cartas reais ou um baralho infinito
choice-real = real
choice-endless = infinito
command-uno-any-rules = Regras da casa, separadas por vírgulas
command-uno-any-strategies = Uma estratégia por jogador, separadas por vírgulas
command-uno-any-seed = Repete um estudo anterior

strategy-name = { $strategy ->
    [duel] Melhor para dois jogadores
    [table] Melhor para mesas maiores
    [expert] Conte cartas e pense à frente
    [hold-wilds] Guarde seus curingas
    [actions-first] Jogue logo as cartas de ação
    [actions-last] Guarde as cartas de ação
    [best-color] Escolha a cor que você mais tem
    [attack] Ataque quem está quase batendo
    [steer] Fique na cor que você mais tem
   *[random] Jogue qualquer carta que sirva
}
strategy-meaning = { $strategy ->
    [duel] a CPU normal em um jogo de dois
    [table] a CPU normal com três ou mais
    [expert] a CPU difícil, que é lenta de simular
    [hold-wilds] curinga só quando nada mais serve
    [actions-first] Bloqueio, Inverter e +2 antes dos números
    [actions-last] números antes de Bloqueio, Inverter e +2
    [best-color] após um curinga, a cor com mais cartas na mão
    [attack] quando o próximo jogador tem uma ou duas cartas
    [steer] primeiro as cartas da cor mais numerosa na mão
   *[random] a CPU fácil
}

typed-color = { $color ->
    [R] vermelha, vermelhos, vermelhas, verm, vm
    [Y] amarela, amarelos, amarelas, amar, am
    [G] verdes, vd
   *[B] azuis, az
}
typed-numbers = zero, um/uma, dois/duas, três, quatro, cinco, seis, sete, oito, nove
typed-skip = bloqueios, bloquear, bloqueia, bloqueado, bloqueada, bloq, pular, pula, pulo, pular a vez, pula a vez, pula vez, proibido
typed-reverse = inverte, invertido, invertida, inversão, inverso, inv, reverter, reverso, reversa, retorno, volta, voltar
typed-draw-two = mais dois, mais duas, mais 2, compra dois, compra duas, compra 2, comprar dois, comprar duas, comprar 2, compre dois, compre duas, compre 2
typed-wild = coringa, curingas, coringas, troca cor, troca de cor, trocar de cor, muda cor, muda de cor, mudar de cor, escolhe cor
typed-wild-four = +4, coringa +4, mais quatro, mais 4, curinga mais quatro, curinga mais 4, coringa mais quatro, coringa mais 4, compra quatro, compra 4, comprar quatro, comprar 4, compre quatro, compre 4, curinga compra quatro, curinga compra 4, curinga comprar quatro, curinga comprar 4, coringa compra quatro, coringa compra 4, coringa comprar quatro, coringa comprar 4
typed-fillers = e, a, o, de, carta, cartas, computador, CPU

typed-hand-example = { $cause } Digite uma mão como “R5, YS, W4” ou “5 vermelho, bloqueio amarelo, curinga +4”.
typed-no-cards = Nenhuma carta foi informada.
typed-no-card = “{ $typed }” não é uma carta.
typed-no-color = “{ $typed }” está sem cor.
typed-no-rank = “{ $typed }” está sem número ou símbolo, e curinga não tem cor.
typed-no-rule = “{ $typed }” não é uma regra da casa. As regras são { $rules }.
typed-no-strategy = “{ $typed }” não é uma estratégia. As estratégias são { $strategies }. Use vírgula entre os jogadores e + entre as dicas de um mesmo jogador.
typed-clash = “{ $typed }” não forma uma estratégia só: expert não combina com nada, e as cartas de ação vão primeiro ou por último.

study-bad-players = O Uno é para 2 a 10 jogadores, não { $players }. Tente { $nearest }.
study-no-cards = Ninguém pode começar sem cartas. Tente 1 para cada.
study-deck-too-small = O baralho real distribui no máximo 107 cartas, o que não dá { $cards } para cada. Tente { $most } para cada ou simule com o baralho infinito.
study-real-deck-too-small = O baralho distribui no máximo 107 cartas, o que não dá { $cards } para cada nesta mesa. Tente { $most } para cada.
study-hand-too-large = Uma mão de { $cards } cartas é grande demais. Tente um milhão, que é o máximo.
study-bad-rounds = Este estudo aceita de 1 a { $most } rodadas, não { $asked }. Tente { $nearest }.
study-bad-deals = A busca aceita de 1 a { $most } distribuições, não { $asked }. Tente { $nearest }.
study-bad-strategies = { $players } jogadores precisam de { $players } estratégias, uma para cada, não { $given }. Tente { $nearest }.
study-no-rule = Para comparar, é preciso uma regra da casa. Escolha entre { $rules }.
study-same-rules = As CPUs sempre jogam com { $chosen }, então não há o que comparar. Escolha entre { $rules }.
study-no-equilibrium = Não deu para achar o melhor jeito de jogar com estes resultados. Tente outra semente.
study-bad-seed = A semente é um número inteiro, como o que aparece em Detalhes em um estudo anterior.
odds-too-many = Essa mão tem { $held } cartas { $card }, mas o baralho só tem { $copies }.
study-has-one = Você já tem um estudo em andamento. Espere ele terminar ou aperte Cancelar nele.
study-queue-full = A fila de estudos está cheia, com { $waiting } esperando. Tente de novo em um minuto.
study-not-running = Esse estudo não está mais em andamento. Se ele não mostra resposta, o bot foi reiniciado: peça de novo.
study-not-yours = Só quem pediu e os admins podem cancelar este estudo.
study-forgotten = Este servidor guarda os últimos { $kept } estudos, e esse é mais antigo. Peça de novo.

study-queued = Esperando na fila…
study-starting = Começando…
study-working = Calculando: { $bar } { $share }
study-cancel = Cancelar
study-failed = Este estudo falhou.
study-never-begun = { $cause ->
    [shutdown] O bot foi desligado antes de este estudo começar. Peça de novo.
   *[cancel] Cancelado antes de começar.
}
study-cut-short = { $cause ->
    [shutdown] Interrompido porque o bot está sendo desligado.
    [time] Interrompido no limite de { $seconds } segundos.
   *[cancel] Cancelado.
} Este é o resultado até ali.

study-stored = Resposta salva, calculada { $when }.
study-alt-text = Gráfico: { $title }. { $answer }
study-details = Detalhes
study-data = Dados
study-change = Mudar
study-afresh = Refazer
study-seed = Semente { $seed }.
study-data-file = Os números desta resposta, em uma tabela para planilhas.

study-more = Mais perguntas
study-guide =
    - **Simular:** jogar esta mesa de novo
    - **Comparar:** o que uma regra da casa muda?
    - **Mais curta:** qual é a rodada mais curta possível?
    - **Mãos grandes:** e se as mãos forem enormes?
    - **Torneio:** qual é o melhor jeito de jogar?
    - `/uno odds`: minha mão era boa?
study-button = { $study ->
    [compare] Comparar
    [shortest] Mais curta
    [large-hands] Mãos grandes
    [tournament] Torneio
   *[simulate] Simular
}
study-which-rule = Quais regras da casa devo comparar com as clássicas?
study-rules-menu = Regras da casa
study-pick = Escolha as regras e como cada um joga, e aperte **Rodar**.
study-pick-first = Como o jogador 1 joga
study-pick-others = Como os outros jogam
study-picked = { $who ->
    [first] Jogador 1: { $strategy }
   *[others] Os outros: { $strategy }
}
study-run = Rodar

review = Análise
review-earlier = Rodada anterior
