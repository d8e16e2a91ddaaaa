"""Health: wounds from any source, healing, and death."""

import esper

from roguelike.components.battle import Boss, Fallen, Wound
from roguelike.components.figures import Health, Identity, Player
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import System, end_game, report, signal
from roguelike.ecs.world import each, get, has, the_hero
from roguelike.systems.spawning import number_monsters


class Wounded(Message, frozen=True):
    kind = "wound"
    amount: int
    left: int

    @property
    def text(self) -> str:
        take, have = ("take", "have") if self.actor.player else ("takes", "has")
        left = f" and {have} {self.left} health left" if self.left else ""
        return f"{self.it} {take} {self.amount} damage{left}."


class Died(Message, frozen=True):
    kind = "death"

    @property
    def text(self) -> str:
        return "You are defeated." if self.actor.player else f"{self.it} dies."


class Triumphed(Message, frozen=True):
    kind = "victory"
    boss: Identity

    @property
    def text(self) -> str:
        return f"You have slain {called(self.boss)}!"

    @property
    def brief(self) -> str:
        return ""  # The ending says the same.


class Recovered(Message, frozen=True):
    kind = "heal"
    amount: int
    now: int

    @property
    def text(self) -> str:
        regain, have = ("regain", "have") if self.actor.player else ("regains", "has")
        return f"{self.it} {regain} {self.amount} health, and {have} {self.now}."


class WoundSystem(System):
    """Takes each wound from health, which stops at zero."""

    wakes_on = (Wound,)

    def process(self) -> None:
        for victim, (identity, health, wound) in each(Identity, Health, Wound):
            if health.now:
                health.now = max(health.now - wound.amount, 0)
                report(Wounded(identity, wound.amount, health.now))
                if not health.now:
                    signal(victim, Fallen(wound.source))


class DeathSystem(System):
    """Removes a fallen monster. The fall of the hero or of a boss ends the game."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        for fallen, (identity, fall) in each(Identity, Fallen):
            report(Died(identity))
            if has(fallen, Player):
                end_game("defeated", killer=fall.killer)
                return
            if has(fallen, Boss):
                hero = get(the_hero(), Identity)
                report(Triumphed(hero, identity))
                end_game("slain", [hero.name])
            esper.delete_entity(fallen, immediate=True)
            number_monsters()


def heal(entity: int, amount: int) -> None:
    """Restores up to that much to one who still lives, and says so if any was missing."""
    health = get(entity, Health)
    if health.now and (gained := min(amount, health.full - health.now)):
        health.now += gained
        report(Recovered(get(entity, Identity), gained, health.now))
