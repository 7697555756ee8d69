### Reading a list of names: how it was read, why it is refused, and its preview.

lists-line = line { $number }
lists-row = row { $number }
lists-quote = “{ $text }”
lists-and-more = { $first } and { $more } more
lists-entries = { $count } { $count ->
    [one] entry
   *[other] entries
}

## Notes. They can be public, and are plain text.

lists-legacy-encoding = The file is not UTF-8, and was read as { $encoding }. If letters look wrong, save it as UTF-8.
lists-one-sheet = Only sheet { $number } of { $of } was read. To use another, save it as a file of its own.
lists-columns = { $count ->
    [one] column
   *[other] columns
} { $letters }
lists-names-from = Names are from { $names }.
lists-names-and-weights-from = Names are from { $names }, weights from column { $weights }.
lists-unused-numbers = No column is used for weights; set the weight column to use one.
lists-no-header = No header was found, so the first row is an entry too.
lists-commas-in-names = Each line is one name, commas included.
lists-both-separators = Both commas and semicolons separate names here. To keep a comma in a name, give one name a line.
lists-conjunction = The last { $word } was read as a comma.
lists-markers = The list's numbers or bullets are not part of the names.
lists-addresses = Left out { $count ->
    [one] the e-mail address beside a name
   *[other] the e-mail addresses beside { $count } names
}.
lists-senders = Everyone who wrote in the chat counts once.
lists-rejoined = Whoever joined more than once counts once, which leaves out { $count } { $count ->
    [one] row
   *[other] rows
}.
lists-weightless = Left out { $entries } with a weight of zero or less, the first on { $place }.
lists-duplicates = { $count } { $count ->
    [one] duplicate
   *[other] duplicates
}
lists-duplicates-found = Found { $duplicates }: { $names }. A name listed twice counts twice; dedupe keeps only the first.
lists-duplicates-dropped = Dropped { $duplicates } by dedupe, keeping the first of { $names }.
lists-passed-over = Passed over { $things }.
lists-passed-title = the title
lists-passed-around = the text around the table
lists-passed-header = the header on { $place }
lists-passed-total = the total on { $place }
lists-passed-headings = { $count ->
    [one] the heading on { $place }
   *[other] { $count } headings (the first on { $place })
}
lists-passed-unnamed = { $count ->
    [one] 1 row with no name ({ $place })
   *[other] { $count } rows with no name (the first on { $place })
}
lists-passed-no-people = { $count ->
    [one] 1 row that is not a person ({ $place })
   *[other] { $count } rows that are not people (the first on { $place })
}
lists-passed-absent = { $count } who did not attend (the first on { $place })

## Refusals. They are private, and plain text.

lists-too-large = The list is larger than the limit of { $limit } MiB. Keep only the names and weights.
lists-workbook-limit = { $what ->
    [xml] The workbook has more than the limit of { $limit } pieces of XML, such as cells, filled or empty.
    [strings] The workbook has more than the limit of { $limit } shared strings.
    [styles] The workbook's styles, names and list of sheets take more than the limit of { $limit } MiB.
    [cell] A cell or tag of the workbook is longer than the limit of { $limit } MiB.
    [depth] The workbook's XML is nested deeper than the limit of { $limit } levels.
   *[size] The workbook unpacks to more than the limit of { $limit } MiB.
} Save its sheet of names as CSV.
lists-too-many-entries = The list has more than the limit of { $limit } entries. Give a repeated name a weight instead, or split the list.
lists-too-many-cells = The table has more than the limit of { $columns } columns or { $cells } filled cells. Keep only the names and weights, one entry a row.
lists-long-label = The name on { $place }, { $value }, is longer than the limit of { $limit } characters. Shorten it, or put each name on a line of its own.
lists-empty = There is nobody to draw: the list has no names. Give one name a line.
lists-all-weightless = There is nobody to draw: every weight is zero or less. Give someone a weight above zero.
# The kind is the usual ending of the file's name. Old Office files share one signature.
lists-wrong-kind = This is { $kind ->
    [binary] a binary file
    [nested] a zip within a zip
    [doc] an old Office file (.xls, .doc) or a workbook with a password
    [docx] a Word document
    [pptx] a PowerPoint file
    [xlsb] a binary workbook (.xlsb)
    [ods] an OpenDocument file (.ods)
    [odt] an OpenDocument file (.odt)
    [pdf] a PDF
    [rtf] a rich text (RTF) document
    [html] an HTML document
    [xml] an XML document
    [json] a JSON file
    [png] a PNG image
    [jpg] a JPEG image
    [gif] a GIF image
    [webp] a WebP image
    [gz] a gzip archive
   *[other] a file of the kind .{ $kind }
}, not a list. Save the names as a text, CSV, TSV or xlsx file, or paste them.
lists-damaged = The file is damaged or locked by a password. Save it again, or paste the names.
lists-not-one-file = The zip holds { $count } files. Unpack it, and give the one with the names.
lists-damaged-text = The text on { $place } is damaged. Type that line again, and save the list as UTF-8.
lists-flaw = { $flaw ->
    [ambiguous] is ambiguous: its mark may set off thousands or decimals. Write it like 1000 or 1.5
    [comma] has a comma. Write it like 1000 or 1.5
    [fine] has more than the limit of six decimals. Round it
    [large] is above the limit of a billion (1000000000). Scale the weights down
   *[other] is not a number. Write it like 3 or 0.5
}
lists-bad-weight = The weight on { $place }, { $value }, { $flaw }. To read the list without weights, set the weight column to none.
lists-bad-suffix = The entry on { $place }, { $value }, ends in a weight that { $flaw }. If it is all a name, add *1 after it.
lists-no-weight = The name on { $place }, { $value }, has no weight. Give it one (0 leaves it out), or set the weight column to none.
lists-extra-cell = There are more cells on { $place } than in the header: { $value } is left over. Put quotes around a name with a comma in it, and write numbers like 1000 or 1.5.
lists-formula-error = The name on { $place } is the spreadsheet error { $value }. Mend its formula, or delete the row.
lists-no-such-column = The table has no column { $value }. Its columns are: { $columns }.
lists-shared-header = Several columns are headed { $value }. Choose one by its number, such as #{ $number }.
lists-no-names = The column headed { $value } is empty. Fill in the names, or choose the column that holds them.
lists-same-column = One column cannot hold both the names and the weights. Choose another, or set the weight column to none.

