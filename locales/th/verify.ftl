command-verify = ตรวจสอบผล และรับบันทึกผลไปตรวจเอง
command-verify-id = ผลล่าสุด ลิงก์ข้อความของผล หรือแฮชใต้ผล

verify-valid = ✅ บันทึกผลถูกต้อง
verify-invalid = ❌ บันทึกผลไม่ถูกต้อง
verify-other-hash = แฮชไม่ตรงกับที่โพสต์ไว้ คือ { $hash }
verify-flaw-unknown-format = บันทึกผลใช้รูปแบบที่บอทรุ่นนี้ตรวจสอบไม่ได้
verify-flaw-hash = เนื้อหาไม่ตรงกับแฮชที่ระบุไว้ แสดงว่าถูกแก้ไขหรือเสียหาย
verify-flaw-form = มีบางส่วนหายไป เขียนผิดรูปแบบ หรืออยู่ผิดที่
verify-flaw-rules = เงื่อนไข การเล่นแต่ละจังหวะ หรือผลลัพธ์ไม่เป็นไปตามกติกาของเกม
verify-flaw-seed = ซีดไม่ตรงกับที่กำหนดไว้ล่วงหน้า
verify-flaw-beacon = เลขสุ่มสาธารณะหายไป ไม่ถูกต้อง หรือไม่ควรมีอยู่
verify-flaw-outcome = เมื่อคำนวณใหม่ได้ผลต่างจากที่ระบุไว้
verify-flaw-payout = ยอดจ่ายที่ระบุไว้ไม่ตรงกับการเล่นแต่ละจังหวะ
verify-flaw-chain = ข้อมูลไม่ต่อเนื่องกับการสุ่ม รอบ หรือการเปลี่ยนแปลงก่อนหน้า
verify-on-the-page = นี่เป็นเพียงคำกล่าวของบอทเอง [ตรวจสอบบนอุปกรณ์ของคุณ]({ $url })
verify-file-on-the-page = นี่เป็นเพียงคำกล่าวของบอทเอง หากจะตรวจสอบบนอุปกรณ์ของคุณ ให้บันทึกไฟล์แล้วเปิดใน[หน้านี้]({ $url })
verify-yourself = ตรวจสอบโดยไม่พึ่งบอทนี้: `croupier verify { $file }`
verify-too-large = ไฟล์บันทึกผลใหญ่เกินกว่าที่เซิร์ฟเวอร์นี้ให้บอทอัปโหลด
verify-page-of = หน้า { $page } จาก { $pages }

verify-suggestion = { $kind ->
    [mines] เกมระเบิดของคุณ
    [uno] Uno
    [teams] แบ่งทีม
    [raffle] แจกรางวัล
    [seal] การสุ่มแบบผนึก
   *[spin] หมุนวงล้อ
}{ $number ->
    [0] {""}
   *[other] {" "}#{ $number }
} · { $age }
verify-suggestion-titled = { $suggestion } · { $title }
verify-minutes-ago = { $count ->
    [0] เมื่อครู่
   *[other] { $count } นาทีที่แล้ว
}
verify-hours-ago = { $count } ชม. ที่แล้ว
verify-days-ago = { $count } วันที่แล้ว
verify-other-server = ข้อความนั้นอยู่ในเซิร์ฟเวอร์อื่น ให้ใช้ `/verify` ที่นั่น
verify-message-gone = ข้อความนั้นถูกลบแล้ว แต่ `/wheel history` ยังแสดงการสุ่มทุกครั้งพร้อม ID
verify-message-hidden = บอทอ่านข้อความนั้นไม่ได้ ต้องมีสิทธิ์ **ดูช่อง** และ **อ่านประวัติข้อความ** ในช่องนั้น แต่ปุ่ม **ตรวจสอบ** และแฮชใต้ข้อความใช้ได้โดยไม่ต้องมีสิทธิ์เหล่านี้
verify-message-has-no-record = ข้อความนั้นไม่ได้แสดงผลเกมของบอทนี้ เกมจะมีบันทึกผลเมื่อจบ

