command-wheel-raffle = तय समय पर खत्म होने वाला गिवअवे शुरू करें, जिसका ड्रॉ कोई भी जांच सके
command-wheel-raffle-prize = विजेताओं को क्या मिलेगा (prizes या template न दें, तो ज़रूरी)
command-wheel-raffle-ends = कब खत्म हो: 90s, 3 घंटे, कल शाम 6 बजे या 2027-01-05 18:00 (template न दें, तो ज़रूरी)
command-wheel-raffle-winners = कितने जीतेंगे (डिफ़ॉल्ट: 1)
command-wheel-raffle-description = आपके नियम और लिंक, जो पोस्ट पर दिखेंगे। नई लाइन के लिए \n लिखें
command-wheel-raffle-image = पोस्ट की तस्वीर: PNG, JPEG, GIF या WebP, 4 MiB तक
command-wheel-raffle-ping = एंट्री खुलने पर किस रोल को एक बार पिंग करें
command-wheel-raffle-prizes = हर स्थान का इनाम, सबसे बड़ा पहले, बीच में | लगाकर
command-wheel-raffle-coins = हर विजेता के लिए खेल के कॉइन (सिर्फ़ मैनेजर)
command-wheel-raffle-claim_within = क्लेम करने का समय, जिसके बाद इनाम अगले को मिलेगा: 30 मिनट, 2 दिन
command-wheel-raffle-starts = एंट्री अभी न खोलनी हो, तो कब खुले
command-wheel-raffle-every = कितने समय पर दोहराएं: 12 घंटे, 1 दिन, 1 हफ़्ता
command-wheel-raffle-times = कुल कितने गिवअवे (डिफ़ॉल्ट: जब तक आप न रोकें)
command-wheel-raffle-role = सिर्फ़ इस रोल वाले सदस्य हिस्सा ले सकते हैं
command-wheel-raffle-bonus_role = इस रोल वाले सदस्यों को एक्स्ट्रा एंट्री मिलेंगी
command-wheel-raffle-bonus_entries = उस रोल को कितनी एक्स्ट्रा एंट्री मिलें (डिफ़ॉल्ट: 1)
command-wheel-raffle-min_days = प्रतिभागी कम से कम कितने दिन से सर्वर में हो
command-wheel-raffle-beacon = drand का पब्लिक रैंडम नंबर मिलाएं, ताकि बॉट भी विजेता न चुन सके
command-wheel-raffle-template = किसी पिछले गिवअवे से शुरू करें। बाकी विकल्प उसकी सेटिंग बदल देंगे
command-wheel-raffle-preview = पोस्ट पहले सिर्फ़ खुद देखें
command-wheel-raffles = इस सर्वर के गिवअवे: हिस्सा लें या देखें कौन जीता

raffle-length = { $count } { $unit ->
    [month] { $count ->
        [one] महीना
       *[other] महीने
    }
    [day] दिन
    [hour] { $count ->
        [one] घंटा
       *[other] घंटे
    }
    [minute] मिनट
   *[second] सेकंड
}

