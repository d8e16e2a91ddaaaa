import csv
import io

import pytest

from roguelike.grid.layout import Detail, Kind
from roguelike.modes.maps import check_map, check_text
from tests.maps.reports import SAMPLES, facts, loaded, only_problem

TWIN = "@-.-M-!\n  |\n  T\n  |\n  B"
ROWS = [["@", ".", "M", "!"], ["", "T", "", ""], ["", "B", "", ""]]
SHEET = "@,.,M,!\n,T,,\n,B,,"
LEGEND = ['M = monster "Cook\'s Pit": goblin x2, rope', '"It reeks; mind: the step, here."']
TABLES = [
    "[[monsters]]",
    'name = "rat"',
    'about = "Small, quick."',
    'picture = "goblin"',
    "stats = { attack = 1, defence = 1, agility = 1, health = 1 }",
]


def saved(rows, separator=",", quoting=csv.QUOTE_MINIMAL):
    text, width = io.StringIO(), max(map(len, rows))
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n")
    writer.writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue()


def read(text):
    report = check_text(text)
    assert report.problems == (), report.describe()
    return report.layout


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_spreadsheet_is_the_same_map_however_it_is_saved(tmp_path, separator, quoting):
    words = [[line] for line in [LEGEND[0].replace("goblin", "rat"), LEGEND[1], *TABLES]]
    rows = [["The Pit, part 2"], [], ["author: Åsa"], *ROWS, [], *words]
    text = saved([[*row, "", ""] for row in rows], separator, quoting)
    (tmp_path / "map").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    report = check_map(tmp_path / "map")
    assert report.problems == (), report.describe()
    assert facts(report.layout) == facts(loaded(TWIN)) | {
        "header": ("keep", "The Pit, part 2", "Åsa"),
        "details": {(2, 0): Detail("Cook's Pit", ("rat", "rat", "rope"), LEGEND[1].strip('"'))},
    }
    assert report.layout.tables["monsters"][0]["about"] == "Small, quick."


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("sheets/*.?sv")), ids=lambda path: path.name)
def test_what_spreadsheet_programs_save_is_the_same_map_as_its_twin(path):
    report, twin = check_map(path), check_map(SAMPLES / "sheets" / "twin.map").layout
    assert report.problems == (), report.describe()
    assert (facts(report.layout), report.layout.tables) == (facts(twin), twin.tables)


@pytest.mark.parametrize(
    "text",
    [
        "start,empty,monster,boss key\n,trap\n,boss",
        "Start;Empty Room;m;Boss_Key\nwall;t;#;##\n#;BOSS",
        "#\t#\t#\t#\t#\n#\t@\t.\tM\t!\n#\t#\tT\t#\t#\n#\t\tB\n",
        ",,,,,\n,,@,.,M,!\n,,,T\n,,,B",
        ' "@" , "." , "M" , "!"\n , T\n , B',
        "@,\t.,\tM,\t!\n,\tT\n,\tB",
        SHEET.replace("@", "'@"),
        "sep=;\n" + SHEET.replace(",", ";"),
        f"```csv\n{SHEET}\n```",
        f"# A note, B\n#@,,M\n{SHEET}",
        SHEET.replace("!", "!,# the key, B").replace("T,,", "T  # a trap, B"),
    ],
)
def test_a_sheet_typed_another_way_is_the_same_map(text):
    assert facts(read(text)) == facts(loaded(TWIN))


def test_a_sheet_of_one_column_has_no_separator():
    assert facts(read("mode: run\n@\nmonster\nX")) == facts(loaded("mode: run\n@\n|\nM\n|\nX"))


def test_a_sheet_may_be_of_nothing_but_digits_that_its_legend_explains():
    assert read("1,2,3\n1 = start\n2 = boss key\n3 = boss").kind((2, 0)) == Kind.BOSS


@pytest.mark.parametrize(
    "text",
    [
        "title: The Pit\n" + SHEET + "\n" + "\n".join(LEGEND),
        saved([["title", "The Pit"], *ROWS, [LEGEND[0]], [LEGEND[1].strip('"')]]),
        saved([["title:", "The\nPit"], *ROWS, ["\n".join(LEGEND)]]),
        saved([["", "", "The Pit"], [], *ROWS, *(["", line] for line in LEGEND)]),
        saved([[line, *row] for line, row in zip(["title: The Pit", *LEGEND], ROWS, strict=True)]),
        saved(
            [[*row, "", line] for line, row in zip(["title: The Pit", *LEGEND], ROWS, strict=True)]
        ),
    ],
)
def test_the_title_and_the_legend_may_stand_above_below_or_beside_the_rooms(text):
    assert facts(read(text)) == facts(loaded("\n".join(["title: The Pit", TWIN, *LEGEND])))


def test_a_list_typed_without_quotes_may_end_in_the_name_of_a_kind():
    assert read("@,?,!,B\n? = map: rope,map").detail((1, 0)).contents == ("rope", "map")


def test_tables_may_be_typed_below_a_saved_sheet():
    layout = read("\n".join([SHEET, "M = monster: rat", *TABLES]))
    assert layout.tables["monsters"][0]["name"] == "rat"


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (SHEET.replace("T", "Q"), (2, 2), 'unknown symbol "Q"'),
        ('"@","bos key","B"', (1, 6), 'Did you mean "boss key"?'),
        (f",tarp\n{SHEET}", (1, 2), 'Did you mean "trap"?'),
        (SHEET.replace("B", "Kitchen"), (3, 2), "these words"),
        (SHEET.replace(",", "", 1), (1, 1), 'unknown kind of room "@."'),
        (saved([*ROWS, ['M = monster "Pit": gobiln']]), (4, 23), "did you mean goblin?"),
        (
            saved([*ROWS, *([line.replace("health = 1", "health = 0")] for line in TABLES)]),
            (8, 50),
            "health",
        ),
        ("@,-,!,-,B", (1, 3), "a grid has no doors"),
        (",A,B,C,D\n1,@,.,!,B", (1, 2), "column headings"),
        (f"title: Plan A,B\n{SHEET}", (1, 15), "could be a room"),
        pytest.param(("#," * 500 + "\n") * 201, (201, 1), "100000 cells", id="endless rock"),
        ("@,!" + ",." * 254 + ",B", (1, 1), "257 x 1"),
    ],
)
def test_a_fault_in_a_sheet_is_one_error_at_its_place_in_the_file(text, place, cause):
    problem = only_problem(check_text(text))
    assert (problem.severity, problem.line, problem.column) == ("error", *place)
    assert cause in f"{problem.message} {problem.suggestion}"
    assert problem.source[:20] in text or problem.source.startswith("...")


@pytest.mark.parametrize(
    ("above", "cause"), [("Secret", "is read as a room"), ("Pit\nBy Ada", "are ignored")]
)
def test_words_above_that_are_not_the_title_get_a_warning(above, cause):
    report = check_text(f"{above}\n{SHEET}")
    assert report.ok
    assert cause in only_problem(report).message


@pytest.mark.parametrize(
    "text", [f"Rooms, A, B\n#@,.,M\n{TWIN}", f"{TWIN}\nM = monster: goblin;rope\n#,#,#"]
)
def test_commas_beside_a_drawing_do_not_make_it_a_sheet(text):
    assert read(text).doors.tolist() == loaded(TWIN).doors.tolist()
