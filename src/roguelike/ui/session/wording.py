"""The wording that both front ends use for games, saves, characters and odds."""

from typing import NamedTuple

from roguelike.modes.registry import GAME_NAMES, characters_game, description_of
from roguelike.storage.ledger import Character, FinishedGame, SavedGame
from roguelike.text.prose import counted, listed, percent, sentence
from roguelike.view import Outcome, View

GAME_TITLES = {name: description_of(name).title for name in GAME_NAMES}
GAME_BLURBS = {name: description_of(name).blurb for name in GAME_NAMES}
RANKED = "Only the first game on a seed is ranked, and none on a map of your own."
NO_HIGH_SCORES = f"No high scores yet. Only treasure that is carried out alive counts. {RANKED}"
NO_HISTORY = "No game has been finished yet."
_MOMENT = "%Y-%m-%d %H:%M"


def title_of(view: View) -> str:
    return view.title or "an untitled map"


def setting_of(view: View) -> str:
    """For a game's heading: where it is played, and by which rules if there is a choice."""
    return _with_rules(title_of(view), view.table.rules if view.table else "")


def _with_rules(title: str, rules: str) -> str:
    return f"{title}, {rules} rules" if rules else title


def players_of(view: View) -> str:
    """Who plays a game, for the list of saved ones."""
    return listed(seat.figure.name for seat in view.table.seats) if view.table else view.player


def status_of(view: View, outcome: Outcome | None) -> str:
    """How a game stands, for the list of saved ones."""
    if outcome:
        return "over, see the ending"
    if table := view.table:
        haunted = any(seat.insane for seat in table.seats)
        stage = "the haunt" if haunted else f"{table.events} of {table.haunt_at} events"
        return f"{stage}, {view.player} to move"
    facts = [f"health {view.figure.health} of {view.figure.full_health}"]
    if view.floor:
        facts.append(f"floor {view.floor.number}")
    if view.floor_name:
        facts.append(view.floor_name)
    if view.treasure:
        facts.append(f"treasure {view.treasure}")
    if view.monsters:
        facts.append("in a fight")
    return ", ".join(facts)


def saved_game_label(saved: SavedGame) -> str:
    return f"{GAME_TITLES.get(saved.mode, saved.mode)}: {saved.name}"


def saved_game_facts(saved: SavedGame) -> str:
    return f"Saved {saved.saved:{_MOMENT}}: {saved.title}, {saved.status}."


def sources_of(character: Character) -> str:
    """The games that a character's treasure came from, as in " from 2 adventures", or ""."""
    games = character.games
    played = [counted(games[mode], description_of(mode).noun) for mode in GAME_NAMES if games[mode]]
    return f" from {listed(played)}" if played else ""


def character_facts(character: Character) -> str:
    facts = f"Treasure {character.treasure}{sources_of(character)}"
    facts += f", best haul {character.best}" if character.best else ""
    return facts + (f", {character.unfinished} unfinished." if character.unfinished else ".")


def is_won(view: View, outcome: Outcome) -> bool:
    """Whether a person is among the winners, or anyone is if only the computer played."""
    seats = view.table.seats if view.table else []
    people = {seat.figure.name for seat in seats if not seat.bot}
    return not people.isdisjoint(outcome.winners) if people else bool(outcome.winners)


def high_score_line(score: FinishedGame) -> str:
    return (
        f"{score.treasure} treasure: {score.name} the {score.hero}, "
        f"{score.title}, seed {score.seed}, {score.ended:%Y-%m-%d}."
    )


def finished_game_label(game: FinishedGame) -> str:
    """Where several played, some won and some lost, so only the game's headline says who."""
    label = f"{GAME_TITLES.get(game.mode, game.mode)}: {game.name}"
    return f"{label}, {'won' if game.won else 'lost'}" if game.hero else label


def finished_game_facts(game: FinishedGame) -> str:
    haul = f"{game.treasure} treasure." if game.treasure else ""
    rank = f"Rank {game.rank}." if game.rank else "" if game.ranked else "Not ranked."
    title = _with_rules(sentence(game.title), game.rules)
    where = f"{title}, seed {game.seed}, {game.ended:{_MOMENT}}."
    parts = game.headline or haul, where, rank, "" if game.has_replay else "No replay."
    return " ".join(filter(None, parts))


def delete_character_warning(character: Character) -> str:
    losses = [f"{character.treasure} treasure"]
    if sources_of(character):
        losses.append("its high scores and replays")
    if character.unfinished:
        losses.append(counted(character.unfinished, "unfinished adventure"))
    return (
        f"Delete {character.name} the {character.hero}, with {listed(losses)}? "
        "This cannot be undone."
    )


def delete_game_warning(saved: SavedGame) -> str:
    warning = f"Give up this game of {saved_game_label(saved)}? This cannot be undone."
    if saved.treasure and not saved.ended:
        is_banked = saved.mode == characters_game()
        fate = "is banked, as after a defeat, but not ranked" if is_banked else "is lost"
        warning += f" Its {saved.treasure} treasure {fate}."
    return warning


class Odds(NamedTuple):
    """A fight's odds as text. Each part is "" where there is nothing to say."""

    chance: str
    with_items: str
    """The chance with the best use of healing, where that reads differently."""
    cost: str
    """The health that the fight is expected to cost, as in "1.4"."""


def odds_of(view: View) -> Odds:
    if view.forecast is None:
        return Odds("", "", "")
    chance, cost = percent(view.forecast), view.expected_cost
    # At 99% healing cannot change what is read, which spares solving for it.
    best = view.forecast_with_items if chance != "99%" else None
    with_items = "" if best is None or percent(best) == chance else percent(best)
    if cost is None:
        return Odds(chance, with_items, "")
    return Odds(chance, with_items, "under 0.1" if 0 < cost < 0.05 else f"{cost:.1f}")
