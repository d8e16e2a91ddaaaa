"""What protects the sane: stunning the insane player, and being safe until the next turn."""

import esper

from roguelike.components.figures import Identity
from roguelike.components.haunt import (
    Clashed,
    EndTurn,
    HauntBegan,
    Insane,
    Safe,
    Stunned,
    StunProof,
    TurnBegins,
)
from roguelike.dice.rolls import chance_of_lead
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal_next
from roguelike.ecs.world import each, entities_with, exists, get, has
from roguelike.systems.haunt.guests import sane_guests, stat_of
from roguelike.systems.haunt.hunt import fight_odds
from roguelike.text.prose import percent


class HunterStunned(Message, frozen=True):
    kind = "stun"
    target: Identity

    @property
    def text(self) -> str:
        return f"{self.who} stuns {self.target.name} for a move."


class StunSystem(System):
    """A sane player who wins a fight's roll stuns the insane one."""

    wakes_on = (Clashed,)

    def process(self) -> None:
        for _, (who, clashed) in each(Identity, Clashed):
            for insane in entities_with(Insane):
                if clashed.won and can_be_stunned(insane):
                    stun(insane, who)


class LostMoveSystem(System):
    """A stun takes one move, and never two in a row."""

    wakes_on = (TurnBegins,)

    def process(self) -> None:
        for guest, _ in each(TurnBegins):
            esper.try_remove_component(guest, StunProof)
            if esper.try_remove_component(guest, Stunned):
                esper.add_component(guest, StunProof())
                signal_next(guest, EndTurn())


class RespiteSystem(System):
    """Nobody is attacked before their first turn of the haunt, or twice between two turns."""

    wakes_on = (Clashed, HauntBegan, TurnBegins)

    def process(self) -> None:
        attacked = [guest for guest, clashed in each(Clashed) if clashed.attacked]
        for guest in sane_guests():
            if guest in attacked or exists(HauntBegan):
                esper.add_component(guest, Safe())
        for guest, _ in each(TurnBegins):
            esper.try_remove_component(guest, Safe)


def can_be_stunned(insane: int) -> bool:
    return not has(insane, Stunned) and not has(insane, StunProof)


def stun(insane: int, by: Identity) -> None:
    esper.add_component(insane, Stunned())
    report(HunterStunned(by, get(insane, Identity)))


def fight_odds_with_stun(insane: int, prey: int) -> str:
    """A fight's odds, with the chance of a stun if one is possible."""
    if not can_be_stunned(insane):
        return fight_odds(insane, prey)
    chance = chance_of_lead(stat_of(prey, "strength"), stat_of(insane, "strength"), 1)
    return f"{fight_odds(insane, prey)}, {percent(chance)} to stun"
