uno-lobby-title = Uno: कौन-कौन खेलेगा?
uno-terms = { $target ->
    [0] एक राउंड
   *[other] { $target } पॉइंट का मैच
}, सबको { $cards } कार्ड, { $seconds ->
    [0] बिना टाइमर
   *[other] हर बारी { $seconds } सेकंड
}।
uno-terms-stake = **दांव: { $stake }** हर खिलाड़ी से। पॉट विजेता का; शुरू होने के बाद छोड़ा, तो दांव गया।
uno-terms-sealed = 🔒 कार्ड पब्लिक रैंडम नंबर से शफ़ल होंगे, इसलिए बॉट भी उन्हें नहीं चुन सकता।
uno-terms-classic = क्लासिक नियम, जो `/uno rules` में समझाए गए हैं।
uno-lobby-seats = **{ $seats } में से { $taken } सीट**
uno-lobby-host = { $name } (होस्ट)
uno-lobby-closes = होस्ट “शुरू करें” दबाएं। कुछ न हुआ, तो लॉबी { $when } बंद हो जाएगी।
uno-join = जुड़ें
uno-join-for = { $stake } लगाकर जुड़ें
uno-leave = छोड़ें
uno-start = शुरू करें
uno-add-computer = कंप्यूटर जोड़ें
uno-play-computer = कंप्यूटर से खेलें
uno-rules-menu = हाउस रूल: कोई नहीं
uno-computers-menu = आसान या मुश्किल कंप्यूटर
uno-add-level = एक जोड़ें: { $level }
uno-remove-computer = आखिरी वाला हटाएं
uno-level = { $level ->
    [easy] आसान
    [hard] मुश्किल
   *[normal] नॉर्मल
}
uno-level-meaning = { $level ->
    [easy] कोई भी चलने लायक कार्ड चल देता है
    [hard] कार्ड याद रखता है और आगे की सोचता है
   *[normal] वाइल्ड बचाकर रखता है और वार करता है
}

uno-how-to-get-cards = खिलाड़ी **मेरे कार्ड** दबाएं। आपके कार्ड सिर्फ़ आपको दिखेंगे।
uno-title = Uno
uno-title-match = Uno · राउंड { $round }, { $target } पॉइंट का मैच
uno-seat = { $name }: **{ $cards } कार्ड**
uno-wants-to-end = खत्म करना चाहते हैं
uno-pot = पॉट: { $pot }
uno-host = होस्ट: { $name }
uno-catch-hint = कोई **UNO** दबाए बिना एक कार्ड पर आ जाए, तो **पकड़ें**: उन्हें 2 उठाने पड़ेंगे।
uno-shuffle = शफ़ल का हैश: `{ $hash }`
uno-ping-dealt = { $others }: कार्ड बंट गए। देखने के लिए **मेरे कार्ड** दबाएं।

uno-turn = { $who ->
    [you] **आपकी बारी**
   *[other] **{ $name } की बारी**
}
uno-turn-color = { $turn }: रंग चुनें
uno-turn-swap = { $turn }: कार्ड किससे बदलने हैं?
uno-turn-penalty = { $turn }, सामने **{ $cards } कार्ड** की पेनल्टी
uno-turn-ends = { $turn } · { $when } खत्म
uno-last-chance = ⚠️ आप लगातार { $missed } बारियां चूक चुके हैं। एक और चूके, तो सीट चली जाएगी।
uno-last-chance-staked = ⚠️ आप लगातार { $missed } बारियां चूक चुके हैं। एक और चूके, तो सीट भी जाएगी और { $stake } का दांव भी।

