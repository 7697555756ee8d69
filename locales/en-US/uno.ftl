command-uno-top = Who has won the most games against other members
command-uno-top-period = Which games count (all-time if left out)

uno-top = Wins at Uno
uno-top-empty = No game between members has ended in this time. Games against computers alone are not ranked.
uno-top-line = { $name }: **{ $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}** in { $games ->
    [one] { $games } game
   *[other] { $games } games
}
