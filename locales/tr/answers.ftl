study-table = { $players } oyuncu, { $cards } kart
study-endless = sonsuz deste
study-seat = Koltuk { $number }
study-player = Oyuncu { $number }
study-minutes = { $count } dakika
study-hours = { $count } saat
study-pace = sıra başına { $seconds } saniyeyle yaklaşık { $length }
study-nothing-yet = Bir yanıta ulaşamadan durduruldu.
study-lineup = Nasıl oynuyorlar
study-lineup-line = { $count ->
    [1] Oyuncu { $players }
   *[other] Oyuncular { $players }
}: { $advice }
study-rounds = Oynanan tur: { $rounds }{ $unfinished ->
    [0] {""}
   *[other] ; kısır döngüye giren { $unfinished } tanesi sayılmadı
}
study-codes = Stratejiler: { $codes }
study-model = Bilgisayarlar oynayabildikleri her an oynar: kimse isteyerek kart çekmez, blöf yapmaz, UNO demeyi unutmaz. { $deck ->
    [endless] Sonsuz destede hiçbir kart tükenmez.
   *[real] Deste kusursuz karılır.
}
study-intervals = Her ±, %95 güven aralığıdır.
study-paper = Makale (Gaur, arXiv:2610.14076): { $figures }
study-published-rate = { $strategy }, rastgele oyuna karşı { $rate } oranında kazanıyor

chart-average = ortalama { $turns }
chart-fair-share = eşit pay { $share }

lengths-lead = { $players } kişilik bir tur yaklaşık { $turns } sıra sürer: { $pace }.
lengths-first-seat = { $length } İlk oynayanın kazanma oranı { $rate }, eşit pay ise { $fair }.
lengths-best-player = { $count ->
    [1] En çok kazanan, Oyuncu { $players }: { $rate }
   *[other] En çok kazanan oyuncular { $players }: her biri { $rate }
}. Eşit pay ise { $fair }. { $length }
lengths-no-best-player = Burada açıkça öne çıkan bir strateji yok. { $length }
lengths-none-finished = Hiçbir tur bitmedi: oyun kısır döngüye girdi.
lengths-mean = Ortalama sıra sayısı: { $mean }, standart sapma: { $deviation }
lengths-percentiles = Yüzdelikler: { $figures }
lengths-extremes = En kısa ve en uzun: { $least } ve { $most }. Teoride alt sınır { $bound }, üst sınır yok
lengths-tail = İlk { $turn } sıradan sonra, kalan turların her sırada bitme oranı { $share } (azalma { $decay })
lengths-by-seat = Koltuğa göre galibiyet: { $rates }
lengths-by-player = Oyuncuya göre galibiyet: { $rates }
lengths-published = ortalama { $mean } sıra, ilk koltuğun kazanma oranı { $rate }
lengths-chart = Bir tur ne kadar sürer
lengths-chart-turns = Sıra sayısı (en uzun %1 hariç)
lengths-chart-share = Turların oranı
lengths-chart-wins = Kazanılan turlar

compare-lead = { $rules } ile bir tur { $way ->
    [longer] { $share } daha uzun
    [shorter] { $share } daha kısa
   *[unclear] belirgin şekilde uzamıyor ya da kısalmıyor
}: { $without } yerine { $with } sıra. Yani { $pace }.
compare-too-few = Karşılaştırmaya yetecek kadar tur bitmedi.
compare-means = Ortalama sıra sayısı: bu kurallarla { $with }, bunlar olmadan { $without }; fark { $change }
compare-longest = Turların %99'u bu kurallarla en çok { $with }, bunlar olmadan en çok { $without } sırada biter
compare-by-seat = Koltuğa göre galibiyet farkı, puan olarak: { $changes }
compare-by-player = Oyuncuya göre galibiyet farkı, puan olarak: { $changes }
compare-chart = Ortalama bir turda sıra sayısı
compare-chart-with = Ev kurallarıyla

odds-lead = Bu elin kazanma oranı { $rate } (±{ $margin }), eşit pay ise { $fair }.
odds-rank = { $chance } Dağıtılan ellerin yaklaşık { $share } kadarından { $way ->
    [better] daha iyi
   *[worse] daha kötü
}.
odds-hand = El
odds-rate = Kazanma oranı: { $rate }
odds-method = El Oyuncu 1'dedir ve o her koltuğa eşit sıklıkta oturur. Diğerlerine destenin kalanından aynı sayıda kart dağıtılır.
odds-ranking = Sıralama, rastgele dağıtılıp aynı şekilde oynanan { $hands } el arasındadır ve birkaç puan sapabilir.
odds-ranking-without-expert = Sıralama için uzmanın yerine normal bilgisayar oynar.
odds-chart = Kazanma şansı
odds-chart-hand = Bu el
odds-chart-strong = Güçlü bir el (en iyi %10)
odds-chart-middling = Orta bir el
odds-chart-weak = Zayıf bir el (en kötü %10)

