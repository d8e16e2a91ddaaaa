"""What each action of a battle will do, shown before it is taken."""

from collections.abc import Iterator, Mapping

from roguelike.battle_view import Battle, Preview
from roguelike.components.figures import Health
from roguelike.components.placing import EndRound, Place, Reroll
from roguelike.messages.relics import Fired
from roguelike.modes.base.rehearsal import Rehearsal
from roguelike.modes.descent.view import battle_of
from roguelike.world import Offer, get, the_hero


class Previews(Mapping[str, Preview]):
    """Each is worked out when it is first asked for, from the game as it stood when viewed."""

    def __init__(self, rehearsal: Rehearsal, battle: Battle, health: int, offers: list[Offer]):
        self._rehearsal, self._battle, self._health = rehearsal, battle, health
        self._found: dict[str, Preview] = {}
        self._signals = {
            offer.action.id: offer.signal
            for offer in offers
            if isinstance(offer.signal, Place | Reroll | EndRound)
        }

    def __getitem__(self, id: str) -> Preview:
        if id not in self._found:
            self._found[id] = self._preview(self._signals[id])
        return self._found[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._signals)

    def __len__(self) -> int:
        return len(self._signals)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return dict, (dict(self),)

    def _preview(self, signal: Place | Reroll | EndRound) -> Preview:
        battle, health = self._battle, self._health
        if isinstance(signal, Place):
            return _placement(self._rehearsal, battle, health, signal)
        if isinstance(signal, Reroll):
            return Preview("", health, battle.incoming, signal.die)
        left = max(health - battle.incoming, 0)
        return Preview(f"leaves you {left} health", left, 0)


def _placement(rehearsal: Rehearsal, before: Battle, was: int, place: Place) -> Preview:
    with rehearsal.after(place) as messages:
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
