draw-number = { $earlier ->
    [0] Sorteio nº { $number } em { $channel }, o primeiro de { $host } neste servidor na última hora.
    [1] Sorteio nº { $number } em { $channel }. { $host } já tinha sorteado uma vez neste servidor na última hora.
   *[other] Sorteio nº { $number } em { $channel }. { $host } já tinha sorteado { $earlier } vezes neste servidor na última hora.
}
draw-unequal = ⚖️ { $picks ->
    [1] As chances não eram iguais
   *[other] As chances na primeira escolha não eram iguais
}: iam de { $most }, para **{ $name }**, até { $least }.
draw-unequal-entries = ⚖️ As chances não eram iguais: alguns participantes tinham { $entries } entradas, e os outros, 1.

edit-line = - { $term ->
    [prize] O prêmio
    [prizes] Os prêmios
    [description] A descrição
    [winners] O número de ganhadores
    [ends] O término
   *[other] { $term }
}: { $from } → { $to }
edit-text = “{ $text }”
edit-none = nada
change-cause = { $cause ->
    [changed_outside] as condições salvas foram alteradas fora do bot
    [unclaimed] não resgatou o prêmio a tempo
    [lost_role] não tem mais o cargo exigido
   *[left_server] não está mais no servidor
}

seal-of-draw = 🔒 **O sorteio nº { $number } está lacrado.** A lista não pode mais mudar, e quem decide é um número aleatório público que sai em alguns segundos.
seal-of-deal = 🔒 **A distribuição da rodada { $round } está lacrada.** Os lugares e as regras não podem mais mudar, e quem embaralha é um número aleatório público que sai em alguns segundos.
seal-hash = Lacre: `{ $hash }`
seal-waiting = 🔒 **Lacrado.** Esperando alguns segundos por um número aleatório público…
seal-drand-is-late = 🔒 **Lacrado.** ⚠️ O drand, a fonte do número aleatório público, não responde. Vou continuar tentando, e nenhum outro número será usado.
seal-cannot-post = 🔒 **Lacrado.** ⚠️ Não consigo publicar o lacre neste canal, e o sorteio depende disso. Confira minhas permissões aqui.
seal-given-up = **Nada foi sorteado**, porque não consegui publicar o lacre neste canal.
seal-decided = 🔒 Decidido por um número aleatório público, depois da publicação do [lacre]({ $url }).
seal-drand-is-down = O drand, a fonte do número aleatório público, não está respondendo, então nada foi lacrado. Você pode tentar mais tarde ou seguir sem ele: ainda dá para verificar o resultado, mas quem opera este bot poderia tê-lo escolhido.
seal-draw-without = Sortear sem o drand
seal-deal-without = Começar sem o drand
seal-started-without = O jogo começou, sem o drand.
seal-list-is-sealed = Um giro lacrado desta lista está esperando o resultado, então nada foi sorteado. Tente de novo quando ele sair.
seal-not-drawn = O último giro desta roleta está lacrado e não tem resultado. `/wheel history` mostra a situação dele.

draws-title = Sorteios, do mais novo ao mais antigo
draws-empty = Nada foi sorteado aqui ainda. Experimente `/wheel spin`.
draws-hint = Para verificar um, use `/verify` com o ID dele.
draws-spin = Giro { $number }
draws-teams = Times
draws-raffle = Sorteio
draws-outcome = { $what }: { $outcome }
draws-progress = { $progress ->
    [running] ainda sem resultado
    [cancelled] cancelado
    [sealed] com lacre, esperando o resultado
    [never-drawn] sem resultado, porque não deu para publicar o lacre
   *[turning] a roleta ainda está girando
}
draws-no-winner = sem ganhador
draws-host = { $earlier ->
    [0] por { $host }
    [1] por { $host }, após 1 sorteio naquela hora
   *[other] por { $host }, após { $earlier } sorteios naquela hora
}
