command-wheel = Bir listeden kazanan ve takım seç
command-wheel-spin = İsim çarkını çevir. İsim yazmazsan yapıştırman için bir kutu açılır
command-wheel-spin-names = Virgülle ayrılmış isimler. Ayşe *3, Ayşe'nin şansını üçe katlar
command-wheel-spin-file = Metin, CSV, TSV veya xlsx dosyası; önce sana özel bir önizleme gelir
command-wheel-spin-list = Kayıtlı bir liste
command-wheel-spin-role = Bu roldeki herkes
command-wheel-spin-voice = Bu ses kanalındaki herkes
command-wheel-spin-winners = Tek seferde kaç kişi çekilsin (boşsa 1)
command-wheel-spin-mode = Kazanan yine kazanabilsin mi
choice-repeat = tekrarlı
choice-no-repeat = tekrarsız
choice-everyone-once = herkes bir kez
command-wheel-spin-title = Kura ne için
command-wheel-spin-dedupe = İki kez geçen ismi bir kez say
command-wheel-spin-column = Tablodaki isim sütunu: başlığı, harfi veya numarası
command-wheel-spin-weight_column = Tablodaki ağırlık sütunu; yoksa none
command-wheel-spin-animate = False seçersen sonuç animasyonsuz, hemen gösterilir
command-wheel-spin-beacon = Sonucu drand'in herkese açık rastgele sayısı belirlesin; kazananları bot bile seçemesin
command-wheel-spin-prizes = Her kazanana bir ödül, en iyisi başta, aralarında | ile
command-wheel-spin-last_standing = Yalnızca kazanan kalana kadar isimleri çarktan ele
command-wheel-teams = İsimleri rastgele, eşit takımlara ayır
command-wheel-teams-names = Virgülle ayrılmış isimler
command-wheel-teams-file = Metin, CSV, TSV veya xlsx dosyası; önce sana özel bir önizleme gelir
command-wheel-teams-list = Kayıtlı bir liste
command-wheel-teams-role = Bu roldeki herkes
command-wheel-teams-voice = Bu ses kanalındaki herkes
command-wheel-teams-teams = Kaç takım olsun (boşsa 2)
command-wheel-teams-size = Ya da bir takımda en çok kaç kişi olsun
command-wheel-teams-title = Takımlar ne için
command-wheel-teams-dedupe = İki kez geçen ismi bir kez say
command-wheel-teams-column = Tablodaki isim sütunu: başlığı, harfi veya numarası
command-wheel-teams-weight_column = Bu sütunda ağırlığı 0 olan isim çıkarılır; none herkesi tutar
command-wheel-teams-beacon = Sonucu drand'in herkese açık rastgele sayısı belirlesin; takımları bot bile seçemesin
command-wheel-teams-without = Bugün olmayanlar, virgülle ayırarak
command-wheel-history = Buradaki çevirmeler, takımlar ve çekilişler; numaraları ve kayıt ID'leriyle
command-wheel-list = Kimin sırasını kullandığını hatırlayan listeler
command-wheel-list-save = İsimleri liste olarak kaydet. İsim yazmazsan yapıştırman için bir kutu açılır
command-wheel-list-save-name = Listenin adı
command-wheel-list-save-names = Virgülle ayrılmış isimler
command-wheel-list-save-file = Metin, CSV, TSV veya xlsx dosyası; önce sana özel bir önizleme gelir
command-wheel-list-save-list = Kopyalanacak başka bir kayıtlı liste
command-wheel-list-save-role = Şu an bu roldeki herkes
command-wheel-list-save-voice = Şu an bu ses kanalındaki herkes
command-wheel-list-save-mode = Kazanan yine kazanabilsin mi (boşsa herkes bir kez)
command-wheel-list-save-dedupe = İki kez geçen ismi bir kez say
command-wheel-list-save-column = Tablodaki isim sütunu: başlığı, harfi veya numarası
command-wheel-list-save-weight_column = Tablodaki ağırlık sütunu; yoksa none
command-wheel-list-show = Bir listeyi ve kimin sırasını kullandığını gör
command-wheel-list-show-name = Liste
command-wheel-list-add = Listeye birkaç isim ekle
command-wheel-list-add-name = Liste
command-wheel-list-add-names = Virgülle ayrılmış isimler
command-wheel-list-remove = Listeden birkaç isim çıkar
command-wheel-list-remove-name = Liste
command-wheel-list-remove-names = Virgülle ayrılmış isimler
command-wheel-list-edit = Listenin isimlerini veya modunu değiştir. Kalanların sıra durumu korunur
command-wheel-list-edit-name = Liste
command-wheel-list-edit-names = Listede olacak tüm isimler; kutuda düzenlemek için boş bırak
command-wheel-list-edit-file = Listede olacak tüm isimleri içeren dosya
command-wheel-list-edit-role = Şu an bu roldeki herkes
command-wheel-list-edit-voice = Şu an bu ses kanalındaki herkes
command-wheel-list-edit-mode = Yeni mod
command-wheel-list-edit-column = Tablodaki isim sütunu: başlığı, harfi veya numarası
command-wheel-list-edit-weight_column = Tablodaki ağırlık sütunu; yoksa none
command-wheel-list-reset = Listedeki herkese sırasını geri ver
command-wheel-list-reset-name = Liste
command-wheel-list-delete = Bir listeyi sil. Çekilmiş kuraların kayıtları kalır
command-wheel-list-delete-name = Liste

