"""What the Haunted Mansion tells its players, and how it fills its seats."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from roguelike.content.entries import Entry, named
from roguelike.grid.layout import Tables
from roguelike.modes.base.guide import Guide, Section
from roguelike.modes.base.request import Choice, Question, Request, figure_choices
from roguelike.modes.mansion.help import HELP, TERMS, other_rules
from roguelike.modes.mansion.options import fitting
from roguelike.modes.mansion.table import SEATS, USUAL_RULES, mansion_rules, rule_sets
from roguelike.text.prose import counted, sentence
from roguelike.view import View


class MansionGuide(Guide):
    stats: ClassVar = {
        "speed": "Each turn's steps are a roll from 0 to this. At 0 you die.",
        "stamina": "What a lost fight takes from you. At 0 you die.",
        "strength": "Both sides of a fight roll from 0 to this. At 0 you die.",
        "sanity": "Events test it and wear it down, as does pushing on in the tales. At 0 you die.",
    }
    tips: ClassVar = {
        "roll": "Roll to see how many rooms you may walk this turn.",
        "walk": "Walk as far as your steps allow, or end your turn. New rooms may hide events.",
        "trial": "This event asks for a roll from 0 to your stat. The chance shown is exact.",
        "sane": "The hatches are hidden, even in rooms seen before. One saves all the sane.",
        "insane": "Step into a sane player's room to attack. You are never hurt.",
        "sign": "A glint or a chill is an event. The eighth drives whoever triggers it insane.",
        "choice": "Choose a way. Each shows its exact chance, and what you may win or lose.",
        "push": "Out of steps? Once a turn you may push on: another roll, for 1 sanity.",
        "use": "You carry an item that would work now. It is gone after one use.",
        "ghost": "You play on as a ghost: drift through walls, then scout a room or slam a door.",
        "light": "Light this circle. With all of them burning at once, you win.",
        "snuff": "Snuff this circle with a roll on sanity. It ends your turn.",
        "dig": "Each roll on strength clears that much rubble. Clear it all, and you are out.",
        "cracking": "Cracked rooms fall as the round ends, and hurt the sane who are in them.",
    }
    verbs = ("go", "roll", "end", "choose", "use", "push", "light", "snuff", "dig", "scout", "slam")

    def help(self) -> list[Section]:
        return [*HELP[USUAL_RULES], other_rules(USUAL_RULES)]

    def help_in(self, view: View) -> list[Section]:
        name, haunt = (view.table.rules, view.table.haunt) if view.table else (USUAL_RULES, None)
        if haunt is None:
            return [*HELP[name], other_rules(name)]
        goals = f"The insane player: {haunt.insane_goal} The others: {haunt.sane_goal}"
        return [(haunt.title, goals), *HELP[name], other_rules(name)]

    def entries(self, tables: Tables) -> Sequence[Entry]:
        return [*mansion_rules().characters, *TERMS]

    def cast(self) -> list[Sequence[Entry]]:
        return [mansion_rules().characters]

    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        if view.table is None or (seat := view.table.seats[view.figure.slot]).bot:
            return
        table = view.table
        if view.card:
            yield "choice" if "choose" in verbs else "trial"
            return
        if seat.ghost:
            yield "ghost"
            return
        if table.haunt and seat.insane:
            yield "insane"
        elif table.searched:
            yield "sane"
        yield from (verb for verb in ("light", "snuff", "dig", "use") if verb in verbs)
        if any(mark.kind == "cracking" for mark in table.marks):
            yield "cracking"
        if "push" in verbs and not table.steps:
            yield "push"
        yield "roll" if "roll" in verbs else "walk"
        if any(door.sign in ("glint", "chill") for door in view.room.doors):
            yield "sign"

    def question(self, request: Request) -> Question | None:
        """Asks for the rules, the haunt, the number of players, and then who takes each seat.

        A request that comes with its players is complete, and has the usual rules by default.
        """
        if "players" in request.options:
            return _seat_question(request) if request.seats else None
        if "rules" not in request.options and not request.daily:
            return _rules_question()
        if request.pick_haunt:
            return _haunt_question(request)
        bots = request.options.get("bots")
        counts = [count for count in SEATS if not isinstance(bots, int) or count >= bots]
        choices = [Choice(str(count), counted(count, "player")) for count in counts]
        return Question("players", "How many players?", choices)

    def answered(self, request: Request, question: Question, answer: str) -> Request:
        if question.topic == "rules":
            has_choice = len(named(rule_sets(), answer).haunts) > 1
            return replace(request, pick_haunt=has_choice).with_options(rules=answer)
        if question.topic == "haunt":
            haunt = None if answer == "any" else answer
            return replace(request, pick_haunt=False).with_options(haunt=haunt)
        if question.topic == "players":
            return replace(request, seats=int(answer)).with_options(players=())
        if question.topic == "guest":
            request = request.with_options(players=(*_guests(request), answer))
            is_ready = len(_guests(request)) == request.seats and "bots" in request.options
            return replace(request, seats=0) if is_ready else request
        if answer == "begin":
            return replace(request, seats=0)
        seat = _guests(request).index(answer)
        return request.with_options(bots=tuple(sorted(_bot_seats(request) ^ {seat})))

    def completed(self, request: Request) -> Request:
        if "players" in request.options and not request.seats:
            return request
        return request.with_options(players=request.seats or SEATS[-1])


def _rules_question() -> Question:
    choices = [Choice(e.name, sentence(e.name), e.about, e.tile) for e in rule_sets()]
    choices[0] = replace(choices[0], label=f"{choices[0].label} (recommended)")
    return Question("rules", "Which rules?", choices)


def _haunt_question(request: Request) -> Question:
    haunts = named(rule_sets(), request.options["rules"]).haunts
    fit = fitting(haunts, request.layout) if request.layout else haunts
    any_haunt = Choice("any", "Any", "The eighth event chooses the haunt.", "question")
    choices = [Choice(each.name, each.title, each.about, each.tile) for each in fit]
    return Question("haunt", "Which haunt?", [any_haunt, *choices])


def _seat_question(request: Request) -> Question:
    """Asks for the next seat's character, and once all are taken, which the computer plays."""
    seated = _guests(request)
    if len(seated) < request.seats:
        free = [each for each in mansion_rules().characters if each.name not in seated]
        title = f"Player {len(seated) + 1} of {request.seats}, choose a character."
        return Question("guest", title, figure_choices(free))
    switches = [Choice("begin", "Begin")]
    for seat, name in enumerate(seated):
        player = "the computer" if seat in _bot_seats(request) else "a person"
        switches.append(Choice(name, f"{sentence(name)} is played by {player}"))
    return Question("seats", "Give any seat to the computer, or begin.", switches)


def _guests(request: Request) -> tuple[str, ...]:
    players = request.options.get("players")
    return players if isinstance(players, tuple) else ()


def _bot_seats(request: Request) -> set[int]:
    bots = request.options.get("bots")
    return set(bots) if isinstance(bots, tuple) else set()


GUIDE = MansionGuide()