raffle-needs-prize = गिवअवे के लिए इनाम चाहिए। prize, prizes या template विकल्प भरें।
raffle-needs-end = गिवअवे खत्म होने का समय चाहिए। ends विकल्प भरें, जैसे 2 घंटे, या template दें।
raffle-bad-time = { $which ->
    [start] शुरू
   *[end] खत्म
} होने का यह समय नहीं चलेगा। { $cause }
raffle-bad-length = { $option } में यह नहीं चलेगा। { $cause }
raffle-short-length = { $option } का समय कम से कम { $least } सेकंड होना चाहिए।
raffle-too-long = { $what ->
    [prize] इनाम
    [prizes] इनामों की लिस्ट
    [description] विवरण
   *[reason] वजह
} में { $limit } से ज़्यादा अक्षर नहीं हो सकते।
raffle-too-many-prizes = गिवअवे में ज़्यादा से ज़्यादा { $most } अलग-अलग इनाम हो सकते हैं।
raffle-bad-winners = “{ $typed }” विजेताओं की सही संख्या नहीं है। गिवअवे में 1 से { $most } विजेता होते हैं।
raffle-needs-bonus-role = बोनस एंट्री के लिए बोनस रोल भी चुनें।
raffle-bad-bonus = बोनस 1 से { $most } एंट्री का होता है।
raffle-times-needs-every = गिवअवे दोहराना हो, तो every विकल्प में यह भी बताएं कि कितने समय पर।
raffle-overlapping = ऐसे { $most } से ज़्यादा गिवअवे एक साथ खुले रहेंगे। इसे कम बार दोहराएं या जल्दी खत्म करें।
raffle-no-picture = “{ $name }” PNG, JPEG, GIF या WebP तस्वीर नहीं है, इसलिए कुछ शुरू नहीं हुआ।
raffle-cannot-ping = { $why ->
    [host] उस चैनल में आप खुद गिवअवे के रोल को पिंग नहीं कर सकते, इसलिए कुछ नहीं हुआ। रोल को मेंशन करने की छूट होनी चाहिए, या आपके पास “सभी को मेंशन करें” परमिशन।
    [bot] उस चैनल में मैं गिवअवे के रोल को पिंग नहीं कर सकता, इसलिए कुछ नहीं हुआ। रोल को मेंशन करने की छूट होनी चाहिए, या मेरे पास “सभी को मेंशन करें” परमिशन।
   *[gone] पिंग होने वाला रोल अब नहीं है, इसलिए कुछ नहीं हुआ। इस गिवअवे को template बनाकर दूसरा रोल चुनें।
}
raffle-role-is-gone = हिस्सा लेने के लिए ज़रूरी रोल अब नहीं है, इसलिए कुछ शुरू नहीं हुआ। इस गिवअवे को template बनाकर दूसरा रोल या everyone चुनें।
raffle-no-template = “{ $typed }” का कोई पिछला गिवअवे नहीं मिला। सुझावों में से चुनें।
raffle-several-templates = कई पिछले गिवअवे के इनाम में “{ $typed }” है। सुझावों में से चुनें।
raffle-drand-is-down = अभी drand का कोई रिले जवाब नहीं दे रहा, इसलिए गिवअवे नहीं बना। बाद में कोशिश करें या पब्लिक रैंडम नंबर के बिना शुरू करें: जांच तब भी हो सकेगी, पर बॉट चलाने वाले को सीड पता होगा।
raffle-being-posted = आपका **{ $prize }** का गिवअवे पोस्ट हो रहा है।
raffle-will-open = शुरू होने का समय: { $when }।
raffle-will-end = खत्म होने का समय: { $when }।
raffle-will-repeat = यह { $times ->
    [0] आपके रोकने तक बार-बार
   *[other] कुल { $times } बार
} होगा (अंतराल: { $every })। दूसरा शुरू होने का समय: { $next }।
raffle-will-ping = एंट्री खुलने पर मैं { $role } को एक बार पिंग करूंगा।
raffle-preview = **प्रीव्यू।** अभी कुछ पोस्ट नहीं हुआ है।
raffle-post-it = पोस्ट करें
raffle-describe = विवरण बदलें

raffle-enter = हिस्सा लें
raffle-claim = क्लेम करें
raffle-entrants = प्रतिभागी
raffle-manage = मैनेज
raffle-run-again = फिर चलाएं
raffle-not-open-yet =
    {"**"}शुरू होगा:** { $starts }
    खत्म होगा: { $ends } · { $winners }
raffle-open =
    {"**"}खत्म होगा:** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **रद्द हो गया।** ड्रॉ नहीं हुआ।
