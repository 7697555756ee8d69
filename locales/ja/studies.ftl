command-uno-stats = ラウンドの長さと有利な席を調べる。ボタンで詳しい分析にも進めます
command-uno-odds = 手札の勝率と、配られる手札の中での順位を調べる
command-uno-odds-hand = 手札。R5、YS、W4 や、赤5、黄スキップ、ワイルド+4 のように入力
command-uno-odds-strategies = 各プレイヤーの戦略を、自分から順にカンマ区切りで（省略時は全員ランダム）
command-uno-simulate = CPU同士のラウンドの長さと勝率を調べる
command-uno-compare = ローカルルールでラウンドの長さや席ごとの勝率がどう変わるかを調べる
command-uno-compare-rules = 試すローカルルール（カンマ区切り）
command-uno-compare-rounds = ルールあり・なしそれぞれのラウンド数
command-uno-tournament = 48の戦略から、最も強い戦い方を探す
command-uno-tournament-rounds = 精度。ラウンド数が多いほど時間がかかります
command-uno-shortest = 全員がすべてのカードを見て協力したときの最短ラウンドを調べる
command-uno-shortest-deals = 解く配り方の数
command-uno-large-hands = 手札が膨大なとき、1枚あたり何ターンかかるかを調べる
command-uno-large-hands-max_cards = 手札の最大枚数（100万枚まで）
command-uno-large-hands-rounds = 手札の枚数ごとのラウンド数
command-uno-large-hands-trace = 1ラウンドでワイルド+4がたまる様子を追う

command-uno-any-players = 人数。2～10（省略時は4）
command-uno-any-cards = 1人に配る枚数（省略時は7）
command-uno-any-rounds = ラウンド数
command-uno-any-deck = 実物どおりの108枚か、無限デッキか
choice-real = 実物（108枚）
choice-endless = 無限
command-uno-any-rules = ローカルルール（カンマ区切り）
command-uno-any-strategies = 各プレイヤーの戦略（カンマ区切り）
command-uno-any-seed = 以前の分析を再現するシード

strategy-name = { $strategy ->
    [duel] 2人戦の最善策
    [table] 多人数戦の最善策
    [expert] カードを数えて先を読む
    [hold-wilds] ワイルドを温存
    [actions-first] 記号カードを先に出す
    [actions-last] 記号カードを温存
    [best-color] 一番多い色を指定
    [attack] 上がりそうな人を攻撃
    [steer] 一番多い色から出す
   *[random] ランダムに出す
}
strategy-meaning = { $strategy ->
    [duel] 2人戦での普通のCPU
    [table] 3人以上での普通のCPU
    [expert] 強いCPU。計算に時間がかかる
    [hold-wilds] ワイルドは、ほかに出せないときだけ
    [actions-first] スキップ・リバース・+2を数字より先に
    [actions-last] 数字をスキップ・リバース・+2より先に
    [best-color] ワイルドの後は、手札に最も多い色
    [attack] 次の人の手札が2枚以下のとき
    [steer] 手札に最も多い色のカードを優先
   *[random] 弱いCPU
}

typed-color = { $color ->
    [R] 赤色、赤い、あか、アカ、レッド
    [Y] 黄色、黄色い、きいろ、キイロ、イエロー
    [G] 緑色、みどり、ミドリ、グリーン
   *[B] 青色、青い、あお、アオ、ブルー
}
typed-numbers = ゼロ/零, 一/いち, 二, 三/さん, 四/よん, 五, 六/ろく, 七/なな, 八/はち, 九/きゅう
typed-skip = すきっぷ、スキ、飛ばし
typed-reverse = りばーす、リバ、逆回り、逆転
typed-draw-two = ドロー2、ドロ2、ドローツー、ドロツー、ドロートゥー、どろつー、どろ2、プラス2
typed-wild = わいるど、色変え、色替え、色チェンジ
typed-wild-four = ドロー4、ドロ4、ドローフォー、ドロフォー、どろふぉー、どろ4、プラス4、ワイルド4、ワイルドプラス4、ワイルドドロー4、ワイルドドロ4、ワイルドドローフォー、ワイルドドロフォー
typed-fillers = と、の、カード、CPU、コンピューター、コンピュータ

