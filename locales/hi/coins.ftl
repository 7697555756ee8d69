command-coins = इस सर्वर में खेलने के लिए आपके कॉइन
command-coins-balance = आपके पास कितने कॉइन हैं
command-coins-balance-member = किसी और का बैलेंस देखें
command-coins-refill = 10 से कम कॉइन बचें, तो फिर से 1,000 पाएं
command-coins-history = आपके कॉइन का पूरा हिसाब, और हर नतीजा जांचने का तरीका
command-coins-top = माइन्स में सबसे ज़्यादा किसने जीता (रीफ़िल, गिफ़्ट और मैनेजर के दिए कॉइन नहीं गिने जाते)
command-coins-top-period = कब के नतीजे गिनें (डिफ़ॉल्ट: अब तक)
command-coins-give = किसी सदस्य को कॉइन दें। 24 घंटे तक ये आपके रीफ़िल से कटेंगे
command-coins-give-member = किसे देने हैं
command-coins-give-amount = कितने: 50, 1000, 2.5k, आधा या सब
command-coins-grant = सबके सामने किसी सदस्य को नए कॉइन दें या उनके कॉइन काटें (मैनेजर)
command-coins-grant-member = किसका बैलेंस बदलना है
command-coins-grant-amount = कितने: देने के लिए 500 या 2.5k, काटने के लिए -500
command-coins-grant-reason = वजह। यह सबको दिखेगी और उनकी हिस्ट्री में रहेगी

coins-own-balance = आपका बैलेंस **{ $balance }** है।
coins-their-balance = { $name } का बैलेंस **{ $balance }** है।
coins-in-play = इसके अलावा दांव पर: { $staked }।
coins-fraction = बचा हुआ { $fraction } कॉइन अगले भुगतान में जुड़ेगा।
coins-refilled = रीफ़िल हो गया। आपका बैलेंस **{ $balance }** है।
coins-refilled-less = पिछले 24 घंटों में दिए गए कॉइन काटकर रीफ़िल हो गया। आपका बैलेंस **{ $balance }** है।

coins-gift = 🎁 { $giver } ने { $receiver } को **{ $amount }** का गिफ़्ट दिया।
coins-granted = 🏅 { $manager } ने { $member } को **{ $amount }** का इनाम दिया।
coins-taken = { $manager } ने { $member } के बैलेंस से **{ $amount }** की कटौती की।
coins-reason = वजह: { $reason }

coins-top = माइन्स में कमाई
coins-top-empty = इस दौरान किसी ने राउंड पूरा नहीं किया। `/mines` से शुरू करें।
coins-top-line = { $name }: { $rounds } राउंड में **{ $net }**

history-title = आपके कॉइन का हिसाब, नया पहले
history-empty = अभी कुछ नहीं है। आपकी शुरुआत { $balance } से होती है; `/mines` खेलकर देखें।
history-after = { $time } · बैलेंस { $balance }
history-someone = किसी सदस्य
history-welcome = आपने { $amount } से शुरुआत की।
history-refill = आपने { $amount } का रीफ़िल लिया।
history-erased = आपका { $amount } का बैलेंस मिटाया गया।
history-mines-bet = आपने माइन्स में { $amount } का दांव लगाया।
history-mines-lost = आप माइन्स का एक राउंड हारे।
history-mines-paid = माइन्स से आपको { $amount } मिले।
history-uno-stake = आपने Uno में { $amount } का दांव लगाया।
history-uno-refund = Uno से आपका { $amount } का दांव वापस मिला।
history-uno-lost = आप Uno में अपना दांव हारे।
history-uno-won = Uno से आपको { $amount } मिले।
history-gave = आपने { $name } को { $amount } का गिफ़्ट दिया।
history-received = आपको { $name } से { $amount } का गिफ़्ट मिला।
history-granted = { $name } ने आपको { $amount } का इनाम दिया।
history-taken = { $name } ने आपके बैलेंस से { $amount } की कटौती की।

coins-enough = आपका बैलेंस { $balance } है। रीफ़िल तब मिलता है जब यह { $least } से कम हो।
coins-stake-in-play = आपका { $staked } का दांव अभी लगा हुआ है। पहले वह गेम पूरा करें; अधूरा राउंड `/mines` से फिर दिखेगा।
coins-gave-too-much = आपने पिछले 24 घंटों में { $given } गिफ़्ट किए हैं, जो रीफ़िल से कटते हैं। आप { $time } रीफ़िल कर सकेंगे।
coins-bot = बॉट के पास कॉइन नहीं होते।
coins-stranger = वह व्यक्ति इस सर्वर में नहीं है, इसलिए कोई लेन-देन नहीं हुआ।
coins-self = आप खुद को कॉइन नहीं दे सकते।
coins-gifts-off = इस सर्वर में गिफ़्ट बंद हैं। मैनेजर इन्हें `/settings` में चालू कर सकते हैं।
coins-nothing = इससे एक भी कॉइन नहीं बनता, इसलिए कोई लेन-देन नहीं हुआ।
coins-cannot-give = आपका बैलेंस सिर्फ़ { $balance } है, इसलिए कुछ नहीं दिया गया।
coins-cannot-take = उनका बैलेंस सिर्फ़ { $balance } है और शून्य से नीचे नहीं जा सकता, इसलिए कुछ नहीं कटा।
coins-no-reason = वजह लिखें। यह सबको दिखेगी और उनकी हिस्ट्री में रहेगी।
coins-grant-examples = देने के लिए `500` या `2.5k` जैसी रकम लिखें, और काटने के लिए `-500`।
coins-too-rich = इससे बैलेंस { $largest } की आखिरी सीमा पार कर सकता है। न कुछ बदला, न कुछ खोया: कुछ कॉइन दे देने या खर्च होने के बाद फिर कोशिश करें।

coins-name = कॉइन
coins-page =
    हर सर्वर में आपको खेलने के लिए 1,000 कॉइन मिलते हैं। इन्हें खरीदा, बेचा या भुनाया नहीं जा सकता।

    `/coins balance` से बैलेंस देखें और `/coins history` से पूरा हिसाब।
    10 से कम बचें, तो `/coins refill` से खेल में लौटें।
    `/coins give` से गिफ़्ट दें। दिए गए कॉइन 24 घंटे तक आपके रीफ़िल से कटते हैं।
    `/coins top` में इस महीने, पिछले महीने या अब तक की रैंकिंग देखें।
    `/coins grant` से मैनेजर इनाम दे सकते हैं।
