command-uno-stats = หนึ่งรอบยาวแค่ไหนและที่นั่งใดชนะ พร้อมปุ่มวิเคราะห์เชิงลึก
command-uno-odds = ไพ่มือหนึ่งชนะบ่อยแค่ไหน และอยู่อันดับใดในมือที่แจก
command-uno-odds-hand = ไพ่ของคุณ เช่น R5, YS, W4 หรือ แดง 5, เหลือง ข้าม, เปลี่ยนสี +4
command-uno-odds-strategies = คนละหนึ่งกลยุทธ์ เริ่มจากของคุณ คั่นด้วยจุลภาค (ค่าเริ่มต้น: สุ่มทุกคน)
command-uno-simulate = รอบที่คอมเล่นกันเองยาวแค่ไหน และใครชนะ
command-uno-compare = กติกาเสริมส่งผลต่อความยาวรอบและโอกาสของแต่ละที่นั่งอย่างไร
command-uno-compare-rules = กติกาเสริมที่จะลอง คั่นด้วยจุลภาค
command-uno-compare-rounds = จำนวนรอบของแต่ละแบบ
command-uno-tournament = วิธีเล่นที่ดีที่สุดจาก 48 กลยุทธ์
command-uno-tournament-rounds = ความแม่นยำ: รอบยิ่งมากยิ่งนาน
command-uno-shortest = หนึ่งรอบสั้นได้แค่ไหนเมื่อทุกคนร่วมมือกันและเห็นไพ่ทุกใบ
command-uno-shortest-deals = จำนวนการแจก
command-uno-large-hands = ไพ่แต่ละใบใช้กี่ตาเมื่อไพ่ในมือมีมหาศาล
command-uno-large-hands-max_cards = มือที่ใหญ่ที่สุด ไม่เกินล้านใบ
command-uno-large-hands-rounds = จำนวนรอบต่อขนาดมือ
command-uno-large-hands-trace = ติดตามการสะสมเปลี่ยนสี +4 ในหนึ่งรอบ

command-uno-any-players = จำนวนผู้เล่น 2 ถึง 10 (ค่าเริ่มต้น 4)
command-uno-any-cards = แจกคนละกี่ใบ (ค่าเริ่มต้น 7)
command-uno-any-rounds = จำนวนรอบ
command-uno-any-deck = สำรับจริง 108 ใบ หรือไม่จำกัด
choice-real = สำรับจริง
choice-endless = ไม่จำกัด
command-uno-any-rules = กติกาเสริม คั่นด้วยจุลภาค
command-uno-any-strategies = คนละหนึ่งกลยุทธ์ คั่นด้วยจุลภาค
command-uno-any-seed = ทำซ้ำการวิเคราะห์เดิม

strategy-name = { $strategy ->
    [duel] ดีที่สุดเมื่อเล่น สองคน
    [table] ดีที่สุดเมื่อเล่น หลายคน
    [expert] นับไพ่ และคิดล่วงหน้า
    [hold-wilds] เก็บไพ่เปลี่ยนสีไว้
    [actions-first] ลงไพ่พิเศษก่อน
    [actions-last] เก็บไพ่พิเศษไว้
    [best-color] เลือกสีที่มีมากสุด
    [attack] โจมตีคนใกล้หมดมือ
    [steer] ลงสีที่มีมากสุดก่อน
   *[random] ลงใบไหนก็ได้
}
strategy-meaning = { $strategy ->
    [duel] คอมระดับปกติ ในเกมสองคน
    [table] คอมระดับปกติ ในเกมสามคนขึ้นไป
    [expert] คอมระดับยาก ซึ่งจำลองได้ช้า
    [hold-wilds] ลงเปลี่ยนสี เมื่อไม่มีใบอื่น เท่านั้น
    [actions-first] ลงข้าม ย้อนกลับ และ +2 ก่อนตัวเลข
    [actions-last] ลงตัวเลข ก่อนข้าม ย้อนกลับ และ +2
    [best-color] หลังลงเปลี่ยนสี เลือกสีที่มีมากสุด
    [attack] เมื่อคนถัดไป เหลือไพ่หนึ่ง หรือสองใบ
    [steer] ลงไพ่สีที่ถืออยู่ มากที่สุดก่อน
   *[random] คอมระดับง่าย
}

