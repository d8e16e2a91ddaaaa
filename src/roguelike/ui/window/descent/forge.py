"""The forge's sheet: its new sides above, and all the sides of the hero's dice below."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil

from roguelike.components.dice_battle import OwnDie
from roguelike.content.palette import TILE
from roguelike.text.prose import sentence
from roguelike.ui.session.shown_game import ShownGame
from roguelike.ui.window.descent.dice import die_name, draw_die, mark_in_words
from roguelike.ui.window.descent.route import floor_of
from roguelike.ui.window.menus.page import HELP_OPTION
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame, Hotspot, veil_layers
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS, ESCAPE
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.transitions import Close, Next, back
from roguelike.ui.window.toolkit.widgets import Option, button_row, key_cap, panel, slab
from roguelike.view import Action, Loadout, NewSide

_PUT_BACK = "take back"
_DIMMED = 150


class ForgeSheet(Screen):
    """Picking a new side costs nothing. Only a press on an old one uses the forge."""

    overlay = True

    def __init__(
        self, context: Context, game: ShownGame, act: Callable[[str], Next], advice: str
    ) -> None:
        """The sheet always says what to do next, so it has no use for the advice."""
        super().__init__(context, game.mode)
        self._game, self._act = game, act

    @property
    def _chosen(self) -> NewSide | None:
        return next((e for e in floor_of(self._game.view()).new_sides if e.is_chosen), None)

    @property
    def question(self) -> Hashable:
        return floor_of(self._game.view()).new_sides

    def _pick(self, new: NewSide) -> Next:
        """Takes up a side in place of any other. The one that is held is put back."""
        if self._chosen and (failure := self._act(_PUT_BACK)):
            return failure
        self.focus = new.action if new.is_chosen else _PUT_BACK
        return None if new.is_chosen else self._act(new.action)

    def _replace(self, action: Action) -> Next:
        """The sheet stays open if a relic allows a second side."""
        step = self._act(action.id)
        return step or (None if floor_of(self._game.view()).new_sides else Close(1))

    def draw(self, frame: Frame) -> None:
        unit, theme, view, chosen = frame.unit, frame.theme, self._game.view(), self._chosen
        assert view.outfit is not None
        dice, offered = view.outfit.dice, floor_of(view).new_sides
        rows = ceil(len(dice) / 2)
        pitch = min(8 * unit, 24 * unit // rows)
        sheet = frame.box.centred(116 * unit, 38 * unit + rows * pitch)
        heading, rest = panel(frame, sheet).inset(unit, 0).cut_top(4.5 * unit, unit // 2)
        frame.text(heading, "The forge", theme.accent, size=frame.line + 12, align="centre")
        cards, rest = rest.cut_top(17 * unit, unit)
        places = cards.grid(max(len(offered), 3), 1, unit)
        for new, place, digit in zip(offered, places, DIGITS, strict=False):
            self._draw_card(frame, place, new, digit)
        prompt, rest = rest.cut_top(6 * unit)
        buttons, rest = rest.cut_bottom(4.5 * unit, unit // 2)
        aims = [
            self._draw_sides(frame, place, view.outfit, at, die)
            for at, (die, place) in enumerate(zip(dice, rest.grid(2, rows), strict=False))
        ]
        words = "Pick a new side. It will replace one side of one of your dice."
        if chosen:
            words = next(filter(None, aims), f"Now pick the side that the {chosen.side} replaces.")
        frame.text(prompt, words, theme.gold, align="centre")
        leave = Option("Put it back", partial(self._pick, chosen), ESCAPE) if chosen else None
        button_row(frame, buttons, [leave or Option("Not now", back, ESCAPE), HELP_OPTION])

    def _draw_card(self, frame: Frame, box: Box, new: NewSide, digit: str) -> None:
        unit, name = frame.unit, _PUT_BACK if new.is_chosen else new.action
        lit = frame.offer(Hotspot(name, box, partial(self._pick, new), (digit,)))
        slab(frame, box, lit, new.is_chosen)
        if new.is_chosen:
            frame.outline(box.inset(2), frame.theme.gold)
        top, about = box.inset(unit).cut_top(8 * unit, unit // 2)
        cap, top = top.cut_left(22, unit)
        key_cap(frame, cap, frame.key_label(digit))
        die, title = top.cut_left(top.h, unit)
        draw_die(frame, die, new.side)
        frame.text(title, sentence(new.mark.name), frame.theme.accent, size=frame.line + 8)
        frame.text(about, new.mark.about, align="centre", top=True)

    def _draw_sides(self, frame: Frame, box: Box, loadout: Loadout, at: int, die: OwnDie) -> str:
        """Returns what the side that is aimed at would become, if it is one of these."""
        chosen, aim = self._chosen, ""
        actions = {die.sides[e.side or 0]: e for e in self._game.actions() if e.die == at}
        label, row = box.inset(frame.unit, 0).cut_left(7 * frame.unit, frame.unit)
        frame.text(label, die_name(die), align="right")
        width = min(row.w // 6 - 4, row.h - 4) // TILE * TILE
        for index, (side, cell) in enumerate(zip(die.sides, row.grid(6, 1), strict=True)):
            place = cell.centred(width, width)
            mark = mark_in_words(loadout, side.mark) if side.mark else ""
            if chosen is None or (action := actions.get(side)) is None:
                why = "A relic's die cannot be forged." if chosen else mark
                frame.explain(place, why and f"{die_name(die)} {side}\n{why}", f"side {at} {index}")
                draw_die(frame, place, side, die.colour)
                if chosen:
                    frame.parts += veil_layers(place, _DIMMED)
                continue
            # Of like sides only one has an action, which serves for all of them.
            name = action.id if index == action.side else f"{action.id} ({index})"
            is_aimed = frame.offer(Hotspot(name, place, partial(self._replace, action)))
            draw_die(frame, place, chosen.side if is_aimed else side, die.colour)
            if is_aimed:
                frame.outline(place.inset(-2), frame.theme.gold)
                aim = f"{action.label}." + (f"\nYou lose this. {mark}" if mark else "")
        return aim
