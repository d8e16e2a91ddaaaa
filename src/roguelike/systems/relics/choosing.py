"""Dealing relics, and taking one of several."""

from collections.abc import Iterator, Sequence

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity
from roguelike.components.items import Carried, Collect
from roguelike.components.relics import DealtRelics, Gained, OnOffer, Rarity, Reliquary, Take
from roguelike.content.dice_battle import RelicEntry, RelicRules
from roguelike.content.entries import E, identity_of
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, exists, get, room_of, the, the_hero
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.relics.dropping import pack_notes
from roguelike.systems.spawning import spawn_things
from roguelike.text.prose import listed, quoted
from roguelike.view import Action, Attempt

_COPIES = {"": 1, "rare": 1, "uncommon": 2, "common": 3}
"""How many times a relic of each rarity is in the deck."""


class RelicsOffered(Message, frozen=True):
    kind = "relics"
    relics: tuple[Identity, ...]

    @property
    def text(self) -> str:
        if not self.relics:
            return "It is empty."
        return f"It opens. Take one: {listed((f'the {r.name}' for r in self.relics), 'or')}."


class RelicTaken(Message, frozen=True):
    kind = "relic"
    relic: Identity

    @property
    def text(self) -> str:
        return f"You take the {self.relic.name}."


class ReliquarySystem(System):
    """Opens a reliquary that the hero has picked up, and lays out its relics."""

    wakes_on = (Arrived, Collect)

    def process(self) -> None:
        for entity, (reliquary, _) in each(Reliquary, Carried):
            esper.delete_entity(entity, immediate=True)
            relics = deal_relics(reliquary.rare, only="rare")
            relics += deal_relics(the(RelicRules).choices - len(relics))
            spawn_things(relics, OnOffer())
            report(RelicsOffered(get(the_hero(), Identity), tuple(map(identity_of, relics))))


class TakeRelicSystem(System):
    """Gives the hero the chosen relic. The others are gone, or go back into the deck."""

    wakes_on = (Take,)

    def process(self) -> None:
        for chosen, (relic, _) in each(Identity, Take):
            esper.remove_component(chosen, OnOffer)
            report(RelicTaken(get(the_hero(), Identity), relic))
            gain_relic(the_hero(), chosen)
            dealt = the(DealtRelics)
            for other, (identity, _offer) in each(Identity, OnOffer):
                if the(RelicRules).deals_again:
                    dealt.names = tuple(name for name in dealt.names if name != identity.kind)
                esper.delete_entity(other, immediate=True)

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "take" or attempt.target == "back":
            return ""
        if exists(Monster):
            return MONSTERS_FIRST
        if names := [relic.name for _, (relic, _) in each(Identity, OnOffer)]:
            return f"There is no {quoted(attempt.target)} on offer, only {listed(names)}."
        return "No relic is on offer here."


def relic_offers() -> list[Offer]:
    offers = []
    for relic, (it, _) in each(Identity, OnOffer):
        action = Action("take", it.name, f"Take the {it.name}", about=it.about, notes=pack_notes())
        offers.append(Offer(action, Take(), relic))
    return offers


def deal_relics(count: int, only: Rarity = "") -> list[RelicEntry]:
    """Relics that have not been dealt. The order of the deck depends on the room."""
    x, y = room_of(the_hero())
    relics = [each for each in the(RelicRules).relics if only in ("", each.relic.rarity)]
    deck = [each for each in relics for _ in range(_COPIES[each.relic.rarity])]
    dealt, found = the(DealtRelics), list[RelicEntry]()
    for entry in own_first(deck, the(Dice).apart(f"relics {x},{y}")):
        if len(found) >= count:
            break
        if entry.name not in dealt.names:
            dealt.names += (entry.name,)
            found.append(entry)
    return found


def own_first(deck: Sequence[E], dice: Dice) -> Iterator[E]:
    """Deals relics or marks at random, but a map's own before ours, so that they are met."""
    on_top = the(RelicRules).on_top
    yield from dice.dealt([each for each in deck if each.name in on_top])
    yield from dice.dealt([each for each in deck if each.name not in on_top])


def gain_relic(hero: int, relic: int) -> None:
    esper.try_remove_component(relic, InRoom)
    esper.add_component(relic, Carried())
    signal(relic, Gained(hero))
