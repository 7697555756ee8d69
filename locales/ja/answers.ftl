study-table = { $players }人・手札{ $cards }枚
study-endless = 無限デッキ
study-seat = 席{ $number }
study-player = プレイヤー{ $number }
study-minutes = { $count }分
study-hours = { $count }時間
study-pace = 1ターン{ $seconds }秒なら約{ $length }
study-nothing-yet = 答えが出る前に停止しました。
study-lineup = 各プレイヤーの戦略
study-lineup-line = { $count ->
   *[other] プレイヤー{ $players }
}：{ $advice }
study-rounds = ラウンド数：{ $rounds }{ $unfinished ->
    [0] {""}
   *[other] （堂々巡りになった{ $unfinished }ラウンドは除外）
}
study-codes = 戦略：{ $codes }
study-model = CPUは出せるカードがあれば必ず出します。わざと引くことも、ブラフも、UNOの言い忘れもありません。{ $deck ->
    [endless] 無限デッキでは、どのカードも尽きません。
   *[real] デッキは完全にシャッフルされています。
}
study-intervals = ±は95%信頼区間です。
study-paper = 論文（Gaur, arXiv:2610.14076）：{ $figures }
study-published-rate = { $strategy }の対ランダム勝率は{ $rate }

chart-average = 平均 { $turns }
chart-fair-share = 均等なら{ $share }

lengths-lead = { $players }人のラウンドは約{ $turns }ターンで終わります（{ $pace }）。
lengths-first-seat = { $length }1番手の勝率は{ $rate }です（均等なら{ $fair }）。
lengths-best-player = { $count ->
    [1] 最も勝つのはプレイヤー{ $players }で、勝率は{ $rate }です
   *[other] 最も勝つのはプレイヤー{ $players }で、勝率はそれぞれ{ $rate }です
}（均等なら{ $fair }）。{ $length }
lengths-no-best-player = この中に、はっきり強い戦略はありません。{ $length }
lengths-none-finished = 堂々巡りになり、どのラウンドも終わりませんでした。
lengths-mean = 平均ターン数：{ $mean }（標準偏差{ $deviation }）
lengths-percentiles = パーセンタイル：{ $figures }
lengths-extremes = 最短{ $least }、最長{ $most }。理論上の下限は{ $bound }で、上限はありません
lengths-tail = { $turn }ターン目以降は、残るラウンドの{ $share }が毎ターン終了（減衰率{ $decay }）
lengths-by-seat = 席別の勝率：{ $rates }
lengths-by-player = プレイヤー別の勝率：{ $rates }
lengths-published = 平均{ $mean }ターン、1番手の勝率は{ $rate }
lengths-chart = ラウンドの長さ
lengths-chart-turns = ターン数（長い1%は省略）
lengths-chart-share = ラウンドの割合
lengths-chart-wins = 勝率

compare-lead = 「{ $rules }」を使うと、ラウンドは{ $way ->
    [longer] { $share }長くなります
    [shorter] { $share }短くなります
   *[unclear] 長くなるとも短くなるとも言えません
}。ルールなしの{ $without }ターンに対して{ $with }ターンで、{ $pace }です。
compare-too-few = 終わったラウンドが少なすぎて、比較できません。
compare-means = 平均ターン数：ルールあり{ $with }、なし{ $without }、差は{ $change }
compare-longest = 99%のラウンドが終わるまで：ルールあり{ $with }ターン、なし{ $without }ターン
compare-by-seat = 席別の勝率の変化（ポイント）：{ $changes }
compare-by-player = プレイヤー別の勝率の変化（ポイント）：{ $changes }
compare-chart = 平均ターン数
compare-chart-with = ローカルルールあり

odds-lead = この手札の勝率は{ $rate }（±{ $margin }）で、均等なら{ $fair }です。
odds-rank = { $chance }配られる手札の約{ $share }より{ $way ->
    [better] 強い
   *[worse] 弱い
}手札です。
odds-hand = 手札
odds-rate = 勝率：{ $rate }
odds-method = プレイヤー1がこの手札を持ち、どの席にも同じ回数ずつ座ります。ほかの人には、残りのデッキから同じ枚数を配ります。
odds-ranking = 順位は、ランダムに配った{ $hands }通りの手札を同じ方法でプレイして求めたもので、誤差は数ポイントです。
odds-ranking-without-expert = 順位の計算では、強いCPUの代わりに普通のCPUがプレイします。
odds-chart = 勝率
odds-chart-hand = この手札
odds-chart-strong = 強い手札（上位10%）
odds-chart-middling = 並の手札
odds-chart-weak = 弱い手札（下位10%）

