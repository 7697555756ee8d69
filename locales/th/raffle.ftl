command-wheel-raffle = เริ่มกิจกรรมแจกรางวัลที่จบตรงเวลา และใครก็ตรวจสอบผลได้
command-wheel-raffle-prize = สิ่งที่ผู้ชนะจะได้ (ต้องระบุ เว้นแต่ใส่ prizes หรือ template)
command-wheel-raffle-ends = เวลาสิ้นสุด: 90s, 3 ชม. 2 นาที, 2 สัปดาห์ หรือ 2027-01-05 18:00 (ต้องระบุ เว้นแต่ใส่ template)
command-wheel-raffle-winners = จำนวนผู้ชนะ (ค่าเริ่มต้น 1)
command-wheel-raffle-description = กติกาและลิงก์ของคุณที่จะแสดงในโพสต์ พิมพ์ \n เพื่อขึ้นบรรทัดใหม่
command-wheel-raffle-image = รูปของโพสต์: PNG, JPEG, GIF หรือ WebP ไม่เกิน 4 MiB
command-wheel-raffle-ping = บทบาทที่จะแจ้งเตือนหนึ่งครั้งเมื่อเปิดรับ
command-wheel-raffle-prizes = รางวัลของแต่ละอันดับ เริ่มจากใหญ่สุด คั่นด้วยขีดตั้ง
command-wheel-raffle-coins = เหรียญสำหรับผู้ชนะแต่ละคน (เฉพาะผู้ดูแล)
command-wheel-raffle-claim_within = เวลาที่ให้กดรับรางวัลก่อนตกเป็นของคนถัดไป: 30 นาที, 2 วัน
command-wheel-raffle-starts = เวลาเปิดรับ หากไม่ใช่ตอนนี้
command-wheel-raffle-every = จัดซ้ำทุก: 12 ชั่วโมง, 1 วัน, 1 สัปดาห์
command-wheel-raffle-times = จัดทั้งหมดกี่ครั้ง (ค่าเริ่มต้น: จนกว่าจะหยุด)
command-wheel-raffle-role = เข้าร่วมได้เฉพาะสมาชิกที่มีบทบาทนี้
command-wheel-raffle-bonus_role = สมาชิกที่มีบทบาทนี้ได้สิทธิ์ลุ้นเพิ่ม
command-wheel-raffle-bonus_entries = บทบาทนั้นได้เพิ่มกี่สิทธิ์ (ค่าเริ่มต้น 1)
command-wheel-raffle-min_days = ผู้เข้าร่วมต้องอยู่ในเซิร์ฟเวอร์มาอย่างน้อยกี่วัน
command-wheel-raffle-beacon = ผสมเลขสุ่มสาธารณะจาก drand เพื่อให้แม้แต่บอทก็เลือกผู้ชนะไม่ได้
command-wheel-raffle-template = ใช้กิจกรรมเก่าเป็นแม่แบบ ตัวเลือกอื่นที่ใส่จะใช้แทนค่าเดิม
command-wheel-raffle-preview = ดูโพสต์แบบส่วนตัวก่อน
command-wheel-raffles = กิจกรรมแจกรางวัลของเซิร์ฟเวอร์นี้: เข้าร่วมหรือดูผู้ชนะ

raffle-length = { $count } { $unit ->
    [month] เดือน
    [day] วัน
    [hour] ชั่วโมง
    [minute] นาที
   *[second] วินาที
}

