"""What the files of a save folder add up to. These are the rules by which two folders merge.

- A deletion hides the versions that it names, and nothing else.
- A game banks once, the largest haul among its ends. Once it is finished, its unfinished copies
  are dropped. Until then, the one with the most actions is played on.
- A character is a name and a hero. It exists while it has a file, an end or a game that is not
  deleted. Of several with one name, the oldest keeps it and the others get a number.
- If several games were each the first on one seed in their own folders, the earliest is ranked.

Everything here is a pure function of the files, so equal files give equal answers anywhere.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache

from roguelike.modes.registry import characters_game
from roguelike.storage.files import digest
from roguelike.storage.games import GameState
from roguelike.storage.index import Notice
from roguelike.storage.records import Deletion, End, Owner, Record, Start, Version
from roguelike.text.names import LONGEST_NAME, name_key

_Key = tuple[str, str]
"""What identifies a character: the key of its name, and its hero."""


@dataclass(frozen=True, slots=True)
class Character:
    owner: Owner
    name: str
    """The owner's name, with a number added if an older character has the same one."""
    hero: str
    unfinished: int
    """How many of its games are waiting to be continued."""
    treasure: int
    """All that its games have banked."""
    best: int
    """The largest haul that it has carried out of an adventure alive."""
    games: Counter[str]
    """How many games of each kind it has ended, won or not."""

    @property
    def adventures(self) -> int:
        return self.games[characters_game()]


@dataclass(slots=True)
class _Totals:
    treasure: int = 0
    best: int = 0
    games: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True, slots=True)
class SavedGame:
    """What a menu says of a saved game, known without opening it."""

    id: str
    mode: str
    name: str
    """The hero's name, or those of the mansion's guests."""
    title: str
    seed: str
    revision: int
    """How many actions have been taken."""
    status: str
    treasure: int
    ended: bool
    """The game is over and banked, but its ending may not have been shown."""
    saved: datetime


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: int
    mode: str
    name: str
    hero: str
    """Empty where several played."""
    title: str
    board: str
    seed: str
    won: bool
    treasure: int
    ranked: bool
    """Whether it was the first game started on its seed, and is not on a player's own map."""
    headline: str
    ended: datetime
    has_replay: bool
    rank: int | None
    """Its place among the ranked hauls that saved characters carried out alive on its board."""
    rules: str = ""


class Archive:
    """What the records alone add up to. It is worked out again only when one comes or goes."""

    def __init__(self, files: Mapping[str, Record]) -> None:
        deletions = [each for each in files.values() if isinstance(each, Deletion)]
        self._deleted: dict[str, int] = {}
        for deletion in deletions:
            for branch, count in deletion.seen.items():
                self._deleted[branch] = max(count, self._deleted.get(branch, 0))
        self.owners: list[Owner] = []
        self.ends: dict[str, End] = {}
        """By file name."""
        self.deleted_files: list[str] = []
        self.over = {game for deletion in deletions for game in deletion.finished}
        """The games that have been finished, even if they were deleted since."""
        starts = [start for deletion in deletions for start in deletion.starts]
        for name, record in files.items():
            if isinstance(record, Deletion):
                continue
            if self.is_deleted(record.version):
                self.deleted_files.append(name)
            elif isinstance(record, Owner):
                self.owners.append(record)
            else:
                self.ends[name] = record
                starts.append(record.start)
                if record.result:
                    self.over.add(record.start.game)
        self.starts = _by_seed(starts)

    def is_deleted(self, version: Version) -> bool:
        return version.count <= self._deleted.get(version.branch, -1)

    def knows(self, version: Version) -> bool:
        """Whether the character or the end with this version is here, or was deleted."""
        return version in self._versions or self.is_deleted(version)

    def is_dropped(self, game: GameState) -> bool:
        """Whether a game's file was deleted, or is an unfinished copy of a finished game."""
        is_overtaken = game.start.game in self.over and game.progress.end is None
        return is_overtaken or self.is_deleted(game.progress.version)

    @cached_property
    def history(self) -> dict[int, str]:
        """The file of each finished game by its number, oldest first."""
        ends = self.ends
        best = _best_of_each_game({name: end for name, end in ends.items() if end.result})
        numbered, number = {}, 0
        for name in sorted(best, key=lambda name: (ends[name].order, ends[name].number, name)):
            # A game keeps its number unless one from another folder has come before it.
            number = max(number + 1, ends[name].number)
            numbered[number] = name
        return numbered

    @cached_property
    def totals(self) -> dict[_Key, _Totals]:
        """An adventure banks however it ends. Any other game banks only if it is won."""
        totals: dict[_Key, _Totals] = defaultdict(_Totals)
        adventure = characters_game()
        for end in map(self.ends.__getitem__, _best_of_each_game(self.ends)):
            is_adventure, is_won = end.start.mode == adventure, end.result and end.result.won
            if end.start.owner:
                total = totals[key_of(end.start.owner)]
                total.treasure += end.treasure if is_adventure or is_won else 0
                total.games[end.start.mode] += 1
                if is_adventure and is_won:
                    total.best = max(total.best, end.treasure)
        return totals

    @cached_property
    def all_owners(self) -> set[Owner]:
        return {*self.owners, *(end.start.owner for end in self.ends.values() if end.start.owner)}

    @cached_property
    def cleared(self) -> dict[str, dict[str, list[str]]]:
        """By game and by board, the heroes who have won, in the order in which they first did."""
        cleared: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for end in sorted(self.ends.values(), key=lambda end: end.order):
            if end.result and end.result.won and end.result.hero:
                heroes = cleared[end.start.mode].setdefault(end.result.board.name, [])
                if end.result.hero not in heroes:
                    heroes.append(end.result.hero)
        return cleared

    @cached_property
    def endings(self) -> dict[tuple[_Key, str, str], dict[str, str]]:
        """By character, game and ending, the board of each saved game that reached it.

        An end that lost to a larger haul counts too, so that a merge never takes back an unlock.
        """
        endings: dict[tuple[_Key, str, str], dict[str, str]] = defaultdict(dict)
        for end in self.ends.values():
            if end.start.owner and end.result:
                key = key_of(end.start.owner), end.start.mode, end.result.ending
                endings[key][end.start.game] = end.result.board.name
        return endings

    @cached_property
    def met(self) -> dict[str, set[str]]:
        """By game, the names of all that its finished games have met."""
        met: dict[str, set[str]] = defaultdict(set)
        for end in self.ends.values():
            met[end.start.mode].update(end.result.met if end.result else ())
        return met

    @cached_property
    def _versions(self) -> set[Version]:
        return {each.version for each in self.owners} | {end.version for end in self.ends.values()}