typed-color = { $color ->
    [R] สีแดง
    [Y] สีเหลือง
    [G] สีเขียว
   *[B] สีน้ำเงิน, ฟ้า, สีฟ้า
}
typed-numbers = ศูนย์, หนึ่ง, สอง, สาม, สี่, ห้า, หก, เจ็ด, แปด, เก้า
typed-skip = ข้ามตา, หยุด, ห้าม, บล็อก, บล็อค, สคิป, สกิป
typed-reverse = ย้อน, กลับ, กลับทิศ, กลับทาง, วนกลับ, รีเวิร์ส
typed-draw-two = บวกสอง, บวก 2, จั่วสอง, จั่ว 2
typed-wild = ไวลด์, ไวด์, เลือกสี, โจ๊กเกอร์
typed-wild-four = +4, บวกสี่, บวก 4, จั่วสี่, จั่ว 4, เปลี่ยนสีบวกสี่, เปลี่ยนสีบวก 4, เปลี่ยนสีจั่วสี่, เปลี่ยนสีจั่ว 4, ไวลด์ +4, ไวด์ +4, ไวลด์บวกสี่, ไวลด์บวก 4
typed-fillers = และ, กับ, ไพ่, การ์ด, ใบ, สี, เลข, คอม, คอมพิวเตอร์, ระดับ

typed-hand-example = { $cause } พิมพ์ไพ่แบบ “R5, YS, W4” หรือ “แดง 5, เหลือง ข้าม, เปลี่ยนสี +4”
typed-no-cards = ยังไม่ได้ระบุไพ่
typed-no-card = “{ $typed }” ไม่ใช่ไพ่
typed-no-color = “{ $typed }” ไม่มีสี
typed-no-rank = “{ $typed }” ไม่มีตัวเลขหรือสัญลักษณ์ และไพ่เปลี่ยนสีไม่ต้องระบุสี
typed-no-rule = “{ $typed }” ไม่ใช่กติกาเสริม ที่มีคือ { $rules }
typed-no-strategy = “{ $typed }” ไม่ใช่กลยุทธ์ ที่มีคือ { $strategies } คั่นผู้เล่นด้วยจุลภาค และคั่นวิธีเล่นของคนเดียวกันด้วย +
typed-clash = “{ $typed }” รวมเป็นกลยุทธ์เดียวไม่ได้: expert ต้องใช้เดี่ยว ๆ และไพ่พิเศษต้องเลือกว่าจะลงก่อนหรือเก็บไว้