verify-someone = ใครบางคน
verify-me = บอท
verify-titled = **{ $title }**
verify-names = { $count } ชื่อ
verify-winners = ผู้ชนะ { $count } คน
verify-entrants = ผู้เข้าร่วม { $count } คน
verify-entries = { $count } สิทธิ์
verify-spun = **{ $host }** สุ่ม{ $winners } จาก { $names } เมื่อ { $when }
verify-resting = อีก { $count } คนถูกเรียกไปแล้ว จึงไม่ได้ร่วมสุ่ม
verify-source = { $among ->
    [any-reaction] รายชื่อคือคนที่กดรีแอคชันใน[ข้อความนี้]({ $url })
    [reaction] รายชื่อคือคนที่กด { $what } ใน[ข้อความนี้]({ $url })
    [vote] รายชื่อคือคนที่โหวต “{ $what }” ใน[โพลนี้]({ $url })
    [mentions] รายชื่อคือคนที่ถูกกล่าวถึงใน[ข้อความนี้]({ $url })
    [file] รายชื่อมาจากไฟล์ “{ $what }” ใน[ข้อความนี้]({ $url })
   *[lines] รายชื่อคือแต่ละบรรทัดใน[ข้อความนี้]({ $url })
}
verify-owed = คนที่ไม่อยู่ตอนถึงคิวของตนถูกสุ่มก่อนคนอื่นทั้งหมด
verify-called-first = ถูกเรียกก่อน
verify-last-standing = วงล้อแสดงผลโดยคัดชื่ออื่นออก
verify-prizes = รางวัล
verify-split = **{ $host }** แบ่ง { $names } เป็น { $count } ทีม เมื่อ { $when } การแบ่งทุกแบบมีโอกาสเท่ากัน
verify-team = ทีม { $number }
verify-sealed = นี่คือผนึก ซึ่งล็อกข้อมูลของการสุ่มไว้เมื่อ { $when } และไม่มีผลการสุ่ม
verify-raffled = **{ $host }** แจก **{ $prize }** โดยมี{ $entrants } สุ่มเมื่อ { $when }
verify-frozen = นี่คือรายชื่อกิจกรรมแจก **{ $prize }** ของ **{ $host }** ล็อกเมื่อ { $when } มี{ $entrants } และไม่มีผลการสุ่ม
verify-no-winner = ไม่มีผู้ชนะ
verify-mined = **{ $player }** เดิมพัน { $bet } กับระเบิด { $hazards } ลูก เมื่อ { $when } { $ending ->
    [hit] แล้วเจอระเบิด
    [gave-up] แล้วยอมแพ้
   *[collected] แล้วเก็บได้ { $paid }
}
verify-cells = ช่องที่เปิด นับไล่ทีละแถว: { $cells }
verify-fraction = จ่ายเฉพาะเหรียญเต็ม เศษเหรียญที่เก็บไว้รอบหน้าเปลี่ยนจาก { $before } เป็น { $after }
verify-dealt = { $players } เล่น Uno รอบที่ { $round } เมื่อ { $when } โดยใช้ { $rules }
verify-computer = { $name } (คอม)
verify-replayed = เล่นซ้ำตั้งแต่การสับไพ่ครบทั้ง { $moves } จังหวะแล้ว และถูกกติกาทั้งหมด
verify-round-won = 🎉 **{ $names }** ชนะ ได้ { $points } แต้ม
verify-broken-off = รอบนี้ยุติกลางคัน จึงไม่มีผู้ชนะ
verify-scores = แต้มสะสม ในแมตช์ { $target } แต้ม
verify-score = { $name }: { $points }
verify-rounds = รอบก่อนหน้า ซึ่งเล่นซ้ำครบแล้วเช่นกัน
verify-round = รอบที่ { $round }: { $result }

verify-won = 🎉 **{ $name }** มีโอกาส **{ $chance }**
verify-won-a-pick = 🎉 **{ $name }** มีโอกาส **{ $chance }** ในการสุ่มลำดับที่ { $pick }
verify-more-winners = …และอีก { $count } คนตามด้านล่าง
verify-other-winners = ผู้ชนะคนอื่น
verify-equal = ทุกคนมีโอกาสเท่ากัน
verify-bonus-unchecked = บันทึกผลไม่เก็บบทบาท จึงบอกไม่ได้ว่าใครควรได้สิทธิ์เพิ่ม
verify-chances = โอกาสในการสุ่มลำดับแรก
verify-share = { $name }: { $entries }, { $chance }
verify-shares = { $count } คน มีคนละ { $entries }: โอกาสคนละ { $chance }

