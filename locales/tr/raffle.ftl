command-wheel-raffle = Zamanında biten, kurasını herkesin doğrulayabileceği bir çekiliş başlat
command-wheel-raffle-prize = Kazananların alacağı ödül (prizes veya template yoksa zorunlu)
command-wheel-raffle-ends = Bitiş: 90 sn, 3 saat 2 dk, 2 hafta veya 2027-01-05 18:00 (template yoksa zorunlu)
command-wheel-raffle-winners = Kaç kişi kazanacak (boşsa 1)
command-wheel-raffle-description = Gönderide görünecek kuralların ve bağlantıların. Yeni satır için \n yaz
command-wheel-raffle-image = Gönderi için görsel: PNG, JPEG, GIF veya WebP, en çok 4 MiB
command-wheel-raffle-ping = Katılım açılınca bir kez bildirim gidecek rol
command-wheel-raffle-prizes = Her sıra için bir ödül, en iyisi başta, aralarında dikey çizgiyle
command-wheel-raffle-coins = Her kazanana verilecek oyun jetonu (yalnızca yöneticiler)
command-wheel-raffle-claim_within = Ödül devredilmeden önce kazananın onu alma süresi: 30 dk, 2 gün
command-wheel-raffle-starts = Hemen değilse katılım ne zaman açılsın
command-wheel-raffle-every = Bu aralıkla tekrarla: 12 saat, 1 gün, 1 hafta
command-wheel-raffle-times = Toplam kaç çekiliş (boşsa sen durdurana kadar)
command-wheel-raffle-role = Yalnızca bu roldeki üyeler katılabilir
command-wheel-raffle-bonus_role = Bu roldeki üyeler ek hak alır
command-wheel-raffle-bonus_entries = O rol kaç ek hak alsın (boşsa 1)
command-wheel-raffle-min_days = Katılımcı en az kaç gündür sunucuda olmalı
command-wheel-raffle-beacon = drand'in herkese açık rastgele sayısını kullan; kazananları bot bile seçemesin
command-wheel-raffle-template = Şablon alınacak eski bir çekiliş. Doldurduğun diğer seçenekler önceliklidir
command-wheel-raffle-preview = Gönderiyi önce yalnızca sen gör
command-wheel-raffles = Bu sunucunun çekilişleri: katıl ya da kazananları gör

raffle-length = { $count } { $unit ->
    [month] ay
    [day] gün
    [hour] saat
    [minute] dakika
   *[second] saniye
}

