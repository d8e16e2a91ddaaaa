"""A walk through every screen, with the longest and fullest of everything."""

import pkgutil
from functools import partial
from importlib import import_module

from msgspec.structs import replace

import roguelike.ui.window
from roguelike.components.dice_battle import Blow
from roguelike.dice.rolls import Roll
from roguelike.modes.base.request import Choice, Question, Request
from roguelike.modes.bots import make_bot
from roguelike.modes.descent.table import descent_rules
from roguelike.modes.keep.table import keep_rules
from roguelike.systems.battle.combat import Attacked
from roguelike.systems.battle.initiative import InitiativeRolled
from roguelike.ui.window.menus.pickers import ChoicePicker
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.screen import places_after
from roguelike.ui.window.toolkit.events import Dropped
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.view import Action, Thing
from tests.maps.reports import SAMPLES
from tests.ui.window.descent.moves import door_to
from tests.ui.window.scripts import HAUNTS, played, script

LONGEST_SEED = -(2**127) + 1
LONG_TITLE = "title: " + "The Very Long and Winding Cellars Beneath Old Mother Wimpole"
DEN = f"""{LONG_TITLE}
  .
  |
@-1-!-B
  |
  ?
1 = monster "The Hall of a Thousand Whispers": dark elf x6, {"rope, " * 4}health drink x4
""".replace("a Thousand", "a Million")
RUN_DEN = """mode: run
@-1-X
1 = monster: giant spider, skeleton, orc, troll, coins, coin bag, gold jewelry, gemstones
"""
ROOMS = """
    L
    |
@-?-1-S-2-K-!-B
S = secret: elder wand
1 = empty: strength potion, health drink x2, rope
2 = monster: goblin, skeleton
"""
LAIR = "@-1-!-B\n1 = empty: health drink x2, strength potion x3\n"
WORDY = "[red]{0} Unaccountably, whispering. "
ADVENTURE = """{title}
author: Somebody With a Remarkably Long and Distinguished Name, Esq.
intro: {story}
ending: {story}
  .
  |
@-1-S-!-B
@ = start: extraordinarily large biscuit
"{about}"
1 = monster "The Hall of a Million Whispers": unaccountably whispering thing x2
"{about}"
S = secret: long
"{about}"
B = boss
"{about}"
[[monsters]]
name = "unaccountably whispering thing"
about = "{about}"
picture = "tomb"
stats = {{ attack = 1, defence = 1, agility = 1, health = 1 }}
[[monsters]]
name = "unaccountably whispering chief"
picture = "blot"
stats = {{ attack = 1, defence = 1, agility = 1, health = 2 }}
boss = {{}}
[[items]]
name = "extraordinarily large biscuit"
about = "{about}"
picture = "blot"
boost = {{ stat = "attack", amount = 1 }}
[[riddles]]
name = "long"
question = "{about:.160}"
answer = "{about:.21}1"
wrong = ["{about:.21}2", "{about:.21}3", "{about:.21}4"]
[[pictures]]
name = "blot"
mirror = true
rows = [ROWS]
""".replace("ROWS", '"pPpPpPpPpPpPpPpP", ' * 32)
GUESTS = ("agatha", "basil", "cleo", "dmitri", "elsie", "felix")


def all_screens():
    """The name of every class of screen that is not merely a base for others."""
    for module in pkgutil.walk_packages(roguelike.ui.window.__path__, "roguelike.ui.window."):
        import_module(module.name)
    kinds = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if not kind.__subclasses__()}


def menus(sitting, name, drawn):
    yield
    for keys in (
        "F1",
        "ESCAPE F2",
        "N6",
        "ESCAPE C",
        "RETURN",
        "A",
        "ESCAPE ESCAPE M",
        "ESCAPE N1",
        "T",
    ):
        sitting.press(*keys.split())
        yield
    sitting.type("9" * 60)
    sitting.press("RETURN")
    yield
    sitting.press("ESCAPE", "N")
    yield
    sitting.press("N1")
    yield
    for typed in (name.ljust(21, "x"), name):
        sitting.press("F2")
        sitting.type(typed)
        yield
        sitting.press("RETURN")
        yield
    sitting.press("N3")
    yield
    for number in range(8):
        sitting.context.store.create_character(f"{name[:-1]}{number}", "wizard")
    sitting.press("ESCAPE", "ESCAPE", "O", "DOWN")
    yield
    sitting.press("DELETE")
    yield


def dungeon_run(sitting, name, drawn):
    sitting.open(Request.of("run", name=name, hero="knight", map=drawn(RUN_DEN), seed=LONGEST_SEED))
    yield
    for keys in ("RIGHT", "N1", "M", "ESCAPE O", "ESCAPE F1", "ESCAPE ESCAPE", "X", "G", "DELETE"):
        sitting.press(*keys.split())
        yield
    seed, actions = script("run", "escaped", hero="knight", size="small", corner="top-left")
    sitting.open(Request.of("run", name=name, size="small", corner="top-left", seed=seed))
    for action in actions:
        sitting.click(action)
    yield
    for keys in (
        "M",
        "ESCAPE R",
        "RIGHT " * 9,
        "END",
        "ESCAPE ESCAPE I",
        "ESCAPE ESCAPE TAB TAB TAB",
        "I",
        "F",
    ):
        sitting.press(*keys.split())
        yield
    question = Question("bucket", "Which bucket?", [Choice("tin", "Tin"), Choice("oak", "Oak")])
    sitting.app.attempt(lambda: ChoicePicker(sitting.context, Request("run"), question, print))
    yield


