command-wheel = สุ่มผู้ชนะและแบ่งทีมจากรายชื่อ
command-wheel-spin = หมุนวงล้อสุ่มชื่อ หากไม่ใส่ชื่อจะเปิดกล่องให้วาง
command-wheel-spin-names = รายชื่อ คั่นด้วยจุลภาค ใส่ แอน *3 เพื่อให้แอนมีโอกาสสามเท่า
command-wheel-spin-file = ไฟล์ข้อความ CSV, TSV หรือ xlsx โดยจะได้ดูตัวอย่างแบบส่วนตัวก่อน
command-wheel-spin-list = รายชื่อที่บันทึกไว้
command-wheel-spin-role = ทุกคนที่มีบทบาทนี้
command-wheel-spin-voice = ทุกคนในช่องเสียงนี้
command-wheel-spin-winners = สุ่มครั้งละกี่คน (ค่าเริ่มต้น 1)
command-wheel-spin-mode = ผู้ชนะจะชนะซ้ำได้หรือไม่
choice-repeat = ซ้ำได้
choice-no-repeat = ไม่ซ้ำ
choice-everyone-once = วนให้ครบทุกคน
command-wheel-spin-title = สุ่มเพื่ออะไร
command-wheel-spin-dedupe = นับชื่อที่ซ้ำเพียงครั้งเดียว
command-wheel-spin-column = คอลัมน์ชื่อในตาราง: หัวคอลัมน์ ตัวอักษร หรือเลขลำดับ
command-wheel-spin-weight_column = คอลัมน์น้ำหนักในตาราง หรือ none
command-wheel-spin-animate = False จะแสดงผลทันทีเป็นภาพนิ่ง
command-wheel-spin-beacon = ตัดสินด้วยเลขสุ่มสาธารณะจาก drand เพื่อให้แม้แต่บอทก็เลือกผู้ชนะไม่ได้
command-wheel-spin-prizes = รางวัลของผู้ชนะแต่ละคน เริ่มจากใหญ่สุด คั่นด้วย |
command-wheel-spin-last_standing = คัดชื่อออกจากวงล้อจนเหลือแต่ผู้ชนะ
command-wheel-teams = สุ่มแบ่งทีมเท่า ๆ กัน
command-wheel-teams-names = รายชื่อ คั่นด้วยจุลภาค
command-wheel-teams-file = ไฟล์ข้อความ CSV, TSV หรือ xlsx โดยจะได้ดูตัวอย่างแบบส่วนตัวก่อน
command-wheel-teams-list = รายชื่อที่บันทึกไว้
command-wheel-teams-role = ทุกคนที่มีบทบาทนี้
command-wheel-teams-voice = ทุกคนในช่องเสียงนี้
command-wheel-teams-teams = จำนวนทีม (ค่าเริ่มต้น 2)
command-wheel-teams-size = หรือจำนวนคนสูงสุดต่อทีม
command-wheel-teams-title = แบ่งทีมเพื่ออะไร
command-wheel-teams-dedupe = นับชื่อที่ซ้ำเพียงครั้งเดียว
command-wheel-teams-column = คอลัมน์ชื่อในตาราง: หัวคอลัมน์ ตัวอักษร หรือเลขลำดับ
command-wheel-teams-weight_column = น้ำหนัก 0 ในคอลัมน์นี้คือตัดชื่อออก ใส่ none เพื่อเก็บทุกคน
command-wheel-teams-beacon = ตัดสินด้วยเลขสุ่มสาธารณะจาก drand เพื่อให้แม้แต่บอทก็เลือกทีมไม่ได้
command-wheel-teams-without = คนที่ไม่อยู่วันนี้ คั่นด้วยจุลภาค
command-wheel-history = ประวัติการหมุน แบ่งทีม และแจกรางวัลที่นี่ พร้อมเลขลำดับและ ID ของบันทึกผล
command-wheel-list = รายชื่อที่จำได้ว่าใครถูกเรียกแล้ว
command-wheel-list-save = บันทึกรายชื่อ หากไม่ใส่ชื่อจะเปิดกล่องให้วาง
command-wheel-list-save-name = ชื่อเรียกรายชื่อนี้
command-wheel-list-save-names = รายชื่อ คั่นด้วยจุลภาค
command-wheel-list-save-file = ไฟล์ข้อความ CSV, TSV หรือ xlsx โดยจะได้ดูตัวอย่างแบบส่วนตัวก่อน
command-wheel-list-save-list = รายชื่ออื่นที่จะคัดลอก
command-wheel-list-save-role = ทุกคนที่มีบทบาทนี้ในตอนนี้
command-wheel-list-save-voice = ทุกคนในช่องเสียงนี้ในตอนนี้
command-wheel-list-save-mode = ผู้ชนะจะชนะซ้ำได้หรือไม่ (ค่าเริ่มต้น: วนให้ครบทุกคน)
command-wheel-list-save-dedupe = นับชื่อที่ซ้ำเพียงครั้งเดียว
command-wheel-list-save-column = คอลัมน์ชื่อในตาราง: หัวคอลัมน์ ตัวอักษร หรือเลขลำดับ
command-wheel-list-save-weight_column = คอลัมน์น้ำหนักในตาราง หรือ none
command-wheel-list-show = ดูรายชื่อ และใครถูกเรียกแล้ว
command-wheel-list-show-name = รายชื่อ
command-wheel-list-add = เพิ่มชื่อลงในรายชื่อ
command-wheel-list-add-name = รายชื่อ
command-wheel-list-add-names = ชื่อที่จะเพิ่ม คั่นด้วยจุลภาค
command-wheel-list-remove = นำบางชื่อออกจากรายชื่อ
command-wheel-list-remove-name = รายชื่อ
command-wheel-list-remove-names = ชื่อที่จะนำออก คั่นด้วยจุลภาค
command-wheel-list-edit = แก้ชื่อหรือโหมดของรายชื่อ คนที่ยังอยู่จะคงสถานะคิวเดิม
command-wheel-list-edit-name = รายชื่อ
command-wheel-list-edit-names = ชื่อทั้งหมดที่ต้องการ หากไม่ใส่จะแก้ในกล่อง
command-wheel-list-edit-file = ไฟล์ที่มีชื่อทั้งหมดที่ต้องการ
command-wheel-list-edit-role = ทุกคนที่มีบทบาทนี้ในตอนนี้
command-wheel-list-edit-voice = ทุกคนในช่องเสียงนี้ในตอนนี้
command-wheel-list-edit-mode = โหมดใหม่
command-wheel-list-edit-column = คอลัมน์ชื่อในตาราง: หัวคอลัมน์ ตัวอักษร หรือเลขลำดับ
command-wheel-list-edit-weight_column = คอลัมน์น้ำหนักในตาราง หรือ none
command-wheel-list-reset = คืนคิวให้ทุกคนในรายชื่อ
command-wheel-list-reset-name = รายชื่อ
command-wheel-list-delete = ลบรายชื่อ บันทึกผลการสุ่มจะยังอยู่
command-wheel-list-delete-name = รายชื่อ

