study-table = ผู้เล่น { $players } คน ไพ่ { $cards } ใบ
study-endless = สำรับไม่จำกัด
study-seat = ที่นั่ง { $number }
study-player = ผู้เล่น { $number }
study-minutes = { $count } นาที
study-hours = { $count } ชั่วโมง
study-pace = ราว { $length } หากใช้ตาละ { $seconds } วินาที
study-nothing-yet = ถูกหยุดก่อนจะได้คำตอบ
study-lineup = วิธีเล่นของแต่ละคน
study-lineup-line = { $count ->
   *[other] ผู้เล่น { $players }
}: { $advice }
study-rounds = เล่นไป { $rounds } รอบ{ $unfinished ->
    [0] {""}
   *[other] {" "}ในจำนวนนี้ { $unfinished } รอบวนไม่จบ จึงไม่นับ
}
study-codes = กลยุทธ์: { $codes }
study-model = คอมจะลงไพ่ทุกครั้งที่ลงได้ ไม่มีใครเลือกจั่วเอง บลัฟ หรือลืมพูด UNO { $deck ->
    [endless] สำรับไม่จำกัด มีไพ่ทุกแบบให้จั่วไม่มีวันหมด
   *[real] สำรับถูกสับอย่างสมบูรณ์
}
study-intervals = ค่า ± คือช่วงความเชื่อมั่น 95%
study-paper = งานวิจัย (Gaur, arXiv:2610.14076): { $figures }
study-published-rate = { $strategy } ชนะ { $rate } เมื่อเจอการเล่นแบบสุ่ม

chart-average = เฉลี่ย { $turns }
chart-fair-share = ถ้าเท่ากัน { $share }

lengths-lead = รอบที่เล่น { $players } คน ยาวประมาณ { $turns } ตา คือ{ $pace }
lengths-first-seat = { $length } คนที่เริ่มก่อนชนะ { $rate } ของรอบทั้งหมด หากโอกาสเท่ากันจะอยู่ที่ { $fair }
lengths-best-player = { $count ->
    [1] ผู้เล่น { $players } ชนะมากที่สุด คือ { $rate } ของรอบทั้งหมด
   *[other] ผู้เล่น { $players } ชนะมากที่สุด คนละ { $rate } ของรอบทั้งหมด
} หากโอกาสเท่ากันจะอยู่ที่ { $fair } ทั้งนี้ { $length }
lengths-no-best-player = ไม่มีกลยุทธ์ใด ชนะมากที่สุดอย่างชัดเจน { $length }
lengths-none-finished = ไม่มีรอบใดเล่นจบ เพราะเกมวนไปเรื่อย ๆ
lengths-mean = จำนวนตาเฉลี่ย: { $mean } ส่วนเบี่ยงเบนมาตรฐาน { $deviation }
lengths-percentiles = เปอร์เซ็นไทล์: { $figures }
lengths-extremes = สั้นสุดและยาวสุด: { $least } และ { $most } ตามทฤษฎีจะไม่ต่ำกว่า { $bound } และไม่มีค่าสูงสุด
lengths-tail = หลังตาที่ { $turn } รอบที่เหลือจะจบลงตาละ { $share } (อัตราลด { $decay })
lengths-by-seat = ชนะตามที่นั่ง: { $rates }
lengths-by-player = ชนะตามผู้เล่น: { $rates }
lengths-published = เฉลี่ย { $mean } ตา และที่นั่งแรกชนะ { $rate }
lengths-chart = หนึ่งรอบยาวแค่ไหน
lengths-chart-turns = ตา (ไม่แสดง 1% ที่ยาวสุด)
lengths-chart-share = สัดส่วนรอบ
lengths-chart-wins = รอบที่ชนะ

compare-lead = เมื่อใช้ { $rules } หนึ่งรอบจะ{ $way ->
    [longer] ยาวขึ้น { $share }
    [shorter] สั้นลง { $share }
   *[unclear] ไม่ยาวขึ้นหรือสั้นลงชัดเจน
}: { $with } ตา เทียบกับ { $without } ตา คิดเป็น{ $pace }
compare-too-few = รอบที่เล่นจบมีน้อยเกินกว่าจะเทียบได้
compare-means = จำนวนตาเฉลี่ย: { $with } เมื่อใช้กติกาเสริม และ { $without } เมื่อไม่ใช้ เปลี่ยนไป { $change }
compare-longest = 99% ของรอบจบภายในตาที่ { $with } เมื่อใช้กติกาเสริม และตาที่ { $without } เมื่อไม่ใช้
compare-by-seat = อัตราชนะที่เปลี่ยนตามที่นั่ง (จุด): { $changes }
compare-by-player = อัตราชนะที่เปลี่ยนตามผู้เล่น (จุด): { $changes }
compare-chart = จำนวนตาเฉลี่ยต่อรอบ
compare-chart-with = ใช้กติกาเสริม

