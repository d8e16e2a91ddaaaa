"""An event as the player who faces it sees it: each way to meet it, with its odds and stakes."""

from collections import Counter
from collections.abc import Iterator, Mapping

from roguelike.components.events import (
    EventInProgress,
    EventOption,
    EventOptions,
    EventResult,
    Gift,
    MansionStat,
    Payout,
    Trial,
)
from roguelike.components.exploration import Torch
from roguelike.components.figures import Health, Identity, Stats
from roguelike.components.haunt import TOOLS
from roguelike.components.trade import Purse
from roguelike.content.dice_battle import Catalogue
from roguelike.dice.rolls import ThresholdRoll
from roguelike.ecs.world import GAME, entities_with, get, maybe, the
from roguelike.systems.exploration.torch import dark_health
from roguelike.systems.haunt.tools import tool_to_give_up
from roguelike.text.prose import listed, sentence, some
from roguelike.view import Approach, Card, Stakes, Thing

_MOVES = {
    "start": "a move to the first room",
    "anywhere": "a move to another room",
    "unexplored": "a move to an unexplored room",
    "guest": "a move to another player",
}


def waiting_card(player: int) -> Card | None:
    """The event that waits for this player's roll or choice, if one does."""
    return next((card_of(event, player) for event in entities_with(EventInProgress)), None)


def card_of(event: int, player: int) -> Card:
    name = get(event, Identity)
    face = sentence(name.name), name.about, name.picture
    if trial := maybe(event, Trial):
        return Card(*face, trial.stat, trial.threshold, (by_trial("roll", "", trial, player),))
    options = ways.options if (ways := maybe(event, EventOptions)) else ()
    return Card(*face, ways=tuple(approach(way, n, player) for n, way in enumerate(options, 1)))


def approach(way: EventOption, number: int, player: int) -> Approach:
    if way.trial:
        return by_trial(f"choose {number}", way.label, way.trial, player)
    assert way.sure
    return Approach(f"choose {number}", way.label, _stakes(way.sure, player))


def by_trial(action: str, label: str, trial: Trial, player: int) -> Approach:
    stakes = _stakes(trial.passed, player), _stakes(trial.failed, player)
    chance = trial_terms(trial, player).chance
    return Approach(action, label, *stakes, trial.stat, trial.threshold, chance)


def trial_terms(trial: Trial, player: int) -> ThresholdRoll:
    """The one source of a trial's chance and of its roll."""
    return ThresholdRoll(trial.stat, get(player, Stats).values[trial.stat], trial.threshold)


def in_words(way: Approach, player: int) -> str:
    """What a way may bring, for the `about` of its action."""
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
    if result.payout:
        return _payout_stakes(result.payout, player)
    stats: Counter[str] = Counter()
    item, words = None, []
    if gift := result.gift:
        stats.update(gift.bonus)
        item = Thing(gift.item, gift.tile, about_gift(gift), use=gift.use or "")
        words.append(_gift_in_words(gift, player))
    if result.change:
        stats.update(result.change.stats)
        words += [bonus_in_words({stat: amount}) for stat, amount in result.change.stats.items()]
    values = get(player, Stats).values
    fatal = any(stat in values and values[stat] + amount <= 0 for stat, amount in stats.items())
    moves = bool(result.shift) and not fatal
    if result.shift and moves:
        words.append(_MOVES[result.shift.to])
    text = listed(words)
    return Stakes(f"{text}, which kills" if fatal else text, dict(stats), item, moves, fatal)


def _payout_stakes(payout: Payout, player: int) -> Stakes:
    sums = {"health": payout.health, "full health": payout.full_health, "treasure": payout.treasure}
    stats = {stat: amount for stat, amount in (sums | {"torch": payout.torch}).items() if amount}
    words = [some(count, name) for name, count in Counter(payout.finds).items()]
    words += _sums_in_words(payout, player)
    if foes := [some(count, name) for name, count in Counter(payout.monsters).items()]:
        words.append(f"a fight with {listed(foes)}")
    fatal = get(player, Health).now + payout.health <= 0
    text = f"{listed(words)}, which kills" if fatal else listed(words)
    known = the(Catalogue)
    gives = tuple((known.loot.get(name) or known.fixtures[name]).gives for name in payout.finds)
    return Stakes(
        text, stats, fatal=fatal, finds=payout.finds, monsters=payout.monsters, gives=gives
    )


def _sums_in_words(payout: Payout, player: int) -> Iterator[str]:
    """What a payout would really change, since health stops at full and treasure at 0."""
    health, held = get(player, Health), get(player, Purse).treasure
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
        yield f"{payout.torch:+} torch" + (
            f" (boss +{dark * dark_health()} health)" if dark > 0 else ""
        )


def _gift_in_words(gift: Gift, player: int) -> str:
    words = f"the {gift.item}" + (f" ({bonus_in_words(gift.bonus)})" if gift.bonus else "")
    if gift.use and (old := tool_to_give_up(player)) is not None:
        return f"{words} in place of the {get(old, Identity).name}"
    return words
