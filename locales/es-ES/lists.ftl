lists-line = la línea { $number }
lists-row = la fila { $number }
lists-quote = «{ $text }»
lists-and-more = { $first } y { $more } más
lists-entries = { $count } { $count ->
    [one] entrada
   *[other] entradas
}

lists-legacy-encoding = El archivo no es UTF-8 y se leyó como { $encoding }. Si las letras se ven mal, guárdalo como UTF-8.
lists-one-sheet = Solo se leyó la hoja { $number } de { $of }. Para usar otra, guárdala como archivo aparte.
lists-columns = { $count ->
    [one] la columna
   *[other] las columnas
} { $letters }
lists-names-from = Los nombres son de { $names }.
lists-names-and-weights-from = Los nombres son de { $names }, y los pesos, de la columna { $weights }.
lists-unused-numbers = Ninguna columna se usa para los pesos; si quieres una, indica la columna de pesos.
lists-no-header = No se encontró un encabezado, así que la primera fila también es una entrada.
lists-commas-in-names = Cada línea es un nombre, con comas incluidas.
lists-both-separators = Aquí, tanto la coma como el punto y coma separan nombres. Para conservar una coma en un nombre, pon un nombre por línea.
lists-conjunction = La última { $word } se leyó como una coma.
lists-markers = Los números o viñetas de la lista no forman parte de los nombres.
lists-addresses = { $count ->
    [one] Se omitió el correo electrónico junto a un nombre
   *[other] Se omitieron los correos electrónicos junto a { $count } nombres
}.
lists-senders = Cada persona que escribió en el chat cuenta una vez.
lists-rejoined = Quien se unió varias veces cuenta solo una, lo que deja fuera { $count } { $count ->
    [one] fila
   *[other] filas
}.
lists-weightless = Fuera por tener peso cero o negativo: { $entries }, la primera en { $place }.
lists-duplicates = { $count } { $count ->
    [one] duplicado
   *[other] duplicados
}
lists-duplicates-found = Hay { $duplicates }: { $names }. Un nombre que aparece dos veces cuenta dos veces; dedupe deja solo el primero.
lists-duplicates-dropped = dedupe quitó { $duplicates } y dejó la primera aparición de { $names }.
lists-passed-over = Sin contar: { $things }.
lists-passed-title = el título
lists-passed-around = el texto que rodea la tabla
lists-passed-header = el encabezado de { $place }
lists-passed-total = el total de { $place }
lists-passed-headings = { $count ->
    [one] el subtítulo de { $place }
   *[other] { $count } subtítulos (el primero en { $place })
}
lists-passed-unnamed = { $count ->
    [one] 1 fila sin nombre ({ $place })
   *[other] { $count } filas sin nombre (la primera es { $place })
}
lists-passed-no-people = { $count ->
    [one] 1 fila que no es una persona ({ $place })
   *[other] { $count } filas que no son personas (la primera es { $place })
}
lists-passed-absent = { $count ->
    [one] 1 persona que no asistió ({ $place })
   *[other] { $count } personas que no asistieron (la primera en { $place })
}

lists-too-large = La lista supera el límite de { $limit } MiB. Deja solo los nombres y los pesos.
lists-workbook-limit = { $what ->
    [xml] El libro supera el límite de { $limit } elementos XML, como celdas, llenas o vacías.
    [strings] El libro supera el límite de { $limit } cadenas compartidas.
    [styles] Los estilos, los nombres y la lista de hojas del libro superan el límite de { $limit } MiB.
    [cell] Una celda o etiqueta del libro supera el límite de { $limit } MiB.
    [depth] El XML del libro supera el límite de { $limit } niveles de anidamiento.
   *[size] El libro descomprimido supera el límite de { $limit } MiB.
} Guarda la hoja de los nombres como CSV.
lists-too-many-entries = La lista supera el límite de { $limit } entradas. En vez de repetir un nombre, dale un peso, o divide la lista.
lists-too-many-cells = La tabla supera el límite de { $columns } columnas o { $cells } celdas con datos. Deja solo los nombres y los pesos, con una entrada por fila.
lists-long-label = El nombre de { $place }, { $value }, supera el límite de { $limit } caracteres. Acórtalo o pon cada nombre en su propia línea.
lists-empty = No hay nadie para el sorteo: la lista no tiene nombres. Pon un nombre por línea.
lists-all-weightless = No hay nadie para el sorteo: todos los pesos son cero o negativos. Dale a alguien un peso mayor que cero.
lists-wrong-kind = Esto es { $kind ->
    [binary] un archivo binario
    [nested] un zip dentro de otro zip
    [doc] un archivo antiguo de Office (.xls, .doc) o un libro con contraseña
    [docx] un documento de Word
    [pptx] un archivo de PowerPoint
    [xlsb] un libro binario (.xlsb)
    [ods] un archivo OpenDocument (.ods)
    [odt] un archivo OpenDocument (.odt)
    [pdf] un PDF
    [rtf] un documento de texto enriquecido (RTF)
    [html] un documento HTML
    [xml] un documento XML
    [json] un archivo JSON
    [png] una imagen PNG
    [jpg] una imagen JPEG
    [gif] una imagen GIF
    [webp] una imagen WebP
    [gz] un archivo gzip
   *[other] un archivo de tipo .{ $kind }
}, no una lista. Guarda los nombres en un archivo de texto, CSV, TSV o xlsx, o pégalos.
lists-damaged = El archivo está dañado o protegido con contraseña. Guárdalo de nuevo o pega los nombres.
lists-not-one-file = El zip contiene { $count } archivos. Descomprímelo y envía el de los nombres.
lists-damaged-text = El texto de { $place } está dañado. Vuelve a escribir esa línea y guarda la lista como UTF-8.
lists-flaw = { $flaw ->
    [ambiguous] es ambiguo: su separador puede ser de miles o de decimales. Escríbelo como 1000 o 1.5
    [comma] tiene una coma. Escríbelo como 1000 o 1.5
    [fine] supera el límite de seis decimales. Redondéalo
    [large] supera el límite de mil millones (1000000000). Reduce los pesos en proporción
   *[other] no es un número. Escríbelo como 3 o 0.5
}
lists-bad-weight = El peso de { $place }, { $value }, { $flaw }. Para leer la lista sin pesos, pon none como columna de pesos.
lists-bad-suffix = La entrada de { $place }, { $value }, termina en un peso que { $flaw }. Si todo es un nombre, añade *1 al final.
lists-no-weight = El nombre de { $place }, { $value }, no tiene peso. Dale uno (0 lo deja fuera) o pon none como columna de pesos.
lists-extra-cell = Hay más celdas en { $place } que en el encabezado: sobra { $value }. Pon entre comillas los nombres que lleven coma, y escribe los números como 1000 o 1.5.
lists-formula-error = El nombre de { $place } es el error de hoja de cálculo { $value }. Corrige su fórmula o elimina la fila.
lists-no-such-column = La tabla no tiene la columna { $value }. Sus columnas son: { $columns }.
lists-shared-header = Varias columnas tienen el encabezado { $value }. Elige una por su número, como #{ $number }.
lists-no-names = La columna { $value } está vacía. Escribe los nombres o elige la columna que los contiene.
lists-same-column = Una misma columna no puede tener los nombres y los pesos. Elige otra o pon none como columna de pesos.

