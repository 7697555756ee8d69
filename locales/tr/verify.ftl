command-verify = Bir sonucu doğrula ve kendin de kontrol etmek için kaydını al
command-verify-id = Son sonuçlardan biri, mesajının bağlantısı veya altındaki hash

verify-valid = ✅ Kayıt geçerli
verify-invalid = ❌ Kayıt geçersiz
verify-other-hash = Hash'i, paylaşılan hash ({ $hash }) ile aynı değil.
verify-flaw-unknown-format = Botun bu sürümünün doğrulayamadığı bir biçimde.
verify-flaw-hash = İçeriği, belirttiği hash'lerden biriyle uyuşmuyor; yani değiştirilmiş veya bozulmuş.
verify-flaw-form = Bir bölümü eksik, hatalı yazılmış veya yanlış yerde.
verify-flaw-rules = Koşulları, hamleleri veya sonucu oyunun kurallarına uymuyor.
verify-flaw-seed = Seed'i, önceden belirlenenle aynı değil.
verify-flaw-beacon = Herkese açık rastgele sayısı eksik, yanlış veya gerekmediği halde eklenmiş.
verify-flaw-outcome = Yeniden hesaplanınca belirtilenden farklı bir sonuç çıkıyor.
verify-flaw-payout = Hamleleri, belirtilen ödemeyi vermiyor.
verify-flaw-chain = Önceki kura, tur veya değişikliklerle bağlantısı kopuk.
verify-on-the-page = Bu yalnızca benim beyanım. [Kendi cihazında doğrula]({ $url })
verify-file-on-the-page = Bu yalnızca benim beyanım. Kendi cihazında doğrulamak için dosyayı kaydedip [bu sayfada]({ $url }) seç.
verify-yourself = Bu bot olmadan doğrula: `croupier verify { $file }`
verify-too-large = Kayıt dosyası, bu sunucuda yükleyebileceğimden büyük.
verify-page-of = Sayfa { $page }/{ $pages }

verify-suggestion = { $kind ->
    [mines] Mayın turun
    [uno] Uno
    [teams] Takımlar
    [raffle] Çekiliş
    [seal] Mühürlü kura
   *[spin] Çevirme
}{ $number ->
    [0] {""}
   *[other] {" "}#{ $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] az önce
   *[other] { $count } dk önce
}
verify-hours-ago = { $count } sa önce
verify-days-ago = { $count } gün önce
verify-other-server = O mesaj başka bir sunucuda. `/verify` komutunu orada kullan.
verify-message-gone = O mesaj silinmiş. `/wheel history` yine de her kurayı ID'siyle listeler.
verify-message-hidden = O mesajı okuyamıyorum: kanalında **Kanalı Görüntüle** ve **Mesaj Geçmişini Oku** izinlerim olmalı. Mesajın **Doğrula** düğmesi ve altındaki hash bu izinler olmadan da çalışır.
verify-message-has-no-record = O mesajda bana ait bir sonuç yok. Kayıt, oyun bitince oluşur.

verify-someone = Biri
verify-me = Bot
verify-titled = **{ $title }**
verify-names = { $count } isim
verify-winners = { $count } kazanan
verify-entrants = { $count } katılımcı
verify-entries = { $count } hak
verify-spun = **{ $host }**, { $names } arasından { $winners } çekti ({ $when }).
verify-resting = { $count } kişi de sırasını kullandığı için kuraya girmedi.
verify-source = { $among ->
    [any-reaction] İsimler, [bu mesaja]({ $url }) tepki verenlerdir.
    [reaction] İsimler, [bu mesaja]({ $url }) { $what } ile tepki verenlerdir.
    [vote] İsimler, [bu ankette]({ $url }) “{ $what }” oyu verenlerdir.
    [mentions] İsimler, [bu mesajda]({ $url }) bahsedilenlerdir.
    [file] İsimler, [bu mesajdaki]({ $url }) “{ $what }” dosyasından alındı.
   *[lines] İsimler, [bu mesajın]({ $url }) satırlarıdır.
}
verify-owed = Sırası geldiğinde orada olmayanlar herkesten önce çekildi.
verify-called-first = Öncelikliler
verify-last-standing = Çark bunu diğer isimleri eleyerek gösterdi.
verify-prizes = Ödüller
verify-split = **{ $host }**, { $names } ile { $count } takım kurdu ({ $when }). Bu türden her dağılımın olasılığı eşitti.
verify-team = Takım { $number }
verify-sealed = Bu bir mühür: bir kuranın girdilerini sabitledi ({ $when }), sonuç içermez.
verify-raffled = **{ $host }**, { $entrants } arasında **{ $prize }** çekilişi yaptı. Kura zamanı: { $when }.
verify-frozen = Bu, **{ $host }** tarafından düzenlenen **{ $prize }** çekilişinin { $entrants } ile kesinleşen listesi ({ $when }). Sonuç içermez.
verify-no-winner = Kazanan yok.
verify-mined = **{ $player }**, { $hazards } mayına karşı { $bet } yatırdı ({ $when }) ve { $ending ->
    [hit] mayına bastı.
    [gave-up] pes etti.
   *[collected] { $paid } topladı.
}
verify-cells = Açılan kareler, satır satır sayarak: { $cells }.
verify-fraction = Yalnızca tam jeton ödenir. Sonraki tura saklanan küsurat { $before } iken { $after } oldu.
verify-dealt = { $players }, Uno'da { $round }. turu oynadı ({ $when }). Kurallar: { $rules }.
verify-computer = { $name } (bilgisayar)
verify-replayed = { $moves ->
    [one] Tek hamlesi, kartların karılmasından itibaren yeniden oynatıldı ve kurallara uygun.
   *[other] { $moves } hamlenin tamamı, kartların karılmasından itibaren yeniden oynatıldı ve kurallara uygun.
}
verify-round-won = 🎉 **{ $names }**, { $points } puan kazandı.
verify-broken-off = Tur yarıda kesildi, kazanan olmadı.
verify-scores = { $target } puanlık maçta şu ana kadarki puanlar
verify-score = { $name }: { $points }
verify-rounds = Önceki turlar, hepsi yeniden oynatıldı
verify-round = Tur { $round }: { $result }

