"""Rosters as spreadsheets save them give the same fighters; mistakes are named, never guessed."""

import io
import re
import zipfile
from datetime import date

import openpyxl
import places
import pytest
from openpyxl.chart import BarChart

from randori.env.errors import FileError
from randori.env.files import load_roster, load_rules, parse_fighters
from randori.env.model.fighters import Fighter
from randori.env.words import LANGUAGES, phrases

SAVED = places.ROOT / "tests" / "data" / "rosters"
HEADER = "name,melee,dodge,athletics,acrobatics,health,clothing,weapon"
CLEAN = f"{HEADER}\nАвель,8,7,8,5,12,clothed,\nКазак Фёдор,7,5,6,4,14,oiled,sabre\n"
RUSSIAN = (
    "Имя;Ближний бой;Уворот;Атлетика;Акробатика;Здоровье;Одежда;Оружие\r\n"
    "Авель;8К;7к;8 К;5,0;;;нет\r\nКазак Фёдор;7D;5d6;6K;4.0;14;в масле;Шашка\r\n"
)
ABEL = Fighter(name="Авель", melee=8, dodge=7, athletics=8, acrobatics=5)
COSSACK = ABEL.but(
    name="Казак Фёдор", melee=7, dodge=5, athletics=6, acrobatics=4, health=14,
    clothing="oiled", weapon="sabre",
)  # fmt: skip
ROWS = [[int(c) if c.isdigit() else c or None for c in r.split(",")] for r in CLEAN.splitlines()]
PRINT_TITLES = (
    b'<definedNames><definedName name="_xlnm.Print_Titles" localSheetId="0">#N/A</definedName>'
    b"</definedNames>"
)


def read(text, rules=None):
    return parse_fighters(text.encode(), "party.csv", rules)


def each_line(change):
    return "\n".join(change(line) for line in CLEAN.splitlines())


