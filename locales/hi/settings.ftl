command-settings = चुनें कि कौन-से गेम कहां चलें और उनकी लिमिट क्या हो

settings-title = सेटिंग्स
settings-game-off = **{ $game }** बंद है।
settings-game-off-in = **{ $game }** बंद है। चालू होने पर सिर्फ़ { $channels } में चलेगा।
settings-game-everywhere = **{ $game }** हर चैनल में चालू है।
settings-game-in = **{ $game }** { $channels } में चालू है।
settings-new-games-only = बदलाव नए गेम पर लागू होंगे। चल रहे गेम पूरे किए जा सकते हैं।
settings-turn-off = बंद करें
settings-turn-on = चालू करें
settings-channels-purpose = मेन्यू से { $game } को कुछ चैनलों और उनके थ्रेड तक सीमित करें। कुछ न चुनें, तो यह हर जगह चलेगा।
settings-channels = { $game } के चैनल: सभी

settings-coins = कॉइन
settings-largest-bet = सबसे बड़ा दांव: **{ $largest }**
settings-cap = माइन्स में ज़्यादा से ज़्यादा दांव का **{ $cap }** मिलता है
settings-gifts-on = सदस्यों के बीच गिफ़्ट: **चालू**
settings-gifts-off = सदस्यों के बीच गिफ़्ट: **बंद**
settings-limits = लिमिट
settings-turn-gifts-off = गिफ़्ट बंद करें
settings-turn-gifts-on = गिफ़्ट चालू करें
settings-largest-bet-input = सबसे बड़ा दांव (10 से 1b)
settings-cap-input = माइन्स की लिमिट (दांव का 2 से 1000 गुना)
settings-bet-too-small = { $bet } का दांव खेलने के लिए बहुत छोटा है। सबसे बड़ा दांव 10 से एक अरब कॉइन तक हो सकता है।
settings-unchanged = कुछ नहीं बदला।

settings-raffles = गिवअवे
settings-no-host-role = होस्ट: “सर्वर मैनेज करें” या “इवेंट मैनेज करें” परमिशन वाले सदस्य
settings-host-role = होस्ट: { $role }, और “सर्वर मैनेज करें” या “इवेंट मैनेज करें” परमिशन वाले सदस्य
settings-beacon-on = पब्लिक रैंडम नंबर: **चालू**
settings-beacon-off = पब्लिक रैंडम नंबर: **बंद**
settings-beacon-meaning = drand के पब्लिक रैंडम नंबर की वजह से बॉट भी गिवअवे के विजेता नहीं चुन सकता। होस्ट `beacon` से इसे बदल सकते हैं।
settings-turn-beacon-off = पब्लिक नंबर बंद करें
settings-turn-beacon-on = पब्लिक नंबर चालू करें
settings-host-role-purpose = मेन्यू से वह रोल चुनें जिसके सदस्य भी गिवअवे होस्ट कर सकें।
settings-host-role-menu = होस्ट का रोल: कोई नहीं

settings-region = भाषा और समय
settings-language = पब्लिक मैसेज की भाषा: **{ $language }**
settings-language-auto = जो Discord में सेट है
settings-language-choice = पब्लिक मैसेज: { $language }
settings-language-purpose = मेन्यू से पब्लिक मैसेज की भाषा चुनें। प्राइवेट जवाब हर सदस्य की अपनी भाषा में आते हैं।
settings-zone = टाइम ज़ोन: **{ $zone }**
settings-zone-meaning = लिखी गई तारीखें और रैंकिंग के महीने इसी ज़ोन के हिसाब से चलते हैं।
settings-zone-input = टाइम ज़ोन
settings-zone-hint = Asia/Kolkata, Asia/Dubai या UTC
settings-bad-zone = मैं यह टाइम ज़ोन नहीं पहचानता। Asia/Kolkata, Asia/Dubai या UTC जैसा नाम लिखें।
settings-near-zones = ये मिलते-जुलते हैं: { $zones }।

settings-page = “सर्वर मैनेज करें” परमिशन वाले सदस्य `/settings` से कोई भी गेम बंद या कुछ चैनलों तक सीमित कर सकते हैं, दांव की लिमिट लगा सकते हैं, गिफ़्ट बंद कर सकते हैं, और गिवअवे होस्ट करने वाला रोल, भाषा और टाइम ज़ोन चुन सकते हैं।
