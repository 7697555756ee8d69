language-name = Português do Brasil
number-example = 1.234.567,8
percent = { $number }%
list-middle = { $before }, { $next }
list-end = { $before } e { $last }
name-erased = (apagado)
list-cut = … e mais { $count }
coins = { $count ->
    [0] { $count } moedas
    [one] { $count } moeda
   *[other] { $count } moedas
}

game-mines = Minas
game-wheel = Roleta
game-uno = Uno

back = Voltar
page-previous = Anterior
page-next = Próxima
page-newest = Recentes
page-older = Antigos

verify = Verificar
verify-record = Registro: `{ $hash }`
verify-menu = Verificar um resultado…
refill = Recarregar

file-too-large = O arquivo com o restante é grande demais para enviar aqui.

form-again = Corrigir e reenviar
form-late = Não deu para abrir o formulário a tempo. Tente de novo.
form-gone = Esse formulário está parado há mais de uma hora. Comece de novo.

operator-policy = [Política de privacidade](<{ $url }>)
operator-contact = Relatar um problema: { $contact }

ranking-title = { $period ->
    [month] { $ranking }: este mês
    [last-month] { $ranking }: mês passado
   *[all-time] { $ranking }: geral
}
choice-month = este mês
choice-last-month = mês passado
choice-all-time = geral
ranking-own-place = { $name } está em { $place }º lugar.
ranking-unranked = { $name } ainda não está neste ranking.

refused-already-done = Isso já foi feito, então nada mais aconteceu.
refused-draft-gone = Isso já foi feito ou está parado há mais de uma hora. Use o comando de novo para recomeçar.
refused-unknown = Isso não está mais ligado a nada neste servidor. `/help` mostra como começar de novo.
refused-unknown-command = Não conheço esse comando ou essas opções. Recarregue o Discord para atualizar a lista e tente de novo.
refused-option = Não consegui ler uma das opções. Escolha na lista que o Discord oferece e tente de novo.
refused-direct-message = O croupier funciona em servidores, não em mensagens diretas.
refused-no-manager = Isso exige a permissão **Gerenciar servidor**.
refused-game-off = `{ $command }` está desativado neste servidor. Um admin pode ativá-lo em `/settings`.
refused-wrong-channel = Neste servidor, `{ $command }` é jogado em { $channels }.
refused-no-access = Eu não conseguiria publicar aqui depois, então nada foi iniciado. Neste canal, preciso de: **{ $permissions }**.
refused-not-in-thread = Não estou neste tópico privado e não conseguiria publicar aqui depois, então nada foi iniciado. Para eu entrar, é só me mencionar aqui.
refused-not-in-server = Só os meus comandos foram adicionados a este servidor. Eu não conseguiria publicar aqui depois, então nada foi iniciado. Um admin pode [me adicionar](<{ $url }>).
refused-busy = Estou sobrecarregado agora, então nada foi feito. Tente de novo em instantes.
refused-too-fast = Foi rápido demais para mim, então nada foi feito. Vá um pouco mais devagar.
refused-no-record-id = “{ $typed }” não é um ID de registro. O ID são os { $digits } primeiros dígitos (ou mais) do hash de um registro, como 3fa94c01b2de. O hash inteiro, que fica abaixo do resultado, também serve, assim como o link da mensagem.
refused-several-records = Vários registros começam com { $id }. Informe mais dígitos do hash.
refused-no-record = Este servidor não tem o registro { $id }. Um jogo só ganha registro quando termina, e o ID não é o hash da semente.
refused-untold = Essa roleta ainda está girando, e ninguém vê antes da hora. Tente de novo quando ela parar.
fault = Algo deu errado do meu lado. Suas moedas e seus jogos estão a salvo; tente de novo em instantes.
fault-id = Se continuar acontecendo, passe o ID `{ $id }` a quem opera este bot.

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-embed-links = Inserir links
permission-attach-files = Anexar arquivos
permission-read-message-history = Ver histórico de mensagens
permission-connect = Conectar

typed-half = metade, a metade, meio, meia
typed-all = tudo, todas, todos, total, tudão, saldo todo, todo o saldo, todas as moedas, all in, allin

amount-not-a-number = “{ $typed }” não é um número.
amount-negative = “{ $typed }” é menor que zero.
amount-fractional = “{ $typed }” não é um número inteiro de moedas.
amount-ambiguous = “{ $typed }” pode ser lido de dois jeitos. Escreva milhares sem separador, como 1000, e use ponto só antes de k, m ou b, como 2.5k.
amount-huge = “{ $typed }” passa de um bilhão.
amount-not-a-cap = “{ $typed }” não serve como teto. O teto vai de 2 a 1000 vezes a aposta, com até duas casas decimais após um ponto, como 2.91.
amount-examples = Digite um valor como `50`, `1000`, `2.5k`, `metade` ou `tudo`.
