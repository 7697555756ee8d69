study-table = { $players } खिलाड़ी, { $cards } कार्ड
study-endless = अनलिमिटेड डेक
study-seat = सीट { $number }
study-player = खिलाड़ी { $number }
study-minutes = { $count } मिनट
study-hours = { $count ->
    [one] { $count } घंटा
   *[other] { $count } घंटे
}
study-pace = हर बारी में { $seconds } सेकंड लगें, तो करीब { $length }
study-nothing-yet = जवाब मिलने से पहले ही इसे रोक दिया गया।
study-lineup = कौन कैसे खेलता है
study-lineup-line = { $count ->
    [1] खिलाड़ी { $players }
   *[other] खिलाड़ी { $players }
}: { $advice }
study-rounds = खेले गए राउंड: { $rounds }{ $unfinished ->
    [0] {""}
   *[other] , जिनमें से { $unfinished } में खेल गोल-गोल घूमता रहा और उन्हें गिना नहीं गया
}
study-codes = रणनीतियां: { $codes }
study-model = कंप्यूटर जब भी चल सकें, कार्ड चलते हैं: कोई मर्ज़ी से कार्ड नहीं उठाता, ब्लफ़ नहीं करता और UNO बोलना नहीं भूलता। { $deck ->
    [endless] अनलिमिटेड डेक में कोई कार्ड कभी कम नहीं पड़ता।
   *[real] डेक पूरी तरह शफ़ल किया गया है।
}
study-intervals = हर ± एक 95% कॉन्फ़िडेंस इंटरवल है।
study-paper = रिसर्च पेपर (Gaur, arXiv:2610.14076): { $figures }
study-published-rate = रैंडम खेल के खिलाफ़ { $strategy } की जीत { $rate }

chart-average = औसत { $turns }
chart-fair-share = बराबरी { $share }

lengths-lead = { $players } खिलाड़ियों का राउंड करीब { $turns ->
    [one] { $turns } बारी
   *[other] { $turns } बारियों
} तक चलता है: { $pace }।
lengths-first-seat = { $length } पहले चलने वाला { $rate } राउंड जीतता है, जबकि बराबरी का हिस्सा { $fair } है।
lengths-best-player = { $count ->
    [1] खिलाड़ी { $players } सबसे ज़्यादा जीतता है: { $rate } राउंड
   *[other] खिलाड़ी { $players } सबसे ज़्यादा जीतते हैं: हर एक { $rate } राउंड
}, जबकि बराबरी का हिस्सा { $fair } है। { $length }
lengths-no-best-player = यहां कोई रणनीति साफ़ तौर पर आगे नहीं है। { $length }
lengths-none-finished = कोई राउंड पूरा नहीं हुआ: खेल गोल-गोल घूमता रहा।
lengths-mean = औसत बारियां: { $mean }, स्टैंडर्ड डेविएशन { $deviation }
lengths-percentiles = परसेंटाइल: { $figures }
lengths-extremes = सबसे छोटा और सबसे लंबा: { $least } और { $most }। थ्योरी में कोई राउंड { $bound } से छोटा नहीं होता, और ऊपर कोई सीमा नहीं है
lengths-tail = बारी { $turn } के बाद हर बारी में बचे राउंड में से { $share } खत्म होते हैं (घटने की दर { $decay })
lengths-by-seat = हर सीट की जीत: { $rates }
lengths-by-player = हर खिलाड़ी की जीत: { $rates }
lengths-published = औसतन { $mean } बारियां, और पहली सीट की जीत { $rate }
lengths-chart = राउंड कितना चलता है
lengths-chart-turns = बारियां (सबसे लंबे 1% छोड़कर)
lengths-chart-share = राउंड का हिस्सा
lengths-chart-wins = जीते गए राउंड