verify-won = 🎉 **{ $name }**, şansı: **{ $chance }**.
verify-won-a-pick = 🎉 **{ $name }**, { $pick }. seçimdeki şansı: **{ $chance }**.
verify-more-winners = …ve aşağıda listelenen { $count } kişi daha.
verify-other-winners = Diğer kazananlar
verify-equal = Herkesin şansı aynıydı.
verify-bonus-unchecked = Kayıtta roller bulunmaz, bu yüzden ek hakları kimin hak ettiğini gösteremez.
verify-chances = İlk seçimdeki şanslar
verify-share = { $name }: { $entries }, { $chance }
verify-shares = { $count } kişi, her birine { $entries }: kişi başı { $chance }

verify-changed = { $before ->
    [0] ✏️ Kazananlar kuradan sonra değiştirildi; ayrıntılar aşağıda.
   *[other] { $after ->
        [0] ✏️ Kapanıştan önce değişiklik yapıldı; ayrıntılar aşağıda.
       *[other] ✏️ Kapanıştan önce ve kuradan sonra değişiklik yapıldı; ayrıntılar aşağıda.
    }
}
verify-after-the-draw = Kuradan sonra
verify-before-the-close = Kapanıştan önce
verify-change = **{ $who }**, { $when } tarihinde { $what ->
    [edited] çekilişi düzenledi
    [ended-early] çekilişi erken bitirdi
    [cancelled] çekilişi iptal etti
    [passed-over] bir kazananı atladı
   *[rerolled] kazananı yeniden çekti
}. Neden: { $why }
verify-removal = **{ $who }**, { $when } tarihinde **{ $name }** adlı katılımcıyı çıkardı. Neden: { $why }
verify-restoration = **{ $who }**, { $when } tarihinde **{ $name }** adlı katılımcıyı geri aldı. Neden: { $why }
verify-prize-won = { $prize }: **{ $name }**
verify-claims-unchecked = Kayıtta ödülü kimin aldığı bulunmaz; bir ödülün alınmadığı yalnızca botun beyanıdır.
verify-replacement = - { $old } → { $new }
verify-nobody-left = kimse kalmamıştı

verify-you-were-removed = **{ $who }**, { $when } tarihinde seni bu çekilişten çıkardı. Neden: { $why }
verify-you-were-replaced = Kurada kazanmıştın ama **{ $who }**, { $when } tarihinde yerine başkasını çekti. Neden: { $why }
verify-you-won = Bu çekilişi kazananlardansın. { $standing }
verify-you-were-in = { $entries } ile katıldın. Kurada { $places } kişi arasında { $place }. oldun.
verify-you-are-listed = { $entries } ile bu listedesin.
verify-you-were-not-in = Bu çekilişte değildin.

verify-level-record = Rastgele sayıyı bot kendisi seçti, yani botu işleten kişi isteseydi sonucu seçebilirdi.
verify-level-commitment = Rastgele sayı önceden sabitlenmişti ama botu işleten kişi onu biliyordu.
verify-level-beacon = Sonucu, [her şey sabitlendikten]({ $url }) sonra herkese açık bir rastgele sayı belirledi; yani ne düzenleyen ne de botu işleten kişi sonucu seçebilirdi.
verify-late = ⚠️ O mesaj geç geldi: { $due } yerine { $posted } tarihinde. Nedeni bir kesinti olabilir ama her 3 saniyelik gecikme, botu işleten kişiye bir deneme daha verdi.

verify-hashes = Seed'ler ve hash'ler
verify-seed = Seed: `{ $seed }`
verify-commitment = Seed'in başta gösterilen hash'i: `{ $hash }`
verify-list-hash = Listenin hash'i: `{ $hash }`
verify-list-posted = [Paylaşıldığı hâliyle liste]({ $url })
verify-drand-round = drand numarası: `{ $round }`
verify-opening = Bu kuranın açılış hash'i: `{ $hash }`
verify-previous-opening = Önceki kuranın açılış hash'i: `{ $hash }`
verify-amendment = Son değişiklik: `{ $hash }`
