command-uno-stats = राउंड कितना चलता है और कौन-सी सीट जीतती है, साथ में हर गहरी स्टडी का बटन
command-uno-odds = कोई हाथ कितनी बार जीतता है और बाकी हाथों के मुकाबले कैसा है
command-uno-odds-hand = आपके कार्ड, जैसे R5, YS, W4 या शब्दों में: लाल 5, पीला स्किप, वाइल्ड +4
command-uno-odds-strategies = हर खिलाड़ी की एक रणनीति, कॉमा लगाकर, पहले आपकी (डिफ़ॉल्ट: सब रैंडम)
command-uno-simulate = कंप्यूटर खिलाड़ियों के राउंड कितना चलते हैं और कौन जीतता है
command-uno-compare = हाउस रूल से राउंड की लंबाई और सीटों के चांस पर क्या असर होता है
command-uno-compare-rules = आज़माने के लिए हाउस रूल, कॉमा लगाकर
command-uno-compare-rounds = हर तरीके से कितने राउंड खेलें
command-uno-tournament = 48 रणनीतियों में से खेलने का सबसे अच्छा तरीका
command-uno-tournament-rounds = कितना सटीक हो: ज़्यादा राउंड में ज़्यादा समय लगेगा
command-uno-shortest = सब मिलकर खेलें और हर कार्ड देख सकें, तो राउंड कितना छोटा हो सकता है
command-uno-shortest-deals = कितनी डील हल करें
command-uno-large-hands = हाथ में ढेरों कार्ड हों, तो हर कार्ड पर कितनी बारियां लगती हैं
command-uno-large-hands-max_cards = हाथ में ज़्यादा से ज़्यादा कितने कार्ड, दस लाख तक
command-uno-large-hands-rounds = हाथ के हर साइज़ के लिए कितने राउंड
command-uno-large-hands-trace = एक राउंड में जमा होते वाइल्ड +4 पर नज़र रखें

command-uno-any-players = टेबल पर खिलाड़ी, 2 से 10 (डिफ़ॉल्ट: 4)
command-uno-any-cards = हर खिलाड़ी को कितने कार्ड बंटें (डिफ़ॉल्ट: 7)
command-uno-any-rounds = कितने राउंड खेलें
command-uno-any-deck = असली 108 कार्ड, या कभी खत्म न होने वाला डेक
choice-real = असली
choice-endless = अनलिमिटेड
command-uno-any-rules = हाउस रूल, कॉमा लगाकर
command-uno-any-strategies = हर खिलाड़ी की एक रणनीति, कॉमा लगाकर
command-uno-any-seed = पिछली स्टडी दोहराने के लिए

strategy-name = { $strategy ->
    [duel] दो खिलाड़ियों के लिए बेस्ट
    [table] बड़ी टेबल के लिए बेस्ट
    [expert] कार्ड गिनें और आगे की सोचें
    [hold-wilds] वाइल्ड बचाकर रखें
    [actions-first] एक्शन कार्ड पहले चलें
    [actions-last] एक्शन कार्ड बचाकर रखें
    [best-color] सबसे ज़्यादा कार्ड वाला रंग चुनें
    [attack] जीत के करीब वाले पर वार करें
    [steer] सबसे ज़्यादा कार्ड वाला रंग चलें
   *[random] कोई भी चलने लायक कार्ड चलें
}
strategy-meaning = { $strategy ->
    [duel] दो खिलाड़ियों के गेम का नॉर्मल कंप्यूटर
    [table] तीन या ज़्यादा खिलाड़ियों के गेम का नॉर्मल कंप्यूटर
    [expert] मुश्किल कंप्यूटर, जिसका सिमुलेशन धीमा है
    [hold-wilds] वाइल्ड तभी जब और कुछ न चले
    [actions-first] नंबरों से पहले स्किप, रिवर्स और +2
    [actions-last] स्किप, रिवर्स और +2 से पहले नंबर
    [best-color] वाइल्ड के बाद वह रंग जो हाथ में सबसे ज़्यादा हो
    [attack] जब अगले खिलाड़ी के पास एक या दो कार्ड हों
    [steer] हाथ में जो रंग सबसे ज़्यादा हो, उसके कार्ड पहले
   *[random] आसान कंप्यूटर
}

