lists-line = บรรทัดที่ { $number }
lists-row = แถวที่ { $number }
lists-quote = “{ $text }”
lists-and-more = { $first } และอีก { $more }
lists-entries = { $count } รายการ

lists-legacy-encoding = ไฟล์ไม่ใช่ UTF-8 จึงอ่านเป็น { $encoding } หากตัวอักษรเพี้ยน ให้บันทึกเป็น UTF-8
lists-one-sheet = อ่านเฉพาะชีตที่ { $number } จาก { $of } ชีต หากจะใช้ชีตอื่น ให้บันทึกแยกเป็นอีกไฟล์
lists-columns = { $count ->
   *[other] คอลัมน์
} { $letters }
lists-names-from = ชื่อมาจาก{ $names }
lists-names-and-weights-from = ชื่อมาจาก{ $names } น้ำหนักมาจากคอลัมน์ { $weights }
lists-unused-numbers = ไม่ได้ใช้คอลัมน์ใดเป็นน้ำหนัก หากจะใช้ให้ตั้งคอลัมน์น้ำหนัก
lists-no-header = ไม่พบหัวตาราง จึงนับแถวแรกเป็นรายการด้วย
lists-commas-in-names = หนึ่งบรรทัดคือหนึ่งชื่อ รวมจุลภาคด้วย
lists-both-separators = ที่นี่ใช้ทั้งจุลภาคและอัฒภาคคั่นชื่อ หากชื่อมีจุลภาค ให้ใส่บรรทัดละชื่อ
lists-conjunction = อ่าน { $word } ตัวสุดท้ายเป็นจุลภาค
lists-markers = เลขข้อหรือสัญลักษณ์นำหน้าไม่นับเป็นส่วนของชื่อ
lists-addresses = ตัดอีเมลที่อยู่ข้างชื่อออกจาก { $count } ชื่อ
lists-senders = ทุกคนที่พิมพ์ในแชทนับคนละครั้ง
lists-rejoined = คนที่เข้าร่วมหลายครั้งนับครั้งเดียว จึงตัดออก { $count } แถว
lists-weightless = ตัด { $entries } ที่น้ำหนักเป็นศูนย์หรือติดลบออก รายการแรกอยู่{ $place }
lists-duplicates = ชื่อซ้ำ { $count } รายการ
lists-duplicates-found = พบ{ $duplicates }: { $names } ชื่อที่ใส่สองครั้งจะนับสองครั้ง ใช้ dedupe เพื่อเก็บเฉพาะครั้งแรก
lists-duplicates-dropped = dedupe ตัด{ $duplicates } โดยเก็บครั้งแรกของ { $names }
lists-passed-over = ข้าม{ $things }
lists-passed-title = ชื่อเรื่อง
lists-passed-around = ข้อความรอบตาราง
lists-passed-header = หัวตารางใน{ $place }
lists-passed-total = ยอดรวมใน{ $place }
lists-passed-headings = { $count ->
    [1] หัวข้อใน{ $place }
   *[other] หัวข้อ { $count } แห่ง (เริ่ม{ $place })
}
lists-passed-unnamed = { $count ->
    [1] แถวที่ไม่มีชื่อ 1 แถว ({ $place })
   *[other] แถวที่ไม่มีชื่อ { $count } แถว (เริ่ม{ $place })
}
lists-passed-no-people = { $count ->
    [1] แถวที่ไม่ใช่คน 1 แถว ({ $place })
   *[other] แถวที่ไม่ใช่คน { $count } แถว (เริ่ม{ $place })
}
lists-passed-absent = คนที่ไม่ได้เข้าร่วม { $count } คน (เริ่ม{ $place })

