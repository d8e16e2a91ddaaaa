"""Placing a die on the hero's power."""

from roguelike.components.dice_battle import Hand, PlaceDie, Power
from roguelike.components.figures import Identity
from roguelike.components.relics import Activated, RelicTrigger
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, get, maybe
from roguelike.systems.dice_battle.hand import change_die, ready_dice
from roguelike.text.prose import listed
from roguelike.view import Action, Attempt


class PowerFed(Message, frozen=True):
    kind = "feed"
    die: int
    face: int
    power: Identity

    @property
    def text(self) -> str:
        return f"You feed the {self.face} to your {self.power.name}."

    @property
    def brief(self) -> str:
        return ""  # The next message says what it did.


class PowerSystem(System):
    """Feeds the power, and fires it when its pattern is whole."""

    wakes_on = (PlaceDie,)

    def process(self) -> None:
        for hero, (hand, placement) in each(Hand, PlaceDie):
            if placement.use == "power":
                for entity, (identity, power) in each(Identity, Power):
                    face = hand.dice[placement.die].face
                    change_die(hand, placement.die, state="power")
                    report(PowerFed(get(hero, Identity), placement.die, face, identity))
                    hand.fed += (face,)
                    if power.is_met(hand.fed):
                        hand.fed, hand.fired = (), (*hand.fired, identity.kind)
                        signal(entity, Activated(hero, face))
                        signal(hero, RelicTrigger("power", face))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb == "power" and (hand := maybe(actor, Hand)):
            for _, (identity, power) in each(Identity, Power):
                if identity.kind in hand.fired:
                    return f"Your {identity.name} has already fired in this round."
                return f"Your {identity.name} wants {wanted_by(power, hand.fed)}."
        return ""


def power_offers(hand: Hand) -> list[Offer]:
    """Feeding the power with each die that it takes now."""
    _, (it, power) = each(Identity, Power)[0]
    offers = []
    for face, die in ready_dice(hand).items():
        if it.kind not in hand.fired and power.takes(hand.fed, face):
            title = f"Feed your {it.name} with {face}"
            action = Action("power", f"with {face}", title, about=it.about, die=die, face=face)
            offers.append(Offer(action, PlaceDie(die, "power")))
    return offers


def wanted_by(power: Power, fed: tuple[int, ...]) -> str:
    """What a power that holds these dice still lacks: "a 1 or 2", "a pair", "another 4"."""
    match power.pattern:
        case "one":
            return f"a {listed(map(str, power.faces), 'or')}"
        case "total":
            return f"exactly {power.total - sum(fed)}{' more' if fed else ''}, from any dice"
        case "pair":
            return f"another {fed[0]}" if fed else "a pair"
    if not fed:
        return "two faces in a row"
    return f"a {listed((str(face) for face in (fed[0] - 1, fed[0] + 1) if face), 'or')}"
