command-uno = Jogue Uno ou tire uma dúvida sobre o jogo
command-uno-play = Abra uma mesa neste canal, para 2 a 10 jogadores
command-uno-play-stake = Moedas que cada jogador põe no pote: 50, 1k, metade ou tudo
command-uno-play-cards = Cartas por jogador (padrão: 7)
command-uno-play-target = Jogar uma partida até esta pontuação, como 500 (padrão: uma rodada)
command-uno-play-timer = Segundos por turno, de 10 a 600, ou 0 para não ter limite (padrão: 60)
command-uno-play-beacon = Embaralhar com um número aleatório público do drand, para que nem o bot escolha as cartas
command-uno-table = Traga a mesa deste canal de volta para o fim do chat
command-uno-leave = Saia da mesa deste canal. Se o jogo já começou, você perde sua aposta
command-uno-kick = Remova um jogador da mesa deste canal (anfitrião ou admin)
command-uno-kick-member = Quem vai sair
command-uno-end = Encerre a mesa deste canal sem vencedor. Com aposta, todos os jogadores precisam pedir
command-uno-rules = As regras que valem na mesa deste canal
command-uno-profile = Os jogos e as vitórias de um membro
command-uno-profile-member = Ver o perfil de outra pessoa
command-uno-top = Quem venceu mais jogos contra outros membros
command-uno-top-period = Quais jogos contam (padrão: geral)

uno-card = { $rank } { $color }
uno-color = { $color ->
    [R] Vermelho
    [Y] Amarelo
    [G] Verde
   *[B] Azul
}
uno-skip = Bloqueio
uno-reverse = Inverter
uno-wild = Curinga
uno-wild-four = Curinga +4
uno-points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}

uno-classic-rules = Regras clássicas
uno-rule-line = **{ $name }:** { $meaning }.
uno-rule-name = { $rule ->
    [free-wild-four] Curinga +4 livre
    [stacking] Acumular
    [stack-any] Acumular tudo
    [draw-to-match] Comprar até servir
    [seven-zero] Sete-zero
    [jump-in] Cortar
    [must-play] Jogada obrigatória
    [no-challenge] Sem desafio
   *[auto-uno] UNO automático
}
uno-rule-meaning = { $rule ->
    [free-wild-four] Pode ser jogado a qualquer hora e não pode ser desafiado
    [stacking] Uma carta de compra sobre outra do mesmo tipo passa a soma adiante
    [stack-any] Um +2 ou +4 sobre qualquer um dos dois passa a soma adiante
    [draw-to-match] A compra continua até sair uma carta que sirva
    [seven-zero] O 7 troca sua mão com a de alguém; o 0 passa todas as mãos adiante
    [jump-in] Uma carta idêntica à da mesa pode ser jogada fora da vez
    [must-play] Quem pode jogar tem que jogar
    [no-challenge] Não dá para blefar com o Curinga +4
   *[auto-uno] Ninguém precisa gritar UNO
}

uno-rules-title = As regras do Uno
uno-rules-turn = Vence quem ficar sem cartas primeiro. Jogue uma carta com a **cor**, o **número** ou o **símbolo** da que está na mesa, ou um Curinga. Ou compre { $to_match ->
    [yes] até sair uma carta que sirva
   *[no] uma carta
}, e então jogue a carta comprada ou fique com ela.
uno-rules-turn-must-play = Vence quem ficar sem cartas primeiro. Jogue uma carta com a **cor**, o **número** ou o **símbolo** da que está na mesa, ou um Curinga. Só se não tiver nenhuma, compre { $to_match ->
    [yes] até sair uma carta que sirva
   *[no] uma carta
}. Se a carta comprada servir, ela tem que ser jogada.
uno-rules-actions = O **Bloqueio** tira a vez do próximo jogador. Com o **+2** e o **Curinga +4**, ele compra essas cartas e também perde a { $stacks ->
    [yes] vez, a menos que acumule outra carta de compra
   *[no] vez
}. O **Inverter** muda o sentido; com dois jogadores, vale como Bloqueio. Quem joga um curinga escolhe a cor.
uno-rules-no-bluff = O **Curinga +4** só pode ser jogado por quem não tem carta da cor atual.
uno-rules-bluff = O **Curinga +4** é para quem não tem carta da cor atual, mas vale blefar. Se a vítima desafiar, { $stacks ->
    [yes] quem blefou compra todo o acumulado; se não era blefe, quem desafiou compra o acumulado e mais 2.
   *[no] quem blefou compra as 4; se não era blefe, quem desafiou compra 6.
}
uno-rules-call = Aperte **UNO** quando tiver duas cartas ou uma. Se alguém ficar com uma sem apertar, aperte **Pega** antes da próxima jogada, e a pessoa compra 2.
uno-rules-scoring = Quem vence soma as cartas dos outros: cada número vale o que mostra, carta de ação vale 20 e curinga vale 50.
uno-rules-match = Vence a partida quem chegar primeiro a **{ $target } pontos**.
uno-rules-timer = Depois de **{ $seconds } segundos**, o bot faz uma jogada segura por você. Ficar { $missed } vezes seguidas sem jogar tira você da mesa.
uno-rules-no-timer = Não há limite de tempo, mas a mesa fecha depois de meia hora sem jogadas.
uno-rules-in-force = Regras da casa nesta mesa
uno-rules-on-offer = Regras da casa que o anfitrião pode ativar
uno-rules-none = Nenhuma.