raffle-needs-prize = กิจกรรมต้องมีรางวัล ให้ใส่ตัวเลือก prize, prizes หรือ template
raffle-needs-end = กิจกรรมต้องมีเวลาสิ้นสุด ให้ใส่ตัวเลือก ends เช่น 2 ชั่วโมง หรือ template
raffle-bad-time = ใช้เวลา{ $which ->
    [start] เริ่ม
   *[end] สิ้นสุด
}นี้ไม่ได้ { $cause }
raffle-bad-length = ใช้ค่านี้กับ { $option } ไม่ได้ { $cause }
raffle-short-length = { $option } ต้องไม่น้อยกว่า { $least } วินาที
raffle-too-long = { $what ->
    [prize] รางวัล
    [prizes] รายการรางวัล
    [description] รายละเอียด
   *[reason] เหตุผล
}ยาวเกินขีดจำกัด { $limit } ตัวอักษร
raffle-too-many-prizes = หนึ่งกิจกรรมมีรางวัลได้ไม่เกิน { $most } แบบ
raffle-bad-winners = “{ $typed }” ใช้เป็นจำนวนผู้ชนะไม่ได้ ต้องเป็น 1 ถึง { $most }
raffle-needs-bonus-role = สิทธิ์โบนัสต้องมีบทบาทที่จะได้รับด้วย
raffle-bad-bonus = โบนัสต้องเป็น 1 ถึง { $most } สิทธิ์
raffle-times-needs-every = หากจะจัดซ้ำ ให้ระบุความถี่ในตัวเลือก every ด้วย
raffle-overlapping = กิจกรรมชุดนี้จะเปิดพร้อมกันเกิน { $most } รายการ ให้จัดห่างขึ้นหรือจบเร็วขึ้น
raffle-no-picture = “{ $name }” ไม่ใช่รูป PNG, JPEG, GIF หรือ WebP จึงยังไม่เริ่ม
raffle-cannot-ping = { $why ->
    [host] คุณเองแท็กบทบาทของกิจกรรมในช่องนั้นไม่ได้ จึงไม่ได้ดำเนินการ บทบาทต้องเปิดให้กล่าวถึงได้ หรือคุณต้องมีสิทธิ์กล่าวถึง everyone
    [bot] บอทแท็กบทบาทของกิจกรรมในช่องนั้นไม่ได้ จึงไม่ได้ดำเนินการ บทบาทต้องเปิดให้กล่าวถึงได้ หรือบอทต้องมีสิทธิ์กล่าวถึง everyone
   *[gone] ไม่มีบทบาทที่จะแท็กแล้ว จึงไม่ได้ดำเนินการ ให้ใช้กิจกรรมนี้เป็น template แล้วเลือกบทบาทอื่น
}
raffle-role-is-gone = บทบาทที่ผู้เข้าร่วมต้องมีถูกลบไปแล้ว จึงยังไม่เริ่ม ให้ใช้กิจกรรมนี้เป็น template แล้วเลือกบทบาทอื่นหรือ everyone
raffle-no-template = ไม่พบกิจกรรมเก่าที่แจก “{ $typed }” โปรดเลือกจากรายการที่แนะนำ
raffle-several-templates = มีกิจกรรมเก่าหลายรายการที่รางวัลมีคำว่า “{ $typed }” โปรดเลือกจากรายการที่แนะนำ
raffle-drand-is-down = ตอนนี้ไม่มีรีเลย์ drand ตอบสนอง จึงยังไม่ได้สร้างกิจกรรม ลองใหม่ภายหลังหรือเริ่มโดยไม่ใช้เลขสุ่มสาธารณะก็ได้ ผลยังตรวจสอบได้ แต่เจ้าของบอทจะรู้ซีด
raffle-being-posted = กำลังโพสต์กิจกรรมแจก **{ $prize }** ของคุณ
raffle-will-open = เปิดรับ { $when }
raffle-will-end = สิ้นสุด { $when }
raffle-will-repeat = จัดซ้ำทุก { $every } { $times ->
    [0] จนกว่าคุณจะหยุด
   *[other] รวม { $times } ครั้ง
} ครั้งที่สองเริ่ม { $next }
raffle-will-ping = เมื่อเปิดรับ บอทจะแจ้งเตือน { $role } หนึ่งครั้ง
raffle-preview = **ตัวอย่าง** ยังไม่ได้โพสต์
raffle-post-it = โพสต์เลย
raffle-describe = แก้รายละเอียด

raffle-enter = เข้าร่วม
raffle-claim = รับรางวัล
raffle-entrants = ผู้เข้าร่วม
raffle-manage = จัดการ
raffle-run-again = จัดอีกครั้ง
raffle-not-open-yet =
    {"**"}เปิดรับ** { $starts }
    สิ้นสุด { $ends } · { $winners }
raffle-open =
    {"**"}สิ้นสุด** { $ends }
    {"**"}{ $entrants }** · { $winners }