lists-too-large = รายชื่อใหญ่เกินขีดจำกัด { $limit } MiB ให้เก็บไว้เฉพาะชื่อและน้ำหนัก
lists-workbook-limit = { $what ->
    [xml] เวิร์กบุ๊กมีชิ้นส่วน XML เช่น เซลล์ทั้งที่ว่างและมีข้อมูล เกินขีดจำกัด { $limit } ชิ้น
    [strings] เวิร์กบุ๊กมีสตริงที่ใช้ร่วมกันเกินขีดจำกัด { $limit } รายการ
    [styles] สไตล์ ชื่อ และรายการชีตของเวิร์กบุ๊กใหญ่เกินขีดจำกัด { $limit } MiB
    [cell] เซลล์หรือแท็กในเวิร์กบุ๊กยาวเกินขีดจำกัด { $limit } MiB
    [depth] XML ของเวิร์กบุ๊กซ้อนกันเกินขีดจำกัด { $limit } ชั้น
   *[size] เวิร์กบุ๊กเมื่อแตกไฟล์แล้วใหญ่เกินขีดจำกัด { $limit } MiB
} ให้บันทึกชีตรายชื่อเป็น CSV
lists-too-many-entries = รายชื่อเกินขีดจำกัด { $limit } รายการ ให้ใส่น้ำหนักแทนการใส่ชื่อซ้ำ หรือแบ่งรายชื่อ
lists-too-many-cells = ตารางเกินขีดจำกัด { $columns } คอลัมน์ หรือ { $cells } เซลล์ที่มีข้อมูล ให้เก็บไว้เฉพาะชื่อและน้ำหนัก แถวละรายการ
lists-long-label = ชื่อใน{ $place } ({ $value }) ยาวเกินขีดจำกัด { $limit } ตัวอักษร ให้ย่อลง หรือใส่บรรทัดละชื่อ
lists-empty = ไม่มีใครให้สุ่ม เพราะรายชื่อว่างเปล่า ให้ใส่บรรทัดละชื่อ
lists-all-weightless = ไม่มีใครให้สุ่ม เพราะน้ำหนักทั้งหมดเป็นศูนย์หรือติดลบ ให้ใส่น้ำหนักมากกว่าศูนย์สักคน
lists-wrong-kind = นี่คือ{ $kind ->
    [binary] ไฟล์ไบนารี
    [nested] ไฟล์ zip ซ้อน zip
    [doc] ไฟล์ Office รุ่นเก่า (.xls, .doc) หรือเวิร์กบุ๊กที่มีรหัสผ่าน
    [docx] เอกสาร Word
    [pptx] ไฟล์ PowerPoint
    [xlsb] เวิร์กบุ๊กไบนารี (.xlsb)
    [ods] ไฟล์ OpenDocument (.ods)
    [odt] ไฟล์ OpenDocument (.odt)
    [pdf] ไฟล์ PDF
    [rtf] เอกสาร Rich Text (RTF)
    [html] เอกสาร HTML
    [xml] เอกสาร XML
    [json] ไฟล์ JSON
    [png] รูป PNG
    [jpg] รูป JPEG
    [gif] รูป GIF
    [webp] รูป WebP
    [gz] ไฟล์บีบอัด gzip
   *[other] ไฟล์ชนิด .{ $kind }
} ไม่ใช่รายชื่อ ให้บันทึกชื่อเป็นไฟล์ข้อความ CSV, TSV หรือ xlsx หรือวางชื่อลงมา
lists-damaged = ไฟล์เสียหรือล็อกด้วยรหัสผ่าน ให้บันทึกใหม่ หรือวางชื่อลงมา
lists-not-one-file = ใน zip มี { $count } ไฟล์ ให้แตกไฟล์แล้วส่งเฉพาะไฟล์ที่มีรายชื่อ
lists-damaged-text = ข้อความใน{ $place } เสียหาย ให้พิมพ์บรรทัดนั้นใหม่ แล้วบันทึกเป็น UTF-8
lists-flaw = { $flaw ->
    [ambiguous] กำกวม เพราะเครื่องหมายอาจคั่นหลักพันหรือทศนิยม ให้เขียนแบบ 1000 หรือ 1.5
    [comma] มีจุลภาค ให้เขียนแบบ 1000 หรือ 1.5
    [fine] มีทศนิยมเกินขีดจำกัดหกตำแหน่ง ให้ปัดเศษ
    [large] เกินขีดจำกัดหนึ่งพันล้าน (1000000000) ให้ลดน้ำหนักลงตามสัดส่วน
   *[other] ไม่ใช่ตัวเลข ให้เขียนแบบ 3 หรือ 0.5
}
lists-bad-weight = น้ำหนักใน{ $place } ({ $value }) { $flaw } หากไม่ใช้น้ำหนัก ให้ตั้งคอลัมน์น้ำหนักเป็น none
lists-bad-suffix = รายการใน{ $place } ({ $value }) ลงท้ายด้วยน้ำหนักที่{ $flaw } หากทั้งหมดเป็นชื่อ ให้เติม *1 ต่อท้าย
lists-no-weight = ชื่อใน{ $place } ({ $value }) ไม่มีน้ำหนัก ให้ใส่น้ำหนัก (0 คือตัดออก) หรือตั้งคอลัมน์น้ำหนักเป็น none
lists-extra-cell = { $place } มีเซลล์มากกว่าหัวตาราง โดย { $value } เกินมา ชื่อที่มีจุลภาคให้ใส่ในเครื่องหมายคำพูด และเขียนตัวเลขแบบ 1000 หรือ 1.5
lists-formula-error = ชื่อใน{ $place } เป็นข้อผิดพลาดของสเปรดชีต { $value } ให้แก้สูตรหรือลบแถวนั้น
lists-no-such-column = ตารางไม่มีคอลัมน์ { $value } คอลัมน์ที่มีคือ { $columns }
lists-shared-header = มีหลายคอลัมน์ชื่อ { $value } ให้เลือกด้วยเลขลำดับ เช่น #{ $number }
lists-no-names = คอลัมน์ { $value } ว่างเปล่า ให้กรอกชื่อ หรือเลือกคอลัมน์ที่มีชื่อ
lists-same-column = คอลัมน์เดียวเป็นทั้งชื่อและน้ำหนักไม่ได้ ให้เลือกคอลัมน์อื่น หรือตั้งคอลัมน์น้ำหนักเป็น none