lists-comma-in-weight = La entrada de { $place }, { $value }, es ambigua: su coma puede ser parte del peso o dar paso a otro nombre.
lists-number-after-colon = La entrada de { $place }, { $value }, es ambigua: el número tras los dos puntos puede ser un peso o parte del nombre.
lists-text-and-number = La lista es ambigua: en { $place }, { $value }, el número puede ser un peso o no.
lists-heading-or-name = La lista es ambigua: { $place }, { $value }, puede ser un subtítulo o un nombre.
lists-numbering-or-name = La lista es ambigua: { $place }, { $value }, puede empezar con la numeración de la lista o con parte de un nombre.
lists-comma-in-name = La lista es ambigua: { $value } puede ser un nombre o varios.
lists-one-or-two = La lista es ambigua: { $value } puede ser un nombre o dos.
lists-chat-log = Parecen mensajes de chat, no nombres: { $place } es { $value }.
lists-which-names = ¿Qué columna tiene los nombres? Indica una de estas: { $columns }.
lists-which-weights = ¿Qué columna tiene los pesos? Pon como columna de pesos none o una de estas: { $columns }.
lists-perhaps-weights = La lista es ambigua: los números de la columna { $column } pueden ser pesos u otra cosa, como ID o respuestas a una pregunta.

lists-answer-names = Nombres: { $column }
lists-answer-weights = Pesos: { $column }
lists-answer-no-weights = Sin pesos
lists-answer = { $way ->
    [weights] Los números son pesos
    [headings] Omitir subtítulos
    [names] Son nombres
    [numbering] Quitar numeración
    [semicolons] Separar por punto y coma
    [commas] Separar en cada coma
    [split] Dos nombres
    [whole] Un nombre
    [thousands] Miles
    [decimals] Decimales
    [senders] Quienes escribieron
    [lines] Cada línea
   *[text] Parte del nombre
}
lists-sample = { $entries }: { $names }
lists-sample-unknown = Sus entradas solo se conocen al elegirla.
lists-weighted-name = { $name } × { $weight }

lists-read = Lista leída: { $entries }, { $weighted ->
    [yes] con pesos
   *[no] sin pesos
}.
lists-see-flags = (Consulta --column y --weight-column).
lists-choose-flag = Elige cómo leerla:

lists-flattened = Eso se lee como un solo nombre, porque Discord convierte en espacios los saltos de línea de una opción. Separa los nombres con comas, o pégalos en un cuadro, uno por línea.
lists-paste = Pegar nombres
lists-box-title = Nombres
lists-box-label = Un nombre por línea
lists-box-hint =
    Ana
    Luis *3
    Pérez, Eva
lists-box-was-full = ⚠️ El cuadro estaba lleno, así que tu lista puede haberse cortado. Puedes enviar una más larga con `file`.
lists-preview-of-file = Vista previa de { $file }
lists-preview-of-names = Vista previa de tus nombres
lists-summary = **{ $entries }**, { $weighted ->
    [yes] con pesos
   *[no] sin pesos
}:
lists-choose = ¿A cuál te refieres?
lists-choose-and-go = ¿A cuál te refieres? Seguiré con la opción que pulses.
lists-keep-duplicates = Dejar duplicados
lists-drop-duplicates = Quitar duplicados
lists-edit = Editar nombres
lists-name-menu = Columna de nombres
lists-weight-menu = Columna de pesos
lists-done = Listo.
lists-role-is-no-name = Un rol no es un nombre. Para sortear entre sus miembros, usa la opción role.
lists-pick-not-alone = Cada miembro mencionado debe ir solo, así que sepáralo con comas de cualquier otro texto.
