command-wheel = लिस्ट से विजेता चुनें और टीमें बनाएं
command-wheel-spin = नामों का व्हील घुमाएं। नाम न दें, तो पेस्ट करने के लिए बॉक्स खुलेगा
command-wheel-spin-names = नाम, कॉमा लगाकर। Riya *3 लिखने पर Riya का चांस तीन गुना होगा
command-wheel-spin-file = टेक्स्ट, CSV, TSV या xlsx फ़ाइल; पहले सिर्फ़ आपको प्रीव्यू दिखेगा
command-wheel-spin-list = सेव की गई लिस्ट
command-wheel-spin-role = इस रोल वाले सभी लोग
command-wheel-spin-voice = इस वॉइस चैनल के सभी लोग
command-wheel-spin-winners = एक बार में कितने नाम निकालें (डिफ़ॉल्ट: 1)
command-wheel-spin-mode = विजेता दोबारा जीत सकते हैं या नहीं
choice-repeat = रिपीट
choice-no-repeat = नो रिपीट
choice-everyone-once = सबकी एक बारी
command-wheel-spin-title = ड्रॉ किस लिए है
command-wheel-spin-dedupe = दो बार आए नाम को एक ही बार गिनें
command-wheel-spin-column = टेबल में नामों का कॉलम: उसका हेडर, अक्षर या नंबर
command-wheel-spin-weight_column = टेबल में वेटेज का कॉलम, या none
command-wheel-spin-animate = False चुनने पर नतीजा बिना एनिमेशन के तुरंत दिखेगा
command-wheel-spin-beacon = drand के पब्लिक रैंडम नंबर से फ़ैसला हो, ताकि बॉट भी विजेता न चुन सके
command-wheel-spin-prizes = हर विजेता का इनाम, सबसे बड़ा पहले, बीच में | लगाकर
command-wheel-spin-last_standing = व्हील से नाम हटाते जाएं, जब तक सिर्फ़ विजेता न बचे
command-wheel-teams = नामों को रैंडम तरीके से बराबर टीमों में बांटें
command-wheel-teams-names = नाम, कॉमा लगाकर
command-wheel-teams-file = टेक्स्ट, CSV, TSV या xlsx फ़ाइल; पहले सिर्फ़ आपको प्रीव्यू दिखेगा
command-wheel-teams-list = सेव की गई लिस्ट
command-wheel-teams-role = इस रोल वाले सभी लोग
command-wheel-teams-voice = इस वॉइस चैनल के सभी लोग
command-wheel-teams-teams = कितनी टीमें (डिफ़ॉल्ट: 2)
command-wheel-teams-size = या एक टीम में ज़्यादा से ज़्यादा कितने लोग
command-wheel-teams-title = टीमें किस लिए हैं
command-wheel-teams-dedupe = दो बार आए नाम को एक ही बार गिनें
command-wheel-teams-column = टेबल में नामों का कॉलम: उसका हेडर, अक्षर या नंबर
command-wheel-teams-weight_column = इस कॉलम में वेटेज 0 हो, तो नाम बाहर रहेगा; none से सब शामिल रहेंगे
command-wheel-teams-beacon = drand के पब्लिक रैंडम नंबर से फ़ैसला हो, ताकि बॉट भी टीमें न चुन सके
command-wheel-teams-without = जो आज नहीं आए, उनके नाम, कॉमा लगाकर
command-wheel-history = यहां हुए स्पिन, टीमें और गिवअवे, उनके नंबर और रिकॉर्ड ID के साथ
command-wheel-list = लिस्ट जो याद रखती हैं कि किसकी बारी आ चुकी
command-wheel-list-save = नामों की लिस्ट सेव करें। नाम न दें, तो पेस्ट करने के लिए बॉक्स खुलेगा
command-wheel-list-save-name = लिस्ट का नाम क्या रखें
command-wheel-list-save-names = नाम, कॉमा लगाकर
command-wheel-list-save-file = टेक्स्ट, CSV, TSV या xlsx फ़ाइल; पहले सिर्फ़ आपको प्रीव्यू दिखेगा
command-wheel-list-save-list = कॉपी करने के लिए कोई और सेव की गई लिस्ट
command-wheel-list-save-role = वे सभी जिनके पास अभी यह रोल है
command-wheel-list-save-voice = वे सभी जो अभी इस वॉइस चैनल में हैं
command-wheel-list-save-mode = विजेता दोबारा जीत सकते हैं या नहीं (डिफ़ॉल्ट: सबकी एक बारी)
command-wheel-list-save-dedupe = दो बार आए नाम को एक ही बार गिनें
command-wheel-list-save-column = टेबल में नामों का कॉलम: उसका हेडर, अक्षर या नंबर
command-wheel-list-save-weight_column = टेबल में वेटेज का कॉलम, या none
command-wheel-list-show = लिस्ट देखें, और यह भी कि किसकी बारी आ चुकी
command-wheel-list-show-name = लिस्ट
command-wheel-list-add = लिस्ट में कुछ नाम जोड़ें
command-wheel-list-add-name = लिस्ट
command-wheel-list-add-names = नाम, कॉमा लगाकर
command-wheel-list-remove = लिस्ट से कुछ नाम हटाएं
command-wheel-list-remove-name = लिस्ट
command-wheel-list-remove-names = नाम, कॉमा लगाकर
command-wheel-list-edit = लिस्ट के नाम या मोड बदलें। जो नाम रहेंगे, उनकी बारी का हिसाब बना रहेगा
command-wheel-list-edit-name = लिस्ट
command-wheel-list-edit-names = वे सारे नाम जो लिस्ट में होने चाहिए; बॉक्स में बदलने हों, तो खाली छोड़ें
command-wheel-list-edit-file = उन सारे नामों की फ़ाइल जो लिस्ट में होने चाहिए
command-wheel-list-edit-role = वे सभी जिनके पास अभी यह रोल है
command-wheel-list-edit-voice = वे सभी जो अभी इस वॉइस चैनल में हैं
command-wheel-list-edit-mode = नया मोड
command-wheel-list-edit-column = टेबल में नामों का कॉलम: उसका हेडर, अक्षर या नंबर
command-wheel-list-edit-weight_column = टेबल में वेटेज का कॉलम, या none
command-wheel-list-reset = लिस्ट में सबको उनकी बारी लौटाएं
command-wheel-list-reset-name = लिस्ट
command-wheel-list-delete = लिस्ट डिलीट करें। उसके ड्रॉ के रिकॉर्ड बने रहेंगे
command-wheel-list-delete-name = लिस्ट