raffle-drawing = **ड्रॉ हो रहा है…**
raffle-closed = **एंट्री बंद।** कुल { $entrants }।
raffle-draw-is-next = अब ड्रॉ होगा।
raffle-cannot-post-list = ⚠️ मैं { $channel } में फ़ाइनल लिस्ट पोस्ट नहीं कर पा रहा, इसलिए ड्रॉ रुका है। मुझे वहां परमिशन मिलने पर, या दूसरा चैनल चुनने के लिए, होस्ट **मैनेज** दबाकर इसे फिर पोस्ट कर सकते हैं।
raffle-list-unconfirmed = ⚠️ Discord ने फ़ाइनल लिस्ट के मैसेज की पुष्टि नहीं की है, इसलिए ड्रॉ रुका है। मैं कोशिश कर रहा हूं।
raffle-drand-is-late = ⚠️ पब्लिक रैंडम नंबर का इंतज़ार है: drand के किसी रिले ने अभी राउंड { $round } नहीं दिया। मैं कोशिश कर रहा हूं, और कोई दूसरा नंबर नहीं लिया जाएगा।
raffle-ended = **खत्म हुआ।** कुल { $entrants }।
raffle-nobody-entered = किसी ने हिस्सा नहीं लिया, इसलिए कोई विजेता नहीं है।
raffle-nobody-eligible = अब कोई प्रतिभागी योग्य नहीं है, इसलिए कोई विजेता नहीं है।
raffle-left-over = { $prizes } इनामों के लिए सिर्फ़ { $won ->
    [one] { $won } योग्य प्रतिभागी था
   *[other] { $won } योग्य प्रतिभागी थे
}, इसलिए { $left ->
    [one] { $left } इनाम बच गया
   *[other] { $left } इनाम बच गए
}।
raffle-to-claim = ⏳ क्लेम का समय { $when } खत्म
raffle-has-claimed = ✅ क्लेम किया
raffle-pays-coins = 🪙 हर विजेता को यहां खेलने के लिए { $coins }।
raffle-winners-file = सभी { $count } विजेताओं की फ़ाइल `/wheel raffles` में है।
raffle-winners-changed = ड्रॉ के बाद विजेता बदले हैं। हर बदलाव **जांचें** में देखें।
raffle-hosted-by = होस्ट: { $host }। एंट्री फ़्री है।
raffle-takes-role = { $role } रोल होना ज़रूरी है।
raffle-takes-days = इस सर्वर में { $days } दिन पूरे होना ज़रूरी है।
raffle-gives-bonus = { $role } को { $entries } एंट्री मिलेंगी, बाकी सबको 1।
raffle-takes-claim = क्लेम करने का समय: { $time }।
raffle-in-series = 🔁 गिवअवे { $number }{ $times ->
    [0] {""}
   *[other] /{ $times }
}, अंतराल: { $every }।
raffle-next-in-series = अगला { $when } शुरू होगा।
raffle-series-stopped = { $why ->
    [host-gone] आगे और नहीं होंगे, क्योंकि होस्ट जा चुके हैं या अब होस्ट नहीं कर सकते।
    [channel-gone] आगे और नहीं होंगे, क्योंकि इसका चैनल अब नहीं है।
    [role-gone] आगे और नहीं होंगे, क्योंकि हिस्सा लेने के लिए ज़रूरी रोल अब नहीं है।
    [settings] आगे और नहीं होंगे, क्योंकि सर्वर की सेटिंग्स में यहां गिवअवे की इजाज़त नहीं है।
   *[host] एक होस्ट ने यह सीरीज़ रोक दी है।
}
raffle-list-link = [फ़ाइनल लिस्ट]({ $url })
raffle-seed-hash = { $level ->
    [beacon] फ़ैसला पब्लिक रैंडम नंबर से होगा।
   *[commitment] फ़ैसला बॉट के अपने रैंडम नंबर से होगा।
} सीड का हैश: `{ $hash }`
raffle-picture-alt = { $prize } के गिवअवे के लिए होस्ट की लगाई तस्वीर
raffle-posted-in = [पोस्ट]({ $url }) { $channel } में है।
raffle-not-posted-in = अभी { $channel } में पोस्ट नहीं हुआ। देर हो, तो वहां मेरी परमिशन देख लें।
raffle-moved = **{ $title }** अब यहां है: { $url }

raffle-has-opened = **{ $prize }** के लिए एंट्री खुल गई। गिवअवे { $ends } खत्म होगा।
raffle-me = बॉट
raffle-change =
    { $who } ने { $when } { $what ->
        [edited] गिवअवे में बदलाव किया
        [ended-early] गिवअवे समय से पहले खत्म किया
        [cancelled] गिवअवे रद्द किया
        [removed] { $whom } को गिवअवे से हटाया
        [restored] { $whom } को गिवअवे में वापस जोड़ा
        [rerolled] { $whom } की जगह रीरोल किया
       *[passed-over] { $whom } को विजेताओं से हटाया
    }।
    वजह: { $why }
