"""A forge offers new sides. The hero picks one, and then the side of a die that it replaces."""

from itertools import islice

import esper

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import OwnDice, OwnDie, Side
from roguelike.components.exploration import Arrived, Fixture, InRoom
from roguelike.components.figures import Identity
from roguelike.components.items import Carried, Collect
from roguelike.components.relics import (
    ChooseSide,
    Forge,
    ForgeUses,
    Forging,
    ReplaceSide,
    SideOnOffer,
    Tongs,
)
from roguelike.content.dice_battle import Catalogue, MarkEntry
from roguelike.content.entries import components_of, identity_of
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, entities_with, exists, get, has, room_of, the, the_hero
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.dice_battle.hand import dice_of
from roguelike.systems.dice_battle.passives import mark_named
from roguelike.systems.relics.choosing import own_first
from roguelike.text.prose import listed, quoted
from roguelike.view import Action, Attempt


class SidesOffered(Message, frozen=True):
    kind = "forge"
    sides: tuple[Side, ...]

    @property
    def text(self) -> str:
        sides = listed(map(str, self.sides), "or")
        return f"The forge is hot. It can give one of your dice a new side: {sides}."


class SideChosen(Message, frozen=True):
    kind = "side"
    side: Side
    is_taken_back: bool

    @property
    def text(self) -> str:
        if self.is_taken_back:
            return f"You put the {self.side} back."
        return f"You take the {self.side} in the tongs. Which side does it replace?"


class SideForged(Message, frozen=True):
    kind = "forged"
    die: OwnDie

    @property
    def text(self) -> str:
        return f"Your {self.die.colour} die now has the sides {listed(map(str, self.die.sides))}."


class ForgeOfferSystem(System):
    """Lays out a forge's sides once its room is safe. They depend on the room alone."""

    wakes_on = (Arrived, Collect)

    def process(self) -> None:
        for entity, forge in each(Forge):
            if has(entity, ForgeUses) or exists(Monster):
                continue
            esper.add_component(entity, ForgeUses())
            x, y = room_of(the_hero())
            dice, sides = the(Dice).apart(f"forge {x},{y}"), []
            marks = [entry for entry in the(Catalogue).marks.values() if entry.mark.faces]
            for entry in islice(own_first(marks, dice), forge.sides):
                sides.append(Side(dice.pick(entry.mark.faces), entry.name))
                esper.create_entity(identity_of(entry), InRoom(), SideOnOffer(sides[-1]))
            report(SidesOffered(get(the_hero(), Identity), tuple(sides)))


class ForgeSystem(System):
    """Picks a side up, puts it down, or puts it on a die. A forge that is used goes cold."""

    wakes_on = (ChooseSide, ReplaceSide)

    def process(self) -> None:
        for entity, (offer, _choose) in each(SideOnOffer, ChooseSide):
            is_held = esper.try_remove_component(entity, Forging) is not None
            if not is_held:
                esper.add_component(entity, Forging())
            report(SideChosen(get(the_hero(), Identity), offer.side, is_held))
        for _, (hero, own, replace) in each(Identity, OwnDice, ReplaceSide):
            for entity, (offer, _forging) in each(SideOnOffer, Forging):
                esper.delete_entity(entity, immediate=True)
                own.change_side(replace.colour, replace.old, offer.side)
                add_mark(the(Catalogue).marks[offer.side.mark])
                report(SideForged(hero, next(d for d in own.dice if d.colour == replace.colour)))
            _use_forge()

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if side := side_being_forged():
            if attempt.verb != "replace":
                return f"First say which side the {side} replaces, or take back."
            dice = "; ".join(
                f"{die.colour} {', '.join(map(str, die.sides))}" for die in _forgeable(actor)
            )
            return f"You have no side {quoted(attempt.target)}. Your dice: {dice}."
        if attempt.verb not in ("forge", "replace"):
            return ""
        if not (marks := [offer.side.mark for _, offer in each(SideOnOffer)]):
            return MONSTERS_FIRST if exists(Forge) and exists(Monster) else "No forge is hot here."
        if not _forgeable(actor):
            return "Relics stand in for all your own dice, and no forge can change theirs."
        if attempt.verb == "replace":
            return f"First choose what to forge: {listed(marks, 'or')}."
        return f"The forge has no {quoted(attempt.target)}, only {listed(marks)}."


def _use_forge() -> None:
    most = 1 + sum(tongs.sides for _, (tongs, _) in each(Tongs, Carried))
    for forge, uses in each(ForgeUses):
        uses.taken += 1
        if uses.taken >= most or not exists(SideOnOffer):
            esper.add_component(forge, Fixture("cold"))
            for other in entities_with(SideOnOffer):
                esper.delete_entity(other, immediate=True)


def add_mark(entry: MarkEntry) -> None:
    """Creates the entity of a mark that is now on one of the hero's dice, unless it has one."""
    if mark_named(entry.name) is None:
        esper.create_entity(identity_of(entry), *components_of(entry))


def side_being_forged() -> Side | None:
    return next((offer.side for _, (offer, _) in each(SideOnOffer, Forging)), None)


def forge_offers() -> list[Offer]:
    if not exists(SideOnOffer) or not _forgeable(the_hero()):
        return []
    return [
        Offer(Action("forge", it.name, f"Forge the {offer.side}", about=it.about), ChooseSide(), e)
        for e, (it, offer) in each(Identity, SideOnOffer)
    ]


def replace_offers(hero: int) -> list[Offer]:
    """While a side is being forged: each side that it may replace, and putting it back."""
    offers = []
    for entity, (offer, _forging) in each(SideOnOffer, Forging):
        forgeable = _forgeable(hero)
        for place, die in enumerate(dice_of(hero)):
            for old in dict.fromkeys(die.sides) if die in forgeable else ():
                title = f"Replace the {die.colour} die's {old} with the {offer.side}"
                action = Action(
                    "replace",
                    f"{die.colour} {old}",
                    title,
                    die=place,
                    face=old.face,
                    side=die.sides.index(old),
                )
                offers.append(Offer(action, ReplaceSide(die.colour, old)))
        back = Action("take", "back", "Take back", about="Puts the new side back on the forge.")
        offers.append(Offer(back, ChooseSide(), entity))
    return offers


def _forgeable(hero: int) -> list[OwnDie]:
    """The hero's own dice, without any that a relic's die stands in for."""
    in_use = dice_of(hero)
    return [die for die in get(hero, OwnDice).dice if die in in_use]
