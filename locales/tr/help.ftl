command-help = Hangi oyunlar var, sonuçları nasıl doğrulanır

help-title = Herkesin doğrulayabileceği şans oyunları
help-menu = Daha fazla bilgi…

wheel-summary = `/wheel spin`: kazanan veya takım seç ya da çekiliş yap.
wheel-page =
    `/wheel spin` yazdığın, yapıştırdığın veya yüklediğin isimlerden ya da bir rolden veya ses kanalından kura çeker. `Ayşe *3` Ayşe'ye üç hak verir, `prizes` ise her kazanana bir ödül.
    Bir mesajın menüsünde Uygulamalar altındaki **Draw from this**, o mesajın tepkileri, oyları, bahsetmeleri veya satırları arasından kura çeker.
    `/wheel teams` eşit takımlar kurar.
    `/wheel list save` bir sınıfı veya kulübü, kimlerin sırasını kullandığıyla birlikte saklar.
    `/giveaway` veya `/wheel raffle` süreli çekiliş başlatır, `/wheel raffles` bunları listeler.
wheel-try = Çarkı dene

uno-summary = `/uno play`: üyeler ve bilgisayarlar için 2-10 kişilik masa.
uno-page =
    `/uno play` masa açar. Kartlarını gizlice görmek için **Elim** düğmesine bas.
    `/uno rules` kuralları, `/uno top` sıralamayı gösterir.
    Tur bitince **İncele**, turun nerede döndüğünü gösterir. `/uno odds` bir eli değerlendirir.
    `/uno stats` bir turun ne kadar sürdüğünü ve hangi koltuğun kazandığını söyler; oradan ev kurallarına ve stratejilere geçebilirsin.
uno-try = Uno'yu dene

verify-name = Sonuç doğrulama
verify-page = Her sonucun bir kaydı vardır. Kurayı kimin çektiğini ve şansları görmek, herkesin bu bot olmadan doğrulayabileceği dosyayı almak için sonucun altındaki **Doğrula** düğmesine bas ya da `/verify` kullan. Kuralar her kanalda numaralanır, bu yüzden silinen bir kura boşluk bırakır.
