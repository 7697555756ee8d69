command-uno = UNOで遊ぶ、UNOについて調べる
command-uno-play = このチャンネルに2～10人用のテーブルを開く
command-uno-play-stake = 1人あたりの賭け金：50、1k、半分、全部
command-uno-play-cards = 1人に配る枚数（省略時は7）
command-uno-play-target = マッチの目標点。例：500（省略時は1ラウンド勝負）
command-uno-play-timer = 1ターンの秒数。10～600、0で無制限（省略時は60）
command-uno-play-beacon = drandの公開乱数でシャッフルし、ボットでさえ配り方を選べないようにする
command-uno-table = このチャンネルのテーブルを一番下に再表示する
command-uno-leave = このチャンネルのテーブルから退出する。開始後は賭け金を失います
command-uno-kick = プレイヤーをテーブルから退場させる（ホスト・管理者用）
command-uno-kick-member = 退場させる人
command-uno-end = このチャンネルのテーブルを勝者なしで終了する。賭けがある場合は全員の同意が必要です
command-uno-rules = このチャンネルのテーブルのルールを見る
command-uno-profile = メンバーの戦績を見る
command-uno-profile-member = 戦績を見るメンバー
command-uno-top = メンバー同士の対戦の勝利数ランキング
command-uno-top-period = 集計期間（省略時は全期間）

uno-card = { $color }{ $rank }
uno-color = { $color ->
    [R] 赤
    [Y] 黄
    [G] 緑
   *[B] 青
}
uno-skip = スキップ
uno-reverse = リバース
uno-wild = ワイルド
uno-wild-four = ワイルド+4
uno-points = { $points }点

uno-classic-rules = 標準ルール
uno-rule-line = **{ $name }**：{ $meaning }。
uno-rule-name = { $rule ->
    [free-wild-four] いつでもワイルド+4
    [stacking] ドロー返し
    [stack-any] なんでもドロー返し
    [draw-to-match] 出せるまで引く
    [seven-zero] 7と0で手札交換
    [jump-in] 割り込み
    [must-play] 出せるなら必ず出す
    [no-challenge] チャレンジなし
   *[auto-uno] UNO宣言不要
}
uno-rule-meaning = { $rule ->
    [free-wild-four] ワイルド+4をいつでも出せて、チャレンジもされません
    [stacking] 同じ種類のドローカードを重ねると、合計枚数を次の人に回せます
    [stack-any] +2と+4のどちらを重ねても、合計枚数を次の人に回せます
    [draw-to-match] 出せるカードが来るまで引き続けます
    [seven-zero] 7で誰かと手札を交換し、0で全員の手札を隣に回します
    [jump-in] 場とまったく同じカードは、自分の番でなくても出せます
    [must-play] 出せるカードがあれば、必ず出します
    [no-challenge] ワイルド+4をブラフで出すことはできません
   *[auto-uno] UNOを宣言する必要はありません
}

uno-rules-title = UNOのルール
uno-rules-turn = 最初に手札をなくした人の勝ちです。場のカードと同じ**色**・**数字**・**記号**のカードか、ワイルドを出します。出さない場合は{ $to_match ->
    [yes] 出せるカードが来るまで
   *[no] 1枚
}引き、引いたカードを出すか手元に残します。
uno-rules-turn-must-play = 最初に手札をなくした人の勝ちです。場のカードと同じ**色**・**数字**・**記号**のカードか、ワイルドを出します。出せないときだけ、{ $to_match ->
    [yes] 出せるカードが来るまで
   *[no] 1枚
}引きます。引いたカードが出せるなら、必ず出します。
uno-rules-actions = **スキップ**は次の人の番を飛ばします。**+2**と**ワイルド+4**は、次の人にその枚数を引かせて番を飛ばします{ $stacks ->
    [yes] （ドローカードを重ねれば回避できます）。
   *[no] 。
}**リバース**は順番を逆にし、2人のときはスキップと同じです。ワイルドを出した人は色を指定します。
uno-rules-no-bluff = **ワイルド+4**は、場の色のカードが手札にないときだけ出せます。
uno-rules-bluff = **ワイルド+4**は、場の色のカードが手札にないときに出すものですが、ブラフもできます。出された人がチャレンジすると、{ $stacks ->
    [yes] ブラフなら出した人が累積した枚数を、そうでなければチャレンジした人がそれより2枚多く引きます。
   *[no] ブラフなら出した人が4枚、そうでなければチャレンジした人が6枚引きます。
}
uno-rules-call = 手札が2枚か1枚のときに**UNO**を押します。押さずに残り1枚になり、次の手の前に**指摘**されると2枚引きます。
uno-rules-scoring = 勝者は、ほかの人の手札の点数を獲得します。数字はその数、記号カードは20点、ワイルドは50点です。
uno-rules-match = 先に**{ $target }点**に達した人がマッチの勝者です。
uno-rules-timer = **{ $seconds }秒**たつと、ボットが無難な手を代行します。{ $missed }回続けて時間切れになると退場です。
uno-rules-no-timer = 制限時間はありませんが、30分間動きがないとテーブルは終了します。
uno-rules-in-force = このテーブルのローカルルール
uno-rules-on-offer = ホストが選べるローカルルール
uno-rules-none = なし