raffle-needs-prize = Çekilişe ödül gerekir. prize, prizes veya template seçeneğini doldur.
raffle-needs-end = Çekilişe bitiş zamanı gerekir. ends seçeneğini (örneğin 2 saat) veya template seçeneğini doldur.
raffle-bad-time = Bu { $which ->
    [start] başlangıç
   *[end] bitiş
} zamanını kullanamam. { $cause }
raffle-bad-length = Bunu { $option } için kullanamam. { $cause }
raffle-short-length = { $option } için en kısa süre { $least } saniyedir.
raffle-too-long = { $what ->
    [prize] Ödül
    [prizes] Ödül listesi
    [description] Açıklama
   *[reason] Yazdığın neden
}, { $limit } karakter sınırını aşıyor.
raffle-too-many-prizes = Bir çekilişte en çok { $most } farklı ödül olabilir.
raffle-bad-winners = “{ $typed }” geçerli bir kazanan sayısı değil. 1 ile { $most } arasında olmalı.
raffle-needs-bonus-role = Ek haklar için bir bonus rolü gerekir.
raffle-bad-bonus = Bonus 1 ile { $most } hak arasında olmalı.
raffle-times-needs-every = Çekilişi tekrarlamak için every seçeneğinde sıklığı da belirt.
raffle-overlapping = Aynı anda bu çekilişlerin { $most } tanesinden fazlası açık olurdu. Daha seyrek tekrarla ya da daha erken bitir.
raffle-no-picture = “{ $name }” bir PNG, JPEG, GIF veya WebP görseli değil, çekiliş başlatılmadı.
raffle-cannot-ping = { $why ->
    [host] Çekilişin rolünü o kanalda sen de etiketleyemezsin, işlem yapılmadı. Rol bahsetmelere açık olmalı ya da Herkesten Bahset iznin olmalı.
    [bot] Çekilişin rolünü o kanalda etiketleyemiyorum, işlem yapılmadı. Rol bahsetmelere açık olmalı ya da Herkesten Bahset iznim olmalı.
   *[gone] Etiketlenecek rol artık yok, işlem yapılmadı. Bu çekilişi şablon olarak kullanıp başka bir rol seç.
}
raffle-role-is-gone = Katılmak için gereken rol artık yok, çekiliş başlatılmadı. Bu çekilişi şablon olarak kullanıp başka bir rolü ya da herkesi seç.
raffle-no-template = Ödülü “{ $typed }” olan eski bir çekiliş bulamadım. Önerilerden birini seç.
raffle-several-templates = Birden fazla eski çekilişin ödülünde “{ $typed }” geçiyor. Önerilerden birini seç.
raffle-drand-is-down = Şu an hiçbir drand sunucusu yanıt vermiyor, çekiliş oluşturulmadı. Sonra tekrar deneyebilir ya da herkese açık rastgele sayı olmadan başlatabilirsin: yine doğrulanabilir ama botu işleten kişi seed'i bilir.
raffle-being-posted = **{ $prize }** çekilişin paylaşılıyor.
raffle-will-open = Açılış: { $when }.
raffle-will-end = Bitiş: { $when }.
raffle-will-repeat = { $every } arayla { $times ->
    [0] sen durdurana kadar tekrarlanır
   *[other] toplam { $times } kez yapılır
}. İkincisinin başlangıcı: { $next }.
raffle-will-ping = Katılım açılınca { $role } rolüne bir kez bildirim göndereceğim.
raffle-preview = **Önizleme.** Henüz bir şey paylaşılmadı.
raffle-post-it = Paylaş
raffle-describe = Açıklamayı düzenle

raffle-enter = Katıl
raffle-claim = Ödülü al
raffle-entrants = Katılanlar
raffle-manage = Yönet
raffle-run-again = Tekrarla
raffle-not-open-yet =
    {"**"}Açılış:** { $starts }
    Bitiş: { $ends } · { $winners }
raffle-open =
    {"**"}Bitiş:** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **İptal edildi.** Kura çekilmedi.
