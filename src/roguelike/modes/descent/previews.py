"""What each action of a battle will do, shown before it is taken."""

from collections.abc import Iterator, Sequence

from roguelike.battle_view import Battle, Hint, Preview
from roguelike.components.figures import Health
from roguelike.components.placing import EndRound, Place, Reroll
from roguelike.messages.relics import Fired
from roguelike.modes.base.rehearsal import rehearsed
from roguelike.modes.descent.view import battle_of
from roguelike.view import Action
from roguelike.world import Offer, System, get, the_hero


def previews_of(
    systems: Sequence[System], hero: int, battle: Battle, offers: list[Offer]
) -> dict[str, Preview]:
    health, found = get(hero, Health).now, {}
    for action, signal, _ in offers:
        match signal:
            case Place():
                found[action.id] = _placement(systems, hero, battle, signal)
            case Reroll(die):
                found[action.id] = Preview("", health, battle.incoming, die)
            case EndRound():
                left = max(health - battle.incoming, 0)
                found[action.id] = Preview(f"leaves you {left} health", left, 0)
    return found


def _placement(systems: Sequence[System], hero: int, before: Battle, place: Place) -> Preview:
    was = get(hero, Health).now
    with rehearsed(systems, hero, place) as messages:
        after, health = battle_of(the_hero()), get(the_hero(), Health).now
    left = {foe.slot: foe.health for foe in after.opponents} if after else {}
    lost = {foe.slot: foe.health - left.get(foe.slot, 0) for foe in before.opponents}
    fired = tuple(dict.fromkeys(each.source.name for each in messages if isinstance(each, Fired)))
    changes = list(_changes(before, after)) if after else ["wins the battle"]
    changes += [f"heals you by {health - was}"] * (health > was)
    return Preview(
        ", ".join(changes) or "does nothing",
        health,
        after.incoming if after else 0,
        place.die,
        None if place.use == "power" else place.slot,
        place.blow if place.use == "parry" else None,
        {slot: damage for slot, damage in lost.items() if damage},
        tuple(slot for slot in lost if slot not in left),
        fired,
        after is None,
        after,
    )


def _changes(before: Battle, after: Battle) -> Iterator[str]:
    living = {foe.slot: foe for foe in after.opponents}
    for foe in before.opponents:
        if (now := living.get(foe.slot)) is None:
            yield f"kills {foe.name}"
        elif now.health != foe.health:
            staggers = " and staggered" * bool(foe.announced and not now.announced)
            yield f"{foe.name} down to {now.health}{staggers}"
    if after.incoming != before.incoming:
        yield f"{after.incoming or 'no'} damage coming"
    if len(after.fed) > len(before.fed):
        yield f"then it wants {after.wants}"
    if after.factor > before.factor:
        yield f"strikes x{after.factor}"
    if after.bonus > before.bonus:
        yield f"strikes +{after.bonus}"
    if after.rerolls > before.rerolls:
        yield f"rerolls: {after.rerolls}"
    yield from (f"gives a {die.face}" for die in after.dice[len(before.dice) :])


def hints_of(battle: Battle, actions: list[Action], previews: dict[str, Preview]) -> Iterator[Hint]:
    """The lessons that this moment offers, in the order in which a first fight should give them."""
    first = {action.verb: action.id for action in reversed(actions)}
    is_begun = "take back" in (action.id for action in actions)
    if is_begun and not any(die.state == "ready" for die in battle.dice):
        yield Hint("end round", "end round")
    if "parry" in first:
        parries = [action.id for action in actions if action.verb == "parry"]
        # The last of equals is made with the lowest die.
        yield Hint("parry", min(reversed(parries), key=lambda id: previews[id].incoming))
    for id, preview in previews.items():
        if preview.kills and not preview.wins:
            yield Hint("kill", id)
            break
    if first.get("reroll") in ("reroll 1", "reroll 2"):
        yield Hint("reroll", first["reroll"])
    for verb in ("power", "strike"):
        if verb in first:
            yield Hint(verb, first[verb])
    if any(foe.announced for foe in battle.opponents):
        yield Hint("wind up")
    if is_begun:
        yield Hint("take back", "take back")
    if any(battle.round >= foe.dice.patience for foe in battle.opponents):
        yield Hint("fury")
