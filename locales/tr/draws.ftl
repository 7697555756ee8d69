draw-number = { $earlier ->
    [0] { $channel } kanalında kura #{ $number }. { $host } son bir saatte bu sunucuda başka kura çekmemişti.
    [1] { $channel } kanalında kura #{ $number }. { $host } son bir saatte bu sunucuda bir kura daha çekmişti.
   *[other] { $channel } kanalında kura #{ $number }. { $host } son bir saatte bu sunucuda { $earlier } kura daha çekmişti.
}
draw-unequal = ⚖️ { $picks ->
    [1] Şanslar eşit değildi
   *[other] İlk seçimdeki şanslar eşit değildi
}: en yüksek { $most } (**{ $name }**), en düşük { $least }.
draw-unequal-entries = ⚖️ Şanslar eşit değildi: bazı katılımcıların { $entries }, diğerlerinin 1 hakkı vardı.

edit-line = - { $term ->
    [prize] Ödül
    [prizes] Ödüller
    [description] Açıklama
    [winners] Kazanan sayısı
    [ends] Bitiş
   *[other] { $term }
}: { $from } → { $to }
edit-text = “{ $text }”
edit-none = yok
change-cause = { $cause ->
    [changed_outside] kayıtlı koşullar botun dışından değiştirildi
    [unclaimed] ödül zamanında alınmadı
    [lost_role] gereken rol artık yok
   *[left_server] artık sunucuda değil
}

seal-of-draw = 🔒 **Kura #{ $number } mühürlendi.** Liste artık değişemez; sonucu birkaç saniye sonra çıkacak herkese açık bir rastgele sayı belirleyecek.
seal-of-deal = 🔒 **Tur { $round } için dağıtım mühürlendi.** Koltuklar ve kurallar artık değişemez; kartlar birkaç saniye sonra çıkacak herkese açık bir rastgele sayıyla karılacak.
seal-hash = Mühür: `{ $hash }`
seal-waiting = 🔒 **Mühürlendi.** Herkese açık rastgele sayı için birkaç saniye bekleniyor…
seal-drand-is-late = 🔒 **Mühürlendi.** ⚠️ Herkese açık rastgele sayının kaynağı drand yanıt vermiyor. Denemeye devam ediyorum, başka sayı kullanılmayacak.
seal-cannot-post = 🔒 **Mühürlendi.** ⚠️ Mührü bu kanalda paylaşamıyorum, kura da bunu bekliyor. Lütfen buradaki izinlerimi kontrol et.
seal-given-up = Mührü bu kanalda paylaşamadığım için **kura çekilmedi**.
seal-decided = 🔒 Sonucu, [mühür]({ $url }) paylaşıldıktan sonra herkese açık bir rastgele sayı belirledi.
seal-drand-is-down = Herkese açık rastgele sayının kaynağı drand şu an yanıt vermiyor, bu yüzden bir şey mühürlenmedi. Sonra tekrar deneyebilir ya da onsuz devam edebilirsin: sonuç yine doğrulanabilir ama onu botu işleten kişinin seçmediği kanıtlanamaz.
seal-draw-without = Mühürsüz çek
seal-deal-without = Mühürsüz başlat
seal-started-without = Oyun mühürsüz başladı.
seal-list-is-sealed = Bu listenin mühürlü bir çevirmesi sonucunu bekliyor, bu yüzden kura çekilmedi. Lütfen o açıklanınca tekrar dene.
seal-not-drawn = Bu çarkın son çevirmesi mühürlü ve sonucu yok. Durumunu `/wheel history` gösterir.

draws-title = Kuralar, yeniden eskiye
draws-empty = Burada henüz kura çekilmedi. `/wheel spin` komutunu dene.
draws-hint = Bir kurayı `/verify` ve ID'siyle doğrula.
draws-spin = Çevirme { $number }
draws-teams = Takımlar
draws-raffle = Çekiliş
draws-outcome = { $what }: { $outcome }
draws-progress = { $progress ->
    [running] henüz çekilmedi
    [cancelled] iptal edildi
    [sealed] mühürlendi, sonuç bekleniyor
    [never-drawn] mührü paylaşılamadığı için çekilmedi
   *[turning] çark hâlâ dönüyor
}
draws-no-winner = kazanan yok
draws-host = { $earlier ->
    [0] düzenleyen: { $host }
   *[other] düzenleyen: { $host }, bir saat içindeki { $earlier } kuranın ardından
}
