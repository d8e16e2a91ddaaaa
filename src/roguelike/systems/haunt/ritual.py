"""The ritual: the insane player lights every circle at once, or dawn comes."""

from roguelike.changes.house import place_in_sight
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import EndTurn, Haunt, HauntBegan, Insane, RoundEnds
from roguelike.components.haunt_goals import Circle, Light, RitualRules, Snuff
from roguelike.dice.rolls import Dice
from roguelike.dice.stat_rolls import ThresholdRoll
from roguelike.messages.haunt_goals import CircleLit, CircleSnuffed, DawnCame, RitualDone
from roguelike.queries.guests import (
    current_guest,
    for_this_table,
    is_sane,
    name_of,
    sane_side,
    stat_of,
)
from roguelike.queries.house import room_name, things_at
from roguelike.queries.rooms import room_of
from roguelike.view import Action
from roguelike.world import Offer, System, each, end_game, get, has, report, signal, the


class RitualSystem(System):
    """Draws the circles when the haunt begins, and brings the dawn after its last round."""

    wakes_on = (HauntBegan, RoundEnds)

    def process(self) -> None:
        for _, (haunt, rules) in each(Haunt, RitualRules):
            for insane, (who, _insane) in each(Identity, Insane):
                taken = [room_of(insane)]
                for _circle in range(rules.circles if has(insane, HauntBegan) else 0):
                    taken.append(place_in_sight(taken, for_this_table(rules.apart), Circle()))
                if haunt.rounds >= for_this_table(rules.rounds):
                    report(DawnCame(who))
                    end_game("dawn", list(map(name_of, sane_side())))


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
            report(CircleSnuffed(who, roll, passed, terms.chance))
        for _, (circle, place, _light) in each(Circle, Position, Light):
            circle.lit = True
            lit = [other.lit for _, other in each(Circle)]
            report(CircleLit(who, room_name(place.cell), sum(lit), len(lit)))
            if all(lit):
                report(RitualDone(who))
                end_game("ritual", [who.name])

    def refusal(self, actor: int, verb: str, target: str) -> str:
        return {
            "light": "Only the insane player lights a circle, standing in one that is dark.",
            "snuff": "Only a sane player snuffs a circle, standing in one that is lit.",
        }.get(verb, "")


def offers(guest: int) -> list[Offer]:
    for circle in things_at(room_of(guest), Circle):
        if has(guest, Insane) and not get(circle, Circle).lit:
            action = Action.of("light", "", "Light the circle", about="Your move ends.")
            return [Offer(action, Light(), circle)]
        if is_sane(guest) and get(circle, Circle).lit:
            terms = _snuffing(guest)
            label = f"Snuff the circle (sanity: {terms.needs})"
            about = f"The roll is 0 to {terms.value}. Pass or fail, your turn ends."
            return [Offer(Action.of("snuff", "", label, terms.chance, about), Snuff(), circle)]
    return []


def _snuffing(guest: int) -> ThresholdRoll:
    return ThresholdRoll("sanity", stat_of(guest, "sanity"), the(RitualRules).snuff)