uno-hand = मेरे कार्ड
uno-draw = उठाएं
uno-pass = पास
uno-call = UNO
uno-catch = पकड़ें
uno-accept = { $cards } कार्ड लें
uno-challenge = चैलेंज
uno-bluff = { $card } (ब्लफ़)
uno-top-card = ऊपर का कार्ड: **{ $card }**
uno-your-cards = { $cards ->
    [one] आपका आखिरी कार्ड:
   *[other] आपके { $cards } कार्ड:
}
uno-count = { $who ->
    [you] आप **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = उठाया हुआ कार्ड चल सकता है: **{ $card }**
uno-they-held = { $name } के कार्ड थे: { $cards }
uno-challenge-terms = **चैलेंज**: उनके पास { $color } रंग था, तो { $cards } कार्ड वे उठाएंगे। नहीं था, तो आप { $more } उठाएंगे।
uno-hand-lasts = { $time } तक लाइव। कुछ भी दबाने से समय बढ़ जाएगा।
uno-hand-paused = ये कार्ड अब अपडेट नहीं हो रहे, क्योंकि Discord बटन दबाने के 15 मिनट बाद तक ही ऐसा करने देता है। फिर चालू करने के लिए **मेरे कार्ड** दबाएं।
uno-hand-replaced = आपके कार्ड अब दूसरे मैसेज में हैं।

uno-did = { $who ->
    [you] आपने { $deeds }
   *[other] { $name } ने { $deeds }
}
uno-took = { $who ->
    [you] आपने
   *[other] { $name } ने
} { $cards ->
    [one] { $cards } कार्ड लिया
   *[other] { $cards } कार्ड लिए
}
uno-skipped = { $who ->
    [you] आपकी बारी स्किप हुई
   *[other] { $name } की बारी स्किप हुई
}
uno-whom = { $who ->
    [you] आप
   *[other] { $name }{" "}
}
uno-earlier-turns = (और पिछली बारियां)
uno-timed-out = समय पर चाल नहीं चली
uno-went = गेम छोड़ दिया
uno-was-removed = लगातार { $missed } बारियां चूककर सीट गंवाई
uno-was-kicked = होस्ट या मैनेजर के हटाने पर सीट गंवाई
uno-called = UNO बोला
uno-caught = { $whom }को UNO न बोलने पर पकड़ा
uno-drew = { $cards ->
    [0] कुछ नहीं उठाया (कार्ड बचे नहीं थे)
    [one] { $cards } कार्ड उठाया
   *[other] { $cards } कार्ड उठाए
}
uno-played = { $card } चला
uno-jumped-in = { $card } से जंप इन किया
uno-named = { $color } रंग चुना
uno-found-bluff = { $whom }को चैलेंज किया (ब्लफ़ निकला)
uno-found-no-bluff = { $whom }को चैलेंज किया (ब्लफ़ नहीं था)
uno-swapped = { $whom }से कार्ड बदले
uno-passed-on = सबके कार्ड आगे बढ़ाए

uno-forfeit-question = गेम छोड़ें? आपका **{ $stake }** का दांव पॉट में ही रहेगा और आप लौट नहीं सकेंगे। गेम खत्म करके पॉट बांटना हो, तो सभी खिलाड़ी `/uno end` चलाएं।
uno-forfeit = दांव गंवाकर जाएं
uno-stay = खेलते रहें
uno-left-lobby = { $stake ->
    [0] आपने टेबल छोड़ दी।
   *[other] आपने टेबल छोड़ दी, और आपका { $stake } का दांव लौटा दिया गया।
}
uno-you-left = आपने गेम छोड़ दिया।
uno-you-timed-out = आप लगातार { $missed } बारियां चूके, इसलिए Uno में आपकी सीट चली गई।
uno-you-were-kicked = होस्ट या मैनेजर ने आपको गेम से हटा दिया।
uno-stake-lost = { $why } आपका { $stake } का दांव पॉट में ही रहा।
uno-kicked = { $asker } ने { $name } को टेबल से हटा दिया।
uno-ended = { $asker } ने टेबल बंद कर दी।
uno-end-asked = { $asker } ने गेम खत्म करके पॉट बांटने को कहा है। इसके लिए { $others } को भी `/uno end` चलाना होगा, दो मिनट के अंदर और { $asker } की अगली चाल से पहले।

uno-wins = { $count ->
    [one] { $names } की जीत
   *[other] { $names } की साझा जीत
}
uno-wins-match = { $count ->
    [one] { $names } ने { $target } पॉइंट का मैच जीता
   *[other] { $names } ने { $target } पॉइंट का मैच साथ में जीता
}
uno-you-win = 🏆 **आप जीत गए!**
uno-game-over = गेम खत्म। **{ $wins }।**
uno-closed = Uno: टेबल बंद हो गई
uno-closed-briefly = टेबल बंद हो गई।
uno-round-over = Uno: राउंड { $round } खत्म
uno-round-won = **{ $names }** ने राउंड { $round } जीतकर { $points } पॉइंट बनाए।
uno-went-out = **{ $name }** ने बारी { $turns } पर आखिरी कार्ड **{ $card }** चलकर { $points } बनाए।
uno-last-seated = टेबल पर अब सिर्फ़ **{ $name }** हैं।
uno-no-progress = { $turns } बारियों के बाद भी राउंड अटका रहा, इसलिए सबसे कम पॉइंट वाला हाथ जीता: **{ $name }** को { $points }।
uno-score = { $name }: { $score }
uno-points-held = हाथ में बाकी { $points } पॉइंट
uno-comparison = यह राउंड इतनी ही बड़ी टेबल के { $share } सिमुलेटेड राउंड से { $length ->
    [longer] लंबा
   *[shorter] छोटा
} रहा। उनमें औसतन { $mean } बारियां होती हैं।
uno-next-deal = अगले राउंड के कार्ड { $when } बंटेंगे।
uno-pot-paid = **{ $pot }** का पॉट दे दिया गया।
uno-end-called = गेम बीच में खत्म किया गया।
uno-end-idle = बहुत देर तक कुछ नहीं हुआ।
uno-end-deserted = सभी सदस्य जा चुके हैं।
uno-end-channel-gone = इसका चैनल डिलीट या बंद हो गया।
uno-end-seal-refused = मैं इस चैनल में राउंड की सील पोस्ट नहीं कर सका।
uno-all-refunded = { $cause } सबका { $stake } का दांव लौटा दिया गया।
uno-pot-shared = { $cause } पॉट टेबल पर बचे खिलाड़ियों में बंट गया।
uno-rematch = रीमैच
uno-rematch-for = { $stake } का रीमैच
uno-rematch-joined = { $stake ->
    [0] आप रीमैच में जुड़ गए। इसे होस्ट शुरू करेंगे।
   *[other] आप { $stake } लगाकर रीमैच में जुड़ गए। इसे होस्ट शुरू करेंगे।
}
