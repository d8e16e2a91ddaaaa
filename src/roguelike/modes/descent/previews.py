"""What each action of a dice battle will do, and the hints that teach the first battle.

A preview is found by playing the action in a copy of the world, so it comes from the same systems
as the result. The copy never gets the game's own dice, which would give their next rolls away. If
an action's result depends on a roll, its preview is not `certain`, and claims nothing.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import product
from typing import get_args

import esper
from msgspec import structs

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import Die, EndRound, Hand, PlaceDie, Reroll, TakeBack
from roguelike.components.figures import Health, Identity
from roguelike.components.game import Ending
from roguelike.components.traits import Climb, Undying
from roguelike.dice.rolls import Dice, LoadedDice, Pattern
from roguelike.ecs.copies import Sandbox
from roguelike.ecs.systems import Offer, System, run_systems, signal_next
from roguelike.ecs.world import GAME, LOCK, each, exists, get, has, the, the_hero
from roguelike.modes.descent.view import battle_of
from roguelike.systems.dice_battle.rounds import OpeningRoll
from roguelike.systems.dice_battle.take_back import TakeBackSystem
from roguelike.systems.relics.triggers import EffectApplied
from roguelike.systems.traits.hazards import Departed
from roguelike.text.prose import listed
from roguelike.view import Battle, Hint, Opponent, Preview, View

_MOST_PLANNED = 5
"""How many dice the hints try in every combination."""


def with_previews(view: View, systems: Sequence[System], offers: list[Offer]) -> View:
    """The view with the previews and hints of its battle, if it has one."""
    if view.battle is None:
        return view
    previews = Previews(systems, view.battle, view.figure.health, offers)
    return structs.replace(view, previews=previews, hints=tuple(_hints(view.battle, offers)))


class Previews(Mapping[str, Preview]):
    """Each is worked out when it is first read, from the game as it stood when it was viewed."""

    def __init__(self, systems: Sequence[System], battle: Battle, health: int, offers: list[Offer]):
        self._battle, self._health = battle, health
        # Nothing is ever taken back in a copy.
        self._systems = [each for each in systems if not isinstance(each, TakeBackSystem)]
        self._sandbox = Sandbox()
        self._found: dict[str, Preview] = {}
        self._signals = {
            offer.action.id: offer.signal
            for offer in offers
            if isinstance(offer.signal, PlaceDie | Reroll | EndRound)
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
        return repr({id: preview.summary for id, preview in self.items()})

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        # Copying or pickling a view computes every preview into a plain dict.
        return dict, (dict(self),)

    def _preview(self, signal: object) -> Preview:
        if isinstance(signal, PlaceDie):
            preview = self._played(signal, "low")
        else:
            preview = self._round_ended() if isinstance(signal, EndRound) else None
        if preview is None:
            words = "a roll decides what this does"
            return Preview(words, self._health, self._battle.incoming, brief=words, certain=False)
        struck = signal.slot if isinstance(signal, PlaceDie) and signal.use == "strike" else None
        summary, brief = self._summary(signal, preview), self._summary(signal, preview, struck)
        return structs.replace(preview, summary=summary, brief=brief)

    def _round_ended(self) -> Preview | None:
        """The next round's dice are always rolled, so this checks that they make no difference."""
        low, high, mixed = (self._played(EndRound(), pattern) for pattern in get_args(Pattern))
        return low if low == high == mixed else None

    def _played(self, signal: object, pattern: Pattern) -> Preview | None:
        """The result in a copy, or `None` if any die was rolled but those that begin a round."""
        with LOCK, self._sandbox.world():
            dice = LoadedDice(the(Dice).seed, pattern)
            esper.add_component(GAME, dice, type_alias=Dice)
            signal_next(the_hero(), copy(signal))
            messages = run_systems(self._systems)
            new_round = [m.roll for m in messages if isinstance(m, OpeningRoll)]
            after = None if new_round else battle_of(the_hero())
            health, is_over = get(the_hero(), Health).now, has(GAME, Ending) or not exists(Hand)
            left = {who.slot: own.now for _, (who, own, _) in each(Identity, Health, Monster)}
        if dice.drawn > sum(len(roll.faces) for roll in new_round):
            return None
        gone = {m.actor.slot for m in messages if isinstance(m, Departed)}
        stayed = [foe for foe in self._battle.opponents if foe.slot not in gone]
        lost = {foe.slot: foe.health - left.get(foe.slot, 0) for foe in stayed}
        fired = (m.source.name for m in messages if isinstance(m, EffectApplied))
        return Preview(
            summary="",
            health=health,
            incoming=after.incoming if after else 0,
            damage={slot: damage for slot, damage in lost.items() if damage > 0},
            kills=tuple(slot for slot in lost if slot not in left),
            fired=() if isinstance(signal, EndRound) else tuple(dict.fromkeys(fired)),
            wins=is_over and health > 0,
            after=after,
        )

    def _summary(self, signal: object, preview: Preview, unnamed: int | None = None) -> str:
        changes = [*_changes(self._battle, preview, unnamed)]
        if preview.wins:
            changes = ["wins the battle" if preview.kills else "ends the battle"]
        if isinstance(signal, EndRound):
            return ", ".join([f"leaves you {preview.health} health", *changes])
        if preview.health > self._health:
            changes.append(f"heals you by {preview.health - self._health}")
        elif not preview.health:
            changes.append("kills you")
        elif preview.health < self._health:
            changes.append(f"costs you {self._health - preview.health} health")
        if not changes:
            changes = [
                f"sets off your {listed(preview.fired)}" if preview.fired else "does nothing"
            ]
        return ", ".join(changes)


