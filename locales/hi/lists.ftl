lists-line = लाइन { $number }
lists-row = रो { $number }
lists-quote = “{ $text }”
lists-and-more = { $first } और { $more } अन्य
lists-entries = { $count } एंट्री

lists-legacy-encoding = फ़ाइल UTF-8 में नहीं है, इसलिए { $encoding } मानकर पढ़ी गई। अक्षर गलत दिखें, तो उसे UTF-8 में सेव करें।
lists-one-sheet = { $of } में से सिर्फ़ शीट { $number } पढ़ी गई। दूसरी शीट चाहिए, तो उसे अलग फ़ाइल में सेव करें।
lists-columns = { $count ->
    [one] कॉलम
   *[other] कॉलम
} { $letters }
lists-names-from = नाम { $names } से लिए गए हैं।
lists-names-and-weights-from = नाम { $names } से और वेटेज कॉलम { $weights } से लिए गए हैं।
lists-unused-numbers = वेटेज किसी कॉलम से नहीं लिया गया; लेना हो, तो वेटेज का कॉलम चुनें।
lists-no-header = हेडर नहीं मिला, इसलिए पहली रो भी एक एंट्री है।
lists-commas-in-names = हर लाइन एक नाम है, कॉमा समेत।
lists-both-separators = यहां कॉमा और सेमीकोलन दोनों से नाम अलग होते हैं। नाम में कॉमा रखना हो, तो हर लाइन में एक नाम लिखें।
lists-conjunction = आखिरी { $word } को कॉमा माना गया।
lists-markers = लिस्ट के नंबर या बुलेट नामों का हिस्सा नहीं हैं।
lists-addresses = { $count ->
    [one] एक नाम के साथ लिखा ईमेल पता छोड़ दिया
   *[other] { $count } नामों के साथ लिखे ईमेल पते छोड़ दिए
}।
lists-senders = चैट में लिखने वाले हर व्यक्ति को एक बार गिना गया।
lists-rejoined = कई बार जुड़ने वालों को एक ही बार गिना गया, जिससे { $count } रो { $count ->
    [one] हटी
   *[other] हटीं
}।
lists-weightless = शून्य या उससे कम वेटेज वाली { $entries } को छोड़ दिया, पहली { $place } में।
lists-duplicates = { $count } डुप्लिकेट
lists-duplicates-found = लिस्ट में { $duplicates }: { $names }। दो बार लिखा नाम दो बार गिना जाता है; dedupe से सिर्फ़ पहला रहता है।
lists-duplicates-dropped = dedupe ने { $duplicates } हटाकर इनकी पहली एंट्री रखी: { $names }।
lists-passed-over = इन्हें छोड़ दिया: { $things }।
lists-passed-title = टाइटल
lists-passed-around = टेबल के आसपास का टेक्स्ट
lists-passed-header = { $place } का हेडर
lists-passed-total = { $place } का टोटल
lists-passed-headings = { $count ->
    [one] { $place } की हेडिंग
   *[other] { $count } हेडिंग (पहली { $place } में)
}
lists-passed-unnamed = { $count ->
    [one] बिना नाम की { $count } रो ({ $place })
   *[other] बिना नाम की { $count } रो (पहली: { $place })
}
lists-passed-no-people = { $count ->
    [one] { $count } रो जिसमें कोई व्यक्ति नहीं है ({ $place })
   *[other] { $count } रो जिनमें कोई व्यक्ति नहीं है (पहली: { $place })
}
lists-passed-absent = { $count } गैरहाज़िर (पहला नाम { $place } में)

