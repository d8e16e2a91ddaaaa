"""The torch. A new room, a rest and a flight each burn it, and once it is out the boss grows."""

import esper

from roguelike.components.battle import Flee
from roguelike.components.dice_battle import Hand, Relentless, RoundBegins
from roguelike.components.exploration import Arrived, BurnTorch, Descend, Floors, Oil, Rest, Torch
from roguelike.components.figures import Health, Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.items import Carried, Collect
from roguelike.components.relics import Drop, Fuel, Gained
from roguelike.content.rules import StairRules, TorchRules
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import GAME, each, get, has, maybe, room_of, the, the_hero
from roguelike.systems.exploration.movement import destination
from roguelike.text.prose import counted

_MOST_GAINED = 9000
"""With a boss's own health, this is the most that a saved game holds."""


class TorchChanged(Message, frozen=True):
    kind = "torch"
    left: int

    @property
    def text(self) -> str:
        if self.left:
            return f"Your torch will now light {counted(self.left, 'more room')}."
        return "Your torch goes out. From now on, the boss grows in the dark."


class BossGrew(Message, frozen=True):
    kind = "dark"
    health: int
    total: int

    @property
    def text(self) -> str:
        so_far = f", {self.total} in all" if self.total > self.health else ""
        return f"In the dark, the boss gains {self.health} health{so_far}."


class TorchSystem(System):
    """Burns the torch, and gives a boss what it has gained as the hero walks in on it."""

    wakes_on = (Arrived, Rest, BurnTorch, RoundBegins)

    def process(self) -> None:
        if not (torch := maybe(GAME, Torch)):
            return
        hero, floors = the_hero(), the(Floors)
        if has(hero, Descend):
            fuel = sum(fuel.rooms for _, (fuel, _) in each(Fuel, Carried))
            torch.left = the(StairRules).floors[floors.current].torch + fuel
            if not floors.share_a_boss:
                torch.boss_health = 0
        is_at_the_end = room_of(hero) == floors.ends[floors.current]
        if arrived := maybe(hero, Arrived):
            if is_at_the_end and arrived.first:
                # The boss is the first monster in its room.
                for _, (health, _boss) in each(Health, Relentless)[:1]:
                    health.now = health.full = health.full + torch.boss_health
            # The first room of a floor and its last are free.
            is_free = is_at_the_end or not get(hero, Position).previous
            if (arrived.first or has(hero, Flee)) and not is_free:
                _burn(torch, 1)
        for _, (hand, _begins) in each(Hand, RoundBegins):
            if hand.round + 1 == the(TorchRules).long_battle and not is_at_the_end:
                _burn(torch, 1, is_news=True)
        for _ in each(Rest):
            _burn(torch, 1)
        for _, burn in each(BurnTorch):
            _burn(torch, burn.rooms, is_news=True)


class RefuelSystem(System):
    """Adds to the torch the oil that is picked up, and the fuel of a relic while it is carried."""

    wakes_on = (Arrived, Collect, Gained, Drop)

    def process(self) -> None:
        for _, torch in each(Torch):
            for flask, (oil, carried) in each(Oil, Carried):
                esper.delete_entity(flask, immediate=True)
                _burn(torch, -oil.rooms * carried.count, is_news=True)
            for _, (fuel, _gained) in each(Fuel, Gained):
                _burn(torch, -fuel.rooms, is_news=True)
            for _, (fuel, _drop) in each(Fuel, Drop):
                _burn(torch, min(fuel.rooms, torch.left), is_news=True)


def _burn(torch: Torch, rooms: int, is_news: bool = False) -> None:
    """Burns so much, or adds it if it is negative. Without `is_news`, only going out is told."""
    hero, before = get(the_hero(), Identity), torch.left
    torch.left = max(before - rooms, 0)
    if torch.left != before and (is_news or not torch.left):
        report(TorchChanged(hero, torch.left))
    if rooms > before:
        gained = min((rooms - before) * dark_health(), _MOST_GAINED - torch.boss_health)
        torch.boss_health += gained
        report(BossGrew(hero, gained, torch.boss_health))


def dark_health() -> int:
    """What the boss of this floor gains each time that the torch would burn, and is out."""
    return the(StairRules).floors[the(Floors).current].dark_health


def with_torch_notes(hero: int, offers: list[Offer]) -> list[Offer]:
    """Offers to go, rest or flee, with what each costs. A door has a note only in the dark."""
    if not (torch := maybe(GAME, Torch)):
        return offers
    note = "burns the torch" if torch.left else f"boss +{dark_health()} health"
    free = {*the(ExploredMap).rooms, the(Floors).ends[the(Floors).current]}
    noted = []
    for offer in offers:
        if offer.action.verb == "descend":
            about = f"Restores up to {the(StairRules).heals} health. There is no way back up."
            noted.append(offer.with_note("for good", about=about))
        elif offer.action.verb == "go" and (torch.left or destination(hero, offer) in free):
            noted.append(offer)
        else:
            noted.append(offer.with_note(note, burns_torch=True))
    return noted
