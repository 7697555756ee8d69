command-help = Quais são os jogos e como verificá-los

help-title = Jogos de sorte que qualquer pessoa pode verificar
help-menu = Saiba mais sobre…

wheel-summary = `/wheel spin`: sorteie nomes, times ou prêmios.
wheel-page =
    `/wheel spin` sorteia entre nomes que você digita, cola ou envia, ou entre os membros de um cargo ou canal de voz. `Ana *3` dá três entradas para Ana, e `prizes` dá um prêmio a cada ganhador.
    Em Apps, no menu de uma mensagem, **Draw from this** sorteia entre as reações, os votos, as menções ou as linhas dela.
    `/wheel teams` monta times do mesmo tamanho.
    `/wheel list save` guarda uma turma ou um clube, lembrando quem já teve sua vez.
    `/giveaway` ou `/wheel raffle` abre um sorteio com hora para acabar, e `/wheel raffles` lista todos.
wheel-try = Testar a roleta

uno-summary = `/uno play`: uma mesa para 2 a 10 membros e CPUs.
uno-page =
    `/uno play` abre uma mesa. Aperte **Mão** para ver suas cartas em particular.
    `/uno rules` mostra as regras, e `/uno top`, o ranking.
    Depois de uma rodada, **Análise** mostra onde o jogo virou. `/uno odds` avalia uma mão.
    `/uno stats` diz quanto dura uma rodada e qual lugar vence mais, e leva às regras da casa e às estratégias.
uno-try = Testar o Uno

verify-name = Como verificar um resultado
verify-page = Todo resultado tem um registro. Aperte **Verificar** abaixo dele, ou use `/verify`, para ver quem sorteou e quais eram as chances, e para baixar o arquivo, que qualquer pessoa pode verificar sem este bot. Os sorteios são numerados em cada canal, então um sorteio apagado deixa uma lacuna.
