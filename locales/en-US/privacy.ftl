command-privacy = See, download or erase your data, or turn betting off for yourself

privacy-title = Your privacy
privacy-betting-on = Betting is **on** for you.
privacy-betting-off = Betting is **off** for you.
privacy-stored =
    In this server, I store your Discord id and name with:
    - your coins, and every change to them
    - your games, raffle entries and saved lists
    - the records of those games and draws
privacy-promises = I read a message only when someone chooses **Draw from this** on it, and send you no direct ones. A server's data is erased 30 days after I am removed from it.
privacy-download = Download my data
privacy-opt-out = Opt out of betting
privacy-opt-in = Opt back in to betting
privacy-erase = Erase my data
privacy-file = This is what I store about you in this server. Amounts are in coins, and `/verify` gives you any record that it lists.

privacy-ask-to-erase =
    {"**"}Erase your data in this server?** This cannot be undone.
    - Your { $balance }, your history and your places in the rankings go.
    - You leave every raffle and saved list.
    - Stored records still verify, but no longer name you.
privacy-what-stays = Messages and files that were already posted stay, as does anything that others typed about you. If you have turned betting off, it stays off, and gifts of the last 24 hours still count against a new start.
privacy-erase-for-good = Erase for good
privacy-keep = Keep my data
privacy-erased = Your data in this server has been erased. If you play again, you start as a new player.

privacy-opted-out = You have turned betting off for yourself, so nothing was taken. `/privacy` turns it back on.
privacy-stake-in-play = You have a stake in play, so nothing was erased. Finish that game first; `/mines` shows an open round again.
privacy-at-a-table = You are part of an Uno game that has not ended, so nothing was erased. Please try again when it has.
privacy-in-a-draw = A raffle or a sealed draw that names you is being drawn, so nothing was erased. Please try again once its result is shown.

privacy-page = `/privacy` shows what I store about you, and lets you download it, erase it, or turn betting off for yourself.
