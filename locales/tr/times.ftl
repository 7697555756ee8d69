typed-time = { $word ->
    [second] saniye, sn, saniyede, saniyelik, saniyeye, saniyede bir
    [minute] dakika, dk, dak, dakka, dakikada, dakikalık, dakikaya, dakikada bir
    [hour] saat, sa, saatte, saatlik, saate, saatte bir
    [day] gün, g, gn, günde, günlük, güne, günde bir
    [week] hafta, hf, hft, haftada, haftalık, haftada bir
    [month] ay, ayda, aylık, ayda bir
    [year] yıl, sene, yılda, yıllık, senelik, yılda bir, senede bir
    [one] bir, bi
    [half] buçuk, buçukta
    [one-and-a-half] bir buçuk, birbuçuk, bi buçuk, 1 buçuk
    [half-an-hour] yarım saat, yarım saatte, yarım saatlik, yarım saate, yarım saatte bir
    [ago] önce, evvel, on
    [today] bugün, bu gün
    [tomorrow] yarın, yrn, yarına
    [day-after-tomorrow] öbür gün, öbürgün, yarından sonra
    [next] gelecek, önümüzdeki, haftaya, sonraki
    [noon] öğlen, öğle, öğleyin, öğlene, öğlen 12, öğlen 12'de, öğlen 12:00, öğlen 12:00'de
    [midnight] gece yarısı, geceyarısı, gece yarısında, gece yarısına, gece 12, gece 12'de, gece 12:00, gece 12:00'de
    [am] sabah, sabahı, sabahleyin, sabaha karşı, öğleden önce, öö
    [pm] akşam, akşamı, akşamüstü, akşam üstü, akşamleyin, öğleden sonra, ös
    [night] gece, gecesi, geceleyin
    [at] tam saat, saat tam
    [oclock] de, da, te, ta
    [monday] Pazartesi, pazartesiye, pzt, ptesi
    [tuesday] Salı, salıya, sal
    [wednesday] Çarşamba, çarşambaya, çar, çrş
    [thursday] Perşembe, perşembeye, per, prş
    [friday] Cuma, cumaya, cum
    [saturday] Cumartesi, cumartesiye, cmt, ctesi
    [sunday] Pazar, pazara, paz, pzr
    [january] ocak, oca, ocak'ta, ocakta
    [february] şubat, şub, şubat'ta, şubatta
    [march] mart, mar, mart'ta, martta
    [april] nisan, nis, nisan'da, nisanda
    [may] mayıs, may, mayıs'ta, mayısta
    [june] haziran, haz, haziran'da, haziranda
    [july] temmuz, tem, temmuz'da, temmuzda
    [august] ağustos, ağu, ağustos'ta, ağustosta
    [september] eylül, eyl, eylül'de, eylülde
    [october] ekim, eki, ekim'de, ekimde
    [november] kasım, kas, kasım'da, kasımda
    [december] aralık, ara, aralık'ta, aralıkta
   *[filler] sonra, içinde, her, ve, bu, günü, gününe, boyunca, arayla, kadar, e kadar, a kadar, ye kadar, ya kadar
}

time-examples = 30 dk, 1 gün 12 saat, yarın 18:00, 5 Ocak 18:00
length-examples = 30 dk, 12 saat, 1 gün, 1 hafta

time-try = { $cause } Şunlar gibi yaz: { $examples }.
time-unreadable = Bu, zaman olarak okunamadı.
time-bare-number = Sayının yanına dk veya saat gibi bir birim gerekir.
time-part-of-a-month = Ayların ve yılların uzunluğu değiştiği için bunlar küsuratlı yazılamaz. 45 gün veya 6 hafta yazmayı dene.
time-ambiguous-date = Bu tarih iki şekilde okunabilir. Ayı adıyla (5 Ocak 18:00) ya da tarihi yıl-ay-gün sırasıyla yaz.
time-ambiguous-weekday = “Gelecek” veya “haftaya” deyince herkes aynı günü anlamıyor. Yalnızca günü (Cuma 18:00) ya da tarihi yaz.
time-no-such-date = Takvimde böyle bir tarih yok.
time-wrong-weekday = O tarih o güne denk gelmiyor. Yalnızca birini yaz, örneğin Cuma 18:00.
time-no-such-time = Böyle bir saat yok. 18:00 veya akşam 6 yazmayı dene.
time-skipped = Saatler ileri alındığı için o saat hiç yaşanmıyor. Bir saat sonrasını seç.
time-repeated = Saatler geri alındığı için o saat iki kez yaşanıyor. İlki için sonuna { $first }, ikincisi için { $second } ekle.
time-past = Bu zaman geçmişte kalıyor.
time-too-far = En çok bir yıl sonrası seçilebilir.
time-no-length = Bu, süre olarak okunamadı.
time-too-long = Süre en çok bir yıl olabilir.
