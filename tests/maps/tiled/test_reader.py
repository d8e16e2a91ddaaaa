import base64
import gzip
import json
import re
import tracemalloc
import zlib
from xml.sax.saxutils import escape

import pytest

from roguelike.maps.tiled.layers import zstd
from roguelike.maps.tiled.tilesets import our_tileset
from roguelike.modes.maps import check_map, load_map
from tests.maps.reports import SAMPLES, facts, loaded, only_problem
from tests.maps.tiled.painting import painted, properties, with_layers

TILED = SAMPLES / "tiled"
EXPORTS = sorted(TILED.glob("*.tm[xj]"))
SECRET = "hunter2"


def packed(data, compression):
    text = base64.b64encode(data).decode()
    return {"data": text, "encoding": "base64", "compression": compression}


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name)
def test_every_way_that_tiled_saves_a_picture_gives_its_text_twin(path):
    assert len(EXPORTS) == 26
    assert '"Ideas" is hidden' in only_problem(check_map(path)).message
    assert facts(load_map(path)) == facts(load_map(TILED / "twin.map"))


@pytest.mark.parametrize("path", sorted(TILED.glob("other.*")), ids=lambda path: path.name)
def test_tileds_other_exports_are_told_to_be_saved_as_tmx_or_json(path):
    assert "TMX or JSON" in only_problem(check_map(path)).suggestion


@pytest.mark.parametrize("name", ["embedded.tmx", "embedded.tmj"])
def test_a_map_pasted_from_a_chat_is_the_same_map(check, name):
    text = (TILED / name).read_text(encoding="utf-8").strip().replace("'", "’")
    assert facts(check(f"\n```xml\n{text}\n```\n").layout) == facts(load_map(TILED / "twin.map"))


def test_the_starter_map_is_sound():
    assert check_map(our_tileset().with_name("starter.tmx")).problems == ()


def test_class_reads_as_type_does_with_no_tiledversion_and_a_byte_order_mark(check):
    assert facts(check("\ufeff" + painted()).layout) == facts(loaded("@-!-B"))


def test_the_json_of_early_tiled_versions_loads(check):
    tiles = {"0": {"type": "Start"}, "1": {"type": "boss_key"}, "2": {"type": "boss"}}
    tileset = {"tiles": tiles, "tileproperties": {"0": {"contents": "rope"}}}
    layout = check(painted(tileset=tileset, properties={"title": "Old"})).layout
    assert (layout.title, layout.detail((0, 0)).contents) == ("Old", ("rope",))


def test_a_layer_shifted_by_whole_tiles_counts_where_it_shows(check):
    whole = json.loads(painted({"data": [1, 2, 0]}))
    boss = whole["layers"][0] | {"data": [3, 0, 0]}
    whole["layers"].append({"type": "group", "offsetx": 32, "layers": [boss]})
    assert facts(check(json.dumps(whole)).layout) == facts(loaded("@-!-B"))


def test_a_problem_names_its_tile_as_the_editor_does(check):
    problem = only_problem(check(painted({"width": 6, "data": [4, 1, 2, 3, 0, 2]})))
    assert problem.message == "at (5, 0): nobody can enter this room"
    assert '"data"' in problem.source


