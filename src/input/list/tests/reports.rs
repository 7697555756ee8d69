//! What meeting programs, gradebooks and forms export.

use super::*;

#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(entries(saved("export.csv", text)), *expected, "{text}");
        assert_eq!(entries(typed(text)), *expected, "pasted: {text}");
    }
}

const ZOOM: &str = "\
Topic,ID,Host name,Host email,Duration (minutes),Start time,End time,Participants
Algebra,9120044,Pat Host,pat@example.org,45,5/4/2026 9:00,5/4/2026 9:45,4

Name (original name),Email,Join time,Leave time,Duration (minutes),Guest
Ola Berg,ola@example.org,5/4/2026 9:00,5/4/2026 9:10,10,No
Rui Sá,,5/4/2026 9:01,5/4/2026 9:45,44,Yes
Ola Berg,ola@example.org,5/4/2026 9:12,5/4/2026 9:45,33,No
rui sá,,5/4/2026 9:02,5/4/2026 9:03,1,Yes
Ola Berg,berg@example.net,5/4/2026 9:12,5/4/2026 9:45,33,No";

#[test]
fn a_meeting_report_gives_each_person_once() {
    assert_read(&[
        (ZOOM, "Ola Berg|Rui Sá|Ola Berg"),
        (
            "Meeting-ID;Thema;Startzeit;Teilnehmer\n8812;Chor;04.05.2026 18:00;3\n;;;\n\
             Name (Originalname);Benutzer-E-Mail;Beitritt;Austritt;Dauer (Minuten)\n\
             Uwe;;04.05.2026 18:00;04.05.2026 18:10;10\nEva;;04.05.2026 18:00;04.05.2026 19:00;60\n\
             Uwe;;04.05.2026 18:20;04.05.2026 19:00;40",
            "Uwe|Eva",
        ),
        (
            "1. Resumen\nTítulo de la reunión\tCoro\nParticipantes que asistieron\t2\n\n\
             2. Participantes\nNombre\tPrimera entrada\tÚltima salida\tRol\n\
             Paz\t4/5/26, 9:00:00\t4/5/26, 9:30:00\tOrganizador\nLeo\t4/5/26, 9:00:00\t4/5/26, 9:30:00\tAsistente\n\n\
             3. Actividades\nNombre\tHora de entrada\tHora de salida\tDuración\tRol\n\
             Leo\t4/5/26, 9:00:00\t4/5/26, 9:10:00\t10 min\tAsistente\n\n\
             4. Encuestas\nPregunta\tRespuestas\n¿Mañana?\t2",
            "Paz|Leo",
        ),
        (
            "Meeting Summary\nTotal Number of Participants\t2\nMeeting Title\tStand-up\n\n\
             Full Name\tUser Action\tTimestamp\nOla\tJoined\t5/4/2026, 9:00\nOla\tLeft\t5/4/2026, 9:05\n\
             Rui\tJoined\t5/4/2026, 9:06",
            "Ola|Rui",
        ),
        (
            "Meeting Name,Display Name,First Name,Last Name,Attendee Email,Join Time\n\
             Demo,Ola Berg,Ola,Berg,o@example.org,2026-05-04 09:00\nDemo,Guest 1,N/A,N/A,,2026-05-04 09:01\n\
             Demo,Ola Berg,Ola,Berg,o@example.org,2026-05-04 09:20",
            "Ola Berg|Guest 1",
        ),
        (
            "First name,Last name,Email,Duration,Time joined,Time exited\n\
             Ola,Berg,o***@example.org,30 min,9:00 AM,9:30 AM\nRui,,,5 min,9:00 AM,9:05 AM",
            "Ola Berg|Rui",
        ),
        (
            "Attendee Report\nReport Generated:,5/4/2026 10:00\nTopic,Webinar ID,Actual Start Time\nLaunch,812 0044,5/4/2026 9:00\n\
             Host Details,\nAttended,User Name (Original Name),Email,Join Time\nYes,Pat,p@example.org,5/4/2026 9:00\n\
             Attendee Details,\nAttended,User Name (Original Name),First Name,Last Name,Email,Join Time\n\
             Yes,Ola Berg,Ola,Berg,o@example.org,5/4/2026 9:00\nNo,Rui Sá,Rui,Sá,r@example.org,--",
            "Pat|Ola Berg",
        ),
    ]);
    assert!(notes(typed(ZOOM)).contains("counts once, which leaves out 2 rows"));
}

#[test]
fn a_table_that_is_no_report_keeps_its_duplicates() {
    assert_read(&[
        ("Name,Duration\nIntro,3\nIntro,4", "Intro|Intro"),
        (
            "Name,Email,Date\nOla,o@example.org,5/4/2026\nOla,o@example.org,5/5/2026",
            "Ola|Ola",
        ),
        (
            "Red\nName,Tickets\nOla,2\n\nBlue\nTickets,Name\n3,Rui",
            "Ola=2|Rui=3",
        ),
        ("Name,Tickets\nOla,2\n\nRui,1\nEva,1", "Ola=2|Rui|Eva"),
    ]);
}