def workbook(rows=ROWS, edit=lambda book: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    edit(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def repacked(part, change, book=None):
    with (
        zipfile.ZipFile(io.BytesIO(book or workbook())) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return file.getvalue()


def test_the_shipped_roster():
    roster = load_roster()
    assert len(roster) == 10
    assert roster[0] == ABEL.but(name="abel")


FORMS = {
    "clean": CLEAN,
    "russian": RUSSIAN,
    "tabs": CLEAN.replace(",", "\t"),
    "old mac lines": CLEAN.replace("\n", "\r"),
    "excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Our party, spring, second draft, by Anna\n\n" + CLEAN.replace(",", ";"),
    "empty rows": CLEAN.replace("\n", "\n,,,,,,,\n\n"),
    "empty margin": each_line(lambda line: f",{line},,"),
    "notes": each_line(lambda line: f'{line},"weapon notes, long\nones"'),
    "reversed": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "case and spaces": CLEAN.replace(HEADER, HEADER.upper()).replace(",", " ,\xa0"),
    "quoted": each_line(lambda line: " , ".join(f'"{cell}"' for cell in line.split(","))),
    "units": CLEAN.replace("melee", "Melee (dice)").replace("health", "HP"),
    "decomposed letters": CLEAN.replace("ё", "е\u0308"),
    "scientific": CLEAN.replace("14", "1.40E+01"),
    "comment": CLEAN.replace("\nКазак", "\n# the enemy\nКазак"),
    "header again": CLEAN.replace("\nКазак", f"\n{HEADER}\nКазак"),
    "totals": CLEAN + "Итого,15,12,14,9,26,,\n",
    "code fence": f"```csv\n{CLEAN}```\n",
    "another header": f"{HEADER}\nАвель,8,7,8,5\n\nweapon,name,dodge,melee,athletics,acrobatics,"
    "hp,clothes\nsabre,Казак Фёдор,5,7,6,4,14,oiled",
    "wrapped titles": CLEAN.replace(
        "melee,dodge,athletics", '"melee\n(dice)","dodge\n(dice)","athletics\ndice"'
    ),
    "two-row header": CLEAN.replace(
        HEADER, "name,Skills,,,,health,Kit,\n,melee,dodge,athletics,acrobatics,,clothing,weapon"
    ),
    "two rows, the fuller above": CLEAN.replace(
        HEADER, "name,Skills,,,,health,clothing,weapon\n,melee,dodge,athletics,acrobatics"
    ),
    "a row of units": CLEAN.replace(HEADER, f"{HEADER}\n,(dice),(dice),(dice),(dice),points"),
    "in columns": "\n".join(
        map(",".join, zip(*(r.split(",") for r in CLEAN.splitlines()), strict=True))
    ),
    "heading": CLEAN.replace("\nКазак", "\nThe enemy,,,\nКазак"),
    "heading with a note": CLEAN.replace("weapon", "weapon,notes").replace(
        "\nКазак", "\nThe enemy,,,,,,,,later\nКазак"
    ),
    "a rule under the header": CLEAN.replace(HEADER, f"{HEADER}\n,-,-,---,-"),
    "dashes": CLEAN.replace("12,clothed,", "—,-,-"),
    "zeros of a lookup": CLEAN.replace("clothed,", "0,0"),
    "float noise": CLEAN.replace(",7,5,", ",7.000000000000001,4.999999999999999,"),
    "short titles": RUSSIAN.replace("Ближний бой", "Бой").replace("Атлетика", "Атл."),
    "own column like a short title": each_line(lambda line: f"{line},Бой"),
    "no last comma": CLEAN.replace("clothed,", "clothed"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_fighters(form, caplog):
    assert read(FORMS[form]) == [ABEL, COSSACK]
    assert bool(caplog.text) == form.startswith(("totals", "heading", "notes", "own column"))


UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
CODE_PAGES = {"cp1251": "Windows-1251", "cp866": "CP866"}


@pytest.mark.parametrize("text", [CLEAN, RUSSIAN], ids=["english", "russian"])
@pytest.mark.parametrize("encoding", [*UNICODE, *CODE_PAGES])
def test_every_encoding_gives_the_same_fighters_and_a_code_page_is_named(text, encoding, caplog):
    assert parse_fighters(text.encode(encoding), "party.csv") == [ABEL, COSSACK]
    named = [message.split(". ")[0] for message in caplog.messages]
    assert named == ([] if encoding in UNICODE else [f"party.csv: read as {CODE_PAGES[encoding]}"])


@pytest.mark.parametrize("name", ["Ян", "Ия", "Ёж", "Ира", "ИВАН", "Фёдор", "Казак Фёдор"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
def test_a_file_of_two_lines(name, encoding):
    headers = ["Имя;ББ;Уворот;Атл.;Акроб."]
    # In a code page, a few letters under an English header are too few to go by.
    if encoding in UNICODE or len(name) > 4:
        headers.append(HEADER.replace(",", ";"))
    for header in headers:
        data = f"{header}\r\n{name};8;7;8;5\r\n".encode(encoding)
        assert parse_fighters(data, "party.csv") == [ABEL.but(name=name)]


def test_western_names_are_not_read_as_russian(caplog):
    data = f"{HEADER}\nJosé Núñez,1,1,1,1,,,\n".encode("cp1252")
    assert parse_fighters(data, "party.csv")[0].name == "José Núñez"
    assert "Windows-1252" in caplog.text


def test_a_stray_byte_does_not_make_a_code_page_of_utf_8():
    with pytest.raises(FileError, match=r"party\.csv, line 4.*Save it as UTF-8"):
        parse_fighters(CLEAN.encode() + b"\xff", "party.csv")


@pytest.mark.parametrize("name", ["007", "#1", "None", "=1+1", "<b>[red]$x$", "武蔵", "👩‍🔧"])
def test_names_stay_as_written(name):
    assert read(CLEAN.replace("Авель", name))[0].name == name


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("health", "helth", "row 1: unknown column 'helth'. Did you mean 'health'?"),
        ("health", "Max health", "row 1: unknown column 'Max health'. Did you mean 'health'?"),
        ("weapon", "оружее", "Did you mean 'оружие'?"),
        ("melee", "mele", "Did you mean 'melee'?"),
        ("weapon", "gear", "row 3, cell H3: the column 'gear' holds 'sabre'"),
        ("dodge", "luck", "row 1: the header has no column for dodge"),
        ("health", "Уворот", "'dodge' and 'Уворот' are both the column 'dodge'"),
        ("Казак Фёдор", "авель", "row 3: the name 'авель' is already used in row 2"),
        ("Казак Фёдор", "", "row 3, cell A3: name is missing"),
        ("Казак Фёдор", "a\x1b[2J", "cell A3: name must hold no control characters"),
        (",7,5,", ",,5,", "cell B3: melee is missing"),
        (",7,5,", ",7.5,5,", "B3: melee must be a whole number from 0 to 30, but is '7.5'"),
        (",7,5,", ',"1,000",5,', "but is '1,000'"),
        (",7,5,", ",7d10,5,", "but is '7d10'"),
        (",7,5,", ",31,5,", "from 0 to 30, but is 31"),
        (",7,5,", ",7,5,5,", "cell I3: 'sabre' lies past the header's last column"),
        ("14", "0", "health must be a whole number from 1 to 100"),
        ("14", "14D", "health must be a whole number"),
        ("sabre", "sabr", "cell H3: unknown weapon 'sabr'. Did you mean 'sabre'?"),
        ("sabre", "дубинко", "Did you mean 'дубинка'?"),
        ("oiled", "zzz", "unknown clothing 'zzz'. Choose from: clothed, bare, oiled."),
        ("clothed,", 'clothed,"', "row 2: a quote is left open"),
        ("Казак Фёдор,7,5,6,4", ",".join(["#REF!"] * 5), "row 3, cell A3: the cell holds"),
        ("Казак Фёдор", "#ССЫЛКА!", "cell A3: the cell holds the spreadsheet's error #ССЫЛКА!"),
        ("sabre", "#N/A", "cell H3: the cell holds the spreadsheet's error #N/A"),
        (",7,5,", ",Err:502,5,", "cell B3: the cell holds"),
        ("Казак Фёдор,7,5,6,4,14,oiled,sabre", "Казак;7;5;6;4", "melee is missing"),
        ("Казак Фёдор,7,5,6,4,14,oiled", "#2,,,,,,oiled", "melee is missing"),
        ("Казак Фёдор,7,5,6,4,14,oiled", ",,,,,,", "name is missing"),
        (CLEAN, FORMS["in columns"].replace("14", "0"), "column C, cell C6: health must"),
        (CLEAN, FORMS["in columns"].replace("dodge", "luck"), "there is no row for dodge"),
        (HEADER, "", "no header row was found"),
        (CLEAN, HEADER, "there are no fighters"),
    ],
)
def test_a_mistake_is_named(old, new, message):
    with pytest.raises(FileError, match=rf"(?s)^party\.csv.*{re.escape(message)}"):
        read(CLEAN.replace(old, new))


def test_a_default_beside_an_ignored_column_is_announced(caplog):
    fighters = read(CLEAN.replace("health", "vigour"))
    assert fighters[1].health == 12
    assert "ignored the column 'vigour'; used the default for health" in caplog.text


@pytest.mark.parametrize("title", ["Stealth", "Wealth", "Heal", "Level", "Weapon notes", "Сила"])
def test_a_column_of_ones_own_is_named_and_not_taken_for_a_misspelling(title, caplog):
    text = f"name,melee,dodge,athletics,acrobatics,{title},weapon\nАвель,8,7,8,5,5,\n"
    assert read(text) == [ABEL]
    assert caplog.messages == [
        f"party.csv: ignored the column '{title}'; used the default for health, clothing."
    ]


def test_ignored_columns_are_named_once_even_where_no_default_is_used(caplog):
    header, abel, cossack = CLEAN.splitlines()
    header += ",Luck,,Story"
    assert read(f"{header}\n{abel},1,x\n{header}\n{cossack},2,y") == [ABEL, COSSACK]
    assert caplog.messages == [
        "party.csv: ignored the column 'Luck', column J, the column 'Story'."
    ]


def test_the_rules_say_what_weapons_and_dice_there_are():
    rules = {"sides": 10, "weapons": {"Long spear": {"damage": 2, "close_penalty": 4}}}
    text = CLEAN.replace("sabre", "LONG_SPEAR").replace(",7,5,", ",7d10,5,")
    assert read(text, rules)[1] == COSSACK.but(weapon="Long spear")


def test_ten_thousand_rows_are_the_limit():
    text = HEADER + "".join(f"\nf{number},1,2,3,4" for number in range(10_000))
    assert len(read(text)) == 10_000
    with pytest.raises(FileError, match="at most 10,000"):
        read(text + "\nlast,1,2,3,4")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_own_labels_are_read(language):
    words = phrases(language)
    full = [words.name("skill", words.name("sheet", key)) for key in HEADER.split(",")]
    short = {"en": "Name,Melee,Dodge,Athl.,Acro.,Health", "ru": "Имя,Бой,Уворот,Атл.,Акроб.,Здор."}
    for header in (full, short[language].split(",") + full[-2:]):
        for kind in ("clothing", "weapon"):
            table = load_rules("armour").model_dump()["weapons" if kind == "weapon" else kind]
            for name, label in ((name, words.name(kind, name)) for name in table):
                kit = f"{label.capitalize()}," if kind == "clothing" else f",{label.capitalize()}"
                roster = f"{','.join(header)}\nАвель,8,7,8,5,12,{kit}"
                (fighter,) = parse_fighters(roster.encode(), "party.csv", "armour")
                assert fighter == ABEL.but(**{kind: name})


def test_an_error_has_its_parameters_and_speaks_russian():
    with pytest.raises(FileError) as refusal:
        read(CLEAN.replace(",7,5,", ",31,5,"))
    assert refusal.value.values["problem"].values["reason"].code == "must.value.whole"
    assert phrases("ru").text(refusal.value) == (
        "party.csv, строка 3, ячейка B3: ближний бой — нужно целое число от 0 до 30, а не 31."
    )


def test_a_workbook_with_a_title_and_other_sheets(caplog):
    def edit(book):
        book.active.merge_cells("A1:H1")
        book.create_sheet("About", 0).append(["Read me"])
        for title, state in (("Enemies", "visible"), ("Old", "hidden")):
            sheet = book.create_sheet(title)
            sheet.append(ROWS[0])
            sheet.append(ROWS[2])
            sheet.sheet_state = state

    data = workbook([["Our party"], [], ROWS[0], ROWS[1]], edit)
    assert parse_fighters(data, "party.xlsx") == [ABEL, COSSACK]
    assert caplog.messages == [
        "party.xlsx, sheet 'About': skipped, because it has no header with a fighter's name and "
        "skills.",
        "party.xlsx, sheet 'Old': skipped, because it is hidden.",
    ]


def test_a_second_sheet_may_have_its_fighters_in_columns(caplog):
    def edit(book):
        book.create_sheet("Empty")
        sheet = book.create_sheet("Enemies")
        for row in [["The enemy"], *zip(ROWS[0], ROWS[2], strict=True)]:
            sheet.append(row)

    assert parse_fighters(workbook(ROWS[:2], edit), "party.xlsx") == [ABEL, COSSACK]
    assert caplog.messages == []


def test_merged_titles_and_headings(caplog):
    def edit(book):
        for cells in ("A1:A2", "B1:E1", "A4:H4"):
            book.active.merge_cells(cells)

    rows = [["name", "Skills"], [None, *ROWS[0][1:]], ROWS[1], ["The enemy"], ROWS[2]]
    assert parse_fighters(workbook(rows, edit), "party.xlsx") == [ABEL, COSSACK]
    assert caplog.messages == []


def test_strict_ooxml():
    def strict(xml):
        old = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
        xml = re.sub(old, rb"purl.oclc.org/ooxml/\1", xml)
        return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')

    assert parse_fighters(repacked("", strict), "party.xlsx") == [ABEL, COSSACK]


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice-blanks.xlsx", "libreoffice.csv"])
def test_what_libreoffice_saved(name):
    """It has merged titles, sums, a true 0, and formulas that point at empty cells."""
    assert load_roster(SAVED / name) == [ABEL, COSSACK.but(acrobatics=0)]


def test_a_failed_formula_that_libreoffice_saved():
    with pytest.raises(FileError, match="cell C3: the cell holds the spreadsheet's error #DIV/0!"):
        load_roster(SAVED / "libreoffice-error.xlsx")


@pytest.mark.parametrize(
    ("formula", "message"),
    [(b"B3-1", "C3: this formula was never calculated"), (b"$Z$9", "C3: dodge is missing")],
)
def test_a_zero_that_stands_in_for_a_result_is_not_a_skill(formula, message):
    cell = rb'(<c r="C3"[^>]*>)<v>5</v>'
    data = repacked("sheet1", lambda xml: re.sub(cell, rb"\1<f>%s</f><v>0</v>" % formula, xml))
    with pytest.raises(FileError, match=message):
        parse_fighters(data, "party.xlsx")


def test_a_cell_merged_down_a_column_counts_for_each_row():
    rows = [ROWS[0], ROWS[2], ROWS[1]]
    data = workbook(rows, lambda book: book.active.merge_cells("H2:H3"))
    assert parse_fighters(data, "party.xlsx") == [COSSACK, ABEL.but(weapon="sabre")]


def test_a_sheet_is_read_past_the_size_that_it_states():
    data = repacked("sheet1", lambda xml: xml.replace(b'ref="A1:H3"', b'ref="A1"'))
    assert parse_fighters(data, "party.xlsx") == [ABEL, COSSACK]


def test_a_formula_gives_its_saved_result():
    data = repacked(
        "sheet1", lambda xml: xml.replace(b"<v>14</v>", b"<f>1.4*10</f><v>14.000000000000002</v>")
    )
    assert parse_fighters(data, "party.xlsx") == [ABEL, COSSACK]


@pytest.mark.parametrize(
    ("cell", "message"), [("=7*2", "never calculated"), (date(2024, 5, 7), "is '2024-05-07'")]
)
def test_a_cell_with_no_number_is_not_a_default(cell, message):
    data = workbook(edit=lambda book: book.active.cell(3, 6, cell))
    with pytest.raises(FileError, match=f"sheet 'Sheet', row 3, cell F3: .*{message}"):
        parse_fighters(data, "party.xlsx")


@pytest.mark.parametrize(
    ("part", "change", "message"),
    [
        ("sheet1", lambda xml: xml + b" " * 31 * 2**20, "too large when unpacked"),
        ("styles", lambda xml: xml.replace(b"<xf ", b"<xf/>" * 1_000_000 + b"<xf "), "too large"),
        ("sheet1", lambda xml: xml.replace(b'r="H3"', b'r="H999999"'), "too far"),
        ("sheet1", lambda xml: xml.replace(b'row r="3"', b'row r="999999999999"'), "damaged"),
        ("sheet1", lambda xml: b'<!DOCTYPE a [<!ENTITY a "aaaa">]>' + xml, "damaged"),
        ("workbook.xml", lambda xml: xml[:99], "damaged"),
    ],
)
def test_a_bloated_or_broken_workbook_is_refused(part, change, message):
    with pytest.raises(FileError, match=message):
        parse_fighters(repacked(part, change), "party.xlsx")


def test_one_long_text_shared_by_many_cells_is_refused():
    def shared(xml):
        row = b"<row>" + b'<c t="s"><v>0</v></c>' * 100 + b"</row>"
        xml = xml.replace(b"</sheetData>", row + b"</sheetData>")
        return re.sub(rb"(<si><t[^>]*>)", rb"\1" + b"x" * 400_000, xml, count=1)

    with pytest.raises(FileError, match="too large when unpacked"):
        parse_fighters(repacked("", shared, (SAVED / "libreoffice.xlsx").read_bytes()), "a.xlsx")


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("workbook.xml", b"<definedNames />", PRINT_TITLES),
        ("styles", b'<family val="2"', b'<family val="34"'),
        ("sheet1", b'<pageMargins left="0.75"', b'<pageMargins left=""'),
        ("core", b"</dcterms:created>", b" or so</dcterms:created>"),
    ],
)
def test_a_flaw_outside_the_cells_does_not_matter(part, old, new):
    data = repacked(part, lambda xml: xml.replace(old, new))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert any(new in archive.read(name) for name in archive.namelist())
    assert parse_fighters(data, "party.xlsx") == [ABEL, COSSACK]


def test_a_dragged_formula_that_points_at_an_empty_cell_is_empty():
    def dragged(xml):
        first = b'<c r="F2"><f t="shared" ref="F2:F3" si="0">$E2</f><v>5</v></c>'
        second = b'<c r="F3"><f t="shared" si="0"/><v>0</v></c>'
        xml = re.sub(rb'<c r="F3".*?</c>', second, re.sub(rb'<c r="F2".*?</c>', first, xml))
        return xml.replace(b"$E2", b"Other!$A1")

    book = workbook(edit=lambda book: book.create_sheet("Other").append([5]))
    fighters = parse_fighters(repacked("sheet1", dragged, book), "party.xlsx")
    assert [fighter.health for fighter in fighters] == [5, 12]


def test_a_chart_on_a_sheet_of_its_own_is_passed_over(caplog):
    data = workbook(edit=lambda book: book.create_chartsheet("Chart", 0).add_chart(BarChart()))
    assert (parse_fighters(data, "party.xlsx"), caplog.messages) == ([ABEL, COSSACK], [])


def test_an_old_workbook_is_recognised():
    with pytest.raises(FileError, match="Save it as xlsx or CSV"):
        parse_fighters(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "party.xls")
