command-wheel-raffle = 時間どおりに締め切り、誰でも結果を検証できる抽選会を開く
command-wheel-raffle-prize = 賞品（prizesかtemplateを指定しない場合は必須）
command-wheel-raffle-ends = 終了日時：90秒、3時間、2週間、2027-01-05 18:00 など（templateを指定しない場合は必須）
command-wheel-raffle-winners = 当選者数（省略時は1）
command-wheel-raffle-description = 投稿に載せるルールやリンク。改行は \n と入力
command-wheel-raffle-image = 投稿に載せる画像：PNG、JPEG、GIF、WebP（4 MiBまで）
command-wheel-raffle-ping = 応募開始時に1回だけ通知するロール
command-wheel-raffle-prizes = 順位ごとの賞品。上位から順に、縦線（|）で区切る
command-wheel-raffle-coins = 各当選者に贈るゲーム用コイン（管理者のみ）
command-wheel-raffle-claim_within = 受け取り期限。過ぎると次の人に繰り上がります：30分、2日 など
command-wheel-raffle-starts = 応募の開始日時（省略時は今すぐ）
command-wheel-raffle-every = 繰り返す間隔：12時間、1日、1週間 など
command-wheel-raffle-times = 合計の開催回数（省略時は止めるまで）
command-wheel-raffle-role = このロールのメンバーだけが応募できます
command-wheel-raffle-bonus_role = このロールのメンバーは口数が増えます
command-wheel-raffle-bonus_entries = そのロールに追加する口数（省略時は1）
command-wheel-raffle-min_days = 応募に必要なサーバー参加日数
command-wheel-raffle-beacon = drandの公開乱数を加え、ボットでさえ当選者を選べないようにする
command-wheel-raffle-template = ひな形にする過去の抽選会。ほかのオプションが優先されます
command-wheel-raffle-preview = 投稿する前に、自分だけに表示する
command-wheel-raffles = このサーバーの抽選会に応募したり、当選者を見たりする

raffle-length = { $count }{ $unit ->
    [month] か月
    [day] 日
    [hour] 時間
    [minute] 分
   *[second] 秒
}

raffle-needs-prize = 賞品が必要です。prize、prizes、templateのいずれかを指定してください。
raffle-needs-end = 終了日時が必要です。ends（例：2時間）かtemplateを指定してください。
raffle-bad-time = その{ $which ->
    [start] 開始
   *[end] 終了
}日時は使えません。{ $cause }
raffle-bad-length = その値は{ $option }に使えません。{ $cause }
raffle-short-length = { $option }は{ $least }秒以上にしてください。
raffle-too-long = { $what ->
    [prize] 賞品
    [prizes] 賞品一覧
    [description] 説明
   *[reason] 理由
}が上限の{ $limit }文字を超えています。
raffle-too-many-prizes = 賞品は{ $most }種類までです。
raffle-bad-winners = 「{ $typed }」は当選者数に使えません。1～{ $most }で指定してください。
raffle-needs-bonus-role = 口数を追加するには、対象のボーナスロールが必要です。
raffle-bad-bonus = ボーナスは1～{ $most }口です。
raffle-times-needs-every = 繰り返すには、everyオプションで間隔も指定してください。
raffle-overlapping = 同時に開催される回が{ $most }件を超えてしまいます。間隔を空けるか、期間を短くしてください。
raffle-no-picture = 「{ $name }」はPNG、JPEG、GIF、WebPの画像ではないため、開始していません。
raffle-cannot-ping = { $why ->
    [host] あなたはそのチャンネルで通知先のロールにメンションできないため、実行していません。ロールへのメンションを許可するか、「全てのロールにメンション」の権限をもらってください。
    [bot] ボットがそのチャンネルで通知先のロールにメンションできないため、実行していません。ロールへのメンションを許可するか、ボットに「全てのロールにメンション」の権限を与えてください。
   *[gone] 通知先のロールがなくなったため、実行していません。この抽選会をtemplateに指定し、別のロールを選んでください。
}
raffle-role-is-gone = 応募に必要なロールがなくなったため、開始していません。この抽選会をtemplateに指定し、別のロールかeveryoneを選んでください。
raffle-no-template = 「{ $typed }」の過去の抽選会は見つかりません。候補から選んでください。
raffle-several-templates = 賞品に「{ $typed }」を含む過去の抽選会が複数あります。候補から選んでください。
raffle-drand-is-down = drandのリレーがどれも応答しないため、抽選会を作成していません。後でやり直すか、公開乱数なしで開始できます。その場合も検証はできますが、ボットの運営者はシードを知っています。
raffle-being-posted = **{ $prize }**の抽選会を投稿しています。
raffle-will-open = { $when }に応募を開始します。
raffle-will-end = { $when }に終了します。
raffle-will-repeat = { $every }ごとに、{ $times ->
    [0] 止めるまで繰り返します
   *[other] 全{ $times }回開催します
}。第2回は{ $next }に始まります。
raffle-will-ping = 応募開始時に、{ $role } に1回通知します。
raffle-preview = **プレビュー**です。まだ投稿していません。
raffle-post-it = 投稿
raffle-describe = 説明を編集

