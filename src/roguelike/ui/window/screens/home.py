"""A game's own menu, and the lists that it leads to."""

from collections.abc import Callable
from functools import partial

from roguelike.modes.base.options import parse_seed
from roguelike.modes.base.request import Request
from roguelike.modes.registry import description_of, guide_of, map_rules_of
from roguelike.prose import sentence
from roguelike.storage.games import SavedGame
from roguelike.ui import choices, wording
from roguelike.ui.request import daily_seed
from roguelike.ui.window.context import Context
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.entry import SeedEntry
from roguelike.ui.window.screens.listing import Item, Listing
from roguelike.ui.window.screens.page import Option, Page, backdrop, below_bar, stand
from roguelike.ui.window.steps import Close, Next
from roguelike.ui.window.widgets import button

_DAILY = "Daily seed\nToday's date in UTC. Everyone who plays it today gets the same game."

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
        self.focus = None

    def title(self) -> str:
        return "Three Doors"

    def _entries(self) -> list[tuple[Option, str]]:
        context, mode, saved, begin = self.context, self.mode, self._saved, self._begin
        daily = Request(mode, seed=daily_seed())
        entries = [
            (Option("New game", partial(begin, Request(mode)), ("N",)), ""),
            (Option("Daily seed", partial(begin, daily), ("Y",), _DAILY), str(daily.seed)),
            (Option("Type a seed", self._type_seed, ("T",)), ""),
        ]
        if rules := map_rules_of(mode):
            label = "Play a custom map" if rules.usual_map else "Choose a map"
            pick = partial(begin, Request(mode, pick_map=True))
            entries.insert(1, (Option(label, pick, ("M",)), ""))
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


class SavedGames(Listing):
    heading = "Saved games"

    def __init__(self, context: Context, mode: str, resume: Resume) -> None:
        super().__init__(context)
        self.mode, self._resume = mode, resume
        self.load()

    def items(self) -> list[Item]:
        return [
            Item(
                saved.id,
                saved.name,
                wording.saved_game_facts(saved),
                description_of(self.mode).emblem,
                partial(self._resume, saved),
                partial(self._ask, saved),
            )
            for saved in self.context.store.saved_games(self.mode)
        ] or [Item("", "There are no saved games.")]

    def _ask(self, saved: SavedGame) -> Next:
        def delete() -> Next:
            self.context.store.delete_game(saved.id)
            return Close(0, self.uncovered)

        warning, options = wording.delete_game_warning(saved), [Option("Delete it", delete, ("Y",))]
        return Dialog(
            self.context, self.mode, "Delete?", warning, options, "Keep it", cautious=True
        )


class HighScores(Listing):
    heading = "High scores"

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self.mode = mode
        self.load()

    def items(self) -> list[Item]:
        pictures = {hero.id: hero.picture for hero in choices.heroes(self.mode)}
        return [
            Item(
                str(rank),
                f"{score.treasure} treasure: {score.name} the {score.hero}",
                f"{sentence(score.title)}, seed {score.seed}, {score.ended:%Y-%m-%d}",
                pictures.get(score.hero, score.hero),
                rank=str(rank),
            )
            for rank, score in enumerate(self.context.store.high_scores(), 1)
        ] or [Item("", wording.NO_HIGH_SCORES)]
