"""Help for the player: the rules, explanations of what they ask about, and first-time tips."""

from collections.abc import Container, Iterable, Sequence

from roguelike.content.entries import Entry
from roguelike.content.items import PlainItemEntry
from roguelike.grid.layout import Tables
from roguelike.modes.base.guide import Section
from roguelike.modes.registry import guide_of
from roguelike.text.prose import percent, sentence
from roguelike.ui.session.mansion import SIGNS, states_of
from roguelike.view import Action, Door, Figure, Thing, View

FORECAST = (
    "Your exact chance to win this fight if you attack to the end, always at the first target "
    "listed. It counts the turn order, everyone's health and every ability."
)
_WEBBED = "The die cannot be placed. Reroll it, or kill what webbed it."
_SEED = "The number that all chance comes from. The same seed and choices give the same game."
_FAIRNESS = (
    "Dice and saving",
    "Every chance shown is exact, and every roll is shown. Each action is saved before you see "
    "its result, so you can stop at any moment, and stopping never rolls a die again.",
)


def rules_of(mode: str, view: View | None = None) -> list[Section]:
    """A game's rules as sections of help. With a view, they are those of the game in play."""
    guide = guide_of(mode)
    return [*(guide.help_in(view) if view else guide.help()), _FAIRNESS]


def guidance(view: View, actions: Sequence[Action], seen: Container[str]) -> tuple[str, str] | None:
    """The key and text of the most pressing unseen tip. The caller adds the key to `seen`."""
    guide = guide_of(view.mode)
    for situation in guide.situations(view, {action.verb for action in actions}) if actions else ():
        key = f"{view.mode} {situation}"
        if situation in guide.tips and key not in seen:
            return key, guide.tips[situation]
    return None


def glossary(view: View, actions: Iterable[Action], tables: Tables) -> dict[str, str]:
    """Explanations by their lower-case terms: the game's rules first, then what is at hand."""
    guide = guide_of(view.mode)
    shown = (e for e in guide.entries(tables) if not (isinstance(e, PlainItemEntry) and e.hidden))
    terms = {entry.name: _explain_entry(entry) for entry in shown}
    terms |= {**guide.stats, "seed": _SEED}
    if "attack" in guide.verbs:
        terms["forecast"] = FORECAST
    seats = view.table.seats if view.table else []
    held = [thing for seat in seats for thing in seat.inventory]
    for thing in (*view.room.loot, *view.room.fixtures, *held, *view.inventory):
        terms[thing.name.casefold()] = explain_thing(thing) or terms.get(thing.name, "")
    for figure in (view.figure, *view.foes, *(seat.figure for seat in seats)):
        terms[figure.name.casefold()] = explain_figure(figure)
    terms |= {word: about for seat in seats for word, about in states_of(seat)}
    if view.table:
        terms |= {door.sign: SIGNS[door.sign] for door in view.room.doors if door.sign}
        terms |= {mark.kind: mark.about for mark in view.table.marks}
        if haunt := view.table.haunt:
            terms["haunt"] = f"{haunt.title}. Insane: {haunt.insane_goal} Sane: {haunt.sane_goal}"
    if view.battle and any(die.state == "webbed" for die in view.battle.dice):
        terms["webbed"] = _WEBBED
    for action in actions:
        terms[action.id] = explain_action(action) or f"{action.label}. No dice decide it."
    return terms


def _explain_entry(entry: Entry) -> str:
    if treasure := getattr(entry, "treasure", None):
        return f"Treasure worth {treasure.points} points."
    stats = getattr(entry, "stats", None)
    return f"{entry.about} {stats_in_words(stats)}" if stats else entry.about


def explain_stat(mode: str, stat: str) -> str:
    return guide_of(mode).stats.get(stat, "")


def explain_action(action: Action) -> str:
    """Where an action's chance comes from, with the chance to two decimal places."""
    if action.chance is None:
        return action.about
    # As with whole percents, only certainty may read as 0 or 100.
    exact = min(99.99, max(0.01, action.chance * 100)) if 0 < action.chance < 1 else None
    chance = percent(action.chance) if exact is None else f"{exact:.2f}%"
    return f"{action.about} The chance is {chance}.".lstrip()


def boss_odds_in_words(door: Door) -> str:
    """The chance to win behind a boss's door, or "" for any other door."""
    odds = []
    for boss in door.bosses:
        chance, healed = percent(boss.forecast), boss.forecast_with_items
        if healed is not None and percent(healed) != chance:
            chance += f", or {percent(healed)} with healing"
        odds.append((boss.proper_name or f"the {boss.name}", chance))
    if len(odds) > 1:
        each = "; ".join(f"{name} {chance}" for name, chance in odds)
        return f"Chance to win if you go {door.direction} now, by which boss is there: {each}."
    if not odds:
        return ""
    name, chance = odds[0]
    return f"Chance to beat {name} if you go {door.direction} now: {chance}."


def explain_figure(figure: Figure) -> str:
    threat = "" if figure.threat is None else f" It hits you {percent(figure.threat)} of the time."
    return f"{figure.about} {stats_in_words(figure.stats)}{threat}"


def explain_thing(thing: Thing) -> str:
    return f"{thing.about} {sentence(thing.note).rstrip('.')}." if thing.note else thing.about


def stats_in_words(stats: dict[str, int]) -> str:
    return sentence(", ".join(f"{stat} {value}" for stat, value in stats.items())) + "."
