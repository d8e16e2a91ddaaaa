"""Rolling one die again."""

from roguelike.components.dice_battle import PLAIN, Die, DieRerolled, Hand, Reroll
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.relics import NoRerolls, RelicTrigger
from roguelike.components.traits import Jinx
from roguelike.dice.rolls import Roll
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, maybe
from roguelike.systems.battle.initiative import InitiativeRolled
from roguelike.systems.dice_battle.hand import change_die, die_in_words, named_dice, rolled
from roguelike.text.prose import listed, sentence
from roguelike.view import Action, Attempt


class EdgeDecided(InitiativeRolled, frozen=True):
    can_reroll: bool

    @property
    def text(self) -> str:
        first = self.order[0]
        who = "You have" if first.player else f"{sentence(called(first))} has"
        if not self.can_reroll:
            return f"{who} the edge, but no die can be rerolled just now."
        change = "one more reroll" if first.player else "one reroll fewer"
        return f"{who} the edge: {change} in the first round."

    @property
    def brief(self) -> str:
        return self.text


def edge_decided(hero: Identity, order: tuple[Identity, ...], rolls: tuple[Roll, ...]) -> Message:
    """What initiative means in a dice battle."""
    return EdgeDecided(hero, order, rolls, can_reroll=not _why_banned())


class Rerolled(Message, frozen=True):
    kind = "reroll"
    die: int
    """Its place in the hand."""
    before: int
    roll: Roll

    @property
    def text(self) -> str:
        return f"You reroll the {self.before}, and it comes up {self.roll.total}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def went_well(self) -> bool:
        return self.roll.total > self.before


class RerollSystem(System):
    """Rolls a die that is not yet placed, which also frees it from a web."""

    wakes_on = (Reroll,)

    def process(self) -> None:
        for hero, (identity, hand, reroll) in each(Identity, Hand, Reroll):
            die = hand.dice[reroll.die]
            new, faces = rolled(die), [side.face for side in die.sides]
            change_die(hand, reroll.die, face=new.face, mark=new.mark, state="ready")
            hand.rerolls -= 1
            roll = Roll(identity.name, "reroll", (new.face,), min(faces), max(faces))
            report(Rerolled(identity, reroll.die, die.face, roll))
            signal(hero, DieRerolled(reroll.die, die))
            signal(hero, RelicTrigger("reroll", new.face))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "reroll" or not (hand := maybe(actor, Hand)):
            return ""
        return _why_banned() or ("" if hand.rerolls else "You have no reroll left in this round.")


def reroll_offers(hand: Hand) -> list[Offer]:
    """The lowest die first. Of two with one face: a caught die, then the one with higher sides."""
    if not rerolls_left(hand):
        return []
    loose = [(index, die) for index, die in enumerate(hand.dice) if not die.is_placed]
    loose.sort(key=lambda pair: _preference(*pair))
    return [_reroll(*named) for named in named_dice(loose)]


def _preference(index: int, die: Die) -> tuple[int, ...]:
    return die.face, bool(die.colour), die.state == "ready", bool(die.mark), -die.pips, -index


def _reroll(index: int, die: Die, name: str) -> Offer:
    caught = "" if die.state == "ready" else f"{die.state} "
    sides = "" if die.sides == PLAIN else f" Its sides are {listed(map(str, die.sides))}."
    about = f"The chance is that of a higher face.{sides} Earlier placements become final."
    title = f"Reroll the {caught}{die_in_words(die)}"
    action = Action("reroll", name, title, _chance(die), about, die=index, face=die.face)
    return Offer(action, Reroll(index))


def _chance(die: Die) -> float:
    return sum([side.face > die.face for side in die.sides]) / 6


def rerolls_left(hand: Hand) -> int:
    return 0 if _why_banned() else hand.rerolls


def _why_banned() -> str:
    """Why no die at all can be rerolled just now, or ""."""
    for _, (jinx, _jinx) in each(Identity, Jinx):
        return f"No die can be rerolled while {called(jinx)} lives."
    for _, (relic, _carried, _ban) in each(Identity, Carried, NoRerolls):
        return f"No die can be rerolled while you carry the {relic.name}."
    return ""
