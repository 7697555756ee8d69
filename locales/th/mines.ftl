command-mines = เปิดช่องปลอดภัยบนกระดาน 4×4 แล้วเก็บเหรียญก่อนเจอระเบิด
command-mines-bet = เหรียญที่เดิมพัน: 50, 1000, 2.5k, ครึ่ง หรือ ทั้งหมด (ค่าเริ่มต้น 20)
command-mines-hazards = ระเบิดยิ่งมาก ยิ่งได้มาก (ค่าเริ่มต้น 3)
command-mines-private = แสดงกระดานให้คุณเห็นคนเดียว

mines-title = เกมระเบิด · { $name }
mines-bet = ลง { $bet } · ระเบิด { $hazards }
mines-collect-pays = เก็บเลยได้ **{ $amount }**
mines-open-first = เปิดสักช่องเพื่อเริ่ม
mines-next = รอดช่องถัดไปจะได้
mines-next-range = **{ $least }** ถึง **{ $most }**
mines-next-most = สูงสุด **{ $most }**
mines-next-exactly = **{ $amount }**
mines-legend = % คือโอกาสรอด หากตารางไม่เป็น 4×4 ให้แตะ ↔️
mines-cap = ช่องที่จ่ายเกิน { $cap } ของเดิมพันจะเป็นสีเทา
mines-locked = ล็อกกระดานไว้ `{ $hash }`

mines-collect = เก็บเหรียญ
mines-random = สุ่ม
mines-give-up = ยอมแพ้
mines-still-open = รอบนี้ยังไม่จบ จึงไม่ได้หักเดิมพันใหม่
mines-ask-to-give-up = **ยอมแพ้รอบนี้ไหม?** คุณจะไม่ได้อะไรคืน และเสียเดิมพัน { $bet }
mines-give-up-for-good = ยืนยันยอมแพ้
mines-keep-playing = เล่นต่อ

mines-collected = 💰 { $name } เก็บได้ { $paid }
mines-cleared = 🏆 { $name } เคลียร์กระดานได้
mines-hit = 💥 { $name } เจอระเบิด
mines-gave-up = 🏳️ { $name } ยอมแพ้
mines-was-cleared = ไม่เหลือช่องให้เสี่ยงแล้ว จึงจ่าย { $paid }
mines-gain = **{ $net }** จากเดิมพัน { $bet } ที่ { $multiplier }
mines-loss = **{ $net }**: เสียเดิมพัน
mines-balance = คงเหลือ: **{ $balance }**
mines-again = เล่นอีก
mines-change = แก้เดิมพัน
mines-odds = โอกาส

mines-form-title = รอบถัดไปของคุณ
mines-form-bet = เดิมพัน: 50, 2.5k, ครึ่ง หรือ ทั้งหมด
mines-form-hazards = ระเบิด: 3, 4 หรือ 5

mines-not-yours = รอบนี้เป็นของคนอื่น เริ่มรอบของคุณเองด้วย `/mines`
mines-cannot-afford = คุณมี { $balance } ซึ่งไม่พอสำหรับเดิมพันนี้
mines-above-largest = เดิมพัน { $bet } เกินเดิมพันสูงสุดของเซิร์ฟเวอร์นี้
mines-below-smallest = เดิมพัน { $bet } ต่ำกว่าขั้นต่ำ
mines-bad-hazards = หนึ่งรอบมีระเบิด 3, 4 หรือ 5 ลูก ไม่ใช่ “{ $typed }” ยังไม่ได้หักเหรียญ
mines-allowed = เดิมพันได้ตั้งแต่ { $least } ถึง { $most } ยังไม่ได้หักเหรียญ
mines-allowed-after-refill = เดิมพันขั้นต่ำคือ { $least } เติมเหรียญแล้วเล่นต่อได้ ยังไม่ได้หักเหรียญ
mines-allowed-later = เดิมพันขั้นต่ำคือ { $least } คุณเติมเหรียญได้เมื่ออีกเกมจบแล้ว ยังไม่ได้หักเหรียญ
mines-offer = ลง { $bet }
mines-offer-all = ลง { $bet } (ทั้งหมดที่มี)

mines-odds-title = โอกาสในเกมระเบิด
mines-odds-page =
    แต่ละช่องแสดงโอกาสรอดที่แท้จริง ช่องยิ่งเสี่ยงยิ่งจ่ายมาก และไม่ว่าจะเลือกช่องไหน หนึ่งรอบจะจ่ายคืนเฉลี่ย 97% ของเดิมพัน

    โอกาสต่างกันเพราะ **กฎเลข 7**: ผลคูณและผลบวกของเลขช่องที่มีระเบิด เมื่อหารด้วย 7 จะเหลือเศษเท่ากัน เลขของแต่ละช่องเป็นดังนี้:
mines-odds-top = เมื่อมีระเบิด 3, 4 หรือ 5 ลูก หนึ่งรอบจ่ายสูงสุด { $three }, { $four } หรือ { $five } ของเดิมพัน
mines-summary = `/mines`: เปิดช่องปลอดภัย แล้วเก็บเหรียญก่อนเจอระเบิด
mines-page =
    `/mines` เดิมพันเหรียญสำหรับเล่นบนกระดาน 4×4 ที่ซ่อนระเบิดไว้ 3 ถึง 5 ลูก ทุกช่องที่รอดจะเพิ่มยอดที่ได้เมื่อกด **เก็บเหรียญ** แต่ถ้าเจอระเบิดจะเสียทั้งหมด กด **สุ่ม** ให้บอทเปิดช่องแทนได้

    กระดานถูกล็อกไว้ก่อนคุณแตะครั้งแรก พิสูจน์ได้ด้วยปุ่ม **ตรวจสอบ** ใต้ผล
mines-try = ลองเกมระเบิด
