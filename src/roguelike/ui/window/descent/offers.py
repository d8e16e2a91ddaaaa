"""What a room offers, as cards side by side: relics to take or drop, wares, or a stair."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from roguelike.grid.directions import WAYS
from roguelike.text.prose import sentence
from roguelike.ui.session.shown_game import ShownGame
from roguelike.ui.window.descent.route import floor_of
from roguelike.ui.window.menus.page import HELP_OPTION, Dialog
from roguelike.ui.window.play.sidebar import belongings, draw_things
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.events import Event, KeyPress
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS, ESCAPE
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.tilesets.fonts import wrapped
from roguelike.ui.window.toolkit.transitions import STAY, Close, Next, back
from roguelike.ui.window.toolkit.widgets import (
    Option,
    button_row,
    key_cap,
    lead_with_key,
    panel,
    slab,
    slot,
)
from roguelike.view import Floor, View, Ware

SOLD = "Sold"
_PICTURE, _NAME, _TERMS = 15, 4, 4
"""The heights of a card's parts, in units."""


class OfferCard(NamedTuple):
    action: str
    key: str
    picture: str
    name: str
    about: str
    terms: str = ""
    """What it costs or brings."""
    rarity: str = ""


class OfferSheet(Screen):
    """No card starts in focus, so that no key meant for the walk or the fight takes one."""

    overlay = steers = shows_pack = True
    heading = leave = ""

    def __init__(
        self, context: Context, game: ShownGame, act: Callable[[str], Next], advice: str
    ) -> None:
        super().__init__(context, game.mode)
        self._advice = advice
        self._game, self._act = game, act
        self._offers = self.offers(game.view(), floor_of(game.view()))

    def offers(self, view: View, floor: Floor) -> list[OfferCard]:
        raise NotImplementedError

    def take(self, offer: OfferCard) -> Next:
        return Close(1, partial(self._act, offer.action))

    def why_not(self, offer: OfferCard) -> str:
        return ""

    def remark(self, view: View) -> str:
        """What holds for all the cards. It takes the place of any tip."""
        outfit = view.outfit
        if outfit is None or len(outfit.relics) != outfit.most_relics:
            return ""
        return f"You carry {outfit.most_relics} relics, so with another you must drop one."

    def ask_first(self, offer: OfferCard, question: str, yes: str) -> Next:
        """For a choice that destroys something, on a sheet that opens under the pointer."""
        option = Option(yes, partial(OfferSheet.take, self, offer), ("Y",))
        return Dialog(
            self.context, self.mode, question, offer.about, [option], "Not yet", cautious=True
        )

    def intercept(self, event: Event) -> Next:
        command = self.context.keys.command(event.code) if isinstance(event, KeyPress) else None
        names = [offer.action for offer in self._offers if not self.why_not(offer)]
        if command not in WAYS or not names or self.explaining:
            return None
        step = 1 if command in ("east", "south") else -1
        at = names.index(self.focus) + step if self.focus in names else min(step, 0)
        self.focus = names[at % len(names)]
        return STAY

    def draw(self, frame: Frame) -> None:
        unit, theme, view = frame.unit, frame.theme, self._game.view()
        said = self.remark(view) or self._advice
        advice = frame.line * len(wrapped(said, 106 * unit, frame.line)) + unit if said else 0
        sheet = frame.box.centred(112 * unit, self.height(frame) + advice + 15 * unit + 40)
        heading, rest = panel(frame, sheet).inset(unit, unit // 2).cut_top(5 * unit, unit // 2)
        frame.text(heading, self.heading, theme.accent, size=frame.line + 12, align="centre")
        lesson, rest = rest.cut_top(advice)
        if said:
            frame.text(lesson, said, theme.gold, align="centre", top=True)
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        own, rest = rest.cut_bottom(40, unit)
        self.draw_cards(frame, rest)
        state, pack = own.cut_left(44 * unit, unit)
        health = f"Health {view.figure.health}/{view.figure.full_health}"
        torch = "" if (left := floor_of(view).torch) is None else f"   Torch {left or 'out'}"
        frame.text(state, f"{health}   Treasure {view.treasure}{torch}", theme.gold)
        if self.shows_pack and (things := belongings(view)):
            pack = pack.cut_right(min(pack.w, 52 * len(things)))[0]
            draw_things(frame, pack, len(things), 1, things)
        button_row(frame, buttons, [Option(self.leave, back, ESCAPE), HELP_OPTION])

    def _width(self, frame: Frame) -> int:
        count = len(self._offers)
        return min(108 * frame.unit - 4, (44 if count < 3 else 36) * frame.unit * count)

    def height(self, frame: Frame) -> int:
        """The height of the cards."""
        width = self._width(frame) // len(self._offers) - 3 * frame.unit
        most = frame.box.h - 16 * frame.unit - 40 - 2 * frame.line
        return min(most, max(_height(frame, width, each) for each in self._offers))

    def draw_cards(self, frame: Frame, box: Box) -> None:
        places = box.centred(self._width(frame), box.h).grid(len(self._offers), 1, frame.unit)
        for offer, place in zip(self._offers, places, strict=True):
            self._draw_card(frame, place, offer)

    def _draw_card(self, frame: Frame, box: Box, offer: OfferCard) -> None:
        unit, theme, why_not = frame.unit, frame.theme, self.why_not(offer)
        if why_not:
            slot(frame, box)
        else:
            hotspot = Hotspot(offer.action, box, partial(self.take, offer), (offer.key,))
            slab(frame, box, frame.offer(hotspot))
            key_cap(frame, Box(box.x + 6, box.y + 6, 22, 22), frame.key_label(offer.key))
        picture, rest = box.inset(unit).cut_top(_PICTURE * unit)
        if offer.rarity:
            rarity, picture = picture.cut_top(frame.small)
            _draw_rarity(frame, rarity, offer.rarity)
        frame.picture(offer.picture, picture, silhouette=theme.rim if why_not == SOLD else None)
        name, rest = rest.cut_top(_NAME * unit)
        frame.text(name, offer.name, theme.accent, size=frame.line + 8, align="centre")
        terms, rest = rest.cut_bottom(_TERMS * unit if offer.terms else 0)
        frame.text(rest, offer.about, size=_lettering(frame, rest.w), align="centre", top=True)
        if offer.terms:
            words = SOLD if why_not == SOLD else ", ".join(filter(None, (offer.terms, why_not)))
            colour = theme.bad if why_not else theme.gold
            frame.text(terms, words, colour, size=frame.line + 4, align="centre")


def _draw_rarity(frame: Frame, box: Box, rarity: str) -> None:
    colour = {"common": frame.theme.faint, "rare": frame.theme.gold}.get(rarity, frame.theme.good)
    frame.text(box, sentence(rarity), colour, size=frame.small, align="right")


def _lettering(frame: Frame, width: int) -> int:
    return frame.line + 4 if width > 28 * frame.unit else frame.line


def _height(frame: Frame, width: int, offer: OfferCard) -> int:
    """The height of a card whose text has this width."""
    size, units = _lettering(frame, width), _PICTURE + _NAME + (_TERMS if offer.terms else 0) + 3
    return units * frame.unit + size * len(wrapped(offer.about, width, size))


def _wares(wares: Sequence[Ware]) -> list[OfferCard]:
    return [
        OfferCard(
            e.action,
            key,
            e.picture,
            sentence(e.name),
            e.about,
            f"{e.price} treasure" if e.price else "",
            e.relic.rarity if e.relic else "",
        )
        for e, key in zip(wares, DIGITS, strict=False)
    ]


class RelicChoice(OfferSheet):
    heading, leave = "Take one relic", "Not now"

    def offers(self, view: View, floor: Floor) -> list[OfferCard]:
        return _wares([ware for ware in floor.wares if not ware.price])


class Shop(OfferSheet):
    """It stays open, and what is sold leaves its place empty."""

    heading, leave = "The pedlar", "Done"

    def offers(self, view: View, floor: Floor) -> list[OfferCard]:
        return _wares([ware for ware in floor.wares if ware.price])

    @property
    def question(self) -> int:
        return self._game.view().treasure

    def take(self, offer: OfferCard) -> Next:
        step = self._act(offer.action)
        # A relic may have lowered the prices.
        left = {each.action: each.terms for each in _wares(floor_of(self._game.view()).wares)}
        self._offers = [e._replace(terms=left.get(e.action, e.terms)) for e in self._offers]
        must_drop = any(action.verb == "drop" for action in self._game.actions())
        return step or (Close(1) if must_drop else None)

    def why_not(self, offer: OfferCard) -> str:
        view = self._game.view()
        for ware in floor_of(view).wares:
            if ware.action == offer.action:
                return f"{ware.price - view.treasure} short" if ware.price > view.treasure else ""
        return SOLD


class DropChoice(OfferSheet):
    """Its cards are many, so they are low and lie in two columns."""

    heading, leave = "Drop one relic", "Look around"
    shows_pack = False

    def offers(self, view: View, floor: Floor) -> list[OfferCard]:
        relics = view.outfit.relics if view.outfit else ()
        return [
            OfferCard(f"drop {e.name}", key, e.picture, sentence(e.name), e.about, "", e.rarity)
            for e, key in zip(relics, DIGITS, strict=False)
        ]

    def take(self, offer: OfferCard) -> Next:
        return self.ask_first(offer, f"Drop the {offer.name.lower()} for good?", "Drop it")

    def height(self, frame: Frame) -> int:
        return 42 * frame.unit

    def draw_cards(self, frame: Frame, box: Box) -> None:
        unit, places = frame.unit, box.grid(2, ceil(len(self._offers) / 2), frame.unit // 2)
        for offer, place in zip(self._offers, places, strict=False):
            hotspot = Hotspot(offer.action, place, partial(self.take, offer), (offer.key,))
            slab(frame, place, frame.offer(hotspot))
            rest = lead_with_key(frame, place.inset(unit, 4), frame.key_label(offer.key), 4)
            picture, rest = rest.cut_left(6 * unit, unit)
            frame.picture(offer.picture, picture)
            name, about = rest.cut_top(frame.line + 2)
            rarity, name = name.cut_right(9 * unit)
            new = " (new)" if offer is self._offers[-1] else ""
            frame.text(name, offer.name + new, frame.theme.accent)
            _draw_rarity(frame, rarity, offer.rarity)
            frame.text(about, offer.about, top=True)


class StairChoice(OfferSheet):
    """Its keys are letters, so that a digit meant for the choice of a relic does nothing."""

    heading, leave = "The stair: down, or out?", "Not yet"

    def offers(self, view: View, floor: Floor) -> list[OfferCard]:
        cards = []
        for way, key in zip(floor.below, "GBN", strict=False):
            name, about = sentence(way.name), f"Boss: {way.boss.name}. {way.boss.about}"
            cards.append(OfferCard(way.action, key, way.boss.picture, name, about, way.prizes))
        out = next(action for action in self._game.actions() if action.verb == "leave")
        times = f"Treasure ×{floor.multiplier}"
        return [*cards, OfferCard(out.id, "X", "action leave", out.label, out.about, times)]

    def remark(self, view: View) -> str:
        down = next(action for action in self._game.actions() if action.verb == "descend")
        return f"Going down {down.about[0].lower()}{down.about[1:]}"

    def take(self, offer: OfferCard) -> Next:
        if offer.action == "leave":
            return self.ask_first(offer, "End the run?", offer.name)
        return super().take(offer)