odds-lead = ไพ่มือนี้ชนะ { $rate } ของรอบทั้งหมด (±{ $margin }) หากโอกาสเท่ากันจะอยู่ที่ { $fair }
odds-rank = { $chance } มือนี้{ $way ->
    [better] ดีกว่า
   *[worse] แย่กว่า
}ราว { $share } ของมือที่แจก
odds-hand = ไพ่ในมือ
odds-rate = อัตราชนะ: { $rate }
odds-method = ผู้เล่น 1 ถือไพ่มือนี้ และนั่งทุกที่นั่งบ่อยเท่ากัน คนอื่นได้ไพ่จำนวนเท่ากัน จากสำรับที่เหลือ
odds-ranking = อันดับนี้เทียบกับไพ่ที่สุ่มแจก { $hands } มือ ซึ่งเล่นด้วยวิธีเดียวกัน อาจคลาดเคลื่อนไม่กี่จุด
odds-ranking-without-expert = การจัดอันดับใช้คอมระดับปกติ เล่นแทนระดับยาก
odds-chart = โอกาสชนะ
odds-chart-hand = มือนี้
odds-chart-strong = มือดี (10% บนสุด)
odds-chart-middling = มือปานกลาง
odds-chart-weak = มือแย่ (10% ล่างสุด)

tournament-title = วิธีเล่นที่ดีที่สุด เมื่อเล่น { $players } คน
tournament-lead = { $kind ->
    [mix] ควรสลับวิธีเล่นบ้าง แต่ใช้คำแนะนำนี้ให้บ่อยที่สุด
    [beaten] ทุกกลยุทธ์มีทางแพ้ และคำแนะนำนี้แพ้น้อยที่สุด
   *[best] จาก 48 กลยุทธ์ ไม่มีแบบใดชนะคำแนะนำนี้ชัดเจน
} เมื่อเจอการเล่นแบบสุ่ม จะชนะ { $rate } ของรอบทั้งหมด หากโอกาสเท่ากันจะอยู่ที่ { $fair }
tournament-advice = คำแนะนำ
tournament-winner = ผู้ชนะ เมื่อเจอการเล่นแบบสุ่ม: { $strategy }
tournament-mix = สูตรผสมที่ดีที่สุด: { $parts }
tournament-rival = คู่แข่งที่สูสีที่สุด ในโต๊ะที่เล่นตามคำแนะนำ: { $strategy }
tournament-ties = สูสีจนชี้ขาดไม่ได้: { $strategies }
tournament-beaten-by = แพ้ให้กับ: { $strategies }
tournament-against-random = หากนับเฉพาะการเจอแบบสุ่ม มีอีกแบบที่ทำได้เท่ากันหรือดีกว่า: { $strategy }
tournament-method = กลยุทธ์ตายตัว 48 แบบ ผลัดกันลงเล่นเดี่ยว ในโต๊ะของกลยุทธ์อื่นทีละแบบ ด้วยไพ่ 7 ใบ { $players ->
    [2] ผู้ชนะคือตัวหลักของสูตรผสม ที่ผลแย่สุดออกมาดีที่สุด
   *[other] ผู้ชนะคือแบบที่แข็งที่สุด ซึ่งไม่มีผู้เล่นเดี่ยวชนะได้ชัดเจน
} ไม่มีแบบใดนับไพ่ บลัฟ หรือเลือกจั่วเอง ผู้เล่นอื่นจึงอาจทำได้ดีกว่า
tournament-traits = ผลของแต่ละวิธีต่ออัตราชนะ เมื่อเจอการเล่นแบบสุ่ม
tournament-ranking = อัตราชนะเมื่อเจอ { $strategy }
tournament-chart = อัตราชนะ เมื่อเจอแบบสุ่ม
tournament-chart-together = ดีที่สุด: ใช้ทุกคำแนะนำ

