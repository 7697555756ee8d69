command-verify = Verifique um resultado e baixe o registro para conferir por conta própria
command-verify-id = Um resultado recente, o link da mensagem ou o hash que fica abaixo dele

verify-valid = ✅ O registro é válido
verify-invalid = ❌ O registro é inválido
verify-other-hash = O hash dele não é o que foi publicado, { $hash }.
verify-flaw-unknown-format = Está em um formato que esta versão do bot não consegue verificar.
verify-flaw-hash = O conteúdo não bate com um dos hashes informados, então foi alterado ou corrompido.
verify-flaw-form = Uma parte está faltando, mal escrita ou fora do lugar.
verify-flaw-rules = As condições, as jogadas ou o resultado não seguem as regras do jogo.
verify-flaw-seed = A semente não é a que foi fixada antes.
verify-flaw-beacon = O número aleatório público está faltando, está errado ou não estava previsto.
verify-flaw-outcome = Refazer o cálculo dá um resultado diferente do informado.
verify-flaw-payout = As jogadas não dão o pagamento informado.
verify-flaw-chain = A ligação com os sorteios, rodadas ou alterações anteriores está quebrada.
verify-on-the-page = Essa é só a minha palavra. [Verifique no seu dispositivo]({ $url })
verify-file-on-the-page = Essa é só a minha palavra. Para verificar no seu dispositivo, salve o arquivo e escolha-o [nesta página]({ $url }).
verify-yourself = Verifique sem este bot: `croupier verify { $file }`
verify-too-large = O arquivo do registro é maior do que este servidor me deixa enviar.
verify-page-of = Página { $page } de { $pages }

verify-suggestion = { $kind ->
    [mines] Sua rodada de Minas
    [uno] Uno
    [teams] Times
    [raffle] Sorteio
    [seal] Sorteio lacrado
   *[spin] Giro
}{ $number ->
    [0] {""}
   *[other] {" "}nº { $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] agora mesmo
   *[other] há { $count } min
}
verify-hours-ago = há { $count } h
verify-days-ago = há { $count ->
    [one] { $count } dia
   *[other] { $count } dias
}
verify-other-server = Essa mensagem está em outro servidor. Use `/verify` lá.
verify-message-gone = Essa mensagem foi excluída. `/wheel history` ainda lista cada sorteio, com o ID.
verify-message-hidden = Não consigo ler essa mensagem: no canal dela, preciso de **Ver canal** e **Ver histórico de mensagens**. O botão **Verificar** e o hash abaixo dela funcionam sem isso.
verify-message-has-no-record = Essa mensagem não mostra nenhum resultado meu. Um jogo só ganha registro quando termina.

