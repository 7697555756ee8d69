lists-line = строке { $number }
lists-row = строке { $number }
lists-quote = «{ $text }»
lists-and-more = { $first } и ещё { $more }
lists-entries = { $count ->
    [one] { $count } запись
    [few] { $count } записи
   *[many] { $count } записей
}

lists-legacy-encoding = Файл не в UTF-8 и прочитан как { $encoding }. Если буквы искажены, сохраните его в UTF-8.
lists-one-sheet = Прочитан только лист { $number } из { $of }. Чтобы взять другой, сохраните его отдельным файлом.
lists-columns = { $count ->
    [1] столбца
   *[other] столбцов
} { $letters }
lists-names-from = Имена взяты из { $names }.
lists-names-and-weights-from = Имена взяты из { $names }, веса — из столбца { $weights }.
lists-unused-numbers = Веса не используются; чтобы их учесть, укажите столбец весов.
lists-no-header = Шапка не найдена, поэтому первая строка — тоже запись.
lists-commas-in-names = Каждая строка — одно имя, вместе с запятыми.
lists-both-separators = Имена здесь разделяют и запятые, и точки с запятой. Чтобы запятая осталась в имени, пишите по одному имени в строке.
lists-conjunction = Последнее { $word } прочитано как запятая.
lists-markers = Номера и маркеры списка не входят в имена.
lists-addresses = Убраны адреса почты рядом с именами: { $count }.
lists-senders = Каждый, кто писал в чате, учтён один раз.
lists-rejoined = Кто заходил несколько раз, учтён один раз. Пропущено строк: { $count }.
lists-weightless = Пропущено из-за нулевого или отрицательного веса: { $entries }, первая — в { $place }.
lists-duplicates = { $count ->
    [one] { $count } повтор
    [few] { $count } повтора
   *[many] { $count } повторов
}
lists-duplicates-found = В списке { $duplicates }: { $names }. Имя, указанное дважды, считается дважды; dedupe оставит только первое.
lists-duplicates-dropped = Параметр dedupe убрал { $duplicates } и оставил по одному разу: { $names }.
lists-passed-over = Пропущено: { $things }.
lists-passed-title = название
lists-passed-around = текст вокруг таблицы
lists-passed-header = шапка в { $place }
lists-passed-total = итог в { $place }
lists-passed-headings = { $count ->
    [1] заголовок в { $place }
   *[other] { $count ->
        [one] { $count } заголовок
        [few] { $count } заголовка
       *[many] { $count } заголовков
    } (первый — в { $place })
}
lists-passed-unnamed = { $count ->
    [1] запись без имени в { $place }
   *[other] { $count ->
        [one] { $count } запись
        [few] { $count } записи
       *[many] { $count } записей
    } без имени (первая — в { $place })
}
lists-passed-no-people = { $count ->
    [1] запись не о человеке в { $place }
   *[other] { $count ->
        [one] { $count } запись
        [few] { $count } записи
       *[many] { $count } записей
    } не о людях (первая — в { $place })
}
lists-passed-absent = отсутствовавшие ({ $count }, первый — в { $place })

lists-too-large = Список больше { $limit } МиБ, а это предел. Оставьте только имена и веса.
lists-workbook-limit = { $what ->
    [xml] В книге слишком много элементов XML, например ячеек, даже пустых: предел — { $limit }.
    [strings] В книге слишком много общих строк: предел — { $limit }.
    [styles] Стили, имена и список листов книги занимают слишком много: предел — { $limit } МиБ.
    [cell] В книге слишком длинная ячейка или тег: предел — { $limit } МиБ.
    [depth] В XML книги слишком много уровней вложенности: предел — { $limit }.
   *[size] После распаковки книга слишком велика: предел — { $limit } МиБ.
} Сохраните лист с именами как CSV.
lists-too-many-entries = В списке слишком много записей: предел — { $limit }. Задайте повторяющемуся имени вес или разделите список.
lists-too-many-cells = В таблице слишком много столбцов (предел — { $columns }) или заполненных ячеек (предел — { $cells }). Оставьте только имена и веса, по одной записи в строке.
lists-long-label = Имя { $value } в { $place } длиннее { $limit ->
    [one] { $limit } символа
   *[other] { $limit } символов
}. Сократите его или пишите каждое имя с новой строки.
lists-empty = Выбирать не из кого: в списке нет имён. Пишите по одному имени в строке.
lists-all-weightless = Выбирать не из кого: все веса нулевые или отрицательные. Задайте кому-нибудь вес больше нуля.
lists-wrong-kind = Это { $kind ->
    [binary] двоичный файл
    [nested] zip внутри zip
    [doc] старый файл Office (.xls, .doc) или книга с паролем
    [docx] документ Word
    [pptx] файл PowerPoint
    [xlsb] двоичная книга (.xlsb)
    [ods] файл OpenDocument (.ods)
    [odt] файл OpenDocument (.odt)
    [pdf] PDF
    [rtf] документ RTF
    [html] документ HTML
    [xml] документ XML
    [json] файл JSON
    [png] изображение PNG
    [jpg] изображение JPEG
    [gif] изображение GIF
    [webp] изображение WebP
    [gz] архив gzip
   *[other] файл типа .{ $kind }
}, а не список. Сохраните имена как текст, CSV, TSV или xlsx либо вставьте их.
lists-damaged = Файл повреждён или защищён паролем. Сохраните его заново или вставьте имена.
lists-not-one-file = В архиве { $count ->
    [one] { $count } файл
    [few] { $count } файла
   *[many] { $count } файлов
}. Распакуйте его и пришлите тот, где имена.
lists-damaged-text = Текст в { $place } повреждён. Наберите эту строку заново и сохраните список в UTF-8.
lists-flaw = { $flaw ->
    [ambiguous] можно понять двояко: знак может отделять и тысячи, и дробную часть. Пишите так: 1000 или 1.5
    [comma] содержит запятую. Пишите так: 1000 или 1.5
    [fine] содержит больше шести знаков после точки. Округлите его
    [large] превышает миллиард (1000000000). Уменьшите все веса
   *[other] не является числом. Пишите так: 3 или 0.5
}
lists-bad-weight = Вес { $value } в { $place } { $flaw }. Чтобы прочитать список без весов, укажите none как столбец весов.
lists-bad-suffix = Запись { $value } в { $place } оканчивается весом, который { $flaw }. Если всё это — имя, добавьте после него *1.
lists-no-weight = У имени { $value } в { $place } нет веса. Задайте его (0 исключит имя) или укажите none как столбец весов.
lists-extra-cell = В { $place } больше ячеек, чем в шапке: лишняя — { $value }. Имя с запятой берите в прямые кавычки, а числа пишите так: 1000 или 1.5.
lists-formula-error = Вместо имени в { $place } ошибка таблицы { $value }. Исправьте формулу или удалите строку.
lists-no-such-column = В таблице нет столбца { $value }. Есть такие: { $columns }.
lists-shared-header = Несколько столбцов называются { $value }. Выберите один по номеру, например #{ $number }.
lists-no-names = Столбец { $value } пуст. Впишите имена или выберите столбец, где они есть.
lists-same-column = Имена и веса не могут быть в одном столбце. Выберите другой или укажите none как столбец весов.