lists-comma-in-weight = รายการใน{ $place } ({ $value }) กำกวม: จุลภาคอาจเป็นส่วนของน้ำหนัก หรือขึ้นชื่อใหม่
lists-number-after-colon = รายการใน{ $place } ({ $value }) กำกวม: ตัวเลขหลังเครื่องหมาย : อาจเป็นน้ำหนักหรือส่วนของชื่อ
lists-text-and-number = รายชื่อกำกวม: ตัวเลขใน{ $place } ({ $value }) อาจเป็นน้ำหนักหรือไม่ก็ได้
lists-heading-or-name = รายชื่อกำกวม: { $place } ({ $value }) อาจเป็นหัวข้อหรือชื่อ
lists-numbering-or-name = รายชื่อกำกวม: { $place } ({ $value }) อาจขึ้นต้นด้วยเลขข้อหรือส่วนของชื่อ
lists-comma-in-name = รายชื่อกำกวม: { $value } อาจเป็นชื่อเดียวหรือหลายชื่อ
lists-one-or-two = รายชื่อกำกวม: { $value } อาจเป็นชื่อเดียวหรือสองชื่อ
lists-chat-log = ดูเหมือนข้อความแชทมากกว่ารายชื่อ: { $place } คือ { $value }
lists-which-names = ชื่ออยู่คอลัมน์ไหน? ตั้งคอลัมน์เป็นหนึ่งในนี้: { $columns }
lists-which-weights = น้ำหนักอยู่คอลัมน์ไหน? ตั้งคอลัมน์น้ำหนักเป็น none หรือหนึ่งในนี้: { $columns }
lists-perhaps-weights = รายชื่อกำกวม: ตัวเลขในคอลัมน์ { $column } อาจเป็นน้ำหนักหรืออย่างอื่น เช่น รหัสหรือคำตอบของคำถาม

lists-answer-names = ชื่อ: { $column }
lists-answer-weights = น้ำหนัก: { $column }
lists-answer-no-weights = ไม่ใช้น้ำหนัก
lists-answer = { $way ->
    [weights] ตัวเลขคือน้ำหนัก
    [headings] ตัดหัวข้อออก
    [names] เก็บไว้เป็นชื่อ
    [numbering] ตัดเลขข้อออก
    [semicolons] แยกที่ ;
    [commas] แยกทุกจุลภาค
    [split] สองชื่อ
    [whole] ชื่อเดียว
    [thousands] หลักพัน
    [decimals] ทศนิยม
    [senders] ทุกคนที่พิมพ์
    [lines] ทุกบรรทัด
   *[text] เป็นส่วนของชื่อ
}
lists-sample = { $entries }: { $names }
lists-sample-unknown = จะรู้รายการก็ต่อเมื่อเลือกแล้ว
lists-weighted-name = { $name } × { $weight }

lists-read = อ่านได้ { $entries } { $weighted ->
    [yes] ถ่วงน้ำหนัก
   *[no] ไม่ถ่วงน้ำหนัก
}
lists-see-flags = (ดู --column และ --weight-column)
lists-choose-flag = เลือกวิธีอ่าน:

lists-flattened = อ่านได้เป็นชื่อเดียว เพราะ Discord เปลี่ยนการขึ้นบรรทัดในตัวเลือกเป็นช่องว่าง ให้คั่นชื่อด้วยจุลภาค หรือวางลงในกล่องบรรทัดละชื่อ
lists-paste = วางรายชื่อ
lists-box-title = รายชื่อ
lists-box-label = บรรทัดละหนึ่งชื่อ
lists-box-hint =
    แอน
    โบ *3
    ใจดี, สมชาย
lists-box-was-full = ⚠️ กล่องเต็ม รายชื่อจึงอาจถูกตัดท้าย หากยาวกว่านี้ให้ส่งเป็น `file`
lists-preview-of-file = ตัวอย่างของ { $file }
lists-preview-of-names = ตัวอย่างรายชื่อของคุณ
lists-summary = **{ $entries }** { $weighted ->
    [yes] ถ่วงน้ำหนัก
   *[no] ไม่ถ่วงน้ำหนัก
}:
lists-choose = คุณหมายถึงแบบไหน?
lists-choose-and-go = คุณหมายถึงแบบไหน? บอทจะทำต่อตามแบบที่คุณกด
lists-keep-duplicates = เก็บชื่อซ้ำ
lists-drop-duplicates = ตัดชื่อซ้ำ
lists-edit = แก้ไขชื่อ
lists-name-menu = คอลัมน์ชื่อ
lists-weight-menu = คอลัมน์น้ำหนัก
lists-done = เรียบร้อย
lists-role-is-no-name = บทบาทไม่ใช่ชื่อ หากจะสุ่มจากสมาชิกในบทบาท ให้ใช้ตัวเลือก role
lists-pick-not-alone = สมาชิกที่เลือกต้องอยู่เดี่ยว ๆ ให้ใส่จุลภาคคั่นจากข้อความอื่น
