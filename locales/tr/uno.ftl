command-uno = Uno oyna ya da Uno hakkında bir şey sor
command-uno-play = Bu kanalda 2-10 kişilik bir masa aç
command-uno-play-stake = Her oyuncunun pota koyacağı jeton: 50, 1k, yarısı veya hepsi
command-uno-play-cards = Kişi başı dağıtılan kart (boşsa 7)
command-uno-play-target = Bu puana kadar maç oyna, örneğin 500 (boşsa tek tur)
command-uno-play-timer = Sıra başına saniye, 10-600; süre sınırı istemiyorsan 0 (boşsa 60)
command-uno-play-beacon = Kartlar drand'in herkese açık rastgele sayısıyla karılsın; dağıtımı bot bile seçemesin
command-uno-table = Bu kanalın masasını yeniden en alta getir
command-uno-leave = Bu kanalın masasından ayrıl. Oyun başladıysa bahsin yanar
command-uno-kick = Bir oyuncuyu bu kanalın masasından çıkar (masa sahibi veya yönetici)
command-uno-kick-member = Kim çıkarılacak
command-uno-end = Bu kanalın masasını kazanan olmadan kapat. Bahis varsa her oyuncu istemeli
command-uno-rules = Bu kanalın masasında geçerli kurallar
command-uno-profile = Bir üyenin oyunları ve galibiyetleri
command-uno-profile-member = Bakmak istediğin başka biri
command-uno-top = Diğer üyelere karşı en çok oyun kazananlar
command-uno-top-period = Hangi oyunlar sayılsın (boşsa tüm zamanlar)

uno-card = { $color } { $rank }
uno-color = { $color ->
    [R] Kırmızı
    [Y] Sarı
    [G] Yeşil
   *[B] Mavi
}
uno-skip = Engel
uno-reverse = Ters
uno-wild = Joker
uno-wild-four = Joker +4
uno-points = { $points } puan

uno-classic-rules = Klasik kurallar
uno-rule-line = **{ $name }:** { $meaning }.
uno-rule-name = { $rule ->
    [free-wild-four] Serbest Joker +4
    [stacking] Katlama
    [stack-any] Karışık katlama
    [draw-to-match] Uyana kadar çek
    [seven-zero] Yedi-sıfır
    [jump-in] Araya girme
    [must-play] Oynamak zorunlu
    [no-challenge] İtiraz yok
   *[auto-uno] Otomatik UNO
}
uno-rule-meaning = { $rule ->
    [free-wild-four] Her an oynanabilir, itiraz edilemez
    [stacking] Aynı türden çekme kartı oynayan, toplamı sıradakine geçirir
    [stack-any] +2 ve +4 birbirinin üstüne oynanabilir, toplam sıradakine geçer
    [draw-to-match] Uyan kart gelene kadar çekilir
    [seven-zero] 7 oynayan biriyle el değiştirir; 0 tüm elleri döndürür
    [jump-in] Yerdeki kartın aynısı sıra beklemeden oynanabilir
    [must-play] Oynayabilen oynamak zorundadır
    [no-challenge] Joker +4 ile blöf yapılamaz
   *[auto-uno] Kimsenin UNO demesi gerekmez
}

uno-rules-title = Uno kuralları
uno-rules-turn = Kartlarını ilk bitiren ol. Yerdeki kartla **rengi**, **sayısı** veya **işareti** aynı olan bir kart ya da Joker oyna. Veya { $to_match ->
    [yes] uyan kart gelene kadar
   *[no] bir kart
} çek, sonra çektiğin kartı oyna ya da elinde tut.
uno-rules-turn-must-play = Kartlarını ilk bitiren ol. Yerdeki kartla **rengi**, **sayısı** veya **işareti** aynı olan bir kart ya da Joker oyna. Yalnızca böyle bir kartın yoksa { $to_match ->
    [yes] uyan kart gelene kadar
   *[no] bir kart
} çek. Çektiğin kart uyuyorsa oynamak zorundasın.
uno-rules-actions = **Engel** sıradaki oyuncuya sırasını kaybettirir. **+2** veya **Joker +4** yiyen oyuncu{ $stacks ->
    [yes] , üstüne bir çekme kartı oynamazsa
   *[no] {""}
} o kadar kart çeker ve sırasını kaybeder. **Ters** yönü değiştirir; iki kişilik oyunda Engel sayılır. Joker oynayan rengi seçer.
uno-rules-no-bluff = **Joker +4** yalnızca elde geçerli renkten kart yokken oynanabilir.
uno-rules-bluff = **Joker +4** elde geçerli renkten kart yokken oynanır ama blöf yapabilirsin. Kartı yiyen itiraz ederse { $stacks ->
    [yes] blöf yapan, biriken cezanın tamamını çeker; blöf yoksa itiraz eden bu cezayı 2 fazlasıyla çeker.
   *[no] blöf yapan 4 kartı çeker; blöf yoksa itiraz eden 6 kart çeker.
}
uno-rules-call = İki veya bir kartın varken **UNO** düğmesine bas. Basmadan tek karta düşen, sonraki hamleden önce **yakalanabilir** ve 2 kart çeker.
uno-rules-scoring = Kazanan, diğerlerinin kartları kadar puan alır: sayılar kendi değerinde, özel kartlar 20, jokerler 50.
uno-rules-match = **{ $target } puana** ilk ulaşan maçı kazanır.
uno-rules-timer = **{ $seconds } saniye** sonra senin yerine güvenli bir hamle yapılır. Üst üste { $missed } sıra kaçırırsan masadan çıkarılırsın.
uno-rules-no-timer = Süre sınırı yok ama yarım saat hamle yapılmazsa masa kapanır.
uno-rules-in-force = Bu masadaki ev kuralları
uno-rules-on-offer = Masa sahibinin açabileceği ev kuralları
uno-rules-none = Yok.

