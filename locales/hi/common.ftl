language-name = हिन्दी
number-example = 12,34,567.8
percent = { $number }%
list-middle = { $before }, { $next }
list-end = { $before } और { $last }
name-erased = (मिटाया गया)
list-cut = … और { $count } अन्य
coins = { $count } कॉइन

game-mines = माइन्स
game-wheel = व्हील
game-uno = Uno

back = वापस
page-previous = पिछला
page-next = अगला
page-newest = सबसे नए
page-older = पुराने

verify = जांचें
verify-record = रिकॉर्ड: `{ $hash }`
verify-menu = कोई नतीजा जांचें…
refill = रीफ़िल

file-too-large = बाकी हिस्से की फ़ाइल इतनी बड़ी है कि यहां अपलोड नहीं हो सकती।

form-again = सुधारकर फिर भेजें
form-late = फ़ॉर्म समय पर नहीं खुल सका। फिर कोशिश करें।
form-gone = उस फ़ॉर्म को एक घंटे से ज़्यादा हो गया है। फिर से शुरू करें।

operator-policy = [प्राइवेसी पॉलिसी](<{ $url }>)
operator-contact = समस्या बताएं: { $contact }

ranking-title = { $period ->
    [month] { $ranking }: इस महीने
    [last-month] { $ranking }: पिछले महीने
   *[all-time] { $ranking }: अब तक
}
choice-month = इस महीने
choice-last-month = पिछले महीने
choice-all-time = अब तक
ranking-own-place = { $name } की रैंक { $place } है।
ranking-unranked = { $name } का नाम अभी इस रैंकिंग में नहीं है।

refused-already-done = यह पहले ही हो चुका है, इसलिए और कुछ नहीं हुआ।
refused-draft-gone = यह हो चुका है, या इसे एक घंटे से ज़्यादा हो गया है। नए सिरे से शुरू करने के लिए कमांड फिर चलाएं।
refused-unknown = यह अब इस सर्वर की किसी चीज़ से नहीं जुड़ा है। फिर से शुरू करने का तरीका `/help` में देखें।
refused-unknown-command = मैं यह कमांड या इसके विकल्प नहीं पहचानता। नई लिस्ट के लिए Discord रीलोड करें और फिर कोशिश करें।
refused-option = एक विकल्प समझ नहीं आया। उसे Discord की लिस्ट से चुनकर फिर कोशिश करें।
refused-direct-message = croupier सर्वर में चलता है, डायरेक्ट मैसेज में नहीं।
refused-no-manager = इसके लिए **सर्वर मैनेज करें** परमिशन चाहिए।
refused-game-off = इस सर्वर में `{ $command }` बंद है। मैनेजर इसे `/settings` में चालू कर सकते हैं।
refused-wrong-channel = इस सर्वर में `{ $command }` यहां खेला जाता है: { $channels }।
refused-no-access = मैं बाद में यहां पोस्ट नहीं कर पाऊंगा, इसलिए कुछ शुरू नहीं हुआ। इस चैनल में मुझे ये परमिशन चाहिए: **{ $permissions }**।
refused-not-in-thread = मैं इस प्राइवेट थ्रेड में नहीं हूं और बाद में यहां पोस्ट नहीं कर पाऊंगा, इसलिए कुछ शुरू नहीं हुआ। मुझे जोड़ने के लिए यहां मेंशन करें।
refused-not-in-server = इस सर्वर में सिर्फ़ मेरी कमांड जोड़ी गई हैं। मैं बाद में यहां पोस्ट नहीं कर पाऊंगा, इसलिए कुछ शुरू नहीं हुआ। मैनेजर [मुझे जोड़](<{ $url }>) सकते हैं।
refused-busy = मैं अभी बहुत बिज़ी हूं, इसलिए कुछ नहीं हुआ। थोड़ी देर में फिर कोशिश करें।
refused-too-fast = यह मेरे लिए बहुत तेज़ था, इसलिए कुछ नहीं हुआ। थोड़ा धीरे करें।
refused-no-record-id = “{ $typed }” रिकॉर्ड ID नहीं है। रिकॉर्ड के हैश के पहले { $digits } या ज़्यादा अंक उसकी ID होते हैं, जैसे 3fa94c01b2de। नतीजे के नीचे लिखा पूरा हैश या उसके मैसेज का लिंक भी चलेगा।
refused-several-records = कई रिकॉर्ड { $id } से शुरू होते हैं। हैश के कुछ और अंक लिखें।
refused-no-record = इस सर्वर में रिकॉर्ड { $id } नहीं है। रिकॉर्ड गेम खत्म होने पर बनता है, और उसकी ID सीड के हैश से अलग होती है।
refused-untold = व्हील अभी घूम रहा है, और नतीजा पहले कोई नहीं देख सकता। उसके रुकने पर फिर कोशिश करें।
fault = मेरी तरफ़ से कुछ गड़बड़ हुई। आपके कॉइन और गेम सुरक्षित हैं; थोड़ी देर में फिर कोशिश करें।
fault-id = ऐसा बार-बार हो, तो बॉट चलाने वाले को यह ID दें: `{ $id }`

permission-view-channel = चैनल देखें
permission-send-messages = मैसेज भेजें
permission-send-messages-in-threads = थ्रेड में मैसेज भेजें
permission-embed-links = लिंक एम्बेड करें
permission-attach-files = फ़ाइलें अटैच करें
permission-read-message-history = मैसेज हिस्ट्री पढ़ें
permission-connect = कनेक्ट करें

typed-half = आधा, आधे, आधी, हाफ़, हाफ, aadha, adha, aadhe, adhe, aadhi, adhi
typed-all = सब, सभी, सारा, सारे, सारी, पूरा, पूरे, पूरी, सब कुछ, सबकुछ, ऑल, ऑल इन, फ़ुल, फुल, sab, sabhi, sara, saara, sare, saare, saari, pura, poora, pure, poore, sab kuch, sabkuch

amount-not-a-number = “{ $typed }” कोई संख्या नहीं है।
amount-negative = “{ $typed }” शून्य से कम है।
amount-fractional = “{ $typed }” से पूरे कॉइन नहीं बनते।
amount-ambiguous = “{ $typed }” के दो मतलब हो सकते हैं। कॉमा सिर्फ़ हज़ार या लाख अलग करने के लिए लगाएं, और दशमलव सिर्फ़ k, m या b के साथ।
amount-huge = “{ $typed }” एक अरब से ज़्यादा है।
amount-not-a-cap = “{ $typed }” सही लिमिट नहीं है। लिमिट दांव की 2 से 1000 गुना होती है, दशमलव के बाद दो अंकों तक, जैसे 2.91।
amount-examples = रकम ऐसे लिखें: `50`, `1000`, `2.5k`, `आधा` या `सब`।