raffle-cancelled = **ยกเลิกแล้ว** ไม่มีการสุ่ม
raffle-drawing = **กำลังสุ่ม…**
raffle-closed = **ปิดรับแล้ว** มี{ $entrants }
raffle-draw-is-next = ต่อไปคือการสุ่ม
raffle-cannot-post-list = ⚠️ บอทโพสต์รายชื่อที่ล็อกแล้วใน { $channel } ไม่ได้ การสุ่มจึงต้องรอ เมื่อบอทโพสต์ที่นั่นได้แล้ว หรือหากจะเปลี่ยนช่อง ให้ผู้จัดกด **จัดการ** แล้วโพสต์ใหม่
raffle-list-unconfirmed = ⚠️ Discord ยังไม่ยืนยันข้อความรายชื่อที่ล็อกแล้ว การสุ่มจึงต้องรอ บอทจะลองต่อไป
raffle-drand-is-late = ⚠️ กำลังรอเลขสุ่มสาธารณะ: ยังไม่มีรีเลย์ drand ส่งรอบที่ { $round } มา บอทจะลองต่อไปและจะไม่ใช้เลขอื่น
raffle-ended = **จบแล้ว** มี{ $entrants }
raffle-nobody-entered = ไม่มีใครเข้าร่วม จึงไม่มีผู้ชนะ
raffle-nobody-eligible = ไม่เหลือผู้เข้าร่วมที่เข้าเกณฑ์ จึงไม่มีผู้ชนะ
raffle-left-over = มีผู้เข้าร่วมที่เข้าเกณฑ์เพียง { $won } คนสำหรับ { $prizes } รางวัล จึงเหลือ { $left } รางวัล
raffle-to-claim = ⏳ หมดเวลารับรางวัล { $when }
raffle-has-claimed = ✅ รับแล้ว
raffle-pays-coins = 🪙 ผู้ชนะได้คนละ { $coins } ไว้เล่นที่นี่
raffle-winners-file = `/wheel raffles` มีไฟล์รายชื่อผู้ชนะครบทั้ง { $count } คน
raffle-winners-changed = มีการเปลี่ยนผู้ชนะหลังการสุ่ม กด **ตรวจสอบ** เพื่อดูทุกรายการ
raffle-hosted-by = จัดโดย { $host } เข้าร่วมฟรี
raffle-takes-role = ต้องมีบทบาท { $role }
raffle-takes-days = ต้องอยู่ในเซิร์ฟเวอร์ครบ { $days } วัน
raffle-gives-bonus = { $role } ได้ { $entries } สิทธิ์ คนอื่นได้ 1 สิทธิ์
raffle-takes-claim = ผู้ชนะมีเวลารับรางวัล { $time }
raffle-in-series = 🔁 ครั้งที่ { $number }{ $times ->
    [0] {""}
   *[other] {" "}จาก { $times }
} จัดทุก { $every }
raffle-next-in-series = ครั้งถัดไปเริ่ม { $when }
raffle-series-stopped = { $why ->
    [host-gone] จะไม่จัดอีก เพราะผู้จัดออกไปแล้วหรือไม่มีสิทธิ์จัดแล้ว
    [channel-gone] จะไม่จัดอีก เพราะไม่มีช่องนั้นแล้ว
    [role-gone] จะไม่จัดอีก เพราะบทบาทที่ผู้เข้าร่วมต้องมีถูกลบแล้ว
    [settings] จะไม่จัดอีก เพราะการตั้งค่าเซิร์ฟเวอร์ไม่อนุญาตให้จัดที่นี่
   *[host] ผู้จัดหยุดการจัดซ้ำแล้ว
}
raffle-list-link = [รายชื่อที่ล็อกแล้ว]({ $url })
raffle-seed-hash = { $level ->
    [beacon] จะตัดสินด้วยเลขสุ่มสาธารณะ
   *[commitment] จะตัดสินด้วยเลขสุ่มของบอทเอง
} แฮชของซีด: `{ $hash }`
raffle-picture-alt = รูปจากผู้จัดสำหรับกิจกรรมแจก { $prize }
raffle-posted-in = [โพสต์]({ $url })อยู่ใน { $channel }
raffle-not-posted-in = ยังไม่ได้โพสต์ใน { $channel } หากยังค้างอยู่ ให้ตรวจดูสิทธิ์ของบอทที่นั่น
raffle-moved = **{ $title }** ย้ายไปที่ { $url }