shortest-title = รอบที่สั้นที่สุด: { $table }
shortest-lead = หากทุกคนช่วยกัน และเห็นไพ่ทุกใบ หนึ่งรอบจบได้ในประมาณ { $turns } ตา คือ{ $pace } และไม่มีทางน้อยกว่า { $bound } ตา
shortest-none-solved = ค้นหาไม่สำเร็จสักการแจก แต่ไม่มีรอบใดจบได้ในน้อยกว่า { $bound } ตา
shortest-deals = การแจกที่ค้นหา: { $deals }
shortest-mean = จำนวนตาน้อยสุดโดยเฉลี่ย: { $mean } ตั้งแต่ { $least } ถึง { $most }
shortest-at-bound = การแจกที่ทำได้ถึงค่าต่ำสุด: { $share }
shortest-unsolved = การแจกที่หาคำตอบไม่ได้: { $deals } ซึ่งไม่ถูกนับและมักยาวที่สุด ค่าเฉลี่ยจึงน่าจะต่ำไป หากนับด้วยจะได้อย่างน้อย { $mean }
shortest-published = เฉลี่ย { $mean } ตา
shortest-method = รู้ไพ่ทุกมือและลำดับกองจั่ว ผู้เล่นทุกคนร่วมมือกัน ใครชนะก็ได้ เลือกจั่วเองได้ และไม่สับกองจั่วใหม่
shortest-line = การแจกที่ดีที่สุดจบในตาที่ { $turns } ไพ่ใบแรกคือ { $card }
shortest-holds = { $name } ถือ { $cards }
shortest-chart = รอบสั้นที่สุด ของแต่ละการแจก
shortest-chart-turns = ตา
shortest-chart-share = สัดส่วนการแจก
shortest-chart-least = ต่ำสุด { $turns }

large-title = ผู้เล่น { $players } คน มือละไม่เกิน { $cards } ใบ
large-lead = เมื่อแจกมือละ { $cards } ใบ หนึ่งรอบยาวประมาณ { $turns } ตา คือ{ $pace } คิดเป็น { $official } ตาต่อไพ่ที่แจกหนึ่งใบ หรือ { $free } ตา หากลงเปลี่ยนสี +4 ได้ทุกเมื่อ
large-point = { $rule } มือละ { $cards } ใบ: ใบละ { $turns } ตา ({ $rounds } รอบ)
large-limits = จำนวนตาต่อใบลู่เข้า { $official } หรือ { $free } หากลงเปลี่ยนสี +4 ได้อิสระ
large-untested = งานวิจัยทดสอบค่าลิมิต กับผู้เล่นไม่เกินห้าคนเท่านั้น
large-chart = จำนวนตา ต่อไพ่หนึ่งใบ
large-chart-cards = จำนวนไพ่ต่อมือ
large-chart-limit = ลิมิต { $turns }

trace-title = หนึ่งรอบ: { $table }
trace-lead = ผู้ชนะหมดมือในตาที่ { $turns } คือ{ $pace } { $peak ->
    [0] โดยไม่เคยถือเปลี่ยนสี +4 เลย
   *[other] โดยสะสมเปลี่ยนสี +4 ได้ถึง { $peak } ใบ แล้วลงหมดใน { $last } ตาสุดท้าย
}
trace-hoard = { $name }: ได้รับแจก { $dealt } ใบ ถือ { $peak } ใบในตาที่ { $turn } จบที่ { $left } ใบ
trace-predicted = มือใหญ่จะสะสมไว้ 1 ใน 23 ใบ ซึ่งในที่นี้คือ { $hoard }
trace-chart = เปลี่ยนสี +4 ในแต่ละมือ
trace-chart-turn = ตา
trace-chart-winner = { $name } (ชนะ)
trace-chart-predicted = คาดไว้ { $hoard }

told-cards = { $count ->
    [0] แต่ไพ่หมด
   *[other] { $count } ใบ
}
told-drew = { $name } จั่ว { $cards }
told-played = { $name } ลง { $card }
told-named = { $name } เลือกสี { $color }
told-kept = { $name } เก็บไพ่ที่จั่วไว้
told-swapped = { $name } สลับไพ่กับ { $other }
told-passed-on = ทุกคนส่งไพ่ทั้งมือต่อ
told-bluff-found = { $name } ท้า และจับบลัฟได้
told-no-bluff = { $name } ท้า แต่ไม่ใช่บลัฟ
told-caught = { $name } จับคนลืมพูด UNO ได้
told-timed-out = { $name } หมดเวลา
told-left = { $name } ออกจากเกม

