command-verify = 結果を検証し、自分でも確かめられる記録を受け取る
command-verify-id = 最近の結果、そのメッセージのリンク、または結果の下のハッシュ

verify-valid = ✅ 記録は有効です
verify-invalid = ❌ 記録は無効です
verify-other-hash = ハッシュが、投稿された{ $hash }と一致しません。
verify-flaw-unknown-format = このバージョンのボットでは検証できない形式です。
verify-flaw-hash = 内容が記載のハッシュと一致しません。改変されたか、破損しています。
verify-flaw-form = 一部が欠けているか、書式や位置が正しくありません。
verify-flaw-rules = 条件、記録された手、結果のいずれかがゲームのルールに合いません。
verify-flaw-seed = シードが、事前に確定したものと違います。
verify-flaw-beacon = 公開乱数がない、正しくない、または不要なのに含まれています。
verify-flaw-outcome = 再計算した結果が、記載と異なります。
verify-flaw-payout = 記録された手から計算した払い戻しが、記載と異なります。
verify-flaw-chain = 以前の抽選、ラウンド、変更とのつながりが途切れています。
verify-on-the-page = これはボット自身の判定です。[自分の端末で検証する]({ $url })
verify-file-on-the-page = これはボット自身の判定です。自分の端末で検証するには、ファイルを保存して[このページ]({ $url })で選んでください。
verify-yourself = このボットなしで検証する：`croupier verify { $file }`
verify-too-large = 記録のファイルが、このサーバーのアップロード上限を超えています。
verify-page-of = { $page }/{ $pages }ページ

verify-suggestion = { $kind ->
    [mines] あなたのマインズ
    [uno] UNO
    [teams] チーム分け
    [raffle] 抽選会
    [seal] 封印済みの抽選
   *[spin] ルーレット
}{ $number ->
    [0] {""}
   *[other] {" "}#{ $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] たった今
   *[other] { $count }分前
}
verify-hours-ago = { $count }時間前
verify-days-ago = { $count }日前
verify-other-server = 別のサーバーのメッセージです。そのサーバーで `/verify` を使ってください。
verify-message-gone = そのメッセージは削除されています。各抽選とIDは `/wheel history` で確認できます。
verify-message-hidden = そのメッセージを読めません。そのチャンネルで、ボットに**チャンネルを見る**と**メッセージ履歴を読む**の権限が必要です。メッセージの**検証**ボタンや、その下のハッシュは権限なしでも使えます。
verify-message-has-no-record = そのメッセージには、このボットの結果がありません。記録はゲームの終了時に作られます。

verify-someone = 誰か
verify-me = ボット
verify-titled = **{ $title }**
verify-names = { $count }件の名前
verify-winners = 当選者{ $count }人
verify-entrants = 応募者{ $count }人
verify-entries = { $count }口
verify-spun = **{ $host }**が{ $when }に、{ $names }から{ $winners }を抽選しました。
verify-resting = ほかに{ $count }人は選出済みのため、対象外でした。
verify-source = { $among ->
    [any-reaction] 対象は、[このメッセージ]({ $url })にリアクションした人です。
    [reaction] 対象は、[このメッセージ]({ $url })に { $what } でリアクションした人です。
    [vote] 対象は、[この投票]({ $url })で「{ $what }」を選んだ人です。
    [mentions] 対象は、[このメッセージ]({ $url })でメンションされた人です。
    [file] 対象は、[このメッセージ]({ $url })のファイル「{ $what }」にある名前です。
   *[lines] 対象は、[このメッセージ]({ $url })の各行です。
}
verify-owed = 自分の番に不在だった人が、ほかの全員より先に選ばれました。
verify-called-first = 優先された人
verify-last-standing = ルーレットでは、ほかの名前を外していく形で表示しました。
verify-prizes = 賞品
verify-split = **{ $host }**が{ $when }に、{ $names }を{ $count }チームに分けました。どの分け方も同じ確率でした。
verify-team = チーム{ $number }
verify-sealed = これは封印です。{ $when }に抽選の条件を確定したもので、結果は含みません。
verify-raffled = **{ $host }**主催の**{ $prize }**の抽選会です。{ $when }に、{ $entrants }から抽選しました。
verify-frozen = **{ $host }**主催の**{ $prize }**の抽選会のリストです。{ $when }に{ $entrants }で確定したもので、結果は含みません。
verify-no-winner = 当選者はいません。
verify-mined = **{ $player }**が{ $when }に、地雷{ $hazards }個の盤面に{ $bet }をベットし、{ $ending ->
    [hit] 地雷を踏みました。
    [gave-up] 降参しました。
   *[collected] { $paid }を回収しました。
}
verify-cells = 開けたマス（上の行から数えた番号）：{ $cells }
verify-fraction = 払い戻しは1コイン単位です。次のラウンドに繰り越す端数は、{ $before }から{ $after }になりました。
verify-dealt = { $players }が{ $when }に、UNOのラウンド{ $round }をプレイしました（{ $rules }）。
verify-computer = { $name }（CPU）
verify-replayed = シャッフルから全{ $moves }手を再現し、ルールどおりであることを確認しました。
verify-round-won = 🎉 **{ $names }**が{ $points }点を獲得しました。
verify-broken-off = ラウンドが中断されたため、勝者はいません。
verify-scores = ここまでの点数（{ $target }点先取）
verify-score = { $name }：{ $points }
verify-rounds = 以前のラウンド（すべて再現済み）
verify-round = ラウンド{ $round }：{ $result }

