"""Takes a game's actions in a window of placed dice, with the keys alone or the mouse alone."""

from functools import cache

import esper

from roguelike import new_game
from roguelike.components.dice_battle import DicePool, OwnDice
from roguelike.components.exploration import Torch
from roguelike.components.game import ExploredMap
from roguelike.ecs.world import LOCK, the, the_hero
from roguelike.grid.directions import WAYS
from roguelike.grid.layout import Detail
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.ui.window.descent.controls import moves_of
from roguelike.ui.window.toolkit.events import Click, Hover, Release
from roguelike.ui.window.toolkit.keys import ARROWS, DIGITS

FLOOR_VERBS = ("strike", "parry", "power", "reroll", "take", "forge", "replace", "descend")


def die_and_target(play, action):
    """The place of a die that can do this, and the name of the spot that it must go to."""
    for place in reversed(range(len(play.view.battle.dice))):
        for target, move in moves_of(play.view, play.actions, play.controls.order, place).items():
            if move.action.id == action:
                return place, target
    return None


def drag(sitting, source, goal):
    start, end = sitting.spot(source).box.middle, sitting.spot(goal).box.middle
    for event in (Click(start), Hover(end), Release(end), Hover(None)):
        sitting.app.handle(event)


def _press(sitting, name, way):
    if way == "keys" and sitting.spot(name).keys:
        sitting.press(sitting.spot(name).keys[0])
    elif way == "keys":
        for _ in sitting.frame.hotspots:
            if sitting.frame.focus != name:
                sitting.press("TAB")
        sitting.press("RETURN")
    else:
        sitting.click(name)


def _arrows_to(sitting, name):
    """The fewest arrows that aim the held die there, found by trying them."""
    play, start = sitting.top, sitting.top.focus
    ways, queue = {start: ()}, [start]
    for focus in queue:
        for arrow in ARROWS:
            play.focus, sitting.app.stale = focus, True
            sitting.press(arrow)
            if play.focus not in ways:
                ways[play.focus] = (*ways[focus], arrow)
                queue.append(play.focus)
    play.focus, sitting.app.stale = start, True
    return ways[name]


def _place(sitting, place, target, way):
    controls = sitting.top.controls
    if way == "drag":
        drag(sitting, f"die {place}", target.name)
    elif way == "click":
        sitting.click(f"die {place}", target.name)
    else:
        sitting.press(DIGITS[place])
        if target.verb != "parry" or target == controls.best_parry:
            sitting.press(controls.keys_of(target)[0])
            return
        sitting.press(*_arrows_to(sitting, target.name))
        sitting.press("RETURN")


def way_to(action, names):
    """The button in sight that leads on towards an action which has no button yet."""
    sheet = {"descend": "Stair", "leave": "Stair", "forge": "Forge", "buy": "Wares"}
    wanted = "Go on", sheet.get(action.split()[0]), "offer", "See the card"
    return next(name for name in wanted if name in names)


def take(sitting, action, way):
    """Goes through whatever is in the way, as a player would."""
    while all(spot.name != action for spot in sitting.frame.hotspots):
        names = [spot.name for spot in sitting.frame.hotspots]
        if sitting.screen != "DescentPlay":
            _press(sitting, next(e.name for e in sitting.frame.hotspots if "ESCAPE" in e.keys), way)
        elif sitting.top.view.battle:
            _place(sitting, *die_and_target(sitting.top, action), way)
            return
        else:
            _press(sitting, way_to(action, names), way)
        sitting.wait(3)
    _press(sitting, action, way)
    if sitting.screen == "Dialog":
        _press(sitting, sitting.frame.hotspots[0].name, way)


@cache
def seed_with_a_descent(hero):
    """The first seed at which the bot uses all the `FLOOR_VERBS` by the time it first goes down."""
    for seed in range(1, 10):
        game = new_game("descent", seed=seed, hero=hero, banked=0)
        bot = make_bot("descent", seed=1)
        used = set()
        while game.outcome is None and "descend" not in used:
            action = bot.choose(game.view(), game.actions())
            used.add(action.split()[0])
            game.act(action)
        if used >= set(FLOOR_VERBS):
            return seed
    raise AssertionError("The bot never reaches the second floor.")


def door_to(sitting, *contents, hero="knight", name="Ada", plain=0, torch=None, **options):
    """Begins a game with this behind a door, and gives the step that goes through it.

    With `plain`, the hero has so many plain dice in place of their own.
    """
    sitting.open(Request.of("descent", name=name, hero=hero, seed=4242, **options))
    game = sitting.session._game
    way = next(action for action in game.actions() if action.verb == "go")
    x, y = WAYS[way.target].beyond(game.view().position)
    with LOCK, game._world:
        the(ExploredMap).layout.details[x, y] = Detail("", contents)
        if plain:
            esper.add_component(the_hero(), OwnDice(()))
            esper.add_component(the_hero(), DicePool(rerolls=2, dice=plain))
        if torch is not None:
            the(Torch).left = torch
    return lambda: sitting.click(way.id)
