"""A web over the hero's best die."""

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Hand, RoundBegins
from roguelike.components.figures import Identity
from roguelike.components.traits import Web
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, maybe
from roguelike.systems.dice_battle.hand import change_die, dice_meant, ready_dice
from roguelike.view import Attempt


class Webbed(Message, frozen=True):
    kind = "web"
    die: int
    face: int

    @property
    def text(self) -> str:
        return f"{self.it} webs your {self.face}."


class Freed(Message, frozen=True):
    kind = "free"
    die: int
    face: int

    @property
    def text(self) -> str:
        return f"Your {self.face} comes free of the web."


class WebSystem(System):
    """Each monster with a web catches the highest die that is still free."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for _, (hand, _begins) in each(Hand, RoundBegins):
            for _, (spider, _web) in each(Identity, Web):
                for index, die in ready_dice(hand)[:1]:
                    change_die(hand, index, state="webbed")
                    report(Webbed(spider, index, die.face))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb not in ("strike", "parry", "power") or not (hand := maybe(actor, Hand)):
            return ""
        if {die.state for die in dice_meant(hand, attempt)} == {"webbed"}:
            which = "Your" if attempt.die is None else "That"
            return f"{which} {attempt.face} is webbed. Reroll it, or kill what webbed it."
        return ""


class UnwebSystem(System):
    """Frees the highest webbed die for each such monster that falls."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        for _ in each(Web, Fallen):
            for _, (hero, hand) in each(Identity, Hand):
                webbed = [(d.face, n) for n, d in enumerate(hand.dice) if d.state == "webbed"]
                if webbed:
                    face, index = max(webbed)
                    change_die(hand, index, state="ready")
                    report(Freed(hero, index, face))