verify-someone = Alguém
verify-me = O bot
verify-titled = **{ $title }**
verify-names = { $count ->
    [0] { $count } nomes
    [one] { $count } nome
   *[other] { $count } nomes
}
verify-winners = { $count ->
    [0] { $count } ganhadores
    [one] { $count } ganhador
   *[other] { $count } ganhadores
}
verify-entrants = { $count ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
}
verify-entries = { $count ->
    [0] { $count } entradas
    [one] { $count } entrada
   *[other] { $count } entradas
}
verify-spun = **{ $host }** sorteou { $winners } entre { $names } { $when }.
verify-resting = Mais { $count ->
    [one] { $count } pessoa já tinha tido sua vez e ficou de fora.
   *[other] { $count } pessoas já tinham tido sua vez e ficaram de fora.
}
verify-source = { $among ->
    [any-reaction] Os nomes são de quem tinha reagido a [esta mensagem]({ $url }).
    [reaction] Os nomes são de quem tinha reagido com { $what } a [esta mensagem]({ $url }).
    [vote] Os nomes são de quem tinha votado em “{ $what }” [nesta enquete]({ $url }).
    [mentions] Os nomes são das pessoas mencionadas [nesta mensagem]({ $url }).
    [file] Os nomes vêm do arquivo “{ $what }” [desta mensagem]({ $url }).
   *[lines] Os nomes são as linhas [desta mensagem]({ $url }).
}
verify-owed = Quem tinha faltado na sua vez teve prioridade sobre os demais.
verify-called-first = Com prioridade
verify-last-standing = A roleta mostrou isso tirando os outros nomes.
verify-prizes = Prêmios
verify-split = **{ $host }** dividiu { $names } em { $count ->
    [one] { $count } time
   *[other] { $count } times
} { $when }. Todas as divisões assim tinham a mesma chance.
verify-team = Time { $number }
verify-sealed = Isto é um lacre: ele fixou os dados de um sorteio { $when } e não contém resultado.
verify-raffled = **{ $host }** sorteou **{ $prize }** entre { $entrants } { $when }.
verify-frozen = Esta é a lista do sorteio de **{ $prize }** organizado por **{ $host }**, fechada { $when } com { $entrants }. Ela não contém resultado.
verify-no-winner = Não há ganhador.
verify-mined = **{ $player }** apostou { $bet } contra { $hazards } minas { $when } { $ending ->
    [hit] e caiu em uma.
    [gave-up] e desistiu.
   *[collected] e retirou { $paid }.
}
verify-cells = Casas abertas, contadas linha por linha: { $cells }.
verify-fraction = Só moedas inteiras são pagas. A fração de moeda guardada para a próxima rodada passou de { $before } para { $after }.
verify-dealt = { $players } jogaram a rodada { $round } de Uno { $when }, com { $rules }.
verify-computer = { $name } (CPU)
verify-replayed = { $moves ->
    [0] Não houve nenhuma jogada para reproduzir.
    [one] A única jogada foi reproduzida a partir do baralho inicial e segue as regras.
   *[other] Todas as { $moves } jogadas foram reproduzidas a partir do baralho inicial e seguem as regras.
}
verify-round-won = 🎉 Vitória de **{ $names }**, valendo { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
verify-broken-off = A rodada foi interrompida, então ninguém venceu.
verify-scores = Pontos até aqui, em uma partida até { $target }
verify-score = { $name }: { $points }
verify-rounds = Rodadas anteriores, também reproduzidas
verify-round = Rodada { $round }: { $result }

verify-won = 🎉 **{ $name }** tinha **{ $chance }** de chance.
verify-won-a-pick = 🎉 **{ $name }** tinha **{ $chance }** de chance na { $pick }ª escolha.
verify-more-winners = …e mais { $count }, na lista abaixo.
verify-other-winners = Os outros ganhadores
verify-equal = Todos tinham a mesma chance.
verify-bonus-unchecked = O registro não guarda cargos, então não mostra quem tinha direito às entradas extras.
verify-chances = Chances na primeira escolha
verify-share = { $name }: { $entries }, { $chance }
verify-shares = { $count } com { $entries } cada: { $chance } para cada

verify-changed = { $before ->
    [0] ✏️ Os ganhadores foram alterados após o sorteio; veja abaixo.
   *[other] { $after ->
        [0] ✏️ Houve alterações antes do encerramento; veja abaixo.
       *[other] ✏️ Houve alterações antes do encerramento e após o sorteio; veja abaixo.
    }
}
verify-after-the-draw = Após o sorteio
verify-before-the-close = Antes do encerramento
verify-change = **{ $who }** { $what ->
    [edited] editou o sorteio
    [ended-early] antecipou o fim
    [cancelled] cancelou o sorteio
    [passed-over] pulou um ganhador
   *[rerolled] fez um ressorteio
} em { $when }. Motivo: { $why }
verify-removal = **{ $who }** removeu **{ $name }** em { $when }. Motivo: { $why }
verify-restoration = **{ $who }** recolocou **{ $name }** em { $when }. Motivo: { $why }
verify-prize-won = { $prize }: **{ $name }**
verify-claims-unchecked = O registro não guarda resgates, então só há a palavra do bot de que um prêmio não foi resgatado.
verify-replacement = - { $old } → { $new }
verify-nobody-left = não sobrou ninguém

verify-you-were-removed = **{ $who }** removeu você deste sorteio em { $when }. Motivo: { $why }
verify-you-were-replaced = Seu nome foi sorteado, mas **{ $who }** substituiu você em { $when }. Motivo: { $why }
verify-you-won = Você ganhou neste sorteio. { $standing }
verify-you-were-in = Você tinha { $entries } e ficou em { $place }º lugar, de { $places }.
verify-you-are-listed = Você está nesta lista, com { $entries }.
verify-you-were-not-in = Você não estava neste sorteio.

verify-level-record = O próprio bot gerou o número aleatório, então quem o opera poderia ter escolhido o resultado.
verify-level-commitment = O número aleatório foi fixado antes, mas quem opera o bot o conhecia.
verify-level-beacon = Um número aleatório público decidiu o resultado depois que [tudo estava fixado]({ $url }), então nem quem organizou nem quem opera o bot pôde escolher o resultado.
verify-late = ⚠️ Essa mensagem saiu atrasada: em { $posted }, quando o previsto era { $due }. Uma queda do serviço pode causar isso, mas cada 3 segundos de atraso deram mais uma tentativa a quem opera o bot.

verify-hashes = Sementes e hashes
verify-seed = Semente: `{ $seed }`
verify-commitment = Hash da semente, mostrado no início: `{ $hash }`
verify-list-hash = Hash da lista: `{ $hash }`
verify-list-posted = [A lista, como foi publicada]({ $url })
verify-drand-round = Rodada do drand: `{ $round }`
verify-opening = Hash de abertura deste sorteio: `{ $hash }`
verify-previous-opening = Hash de abertura do anterior: `{ $hash }`
verify-amendment = Última alteração: `{ $hash }`
