"""A boss that changes at half health."""

from collections import Counter

import esper
from msgspec import structs

from roguelike.components.battle import Monster, TurnOrder
from roguelike.components.dice_battle import RoundBegins
from roguelike.components.figures import Health, Identity
from roguelike.components.traits import SecondForm, Trait
from roguelike.content.dice_battle import Catalogue
from roguelike.content.entries import components_of, identity_of
from roguelike.ecs.messages import Message, several
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, entities_with, family_of, get, the
from roguelike.grid.layout import MOST_MONSTERS
from roguelike.systems.battle.wounds import heal
from roguelike.systems.spawning import free_slot, spawn_monsters
from roguelike.text.prose import listed


class Transformed(Message, frozen=True):
    kind = "transform"
    joined: tuple[Identity, ...]

    @property
    def text(self) -> str:
        return f"{self.it} changes! {self.new_rules}"

    @property
    def new_rules(self) -> str:
        if not self.joined:
            return self.actor.about
        called = listed(several(count, who) for who, count in Counter(self.joined).items())
        return f"{self.actor.about} It calls {called}.".lstrip()


class SecondFormSystem(System):
    """Swaps its rules for another entry's. It waits for a new round, so no plan is spoilt."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        entries = the(Catalogue).monsters
        for monster, (identity, health, form) in each(Identity, Health, SecondForm):
            if 2 * health.now <= health.full:
                entry = entries[form.entry]
                for trait in family_of(monster, Trait):
                    esper.remove_component(monster, type(trait))
                changed = structs.replace(identity, picture=entry.tile, about=entry.about)
                for component in (changed, *components_of(entry)):
                    esper.add_component(monster, component)
                joining = [entries[name] for name in form.calls][: MOST_MONSTERS - free_slot()]
                spawn_monsters(joining, TurnOrder(len(entities_with(Monster)) + 1))
                report(Transformed(get(monster, Identity), tuple(map(identity_of, joining))))
                heal(monster, form.heals)
