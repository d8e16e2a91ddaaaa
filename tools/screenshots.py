"""Makes the pictures of play: the careful bot presses the keys, and the real screens are saved.

Run it as `python tools/screenshots.py`. It needs no display, and touches no saves.
"""

import math
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PIL import Image

from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot
from roguelike.modes.registry import guide_of
from roguelike.storage.settings import Settings
from roguelike.ui.session.starting import game_of
from roguelike.ui.window.app import App
from roguelike.ui.window.play.playing import Play
from roguelike.ui.window.setup import open_request
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Click, Hover, KeyPress
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import zoom_for
from roguelike.ui.window.toolkit.layers import Part
from roguelike.ui.window.toolkit.renderer import Renderer, offscreen
from roguelike.view import View

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = (1280, 720)
"""Small enough for its text to be read on a page."""
SIZES = {"run": (1920, 1080)}
SEEDS = 100
FRAME_SECONDS = 0.08
PAUSE_SECONDS = 0.7

Wanted = Callable[[View, str], bool]
"""Whether a view, and the action that led to it, make a good picture."""


def is_crowded(view: View, action: str) -> bool:
    return len(view.foes) == 3 and len(view.room.loot) >= 2 and action.startswith("attack")


def is_at_the_dragon(view: View, action: str) -> bool:
    wounded = view.monsters == ["dragon"] and view.foes[0].health < view.foes[0].full_health
    equipped = len(view.inventory) >= 4 and view.map is not None
    return wounded and equipped and 0.4 < view.forecast < 0.9 and action.startswith("attack")


def is_hunted(view: View, action: str) -> bool:
    seats = view.table.seats
    x, y = view.position
    near = {s.position for s in seats if abs(s.position[0] - x) < 4 and abs(s.position[1] - y) < 2}
    hunted = any(seat.insane and seat.position in near - {view.position} for seat in seats)
    lit = any(m.kind == "lit circle" and math.dist(m.cell, (x, y)) < 2 for m in view.table.marks)
    walking = action == "roll" and view.table.steps and any(thing.use for thing in view.inventory)
    return hunted and lit and len(near) >= 3 and bool(walking)


def finishes_a_fight(view: View, action: str) -> bool:
    return action.startswith("attack") and not view.foes and view.treasure >= 20


RUN = partial(Request.of, "run", name="Ada", hero="knight", size="medium", corner="top-left")
KEEP = partial(Request.of, "keep", name="Wren", hero="ranger")
DESCENT = partial(Request.of, "descent", name="Ada", hero="knight", banked=0)
STILLS = {
    "run": (RUN, is_crowded, "pixel"),
    "keep": (KEEP, is_at_the_dragon, "pixel"),
    "mansion": (
        partial(Request.of, "mansion", players=4, rules="tales", haunt="ritual"),
        is_hunted,
        "pixel",
    ),
    "glyphs": (RUN, is_crowded, "glyphs"),
}


def is_a_tight_round(view: View, action: str) -> bool:
    """A last boss winds up, one blow is parried, and dice are left, one of them marked."""
    battle, floor = view.battle, view.floor
    if battle is None or floor is None or floor.below or view.monsters != [floor.boss]:
        return False
    blows = [blow.state for blow in battle.opponents[0].blows]
    is_busy = "parried" in blows and "open" in blows and bool(battle.opponents[0].announced)
    ready = [die for die in battle.dice if die.state == "ready"]
    has_choice = len(ready) >= 3 and any(die.mark for die in ready)
    return is_busy and has_choice and view.figure.health >= battle.incoming + 8


def find(request: Callable[..., Request], wanted: Wanted) -> tuple[Request, list[str]]:
    """The first seed whose game comes to a wanted moment, and the actions that lead there."""
    for seed in range(1, SEEDS):
        asked = request(seed=seed)
        game, bot, actions = game_of(asked), make_bot(asked.mode, seed=seed), []
        while game.outcome is None:
            actions.append(bot.choose(game.view(), game.actions()))
            game.act(actions[-1])
            if game.outcome is None and wanted(game.view(), actions[-1]):
                return asked, actions
    raise SystemExit(f"No game came to a moment that {wanted.__name__} accepts.")