typed-hand-example = { $cause }「R5、YS、W4」や「赤5、黄スキップ、ワイルド+4」のように入力してください。
typed-no-cards = カードが入力されていません。
typed-no-card = 「{ $typed }」というカードはありません。
typed-no-color = 「{ $typed }」に色がありません。
typed-no-rank = 「{ $typed }」に数字か記号がありません。ワイルドには色を付けません。
typed-no-rule = 「{ $typed }」というローカルルールはありません。使えるのは、{ $rules }です。
typed-no-strategy = 「{ $typed }」という戦略はありません。使えるのは、{ $strategies }です。プレイヤーはカンマで区切り、1人の複数の方針は + でつないでください。
typed-clash = 「{ $typed }」は1つの戦略にできません。「カードを数えて先を読む」（expert）は単独で使い、記号カードは先に出すか温存するかの一方にしてください。

study-bad-players = UNOは2～10人用で、{ $players }人では遊べません。{ $nearest }人でお試しください。
study-no-cards = 手札0枚では始められません。1枚ずつでお試しください。
study-deck-too-small = 実物のデッキで配れるのは107枚までで、{ $cards }枚ずつには足りません。{ $most }枚ずつにするか、無限デッキでシミュレーションしてください。
study-real-deck-too-small = 配れるのは107枚までで、この人数に{ $cards }枚ずつは配れません。{ $most }枚ずつでお試しください。
study-hand-too-large = 手札{ $cards }枚は多すぎます。上限の100万枚でお試しください。
study-bad-rounds = この分析は1～{ $most }ラウンドで、{ $asked }は指定できません。{ $nearest }でお試しください。
study-bad-deals = 探索できる配り方は1～{ $most }通りで、{ $asked }は指定できません。{ $nearest }でお試しください。
study-bad-strategies = { $players }人には戦略が{ $players }個必要ですが、{ $given }個指定されています。{ $nearest } でお試しください。
study-no-rule = 比較にはローカルルールが必要です。{ $rules }から選んでください。
study-same-rules = CPUは常に「{ $chosen }」のとおりにプレイするため、比較できません。{ $rules }から選んでください。
study-no-equilibrium = この結果からは最善の戦い方を求められませんでした。別のシードでお試しください。
study-bad-seed = シードは整数です。以前の分析の「詳細」に表示されています。
odds-too-many = 手札に{ $card }が{ $held }枚ありますが、デッキには{ $copies }枚しかありません。
study-has-one = すでに実行中の分析があります。終わるのを待つか、その分析の「中止」を押してください。
study-queue-full = 分析の順番待ちがいっぱいです（{ $waiting }件）。1分ほど後にお試しください。
study-not-running = その分析はもう実行されていません。答えが表示されていなければ、ボットが再起動したためです。もう一度実行してください。
study-not-yours = この分析を中止できるのは、実行した本人と管理者だけです。
study-forgotten = このサーバーで保存する分析は最新の{ $kept }件までで、その分析は残っていません。もう一度実行してください。

study-queued = 順番待ち中…
study-starting = 準備中…
study-working = 計算中：{ $bar } { $share }
study-cancel = 中止
study-failed = 分析に失敗しました。
study-never-begun = { $cause ->
    [shutdown] 分析が始まる前にボットが停止しました。もう一度実行してください。
   *[cancel] 開始前に中止しました。
}
study-cut-short = { $cause ->
    [shutdown] ボットが停止するため、打ち切りました。
    [time] 制限時間の{ $seconds }秒で打ち切りました。
   *[cancel] 中止しました。
}その時点までの結果です。

study-stored = { $when }に計算した、保存済みの結果です。
study-alt-text = グラフ：{ $title }。{ $answer }
study-details = 詳細
study-data = データ
study-change = 変更
study-afresh = 再計算
study-seed = シード：{ $seed }
study-data-file = この結果の数値を、表計算ソフト用の表にしたものです。

study-more = ほかの分析
study-guide =
    - **試行**：この条件で新しくシミュレーション
    - **比較**：ローカルルールで何が変わる？
    - **最短**：ラウンドはどこまで短くなる？
    - **大量の手札**：手札が膨大だとどうなる？
    - **総当たり**：最も強い戦い方は？
    - `/uno odds`：自分の手札は強かった？
study-button = { $study ->
    [compare] 比較
    [shortest] 最短
    [large-hands] 大量の手札
    [tournament] 総当たり
   *[simulate] 試行
}
study-which-rule = どのローカルルールを標準ルールと比較しますか？
study-rules-menu = ローカルルール
study-pick = ルールと各プレイヤーの戦略を選び、**実行**を押してください。
study-pick-first = プレイヤー1の戦略
study-pick-others = ほかの人の戦略
study-picked = { $who ->
    [first] プレイヤー1：{ $strategy }
   *[others] ほかの人：{ $strategy }
}
study-run = 実行

review = 振り返り
review-earlier = 前のラウンド