raffle-edits-attached = बदलाव एक मैसेज में नहीं आ सकते, इसलिए वे सब फ़ाइल में हैं।
raffle-edit-in-file =
    पहले:
    { $from }
    बाद में:
    { $to }
raffle-nobody-left = कोई नहीं बचा
raffle-amendment = ड्रॉ के बाद का बदलाव: `{ $hash }`
raffle-frozen =
    {"**"}एंट्री बंद हो गई।** फ़ाइनल लिस्ट ({ $entrants }) साथ में है।
    { $level ->
        [beacon] फ़ैसला उस पब्लिक रैंडम नंबर से होगा जो इस मैसेज के कम से कम 10 सेकंड बाद आएगा।
       *[commitment] ड्रॉ उसी सीड से होगा जिसका हैश शुरू में पोस्ट हुआ था।
    }
raffle-spinning = **व्हील घूम रहा है…**
raffle-wheel-turning-alt = घूमता हुआ व्हील ({ $entrants })
raffle-wheel-stopped-alt = { $winner } पर रुका हुआ व्हील ({ $entrants })
raffle-winners = { $count ->
    [0] **{ $prize }** का गिवअवे खत्म हो गया।
   *[other] { $kind ->
        [more] 🎉 **{ $prize }** के और विजेता: { $mentions }
        [successors] 🎉 अगला नंबर { $mentions } का, बधाई! आपका इनाम: **{ $prize }**
       *[first] 🎉 बधाई हो, { $mentions }! आपका इनाम: **{ $prize }**
    }
}
raffle-outdated = ⚠️ इसके बाद { $count ->
    [one] एक इनाम वापस लिया गया है
   *[other] { $count } इनाम वापस लिए गए हैं
}। मौजूदा विजेता गिवअवे की पोस्ट में हैं।
raffle-claim-by = { $when } तक **क्लेम करें** दबाएं, वरना इनाम कतार में अगले को मिल जाएगा।
raffle-claim-any-time = इनाम लेने के लिए **क्लेम करें** दबाएं।
raffle-all-claimed = ✅ क्लेम हो गया।

raffle-entered = 🎟️ आप { $state ->
    [already] पहले से शामिल हैं
   *[new] शामिल हो गए
}, **{ $entries } एंट्री** के साथ।
raffle-chance = अभी आपका चांस **{ $chance }** है (कुल { $entrants })।
raffle-chance-of-first = अभी सबसे पहले आपका नाम निकलने का चांस **{ $chance }** है (कुल { $entrants }), और { $winners } चुने जाएंगे।
raffle-ends = गिवअवे { $when } खत्म होगा।
raffle-withdraw = नाम वापस लें
raffle-withdrawn = आपने नाम वापस ले लिया। गिवअवे खत्म होने तक आप फिर हिस्सा ले सकते हैं।
raffle-no-entrants = किसी ने हिस्सा नहीं लिया है।
raffle-erased-entrants = अपना डेटा मिटा चुके हैं, इसलिए लिस्ट में नहीं: { $count }
raffle-export = एक्सपोर्ट
raffle-overview = गिवअवे
raffle-none-yet = यहां अभी कोई गिवअवे नहीं है। होस्ट `/giveaway` से शुरू कर सकते हैं।
raffle-numbered = { $label } #{ $number }

raffle-you-claimed = ✅ आपने इनाम क्लेम कर लिया: **{ $prize }**।
raffle-your-coins = 🪙 साथ में { $coins } का इनाम भी है, जो एक ही बार मिलता है। `/coins balance` देखें।
raffle-your-secret =
    🔑 यह सिर्फ़ आपको दिख रहा है: `{ $secret }`
    -# जब भी ज़रूरत हो, फिर से **क्लेम करें** दबाएं।
