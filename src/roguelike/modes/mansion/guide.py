"""What the Haunted Mansion tells its players, and how it fills its seats."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from roguelike.content.entries import Entry, named
from roguelike.grid.layout import Tables
from roguelike.modes.base.guide import Guide, Section
from roguelike.modes.base.questions import Choice, Question, figure_choices
from roguelike.modes.base.request import Request
from roguelike.modes.mansion.choosing import fitting
from roguelike.modes.mansion.table import HATCHES, HAUNT_AT, SEATS, mansion_rules, rule_sets
from roguelike.prose import counted, sentence
from roguelike.view import View


class MansionGuide(Guide):
    stats: ClassVar = {
        "speed": "Each turn's steps are a roll from 0 to this. At 0 you die.",
        "stamina": "What a lost fight takes from you. At 0 you die.",
        "strength": "Both sides of a fight roll from 0 to this. At 0 you die.",
        "sanity": "Events test it and wear it down. At 0 you die.",
    }
    tips: ClassVar = {
        "roll": "Roll to see how many rooms you may walk this turn.",
        "walk": "Walk as far as your steps allow, or end your turn. New rooms may hide events.",
        "trial": "This event asks for a roll from 0 to your stat. The chance shown is exact.",
        "sane": "The hatches are hidden, even in rooms seen before. One saves all the sane.",
        "insane": "Step into a sane player's room to attack. You move after each of them.",
    }
    verbs = ("go", "roll", "end", "choose", "use", "push", "light", "snuff", "dig", "scout", "slam")

    def help(self) -> list[Section]:
        return [
            (
                "Your turn",
                "Roll your Speed, then walk up to that many rooms. A roll on a stat is any whole "
                "number from 0 to that stat. You may end your turn early, and an event or a fight "
                "ends it for you.",
            ),
            (
                "Events",
                "Some rooms hide an event. It may give you an item, ask for a roll, change your "
                "stats or move you. You die if any stat falls to 0.",
            ),
            (
                "The haunt",
                f"Whoever triggers event number {HAUNT_AT} goes insane, grows stronger and faster, "
                "and moves after every sane player. The insane player is never hurt, triggers no "
                "events, and wins as the only one alive.",
            ),
            (
                "Fights",
                "Sane and insane fight when either steps into the other's room. Both roll "
                "Strength, and if the insane player rolls higher, the other loses the difference "
                "in Stamina.",
            ),
            (
                "Escape",
                f"The haunt hides {HATCHES} hatches far from the sane, even in rooms seen before. "
                "The first sane player to step on one wins the game for all the sane who are "
                "still alive.",
            ),
        ]

    def entries(self, tables: Tables) -> Sequence[Entry]:
        return mansion_rules().characters

    def cast(self) -> list[Sequence[Entry]]:
        return [mansion_rules().characters]

    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        if view.table is None or (seat := view.table.seats[view.figure.slot]).bot:
            return
        if view.table.card:
            yield "trial"
            return
        if any(other.insane for other in view.table.seats):
            yield "insane" if seat.insane else "sane"
        yield "roll" if "roll" in verbs else "walk"

    def opening_question(self, request: Request) -> Question | None:
        if request.daily or "players" in request.options:
            return None
        if "rules" not in request.options:
            return Question("rules", "Which rules?", _rule_choices())
        if not request.pick_haunt:
            return None
        haunts = named(rule_sets(), request.options["rules"]).haunts
        fit = fitting(haunts, request.layout) if request.layout else haunts
        any_haunt = Choice("any", "Any", "The eighth event chooses the haunt.", "question")
        choices = [Choice(each.name, each.title, each.about, each.tile) for each in fit]
        return Question("haunt", "Which haunt?", [any_haunt, *choices])

    def question(self, request: Request) -> Question | None:
        if "players" not in request.options:
            bots = request.options.get("bots")
            counts = [count for count in SEATS if not isinstance(bots, int) or count >= bots]
            choices = [Choice(str(count), counted(count, "player")) for count in counts]
            return Question("players", "How many players?", choices)
        if not request.seats:
            return None
        seated = _guests(request)
        if len(seated) < request.seats:
            free = [each for each in mansion_rules().characters if each.name not in seated]
            title = f"Player {len(seated) + 1} of {request.seats}, choose a character."
            return Question("guest", title, figure_choices(free))
        switches = [Choice("begin", "Begin")]
        for seat, name in enumerate(seated):
            player = "the computer" if seat in _bot_seats(request) else "a person"
            switches.append(Choice(name, f"{sentence(name)} is played by {player}"))
        if "rules" not in request.options:
            switches += [
                Choice(f"rules {each.name}", f"Play by the {each.name} rules", each.about)
                for each in rule_sets()
            ]
        return Question("seats", "Give any seat to the computer, or begin.", switches)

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
        if answer.startswith("rules "):
            return request.with_options(rules=answer.removeprefix("rules "))
        seat = _guests(request).index(answer)
        return request.with_options(bots=tuple(sorted(_bot_seats(request) ^ {seat})))

    def completed(self, request: Request) -> Request:
        if "players" in request.options and not request.seats:
            return request
        return request.with_options(players=request.seats or SEATS[-1])


def _rule_choices() -> list[Choice]:
    """The first is the one that is recommended."""
    return [
        Choice(each.name, sentence(each.name) + " (recommended)" * (not at), each.about, each.tile)
        for at, each in enumerate(rule_sets())
    ]


def _guests(request: Request) -> tuple[str, ...]:
    players = request.options.get("players")
    return players if isinstance(players, tuple) else ()


def _bot_seats(request: Request) -> set[int]:
    bots = request.options.get("bots")
    return set(bots) if isinstance(bots, tuple) else set()


GUIDE = MansionGuide()
