command-verify = कोई नतीजा जांचें, और खुद जांचने के लिए उसका रिकॉर्ड पाएं
command-verify-id = हाल का कोई नतीजा, उसके मैसेज का लिंक या उसके नीचे लिखा हैश

verify-valid = ✅ रिकॉर्ड सही है
verify-invalid = ❌ रिकॉर्ड सही नहीं है
verify-other-hash = इसका हैश पोस्ट किए गए हैश { $hash } से अलग है।
verify-flaw-unknown-format = यह ऐसे फ़ॉर्मैट में है जिसे बॉट का यह वर्शन जांच नहीं सकता।
verify-flaw-hash = इसका कॉन्टेंट इसमें लिखे एक हैश से मेल नहीं खाता, यानी यह बदला गया है या खराब हो गया है।
verify-flaw-form = इसका कोई हिस्सा गायब है, गलत लिखा है या गलत जगह पर है।
verify-flaw-rules = इसकी शर्तें, चालें या नतीजा गेम के नियमों से मेल नहीं खाते।
verify-flaw-seed = इसका सीड वह नहीं है जो पहले से तय हुआ था।
verify-flaw-beacon = इसका पब्लिक रैंडम नंबर गायब है, गलत है या होना ही नहीं चाहिए था।
verify-flaw-outcome = दोबारा हिसाब लगाने पर नतीजा इसमें लिखे नतीजे से अलग आता है।
verify-flaw-payout = इसकी चालों से वह भुगतान नहीं बनता जो इसमें लिखा है।
verify-flaw-chain = पिछले ड्रॉ, राउंड या बदलावों से इसकी कड़ी टूटी हुई है।
verify-on-the-page = यह तो मेरा कहना है। [अपने डिवाइस पर खुद जांचें]({ $url })
verify-file-on-the-page = यह तो मेरा कहना है। अपने डिवाइस पर जांचने के लिए फ़ाइल सेव करें और उसे [इस पेज]({ $url }) पर चुनें।
verify-yourself = इस बॉट के बिना जांचें: `croupier verify { $file }`
verify-too-large = रिकॉर्ड की फ़ाइल इस सर्वर की अपलोड सीमा से बड़ी है।
verify-page-of = पेज { $page }/{ $pages }

verify-suggestion = { $kind ->
    [mines] माइन्स का आपका राउंड
    [uno] Uno
    [teams] टीमें
    [raffle] गिवअवे
    [seal] सील हुआ ड्रॉ
   *[spin] स्पिन
}{ $number ->
    [0] {""}
   *[other] {" "}#{ $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] अभी-अभी
   *[other] { $count } मिनट पहले
}
verify-hours-ago = { $count } घंटे पहले
verify-days-ago = { $count } दिन पहले
verify-other-server = वह मैसेज दूसरे सर्वर में है। वहीं `/verify` चलाएं।
verify-message-gone = वह मैसेज डिलीट हो चुका है। `/wheel history` में हर ड्रॉ अब भी अपनी ID के साथ मिलेगा।
verify-message-hidden = मैं वह मैसेज नहीं पढ़ सकता: उसके चैनल में मुझे **चैनल देखें** और **मैसेज हिस्ट्री पढ़ें** परमिशन चाहिए। उसका **जांचें** बटन और नीचे लिखा हैश इनके बिना भी चलते हैं।
verify-message-has-no-record = उस मैसेज में मेरा कोई नतीजा नहीं है। रिकॉर्ड गेम खत्म होने पर बनता है।