raffle-secret-attached = 🔑 आपका सीक्रेट इनाम फ़ाइल में है, जो सिर्फ़ आपको दिख रही है। जब भी ज़रूरत हो, फिर से **क्लेम करें** दबाएं।
raffle-no-secret-yet = { $host } ने अभी इस इनाम का सीक्रेट सेव नहीं किया है। उनसे कहें, फिर दोबारा **क्लेम करें** दबाएं।
raffle-host-is-told = होस्ट { $host } को आपका क्लेम दिखेगा।
raffle-claims = क्लेम
raffle-claims-count = **{ $winners } में से { $claimed }** ने क्लेम किया।
raffle-claims-made = ✅ { $when } क्लेम किया
raffle-claims-untold = अभी ऐलान नहीं हुआ
raffle-claims-open = अभी क्लेम नहीं किया
raffle-claims-secret = 🔑 { $secret ->
    [seen] देख लिया
    [stored] अभी नहीं देखा
   *[none] ⚠️ सीक्रेट चाहिए
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] भुगतान हो गया
    [not-payable] भुगतान नहीं हो सका
   *[unpaid] भुगतान बाकी
}
raffle-claims-lost = ❌ { $name } को { $when } बदला गया: { $why }
raffle-claims-file = सभी मौजूदा और पुराने विजेता। क्लेम, डेडलाइन या बदले जाने का समय UTC में है।
raffle-secrets = सीक्रेट इनाम
raffle-form-secrets = हर लाइन में एक सीक्रेट, बड़ा इनाम पहले
raffle-form-secrets-hint = हर सीक्रेट सिर्फ़ उसके विजेता को दिखेगा। आप इन्हें दोबारा नहीं पढ़ सकेंगे।
raffle-form-first-place = पहली लाइन किस स्थान के लिए है
raffle-secrets-stored = { $count ->
    [one] स्थान { $first } का सीक्रेट सेव हो गया।
   *[other] स्थान { $first } से { $last } के { $count } सीक्रेट सेव हो गए।
} विजेता **क्लेम करें** दबाकर अपना सीक्रेट देखेंगे।
raffle-secrets-count = 🔑 सीक्रेट वाले इनाम: { $prizes } में से { $stored }।
raffle-bad-first-place = पहली लाइन का स्थान संख्या में लिखें, जैसे 1।
raffle-secrets-cut = बॉक्स पूरा भर गया और Discord ने शायद टेक्स्ट काट दिया हो, इसलिए कुछ सेव नहीं हुआ। सीक्रेट थोड़े-थोड़े करके सेव करें।
raffle-long-secret = स्थान { $place } का सीक्रेट { $most } अक्षरों की सीमा से लंबा है, इसलिए कुछ सेव नहीं हुआ।
raffle-blank-secret = स्थान { $place } की लाइन खाली है, इसलिए कुछ सेव नहीं हुआ। उसे हटा दें, या कोई स्थान छोड़ना हो तो आगे के सीक्रेट अलग से सेव करें।
raffle-no-secrets = इसमें कोई सीक्रेट नहीं है। हर लाइन में एक लिखें।

