from-source = Entre quem sortear
from-any-reaction = Todos que reagiram
from-reaction = Quem reagiu com { $emoji }
from-reactions = { $count ->
    [0] { $count } reações
    [one] { $count } reação
   *[other] { $count } reações
}
from-vote = Quem votou em “{ $answer }”
from-mentions = As pessoas mencionadas
from-lines = As linhas da mensagem
from-file = O arquivo “{ $name }”

from-reading = Lendo todos os nomes. Com muita gente, isso pode levar alguns minutos…
from-people = **{ $count ->
    [one] { $count } pessoa
   *[other] { $count } pessoas
}**: { $names }
from-entries = **{ $count ->
    [one] { $count } entrada
   *[other] { $count } entradas
}**: { $names }
from-more = mais { $count }
from-nobody = Não há ninguém para sortear aqui.
from-left-out-outsiders = { $count ->
    [one] Ficou de fora { $count } pessoa que não está neste servidor.
   *[other] Ficaram de fora { $count } pessoas que não estão neste servidor.
}
from-as-of = Última leitura: { $time }. Atualize para incluir quem chegou depois.
from-unconfirmed = { $count ->
    [one] Não consegui consultar { $count } pessoa neste servidor, então ela participa com o nome da conta, mesmo que tenha saído.
   *[other] Não consegui consultar { $count } pessoas neste servidor, então elas participam com o nome da conta, mesmo que tenham saído.
}
from-crowd = Menções a um cargo ou a todos não contam. Para isso, `/wheel spin` tem a opção `role`.
from-how-many = Quantos ganhadores
from-winners = { $count ->
    [one] { $count } ganhador
   *[other] { $count } ganhadores
}
from-seal = Lacrar o sorteio?
from-unsealed = Sem lacre
from-unsealed-meaning = Sai na hora, com um registro que qualquer pessoa pode verificar
from-sealed = Com lacre
from-sealed-meaning = Um número aleatório público decide, alguns segundos depois
from-spin = Girar
from-refresh = Atualizar
from-adjust = Ajustar lista
from-changed = Esta prévia acabou de mudar, então nada foi sorteado. Confira e gire de novo.
from-goes-on-below = Este sorteio continua na prévia abaixo.
from-done = Pronto.

from-nothing = Esta mensagem não tem nada para sortear. Posso sortear entre as reações, os votos de uma enquete, os membros mencionados ou uma lista no texto ou no arquivo dela.
from-lacks = Não consigo ver quem reagiu ou votou. Neste canal, preciso de: **{ $permissions }**.
from-not-in-server = Não consigo ver quem reagiu ou votou, porque só os meus comandos foram adicionados a este servidor. Um admin pode [me adicionar](<{ $url }>).
from-not-in-thread = Não consigo ver quem reagiu ou votou, porque não estou neste tópico privado. Para eu entrar, é só me mencionar aqui.
from-forbidden = O Discord não me deixa ver quem reagiu ou votou. Confira se tenho **Ver canal** e **Ver histórico de mensagens** aqui.
from-deleted = Essa mensagem foi excluída, então nada foi sorteado.
from-no-answer = O Discord não me disse quem reagiu ou votou. Tente de novo em instantes.
from-too-many = Isso passa das { $most } pessoas que cabem em uma roleta.
from-too-slow = O Discord não listou todo mundo em { $minutes } minutos, e sortear só entre alguns seria injusto. Tente mais tarde ou escolha um único emoji.

from-note-any-reaction = Entre todos que reagiram a uma mensagem.
from-note-reaction = Entre quem reagiu a uma mensagem com { $emoji }.
from-note-vote = Entre quem votou em “{ $answer }” em uma enquete.
from-note-mentions = Entre as pessoas mencionadas em uma mensagem.
from-note-lines = Entre as linhas de uma mensagem.
from-note-file = Do arquivo “{ $name }” de uma mensagem.
