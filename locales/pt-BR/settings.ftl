command-settings = Escolha quais jogos ficam ativos, onde e com quais limites

settings-title = Configurações
settings-game-off = **{ $game }**: jogo desativado.
settings-game-off-in = **{ $game }**: jogo desativado. Quando ativado, fica restrito a { $channels }.
settings-game-everywhere = **{ $game }**: jogo ativado em todos os canais.
settings-game-in = **{ $game }**: jogo ativado em { $channels }.
settings-new-games-only = As mudanças valem para jogos novos. Os que já começaram podem ir até o fim.
settings-turn-off = Desativar
settings-turn-on = Ativar
settings-channels-purpose = O menu restringe { $game } a alguns canais e seus tópicos. Sem nenhum escolhido, vale em todos.
settings-channels = Canais para { $game }: todos

settings-coins = Moedas
settings-largest-bet = Aposta máxima: **{ $largest }**
settings-cap = Minas paga no máximo **{ $cap }** a aposta
settings-gifts-on = Presentes entre membros: **ativados**
settings-gifts-off = Presentes entre membros: **desativados**
settings-limits = Limites
settings-turn-gifts-off = Desativar presentes
settings-turn-gifts-on = Ativar presentes
settings-largest-bet-input = Aposta máxima (10 a 1b)
settings-cap-input = Teto de Minas (2 a 1000 × a aposta)
settings-bet-too-small = Uma aposta de { $bet } é pequena demais para jogar. A aposta máxima pode ir de 10 a um bilhão de moedas.
settings-unchanged = Nada foi alterado.

settings-raffles = Sorteios
settings-no-host-role = Organizadores: membros com Gerenciar servidor ou Gerenciar eventos
settings-host-role = Organizadores: { $role } e membros com Gerenciar servidor ou Gerenciar eventos
settings-beacon-on = Número aleatório público: **ativado**
settings-beacon-off = Número aleatório público: **desativado**
settings-beacon-meaning = Com o número aleatório público do drand, nem o bot consegue escolher os ganhadores de um sorteio. Quem organiza pode mudar isso com `beacon`.
settings-turn-beacon-off = Desativar drand
settings-turn-beacon-on = Ativar drand
settings-host-role-purpose = O menu escolhe um cargo cujos membros também podem organizar sorteios.
settings-host-role-menu = Cargo organizador: nenhum

settings-region = Idioma e horário
settings-language = Idioma das mensagens públicas: **{ $language }**
settings-language-auto = o definido no Discord
settings-language-choice = Mensagens públicas: { $language }
settings-language-purpose = O menu escolhe o idioma das mensagens públicas. As respostas privadas seguem o idioma de cada membro.
settings-zone = Fuso horário: **{ $zone }**
settings-zone-meaning = As datas digitadas e os meses dos rankings seguem este fuso.
settings-zone-input = Fuso horário
settings-zone-hint = America/Sao_Paulo, America/Manaus ou UTC
settings-bad-zone = Não conheço esse fuso horário. Use um nome como America/Sao_Paulo, America/Manaus ou UTC.
settings-near-zones = Nomes parecidos: { $zones }.

settings-page = Com `/settings`, quem tem Gerenciar servidor pode desativar cada jogo ou restringi-lo a alguns canais, limitar apostas, desativar presentes, indicar um cargo que organiza sorteios e definir o idioma e o fuso horário.