class Ledger:
    """The records and the unfinished games together."""

    def __init__(self, archive: Archive, files: Mapping[str, GameState]) -> None:
        self.archive = archive
        self.files = {name: game for name, game in files.items() if not archive.is_dropped(game)}
        """The games by file name. A sync tool may have left several copies of one."""
        self.dropped_files = [name for name in files if name not in self.files]
        furthest_last = sorted(self.files, key=lambda name: (_how_far(files[name]), name))
        self.playable = {files[name].start.game: name for name in furthest_last}
        """For each game's id, the file that is played on."""
        self.games = [files[name] for name in self.playable.values()]
        self.games.sort(key=lambda game: game.progress.saved_at, reverse=True)
        self._starts = _by_seed(game.start for game in self.games)

    @cached_property
    def characters(self) -> dict[_Key, Character]:
        """Oldest first."""
        owned = [(game.start.owner, game) for game in self.games if game.start.owner]
        unfinished = Counter(key_of(owner) for owner, game in owned if not game.progress.end)
        owners = self.archive.all_owners | {owner for owner, _ in owned}
        oldest: dict[_Key, Owner] = {}
        for owner in sorted(owners, key=lambda each: (each.created, each.id, each.name)):
            oldest.setdefault(key_of(owner), owner)
        characters, taken, named = {}, {name for name, _ in oldest}, set()
        for key, owner in oldest.items():
            name = _numbered(owner.name, taken) if key[0] in named else owner.name
            named.add(key[0])
            taken.add(name_key(name))
            total = self.archive.totals[key]
            characters[key] = Character(
                owner, name, owner.hero, unfinished[key], total.treasure, total.best, total.games
            )
        return characters

    @cached_property
    def renamings(self) -> list[Notice]:
        texts = [
            f"The saves have been merged with others, and two characters were called "
            f"{each.owner.name}. The {each.hero} is now called {each.name}."
            for each in self.characters.values()
            if each.name != each.owner.name
        ]
        return [Notice(digest(text.encode()), text) for text in texts]

    def name_of(self, start: Start) -> str:
        """What a game's player is called now."""
        character = self.characters.get(key_of(start.owner)) if start.owner else None
        return character.name if character else start.name

    def starts_on(self, mode: str, seed: str) -> list[Start]:
        """Every game that was started on a seed, whatever became of it."""
        return [*self.archive.starts.get((mode, seed), ()), *self._starts.get((mode, seed), ())]

    def is_first_try(self, start: Start) -> bool:
        return start.is_first and not any(
            _came_first(other, start) for other in self.starts_on(start.mode, start.seed)
        )

    def _is_ranked(self, end: End) -> bool:
        return bool(end.result and end.result.board.is_ranked) and self.is_first_try(end.start)

    def saved_game(self, game: GameState) -> SavedGame:
        start, progress = game.start, game.progress
        return SavedGame(
            id=start.game,
            mode=start.mode,
            name=self.name_of(start),
            title=start.title,
            seed=start.seed,
            revision=progress.version.count,
            status=progress.status,
            treasure=progress.treasure,
            ended=progress.end is not None,
            saved=datetime.fromtimestamp(progress.saved_at),
        )

    def finished_game(self, number: int) -> FinishedGame:
        end = self.archive.ends[self.archive.history[number]]
        start, result = end.start, end.result
        assert result is not None
        return FinishedGame(
            id=number,
            mode=start.mode,
            name=self.name_of(start),
            hero=result.hero,
            title=start.title,
            board=result.board.name,
            seed=start.seed,
            won=result.won,
            treasure=end.treasure,
            ranked=self._is_ranked(end),
            headline=result.headline,
            ended=datetime.fromtimestamp(end.ended_at),
            has_replay=end.replay != "none",
            rank=self.ranks.get(number),
            rules=result.rules,
        )

    @cached_property
    def ranks(self) -> dict[int, int]:
        """By number, the place of each game in its board's high scores. The earlier wins a tie."""
        boards: dict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
        for number, name in self.archive.history.items():
            end = self.archive.ends[name]
            if end.start.owner and end.result and end.result.won and self._is_ranked(end):
                boards[end.start.mode, end.result.board.name].append((-end.treasure, number))
        return {
            number: rank
            for board in sorted(boards)
            for rank, (_, number) in enumerate(sorted(boards[board]), 1)
        }

    def deletion_of(self, character: Character) -> Deletion:
        """The deletion of a character, with all its games that this folder knows."""

        def is_its(owner: Owner | None) -> bool:
            return owner is not None and key_of(owner) == key_of(character.owner)

        ends = [end for end in self.archive.ends.values() if is_its(end.start.owner)]
        games = [game for game in self.files.values() if is_its(game.start.owner)]
        owners = self.archive.all_owners.union(filter(None, (game.start.owner for game in games)))
        return deletion_of(games, ends, filter(is_its, owners))