raffle-enter = 応募
raffle-claim = 受取
raffle-entrants = 応募者
raffle-manage = 管理
raffle-run-again = 再開催
raffle-not-open-yet =
    {"**"}開始** { $starts }
    終了 { $ends } · { $winners }
raffle-open =
    {"**"}終了** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **中止**されました。抽選はしていません。
raffle-drawing = **抽選中…**
raffle-closed = { $entrants }で**締め切りました**。
raffle-draw-is-next = まもなく抽選します。
raffle-cannot-post-list = ⚠️ { $channel } に確定リストを投稿できず、抽選が止まっています。主催者は、ボットの投稿を許可してから**管理**で再投稿するか、**管理**で別のチャンネルに移してください。
raffle-list-unconfirmed = ⚠️ 確定リストの投稿をDiscordで確認できず、抽選が止まっています。再試行を続けます。
raffle-drand-is-late = ⚠️ 公開乱数を待っています。drandの{ $round }番がまだどのリレーからも届きません。ほかの乱数は使わず、再試行を続けます。
raffle-ended = { $entrants }で**終了しました**。
raffle-nobody-entered = 応募がなかったため、当選者はいません。
raffle-nobody-eligible = 資格のある応募者が残っていないため、当選者はいません。
raffle-left-over = 賞品{ $prizes }個に対して資格のある応募者が{ $won }人のため、{ $left }個余りました。
raffle-to-claim = ⏳ 受け取り期限：{ $when }
raffle-has-claimed = ✅ 受け取り済み
raffle-pays-coins = 🪙 当選者にはそれぞれ、ここで遊べる{ $coins }を贈ります。
raffle-winners-file = 当選者全{ $count }人のファイルは `/wheel raffles` にあります。
raffle-winners-changed = 抽選後に当選者が変わりました。変更の一覧は**検証**で見られます。
raffle-hosted-by = 主催は{ $host }。応募は無料です。
raffle-takes-role = { $role } のロールが必要です。
raffle-takes-days = サーバー参加から{ $days }日以上の人が対象です。
raffle-gives-bonus = { $role } は{ $entries }口、ほかの人は1口です。
raffle-takes-claim = 受け取り期限は当選から{ $time }です。
raffle-in-series = 🔁 第{ $number }回{ $times ->
    [0] {""}
   *[other] （全{ $times }回）
}。{ $every }ごとに開催します。
raffle-next-in-series = 次回は{ $when }に始まります。
raffle-series-stopped = { $why ->
    [host-gone] 主催者が退出したか主催できなくなったため、次回はありません。
    [channel-gone] チャンネルがなくなったため、次回はありません。
    [role-gone] 応募に必要なロールがなくなったため、次回はありません。
    [settings] サーバーの設定によりここでは抽選会を開けないため、次回はありません。
   *[host] 主催者が繰り返しを停止しました。
}
raffle-list-link = [確定リスト]({ $url })
raffle-seed-hash = { $level ->
    [beacon] 公開乱数で決まります。
   *[commitment] ボット自身の乱数で決まります。
}シードのハッシュ：`{ $hash }`
raffle-picture-alt = { $prize }の抽選会に主催者が添えた画像
raffle-posted-in = [投稿]({ $url })は { $channel } にあります。
raffle-not-posted-in = { $channel } にまだ投稿できていません。この状態が続く場合は、ボットの権限を確認してください。
raffle-moved = **{ $title }**の移動先： { $url }