wheel-done = हो गया।
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names } और { $more } अन्य
}

spin-untitled = व्हील
spin-title = { $title } · स्पिन { $number }
spin-turning = **व्हील घूम रहा है…**
spin-alt-turning = { $entries } एंट्री वाला व्हील, घूमता हुआ
spin-alt-stopped = { $entries } एंट्री वाला व्हील, { $name } पर रुका हुआ
spin-winners = { $count } विजेता
spin-prize = { $winner }: { $prize }
spin-stand-in = { $winner }, { $absent } की जगह
spin-absent-name = ~~{ $name }~~ (गैरहाज़िर)
spin-taken-off = इनके हटने के बाद आखिर तक टिके (सबसे बाद में हटा नाम पहले): { $names }।
spin-called-first = गैरहाज़िरी के बाद पहले बुलाए गए: { $names }।
spin-too-few = आपने { $wanted } विजेता मांगे थे, पर जीत सकने वालों की संख्या { $won } ही थी, इसलिए सबका नाम निकला।
spin-foregone = एक ही नाम जीत सकता था, इसलिए रैंडम नंबर की ज़रूरत नहीं पड़ी।
spin-no-stand-in = जगह लेने के लिए कोई नहीं बचा था।
spin-absent-go-first = इस लिस्ट के अगले `/wheel spin` में गैरहाज़िर लोग पहले बुलाए जाएंगे।
spin-crosses = इनमें से { $before } से चक्र पूरा हुआ और { $after } से अगला शुरू हुआ।
spin-progress = { $everyone } में से { $called } की बारी आ चुकी{ $left ->
    [0] ।
   *[other] , इस चक्र में { $left } बाकी।
}
spin-ends-cycle = अगले स्पिन से नया चक्र शुरू होगा।
spin-nobody-left = व्हील पर कोई नहीं बचा।
spin-earlier = **पिछले स्पिन**
spin-earlier-line = स्पिन { $number }: { $names } `{ $id }`
spin-list = { $entries } एंट्री, { $weighted ->
    [true] वेटेज के साथ
   *[false] बिना वेटेज
}, मोड: { $mode }।
spin-again = फिर घुमाएं
spin-remove = हटाकर घुमाएं
spin-odds = चांस
spin-absent = गैरहाज़िर
spin-absent-menu = गैरहाज़िर की जगह नया नाम…
spin-absent-among = { $first } से { $last } में गैरहाज़िर…
spin-absent-numbers = विजेताओं की लिस्ट में उनके नंबर
spin-absent-unknown = “{ $typed }” किसी विजेता का नंबर नहीं है। 1 से { $last } तक के नंबर कॉमा लगाकर लिखें।
spin-newer = वह बटन स्पिन { $seen } का था, इसलिए ड्रॉ नहीं हुआ। उसके बाद स्पिन { $number } हो चुका है।
spin-moved-on = इस व्हील का नया स्पिन हो चुका है: { $url }

