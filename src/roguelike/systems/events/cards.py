"""An event as the player who faces it sees it: each way to meet it, with its odds and stakes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from msgspec import structs

from roguelike.components.battle import Monster
from roguelike.components.events import (
    Event,
    EventInProgress,
    EventOption,
    EventOptions,
    EventResult,
    Gift,
    MansionStat,
    Payout,
    Stays,
    Trial,
)
from roguelike.components.exploration import InRoom, Torch
from roguelike.components.figures import Health, Identity, Stats
from roguelike.components.haunt import TOOLS
from roguelike.components.trade import Purse
from roguelike.content.entries import Entry, identity_of
from roguelike.content.rules import EventStock
from roguelike.dice.rolls import ThresholdRoll
from roguelike.ecs.messages import several
from roguelike.ecs.world import GAME, entities_with, exists, get, has, maybe, room_of, the
from roguelike.systems.exploration.torch import dark_health
from roguelike.systems.haunt.guests import is_sane
from roguelike.systems.haunt.tools import tool_to_give_up
from roguelike.systems.items.needs import carried_item, holds
from roguelike.text.prose import listed, sentence
from roguelike.view import UNTOLD, Approach, Card, Stakes, Thing

_MOVES = {
    "start": "a move to the first room",
    "anywhere": "a move to another room",
    "unexplored": "a move to an unexplored room",
    "guest": "a move to another player",
}
_UNKNOWN = Stakes("unknown", gives=("key",), finds_something=True, is_unknown=True)
"""The stakes of every way of a puzzle. For all that the player knows, it is the right one."""


def event_before(player: int) -> int | None:
    """The event that waits for this player's roll or choice, or else one that stays in the room."""
    if waiting := entities_with(EventInProgress):
        return waiting[0]
    for event in entities_with(Stays):
        is_here = has(event, InRoom) or room_of(event) == room_of(player)
        if is_here and is_sane(player) and not (has(event, Event) or exists(Monster)):
            return event
    return None


def waiting_card(player: int) -> Card | None:
    event = event_before(player)
    return None if event is None else card_of(event, player)


def card_of(event: int, player: int) -> Card:
    name = get(event, Identity)
    face = sentence(name.name), name.about, name.picture
    if trial := maybe(event, Trial):
        return Card(*face, trial.stat, trial.threshold, (by_trial("roll", "", trial, player),))
    return Card(*face, ways=tuple(ways_offered(event, player)), stays=has(event, Stays))


def ways_offered(event: int, player: int) -> Iterator[Approach]:
    """The ways that the player may take now. Each keeps its number, whichever others are gone."""
    if not (ways := maybe(event, EventOptions)):
        return
    spent = (maybe(event, Stays) or Stays()).spent
    for number, way in enumerate(ways.options, 1):
        if number not in spent and (not way.needs or holds(player, way.needs)):
            shown = _approach(way, number, player)
            if ways.is_puzzle:
                shown = structs.replace(shown, passed=_UNKNOWN, failed=shown.failed and _UNKNOWN)
            yield shown


def _approach(way: EventOption, number: int, player: int) -> Approach:
    if way.trial:
        shown = by_trial(f"choose {number}", way.label, way.trial, player)
        return structs.replace(shown, number=number)
    assert way.sure
    return Approach(f"choose {number}", way.label, _stakes(way.sure, player), number=number)


def by_trial(action: str, label: str, trial: Trial, player: int) -> Approach:
    stakes = _stakes(trial.passed, player), _stakes(trial.failed, player)
    chance = trial_terms(trial, player).chance
    return Approach(action, label, *stakes, trial.stat, trial.threshold, chance)


def trial_terms(trial: Trial, player: int) -> ThresholdRoll:
    """The one source of a trial's chance and of its roll."""
    return ThresholdRoll(trial.stat, get(player, Stats).values[trial.stat], trial.threshold)


def in_words(way: Approach, player: int) -> str:
    """What a way may bring, for the `about` of its action."""
    if way.passed.is_unknown:
        return UNTOLD
    if way.failed is None:
        told = f"No roll: {way.passed.text}."
    else:
        most = get(player, Stats).values[way.stat]
        told = f"The roll is 0 to {most}. Pass: {way.passed.text}. Fail: {way.failed.text}."
    tools = {end.item.use: end.item for end in (way.passed, way.failed) if end and end.item}
    uses = (f"{sentence(tools[use].name)}: {TOOLS[use].about}" for use in TOOLS if use in tools)
    return " ".join((told, *uses))


def about_gift(gift: Gift) -> str:
    bonus = f"{bonus_in_words(gift.bonus)}." if gift.bonus else ""
    return " ".join(filter(None, (bonus, gift.use and TOOLS[gift.use].about, gift.about)))