raffle-has-opened = **{ $prize }**の応募受付を開始しました。締め切りは{ $ends }です。
raffle-me = ボット
raffle-change =
    { $who }が{ $what ->
        [edited] 抽選会を編集しました
        [ended-early] 抽選会を早めに締め切りました
        [cancelled] 抽選会を中止しました
        [removed] { $whom }を抽選会から除外しました
        [restored] { $whom }を抽選会に戻しました
        [rerolled] { $whom }の分を再抽選しました
       *[passed-over] { $whom }を対象外としました
    }（{ $when }）。
    理由：{ $why }
raffle-edits-attached = 変更内容が長いため、ファイルにまとめました。
raffle-edit-in-file =
    変更前：
    { $from }
    変更後：
    { $to }
raffle-nobody-left = 繰り上がる人なし
raffle-amendment = 変更の記録：`{ $hash }`
raffle-frozen =
    {"**"}応募を締め切りました。** { $entrants }の確定リストを添付します。
    { $level ->
        [beacon] このメッセージの10秒以上後に出る公開乱数で、結果が決まります。
       *[commitment] 開始時にハッシュを公開したシードで抽選します。
    }
raffle-spinning = **ルーレット回転中…**
raffle-wheel-turning-alt = 回転中の、{ $entrants }のルーレット
raffle-wheel-stopped-alt = { $winner }で止まった、{ $entrants }のルーレット
raffle-winners = { $count ->
    [0] **{ $prize }**の抽選会は終了しました。
   *[other] { $kind ->
        [more] 🎉 **{ $prize }**のほかの当選者：{ $mentions }
        [successors] 🎉 { $mentions } が**{ $prize }**に繰り上げ当選しました！
       *[first] 🎉 { $mentions } が**{ $prize }**に当選しました！
    }
}
raffle-outdated = ⚠️ その後、{ $count }件の当選が取り消されました。現在の当選者は抽選会の投稿で確認できます。
raffle-claim-by = { $when }までに**受取**を押してください。過ぎると次の人に繰り上がります。
raffle-claim-any-time = **受取**を押して、賞品を受け取ってください。
raffle-all-claimed = ✅ 受け取り済みです。

raffle-entered = 🎟️ **{ $entries }口**で{ $state ->
    [already] 応募済みです
   *[new] 応募しました
}。
raffle-chance = 現在は{ $entrants }で、当選確率は**{ $chance }**です。
raffle-chance-of-first = 現在は{ $entrants }で、最初に選ばれる確率は**{ $chance }**です。当選枠は{ $winners }人です。
raffle-ends = 締め切りは{ $when }です。
raffle-withdraw = 応募取消
raffle-withdrawn = 応募を取り消しました。締め切りまでは再応募できます。
raffle-no-entrants = 応募者はいません。
raffle-erased-entrants = データを消去したため表示されない人：{ $count }人
raffle-export = 書き出す
raffle-overview = 抽選会
raffle-none-yet = 抽選会はまだありません。主催者は `/giveaway` で開けます。
raffle-numbered = { $label } { $number }

raffle-you-claimed = ✅ **{ $prize }**を受け取りました。
raffle-your-coins = 🪙 { $coins }も付いてきます（支払いは1回のみ）。`/coins balance` で確認できます。
raffle-your-secret =
    🔑 あなただけに表示しています：`{ $secret }`
    -# **受取**を押せば、いつでも再表示できます。