wheel-done = Tamam.
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names } ve { $more } isim daha
}

spin-untitled = Çark
spin-title = { $title } · { $number }. çevirme
spin-turning = **Çark dönüyor…**
spin-alt-turning = { $entries } isim içeren çark dönüyor
spin-alt-stopped = { $entries } isim içeren çark, { $name } üzerinde durdu
spin-winners = { $count } kazanan
spin-prize = { $winner }: { $prize }
spin-stand-in = { $winner } ({ $absent } yerine)
spin-absent-name = ~~{ $name }~~ (yok)
spin-taken-off = Elenenler, sondan başa: { $names }.
spin-called-first = Önceden yok yazıldığı için ilk çağrılanlar: { $names }.
spin-too-few = { $wanted } kazanan istedin ama yalnızca { $won } kişi kazanabilirdi, bu yüzden herkes çekildi.
spin-foregone = Yalnızca bir kişi kazanabilirdi, rastgelelik kullanılmadı.
spin-no-stand-in = Yerine geçecek kimse kalmadı.
spin-absent-go-first = Bu listede sonraki `/wheel spin`, önce yok yazılanları çağırır.
spin-crosses = Bunlardan { $before } kişi döngüyü bitirdi, { $after } kişi yenisini başlattı.
spin-progress = { $everyone } kişiden { $called } kişi çağrıldı{ $left ->
    [0] .
   *[other] , bu döngüde { $left } kişi kaldı.
}
spin-ends-cycle = Sonraki çevirme yeni bir döngü başlatır.
spin-nobody-left = Çarkta kimse kalmadı.
spin-earlier = **Öncekiler**
spin-earlier-line = Çevirme { $number }: { $names } `{ $id }`
spin-list = { $entries } isim, { $weighted ->
    [true] ağırlıklı
   *[false] ağırlıksız
}, mod: { $mode }.
spin-again = Yine çevir
spin-remove = Çıkar ve çevir
spin-odds = Şanslar
spin-absent = Yok yaz
spin-absent-menu = Olmayanın yerine çek…
spin-absent-among = Yok yaz: { $first }–{ $last } arası…
spin-absent-numbers = Kazananlar listesindeki numaraları
spin-absent-unknown = “{ $typed }” bir kazananın numarası değil. 1 ile { $last } arasındaki numaraları virgülle ayırarak yaz.
spin-newer = O düğme { $seen }. çevirme içindi, kura çekilmedi. Daha yenisi var: { $number }. çevirme.
spin-moved-on = Bu çarkın daha yeni bir çevirmesi var: { $url }