compare-lead = “{ $rules }” के साथ राउंड { $way ->
    [longer] { $share } लंबा होता है
    [shorter] { $share } छोटा होता है
   *[unclear] साफ़ तौर पर लंबा या छोटा नहीं होता
}: { $without } के मुकाबले { $with } बारियां। यानी { $pace }।
compare-too-few = इतने कम राउंड पूरे हुए कि तुलना नहीं हो सकती।
compare-means = औसत बारियां: नियमों के साथ { $with } और उनके बिना { $without }, यानी { $change } का फ़र्क
compare-longest = 99% राउंड नियमों के साथ बारी { $with } तक खत्म होते हैं, और उनके बिना बारी { $without } तक
compare-by-seat = हर सीट की जीत में बदलाव, पॉइंट में: { $changes }
compare-by-player = हर खिलाड़ी की जीत में बदलाव, पॉइंट में: { $changes }
compare-chart = औसत राउंड में बारियां
compare-chart-with = हाउस रूल के साथ

odds-lead = यह हाथ { $rate } राउंड जीतता है (±{ $margin }), जबकि बराबरी का हिस्सा { $fair } है।
odds-rank = { $chance } यह बंटने वाले करीब { $share } हाथों से { $way ->
    [better] बेहतर
   *[worse] कमज़ोर
} है।
odds-hand = हाथ के कार्ड
odds-rate = इसकी जीत: { $rate }
odds-method = यह हाथ खिलाड़ी 1 के पास है, जो हर सीट पर बराबर बार बैठता है। बाकी को बचे हुए डेक से उतने ही कार्ड मिलते हैं।
odds-ranking = इसकी रैंक रैंडम बंटे { $hands } हाथों के बीच है, जो सब इसी तरह खेले गए। इसमें कुछ पॉइंट का फ़र्क हो सकता है।
odds-ranking-without-expert = रैंक के लिए एक्सपर्ट की जगह नॉर्मल कंप्यूटर खेलता है।
odds-chart = जीतने का चांस
odds-chart-hand = यह हाथ
odds-chart-strong = मज़बूत हाथ (टॉप 10%)
odds-chart-middling = ठीक-ठाक हाथ
odds-chart-weak = कमज़ोर हाथ (निचले 10%)

tournament-title = { $players } खिलाड़ियों में खेलने का सबसे अच्छा तरीका
tournament-lead = { $kind ->
    [mix] तरीका बदलते रहने में फ़ायदा है, पर ज़्यादातर इसी सलाह पर चलें।
    [beaten] हर रणनीति हराई जा सकती है, पर यह सलाह सबसे कम हारती है।
   *[best] 48 रणनीतियों में से कोई भी इस सलाह को साफ़ तौर पर नहीं हराती।
} रैंडम खेल के खिलाफ़ यह { $rate } राउंड जीतती है, जबकि बराबरी का हिस्सा { $fair } है।
tournament-advice = सलाह
tournament-winner = विजेता रणनीति, रैंडम खेल के खिलाफ़: { $strategy }
tournament-mix = सबसे अच्छा मेल: { $parts }
tournament-rival = सलाह पर चलने वाली टेबल पर सबसे कड़ी टक्कर: { $strategy }
tournament-ties = कांटे की टक्कर: { $strategies }
tournament-beaten-by = इनसे हारती है: { $strategies }
tournament-against-random = सिर्फ़ रैंडम खेल के खिलाफ़ यह रणनीति उतनी ही अच्छी या बेहतर रही: { $strategy }
tournament-method = 48 तय रणनीतियों में से हर एक, बाकी हर रणनीति की टेबल पर 7 कार्ड के साथ अकेले खेलती है। { $players ->
    [2] विजेता वह है जो उस मेल में सबसे आगे है जिसका सबसे बुरा नतीजा सबसे अच्छा है।
   *[other] विजेता वह सबसे मज़बूत रणनीति है जिसे कोई अकेला खिलाड़ी साफ़ तौर पर नहीं हराता।
} इनमें से कोई भी न कार्ड गिनती है, न ब्लफ़ करती है, न मर्ज़ी से कार्ड उठाती है, इसलिए कोई और खिलाड़ी इनसे बेहतर कर सकता है।
tournament-traits = रैंडम खेल के खिलाफ़ जीत पर हर आदत का असर
tournament-ranking = { $strategy } के खिलाफ़ जीत
tournament-chart = रैंडम खेल के खिलाफ़ जीत
tournament-chart-together = बेस्ट: सारी सलाह एक साथ