raffle-secret-attached = 🔑 賞品コードはファイルにあり、あなただけに表示しています。**受取**を押せば、いつでも再表示できます。
raffle-no-secret-yet = { $host }がこの賞品のコードをまだ登録していません。主催者に連絡してから、もう一度**受取**を押してください。
raffle-host-is-told = 受け取ったことは、主催者の{ $host }も確認できます。
raffle-claims = 受取状況
raffle-claims-count = **{ $winners }人中{ $claimed }人**が受け取り済みです。
raffle-claims-made = ✅ { $when }に受け取り
raffle-claims-untold = 未発表
raffle-claims-open = 未受け取り
raffle-claims-secret = 🔑 { $secret ->
    [seen] 閲覧済み
    [stored] 未閲覧
   *[none] ⚠️ コード未登録
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] 支払い済み
    [not-payable] 支払い不可
   *[unpaid] 未払い
}
raffle-claims-lost = ❌ { $name }は{ $when }に交代：{ $why }
raffle-claims-file = 現在と過去の当選者の一覧です。時刻は、受け取り・期限・交代の日時をUTCで表します。
raffle-secrets = 賞品コード
raffle-form-secrets = 賞品コード（上位から1行に1つ）
raffle-form-secrets-hint = 各コードはその当選者だけに表示されます。登録後はあなたも読めません。
raffle-form-first-place = 1行目の順位
raffle-secrets-stored = { $count ->
    [1] { $first }位のコードを登録しました。
   *[other] { $first }～{ $last }位のコード{ $count }件を登録しました。
}当選者は**受取**で自分のコードを見られます。
raffle-secrets-count = 🔑 コード登録済みの賞品：{ $prizes }個中{ $stored }個
raffle-bad-first-place = 1行目の順位は、1のような数字で入力してください。
raffle-secrets-cut = 入力欄がいっぱいで、途中で切れたおそれがあるため、登録していません。何回かに分けて登録してください。
raffle-long-secret = { $place }位のコードが上限の{ $most }文字を超えているため、登録していません。
raffle-blank-secret = { $place }位の行が空のため、登録していません。空行を消してください。順位を飛ばすには、それ以降のコードを別に登録します。
raffle-no-secrets = コードが入力されていません。1行に1つずつ入力してください。

raffle-edit = 編集
raffle-repost = ここに再投稿
raffle-end-now = 今すぐ終了
raffle-cancel = 抽選会を中止
raffle-reroll-all = 全員再抽選
raffle-reroll-by-id = IDで再抽選
raffle-undo-removal = 除外を解除
raffle-find = 応募者を検索
raffle-stop = 繰り返しを停止
raffle-keep-repeating = 続ける
raffle-stop-question = 繰り返しを停止しますか？次回以降は開催されません。開催中の回は最後まで続きます。
raffle-stopped = 繰り返しを停止しました。
raffle-remove-menu = 応募者を除外
raffle-remove-or-restore = 応募者を除外する・戻す
raffle-reroll-menu = 当選者1人を再抽選
raffle-move-menu = 別のチャンネルに移動
raffle-deeds-are-public = 編集、除外、早期終了、再抽選は、あなたの名前と理由とともにチャンネルに投稿され、記録にも残ります。
raffle-deed = { $deed ->
    [edit] 抽選会を編集
    [end] 抽選会を今すぐ終了
    [cancel] 抽選会を中止
    [remove] { $name }を除外
    [restore] { $name }を戻す
    [reroll] { $name }の分を再抽選
    [reroll-erased] データを消去した当選者の分を再抽選
    [reroll-all] 当選者全員を再抽選
   *[reroll-by-id] 当選者1人を再抽選
}
raffle-check-secrets = { $done }賞品を書き換えたり差し替えたりしても、その順位のコードはそのままです。**賞品コード**を確認してください。
raffle-done = { $deed ->
    [edit] 編集しました。
    [end] 締め切りました。続いて抽選します。
    [cancel] 中止しました。
    [remove] 除外しました。締め切り前に解除しない限り、この人は再応募できません。
    [restore] 応募者に戻しました。
   *[reroll] 再抽選しました。
}
raffle-reposting = { $channel } に投稿しています。
raffle-form-prize = 賞品
raffle-form-prizes = 賞品（上位から | で区切る）
raffle-form-description = 説明
raffle-form-winners = 当選者数
raffle-form-ends = 終了日時（空欄なら変更なし）
raffle-form-ends-hint = 2時間、2027-01-05 18:00 など
raffle-form-why = 理由（全員に表示されます）
raffle-form-winner-id = 当選者のユーザーID
raffle-form-name = 名前の一部かユーザーID
raffle-needs-reason = 理由を入力してください。応募者に表示され、記録にも残ります。
raffle-no-member-id = ユーザーIDではありません。当選者のIDは /wheel raffles のファイルにあります。
raffle-edited-meanwhile = フォームを開いている間にほかの人が同じ項目を変更したため、編集していません。再送信すると、次の内容を上書きします：「{ $now }」
raffle-found = { $count ->
    [0] 「{ $typed }」に一致する応募者はいません。リストの名前は応募した時点のものです。
   *[other] 「{ $typed }」に一致する応募者は**{ $count }人**です。
}
raffle-found-removed = ❌ { $name }は除外済み
raffle-found-more = 近い順に{ $shown }人を表示しています。名前をもっと長く入力するか、ユーザーIDを入力してください。

