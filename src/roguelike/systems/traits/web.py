"""A web over the hero's best die."""

from roguelike.changes.blows import change_die
from roguelike.components.battle import Fallen
from roguelike.components.figures import Identity
from roguelike.components.placing import Hand, RoundBegins
from roguelike.components.traits import Web
from roguelike.messages.traits import Freed, Webbed
from roguelike.queries.placing import ready_dice
from roguelike.world import System, each, report


class WebSystem(System):
    """Each monster with a web catches the highest die that is still free."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for _, (hand, _begins) in each(Hand, RoundBegins):
            for _, (spider, _web) in each(Identity, Web):
                for face, place in list(ready_dice(hand).items())[:1]:
                    change_die(hand, place, state="webbed")
                    report(Webbed(spider, place, face))


class UnwebSystem(System):
    """Frees the highest webbed die for each such monster that falls."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        for _ in each(Web, Fallen):
            for _, (hero, hand) in each(Identity, Hand):
                webbed = [(d.face, n) for n, d in enumerate(hand.dice) if d.state == "webbed"]
                if webbed:
                    face, place = max(webbed)
                    change_die(hand, place, state="ready")
                    report(Freed(hero, place, face))
