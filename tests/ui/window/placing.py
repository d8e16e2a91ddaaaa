"""Takes a game's actions in a window of placed dice, with the keys alone or the mouse alone."""

from roguelike.modes.bots import make_bot
from roguelike.ui.window.events import Click, Hover, Release
from roguelike.ui.window.keys import DIGITS
from roguelike.ui.window.play.battle.moves import moves_of

_WAYS_TO_AIM = ("UP", *["RIGHT"] * 12, *["LEFT"] * 12, "DOWN")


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
    if way == "keys":
        sitting.press(sitting.spot(name).keys[0])
    else:
        sitting.click(name)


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
        for arrow in _WAYS_TO_AIM * 3:
            if sitting.top.focus != target.name:
                sitting.press(arrow)
        sitting.press("RETURN")


def take(sitting, action, way):
    """Goes through whatever is in the way, as a player would."""
    while all(spot.name != action for spot in sitting.frame.spots):
        names = [spot.name for spot in sitting.frame.spots]
        if sitting.screen != "FloorsPlay":
            _press(sitting, next(e.name for e in sitting.frame.spots if "ESCAPE" in e.keys), way)
        elif sitting.top.view.battle:
            _place(sitting, *die_and_target(sitting.top, action), way)
            return
        else:
            _press(sitting, "Go on" if "Go on" in names else "offer", way)
        sitting.wait(3)
    _press(sitting, action, way)
    if sitting.screen == "Dialog":
        _press(sitting, sitting.frame.spots[0].name, way)


def hurry(sitting, until):
    """Lets the careful bot play behind the window's back, until a view is as wanted."""
    session, bot = sitting.session, make_bot(sitting.session.mode, seed=1)
    while sitting.screen != "FloorsPlay":
        sitting.press("ESCAPE")
    while not until(session.view()):
        assert session.outcome is None, "the game ended first"
        session.act(bot.choose(session.view(), session.actions()))
    sitting.app.attempt(sitting.top.uncovered)
