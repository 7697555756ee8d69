lists-line = linha { $number }
lists-row = linha { $number }
lists-quote = “{ $text }”
lists-and-more = { $first } e mais { $more }
lists-entries = { $count ->
    [0] { $count } entradas
    [one] { $count } entrada
   *[other] { $count } entradas
}

lists-legacy-encoding = O arquivo não está em UTF-8 e foi lido como { $encoding }. Se as letras parecerem erradas, salve em UTF-8.
lists-one-sheet = Só a aba { $number } de { $of } foi lida. Para usar outra, salve-a em um arquivo separado.
lists-columns = { $count ->
    [one] coluna
   *[other] colunas
} { $letters }
lists-names-from = Origem dos nomes: { $names }.
lists-names-and-weights-from = Origem dos nomes: { $names }. Dos pesos: coluna { $weights }.
lists-unused-numbers = Nenhuma coluna é usada para pesos; para usar uma, defina a coluna de pesos.
lists-no-header = Nenhum cabeçalho foi encontrado, então a primeira linha também é uma entrada.
lists-commas-in-names = Cada linha é um nome, com vírgulas e tudo.
lists-both-separators = Aqui, tanto a vírgula quanto o ponto e vírgula separam nomes. Para manter uma vírgula em um nome, ponha um nome por linha.
lists-conjunction = O último { $word } foi lido como vírgula.
lists-markers = Os números ou marcadores da lista não fazem parte dos nomes.
lists-addresses = { $count ->
    [one] Ficou de fora o e-mail ao lado de um nome
   *[other] Ficaram de fora os e-mails ao lado de { $count } nomes
}.
lists-senders = Cada pessoa que escreveu no chat conta uma vez.
lists-rejoined = Quem entrou mais de uma vez conta só uma, o que deixa de fora { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
}.
lists-weightless = De fora por peso zero ou negativo: { $entries }, a primeira na { $place }.
lists-duplicates = { $count ->
    [one] { $count } repetido
   *[other] { $count } repetidos
}
lists-duplicates-found = Há { $duplicates }: { $names }. Um nome listado duas vezes conta duas vezes; dedupe mantém só o primeiro.
lists-duplicates-dropped = A opção dedupe removeu { $duplicates } e manteve a primeira ocorrência de { $names }.
lists-passed-over = A leitura ignorou { $things }.
lists-passed-title = o título
lists-passed-around = o texto em volta da tabela
lists-passed-header = o cabeçalho na { $place }
lists-passed-total = o total na { $place }
lists-passed-headings = { $count ->
    [one] o subtítulo na { $place }
   *[other] { $count } subtítulos (o primeiro na { $place })
}
lists-passed-unnamed = { $count ->
    [one] { $count } linha sem nome ({ $place })
   *[other] { $count } linhas sem nome (a primeira é a { $place })
}
lists-passed-no-people = { $count ->
    [one] { $count } linha que não é uma pessoa ({ $place })
   *[other] { $count } linhas que não são pessoas (a primeira é a { $place })
}
lists-passed-absent = { $count ->
    [one] { $count } pessoa que não compareceu ({ $place })
   *[other] { $count } pessoas que não compareceram (a primeira na { $place })
}

lists-too-large = A lista passa do limite de { $limit } MiB. Deixe só os nomes e os pesos.
lists-workbook-limit = { $what ->
    [xml] A planilha passa do limite de { $limit } elementos XML, como células, preenchidas ou vazias.
    [strings] A planilha passa do limite de { $limit } textos compartilhados.
    [styles] Os estilos, os nomes e a lista de abas da planilha passam do limite de { $limit } MiB.
    [cell] Uma célula ou tag da planilha passa do limite de { $limit } MiB.
    [depth] O XML da planilha passa do limite de { $limit } níveis de aninhamento.
   *[size] Descompactada, a planilha passa do limite de { $limit } MiB.
} Salve a aba dos nomes como CSV.
lists-too-many-entries = A lista passa do limite de { $limit } entradas. Em vez de repetir um nome, dê um peso a ele, ou divida a lista.
lists-too-many-cells = A tabela passa do limite de { $columns } colunas ou { $cells } células preenchidas. Deixe só os nomes e os pesos, uma entrada por linha.
lists-long-label = O nome na { $place }, { $value }, passa do limite de { $limit } caracteres. Encurte-o ou ponha cada nome em uma linha.
lists-empty = Não há ninguém para sortear: a lista não tem nomes. Ponha um nome por linha.
lists-all-weightless = Não há ninguém para sortear: todos os pesos são zero ou negativos. Dê a alguém um peso maior que zero.
lists-wrong-kind = Isto é { $kind ->
    [binary] um arquivo binário
    [nested] um zip dentro de outro zip
    [doc] um arquivo antigo do Office (.xls, .doc) ou uma planilha com senha
    [docx] um documento do Word
    [pptx] um arquivo do PowerPoint
    [xlsb] uma planilha binária (.xlsb)
    [ods] um arquivo OpenDocument (.ods)
    [odt] um arquivo OpenDocument (.odt)
    [pdf] um PDF
    [rtf] um documento RTF
    [html] um documento HTML
    [xml] um documento XML
    [json] um arquivo JSON
    [png] uma imagem PNG
    [jpg] uma imagem JPEG
    [gif] uma imagem GIF
    [webp] uma imagem WebP
    [gz] um arquivo gzip
   *[other] um arquivo do tipo .{ $kind }
}, não uma lista. Salve os nomes em um arquivo de texto, CSV, TSV ou xlsx, ou cole-os.
lists-damaged = O arquivo está corrompido ou protegido por senha. Salve de novo ou cole os nomes.
lists-not-one-file = O zip tem { $count } arquivos. Descompacte e envie o que tem os nomes.
lists-damaged-text = O texto na { $place } está corrompido. Digite essa linha de novo e salve a lista em UTF-8.
lists-flaw = { $flaw ->
    [ambiguous] é ambíguo: o separador pode ser de milhares ou de decimais. Escreva como 1000 ou 1.5
    [comma] tem vírgula. Escreva como 1000 ou 1.5
    [fine] passa do limite de seis casas decimais. Arredonde
    [large] passa do limite de um bilhão (1000000000). Reduza os pesos na mesma proporção
   *[other] não é um número. Escreva como 3 ou 0.5
}
lists-bad-weight = O peso na { $place }, { $value }, { $flaw }. Para ler a lista sem pesos, defina a coluna de pesos como none.
lists-bad-suffix = A entrada na { $place }, { $value }, termina em um peso que { $flaw }. Se tudo isso for o nome, ponha *1 no final.
lists-no-weight = O nome na { $place }, { $value }, não tem peso. Dê um peso a ele (0 o deixa de fora) ou defina a coluna de pesos como none.
lists-extra-cell = Há mais células na { $place } do que no cabeçalho: sobrou { $value }. Ponha entre aspas os nomes com vírgula e escreva os números como 1000 ou 1.5.
lists-formula-error = O nome na { $place } é o erro de planilha { $value }. Corrija a fórmula ou exclua a linha.
lists-no-such-column = A tabela não tem a coluna { $value }. As colunas são: { $columns }.
lists-shared-header = Várias colunas têm o cabeçalho { $value }. Escolha uma pelo número, como #{ $number }.
lists-no-names = A coluna { $value } está vazia. Preencha os nomes ou escolha a coluna em que eles estão.
lists-same-column = A mesma coluna não pode ter os nomes e os pesos. Escolha outra ou defina a coluna de pesos como none.