raffle-edit = एडिट
raffle-repost = यहां पोस्ट करें
raffle-end-now = अभी खत्म करें
raffle-cancel = गिवअवे रद्द करें
raffle-reroll-all = सब रीरोल करें
raffle-reroll-by-id = ID से रीरोल
raffle-undo-removal = वापस जोड़ें
raffle-find = प्रतिभागी खोजें
raffle-stop = दोहराना रोकें
raffle-keep-repeating = दोहराते रहें
raffle-stop-question = यह सीरीज़ रोकें? इसका कोई नया गिवअवे शुरू नहीं होगा। जो शुरू हो चुके हैं, वे पूरे होंगे।
raffle-stopped = सीरीज़ रुक गई।
raffle-remove-menu = किसी प्रतिभागी को हटाएं
raffle-remove-or-restore = किसी को हटाएं या वापस जोड़ें
raffle-reroll-menu = एक विजेता रीरोल करें
raffle-move-menu = दूसरे चैनल में ले जाएं
raffle-deeds-are-public = एडिट करना, किसी को हटाना, जल्दी खत्म करना और रीरोल, सब आपके नाम और वजह के साथ चैनल में पोस्ट और रिकॉर्ड में दर्ज होते हैं।
raffle-deed = { $deed ->
    [edit] गिवअवे एडिट करें
    [end] गिवअवे अभी खत्म करें
    [cancel] गिवअवे रद्द करें
    [remove] हटाएं: { $name }
    [restore] वापस जोड़ें: { $name }
    [reroll] रीरोल करें: { $name }
    [reroll-erased] मिटाए गए विजेता को रीरोल करें
    [reroll-all] सभी विजेता रीरोल करें
   *[reroll-by-id] एक विजेता रीरोल करें
}
raffle-check-secrets = { $done } आपने जो इनाम बदला या दोबारा लिखा, उसके साथ अब भी उसी स्थान का सीक्रेट है: **सीक्रेट इनाम** देख लें।
raffle-done = { $deed ->
    [edit] एडिट हो गया।
    [end] खत्म हुआ। अब ड्रॉ होगा।
    [cancel] रद्द हो गया।
    [remove] हटा दिया। वे फिर हिस्सा नहीं ले सकते, जब तक आप एंट्री बंद होने से पहले उन्हें वापस न जोड़ें।
    [restore] उन्हें वापस जोड़ दिया।
   *[reroll] रीरोल हो गया।
}
raffle-reposting = { $channel } में पोस्ट हो रहा है।
raffle-form-prize = इनाम
raffle-form-prizes = इनाम, सबसे बड़ा पहले, बीच में | लगाकर
raffle-form-description = विवरण
raffle-form-winners = विजेताओं की संख्या
raffle-form-ends = कब खत्म हो (न बदलना हो तो खाली छोड़ें)
raffle-form-ends-hint = 2 घंटे, या 2027-01-05 18:00
raffle-form-why = वजह? यह सबको दिखेगी
raffle-form-winner-id = विजेता की सदस्य ID
raffle-form-name = नाम का कोई हिस्सा या सदस्य ID
raffle-needs-reason = वजह लिखें। यह प्रतिभागियों को दिखेगी और रिकॉर्ड में दर्ज होगी।
raffle-no-member-id = यह सदस्य ID नहीं है। विजेताओं की ID /wheel raffles की फ़ाइल में हैं।
raffle-edited-meanwhile = आपका फ़ॉर्म खुला था, तभी किसी ने वही फ़ील्ड बदल दिया, इसलिए कुछ एडिट नहीं हुआ। दोबारा भेजने पर उनका लिखा यह हट जाएगा: “{ $now }”
raffle-found = { $count ->
    [0] “{ $typed }” से कोई प्रतिभागी नहीं मिला। लिस्ट में सदस्यों के वही नाम हैं जो हिस्सा लेते समय थे।
    [one] “{ $typed }” से **{ $count } प्रतिभागी** मिला।
   *[other] “{ $typed }” से **{ $count } प्रतिभागी** मिले।
}
raffle-found-removed = ❌ { $name } को हटाया गया था
raffle-found-more = ये सबसे मिलते-जुलते { $shown } हैं। नाम थोड़ा और लिखें या सदस्य ID दें।

