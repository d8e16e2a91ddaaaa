"""Lets a bot play a series of games, and records how each one went."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from roguelike.bots.bot import Bot, StuckError
from roguelike.dice.rolls import Dice
from roguelike.game import Game, held_active, known_rooms_of, layout_of, new_game, right_answer_of
from roguelike.grid.directions import Cell
from roguelike.modes.bots import make_bot
from roguelike.modes.registry import description_of, guide_of
from roguelike.simulation.user_bot import BotFile, UserBot
from roguelike.view import Sight

STUCK, UNFINISHED = "stuck", "unfinished"
"""The endings of games that never came to an end. Both count as losses."""
_ACTIONS, _ACTIONS_PER_ROOM = 5000, 50
"""A game may take this many actions, and this many more for each room, before it is cut off."""
_ACTIONS_A_REPORT = 20_000
"""A game reports its progress at this interval. Only games on a vast map last so long."""
Tell = Callable[[str], object]
"""A callback for the progress reports of a long game."""
GUESSING = 25
"""The percentage that a blind choice among four answers gets right."""
_ANSWER = "answer"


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
    """Games on consecutive seeds. Each depends on its number alone, so any process may play it."""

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
        with UserBot.loaded(self.bot, seed, self._hero(number)) as bot:
            result = play_out(game, bot, skill, tell)
        if result.ending == UNFINISHED:
            return result._replace(warning=bot.why_unfinished())
        return result

    def _hero(self, number: int) -> str:
        return self.heroes[number % len(self.heroes)] if self.heroes else ""


@dataclass(frozen=True)
class RiddleSkill:
    """Stands in for a player who knows a share of the riddles, since no bot can read one.

    It replaces the bot's answer after the bot has chosen, so the bot learns nothing from it.
    """

    percent: int
    dice: Dice

    def applied_to(self, choice: str, game: Game) -> str:
        """The choice as it is, unless it answers a riddle."""
        answers = [action.id for action in game.actions() if action.verb == _ANSWER]
        if choice not in answers:
            return choice
        right = answers.pop(right_answer_of(game))
        return right if self.dice.d100() <= self.percent else answers[0]


def has_riddles(mode: str) -> bool:
    return _ANSWER in guide_of(mode).verbs_in(None)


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