def dungeon_keep(sitting, name, drawn):
    sitting.open(Request.of("keep", name=name))
    yield
    sitting.open(Request.of("keep", name=name, hero="paladin", map=drawn(DEN), seed=LONGEST_SEED))
    yield
    sitting.press("RIGHT")
    yield
    play, view = sitting.top, sitting.top.view
    pack = [Thing(each.name, each.tile, each.about, 12) for each in keep_rules().items]
    figure = replace(view.figure, health=29, full_health=30)
    play.view = replace(view, inventory=pack, figure=figure, stats=dict.fromkeys(view.stats, 30))
    extra = [("use", each.name) for each in keep_rules().items if not (each.key or each.chart)]
    play.actions = [
        *play.actions,
        *(Action(*each, " ".join(each)) for each in (*extra, ("show", "map"))),
    ]
    play.places = places_after(play.places, view, play.view, play.actions)
    hero = play.playback.messages[0].actor
    handful = Roll(name, "attack", (6,) * 30)
    initiative = InitiativeRolled(hero, (hero,), (handful,) * 7)
    for messages in ([initiative], [Attacked(hero, handful, handful, hero)] * 12):
        play.playback = Playback(sitting.context, messages)
        sitting.app.stale = True
        yield
    sitting.press("F1")
    yield
    sitting.press("ESCAPE")
    while sitting.session.outcome is None:
        sitting.press("N1")
    yield
    sitting.press("RETURN")
    yield
    sitting.app.handle(Dropped(drawn("@-Q-Z\n|\nB-" + "." * 200, "ж" * 100)))
    yield


def mansion(sitting, name, drawn):
    sitting.press("N3")
    yield
    sitting.press("T")
    sitting.type("1")
    for keys in (
        "RETURN",
        "R",
        "R",
        "N6",
        "RETURN",
        "N1 N2 N3",
        "N4 N5 N6",
        "N2 N3 N4 N5 N6",
        "F2",
    ):
        sitting.press(*keys.split())
        yield
    sitting.type(name)
    for keys in ("RETURN", "RETURN", "ESCAPE", "F3"):
        sitting.press(*keys.split())
        yield
    names = ("", name)
    sitting.open(Request.of("mansion", players=GUESTS, names=names, bots=6, seed=LONGEST_SEED + 1))
    seen = set()
    for _ in played(sitting):
        if sitting.screen not in seen or sitting.session.revision % 50 == 1:
            seen.add(sitting.screen)
            yield
    for keys in ("M", "ESCAPE F1", "ESCAPE RETURN", "M", "ESCAPE R RIGHT", "END LEFT"):
        sitting.press(*keys.split())
        yield


def tales(sitting, name, drawn):
    """Five people play each haunt. A sight is shown once: a screen, or a verb or news on it."""
    seen = set()
    for haunt in HAUNTS:
        sitting.open(Request.of("mansion", players=5, rules="tales", haunt=haunt, seed=3))
        for _ in played(sitting, hurry_to_the_haunt=bool(seen)):
            top, table = sitting.top, sitting.session.view().table
            sights = {(sitting.screen, table.haunt)}
            if sitting.screen == "MansionPlay":
                sights |= {action.verb for action in top.actions}
                sights |= {line.kind for line in sitting.session.latest} & {"fall", "bar", "key"}
            if not sights <= seen:
                seen |= sights
                yield
        for keys in ("M", "ESCAPE RETURN"):
            sitting.press(*keys.split())
            yield


def keep_rooms(sitting, name, drawn):
    """A riddle, items to use, a weapon in hand, a lock, and a door with danger behind it."""
    sitting.open(Request.of("keep", name=name, hero="sorcerer", map=drawn(ROOMS), seed=3))
    for keys in ("RIGHT", "RIGHT E", "UP", "RIGHT E"):
        sitting.press(*keys.split())
        yield
    question = sitting.top.view.room.riddle
    answer = next(each.answer for each in keep_rules().riddles if each.question == question)
    sitting.click(next(each.id for each in sitting.top.actions if each.label == answer))
    for key in ("B", "RIGHT"):
        sitting.press(key)
        yield
    while sitting.top.view.foes:
        sitting.press("F")
    yield
    sitting.press("M")
    yield
    sitting.open(Request.of("keep", name=name, hero="sorcerer", map=drawn(LAIR), seed=3))
    for key in ("RIGHT", "E", "X", "X", "X", "RIGHT", "RIGHT"):
        sitting.press(key)
    yield


