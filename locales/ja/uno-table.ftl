uno-lobby-title = UNO：参加者募集中
uno-terms = { $target ->
    [0] 1ラウンド勝負
   *[other] { $target }点先取
}、手札{ $cards }枚、{ $seconds ->
    [0] 制限時間なし
   *[other] 1ターン{ $seconds }秒
}。
uno-terms-stake = **賭け金：1人{ $stake }**。勝者がポットを総取りします。開始後に退出すると没収です。
uno-terms-sealed = 🔒 公開乱数でシャッフルするため、ボットでさえ配り方を選べません。
uno-terms-classic = 標準ルールです。説明は `/uno rules` にあります。
uno-lobby-seats = **参加者 { $taken }/{ $seats }人**
uno-lobby-host = { $name }（ホスト）
uno-lobby-closes = ホストが「開始」を押すと始まります。操作がなければ、ロビーは{ $when }に閉じます。
uno-join = 参加
uno-join-for = { $stake }で参加
uno-leave = 退出
uno-start = 開始
uno-add-computer = CPUを追加
uno-play-computer = CPUと対戦
uno-rules-menu = ローカルルール：なし
uno-computers-menu = CPUの強さを選ぶ
uno-add-level = CPUを追加：{ $level }
uno-remove-computer = 最後のCPUを外す
uno-level = { $level ->
    [easy] 弱い
    [hard] 強い
   *[normal] 普通
}
uno-level-meaning = { $level ->
    [easy] 出せるカードをランダムに出します
    [hard] カードを覚えて先を読みます
   *[normal] ワイルドを温存し、攻撃もします
}

uno-how-to-get-cards = 参加者は**手札**を押すと、自分だけにカードが表示されます。
uno-title = UNO
uno-title-match = UNO · ラウンド{ $round }（{ $target }点先取）
uno-seat = { $name }：**{ $cards }枚**
uno-wants-to-end = 終了を希望
uno-pot = ポット：{ $pot }
uno-host = ホスト：{ $name }
uno-catch-hint = **UNO**を押さずに残り1枚になった人を**指摘**すると、2枚引かせられます。
uno-shuffle = シャッフルのハッシュ：`{ $hash }`
uno-ping-dealt = { $others } カードを配りました。**手札**を押して確認してください。

uno-turn = { $who ->
    [you] **あなたの番**
   *[other] **{ $name }の番**
}
uno-turn-color = { $turn }：色を指定
uno-turn-swap = { $turn }：誰と手札を交換する？
uno-turn-penalty = { $turn }：ペナルティ**{ $cards }枚**
uno-turn-ends = { $turn } · { $when }に時間切れ
uno-last-chance = ⚠️ { $missed }回続けて時間切れです。次も時間切れになると退場です。
uno-last-chance-staked = ⚠️ { $missed }回続けて時間切れです。次も時間切れになると退場となり、賭け金{ $stake }も失います。

