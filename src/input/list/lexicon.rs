//! The words that the reader knows, in lower case and with spaces for punctuation.
//!
//! Those in languages other than English are model-translated.

/// May be a whole name, or either half of one.
pub const NAME: &str = "\
    name|names|namen|nom|noms|nombre|nombres|nome|nomes|naam|namn|navn|nimi|nazwa|jméno|név|\
    isim|ad|adı|nama|tên|pangalan|jina|nume|имя|имена|ім я|όνομα|名前|お名前|名字|이름|ชื่อ|नाम|नामों|नाव|নামের|\
    নাম|பெயர்|పేరు|ಹೆಸರು|പേര്|નામ|ਨਾਮ|الاسم|الإسم|اسم|الأسماء|نام|שם";
pub const FULL_NAME: &str = "\
    full name|fullname|display name|name and surname|first and last name|name surname|\
    name list|list of names|vollständiger name|vor und nachname|anzeigename|namensliste|\
    nom complet|nom et prénom|prénom et nom|nom prénom|nom d affichage|nombre completo|\
    nombre y apellido|nombre y apellidos|nombres y apellidos|apellidos y nombre|\
    apellidos y nombres|nome completo|nome e cognome|cognome e nome|nominativo|\
    volledige naam|imię i nazwisko|nazwisko i imię|ad soyad|adı soyadı|isim soyisim|\
    nama lengkap|nama penuh|daftar nama|họ và tên|họ tên|buong pangalan|jina kamili|фио|\
    ф и о|полное имя|фамилия имя|имя и фамилия|піб|ονοματεπώνυμο|氏名|フルネーム|名簿|姓名|全名|名单|名單|성명|\
    명단|ชื่อ นามสกุล|ชื่อ สกุล|ชื่อนามสกุล|ชื่อและนามสกุล|ชื่อเต็ม|รายชื่อ|รายชื่อนักเรียน|\
    ชื่อนักเรียน|पूरा नाम|नाम सूची|छात्र का नाम|विद्यार्थी का नाम|पूर्ण नाव|পুরো নাম|\
    পূর্ণ নাম|সম্পূর্ণ নাম|নামের তালিকা|শিক্ষার্থীর নাম|ছাত্রের নাম|முழு பெயர்|పూర్తి పేరు|\
    الاسم الكامل|الاسم بالكامل|اسم الطالب|نام کامل|نام و نام خانوادگی|پورا نام|مکمل نام|\
    שם מלא";
pub const FIRST_NAME: &str = "\
    first name|firstname|first names|first|given name|given names|forename|vorname|prénom|\
    prenom|primer nombre|nombre de pila|primeiro nome|nome próprio|voornaam|förnamn|fornavn|\
    etunimi|imię|keresztnév|prenume|nama depan|nama pertama|名|ชื่อจริง|पहला नाम|प्रथम नाम|\
    প্রথম নাম|নামের প্রথম অংশ|الاسم الأول|الاسم الاول|نام کوچک|پہلا نام|שם פרטי";
pub const SURNAME: &str = "\
    last name|lastname|last|surname|family name|nachname|familienname|nom de famille|\
    apellido|apellidos|apellido s|primer apellido|segundo apellido|apellido paterno|\
    apellido materno|sobrenome|apelido|último nome|cognome|achternaam|efternamn|etternavn|\
    efternavn|sukunimi|nazwisko|příjmení|soyad|soyadı|soyisim|nama belakang|nama keluarga|\
    apelyido|фамилия|прізвище|επώνυμο|นามสกุล|สกุล|उपनाम|सरनेम|कुलनाम|अंतिम नाम|आडनाव|পদবি|\
    পদবী|শেষ নাম|উপাধি|নামের শেষ অংশ|اسم العائلة|الاسم الأخير|اللقب|نام خانوادگی|آخری نام|\
    שם משפחה";
/// In the languages that say it first.
pub const LEADING_SURNAME: &str = "姓|姓氏|苗字|성|họ|họ đệm|họ và tên đệm|họ lót|vezetéknév";
pub const PEOPLE: &str = "\
    entrant|entrants|participant|participants|student|students|pupil|pupils|player|players|\
    member|members|person|people|attendee|attendees|contestant|contestants|learner|\
    teilnehmer|teilnehmende|schüler|spieler|élève|élèves|étudiant|joueur|participante|\
    participantes|alumno|alumnos|estudiante|estudiantes|jugador|aluno|alunos|estudante|\
    partecipante|partecipanti|studente|deelnemer|leerling|uczeń|uczestnik|öğrenci|katılımcı|\
    peserta|siswa|học sinh|участник|участники|ученик|студент|учень|参加者|生徒|学生|學生|참가자|학생|\
    นักเรียน|ผู้เข้าร่วม|छात्र|विद्यार्थी|प्रतिभागी|শিক্ষার্থী|ছাত্র|অংশগ্রহণকারী|الطالب|\
    المشارك";
