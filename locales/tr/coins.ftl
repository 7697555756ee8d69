command-coins = Bu sunucudaki oyun jetonların
command-coins-balance = Kaç jetonun olduğunu gör
command-coins-balance-member = Bakmak istediğin başka biri
command-coins-refill = 10'dan az jetonun kaldığında 1000 jetona dön
command-coins-history = Jetonlarındaki her değişikliği gör, her sonucu doğrula
command-coins-top = Mayın'da en çok kazananlar (takviyeler, hediyeler ve yöneticinin verdikleri sayılmaz)
command-coins-top-period = Hangi sonuçlar sayılsın (boşsa tüm zamanlar)
command-coins-give = Başka bir üyeye jeton ver. Verdiklerin 24 saat boyunca takviyelerinden düşülür
command-coins-give-member = Kime verilecek
command-coins-give-amount = Miktar: 50, 1000, 2.5k, yarısı veya hepsi
command-coins-grant = Herkesin gözü önünde bir üyeye yeni jeton ver veya ondan al (yöneticiler)
command-coins-grant-member = Kimin bakiyesi değişecek
command-coins-grant-amount = Miktar: 500 veya 2.5k verir, -500 alır
command-coins-grant-reason = Nedeni. Herkes görür ve üyenin geçmişinde kalır

coins-own-balance = Bakiyen: **{ $balance }**.
coins-their-balance = { $name }: **{ $balance }**.
coins-in-play = Ayrıca oyunda: { $staked }.
coins-fraction = Artan { $fraction } jeton sonraki ödemeye devrediliyor.
coins-refilled = Takviye yapıldı. Bakiyen: **{ $balance }**.
coins-refilled-less = Son 24 saatte verdiklerin düşülerek takviye yapıldı. Bakiyen: **{ $balance }**.

coins-gift = 🎁 { $giver }, { $receiver } adlı üyeye **{ $amount }** hediye etti.
coins-granted = 🏅 { $manager }, { $member } adlı üyeye **{ $amount }** verdi.
coins-taken = { $manager }, { $member } adlı üyeden **{ $amount }** aldı.
coins-reason = Neden: { $reason }

coins-top = Mayın kazançları
coins-top-empty = Bu dönemde tur bitiren olmadı. `/mines` ile bir tur başlat.
coins-top-line = { $name }: { $rounds } turda **{ $net }**

history-title = Jetonların, yeniden eskiye
history-empty = Henüz bir şey yok. { $balance } ile başlıyorsun; `/mines` komutunu dene.
history-after = { $time } · bakiye { $balance }
history-someone = Biri
history-welcome = { $amount } ile başladın.
history-refill = { $amount } takviye aldın.
history-erased = Bakiyendeki { $amount } silindi.
history-mines-bet = Mayın'a { $amount } yatırdın.
history-mines-lost = Bir Mayın turunu kaybettin.
history-mines-paid = Mayın'dan { $amount } aldın.
history-uno-stake = Uno'ya { $amount } yatırdın.
history-uno-refund = Uno'dan { $amount } geri aldın.
history-uno-lost = Uno'da bahsini kaybettin.
history-uno-won = Uno'dan { $amount } aldın.
history-gave = { $amount } verdin. Alan: { $name }.
history-received = { $name } sana { $amount } hediye etti.
history-granted = { $name } sana { $amount } verdi.
history-taken = { $name } senden { $amount } aldı.

coins-enough = Bakiyen { $balance }. Takviye için bakiyen { $least } jetondan az olmalı.
coins-stake-in-play = Oyunda hâlâ { $staked } var. Önce o oyunu bitir; `/mines` açık turu yeniden gösterir.
coins-gave-too-much = Son 24 saatte { $given } verdin ve bu, takviyeden düşülüyor; { $time } takviye alabilirsin.
coins-bot = Botların jetonu olmaz.
coins-stranger = O kişi bu sunucuda değil, jeton aktarılmadı.
coins-self = Kendine jeton veremezsin.
coins-gifts-off = Bu sunucuda hediyeler kapalı. Bir yönetici `/settings` ile açabilir.
coins-nothing = Bu sıfır jeton ediyor, bir şey aktarılmadı.
coins-cannot-give = Bakiyen yalnızca { $balance }, bu yüzden bir şey verilmedi.
coins-cannot-take = Bakiyesi yalnızca { $balance } ve sıfırın altına inemez, bu yüzden bir şey alınmadı.
coins-no-reason = Lütfen bir neden yaz. Herkes görür ve üyenin geçmişinde kalır.
coins-grant-examples = Vermek için `500` veya `2.5k`, almak için `-500` gibi bir miktar yaz.
coins-too-rich = Bu işlemle bir bakiye üst sınırı ({ $largest }) aşabilir. Hiçbir şey değişmedi veya kaybolmadı: biraz jeton verildikten ya da harcandıktan sonra tekrar dene.

coins-name = Jetonlar
coins-page =
    Her sunucuda 1000 oyun jetonuyla başlarsın. Jetonlar alınıp satılamaz, paraya çevrilemez.

    `/coins balance` bakiyeni, `/coins history` her değişikliği gösterir.
    `/coins refill` 10'dan az jetonun kaldığında seni oyuna döndürür.
    `/coins give` hediye gönderir. Verdiklerin 24 saat boyunca takviyelerinden düşülür.
    `/coins top` bu ayın, geçen ayın veya tüm zamanların sıralamasını gösterir.
    `/coins grant` ile bir yönetici ödül verebilir.