uno-profile-title = Perfil de Uno
uno-profile-empty = { $name } ainda não terminou nenhum jogo. `/uno play` abre uma mesa.
uno-profile =
    { $name }
    Com membros: { $ranked }
    Só contra CPUs: { $solo }
    Pontos feitos: **{ $points }**
    Moedas de apostas: **{ $coins }**
uno-profile-record = { $games ->
    [0] nenhum jogo ainda
   *[other] **{ $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }** em { $games ->
        [one] { $games } jogo
       *[other] { $games } jogos
    } ({ $share })
}

uno-top = Vitórias no Uno
uno-top-empty = Nenhum jogo entre membros terminou neste período. Jogos só contra CPUs não entram no ranking.
uno-top-line = { $name }: **{ $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}** em { $games ->
    [one] { $games } jogo
   *[other] { $games } jogos
}

uno-bad-cards = Cada jogador recebe de 1 a 53 cartas, que é o que o baralho permite.
uno-bad-timer = O tempo por turno vai de { $least } a { $most } segundos, ou 0 para não ter limite.
uno-bad-target = Uma partida vai no máximo até { $most } pontos.
uno-bad-stake = { $cause } Digite uma aposta como 50, 1k, metade ou tudo.
uno-empty-stake = Essa aposta dá zero moedas. Para jogar sem aposta, não preencha a opção stake.
uno-no-table = Não há mesa neste canal. `/uno play` abre uma.
uno-table-exists = Este canal já tem uma mesa: veja com `/uno table`. Cada tópico pode ter a sua.
uno-not-started = O jogo ainda não começou.
uno-started = O jogo já começou. Veja com `/uno table` ou saia com `/uno leave`.
uno-between-rounds = A rodada acabou, e a próxima já vai começar.
uno-sealed = A distribuição está lacrada, esperando um número aleatório público. Até as cartas serem distribuídas, ninguém pode sair, ser removido ou encerrar o jogo.
uno-over = Esse jogo acabou. `/uno play` abre uma mesa nova.
uno-not-seated = Você não está nesta mesa. Entre no próximo jogo dela ou use `/uno play` em outro canal.
uno-they-are-not-seated = Esse membro não está nesta mesa.
uno-seated-already = Você já está nesta mesa.
uno-full = A mesa está cheia: são { $seats } lugares.
uno-too-few = O jogo precisa de dois jogadores. Espere alguém entrar ou adicione uma CPU.
uno-too-few-staked = O jogo precisa de dois jogadores. Espere alguém entrar ou aperte **Sair** para receber sua aposta de volta.
uno-no-computer = Não há CPU nesta mesa.
uno-not-the-host = Só o anfitrião, { $name }, e os admins podem fazer isso.
uno-stake-needs-timer = Uma mesa com aposta precisa de limite de tempo, para ninguém travar o pote. Sem a opção `timer`, são 60 segundos.
uno-stake-bars-computers = CPUs não têm moedas, então não podem jogar em uma mesa com aposta.
uno-stake-bars-kicks = Ninguém pode ser expulso de um jogo com aposta. O limite de tempo remove quem fica ausente.
uno-stake-bars-private-threads = Uma mesa com aposta não pode ficar em um tópico privado, porque quem o criou poderia remover os outros jogadores. Use um canal ou um tópico público.
uno-stake-needs-consent = Um jogo com aposta só é encerrado antes da hora a pedido de todos os jogadores ou de um admin que não tenha participado dele.
uno-stake-out-of-range = A aposta aqui vai de { $smallest } a { $largest }, não { $stake }. Nada foi cobrado.
uno-cannot-afford = A aposta é de { $stake }, e você tem { $balance }. Nada foi cobrado; veja `/coins balance`.
uno-moved-on = O jogo já tinha avançado, então nada foi jogado.
uno-nobody-to-catch = Não há ninguém para pegar agora. **Pega** é para quando alguém fica com uma carta e não aperta **UNO**.
uno-nothing-to-call = Você não tem UNO para gritar.
uno-not-your-turn = Não é a sua vez.
uno-illegal = Essa jogada não é possível agora.
