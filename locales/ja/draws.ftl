draw-number = { $earlier ->
    [0] { $channel } の抽選 #{ $number }。{ $host }は直前の1時間に、このサーバーでほかの抽選をしていません。
   *[other] { $channel } の抽選 #{ $number }。{ $host }は直前の1時間に、このサーバーですでに{ $earlier }回抽選しています。
}
draw-unequal = ⚖️ { $picks ->
    [1] 確率は均等ではありません
   *[other] 最初に選ばれる確率は均等ではありません
}。最高は**{ $name }**の{ $most }、最低は{ $least }でした。
draw-unequal-entries = ⚖️ 確率は均等ではありません。一部の応募者は{ $entries }口、ほかは1口でした。

edit-line = - { $term ->
    [prize] 賞品
    [prizes] 賞品一覧
    [description] 説明
    [winners] 当選者数
    [ends] 終了日時
   *[other] { $term }
}：{ $from } → { $to }
edit-text = 「{ $text }」
edit-none = なし
change-cause = { $cause ->
    [changed_outside] 保存された条件がボットの外で変更されたため
    [unclaimed] 期限内に賞品を受け取らなかったため
    [lost_role] 必要なロールがなくなったため
   *[left_server] サーバーから退出したため
}

seal-of-draw = 🔒 **抽選 #{ $number }を封印しました。** リストはもう変更できません。数秒後に出る公開乱数で結果が決まります。
seal-of-deal = 🔒 **ラウンド{ $round }の配り方を封印しました。** 席とルールはもう変更できません。数秒後に出る公開乱数でシャッフルします。
seal-hash = 封印：`{ $hash }`
seal-waiting = 🔒 **封印済み。** 公開乱数が出るまで数秒お待ちください…
seal-drand-is-late = 🔒 **封印済み。** ⚠️ 公開乱数の提供元drandが応答しません。ほかの乱数は使わず、再試行を続けます。
seal-cannot-post = 🔒 **封印済み。** ⚠️ このチャンネルに封印を投稿できず、抽選が止まっています。ボットの権限を確認してください。
seal-given-up = このチャンネルに封印を投稿できなかったため、**抽選していません**。
seal-decided = 🔒 [封印]({ $url })の投稿後に、公開乱数で決まりました。
seal-drand-is-down = 公開乱数の提供元drandが応答しないため、封印していません。後でやり直すか、公開乱数なしで続けられます。その場合も結果は検証できますが、ボットの運営者が結果を選べる余地が残ります。
seal-draw-without = 公開乱数なしで抽選
seal-deal-without = 公開乱数なしで開始
seal-started-without = 公開乱数なしでゲームを開始しました。
seal-list-is-sealed = このリストの封印済みの抽選が結果待ちのため、抽選していません。結果が出てからお試しください。
seal-not-drawn = このルーレットの最新の回は封印済みで、結果がありません。状況は `/wheel history` で確認できます。

draws-title = 抽選の履歴（新しい順）
draws-empty = ここではまだ抽選していません。`/wheel spin` を試してみましょう。
draws-hint = `/verify` にIDを入力すると検証できます。
draws-spin = ルーレット{ $number }回目
draws-teams = チーム分け
draws-raffle = 抽選会
draws-outcome = { $what }：{ $outcome }
draws-progress = { $progress ->
    [running] 抽選前
    [cancelled] 中止
    [sealed] 封印済み、結果待ち
    [never-drawn] 封印を投稿できず、抽選なし
   *[turning] ルーレット回転中
}
draws-no-winner = 当選者なし
draws-host = { $earlier ->
    [0] 主催：{ $host }
   *[other] 主催：{ $host }（直前の1時間に{ $earlier }回抽選）
}
