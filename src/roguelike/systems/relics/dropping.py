"""The limit on relics: whoever has one too many must drop one before doing anything else."""

import esper

from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.relics import Drop, Relic
from roguelike.content.dice_battle import RelicRules
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, get, the
from roguelike.text.prose import listed, quoted
from roguelike.view import Action, Attempt


class RelicDropped(Message, frozen=True):
    kind = "drop"
    relic: Identity

    @property
    def text(self) -> str:
        return f"You leave the {self.relic.name} behind."


class DropRelicSystem(System):
    """Removes the relic for good. It is not dealt again."""

    wakes_on = (Drop,)

    def process(self) -> None:
        for relic, (identity, drop) in each(Identity, Drop):
            report(RelicDropped(get(drop.hero, Identity), identity))
            esper.delete_entity(relic, immediate=True)


class FullPackSystem(System):
    """Only explains why nothing else can be done, and so comes before the rules that would."""

    wakes_on = ()

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if not _is_over_full():
            is_a_drop = attempt.verb == "drop"
            return "A relic is dropped only to make room for another." if is_a_drop else ""
        names = listed((relic.name for _, (relic, _, _) in each(Identity, Relic, Carried)), "or")
        if attempt.verb == "drop":
            return f"You have no {quoted(attempt.target)}. Drop the {names}."
        return f"You can carry {the(RelicRules).most} relics. First drop the {names}."


def drop_offers(hero: int) -> list[Offer]:
    """One for each relic, the oldest first, if the hero has too many."""
    if not _is_over_full():
        return []
    return [
        Offer(Action("drop", it.name, f"Drop the {it.name}", about=it.about), Drop(hero), relic)
        for relic, (it, _, _) in each(Identity, Relic, Carried)
    ]


def pack_notes() -> tuple[str, ...]:
    """The note for an action that gives a relic."""
    return ("then drop one",) if _is_over_full(more=1) else ()


def _is_over_full(more: int = 0) -> bool:
    most = the(RelicRules).most
    return most is not None and len(each(Relic, Carried)) + more > most