option-color = เลือกสี { $color }
option-swap = สลับไพ่กับ { $name }
option-other = { $step ->
    [draw] จั่ว
    [pass] เก็บไพ่ไว้
    [challenge] ท้า
   *[accept] ยอมจั่ว
}

review-title = วิเคราะห์รอบที่ { $round }
review-won = คุณชนะ ช่วงที่แย่ที่สุดคุณมีโอกาส { $lowest }
review-lost = คุณแพ้ ช่วงที่ดีที่สุดคุณมีโอกาส { $highest }{ $fall ->
    [0] {""}
   *[other] {" "}และลดลงมากที่สุดในจังหวะที่ { $fall }
}
review-left = คุณออกในจังหวะที่ { $number } ขณะมีโอกาส { $chance }
review-last-seated = { $name } ชนะ เพราะคนอื่นออกหมด
review-no-progress = ไม่มีใครหมดมือ มือที่แต้มต่ำสุดจึงชนะ: { $names }
review-watched = { $name } ชนะ ช่วงที่แย่ที่สุดมีโอกาส { $lowest }
review-broken-off = รอบนี้ยุติกลางคัน จึงไม่มีผู้ชนะ
review-turning-points = จุดพลิกเกม
review-swing = { $mark } จังหวะที่ { $number } ({ $cause ->
    [luck] ดวง
    [choice] การตัดสินใจ
   *[lapse] ความเผลอ
}): { $deeds } · { $who ->
    [you] โอกาสของคุณ
   *[other] { $name }
}: { $from } → { $to }
review-account-heading = { $who ->
    [you] ดวงและการตัดสินใจของคุณ
   *[other] { $name }: ดวงและการตัดสินใจ
}
review-deal = ไพ่ที่ได้รับแจกให้โอกาส { $chance } หากโอกาสเท่ากันจะอยู่ที่ { $fair }
review-account = { $largest ->
    [draws] หลังจากนั้น ดวงในการจั่วมีผลมากที่สุด
    [own] หลังจากนั้น การเล่นของตัวเองมีผลมากที่สุด
    [others] หลังจากนั้น การเล่นของคนอื่นมีผลมากที่สุด
   *[none] ไม่มีอะไรทำให้เปลี่ยนไปมากนัก
} คิดเป็นจุด: ไพ่ที่จั่ว { $draws }, การเล่นของตัวเอง { $own }, การเล่นของคนอื่น { $others }
review-advice-heading = { $who ->
    [you] ดูจากสิ่งที่คุณเห็น
   *[other] { $name }: ดูจากสิ่งที่เห็น
}
review-better = จังหวะที่ { $number } เหลือไพ่ { $held } ใบ ใบบนสุดคือ { $top }: { $better } ({ $better_rate }) ดีกว่า { $played } ({ $played_rate })
review-lapse = { $lapse ->
    [uno] การไม่พูด UNO
    [jump] การไม่ลงแทรก
   *[time] การปล่อยให้หมดเวลา
} ({ $times } ครั้ง) ทำให้เสียไป { $points } จุด
review-no-jump = { $name } ไม่ได้ลงแทรก { $deeds }
review-no-mistake = ไม่มีทางเลือกใด ดีกว่าที่เล่นไปอย่างชัดเจน
review-method = โอกาสแต่ละค่ามาจากการเล่นต่อจากจุดนั้นจนจบหลายพันครั้ง โดยรู้ไพ่ทุกมือ สับกองจั่ว และทุกคนเล่นแบบคอมระดับปกติ ในรอบที่ยาวตามปกติจะคลาดเคลื่อนราวหนึ่งจุด การตัดสินใจหนึ่งอาจพลิกเกมได้โดยผู้เล่นไม่ได้ทำพลาด เพราะมองไม่เห็นไพ่ของคนอื่น
review-advice-method = คำแนะนำใช้เพียงไพ่ของผู้เล่นเอง และสิ่งที่เห็นบนโต๊ะแล้ว จะแนะทางเลือกใดก็ต่อเมื่อชนะเพิ่มอย่างน้อยหนึ่งจุด และมากเกินกว่าจะเป็นเรื่องบังเอิญ
review-chart = โอกาสชนะ
review-chart-move = จังหวะ