wheel-done = เรียบร้อย
names-and-more = { $more ->
    [0] { $names }
   *[other] { $names } และอีก { $more } ชื่อ
}

spin-untitled = วงล้อ
spin-title = { $title } · ครั้งที่ { $number }
spin-turning = **กำลังหมุน…**
spin-alt-turning = วงล้อ { $entries } รายการ กำลังหมุน
spin-alt-stopped = วงล้อ { $entries } รายการ หยุดที่ { $name }
spin-winners = ผู้ชนะ { $count } คน
spin-prize = { $winner }: { $prize }
spin-stand-in = { $winner } แทน { $absent }
spin-absent-name = ~~{ $name }~~ (ไม่อยู่)
spin-taken-off = เหลือรอดหลังคัดชื่อเหล่านี้ออก เรียงจากล่าสุด: { $names }
spin-called-first = เรียกก่อน เพราะครั้งก่อนไม่อยู่: { $names }
spin-too-few = คุณขอผู้ชนะ { $wanted } คน แต่มีผู้ที่ชนะได้เพียง { $won } คน จึงถูกสุ่มทุกคน
spin-foregone = มีผู้ที่ชนะได้เพียงคนเดียว จึงไม่ได้ใช้การสุ่ม
spin-no-stand-in = ไม่เหลือใครมาแทน
spin-absent-go-first = `/wheel spin` ครั้งถัดไปของรายชื่อนี้จะเรียกคนที่ไม่อยู่ก่อน
spin-crosses = ในจำนวนนี้ { $before } คนปิดวงรอบเดิม และ { $after } คนเริ่มวงรอบใหม่
spin-progress = เรียกแล้ว { $called } จาก { $everyone } คน{ $left ->
    [0] {""}
   *[other] {" "}เหลือ { $left } คนในวงรอบนี้
}
spin-ends-cycle = การหมุนครั้งถัดไปจะเริ่มวงรอบใหม่
spin-nobody-left = ไม่เหลือใครในวงล้อแล้ว
spin-earlier = **ก่อนหน้านี้**
spin-earlier-line = ครั้งที่ { $number }: { $names } `{ $id }`
spin-list = { $entries } รายการ { $weighted ->
    [true] ถ่วงน้ำหนัก
   *[false] ไม่ถ่วงน้ำหนัก
} โหมด { $mode }
spin-again = หมุนอีก
spin-remove = นำออกแล้วหมุน
spin-odds = โอกาส
spin-absent = ไม่อยู่
spin-absent-menu = ไม่อยู่: สุ่มคนอื่นแทน…
spin-absent-among = ไม่อยู่ ในลำดับ { $first } ถึง { $last }…
spin-absent-numbers = เลขลำดับในรายชื่อผู้ชนะ
spin-absent-unknown = “{ $typed }” ไม่ใช่เลขลำดับของผู้ชนะ ให้ใส่เลข 1 ถึง { $last } คั่นด้วยจุลภาค
spin-newer = ปุ่มนั้นเป็นของการหมุนครั้งที่ { $seen } จึงไม่ได้สุ่ม ตอนนี้หมุนถึงครั้งที่ { $number } แล้ว
spin-moved-on = วงล้อนี้มีการหมุนที่ใหม่กว่า: { $url }

