uno-lobby-title = Uno: ใครเล่นบ้าง?
uno-terms = { $target ->
    [0] รอบเดียว
   *[other] แมตช์ถึง { $target } แต้ม
} คนละ { $cards } ใบ { $seconds ->
    [0] ไม่จับเวลา
   *[other] ตาละ { $seconds } วินาที
}
uno-terms-stake = **เดิมพันคนละ { $stake }** ผู้ชนะได้กองกลาง หากออกหลังเริ่มเกมจะเสียเดิมพัน
uno-terms-sealed = 🔒 สับไพ่ด้วยเลขสุ่มสาธารณะ แม้แต่บอทก็เลือกไพ่ที่แจกไม่ได้
uno-terms-classic = กติกาดั้งเดิม อ่านได้ที่ `/uno rules`
uno-lobby-seats = **{ $taken } จาก { $seats } ที่นั่ง**
uno-lobby-host = { $name } (เจ้าของโต๊ะ)
uno-lobby-closes = เจ้าของโต๊ะเป็นคนกด เริ่ม หากปล่อยไว้ ล็อบบี้จะปิด { $when }
uno-join = เข้าร่วม
uno-join-for = เข้าร่วม ({ $stake })
uno-leave = ออก
uno-start = เริ่ม
uno-add-computer = เพิ่มคอม
uno-play-computer = เล่นกับคอม
uno-rules-menu = กติกาเสริม: ไม่มี
uno-computers-menu = คอมที่ง่ายหรือยากขึ้น
uno-add-level = เพิ่มคอม: { $level }
uno-remove-computer = นำตัวล่าสุดออก
uno-level = { $level ->
    [easy] ง่าย
    [hard] ยาก
   *[normal] ปกติ
}
uno-level-meaning = { $level ->
    [easy] ลงใบไหนก็ได้ที่ลงได้
    [hard] จำไพ่และคิดล่วงหน้า
   *[normal] เก็บไพ่เปลี่ยนสีไว้ และโจมตี
}

uno-how-to-get-cards = ผู้เล่น: กด **ดูไพ่** เพื่อดูไพ่ของคุณแบบส่วนตัว
uno-title = Uno
uno-title-match = Uno · รอบที่ { $round } ของแมตช์ { $target } แต้ม
uno-seat = { $name }: **{ $cards } ใบ**
uno-wants-to-end = ขอจบเกม
uno-pot = กองกลาง: { $pot }
uno-host = เจ้าของโต๊ะ: { $name }
uno-catch-hint = กด **จับ** เมื่อมีคนเหลือใบเดียวแต่ไม่กด **UNO** คนนั้นจะต้องจั่ว 2 ใบ
uno-shuffle = แฮชการสับไพ่: `{ $hash }`
uno-ping-dealt = { $others }: แจกไพ่แล้ว กด **ดูไพ่** ได้เลย

uno-turn = { $who ->
    [you] **ตาของคุณ**
   *[other] **ตาของ { $name }**
}
uno-turn-color = { $turn }: เลือกสี
uno-turn-swap = { $turn }: สลับไพ่กับใคร?
uno-turn-penalty = { $turn } กำลังจะโดน **{ $cards } ใบ**
uno-turn-ends = { $turn } · หมดเวลา { $when }
uno-last-chance = ⚠️ คุณเล่นไม่ทันมา { $missed } ตาติดกัน หากไม่ทันอีกตาจะเสียที่นั่ง
uno-last-chance-staked = ⚠️ คุณเล่นไม่ทันมา { $missed } ตาติดกัน หากไม่ทันอีกตาจะเสียที่นั่งและเดิมพัน { $stake }

uno-hand = ดูไพ่
uno-draw = จั่ว
uno-pass = ผ่าน
uno-call = UNO
uno-catch = จับ
uno-accept = รับ { $cards } ใบ
uno-challenge = ท้า
uno-bluff = { $card } (บลัฟ)
uno-top-card = ใบบนสุด: **{ $card }**
uno-your-cards = { $cards ->
    [1] ไพ่ใบสุดท้ายของคุณ:
   *[other] ไพ่ของคุณ { $cards } ใบ:
}
uno-count = { $who ->
    [you] คุณ **{ $cards }**
   *[other] { $name } **{ $cards }**
}
uno-you-drew = ไพ่ที่จั่วลงได้: **{ $card }**
uno-they-held = { $name } ถือ: { $cards }
uno-challenge-terms = **ท้า**: หากอีกฝ่ายมีสี { $color } อีกฝ่ายจั่ว { $cards } ใบ หากไม่มี คุณจั่ว { $more } ใบ
uno-hand-lasts = อัปเดตสดถึง { $time } กดปุ่มใดก็ได้เพื่อต่อเวลา
uno-hand-paused = ไพ่ชุดนี้หยุดอัปเดตตามเกมแล้ว เพราะ Discord ให้อัปเดตได้เพียง 15 นาทีหลังกดปุ่ม กด **ดูไพ่** เพื่อเรียกกลับมา
uno-hand-replaced = ไพ่ของคุณย้ายไปอีกข้อความแล้ว

