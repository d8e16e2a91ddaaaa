"""How the first fight teaches itself. The guide has the words for each situation."""

from collections.abc import Iterator

from roguelike.battle_view import Battle, Hint, Opponent
from roguelike.components.placing import Place, TakeBack
from roguelike.components.traits import Undying
from roguelike.world import Offer


def hints_of(battle: Battle, offers: list[Offer]) -> Iterator[Hint]:
    """The lessons that this moment offers, in the order in which a newcomer should get them."""
    first = {offer.action.verb: offer.action.id for offer in reversed(offers)}
    is_begun = any(isinstance(offer.signal, TakeBack) for offer in offers)
    foes, parries, kills = {foe.slot: foe for foe in battle.opponents}, [], []
    for action, place, _ in offers:
        if isinstance(place, Place) and place.use != "power":
            foe, face = foes[place.slot], battle.dice[place.die].face
            if place.use == "parry":
                parries.append((foe.blows[place.blow].face, -face, action.id))
            elif foe.damage[face] >= foe.health and not _may_rise(foe):
                kills.append(action.id)
    if kills and len(foes) == 1:
        # Any other lesson would talk the player out of winning.
        yield Hint("strike", kills[0])
        return
    if not any(die.state == "ready" for die in battle.dice):
        yield Hint("end round", "end round")
    if parries:
        yield Hint("parry", max(parries)[2])
    if "strike" in first:
        yield Hint("strike", first["strike"])
    if first.get("reroll") in ("reroll 1", "reroll 2"):
        yield Hint("reroll", first["reroll"])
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


def _may_rise(foe: Opponent) -> bool:
    return any(isinstance(trait, Undying) for trait in foe.traits)
