"""Events that offer a choice."""

from collections.abc import Callable

import esper

from roguelike.components.events import Choose, EventInProgress, EventOptions, RollTrial, Stays
from roguelike.components.figures import Identity
from roguelike.components.haunt import Guest
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, get, has
from roguelike.systems.events.cards import (
    event_before,
    in_words,
    waiting_card,
    ways_offered,
)
from roguelike.systems.events.trials import trial_offers
from roguelike.systems.events.triggering import apply_result
from roguelike.text.prose import listed
from roguelike.view import Action, Attempt


class WayChosen(Message, frozen=True):
    kind = "choice"
    label: str
    sequel: str
    """What the card says of it, if no roll follows."""
    is_alone: bool = False
    """Whether the game has one player, who is spoken to."""

    @property
    def text(self) -> str:
        chooses = "You choose" if self.is_alone else f"{self.who} chooses"
        return f"{chooses}: {self.briefest} {self.sequel}".rstrip()

    @property
    def brief(self) -> str:
        return self.sequel

    @property
    def briefest(self) -> str:
        return self.label if self.label.rstrip('"”').endswith((".", "!", "?")) else f"{self.label}."


class ChoiceSystem(System):
    """Takes the way that was chosen: its trial is rolled at once, or its sure end comes."""

    wakes_on = (Choose,)

    def process(self) -> None:
        for player, (who, choose) in each(Identity, Choose):
            event = event_before(player)
            assert event is not None
            way = get(event, EventOptions).options[choose.number - 1]
            sequel = way.sure.text if way.sure else ""
            report(WayChosen(who, way.label, sequel, is_alone=not has(player, Guest)))
            if way.sure:
                apply_result(event, way.sure, player)
            else:
                esper.add_component(event, way.trial)
                signal(player, RollTrial())

    def refusal(self, actor: int, attempt: Attempt) -> str:
        card = waiting_card(actor)
        choices = listed((way.action for way in card.ways), "or") if card and card.ways else ""
        if each(EventOptions, EventInProgress):
            return f"The event waits for you: {choices}."
        if attempt.verb != "choose":
            return ""
        is_choice = card and card.stays and choices
        return f"You can only {choices}." if is_choice else "No event is offering a choice."


def with_event(player: int, others: Callable[[int], list[Offer]]) -> list[Offer]:
    """The offers of the event before the player, if there is one, with the game's `others`.

    An event that waits leaves no others. Of one that stays, the ways that work once come first and
    those that could go on for ever last, so that always taking the first offer comes to an end.
    """
    event = event_before(player)
    if event is None:
        return others(player)
    first: list[Offer] = []
    last: list[Offer] = []
    for way in ways_offered(event, player):
        notes = (f"{way.stat}: {way.threshold} or more",) if way.stat else ()
        about = in_words(way, player)
        action = Action("choose", str(way.number), way.label, way.chance, about, notes)
        is_first = way.chance_to_find or not has(event, Stays)
        (first if is_first else last).append(Offer(action, Choose(way.number)))
    if has(event, Stays):
        return [*first, *others(player), *last]
    return first or trial_offers(player)