tournament-title = { $players } oyuncuyla en iyi nasıl oynanır
tournament-lead = { $kind ->
    [mix] Farklı tarzlarda oynamak kazandırır ama en sık bu tavsiyeye uy.
    [beaten] Her strateji yenilebilir; en az yenilen bu tavsiye.
   *[best] 48 stratejiden hiçbiri bu tavsiyeyi açıkça yenemiyor.
} Rastgele oyuna karşı kazanma oranı { $rate }, eşit pay ise { $fair }.
tournament-advice = Tavsiye
tournament-winner = Kazanan, rastgele oyuna karşı: { $strategy }
tournament-mix = En iyi karışım: { $parts }
tournament-rival = Tavsiyeye uyan bir masadaki en yakın rakibi: { $strategy }
tournament-ties = Başa baş olanlar: { $strategies }
tournament-beaten-by = Onu yenenler: { $strategies }
tournament-against-random = Yalnızca rastgele oyuna karşı en az onun kadar iyi olan: { $strategy }
tournament-method = 48 sabit stratejinin her biri, diğer her stratejiden kurulu bir masada 7 kartla tek başına oynar. { $players ->
    [2] Kazanan, en kötü sonucu en iyi olan karışımda başı çekendir.
   *[other] Kazanan, tek bir oyuncunun açıkça yenemediği en güçlü stratejidir.
} Hiçbiri kart saymaz, blöf yapmaz, isteyerek kart çekmez; yani başka bir oyuncu daha iyisini yapabilir.
tournament-traits = Her özelliğin rastgele oyuna karşı galibiyete etkisi
tournament-ranking = { $strategy } karşısında galibiyet
tournament-chart = Rastgele oyuna karşı galibiyet
tournament-chart-together = En iyisi: tüm tavsiyeler birlikte

shortest-title = En kısa turlar: { $table }
shortest-lead = Herkes yardım eder ve tüm kartları görürse bir tur yaklaşık { $turns } sırada bitebilir: { $pace }. Hiçbiri { $bound } sıradan kısa süremez.
shortest-none-solved = Arama hiçbir dağıtımı çözemedi ama hiçbir tur { $bound } sıradan kısa süremez.
shortest-deals = Aranan dağıtım: { $deals }
shortest-mean = En az sıra sayısının ortalaması: { $mean } ({ $least } ile { $most } arası)
shortest-at-bound = Alt sınıra ulaşan dağıtımlar: { $share }
shortest-unsolved = Çözülemeyen dağıtım: { $deals }. Bunlar sayılmadı ve genelde en uzunlarıdır, yani ortalama muhtemelen düşük çıktı: onlarla birlikte en az { $mean }
shortest-published = ortalama { $mean } sıra
shortest-method = Tüm eller ve destenin sırası bilinir, bütün oyuncular iş birliği yapar, herhangi biri kazanabilir, isteyerek kart çekilebilir ve deste hiç yeniden karılmaz.
shortest-line = En iyi dağıtım { $turns } sırada biter. İlk kart: { $card }.
shortest-holds = { $name } için dağıtılan el: { $cards }.
shortest-chart = Dağıtımın izin verdiği en kısa tur
shortest-chart-turns = Sıra sayısı
shortest-chart-share = Dağıtımların oranı
shortest-chart-least = en az { $turns }

large-title = { $players } oyuncu, en çok { $cards } kartlık eller
large-lead = { $cards } kartlık ellerle bir tur yaklaşık { $turns } sıra sürer: { $pace }. Bu, dağıtılan kart başına { $official } sıra eder; Joker +4 her an oynanabilirse { $free }.
large-point = { $rule }, { $cards } kartlık eller: kart başına { $turns } sıra (tur sayısı: { $rounds })
large-limits = kart başına sıra sayısının limiti { $official }, serbest Joker +4 ile { $free }
large-untested = Makale, limitlerini en çok beş oyuncuyla sınıyor.
large-chart = Dağıtılan kart başına sıra
large-chart-cards = Her eldeki kart sayısı
large-chart-limit = limit { $turns }

