command-wheel-raffle = Abra um sorteio com hora para acabar e resultado que qualquer pessoa pode verificar
command-wheel-raffle-prize = O que os ganhadores levam (obrigatório, a menos que você use prizes ou template)
command-wheel-raffle-ends = Quando termina: 90s, 3h 2min, 2 semanas ou amanhã às 18h (obrigatório se não usar template)
command-wheel-raffle-winners = Quantos ganham (padrão: 1)
command-wheel-raffle-description = Suas regras e links, exibidos no post. Digite \n para pular linha
command-wheel-raffle-image = Uma imagem para o post: PNG, JPEG, GIF ou WebP, até 4 MiB
command-wheel-raffle-ping = Um cargo para notificar uma vez, quando as inscrições abrirem
command-wheel-raffle-prizes = Um prêmio por colocação, começando pelo melhor, separados por barra vertical
command-wheel-raffle-coins = Moedas fictícias para cada ganhador (só admins)
command-wheel-raffle-claim_within = Prazo para resgatar o prêmio antes que ele passe adiante: 30min, 2 dias
command-wheel-raffle-starts = Quando as inscrições abrem, se não for agora
command-wheel-raffle-every = Repetir a cada: 12h, 1 dia, 1 semana
command-wheel-raffle-times = Quantos sorteios ao todo (padrão: até você parar)
command-wheel-raffle-role = Só membros com este cargo podem participar
command-wheel-raffle-bonus_role = Membros com este cargo ganham entradas extras
command-wheel-raffle-bonus_entries = Quantas entradas extras esse cargo ganha (padrão: 1)
command-wheel-raffle-min_days = Mínimo de dias no servidor para participar
command-wheel-raffle-beacon = Usar um número aleatório público do drand, para que nem o bot possa escolher os ganhadores
command-wheel-raffle-template = Um sorteio anterior para usar como modelo. As outras opções têm prioridade
command-wheel-raffle-preview = Ver antes uma prévia privada do post
command-wheel-raffles = Os sorteios deste servidor: participe de um ou veja quem ganhou

raffle-length = { $count } { $unit ->
    [month] { $count ->
        [one] mês
       *[other] meses
    }
    [day] { $count ->
        [one] dia
       *[other] dias
    }
    [hour] { $count ->
        [one] hora
       *[other] horas
    }
    [minute] { $count ->
        [one] minuto
       *[other] minutos
    }
   *[second] { $count ->
        [one] segundo
       *[other] segundos
    }
}

raffle-needs-prize = O sorteio precisa de um prêmio. Use a opção prize, prizes ou template.
raffle-needs-end = O sorteio precisa de um término. Use a opção ends, por exemplo com 2h, ou template.
raffle-bad-time = Não posso usar esse horário de { $which ->
    [start] início
   *[end] término
}. { $cause }
raffle-bad-length = Não posso usar isso em { $option }. { $cause }
raffle-short-length = O tempo mínimo para { $option } é de { $least } segundos.
raffle-too-long = { $what ->
    [prize] O prêmio
    [prizes] A lista de prêmios
    [description] A descrição
   *[reason] O motivo
} passa do limite de { $limit } caracteres.
raffle-too-many-prizes = Um sorteio tem no máximo { $most } prêmios diferentes.
raffle-bad-winners = “{ $typed }” não serve como número de ganhadores. Um sorteio tem de 1 a { $most }.
raffle-needs-bonus-role = As entradas extras precisam de um cargo bônus para recebê-las.
raffle-bad-bonus = O bônus vai de 1 a { $most } entradas.
raffle-times-needs-every = Para repetir um sorteio, informe também a frequência, na opção every.
raffle-overlapping = Mais de { $most } desses sorteios ficariam abertos ao mesmo tempo. Repita com menos frequência ou encerre mais cedo.
raffle-no-picture = “{ $name }” não é uma imagem PNG, JPEG, GIF ou WebP, então nada foi iniciado.
raffle-cannot-ping = { $why ->
    [host] Você não pode mencionar o cargo do sorteio nesse canal, então nada foi feito. O cargo precisa aceitar menções, ou você precisa da permissão de mencionar todos os cargos.
    [bot] Não posso mencionar o cargo do sorteio nesse canal, então nada foi feito. O cargo precisa aceitar menções, ou eu preciso da permissão de mencionar todos os cargos.
   *[gone] O cargo a mencionar não existe mais, então nada foi feito. Use este sorteio como template e escolha outro cargo.
}
raffle-role-is-gone = O cargo exigido para participar não existe mais, então nada foi iniciado. Use este sorteio como template e escolha outro cargo, ou everyone.
raffle-no-template = Não achei nenhum sorteio anterior de “{ $typed }”. Escolha uma das sugestões.
raffle-several-templates = Vários sorteios anteriores têm “{ $typed }” no prêmio. Escolha uma das sugestões.
raffle-drand-is-down = Nenhum servidor do drand está respondendo, então o sorteio não foi criado. Você pode tentar mais tarde ou começar sem o número aleatório público: ainda dá para verificar, mas quem opera este bot conhece a semente.
raffle-being-posted = Seu sorteio de **{ $prize }** está sendo publicado.
raffle-will-open = Abertura: { $when }.
raffle-will-end = Término: { $when }.
raffle-will-repeat = Ele se repete a cada { $every }, { $times ->
    [0] até você parar
   *[other] { $times } vezes ao todo
}. Abertura do segundo: { $next }.
raffle-will-ping = Quando as inscrições abrirem, notifico { $role } uma vez.
raffle-preview = **Prévia.** Nada foi publicado ainda.
raffle-post-it = Publicar
raffle-describe = Editar descrição