uno-hand = 手札
uno-draw = 引く
uno-pass = パス
uno-call = UNO
uno-catch = 指摘
uno-accept = { $cards }枚引く
uno-challenge = チャレンジ
uno-bluff = { $card }(ブラフ)
uno-top-card = 場のカード：**{ $card }**
uno-your-cards = { $cards ->
    [1] 最後の1枚：
   *[other] 手札{ $cards }枚：
}
uno-count = { $who ->
    [you] あなた **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = 引いたカードを出せます：**{ $card }**
uno-they-held = { $name }の手札：{ $cards }
uno-challenge-terms = **チャレンジ**：相手が{ $color }を持っていたら相手が{ $cards }枚、持っていなければあなたが{ $more }枚引きます。
uno-hand-lasts = { $time }まで自動更新。ボタンを押すと延長されます。
uno-hand-paused = Discordの制限により、最後の操作から15分で手札の自動更新が止まりました。**手札**を押すと再開します。
uno-hand-replaced = 手札は別のメッセージに移動しました。

uno-did = { $who ->
    [you] あなた：{ $deeds }
   *[other] { $name }：{ $deeds }
}
uno-took = { $who ->
    [you] あなた
   *[other] { $name }
}：{ $cards }枚引かされた
uno-skipped = { $who ->
    [you] あなた
   *[other] { $name }
}：スキップされた
uno-whom = { $who ->
    [you] あなた
   *[other] { $name }
}
uno-earlier-turns = （以前のターンは省略）
uno-timed-out = 時間切れ
uno-went = 退出した
uno-was-removed = { $missed }回続けて時間切れで退場
uno-was-kicked = ホストか管理者により退場
uno-called = UNOを宣言した
uno-caught = { $whom }のUNOの言い忘れを指摘した
uno-drew = { $cards ->
    [0] 引くカードがなかった
   *[other] { $cards }枚引いた
}
uno-played = { $card }を出した
uno-jumped-in = { $card }で割り込んだ
uno-named = { $color }を指定した
uno-found-bluff = { $whom }へのチャレンジに成功（ブラフだった）
uno-found-no-bluff = { $whom }へのチャレンジに失敗（ブラフではなかった）
uno-swapped = { $whom }と手札を交換した
uno-passed-on = 全員の手札を隣に回した

uno-forfeit-question = 退出しますか？賭け金**{ $stake }**はポットに残り、ゲームには戻れません。全員が `/uno end` を使えば、ゲームを終えてポットを山分けできます。
uno-forfeit = 賭け金を捨てて退出
uno-stay = 残る
uno-left-lobby = { $stake ->
    [0] テーブルから退出しました。
   *[other] テーブルから退出しました。賭け金{ $stake }は返却しました。
}
uno-you-left = ゲームから退出しました。
uno-you-timed-out = { $missed }回続けて時間切れになったため、UNOから退場となりました。
uno-you-were-kicked = ホストか管理者により、ゲームから退場となりました。
uno-stake-lost = { $why }賭け金{ $stake }はポットに残りました。
uno-kicked = { $asker }が{ $name }をテーブルから退場させました。
uno-ended = { $asker }がテーブルを終了しました。
uno-end-asked = { $asker }が、ゲームを終えてポットを山分けしようと提案しています。2分以内、かつ{ $asker }が次にプレイする前に、{ $others }も `/uno end` を使うと成立します。

uno-wins = { $count ->
   *[other] { $names }の勝ち
}
uno-wins-match = { $count ->
   *[other] { $names }が{ $target }点先取のマッチに勝利
}
uno-you-win = 🏆 **あなたの勝ちです！**
uno-game-over = ゲーム終了：**{ $wins }**
uno-closed = UNO：テーブル終了
uno-closed-briefly = テーブルは終了しました。
uno-round-over = UNO：ラウンド{ $round }終了
uno-round-won = **{ $names }**がラウンド{ $round }に勝ち、{ $points }点を獲得しました。
uno-went-out = **{ $name }**が{ $turns }ターン目に**{ $card }**で上がり、{ $points }を獲得しました。
uno-last-seated = **{ $name }**がテーブルに残った最後の1人です。
uno-no-progress = { $turns }ターンで手詰まりになったため、手札の点数が最も少ない**{ $name }**が勝ち、{ $points }を獲得しました。
uno-score = { $name }：{ $score }
uno-points-held = 残りの手札{ $points }点
uno-comparison = 同じ規模のシミュレーション（平均{ $mean }ターン）の{ $share }より{ $length ->
    [longer] 長い
   *[shorter] 短い
}ラウンドでした。
uno-next-deal = 次のラウンドは{ $when }に始まります。
uno-pot-paid = ポットの**{ $pot }**を支払いました。
uno-end-called = 途中で終了しました。
uno-end-idle = 長時間、操作がありませんでした。
uno-end-deserted = メンバー全員が退出しました。
uno-end-channel-gone = チャンネルが削除されたか、閉じられました。
uno-end-seal-refused = このチャンネルに配り方の封印を投稿できませんでした。
uno-all-refunded = { $cause }賭け金{ $stake }を全員に返却しました。
uno-pot-shared = { $cause }残っていた人でポットを山分けしました。
uno-rematch = 再戦
uno-rematch-for = { $stake }で再戦
uno-rematch-joined = { $stake ->
    [0] 再戦に参加しました。ホストの開始をお待ちください。
   *[other] { $stake }で再戦に参加しました。ホストの開始をお待ちください。
}