tournament-title = { $players }人戦で最も強い戦い方
tournament-lead = { $kind ->
    [mix] 戦い方を変えつつ、このアドバイスを中心にするのが有利です。
    [beaten] どの戦略にも弱点はありますが、このアドバイスが最も負けにくい戦い方です。
   *[best] 48の戦略のうち、このアドバイスにはっきり勝るものはありません。
}ランダムに出す相手への勝率は{ $rate }です（均等なら{ $fair }）。
tournament-advice = アドバイス
tournament-winner = 優勝した戦略（対ランダム）：{ $strategy }
tournament-mix = 最適な配分：{ $parts }
tournament-rival = ほかの全員がアドバイスに従う場合の最大のライバル：{ $strategy }
tournament-ties = ほぼ互角：{ $strategies }
tournament-beaten-by = 負ける相手：{ $strategies }
tournament-against-random = 対ランダムに限れば同等以上の戦略：{ $strategy }
tournament-method = 48の固定戦略がそれぞれ1人で、ほかの各戦略だけのテーブルに手札7枚で挑みます。{ $players ->
    [2] 最悪の場合の成績が最も良い配分で、最も多く使われる戦略が優勝です。
   *[other] 1人で挑むどの相手にもはっきりとは負けない戦略のうち、最も強いものが優勝です。
}どの戦略もカードを数えず、ブラフもせず、わざと引くこともないため、これより強い戦い方もありえます。
tournament-traits = 各方針が対ランダム勝率に与える効果
tournament-ranking = { $strategy }に対する勝率
tournament-chart = 対ランダムの勝率
tournament-chart-together = 最強：全アドバイスを併用

shortest-title = 最短ラウンド：{ $table }
shortest-lead = 全員がすべてのカードを見て協力すれば、約{ $turns }ターンで終わります（{ $pace }）。{ $bound }ターン未満にはなりません。
shortest-none-solved = どの配り方でも探索を打ち切りましたが、{ $bound }ターン未満で終わることはありません。
shortest-deals = 探索した配り方：{ $deals }通り
shortest-mean = 最短ターン数の平均：{ $mean }（{ $least }～{ $most }）
shortest-at-bound = 下限で終わる配り方：{ $share }
shortest-unsolved = 解けなかった配り方：{ $deals }通り。これらは長くなりがちで、除外しているため平均は低めと考えられます。含めると{ $mean }以上です
shortest-published = 平均{ $mean }ターン
shortest-method = 全員の手札と山札の順番がわかっていて、全員が協力します。誰が勝ってもよく、わざと引いてもかまいません。山札は切り直しません。
shortest-line = 最良の配り方では{ $turns }ターン目に終わります。最初のカードは{ $card }です。
shortest-holds = { $name }の手札：{ $cards }
shortest-chart = 配り方ごとの最短ターン数
shortest-chart-turns = ターン数
shortest-chart-share = 配り方の割合
shortest-chart-least = 下限 { $turns }

large-title = { $players }人・手札は最大{ $cards }枚
large-lead = 手札{ $cards }枚では、ラウンドは約{ $turns }ターンで終わります（{ $pace }）。配ったカード1枚あたり{ $official }ターン、ワイルド+4をいつでも出せるなら{ $free }ターンです。
large-point = { $rule }、手札{ $cards }枚：1枚あたり{ $turns }ターン（{ $rounds }ラウンド）
large-limits = 1枚あたりのターン数は{ $official }に収束（ワイルド+4をいつでも出せるなら{ $free }）
large-untested = 論文が極限値を確かめているのは5人までです。
large-chart = 1枚あたりのターン数
large-chart-cards = 手札の枚数
large-chart-limit = 極限 { $turns }

