uno-lobby-title = Uno: quem vai jogar?
uno-terms = { $target ->
    [0] Uma rodada
   *[other] Partida até { $target } pontos
}, { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
} para cada, { $seconds ->
    [0] sem limite de tempo
   *[other] { $seconds } s por turno
}.
uno-terms-stake = **Aposta: { $stake }** por pessoa. Quem vence leva o pote; quem sai depois do início perde a aposta.
uno-terms-sealed = 🔒 Um número aleatório público embaralha, então nem o bot pode escolher as cartas.
uno-terms-classic = Regras clássicas, explicadas em `/uno rules`.
uno-lobby-seats = **{ $taken } de { $seats } lugares**
uno-lobby-host = { $name } (anfitrião)
uno-lobby-closes = O anfitrião aperta Começar. Se ficar parada, a sala fecha { $when }.
uno-join = Entrar
uno-join-for = Entrar por { $stake }
uno-leave = Sair
uno-start = Começar
uno-add-computer = Adicionar CPU
uno-play-computer = Jogar contra CPU
uno-rules-menu = Regras da casa: nenhuma
uno-computers-menu = Nível das CPUs
uno-add-level = Adicionar uma: { $level }
uno-remove-computer = Remover a última
uno-level = { $level ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}
uno-level-meaning = { $level ->
    [easy] Joga qualquer carta que sirva
    [hard] Lembra as cartas e pensa à frente
   *[normal] Guarda os curingas e ataca
}

uno-how-to-get-cards = Jogadores: apertem **Mão** para ver suas cartas em particular.
uno-title = Uno
uno-title-match = Uno · rodada { $round }, partida até { $target }
uno-seat = { $name }: **{ $cards ->
    [0] { $cards } cartas
    [one] { $cards } carta
   *[other] { $cards } cartas
}**
uno-wants-to-end = quer encerrar
uno-pot = Pote: { $pot }
uno-host = Anfitrião: { $name }
uno-catch-hint = Alguém ficou com uma carta sem apertar **UNO**? Aperte **Pega**, e a pessoa compra 2.
uno-shuffle = Hash do baralho: `{ $hash }`
uno-ping-dealt = { $others }: cartas distribuídas. Aperte **Mão** para ver as suas.

uno-turn = { $who ->
    [you] **Sua vez**
   *[other] **Vez de { $name }**
}
uno-turn-color = { $turn }: escolher uma cor
uno-turn-swap = { $turn }: trocar de mão com quem?
uno-turn-penalty = { $turn }, com **{ $cards } cartas** para comprar
uno-turn-ends = { $turn } · acaba { $when }
uno-last-chance = ⚠️ Você ficou { $missed } vezes seguidas sem jogar. Mais uma, e você perde o lugar.
uno-last-chance-staked = ⚠️ Você ficou { $missed } vezes seguidas sem jogar. Mais uma, e você perde o lugar e sua aposta de { $stake }.