lists-too-large = लिस्ट { $limit } MiB की सीमा से बड़ी है। सिर्फ़ नाम और वेटेज रखें।
lists-workbook-limit = { $what ->
    [xml] वर्कबुक में XML के हिस्से, जैसे भरे या खाली सेल, { $limit } की सीमा से ज़्यादा हैं।
    [strings] वर्कबुक में शेयर्ड स्ट्रिंग { $limit } की सीमा से ज़्यादा हैं।
    [styles] वर्कबुक के स्टाइल, नाम और शीट की लिस्ट { $limit } MiB की सीमा से बड़े हैं।
    [cell] वर्कबुक का एक सेल या टैग { $limit } MiB की सीमा से बड़ा है।
    [depth] वर्कबुक के XML में एक के अंदर एक लेवल { $limit } की सीमा से ज़्यादा हैं।
   *[size] खुलने पर वर्कबुक { $limit } MiB की सीमा से बड़ी है।
} नामों वाली शीट को CSV में सेव करें।
lists-too-many-entries = लिस्ट में एंट्री { $limit } की सीमा से ज़्यादा हैं। नाम दोहराने के बजाय उसे वेटेज दें, या लिस्ट को बांट दें।
lists-too-many-cells = टेबल { $columns } कॉलम या { $cells } भरे सेल की सीमा से बड़ी है। सिर्फ़ नाम और वेटेज रखें, हर रो में एक एंट्री।
lists-long-label = { $place } का नाम, { $value }, { $limit } अक्षरों की सीमा से लंबा है। उसे छोटा करें या हर नाम अलग लाइन में लिखें।
lists-empty = ड्रॉ के लिए कोई नहीं है: लिस्ट में नाम नहीं हैं। हर लाइन में एक नाम लिखें।
lists-all-weightless = ड्रॉ के लिए कोई नहीं है: हर वेटेज शून्य या उससे कम है। किसी को शून्य से ज़्यादा वेटेज दें।
lists-wrong-kind = यह लिस्ट नहीं, { $kind ->
    [binary] बाइनरी फ़ाइल
    [nested] zip के अंदर zip
    [doc] पुरानी Office फ़ाइल (.xls, .doc) या पासवर्ड वाली वर्कबुक
    [docx] Word डॉक्यूमेंट
    [pptx] PowerPoint फ़ाइल
    [xlsb] बाइनरी वर्कबुक (.xlsb)
    [ods] OpenDocument फ़ाइल (.ods)
    [odt] OpenDocument फ़ाइल (.odt)
    [pdf] PDF
    [rtf] रिच टेक्स्ट (RTF) डॉक्यूमेंट
    [html] HTML डॉक्यूमेंट
    [xml] XML डॉक्यूमेंट
    [json] JSON फ़ाइल
    [png] PNG इमेज
    [jpg] JPEG इमेज
    [gif] GIF इमेज
    [webp] WebP इमेज
    [gz] gzip आर्काइव
   *[other] एक .{ $kind } फ़ाइल
} है। नामों को टेक्स्ट, CSV, TSV या xlsx फ़ाइल में सेव करें, या पेस्ट करें।
lists-damaged = फ़ाइल खराब है या उस पर पासवर्ड लगा है। उसे दोबारा सेव करें या नाम पेस्ट करें।
lists-not-one-file = zip में { $count } फ़ाइलें हैं। उसे खोलकर नामों वाली फ़ाइल दें।
lists-damaged-text = { $place } का टेक्स्ट खराब है। वह लाइन दोबारा लिखें और लिस्ट को UTF-8 में सेव करें।
lists-flaw = { $flaw ->
    [ambiguous] साफ़ नहीं है: इसका निशान हज़ार का भी हो सकता है और दशमलव का भी। इसे 1000 या 1.5 की तरह लिखें
    [comma] कॉमा के साथ लिखा है। इसे 1000 या 1.5 की तरह लिखें
    [fine] दशमलव के बाद छह अंकों की सीमा से लंबा है। इसे राउंड ऑफ़ करें
    [large] एक अरब (1000000000) की सीमा से ज़्यादा है। सारे वेटेज उसी अनुपात में घटाएं
   *[other] संख्या नहीं है। इसे 3 या 0.5 की तरह लिखें
}
lists-bad-weight = { $place } का वेटेज, { $value }, { $flaw }। लिस्ट बिना वेटेज के पढ़नी हो, तो वेटेज का कॉलम none कर दें।
lists-bad-suffix = { $place } की एंट्री, { $value }, के आखिर का वेटेज { $flaw }। अगर यह पूरा ही नाम है, तो इसके बाद *1 लिखें।
lists-no-weight = { $place } के नाम, { $value }, का वेटेज नहीं है। वेटेज दें (0 से नाम बाहर रहता है), या वेटेज का कॉलम none कर दें।
lists-extra-cell = { $place } में हेडर से ज़्यादा सेल हैं: { $value } बच रहा है। कॉमा वाले नाम को कोट्स में रखें, और संख्याएं 1000 या 1.5 की तरह लिखें।
lists-formula-error = { $place } में नाम की जगह स्प्रेडशीट का एरर { $value } है। उसका फ़ॉर्मूला ठीक करें या रो डिलीट करें।
lists-no-such-column = टेबल में कॉलम { $value } नहीं है। उसके कॉलम ये हैं: { $columns }।
lists-shared-header = कई कॉलम का हेडर { $value } है। नंबर से कोई एक चुनें, जैसे #{ $number }।
lists-no-names = { $value } हेडर वाला कॉलम खाली है। उसमें नाम भरें या नामों वाला कॉलम चुनें।
lists-same-column = नाम और वेटेज एक ही कॉलम में नहीं हो सकते। दूसरा चुनें, या वेटेज का कॉलम none कर दें।