verify-someone = किसी सदस्य
verify-me = बॉट
verify-titled = **{ $title }**
verify-names = { $count } नाम
verify-winners = { $count } विजेता
verify-entrants = { $count } प्रतिभागी
verify-entries = { $count } एंट्री
verify-spun = **{ $host }** ने { $when } ड्रॉ किया: { $names }, { $winners }।
verify-resting = { $count } अन्य की बारी आ चुकी थी, इसलिए उन्हें बाहर रखा गया।
verify-source = { $among ->
    [any-reaction] नाम उनके हैं जिन्होंने [इस मैसेज]({ $url }) पर रिएक्ट किया था।
    [reaction] नाम उनके हैं जिन्होंने [इस मैसेज]({ $url }) पर { $what } से रिएक्ट किया था।
    [vote] नाम उनके हैं जिन्होंने [इस पोल]({ $url }) में “{ $what }” को वोट दिया था।
    [mentions] नाम उनके हैं जिन्हें [इस मैसेज]({ $url }) में मेंशन किया गया था।
    [file] नाम [इस मैसेज]({ $url }) की फ़ाइल “{ $what }” से लिए गए हैं।
   *[lines] नाम [इस मैसेज]({ $url }) की लाइनों से लिए गए हैं।
}
verify-owed = जो अपनी बारी पर गैरहाज़िर थे, उनके नाम सबसे पहले निकाले गए।
verify-called-first = पहले बुलाए गए
verify-last-standing = व्हील ने बाकी नाम हटा-हटाकर यह नतीजा दिखाया।
verify-prizes = इनाम
verify-split = **{ $host }** ने { $when } { $names } { $count ->
    [one] { $count } टीम
   *[other] { $count } टीमों
} में बांटे। ऐसे हर बंटवारे का चांस बराबर था।
verify-team = टीम { $number }
verify-sealed = यह एक सील है: इसने { $when } ड्रॉ की सारी बातें तय की थीं। इसमें नतीजा नहीं है।
verify-raffled = **{ $host }** ने **{ $prize }** का गिवअवे किया ({ $entrants }), जिसका ड्रॉ { $when } हुआ।
verify-frozen = यह **{ $host }** के गिवअवे **{ $prize }** की लिस्ट है ({ $entrants }), जो { $when } फ़ाइनल हुई। इसमें नतीजा नहीं है।
verify-no-winner = कोई विजेता नहीं है।
verify-mined = **{ $player }** ने { $when } { $hazards } बम वाले बोर्ड पर { $bet } का दांव लगाया, { $ending ->
    [hit] और बम खोल दिया।
    [gave-up] और हार मान ली।
   *[collected] और { $paid } कलेक्ट किए।
}
verify-cells = खोली गई टाइलें, लाइन-दर-लाइन गिनकर: { $cells }।
verify-fraction = भुगतान पूरे कॉइन में ही होता है। अगले राउंड के लिए बचा कॉइन का हिस्सा { $before } से { $after } हो गया।
verify-dealt = { $players } ने { $when } Uno का राउंड { $round } खेला ({ $rules })।
verify-computer = { $name } (कंप्यूटर)
verify-replayed = { $moves ->
    [one] इसकी { $moves } चाल शफ़ल से शुरू करके दोहराई गई, और वह नियमों के मुताबिक है।
   *[other] सभी { $moves } चालें शफ़ल से शुरू करके दोहराई गईं, और वे नियमों के मुताबिक हैं।
}
verify-round-won = 🎉 **{ $names }** ने { $points ->
    [one] { $points } पॉइंट जीता
   *[other] { $points } पॉइंट जीते
}।
verify-broken-off = राउंड बीच में रुक गया, इसलिए कोई नहीं जीता।
verify-scores = { $target } पॉइंट के मैच में अब तक का स्कोर
verify-score = { $name }: { $points }
verify-rounds = पिछले राउंड, ये भी दोहराकर जांचे गए
verify-round = राउंड { $round }: { $result }

verify-won = 🎉 **{ $name }** का चांस **{ $chance }** था।
verify-won-a-pick = 🎉 पिक { $pick } में **{ $name }** का चांस **{ $chance }** था।
verify-more-winners = …और { $count } अन्य, जिनके नाम नीचे हैं।
verify-other-winners = बाकी विजेता
verify-equal = सबका चांस बराबर था।
verify-bonus-unchecked = रिकॉर्ड में रोल नहीं होते, इसलिए इससे पता नहीं चलता कि एक्स्ट्रा एंट्री का हक किसे था।
verify-chances = पहली पिक में चांस
verify-share = { $name }: { $entries }, { $chance }
verify-shares = { $count } लोग, हर एक की { $entries }: हर एक का { $chance }