study-bad-players = Uno เล่นได้ 2 ถึง 10 คน ไม่ใช่ { $players } ลอง { $nearest }
study-no-cards = เริ่มเกมโดยไม่มีไพ่ไม่ได้ ลองคนละ 1 ใบ
study-deck-too-small = สำรับจริงแจกได้สูงสุด 107 ใบ ไม่พอแจกคนละ { $cards } ใบ ลองคนละ { $most } ใบ หรือจำลองด้วยสำรับไม่จำกัด
study-real-deck-too-small = สำรับแจกได้สูงสุด 107 ใบ ไม่พอแจกคนละ { $cards } ใบในโต๊ะนี้ ลองคนละ { $most } ใบ
study-hand-too-large = มือละ { $cards } ใบมากเกินไป ลองหนึ่งล้านใบซึ่งเป็นค่าสูงสุด
study-bad-rounds = การวิเคราะห์นี้รับ 1 ถึง { $most } รอบ ไม่ใช่ { $asked } ลอง { $nearest }
study-bad-deals = การค้นหารับ 1 ถึง { $most } การแจก ไม่ใช่ { $asked } ลอง { $nearest }
study-bad-strategies = ผู้เล่น { $players } คนต้องมี { $players } กลยุทธ์ คนละหนึ่ง ไม่ใช่ { $given } ลอง { $nearest }
study-no-rule = การเปรียบเทียบต้องมีกติกาเสริม เลือกจาก { $rules }
study-same-rules = คอมเล่นแบบ { $chosen } อยู่แล้วเสมอ จึงไม่มีอะไรให้เทียบ เลือกจาก { $rules }
study-no-equilibrium = หาวิธีเล่นที่ดีที่สุดจากผลชุดนี้ไม่ได้ ลองใช้ซีดอื่น
study-bad-seed = ซีดต้องเป็นจำนวนเต็ม ตามที่แสดงใน รายละเอียด ของการวิเคราะห์ครั้งก่อน
odds-too-many = มือนี้มี { $card } อยู่ { $held } ใบ แต่ในสำรับมีเพียง { $copies } ใบ
study-has-one = คุณมีการวิเคราะห์ที่ทำอยู่แล้ว รอให้เสร็จหรือกดปุ่ม ยกเลิก
study-queue-full = คิววิเคราะห์เต็ม มีรออยู่ { $waiting } รายการ โปรดลองอีกครั้งในหนึ่งนาที
study-not-running = การวิเคราะห์นี้ไม่ได้ทำงานแล้ว หากไม่มีคำตอบแสดงว่าบอทรีสตาร์ต โปรดถามใหม่
study-not-yours = เฉพาะสมาชิกที่ถามและผู้ดูแลเท่านั้นที่ยกเลิกได้
study-forgotten = เซิร์ฟเวอร์นี้เก็บการวิเคราะห์ล่าสุด { $kept } รายการ และรายการนี้เก่ากว่านั้น โปรดถามใหม่

study-queued = กำลังรอคิว…
study-starting = กำลังเริ่ม…
study-working = กำลังคำนวณ: { $bar } { $share }
study-cancel = ยกเลิก
study-failed = วิเคราะห์ไม่สำเร็จ
study-never-begun = { $cause ->
    [shutdown] บอทปิดตัวก่อนเริ่มวิเคราะห์ โปรดถามใหม่
   *[cancel] ยกเลิกก่อนเริ่ม
}
study-cut-short = { $cause ->
    [shutdown] หยุดเพราะบอทกำลังปิดตัว
    [time] หยุดเมื่อครบเวลาจำกัด { $seconds } วินาที
   *[cancel] ยกเลิกแล้ว
} นี่คือผลเท่าที่ได้

study-stored = คำตอบที่เก็บไว้ คำนวณเมื่อ { $when }
study-alt-text = กราฟ: { $title } — { $answer }
study-details = รายละเอียด
study-data = ข้อมูล
study-change = ปรับ
study-afresh = คำนวณใหม่
study-seed = ซีด { $seed }
study-data-file = ตัวเลขของคำตอบนี้ เป็นตารางสำหรับสเปรดชีต

study-more = คำถามอื่น
study-guide =
    - **จำลอง:** เล่นโต๊ะนี้ใหม่
    - **เปรียบเทียบ:** กติกาเสริมเปลี่ยนอะไรบ้าง?
    - **สั้นที่สุด:** หนึ่งรอบสั้นได้แค่ไหน?
    - **มือใหญ่:** ถ้าไพ่ในมือมีมหาศาลล่ะ?
    - **ทัวร์นาเมนต์:** เล่นอย่างไรดีที่สุด?
    - `/uno odds`: ไพ่ของฉันดีไหม?
study-button = { $study ->
    [compare] เปรียบเทียบ
    [shortest] สั้นที่สุด
    [large-hands] มือใหญ่
    [tournament] ทัวร์นาเมนต์
   *[simulate] จำลอง
}
study-which-rule = จะเทียบกติกาเสริมข้อใดกับกติกาดั้งเดิม?
study-rules-menu = กติกาเสริม
study-pick = เลือกกติกาและวิธีเล่นของทุกคน แล้วกด **คำนวณ**
study-pick-first = วิธีเล่นของผู้เล่น 1
study-pick-others = วิธีเล่นของคนอื่น
study-picked = { $who ->
    [first] ผู้เล่น 1: { $strategy }
   *[others] คนอื่น: { $strategy }
}
study-run = คำนวณ

review = วิเคราะห์
review-earlier = รอบก่อนหน้า