typed-color = { $color ->
    [R] रेड, lal, laal
    [Y] पीली, पीले, येलो, यलो, peela, pila, peeli, pili, peele, pile
    [G] हरी, हरे, ग्रीन, hara, hari, hare
   *[B] नीली, नीले, ब्लू, neela, nila, neeli, nili, neele, nile
}
typed-numbers = शून्य/ज़ीरो/जीरो/shunya, एक/वन/ek, दो/टू/do, तीन/थ्री/teen/tin, चार/फ़ोर/फोर/char/chaar, पांच/पाँच/पाच/फ़ाइव/फाइव/panch/paanch/pach, छह/छः/छ/छे/छै/सिक्स/chhe/che/chah/chhah, सात/सेवन/saat, आठ/एट/aath/ath, नौ/नाइन/nau
typed-skip = स्कीप, ब्लॉक, स्टॉप, रोक, rok
typed-reverse = रिवर्ज़, रीवर्स, उल्टा, उलटा, पलटी, ulta, palti
typed-draw-two = प्लस 2, प्लस टू, प्लस दो, ड्रॉ 2, ड्रॉ टू, ड्रा 2, ड्रा टू, 2 उठाओ, दो उठाओ, plus do, 2 uthao, do uthao
typed-wild = वाईल्ड, वाइल्डकार्ड, जोकर, कलर चेंज, कलर चेंजर, रंग बदलो, रंग बदल, rang badlo, rang badal
typed-wild-four = +4, प्लस 4, प्लस फ़ोर, प्लस फोर, प्लस चार, ड्रॉ 4, ड्रॉ फ़ोर, ड्रॉ फोर, ड्रा 4, ड्रा फोर, वाईल्ड +4, वाइल्ड 4, वाइल्ड फ़ोर, वाइल्ड फोर, वाइल्ड चार, वाइल्ड प्लस 4, वाइल्ड प्लस फ़ोर, वाइल्ड प्लस फोर, वाइल्ड प्लस चार, वाइल्ड ड्रॉ 4, वाइल्ड ड्रॉ फ़ोर, वाइल्ड ड्रॉ फोर, 4 उठाओ, चार उठाओ, plus char, plus chaar, wild plus char, wild plus chaar, 4 uthao, char uthao
typed-fillers = और, कार्ड, पत्ता, पत्ते, रंग, का, की, के, वाला, वाली, वाले, कंप्यूटर, कम्प्यूटर, aur, patta, patte, rang, ka, ki, ke, wala, wali, wale

typed-hand-example = { $cause } कार्ड ऐसे लिखें: “R5, YS, W4” या “लाल 5, पीला स्किप, वाइल्ड +4”।
typed-no-cards = कोई कार्ड नहीं लिखा गया।
typed-no-card = “{ $typed }” कोई कार्ड नहीं है।
typed-no-color = “{ $typed }” का रंग नहीं लिखा है।
typed-no-rank = “{ $typed }” के साथ नंबर या निशान नहीं है, और वाइल्ड का कोई रंग नहीं होता।
typed-no-rule = “{ $typed }” कोई हाउस रूल नहीं है। हाउस रूल ये हैं: { $rules }।
typed-no-strategy = “{ $typed }” कोई रणनीति नहीं है। रणनीतियां ये हैं: { $strategies }। खिलाड़ियों के बीच कॉमा लगाएं और एक खिलाड़ी की आदतों के बीच +।
typed-clash = “{ $typed }” एक रणनीति नहीं हो सकती: expert के साथ कुछ नहीं जुड़ता, और एक्शन कार्ड या तो पहले चलते हैं या आखिर में।

