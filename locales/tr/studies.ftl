command-uno-stats = Bir tur ne kadar sürer, hangi koltuk kazanır; ayrıntılı analizler için düğmelerle
command-uno-odds = Bir el ne sıklıkla kazanır, dağıtılan eller arasında nerede durur
command-uno-odds-hand = Kartların: R5, YS, W4 gibi ya da yazıyla: kırmızı 5, sarı engel, joker +4
command-uno-odds-strategies = Oyuncu başına bir strateji, önce seninki, virgülle ayırarak (boşsa hepsi rastgele)
command-uno-simulate = Bilgisayarlar arasındaki turlar ne kadar sürer, kim kazanır
command-uno-compare = Bir ev kuralı turun uzunluğunu ve koltukların şansını nasıl etkiler
command-uno-compare-rules = Denenecek ev kuralları, virgülle ayırarak
command-uno-compare-rounds = İki durumun her birinde oynanacak tur sayısı
command-uno-tournament = 48 strateji arasından en iyi oynama şekli
command-uno-tournament-rounds = Ne kadar hassas olsun: tur arttıkça süre uzar
command-uno-shortest = Herkes iş birliği yapıp tüm kartları görürse bir tur ne kadar kısa olabilir
command-uno-shortest-deals = Çözülecek dağıtım sayısı
command-uno-large-hands = Eller devasa olunca her kart kaç sıra sürer
command-uno-large-hands-max_cards = En büyük el, bir milyon karta kadar
command-uno-large-hands-rounds = Her el büyüklüğü için tur sayısı
command-uno-large-hands-trace = Tek bir turda biriken Joker +4 kartlarını izle

command-uno-any-players = Masadaki oyuncu sayısı, 2-10 (boşsa 4)
command-uno-any-cards = Kişi başı dağıtılan kart (boşsa 7)
command-uno-any-rounds = Oynanacak tur sayısı
command-uno-any-deck = Gerçek 108 kart veya sonsuz deste
choice-real = gerçek
choice-endless = sonsuz
command-uno-any-rules = Ev kuralları, virgülle ayırarak
command-uno-any-strategies = Oyuncu başına bir strateji, virgülle ayırarak
command-uno-any-seed = Önceki bir analizi tekrarlar

strategy-name = { $strategy ->
    [duel] İki kişi için en iyisi
    [table] Kalabalık masa için en iyisi
    [expert] Kart say ve ileriyi düşün
    [hold-wilds] Jokerlerini sakla
    [actions-first] Özel kartları erken oyna
    [actions-last] Özel kartları sakla
    [best-color] Elinde en çok olan rengi seç
    [attack] Bitirmek üzere olana saldır
    [steer] Elinde en çok olan renkte kal
   *[random] Uyan herhangi bir kartı oyna
}
strategy-meaning = { $strategy ->
    [duel] iki kişilik oyundaki normal bilgisayar
    [table] üç veya daha çok kişilik oyundaki normal bilgisayar
    [expert] zor bilgisayar; simülasyonu yavaştır
    [hold-wilds] joker yalnızca başka kart uymayınca
    [actions-first] Engel, Ters ve +2 sayılardan önce
    [actions-last] önce sayılar, sonra Engel, Ters ve +2
    [best-color] jokerden sonra elde en çok olan renk
    [attack] sıradaki oyuncunun bir veya iki kartı kalınca
    [steer] önce elde en çok olan rengin kartları
   *[random] kolay bilgisayar
}

typed-color = { $color ->
    [R] kırmızılar, kır, krmz
    [Y] sarılar, sar
    [G] yeşiller, yeş, yşl
   *[B] maviler, mav
}
typed-numbers = sıfır, bir, iki, üç, dört, beş, altı, yedi, sekiz, dokuz
typed-skip = engelle, engelleme, blok, bloke, pas, atla, atlat, atlama, dur, yasak
typed-reverse = ters çevir, tersine, yön, yön değiştir, yön değiştirme, döndür, dönüş, geri
typed-draw-two = artı iki, artı 2, iki çek, 2 çek, iki kart çek, 2 kart çek
typed-wild = renk değiştir, renk değiştirme, renk değiştirici, renk seç, renk seçme, renk jokeri, renk kartı
typed-wild-four = +4, artı dört, artı 4, dört çek, 4 çek, dört kart çek, 4 kart çek, joker 4, joker dört, joker artı dört, joker artı 4, +4 joker
typed-fillers = ve, ile, kart, kartı, kartlar, bilgisayar

typed-hand-example = { $cause } Eli “R5, YS, W4” veya “kırmızı 5, sarı engel, joker +4” gibi yaz.
typed-no-cards = Hiç kart yazılmadı.
typed-no-card = “{ $typed }” bir kart değil.
typed-no-color = “{ $typed }” için renk eksik.
typed-no-rank = “{ $typed }” için sayı veya işaret eksik; jokerin ise rengi olmaz.
typed-no-rule = “{ $typed }” bir ev kuralı değil. Kurallar: { $rules }.
typed-no-strategy = “{ $typed }” bir strateji değil. Stratejiler: { $strategies }. Oyuncuların arasına virgül, bir oyuncunun özellikleri arasına + koy.
typed-clash = “{ $typed }” tek bir strateji olamaz: expert tek başına kullanılır, özel kartlar da ya önce ya sonra oynanır.