pub const USERNAME: &str = "\
    username|usernames|user name|nickname|benutzername|nom d utilisateur|nombre de usuario|\
    nome de usuário|имя пользователя|ユーザー名|用户名|ชื่อเล่น|ชื่อผู้ใช้";
pub const THINGS: &str = "\
    label|labels|entry|item|items|option|options|choice|choices|user|users|team|teams|prize|\
    prizes|candidate|candidates|employee|customer|guest|handle";
pub const WEIGHTS: &str = "\
    weight|weights|weighting|tickets|entries|chances|chance|odds|quantity|qty|count|votes|\
    multiplier|number of tickets|number of entries|no of tickets|no of entries|of tickets|\
    of entries|ticket count|entry count|total entries|total tickets|raffle tickets|gewicht|\
    gewichtung|lose|anzahl|anzahl lose|anzahl der lose|poids|billets|quantité|\
    nombre de billets|nombre de tickets|participations|peso|boletos|boletas|entradas|\
    participaciones|cantidad|número de boletos|bilhetes|cupons|quantidade|biglietti|quantità|\
    loten|aantal|waga|losy|liczba losów|ağırlık|bilet|bilet sayısı|adet|bobot|tiket|\
    jumlah tiket|kupon|số vé|số lượng|số lượt|trọng số|tiketi|вес|билеты|билетов|количество|\
    количество билетов|шансы|квитки|кількість|重み|口数|応募口数|枚数|チケット|チケット数|权重|權重|票数|票數|数量|數量|\
    抽奖次数|가중치|티켓|티켓 수|응모권|응모권 수|수량|น้ำหนัก|ตั๋ว|จำนวน|จำนวนตั๋ว|สิทธิ์|จำนวนสิทธิ์|คูปอง|\
    จำนวนคูปอง|สลาก|จำนวนสลาก|टिकट|टिकटें|टिकटों की संख्या|प्रविष्टियाँ|प्रविष्टियां|\
    प्रविष्टियों की संख्या|एंट्री|भार|वज़न|वजन|मात्रा|तिकिटे|টিকিট|টিকেট|টিকিট সংখ্যা|\
    টিকিটের সংখ্যা|এন্ট্রি|এন্ট্রি সংখ্যা|ওজন|পরিমাণ|டிக்கெட்|టిక్కెట్లు|الوزن|تذاكر|التذاكر|\
    عدد التذاكر|العدد|الفرص|وزن|تعداد|بلیط|ٹکٹ|משקל|כרטיסים";
/// A header that only mentions one of these may be over weights, or over the answers to a form.
pub const WEIGHT_WORDS: &str = "\
    tickets|entries|chances|lose|billets|boletos|bilhetes|biglietti|loten|tiket|vé|билетов|\
    टिकट|টিকিট|ตั๋ว|สิทธิ์|チケット";
/// These show that their row is a header, and hold neither names nor weights.
pub const OTHER: &str = "\
    timestamp|date|time|email|e mail|email address|e mail address|user email|phone|\
    phone number|mobile|address|city|country|id|user id|student id|id number|number|numbers|\
    no|nr|ticket|ticket number|ticket no|seat|roll|roll no|age|class|grade|group|role|\
    department|section|score|points|amount|status|note|notes|comment|comments|probability|\
    buyer|seller|giver|receiver|sender|recipient|zeitstempel|datum|klasse|nummer|losnummer|\
    telefon|e mail adresse|horodateur|numéro|téléphone|adresse e mail|marca temporal|número|\
    teléfono|correo|correo electrónico|carimbo de data hora|telefone|numero|nomor|\
    отметка времени|номер|телефон|タイムスタンプ|番号|メール|メールアドレス|序号|编号|学号|电话|번호|ประทับเวลา|ลำดับ|\
    เลขที่|หมายเลข|เบอร์โทร|อีเมล|क्रमांक|रोल नंबर|फ़ोन|मोबाइल|ईमेल|ক্রমিক|রোল|নম্বর|ফোন|\
    মোবাইল|ইমেইল|الرقم|رقم|الهاتف";
