"""Lets a bot play whole games, and notes how each one went."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from roguelike.bots.bot import Bot, StuckError
from roguelike.dice.rolls import Dice
from roguelike.game import Game, held_active, known_rooms_of, layout_of, new_game
from roguelike.grid.directions import Cell
from roguelike.modes.bots import make_bot
from roguelike.modes.registry import description_of
from roguelike.simulation.bot_file import BotFile
from roguelike.simulation.own_bot import OwnBot
from roguelike.simulation.riddles import RiddleSkill
from roguelike.view import Sight

STUCK, UNFINISHED = "stuck", "unfinished"
"""The endings of games that never came to an end. Both count as losses."""
_ACTIONS, _ACTIONS_PER_ROOM = 5000, 50
"""A bot that has used up both allowances is taken to be wandering for ever."""
_ACTIONS_A_REPORT = 20_000
"""Only a game on a vast map is so long that it tells how far it has come."""

Tell = Callable[[str], object]
"""Takes a line on a game that is still being played."""


class GameResult(NamedTuple):
    """One game, as played by a bot."""

    ending: str
    won: bool
    """Whether the hero won, or in the mansion the insane player."""
    players: dict[str, bool]
    """The hero, or each character at the table, and whether they won."""
    actions: int
    turns: int
    treasure: int
    """What was carried out alive."""
    graves: tuple[Cell, ...]
    warning: str = ""
    """For the author of a bot that did not finish: where it was, and on which seed."""
    haunt: str = ""


@dataclass(frozen=True)
class Series:
    """A row of games. Each depends on its number alone, so any process may play it."""

    mode: str
    bot: str | BotFile
    """A style of play, or a user's own."""
    first_seed: int
    options: Mapping[str, object]
    heroes: tuple[str, ...] = ()
    """Heroes that take turns, where the options name none."""
    riddles: int | None = None
    """The percentage of the bot's answers that are right. With `None` they stand as given."""

    def game(self, number: int) -> Game:
        hero = {"hero": self._hero(number)} if self.heroes else {}
        return new_game(self.mode, seed=self.first_seed + number, **{**self.options, **hero})

    def play(self, number: int, tell: Tell | None = None) -> GameResult:
        game, seed = self.game(number), self.first_seed + number
        skill = None if self.riddles is None else RiddleSkill(self.riddles, Dice(seed, "answers"))
        if isinstance(self.bot, str):
            with held_active(game):
                return play_out(game, make_bot(self.mode, self.bot, seed), skill, tell)
        with OwnBot.loaded(self.bot, seed, self._hero(number)) as bot:
            result = play_out(game, bot, skill, tell)
        if result.ending == UNFINISHED:
            return result._replace(warning=bot.why_unfinished())
        return result

    def _hero(self, number: int) -> str:
        return self.heroes[number % len(self.heroes)] if self.heroes else ""


def play_out(
    game: Game, bot: Bot, skill: RiddleSkill | None = None, tell: Tell | None = None
) -> GameResult:
    """Plays until the game ends, the bot is stuck, or it runs out of actions."""
    limit = _ACTIONS + _ACTIONS_PER_ROOM * layout_of(game).room_count
    previews = getattr(bot, "reads_previews", True)
    for taken in range(limit):
        if not (actions := game.actions()):
            return _result(game, taken)
        view = game.view(previews=previews)
        if tell and taken and taken % _ACTIONS_A_REPORT == 0:
            tell(f"Seed {view.seed} goes on: {taken:,} actions, {_seen(game)}.")
        try:
            choice = bot.choose(view, actions)
        except StuckError:
            return _result(game, taken, STUCK)
        game.act(skill.applied_to(choice, game) if skill else choice)
    return _result(game, limit)


def _seen(game: Game) -> str:
    sights = known_rooms_of(game).sights
    visited = sights.count(Sight.VISITED) + sights.count(Sight.DANGER)
    return f"{visited:,} of {layout_of(game).room_count:,} rooms visited"


def _result(game: Game, actions: int, otherwise: str = UNFINISHED) -> GameResult:
    view, outcome = game.view(), game.outcome
    ending, winners = (outcome.ending, outcome.winners) if outcome else (otherwise, [])
    if table := view.table:
        players = {seat.figure.kind: seat.figure.name in winners for seat in table.seats}
        graves = tuple(seat.position for seat in table.seats if not seat.alive)
        won = any(seat.insane and seat.figure.name in winners for seat in table.seats)
        haunt = table.haunt.name if table.haunt else ""
        return GameResult(ending, won, players, actions, table.turns, 0, graves, haunt=haunt)
    won = bool(winners) and description_of(game.mode).triumph in ("", ending)
    graves = (view.position,) if ending == "defeated" else ()
    treasure = outcome.treasure if outcome and winners else 0
    return GameResult(ending, won, {view.figure.kind: won}, actions, 0, treasure, graves)
