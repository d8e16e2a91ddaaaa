"""The ritual: the insane player lights every circle at once, or dawn comes."""

from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import (
    Circle,
    EndTurn,
    Haunt,
    HauntBegan,
    Insane,
    Light,
    RitualRules,
    RoundEnds,
    Snuff,
)
from roguelike.dice.rolls import Dice, ThresholdRoll
from roguelike.ecs.messages import Message, StatTest
from roguelike.ecs.systems import Offer, System, end_game, report, signal
from roguelike.ecs.world import each, get, has, room_of, the
from roguelike.systems.exploration.room_names import room_name
from roguelike.systems.haunt.guests import (
    current_guest,
    for_this_table,
    is_sane,
    stat_of,
    win_for_the_sane,
)
from roguelike.systems.haunt.house import place_in_sight, things_at
from roguelike.text.prose import the_room
from roguelike.view import Action, Attempt


class CircleLit(Message, frozen=True):
    kind = "light"
    room: str
    lit: int
    circles: int

    @property
    def text(self) -> str:
        count = f"{self.lit} of {self.circles} {'is' if self.lit == 1 else 'are'} burning"
        return f"{self.who} lights the circle in {the_room(self.room)}: {count}."


class CircleSnuffed(StatTest, frozen=True):
    kind = "snuff"

    @property
    def text(self) -> str:
        return f"{self.who} kneels by the candles, and {self.score}. {self._result}"

    @property
    def brief(self) -> str:
        return f"{self.who} kneels by the candles. {self._result}"

    @property
    def _result(self) -> str:
        return "The circle goes out." if self.succeeded else "The flames only lean closer."


class RitualDone(Message, frozen=True):
    kind = "victory"

    @property
    def text(self) -> str:
        return f"{self.who} says the last word, and something very large says it back."


class DawnCame(Message, frozen=True):
    kind = "dawn"

    @property
    def text(self) -> str:
        return f"A blackbird starts up outside. The candles are only candles, and {self.who} weeps."


class RitualSystem(System):
    """Draws the circles when the haunt begins, and brings the dawn after its last round."""

    wakes_on = (HauntBegan, RoundEnds)

    def process(self) -> None:
        for _, (haunt, rules) in each(Haunt, RitualRules):
            for insane, (who, _insane) in each(Identity, Insane):
                if has(insane, HauntBegan):
                    taken = [room_of(insane)]
                    for _circle in range(rules.circles):
                        taken.append(place_in_sight(taken, for_this_table(rules.apart), Circle()))
                if haunt.rounds >= for_this_table(rules.rounds):
                    report(DawnCame(who))
                    win_for_the_sane("dawn")


class CircleSystem(System):
    """Lights a circle, or rolls to snuff one. Either ends the turn."""

    wakes_on = (Light, Snuff)

    def process(self) -> None:
        guest = current_guest()
        who = get(guest, Identity)
        signal(guest, EndTurn())
        for _, (circle, _snuff) in each(Circle, Snuff):
            terms = _snuffing(guest)
            roll, passed = terms.roll(the(Dice), who.name)
            circle.lit = not passed
            report(CircleSnuffed(who, roll, passed))
        for _, (circle, place, _light) in each(Circle, Position, Light):
            circle.lit = True
            lit = [other.lit for _, other in each(Circle)]
            report(CircleLit(who, room_name(place.cell), sum(lit), len(lit)))
            if all(lit):
                report(RitualDone(who))
                end_game("ritual", [who.name])

    def refusal(self, actor: int, attempt: Attempt) -> str:
        return {
            "light": "Only the insane player lights a circle, standing in one that is dark.",
            "snuff": "Only a sane player snuffs a circle, standing in one that is lit.",
        }.get(attempt.verb, "")


def circle_offers(guest: int) -> list[Offer]:
    for circle in things_at(room_of(guest), Circle):
        if has(guest, Insane) and not get(circle, Circle).lit:
            action = Action("light", "", "Light the circle", about="Your move ends.")
            return [Offer(action, Light(), circle)]
        if is_sane(guest) and get(circle, Circle).lit:
            terms = _snuffing(guest)
            notes = (f"sanity: {terms.needs}",)
            about = f"The roll is 0 to {terms.value}. Pass or fail, your turn ends."
            action = Action("snuff", "", "Snuff the circle", terms.chance, about, notes)
            return [Offer(action, Snuff(), circle)]
    return []


def _snuffing(guest: int) -> ThresholdRoll:
    return ThresholdRoll("sanity", stat_of(guest, "sanity"), the(RitualRules).snuff)