uno-hand = Mão
uno-draw = Compra
uno-pass = Passa
uno-call = UNO
uno-catch = Pega
uno-accept = Aceitar { $cards } cartas
uno-challenge = Desafiar
uno-bluff = { $card } (blefe)
uno-top-card = Na mesa: **{ $card }**
uno-your-cards = { $cards ->
    [0] Suas { $cards } cartas:
    [one] Sua última carta:
   *[other] Suas { $cards } cartas:
}
uno-count = { $who ->
    [you] Você **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = A carta comprada serve: **{ $card }**
uno-they-held = { $name } tinha: { $cards }
uno-challenge-terms = **Desafiar**: se a pessoa tinha { $color }, ela compra as { $cards }. Se não, você compra { $more }.
uno-hand-lasts = Ao vivo até { $time }. Qualquer botão renova o prazo.
uno-hand-paused = Esta mão parou de acompanhar o jogo, porque o Discord só permite isso por 15 minutos após um toque. Aperte **Mão** para trazê-la de volta.
uno-hand-replaced = Suas cartas foram para outra mensagem.

uno-did = { $who ->
    [you] Você { $deeds }
   *[other] { $name } { $deeds }
}
uno-took = { $who ->
    [you] Você levou
   *[other] { $name } levou
} { $cards ->
    [0] { $cards } cartas
    [one] { $cards } carta
   *[other] { $cards } cartas
}
uno-skipped = { $who ->
    [you] Você perdeu a vez
   *[other] { $name } perdeu a vez
}
uno-whom = { $who ->
    [you] você
   *[other] { $name }
}
uno-earlier-turns = (e turnos anteriores)
uno-timed-out = estourou o tempo
uno-went = saiu do jogo
uno-was-removed = ficou { $missed } vezes seguidas sem jogar e perdeu o lugar
uno-was-kicked = saiu por decisão do anfitrião ou de um admin
uno-called = gritou UNO
uno-caught = pegou { $whom } sem UNO
uno-drew = { $cards ->
    [0] não tinha o que comprar
    [one] comprou { $cards } carta
   *[other] comprou { $cards } cartas
}
uno-played = jogou { $card }
uno-jumped-in = cortou com { $card }
uno-named = escolheu { $color }
uno-found-bluff = desafiou { $whom }: era blefe
uno-found-no-bluff = desafiou { $whom }: não era blefe
uno-swapped = trocou de mão com { $whom }
uno-passed-on = passou todas as mãos adiante

uno-forfeit-question = Sair do jogo? Sua aposta de **{ $stake }** fica no pote, e você não pode voltar. Para encerrar o jogo e dividir o pote, todos os jogadores podem usar `/uno end`.
uno-forfeit = Sair e perder a aposta
uno-stay = Ficar
uno-left-lobby = { $stake ->
    [0] Você saiu da mesa.
   *[other] Você saiu da mesa, e sua aposta de { $stake } foi devolvida.
}
uno-you-left = Você saiu do jogo.
uno-you-timed-out = Você ficou { $missed } vezes seguidas sem jogar e perdeu seu lugar no Uno.
uno-you-were-kicked = O anfitrião ou um admin removeu você do jogo.
uno-stake-lost = { $why } Sua aposta de { $stake } ficou no pote.
uno-kicked = { $asker } removeu { $name } da mesa.
uno-ended = { $asker } encerrou a mesa.
uno-end-asked = { $asker } quer encerrar o jogo e dividir o pote. Para isso, falta o `/uno end` de { $others }, em até dois minutos e antes que { $asker } volte a jogar.

uno-wins = { $names } { $count ->
    [one] venceu
   *[other] venceram
}
uno-wins-match = { $names } { $count ->
    [one] venceu
   *[other] venceram
} a partida até { $target }
uno-you-win = 🏆 **Você venceu!**
uno-game-over = Fim de jogo. **{ $wins }.**
uno-closed = Uno: a mesa fechou
uno-closed-briefly = A mesa fechou.
uno-round-over = Uno: fim da rodada { $round }
uno-round-won = Vitória de **{ $names }** na rodada { $round }, valendo { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
uno-went-out = **{ $name }** bateu com **{ $card }** no turno { $turns } e fez { $points }.
uno-last-seated = Só restou **{ $name }** na mesa.
uno-no-progress = A rodada travou depois de { $turns } turnos, então vence a mão com menos pontos: **{ $name }**, valendo { $points }.
uno-score = { $name }: { $score }
uno-points-held = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
} na mão
uno-comparison = { $length ->
    [longer] A rodada foi mais longa
   *[shorter] A rodada foi mais curta
} que { $share } das simuladas deste tamanho, que duram { $mean } turnos em média.
uno-next-deal = A próxima rodada começa { $when }.
uno-pot-paid = O pote de **{ $pot }** foi pago.
uno-end-called = O jogo foi encerrado antes da hora.
uno-end-idle = O jogo ficou parado por tempo demais.
uno-end-deserted = Todos os membros saíram.
uno-end-channel-gone = O canal foi excluído ou fechado.
uno-end-seal-refused = Não consegui publicar o lacre da distribuição neste canal.
uno-all-refunded = { $cause } Cada aposta de { $stake } foi devolvida.
uno-pot-shared = { $cause } Quem ainda estava na mesa dividiu o pote.
uno-rematch = Revanche
uno-rematch-for = Revanche por { $stake }
uno-rematch-joined = { $stake ->
    [0] Você entrou na revanche. Quem dá início é o anfitrião.
   *[other] Você entrou na revanche por { $stake }. Quem dá início é o anfitrião.
}