def test_a_tile_without_a_known_class_is_named_along_with_our_tileset(check):
    problem = only_problem(check(painted({"width": 4, "data": [1, 2, 3, 9]})))
    assert re.match(r"tile 8 of .* at \(3, 0\), has no known class", problem.message)
    assert str(our_tileset()) in problem.suggestion


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (painted(orientation="isometric"), "isometric"),
        (painted(orientation="hexagonal"), "hexagonal"),
        (painted(tileset={"source": "gone.tsx"}), 'the tileset "gone.tsx" is missing'),
        (painted(tileset={"source": "."}), "cannot be read as a Tiled tileset"),
        (painted(layers=[]), "no rooms"),
        (painted({"data": [1, 2]}), "2 of its 3 tiles"),
        (painted({"data": [1, 2, -3]}), "not as Tiled writes it"),
        (painted({"data": "1,x,3"}), "other than tile numbers"),
        (painted({"data": "@@", "encoding": "base64"}), "damaged"),
        (painted(packed(b"junk", "zlib")), "damaged"),
        (painted(packed(zlib.compress(bytes(12))[:-2], "zlib")), "cut off"),
        (painted(packed(b"junk", "lzma")), "unknown compression"),
        (painted(width=10**9), "256 x 256"),
        (painted({"width": 10**9, "height": 10**9}), "256 x 256"),
        (painted({"width": 257, "data": [2] * 257}), "257 x 1"),
        (
            painted(
                {"chunks": [{"x": x, "width": 1, "height": 1, "data": [1]} for x in (0, 10**9)]}
            ),
            "256 x 256",
        ),
        ('{"name": "package", "layers": 3}', "not a Tiled map"),
        ("[1, 2, 3]", "not a Tiled map"),
        ("// mine\n" + painted(), "the JSON is damaged"),
        ("null", "not a Tiled map"),
        ("<html><body/></html>", "not a Tiled map"),
        (painted(layers=[{}] * 100_000), "too many objects"),
        ("[" * 100_000, "nests too deeply"),
        ("<map>" + "<group>" * 1000, "nests them too deeply"),
        ('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "entities"),
        ('<!DOCTYPE map [<!ENTITY a SYSTEM "other.txt">]><map>&a;</map>', "entities"),
    ],
    ids=lambda value: value[:24],
)
def test_a_file_that_is_no_usable_map_is_one_error_with_the_cause(check, text, cause):
    problem = only_problem(check(text))
    assert problem.severity == "error"
    assert cause in problem.message


@pytest.mark.parametrize("name", ["embedded.tmx", "embedded.tmj"])
def test_a_file_cut_off_anywhere_is_called_cut_off(check, name):
    text = (TILED / name).read_text(encoding="utf-8").strip()
    for end in range(2, len(text), 37):
        assert "cut off" in only_problem(check(text[:end])).message


