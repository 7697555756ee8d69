command-coins = Suas moedas fictícias neste servidor
command-coins-balance = Quantas moedas você tem
command-coins-balance-member = Ver o saldo de outra pessoa
command-coins-refill = Volte a ter 1000 moedas quando tiver menos de 10
command-coins-history = Cada movimentação das suas moedas, com a opção de verificar os resultados
command-coins-top = Quem mais ganhou em Minas (recargas, presentes e moedas concedidas não contam)
command-coins-top-period = Quais resultados contam (padrão: geral)
command-coins-give = Dê moedas a outro membro. Por 24 horas, elas são descontadas das suas recargas
command-coins-give-member = Quem recebe
command-coins-give-amount = Quantas: 50, 1000, 2.5k, metade ou tudo
command-coins-grant = Conceda moedas novas a um membro, ou tire algumas, em público (admins)
command-coins-grant-member = De quem é o saldo que muda
command-coins-grant-amount = Quantas: 500 ou 2.5k para dar, -500 para tirar
command-coins-grant-reason = O motivo. Todos veem, e ele fica no histórico da pessoa

coins-own-balance = Você tem **{ $balance }**.
coins-their-balance = { $name } tem **{ $balance }**.
coins-in-play = Fora isso, em jogo: { $staked }.
coins-fraction = Mais { $fraction } de moeda fica para o próximo pagamento.
coins-refilled = Recarga feita. Você tem **{ $balance }**.
coins-refilled-less = Recarga feita, descontando o que você deu nas últimas 24 horas. Você tem **{ $balance }**.

coins-gift = 🎁 { $giver } deu **{ $amount }** para { $receiver }.
coins-granted = 🏅 { $manager } concedeu **{ $amount }** a { $member }.
coins-taken = { $manager } tirou **{ $amount }** de { $member }.
coins-reason = Motivo: { $reason }

coins-top = Ganhos em Minas
coins-top-empty = Ninguém terminou uma rodada neste período. Comece uma com `/mines`.
coins-top-line = { $name }: **{ $net }** em { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}

history-title = Seu histórico de moedas (recentes primeiro)
history-empty = Nada ainda. Você começa com { $balance }; experimente `/mines`.
history-after = { $time } · saldo: { $balance }
history-someone = alguém
history-welcome = Você começou com { $amount }.
history-refill = Você recarregou { $amount }.
history-erased = Seu saldo de { $amount } foi apagado.
history-mines-bet = Você apostou { $amount } em Minas.
history-mines-lost = Você perdeu uma rodada de Minas.
history-mines-paid = Você recebeu { $amount } em Minas.
history-uno-stake = Você apostou { $amount } no Uno.
history-uno-refund = Você recebeu { $amount } de volta do Uno.
history-uno-lost = Você perdeu sua aposta no Uno.
history-uno-won = Você recebeu { $amount } no Uno.
history-gave = Você deu { $amount } para { $name }.
history-received = Você recebeu { $amount } de { $name }.
history-granted = { $name } concedeu { $amount } a você.
history-taken = { $name } tirou { $amount } de você.

coins-enough = Você tem { $balance }. A recarga é para quando tiver menos de { $least }.
coins-stake-in-play = Você ainda tem { $staked } em jogo. Termine esse jogo primeiro; `/mines` mostra de novo uma rodada aberta.
coins-gave-too-much = Você deu { $given } nas últimas 24 horas, e isso é descontado da recarga. Você poderá recarregar { $time }.
coins-bot = Bots não têm moedas.
coins-stranger = Essa pessoa não está neste servidor, então nada foi transferido.
coins-self = Não dá para mandar moedas para a sua própria conta.
coins-gifts-off = Os presentes estão desativados neste servidor. Um admin pode ativá-los em `/settings`.
coins-nothing = Isso dá zero moedas, então nada foi transferido.
coins-cannot-give = Você só tem { $balance }, então nada foi dado.
coins-cannot-take = Essa pessoa só tem { $balance }, e o saldo não pode ficar negativo, então nada foi tirado.
coins-no-reason = Informe um motivo. Todos veem, e ele fica no histórico da pessoa.
coins-grant-examples = Digite um valor como `500` ou `2.5k` para dar, ou `-500` para tirar.
coins-too-rich = Com isso, um saldo poderia passar do máximo possível, { $largest }. Nada mudou nem se perdeu: tente de novo depois que algumas moedas forem dadas ou gastas.

coins-name = Moedas
coins-page =
    Você começa com 1.000 moedas fictícias em cada servidor. Elas não podem ser compradas, vendidas nem trocadas por nada de valor.

    `/coins balance` mostra as suas, e `/coins history`, cada movimentação.
    `/coins refill` põe você de volta no jogo quando tiver menos de 10.
    `/coins give` dá um presente. O que você dá é descontado das suas recargas por 24 horas.
    `/coins top` mostra o ranking deste mês, do mês passado ou o geral.
    `/coins grant` permite que um admin pague um prêmio.
