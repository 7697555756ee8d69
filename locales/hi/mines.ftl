command-mines = 4×4 बोर्ड पर सुरक्षित टाइलें खोलें और बम निकलने से पहले कलेक्ट करें
command-mines-bet = दांव के कॉइन: 50, 1000, 2.5k, आधा या सब (डिफ़ॉल्ट: 20)
command-mines-hazards = जितने ज़्यादा बम, उतनी बड़ी जीत (डिफ़ॉल्ट: 3)
command-mines-private = बोर्ड सिर्फ़ आपको दिखे

mines-title = माइन्स · { $name }
mines-bet = दांव { $bet } · { $hazards } बम
mines-collect-pays = कलेक्ट पर **{ $amount }**
mines-open-first = पहले एक टाइल खोलें
mines-next = अगली सुरक्षित टाइल पर
mines-next-range = **{ $least }** से **{ $most }**
mines-next-most = **{ $most }** तक
mines-next-exactly = **{ $amount }**
mines-legend = % सुरक्षित होने का चांस है। ग्रिड 4×4 न दिखे, तो ↔️ दबाएं
mines-cap = दांव के { $cap } से ज़्यादा देने वाली टाइलें बंद हैं।
mines-locked = बोर्ड लॉक है: `{ $hash }`

mines-collect = कलेक्ट
mines-random = रैंडम
mines-give-up = हार मानें
mines-still-open = यह राउंड अभी चल रहा है, इसलिए नया दांव नहीं लगा।
mines-ask-to-give-up = **इस राउंड में हार मानें?** कुछ वापस नहीं मिलेगा और आपका { $bet } का दांव चला जाएगा।
mines-give-up-for-good = हां, हार मानें
mines-keep-playing = खेलते रहें

mines-collected = 💰 { $name } ने { $paid } कलेक्ट किए
mines-cleared = 🏆 { $name } ने पूरा बोर्ड पार किया
mines-hit = 💥 { $name } ने बम खोल दिया
mines-gave-up = 🏳️ { $name } ने हार मान ली
mines-was-cleared = कोई जोखिम बाकी नहीं था, इसलिए { $paid } का भुगतान हो गया।
mines-gain = { $bet } के दांव पर **{ $net }** ({ $multiplier })
mines-loss = **{ $net }**: दांव गया
mines-balance = बैलेंस: **{ $balance }**
mines-again = फिर खेलें
mines-change = दांव बदलें
mines-odds = चांस

mines-form-title = आपका अगला राउंड
mines-form-bet = दांव: 50, 2.5k, आधा या सब
mines-form-hazards = बम: 3, 4 या 5

mines-not-yours = यह राउंड किसी और का है। `/mines` से अपना शुरू करें।
mines-cannot-afford = आपका बैलेंस { $balance } है, जो इस दांव के लिए कम है।
mines-above-largest = { $bet } का दांव इस सर्वर की लिमिट से ज़्यादा है।
mines-below-smallest = { $bet } का दांव सबसे छोटे दांव से भी कम है।
mines-bad-hazards = राउंड में 3, 4 या 5 बम होते हैं, “{ $typed }” नहीं। कुछ नहीं कटा।
mines-allowed = आप { $least } से { $most } तक लगा सकते हैं। कुछ नहीं कटा।
mines-allowed-after-refill = सबसे छोटा दांव { $least } है; रीफ़िल लेकर फिर खेलें। कुछ नहीं कटा।
mines-allowed-later = सबसे छोटा दांव { $least } है; दूसरा गेम खत्म होने पर आप रीफ़िल ले सकेंगे। कुछ नहीं कटा।
mines-offer = { $bet } लगाएं
mines-offer-all = { $bet } लगाएं (पूरा बैलेंस)

mines-odds-title = माइन्स में चांस
mines-odds-page =
    हर टाइल पर उसके सुरक्षित होने का सटीक चांस लिखा है। जितना ज़्यादा जोखिम, उतनी बड़ी जीत। आप कोई भी टाइल चुनें, राउंड में औसतन दांव का 97% लौटता है।

    चांस अलग-अलग होने की वजह **7 का नियम** है: बम वाली टाइलों के नंबरों के गुणनफल और जोड़ को 7 से भाग देने पर एक ही शेष बचता है। टाइलों के नंबर ऐसे हैं:
mines-odds-top = 3, 4 या 5 बम वाले राउंड में ज़्यादा से ज़्यादा दांव का { $three }, { $four } या { $five } मिलता है।
mines-summary = `/mines`: सुरक्षित टाइलें खोलें और बम निकलने से पहले कलेक्ट करें।
mines-page =
    `/mines` में आप 4×4 बोर्ड पर खेल के कॉइन लगाते हैं, जिसमें 3 से 5 बम छिपे होते हैं। हर सुरक्षित टाइल से **कलेक्ट** की रकम बढ़ती है, और बम निकला तो सब गया। **रैंडम** आपके लिए एक टाइल खोल देता है।

    बोर्ड आपके पहले टैप से पहले लॉक हो जाता है। नतीजे के नीचे **जांचें** से इसकी पुष्टि करें।
mines-try = माइन्स आज़माएं