trace-title = Tek tur: { $table }
trace-lead = Kazanan, elini { $turns } sırada bitirdi: { $pace }. { $peak ->
    [0] Eline hiç Joker +4 gelmedi.
   *[other] Elinde { $peak } tane Joker +4 birikti ve bunlar son { $last ->
        [one] sırada
       *[other] { $last } sırada
    } gitti.
}
trace-hoard = { $name }: başta { $dealt }, { $turn }. sırada { $peak }, sonda { $left }
trace-predicted = büyük bir elde her 23 karttan biri birikir, bu da burada { $hoard } eder
trace-chart = Her eldeki Joker +4 sayısı
trace-chart-turn = Sıra
trace-chart-winner = { $name } (kazandı)
trace-chart-predicted = tahmin { $hoard }

told-cards = { $count ->
    [0] 0 kart
   *[other] { $count } kart
}
told-drew = { $name }, { $cards } çekti.
told-played = { $name }, { $card } oynadı.
told-named = { $name }, { $color } seçti.
told-kept = { $name } çektiği kartı tuttu.
told-swapped = { $name }, { $other } ile el değiştirdi.
told-passed-on = Tüm eller bir sonrakine geçti.
told-bluff-found = { $name } itiraz etti, blöf çıktı.
told-no-bluff = { $name } itiraz etti ama blöf değildi.
told-caught = { $name }, UNO demeyeni yakaladı.
told-timed-out = { $name } süreyi aştı.
told-left = { $name } ayrıldı.

option-color = { $color } seçmek
option-swap = { $name } ile el değiştirmek
option-other = { $step ->
    [draw] kart çekmek
    [pass] kartı tutmak
    [challenge] itiraz etmek
   *[accept] kartları almak
}

review-title = Tur { $round } incelemesi
review-won = Kazandın. En kötü anda şansın: { $lowest }.
review-lost = Kaybettin. En iyi anda şansın: { $highest }.{ $fall ->
    [0] {""}
   *[other] {" "}En çok { $fall }. hamlede düştü.
}
review-left = Oyundan { $number }. hamlede, şansın { $chance } iken ayrıldın.
review-last-seated = Diğer herkes ayrıldığı için { $name } kazandı.
review-no-progress = Kimse elini bitiremedi, en düşük el kazandı: { $names }.
review-watched = { $name } kazandı. En kötü anda şansı: { $lowest }.
review-broken-off = Bu tur yarıda kesildi, kazanan olmadı.
review-turning-points = Dönüm noktaları
review-swing = { $mark }, hamle { $number } ({ $cause ->
    [luck] şans
    [choice] tercih
   *[lapse] dalgınlık
}): { $deeds } { $who ->
    [you] Şansın
   *[other] { $name }
}: { $from } → { $to }
review-account-heading = { $who ->
    [you] Şansın ve tercihlerin
   *[other] { $name }: şans ve tercihler
}
review-deal = Dağıtımın verdiği şans { $chance }, eşit pay ise { $fair }.
review-account = { $largest ->
    [draws] Sonrasında en çok çekilen kartlar etkili oldu.
    [own] Sonrasında en çok oyuncunun kendi hamleleri etkili oldu.
    [others] Sonrasında en çok diğerlerinin hamleleri etkili oldu.
   *[none] Hiçbir şey bunu pek değiştirmedi.
} Puan olarak: çekilen kartlar { $draws }, kendi hamleleri { $own }, diğerlerinin hamleleri { $others }.
review-advice-heading = { $who ->
    [you] Görebildiklerine göre
   *[other] { $name }: görebildiklerine göre
}
review-better = Hamle { $number }, elde { $held } kart ve yerde { $top } varken: { $played } ({ $played_rate }) yerine { $better } ({ $better_rate }) daha iyiydi.
review-lapse = { $lapse ->
    [uno] UNO dememek
    [jump] Araya girmemek
   *[time] Süreyi aşmak
} ({ $times }×) { $points } puana mal oldu.
review-no-jump = { $name } araya girmedi. { $deeds }
review-no-mistake = Yapılanlardan açıkça daha iyi bir hamle yoktu.
review-method = Her şans, o konumun binlerce kez sonuna kadar oynanmasından gelir: tüm eller bilinir, deste karılır ve herkes normal bilgisayar gibi oynar. Olağan uzunlukta bir turda yaklaşık bir puan sapabilir. Oyuncu diğer elleri göremediği için bir tercih, onun hatası olmadan da turu değiştirebilir.
review-advice-method = Tavsiye yalnızca oyuncunun kendi kartlarına ve masada görülenlere dayanır. Bir hamle ancak en az bir puan daha çok kazandırıyorsa ve fark rastlantıyla açıklanamıyorsa önerilir.
review-chart = Kazanma şansı
review-chart-move = Hamle