spin-bad-winners = एक स्पिन में 1 से { $most } विजेता निकल सकते हैं।
spin-blank-prize = इनाम { $place } खाली है। हर दो इनामों के बीच एक | लगाएं, जैसे: मग | पेन
spin-long-prize = इनाम { $place } में { $most } से ज़्यादा अक्षर नहीं हो सकते।
spin-prizes-differ = हर विजेता को एक इनाम मिलता है, पर विजेता { $winners } हैं और इनाम { $prizes }। इनामों के बीच | लगाएं, या winners खाली छोड़ें।
spin-standing-repeats = रिपीट मोड में एक नाम दो बार जीत सकता है, इसलिए उसमें कई नाम आखिर तक नहीं टिक सकते। दूसरा मोड चुनें।

wheel-odds-title = { $winners ->
    [one] अगली बार नाम निकलने का चांस
   *[other] अगले स्पिन का पहला विजेता बनने का चांस
}
wheel-odds-nobody = व्हील पर कोई नहीं बचा, इसलिए न अगला स्पिन होगा, न कोई नाम दोबारा आएगा।
wheel-odds-alike = { $count } में से हर एक का चांस **{ $chance }** है।
wheel-odds-among = उसके { $winners } विजेताओं में आने का हर एक का चांस **{ $chance }** है।
wheel-odds-repeat = { $winners ->
    [one] एक स्पिन का दूसरे पर असर नहीं होता, इसलिए नाम दोबारा आना आम है। इसका चांस 2 स्पिन में { $two }, 3 में { $three } और 5 में { $five } है।
   *[other] एक पिक का दूसरी पर असर नहीं होता, इसलिए नाम दोबारा आना आम है। इसका चांस 2 पिक में { $two }, 3 में { $three } और 5 में { $five } है।
}
wheel-odds-no-repeat = विजेता व्हील से हट जाते हैं, इसलिए नाम दोबारा आने का चांस 0% है।
wheel-odds-everyone-once = सबकी बारी आने तक विजेता बाहर रहते हैं, इसलिए एक चक्र में नाम दोबारा आने का चांस 0% है।