lists-comma-in-weight = Запись { $value } в { $place } можно понять двояко: запятая — либо часть веса, либо начало другого имени.
lists-number-after-colon = Запись { $value } в { $place } можно понять двояко: число после двоеточия — либо вес, либо часть имени.
lists-text-and-number = Список можно понять двояко: число в { $place } ({ $value }) — либо вес, либо нет.
lists-heading-or-name = Список можно понять двояко: { $value } в { $place } — либо заголовок, либо имя.
lists-numbering-or-name = Список можно понять двояко: { $value } в { $place } начинается либо с номера в списке, либо с части имени.
lists-comma-in-name = Список можно понять двояко: { $value } — либо одно имя, либо несколько.
lists-one-or-two = Список можно понять двояко: { $value } — либо одно имя, либо два.
lists-chat-log = Похоже на сообщения из чата, а не на имена: в { $place } написано { $value }.
lists-which-names = В каком столбце имена? Укажите один из этих: { $columns }.
lists-which-weights = В каком столбце веса? Укажите none или один из этих: { $columns }.
lists-perhaps-weights = Список можно понять двояко: числа в столбце { $column } — либо веса, либо что-то другое, например ID или ответы на вопрос.

lists-answer-names = Имена: { $column }
lists-answer-weights = Веса: { $column }
lists-answer-no-weights = Без весов
lists-answer = { $way ->
    [weights] Числа — это веса
    [headings] Убрать заголовки
    [names] Это имена
    [numbering] Убрать нумерацию
    [semicolons] Делить по «;»
    [commas] Делить по запятым
    [split] Два имени
    [whole] Одно имя
    [thousands] Тысячи
    [decimals] Дроби
    [senders] Все, кто писал
    [lines] Каждая строка
   *[text] Часть имени
}
lists-sample = { $entries }: { $names }
lists-sample-unknown = Записи станут известны только после выбора.
lists-weighted-name = { $name } × { $weight }

lists-read = Прочитано: { $entries }, { $weighted ->
    [yes] с весами
   *[no] без весов
}.
lists-see-flags = (См. --column и --weight-column.)
lists-choose-flag = Выберите, как читать:

lists-flattened = Получилось одно имя: в параметрах Discord заменяет переносы строк пробелами. Разделите имена запятыми или вставьте их в поле, по одному в строке.
lists-paste = Вставить имена
lists-box-title = Имена
lists-box-label = По одному имени в строке
lists-box-hint =
    Аня
    Боря *3
    Орлова, Вера
lists-box-was-full = ⚠️ Поле заполнено до конца, поэтому список мог обрезаться. Длинный список можно прислать через `file`.
lists-preview-of-file = Предпросмотр: { $file }
lists-preview-of-names = Предпросмотр имён
lists-summary = **{ $entries }**, { $weighted ->
    [yes] с весами
   *[no] без весов
}:
lists-choose = Что вы имели в виду?
lists-choose-and-go = Что вы имели в виду? Нажмите на вариант, и я сразу продолжу.
lists-keep-duplicates = Оставить повторы
lists-drop-duplicates = Убрать повторы
lists-edit = Править имена
lists-name-menu = Столбец имён
lists-weight-menu = Столбец весов
lists-done = Готово.
lists-role-is-no-name = Роль — не имя. Чтобы выбрать среди её участников, укажите её в параметре role.
lists-pick-not-alone = Упоминание участника должно стоять отдельно: отделите его от остального текста запятыми.
