lists-line = satır { $number }
lists-row = satır { $number }
lists-quote = “{ $text }”
lists-and-more = { $first } ve { $more } tane daha
lists-entries = { $count } isim

lists-legacy-encoding = Dosya UTF-8 değil, { $encoding } olarak okundu. Harfler bozuk görünüyorsa UTF-8 olarak kaydet.
lists-one-sheet = { $of } sayfadan yalnızca { $number }. sayfa okundu. Başkasını kullanmak için onu ayrı bir dosya olarak kaydet.
lists-columns = { $letters } { $count ->
    [one] sütunu
   *[other] sütunları
}
lists-names-from = İsimler: { $names }.
lists-names-and-weights-from = İsimler: { $names }, ağırlıklar: { $weights } sütunu.
lists-unused-numbers = Ağırlık için sütun kullanılmıyor; kullanmak için ağırlık sütununu belirt.
lists-no-header = Başlık satırı bulunamadı, ilk satır da listeye dahil.
lists-commas-in-names = Her satır, virgülleriyle birlikte tek isimdir.
lists-both-separators = Burada isimleri hem virgül hem noktalı virgül ayırıyor. İsimdeki virgülü korumak için her satıra bir isim yaz.
lists-conjunction = Son { $word } virgül olarak okundu.
lists-markers = Listenin numaraları veya madde işaretleri isimlere dahil değil.
lists-addresses = { $count } ismin yanındaki e-posta adresi çıkarıldı.
lists-senders = Sohbete yazan herkes bir kez sayılır.
lists-rejoined = Birden fazla katılanlar bir kez sayılır, bu yüzden { $count } satır çıkarıldı.
lists-weightless = Ağırlığı sıfır veya daha az olan { $entries } çıkarıldı (ilki: { $place }).
lists-duplicates = { $count } tekrar
lists-duplicates-found = { $duplicates } bulundu: { $names }. İki kez yazılan isim iki kez sayılır; dedupe yalnızca ilkini tutar.
lists-duplicates-dropped = dedupe ile { $duplicates } çıkarıldı, şunların ilki tutuldu: { $names }.
lists-passed-over = Atlananlar: { $things }.
lists-passed-title = başlık
lists-passed-around = tablonun çevresindeki metin
lists-passed-header = sütun başlıkları ({ $place })
lists-passed-total = toplam ({ $place })
lists-passed-headings = { $count ->
    [one] ara başlık ({ $place })
   *[other] { $count } ara başlık (ilki: { $place })
}
lists-passed-unnamed = { $count ->
    [one] isimsiz 1 satır ({ $place })
   *[other] isimsiz { $count } satır (ilki: { $place })
}
lists-passed-no-people = { $count ->
    [one] kişi olmayan 1 satır ({ $place })
   *[other] kişi olmayan { $count } satır (ilki: { $place })
}
lists-passed-absent = katılmayan { $count } kişi (ilki: { $place })