teams-untitled = टीमें
teams-line = **टीम { $number }** ({ $size }): { $names }
teams-sizes = { $teams } टीमों में { $names } नाम।
teams-no-weights = टीमें बनाने में वेटेज नहीं गिना जाता।
teams-away = गैरहाज़िर, इसलिए बाहर: { $names }।
teams-absent = { $count ->
    [one] { $names } को अभी गैरहाज़िर मार्क किया गया था।
   *[other] इन्हें अभी गैरहाज़िर मार्क किया गया था: { $names }।
} इन्हें टीमों से बाहर रखें?
teams-leave-out = बाहर रखें
teams-keep-all = सबको रखें
teams-both-given = टीमों की संख्या दें या उनका साइज़, दोनों नहीं।
teams-too-few = कम से कम 2 टीमें होनी चाहिए, और हर टीम में कम से कम 1 व्यक्ति।
teams-unfilled = { $names ->
    [one] { $names } नाम
   *[other] { $names } नामों
} से { $teams } टीमें नहीं बन सकतीं। टीमें घटाएं या नाम जोड़ें।
teams-only-one = { $names ->
    [one] { $names } नाम
   *[other] { $names } नामों
} से { $size } के साइज़ की एक ही टीम बनेगी। साइज़ छोटा करें।

list-summary = { $entries } एंट्री, { $mode }।
list-progress = { $entries } एंट्री, { $mode }: **{ $everyone } में से { $called } की बारी आ चुकी**।
list-owed = **गैरहाज़िर, पहले बुलाए जाएंगे**
list-to-come = **बारी आना बाकी**
list-had-a-turn = **बारी आ चुकी**
list-maker = { $maker } ने बनाई।
list-saved = सेव हो गई।
list-added = जोड़े गए नाम ({ $count }): { $names }
list-removed = हटाए गए नाम ({ $count }): { $names }
list-respelled = { $turns ->
    [true] स्पेलिंग बदली, बारी का हिसाब वही रहा: { $names }
   *[false] स्पेलिंग बदली: { $names }
}
list-turns-not-kept = नए नाम की बारी बाकी मानी जाती है। अगर वह किसी हटाए गए नाम की नई स्पेलिंग है, तो पुरानी बारी का हिसाब नहीं रखा गया।
list-namesakes = ⚠️ एक से ज़्यादा बार हैं: { $names }। एक जैसे नामों की बारी एक ही होती है, इसलिए एक को बुलाने पर बाकी पर भी टिक लग जाता है।
list-tell-apart = इन्हें अलग करें
list-reset = सबको बारी वापस मिल गई। हटाया गया: { $called } टिक{ $absent ->
    [0] {""}
   *[other] {" "}और { $absent } गैरहाज़िरी
}।
list-deleted = लिस्ट **{ $name }** डिलीट हो गई, जिसमें { $everyone } में से { $called } की बारी आ चुकी थी। **अनडू** एक घंटे तक चलेगा; उसके बाद `/wheel list save` में यह फ़ाइल देकर नाम वापस लाएं।
list-undo = अनडू
list-undone = लिस्ट पहले जैसी हो गई।
list-too-long-to-edit = यह लिस्ट एडिट बॉक्स में नहीं आएगी। इस फ़ाइल में बदलाव करें और उसे `/wheel list edit` के `file` में भेजें।