raffle-enter = Participar
raffle-claim = Resgatar
raffle-entrants = Inscritos
raffle-manage = Gerenciar
raffle-run-again = Repetir
raffle-not-open-yet =
    {"**"}Abre:** { $starts }
    Termina: { $ends } · { $winners }
raffle-open =
    {"**"}Termina:** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **Cancelado.** Nada foi sorteado.
raffle-drawing = **Sorteando…**
raffle-closed = **Inscrições encerradas** com { $entrants }.
raffle-draw-is-next = O sorteio vem a seguir.
raffle-cannot-post-list = ⚠️ Não consigo publicar a lista fechada em { $channel }, e o sorteio depende disso. Quando eu puder publicar lá, ou para escolher outro canal, quem organiza pode apertar **Gerenciar** e republicar.
raffle-list-unconfirmed = ⚠️ O Discord não confirmou a mensagem da lista fechada, e o sorteio depende disso. Vou continuar tentando.
raffle-drand-is-late = ⚠️ Esperando o número aleatório público: nenhum servidor do drand entregou a rodada { $round } ainda. Vou continuar tentando, e nenhum outro número será usado.
raffle-ended = **Encerrado** com { $entrants }.
raffle-nobody-entered = Ninguém participou, então não há ganhador.
raffle-nobody-eligible = Não sobrou nenhum participante apto, então não há ganhador.
raffle-left-over = Com só { $won ->
    [one] { $won } participante apto
   *[other] { $won } participantes aptos
} para { $prizes } prêmios, { $left ->
    [one] sobrou { $left }
   *[other] sobraram { $left }
}.
raffle-to-claim = ⏳ o prazo de resgate acaba { $when }
raffle-has-claimed = ✅ resgatou
raffle-pays-coins = 🪙 Cada ganhador recebe { $coins } para jogar aqui.
raffle-winners-file = `/wheel raffles` tem um arquivo com todos os { $count } ganhadores.
raffle-winners-changed = Os ganhadores mudaram depois do sorteio. **Verificar** lista cada alteração.
raffle-hosted-by = Organizado por { $host }. Participar é grátis.
raffle-takes-role = É preciso ter o cargo { $role }.
raffle-takes-days = É preciso estar no servidor há pelo menos { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}.
raffle-gives-bonus = Quem tem { $role } concorre com { $entries } entradas; os demais, com 1.
raffle-takes-claim = Quem ganhar tem { $time } para resgatar.
raffle-in-series = 🔁 Sorteio { $number }{ $times ->
    [0] {""}
   *[other] {" "}de { $times }
}, um a cada { $every }.
raffle-next-in-series = O próximo começa { $when }.
raffle-series-stopped = { $why ->
    [host-gone] Não haverá outros, porque quem organizava saiu ou não pode mais organizar.
    [channel-gone] Não haverá outros, porque o canal não existe mais.
    [role-gone] Não haverá outros, porque o cargo exigido não existe mais.
    [settings] Não haverá outros, porque as configurações do servidor não permitem sorteios aqui.
   *[host] Um organizador parou a série.
}
raffle-list-link = [A lista fechada]({ $url })
raffle-seed-hash = { $level ->
    [beacon] Um número aleatório público vai decidir.
   *[commitment] O número aleatório do próprio bot vai decidir.
} Hash da semente: `{ $hash }`
raffle-picture-alt = Imagem do organizador para o sorteio de { $prize }
raffle-posted-in = [O post]({ $url }) está em { $channel }.
raffle-not-posted-in = Ainda não publicado em { $channel }. Se demorar, confira minhas permissões lá.
raffle-moved = **{ $title }** agora está em { $url }