verify-won = 🎉 **{ $name }**の当選確率は**{ $chance }**でした。
verify-won-a-pick = 🎉 **{ $name }**が{ $pick }人目に選ばれる確率は**{ $chance }**でした。
verify-more-winners = …ほか{ $count }人（下に記載）
verify-other-winners = ほかの当選者
verify-equal = 確率は全員同じでした。
verify-bonus-unchecked = 記録にはロールの情報がないため、誰にボーナスの資格があったかは確認できません。
verify-chances = 最初に選ばれる確率
verify-share = { $name }：{ $entries }、{ $chance }
verify-shares = { $entries }の{ $count }人：各{ $chance }

verify-changed = { $before ->
    [0] ✏️ 抽選後に、下記のとおり当選者が変更されました。
   *[other] { $after ->
        [0] ✏️ 締め切り前に、下記の変更がありました。
       *[other] ✏️ 締め切り前と抽選後に、下記の変更がありました。
    }
}
verify-after-the-draw = 抽選後
verify-before-the-close = 締め切り前
verify-change = **{ $who }**が{ $when }に{ $what ->
    [edited] 抽選会を編集しました
    [ended-early] 早めに締め切りました
    [cancelled] 中止しました
    [passed-over] 当選者を対象外としました
   *[rerolled] 再抽選しました
}。理由：{ $why }
verify-removal = **{ $who }**が{ $when }に**{ $name }**を除外しました。理由：{ $why }
verify-restoration = **{ $who }**が{ $when }に**{ $name }**を戻しました。理由：{ $why }
verify-prize-won = { $prize }：**{ $name }**
verify-claims-unchecked = 記録には受け取りの情報がないため、未受け取りだったという点はボットの申告です。
verify-replacement = - { $old } → { $new }
verify-nobody-left = 繰り上がる人なし

verify-you-were-removed = **{ $who }**が{ $when }に、あなたをこの抽選会から除外しました。理由：{ $why }
verify-you-were-replaced = あなたは当選しましたが、**{ $who }**が{ $when }に当選を取り消しました。理由：{ $why }
verify-you-won = あなたはこの抽選会の当選者です。{ $standing }
verify-you-were-in = あなたは{ $entries }で応募し、抽選の順位は{ $places }人中{ $place }位でした。
verify-you-are-listed = あなたは{ $entries }でこのリストに載っています。
verify-you-were-not-in = あなたはこの抽選会に応募していません。

verify-level-record = 乱数はボット自身が選んだため、ボットの運営者が結果を選べた可能性があります。
verify-level-commitment = 乱数は事前に確定していましたが、ボットの運営者はその値を知っていました。
verify-level-beacon = [条件がすべて確定]({ $url })した後に公開乱数で決まったため、主催者もボットの運営者も結果を選べませんでした。
verify-late = ⚠️ そのメッセージは、予定の{ $due }より遅れて{ $posted }に投稿されました。障害が原因の場合もありますが、ボットの運営者は遅れ3秒ごとに結果を引き直せたことになります。

verify-hashes = シードとハッシュ
verify-seed = シード：`{ $seed }`
verify-commitment = 開始時に表示したシードのハッシュ：`{ $hash }`
verify-list-hash = リストのハッシュ：`{ $hash }`
verify-list-posted = [投稿時のリスト]({ $url })
verify-drand-round = drandの番号：`{ $round }`
verify-opening = この抽選の開始記録：`{ $hash }`
verify-previous-opening = 前の抽選の開始記録：`{ $hash }`
verify-amendment = 最新の変更の記録：`{ $hash }`
