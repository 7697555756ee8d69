command-settings = ゲームのオン・オフ、遊べるチャンネル、上限を設定する

settings-title = 設定
settings-game-off = **{ $game }**はオフです。
settings-game-off-in = **{ $game }**はオフです。オンにすると { $channels } だけで遊べます。
settings-game-everywhere = **{ $game }**はすべてのチャンネルでオンです。
settings-game-in = **{ $game }**は { $channels } でオンです。
settings-new-games-only = 変更は新しいゲームから適用されます。進行中のゲームは最後まで遊べます。
settings-turn-off = オフにする
settings-turn-on = オンにする
settings-channels-purpose = メニューで、{ $game }を一部のチャンネルとそのスレッドに限定できます。未選択なら、どこでも遊べます。
settings-channels = { $game }：全チャンネル

settings-coins = コイン
settings-largest-bet = ベット上限：**{ $largest }**
settings-cap = マインズの上限倍率：**{ $cap }**
settings-gifts-on = メンバー間のギフト：**オン**
settings-gifts-off = メンバー間のギフト：**オフ**
settings-limits = 上限
settings-turn-gifts-off = ギフトをオフ
settings-turn-gifts-on = ギフトをオン
settings-largest-bet-input = ベット上限（10～1b、1bは10億）
settings-cap-input = マインズの上限倍率（2～1000倍）
settings-bet-too-small = { $bet }では少なすぎて遊べません。ベット上限は10～10億コインで指定してください。
settings-unchanged = 何も変更していません。

settings-raffles = 抽選会
settings-no-host-role = 主催できる人：「サーバー管理」か「イベントの管理」の権限があるメンバー
settings-host-role = 主催できる人：{ $role } と、「サーバー管理」か「イベントの管理」の権限があるメンバー
settings-beacon-on = 公開乱数：**オン**
settings-beacon-off = 公開乱数：**オフ**
settings-beacon-meaning = drandの公開乱数を使うと、ボットでさえ当選者を選べなくなります。主催者は `beacon` で個別に変更できます。
settings-turn-beacon-off = 公開乱数をオフ
settings-turn-beacon-on = 公開乱数をオン
settings-host-role-purpose = メニューで選んだロールのメンバーも、抽選会を主催できます。
settings-host-role-menu = 主催者ロール：なし

settings-region = 言語と時刻
settings-language = 公開メッセージの言語：**{ $language }**
settings-language-auto = Discordの設定に従う
settings-language-choice = 公開メッセージ：{ $language }
settings-language-purpose = メニューで公開メッセージの言語を選べます。本人だけに見える返信は、各メンバーの言語になります。
settings-zone = タイムゾーン：**{ $zone }**
settings-zone-meaning = 入力された日時と、ランキングの月の区切りに使います。
settings-zone-input = タイムゾーン
settings-zone-hint = Asia/Tokyo、America/New_York、UTCなど
settings-bad-zone = 不明なタイムゾーンです。Asia/Tokyo、America/New_York、UTCのように入力してください。
settings-near-zones = 近い候補：{ $zones }

settings-page = 「サーバー管理」の権限があるメンバーは、`/settings` でゲームごとのオフやチャンネルの限定、ベット上限、ギフトのオフ、抽選会の主催者ロール、言語、タイムゾーンを設定できます。