lists-comma-in-weight = A entrada na { $place }, { $value }, é ambígua: a vírgula pode ser parte do peso ou começar outro nome.
lists-number-after-colon = A entrada na { $place }, { $value }, é ambígua: o número após os dois-pontos pode ser um peso ou parte do nome.
lists-text-and-number = A lista é ambígua: na { $place }, { $value }, o número pode ser um peso ou não.
lists-heading-or-name = A lista é ambígua: a { $place }, { $value }, pode ser um subtítulo ou um nome.
lists-numbering-or-name = A lista é ambígua: a { $place }, { $value }, pode começar com a numeração da lista ou com parte de um nome.
lists-comma-in-name = A lista é ambígua: { $value } pode ser um nome ou vários.
lists-one-or-two = A lista é ambígua: { $value } pode ser um nome ou dois.
lists-chat-log = Isto parece um chat, não uma lista de nomes: a { $place } é { $value }.
lists-which-names = Qual coluna tem os nomes? Defina a coluna como uma destas: { $columns }.
lists-which-weights = Qual coluna tem os pesos? Defina a coluna de pesos como none ou como uma destas: { $columns }.
lists-perhaps-weights = A lista é ambígua: os números da coluna { $column } podem ser pesos ou outra coisa, como IDs ou respostas a uma pergunta.

lists-answer-names = Nomes: { $column }
lists-answer-weights = Pesos: { $column }
lists-answer-no-weights = Sem pesos
lists-answer = { $way ->
    [weights] Números são pesos
    [headings] Tirar subtítulos
    [names] Manter como nomes
    [numbering] Tirar a numeração
    [semicolons] Separar por “;”
    [commas] Separar a cada vírgula
    [split] Dois nomes
    [whole] Um nome
    [thousands] Milhares
    [decimals] Decimais
    [senders] Quem escreveu
    [lines] Cada linha
   *[text] Parte do nome
}
lists-sample = { $entries }: { $names }
lists-sample-unknown = As entradas só aparecem depois da escolha.
lists-weighted-name = { $name } × { $weight }

lists-read = Lista lida: { $entries }, { $weighted ->
    [yes] com pesos
   *[no] sem pesos
}.
lists-see-flags = (Veja --column e --weight-column.)
lists-choose-flag = Escolha uma leitura:

lists-flattened = Isso foi lido como um nome só, porque o Discord troca por espaços as quebras de linha de uma opção. Separe os nomes por vírgulas ou cole-os em uma caixa de texto, um por linha.
lists-paste = Colar nomes
lists-box-title = Nomes
lists-box-label = Um nome por linha
lists-box-hint =
    Ana
    Beto *3
    Silva, Caio
lists-box-was-full = ⚠️ A caixa ficou cheia, então sua lista pode ter sido cortada. Envie listas maiores pela opção `file`.
lists-preview-of-file = Prévia de { $file }
lists-preview-of-names = Prévia dos nomes
lists-summary = **{ $entries }**, { $weighted ->
    [yes] com pesos
   *[no] sem pesos
}:
lists-choose = O que você quis dizer?
lists-choose-and-go = O que você quis dizer? Sigo com a opção que você apertar.
lists-keep-duplicates = Manter repetidos
lists-drop-duplicates = Tirar repetidos
lists-edit = Editar nomes
lists-name-menu = Coluna de nomes
lists-weight-menu = Coluna de pesos
lists-done = Pronto.
lists-role-is-no-name = Um cargo não é um nome. Para sortear entre os membros dele, use a opção role.
lists-pick-not-alone = Um membro mencionado precisa ficar sozinho, então separe-o do resto do texto com vírgulas.
