"""How a game ended: a scene, cards for what matters most, the story, and the offer of another."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from roguelike.content.entries import Entry
from roguelike.content.palette import TILE
from roguelike.errors import GameError
from roguelike.modes.base.request import Request
from roguelike.modes.registry import guide_of
from roguelike.text.prose import sentence
from roguelike.ui.session.playing import Session
from roguelike.ui.session.replay import stored_replay
from roguelike.ui.session.standing import Standing, standing_of
from roguelike.ui.session.wording import is_won
from roguelike.ui.window.menus.page import (
    HELP_OPTION,
    backdrop,
    below_bar,
    game_titles,
    stand,
    top_bar,
)
from roguelike.ui.window.play.kind import PlayKind
from roguelike.ui.window.play.maps import RevealedMap
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import ESCAPE
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.tilesets.art import ScenePlace, fallen
from roguelike.ui.window.toolkit.tilesets.fonts import fitted, width_of, wrapped
from roguelike.ui.window.toolkit.transitions import Close, Next, Press
from roguelike.ui.window.toolkit.widgets import Line, Option, button_row, draw_lines, panel, slot
from roguelike.view import Outcome, View

_CARD_WIDTH, _LEAST_CARD_WIDTH = 36, 19
"""In units."""
_STORY_WIDTH = 44
"""The least at which the story stands beside the cards, and not under them."""


class Restarts(NamedTuple):
    """The ways in which one game can lead to another."""

    begin: Callable[[Request], Next]
    """Starts the game that Play again asks for."""
    reload: Press | None
    """Reads the map's file again, if it has one."""
    watch: Callable[[bytes], Next]
    """Opens a replay."""


class EndingCard(NamedTuple):
    picture: str
    label: str
    """A word or two above the title, such as "Winner" or "Unlocked"."""
    title: str
    about: str = ""
    tone: str = "gold"
    """The name of the theme's colour for the label and the rim."""


