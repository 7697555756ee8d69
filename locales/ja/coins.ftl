command-coins = このサーバーのゲーム用コイン
command-coins-balance = コインの残高を見る
command-coins-balance-member = 残高を見るメンバー
command-coins-refill = 残高が10コイン未満のとき、1,000コインに戻す
command-coins-history = コインの増減の履歴。それぞれの結果も検証できます
command-coins-top = マインズの収支ランキング（補充・ギフト・付与は対象外）
command-coins-top-period = 集計期間（省略時は全期間）
command-coins-give = メンバーにコインを贈る。贈った分は24時間、補充額から引かれます
command-coins-give-member = 贈る相手
command-coins-give-amount = 枚数：50、1000、2.5k、半分、全部
command-coins-grant = メンバーのコインを公開で付与・没収する（管理者用）
command-coins-grant-member = 残高を変えるメンバー
command-coins-grant-amount = 枚数：500や2.5kで付与、-500で没収
command-coins-grant-reason = 理由。全員に表示され、相手の履歴に残ります

coins-own-balance = 残高は**{ $balance }**です。
coins-their-balance = { $name }の残高は**{ $balance }**です。
coins-in-play = ほかに{ $staked }を賭けています。
coins-fraction = 端数の{ $fraction }コインは、次の払い戻しに繰り越されます。
coins-refilled = 補充しました。残高は**{ $balance }**です。
coins-refilled-less = 過去24時間に贈った分を引いて補充しました。残高は**{ $balance }**です。

coins-gift = 🎁 { $giver }が{ $receiver }に**{ $amount }**を贈りました。
coins-granted = 🏅 { $manager }が{ $member }に**{ $amount }**を付与しました。
coins-taken = { $manager }が{ $member }から**{ $amount }**を没収しました。
coins-reason = 理由：{ $reason }

coins-top = マインズの収支
coins-top-empty = この期間にラウンドを終えた人はいません。`/mines` で始めましょう。
coins-top-line = { $name }：**{ $net }**（{ $rounds }ラウンド）

history-title = コインの履歴（新しい順）
history-empty = まだ履歴はありません。最初の残高は{ $balance }です。`/mines` で遊んでみましょう。
history-after = { $time } · 残高 { $balance }
history-someone = 誰か
history-welcome = { $amount }でスタートしました。
history-refill = { $amount }を補充しました。
history-erased = { $amount }が消去されました。
history-mines-bet = マインズで{ $amount }をベットしました。
history-mines-lost = マインズで負けました。
history-mines-paid = マインズで{ $amount }を獲得しました。
history-uno-stake = UNOで{ $amount }を賭けました。
history-uno-refund = UNOで{ $amount }が返却されました。
history-uno-lost = UNOで賭け金を失いました。
history-uno-won = UNOで{ $amount }を獲得しました。
history-gave = { $name }に{ $amount }を贈りました。
history-received = { $name }から{ $amount }をもらいました。
history-granted = { $name }から{ $amount }を付与されました。
history-taken = { $name }に{ $amount }を没収されました。

coins-enough = 残高は{ $balance }です。補充できるのは{ $least }コイン未満のときだけです。
coins-stake-in-play = まだ{ $staked }を賭けています。先にそのゲームを終えてください。途中のラウンドは `/mines` で再表示できます。
coins-gave-too-much = 過去24時間に贈った{ $given }は、補充額から引かれます。補充できるのは{ $time }です。
coins-bot = ボットはコインを持てません。
coins-stranger = その人はこのサーバーにいないため、コインは移動していません。
coins-self = 自分にはコインを贈れません。
coins-gifts-off = このサーバーではギフトがオフです。管理者が `/settings` でオンにできます。
coins-nothing = 0コインになるため、コインは移動していません。
coins-cannot-give = 残高が{ $balance }しかないため、贈れませんでした。
coins-cannot-take = 相手の残高は{ $balance }です。マイナスにはできないため、没収していません。
coins-no-reason = 理由を入力してください。全員に表示され、相手の履歴に残ります。
coins-grant-examples = 付与は `500` や `2.5k`、没収は `-500` のように入力してください。
coins-too-rich = 残高が上限の{ $largest }を超えるおそれがあります。コインは増減していません。贈るか使って減らしてから、もう一度お試しください。

coins-name = コイン
coins-page =
    各サーバーで、ゲーム用の1,000コインからスタートします。購入・売却・換金はできません。

    `/coins balance` で残高を、`/coins history` で履歴を確認できます。
    `/coins refill` は、10コイン未満になったときの補充です。
    `/coins give` でコインを贈れます。贈った分は24時間、補充額から引かれます。
    `/coins top` は、今月・先月・全期間のランキングです。
    `/coins grant` で、管理者が賞金を付与できます。