shortest-title = सबसे छोटे राउंड: { $table }
shortest-lead = सब मदद करें और हर कार्ड देख सकें, तो राउंड करीब { $turns ->
    [one] { $turns } बारी
   *[other] { $turns } बारियों
} में खत्म हो सकता है: { $pace }। { $bound } से कम में कभी नहीं।
shortest-none-solved = खोज किसी भी डील को हल नहीं कर पाई, पर किसी राउंड में बारियां { $bound } से कम नहीं हो सकतीं।
shortest-deals = खोजी गई डील: { $deals }
shortest-mean = सबसे कम बारियों का औसत: { $mean } ({ $least } से { $most } तक)
shortest-at-bound = न्यूनतम तक पहुंचने वाली डील: { $share }
shortest-unsolved = हल न हुई डील: { $deals }। ये गिनी नहीं गईं और अक्सर सबसे लंबी होती हैं, इसलिए औसत शायद कम आया है: इन्हें मिलाकर वह कम से कम { $mean } है
shortest-published = औसतन { $mean } बारियां
shortest-method = हर हाथ और गड्डी का क्रम पता है, सब खिलाड़ी मिलकर खेलते हैं, कोई भी जीत सकता है, मर्ज़ी से कार्ड उठा सकते हैं और गड्डी दोबारा शफ़ल नहीं होती।
shortest-line = सबसे अच्छी डील बारी { $turns } पर खत्म होती है। पहला कार्ड { $card } है।
shortest-holds = { $name } के कार्ड: { $cards }।
shortest-chart = हर डील का सबसे छोटा राउंड
shortest-chart-turns = बारियां
shortest-chart-share = डील का हिस्सा
shortest-chart-least = न्यूनतम { $turns }

large-title = { $players } खिलाड़ी, हाथ में { $cards } कार्ड तक
large-lead = हाथ में { $cards } कार्ड हों, तो राउंड करीब { $turns ->
    [one] { $turns } बारी
   *[other] { $turns } बारियों
} तक चलता है: { $pace }। यानी हर बंटे कार्ड पर { $official } बारियां, या वाइल्ड +4 कभी भी चल सकें तो { $free }।
large-point = { $rule }, हाथ में { $cards } कार्ड: हर कार्ड पर { $turns } बारियां (राउंड: { $rounds })
large-limits = हर कार्ड पर बारियां { $official } की ओर जाती हैं, या फ़्री वाइल्ड +4 के साथ { $free } की ओर
large-untested = पेपर में ये सीमाएं पांच खिलाड़ियों तक ही परखी गई हैं।
large-chart = हर बंटे कार्ड पर बारियां
large-chart-cards = हर हाथ में कार्ड
large-chart-limit = सीमा { $turns }

trace-title = एक राउंड: { $table }
trace-lead = विजेता के कार्ड बारी { $turns } पर खत्म हुए: { $pace }। { $peak ->
    [0] उनके पास कभी वाइल्ड +4 नहीं आया।
   *[other] उनके पास वाइल्ड +4 का ढेर { $peak } तक पहुंचा और आखिरी { $last ->
        [one] बारी
       *[other] { $last } बारियों
    } में निकल गया।
}
trace-hoard = { $name }: शुरू में { $dealt }, बारी { $turn } पर { $peak }, आखिर में { $left }
trace-predicted = बड़े हाथ में हर 23 में से एक कार्ड जमा होता है, यानी यहां { $hoard }
trace-chart = हर हाथ में वाइल्ड +4
trace-chart-turn = बारी
trace-chart-winner = { $name } (विजेता)
trace-chart-predicted = अनुमान { $hoard }

told-cards = { $count ->
    [0] कुछ नहीं
    [one] { $count } कार्ड
   *[other] { $count } कार्ड
}
told-drew = { $name } ने उठाया: { $cards }।
told-played = { $name } ने { $card } चला।
told-named = { $name } ने { $color } रंग चुना।
told-kept = { $name } ने उठाया हुआ कार्ड रख लिया।
told-swapped = { $name } ने { $other } से कार्ड बदले।
told-passed-on = सबके कार्ड अगले खिलाड़ी के पास गए।
told-bluff-found = { $name } ने चैलेंज किया और ब्लफ़ पकड़ा गया।
told-no-bluff = { $name } ने चैलेंज किया, पर ब्लफ़ नहीं था।
told-caught = { $name } ने UNO न बोलने की चूक पकड़ी।
told-timed-out = { $name } का समय खत्म हो गया।
told-left = { $name } ने गेम छोड़ दिया।