wheel-not-the-host = यह व्हील सिर्फ़ इसके होस्ट और मैनेजर घुमा सकते हैं। `/wheel spin` से अपना शुरू करें।
wheel-nobody-left = इस व्हील पर ड्रॉ के लिए कोई नहीं बचा, इसलिए कुछ नहीं बदला। `/wheel spin` से नया शुरू करें।
wheel-too-many-large = हर ड्रॉ अपनी पूरी लिस्ट सेव करता है, इसलिए { $large } से बड़ी लिस्ट वाले ड्रॉ में एक सर्वर 24 घंटे में कुल { $most } एंट्री रख सकता है। इससे वह सीमा पार हो जाती, इसलिए ड्रॉ नहीं हुआ। बाद में कोशिश करें, या `winners` से एक साथ कई विजेता निकालें।
list-unnamed = लिस्ट का कोई नाम रखें।
list-used-up = **{ $name }** में सबका नाम निकल चुका है। `/wheel list reset` से सबको वापस लाएं।
list-unknown = इस सर्वर में **{ $name }** नाम की कोई लिस्ट नहीं है। `/wheel list save` से बनाएं।
list-not-yours = **{ $name }** को सिर्फ़ उसे बनाने वाले और मैनेजर बदल सकते हैं।
list-exists = **{ $name }** नाम की लिस्ट पहले से है। उसे `/wheel list edit` से बदलें या दूसरा नाम चुनें।
list-too-many = यहां आपकी { $most } लिस्ट हैं, और यही सीमा है। पहले `/wheel list delete` से कोई एक डिलीट करें।
list-size = { $size ->
    [0] इससे लिस्ट में कोई नहीं बचता, इसलिए कुछ नहीं बदला। उसे डिलीट करना हो, तो `/wheel list delete` चलाएं।
   *[other] इससे { $size } एंट्री हो जातीं और सीमा { $most } है, इसलिए कुछ नहीं बदला।
}
list-nobody-called = लिस्ट में **{ $name }** नाम का कोई नहीं है, इसलिए कुछ नहीं हुआ। स्पेलिंग देख लें और नामों के बीच कॉमा लगाएं।
list-several-called = लिस्ट में कई नाम **{ $name }** से मिलते हैं, इसलिए कुछ नहीं हुआ। नाम ठीक वैसा लिखें जैसा लिस्ट में है, या @ से सदस्य चुनें।
list-too-late-to-undo = उसके बाद लिस्ट बदली या घुमाई जा चुकी है, इसलिए अब अनडू नहीं हो सकता। `/wheel list add` और `remove` से उसे ठीक करें।
list-changed = लिस्ट उसी पल बदली या घुमाई गई, इसलिए ड्रॉ नहीं हुआ। फिर घुमाएं।

sources-several = नाम एक ही जगह से दें, { $options } से एक साथ नहीं।
sources-do-spin = घुमाएं
sources-do-teams = टीमें बनाएं
sources-do-save = सेव करें
sources-from-list = लिस्ट “{ $name }” से।
sources-dropped-duplicates = { $duplicates } को छोड़ दिया।
sources-kept-duplicates = इसके { $duplicates } को भी गिना गया; dedupe से सिर्फ़ पहला नाम रहता है।
sources-keeps-no-turns = यह व्हील लिस्ट की बारियों में नहीं गिना जाता।
sources-needs-intent = Discord किसी रोल के सदस्य उसी बॉट को बताता है जिसके पास Server Members Intent हो। बॉट चलाने वाला इसे Developer Portal के Bot पेज पर Privileged Gateway Intents में चालू कर सकता है; रीस्टार्ट की ज़रूरत नहीं है। तब तक voice, names या file इस्तेमाल करें।
sources-place = { $kind ->
    [role] रोल “{ $name }”
   *[voice] वॉइस चैनल “{ $name }”
}
sources-from = { $place } से।
sources-nobody = ड्रॉ के लिए कोई नहीं है: { $place } में बॉट छोड़कर कोई सदस्य नहीं है।
sources-too-many = सीमा { $most } एंट्री की है, और { $place } में इससे ज़्यादा हैं।
sources-left-out-bots = { $count } बॉट को छोड़ दिया।
sources-large-file = “{ $name }” { $most } MiB की सीमा से बड़ी है।
sources-no-download = मैं Discord से “{ $name }” डाउनलोड नहीं कर सका, इसलिए कुछ नहीं हुआ। उसे फिर भेजें।
