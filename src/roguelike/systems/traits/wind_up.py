"""Great blows, which are announced a round ahead."""

import esper

from roguelike.components.battle import Wound
from roguelike.components.figures import Health, Identity
from roguelike.components.placing import Blow, Blows, Hand, RoundBegins
from roguelike.components.traits import Winding, WindUp
from roguelike.messages.traits import Staggered, Unleashed, WoundUp
from roguelike.world import System, each, get, report


class WindUpSystem(System):
    """Adds the blows that were announced, and announces those of the next round."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for _, (hand, _begins) in each(Hand, RoundBegins):
            for monster, (identity, winding, blows) in each(Identity, Winding, Blows):
                esper.remove_component(monster, Winding)
                # In a first round it is left over from a battle that the hero fled.
                if hand.round > 1:
                    blows.blows += tuple([Blow(face, great=True) for face in winding.blows])
                    report(Unleashed(identity))
            for monster, (identity, wind_up) in each(Identity, WindUp):
                if (hand.round + 1) % wind_up.every == 0:
                    until = get(monster, Health).now - wind_up.stagger
                    esper.add_component(monster, Winding(wind_up.blows, until))
                    report(WoundUp(identity, wind_up.blows, wind_up.stagger))


class StaggerSystem(System):
    """Calls the great blows off once the monster has taken enough."""

    wakes_on = (Wound,)

    def process(self) -> None:
        for monster, (identity, health, winding) in each(Identity, Health, Winding):
            if 0 < health.now <= winding.until:
                esper.remove_component(monster, Winding)
                report(Staggered(identity))