verify-changed = { $before ->
    [0] ✏️ ड्रॉ के बाद इसके विजेता बदले गए। ब्योरा नीचे है।
   *[other] { $after ->
        [0] ✏️ बंद होने से पहले इसमें बदलाव हुए। ब्योरा नीचे है।
       *[other] ✏️ बंद होने से पहले और ड्रॉ के बाद इसमें बदलाव हुए। ब्योरा नीचे है।
    }
}
verify-after-the-draw = ड्रॉ के बाद
verify-before-the-close = बंद होने से पहले
verify-change = **{ $who }** ने { $what ->
    [edited] गिवअवे में बदलाव किया
    [ended-early] इसे समय से पहले खत्म किया
    [cancelled] इसे रद्द किया
    [passed-over] एक विजेता को हटाया
   *[rerolled] रीरोल किया
} ({ $when })। वजह: { $why }
verify-removal = **{ $who }** ने **{ $name }** को हटाया ({ $when })। वजह: { $why }
verify-restoration = **{ $who }** ने **{ $name }** को वापस जोड़ा ({ $when })। वजह: { $why }
verify-prize-won = { $prize }: **{ $name }**
verify-claims-unchecked = रिकॉर्ड में क्लेम नहीं होते, इसलिए इनाम क्लेम न होने की बात सिर्फ़ बॉट का कहना है।
verify-replacement = - { $old } → { $new }
verify-nobody-left = कोई नहीं बचा था

verify-you-were-removed = **{ $who }** ने आपको इस गिवअवे से हटाया ({ $when })। वजह: { $why }
verify-you-were-replaced = ड्रॉ में आपका नाम निकला था, पर **{ $who }** ने आपकी जगह दूसरे को दे दी ({ $when })। वजह: { $why }
verify-you-won = आप इस गिवअवे के विजेताओं में हैं। { $standing }
verify-you-were-in = आप { $entries } के साथ शामिल थे। ड्रॉ में आपका स्थान { $places } में से { $place } रहा।
verify-you-are-listed = आप इस लिस्ट में हैं, { $entries } के साथ।
verify-you-were-not-in = आप इस गिवअवे में नहीं थे।

verify-level-record = रैंडम नंबर बॉट ने खुद चुना था, इसलिए उसे चलाने वाला नतीजा चुन सकता था।
verify-level-commitment = रैंडम नंबर पहले से तय था, पर बॉट चलाने वाले को पता था।
verify-level-beacon = [सब कुछ तय होने]({ $url }) के बाद पब्लिक रैंडम नंबर से फ़ैसला हुआ, इसलिए न होस्ट नतीजा चुन सकता था, न बॉट चलाने वाला।
verify-late = ⚠️ वह मैसेज देर से आया: { $posted } पर, जबकि उसे { $due } पर आना था। ऐसा सर्विस ठप होने से हो सकता है, लेकिन हर 3 सेकंड की देरी से बॉट चलाने वाले को एक और मौका मिला।

verify-hashes = सीड और हैश
verify-seed = सीड: `{ $seed }`
verify-commitment = शुरू में दिखाया गया सीड का हैश: `{ $hash }`
verify-list-hash = लिस्ट का हैश: `{ $hash }`
verify-list-posted = [लिस्ट, जैसी पोस्ट हुई थी]({ $url })
verify-drand-round = drand राउंड: `{ $round }`
verify-opening = इस ड्रॉ का ओपनिंग हैश: `{ $hash }`
verify-previous-opening = पिछले ड्रॉ का ओपनिंग हैश: `{ $hash }`
verify-amendment = ड्रॉ के बाद का सबसे नया बदलाव: `{ $hash }`