spin-bad-winners = หมุนหนึ่งครั้งสุ่มผู้ชนะได้ 1 ถึง { $most } คน
spin-blank-prize = รางวัลที่ { $place } ว่างอยู่ ให้คั่นแต่ละรางวัลด้วย | ตัวเดียว เช่น แก้วน้ำ | ปากกา
spin-long-prize = รางวัลที่ { $place } ยาวเกินขีดจำกัด { $most } ตัวอักษร
spin-prizes-differ = ผู้ชนะได้คนละหนึ่งรางวัล แต่มีผู้ชนะ { $winners } คนกับ { $prizes } รางวัล ให้คั่นรางวัลด้วย | หรือไม่ต้องใส่ winners
spin-standing-repeats = โหมด “ซ้ำได้” ให้เหลือรอดหลายคนไม่ได้ เพราะชื่อเดียวอาจชนะสองครั้ง โปรดเลือกโหมดอื่น

wheel-odds-title = { $winners ->
    [1] โอกาสถูกสุ่มในครั้งถัดไป
   *[other] โอกาสเป็นผู้ชนะคนแรกในครั้งถัดไป
}
wheel-odds-nobody = ไม่เหลือใครในวงล้อ จึงไม่มีการหมุนครั้งถัดไปและไม่มีโอกาสซ้ำ
wheel-odds-alike = ทั้ง { $count } คนมีโอกาสคนละ **{ $chance }**
wheel-odds-among = แต่ละคนมีโอกาส **{ $chance }** ที่จะเป็นหนึ่งในผู้ชนะ { $winners } คน
wheel-odds-repeat = { $winners ->
    [1] การหมุนแต่ละครั้งเป็นอิสระต่อกัน การซ้ำจึงเป็นเรื่องปกติ โอกาสซ้ำคือ { $two } ใน 2 ครั้ง { $three } ใน 3 ครั้ง และ { $five } ใน 5 ครั้ง
   *[other] การสุ่มแต่ละชื่อเป็นอิสระต่อกัน การซ้ำจึงเป็นเรื่องปกติ โอกาสซ้ำคือ { $two } ใน 2 ชื่อ { $three } ใน 3 ชื่อ และ { $five } ใน 5 ชื่อ
}
wheel-odds-no-repeat = ผู้ชนะจะออกจากวงล้อ โอกาสซ้ำจึงเป็น 0%
wheel-odds-everyone-once = ผู้ชนะจะพักจนกว่าทุกคนถูกเรียกครบ โอกาสซ้ำในวงรอบเดียวกันจึงเป็น 0%