raffle-has-opened = Inscrições abertas para **{ $prize }**. O sorteio termina { $ends }.
raffle-me = O bot
raffle-change =
    { $who } { $what ->
        [edited] editou o sorteio
        [ended-early] antecipou o fim do sorteio
        [cancelled] cancelou o sorteio
        [removed] removeu { $whom } do sorteio
        [restored] recolocou { $whom } no sorteio
        [rerolled] ressorteou { $whom }
       *[passed-over] pulou { $whom }
    } { $when }.
    Motivo: { $why }
raffle-edits-attached = As alterações não cabem em uma mensagem, então estão todas no arquivo.
raffle-edit-in-file =
    Antes:
    { $from }
    Depois:
    { $to }
raffle-nobody-left = não sobrou ninguém
raffle-amendment = Alteração: `{ $hash }`
raffle-frozen =
    {"**"}Inscrições encerradas.** A lista fechada, com { $entrants }, está em anexo.
    { $level ->
        [beacon] Quem decide é um número aleatório público que sai pelo menos 10 segundos depois desta mensagem.
       *[commitment] O sorteio usa a semente cujo hash foi publicado no início.
    }
raffle-spinning = **Girando…**
raffle-wheel-turning-alt = Uma roleta com { $entrants }, girando
raffle-wheel-stopped-alt = Uma roleta com { $entrants }, parada em { $winner }
raffle-winners = { $count ->
    [0] O sorteio de **{ $prize }** terminou.
   *[other] { $kind ->
        [more] 🎉 Também { $count ->
            [one] ganhou
           *[other] ganharam
        } **{ $prize }**: { $mentions }
        [successors] 🎉 Seguindo a fila, { $mentions } { $count ->
            [one] ganhou
           *[other] ganharam
        } **{ $prize }**!
       *[first] 🎉 { $mentions } { $count ->
            [one] ganhou
           *[other] ganharam
        } **{ $prize }**!
    }
}
raffle-outdated = ⚠️ Depois disso, { $count ->
    [one] um prêmio foi retirado
   *[other] { $count } prêmios foram retirados
}. Os ganhadores atuais estão no post do sorteio.
raffle-claim-by = Aperte **Resgatar** até { $when }, ou o prêmio passa para o próximo da fila.
raffle-claim-any-time = Aperte **Resgatar** para receber seu prêmio.
raffle-all-claimed = ✅ Resgatado.

raffle-entered = 🎟️ { $state ->
    [already] Você já está participando
   *[new] Você está participando
}, com **{ $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}**.
raffle-chance = Sua chance até agora é de **{ $chance }**, com { $entrants }.
raffle-chance-of-first = Sua chance de sair primeiro, até agora, é de **{ $chance }**, com { $entrants } e { $winners } a sortear.
raffle-ends = O sorteio termina { $when }.
raffle-withdraw = Sair
raffle-withdrawn = Você saiu. Pode voltar a participar até o sorteio terminar.
raffle-no-entrants = Ninguém se inscreveu.
raffle-erased-entrants = Fora da lista por terem apagado seus dados: { $count }
raffle-export = Exportar
raffle-overview = Sorteios
raffle-none-yet = Ainda não há sorteios aqui. Organizadores podem abrir um com `/giveaway`.
raffle-numbered = { $label } { $number }

raffle-you-claimed = ✅ Você resgatou **{ $prize }**.
raffle-your-coins = 🪙 O prêmio inclui { $coins }, em pagamento único. Veja em `/coins balance`.
raffle-your-secret =
    🔑 Só você pode ver isto: `{ $secret }`
    -# Aperte **Resgatar** de novo sempre que precisar.
