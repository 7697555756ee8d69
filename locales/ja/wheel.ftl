command-wheel = リストから当選者やチームを決める
command-wheel-spin = 名前のルーレットを回す。名前を省略すると、貼り付け用の入力欄が開きます
command-wheel-spin-names = 名前（カンマか「、」区切り）。花子 *3 と書くと、花子の確率が3倍になります
command-wheel-spin-file = テキスト、CSV、TSV、xlsxファイル。先に自分だけにプレビューが表示されます
command-wheel-spin-list = 保存済みのリスト
command-wheel-spin-role = このロールの全員
command-wheel-spin-voice = このボイスチャンネルにいる全員
command-wheel-spin-winners = 一度に選ぶ人数（省略時は1）
command-wheel-spin-mode = 同じ人が再び当選できるかどうか
choice-repeat = 再当選あり
choice-no-repeat = 再当選なし
choice-everyone-once = 全員1回ずつ
command-wheel-spin-title = 抽選のタイトル
command-wheel-spin-dedupe = 重複する名前を1件として数える
command-wheel-spin-column = 表の名前の列（見出し、列の文字、番号のいずれか）
command-wheel-spin-weight_column = 表の重みの列。使わない場合はnone
command-wheel-spin-animate = Falseにすると、結果を静止画ですぐに表示します
command-wheel-spin-beacon = drandの公開乱数で決め、ボットでさえ当選者を選べないようにする
command-wheel-spin-prizes = 当選者ごとの賞品。上位から順に | で区切る
command-wheel-spin-last_standing = 当選者だけが残るまで、ルーレットから名前を外していく
command-wheel-teams = ランダムで均等にチーム分けする
command-wheel-teams-names = 名前（カンマか「、」区切り）
command-wheel-teams-file = テキスト、CSV、TSV、xlsxファイル。先に自分だけにプレビューが表示されます
command-wheel-teams-list = 保存済みのリスト
command-wheel-teams-role = このロールの全員
command-wheel-teams-voice = このボイスチャンネルにいる全員
command-wheel-teams-teams = チーム数（省略時は2）
command-wheel-teams-size = 1チームの最大人数（チーム数の代わりに指定）
command-wheel-teams-title = チーム分けのタイトル
command-wheel-teams-dedupe = 重複する名前を1件として数える
command-wheel-teams-column = 表の名前の列（見出し、列の文字、番号のいずれか）
command-wheel-teams-weight_column = この列の重みが0の人を除外します。noneなら全員が対象です
command-wheel-teams-beacon = drandの公開乱数で決め、ボットでさえチームを選べないようにする
command-wheel-teams-without = 今日いない人（カンマか「、」区切り）
command-wheel-history = ここで行ったルーレット、チーム分け、抽選会を、番号と記録のID付きで見る
command-wheel-list = 誰が選出済みかを覚えておくリスト
command-wheel-list-save = 名前をリストに保存する。名前を省略すると、貼り付け用の入力欄が開きます
command-wheel-list-save-name = リスト名
command-wheel-list-save-names = 名前（カンマか「、」区切り）
command-wheel-list-save-file = テキスト、CSV、TSV、xlsxファイル。先に自分だけにプレビューが表示されます
command-wheel-list-save-list = コピー元の保存済みリスト
command-wheel-list-save-role = 今このロールを持つ全員
command-wheel-list-save-voice = 今このボイスチャンネルにいる全員
command-wheel-list-save-mode = 同じ人が再び当選できるかどうか（省略時は「全員1回ずつ」）
command-wheel-list-save-dedupe = 重複する名前を1件として数える
command-wheel-list-save-column = 表の名前の列（見出し、列の文字、番号のいずれか）
command-wheel-list-save-weight_column = 表の重みの列。使わない場合はnone
command-wheel-list-show = リストと、選出済みの人を見る
command-wheel-list-show-name = リスト名
command-wheel-list-add = リストに名前を追加する
command-wheel-list-add-name = リスト名
command-wheel-list-add-names = 名前（カンマか「、」区切り）
command-wheel-list-remove = リストから名前を外す
command-wheel-list-remove-name = リスト名
command-wheel-list-remove-names = 名前（カンマか「、」区切り）
command-wheel-list-edit = リストに載せる名前やモードを変更する。残る人の選出状況は引き継がれます
command-wheel-list-edit-name = リスト名
command-wheel-list-edit-names = 変更後のすべての名前。省略すると入力欄で編集できます
command-wheel-list-edit-file = 変更後のすべての名前が入ったファイル
command-wheel-list-edit-role = 今このロールを持つ全員
command-wheel-list-edit-voice = 今このボイスチャンネルにいる全員
command-wheel-list-edit-mode = 新しいモード
command-wheel-list-edit-column = 表の名前の列（見出し、列の文字、番号のいずれか）
command-wheel-list-edit-weight_column = 表の重みの列。使わない場合はnone
command-wheel-list-reset = リストの全員を未選出に戻す
command-wheel-list-reset-name = リスト名
command-wheel-list-delete = リストを削除する。抽選の記録は残ります
command-wheel-list-delete-name = リスト名

