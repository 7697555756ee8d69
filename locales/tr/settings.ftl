command-settings = Hangi oyunların nerede açık olacağını ve sınırlarını seç

settings-title = Ayarlar
settings-game-off = **{ $game }** kapalı.
settings-game-off-in = **{ $game }** kapalı; açılınca yalnızca şurada oynanır: { $channels }.
settings-game-everywhere = **{ $game }** her kanalda açık.
settings-game-in = **{ $game }** şurada açık: { $channels }.
settings-new-games-only = Değişiklikler yeni oyunlar için geçerlidir. Süren oyunlar bitirilebilir.
settings-turn-off = Kapat
settings-turn-on = Aç
settings-channels-purpose = Menü, { $game } oyununu belirli kanallarla ve alt başlıklarıyla sınırlar. Kanal seçilmezse her yerde oynanır.
settings-channels = { $game } kanalları: tümü

settings-coins = Jetonlar
settings-largest-bet = En yüksek bahis: **{ $largest }**
settings-cap = Mayın'da en yüksek çarpan: **{ $cap }**
settings-gifts-on = Üyeler arası hediye: **açık**
settings-gifts-off = Üyeler arası hediye: **kapalı**
settings-limits = Sınırlar
settings-turn-gifts-off = Hediyeleri kapat
settings-turn-gifts-on = Hediyeleri aç
settings-largest-bet-input = En yüksek bahis (10 ile 1 milyar arası)
settings-cap-input = Mayın tavanı (bahsin 2-1000 katı)
settings-bet-too-small = { $bet } oynamak için çok az. En yüksek bahis 10 ile bir milyar jeton arasında olabilir.
settings-unchanged = Hiçbir şey değişmedi.

settings-raffles = Çekilişler
settings-no-host-role = Düzenleyebilenler: Sunucuyu Yönet veya Etkinlikleri Yönet izni olanlar
settings-host-role = Düzenleyebilenler: { $role } rolündekiler, ayrıca Sunucuyu Yönet veya Etkinlikleri Yönet izni olanlar
settings-beacon-on = Herkese açık rastgele sayı: **açık**
settings-beacon-off = Herkese açık rastgele sayı: **kapalı**
settings-beacon-meaning = drand'in herkese açık rastgele sayısı sayesinde çekilişin kazananlarını bot bile seçemez. Düzenleyen, `beacon` ile bunu değiştirebilir.
settings-turn-beacon-off = drand'i kapat
settings-turn-beacon-on = drand'i aç
settings-host-role-purpose = Menüden seçilen rolün üyeleri de çekiliş düzenleyebilir.
settings-host-role-menu = Düzenleyen rolü: yok

settings-region = Dil ve saat
settings-language = Herkese açık mesajların dili: **{ $language }**
settings-language-auto = Discord'daki ayara göre
settings-language-choice = Herkese açık mesajlar: { $language }
settings-language-purpose = Menü, herkese açık mesajların dilini seçer. Özel yanıtlar her üyenin kendi dilinde olur.
settings-zone = Saat dilimi: **{ $zone }**
settings-zone-meaning = Yazılan tarihler bu dilime göre okunur, sıralamaların ayları da buna göre işler.
settings-zone-input = Saat dilimi
settings-zone-hint = Europe/Istanbul, Europe/Berlin veya UTC
settings-bad-zone = Bu saat dilimini tanımıyorum. Europe/Istanbul, Europe/Berlin veya UTC gibi bir ad kullan.
settings-near-zones = Benzerleri: { $zones }.

settings-page = Sunucuyu Yönet izni olanlar `/settings` ile her oyunu kapatabilir veya belirli kanallarla sınırlayabilir, bahislere sınır koyabilir, hediyeleri kapatabilir, çekiliş düzenleyecek bir rol seçebilir, dili ve saat dilimini ayarlayabilir.