raffle-secret-attached = 🔑 Seu prêmio secreto está no arquivo, e só você pode vê-lo. Aperte **Resgatar** de novo sempre que precisar.
raffle-no-secret-yet = { $host } ainda não guardou um segredo para este prêmio. Fale com essa pessoa e depois aperte **Resgatar** de novo.
raffle-host-is-told = { $host }, que organiza o sorteio, pode ver que você resgatou.
raffle-claims = Resgates
raffle-claims-count = Resgates: **{ $claimed } de { $winners }**.
raffle-claims-made = ✅ resgatou { $when }
raffle-claims-untold = ainda não anunciado
raffle-claims-open = ainda não resgatou
raffle-claims-secret = 🔑 { $secret ->
    [seen] visto
    [stored] ainda não visto
   *[none] ⚠️ falta o segredo
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] pago
    [not-payable] não deu para pagar
   *[unpaid] ainda não pago
}
raffle-claims-lost = ❌ { $name } perdeu o prêmio { $when }: { $why }
raffle-claims-file = Todos os ganhadores, atuais e anteriores. Os horários (do resgate, do prazo ou da substituição) estão em UTC.
raffle-secrets = Prêmios secretos
raffle-form-secrets = Um segredo por linha, melhor prêmio primeiro
raffle-form-secrets-hint = Cada um só aparece para quem o ganhar. Você não poderá lê-los depois.
raffle-form-first-place = Colocação da primeira linha
raffle-secrets-stored = { $count ->
    [one] Segredo guardado para o { $first }º lugar.
   *[other] { $count } segredos guardados, do { $first }º ao { $last }º lugar.
} Cada ganhador vê o seu em **Resgatar**.
raffle-secrets-count = 🔑 Prêmios com segredo: { $stored } de { $prizes }.
raffle-bad-first-place = A colocação da primeira linha é um número, como 1.
raffle-secrets-cut = A caixa ficou cheia e o Discord pode ter cortado o texto, então nada foi guardado. Guarde os segredos em partes.
raffle-long-secret = O segredo do { $place }º lugar passa do limite de { $most } caracteres, então nada foi guardado.
raffle-blank-secret = A linha do { $place }º lugar está vazia, então nada foi guardado. Apague-a ou, para pular uma colocação, guarde os segredos seguintes à parte.
raffle-no-secrets = Não há nenhum segredo aí. Ponha um em cada linha.

raffle-edit = Editar
raffle-repost = Republicar aqui
raffle-end-now = Encerrar já
raffle-cancel = Cancelar sorteio
raffle-reroll-all = Ressortear todos
raffle-reroll-by-id = Ressortear por ID
raffle-undo-removal = Desfazer remoção
raffle-find = Buscar inscrito
raffle-stop = Parar de repetir
raffle-keep-repeating = Seguir repetindo
raffle-stop-question = Parar esta série? Nenhum outro sorteio dela vai começar. Os que já começaram vão até o fim.
raffle-stopped = A série parou.
raffle-remove-menu = Remover um participante
raffle-remove-or-restore = Remover ou recolocar alguém
raffle-reroll-menu = Ressortear um ganhador
raffle-move-menu = Mover para outro canal
raffle-deeds-are-public = Edições, remoções, encerramento antecipado e ressorteios são publicados no canal e entram no registro, com seu nome e o motivo.
raffle-deed = { $deed ->
    [edit] Editar o sorteio
    [end] Encerrar o sorteio agora
    [cancel] Cancelar o sorteio
    [remove] Remover { $name }
    [restore] Recolocar { $name }
    [reroll] Ressortear { $name }
    [reroll-erased] Ressortear um ganhador apagado
    [reroll-all] Ressortear todos os ganhadores
   *[reroll-by-id] Ressortear um ganhador
}
raffle-check-secrets = { $done } Um prêmio que você reescreveu ou trocou continua com o segredo daquela colocação: confira em **Prêmios secretos**.
raffle-done = { $deed ->
    [edit] Editado.
    [end] Encerrado. O sorteio vem a seguir.
    [cancel] Cancelado.
    [remove] Pessoa removida. Ela não pode voltar, a menos que você desfaça isso antes do encerramento.
    [restore] A pessoa voltou ao sorteio.
   *[reroll] Ressorteio feito.
}
raffle-reposting = Publicando em { $channel }.
raffle-form-prize = Prêmio
raffle-form-prizes = Prêmios, o melhor primeiro, separados por |
raffle-form-description = Descrição
raffle-form-winners = Ganhadores
raffle-form-ends = Término (deixe vazio para manter)
raffle-form-ends-hint = 2h, amanhã às 18h ou 2027-01-05 18:00
raffle-form-why = Por quê? Todos vão ver isto
raffle-form-winner-id = ID de usuário do ganhador
raffle-form-name = Parte do nome ou ID de usuário
raffle-needs-reason = Informe um motivo. Ele aparece para os participantes e entra no registro.
raffle-no-member-id = Isso não é um ID de usuário. Os IDs dos ganhadores estão no arquivo em /wheel raffles.
raffle-edited-meanwhile = Alguém mudou o mesmo campo enquanto seu formulário estava aberto, então nada foi editado. Reenviar substitui o que a pessoa escreveu: “{ $now }”
raffle-found = { $count ->
    [0] Nenhum participante corresponde a “{ $typed }”. A lista tem os nomes que os membros usavam ao se inscrever.
    [one] **{ $count } participante** corresponde a “{ $typed }”.
   *[other] **{ $count } participantes** correspondem a “{ $typed }”.
}
raffle-found-removed = ❌ { $name }: inscrição removida
raffle-found-more = Estes são os { $shown } mais parecidos. Digite mais do nome ou o ID de usuário.