verify-changed = { $before ->
    [0] ✏️ มีการเปลี่ยนผู้ชนะหลังการสุ่ม ตามรายการด้านล่าง
   *[other] { $after ->
        [0] ✏️ มีการแก้ไขก่อนปิดรับ ตามรายการด้านล่าง
       *[other] ✏️ มีการแก้ไขก่อนปิดรับและหลังการสุ่ม ตามรายการด้านล่าง
    }
}
verify-after-the-draw = หลังการสุ่ม
verify-before-the-close = ก่อนปิดรับ
verify-change = **{ $who }** { $what ->
    [edited] แก้ไขกิจกรรม
    [ended-early] จบกิจกรรมก่อนกำหนด
    [cancelled] ยกเลิกกิจกรรม
    [passed-over] ข้ามผู้ชนะหนึ่งคน
   *[rerolled] สุ่มใหม่
} เมื่อ { $when } เหตุผล: { $why }
verify-removal = **{ $who }** นำ **{ $name }** ออกเมื่อ { $when } เหตุผล: { $why }
verify-restoration = **{ $who }** นำ **{ $name }** กลับเข้ามาเมื่อ { $when } เหตุผล: { $why }
verify-prize-won = { $prize }: **{ $name }**
verify-claims-unchecked = บันทึกผลไม่เก็บการรับรางวัล ที่ว่าไม่มีคนมารับจึงเป็นเพียงคำกล่าวของบอท
verify-replacement = - { $old } → { $new }
verify-nobody-left = ไม่เหลือใครแล้ว

verify-you-were-removed = **{ $who }** นำคุณออกจากกิจกรรมนี้เมื่อ { $when } เหตุผล: { $why }
verify-you-were-replaced = คุณถูกสุ่มเป็นผู้ชนะ แต่ **{ $who }** ให้คนอื่นแทนเมื่อ { $when } เหตุผล: { $why }
verify-you-won = คุณเป็นผู้ชนะของกิจกรรมนี้ { $standing }
verify-you-were-in = คุณมี { $entries } และสุ่มได้อันดับที่ { $place } จาก { $places }
verify-you-are-listed = คุณอยู่ในรายชื่อนี้ มี { $entries }
verify-you-were-not-in = คุณไม่ได้เข้าร่วมกิจกรรมนี้

verify-level-record = บอทเลือกเลขสุ่มเอง เจ้าของบอทจึงอาจเลือกผลได้
verify-level-commitment = เลขสุ่มถูกกำหนดไว้ล่วงหน้า แต่เจ้าของบอทรู้เลขนั้น
verify-level-beacon = ตัดสินด้วยเลขสุ่มสาธารณะหลังจาก[ล็อกทุกอย่างแล้ว]({ $url }) ทั้งผู้จัดและเจ้าของบอทจึงเลือกผลไม่ได้
verify-late = ⚠️ ข้อความนั้นมาช้า โพสต์เมื่อ { $posted } ทั้งที่กำหนดไว้ { $due } อาจเกิดจากระบบขัดข้อง แต่ทุก 3 วินาทีที่ช้าไป เจ้าของบอทมีโอกาสลองสุ่มเพิ่มอีกครั้ง

verify-hashes = ซีดและแฮช
verify-seed = ซีด: `{ $seed }`
verify-commitment = แฮชของซีดที่แสดงตอนเริ่ม: `{ $hash }`
verify-list-hash = แฮชของรายชื่อ: `{ $hash }`
verify-list-posted = [รายชื่อตามที่โพสต์ไว้]({ $url })
verify-drand-round = รอบของ drand: `{ $round }`
verify-opening = บันทึกเปิดของการสุ่มนี้: `{ $hash }`
verify-previous-opening = บันทึกเปิดของการสุ่มครั้งก่อน: `{ $hash }`
verify-amendment = บันทึกแก้ไขล่าสุด: `{ $hash }`
