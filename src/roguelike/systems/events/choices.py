"""Events that offer a choice."""

import esper

from roguelike.changes.events import settle
from roguelike.components.events import Choose, RollTrial, Unfolding, Ways
from roguelike.components.figures import Identity
from roguelike.messages.events import WayChosen
from roguelike.queries.events import approach, in_words
from roguelike.view import Action
from roguelike.world import Offer, System, each, report, signal


class ChoiceSystem(System):
    """Takes the way that was chosen: its trial is rolled at once, or its sure end comes."""

    wakes_on = (Choose,)

    def process(self) -> None:
        for player, (who, choose) in each(Identity, Choose):
            for event, _ in each(Ways, Unfolding):
                esper.remove_component(event, Ways)
                way = choose.way
                report(WayChosen(who, way.label, way.sure.text if way.sure else ""))
                if way.sure:
                    settle(event, way.sure, player)
                else:
                    esper.add_component(event, way.trial)
                    signal(player, RollTrial())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if each(Ways, Unfolding):
            return "The event waits for you: choose 1 or choose 2."
        return "No event is offering a choice." if verb == "choose" else ""


def offers(player: int) -> list[Offer]:
    """The ways that an event waits for a choice of, if one does."""
    found = []
    for _, (ways, _unfolding) in each(Ways, Unfolding):
        for number, way in enumerate(ways.options, 1):
            shown = approach(way, number, player)
            roll = f" ({shown.stat}: {shown.threshold} or more)" if shown.stat else ""
            about = in_words(shown, player)
            action = Action.of("choose", str(number), way.label + roll, shown.chance, about)
            found.append(Offer(action, Choose(way)))
    return found