trace-title = 1ラウンドの経過：{ $table }
trace-lead = 勝者は{ $turns }ターン目に上がりました（{ $pace }）。{ $peak ->
    [0] ワイルド+4は一度も持ちませんでした。
   *[other] ワイルド+4は{ $peak }枚までたまり、最後の{ $last }ターンで出し切りました。
}
trace-hoard = { $name }：最初は{ $dealt }枚、{ $turn }ターン目に{ $peak }枚、最後は{ $left }枚
trace-predicted = 大量の手札では23枚に1枚がたまる（この場合は{ $hoard }枚）
trace-chart = 手札のワイルド+4の枚数
trace-chart-turn = ターン
trace-chart-winner = { $name }（勝者）
trace-chart-predicted = 予測{ $hoard }

told-cards = カード{ $count }枚
told-drew = { $name }が{ $cards }を引いた。
told-played = { $name }が{ $card }を出した。
told-named = { $name }が{ $color }を指定した。
told-kept = { $name }が引いたカードを手元に残した。
told-swapped = { $name }が{ $other }と手札を交換した。
told-passed-on = 全員の手札が隣に回った。
told-bluff-found = { $name }がチャレンジし、ブラフを見破った。
told-no-bluff = { $name }がチャレンジしたが、ブラフではなかった。
told-caught = { $name }がUNOの言い忘れを指摘した。
told-timed-out = { $name }が時間切れになった。
told-left = { $name }が退出した。

option-color = { $color }を指定
option-swap = { $name }と交換
option-other = { $step ->
    [draw] 引く
    [pass] 手元に残す
    [challenge] チャレンジ
   *[accept] ペナルティを受ける
}

review-title = ラウンド{ $round }の振り返り
review-won = あなたの勝ちです。勝率は最も低いときで{ $lowest }でした。
review-lost = あなたの負けです。勝率は最も高いときで{ $highest }でした。{ $fall ->
    [0] {""}
   *[other] 最も下がったのは{ $fall }手目です。
}
review-left = あなたは{ $number }手目で退出しました。その時点の勝率は{ $chance }でした。
review-last-seated = ほかの全員が退出したため、{ $name }の勝ちです。
review-no-progress = 誰も上がらなかったため、手札の点数が最も少ない{ $names }の勝ちです。
review-watched = { $name }の勝ちです。勝率は最も低いときで{ $lowest }でした。
review-broken-off = このラウンドは中断されたため、勝者はいません。
review-turning-points = 勝負の分かれ目
review-swing = { $mark }：{ $number }手目（{ $cause ->
    [luck] 運
    [choice] 選択
   *[lapse] うっかり
}）{ $deeds } { $who ->
    [you] あなた
   *[other] { $name }
}の勝率：{ $from } → { $to }
review-account-heading = { $who ->
    [you] あなた
   *[other] { $name }
}の運と選択
review-deal = 配られた時点の勝率は{ $chance }でした（均等なら{ $fair }）。
review-account = { $largest ->
    [draws] その後は、引きの運が最も影響しました。
    [own] その後は、本人のプレイが最も影響しました。
    [others] その後は、ほかの人のプレイが最も影響しました。
   *[none] その後、大きな変化はありませんでした。
}内訳（ポイント）：引いたカード{ $draws }、本人のプレイ{ $own }、ほかの人のプレイ{ $others }
review-advice-heading = { $who ->
    [you] あなた
   *[other] { $name }
}に見えていた情報で考えると
review-better = { $number }手目（残り{ $held }枚、場は{ $top }）：「{ $played }」（{ $played_rate }）より「{ $better }」（{ $better_rate }）が有利でした。
review-lapse = { $lapse ->
    [uno] UNOの言い忘れ
    [jump] 割り込みの見送り
   *[time] 時間切れ
}（{ $times }回）で、勝率が{ $points }ポイント下がりました。
review-no-jump = { $name }は割り込まなかった。{ $deeds }
review-no-mistake = 実際の手よりはっきり良い手はありませんでした。
review-method = 勝率は、その局面から終わりまでを何千回も試して求めています。全員の手札は既知とし、山札はシャッフルし、全員が普通のCPUと同じようにプレイします。通常の長さのラウンドなら、誤差は約1ポイントです。プレイヤーにはほかの人の手札が見えないため、ミスでない選択で形勢が変わることもあります。
review-advice-method = アドバイスには、本人の手札と場に出た情報だけを使います。勝率が1ポイント以上高く、その差が偶然では説明できない手だけを挙げます。
review-chart = 勝率
review-chart-move = 手数
