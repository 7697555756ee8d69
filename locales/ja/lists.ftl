lists-line = { $number }行目
lists-row = { $number }行目
lists-quote = 「{ $text }」
lists-and-more = { $first }、ほか{ $more }件
lists-entries = { $count }件

lists-legacy-encoding = ファイルがUTF-8ではないため、{ $encoding }として読みました。文字化けする場合は、UTF-8で保存してください。
lists-one-sheet = { $of }枚のシートのうち、{ $number }枚目だけを読みました。ほかのシートは、別のファイルに保存すると使えます。
lists-columns = { $count ->
   *[other] { $letters }列
}
lists-names-from = 名前は{ $names }から読みました。
lists-names-and-weights-from = 名前は{ $names }、重みは{ $weights }列から読みました。
lists-unused-numbers = 重みは使っていません。使うには、重みの列を指定してください。
lists-no-header = 見出し行がないため、1行目も対象に含めました。
lists-commas-in-names = カンマも含めて、1行を1つの名前として読みました。
lists-both-separators = カンマとセミコロンの両方で名前を区切りました。名前にカンマを含めるには、1行に1人ずつ書いてください。
lists-conjunction = 最後の{ $word }は区切りとして読みました。
lists-markers = 行頭の番号や記号は、名前に含めていません。
lists-addresses = 名前の横のメールアドレス{ $count }件を除きました。
lists-senders = チャットで発言した人を、1回ずつ数えました。
lists-rejoined = 何度も参加した人は1回と数え、{ $count }行を除きました。
lists-weightless = 重みが0以下の{ $entries }を除きました（最初は{ $place }）。
lists-duplicates = { $count }件の重複
lists-duplicates-found = { $duplicates }があります：{ $names }。2回ある名前は2回数えます。dedupeを使うと、最初の1件だけが残ります。
lists-duplicates-dropped = dedupeで{ $duplicates }を除き、最初の1件だけを残しました：{ $names }
lists-passed-over = { $things }は読み飛ばしました。
lists-passed-title = タイトル
lists-passed-around = 表の周りのテキスト
lists-passed-header = { $place }の見出し行
lists-passed-total = { $place }の合計
lists-passed-headings = { $count ->
    [1] { $place }の見出し
   *[other] 見出し{ $count }件（最初は{ $place }）
}
lists-passed-unnamed = { $count ->
    [1] 名前のない1行（{ $place }）
   *[other] 名前のない{ $count }行（最初は{ $place }）
}
lists-passed-no-people = { $count ->
    [1] 人名でない1行（{ $place }）
   *[other] 人名でない{ $count }行（最初は{ $place }）
}
lists-passed-absent = 欠席者{ $count }人（最初は{ $place }）

lists-too-large = リストが上限の{ $limit } MiBを超えています。名前と重みだけにしてください。
lists-workbook-limit = { $what ->
    [xml] ブックのXML要素（空のものを含むセルなど）が、上限の{ $limit }個を超えています。
    [strings] ブックの共有文字列が、上限の{ $limit }個を超えています。
    [styles] ブックのスタイル、名前、シート一覧が、上限の{ $limit } MiBを超えています。
    [cell] ブックに、上限の{ $limit } MiBを超えるセルかタグがあります。
    [depth] ブックのXMLの入れ子が、上限の{ $limit }階層を超えています。
   *[size] ブックを展開すると、上限の{ $limit } MiBを超えます。
}名前のシートをCSVで保存してください。
lists-too-many-entries = リストが上限の{ $limit }件を超えています。同じ名前を繰り返す代わりに重みを付けるか、リストを分けてください。
lists-too-many-cells = 表が上限（{ $columns }列、入力済みセル{ $cells }個）を超えています。名前と重みだけにして、1行に1件ずつ書いてください。
lists-long-label = { $place }の名前{ $value }が、上限の{ $limit }文字を超えています。短くするか、1行に1人ずつ書いてください。
lists-empty = リストに名前がないため、抽選できません。1行に1人ずつ書いてください。
lists-all-weightless = 重みがすべて0以下のため、抽選できません。誰かの重みを0より大きくしてください。
lists-wrong-kind = これはリストではなく、{ $kind ->
    [binary] バイナリファイル
    [nested] zipの中のzip
    [doc] 古いOfficeファイル（.xls、.doc）かパスワード付きのブック
    [docx] Word文書
    [pptx] PowerPointファイル
    [xlsb] バイナリブック（.xlsb）
    [ods] OpenDocumentファイル（.ods）
    [odt] OpenDocumentファイル（.odt）
    [pdf] PDF
    [rtf] リッチテキスト（RTF）文書
    [html] HTML文書
    [xml] XML文書
    [json] JSONファイル
    [png] PNG画像
    [jpg] JPEG画像
    [gif] GIF画像
    [webp] WebP画像
    [gz] gzipアーカイブ
   *[other] .{ $kind }形式のファイル
}です。名前をテキスト、CSV、TSV、xlsxのいずれかで保存するか、貼り付けてください。
lists-damaged = ファイルが破損しているか、パスワードで保護されています。保存し直すか、名前を貼り付けてください。
lists-not-one-file = zipにファイルが{ $count }個入っています。展開して、名前のファイルだけを指定してください。
lists-damaged-text = { $place }のテキストが破損しています。その行を入力し直し、UTF-8で保存してください。
lists-flaw = { $flaw ->
    [ambiguous] 記号が桁区切りか小数点かわかりません。1000や1.5のように書いてください
    [comma] カンマを含んでいます。1000や1.5のように書いてください
    [fine] 小数点以下が上限の6桁を超えています。丸めてください
    [large] 上限の10億（1000000000）を超えています。重み全体を小さくしてください
   *[other] 数値ではありません。3や0.5のように書いてください
}
lists-bad-weight = { $place }の重み{ $value }は、{ $flaw }。重みなしで読むには、重みの列にnoneを指定してください。
lists-bad-suffix = { $place }の{ $value }の末尾にある重みは、{ $flaw }。全体が名前なら、後ろに *1 を付けてください。
lists-no-weight = { $place }の名前{ $value }に重みがありません。重みを付ける（0で除外）か、重みの列にnoneを指定してください。
lists-extra-cell = { $place }は見出し行よりセルが多く、{ $value }が余っています。カンマを含む名前は引用符で囲み、数値は1000や1.5のように書いてください。
lists-formula-error = { $place }の名前が、表計算のエラー{ $value }になっています。数式を直すか、行を削除してください。
lists-no-such-column = 表に{ $value }という列はありません。表の列：{ $columns }
lists-shared-header = 見出しが{ $value }の列が複数あります。#{ $number } のように番号で指定してください。
lists-no-names = 見出しが{ $value }の列は空です。名前を入力するか、名前のある列を選んでください。
lists-same-column = 名前と重みに同じ列は使えません。別の列を選ぶか、重みの列にnoneを指定してください。

