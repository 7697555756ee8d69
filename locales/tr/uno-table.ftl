uno-lobby-title = Uno: kimler var?
uno-terms = { $target ->
    [0] Tek tur
   *[other] { $target } puanlık maç
}, kişi başı { $cards } kart, { $seconds ->
    [0] süre sınırı yok
   *[other] sıra başına { $seconds } sn
}.
uno-terms-stake = Kişi başı **bahis: { $stake }**. Kazanan potu alır; oyun başladıktan sonra ayrılanın bahsi yanar.
uno-terms-sealed = 🔒 Kartlar herkese açık bir rastgele sayıyla karılır, dağıtımı bot bile seçemez.
uno-terms-classic = Klasik kurallar; ayrıntılar için `/uno rules`.
uno-lobby-seats = **{ $taken }/{ $seats } koltuk dolu**
uno-lobby-host = { $name } (masa sahibi)
uno-lobby-closes = Masa sahibi Başlat düğmesine basar. Kimse dokunmazsa lobi { $when } kapanır.
uno-join = Katıl
uno-join-for = Katıl ({ $stake })
uno-leave = Ayrıl
uno-start = Başlat
uno-add-computer = Bilgisayar ekle
uno-play-computer = Bilgisayarla oyna
uno-rules-menu = Ev kuralları: yok
uno-computers-menu = Bilgisayar seviyesi
uno-add-level = Ekle: { $level }
uno-remove-computer = Sonuncuyu çıkar
uno-level = { $level ->
    [easy] kolay
    [hard] zor
   *[normal] normal
}
uno-level-meaning = { $level ->
    [easy] Uyan herhangi bir kartı oynar
    [hard] Kartları hatırlar, ileriyi düşünür
   *[normal] Jokerlerini saklar ve saldırır
}

uno-how-to-get-cards = Oyundaysan kartlarını gizlice görmek için **Elim** düğmesine bas.
uno-title = Uno
uno-title-match = Uno · { $target } puanlık maç, tur { $round }
uno-seat = { $name }: **{ $cards } kart**
uno-wants-to-end = bitirmek istiyor
uno-pot = Pot: { $pot }
uno-host = Masa sahibi: { $name }
uno-catch-hint = **UNO** demeden tek karta düşeni **Yakala**, 2 kart çeksin.
uno-shuffle = Karıştırma hash'i: `{ $hash }`
uno-ping-dealt = { $others }: kartlar dağıtıldı. Kartlarını görmek için **Elim** düğmesine bas.

uno-turn = { $who ->
    [you] **Sıra sende**
   *[other] **Sıra: { $name }**
}
uno-turn-color = { $turn } · renk seçimi
uno-turn-swap = { $turn } · el kiminle değişecek?
uno-turn-penalty = { $turn }, ceza **{ $cards } kart**
uno-turn-ends = { $turn } · süre { $when } doluyor
uno-last-chance = ⚠️ Üst üste { $missed } sıra kaçırdın. Bir tane daha kaçırırsan yerini kaybedersin.
uno-last-chance-staked = ⚠️ Üst üste { $missed } sıra kaçırdın. Bir tane daha kaçırırsan yerini ve bahsini ({ $stake }) kaybedersin.