def bonus_in_words(bonus: Mapping[MansionStat, int]) -> str:
    """What stats gain or lose: "+1 speed and -2 sanity"."""
    return listed(f"{amount:+} {stat}" for stat, amount in bonus.items())


def _stakes(result: EventResult, player: int) -> Stakes:
    payout, known = result.payout or Payout(), the(EventStock)
    finds = tuple(name for name in payout.finds if not known.is_hidden(name))
    takes = tuple(name for name in payout.takes if carried_item(player, name))
    words = _counted(finds)
    if takes:
        words.append(f"the loss of {listed(_counted(takes))}")
    if any(map(known.is_hidden, (*payout.finds, *payout.takes))):
        words.append("a change somewhere")
    # The mansion's guests have no health apart from their stats.
    own = (_hero_stakes if has(player, Health) else _guest_stakes)(result, player, words)
    return structs.replace(
        own,
        text=f"{listed(words)}, which kills" if own.fatal else listed(words),
        finds=finds,
        gives=tuple(known.things[name].gives for name in payout.finds),
        takes=takes,
        is_idle=not words,
        finds_something=result.finds_something,
    )


def _counted(names: Iterable[str]) -> list[str]:
    """Such as "a rope", "2 goblins" and "Mjolnir"."""
    known = the(EventStock)
    entries = (known.things.get(n) or known.monsters.get(n) or Entry(name=n) for n in names)
    return [several(count, thing) for thing, count in Counter(map(identity_of, entries)).items()]


def _guest_stakes(result: EventResult, player: int, words: list[str]) -> Stakes:
    """What it would do to a guest's stats and hands. Its phrases are added to `words`."""
    stats: Counter[str] = Counter()
    item, changes = None, list(result.change.stats.items() if result.change else ())
    if gift := result.gift:
        stats.update(gift.bonus)
        item = Thing(gift.item, gift.tile, about_gift(gift), use=gift.use or "")
        words.append(_gift_in_words(gift, player))
    if result.payout and result.payout.health:
        changes.append(("stamina", result.payout.health))
    for stat, amount in changes:
        stats[stat] += amount
        words.append(bonus_in_words({stat: amount}))
    values = get(player, Stats).values
    fatal = any(stat in values and values[stat] + amount <= 0 for stat, amount in stats.items())
    moves = bool(result.shift) and not fatal
    if result.shift and moves:
        words.append(_MOVES[result.shift.to])
    return Stakes("", dict(stats), item, moves, fatal)


def _hero_stakes(result: EventResult, player: int, words: list[str]) -> Stakes:
    """What it would do to a hero's health, purse and torch. Its phrases are added to `words`."""
    payout = result.payout or Payout()
    sums = {"health": payout.health, "full health": payout.full_health, "treasure": payout.treasure}
    stats = {stat: amount for stat, amount in (sums | {"torch": payout.torch}).items() if amount}
    words += _sums_in_words(payout, player)
    if payout.monsters:
        words.append(f"a fight with {listed(_counted(payout.monsters))}")
    # A loss of full health comes first, and takes along any health above the new full.
    health = get(player, Health)
    fatal = min(health.now, max(health.full + payout.full_health, 1)) + payout.health <= 0
    return Stakes("", stats, fatal=fatal, monsters=payout.monsters)


def _sums_in_words(payout: Payout, player: int) -> Iterator[str]:
    """What a payout would really change, since health stops at full and treasure at 0."""
    health, held = get(player, Health), (maybe(player, Purse) or Purse()).treasure
    lacking = max(health.full + payout.full_health - health.now, 0)
    if payout.health > lacking:
        yield f"+{lacking} health (up to full)" if lacking else "no wounds to heal"
    elif payout.health:
        yield f"{payout.health:+} health"
    if payout.full_health:
        yield f"{payout.full_health:+} full health"
    if -payout.treasure > held:
        yield f"-{held} treasure (all that you have)" if held else "no cost (you have no treasure)"
    elif payout.treasure:
        yield f"{payout.treasure:+} treasure"
    if payout.torch:
        dark = -payout.torch - torch.left if (torch := maybe(GAME, Torch)) else 0
        boss = f" (boss +{dark * dark_health()} health)" if dark > 0 else ""
        yield f"{payout.torch:+} torch{boss}"


def _gift_in_words(gift: Gift, player: int) -> str:
    words = f"the {gift.item}" + (f" ({bonus_in_words(gift.bonus)})" if gift.bonus else "")
    if gift.use and (old := tool_to_give_up(player)) is not None:
        return f"{words} in place of the {get(old, Identity).name}"
    return words