study-bad-players = Uno 2-10 kişiyle oynanır, { $players } kişiyle olmaz. { $nearest } dene.
study-no-cards = Kimse kartsız başlayamaz. Kişi başı 1 dene.
study-deck-too-small = Gerçek desteden en çok 107 kart dağıtılır; kişi başı { $cards } karta yetmez. Kişi başı { $most } dene ya da sonsuz desteyi kullan.
study-real-deck-too-small = Desteden en çok 107 kart dağıtılır; bu masada kişi başı { $cards } karta yetmez. Kişi başı { $most } dene.
study-hand-too-large = { $cards } kartlık el çok büyük. Üst sınır olan bir milyonu dene.
study-bad-rounds = Bu analizde tur sayısı 1 ile { $most } arasındadır, { $asked } olamaz. { $nearest } dene.
study-bad-deals = Aramada dağıtım sayısı 1 ile { $most } arasındadır, { $asked } olamaz. { $nearest } dene.
study-bad-strategies = { $players } oyuncu için { $given } değil, { $players } strateji gerekir. Şunu dene: { $nearest }.
study-no-rule = Karşılaştırma için bir ev kuralı gerekir. Şunlardan seç: { $rules }.
study-same-rules = Bilgisayarlar zaten hep böyle oynar ({ $chosen }), karşılaştırılacak bir şey yok. Şunlardan seç: { $rules }.
study-no-equilibrium = Bu sonuçlardan en iyi oynama şekli çıkarılamadı. Başka bir seed dene.
study-bad-seed = Seed bir tam sayıdır; önceki bir analizde Ayrıntılar altında görünür.
odds-too-many = O elde { $held } tane { $card } var ama destede yalnızca { $copies } tane bulunur.
study-has-one = Zaten süren bir analizin var. Bitmesini bekle ya da İptal düğmesine bas.
study-queue-full = Analiz kuyruğu dolu, { $waiting } analiz bekliyor. Lütfen bir dakika sonra tekrar dene.
study-not-running = O analiz artık çalışmıyor. Yanıt görünmüyorsa bot yeniden başlatılmıştır: lütfen tekrar sor.
study-not-yours = Bu analizi yalnızca isteyen üye ve yöneticiler iptal edebilir.
study-forgotten = Bu sunucu son { $kept } analizi saklar, bu daha eski. Lütfen tekrar sor.

study-queued = Kuyrukta sırasını bekliyor…
study-starting = Başlıyor…
study-working = Hesaplanıyor: { $bar } { $share }
study-cancel = İptal
study-failed = Bu analiz başarısız oldu.
study-never-begun = { $cause ->
    [shutdown] Bot, bu analiz başlamadan kapandı. Lütfen tekrar sor.
   *[cancel] Başlamadan iptal edildi.
}
study-cut-short = { $cause ->
    [shutdown] Bot kapandığı için durduruldu.
    [time] { $seconds } saniyelik süre sınırında durduruldu.
   *[cancel] İptal edildi.
} O ana kadarki sonuçlar bunlar.

study-stored = Hazır yanıt, { $when } hesaplandı.
study-alt-text = Grafik: { $title }. { $answer }
study-details = Ayrıntılar
study-data = Veri
study-change = Değiştir
study-afresh = Baştan hesapla
study-seed = Seed: { $seed }.
study-data-file = Bu yanıtın sayıları, hesap tablosunda açılabilecek biçimde.

study-more = Başka sorular
study-guide =
    - **Simüle et:** bu masayı baştan oynat
    - **Karşılaştır:** bir ev kuralı neyi değiştirir?
    - **En kısa:** bir tur ne kadar kısa olabilir?
    - **Büyük eller:** eller devasa olsa ne olur?
    - **Turnuva:** en iyi nasıl oynanır?
    - `/uno odds`: elim iyi miydi?
study-button = { $study ->
    [compare] Karşılaştır
    [shortest] En kısa
    [large-hands] Büyük eller
    [tournament] Turnuva
   *[simulate] Simüle et
}
study-which-rule = Hangi ev kurallarını klasik kurallarla karşılaştırayım?
study-rules-menu = Ev kuralları
study-pick = Kuralları ve kimin nasıl oynayacağını seçip **Çalıştır** düğmesine bas.
study-pick-first = Oyuncu 1 nasıl oynasın
study-pick-others = Diğerleri nasıl oynasın
study-picked = { $who ->
    [first] Oyuncu 1: { $strategy }
   *[others] Diğerleri: { $strategy }
}
study-run = Çalıştır

review = İncele
review-earlier = Önceki tur