raffle-has-opened = เปิดให้ลุ้น **{ $prize }** แล้ว กิจกรรมสิ้นสุด { $ends }
raffle-me = บอท
raffle-change =
    { $who } { $what ->
        [edited] แก้ไขกิจกรรม
        [ended-early] จบกิจกรรมก่อนกำหนด
        [cancelled] ยกเลิกกิจกรรม
        [removed] นำ { $whom } ออกจากกิจกรรม
        [restored] นำ { $whom } กลับเข้ากิจกรรม
        [rerolled] สุ่มใหม่แทน { $whom }
       *[passed-over] ข้าม { $whom }
    } { $when }
    เหตุผล: { $why }
raffle-edits-attached = รายการแก้ไขยาวเกินหนึ่งข้อความ ดูทั้งหมดได้ในไฟล์
raffle-edit-in-file =
    ก่อนแก้:
    { $from }
    หลังแก้:
    { $to }
raffle-nobody-left = ไม่เหลือใครแล้ว
raffle-amendment = บันทึกแก้ไข: `{ $hash }`
raffle-frozen =
    {"**"}ปิดรับแล้ว** ล็อกรายชื่อ{ $entrants } ไว้ตามไฟล์แนบ
    { $level ->
        [beacon] จะตัดสินด้วยเลขสุ่มสาธารณะที่ออกหลังข้อความนี้อย่างน้อย 10 วินาที
       *[commitment] การสุ่มใช้ซีดที่โพสต์แฮชไว้ตั้งแต่เริ่ม
    }
raffle-spinning = **กำลังหมุน…**
raffle-wheel-turning-alt = วงล้อที่มี{ $entrants } กำลังหมุน
raffle-wheel-stopped-alt = วงล้อที่มี{ $entrants } หยุดที่ { $winner }
raffle-winners = { $count ->
    [0] กิจกรรมแจก **{ $prize }** จบแล้ว
   *[other] { $kind ->
        [more] 🎉 ได้ **{ $prize }** ด้วยเช่นกัน: { $mentions }
        [successors] 🎉 ลำดับถัดไป { $mentions } ได้ **{ $prize }**!
       *[first] 🎉 { $mentions } ได้ **{ $prize }**!
    }
}
raffle-outdated = ⚠️ มี { $count } รางวัลถูกเรียกคืนในภายหลัง ดูผู้ชนะปัจจุบันได้ที่โพสต์ของกิจกรรม
raffle-claim-by = กด **รับรางวัล** ภายใน { $when } ไม่เช่นนั้นรางวัลจะตกเป็นของลำดับถัดไป
raffle-claim-any-time = กด **รับรางวัล** ได้เลย
raffle-all-claimed = ✅ รับแล้ว

raffle-entered = 🎟️ { $state ->
    [already] คุณเข้าร่วมอยู่แล้ว
   *[new] คุณเข้าร่วมแล้ว
} มี **{ $entries } สิทธิ์**
raffle-chance = ตอนนี้คุณมีโอกาส **{ $chance }** จาก{ $entrants }
raffle-chance-of-first = ตอนนี้คุณมีโอกาสถูกสุ่มเป็นคนแรก **{ $chance }** จาก{ $entrants } และจะสุ่ม { $winners } คน
raffle-ends = กิจกรรมสิ้นสุด { $when }
raffle-withdraw = ถอนตัว
raffle-withdrawn = คุณถอนตัวแล้ว เข้าร่วมใหม่ได้จนกว่ากิจกรรมจะจบ
raffle-no-entrants = ไม่มีใครเข้าร่วม
raffle-erased-entrants = ไม่แสดงเพราะลบข้อมูลของตนแล้ว: { $count } คน
raffle-export = ส่งออก
raffle-overview = กิจกรรมแจกรางวัล
raffle-none-yet = ยังไม่มีกิจกรรมแจกรางวัลที่นี่ ผู้จัดเริ่มได้ด้วย `/giveaway`
raffle-numbered = { $label } { $number }

raffle-you-claimed = ✅ คุณรับ **{ $prize }** แล้ว
raffle-your-coins = 🪙 พร้อม { $coins } ซึ่งจ่ายครั้งเดียว ดูได้ที่ `/coins balance`
raffle-your-secret =
    🔑 มีแค่คุณที่เห็น: `{ $secret }`
    -# กด **รับรางวัล** ดูซ้ำได้ทุกเมื่อ
