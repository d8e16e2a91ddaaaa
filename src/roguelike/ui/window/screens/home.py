"""A game's own menu, and the lists that it leads to."""

from functools import partial

from roguelike.modes.base.options import parse_seed
from roguelike.modes.base.questions import figure_choices
from roguelike.modes.base.request import Request
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.registry import guide_of
from roguelike.modes.run.table import run_rules
from roguelike.prose import sentence
from roguelike.storage.games import SavedGame
from roguelike.ui import choices, wording
from roguelike.ui.pictures.sheet import figure
from roguelike.ui.request import daily_seed
from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.context import Context
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.screen import Close, Next
from roguelike.ui.window.screens import setup
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.entry import SeedEntry
from roguelike.ui.window.screens.listing import Item, Listing
from roguelike.ui.window.screens.page import Option, Page, Scene, below_bar
from roguelike.ui.window.widgets import button

_EMBLEMS = {"run": "coin bag", "keep": "boss key", "mansion": "hatch"}


class Home(Page):
    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self.mode, self.heading = mode, wording.GAME_TITLES[mode]
        self.uncovered()

    def uncovered(self) -> None:
        self._saved = self.context.store.saved_games(self.mode)
        self._characters = len(self.context.store.characters())
        self.focus = None

    def title(self) -> str:
        return "Three Doors"

    def _entries(self) -> list[tuple[Option, str]]:
        context, mode, saved = self.context, self.mode, self._saved
        begin = partial(setup.advance, context)
        daily = Request(mode, seed=daily_seed())
        maps = "Choose a map" if mode == "keep" else "Play a custom map"
        entries = [
            (Option("New game", partial(begin, Request(mode)), ("N",)), ""),
            (Option(maps, partial(begin, Request(mode, pick_map=True)), ("M",)), ""),
            (Option("Daily seed", partial(begin, daily), ("Y",), _DAILY), str(daily.seed)),
            (Option("Type a seed", self._type_seed, ("T",)), ""),
        ]
        if mode == "run":
            create = partial(begin, Request(mode, new_character=True))
            entries[0] = Option("New character", create, ("N",)), ""
            if self._characters:
                load = Option("Load a character", partial(begin, Request(mode)), ("O",))
                entries.insert(0, (load, str(self._characters)))
        if saved:
            tip = f"{saved[0].name}\n{wording.saved_game_facts(saved[0])}"
            resume = Option("Continue", partial(setup.resumed, context, saved[0]), ("C",), tip)
            entries.insert(0, (resume, saved[0].name if len(saved[0].name) <= 10 else ""))
            games = Option("Saved games", partial(SavedGames, context, mode), ("G",))
            entries.append((games, str(len(saved))))
        if mode == "run":
            entries.append((Option("High scores", partial(HighScores, context), ("I",)), ""))
        return entries

    def sheet(self, canvas: Canvas) -> Box:
        unit = canvas.unit
        area = below_bar(canvas).cut_left(50 * unit)[0]
        return area.centred(44 * unit, (15 + 5 * len(self._entries())) * unit)

    def dress(self, canvas: Canvas, scene: Scene) -> None:
        """The game's cast stands beside the menu."""
        area = canvas.box.cut_left(50 * canvas.unit)[1].inset(8 * canvas.unit, 0)
        if self.mode == "mansion":
            cast = {0.97: [each.picture for each in figure_choices(guide_of(self.mode).cast()[-1])]}
        else:
            foes = run_rules().monsters if self.mode == "run" else keep_rules().monsters
            heroes = [each.picture for each in choices.heroes(self.mode)]
            cast = {0.55: [each.tile for each in foes], 0.78: heroes}
        for depth, pictures in cast.items():
            row = area.cut_top(area.h * depth)[0]
            for name, place in zip(pictures, row.grid(len(pictures), 1), strict=True):
                picture = figure(name)
                canvas.sprite(picture, place.cut_bottom(len(picture) * scene.scale)[0], scene.scale)

    def fill(self, canvas: Canvas, box: Box) -> None:
        blurb, rest = box.cut_top(5 * canvas.unit, canvas.unit)
        canvas.text(blurb, wording.GAME_BLURBS[self.mode], align="centre", top=True)
        entries = self._entries()
        places = rest.grid(1, len(entries), canvas.unit // 2 + 1)
        for (option, note), place in zip(entries, places, strict=True):
            button(canvas, place, *option[:3], note=note, tip=option.tip)

    def _type_seed(self) -> Next:
        def accept(text: str) -> Next:
            return setup.advance(self.context, Request(self.mode, seed=parse_seed(text)))

        return SeedEntry(self.context, self.mode, "Which seed?", accept)


_DAILY = "Daily seed\nToday's date in UTC. Everyone who plays it today gets the same game."


class SavedGames(Listing):
    heading = "Saved games"

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context)
        self.mode = mode
        self.load()

    def items(self) -> list[Item]:
        return [
            Item(
                saved.id,
                saved.name,
                wording.saved_game_facts(saved),
                _EMBLEMS[self.mode],
                partial(setup.resumed, self.context, saved),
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
    mode, heading = "run", "High scores"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.load()

    def items(self) -> list[Item]:
        pictures = {hero.id: hero.picture for hero in choices.heroes("run")}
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