raffle-drawing = **Kura çekiliyor…**
raffle-closed = { $entrants } ile **kapandı**.
raffle-draw-is-next = Sırada kura var.
raffle-cannot-post-list = ⚠️ Kesinleşmiş listeyi { $channel } kanalında paylaşamıyorum, kura da bunu bekliyor. Düzenleyen, **Yönet** düğmesine basıp çekilişi başka bir kanalda ya da yazma iznim olunca aynı kanalda yeniden paylaşabilir.
raffle-list-unconfirmed = ⚠️ Discord kesinleşmiş listenin mesajını onaylamadı, kura da bunu bekliyor. Denemeye devam ediyorum.
raffle-drand-is-late = ⚠️ Herkese açık rastgele sayı bekleniyor: henüz hiçbir drand sunucusu { $round } numaralı sayıyı vermedi. Denemeye devam ediyorum, başka sayı kullanılmayacak.
raffle-ended = { $entrants } ile **sona erdi**.
raffle-nobody-entered = Kimse katılmadığı için kazanan yok.
raffle-nobody-eligible = Koşulları hâlâ sağlayan katılımcı olmadığı için kazanan yok.
raffle-left-over = { $prizes } ödül için koşulları sağlayan yalnızca { $won } katılımcı olduğundan { $left } ödül arttı.
raffle-to-claim = ⏳ ödülü alma süresinin bitişi: { $when }
raffle-has-claimed = ✅ alındı
raffle-pays-coins = 🪙 Her kazanan, burada oynamak için { $coins } alır.
raffle-winners-file = { $count } kazananın tamamı `/wheel raffles` altında dosya olarak var.
raffle-winners-changed = Kazananlar kuradan sonra değişti. **Doğrula** her değişikliği listeler.
raffle-hosted-by = Düzenleyen: { $host }. Katılım ücretsiz.
raffle-takes-role = { $role } rolü gerekir.
raffle-takes-days = En az { $days } gündür bu sunucuda olmalısın.
raffle-gives-bonus = { $role } rolüne { $entries }, diğer herkese 1 hak verilir.
raffle-takes-claim = Ödülü alma süresi: { $time }.
raffle-in-series = 🔁 Çekiliş { $number }{ $times ->
    [0] {""}
   *[other] /{ $times }
}, { $every } arayla.
raffle-next-in-series = Sonrakinin başlangıcı: { $when }.
raffle-series-stopped = { $why ->
    [host-gone] Düzenleyen ayrıldığı veya artık yetkili olmadığı için devamı gelmeyecek.
    [channel-gone] Kanalı artık olmadığı için devamı gelmeyecek.
    [role-gone] Katılmak için gereken rol artık olmadığından devamı gelmeyecek.
    [settings] Sunucu ayarları burada çekilişe izin vermediği için devamı gelmeyecek.
   *[host] Bir düzenleyen seriyi durdurdu.
}
raffle-list-link = [Kesinleşmiş liste]({ $url })
raffle-seed-hash = { $level ->
    [beacon] Sonucu herkese açık bir rastgele sayı belirleyecek.
   *[commitment] Sonucu botun kendi rastgele sayısı belirleyecek.
} Seed'in hash'i: `{ $hash }`
raffle-picture-alt = Düzenleyenin { $prize } çekilişi için eklediği görsel
raffle-posted-in = [Gönderi]({ $url }) { $channel } kanalında.
raffle-not-posted-in = { $channel } kanalında henüz paylaşılmadı. Böyle sürerse oradaki izinlerimi kontrol et.
raffle-moved = **{ $title }** şuraya taşındı: { $url }

raffle-has-opened = **{ $prize }** için katılım açıldı. Bitiş: { $ends }.
raffle-me = Bot
raffle-change =
    { $who }, { $what ->
        [edited] çekilişi düzenledi
        [ended-early] çekilişi erken bitirdi
        [cancelled] çekilişi iptal etti
        [removed] bir katılımcıyı çekilişten çıkardı: { $whom }
        [restored] bir katılımcıyı çekilişe geri aldı: { $whom }
        [rerolled] { $whom } yerine yeni kazanan çekti
       *[passed-over] şu kazananı atladı: { $whom }
    } ({ $when }).
    Neden: { $why }
raffle-edits-attached = Değişiklikler mesaja sığmadı, tamamı dosyada.
raffle-edit-in-file =
    Önce:
    { $from }
    Sonra:
    { $to }
raffle-nobody-left = kimse kalmadı
raffle-amendment = Değişiklik: `{ $hash }`
raffle-frozen =
    {"**"}Katılım kapandı.** { $entrants } içeren kesinleşmiş liste ekte.
    { $level ->
        [beacon] Sonucu, bu mesajdan en az 10 saniye sonra çıkacak herkese açık bir rastgele sayı belirleyecek.
       *[commitment] Kurada, hash'i en başta paylaşılan seed kullanılır.
    }
raffle-spinning = **Çark dönüyor…**
raffle-wheel-turning-alt = { $entrants } içeren çark dönüyor
raffle-wheel-stopped-alt = { $entrants } içeren çark, { $winner } üzerinde durdu
raffle-winners = { $count ->
    [0] **{ $prize }** çekilişi sona erdi.
   *[other] { $kind ->
        [more] 🎉 **{ $prize }** kazanan diğer isimler: { $mentions }
        [successors] 🎉 Sıradaki { $mentions }, **{ $prize }** kazandı!
       *[first] 🎉 { $mentions }, **{ $prize }** kazandı!
    }
}
raffle-outdated = ⚠️ Sonradan { $count } ödül geri alındı. Güncel kazananlar çekilişin gönderisinde.
raffle-claim-by = **Ödülü al** düğmesine bas, yoksa ödül sıradakine geçer. Son tarih: { $when }.
raffle-claim-any-time = Ödülün için **Ödülü al** düğmesine bas.
raffle-all-claimed = ✅ Alındı.