raffle-not-a-host = गिवअवे होस्ट करने के लिए **सर्वर मैनेज करें** या **इवेंट मैनेज करें** परमिशन, या `/settings` में चुना गया होस्ट का रोल चाहिए।
raffle-not-a-host-by-role = गिवअवे होस्ट करने के लिए **सर्वर मैनेज करें** या **इवेंट मैनेज करें** परमिशन, या { $role } रोल चाहिए।
raffle-not-its-host = यह गिवअवे सिर्फ़ इसके होस्ट और “सर्वर मैनेज करें” या “इवेंट मैनेज करें” परमिशन वाले सदस्य मैनेज कर सकते हैं।
raffle-end-has-passed = खत्म होने का वह समय अब बीत चुका है। बाद का समय दें।
raffle-ended-unposted = पोस्ट होने से पहले ही खत्म होने का समय बीत गया। बाद का समय देकर कमांड फिर से चलाएं।
raffle-ends-before-start = गिवअवे शुरू होने से पहले ही खत्म हो जाएगा। दोनों समय अभी से गिने जाते हैं, इसलिए खत्म होने का समय आगे बढ़ाएं।
raffle-has-not-started = यह गिवअवे अभी शुरू नहीं हुआ। शुरू होने का समय: { $when }।
raffle-has-closed = यह गिवअवे बंद हो चुका है, इसलिए अब इसकी लिस्ट नहीं बदल सकती।
raffle-was-cancelled = यह गिवअवे रद्द हो चुका है।
raffle-lacks-role = हिस्सा लेने के लिए आपके पास { $role } रोल होना चाहिए।
raffle-too-new = हिस्सा लेने के लिए इस सर्वर में { $days } दिन पूरे होना ज़रूरी है।
raffle-old-enough = आपकी यह शर्त { $when } पूरी होगी।
raffle-you-were-removed = होस्ट ने आपको इस गिवअवे से हटा दिया है, इसलिए आप फिर हिस्सा नहीं ले सकते।
raffle-full = यह गिवअवे भर चुका है: सीमा { $most } प्रतिभागियों की है।
raffle-not-entered = आप इस गिवअवे में नहीं हैं।
raffle-not-an-entrant = वह सदस्य इस गिवअवे में नहीं है।
raffle-not-removed = वापस जोड़ने को कुछ नहीं है: वे पहले ही जुड़ चुके हैं या अपना डेटा मिटा चुके हैं।
raffle-list-is-public = एंट्री बंद हो चुकी है, इसलिए अब ड्रॉ होकर रहेगा। उसके बाद विजेता रीरोल किए जा सकते हैं।
raffle-not-announced = विजेताओं के ऐलान से पहले रीरोल नहीं हो सकता।
raffle-not-a-winner = यह नाम मौजूदा विजेताओं में नहीं है; शायद रीरोल हो चुका हो। उन्हें देखने के लिए **मैनेज** दबाएं।
raffle-too-few-left = { $left ->
    [0] हर प्रतिभागी का नाम निकल चुका है, इसलिए इनाम लेने के लिए कोई नहीं बचा।
    [one] सिर्फ़ { $left } प्रतिभागी का नाम निकलना बाकी है, इसलिए सबको नहीं बदल सकते। एक-एक करके रीरोल करें।
   *[other] सिर्फ़ { $left } प्रतिभागियों के नाम निकलने बाकी हैं, इसलिए सबको नहीं बदल सकते। एक-एक करके रीरोल करें।
}
raffle-unchanged = इससे कुछ नहीं बदलेगा।
raffle-no-access-there = मैं { $channel } में पोस्ट नहीं कर सकता, इसलिए गिवअवे जहां है वहीं रहेगा। वहां मुझे ये परमिशन चाहिए: **{ $permissions }**।
raffle-coins-need-a-manager = इस गिवअवे के हर विजेता को नए कॉइन मिलेंगे, और इसके लिए **सर्वर मैनेज करें** परमिशन चाहिए।
raffle-no-prize-for-you = इस गिवअवे में आपके लिए क्लेम करने को कोई इनाम नहीं है। आपका नंबर आया, तो मैं पिंग करूंगा।
raffle-prize-has-passed = आपका इनाम अगले को दे दिया गया ({ $when })। वजह: { $why }
raffle-no-such-prize = स्थान { $place } है ही नहीं, इसलिए कुछ सेव नहीं हुआ। इस गिवअवे में { $prizes ->
    [one] { $prizes } ही स्थान है।
   *[other] 1 से { $prizes } तक स्थान हैं।
}
raffle-secret-was-seen = स्थान { $place } के विजेता ने अपना सीक्रेट देख लिया है, इसलिए वह नहीं बदलेगा और कुछ सेव नहीं हुआ।
raffle-secret-is-spent = स्थान { $place } के लिए आपका दिया सीक्रेट एक पुराने विजेता ने देख लिया है, इसलिए कुछ सेव नहीं हुआ। नया सीक्रेट दें।
raffle-too-many-series = इस सर्वर में दोहराए जाने वाले { $most } गिवअवे हैं, और यही सीमा है। पहले `/wheel raffles` में कोई एक रोकें।
raffle-not-repeating = यह गिवअवे अब नहीं दोहराया जाता।