study-bad-players = Uno में 2 से 10 खिलाड़ी होते हैं, { $players } नहीं। { $nearest } आज़माएं।
study-no-cards = बिना कार्ड के कोई शुरू नहीं कर सकता। सबको 1 देकर देखें।
study-deck-too-small = असली डेक से 107 कार्ड ही बंट सकते हैं, इसलिए सबको { $cards } नहीं मिल सकते। सबको { $most } दें या अनलिमिटेड डेक से सिमुलेट करें।
study-real-deck-too-small = डेक से 107 कार्ड ही बंट सकते हैं, इसलिए इस टेबल पर सबको { $cards } नहीं मिल सकते। सबको { $most } देकर देखें।
study-hand-too-large = { $cards } कार्ड का हाथ बहुत बड़ा है। ज़्यादा से ज़्यादा दस लाख रखें।
study-bad-rounds = इस स्टडी में 1 से { $most } राउंड हो सकते हैं, { $asked } नहीं। { $nearest } आज़माएं।
study-bad-deals = खोज में 1 से { $most } डील हो सकती हैं, { $asked } नहीं। { $nearest } आज़माएं।
study-bad-strategies = { $players } खिलाड़ियों के लिए { $players } रणनीतियां चाहिए, { $given } नहीं। यह आज़माएं: { $nearest }।
study-no-rule = तुलना के लिए एक हाउस रूल चाहिए। इनमें से चुनें: { $rules }।
study-same-rules = कंप्यूटर हमेशा “{ $chosen }” के हिसाब से ही खेलते हैं, इसलिए तुलना के लिए कुछ नहीं है। इनमें से चुनें: { $rules }।
study-no-equilibrium = इन नतीजों से खेलने का सबसे अच्छा तरीका नहीं निकल सका। दूसरा सीड आज़माएं।
study-bad-seed = सीड एक पूरी संख्या होती है, जैसी पिछली स्टडी के “ब्योरा” में दिखती है।
odds-too-many = इस हाथ में “{ $card }” { $held } बार है, पर डेक में सिर्फ़ { $copies } बार।
study-has-one = आपकी एक स्टडी पहले से चल रही है। इंतज़ार करें या उसका “रद्द करें” बटन दबाएं।
study-queue-full = स्टडी की कतार भरी है: { $waiting } इंतज़ार में हैं। एक मिनट बाद फिर कोशिश करें।
study-not-running = वह स्टडी अब नहीं चल रही। उसमें जवाब न दिखे, तो बॉट रीस्टार्ट हुआ था: फिर से पूछें।
study-not-yours = यह स्टडी सिर्फ़ पूछने वाले सदस्य और मैनेजर रद्द कर सकते हैं।
study-forgotten = इस सर्वर में पिछली { $kept } स्टडी ही रखी जाती हैं, और यह उनसे पुरानी है। फिर से पूछें।

study-queued = कतार में बारी का इंतज़ार…
study-starting = शुरू हो रही है…
study-working = काम जारी है: { $bar } { $share }
study-cancel = रद्द करें
study-failed = यह स्टडी पूरी नहीं हो सकी।
study-never-begun = { $cause ->
    [shutdown] स्टडी शुरू होने से पहले बॉट बंद हो गया। फिर से पूछें।
   *[cancel] शुरू होने से पहले रद्द की गई।
}
study-cut-short = { $cause ->
    [shutdown] बॉट बंद हो रहा है, इसलिए स्टडी रुक गई।
    [time] { $seconds } सेकंड की समय सीमा पर रुक गई।
   *[cancel] रद्द की गई।
} तब तक का नतीजा यह है।

study-stored = सेव किया हुआ जवाब, जो { $when } निकाला गया था।
study-alt-text = चार्ट: { $title }। { $answer }
study-details = ब्योरा
study-data = डेटा
study-change = बदलें
study-afresh = फिर चलाएं
study-seed = सीड { $seed }।
study-data-file = इस जवाब के आंकड़े, स्प्रेडशीट की टेबल के रूप में।

study-more = और सवाल
study-guide =
    - **सिमुलेट:** यह टेबल नए सिरे से खेलें
    - **तुलना:** हाउस रूल से क्या बदलता है?
    - **सबसे छोटा:** राउंड कितना छोटा हो सकता है?
    - **ढेरों कार्ड:** हाथ में बहुत सारे कार्ड हों तो?
    - **टूर्नामेंट:** खेलने का सबसे अच्छा तरीका क्या है?
    - `/uno odds`: मेरे कार्ड कितने अच्छे थे?
study-button = { $study ->
    [compare] तुलना
    [shortest] सबसे छोटा
    [large-hands] ढेरों कार्ड
    [tournament] टूर्नामेंट
   *[simulate] सिमुलेट
}
study-which-rule = क्लासिक नियमों से किन हाउस रूल की तुलना करूं?
study-rules-menu = हाउस रूल
study-pick = नियम और सबके खेलने का तरीका चुनें, फिर **चलाएं** दबाएं।
study-pick-first = खिलाड़ी 1 कैसे खेले
study-pick-others = बाकी कैसे खेलें
study-picked = { $who ->
    [first] खिलाड़ी 1: { $strategy }
   *[others] बाकी: { $strategy }
}
study-run = चलाएं

review = रिव्यू
review-earlier = पिछला राउंड