raffle-entered = 🎟️ { $state ->
    [already] Zaten katıldın
   *[new] Katıldın
}, **{ $entries } hakkın** var.
raffle-chance = { $entrants } arasında şu anki şansın **{ $chance }**.
raffle-chance-of-first = { $entrants } arasında şu an ilk çıkma şansın **{ $chance }**. Kurada { $winners } seçilecek.
raffle-ends = Çekilişin bitişi: { $when }.
raffle-withdraw = Ayrıl
raffle-withdrawn = Çekilişten ayrıldın. Bitene kadar yeniden katılabilirsin.
raffle-no-entrants = Kimse katılmadı.
raffle-erased-entrants = Verilerini sildiği için listede olmayanlar: { $count }
raffle-export = Dışa aktar
raffle-overview = Çekilişler
raffle-none-yet = Burada henüz çekiliş yok. Düzenleyenler `/giveaway` ile başlatabilir.
raffle-numbered = { $label } { $number }

raffle-you-claimed = ✅ Ödülünü aldın: **{ $prize }**.
raffle-your-coins = 🪙 Yanında bir kereye mahsus { $coins } var. `/coins balance` ile bakabilirsin.
raffle-your-secret =
    🔑 Bunu yalnızca sen görebilirsin: `{ $secret }`
    -# Gerektiğinde yine **Ödülü al** düğmesine bas.
raffle-secret-attached = 🔑 Gizli ödülün dosyada, onu yalnızca sen görebilirsin. Gerektiğinde yine **Ödülü al** düğmesine bas.
raffle-no-secret-yet = { $host } bu ödül için henüz gizli kod kaydetmedi. Ondan iste, sonra yine **Ödülü al** düğmesine bas.
raffle-host-is-told = Düzenleyen ({ $host }) ödülü aldığını görebilir.
raffle-claims = Teslimler
raffle-claims-count = Alınan ödül: **{ $claimed }/{ $winners }**.
raffle-claims-made = ✅ alındı: { $when }
raffle-claims-untold = henüz duyurulmadı
raffle-claims-open = henüz alınmadı
raffle-claims-secret = 🔑 { $secret ->
    [seen] görüldü
    [stored] henüz görülmedi
   *[none] ⚠️ gizli kod gerekiyor
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] ödendi
    [not-payable] ödenemedi
   *[unpaid] henüz ödenmedi
}
raffle-claims-lost = ❌ { $name } yerine başkası geçti ({ $when }): { $why }
raffle-claims-file = Tüm kazananlar ve eski kazananlar. Ödülü alma, son tarih ve değiştirilme zamanları UTC'dir.
raffle-secrets = Gizli ödüller
raffle-form-secrets = Her satıra bir kod, en iyi ödül başta
raffle-form-secrets-hint = Her birini yalnızca kazananı görür. Sen bir daha okuyamazsın.
raffle-form-first-place = İlk satır kaçıncı sıra için
raffle-secrets-stored = { $count ->
    [one] Sıra { $first } için gizli kod kaydedildi.
   *[other] Sıra { $first }–{ $last } için { $count } gizli kod kaydedildi.
} Kazananlar kodlarını **Ödülü al** ile görür.
raffle-secrets-count = 🔑 Gizli kodu olan ödüller: { $stored }/{ $prizes }.
raffle-bad-first-place = İlk satırın sırası bir sayı olmalı, örneğin 1.
raffle-secrets-cut = Kutu dolduğu için Discord metni kesmiş olabilir, bir şey kaydedilmedi. Lütfen kodları parça parça kaydet.
raffle-long-secret = Sıra { $place } için gizli kod { $most } karakter sınırını aşıyor, bir şey kaydedilmedi.
raffle-blank-secret = Sıra { $place } için satır boş, bir şey kaydedilmedi. Satırı sil; bir sırayı atlamak istiyorsan sonraki kodları ayrıca kaydet.
raffle-no-secrets = Burada hiç gizli kod yok. Her satıra bir tane yaz.