lists-comma-in-weight = { $place }の{ $value }のカンマが、重みの一部か、名前の区切りかわかりません。
lists-number-after-colon = { $place }の{ $value }のコロンの後の数字が、重みか、名前の一部かわかりません。
lists-text-and-number = { $place }の{ $value }の数字が、重みかどうかわかりません。
lists-heading-or-name = { $place }の{ $value }が、見出しか名前かわかりません。
lists-numbering-or-name = { $place }の{ $value }の先頭が、通し番号か、名前の一部かわかりません。
lists-comma-in-name = { $value }が、1人の名前か、複数の名前かわかりません。
lists-one-or-two = { $value }が、1人の名前か、2人の名前かわかりません。
lists-chat-log = 名前ではなく、チャットの発言のようです。{ $place }は{ $value }です。
lists-which-names = 名前はどの列ですか？次のいずれかを指定してください：{ $columns }
lists-which-weights = 重みはどの列ですか？noneか、次のいずれかを指定してください：{ $columns }
lists-perhaps-weights = { $column }列の数字が、重みか、IDや質問への回答などかわかりません。

lists-answer-names = 名前：{ $column }
lists-answer-weights = 重み：{ $column }
lists-answer-no-weights = 重みなし
lists-answer = { $way ->
    [weights] 数字は重み
    [headings] 見出しを除く
    [names] 名前として残す
    [numbering] 番号を除く
    [semicolons] セミコロンで区切る
    [commas] カンマで区切る
    [split] 2人の名前
    [whole] 1人の名前
    [thousands] 桁区切り
    [decimals] 小数点
    [senders] 発言した全員
    [lines] すべての行
   *[text] 名前の一部
}
lists-sample = { $entries }：{ $names }
lists-sample-unknown = 内容は選んだ後にわかります。
lists-weighted-name = { $name } × { $weight }

lists-read = { $entries }を読み込みました（{ $weighted ->
    [yes] 重みあり
   *[no] 重みなし
}）。
lists-see-flags = （--column と --weight-column を参照）
lists-choose-flag = 読み方を選んでください：

lists-flattened = Discordがオプション内の改行をスペースに変えるため、1つの名前として読まれます。カンマか「、」で区切るか、入力欄に1行に1人ずつ貼り付けてください。
lists-paste = 名前を貼る
lists-box-title = 名前
lists-box-label = 1行に1人ずつ
lists-box-hint =
    花子
    太郎 *3
    山田さくら
lists-box-was-full = ⚠️ 入力欄がいっぱいのため、リストが途中で切れたかもしれません。長いリストは `file` で送れます。
lists-preview-of-file = { $file }のプレビュー
lists-preview-of-names = 名前のプレビュー
lists-summary = **{ $entries }**（{ $weighted ->
    [yes] 重みあり
   *[no] 重みなし
}）：
lists-choose = どの読み方にしますか？
lists-choose-and-go = どの読み方にしますか？押すと、そのまま実行します。
lists-keep-duplicates = 重複を残す
lists-drop-duplicates = 重複を除く
lists-edit = 名前を編集
lists-name-menu = 名前の列
lists-weight-menu = 重みの列
lists-done = 完了しました。
lists-role-is-no-name = ロールは名前として使えません。ロールのメンバーから抽選するには、roleオプションを使ってください。
lists-pick-not-alone = @で選んだメンバーは、ほかの文字とカンマで区切ってください。