spin-bad-winners = Bir çevirmede 1 ile { $most } arası kazanan çekilir.
spin-blank-prize = Ödül { $place } boş. Ödüllerin arasına birer | koy, örneğin: Kupa | Kalem
spin-long-prize = Ödül { $place }, { $most } karakter sınırını aşıyor.
spin-prizes-differ = Her kazanan bir ödül alır ama { $prizes } ödül için { $winners } kazanan var. Ödüllerin arasına | koy ya da winners seçeneğini boş bırak.
spin-standing-repeats = Bir ismin iki kez kazanabildiği tekrarlı modda elemeyle birden fazla kişi sona kalamaz. Başka bir mod seç.

wheel-odds-title = { $winners ->
    [one] Sonraki çevirmede çıkma şansı
   *[other] Sonraki çevirmede ilk çıkma şansı
}
wheel-odds-nobody = Çarkta kimse kalmadı; sonraki çevirme de tekrar olasılığı da yok.
wheel-odds-alike = { $count } ismin her birinin şansı **{ $chance }**.
wheel-odds-among = Her birinin { $winners } kazanan arasına girme şansı **{ $chance }**.
wheel-odds-repeat = { $winners ->
    [one] Her çevirme bağımsızdır, aynı ismin yine çıkması normaldir. Bunun olasılığı 2 çevirmede { $two }, 3 çevirmede { $three }, 5 çevirmede { $five }.
   *[other] Her seçim bağımsızdır, aynı ismin yine çıkması normaldir. Bunun olasılığı 2 seçimde { $two }, 3 seçimde { $three }, 5 seçimde { $five }.
}
wheel-odds-no-repeat = Kazananlar çarktan çıktığı için tekrar olasılığı %0.
wheel-odds-everyone-once = Kazananlar herkesin sırası gelene kadar beklediği için bir döngüde tekrar olasılığı %0.

teams-untitled = Takımlar
teams-line = **Takım { $number }** ({ $size }): { $names }
teams-sizes = { $teams } takımda { $names } isim.
teams-no-weights = Takımlarda ağırlıklar dikkate alınmaz.
teams-away = Burada olmadığı için dahil edilmeyenler: { $names }.
teams-absent = { $count ->
    [one] { $names } az önce yok yazıldı. Takımların dışında kalsın mı?
   *[other] Az önce yok yazılanlar: { $names }. Takımların dışında kalsınlar mı?
}
teams-leave-out = Dahil etme
teams-keep-all = Herkes kalsın
teams-both-given = Ya takım sayısını ya da takım büyüklüğünü yaz, ikisini birden değil.
teams-too-few = En az 1 kişilik en az 2 takım olmalı.
teams-unfilled = { $names } isim { $teams } takıma yetmez. Daha az takım iste ya da isim ekle.
teams-only-one = Takımlar { $size } kişilik olursa { $names } isimden tek takım çıkar. Daha küçük takımlar iste.

list-summary = { $entries } isim, { $mode }.
list-progress = { $entries } isim, { $mode }: **{ $called }/{ $everyone } çağrıldı**.
list-owed = **Yok yazılanlar, önce çağrılacak**
list-to-come = **Sırasını bekleyenler**
list-had-a-turn = **Sırasını kullananlar**
list-maker = Oluşturan: { $maker }.
list-saved = Kaydedildi.
list-added = { $count } isim eklendi: { $names }
list-removed = { $count } isim çıkarıldı: { $names }
list-respelled = { $turns ->
    [true] Yazımı değişti, sıra durumu korundu: { $names }
   *[false] Yazımı değişti: { $names }
}
list-turns-not-kept = Yeni bir isim, sırasını kullanmamış sayılır. Çıkarılan bir ismin yeni yazımıysa eskisinin sıra durumu korunmadı.
list-namesakes = ⚠️ Birden fazla geçenler: { $names }. Aynı isimler tek sırayı paylaşır; biri çağrılınca diğerleri de işaretlenir.
list-tell-apart = İsimleri ayırt et
list-reset = Herkes sırasını geri aldı: { $called } işaret{ $absent ->
    [0] {""}
   *[other] {" "}ve { $absent } devamsızlık
} silindi.
list-deleted = **{ $name }** silindi; { $everyone } kişiden { $called } kişi sırasını kullanmıştı. **Geri al** bir saat çalışır; sonrasında isimleri bu dosya ve `/wheel list save` ile geri getirebilirsin.
list-undo = Geri al
list-undone = Liste eski hâline döndü.
list-too-long-to-edit = Bu liste düzenleme kutusuna sığmıyor. Bu dosyayı değiştirip `/wheel list edit` ve `file` ile geri gönder.