@pytest.mark.parametrize("compression", ["gzip", "zlib", "zstd"])
def test_a_bomb_is_never_unpacked(check, compression):
    compress = {"gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstd.compress}[compression]
    text = painted(packed(compress(bytes(20_000_000)), compression))
    check(painted())
    tracemalloc.start()
    try:
        report = check(text)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
    assert "unpacks to more" in only_problem(report).message


def test_many_honest_layers_cannot_add_up_to_a_bomb(check):
    layer = {"width": 256, "height": 256} | packed(zlib.compress(bytes(4 * 256 * 256)), "zlib")
    assert "layers together" in only_problem(check(painted(layers=[layer] * 100))).message


@pytest.mark.parametrize(
    "other",
    [
        f"password = {SECRET}",
        f"<{SECRET}/>",
        f'{{"{SECRET}": {SECRET}}}',
        f'{{"type": "tileset", "tiles": {{"{SECRET}": 1}}}}',
        f'<tileset name="{SECRET}"><tile id="0" type="{SECRET}"/></tileset>',
        f'<tileset><tile id="0" type="empty"><properties>'
        f'<property name="contents" value="{SECRET}"/></properties></tile></tileset>',
    ],
)
def test_no_text_of_a_file_named_as_a_tileset_is_shown(check, tmp_path, other):
    (tmp_path / "other").write_text(other, encoding="utf-8")
    report = check(painted(tileset={"source": "other"}))
    assert not report.ok
    assert SECRET not in repr(report.problems)


def test_a_tileset_on_another_computer_is_not_looked_for(check, monkeypatch):
    monkeypatch.setattr(
        "roguelike.maps.tiled.tilesets._exists", lambda path: pytest.fail(str(path))
    )
    report = check(painted(tileset={"source": "\\\\computer.invalid\\share\\rooms.tsx"}))
    assert "another computer" in only_problem(report).message


def test_a_layer_in_which_no_tile_has_a_class_is_decoration(check):
    moss = {"width": 5, "height": 1, "data": [9, 9, 0, 10, 9]}
    report = check(with_layers(painted(), moss))
    assert (report.problems, facts(report.layout)) == ((), facts(loaded("@-!-B")))
    assert "all of the map is decoration" in only_problem(check(painted(moss))).message


def test_a_layer_at_opacity_0_counts_and_gets_a_warning(check):
    boss = {"name": "Lair", "width": 3, "height": 1, "data": [0, 0, 3]}
    for layer in boss | {"opacity": 0}, {"type": "group", "opacity": 0, "layers": [boss]}:
        report = check(with_layers(painted({"data": [1, 2, 0]}), layer))
        assert facts(report.layout) == facts(loaded("@-!-B"))
        assert '"Lair" counts, though at opacity 0' in only_problem(report).message


def test_a_tileset_that_no_tile_uses_need_not_be_there(check):
    whole = json.loads(painted())
    whole["tilesets"].append({"firstgid": 50, "source": "gone.tsx"})
    assert check(json.dumps(whole)).problems == ()


@pytest.mark.parametrize("source", ["rooms.tsx", "..\\kit\\Rooms.tsx", "C:/Users/Ada/rooms.tsx"])
def test_a_missing_rooms_tsx_is_taken_to_be_ours(check, source):
    report = check(painted({"data": [1, 10, 11]}, {"source": source}))
    assert (report.problems, facts(report.layout)) == ((), facts(loaded("@-!-B")))


def test_a_rooms_tsx_that_is_there_is_the_authors_own(check, tmp_path):
    (tmp_path / "rooms.tsx").write_text("damaged")
    report = check(painted({"data": [1, 10, 11]}, {"source": "rooms.tsx"}))
    assert "cannot be read" in only_problem(report).message


def test_a_property_that_belongs_on_the_map_is_not_lost_on_a_layer(check):
    problem = only_problem(check(painted({"properties": properties(title="Pit", parallax="2")})))
    assert (problem.severity, "Map Properties" in problem.suggestion) == ("warning", True)


PIE = """[[items]]
name = "pie"
about = "Crème & <jam> 🥧"
picture = "health drink"
healing = { amount = 2 }"""


def as_tmx(tables):
    pie = '<properties><property name="contents" value="pie"/></properties>'
    start = f'<tile id="0" type="start">{pie}</tile>'
    return f"""<map width="3" height="1"><properties>
<property name="tables">{escape(tables, {'"': "&quot;"})}</property></properties>
<tileset firstgid="1">{start}<tile id="1" type="boss key"/><tile id="2" type="boss"/></tileset>
<layer><data encoding="csv">1,2,3</data></layer></map>"""


def as_json(tables):
    whole = json.loads(painted(properties=properties(tables=tables)))
    whole["tilesets"][0]["tiles"][0]["properties"] = properties(contents="pie")
    return json.dumps(whole, indent=1)


@pytest.mark.parametrize("saved", [as_tmx, as_json])
def test_the_tables_property_holds_the_maps_toml(check, saved):
    report = check(saved(PIE + "\nused_up = {}"))
    assert report.problems == (), report.describe()
    assert report.layout.tables["items"][0]["about"] == "Crème & <jam> 🥧"
    problem = only_problem(check(saved(PIE + "\nused_up = {}\ncolour = 3")))
    assert problem.source[problem.caret :].startswith("colour = 3")


def test_the_story_is_in_properties_of_the_map_its_tiles_and_its_objects(check):
    whole = json.loads(painted(properties=properties(intro="Down\nyou go.", ending="Up.")))
    whole["tilesets"][0]["tiles"][0]["properties"] = properties(about="A gate.")
    shrine = {"x": 20, "y": 5, "properties": properties(about="A shrine.")}
    layout = check(
        with_layers(json.dumps(whole), {"type": "objectgroup", "objects": [shrine]})
    ).layout
    assert (layout.intro, layout.ending) == ("Down you go.", "Up.")
    assert [layout.detail((x, 0)).about for x in range(3)] == ["A gate.", "A shrine.", ""]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (properties(intro="x" * 4001), "left out"),
        (properties(ending="One") + properties(ending="Two"), "given twice"),
        (properties(tables=3), "is ignored"),
        (properties(table=PIE), 'Did you mean "tables"?'),
    ],
)
def test_a_faulty_story_or_tables_property_only_warns(check, given, cause):
    report = check(painted(properties=given))
    assert report.ok
    assert cause in only_problem(report).message + only_problem(report).suggestion
