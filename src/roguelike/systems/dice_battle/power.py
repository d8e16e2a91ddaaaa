"""Placing a die on the hero's power."""

from roguelike.components.dice_battle import Die, Hand, PlaceDie, Power
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.relics import Activated, Recharge, RelicTrigger, Wild
from roguelike.components.traits import Silence
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, get, maybe
from roguelike.systems.dice_battle.hand import change_die, die_in_words, named_dice, ready_dice
from roguelike.systems.dice_battle.passives import holds_for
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
                    die = hand.dice[placement.die]
                    face = _counts_as(die, power, hand)
                    change_die(hand, placement.die, state="power")
                    report(PowerFed(get(hero, Identity), placement.die, die.face, identity))
                    hand.fed += (face,)
                    if power.is_met(hand.fed):
                        hand.fed, hand.fired = (), (*hand.fired, identity.kind)
                        signal(entity, Activated(hero, face))
                        signal(hero, RelicTrigger("power", face))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb == "power" and (hand := maybe(actor, Hand)):
            for _, (identity, power) in each(Identity, Power):
                wants = f"Your {identity.name} wants {wanted_by(power, hand.fed)}."
                return why_no_power(hand, identity) or wants
        return ""


def power_offers(hand: Hand) -> list[Offer]:
    """Feeding the power with each die that it takes now."""
    _, (it, power) = each(Identity, Power)[0]
    if why_no_power(hand, it):
        return []
    able = [
        (n, d) for n, d in ready_dice(hand) if power.takes(hand.fed, _counts_as(d, power, hand))
    ]
    offers = []
    for index, die, name in named_dice(able):
        title = f"Feed your {it.name} with {die_in_words(die)}"
        action = Action("power", f"with {name}", title, about=it.about, die=index, face=die.face)
        offers.append(Offer(action, PlaceDie(index, "power")))
    return offers


def why_no_power(hand: Hand, power: Identity) -> str:
    """Why the power takes no die at all just now, or ""."""
    for _, (monster, _silence) in each(Identity, Silence):
        return f"Your {power.name} cannot be fed while {called(monster)} lives."
    if hand.fired.count(power.kind) > sum([more.times for _, (more, _) in each(Recharge, Carried)]):
        return f"Your {power.name} has already fired in this round."
    return ""


def is_wild(die: Die) -> bool:
    return holds_for(Wild, die.face, die.mark)


def _counts_as(die: Die, power: Power, hand: Hand) -> int:
    return power.wild_face(hand.fed, die.face) if is_wild(die) else die.face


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