raffle-edit = Düzenle
raffle-repost = Burada paylaş
raffle-end-now = Şimdi bitir
raffle-cancel = Çekilişi iptal et
raffle-reroll-all = Tümünü yeniden çek
raffle-reroll-by-id = ID ile yeniden çek
raffle-undo-removal = Çıkarmayı geri al
raffle-find = Katılımcı bul
raffle-stop = Tekrarı durdur
raffle-keep-repeating = Tekrar sürsün
raffle-stop-question = Bu seri durdurulsun mu? Yeni çekiliş başlamaz, başlamış olanlar sonuna kadar sürer.
raffle-stopped = Seri durduruldu.
raffle-remove-menu = Bir katılımcıyı çıkar
raffle-remove-or-restore = Birini çıkar veya geri al
raffle-reroll-menu = Bir kazananı yeniden çek
raffle-move-menu = Başka kanala taşı
raffle-deeds-are-public = Düzenlemeler, çıkarmalar, erken bitirme ve yeniden çekmeler, adın ve yazdığın nedenle birlikte kanalda paylaşılır ve kayda geçer.
raffle-deed = { $deed ->
    [edit] Çekilişi düzenle
    [end] Çekilişi şimdi bitir
    [cancel] Çekilişi iptal et
    [remove] Çıkar: { $name }
    [restore] Geri al: { $name }
    [reroll] Yeniden çek: { $name }
    [reroll-erased] Silinmiş bir kazananı yeniden çek
    [reroll-all] Tüm kazananları yeniden çek
   *[reroll-by-id] Bir kazananı yeniden çek
}
raffle-check-secrets = { $done } Yeniden yazdığın veya değiştirdiğin bir ödülde hâlâ o sıranın gizli kodu duruyor: **Gizli ödüller** bölümüne bak.
raffle-done = { $deed ->
    [edit] Düzenlendi.
    [end] Bitirildi. Sırada kura var.
    [cancel] İptal edildi.
    [remove] Çıkarıldı. Kapanıştan önce bunu geri almazsan yeniden katılamaz.
    [restore] Çekilişe geri alındı.
   *[reroll] Yeniden çekildi.
}
raffle-reposting = { $channel } kanalında paylaşılıyor.
raffle-form-prize = Ödül
raffle-form-prizes = Ödüller: en iyisi başta, aralarında |
raffle-form-description = Açıklama
raffle-form-winners = Kazanan sayısı
raffle-form-ends = Bitiş (değişmeyecekse boş bırak)
raffle-form-ends-hint = 2 saat veya 2027-01-05 18:00
raffle-form-why = Neden? Bunu herkes görecek
raffle-form-winner-id = Kazananın kullanıcı ID'si
raffle-form-name = Adının bir kısmı veya kullanıcı ID'si
raffle-needs-reason = Lütfen bir neden yaz. Katılımcılara gösterilir ve kayda geçer.
raffle-no-member-id = Bu bir kullanıcı ID'si değil. Kazananların ID'leri /wheel raffles altındaki dosyada.
raffle-edited-meanwhile = Formun açıkken biri aynı alanı değiştirdi, düzenleme yapılmadı. Yeniden gönderirsen onun yazdığının yerine geçer: “{ $now }”
raffle-found = { $count ->
    [0] “{ $typed }” ile eşleşen katılımcı yok. Listede üyelerin katıldıkları andaki adları bulunur.
   *[other] “{ $typed }” ile eşleşen **{ $count } katılımcı** var.
}
raffle-found-removed = ❌ { $name } çıkarıldı
raffle-found-more = En yakın { $shown } sonuç bunlar. Adının daha uzun bir kısmını ya da kullanıcı ID'sini yaz.