raffle-secret-attached = 🔑 รางวัลลับของคุณอยู่ในไฟล์ และมีแค่คุณที่เห็น กด **รับรางวัล** ดูซ้ำได้ทุกเมื่อ
raffle-no-secret-yet = { $host } ยังไม่ได้ใส่รหัสลับของรางวัลนี้ โปรดสอบถาม แล้วกด **รับรางวัล** อีกครั้ง
raffle-host-is-told = ผู้จัด ({ $host }) จะเห็นว่าคุณรับแล้ว
raffle-claims = การรับรางวัล
raffle-claims-count = รับแล้ว **{ $claimed } จาก { $winners }**
raffle-claims-made = ✅ รับแล้ว { $when }
raffle-claims-untold = ยังไม่ประกาศ
raffle-claims-open = ยังไม่กดรับ
raffle-claims-secret = 🔑 { $secret ->
    [seen] ดูแล้ว
    [stored] ยังไม่ได้ดู
   *[none] ⚠️ ต้องใส่รหัสลับ
}
raffle-claims-coins = 🪙 { $coins ->
    [paid] จ่ายแล้ว
    [not-payable] จ่ายไม่ได้
   *[unpaid] ยังไม่จ่าย
}
raffle-claims-lost = ❌ { $name } ถูกแทนที่ { $when }: { $why }
raffle-claims-file = ผู้ชนะปัจจุบันและผู้ชนะเดิมทุกคน พร้อมเวลาที่กดรับ เวลาหมดเขต หรือเวลาที่ถูกแทนที่ (UTC)
raffle-secrets = รางวัลลับ
raffle-form-secrets = บรรทัดละหนึ่งรหัส เริ่มจากรางวัลใหญ่สุด
raffle-form-secrets-hint = เฉพาะผู้ชนะรางวัลนั้นจะเห็น คุณเปิดดูอีกไม่ได้
raffle-form-first-place = บรรทัดแรกเป็นของอันดับที่
raffle-secrets-stored = { $count ->
    [1] เก็บรหัสลับของอันดับที่ { $first } แล้ว
   *[other] เก็บรหัสลับ { $count } รายการของอันดับที่ { $first } ถึง { $last } แล้ว
} ผู้ชนะดูได้เมื่อกด **รับรางวัล**
raffle-secrets-count = 🔑 รางวัลที่มีรหัสลับ: { $stored } จาก { $prizes }
raffle-bad-first-place = อันดับของบรรทัดแรกต้องเป็นตัวเลข เช่น 1
raffle-secrets-cut = กล่องเต็ม Discord จึงอาจตัดข้อความทิ้ง และยังไม่ได้เก็บ โปรดแบ่งใส่รหัสลับทีละส่วน
raffle-long-secret = รหัสลับของอันดับที่ { $place } ยาวเกินขีดจำกัด { $most } ตัวอักษร จึงยังไม่ได้เก็บ
raffle-blank-secret = บรรทัดของอันดับที่ { $place } ว่างอยู่ จึงยังไม่ได้เก็บ ให้ลบบรรทัดนั้น หรือหากจะข้ามอันดับ ให้ใส่รหัสลับที่เหลือแยกอีกครั้ง
raffle-no-secrets = ไม่พบรหัสลับ ให้ใส่บรรทัดละหนึ่งรหัส

