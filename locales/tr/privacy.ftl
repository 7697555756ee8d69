command-privacy = Verilerini gör, indir veya sil ya da kendin için bahsi kapat

privacy-title = Gizliliğin
privacy-betting-on = Bahis senin için **açık**.
privacy-betting-off = Bahis senin için **kapalı**.
privacy-stored =
    Bu sunucuda Discord ID'ni ve adını şunlarla birlikte saklıyorum:
    - jetonların ve onlardaki her değişiklik
    - oyunların, çekiliş katılımların ve kayıtlı listelerin
    - bu oyunların ve kuraların kayıtları
privacy-promises = Bir mesajı yalnızca biri onun üzerinde **Draw from this** seçtiğinde okurum ve sana direkt mesaj göndermem. Bir sunucunun verileri, oradan çıkarılmamdan 30 gün sonra silinir.
privacy-download = Verilerimi indir
privacy-opt-out = Bahsi kapat
privacy-opt-in = Bahsi yeniden aç
privacy-erase = Verilerimi sil
privacy-file = Bu sunucuda senin hakkında sakladıklarım bunlar. Miktarlar jeton cinsindendir; listelenen her kaydı `/verify` ile alabilirsin.

privacy-ask-to-erase =
    {"**"}Bu sunucudaki verilerin silinsin mi?** Bu işlem geri alınamaz.
    - Bakiyen ({ $balance }), geçmişin ve sıralamalardaki yerlerin gider.
    - Tüm çekilişlerden ve kayıtlı listelerden çıkarsın.
    - Saklanan kayıtlar yine doğrulanır ama içlerinde artık adın geçmez.
privacy-what-stays = Paylaşılmış mesajlar, dosyalar ve başkalarının senin hakkında yazdıkları kalır. Bahsi kapattıysan kapalı kalır; son 24 saatte verdiğin hediyeler de yeni başlangıç bakiyenden düşülür.
privacy-erase-for-good = Kalıcı olarak sil
privacy-keep = Verilerim kalsın
privacy-erased = Bu sunucudaki verilerin silindi. Yine oynarsan yeni oyuncu olarak başlarsın.

privacy-opted-out = Bahsi kendin için kapatmışsın, bakiyen değişmedi. `/privacy` ile yeniden açabilirsin.
privacy-stake-in-play = Oyunda bahsin var, bu yüzden bir şey silinmedi. Önce o oyunu bitir; `/mines` açık turu yeniden gösterir.
privacy-at-a-table = Bitmemiş bir Uno oyunundasın, bu yüzden bir şey silinmedi. Lütfen oyun bitince tekrar dene.
privacy-in-a-draw = Adının geçtiği bir çekiliş veya mühürlü kura şu an çekiliyor, bu yüzden bir şey silinmedi. Lütfen sonucu açıklanınca tekrar dene.

privacy-page = `/privacy` senin hakkında sakladıklarımı gösterir; bunları indirebilir, silebilir ya da kendin için bahsi kapatabilirsin.
