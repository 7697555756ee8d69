command-coins = เหรียญสำหรับเล่นของคุณในเซิร์ฟเวอร์นี้
command-coins-balance = ดูว่าคุณมีกี่เหรียญ
command-coins-balance-member = ดูของคนอื่น
command-coins-refill = เติมกลับเป็น 1,000 เหรียญเมื่อเหลือไม่ถึง 10
command-coins-history = ประวัติเหรียญทุกรายการ พร้อมวิธีตรวจสอบแต่ละผล
command-coins-top = ใครได้เหรียญจากเกมระเบิดมากที่สุด (ไม่นับการเติม ของขวัญ และเหรียญจากผู้ดูแล)
command-coins-top-period = ช่วงเวลาที่นับ (ค่าเริ่มต้น: ตลอดกาล)
command-coins-give = ให้เหรียญแก่สมาชิกอื่น หากคุณเติมเหรียญภายใน 24 ชั่วโมงจะถูกหักยอดนี้
command-coins-give-member = ผู้รับ
command-coins-give-amount = จำนวน: 50, 1000, 2.5k, ครึ่ง หรือ ทั้งหมด
command-coins-grant = มอบเหรียญใหม่หรือหักเหรียญสมาชิกอย่างเปิดเผย (ผู้ดูแล)
command-coins-grant-member = สมาชิกที่จะปรับยอด
command-coins-grant-amount = จำนวน: 500 หรือ 2.5k คือให้ -500 คือหัก
command-coins-grant-reason = เหตุผล ทุกคนจะเห็นและจะอยู่ในประวัติของสมาชิก

coins-own-balance = คุณมี **{ $balance }**
coins-their-balance = { $name } มี **{ $balance }**
coins-in-play = และอยู่ในเกมอีก { $staked }
coins-fraction = เศษอีก { $fraction } เหรียญจะทบไปจ่ายครั้งหน้า
coins-refilled = เติมแล้ว คุณมี **{ $balance }**
coins-refilled-less = เติมแล้ว โดยหักยอดที่คุณให้คนอื่นใน 24 ชั่วโมงที่ผ่านมา คุณมี **{ $balance }**

coins-gift = 🎁 { $giver } ให้ **{ $amount }** แก่ { $receiver }
coins-granted = 🏅 { $manager } มอบ **{ $amount }** ให้ { $member }
coins-taken = { $manager } หัก **{ $amount }** จาก { $member }
coins-reason = เหตุผล: { $reason }

coins-top = ยอดชนะเกมระเบิด
coins-top-empty = ยังไม่มีใครเล่นจบรอบในช่วงนี้ เริ่มเล่นด้วย `/mines`
coins-top-line = { $name }: **{ $net }** จาก { $rounds } รอบ

history-title = ประวัติเหรียญ เรียงจากล่าสุด
history-empty = ยังไม่มีรายการ คุณเริ่มด้วย { $balance } ลอง `/mines` ดูสิ
history-after = { $time } · คงเหลือ { $balance }
history-someone = ใครบางคน
history-welcome = คุณเริ่มด้วย { $amount }
history-refill = คุณเติม { $amount }
history-erased = { $amount } ของคุณถูกลบ
history-mines-bet = คุณเดิมพัน { $amount } ในเกมระเบิด
history-mines-lost = คุณแพ้เกมระเบิดหนึ่งรอบ
history-mines-paid = คุณได้ { $amount } จากเกมระเบิด
history-uno-stake = คุณเดิมพัน { $amount } ใน Uno
history-uno-refund = คุณได้ { $amount } คืนจาก Uno
history-uno-lost = คุณเสียเดิมพันใน Uno
history-uno-won = คุณได้ { $amount } จาก Uno
history-gave = คุณให้ { $amount } แก่ { $name }
history-received = คุณได้ { $amount } จาก { $name }
history-granted = { $name } มอบ { $amount } ให้คุณ
history-taken = { $name } หัก { $amount } จากคุณ

coins-enough = คุณมี { $balance } จะเติมได้เมื่อเหลือน้อยกว่า { $least }
coins-stake-in-play = คุณยังมี { $staked } อยู่ในเกม เล่นให้จบก่อน ใช้ `/mines` เพื่อดูรอบที่ค้างอยู่
coins-gave-too-much = คุณให้คนอื่นไป { $given } ใน 24 ชั่วโมงที่ผ่านมา ซึ่งจะถูกหักจากการเติม คุณเติมได้ { $time }
coins-bot = บอทไม่มีเหรียญ
coins-stranger = คนนี้ไม่ได้อยู่ในเซิร์ฟเวอร์ จึงไม่ได้โอนเหรียญ
coins-self = ให้เหรียญตัวเองไม่ได้
coins-gifts-off = เซิร์ฟเวอร์นี้ปิดการให้เหรียญอยู่ ผู้ดูแลเปิดได้ใน `/settings`
coins-nothing = ยอดนี้ไม่ถึงหนึ่งเหรียญ จึงไม่ได้โอน
coins-cannot-give = คุณมีเพียง { $balance } จึงไม่ได้ให้เหรียญ
coins-cannot-take = สมาชิกมีเพียง { $balance } และยอดติดลบไม่ได้ จึงไม่ได้หักเหรียญ
coins-no-reason = โปรดระบุเหตุผล ทุกคนจะเห็นและจะอยู่ในประวัติของสมาชิก
coins-grant-examples = พิมพ์จำนวน เช่น `500` หรือ `2.5k` เพื่อให้ หรือ `-500` เพื่อหัก
coins-too-rich = ยอดอาจเกินค่าสูงสุดที่มีได้คือ { $largest } จึงไม่มีอะไรเปลี่ยนหรือสูญหาย ลองอีกครั้งหลังจากให้หรือใช้เหรียญไปบ้างแล้ว

coins-name = เหรียญ
coins-page =
    คุณเริ่มด้วยเหรียญสำหรับเล่น 1,000 เหรียญในแต่ละเซิร์ฟเวอร์ ซื้อ ขาย หรือแลกไม่ได้

    `/coins balance` ดูยอดของคุณ และ `/coins history` ดูทุกรายการ
    `/coins refill` เติมให้เล่นต่อเมื่อเหลือไม่ถึง 10
    `/coins give` ให้เหรียญเป็นของขวัญ หากคุณเติมเหรียญภายใน 24 ชั่วโมงจะถูกหักยอดที่ให้ไป
    `/coins top` จัดอันดับเดือนนี้ เดือนที่แล้ว หรือตลอดกาล
    `/coins grant` ให้ผู้ดูแลจ่ายรางวัล
