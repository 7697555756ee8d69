command-wheel = Sorteie ganhadores e times a partir de uma lista
command-wheel-spin = Gire uma roleta de nomes. Sem nomes, abre uma caixa para colá-los
command-wheel-spin-names = Nomes separados por vírgulas. Ana *3 dá o triplo de chance para Ana
command-wheel-spin-file = Um arquivo de texto, CSV, TSV ou xlsx; você vê uma prévia privada antes
command-wheel-spin-list = Uma lista salva
command-wheel-spin-role = Todos com este cargo
command-wheel-spin-voice = Todos neste canal de voz
command-wheel-spin-winners = Quantos sortear de uma vez (padrão: 1)
command-wheel-spin-mode = Se quem ganha pode ganhar de novo
choice-repeat = com repetição
choice-no-repeat = sem repetição
choice-everyone-once = rodízio
command-wheel-spin-title = Para que é o sorteio
command-wheel-spin-dedupe = Contar só uma vez os nomes repetidos
command-wheel-spin-column = A coluna de nomes da tabela: cabeçalho, letra ou número
command-wheel-spin-weight_column = A coluna de pesos da tabela, ou none para nenhuma
command-wheel-spin-animate = Com False, o resultado sai na hora, sem animação
command-wheel-spin-beacon = Usar um número aleatório público do drand, para que nem o bot possa escolher os ganhadores
command-wheel-spin-prizes = Um prêmio por ganhador, começando pelo melhor, separados por |
command-wheel-spin-last_standing = Tirar nomes da roleta até sobrar só o ganhador
command-wheel-teams = Sorteie times do mesmo tamanho
command-wheel-teams-names = Nomes separados por vírgulas
command-wheel-teams-file = Um arquivo de texto, CSV, TSV ou xlsx; você vê uma prévia privada antes
command-wheel-teams-list = Uma lista salva
command-wheel-teams-role = Todos com este cargo
command-wheel-teams-voice = Todos neste canal de voz
command-wheel-teams-teams = Quantos times (padrão: 2)
command-wheel-teams-size = Ou o máximo de pessoas por time
command-wheel-teams-title = Para que são os times
command-wheel-teams-dedupe = Contar só uma vez os nomes repetidos
command-wheel-teams-column = A coluna de nomes da tabela: cabeçalho, letra ou número
command-wheel-teams-weight_column = Peso 0 nesta coluna deixa o nome de fora; none mantém todos
command-wheel-teams-beacon = Usar um número aleatório público do drand, para que nem o bot possa escolher os times
command-wheel-teams-without = Quem faltou hoje, com vírgulas entre os nomes
command-wheel-history = Os giros, times e sorteios feitos aqui, com seus números e os IDs dos registros
command-wheel-list = Listas que lembram quem já teve sua vez
command-wheel-list-save = Salve nomes em uma lista. Sem nomes, abre uma caixa para colá-los
command-wheel-list-save-name = O nome da lista
command-wheel-list-save-names = Nomes separados por vírgulas
command-wheel-list-save-file = Um arquivo de texto, CSV, TSV ou xlsx; você vê uma prévia privada antes
command-wheel-list-save-list = Outra lista salva para copiar
command-wheel-list-save-role = Todos que têm este cargo agora
command-wheel-list-save-voice = Todos que estão neste canal de voz agora
command-wheel-list-save-mode = Se quem ganha pode ganhar de novo (padrão: rodízio)
command-wheel-list-save-dedupe = Contar só uma vez os nomes repetidos
command-wheel-list-save-column = A coluna de nomes da tabela: cabeçalho, letra ou número
command-wheel-list-save-weight_column = A coluna de pesos da tabela, ou none para nenhuma
command-wheel-list-show = Veja uma lista e quem já teve sua vez
command-wheel-list-show-name = A lista
command-wheel-list-add = Adicione alguns nomes a uma lista
command-wheel-list-add-name = A lista
command-wheel-list-add-names = Nomes separados por vírgulas
command-wheel-list-remove = Tire alguns nomes de uma lista
command-wheel-list-remove-name = A lista
command-wheel-list-remove-names = Nomes separados por vírgulas
command-wheel-list-edit = Mude os nomes ou o modo de uma lista. Quem fica mantém sua situação no rodízio
command-wheel-list-edit-name = A lista
command-wheel-list-edit-names = Todos os nomes que ela deve ter; deixe em branco para editar em uma caixa
command-wheel-list-edit-file = Um arquivo com todos os nomes que ela deve ter
command-wheel-list-edit-role = Todos que têm este cargo agora
command-wheel-list-edit-voice = Todos que estão neste canal de voz agora
command-wheel-list-edit-mode = Um novo modo
command-wheel-list-edit-column = A coluna de nomes da tabela: cabeçalho, letra ou número
command-wheel-list-edit-weight_column = A coluna de pesos da tabela, ou none para nenhuma
command-wheel-list-reset = Devolva a vez a todos de uma lista
command-wheel-list-reset-name = A lista
command-wheel-list-delete = Exclua uma lista. Os registros dos sorteios dela são mantidos
command-wheel-list-delete-name = A lista

