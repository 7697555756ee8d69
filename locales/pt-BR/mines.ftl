command-mines = Abra casas seguras em um tabuleiro 4×4 e retire os ganhos antes de cair em uma mina
command-mines-bet = Moedas a apostar: 50, 1000, 2.5k, metade ou tudo (padrão: 20)
command-mines-hazards = Quanto mais minas, maior o pagamento (padrão: 3)
command-mines-private = Mostrar o tabuleiro só para você

mines-title = Minas · { $name }
mines-bet = Aposta { $bet } · { $hazards } minas
mines-collect-pays = Retirar: **{ $amount }**
mines-open-first = Comece abrindo uma casa
mines-next = Com outra casa segura:
mines-next-range = **{ $least }** a **{ $most }**
mines-next-most = até **{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = % é a chance de ser segura. Se a grade não for 4×4, toque em ↔️
mines-cap = Casas que pagariam mais de { $cap } a aposta ficam em cinza.
mines-locked = Minas fixadas: `{ $hash }`

mines-collect = Retirar
mines-random = Aleatória
mines-give-up = Desistir
mines-still-open = Esta rodada ainda está aberta, então nenhuma aposta nova foi feita.
mines-ask-to-give-up = **Desistir desta rodada?** Você não recebe nada de volta e perde sua aposta de { $bet }.
mines-give-up-for-good = Desistir de vez
mines-keep-playing = Continuar

mines-collected = 💰 { $name } retirou { $paid }
mines-cleared = 🏆 { $name } limpou o tabuleiro
mines-hit = 💥 { $name } caiu em uma mina
mines-gave-up = 🏳️ { $name } desistiu
mines-was-cleared = Não havia mais risco a correr, então a rodada pagou { $paid }.
mines-gain = **{ $net }** em uma aposta de { $bet }, a { $multiplier }
mines-loss = **{ $net }**: aposta perdida
mines-balance = Saldo: **{ $balance }**
mines-again = Jogar de novo
mines-change = Mudar aposta
mines-odds = Chances

mines-form-title = Sua próxima rodada
mines-form-bet = Aposta: 50, 2.5k, metade ou tudo
mines-form-hazards = Minas: 3, 4 ou 5

mines-not-yours = Esta rodada é de outra pessoa. Comece a sua com `/mines`.
mines-cannot-afford = Você tem { $balance }, o que não dá para essa aposta.
mines-above-largest = Uma aposta de { $bet } passa da aposta máxima deste servidor.
mines-below-smallest = Uma aposta de { $bet } fica abaixo da aposta mínima.
mines-bad-hazards = Uma rodada tem 3, 4 ou 5 minas, não “{ $typed }”. Nada foi cobrado.
mines-allowed = Você pode apostar de { $least } a { $most }. Nada foi cobrado.
mines-allowed-after-refill = A aposta mínima é de { $least }, e uma recarga põe você de volta no jogo. Nada foi cobrado.
mines-allowed-later = A aposta mínima é de { $least }; você pode recarregar quando seu outro jogo terminar. Nada foi cobrado.
mines-offer = Apostar { $bet }
mines-offer-all = Apostar { $bet } (tudo)

mines-odds-title = As chances em Minas
mines-odds-page =
    Cada casa mostra a chance exata de ser segura. Quanto mais arriscada, mais ela paga, e, seja qual for a sua escolha, uma rodada devolve em média 97% da aposta.

    As chances variam por causa da **regra do 7**: o produto e a soma dos números das casas com minas deixam o mesmo resto na divisão por 7. As casas são numeradas assim:
mines-odds-top = Com 3, 4 ou 5 minas, uma rodada paga no máximo { $three }, { $four } ou { $five } a aposta.
mines-summary = `/mines`: abra casas seguras e retire os ganhos antes de cair em uma mina.
mines-page =
    `/mines` aposta moedas fictícias em um tabuleiro 4×4 que esconde de 3 a 5 minas. Cada casa segura aumenta o que **Retirar** paga, e uma mina leva tudo. **Aleatória** abre uma casa por você.

    As minas são fixadas antes do seu primeiro toque, e **Verificar**, abaixo do resultado, confere isso.
mines-try = Testar Minas
