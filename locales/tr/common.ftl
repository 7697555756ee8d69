language-name = Türkçe
number-example = 1.234.567,8
percent = %{ $number }
list-middle = { $before }, { $next }
list-end = { $before } ve { $last }
name-erased = (silindi)
list-cut = … ve { $count } tane daha
coins = { $count } jeton

game-mines = Mayın
game-wheel = Çark
game-uno = Uno

back = Geri
page-previous = Önceki
page-next = Sonraki
page-newest = En yeni
page-older = Daha eski

verify = Doğrula
verify-record = Kayıt: `{ $hash }`
verify-menu = Bir sonucu doğrula…
refill = Takviye al

file-too-large = Geri kalanını içeren dosya buraya yüklenemeyecek kadar büyük.

form-again = Düzelt ve gönder
form-late = Form zamanında açılamadı. Lütfen tekrar dene.
form-gone = O form bir saatten uzun süredir bekliyor. Lütfen baştan başla.

operator-policy = [Gizlilik politikası](<{ $url }>)
operator-contact = Sorun bildir: { $contact }

ranking-title = { $period ->
    [month] { $ranking }: bu ay
    [last-month] { $ranking }: geçen ay
   *[all-time] { $ranking }: tüm zamanlar
}
choice-month = bu ay
choice-last-month = geçen ay
choice-all-time = tüm zamanlar
ranking-own-place = { $name }, { $place }. sırada.
ranking-unranked = { $name } henüz bu sıralamada yok.

refused-already-done = Bu zaten yapıldı, başka bir şey değişmedi.
refused-draft-gone = Bu zaten yapıldı ya da bir saatten uzun süredir bekliyor. Baştan başlamak için komutu yeniden çalıştır.
refused-unknown = Bunun artık bu sunucuda bir karşılığı yok. Nasıl yeniden başlayacağını `/help` gösterir.
refused-unknown-command = Bu komutu veya seçenekleri tanımıyorum. Güncel liste için Discord'u yenileyip tekrar dene.
refused-option = Bir seçenek okunamadı. Discord'un sunduğu listeden seçip tekrar dene.
refused-direct-message = croupier direkt mesajlarda değil, sunucularda çalışır.
refused-no-manager = Bunun için **Sunucuyu Yönet** izni gerekir.
refused-game-off = `{ $command }` bu sunucuda kapalı. Bir yönetici `/settings` ile açabilir.
refused-wrong-channel = Bu sunucuda `{ $command }` şurada oynanır: { $channels }.
refused-no-access = Sonradan buraya yazamayacağım için bir şey başlatılmadı. Bu kanalda gereken izinlerim: **{ $permissions }**.
refused-not-in-thread = Bu özel alt başlıkta değilim ve sonradan buraya yazamam, bu yüzden bir şey başlatılmadı. Beni eklemek için burada etiketle.
refused-not-in-server = Bu sunucuya yalnızca komutlarım eklenmiş ve sonradan buraya yazamam, bu yüzden bir şey başlatılmadı. Bir yönetici [beni ekleyebilir](<{ $url }>).
refused-busy = Şu an çok yoğunum, işlem yapılmadı. Lütfen birazdan tekrar dene.
refused-too-fast = Hızına yetişemedim, işlem yapılmadı. Lütfen biraz yavaşla.
refused-no-record-id = “{ $typed }” bir kayıt ID'si değil. ID, kayıt hash'inin ilk { $digits } veya daha fazla basamağıdır, örneğin 3fa94c01b2de. Sonucun altındaki hash'in tamamı ya da mesajın bağlantısı da olur.
refused-several-records = Birden fazla kayıt { $id } ile başlıyor. Hash'in daha uzun bir kısmını yaz.
refused-no-record = Bu sunucuda { $id } diye bir kayıt yok. Kayıt oyun bitince oluşur ve ID'si seed'in hash'i değildir.
refused-untold = Çark hâlâ dönüyor, sonucu kimse önceden göremez. Lütfen durunca tekrar dene.
fault = Benim tarafımda bir sorun çıktı. Jetonların ve oyunların güvende; lütfen birazdan tekrar dene.
fault-id = Sorun sürerse botu işleten kişiye şu ID'yi ilet: `{ $id }`.

permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
permission-send-messages-in-threads = Alt Başlıklarda Mesaj Gönder
permission-embed-links = Bağlantı Yerleştir
permission-attach-files = Dosya Ekle
permission-read-message-history = Mesaj Geçmişini Oku
permission-connect = Bağlan

typed-half = yarısı, yarı, yarım, yarısını
typed-all = hepsi, hepsini, hep, tümü, tümünü, tüm, tamamı, tamamını, bütünü

amount-not-a-number = “{ $typed }” bir sayı değil.
amount-negative = “{ $typed }” sıfırdan küçük.
amount-fractional = “{ $typed }” tam sayıda jeton etmiyor.
amount-ambiguous = “{ $typed }” iki şekilde okunabilir. Binlikleri ayırmadan yaz (1000), noktayı yalnızca k (bin), m (milyon) veya b (milyar) ile kullan: 2.5k.
amount-huge = “{ $typed }” bir milyardan büyük.
amount-not-a-cap = “{ $typed }” geçerli bir tavan değil. Tavan, bahsin 2 ile 1000 katı arasındadır; noktadan sonra en çok iki basamak alır, örneğin 2.91.
amount-examples = `50`, `1000`, `2.5k`, `yarısı` veya `hepsi` gibi bir miktar yaz.