wheel-done = Pronto.
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names } e mais { $more }
}

spin-untitled = Roleta
spin-title = { $title } · giro { $number }
spin-turning = **Girando…**
spin-alt-turning = Uma roleta com { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, girando
spin-alt-stopped = Uma roleta com { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, parada em { $name }
spin-winners = { $count ->
    [0] { $count } ganhadores
    [one] { $count } ganhador
   *[other] { $count } ganhadores
}
spin-prize = { $winner }: { $prize }
spin-stand-in = { $winner }, no lugar de { $absent }
spin-absent-name = ~~{ $name }~~ (ausente)
spin-taken-off = Nomes eliminados, do último ao primeiro: { $names }.
spin-called-first = Com prioridade, após uma ausência: { $names }.
spin-too-few = Você pediu { $wanted } ganhadores, mas só { $won ->
    [one] { $won } podia
   *[other] { $won } podiam
} ganhar, então todo mundo foi sorteado.
spin-foregone = Só um nome podia ganhar, então não foi preciso sortear.
spin-no-stand-in = Não sobrou ninguém para substituir.
spin-absent-go-first = O próximo `/wheel spin` da lista chama primeiro quem faltou.
spin-crosses = Destes, { $before ->
    [one] { $before } fechou
   *[other] { $before } fecharam
} o ciclo e { $after ->
    [one] { $after } abriu
   *[other] { $after } abriram
} o seguinte.
spin-progress = { $called } de { $everyone } chamados{ $left ->
    [0] .
    [one] , falta { $left } neste ciclo.
   *[other] , faltam { $left } neste ciclo.
}
spin-ends-cycle = O próximo giro começa um novo ciclo.
spin-nobody-left = Não sobrou ninguém na roleta.
spin-earlier = **Anteriores**
spin-earlier-line = Giro { $number }: { $names } `{ $id }`
spin-list = { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, { $weighted ->
    [true] com pesos
   *[false] sem pesos
}, modo { $mode }.
spin-again = Girar de novo
spin-remove = Tirar e girar
spin-odds = Chances
spin-absent = Ausente
spin-absent-menu = Ausente: substituir…
spin-absent-among = Ausente, entre { $first } e { $last }…
spin-absent-numbers = Os números na lista de ganhadores
spin-absent-unknown = “{ $typed }” não é o número de um ganhador. Informe números de 1 a { $last }, separados por vírgulas.
spin-newer = Esse botão era do giro { $seen }, então nada foi sorteado. Já existe um mais novo: o giro { $number }.
spin-moved-on = Esta roleta tem um giro mais novo: { $url }

spin-bad-winners = Um giro sorteia de 1 a { $most } ganhadores.
spin-blank-prize = O prêmio { $place } está vazio. Use um só | entre os prêmios, assim: Caneca | Caneta
spin-long-prize = O prêmio { $place } passa do limite de { $most } caracteres.
spin-prizes-differ = Cada ganhador leva um prêmio, mas há { $winners ->
    [one] { $winners } ganhador
   *[other] { $winners } ganhadores
} para { $prizes ->
    [one] { $prizes } prêmio
   *[other] { $prizes } prêmios
}. Separe os prêmios com | ou não preencha a opção winners.
spin-standing-repeats = No modo com repetição, um nome pode ganhar duas vezes, então não dá para eliminar até sobrarem vários. Escolha outro modo.

wheel-odds-title = { $winners ->
    [one] Chances de sair no próximo giro
   *[other] Chances de sair primeiro no próximo giro
}
wheel-odds-nobody = Não sobrou ninguém na roleta, então não há próximo giro nem chance de repetição.
wheel-odds-alike = Cada um dos { $count } tem **{ $chance }** de chance.
wheel-odds-among = Cada um tem **{ $chance }** de chance de ficar entre os { $winners } ganhadores.
wheel-odds-repeat = { $winners ->
    [one] Cada giro é independente, então repetir é normal. A chance disso é de { $two } em 2 giros, { $three } em 3 giros e { $five } em 5 giros.
   *[other] Cada escolha é independente, então repetir é normal. A chance disso é de { $two } em 2 escolhas, { $three } em 3 escolhas e { $five } em 5 escolhas.
}
wheel-odds-no-repeat = Quem ganha sai da roleta, então a chance de repetição é de 0%.
wheel-odds-everyone-once = Quem ganha espera até todos terem sua vez, então a chance de repetição dentro de um ciclo é de 0%.

teams-untitled = Times
teams-line = **Time { $number }** ({ $size }): { $names }
teams-sizes = { $names } nomes em { $teams } times.
teams-no-weights = Os pesos não contam nos times.
teams-away = De fora por ausência: { $names }.
teams-absent = { $count ->
    [one] { $names } acabou de levar falta.
   *[other] Estas pessoas acabaram de levar falta: { $names }.
} Deixar fora dos times?
teams-leave-out = Deixar de fora
teams-keep-all = Manter todos
teams-both-given = Informe o número de times ou o tamanho deles, não os dois.
teams-too-few = É preciso ter pelo menos 2 times, de pelo menos 1 pessoa.
teams-unfilled = Não dá para formar { $teams } times com { $names ->
    [0] { $names } nomes
    [one] { $names } nome
   *[other] { $names } nomes
}. Peça menos times ou adicione nomes.
teams-only-one = Com { $names ->
    [0] { $names } nomes
    [one] { $names } nome
   *[other] { $names } nomes
}, o tamanho { $size } forma só um time. Peça um tamanho menor.

list-summary = { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, { $mode }.
list-progress = { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, { $mode }: **{ $called } de { $everyone } chamados**.
list-owed = **Faltaram e têm prioridade**
list-to-come = **Ainda não saíram**
list-had-a-turn = **Já tiveram sua vez**
list-maker = Criada por { $maker }.
list-saved = Lista salva.
list-added = { $count ->
    [0] { $count } nomes adicionados
    [one] { $count } nome adicionado
   *[other] { $count } nomes adicionados
}: { $names }
list-removed = { $count ->
    [0] { $count } nomes removidos
    [one] { $count } nome removido
   *[other] { $count } nomes removidos
}: { $names }
list-respelled = { $turns ->
    [true] Grafia alterada, sem mexer na vez: { $names }
   *[false] Grafia alterada: { $names }
}
list-turns-not-kept = Um nome novo entra como quem ainda não teve sua vez, mesmo que seja outra grafia de um nome removido.
list-namesakes = ⚠️ Mais de uma vez na lista: { $names }. Nomes iguais dividem a mesma vez, então chamar um marca os outros também.
list-tell-apart = Diferenciar
list-reset = Todos têm sua vez de volta. Apaguei { $called ->
    [0] { $called } marcações
    [one] { $called } marcação
   *[other] { $called } marcações
}{ $absent ->
    [0] {""}
    [one] {" "}e { $absent } falta
   *[other] {" "}e { $absent } faltas
}.
list-deleted = Excluí a lista **{ $name }**, com { $called } de { $everyone } já chamados. **Desfazer** funciona por uma hora; depois, este arquivo traz os nomes de volta com `/wheel list save`.
list-undo = Desfazer
list-undone = A lista voltou a ser como antes.
list-too-long-to-edit = Esta lista não cabe em uma caixa de edição. Altere este arquivo e envie de volta com `/wheel list edit` e `file`.

wheel-not-the-host = Só quem criou esta roleta e os admins podem girá-la. Crie a sua com `/wheel spin`.
wheel-nobody-left = Não sobrou ninguém para sortear nesta roleta, então nada mudou. Crie outra com `/wheel spin`.
wheel-too-many-large = Cada sorteio guarda a lista inteira, então os sorteios de um servidor com listas de mais de { $large } podem somar { $most } entradas em 24 horas. Este passaria disso, e nada foi sorteado. Tente mais tarde ou sorteie vários de uma vez com `winners`.
list-unnamed = A lista precisa de um nome.
list-used-up = Todos de **{ $name }** já foram sorteados. `/wheel list reset` põe todos de volta.
list-unknown = Este servidor não tem uma lista chamada **{ $name }**. `/wheel list save` cria uma.
list-not-yours = Só quem criou **{ $name }** e os admins podem alterar essa lista.
list-exists = Já existe uma lista chamada **{ $name }**. Altere-a com `/wheel list edit` ou escolha outro nome.
list-too-many = Você já tem { $most } listas aqui, que é o limite. Exclua uma com `/wheel list delete` primeiro.
list-size = { $size ->
    [0] A lista ficaria vazia, então nada mudou. Para excluí-la, use `/wheel list delete`.
   *[other] A lista ficaria com { $size } entradas, e o limite é { $most }, então nada mudou.
}
list-nobody-called = Ninguém na lista se chama **{ $name }**, então nada foi feito. Confira a grafia e separe os nomes por vírgulas.
list-several-called = Várias pessoas na lista podem ser **{ $name }**, então nada foi feito. Digite o nome exatamente como está lá ou escolha o membro com @.
list-too-late-to-undo = A lista foi alterada ou girada depois disso, então não dá mais para desfazer. Corrija com `/wheel list add` e `remove`.
list-changed = A lista foi alterada ou girada no mesmo instante, então nada foi sorteado. Gire de novo.

sources-several = Informe uma só fonte de nomes, não { $options }.
sources-do-spin = Girar
sources-do-teams = Montar times
sources-do-save = Salvar
sources-from-list = Da lista “{ $name }”.
sources-dropped-duplicates = De fora: { $duplicates }.
sources-kept-duplicates = Há { $duplicates }, e cada ocorrência conta; dedupe mantém só a primeira.
sources-keeps-no-turns = Esta roleta não gasta a vez de ninguém na lista.
sources-needs-intent = O Discord só lista os membros de um cargo para bots com a Server Members Intent. Quem opera este bot pode ativá-la no Developer Portal, na página Bot, em Privileged Gateway Intents; não precisa reiniciar. Até lá, use voice, names ou file.
sources-place = { $kind ->
    [role] o cargo “{ $name }”
   *[voice] o canal de voz “{ $name }”
}
sources-from = Fonte: { $place }.
sources-nobody = Não há ninguém para sortear: { $place } não tem membros, sem contar bots.
sources-too-many = O limite é de { $most } entradas, e { $place } tem mais.
sources-left-out-bots = { $count ->
    [one] { $count } bot ficou de fora.
   *[other] { $count } bots ficaram de fora.
}
sources-large-file = “{ $name }” passa do limite de { $most } MiB.
sources-no-download = Não consegui baixar “{ $name }” do Discord, então nada foi feito. Envie de novo.