raffle-not-a-host = Para organizar um sorteio, é preciso ter **Gerenciar servidor**, **Gerenciar eventos** ou um cargo de organizador definido em `/settings`.
raffle-not-a-host-by-role = Para organizar um sorteio, é preciso ter **Gerenciar servidor**, **Gerenciar eventos** ou o cargo { $role }.
raffle-not-its-host = Só quem organiza e membros com Gerenciar servidor ou Gerenciar eventos podem gerenciar este sorteio.
raffle-end-has-passed = Esse horário de término já passou. Escolha um horário no futuro.
raffle-ended-unposted = O horário de término passou antes de o sorteio ser publicado. Use o comando de novo, com um horário no futuro.
raffle-ends-before-start = O sorteio terminaria antes de começar. Os dois horários contam a partir de agora, então escolha um término mais distante.
raffle-has-not-started = Este sorteio ainda não começou. Ele abre em { $when }.
raffle-has-closed = As inscrições deste sorteio acabaram, então a lista não pode mais mudar.
raffle-was-cancelled = Este sorteio foi cancelado.
raffle-lacks-role = Você precisa do cargo { $role } para participar.
raffle-too-new = Para participar, você precisa estar no servidor há pelo menos { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}.
raffle-old-enough = Você completa esse tempo { $when }.
raffle-you-were-removed = Um organizador removeu você deste sorteio, então não dá para participar de novo.
raffle-full = Este sorteio está lotado: o limite é de { $most } participantes.
raffle-not-entered = Você não está neste sorteio.
raffle-not-an-entrant = Esse membro não está neste sorteio.
raffle-not-removed = Não há remoção para desfazer: a pessoa já voltou ou apagou os próprios dados.
raffle-list-is-public = As inscrições acabaram, então o sorteio vai acontecer. Depois, dá para ressortear um ganhador.
raffle-not-announced = Só dá para ressortear depois que os ganhadores forem anunciados.
raffle-not-a-winner = Essa pessoa não está entre os ganhadores atuais; talvez já tenha havido um ressorteio. Aperte **Gerenciar** para vê-los.
raffle-too-few-left = { $left ->
    [0] Todos os participantes já foram sorteados, então não sobrou ninguém para ficar com o prêmio.
    [one] Com só { $left } participante ainda não sorteado, não dá para substituir todos. Ressorteie um ganhador por vez.
   *[other] Com só { $left } participantes ainda não sorteados, não dá para substituir todos. Ressorteie um ganhador por vez.
}
raffle-unchanged = Isso não mudaria nada.
raffle-no-access-there = Não posso publicar em { $channel }, então o sorteio fica onde está. Lá, preciso de: **{ $permissions }**.
raffle-coins-need-a-manager = Cada ganhador deste sorteio receberia moedas novas, e isso exige a permissão **Gerenciar servidor**.
raffle-no-prize-for-you = Você não tem prêmio para resgatar neste sorteio. Se algum passar para você, eu aviso com uma menção.
raffle-prize-has-passed = Seu prêmio passou adiante em { $when }. Motivo: { $why }
raffle-no-such-prize = Não existe { $place }º lugar, então nada foi guardado. Este sorteio { $prizes ->
    [one] só tem o { $prizes }º lugar.
   *[other] vai do 1º ao { $prizes }º lugar.
}
raffle-secret-was-seen = Quem ficou em { $place }º lugar já viu o segredo, então ele continua o mesmo e nada foi guardado.
raffle-secret-is-spent = Um ganhador anterior já viu o segredo que você informou para o { $place }º lugar, então nada foi guardado. Use um novo.
raffle-too-many-series = Este servidor já tem { $most } sorteios recorrentes, que é o limite. Pare um deles em `/wheel raffles` primeiro.
raffle-not-repeating = Este sorteio não se repete mais.
