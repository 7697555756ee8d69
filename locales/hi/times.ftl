typed-time = { $word ->
    [second] सेकंड, सेकेंड, सेकण्ड, सेकेण्ड, सेकन्ड, सैकंड, सेकंडों, second, seconds, sec, secs, sekand, sekend
    [minute] मिनट, मिनिट, मिनटों, minute, minutes, min, mins, minat, minit, mint, min mai, minute mai
    [hour] घंटा, घंटे, घंटों, घण्टा, घण्टे, घण्टों, घन्टा, घन्टे, ghanta, ghante, ghantey, ghanto, ghanton, ghnte, ganta, gante, ghanta mai, ghante mai
    [day] दिन, दिनों, दिनो, रोज़, रोज, रोज़ाना, रोजाना, प्रतिदिन, दैनिक, डेली, din, dino, dinon, roz, roj, rozana, rojana, din mai, dino mai, dinon mai, day mai, days mai
    [week] हफ़्ता, हफ़्ते, हफ़्तों, हफ्ता, हफ्ते, हफ्तों, सप्ताह, साप्ताहिक, वीक, hafta, hafte, haftey, hafto, hafton, saptah, hafte mai
    [month] महीना, महीने, महीनों, महिना, महिने, माह, मासिक, mahina, mahine, maheena, maheene, mahino, mahinon, mahine mai, maheene mai, mahino mai, month mai
    [year] साल, सालों, वर्ष, बरस, सालाना, saal, sal, varsh, saal mai, sal mai
    [one] एक, ek
    [half] आधा, आधे, आधी, aadha, adha, aadhe, adhe, aadhi, adhi
    [one-and-a-half] डेढ़, डेढ, dedh, derh, ded
    [half-an-hour] आधा घंटा, आधे घंटे, आध घंटा, आध घंटे, aadha ghanta, aadhe ghante
    [ago] पहले, pehle, pahle
    [today] आज, aaj, aj
    [tomorrow] कल, kal, kl, कल से, kal se
    [day-after-tomorrow] परसों, परसो, parso, parson
    [next] अगला, अगले, अगली, agla, agle, agli
    [noon] दोपहर 12 बजे, दोपहर बारह बजे, दोपहर के 12 बजे, दोपहर को 12 बजे, दोपहर में 12 बजे, मध्याह्न, dopahar 12 baje, dopehar 12 baje
    [midnight] आधी रात, मध्यरात्रि, रात 12 बजे, रात बारह बजे, रात के 12 बजे, रात को 12 बजे, aadhi raat, adhi raat, raat 12 baje, raat ke 12 baje, raat ko 12 baje
    [am] सुबह, सवेरे, सबेरे, तड़के, प्रातः, पूर्वाह्न, एएम, subah, subha, subeh, savere, sawere
    [pm] दोपहर, शाम, सायं, अपराह्न, पीएम, dopahar, dopehar, dophar, shaam, sham
    [night] रात, रात्रि, raat, rat
    [at] समय, samay
    [oclock] बजे, बजकर, बज कर, बजके, baje, bje, bajey, bajkar, bajke, bajay, बजे से, baje se
    [monday] सोमवार, सोम, मंडे, somvar, somwar, somvaar, somwaar
    [tuesday] मंगलवार, मंगल, ट्यूज़डे, ट्यूजडे, mangalvar, mangalwar, mangalvaar, mangalwaar, mangal
    [wednesday] बुधवार, बुध, वेडनसडे, budhvar, budhwar, budhvaar, budhwaar, budh
    [thursday] गुरुवार, गुरूवार, गुरु, बृहस्पतिवार, वीरवार, थर्सडे, guruvar, guruwar, guruvaar, guruwaar, veervar, veerwar
    [friday] शुक्रवार, शुक्र, फ़्राइडे, फ्राइडे, shukravar, shukrawar, shukravaar, shukrawaar, shukra
    [saturday] शनिवार, शनि, सैटरडे, shanivar, shaniwar, shanivaar, shaniwaar, shani
    [sunday] रविवार, रवि, इतवार, संडे, ravivar, raviwar, ravivaar, raviwaar, itvar, itwar, itwaar
    [january] जनवरी, जन, janvari, janwari
    [february] फ़रवरी, फरवरी, फ़र, फर, farvari, farwari
    [march] मार्च
    [april] अप्रैल, अप्रेल
    [may] मई, mai
    [june] जून
    [july] जुलाई, जुल, julai
    [august] अगस्त, अग, agast
    [september] सितंबर, सितम्बर, सित, sitambar
    [october] अक्टूबर, अक्तूबर, अक्टू, अक्तू, aktubar
    [november] नवंबर, नवम्बर, नव, navambar
    [december] दिसंबर, दिसम्बर, दिस, disambar
   *[filler] बाद, में, मे, को, के, की, का, पर, तक, और, हर, प्रति, इस, इसी, अब से, अभी से, भर, लिए, अंदर, ठीक, तारीख, तारीख़, baad, bad, mein, me, main, ko, ke, ki, ka, par, pe, tak, aur, har, is, iss, ab se, abhi se, आज से, aaj se, mei, bhar, liye, andar, tarikh, tareekh
}

time-examples = 30 मिनट, 1 दिन 12 घंटे, कल शाम 6 बजे, 5 जनवरी 18:00
length-examples = 30 मिनट, 12 घंटे, 1 दिन, 1 हफ़्ता

time-try = { $cause } ऐसे लिखकर देखें: { $examples }।
time-unreadable = यह समय समझ नहीं आया।
time-bare-number = संख्या के साथ मिनट या घंटे जैसी इकाई भी लिखें।
time-part-of-a-month = महीने और साल छोटे-बड़े होते हैं, इसलिए उन्हें पूरी संख्या में ही लिखें। 45 दिन या 6 हफ़्ते लिखकर देखें।
time-ambiguous-date = इस तारीख के दो मतलब हो सकते हैं। महीने का नाम लिखें, जैसे 5 जनवरी 18:00, या साल-महीना-दिन लिखें।
time-ambiguous-weekday = “अगले” से लोग अलग-अलग दिन समझते हैं। सिर्फ़ दिन का नाम लिखें, जैसे शुक्रवार 18:00, या तारीख लिखें।
time-no-such-date = कैलेंडर में ऐसी कोई तारीख नहीं है।
time-wrong-weekday = उस तारीख को वह दिन नहीं पड़ता। दोनों में से एक ही लिखें, जैसे शुक्रवार 18:00।
time-no-such-time = ऐसा कोई समय नहीं होता। 18:00 या शाम 6 बजे लिखकर देखें।
time-skipped = तब घड़ियां आगे की जाती हैं, इसलिए वह समय आता ही नहीं। एक घंटे बाद का समय चुनें।
time-repeated = तब घड़ियां पीछे की जाती हैं, इसलिए वह समय दो बार आता है। पहली बार के लिए साथ में { $first } लिखें और दूसरी के लिए { $second }।
time-past = वह समय बीत चुका है।
time-too-far = एक साल से आगे का समय नहीं चुन सकते।
time-no-length = यह अवधि समझ नहीं आई।
time-too-long = अवधि एक साल से ज़्यादा नहीं हो सकती।