## Doubts. The readings follow them.

lists-comma-in-weight = The entry on { $place }, { $value }, is ambiguous: its comma may be part of the weight, or start another name.
lists-number-after-colon = The entry on { $place }, { $value }, is ambiguous: the number after the colon may be a weight or part of the name.
lists-text-and-number = The list is ambiguous: on { $place }, { $value }, the number may be a weight or not.
lists-heading-or-name = The list is ambiguous: { $place }, { $value }, may be a heading or a name.
lists-numbering-or-name = The list is ambiguous: { $place }, { $value }, may start with the list's numbering or with part of a name.
lists-comma-in-name = The list is ambiguous: { $value } may be one name or several.
lists-one-or-two = The list is ambiguous: { $value } may be one name or two.
lists-chat-log = These look like chat messages, not names: { $place } is { $value }.
lists-which-names = Which column holds the names? Set the column to one of these: { $columns }.
lists-which-weights = Which column holds the weights? Set the weight column to none, or to one of these: { $columns }.
lists-perhaps-weights = The list is ambiguous: the numbers in the column { $column } may be weights, or something else, such as ids or the answers to a question.

## Readings. Each is the label of a button.

lists-answer-names = Names: { $column }
lists-answer-weights = Weights: { $column }
lists-answer-no-weights = No weights
lists-answer = { $way ->
    [weights] Numbers are weights
    [headings] Leave headings out
    [names] Keep them as names
    [numbering] Drop the numbering
    [semicolons] Split at semicolons
    [commas] Split at every comma
    [split] Two names
    [whole] One name
    [thousands] Thousands
    [decimals] Decimals
    [senders] Everyone who wrote
    [lines] Every line
   *[text] Part of the name
}
lists-sample = { $entries }: { $names }
lists-sample-unknown = Its entries are known only once it is chosen.
lists-weighted-name = { $name } × { $weight }

## In a terminal

lists-read = Read { $entries }, { $weighted ->
    [yes] weighted
   *[no] unweighted
}.
lists-see-flags = (See --column and --weight-column.)
lists-choose-flag = Choose a reading:

## In Discord

lists-flattened = That reads as a single name, because Discord turns the line breaks in an option into spaces. Separate the names with commas, or paste them into a box, one a line.
lists-paste = Paste names
lists-box-title = Names
lists-box-label = One name a line
lists-box-hint =
    Ann
    Bo *3
    Lee, Cy
lists-box-was-full = ⚠️ The box was full, so your list may have been cut short. A longer list can be sent as a `file`.
lists-preview-of-file = Preview of { $file }
lists-preview-of-names = Preview of your names
lists-summary = **{ $entries }**, { $weighted ->
    [yes] weighted
   *[no] not weighted
}:
lists-choose = Which do you mean?
lists-choose-and-go = Which do you mean? I go ahead with the one that you press.
lists-keep-duplicates = Keep duplicates
lists-drop-duplicates = Drop duplicates
lists-edit = Edit names
lists-name-menu = Column of names
lists-weight-menu = Column of weights
lists-done = Done.
lists-role-is-no-name = A role is not a name. To draw among its members, use the option role.
lists-pick-not-alone = A picked member has to stand alone, so put commas between them and any other text.