#[test]
fn a_gradebook_gives_only_its_pupils() {
    let canvas = "Student,ID,SIS Login ID,Section,Quiz (4)\n,,,,Manual Posting\n\
                  Mulige poeng,,,,10\n\"Berg, Ola\",31,ob,7A,9\n\"Student, Test\",99,5f2e,7A,";
    assert_read(&[
        (canvas, "Berg, Ola"),
        (
            "Last Name,First Name,Email Address,Poem\nDate,,,4 May\nPoints,,,100\nClass average,,,80\n\
             Berg,Ola,o@example.org,70\nSá,Max,m@example.org,90",
            "Ola Berg|Max Sá",
        ),
        (
            "Vorname;Nachname;ID-Nummer;Kurs gesamt\nUwe;Roth;4411;7,5\nGesamtdurchschnitt;;;7,5",
            "Uwe Roth",
        ),
        ("Name,Room,Mark\nMean,North,7\nOla,South,8", "Mean|Ola"),
        (
            "Name,Test 1,Test 2\nMax points,20,30\nOla,1,2\nAverage,1,2\nMedian,1,2",
            "Ola",
        ),
    ]);
    assert!(notes(typed(canvas)).contains("2 rows that are not people (the first on line 3)"));
}

#[test]
fn the_halves_of_a_name_are_joined() {
    assert_read(&[
        ("Surname,Given name,Tickets\nBerg,Ola,2", "Ola Berg=2"),
        ("Nom;Prénom\nRoux;Léa", "Léa Roux"),
        ("Name;Vorname\nRoth;Uwe", "Uwe Roth"),
        ("Name;Vorname\nUwe Roth;Uwe", "Uwe Roth"),
        (
            "Nombre,Apellido paterno,Apellido materno\nPaz,Gil,Mora",
            "Paz Gil Mora",
        ),
        (
            "Attendee first name,Attendee last name\nOla,Berg",
            "Ola Berg",
        ),
        ("Фамилия,Имя\nОрлова,Анна", "Анна Орлова"),
        ("姓,名\n山田,花子", "山田 花子"),
        ("Họ,Tên\nTrần,Mai", "Trần Mai"),
        ("เลขที่,ชื่อ,นามสกุล\n1,อรุณ,ใจดี", "อรุณ ใจดี"),
        ("पहला नाम,उपनाम\nआशा,वर्मा", "आशा वर्मा"),
        ("নাম,পদবি\nরিনা,দাস", "রিনা দাস"),
        ("Adı,Soyadı\nEce,Kaya", "Ece Kaya"),
    ]);
}

#[test]
fn headers_and_digits_are_known_in_other_scripts() {
    assert_read(&[
        ("ชื่อ-นามสกุล,จำนวนสิทธิ์\nอรุณ ใจดี,๑๒", "อรุณ ใจดี=12"),
        ("পুরো নাম,টিকিট সংখ্যা\nরিনা,২.৫", "রিনা=2.5"),
        ("पूरा नाम,प्रविष्टियाँ\nआशा,४", "आशा=4"),
        ("الاسم,عدد التذاكر\nهدى,٢٫٥", "هدى=2.5"),
        ("氏名,口数\n花子,３", "花子=3"),
        ("İsim;Adet\nEce;2", "Ece=2"),
        ("নামের তালিকা\nরিনা ×৩\n花子：２\n๐๐๗", "রিনা=3|花子=2|๐๐๗"),
        ("Adi\nNimi\nFirst", "Adi|Nimi|First"),
    ]);
}

#[test]
fn an_address_is_not_published_where_a_name_is_at_hand() {
    assert_read(&[
        (
            "Zeitstempel,Benutzername,Wie heißt du?\n4.5.2026 9:00:00,u@example.org,Uwe",
            "Uwe",
        ),
        (
            "Participant,Your team's name,What's your name?\no@example.org,Reds,Ola",
            "Ola",
        ),
        ("Wer,Email,Guest\nUwe,u@example.org,No", "Uwe"),
        ("ID,Email,Name,Nickname\n1,anonymous,,Ola", "Ola"),
        (
            "Ola Berg <o@example.org>; \"Sá, Rui\" <r@example.org>",
            "Ola Berg|Sá, Rui",
        ),
        ("Username\no@example.org", "o@example.org"),
    ]);
    let pasted =
        typed("Ola (o@example.org) *2\nr@example.org - Rui\nEva, e@example.org\nz@example.org");
    assert_eq!(entries(pasted.clone()), "Ola=2|Rui|Eva|z@example.org");
    assert!(notes(pasted).contains("addresses beside 3 names"));
}

#[test]
fn a_phone_number_is_never_a_weight() {
    assert_read(&[
        ("Ola,+47 912 34 567\nRui,+351912345678", "Ola|Rui"),
        ("Ola\t(555) 010-4477\nRui\t5550104478", "Ola|Rui"),
        ("Ola;০১৭১১২২৩৩৪৪\nRui;০১৮১১২২৩৩৪৪", "Ola|Rui"),
        ("# Sign-ups\nOla\t0911223344\nRui\t0911223355", "Ola|Rui"),
        ("Ola\t1000000\nRui\t250", "Ola=1000000|Rui=250"),
    ]);
}