wheel-done = 完了しました。
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names }、ほか{ $more }件
}

spin-untitled = ルーレット
spin-title = { $title } · { $number }回目
spin-turning = **ルーレット回転中…**
spin-alt-turning = 回転中の、候補{ $entries }件のルーレット
spin-alt-stopped = { $name }で止まった、候補{ $entries }件のルーレット
spin-winners = 当選者{ $count }人
spin-prize = { $winner }：{ $prize }
spin-stand-in = { $winner }（{ $absent }の代わり）
spin-absent-name = ~~{ $name }~~（不在）
spin-taken-off = 脱落した名前（最後から順に）：{ $names }
spin-called-first = 不在だったため優先：{ $names }。
spin-too-few = 当選枠{ $wanted }人に対して対象が{ $won }人だったため、全員が当選しました。
spin-foregone = 対象が1人だけのため、乱数は使っていません。
spin-no-stand-in = 代わりの人は残っていませんでした。
spin-absent-go-first = このリストの次の `/wheel spin` では、不在だった人が先に選ばれます。
spin-crosses = このうち{ $before }人で一巡し、{ $after }人は次の巡目です。
spin-progress = { $everyone }人中{ $called }人が選出済み{ $left ->
    [0] です。
   *[other] で、一巡まであと{ $left }人です。
}
spin-ends-cycle = 次回から新しい巡目が始まります。
spin-nobody-left = ルーレットには誰も残っていません。
spin-earlier = **これまでの結果**
spin-earlier-line = { $number }回目：{ $names } `{ $id }`
spin-list = { $entries }件、{ $weighted ->
    [true] 重みあり
   *[false] 重みなし
}、{ $mode }。
spin-again = もう一度
spin-remove = 外して回す
spin-odds = 確率
spin-absent = 不在
spin-absent-menu = 不在の人を選んで引き直す…
spin-absent-among = 不在の人（{ $first }～{ $last }番）…
spin-absent-numbers = 当選者一覧での番号
spin-absent-unknown = 「{ $typed }」は当選者の番号ではありません。1～{ $last }の番号をカンマ区切りで入力してください。
spin-newer = そのボタンは{ $seen }回目のものなので、抽選していません。最新は{ $number }回目です。
spin-moved-on = このルーレットには新しい結果があります： { $url }

spin-bad-winners = 一度に選べるのは1～{ $most }人です。
spin-blank-prize = { $place }番目の賞品が空です。「マグカップ | ペン」のように、賞品の間に | を1つ入れてください。
spin-long-prize = { $place }番目の賞品が上限の{ $most }文字を超えています。
spin-prizes-differ = 賞品は1人に1つですが、当選者{ $winners }人に対して賞品が{ $prizes }個です。賞品を | で区切るか、winnersを省略してください。
spin-standing-repeats = 「再当選あり」では同じ人が2回当選しうるため、複数人の勝ち残りはできません。別のモードを選んでください。

wheel-odds-title = { $winners ->
    [1] 次に選ばれる確率
   *[other] 次回、最初に選ばれる確率
}
wheel-odds-nobody = ルーレットに誰も残っていないため、次回も再当選もありません。
wheel-odds-alike = { $count }件とも、確率は**{ $chance }**です。
wheel-odds-among = 当選者{ $winners }人に入る確率は、それぞれ**{ $chance }**です。
wheel-odds-repeat = { $winners ->
    [1] 毎回の抽選は独立しているため、同じ人がまた当たるのは普通のことです。その確率は、2回で{ $two }、3回で{ $three }、5回で{ $five }です。
   *[other] 1人ずつ独立に選ぶため、同じ人がまた当たるのは普通のことです。その確率は、2人選ぶと{ $two }、3人で{ $three }、5人で{ $five }です。
}
wheel-odds-no-repeat = 当選者はルーレットから外れるため、再当選の確率は0%です。
wheel-odds-everyone-once = 当選者は全員に回るまで休むため、一巡するまで再当選の確率は0%です。

teams-untitled = チーム分け
teams-line = **チーム{ $number }**（{ $size }人）：{ $names }
teams-sizes = { $names }人を{ $teams }チームに分けました。
teams-no-weights = チーム分けに重みは影響しません。
teams-away = 不在のため除外：{ $names }。
teams-absent = { $count ->
    [1] { $names }は先ほど不在でした。
   *[other] 先ほど不在だった人：{ $names }。
}チーム分けから外しますか？
teams-leave-out = 外す
teams-keep-all = 全員入れる
teams-both-given = チーム数と人数は、どちらか一方だけを指定してください。
teams-too-few = 1人以上のチームが、2つ以上必要です。
teams-unfilled = { $names }人では{ $teams }チームを作れません。チーム数を減らすか、名前を追加してください。
teams-only-one = { $names }人を{ $size }人ずつに分けると、1チームしかできません。1チームの人数を減らしてください。