uno-profile-title = UNOの戦績
uno-profile-empty = { $name }の戦績はまだありません。`/uno play` でテーブルを開けます。
uno-profile =
    { $name }
    メンバー戦：{ $ranked }
    CPU戦：{ $solo }
    獲得点数：**{ $points }**
    コインの収支：**{ $coins }**
uno-profile-record = { $games ->
    [0] 対戦なし
   *[other] { $games }戦**{ $wins }勝**（{ $share }）
}

uno-top = UNOの勝利数
uno-top-empty = この期間に終わったメンバー同士の対戦はありません。CPUだけとの対戦は集計されません。
uno-top-line = { $name }：**{ $wins }勝**（{ $games }戦）

uno-bad-cards = デッキの枚数に限りがあるため、配れるのは1人1～53枚です。
uno-bad-timer = 1ターンの制限時間は{ $least }～{ $most }秒です。0で無制限になります。
uno-bad-target = マッチの目標点は{ $most }点までです。
uno-bad-stake = { $cause }賭け金は、50、1k、半分、全部のように入力してください。
uno-empty-stake = 賭け金が0コインになります。賭けずに遊ぶには、stakeを省略してください。
uno-no-table = このチャンネルにテーブルはありません。`/uno play` で開けます。
uno-table-exists = このチャンネルにはすでにテーブルがあり、`/uno table` で表示できます。スレッドごとに別のテーブルも開けます。
uno-not-started = ゲームはまだ始まっていません。
uno-started = ゲームはすでに始まっています。`/uno table` で表示、`/uno leave` で退出できます。
uno-between-rounds = ラウンドは終了しました。まもなく次のカードを配ります。
uno-sealed = 配り方を封印し、公開乱数を待っています。配り終えるまで、退出、退場、終了はできません。
uno-over = そのゲームは終了しました。`/uno play` で新しいテーブルを開けます。
uno-not-seated = このテーブルには参加していません。次のゲームに参加するか、別のチャンネルで `/uno play` を使ってください。
uno-they-are-not-seated = そのメンバーはこのテーブルにいません。
uno-seated-already = すでにこのテーブルに参加しています。
uno-full = テーブルは満席です（{ $seats }席）。
uno-too-few = ゲームには2人以上必要です。参加者を待つか、CPUを追加してください。
uno-too-few-staked = ゲームには2人以上必要です。参加者を待つか、**退出**を押して賭け金を取り戻してください。
uno-no-computer = このテーブルにCPUはいません。
uno-not-the-host = この操作ができるのは、ホストの{ $name }と管理者だけです。
uno-stake-needs-timer = 賭けのあるテーブルには、引き延ばしを防ぐため制限時間が必要です。`timer` を省略すると60秒になります。
uno-stake-bars-computers = CPUはコインを持たないため、賭けのあるテーブルには参加できません。
uno-stake-bars-kicks = 賭けのあるゲームでは、誰も退場させられません。戻らないプレイヤーは時間切れで退場になります。
uno-stake-bars-private-threads = プライベートスレッドでは作成者がほかのプレイヤーを外せるため、賭けのあるテーブルは開けません。チャンネルか公開スレッドを使ってください。
uno-stake-needs-consent = 賭けのあるゲームを途中で終了するには、プレイヤー全員の同意か、そのゲームに一度も参加していない管理者の操作が必要です。
uno-stake-out-of-range = ここでの賭け金は{ $smallest }～{ $largest }で、{ $stake }は指定できません。コインは減っていません。
uno-cannot-afford = 賭け金は{ $stake }ですが、残高は{ $balance }です。コインは減っていません。`/coins balance` で確認できます。
uno-moved-on = 場がすでに進んでいたため、その操作は反映していません。
uno-nobody-to-catch = 今は指摘できる人がいません。**指摘**は、**UNO**を押さずに残り1枚になった人に使います。
uno-nothing-to-call = 今はUNOを宣言する場面ではありません。
uno-not-your-turn = あなたの番ではありません。
uno-illegal = 今はその操作はできません。