def _changes(before: Battle, preview: Preview, unnamed: int | None) -> Iterator[str]:
    """What will change, in phrases. The monster in the slot `unnamed` goes without its name."""
    after = preview.after
    for foe in before.opponents:
        if foe.slot in preview.kills:
            yield f"kills {foe.name}"
        elif damage := preview.damage.get(foe.slot):
            now = after.opponent(foe.slot) if after else None
            staggers = " and staggered" if foe.announced and now and not now.announced else ""
            name = "" if foe.slot == unnamed and len(preview.damage) == 1 else f"{foe.name} "
            yield f"{name}down to {foe.health - damage}{staggers}"
    if after is None:
        return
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


def _hints(battle: Battle, offers: list[Offer]) -> Iterator[Hint]:
    """The lessons that this moment offers, in the order in which a newcomer should get them."""
    first = {offer.action.verb: offer.action.id for offer in reversed(offers)}
    is_begun = any(isinstance(offer.signal, TakeBack) for offer in offers)
    foes, parries, kills = {foe.slot: foe for foe in battle.opponents}, [], []
    for offer in offers:
        action, place = offer.action, offer.signal
        if isinstance(place, PlaceDie) and place.use != "power":
            foe, die = foes[place.slot], battle.dice[place.die]
            if place.use == "parry":
                parries.append((foe.blows[place.blow].face, -die.face, action.id))
            elif _health_after(foe, [die]) <= 0:
                kills.append(action.id)
    ready = [die for die in battle.dice if die.state == "ready"]
    faces = [die.face for die in ready]
    if winning := _winning_strike(battle, ready, offers):
        # Any other lesson would talk the player out of winning.
        yield Hint("strike", winning)
        return
    if not faces:
        yield Hint("end round", "end round")
    if parries:
        yield Hint("parry", max(parries)[2])
    if "strike" in first:
        yield Hint("strike", first["strike"])
    # A power can double what a hand does, so a reroll is advised only where that would not win.
    is_far_off = sum(foe.health for foe in battle.opponents) > 2 * sum(faces)
    if is_far_off and first.get("reroll") in ("reroll 1", "reroll 2"):
        yield Hint("reroll", first["reroll"])
    if any(die.mark for die in ready):
        yield Hint("mark")
    if "power" in first:
        yield Hint("power", first["power"])
    if kills:
        yield Hint("kill", kills[-1])
    if any(foe.announced for foe in battle.opponents):
        yield Hint("wind up")
    if is_begun:
        yield Hint("take back", "take back")
    if any(battle.round >= foe.dice.patience for foe in battle.opponents):
        yield Hint("fury")


def _winning_strike(battle: Battle, dice: list[Die], offers: list[Offer]) -> str:
    """The id of the first strike of a plan that kills every monster with these dice, or ""."""
    foes, best = battle.opponents, sorted(dice, key=lambda die: -die.face)[:_MOST_PLANNED]
    reach = sum(max(foe.damage_by(die) for foe in foes) for die in best)
    if reach < sum(foe.health for foe in foes):
        return ""
    strikes = [offer.action for offer in offers if offer.action.verb == "strike"]
    ids = {(battle.dice[action.die or 0].name, action.slot): action.id for action in strikes}
    # The highest die goes first, unless a monster's rule needs it last.
    for order in (best, best[::-1]):
        for slots in product([foe.slot for foe in foes], repeat=len(order)):
            plan = [
                (die, slot)
                for die, slot in zip(order, slots, strict=True)
                if (die.name, slot) in ids
            ]
            if all(
                _health_after(foe, [die for die, slot in plan if slot == foe.slot]) <= 0
                for foe in foes
            ):
                return ids[plan[0][0].name, plan[0][1]]
    return ""


def _health_after(foe: Opponent, dice: list[Die]) -> int:
    """What strikes with these dice, in this order, would leave of a monster's health."""
    least = max((trait.least for trait in foe.traits if isinstance(trait, Undying)), default=0)
    climbs = any(isinstance(trait, Climb) for trait in foe.traits)
    health, previous = foe.health, 0
    for die in dice:
        if not climbs or die.face > previous:
            damage, previous = foe.damage_by(die), die.face
            health = 1 if 0 < health <= damage < least else health - damage
    return health