teams-untitled = แบ่งทีม
teams-line = **ทีม { $number }** ({ $size }): { $names }
teams-sizes = { $names } ชื่อ แบ่งเป็น { $teams } ทีม
teams-no-weights = น้ำหนักไม่มีผลต่อการแบ่งทีม
teams-away = ไม่อยู่ จึงตัดออก: { $names }
teams-absent = { $count ->
    [1] { $names } เพิ่งถูกระบุว่าไม่อยู่
   *[other] คนเหล่านี้เพิ่งถูกระบุว่าไม่อยู่: { $names }
} ตัดออกจากทีมไหม?
teams-leave-out = ตัดออก
teams-keep-all = เก็บไว้ทุกคน
teams-both-given = ระบุจำนวนทีมหรือขนาดทีมอย่างใดอย่างหนึ่ง
teams-too-few = ต้องมีอย่างน้อย 2 ทีม ทีมละอย่างน้อย 1 คน
teams-unfilled = { $names } ชื่อไม่พอสำหรับ { $teams } ทีม ให้ลดจำนวนทีมหรือเพิ่มชื่อ
teams-only-one = มี { $names } ชื่อ หากทีมละ { $size } คนจะได้ทีมเดียว ให้ลดขนาดทีม

list-summary = { $entries } รายการ โหมด { $mode }
list-progress = { $entries } รายการ โหมด { $mode }: **เรียกแล้ว { $called } จาก { $everyone }**
list-owed = **ไม่อยู่ และจะถูกเรียกก่อน**
list-to-come = **ยังไม่ถูกเรียก**
list-had-a-turn = **ถูกเรียกแล้ว**
list-maker = สร้างโดย { $maker }
list-saved = บันทึกแล้ว
list-added = เพิ่ม { $count } ชื่อ: { $names }
list-removed = นำออก { $count } ชื่อ: { $names }
list-respelled = { $turns ->
    [true] แก้ตัวสะกดโดยคงสถานะคิวเดิม: { $names }
   *[false] แก้ตัวสะกด: { $names }
}
list-turns-not-kept = ชื่อใหม่จะเริ่มแบบยังไม่ถูกเรียก หากเป็นชื่อที่นำออกแล้วสะกดใหม่ สถานะคิวเดิมจะไม่ถูกเก็บไว้
list-namesakes = ⚠️ มีมากกว่าหนึ่งครั้ง: { $names } ชื่อเดียวกันใช้คิวร่วมกัน เรียกคนหนึ่งแล้วที่เหลือจะถือว่าถูกเรียกด้วย
list-tell-apart = แยกชื่อให้ต่างกัน
list-reset = คืนคิวให้ทุกคนแล้ว: ล้างสถานะถูกเรียก { $called } คน{ $absent ->
    [0] {""}
   *[other] {" "}และไม่อยู่ { $absent } คน
}
list-deleted = ลบ **{ $name }** แล้ว ซึ่งถูกเรียกไป { $called } จาก { $everyone } คน กด **เลิกทำ** ได้ภายในหนึ่งชั่วโมง หลังจากนั้นใช้ไฟล์นี้กับ `/wheel list save` เพื่อกู้ชื่อคืน
list-undo = เลิกทำ
list-undone = รายชื่อกลับเป็นเหมือนเดิมแล้ว
list-too-long-to-edit = รายชื่อนี้ยาวเกินกล่องแก้ไข ให้แก้ไฟล์นี้แล้วส่งกลับด้วย `/wheel list edit` และ `file`

