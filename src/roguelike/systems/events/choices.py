"""Events that offer a choice."""

import esper

from roguelike.components.events import Choose, EventInProgress, EventOptions, RollTrial
from roguelike.components.figures import Identity
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each
from roguelike.systems.events.cards import approach, in_words
from roguelike.systems.events.triggering import apply_result
from roguelike.view import Action, Attempt


class WayChosen(Message, frozen=True):
    kind = "choice"
    label: str
    sequel: str
    """What the card says of it, if no roll follows."""

    @property
    def text(self) -> str:
        return f"{self.who} chooses: {self.label}. {self.sequel}".rstrip()

    @property
    def brief(self) -> str:
        return self.sequel

    @property
    def briefest(self) -> str:
        return f"{self.label}."


class ChoiceSystem(System):
    """Takes the way that was chosen: its trial is rolled at once, or its sure end comes."""

    wakes_on = (Choose,)

    def process(self) -> None:
        for player, (who, choose) in each(Identity, Choose):
            for event, _ in each(EventOptions, EventInProgress):
                esper.remove_component(event, EventOptions)
                way = choose.way
                report(WayChosen(who, way.label, way.sure.text if way.sure else ""))
                if way.sure:
                    apply_result(event, way.sure, player)
                else:
                    esper.add_component(event, way.trial)
                    signal(player, RollTrial())

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if each(EventOptions, EventInProgress):
            return "The event waits for you: choose 1 or choose 2."
        return "No event is offering a choice." if attempt.verb == "choose" else ""


def choice_offers(player: int) -> list[Offer]:
    """One offer for each option of the event that waits, if one does."""
    found = []
    for _, (ways, _unfolding) in each(EventOptions, EventInProgress):
        for number, way in enumerate(ways.options, 1):
            shown = approach(way, number, player)
            notes = (f"{shown.stat}: {shown.threshold} or more",) if shown.stat else ()
            about = in_words(shown, player)
            action = Action("choose", str(number), way.label, shown.chance, about, notes)
            found.append(Offer(action, Choose(way)))
    return found
