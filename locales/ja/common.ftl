language-name = 日本語
number-example = 1,234,567.8
percent = { $number }%
list-middle = { $before }、{ $next }
list-end = { $before }、{ $last }
name-erased = （消去済み）
list-cut = …ほか{ $count }件
coins = { $count }コイン

game-mines = マインズ
game-wheel = ルーレット
game-uno = UNO

back = 戻る
page-previous = 前へ
page-next = 次へ
page-newest = 最新
page-older = 過去へ

verify = 検証
verify-record = 記録：`{ $hash }`
verify-menu = 結果を検証…
refill = 補充

file-too-large = 続きのファイルは大きすぎて、ここにはアップロードできません。

form-again = 直して再送信
form-late = フォームを時間内に開けませんでした。もう一度お試しください。
form-gone = フォームを開いてから1時間以上たっています。最初からやり直してください。

operator-policy = [プライバシーポリシー](<{ $url }>)
operator-contact = 問題の報告先：{ $contact }

ranking-title = { $period ->
    [month] { $ranking }：今月
    [last-month] { $ranking }：先月
   *[all-time] { $ranking }：全期間
}
choice-month = 今月
choice-last-month = 先月
choice-all-time = 全期間
ranking-own-place = { $name }は{ $place }位です。
ranking-unranked = { $name }はまだランキングに入っていません。

refused-already-done = すでに完了しているため、何もしていません。
refused-draft-gone = すでに実行済みか、1時間以上たっています。もう一度コマンドを実行してください。
refused-unknown = その操作の対象は、このサーバーにはもうありません。始め方は `/help` で確認できます。
refused-unknown-command = 不明なコマンドかオプションです。Discordを再読み込みして一覧を更新し、もう一度お試しください。
refused-option = 読み取れないオプションがあります。Discordに表示される候補から選んで、もう一度お試しください。
refused-direct-message = croupierはサーバー専用です。ダイレクトメッセージでは使えません。
refused-no-manager = **サーバー管理**の権限が必要です。
refused-game-off = このサーバーでは `{ $command }` がオフです。管理者が `/settings` でオンにできます。
refused-wrong-channel = このサーバーでは、`{ $command }` は { $channels } で遊べます。
refused-no-access = ボットが後でここに投稿できないため、開始していません。このチャンネルで必要な権限：**{ $permissions }**
refused-not-in-thread = ボットがこのプライベートスレッドに参加しておらず、後で投稿できないため、開始していません。ここでメンションすると、ボットが参加します。
refused-not-in-server = このサーバーにはコマンドしか追加されておらず、ボットが後で投稿できないため、開始していません。管理者が[ボットを追加](<{ $url }>)できます。
refused-busy = 混み合っているため、処理できませんでした。少し待ってからお試しください。
refused-too-fast = 操作が速すぎて、処理できませんでした。少し間隔を空けてください。
refused-no-record-id = 「{ $typed }」は記録のIDではありません。IDは記録のハッシュの先頭{ $digits }桁以上です（例：3fa94c01b2de）。結果の下にあるハッシュ全体や、メッセージのリンクも使えます。
refused-several-records = { $id }で始まる記録が複数あります。ハッシュをもっと長く入力してください。
refused-no-record = このサーバーに記録{ $id }はありません。記録はゲームの終了時に作られます。IDはシードのハッシュとは別のものです。
refused-untold = ルーレットはまだ回っています。誰も先には見られません。止まってからお試しください。
fault = ボット側で問題が起きました。コインとゲームは無事です。少し待ってからお試しください。
fault-id = 何度も起きる場合は、ボットの運営者にID `{ $id }` を伝えてください。

permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-send-messages-in-threads = スレッドでメッセージを送信
permission-embed-links = 埋め込みリンク
permission-attach-files = ファイルを添付
permission-read-message-history = メッセージ履歴を読む
permission-connect = 接続

typed-half = 半分、はんぶん、半額、ハーフ
typed-all = 全部、ぜんぶ、全額、全て、すべて、全賭け、全ベット、オール、オールイン

amount-not-a-number = 「{ $typed }」は数値ではありません。
amount-negative = 「{ $typed }」はマイナスです。
amount-fractional = 「{ $typed }」には1コイン未満の端数があります。
amount-ambiguous = 「{ $typed }」は2通りに読めます。カンマは3桁区切りだけに、小数点はk・m・bを付けるときだけに使ってください。
amount-huge = 「{ $typed }」は10億を超えています。
amount-not-a-cap = 「{ $typed }」は上限倍率に使えません。2～1000倍で、2.91のように小数第2位まで指定できます。
amount-examples = `50`、`1000`、`2.5k`、`半分`、`全部` のように入力してください。