raffle-edit = แก้ไข
raffle-repost = โพสต์ใหม่ที่นี่
raffle-end-now = จบเลย
raffle-cancel = ยกเลิกกิจกรรม
raffle-reroll-all = สุ่มใหม่ทุกคน
raffle-reroll-by-id = สุ่มใหม่ตาม ID
raffle-undo-removal = นำกลับเข้ามา
raffle-find = หาผู้เข้าร่วม
raffle-stop = หยุดจัดซ้ำ
raffle-keep-repeating = จัดซ้ำต่อ
raffle-stop-question = หยุดจัดซ้ำไหม? กิจกรรมชุดนี้จะไม่เริ่มครั้งใหม่ ส่วนที่เริ่มแล้วจะดำเนินต่อจนจบ
raffle-stopped = หยุดจัดซ้ำแล้ว
raffle-remove-menu = นำผู้เข้าร่วมออก
raffle-remove-or-restore = นำออก หรือนำกลับเข้ามา
raffle-reroll-menu = สุ่มใหม่แทนผู้ชนะหนึ่งคน
raffle-move-menu = ย้ายไปช่องอื่น
raffle-deeds-are-public = การแก้ไข การนำคนออก การจบก่อนกำหนด และการสุ่มใหม่จะโพสต์ในช่องและลงในบันทึกผล พร้อมชื่อและเหตุผลของคุณ
raffle-deed = { $deed ->
    [edit] แก้ไขกิจกรรม
    [end] จบกิจกรรมตอนนี้
    [cancel] ยกเลิกกิจกรรม
    [remove] นำ { $name } ออก
    [restore] นำ { $name } กลับ
    [reroll] สุ่มใหม่แทน { $name }
    [reroll-erased] สุ่มใหม่แทนผู้ชนะที่ลบข้อมูล
    [reroll-all] สุ่มผู้ชนะใหม่ทุกคน
   *[reroll-by-id] สุ่มใหม่แทนผู้ชนะหนึ่งคน
}
raffle-check-secrets = { $done } รางวัลที่คุณแก้ชื่อหรือเปลี่ยนยังใช้รหัสลับเดิมของอันดับนั้น โปรดตรวจดูที่ **รางวัลลับ**
raffle-done = { $deed ->
    [edit] แก้ไขแล้ว
    [end] จบแล้ว ต่อไปคือการสุ่ม
    [cancel] ยกเลิกแล้ว
    [remove] นำออกแล้ว คนนี้จะเข้าร่วมอีกไม่ได้ เว้นแต่คุณนำกลับเข้ามาก่อนปิดรับ
    [restore] นำกลับเข้ามาแล้ว
   *[reroll] สุ่มใหม่แล้ว
}
raffle-reposting = กำลังโพสต์ใน { $channel }
raffle-form-prize = รางวัล
raffle-form-prizes = รางวัล เริ่มจากใหญ่สุด คั่นด้วย |
raffle-form-description = รายละเอียด
raffle-form-winners = จำนวนผู้ชนะ
raffle-form-ends = สิ้นสุด (เว้นว่างเพื่อคงเดิม)
raffle-form-ends-hint = 2 ชั่วโมง หรือ 2027-01-05 18:00
raffle-form-why = เหตุผล (ทุกคนจะเห็น)
raffle-form-winner-id = ID สมาชิกของผู้ชนะ
raffle-form-name = บางส่วนของชื่อ หรือ ID สมาชิก
raffle-needs-reason = โปรดระบุเหตุผล ซึ่งจะแสดงให้ผู้เข้าร่วมเห็นและลงในบันทึกผล
raffle-no-member-id = นี่ไม่ใช่ ID สมาชิก ดู ID ของผู้ชนะได้ในไฟล์ที่ /wheel raffles
raffle-edited-meanwhile = มีคนแก้หัวข้อเดียวกันขณะที่คุณเปิดแบบฟอร์มอยู่ จึงยังไม่ได้แก้ไข หากส่งอีกครั้งจะทับข้อความนี้: “{ $now }”
raffle-found = { $count ->
    [0] ไม่มีผู้เข้าร่วมที่ตรงกับ “{ $typed }” รายชื่อนี้ใช้ชื่อของสมาชิก ณ ตอนที่เข้าร่วม
   *[other] พบ **ผู้เข้าร่วม { $count } คน** ที่ตรงกับ “{ $typed }”
}
raffle-found-removed = ❌ { $name } ถูกนำออก
raffle-found-more = นี่คือ { $shown } คนที่ใกล้เคียงที่สุด พิมพ์ชื่อให้ยาวขึ้น หรือใช้ ID สมาชิก