raffle-not-a-host = Çekiliş düzenlemek için **Sunucuyu Yönet** izni, **Etkinlikleri Yönet** izni veya `/settings` ile seçilen düzenleyen rolü gerekir.
raffle-not-a-host-by-role = Çekiliş düzenlemek için **Sunucuyu Yönet** izni, **Etkinlikleri Yönet** izni veya { $role } rolü gerekir.
raffle-not-its-host = Bu çekilişi yalnızca düzenleyen kişi ya da Sunucuyu Yönet veya Etkinlikleri Yönet izni olanlar yönetebilir.
raffle-end-has-passed = O bitiş zamanı artık geçti. Lütfen daha ileri bir zaman yaz.
raffle-ended-unposted = Çekiliş paylaşılmadan bitiş zamanı geçti. Komutu daha ileri bir zamanla yeniden çalıştır.
raffle-ends-before-start = Bitiş, başlangıçtan önceye denk geliyor. İki süre de şu andan sayılır; daha geç bir bitiş yaz.
raffle-has-not-started = Bu çekiliş henüz başlamadı. Açılış: { $when }.
raffle-has-closed = Bu çekiliş kapandı, listesi artık değişemez.
raffle-was-cancelled = Bu çekiliş iptal edildi.
raffle-lacks-role = Katılmak için { $role } rolü gerekir.
raffle-too-new = Katılmak için en az { $days } gündür bu sunucuda olmalısın.
raffle-old-enough = Bu süre { $when } dolacak.
raffle-you-were-removed = Bir düzenleyen seni bu çekilişten çıkardı, yeniden katılamazsın.
raffle-full = Bu çekiliş dolu: sınır { $most } katılımcı.
raffle-not-entered = Bu çekilişte değilsin.
raffle-not-an-entrant = O üye bu çekilişte değil.
raffle-not-removed = Geri alınacak bir çıkarma yok: üye zaten geri alınmış ya da verilerini silmiş.
raffle-list-is-public = Katılım kapandı, bu çekilişin kurası artık çekilecek. Sonrasında bir kazanan yeniden çekilebilir.
raffle-not-announced = Kazananlar duyurulmadan yeniden çekilemez.
raffle-not-a-winner = Bu kişi güncel kazananlar arasında değil; yerine yeniden çekilmiş olabilir. Kazananları görmek için **Yönet** düğmesine bas.
raffle-too-few-left = { $left ->
    [0] Tüm katılımcılar zaten kurada çıktı, ödülü alacak kimse kalmadı.
   *[other] Kurada çıkmamış yalnızca { $left } katılımcı kaldığı için hepsi değiştirilemez. Kazananları tek tek yeniden çek.
}
raffle-unchanged = Bu hiçbir şeyi değiştirmez.
raffle-no-access-there = { $channel } kanalına yazamadığım için çekiliş yerinde kalıyor. Orada gereken izinlerim: **{ $permissions }**.
raffle-coins-need-a-manager = Bu çekilişin her kazananı yeni jeton alır, bunun için de **Sunucuyu Yönet** izni gerekir.
raffle-no-prize-for-you = Bu çekilişte alacağın bir ödül yok. Sana bir ödül geçerse seni etiketlerim.
raffle-prize-has-passed = Ödülün { $when } tarihinde devredildi. Neden: { $why }
raffle-no-such-prize = Ödüllerde { $place }. sıra yok, bir şey kaydedilmedi. Bu çekilişte { $prizes } sıra var.
raffle-secret-was-seen = Sıra { $place } kazananı gizli kodunu gördüğü için kod değişemez, bir şey kaydedilmedi.
raffle-secret-is-spent = Sıra { $place } için yazdığın gizli kodu eski bir kazanan gördü, bir şey kaydedilmedi. Yeni bir kod gerekiyor.
raffle-too-many-series = Bu sunucu { $most } tekrarlanan çekiliş sınırına ulaştı. Önce `/wheel raffles` ile birini durdur.
raffle-not-repeating = Bu çekiliş artık tekrarlanmıyor.