class EndingScreen(Screen):
    # No button starts in focus, so the keys that were pressed in the last fight skip nothing.
    steers = True

    def __init__(
        self,
        context: Context,
        kind: PlayKind,
        session: Session,
        outcome: Outcome,
        restarts: Restarts,
        open_log: Press,
    ) -> None:
        super().__init__(context, session.mode)
        self._view, self.outcome = session.view(), outcome
        session.ending_was_shown()
        self._session, self._revealed = session, session.revealed()
        self._boss = kind.slain_boss(self._view, outcome.ending) or _slain_boss(session)
        self._killer = _killer(session, outcome)
        standing = standing_of(session)
        self._cards = [*self._fates(kind), *_haul(self._view, outcome, standing)]
        self._unlocks = [
            EndingCard(each.picture, "Unlocked", sentence(each.name), each.about, "good")
            for each in standing.unlocked
        ]
        self._headline, *story = outcome.summary
        missed = self._revealed.summary if self._revealed else ""
        self._story = list(filter(None, (*story, missed)))
        self._records = list(filter(None, (standing.rank, standing.next_goal)))
        begin, reload, self._open_replay = restarts
        self._kind = kind
        self._options = [
            Option("Play again", partial(begin, session.again(same_seed=False)), ("Y",)),
            Option("Same seed", partial(begin, session.again(same_seed=True)), ("U",)),
            Option("Reveal the map", self._reveal, context.keys.of("show map")),
            *([Option("Replay", self._watch, ("R",))] if session.is_recorded else []),
            Option("Leave", partial(Close, 2), ESCAPE),
        ]
        self._bar = [
            Option("Log", open_log, context.keys.of("log")),
            *([Option("Reload", reload, context.keys.of("reload"))] if reload else []),
            Option("Explain", self.explain, context.keys.of("explain")),
            HELP_OPTION,
        ]
        self._won = is_won(self._view, outcome)
        context.sound("victory" if self._won else "defeat")

    def _reveal(self) -> Next:
        if self._revealed is None:
            return None
        return RevealedMap(self.context, self._kind, self._view, self._revealed)

    def _watch(self) -> Next:
        store = self.context.store
        for game in store.finished_games(self._session.id):
            return self._open_replay(stored_replay(store, game.id))
        raise GameError("This game has no replay.")

    def _fates(self, kind: PlayKind) -> list[EndingCard]:
        """What killed the hero, or else a card for each player, the winners first."""
        outcome = self.outcome
        if killer := self._killer:
            return [
                EndingCard(killer.tile, "Defeated by", sentence(killer.name), killer.about, "bad")
            ]
        players = kind.player_pictures(self._view).items()
        cards = [
            EndingCard(picture, "Winner", name)
            if name in outcome.winners
            else EndingCard(picture, "Lost", name, tone="faint")
            for name, picture in players
        ]
        return sorted(cards, key=lambda card: card.title not in outcome.winners)

    def draw(self, frame: Frame) -> None:
        footer, rest = below_bar(frame).cut_bottom(6.5 * frame.unit)
        button_row(frame, panel(frame, footer), self._options)
        cards_width = min(rest.w, len(self._cards) * _CARD_WIDTH * frame.unit)
        is_beside = rest.w - cards_width >= _STORY_WIDTH * frame.unit
        story = self._story_lines(frame, is_beside)
        story_width = rest.w - (cards_width if is_beside else 0) - 2 * frame.unit - 4
        lines = sum(len(wrapped(text, story_width, frame.small)) for text, _ in story)
        story_height = lines * frame.small + 2 * frame.unit
        card_height = 5 * frame.small + 3 * frame.unit
        if self._unlocks:
            rest = _draw_unlocks(frame, rest, self._unlocks)
        if is_beside:
            row, rest = rest.cut_bottom(max(card_height, story_height))
            cards, sheet = row.cut_left(cards_width)
        else:
            sheet, rest = rest.cut_bottom(story_height)
            cards, rest = rest.cut_bottom(card_height)
        self._draw_scene(frame, rest)
        for card, place in zip(self._cards, _row(cards, len(self._cards)), strict=True):
            _draw_card(frame, place, card)
        draw_lines(frame, panel(frame, sheet), story, frame.line if is_beside else frame.small)
        top_bar(frame, self._bar, *game_titles(self._view))

    def _story_lines(self, frame: Frame, is_beside: bool) -> list[Line]:
        """Under the cards, the story runs on as one paragraph, to leave room for the picture."""
        theme, story = frame.theme, self._story if is_beside else [" ".join(self._story)]
        return [
            *((line, theme.gold) for line in self._records),
            *((line, theme.text) for line in story),
            (f"Seed {self._view.seed}", theme.faint),
        ]

    def _draw_scene(self, frame: Frame, box: Box) -> None:
        # The usual scene has our own boss painted into it.
        is_other = self._boss not in ("", "dragon")
        name = "ending lair" if is_other else f"ending {self.outcome.ending}"
        scene = backdrop(frame, name, self.mood, box)
        if is_other:
            slain = f"slain {self._boss}"
            body = slain if frame.art.has(slain) else fallen(self._boss)
            stand(frame, scene, body, scene.ground[0] + 4 * scene.scale, 22)
        if self._killer and any(foe.kind == self._killer.name for foe in self._view.foes):
            stand(frame, scene, self._killer.tile, scene.ground[0] + 52 * scene.scale, 20)
        self._winners(frame, scene)
        unit, large = frame.unit, frame.line + 8
        size = large if width_of(self._headline, large) <= box.w - 8 * unit else frame.line
        width = min(box.w - 4 * unit, width_of(self._headline, size) + 6 * unit)
        height = len(wrapped(self._headline, width - 4 * unit, size)) * size + 2 * unit + 4
        banner = box.cut_top(height + 2 * unit)[0].centred(width, height)
        colour = frame.theme.gold if self._won else frame.theme.bad
        frame.text(panel(frame, banner), self._headline, colour, size=size, align="centre")

    def _winners(self, frame: Frame, scene: ScenePlace) -> None:
        pictures, tile = self._kind.player_pictures(self._view), TILE * scene.scale
        for at, name in enumerate(each for each in self.outcome.winners if each in pictures):
            x = scene.ground[0] - round((2.6 + 1.1 * at) * tile)
            stand(frame, scene, pictures[name], x, 14)


