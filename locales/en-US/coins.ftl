command-coins = Your play coins in this server
command-coins-balance = How many coins you have
command-coins-balance-member = Someone else to look at
command-coins-refill = Go back to 1,000 coins when you have fewer than 10
command-coins-history = Every change to your coins, with a way to verify each result
command-coins-top = Who has won the most at mines (refills, gifts and grants do not count)
command-coins-top-period = Which results count (all-time if left out)
command-coins-give = Give coins to another member. For 24 hours, they are taken off your refills
command-coins-give-member = Who gets them
command-coins-give-amount = How many: 50, 1,000, 2.5k, half or all
command-coins-grant = Give a member new coins, or take some, in public (managers)
command-coins-grant-member = Whose balance changes
command-coins-grant-amount = How many: 500 or 2.5k gives, -500 takes
command-coins-grant-reason = Why. Everyone sees it, and it stays in their history

coins-own-balance = You have **{ $balance }**.
coins-their-balance = { $name } has **{ $balance }**.
coins-in-play = In play besides: { $staked }.
coins-fraction = Another { $fraction } of a coin is carried to the next payout.
coins-refilled = Refilled. You have **{ $balance }**.
coins-refilled-less = Refilled, less what you gave away in the last 24 hours. You have **{ $balance }**.

coins-gift = 🎁 { $giver } gave **{ $amount }** to { $receiver }.
coins-granted = 🏅 { $manager } granted **{ $amount }** to { $member }.
coins-taken = { $manager } took **{ $amount }** from { $member }.
coins-reason = Reason: { $reason }

coins-top = Winnings at mines
coins-top-empty = Nobody has finished a round in this time. Start one with `/mines`.
coins-top-line = { $rounds ->
    [one] { $name }: **{ $net }** in { $rounds } round
   *[other] { $name }: **{ $net }** in { $rounds } rounds
}

## History

history-title = Your coins, newest first
history-empty = Nothing yet. You start with { $balance }; try `/mines`.
history-after = { $time } · balance { $balance }
history-someone = someone
history-welcome = You started with { $amount }.
history-refill = You refilled { $amount }.
history-erased = Your { $amount } were erased.
history-mines-bet = You bet { $amount } at mines.
history-mines-lost = You lost a round of mines.
history-mines-paid = Mines paid you { $amount }.
history-uno-stake = You staked { $amount } at Uno.
history-uno-refund = You got { $amount } back from Uno.
history-uno-lost = You lost your stake at Uno.
history-uno-won = Uno paid you { $amount }.
history-gave = You gave { $amount } to { $name }.
history-received = You got { $amount } from { $name }.
history-granted = You were granted { $amount } by { $name }.
history-taken = You lost { $amount }, taken by { $name }.


## Refusals

coins-enough = You have { $balance }. A refill is for when you have fewer than { $least }.
coins-stake-in-play = You still have { $staked } in play. Finish that game first; `/mines` shows an open round again.
coins-gave-too-much = You gave away { $given } in the last 24 hours, and that is taken off a refill. You can refill { $time }.
coins-bot = Bots have no coins.
coins-stranger = That person is not in this server, so nothing was moved.
coins-self = You cannot give coins to yourself.
coins-gifts-off = Gifts are turned off in this server. A manager can turn them on in `/settings`.
coins-nothing = That comes to no coins, so nothing was moved.
coins-cannot-give = You have only { $balance }, so nothing was given.
coins-cannot-take = They have only { $balance }, and a balance cannot go below zero, so nothing was taken.
coins-no-reason = Please give a reason. Everyone sees it, and it stays in their history.
coins-grant-examples = Type an amount like `500` or `2.5k` to give, or `-500` to take.
coins-too-rich = That could take a balance past the largest that there can be, { $largest }. Nothing was changed or lost: try again once some coins have been given away or spent.

## Help

coins-name = Coins
coins-page =
    You start with 1,000 play coins in each server. They cannot be bought, sold or redeemed.

    `/coins balance` shows yours, and `/coins history` every change.
    `/coins refill` gets you back in when you have fewer than 10.
    `/coins give` makes a gift. What you give is taken off your refills for 24 hours.
    `/coins top` ranks this month, last month or all time.
    `/coins grant` lets a manager pay out a prize.