lists-comma-in-weight = { $place } की एंट्री, { $value }, साफ़ नहीं है: इसका कॉमा वेटेज का हिस्सा भी हो सकता है और नए नाम की शुरुआत भी।
lists-number-after-colon = { $place } की एंट्री, { $value }, साफ़ नहीं है: कोलन के बाद की संख्या वेटेज भी हो सकती है और नाम का हिस्सा भी।
lists-text-and-number = लिस्ट साफ़ नहीं है: { $place }, { $value }, की संख्या वेटेज हो भी सकती है और नहीं भी।
lists-heading-or-name = लिस्ट साफ़ नहीं है: { $place }, { $value }, हेडिंग भी हो सकती है और नाम भी।
lists-numbering-or-name = लिस्ट साफ़ नहीं है: { $place }, { $value }, की शुरुआत लिस्ट का नंबर भी हो सकती है और नाम का हिस्सा भी।
lists-comma-in-name = लिस्ट साफ़ नहीं है: { $value } एक नाम भी हो सकता है और कई भी।
lists-one-or-two = लिस्ट साफ़ नहीं है: { $value } एक नाम भी हो सकता है और दो भी।
lists-chat-log = ये नाम नहीं, चैट के मैसेज लगते हैं: { $place } में { $value } है।
lists-which-names = नाम किस कॉलम में हैं? इनमें से कॉलम चुनें: { $columns }।
lists-which-weights = वेटेज किस कॉलम में है? वेटेज का कॉलम none कर दें, या इनमें से चुनें: { $columns }।
lists-perhaps-weights = लिस्ट साफ़ नहीं है: कॉलम { $column } की संख्याएं वेटेज हो सकती हैं या कुछ और, जैसे ID या किसी सवाल के जवाब।

lists-answer-names = नाम: { $column }
lists-answer-weights = वेटेज: { $column }
lists-answer-no-weights = बिना वेटेज
lists-answer = { $way ->
    [weights] संख्याएं वेटेज हैं
    [headings] हेडिंग हटाएं
    [names] इन्हें नाम मानें
    [numbering] नंबर हटाएं
    [semicolons] सेमीकोलन पर बांटें
    [commas] हर कॉमा पर बांटें
    [split] दो नाम
    [whole] एक नाम
    [thousands] हज़ार
    [decimals] दशमलव
    [senders] लिखने वाले सभी
    [lines] हर लाइन
   *[text] नाम का हिस्सा
}
lists-sample = { $entries }: { $names }
lists-sample-unknown = इसे चुनने के बाद ही एंट्री पता चलेंगी।
lists-weighted-name = { $name } × { $weight }

lists-read = पढ़ा गया: { $entries }, { $weighted ->
    [yes] वेटेज के साथ
   *[no] बिना वेटेज
}।
lists-see-flags = (--column और --weight-column देखें।)
lists-choose-flag = पढ़ने का तरीका चुनें:

lists-flattened = यह एक ही नाम पढ़ा गया, क्योंकि Discord विकल्प में नई लाइन को स्पेस बना देता है। नामों के बीच कॉमा लगाएं, या उन्हें बॉक्स में पेस्ट करें, हर लाइन में एक।
lists-paste = नाम पेस्ट करें
lists-box-title = नाम
lists-box-label = हर लाइन में एक नाम
lists-box-hint =
    रिया
    अमन *3
    शर्मा, नेहा
lists-box-was-full = ⚠️ बॉक्स पूरा भर गया था, इसलिए हो सकता है आपकी लिस्ट कट गई हो। लंबी लिस्ट `file` में भेजें।
lists-preview-of-file = { $file } का प्रीव्यू
lists-preview-of-names = आपके नामों का प्रीव्यू
lists-summary = **{ $entries }**, { $weighted ->
    [yes] वेटेज के साथ
   *[no] बिना वेटेज
}:
lists-choose = इनमें से क्या सही है?
lists-choose-and-go = इनमें से क्या सही है? आप जो दबाएंगे, मैं उसी से आगे बढ़ूंगा।
lists-keep-duplicates = डुप्लिकेट रखें
lists-drop-duplicates = डुप्लिकेट हटाएं
lists-edit = नाम बदलें
lists-name-menu = नामों का कॉलम
lists-weight-menu = वेटेज का कॉलम
lists-done = हो गया।
lists-role-is-no-name = रोल कोई नाम नहीं है। उसके सदस्यों में ड्रॉ करने के लिए role विकल्प चुनें।
lists-pick-not-alone = चुने गए सदस्य का नाम अलग होना चाहिए, इसलिए उसके और बाकी टेक्स्ट के बीच कॉमा लगाएं।