@contextmanager
def window(request: Request, size: tuple[int, int]) -> Iterator[tuple[App, Renderer]]:
    with tempfile.TemporaryDirectory() as home, offscreen(size) as renderer:
        os.environ["ROGUELIKE_HOME"] = home
        app = App(Context(Settings()), Frame(zoom_for(*size)))
        app.attempt(partial(open_request, app.context, request))
        yield app, renderer
        app.close(len(app.stack))
        app.context.close_store()


def frames(app: App, action: str) -> Iterator[list[Part]]:
    """Takes an action, and gives the frames until all is still."""
    while not isinstance(app.top, Play):
        app.handle(KeyPress("ESCAPE"))
        app.tick()
    app.context.now += PAUSE_SECONDS
    app.attempt(partial(app.top.act, action))
    while True:
        app.draw()
        yield app.frame.parts
        if app.wake_at() is None:
            return
        app.context.now += FRAME_SECONDS
        app.tick()


def still(name: str) -> None:
    game, wanted, tileset = STILLS[name]
    request, actions = find(game, wanted)
    with window(request, SIZES.get(name, SIZE)) as (app, renderer):
        app.context.use_tileset(tileset)
        for action in actions:
            *_, last = frames(app, action)
        Image.fromarray(renderer.picture(last)).save(PICTURES / f"{name}.png", optimize=True)


def placing() -> None:
    """A die is being dragged onto the boss."""
    request, actions = find(DESCENT, is_a_tight_round)
    with window(request, SIZE) as (app, renderer):
        play = app.top
        for action in actions:
            play.session.act(action)
        app.context.settings.hints_seen += [f"descent {tip}" for tip in guide_of("descent").tips]
        play.uncovered()
        boss = play.view.foes[0]
        strike = next(e for e in play.actions if e.verb == "strike" and e.slot == boss.slot)
        app.draw()
        boxes = {spot.name: spot.box for spot in app.frame.hotspots}
        app.handle(Click(boxes[f"die {strike.die}"].middle))
        monster = boxes[f"figure {boss.slot}"]
        app.handle(Hover((monster.x + 2, monster.middle[1])))
        app.draw()
        picture = Image.fromarray(renderer.picture(app.frame.parts))
        picture.save(PICTURES / "descent.png", optimize=True)


def palette_of(film: list[Image.Image]) -> Image.Image:
    """With one palette for all frames, the file holds only what changes between them."""
    areas = Counter()
    for frame in film:
        areas.update({colour: area for area, colour in frame.getcolors(frame.width * frame.height)})
    # The commonest colours stay exact. The rest are spread wide, for the sake of small figures.
    colours = [bytes(colour) for colour, _ in areas.most_common()]
    rare = Image.frombytes("RGB", (len(colours) - 100, 1), b"".join(colours[100:]))
    palette = rare.quantize(155, Image.Quantize.MAXCOVERAGE)
    palette.putpalette(b"".join(colours[:100]) + bytes(palette.getpalette()[: 3 * 155]))
    return palette


def animation(length: int = 6) -> None:
    """The last few actions up to the end of a fight."""
    request, actions = find(RUN, finishes_a_fight)
    film, seconds = [], []
    with window(request, SIZE) as (app, renderer):
        for action in actions[:-length]:
            list(frames(app, action))
        for action in actions[-length:]:
            shots = [Image.fromarray(renderer.picture(each)) for each in frames(app, action)]
            film += shots
            seconds += [FRAME_SECONDS] * (len(shots) - 1) + [PAUSE_SECONDS]
    seconds[-1] *= 3
    palette = palette_of(film)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in film)
    durations = [round(1000 * each) for each in seconds]
    first.save(PICTURES / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    PICTURES.mkdir(parents=True, exist_ok=True)
    for game in STILLS:
        still(game)
    placing()
    animation()