uno-did = { $who ->
    [you] คุณ{ $deeds }
   *[other] { $name } { $deeds }
}
uno-took = { $who ->
    [you] คุณโดนจั่ว
   *[other] { $name } โดนจั่ว
} { $cards } ใบ
uno-skipped = { $who ->
    [you] คุณโดนข้าม
   *[other] { $name } โดนข้าม
}
uno-whom = { $who ->
    [you] คุณ
   *[other] { $name }
}
uno-earlier-turns = (และตาก่อนหน้า)
uno-timed-out = หมดเวลา
uno-went = ออกจากเกม
uno-was-removed = เล่นไม่ทัน { $missed } ตาติดกันจึงถูกนำออก
uno-was-kicked = ถูกเจ้าของโต๊ะหรือผู้ดูแลนำออก
uno-called = พูด UNO
uno-caught = จับได้ว่า { $whom } ไม่พูด UNO
uno-drew = { $cards ->
    [0] ไม่มีไพ่ให้จั่ว
   *[other] จั่ว { $cards } ใบ
}
uno-played = ลง { $card }
uno-jumped-in = ลงแทรกด้วย { $card }
uno-named = เลือกสี { $color }
uno-found-bluff = ท้า { $whom }: บลัฟจริง
uno-found-no-bluff = ท้า { $whom }: ไม่ได้บลัฟ
uno-swapped = สลับไพ่กับ { $whom }
uno-passed-on = ให้ทุกคนส่งไพ่ทั้งมือต่อ

uno-forfeit-question = ออกจากเกมไหม? เดิมพัน **{ $stake }** ของคุณจะตกเป็นของกองกลาง และคุณจะกลับเข้ามาไม่ได้ หากจะจบเกมแล้วแบ่งกองกลาง ให้ผู้เล่นทุกคนใช้ `/uno end`
uno-forfeit = ออกและเสียเดิมพัน
uno-stay = อยู่ต่อ
uno-left-lobby = { $stake ->
    [0] คุณออกจากโต๊ะแล้ว
   *[other] คุณออกจากโต๊ะแล้ว และได้เดิมพัน { $stake } คืน
}
uno-you-left = คุณออกจากเกมแล้ว
uno-you-timed-out = คุณเล่นไม่ทัน { $missed } ตาติดกัน จึงเสียที่นั่งในโต๊ะ Uno
uno-you-were-kicked = เจ้าของโต๊ะหรือผู้ดูแลนำคุณออกจากเกม
uno-stake-lost = { $why } เดิมพัน { $stake } ของคุณตกเป็นของกองกลาง
uno-kicked = { $asker } นำ { $name } ออกจากโต๊ะ
uno-ended = { $asker } ปิดโต๊ะแล้ว
uno-end-asked = { $asker } ขอจบเกมและแบ่งกองกลาง โดย { $others } ต้องใช้ `/uno end` ด้วยภายในสองนาที และก่อนที่ { $asker } จะเล่นต่อ

uno-wins = { $count ->
   *[other] { $names } ชนะ
}
uno-wins-match = { $count ->
   *[other] { $names } ชนะแมตช์ { $target } แต้ม
}
uno-you-win = 🏆 **คุณชนะ!**
uno-game-over = เกมจบแล้ว **{ $wins }**
uno-closed = Uno: โต๊ะปิดแล้ว
uno-closed-briefly = โต๊ะปิดแล้ว
uno-round-over = Uno: จบรอบที่ { $round }
uno-round-won = **{ $names }** ชนะรอบที่ { $round } ได้ { $points } แต้ม
uno-went-out = **{ $name }** หมดมือด้วย **{ $card }** ในตาที่ { $turns } ได้ { $points }
uno-last-seated = **{ $name }** เหลือเป็นคนสุดท้ายในโต๊ะ
uno-no-progress = ผ่านไป { $turns } ตาแล้วเกมไม่คืบหน้า มือที่แต้มต่ำสุดจึงชนะ: **{ $name }** ได้ { $points }
uno-score = { $name }: { $score }
uno-points-held = เหลือในมือ { $points } แต้ม
uno-comparison = { $length ->
    [longer] รอบนี้ยาวกว่า
   *[shorter] รอบนี้สั้นกว่า
} { $share } ของรอบจำลองขนาดเดียวกัน ซึ่งยาวเฉลี่ย { $mean } ตา
uno-next-deal = แจกไพ่รอบถัดไป { $when }
uno-pot-paid = จ่ายกองกลาง **{ $pot }** แล้ว
uno-end-called = เกมจบก่อนกำหนด
uno-end-idle = ไม่มีความเคลื่อนไหวนานเกินไป
uno-end-deserted = สมาชิกออกหมดแล้ว
uno-end-channel-gone = ช่องถูกลบหรือปิดไปแล้ว
uno-end-seal-refused = บอทโพสต์ผนึกการแจกไพ่ในช่องนี้ไม่ได้
uno-all-refunded = { $cause } คืนเดิมพันคนละ { $stake } แล้ว
uno-pot-shared = { $cause } คนที่ยังอยู่ในโต๊ะแบ่งกองกลางกัน
uno-rematch = เล่นอีก
uno-rematch-for = เล่นอีก ({ $stake })
uno-rematch-joined = { $stake ->
    [0] คุณเข้าร่วมเกมใหม่แล้ว รอเจ้าของโต๊ะกดเริ่ม
   *[other] คุณเข้าร่วมเกมใหม่ด้วยเดิมพัน { $stake } แล้ว รอเจ้าของโต๊ะกดเริ่ม
}