lists-too-large = Liste { $limit } MiB sınırını aşıyor. Yalnızca isimleri ve ağırlıkları bırak.
lists-workbook-limit = { $what ->
    [xml] Çalışma kitabı { $limit } XML parçası (dolu veya boş hücreler gibi) sınırını aşıyor.
    [strings] Çalışma kitabı { $limit } paylaşılan metin sınırını aşıyor.
    [styles] Çalışma kitabının stilleri, adları ve sayfa listesi { $limit } MiB sınırını aşıyor.
    [cell] Çalışma kitabının bir hücresi veya etiketi { $limit } MiB sınırını aşıyor.
    [depth] Çalışma kitabının XML'i iç içe { $limit } düzey sınırını aşıyor.
   *[size] Çalışma kitabı açılınca { $limit } MiB sınırını aşıyor.
} İsimlerin olduğu sayfayı CSV olarak kaydet.
lists-too-many-entries = Liste { $limit } isim sınırını aşıyor. Bir ismi tekrarlamak yerine ona ağırlık ver ya da listeyi böl.
lists-too-many-cells = Tablo { $columns } sütun veya { $cells } dolu hücre sınırını aşıyor. Her satırda bir kişi olacak şekilde yalnızca isimleri ve ağırlıkları bırak.
lists-long-label = { $value } ismi ({ $place }) { $limit } karakter sınırını aşıyor. Kısalt ya da her ismi ayrı satıra yaz.
lists-empty = Kuraya girecek kimse yok: listede isim yok. Her satıra bir isim yaz.
lists-all-weightless = Kuraya girecek kimse yok: tüm ağırlıklar sıfır veya daha az. Birine sıfırdan büyük bir ağırlık ver.
lists-wrong-kind = Bu bir liste değil, { $kind ->
    [binary] ikili bir dosya
    [nested] zip içinde zip
    [doc] eski bir Office dosyası (.xls, .doc) veya parolalı bir çalışma kitabı
    [docx] bir Word belgesi
    [pptx] bir PowerPoint dosyası
    [xlsb] ikili bir çalışma kitabı (.xlsb)
    [ods] bir OpenDocument dosyası (.ods)
    [odt] bir OpenDocument dosyası (.odt)
    [pdf] bir PDF
    [rtf] bir zengin metin (RTF) belgesi
    [html] bir HTML belgesi
    [xml] bir XML belgesi
    [json] bir JSON dosyası
    [png] bir PNG görseli
    [jpg] bir JPEG görseli
    [gif] bir GIF görseli
    [webp] bir WebP görseli
    [gz] bir gzip arşivi
   *[other] bir .{ $kind } dosyası
}. İsimleri metin, CSV, TSV veya xlsx dosyası olarak kaydet ya da yapıştır.
lists-damaged = Dosya bozuk veya parolayla kilitli. Yeniden kaydet ya da isimleri yapıştır.
lists-not-one-file = Zip içinde { $count } dosya var. Zip'i açıp isimlerin olduğu dosyayı gönder.
lists-damaged-text = Metin bozuk ({ $place }). O satırı yeniden yaz ve listeyi UTF-8 olarak kaydet.
lists-flaw = { $flaw ->
    [ambiguous] belirsiz: işaret binlikleri de ondalıkları da ayırıyor olabilir. 1000 veya 1.5 gibi yaz
    [comma] virgül içeriyor. 1000 veya 1.5 gibi yaz
    [fine] altı ondalık basamak sınırını aşıyor. Yuvarla
    [large] bir milyar (1000000000) sınırını aşıyor. Ağırlıkları küçült
   *[other] bir sayı değil. 3 veya 0.5 gibi yaz
}
lists-bad-weight = { $value } ağırlığı ({ $place }) { $flaw }. Listeyi ağırlıksız okutmak için ağırlık sütununa none yaz.
lists-bad-suffix = { $value } ({ $place }) sonundaki ağırlık { $flaw }. Tamamı isimse sonuna *1 ekle.
lists-no-weight = { $value } isminin ({ $place }) ağırlığı yok. Bir ağırlık ver (0 onu çıkarır) ya da ağırlık sütununa none yaz.
lists-extra-cell = Bir satırda ({ $place }) başlık satırından fazla hücre var: { $value } artıyor. Virgüllü isimleri tırnak içine al, sayıları 1000 veya 1.5 gibi yaz.
lists-formula-error = İsim yerine ({ $place }) { $value } tablo hatası var. Formülü düzelt ya da satırı sil.
lists-no-such-column = Tabloda { $value } diye bir sütun yok. Sütunlar: { $columns }.
lists-shared-header = Birden fazla sütunun başlığı { $value }. Birini numarasıyla seç, örneğin #{ $number }.
lists-no-names = { $value } başlıklı sütun boş. İsimleri doldur ya da isimlerin olduğu sütunu seç.
lists-same-column = İsimler ve ağırlıklar aynı sütunda olamaz. Başka birini seç ya da ağırlık sütununa none yaz.

