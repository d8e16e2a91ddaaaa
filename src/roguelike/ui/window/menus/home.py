"""A game's own menu, and the lists of past games: saved games, high scores and the history."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from roguelike.modes.base.options import parse_seed
from roguelike.modes.base.request import Request
from roguelike.modes.registry import GAME_NAMES, description_of, guide_of, map_rules_of
from roguelike.storage.ledger import FinishedGame, SavedGame
from roguelike.text.prose import printable, sentence
from roguelike.ui.session import choices, wording
from roguelike.ui.session.replay import stored_replay
from roguelike.ui.session.standing import score_tables
from roguelike.ui.session.starting import daily_request
from roguelike.ui.session.watching import export_replay
from roguelike.ui.window.menus.entry import SeedEntry
from roguelike.ui.window.menus.lists import ListItem, ListPage
from roguelike.ui.window.menus.page import Dialog, Page, backdrop, below_bar, stand
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.transitions import Next
from roguelike.ui.window.toolkit.widgets import Option, button

_DAILY = "Daily game\nThe same game for everyone today, with one ranked try. Its seed is the date."

Begin = Callable[[Request], Next]
Resume = Callable[[SavedGame], Next]


class Home(Page):
    def __init__(self, context: Context, mode: str, begin: Begin, resume: Resume) -> None:
        super().__init__(context, mode)
        self._game = description_of(mode)
        self.heading, self._begin, self._resume = self._game.title, begin, resume
        self.uncovered()

    def uncovered(self) -> None:
        self._latest, self._saved_count = self.context.store.latest_game(self.mode)
        self._characters = len(self.context.store.characters())
        self._has_won = bool(self.context.store.cleared(self.mode))
        self._lesson = choices.lesson(self.context.store, self.mode)
        self.focus = None

    def title(self) -> str:
        return "Three Doors"

    def _entries(self) -> list[tuple[Option, str]]:
        context, mode, saved, begin = self.context, self.mode, self._latest, self._begin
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
        if lesson := self._lesson:
            learn = partial(begin, Request(mode, map=Path(lesson.id)))
            tip = f"{lesson.label}\n{lesson.about}"
            entries.insert(0, (Option(lesson.label, learn, ("F",), tip), "Start here"))
        if self._game.saved_characters:
            create = partial(begin, Request(mode, new_character=True))
            entries[0] = Option("New character", create, ("N",)), ""
            if self._characters:
                load = Option("Load a character", partial(begin, Request(mode)), ("O",))
                entries.insert(0, (load, str(self._characters)))
        if saved:
            tip = f"{saved.name}\n{wording.saved_game_facts(saved)}"
            resume = Option("Continue", partial(self._resume, saved), ("C",), tip)
            entries.insert(0, (resume, saved.name if len(saved.name) <= 10 else ""))
            games = Option("Saved games", partial(SavedGames, context, mode, self._resume), ("G",))
            entries.append((games, str(self._saved_count)))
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
            button(frame, place, *option, note=note)

    def _type_seed(self) -> Next:
        def accept(text: str) -> Next:
            return self._begin(Request(self.mode, seed=parse_seed(text)))

        return SeedEntry(self.context, self.mode, "Which seed?", accept)


class SavedGames(ListPage):
    heading = "Saved games"

    def __init__(self, context: Context, mode: str, resume: Resume) -> None:
        super().__init__(context, mode)
        self._resume = resume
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
        delete = partial(self.context.store.delete_game, saved.id)
        warning = wording.delete_game_warning(saved)
        return self.ask_to_delete(warning, delete, "Delete it", "Keep it")


def _picture_of(game: FinishedGame) -> str:
    if game.mode not in GAME_NAMES:
        return ""
    pictures = {hero.id: hero.picture for hero in choices.heroes(game.mode)}
    return pictures.get(game.hero, description_of(game.mode).emblem)


class HighScores(ListPage):
    """One table at a time."""

    def __init__(self, context: Context, mode: str) -> None:
        super().__init__(context, mode)
        self._tables = list(score_tables(context.store).items())
        self.footnote = wording.RANKED if self._tables else ""
        own = (at for at, (_, scores) in enumerate(self._tables) if scores[0].mode == mode)
        self._show(next(own, 0))

    def _show(self, at: int) -> None:
        self._at, self.heading = at, "High scores"
        if self._tables:
            self.heading += f": {printable(self._tables[at][0])}"
        self.load()

    def options(self) -> list[Option]:
        count = len(self._tables)
        if count < 2:
            return super().options()
        turn = partial(self._show, (self._at + 1) % count)
        return [Option("Next table", turn, ("N",)), *super().options()]

    def items(self) -> list[ListItem]:
        if not self._tables:
            return [ListItem("", wording.NO_HIGH_SCORES)]
        return [
            ListItem(
                str(rank),
                f"{score.treasure} treasure: {score.name} the {score.hero}",
                f"{sentence(score.title)}, seed {score.seed}, {score.ended:%Y-%m-%d}",
                _picture_of(score),
                rank=str(rank),
            )
            for rank, score in enumerate(self._tables[self._at][1], 1)
        ]


class History(ListPage):
    heading = "History"

    def __init__(self, context: Context, watch: Callable[[bytes], Next]) -> None:
        super().__init__(context)
        self._watch = watch
        self.load()

    def items(self) -> list[ListItem]:
        games = self.context.store.finished_games()
        self.footnote = "Choose a game to watch its replay." if games else ""
        return [self._item(game) for game in games] or [ListItem("", wording.NO_HISTORY)]

    def _item(self, game: FinishedGame) -> ListItem:
        label, facts = wording.finished_game_label(game), wording.finished_game_facts(game)
        item = ListItem(f"game {game.id}", label, facts, _picture_of(game))
        if not game.has_replay:
            return item
        write = Option("Write to a file", partial(self._write, game), ("F",))
        return replace(item, press=partial(self._open, game), second=write)

    def _open(self, game: FinishedGame) -> Next:
        return self._watch(stored_replay(self.context.store, game.id))

    def _write(self, game: FinishedGame) -> Next:
        path = printable(str(export_replay(self.context.store, game)))
        text = f"{path}\n\nAnyone can watch it by dropping it on this window."
        return Dialog(self.context, "", "The replay is written", text)