/// Also head the names when there is no other column.
pub const LONE: &str = "\
    entries|label|labels|email address|e mail address|email|e mail|id|user id|timestamp";
/// Over the groups in a chat's or a meeting's list of people.
pub const GROUPS: &str = "\
    broadcaster|broadcasters|streamer|moderator|moderators|mods|vip|vips|viewers|chatters|\
    users|subscribers|staff|admins|bots|chat bots|online|offline|idle|members|hosts|co hosts|\
    organizers|presenters|panelists|speakers|attendees|participants|guests|contributors|\
    in the meeting|in this meeting|in call|waiting list|waitlist|reserves|moderatoren|\
    zuschauer|warteliste|diffuseur|modérateurs|spectateurs|en ligne|hors ligne|emisor|\
    moderadores|espectadores|en línea|conectado|desconectado|lista de espera|disponível|\
    moderatori|spettatori|стример|модераторы|зрители|в сети|не в сети|配信者|モデレーター|視聴者|オンライン|\
    オフライン|主播|管理员|观众|在线|离线|스트리머|매니저|시청자|ออนไลน์|ออฟไลน์|ผู้ดูแล|ผู้ชม";
pub const YES_OR_NO: &str = "yes|no|true|false|ja|nein|oui|non|sí|sim|não|да|нет|はい|いいえ|是|否";
pub const TOTALS: &str = "\
    total|totals|grand total|sum|summe|gesamt|totale|totaal|razem|toplam|jumlah|tổng|\
    tổng cộng|итого|всего|合計|合计|总计|합계|รวม|कुल|योग|মোট|المجموع";
/// A gradebook's own rows.
pub const NO_PUPILS: &str = "\
    points possible|possible points|max points|maximum points|max score|max marks|out of|\
    class average|overall average|group average|course average|test student|student test|\
    mögliche punkte|gesamtdurchschnitt|klassendurchschnitt|testteilnehmer|points possibles|\
    moyenne générale|moyenne de la classe|puntos posibles|promedio general|\
    promedio de la clase|estudiante de prueba|pontos possíveis|média geral|média da turma|\
    aluno de teste|punti possibili|средний балл|配点|満点|平均点|满分|平均分|คะแนนเต็ม|पूर्णांक|পূর্ণমান";
/// The same, but in a narrow table these may be things to draw.
pub const STATISTICS: &str = "\
    date|due date|points|average|averages|mean|median|maximum|minimum|range|highest|lowest|\
    standard deviation|datum|punkte|durchschnitt|mittelwert|moyenne|fecha|puntos|promedio|\
    pontos|média|gemiddelde|rata rata|среднее|平均|평균|ค่าเฉลี่ย|เฉลี่ย|औसत|গড়|المتوسط";
/// Headers that only a meeting's report has.
pub const JOINING: &str = "\
    join time|leave time|first join|last leave|time joined|time exited|time left|joined at|\
    user action|in meeting duration|attendance duration|name original name|first seen|\
    time in call|beitrittszeit|erster beitritt|benutzeraktion|heure d arrivée|\
    première participation|action de l utilisateur|hora de unión|hora para unirse|\
    primera entrada|acción del usuario|hora de entrada|horário de entrada|primeiro ingresso|\
    время входа|время присоединения|参加時刻|参加時間|最初の参加|加入时间|加入時間|참가 시간|เวลาเข้าร่วม|\
    เวลาที่เข้าร่วม";
pub const DURATIONS: &str = "\
    duration|dauer|durée|duración|duração|durata|duur|durasi|süre|продолжительность|\
    длительность|期間|所要時間|时长|持续时间|기간|ระยะเวลา|अवधि|সময়কাল|المدة";
pub const EMAIL: &str =
    "email|mail|correo|courriel|почта|почты|メール|邮箱|邮件|이메일|อีเมล|ईमेल|ইমেইল";
/// As they are written within a sentence.
pub const CONJUNCTIONS: &str = "\
    or|and|&|oder|und|ou|et|o|y|e|oppure|eller|och|lub|albo|oraz|veya|ve|atau|dan|hoặc|hay|\
    và|или|и|або|或|或者|和|または|또는|หรือ|และ|या|और|বা|অথবা|এবং|أو|او|یا|או";