list-summary = { $entries }件、{ $mode }。
list-progress = { $entries }件、{ $mode }：**{ $everyone }人中{ $called }人が選出済み**。
list-owed = **不在だったため優先**
list-to-come = **未選出**
list-had-a-turn = **選出済み**
list-maker = 作成者：{ $maker }
list-saved = 保存しました。
list-added = { $count }件を追加：{ $names }
list-removed = { $count }件を削除：{ $names }
list-respelled = { $turns ->
    [true] 表記を変更（選出状況は引き継ぎ）：{ $names }
   *[false] 表記を変更：{ $names }
}
list-turns-not-kept = 新しい名前は未選出から始まります。削除した名前の別表記でも、選出状況は引き継いでいません。
list-namesakes = ⚠️ 同じ名前があります：{ $names }。同名の人は選出状況を共有するため、1人が選ばれるとほかの人も選出済みになります。
list-tell-apart = 区別する
list-reset = 全員を未選出に戻しました（選出済み{ $called }件{ $absent ->
    [0] {""}
   *[other] と不在{ $absent }件
}を解除）。
list-deleted = **{ $name }**を削除しました（{ $everyone }人中{ $called }人が選出済み）。**元に戻す**は1時間有効です。その後は、このファイルを `/wheel list save` に渡すと名前を復元できます。
list-undo = 元に戻す
list-undone = リストを元に戻しました。
list-too-long-to-edit = このリストは入力欄に収まりません。このファイルを編集し、`/wheel list edit` の `file` で送ってください。

wheel-not-the-host = このルーレットを回せるのは、主催者と管理者だけです。`/wheel spin` で自分のルーレットを作れます。
wheel-nobody-left = このルーレットには誰も残っていないため、何も変更していません。`/wheel spin` で新しく作れます。
wheel-too-many-large = 抽選のたびにリスト全体を保存するため、{ $large }件を超えるリストの抽選は、サーバーごとに24時間で合計{ $most }件までです。今回は上限を超えるため、抽選していません。後でやり直すか、`winners` で一度に複数人を選んでください。
list-unnamed = リスト名が必要です。
list-used-up = **{ $name }**の全員が選出済みです。`/wheel list reset` で全員を戻せます。
list-unknown = このサーバーに**{ $name }**というリストはありません。`/wheel list save` で作成できます。
list-not-yours = **{ $name }**を変更できるのは、作成者と管理者だけです。
list-exists = **{ $name }**というリストはすでにあります。`/wheel list edit` で変更するか、別のリスト名にしてください。
list-too-many = あなたのリストは上限の{ $most }個に達しています。先に `/wheel list delete` でどれかを削除してください。
list-size = { $size ->
    [0] リストが空になるため、変更していません。削除するには `/wheel list delete` を使ってください。
   *[other] { $size }件になり、上限の{ $most }件を超えるため、変更していません。
}
list-nobody-called = リストに**{ $name }**がいないため、何もしていません。表記を確認し、名前はカンマか「、」で区切ってください。
list-several-called = **{ $name }**に当てはまる人がリストに複数いるため、何もしていません。リストの表記どおりに入力するか、@でメンバーを選んでください。
list-too-late-to-undo = その後にリストの変更か抽選があったため、元に戻せません。`/wheel list add` や `remove` で直せます。
list-changed = 同時にリストの変更か抽選があったため、抽選していません。もう一度回してください。

sources-several = 名前の取得元は1つだけ指定してください。{ $options }は同時に使えません。
sources-do-spin = 回す
sources-do-teams = チーム分け
sources-do-save = 保存
sources-from-list = 対象はリスト「{ $name }」です。
sources-dropped-duplicates = { $duplicates }を除きました。
sources-kept-duplicates = { $duplicates }もそれぞれ数えています。dedupeを使うと、最初の1件だけが残ります。
sources-keeps-no-turns = このルーレットは、リストの選出状況に反映されません。
sources-needs-intent = ロールのメンバーを取得するには、ボットにServer Members Intentが必要です。ボットの運営者が、Developer PortalのBotページにあるPrivileged Gateway Intentsでオンにできます（再起動は不要）。それまでは、voice、names、fileを使ってください。
sources-place = { $kind ->
    [role] ロール「{ $name }」
   *[voice] ボイスチャンネル「{ $name }」
}
sources-from = 対象は{ $place }です。
sources-nobody = { $place }にはボット以外のメンバーがいないため、抽選できません。
sources-too-many = { $place }は、上限の{ $most }人を超えています。
sources-left-out-bots = ボット{ $count }件を除きました。
sources-large-file = 「{ $name }」は上限の{ $most } MiBを超えています。
sources-no-download = Discordから「{ $name }」をダウンロードできなかったため、何もしていません。もう一度送ってください。