uno-profile-title = Uno profili
uno-profile-empty = { $name } henüz bir oyun bitirmedi. `/uno play` masa açar.
uno-profile =
    { $name }
    Üyelerle: { $ranked }
    Yalnızca bilgisayarlara karşı: { $solo }
    Toplanan puan: **{ $points }**
    Bahislerden gelen jeton: **{ $coins }**
uno-profile-record = { $games ->
    [0] henüz oyun yok
   *[other] { $games } oyunda **{ $wins } galibiyet** ({ $share })
}

uno-top = Uno galibiyetleri
uno-top-empty = Bu dönemde üyeler arasında biten oyun yok. Yalnızca bilgisayarlara karşı oynananlar sıralamaya girmez.
uno-top-line = { $name }: { $games } oyunda **{ $wins } galibiyet**

uno-bad-cards = Her oyuncuya 1 ile 53 arası kart dağıtılır; deste bu kadarına yeter.
uno-bad-timer = Sıra süresi { $least } ile { $most } saniye arasında olmalı; sınır istemiyorsan 0.
uno-bad-target = Bir maç en çok { $most } puana kadar oynanır.
uno-bad-stake = { $cause } 50, 1k, yarısı veya hepsi gibi bir bahis yaz.
uno-empty-stake = Bu bahis sıfır jeton ediyor. Bahissiz oynamak için bahsi boş bırak.
uno-no-table = Bu kanalda masa yok. `/uno play` ile açabilirsin.
uno-table-exists = Bu kanalda zaten bir masa var: `/uno table` onu gösterir. Her alt başlığın kendi masası olabilir.
uno-not-started = Oyun henüz başlamadı.
uno-started = Oyun başladı. `/uno table` ile görebilir, `/uno leave` ile ayrılabilirsin.
uno-between-rounds = Tur bitti, sonraki dağıtılmak üzere.
uno-sealed = Dağıtım mühürlendi, herkese açık rastgele sayı bekleniyor. Kartlar dağıtılana kadar kimse ayrılamaz, çıkarılamaz veya oyunu bitiremez.
uno-over = O oyun bitti. `/uno play` yeni bir masa açar.
uno-not-seated = Bu masada değilsin. Sonraki oyuna katılabilir ya da başka bir kanalda `/uno play` kullanabilirsin.
uno-they-are-not-seated = O üye bu masada değil.
uno-seated-already = Zaten bu masadasın.
uno-full = Masa dolu: { $seats } koltuğu var.
uno-too-few = Oyun için iki oyuncu gerekir. Birinin katılmasını bekle ya da bilgisayar ekle.
uno-too-few-staked = Oyun için iki oyuncu gerekir. Birinin katılmasını bekle ya da bahsini geri almak için **Ayrıl** düğmesine bas.
uno-no-computer = Bu masada bilgisayar yok.
uno-not-the-host = Bunu yalnızca masa sahibi ({ $name }) ve yöneticiler yapabilir.
uno-stake-needs-timer = Kimse potu bekletemesin diye bahisli masada süre sınırı gerekir. 60 saniye için `timer` seçeneğini boş bırak.
uno-stake-bars-computers = Bilgisayarların jetonu olmadığı için bahisli masaya oturamazlar.
uno-stake-bars-kicks = Bahisli oyundan kimse atılamaz. Oynamayan oyuncuyu süre sınırı masadan çıkarır.
uno-stake-bars-private-threads = Bahisli masa özel alt başlıkta açılamaz, çünkü alt başlığı açan kişi diğer oyuncuları çıkarabilir. Bir kanal veya herkese açık alt başlık kullan.
uno-stake-needs-consent = Bahisli oyun ancak tüm oyuncular ya da o oyuna hiç oturmamış bir yönetici isterse erken biter.
uno-stake-out-of-range = Burada bahis { $smallest } ile { $largest } arasındadır, { $stake } olamaz. Bakiyen değişmedi.
uno-cannot-afford = Bahis { $stake }, sende ise { $balance } var. Bakiyen değişmedi; `/coins balance` ile bakabilirsin.
uno-moved-on = Bu arada oyun ilerledi, hamlen oynanmadı.
uno-nobody-to-catch = Şu an yakalanacak kimse yok. **Yakala**, **UNO** demeden tek karta düşen oyuncu içindir.
uno-nothing-to-call = Şu an UNO diyemezsin.
uno-not-your-turn = Sıra sende değil.
uno-illegal = Bu hamle şu an yapılamaz.