option-color = { $color } रंग चुनना
option-swap = { $name } से कार्ड बदलना
option-other = { $step ->
    [draw] कार्ड उठाना
    [pass] कार्ड रख लेना
    [challenge] चैलेंज करना
   *[accept] कार्ड ले लेना
}

review-title = राउंड { $round } का रिव्यू
review-won = आप जीते। आपका सबसे कम चांस { $lowest } था।
review-lost = आप हारे। आपका सबसे ज़्यादा चांस { $highest } था।{ $fall ->
    [0] {""}
   *[other] {" "}यह चाल { $fall } पर सबसे ज़्यादा गिरा।
}
review-left = आपने चाल { $number } पर गेम छोड़ा, तब आपका चांस { $chance } था।
review-last-seated = बाकी सब चले गए, इसलिए { $name } की जीत हुई।
review-no-progress = किसी के कार्ड खत्म नहीं हुए, इसलिए सबसे कम पॉइंट वाला हाथ जीता: { $names }।
review-watched = { $name } की जीत हुई। उनका सबसे कम चांस { $lowest } था।
review-broken-off = यह राउंड बीच में रुक गया, इसलिए कोई नहीं जीता।
review-turning-points = बाज़ी कहां पलटी
review-swing = { $mark }, चाल { $number } ({ $cause ->
    [luck] किस्मत
    [choice] फ़ैसला
   *[lapse] चूक
}): { $deeds } { $who ->
    [you] आपका चांस
   *[other] { $name }
}: { $from } → { $to }
review-account-heading = { $who ->
    [you] आपकी किस्मत और फ़ैसले
   *[other] { $name }: किस्मत और फ़ैसले
}
review-deal = बंटे हुए कार्ड से चांस { $chance } था, जबकि बराबरी का हिस्सा { $fair } है।
review-account = { $largest ->
    [draws] उसके बाद सबसे ज़्यादा असर उठाए गए कार्ड की किस्मत का रहा।
    [own] उसके बाद सबसे ज़्यादा असर अपनी चालों का रहा।
    [others] उसके बाद सबसे ज़्यादा असर दूसरों की चालों का रहा।
   *[none] उसमें किसी चीज़ से खास फ़र्क नहीं पड़ा।
} पॉइंट में: उठाए गए कार्ड { $draws }, अपनी चालें { $own }, दूसरों की चालें { $others }।
review-advice-heading = { $who ->
    [you] जो आपको दिख रहा था, उसके हिसाब से
   *[other] { $name }: जो उन्हें दिख रहा था, उसके हिसाब से
}
review-better = चाल { $number }, हाथ में { $held } कार्ड और ऊपर { $top }: “{ $played }” ({ $played_rate }) से बेहतर था “{ $better }” ({ $better_rate })।
review-lapse = { $lapse ->
    [uno] UNO न बोलने
    [jump] जंप इन न करने
   *[time] समय खत्म होने
} ({ $times }×) से { $points } पॉइंट का नुकसान हुआ।
review-no-jump = { $name } ने जंप इन नहीं किया। { $deeds }
review-no-mistake = जो चालें चली गईं, उनसे साफ़ तौर पर बेहतर कोई चाल नहीं थी।
review-method = हर चांस उस स्थिति से आगे का खेल हज़ारों बार खेलकर निकाला गया है, जिसमें हर हाथ पता है, गड्डी शफ़ल होती है और सब नॉर्मल कंप्यूटर की तरह खेलते हैं। आम लंबाई के राउंड में यह करीब एक पॉइंट तक सटीक है। किसी फ़ैसले से बाज़ी पलटे, तो ज़रूरी नहीं कि गलती खिलाड़ी की हो: उन्हें दूसरों के कार्ड नहीं दिख रहे थे।
review-advice-method = सलाह सिर्फ़ खिलाड़ी के अपने कार्ड और टेबल पर दिखी बातों से बनती है। कोई चाल तभी सुझाई जाती है जब वह कम से कम एक पॉइंट ज़्यादा जिताए और फ़र्क सिर्फ़ इत्तेफ़ाक न हो।
review-chart = जीतने का चांस
review-chart-move = चाल