def deletion_of(
    games: Iterable[GameState], ends: Iterable[End] = (), owners: Iterable[Owner] = ()
) -> Deletion:
    """The deletion of these things, and of every earlier state of the games."""
    versions = [owner.version for owner in owners]
    starts, finished = {}, set()
    for game in games:
        versions += itertools.starmap(Version, game.seen.items())
        starts[game.start.game] = game.start
    for end in ends:
        versions.append(end.version)
        starts[end.start.game] = end.start
        if end.result:
            finished.add(end.start.game)
    seen = {each.branch: each.count for each in sorted(versions, key=lambda each: each.count)}
    return Deletion(seen, sorted(finished), list(starts.values()))


@lru_cache(maxsize=1024)
def key_of(owner: Owner) -> _Key:
    return name_key(owner.name), owner.hero


def _best_of_each_game(ends: Mapping[str, End]) -> Iterable[str]:
    """The file of the end that counts for each game: that with the largest haul."""

    def worth(name: str) -> tuple[object, ...]:
        end = ends[name]
        is_won = end.result is not None and end.result.won
        replay = ("none", "actions", "recording").index(end.replay)
        return end.treasure, is_won, replay, -end.order, name

    best: dict[str, str] = {}
    for name, end in ends.items():
        other = best.setdefault(end.start.game, name)
        if other != name and worth(name) > worth(other):
            best[end.start.game] = name
    return best.values()


def _how_far(game: GameState) -> tuple[bool, int, float]:
    return game.progress.end is not None, game.progress.version.count, game.progress.saved_at


def _by_seed(starts: Iterable[Start]) -> dict[tuple[str, str], list[Start]]:
    found = defaultdict(list)
    for start in starts:
        found[start.mode, start.seed].append(start)
    return found


def _came_first(other: Start, start: Start) -> bool:
    """Whether another first try at a seed, made in another folder, takes this game's rank."""
    if not other.is_first or other.game == start.game:
        return False
    if None not in (other.old_board, start.old_board) and other.old_board != start.old_board:
        return False
    return (other.started, other.game) < (start.started, start.game)


def _numbered(name: str, taken: set[str]) -> str:
    """The name with the lowest number that makes it free: "Ada 2"."""
    endings = (f" {number}" for number in itertools.count(2))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if name_key(each) not in taken)
