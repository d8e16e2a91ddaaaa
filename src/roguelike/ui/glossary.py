"""Explanations of stats, and of anything else that a player may ask about."""

from collections.abc import Iterable

from roguelike.content.entries import Entry
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.mansion.table import mansion_rules
from roguelike.modes.run.table import run_rules
from roguelike.prose import percent, sentence
from roguelike.view import Action, Figure, Thing, View

FORECAST = (
    "Your exact chance to win this fight if you attack to the end, always at the first target "
    "listed. It counts the turn order, everyone's health and every ability."
)
_SEED = "The number that all chance comes from. The same seed and choices give the same game."
_HEALTH = "The damage that can still be taken. At 0 comes defeat."
_STATS = {
    "run": {
        "initiative": "The dice rolled as a fight begins. The highest total acts first throughout.",
        "strength": "The health that an adventure or a fight begins with.",
        "attack": "The dice rolled to hit. Their total must beat the target's Agility roll.",
        "agility": "The dice rolled to dodge an attack. Each point is also a 10% chance to flee.",
        "health": f"{_HEALTH} Nothing heals a hero during an adventure.",
        "treasure": "What you carry. It is banked when the adventure ends, however it ends.",
    },
    "keep": {
        "attack": "The dice rolled to hit. Their total must beat the target's Defence roll.",
        "defence": "The dice rolled to turn a blow aside. A tie goes to the defender.",
        "agility": "The dice rolled to act first and to dodge traps. It helps to flee and avoid.",
        "health": f"{_HEALTH} Rest and health drinks restore it.",
    },
    "mansion": {
        "speed": "Each turn's steps are a roll from 0 to this. At 0 you die.",
        "stamina": "What a lost fight takes from you. At 0 you die.",
        "strength": "Both sides of a fight roll from 0 to this. At 0 you die.",
        "sanity": "Events test it and wear it down. At 0 you die.",
    },
}


def explain_stat(mode: str, stat: str) -> str:
    return _STATS[mode].get(stat, "")


def explain_action(action: Action) -> str:
    """Where an action's chance comes from, with the chance to two decimal places."""
    if action.chance is None:
        return action.about
    # As with whole percents, only certainty may read as 0 or 100.
    exact = min(99.99, max(0.01, action.chance * 100)) if 0 < action.chance < 1 else None
    chance = percent(action.chance) if exact is None else f"{exact:.2f}%"
    return f"{action.about} The chance is {chance}.".lstrip()


def explain_figure(figure: Figure) -> str:
    threat = "" if figure.threat is None else f" It hits you {percent(figure.threat)} of the time."
    return f"{figure.about} {stats_in_words(figure.stats)}{threat}"


def explain_thing(thing: Thing) -> str:
    return f"{thing.about} {sentence(thing.note).rstrip('.')}." if thing.note else thing.about


def stats_in_words(stats: dict[str, int]) -> str:
    return sentence(", ".join(f"{stat} {value}" for stat, value in stats.items())) + "."


def glossary(view: View, actions: Iterable[Action]) -> dict[str, str]:
    """Explanations by their lower-case terms: the game's rules first, then what is at hand."""
    terms = {entry.name: _explain_entry(entry) for entry in _entries(view.mode)}
    terms |= _STATS[view.mode] | {"seed": _SEED}
    if view.mode != "mansion":
        terms["forecast"] = FORECAST
    seats = view.table.seats if view.table else []
    held = [thing for seat in seats for thing in seat.inventory]
    for thing in (*view.room.loot, *view.room.fixtures, *held, *view.inventory):
        terms[thing.name.casefold()] = explain_thing(thing) or terms.get(thing.name, "")
    for figure in (view.figure, *view.foes, *(seat.figure for seat in seats)):
        terms[figure.name.casefold()] = explain_figure(figure)
    for action in actions:
        terms[action.id] = explain_action(action) or f"{action.label}. No dice decide it."
    return terms


def _entries(mode: str) -> tuple[Entry, ...]:
    if mode == "run":
        return (*run_rules().heroes, *run_rules().monsters, *run_rules().treasures)
    if mode == "keep":
        keep = keep_rules()
        return (*keep.heroes, *keep.monsters, *keep.items, *keep.traps, *keep.obstacles)
    return mansion_rules().characters


def _explain_entry(entry: Entry) -> str:
    if treasure := getattr(entry, "treasure", None):
        return f"Treasure worth {treasure.points} points."
    stats = getattr(entry, "stats", None)
    return f"{entry.about} {stats_in_words(stats)}" if stats else entry.about
