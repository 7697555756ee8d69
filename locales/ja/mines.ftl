command-mines = 4×4の盤面でマスを開け、地雷を踏む前にコインを回収する
command-mines-bet = ベット額：50、1000、2.5k、半分、全部（省略時は20）
command-mines-hazards = 地雷の数。多いほど高配当（省略時は3）
command-mines-private = 盤面を自分だけに表示する

mines-title = マインズ · { $name }
mines-bet = ベット{ $bet } · 地雷{ $hazards }
mines-collect-pays = 回収で**{ $amount }**
mines-open-first = マスを開けてスタート
mines-next = 次もセーフなら
mines-next-range = **{ $least }**～**{ $most }**
mines-next-most = 最大**{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = %はセーフの確率。4×4に見えなければ ↔️ をタップ
mines-cap = 倍率が{ $cap }を超えるマスは選べません。
mines-locked = 盤面は確定済み `{ $hash }`

mines-collect = 回収
mines-random = ランダム
mines-give-up = 降参
mines-still-open = このラウンドがまだ途中のため、新しいベットは受け付けていません。
mines-ask-to-give-up = **降参しますか？** 払い戻しはなく、ベットした{ $bet }を失います。
mines-give-up-for-good = 降参する
mines-keep-playing = 続ける

mines-collected = 💰 { $name }が{ $paid }を回収
mines-cleared = 🏆 { $name }が盤面をクリア
mines-hit = 💥 { $name }が地雷を踏みました
mines-gave-up = 🏳️ { $name }が降参しました
mines-was-cleared = 挑戦できるマスがなくなったため、{ $paid }を払い戻しました。
mines-gain = **{ $net }**（ベット{ $bet }、倍率{ $multiplier }）
mines-loss = **{ $net }**：ベットを失いました
mines-balance = 残高：**{ $balance }**
mines-again = もう一度
mines-change = ベット変更
mines-odds = 確率

mines-form-title = 次のラウンド
mines-form-bet = ベット額：50、2.5k、半分、全部
mines-form-hazards = 地雷の数：3、4、5

mines-not-yours = ほかの人のラウンドです。`/mines` で自分のラウンドを始められます。
mines-cannot-afford = 残高が{ $balance }のため、そのベットには足りません。
mines-above-largest = { $bet }は、このサーバーのベット上限を超えています。
mines-below-smallest = { $bet }は、最低ベット額に届きません。
mines-bad-hazards = 地雷の数は3、4、5のどれかで、「{ $typed }」は使えません。コインは減っていません。
mines-allowed = ベットできるのは{ $least }～{ $most }です。コインは減っていません。
mines-allowed-after-refill = 最低ベット額は{ $least }です。補充すればまた遊べます。コインは減っていません。
mines-allowed-later = 最低ベット額は{ $least }です。プレイ中のゲームが終わると補充できます。コインは減っていません。
mines-offer = { $bet }をベット
mines-offer-all = { $bet }をベット（全額）

mines-odds-title = マインズの確率
mines-odds-page =
    各マスには、セーフの確率が正確に表示されます。危険なマスほど配当が高く、どのマスを選んでも還元率は平均97%です。

    マスごとに確率が違うのは、**7のルール**があるためです。地雷のマス番号の積と和は、7で割った余りが等しくなります。マス番号は次のとおりです。
mines-odds-top = 地雷が3個、4個、5個のときの最大倍率は、それぞれ{ $three }、{ $four }、{ $five }です。
mines-summary = `/mines`：マスを開け、地雷を踏む前にコインを回収します。
mines-page =
    `/mines` では、3～5個の地雷が隠れた4×4の盤面にゲーム用コインを賭けます。セーフのマスを開けるたびに**回収**でもらえる額が増え、地雷を踏むとすべて失います。**ランダム**を押すと、おまかせで1マス開けます。

    盤面は最初のタップの前に確定しており、結果の下の**検証**で確かめられます。
mines-try = マインズを試す