lists-comma-in-weight = { $value } ({ $place }) belirsiz: virgül ağırlığın parçası da olabilir, yeni bir ismin başlangıcı da.
lists-number-after-colon = { $value } ({ $place }) belirsiz: iki noktadan sonraki sayı ağırlık da olabilir, ismin parçası da.
lists-text-and-number = Liste belirsiz: { $value } ({ $place }) içindeki sayı ağırlık olabilir de olmayabilir de.
lists-heading-or-name = Liste belirsiz: { $value } ({ $place }) başlık da olabilir, isim de.
lists-numbering-or-name = Liste belirsiz: { $value } ({ $place }) sıra numarasıyla da başlıyor olabilir, ismin bir parçasıyla da.
lists-comma-in-name = Liste belirsiz: { $value } tek isim de olabilir, birkaç isim de.
lists-one-or-two = Liste belirsiz: { $value } tek isim de olabilir, iki isim de.
lists-chat-log = Bunlar isimden çok sohbet mesajına benziyor: { $value } ({ $place }).
lists-which-names = İsimler hangi sütunda? Sütun olarak şunlardan birini belirt: { $columns }.
lists-which-weights = Ağırlıklar hangi sütunda? Ağırlık sütununa none ya da şunlardan birini yaz: { $columns }.
lists-perhaps-weights = Liste belirsiz: { $column } sütunundaki sayılar ağırlık da olabilir, ID veya bir sorunun yanıtları gibi başka bir şey de.

lists-answer-names = İsimler: { $column }
lists-answer-weights = Ağırlıklar: { $column }
lists-answer-no-weights = Ağırlık yok
lists-answer = { $way ->
    [weights] Sayılar ağırlık
    [headings] Başlıkları çıkar
    [names] İsim olarak kalsın
    [numbering] Numaraları çıkar
    [semicolons] Noktalı virgülden böl
    [commas] Her virgülden böl
    [split] İki isim
    [whole] Tek isim
    [thousands] Binlik
    [decimals] Ondalık
    [senders] Yazan herkes
    [lines] Her satır
   *[text] İsmin parçası
}
lists-sample = { $entries }: { $names }
lists-sample-unknown = İsimler ancak bu seçilince belli olur.
lists-weighted-name = { $name } × { $weight }

lists-read = { $entries } okundu, { $weighted ->
    [yes] ağırlıklı
   *[no] ağırlıksız
}.
lists-see-flags = (Bkz. --column ve --weight-column.)
lists-choose-flag = Nasıl okunacağını seç:

lists-flattened = Discord seçeneklerdeki satır sonlarını boşluğa çevirdiği için bu tek isim olarak okunuyor. İsimleri virgülle ayır ya da her satırda bir isim olacak şekilde kutuya yapıştır.
lists-paste = İsimleri yapıştır
lists-box-title = İsimler
lists-box-label = Her satıra bir isim
lists-box-hint =
    Ayşe
    Can *3
    Kaya, Ece
lists-box-was-full = ⚠️ Kutu dolmuştu, listen kesilmiş olabilir. Daha uzun bir listeyi `file` ile gönderebilirsin.
lists-preview-of-file = Önizleme: { $file }
lists-preview-of-names = İsimlerin önizlemesi
lists-summary = **{ $entries }**, { $weighted ->
    [yes] ağırlıklı
   *[no] ağırlıksız
}:
lists-choose = Hangisini kastettin?
lists-choose-and-go = Hangisini kastettin? Bastığınla devam edeceğim.
lists-keep-duplicates = Tekrarlar kalsın
lists-drop-duplicates = Tekrarları çıkar
lists-edit = İsimleri düzenle
lists-name-menu = İsim sütunu
lists-weight-menu = Ağırlık sütunu
lists-done = Tamam.
lists-role-is-no-name = Rol bir isim değildir. Üyeleri arasından çekmek için role seçeneğini kullan.
lists-pick-not-alone = Seçilen üye tek başına durmalı; onunla diğer metinlerin arasına virgül koy.