wheel-not-the-host = Bu çarkı yalnızca düzenleyeni ve yöneticiler çevirebilir. `/wheel spin` ile kendi çarkını başlat.
wheel-nobody-left = Bu çarkta çekilecek kimse kalmadı, bir şey değişmedi. `/wheel spin` ile yenisini başlat.
wheel-too-many-large = Her kura, listesinin tamamını saklar; bu yüzden bir sunucuda { $large } isimden uzun listelerle çekilen kuralarda 24 saatte toplam { $most } isim olabilir. Bu kura sınırı aşacağı için çekilmedi. Sonra dene ya da `winners` ile tek seferde birkaç kişi çek.
list-unnamed = Listenin bir adı olmalı.
list-used-up = **{ $name }** listesindeki herkes çekildi. `/wheel list reset` hepsini geri koyar.
list-unknown = Bu sunucuda **{ $name }** adlı bir liste yok. `/wheel list save` ile oluşturabilirsin.
list-not-yours = **{ $name }** listesini yalnızca oluşturan kişi ve yöneticiler değiştirebilir.
list-exists = **{ $name }** adlı bir liste zaten var. `/wheel list edit` ile değiştir ya da başka bir ad seç.
list-too-many = Burada { $most } liste sınırına ulaştın. Önce `/wheel list delete` ile birini sil.
list-size = { $size ->
    [0] Listede kimse kalmayacağı için bir şey değişmedi. Listeyi `/wheel list delete` ile silebilirsin.
   *[other] Listede { $size } isim olurdu, sınır ise { $most }; bir şey değişmedi.
}
list-nobody-called = Listede **{ $name }** adında kimse yok, işlem yapılmadı. Yazımı kontrol et ve isimlerin arasına virgül koy.
list-several-called = Listede **{ $name }** olabilecek birkaç kişi var, işlem yapılmadı. İsmi tam listedeki gibi yaz ya da üyeyi @ ile seç.
list-too-late-to-undo = Liste o zamandan beri değişti veya çevrildi, artık geri alınamaz. `/wheel list add` ve `remove` ile düzeltebilirsin.
list-changed = Liste aynı anda değiştirildi veya çevrildi, kura çekilmedi. Lütfen yeniden çevir.

sources-several = İsimler için tek bir kaynak seç; { $options } birlikte olmaz.
sources-do-spin = Çevir
sources-do-teams = Takımları kur
sources-do-save = Kaydet
sources-from-list = “{ $name }” listesinden.
sources-dropped-duplicates = { $duplicates } çıkarıldı.
sources-kept-duplicates = { $duplicates } var ve hepsi sayılıyor; dedupe yalnızca ilkini tutar.
sources-keeps-no-turns = Bu çark listedeki sıraları etkilemez.
sources-needs-intent = Discord bir rolün üyelerini yalnızca Server Members Intent açık olan botlara listeler. Botu işleten kişi bunu Developer Portal'daki Bot sayfasında, Privileged Gateway Intents altında açabilir; yeniden başlatmak gerekmez. O zamana kadar voice, names veya bir dosya kullan.
sources-place = { $kind ->
    [role] “{ $name }” rolü
   *[voice] “{ $name }” ses kanalı
}
sources-from = Kaynak: { $place }.
sources-nobody = Kuraya girecek kimse yok: { $place } botlar dışında üye içermiyor.
sources-too-many = Sınır { $most } isim, { $place } ise daha fazlasını içeriyor.
sources-left-out-bots = { $count } bot dahil edilmedi.
sources-large-file = “{ $name }”, { $most } MiB sınırını aşıyor.
sources-no-download = “{ $name }” dosyasını Discord'dan indiremedim, işlem yapılmadı. Lütfen yeniden gönder.