raffle-not-a-host = การจัดกิจกรรมต้องมีสิทธิ์ **จัดการเซิร์ฟเวอร์**, **จัดการกิจกรรม** หรือบทบาทผู้จัดจาก `/settings`
raffle-not-a-host-by-role = การจัดกิจกรรมต้องมีสิทธิ์ **จัดการเซิร์ฟเวอร์**, **จัดการกิจกรรม** หรือบทบาท { $role }
raffle-not-its-host = เฉพาะผู้จัด และสมาชิกที่มีสิทธิ์จัดการเซิร์ฟเวอร์หรือจัดการกิจกรรมเท่านั้นที่จัดการได้
raffle-end-has-passed = เวลาสิ้นสุดนั้นผ่านไปแล้ว โปรดระบุเวลาที่ช้ากว่านี้
raffle-ended-unposted = เวลาสิ้นสุดผ่านไปก่อนที่จะได้โพสต์ โปรดใช้คำสั่งอีกครั้งโดยระบุเวลาที่ช้ากว่านี้
raffle-ends-before-start = กิจกรรมจะจบก่อนเริ่ม เวลาทั้งสองนับจากตอนนี้ โปรดระบุเวลาสิ้นสุดที่ช้ากว่านี้
raffle-has-not-started = กิจกรรมนี้ยังไม่เริ่ม จะเปิดรับ { $when }
raffle-has-closed = กิจกรรมนี้ปิดรับแล้ว รายชื่อจึงเปลี่ยนไม่ได้อีก
raffle-was-cancelled = กิจกรรมนี้ถูกยกเลิกแล้ว
raffle-lacks-role = ต้องมีบทบาท { $role } จึงจะเข้าร่วมได้
raffle-too-new = ต้องอยู่ในเซิร์ฟเวอร์ครบ { $days } วันจึงจะเข้าร่วมได้
raffle-old-enough = คุณจะอยู่ครบกำหนด { $when }
raffle-you-were-removed = ผู้จัดนำคุณออกจากกิจกรรมนี้ คุณจึงเข้าร่วมอีกไม่ได้
raffle-full = กิจกรรมนี้เต็มแล้ว รับได้สูงสุด { $most } คน
raffle-not-entered = คุณไม่ได้เข้าร่วมกิจกรรมนี้
raffle-not-an-entrant = สมาชิกคนนี้ไม่ได้เข้าร่วมกิจกรรมนี้
raffle-not-removed = ไม่มีใครให้นำกลับ คนนี้กลับเข้ามาแล้วหรือลบข้อมูลไปแล้ว
raffle-list-is-public = ปิดรับแล้ว กิจกรรมจึงต้องเข้าสู่การสุ่ม หลังจากนั้นสุ่มใหม่แทนผู้ชนะได้
raffle-not-announced = ต้องประกาศผู้ชนะก่อนจึงจะสุ่มใหม่ได้
raffle-not-a-winner = คนนี้ไม่ใช่ผู้ชนะปัจจุบัน อาจมีการสุ่มใหม่ไปแล้ว กด **จัดการ** เพื่อดูผู้ชนะ
raffle-too-few-left = { $left ->
    [0] ผู้เข้าร่วมถูกสุ่มไปครบแล้ว จึงไม่เหลือใครมารับรางวัล
   *[other] เหลือผู้เข้าร่วมที่ยังไม่ถูกสุ่มเพียง { $left } คน จึงแทนได้ไม่ครบ ให้สุ่มใหม่ทีละคน
}
raffle-unchanged = ทำแล้วก็ไม่มีอะไรเปลี่ยน
raffle-no-access-there = บอทโพสต์ใน { $channel } ไม่ได้ กิจกรรมจึงอยู่ที่เดิม ที่นั่นบอทต้องมีสิทธิ์: **{ $permissions }**
raffle-coins-need-a-manager = ผู้ชนะกิจกรรมนี้จะได้เหรียญใหม่ จึงต้องมีสิทธิ์ **จัดการเซิร์ฟเวอร์**
raffle-no-prize-for-you = คุณไม่มีรางวัลให้รับในกิจกรรมนี้ หากมีรางวัลตกถึงคุณ บอทจะแท็กแจ้ง
raffle-prize-has-passed = รางวัลของคุณถูกส่งต่อเมื่อ { $when } เหตุผล: { $why }
raffle-no-such-prize = ไม่มีอันดับที่ { $place } จึงยังไม่ได้เก็บ กิจกรรมนี้มี { $prizes } อันดับ
raffle-secret-was-seen = ผู้ชนะอันดับที่ { $place } ดูรหัสลับไปแล้ว รหัสจึงคงเดิมและไม่ได้เก็บของใหม่
raffle-secret-is-spent = ผู้ชนะเดิมเห็นรหัสลับที่คุณใส่ให้อันดับที่ { $place } แล้ว จึงยังไม่ได้เก็บ ต้องใช้รหัสใหม่
raffle-too-many-series = เซิร์ฟเวอร์นี้มีกิจกรรมจัดซ้ำครบขีดจำกัด { $most } ชุดแล้ว ให้หยุดสักชุดใน `/wheel raffles` ก่อน
raffle-not-repeating = กิจกรรมนี้ไม่ได้จัดซ้ำแล้ว
