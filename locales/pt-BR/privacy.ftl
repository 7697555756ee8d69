command-privacy = Veja, baixe ou apague seus dados, ou desative as apostas para você

privacy-title = Sua privacidade
privacy-betting-on = As apostas estão **ativadas** para você.
privacy-betting-off = As apostas estão **desativadas** para você.
privacy-stored =
    Neste servidor, guardo seu ID e seu nome do Discord junto com:
    - suas moedas e cada movimentação delas
    - seus jogos, participações em sorteios e listas salvas
    - os registros desses jogos e sorteios
privacy-promises = Só leio uma mensagem quando alguém escolhe **Draw from this** nela, e não envio mensagens diretas. Os dados de um servidor são apagados 30 dias depois que sou removido dele.
privacy-download = Baixar meus dados
privacy-opt-out = Desativar apostas
privacy-opt-in = Reativar apostas
privacy-erase = Apagar meus dados
privacy-file = Isto é o que guardo sobre você neste servidor. Os valores estão em moedas, e `/verify` fornece qualquer registro listado.

privacy-ask-to-erase =
    {"**"}Apagar seus dados neste servidor?** Não dá para desfazer.
    - Você perde seu saldo de { $balance }, seu histórico e suas posições nos rankings.
    - Você sai de todos os sorteios e listas salvas.
    - Os registros guardados continuam válidos, mas sem o seu nome.
privacy-what-stays = Mensagens e arquivos já publicados continuam lá, assim como o que outras pessoas escreveram sobre você. Se você desativou as apostas, elas continuam desativadas, e o que você deu de presente nas últimas 24 horas ainda é descontado se você recomeçar.
privacy-erase-for-good = Apagar de vez
privacy-keep = Manter meus dados
privacy-erased = Seus dados neste servidor foram apagados. Se voltar a jogar, você começa como quem acabou de chegar.

privacy-opted-out = Você desativou suas apostas, então nada foi cobrado. Reative em `/privacy`.
privacy-stake-in-play = Você tem uma aposta em jogo, então nada foi apagado. Termine esse jogo primeiro; `/mines` mostra de novo uma rodada aberta.
privacy-at-a-table = Você faz parte de um jogo de Uno que ainda não terminou, então nada foi apagado. Tente de novo quando ele acabar.
privacy-in-a-draw = Um sorteio que inclui você está sendo apurado, então nada foi apagado. Tente de novo quando o resultado sair.

privacy-page = `/privacy` mostra o que guardo sobre você e permite baixar ou apagar esses dados, ou desativar suas apostas.