raffle-not-a-host = 抽選会の主催には、**サーバー管理**か**イベントの管理**の権限、または `/settings` の主催者ロールが必要です。
raffle-not-a-host-by-role = 抽選会の主催には、**サーバー管理**か**イベントの管理**の権限、または { $role } のロールが必要です。
raffle-not-its-host = この抽選会を管理できるのは、主催者と、「サーバー管理」か「イベントの管理」の権限があるメンバーだけです。
raffle-end-has-passed = その終了日時はすでに過ぎています。もっと後の日時を指定してください。
raffle-ended-unposted = 投稿する前に終了日時が過ぎました。もっと後の日時で、もう一度コマンドを実行してください。
raffle-ends-before-start = 終了が開始より前になります。どちらも現在から数えるため、終了をもっと後にしてください。
raffle-has-not-started = この抽選会はまだ始まっていません。応募開始は{ $when }です。
raffle-has-closed = この抽選会は締め切られたため、リストは変更できません。
raffle-was-cancelled = この抽選会は中止されました。
raffle-lacks-role = 応募には { $role } のロールが必要です。
raffle-too-new = 応募できるのは、サーバー参加から{ $days }日以上の人です。
raffle-old-enough = 条件を満たすのは{ $when }です。
raffle-you-were-removed = 主催者に除外されたため、この抽選会には再応募できません。
raffle-full = この抽選会は定員の{ $most }人に達しています。
raffle-not-entered = この抽選会には応募していません。
raffle-not-an-entrant = そのメンバーはこの抽選会に応募していません。
raffle-not-removed = 解除できる除外がありません。すでに戻っているか、本人がデータを消去しています。
raffle-list-is-public = 応募を締め切ったため、このまま抽選に進みます。抽選後なら再抽選できます。
raffle-not-announced = 当選者の発表前は再抽選できません。
raffle-not-a-winner = 現在の当選者ではありません。すでに再抽選された可能性があります。当選者は**管理**で確認できます。
raffle-too-few-left = { $left ->
    [0] 応募者は全員選ばれたため、繰り上がる人がいません。
   *[other] まだ選ばれていない応募者が{ $left }人しかおらず、全員は入れ替えられません。1人ずつ再抽選してください。
}
raffle-unchanged = 変更点がありません。
raffle-no-access-there = { $channel } には投稿できないため、抽選会は移動していません。移動先で必要な権限：**{ $permissions }**
raffle-coins-need-a-manager = この抽選会は当選者に新しいコインを付与するため、**サーバー管理**の権限が必要です。
raffle-no-prize-for-you = この抽選会で受け取れる賞品はありません。繰り上げ当選したら、メンションでお知らせします。
raffle-prize-has-passed = あなたの賞品は{ $when }に次の人へ移りました。理由：{ $why }
raffle-no-such-prize = { $place }位はないため、登録していません。この抽選会は{ $prizes ->
    [1] 1位のみです。
   *[other] 1～{ $prizes }位です。
}
raffle-secret-was-seen = { $place }位の当選者がすでにコードを見ていて変更できないため、登録していません。
raffle-secret-is-spent = { $place }位に入力したコードは以前の当選者が見ているため、登録していません。新しいコードが必要です。
raffle-too-many-series = このサーバーの繰り返しの抽選会は、上限の{ $most }件に達しています。先に `/wheel raffles` でどれかを停止してください。
raffle-not-repeating = この抽選会の繰り返しは終了しています。
