roster:
  no_header: no header row was found. A roster needs one that names the columns {keys}, in English
    or in Russian.
  other_book: 'the header has none of the skills of the rules in force: {keys}. Add them, or use
    the rules that this roster was written for.'
  empty: there are no fighters in this file.
  too_many: a roster holds at most {n:number} fighters.
  too_long: a roster has at most {n:number} rows.
  too_wide: a roster has at most {n} columns.
  name_used: the name {name} is already used in {first}. Give each fighter its own name.
  name_one: 'there are {n} fighters here. Name one: {example}'
  nobody: no fighter is named {name}. {hint}
  open_quote: 'a quote is left open, or a cell is far too long. Inside a quoted cell, write a quote
    twice: "Mike ""Iron"" Tyson".'
  past: '{text} lies past the header''s last column. Put quotes round a cell that holds the delimiter.'
  uncalculated: this formula was never calculated. Open the workbook in a spreadsheet, recalculate
    it (Ctrl+Alt+F9 in Excel, Ctrl+Shift+F9 in LibreOffice) and save it, or type the value.
  failed_formula: the cell holds the spreadsheet's error {error}. Mend its formula, or type the value.
  totals: skipped as a row of totals.
  heading: '{text} has no skills, so it was skipped as a heading.'
  more_skipped: '{n} more headings or totals were skipped.'
  ignored: ignored {unread}; used the default for {keys}.
  own: ignored {unread}.
  no_use: ignored {title}, because the rules in force add none. Give the rules that do.
  column:
    titled: the column {title}
    twice: '{first} and {second} are both the column ''{key}''. Remove or rename one.'
    unknown: unknown column {title}. Did you mean '{close}'? If not, add a column '{close}' beside
      it.
    missing: the header has no column for {keys}. Add it.
    holds: '{title} holds {text}, but no column is named ''{key}''. Rename it, or add that column.'
  row:
    titled: the row {title}
    twice: '{first} and {second} are both the row ''{key}''. Remove or rename one.'
    unknown: unknown row {title}. Did you mean '{close}'? If not, add a row '{close}' beside it.
    missing: the fighters stand in columns, but there is no row for {keys}. Add it.
    holds: '{title} holds {text}, but no row is named ''{key}''. Rename it, or add that row.'
workbook:
  old: this is an old or password-protected workbook. Save it as xlsx or CSV.
  damaged: this is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV.
  too_large: the workbook is too large when unpacked. Save the roster alone, or as CSV.
  too_many_sheets: a workbook may have at most {n} sheets.
  too_far: its cells reach row {row:number} and column {column:number}, which is too far. Copy the
    roster alone to a new workbook.
  hidden: skipped, because it is hidden.
  no_header: skipped, because it has no header with a fighter's name and skills.
