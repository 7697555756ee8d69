command-mines = Open safe cells on a 4×4 board, and collect before you hit a hazard
command-mines-bet = Coins to bet: 50, 1,000, 2.5k, half or all (20 if left out)
command-mines-hazards = More hazards, higher returns (3 if left out)
command-mines-private = Show the board only to you

## The board. A line that wraps in one state and not in another moves the grid under the player's
## finger, so each of these has to fit in about 26 letters.

mines-title = Mines · { $name }
mines-bet = Bet { $bet } · { $hazards } hazards
mines-collect-pays = Collect pays **{ $amount }**
mines-open-first = Open a cell to start
mines-next = The next safe cell makes it
mines-next-range = **{ $least }** to **{ $most }**
mines-next-most = up to **{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = % is the chance to be safe. If the grid is not 4×4, tap ↔️
mines-cap = Cells that would pay over { $cap } the bet are greyed out.
mines-locked = Board locked as `{ $hash }`

mines-collect = Collect
mines-random = Random
mines-give-up = Give up
mines-still-open = This round is still open, so no new bet was taken.
mines-ask-to-give-up = **Give up this round?** You get nothing back, and your bet of { $bet } is lost.
mines-give-up-for-good = Give up for good
mines-keep-playing = Keep playing

## The result

mines-collected = 💰 { $name } collected { $paid }
mines-cleared = 🏆 { $name } cleared the board
mines-hit = 💥 { $name } hit a hazard
mines-gave-up = 🏳️ { $name } gave up
mines-was-cleared = No risk was left to take, so it paid { $paid }.
mines-gain = **{ $net }** on a bet of { $bet }, at { $multiplier }
mines-loss = **{ $net }**: the bet is lost
mines-balance = Balance: **{ $balance }**
mines-again = Play again
mines-change = Change bet
mines-odds = Odds

mines-form-title = Your next round
mines-form-bet = Bet: 50, 2.5k, half or all
mines-form-hazards = Hazards: 3, 4 or 5

## Refusals

mines-not-yours = This round is someone else's. Start your own with `/mines`.
mines-cannot-afford = You have { $balance }, which is not enough for that bet.
mines-above-largest = A bet of { $bet } is above this server's largest bet.
mines-below-smallest = A bet of { $bet } is below the smallest bet.
mines-bad-hazards = A round has 3, 4 or 5 hazards, not “{ $typed }”. Nothing was taken.
mines-allowed = You can bet from { $least } to { $most }. Nothing was taken.
mines-allowed-after-refill = The smallest bet is { $least }, and a refill gets you back in. Nothing was taken.
mines-allowed-later = The smallest bet is { $least }; you can refill once your other game has ended. Nothing was taken.
mines-offer = Bet { $bet }
mines-offer-all = Bet { $bet } (all you have)

## Help

mines-odds-title = The odds at mines
mines-odds-page =
    Each cell shows its exact chance of being safe. The riskier the cell, the more it pays, and whichever you pick, a round returns 97% of the bet on average.

    The chances differ because of the **rule of 7**: the product and the sum of the hazards' cell numbers leave the same remainder when divided by 7. The cells are numbered like this:
mines-odds-top = With 3, 4 or 5 hazards, a round pays at most { $three }, { $four } or { $five } the bet.
mines-summary = `/mines`: open safe cells, and collect before you hit a hazard.
mines-page =
    `/mines` bets play coins on a 4×4 board that hides 3 to 5 hazards. Each safe cell raises what **Collect** pays, and a hazard takes it all. **Random** opens a cell for you.

    The board is locked before your first tap, and **Verify** under the result checks that.
mines-try = Try mines
