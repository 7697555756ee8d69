command-mines = 4×4 tahtada güvenli kareleri aç, mayına basmadan kazancını topla
command-mines-bet = Bahis: 50, 1000, 2.5k, yarısı veya hepsi (boşsa 20)
command-mines-hazards = Mayın arttıkça kazanç artar (boşsa 3)
command-mines-private = Tahtayı yalnızca sen gör

mines-title = Mayın · { $name }
mines-bet = Bahis { $bet } · { $hazards } mayın
mines-collect-pays = Toplarsan **{ $amount }**
mines-open-first = Bir kare açarak başla
mines-next = Sonraki güvenli kareyle
mines-next-range = **{ $least }** – **{ $most }**
mines-next-most = en çok **{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = Yüzde, güvenli çıkma şansıdır. Tahta 4×4 değilse ↔️ simgesine dokun
mines-cap = { $cap } çarpanını aşacak kareler gri görünür.
mines-locked = Tahta kilidi: `{ $hash }`

mines-collect = Topla
mines-random = Rastgele
mines-give-up = Pes et
mines-still-open = Bu tur hâlâ açık, yeni bahis alınmadı.
mines-ask-to-give-up = **Bu turda pes ediyor musun?** Geri ödeme olmaz, yatırdığın { $bet } yanar.
mines-give-up-for-good = Evet, pes et
mines-keep-playing = Oyuna devam

mines-collected = 💰 { $name }, { $paid } topladı
mines-cleared = 🏆 { $name } tahtayı temizledi
mines-hit = 💥 { $name } mayına bastı
mines-gave-up = 🏳️ { $name } pes etti
mines-was-cleared = Alınacak risk kalmadığı için { $paid } ödendi.
mines-gain = **{ $net }**: bahis { $bet }, çarpan { $multiplier }
mines-loss = **{ $net }**: bahis kaybedildi
mines-balance = Bakiye: **{ $balance }**
mines-again = Yine oyna
mines-change = Bahsi değiştir
mines-odds = Oranlar

mines-form-title = Sonraki turun
mines-form-bet = Bahis: 50, 2.5k, yarısı veya hepsi
mines-form-hazards = Mayın: 3, 4 veya 5

mines-not-yours = Bu tur başkasının. `/mines` ile kendi turunu başlat.
mines-cannot-afford = Bakiyen { $balance }, bu bahse yetmiyor.
mines-above-largest = { $bet }, bu sunucudaki en yüksek bahsin üstünde.
mines-below-smallest = { $bet }, en düşük bahsin altında.
mines-bad-hazards = Bir turda 3, 4 veya 5 mayın olur, “{ $typed }” olmaz. Bakiyen değişmedi.
mines-allowed = En az { $least }, en çok { $most } yatırabilirsin. Bakiyen değişmedi.
mines-allowed-after-refill = En düşük bahis { $least }; takviyeyle oyuna dönebilirsin. Bakiyen değişmedi.
mines-allowed-later = En düşük bahis { $least }; diğer oyunun bitince takviye alabilirsin. Bakiyen değişmedi.
mines-offer = { $bet } yatır
mines-offer-all = { $bet } yatır (hepsi)

mines-odds-title = Mayın oranları
mines-odds-page =
    Her kare, güvenli çıkma şansını tam olarak gösterir. Kare ne kadar riskliyse o kadar çok öder; hangisini seçersen seç, bir tur ortalamada bahsin %97'sini geri verir.

    Şanslar **7 kuralı** yüzünden farklıdır: mayınlı karelerin numaralarının çarpımı ve toplamı, 7'ye bölününce aynı kalanı verir. Kareler şöyle numaralanır:
mines-odds-top = 3, 4 ve 5 mayınla bir turun en yüksek çarpanı sırasıyla { $three }, { $four } ve { $five }.
mines-summary = `/mines`: güvenli kareleri aç, mayına basmadan kazancını topla.
mines-page =
    `/mines` ile 3 ila 5 mayın saklı 4×4 bir tahtaya oyun jetonu yatırırsın. Her güvenli kare **Topla** ile alacağın miktarı artırır, bir mayın ise hepsini götürür. **Rastgele** senin yerine bir kare açar.

    Tahta ilk dokunuşundan önce kilitlenir; sonucun altındaki **Doğrula** bunu kontrol eder.
mines-try = Mayın'ı dene
