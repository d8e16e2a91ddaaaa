"""A battle that is over: who won, and the spoils."""

from collections.abc import Iterator

from roguelike.content.palette import TILE
from roguelike.systems.items.loot import PickedUp
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play.battle.board import BattleBoard
from roguelike.ui.window.play.battle.pieces import row_of
from roguelike.ui.window.tips import thing_tip
from roguelike.ui.window.widgets import caption, tag
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.view import Thing


def draw_aftermath(board: BattleBoard, world: WorldPicture) -> None:
    frame, stage, unit = board.frame, board.regions.stage, board.frame.unit
    is_won = board.sight.is_won
    words, colour = ("Victory", frame.theme.gold) if is_won else ("Defeat", frame.theme.bad)
    floor = stage._replace(x=board.regions.hero.right, w=stage.right - board.regions.hero.right)
    tag(frame, floor.middle[0], stage.y + 2 * unit, words, colour, stage, 48)
    spoils, side = list(_spoils(board)), TILE * world.scale
    row = floor._replace(y=world.hero.bottom - side, h=side)
    for (thing, note), box in zip(
        spoils, row_of(row, len(spoils), side, 8, len(spoils)), strict=True
    ):
        frame.picture(thing.picture, box)
        frame.explain(box, thing_tip(thing), f"spoil {box.x}")
        if note:
            tag(frame, box.middle[0], box.bottom, note, frame.theme.gold, stage, frame.line)


def _spoils(board: BattleBoard) -> Iterator[tuple[Thing, str]]:
    for each in board.playback.told:
        if isinstance(each, PickedUp):
            what = each.thing
            yield Thing(what.name, what.picture, what.about), f"+{each.points}" * bool(each.points)


def tell_spoils(board: BattleBoard, box: Box) -> None:
    """In words. A last boss ends the game before its hoard is picked up."""
    found = [each.text for each in board.playback.told if isinstance(each, PickedUp)]
    found += [f"You take the {each.name}. {each.about}" for each in board.view.room.loot]
    caption(board.frame, box, "\n".join(found) or "Slain", board.frame.theme.gold)