def _slain_boss(session: Session) -> str:
    """The picture of the boss whose death won the game, or ""."""
    kinds = {line.kind: line.who for line in session.latest}
    entries = guide_of(session.mode).entries(session.layout.tables) if "victory" in kinds else ()
    return next((entry.tile for entry in entries if entry.own_name == kinds.get("death")), "")


def _killer(session: Session, outcome: Outcome) -> Entry | None:
    """The entry with the longest name found in the cause of death: "dark elf", and not "elf"."""
    entries = guide_of(session.mode).entries(session.layout.tables) if outcome.killer else ()
    named = (entry for entry in entries if entry.name in outcome.killer.lower())
    return max(named, key=lambda entry: len(entry.name), default=None)


def _haul(view: View, outcome: Outcome, standing: Standing) -> list[EndingCard]:
    """The card for the treasure that was won or lost. Only a saved character has one."""
    if not standing.bank:
        return []
    if outcome.winners:
        return [
            EndingCard(
                "small treasure chest", "Haul", f"{outcome.treasure} treasure", standing.bank
            )
        ]
    lost = f"{view.treasure} lost" if view.treasure else "Nothing"
    return [EndingCard("coin bag", "Haul", lost, standing.bank, "faint")]


def _row(box: Box, count: int) -> list[Box]:
    """Places side by side that fill the box to its last pixel."""
    edges = [box.x + box.w * at // count for at in range(count + 1)]
    return [box._replace(x=left, w=right - left) for left, right in pairwise(edges)]


def _largest_face(frame: Frame) -> int:
    """The side of a card's picture: a whole multiple of a portrait's."""
    return 8 * frame.unit // (2 * TILE) * 2 * TILE


def _draw_unlocks(frame: Frame, box: Box, cards: list[EndingCard]) -> Box:
    """Draws them in rows at the foot of the box, and returns the space above.

    Either all of them show their descriptions, or all leave them to their tooltips.
    """
    rows = ceil(len(cards) / (box.w // (_LEAST_CARD_WIDTH * frame.unit)))
    width = box.w // len(cards) - 3 * frame.unit - 8 - _largest_face(frame)
    lines = 3 + max(len(wrapped(card.about, max(width, frame.line), frame.small)) for card in cards)
    is_brief = rows > 1 or lines * frame.small > box.h // 4
    height = (3 if is_brief else lines) * frame.small + 2 * frame.unit
    for row in reversed(range(rows)):
        some = cards[len(cards) * row // rows : len(cards) * (row + 1) // rows]
        strip, box = box.cut_bottom(height)
        for card, place in zip(some, _row(strip, len(some)), strict=True):
            _draw_card(frame, place, card, is_brief)
    return box


def _draw_card(frame: Frame, box: Box, card: EndingCard, is_brief: bool = False) -> None:
    """The tooltip has the description too, for when there is no space for it."""
    theme, small = frame.theme, frame.small
    colour: Colour = getattr(theme, card.tone)
    frame.border("panel", box, theme.rim if card.tone == "faint" else colour, theme.panel)
    frame.explain(box, f"{card.title}\n{card.about or card.label}")
    inner = box.inset(frame.unit + 2, frame.unit)
    side = min(inner.h, inner.w * 2 // 5, _largest_face(frame)) // (2 * TILE) * 2 * TILE + 4
    face, words = inner.cut_left(side, frame.unit)
    slot(frame, face.centred(side, side))
    frame.portrait(card.picture, face.centred(side, side))
    title = fitted(card.title, words.w, frame.line + 8, frame.line + 8)
    if title.size < small:
        title = fitted(card.title, words.w, words.h - small, small)
    height = small + len(title.lines) * title.size
    about = len(wrapped(card.about, words.w, small)) * small
    if is_brief or not card.about or height + about > words.h:
        about = 0
    label, rest = (words if about else words.centred(words.w, height)).cut_top(small)
    name, rest = rest.cut_top(height - small)
    frame.text(label, card.label, colour, size=small)
    frame.text(name, card.title, size=title.size)
    if about:
        frame.text(rest, card.about, theme.faint, size=small, top=True)
