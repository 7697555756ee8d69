language-name = ไทย
number-example = 1,234,567.8
percent = { $number }%
list-middle = { $before }, { $next }
list-end = { $before } และ { $last }
name-erased = (ลบแล้ว)
list-cut = … และอีก { $count }
coins = { $count } เหรียญ

game-mines = เกมระเบิด
game-wheel = วงล้อ
game-uno = Uno

back = กลับ
page-previous = ก่อนหน้า
page-next = ถัดไป
page-newest = ล่าสุด
page-older = เก่ากว่า

verify = ตรวจสอบ
verify-record = บันทึกผล: `{ $hash }`
verify-menu = ตรวจสอบผล…
refill = เติมเหรียญ

file-too-large = ไฟล์ส่วนที่เหลือใหญ่เกินกว่าจะอัปโหลดที่นี่

form-again = แก้แล้วส่งใหม่
form-late = เปิดแบบฟอร์มไม่ทัน โปรดลองอีกครั้ง
form-gone = แบบฟอร์มนี้ค้างไว้เกินหนึ่งชั่วโมง โปรดเริ่มใหม่

operator-policy = [นโยบายความเป็นส่วนตัว](<{ $url }>)
operator-contact = แจ้งปัญหา: { $contact }

ranking-title = { $period ->
    [month] { $ranking }: เดือนนี้
    [last-month] { $ranking }: เดือนที่แล้ว
   *[all-time] { $ranking }: ตลอดกาล
}
choice-month = เดือนนี้
choice-last-month = เดือนที่แล้ว
choice-all-time = ตลอดกาล
ranking-own-place = { $name } อยู่อันดับที่ { $place }
ranking-unranked = { $name } ยังไม่ติดอันดับนี้

refused-already-done = ทำไปแล้ว จึงไม่มีอะไรเกิดขึ้นเพิ่ม
refused-draft-gone = ทำไปแล้ว หรือค้างไว้เกินหนึ่งชั่วโมง ใช้คำสั่งอีกครั้งเพื่อเริ่มใหม่
refused-unknown = สิ่งนี้ไม่มีในเซิร์ฟเวอร์แล้ว ดูวิธีเริ่มใหม่ได้ที่ `/help`
refused-unknown-command = บอทไม่รู้จักคำสั่งหรือตัวเลือกนี้ โหลด Discord ใหม่เพื่อรับรายการล่าสุด แล้วลองอีกครั้ง
refused-option = อ่านตัวเลือกหนึ่งไม่ได้ โปรดเลือกจากรายการที่ Discord แสดง แล้วลองอีกครั้ง
refused-direct-message = croupier ใช้ได้ในเซิร์ฟเวอร์ ใช้ในข้อความส่วนตัวไม่ได้
refused-no-manager = ต้องมีสิทธิ์ **จัดการเซิร์ฟเวอร์**
refused-game-off = เซิร์ฟเวอร์นี้ปิด `{ $command }` อยู่ ผู้ดูแลเปิดได้ใน `/settings`
refused-wrong-channel = เซิร์ฟเวอร์นี้เล่น `{ $command }` ได้ใน { $channels }
refused-no-access = บอทจะโพสต์ที่นี่ภายหลังไม่ได้ จึงยังไม่เริ่ม ในช่องนี้บอทต้องมีสิทธิ์: **{ $permissions }**
refused-not-in-thread = บอทไม่ได้อยู่ในเธรดส่วนตัวนี้และจะโพสต์ภายหลังไม่ได้ จึงยังไม่เริ่ม กล่าวถึงบอทที่นี่เพื่อดึงบอทเข้ามา
refused-not-in-server = เซิร์ฟเวอร์นี้เพิ่มไว้แค่คำสั่ง บอทจะโพสต์ภายหลังไม่ได้ จึงยังไม่เริ่ม ผู้ดูแล[เพิ่มบอท](<{ $url }>)ได้
refused-busy = ตอนนี้บอทงานล้น จึงไม่ได้ดำเนินการ โปรดลองอีกครั้งในอีกสักครู่
refused-too-fast = เร็วเกินไป บอทจึงไม่ได้ดำเนินการ โปรดช้าลงอีกนิด
refused-no-record-id = “{ $typed }” ไม่ใช่ ID ของบันทึกผล ID คือแฮชของบันทึกผลอย่างน้อย { $digits } หลักแรก เช่น 3fa94c01b2de จะใช้แฮชเต็มจากใต้ผลหรือลิงก์ข้อความก็ได้
refused-several-records = มีบันทึกผลหลายรายการที่ขึ้นต้นด้วย { $id } โปรดใส่แฮชให้ยาวขึ้น
refused-no-record = เซิร์ฟเวอร์นี้ไม่มีบันทึกผล { $id } เกมจะมีบันทึกผลเมื่อจบ และ ID ไม่ใช่แฮชของซีด
refused-untold = วงล้อยังหมุนอยู่ ไม่มีใครแอบดูก่อนได้ โปรดลองอีกครั้งเมื่อวงล้อหยุด
fault = บอทเกิดข้อผิดพลาด เหรียญและเกมของคุณยังอยู่ครบ โปรดลองอีกครั้งในอีกสักครู่
fault-id = หากยังเกิดซ้ำ โปรดแจ้ง ID `{ $id }` แก่เจ้าของบอท

permission-view-channel = ดูช่อง
permission-send-messages = ส่งข้อความ
permission-send-messages-in-threads = ส่งข้อความในเธรด
permission-embed-links = ฝังลิงก์
permission-attach-files = แนบไฟล์
permission-read-message-history = อ่านประวัติข้อความ
permission-connect = เชื่อมต่อ

typed-half = ครึ่ง, ครึ่งหนึ่ง, ครึ่งนึง, ครึ่งเดียว
typed-all = ทั้งหมด, หมด, หมดเลย, หมดตัว, เทหมด, หมดหน้าตัก, เทหมดหน้าตัก, ออลอิน

amount-not-a-number = “{ $typed }” ไม่ใช่ตัวเลข
amount-negative = “{ $typed }” ต่ำกว่าศูนย์
amount-fractional = “{ $typed }” ไม่ใช่จำนวนเหรียญเต็ม
amount-ambiguous = “{ $typed }” อ่านได้สองแบบ โปรดเขียนแบบ 1000 หรือ 2.5k ใช้จุลภาคคั่นหลักพันเท่านั้น และใช้จุดเฉพาะเมื่อมี k, m หรือ b
amount-huge = “{ $typed }” เกินหนึ่งพันล้าน
amount-not-a-cap = “{ $typed }” ใช้เป็นเพดานไม่ได้ เพดานคือ 2 ถึง 1000 เท่าของเดิมพัน ทศนิยมไม่เกินสองตำแหน่ง เช่น 2.91
amount-examples = พิมพ์จำนวน เช่น `50`, `1000`, `2.5k`, `ครึ่ง` หรือ `ทั้งหมด`
