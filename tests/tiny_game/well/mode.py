"""How the Well is set up, and the system that plays it."""

from dataclasses import dataclass

import esper
import numpy as np
from msgspec import Struct

from roguelike.components.exploration import Leave
from roguelike.components.figures import Identity, Player, Stats, Turn
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.tags import saved
from roguelike.content.tables import load_table
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, end_game, report
from roguelike.ecs.world import create_game_entity, each, get, the, the_hero
from roguelike.grid.layout import Kind, Layout
from roguelike.modes.base.mode import Mode
from roguelike.modes.base.options import chosen
from roguelike.modes.well.description import DESCRIPTION
from roguelike.modes.well.guide import BUCKETS
from roguelike.systems.hazards.contests import pool
from roguelike.view import Action, Figure, Room, View


class WellRules(Struct, frozen=True):
    snaps_on: int


@saved("coins")
@dataclass(slots=True)
class Purse:
    coins: int = 0


@dataclass(slots=True)
class Draw:
    pass


class Drew(Message, frozen=True):
    kind = "draw"
    roll: Roll

    @property
    def text(self) -> str:
        return f"The bucket comes up: {self.roll.total}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)


class WellSystem(System):
    """Adds each draw to the purse, unless a die snaps the rope."""

    wakes_on = (Draw, Leave)

    def process(self) -> None:
        for hero, (identity, purse, _draw) in each(Identity, Purse, Draw):
            roll = pool(hero, "bucket").rolled()
            report(Drew(identity, roll))
            purse.coins += roll.total
            if min(roll.faces) <= the(WellRules).snaps_on:
                end_game("defeated")
        for _, (identity, _leave) in each(Identity, Leave):
            end_game("escaped", [identity.name])


class Well(Mode):
    description = DESCRIPTION
    rules_type = WellRules
    systems = (WellSystem(),)

    def set_up(self, dice: Dice, bucket: object = None) -> None:
        kinds = np.full((1, 1), Kind.EMPTY, np.uint8)
        layout = Layout(DESCRIPTION.name, kinds, np.zeros_like(kinds), title="the village green")
        create_game_entity(dice, layout, load_table("well.toml", WellRules))
        stats = Stats({"bucket": BUCKETS[chosen(bucket, "bucket", BUCKETS)]})
        esper.create_entity(
            Identity("Jill", "villager", "villager", player=True), stats, Purse(), Player(), Turn()
        )

    def offers(self, actor: int) -> list[Offer]:
        holds = (1 - the(WellRules).snaps_on / 6) ** pool(actor, "bucket").dice
        return [
            Offer(Action("draw", "", "Draw a bucket", holds), Draw()),
            Offer(Action("stop", "", "Stop, and keep the coins"), Leave()),
        ]

    def view(self, actor: int) -> View:
        who, stats = get(actor, Identity), dict(get(actor, Stats).values)
        return View(
            mode=DESCRIPTION.name,
            title=the(ExploredMap).layout.title,
            seed=the(Dice).seed,
            goal=DESCRIPTION.blurb,
            player=who.name,
            position=(0, 0),
            stats=stats,
            monsters=[],
            forecast=None,
            map=None,
            figure=Figure(who.name, who.kind, who.picture, "Has a bucket.", stats, 1, 1),
            room=Room("The well", Kind.EMPTY, []),
            inventory=[],
            treasure=get(actor, Purse).coins,
        )

    def summary(self, ending: Ending) -> list[str]:
        coins = get(the_hero(), Purse).coins
        return [f"Jill keeps {coins} coins." if ending.winners else "The rope snaps."]


MODE = Well()
