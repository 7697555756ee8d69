command-settings = เลือกว่าจะเปิดเกมใด ที่ไหน และจำกัดเท่าไร

settings-title = การตั้งค่า
settings-game-off = **{ $game }** ปิดอยู่
settings-game-off-in = **{ $game }** ปิดอยู่ เมื่อเปิดจะเล่นได้เฉพาะใน { $channels }
settings-game-everywhere = **{ $game }** เปิดในทุกช่อง
settings-game-in = **{ $game }** เปิดใน { $channels }
settings-new-games-only = มีผลกับเกมใหม่ เกมที่เล่นอยู่ยังเล่นต่อจนจบได้
settings-turn-off = ปิด
settings-turn-on = เปิด
settings-channels-purpose = เมนูนี้จำกัด { $game } ไว้ในบางช่องและเธรดของช่องนั้น หากไม่เลือกจะเล่นได้ทุกที่
settings-channels = ช่องสำหรับ { $game }: ทั้งหมด

settings-coins = เหรียญ
settings-largest-bet = เดิมพันสูงสุด: **{ $largest }**
settings-cap = เกมระเบิดจ่ายสูงสุด **{ $cap }** ของเดิมพัน
settings-gifts-on = การให้เหรียญระหว่างสมาชิก: **เปิด**
settings-gifts-off = การให้เหรียญระหว่างสมาชิก: **ปิด**
settings-limits = ขีดจำกัด
settings-turn-gifts-off = ปิดการให้เหรียญ
settings-turn-gifts-on = เปิดการให้เหรียญ
settings-largest-bet-input = เดิมพันสูงสุด (10 ถึง 1b)
settings-cap-input = เพดานเกมระเบิด (2 ถึง 1000 เท่า)
settings-bet-too-small = เดิมพัน { $bet } น้อยเกินกว่าจะเล่นได้ เดิมพันสูงสุดตั้งได้ตั้งแต่ 10 ถึงหนึ่งพันล้านเหรียญ
settings-unchanged = ไม่มีอะไรเปลี่ยน

settings-raffles = กิจกรรมแจกรางวัล
settings-no-host-role = ผู้จัด: สมาชิกที่มีสิทธิ์จัดการเซิร์ฟเวอร์หรือจัดการกิจกรรม
settings-host-role = ผู้จัด: { $role } และสมาชิกที่มีสิทธิ์จัดการเซิร์ฟเวอร์หรือจัดการกิจกรรม
settings-beacon-on = เลขสุ่มสาธารณะ: **เปิด**
settings-beacon-off = เลขสุ่มสาธารณะ: **ปิด**
settings-beacon-meaning = เลขสุ่มสาธารณะจาก drand ทำให้แม้แต่บอทก็เลือกผู้ชนะเองไม่ได้ ผู้จัดเปิดหรือปิดเองได้ด้วย `beacon`
settings-turn-beacon-off = ปิดเลขสุ่มสาธารณะ
settings-turn-beacon-on = เปิดเลขสุ่มสาธารณะ
settings-host-role-purpose = เมนูนี้ใช้เลือกบทบาทที่จัดกิจกรรมแจกรางวัลได้ด้วย
settings-host-role-menu = บทบาทผู้จัด: ไม่มี

settings-region = ภาษาและเวลา
settings-language = ภาษาของข้อความสาธารณะ: **{ $language }**
settings-language-auto = ตามที่ตั้งใน Discord
settings-language-choice = ข้อความสาธารณะ: { $language }
settings-language-purpose = เมนูนี้ใช้เลือกภาษาของข้อความสาธารณะ ส่วนคำตอบส่วนตัวจะใช้ภาษาของสมาชิกแต่ละคน
settings-zone = เขตเวลา: **{ $zone }**
settings-zone-meaning = วันที่ที่พิมพ์และเดือนของการจัดอันดับจะยึดตามเขตเวลานี้
settings-zone-input = เขตเวลา
settings-zone-hint = Asia/Bangkok, Europe/Berlin หรือ UTC
settings-bad-zone = บอทไม่รู้จักเขตเวลานี้ ให้ใช้ชื่อแบบ Asia/Bangkok, Europe/Berlin หรือ UTC
settings-near-zones = ชื่อที่ใกล้เคียง: { $zones }

settings-page = `/settings` ให้สมาชิกที่มีสิทธิ์จัดการเซิร์ฟเวอร์ปิดแต่ละเกมหรือจำกัดไว้ในบางช่อง จำกัดเดิมพัน ปิดการให้เหรียญ กำหนดบทบาทผู้จัดกิจกรรมแจกรางวัล และตั้งภาษากับเขตเวลา