wheel-not-the-host = เฉพาะผู้จัดวงล้อนี้และผู้ดูแลเท่านั้นที่หมุนได้ สร้างของคุณเองด้วย `/wheel spin`
wheel-nobody-left = วงล้อนี้ไม่เหลือใครให้สุ่ม จึงไม่มีอะไรเปลี่ยน สร้างวงล้อใหม่ด้วย `/wheel spin`
wheel-too-many-large = การสุ่มแต่ละครั้งเก็บรายชื่อทั้งชุด การสุ่มจากรายชื่อที่เกิน { $large } รายการจึงรวมกันได้ไม่เกิน { $most } รายการต่อเซิร์ฟเวอร์ใน 24 ชั่วโมง ครั้งนี้จะเกิน จึงไม่ได้สุ่ม ลองใหม่ภายหลัง หรือใช้ `winners` สุ่มหลายคนพร้อมกัน
list-unnamed = ต้องตั้งชื่อให้รายชื่อนี้
list-used-up = ทุกคนใน **{ $name }** ถูกสุ่มครบแล้ว ใช้ `/wheel list reset` เพื่อใส่กลับทั้งหมด
list-unknown = เซิร์ฟเวอร์นี้ไม่มีรายชื่อ **{ $name }** สร้างได้ด้วย `/wheel list save`
list-not-yours = เฉพาะผู้สร้างและผู้ดูแลเท่านั้นที่แก้ **{ $name }** ได้
list-exists = มีรายชื่อ **{ $name }** อยู่แล้ว แก้ได้ด้วย `/wheel list edit` หรือตั้งชื่ออื่น
list-too-many = คุณมีรายชื่อที่นี่ครบขีดจำกัด { $most } ชุดแล้ว ให้ลบสักชุดด้วย `/wheel list delete` ก่อน
list-size = { $size ->
    [0] รายชื่อจะไม่เหลือใครเลย จึงไม่มีอะไรเปลี่ยน หากจะลบให้ใช้ `/wheel list delete`
   *[other] รายชื่อจะมี { $size } รายการ เกินขีดจำกัด { $most } จึงไม่มีอะไรเปลี่ยน
}
list-nobody-called = ในรายชื่อไม่มีใครชื่อ **{ $name }** จึงไม่ได้ดำเนินการ โปรดตรวจตัวสะกด และคั่นชื่อด้วยจุลภาค
list-several-called = ในรายชื่อมีหลายคนที่อาจเป็น **{ $name }** จึงไม่ได้ดำเนินการ ให้พิมพ์ชื่อให้ตรงกับในรายชื่อ หรือเลือกสมาชิกด้วย @
list-too-late-to-undo = รายชื่อถูกแก้หรือหมุนไปแล้วหลังจากนั้น จึงเลิกทำไม่ได้ แก้กลับได้ด้วย `/wheel list add` และ `remove`
list-changed = รายชื่อถูกแก้หรือหมุนในเวลาเดียวกัน จึงไม่ได้สุ่ม โปรดหมุนอีกครั้ง

sources-several = ระบุแหล่งรายชื่อเพียงแหล่งเดียว ไม่ใช่ทั้ง { $options }
sources-do-spin = หมุน
sources-do-teams = แบ่งทีม
sources-do-save = บันทึก
sources-from-list = จากรายชื่อ “{ $name }”
sources-dropped-duplicates = ตัด{ $duplicates }ออก
sources-kept-duplicates = มี{ $duplicates } และนับทุกรายการ ใช้ dedupe เพื่อเก็บเฉพาะครั้งแรก
sources-keeps-no-turns = วงล้อนี้ไม่นับรวมในคิวของรายชื่อ
sources-needs-intent = Discord จะให้รายชื่อสมาชิกในบทบาทเฉพาะกับบอทที่เปิด Server Members Intent เจ้าของบอทเปิดได้ใน Developer Portal หน้า Bot หัวข้อ Privileged Gateway Intents โดยไม่ต้องรีสตาร์ต ระหว่างนี้ให้ใช้ voice, names หรือ file
sources-place = { $kind ->
    [role] บทบาท “{ $name }”
   *[voice] ช่องเสียง “{ $name }”
}
sources-from = จาก{ $place }
sources-nobody = ไม่มีใครให้สุ่ม: { $place } ไม่มีสมาชิกที่ไม่ใช่บอท
sources-too-many = รับได้สูงสุด { $most } รายการ แต่{ $place } มีมากกว่านั้น
sources-left-out-bots = ตัดบอทออก { $count } ตัว
sources-large-file = “{ $name }” ใหญ่เกินขีดจำกัด { $most } MiB
sources-no-download = บอทดาวน์โหลด “{ $name }” จาก Discord ไม่ได้ จึงไม่ได้ดำเนินการ โปรดส่งอีกครั้ง
