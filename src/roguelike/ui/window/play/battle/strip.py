"""The line of words over the dice: what a move would do, why one cannot be made, or a lesson."""

from roguelike.modes.registry import guide_of
from roguelike.text.prose import listed
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.play.battle.board import BattleBoard
from roguelike.ui.window.play.battle.moves import DieTarget
from roguelike.ui.window.play.game_screen import GameScreen
from roguelike.ui.window.world.motion import HERO
from roguelike.view import Hint

_NEWS = ("initiative", "flee", "fire", "steal", "rise", "stagger", "heal", "free")
"""What is worth telling after it has happened, as the cards do not show it."""


def words_of(screen: GameScreen, board: BattleBoard, hint: Hint | None) -> tuple[str, Colour]:
    """The one line that matters most just now."""
    theme, aimed = board.frame.theme, board.aimed
    if aimed and aimed.action.verb == "reroll":
        return f"{aimed.action.label}. It cannot be taken back, nor what you placed.", theme.text
    if aimed:
        fired = aimed.preview.fired
        fires = f" It sets off your {listed(fired)}." if fired else ""
        return f"{aimed.action.label}: {aimed.preview.summary}.{fires}", theme.text
    if screen.refused and screen.advice:
        return screen.advice, theme.bad
    if board.sight.is_over:
        ends = [line.text for line in screen.source.latest if line.kind in ("won", "death")]
        outcome = screen.source.outcome
        return outcome.summary[0] if outcome else "".join(ends[-1:]), theme.accent
    for line in (line for line in board.playback.told if line.kind == "transform"):
        return line.text.partition("! ")[2], theme.bad
    if board.sight.rolling or screen.view.battle is None:
        return "", theme.text
    if screen.advice:
        return _lesson(screen.advice, board, hint), theme.gold
    if board.held is not None:
        how = "Point at a target, or aim with the arrows, to see what this die would do."
        return how if board.moves else "This die can go nowhere just now.", theme.faint
    if news := [line.text for line in board.playback.told if line.kind in _NEWS]:
        return " ".join(news[-2:]), theme.text
    if any(die.state == "ready" for die in board.battle.dice):
        return "Pick a die, then a monster to strike, a blow to parry, or your power.", theme.faint
    return "Your dice are placed. End the round, or take one back.", theme.faint


def hint_of(screen: GameScreen) -> Hint | None:
    """The lesson that is up, once nothing moves."""
    tips, hints = guide_of(screen.mode).tips, () if screen.playback.current else screen.view.hints
    return next((each for each in hints if screen.advice.endswith(tips[each.situation])), None)


def die_of(board: BattleBoard, hint: Hint | None) -> int | None:
    actions = board.controls.actions if board.controls else ()
    die = next((action.die for action in actions if hint and action.id == hint.action), None)
    return None if die is None else board.order.place_of(HERO, die)


def _target_of(board: BattleBoard, hint: Hint | None) -> DieTarget | None:
    """Where the lesson wants the held die."""
    return next((to for to, e in board.moves.items() if hint and e.action.id == hint.action), None)


def _lesson(advice: str, board: BattleBoard, hint: Hint | None) -> str:
    """The rule and the die to try it with, and then where to put that."""
    if board.held is None and board.taught is not None:
        return f"{advice} Try the {board.battle.dice[board.taught].face}."
    if (target := _target_of(board, hint)) is None:
        return advice
    label = board.moves[target].action.label
    is_keyed = target.verb != "parry" or (board.controls and target == board.controls.best_parry)
    key = f", or press {board.cap_of(target)}" if is_keyed and board.cap_of(target) else ""
    return f"{label}: click the thick green frame{key}."


def point_at(board: BattleBoard, hint: Hint | None) -> None:
    """Marks the target or the button that the lesson wants pressed next."""
    frame = board.frame
    if target := _target_of(board, hint):
        boxes = [] if board.aimed else [board.boxes[target]]
    else:
        boxes = [spot.box for spot in frame.spots if hint and spot.name == hint.action]
    for box in boxes:
        frame.outline(box.inset(-2), frame.theme.good)
        frame.outline(box.inset(-4), frame.theme.good)