uno-hand = Elim
uno-draw = Çek
uno-pass = Pas
uno-call = UNO
uno-catch = Yakala
uno-accept = { $cards } kartı al
uno-challenge = İtiraz et
uno-bluff = { $card } (blöf)
uno-top-card = Yerdeki kart: **{ $card }**
uno-your-cards = { $cards ->
    [one] Son kartın:
   *[other] { $cards } kartın var:
}
uno-count = { $who ->
    [you] Sen **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = Çektiğin kart uyuyor: **{ $card }**
uno-they-held = { $name } adlı oyuncunun eli: { $cards }
uno-challenge-terms = **İtiraz et**: rakibin elinde { $color } varsa { $cards } kartı o çeker. Yoksa sen { $more } kart çekersin.
uno-hand-lasts = Saat { $time } olana kadar güncellenir. Her basış süreyi yeniler.
uno-hand-paused = Bu el artık oyunu takip etmiyor, çünkü Discord buna son basıştan sonra yalnızca 15 dakika izin veriyor. Geri getirmek için **Elim** düğmesine bas.
uno-hand-replaced = Kartların başka bir mesaja taşındı.

uno-did = { $who ->
    [you] Sen: { $deeds }
   *[other] { $name }: { $deeds }
}
uno-took = { $who ->
    [you] { $cards } kart aldın
   *[other] { $name }, { $cards } kart aldı
}
uno-skipped = { $who ->
    [you] Sıran atlandı
   *[other] { $name } atlandı
}
uno-whom = { $who ->
    [you] sen
   *[other] { $name }
}
uno-earlier-turns = (ve önceki sıralar)
uno-timed-out = süre doldu
uno-went = oyun terk edildi
uno-was-removed = üst üste { $missed } sıra kaçırıldı, koltuk kaybedildi
uno-was-kicked = masa sahibi veya bir yönetici masadan çıkardı
uno-called = UNO dendi
uno-caught = UNO demeyen yakalandı ({ $whom })
uno-drew = { $cards ->
    [0] çekecek kart kalmadı
   *[other] { $cards } kart çekildi
}
uno-played = { $card } oynandı
uno-jumped-in = { $card } ile araya girildi
uno-named = { $color } seçildi
uno-found-bluff = itiraz edildi ({ $whom }): blöf çıktı
uno-found-no-bluff = itiraz edildi ({ $whom }): blöf değil
uno-swapped = el takası yapıldı ({ $whom })
uno-passed-on = tüm eller döndürüldü

uno-forfeit-question = Oyundan ayrılıyor musun? Bahsin (**{ $stake }**) potta kalır ve geri dönemezsin. Oyunu bitirip potu paylaşmak için tüm oyuncular `/uno end` kullanabilir.
uno-forfeit = Ayrıl, bahis yansın
uno-stay = Kal
uno-left-lobby = { $stake ->
    [0] Masadan ayrıldın.
   *[other] Masadan ayrıldın, bahsin ({ $stake }) iade edildi.
}
uno-you-left = Oyundan ayrıldın.
uno-you-timed-out = Üst üste { $missed } sıra kaçırdığın için Uno masasındaki yerini kaybettin.
uno-you-were-kicked = Masa sahibi veya bir yönetici seni oyundan çıkardı.
uno-stake-lost = { $why } Bahsin ({ $stake }) potta kaldı.
uno-kicked = { $asker }, { $name } adlı oyuncuyu masadan çıkardı.
uno-ended = { $asker } masayı kapattı.
uno-end-asked = { $asker } oyunu bitirip potu paylaşmak istiyor. Bunun için iki dakika içinde, { $asker } oynamaya devam etmeden `/uno end` kullanması gerekenler: { $others }.

uno-wins = { $count ->
    [one] Kazanan: { $names }
   *[other] Kazananlar: { $names }
}
uno-wins-match = { $count ->
    [one] { $target } puanlık maçın galibi: { $names }
   *[other] { $target } puanlık maçın galipleri: { $names }
}
uno-you-win = 🏆 **Kazandın!**
uno-game-over = Oyun bitti. **{ $wins }.**
uno-closed = Uno: masa kapandı
uno-closed-briefly = Masa kapandı.
uno-round-over = Uno: { $round }. tur bitti
uno-round-won = **{ $names }**, { $round }. turu kazanıp { $points } puan aldı.
uno-went-out = **{ $name }**, { $turns } sıra sonunda **{ $card }** ile elini bitirip { $points } aldı.
uno-last-seated = Masada yalnızca **{ $name }** kaldı.
uno-no-progress = Tur { $turns } sıradan sonra tıkandı, en düşük el kazandı: **{ $name }**, { $points }.
uno-score = { $name }: { $score }
uno-points-held = elinde { $points } puan kaldı
uno-comparison = Bu tur, aynı büyüklükte simüle edilen turların { $share } kadarından { $length ->
    [longer] uzundu
   *[shorter] kısaydı
}; onlar ortalama { $mean } sıra sürüyor.
uno-next-deal = Sonraki tur { $when } dağıtılacak.
uno-pot-paid = Pottaki **{ $pot }** ödendi.
uno-end-called = Oyun erken bitirildi.
uno-end-idle = Çok uzun süre hiçbir şey olmadı.
uno-end-deserted = Tüm üyeler ayrıldı.
uno-end-channel-gone = Kanalı silindi veya kapatıldı.
uno-end-seal-refused = Dağıtımın mührünü bu kanalda paylaşamadım.
uno-all-refunded = { $cause } Herkesin bahsi ({ $stake }) iade edildi.
uno-pot-shared = { $cause } Masada kalanlar potu paylaştı.
uno-rematch = Rövanş
uno-rematch-for = Rövanş ({ $stake })
uno-rematch-joined = { $stake ->
    [0] Rövanşa katıldın. Masa sahibi başlatacak.
   *[other] Rövanşa { $stake } ile katıldın. Masa sahibi başlatacak.
}
