"""A game's own menu, and the lists that it leads to."""

from collections.abc import Callable
from functools import partial

from roguelike.modes.base.options import parse_seed
from roguelike.modes.base.request import Request
from roguelike.modes.registry import description_of, guide_of, map_rules_of
from roguelike.storage.games import SavedGame
from roguelike.ui.session import wording
from roguelike.ui.session.starting import daily_request
from roguelike.ui.window.menus.entry import SeedEntry
from roguelike.ui.window.menus.lists import ListItem, ListPage
from roguelike.ui.window.menus.page import Dialog, Page, backdrop, below_bar, stand
from roguelike.ui.window.menus.records import HighScores
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.transitions import Close, Next
from roguelike.ui.window.toolkit.widgets import Option, button

_DAILY = "Daily game\nThe same game for everyone today, with one ranked try. Its seed is the date."

Begin = Callable[[Request], Next]
Resume = Callable[[SavedGame], Next]


class Home(Page):
    def __init__(self, context: Context, mode: str, begin: Begin, resume: Resume) -> None:
        super().__init__(context)
        self.mode, self._game = mode, description_of(mode)
        self.heading, self._begin, self._resume = self._game.title, begin, resume
        self.uncovered()

    def uncovered(self) -> None:
        self._saved = self.context.store.saved_games(self.mode)
        self._characters = len(self.context.store.characters())
        self._has_won = bool(self.context.store.cleared(self.mode))
        self.focus = None

    def title(self) -> str:
        return "Three Doors"

    def _entries(self) -> list[tuple[Option, str]]:
        context, mode, saved, begin = self.context, self.mode, self._saved, self._begin
        daily = daily_request(mode)
        entries = [
            (Option("New game", partial(begin, Request(mode)), ("N",)), ""),
            (Option("Daily game", partial(begin, daily), ("Y",), _DAILY), str(daily.seed)),
            (Option("Type a seed", self._type_seed, ("T",)), ""),
        ]
        if rules := map_rules_of(mode):
            label = "Play a custom map" if rules.usual_map else "Choose a map"
            pick = partial(begin, Request(mode, pick_map=True))
            entries.insert(1, (Option(label, pick, ("M",)), ""))
            if rules.random_map and self._has_won:
                # The list of maps now begins with a fresh one.
                entries[0] = Option("New game", pick, ("N",)), ""
        if self._game.saved_characters:
            create = partial(begin, Request(mode, new_character=True))
            entries[0] = Option("New character", create, ("N",)), ""
            if self._characters:
                load = Option("Load a character", partial(begin, Request(mode)), ("O",))
                entries.insert(0, (load, str(self._characters)))
        if saved:
            tip = f"{saved[0].name}\n{wording.saved_game_facts(saved[0])}"
            resume = Option("Continue", partial(self._resume, saved[0]), ("C",), tip)
            entries.insert(0, (resume, saved[0].name if len(saved[0].name) <= 10 else ""))
            games = Option("Saved games", partial(SavedGames, context, mode, self._resume), ("G",))
            entries.append((games, str(len(saved))))
        if self._game.saved_characters:
            entries.append((Option("High scores", partial(HighScores, context, mode), ("I",)), ""))
        return entries

    def sheet(self, frame: Frame) -> Box:
        unit = frame.unit
        area = below_bar(frame).cut_left(50 * unit)[0]
        return area.centred(44 * unit, (15 + 5 * len(self._entries())) * unit)

    def scenery(self, frame: Frame) -> None:
        """The game's cast stands beside the menu."""
        scene = backdrop(frame, "backdrop", self.mood, frame.box)
        area = frame.box.cut_left(50 * frame.unit)[1].inset(3 * frame.unit, 0)
        rows = [row for row in guide_of(self.mode).cast() if row]
        for at, row in enumerate(rows, 1):
            for entry, place in zip(row, area.grid(len(row), 1), strict=True):
                stand(frame, scene, entry.tile, place.middle[0], 36 - 26 * (len(rows) - at))

    def fill(self, frame: Frame, box: Box) -> None:
        blurb, rest = box.cut_top(5 * frame.unit, frame.unit)
        frame.text(blurb, self._game.blurb, align="centre", top=True)
        entries = self._entries()
        places = rest.grid(1, len(entries), frame.unit // 2 + 1)
        for (option, note), place in zip(entries, places, strict=True):
            button(frame, place, *option[:3], note=note, tip=option.tip)

    def _type_seed(self) -> Next:
        def accept(text: str) -> Next:
            return self._begin(Request(self.mode, seed=parse_seed(text)))

        return SeedEntry(self.context, self.mode, "Which seed?", accept)


class SavedGames(ListPage):
    heading = "Saved games"

    def __init__(self, context: Context, mode: str, resume: Resume) -> None:
        super().__init__(context)
        self.mode, self._resume = mode, resume
        self.load()

    def items(self) -> list[ListItem]:
        return [
            ListItem(
                saved.id,
                saved.name,
                wording.saved_game_facts(saved),
                description_of(self.mode).emblem,
                partial(self._resume, saved),
                Option("Delete", partial(self._ask, saved), ("DELETE",)),
            )
            for saved in self.context.store.saved_games(self.mode)
        ] or [ListItem("", "There are no saved games.")]

    def _ask(self, saved: SavedGame) -> Next:
        def delete() -> Next:
            self.context.store.delete_game(saved.id)
            return Close(0, self.uncovered)

        warning, options = wording.delete_game_warning(saved), [Option("Delete it", delete, ("Y",))]
        return Dialog(
            self.context, self.mode, "Delete?", warning, options, "Keep it", cautious=True
        )