def adventure(sitting, name, drawn):
    """A map's longest story, its own pictures and its own boss."""
    text = ADVENTURE.format(story=(WORDY * 20)[:599], about=(WORDY * 9)[:239], title=LONG_TITLE)
    sitting.open(Request.of("keep", name=name, hero="sorcerer", map=drawn(text), seed=3))
    for keys in ("", "RETURN", "E", "RIGHT", "N1 " * 6, "RIGHT E", "N1 RIGHT", "RIGHT"):
        sitting.press(*keys.split())
        yield
    while sitting.session.outcome is None:
        sitting.press("N1")
    for _ in range(2):
        sitting.press("RETURN")
        yield


def descent(sitting, name, drawn):
    """The first fight's lesson, each sheet of cards, a boss, the fullest battle, a replay."""
    door_to(sitting, "orc", "goblin", name=name)()
    for keys in ("", "N1", "RIGHT", "RETURN SPACE", "ESCAPE F1"):
        sitting.press(*keys.split())
        yield
    relics = sorted(descent_rules().relics, key=lambda each: (not each.odd_die, -len(each.about)))
    dice = tuple(each.name for each in relics if each.odd_die and each.odd_die.extra)
    full = (*dice, *(each.name for each in relics if not each.odd_die))[:6]
    door_to(sitting, "forge", name=name, relics=full, sides=["red 2 to 9 blood"], torch=0)()
    for keys in ("", "N1 DOWN", "ESCAPE ESCAPE", "M RIGHT DOWN"):
        sitting.press(*keys.split())
        yield
    door_to(sitting, "reliquary", "stair", name=name, relics=full)()
    for keys in ("", "N1", "N1 Y", "ESCAPE ESCAPE B", "N2 DOWN"):
        sitting.press(*keys.split())
        yield
    door_to(sitting, "dart trap", name=name, relics=full, torch=0)()
    yield
    for contents in ("stair", "pedlar", "reliquary", "whispering book"):
        door_to(sitting, contents, name=name)()
        yield
    sitting.press("N2")
    yield
    door_to(sitting, "troll chieftain", name=name)()
    sitting.press("N1", "LEFT")
    yield
    play, view = sitting.top, sitting.top.view
    monsters = sorted(descent_rules().monsters, key=lambda each: -len(each.about))
    marked = replace(view.battle.dice[0], mark="guard", colour="purple")
    blows = (Blow(12, great=True), Blow(3, "parried"), Blow(2, "stopped"), *[Blow(9)] * 3)
    side = replace(view.battle.opponents[0], blows=blows, announced=(12, 12, 12))
    foes = [
        replace(view.foes[0], name=each.name, about=each.about, slot=slot, full_health=160)
        for slot, each in enumerate(monsters[:3])
    ]
    sides = tuple(replace(side, slot=foe.slot) for foe in foes)
    battle = replace(
        view.battle, opponents=sides, dice=(*view.battle.dice, *[marked] * 4), factor=2
    )
    pack = [Thing(each.name, each.tile, each.about) for each in descent_rules().relics[:20]]
    play.view = replace(view, foes=foes, battle=battle, inventory=pack)
    play.controls.put_down()
    sitting.app.stale = True
    yield
    sitting.open(Request.of("descent", name=name, seed=LONGEST_SEED))
    yield
    play, bot = sitting.top, make_bot("descent", seed=1)
    while sitting.session.outcome is None:
        action = "end round" if play.view.battle else bot.choose(play.view, play.actions)
        sitting.app.attempt(partial(play.act, action))
    for keys in ("", "SPACE", "R END LEFT"):
        sitting.press(*keys.split())
        yield


TOWER = """floor: The Very Long and Winding Cellars Beneath Old Mother Wimpole
@-?-1
  |
  >

floor: The Tower
<-!-2 <
    | |
    >-.

floor: The Roof
<-B

1 = stair down "the Well"
2 = empty "The Hall of a Million Whispers"
< = empty: nothing
"""


def floors(sitting, name, drawn):
    sitting.open(Request.of("keep", hero="ranger", name=name, seed=1, map=drawn(TOWER)))
    for keys in ("D", "D", "GREATER", "M", "PAGEDOWN", "F1"):
        sitting.press(*keys.split())
        yield


def events(sitting, name, drawn):
    ferry = drawn((SAMPLES / "maps" / "ferry.map").read_text(encoding="utf-8"))
    sitting.open(Request.of("keep", hero="ranger", name=name, seed=1, map=ferry))
    for keys in ("D", "SPACE D", "ESCAPE D", "N2", "SPACE", "A S", "SPACE"):
        for key in keys.split():
            sitting.wait(1)
            sitting.press(key)
        yield
    assert sitting.taken == ["go east", "go east", "choose 2", "go west", "go south", "roll"]


WALKS = {
    "adventure": adventure,
    "descent": descent,
    "menus": menus,
    "run": dungeon_run,
    "keep": dungeon_keep,
    "rooms": keep_rooms,
    "floors": floors,
    "events": events,
    "mansion": mansion,
}
ALBUM = WALKS | {"tales": tales}
"""With the walk that is too long to proofread at every size."""
