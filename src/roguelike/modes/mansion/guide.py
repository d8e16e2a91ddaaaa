"""What the Haunted Mansion tells its players, and how it fills its seats."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from roguelike.content.entries import Entry, named
from roguelike.grid.layout import Tables
from roguelike.modes.base.guide import Guide, Section
from roguelike.modes.base.request import Choice, Question, Request, figure_choices
from roguelike.modes.mansion.help import HELP, TERMS, other_rules
from roguelike.modes.mansion.options import chosen_names
from roguelike.modes.mansion.table import SEATS, USUAL_RULES, mansion_rules, rule_sets
from roguelike.text.prose import counted, sentence
from roguelike.view import View

_PLAIN_VERBS = ("go", "roll", "end")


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
    verbs = (*_PLAIN_VERBS, "choose", "use", "push", "light", "snuff", "dig", "scout", "slam")

    def verbs_in(self, view: View | None) -> tuple[str, ...]:
        is_a_tale = view and view.table and view.table.rules == "tales"
        return self.verbs if is_a_tale else _PLAIN_VERBS

    def help(self) -> list[Section]:
        return [*HELP[USUAL_RULES, mansion_rules().edition], other_rules(USUAL_RULES)]

    def help_in(self, view: View) -> list[Section]:
        if (table := view.table) is None:
            return self.help()
        sections, haunt = [*HELP[table.rules, table.edition], other_rules(table.rules)], table.haunt
        if haunt is None:
            return sections
        goals = f"The insane player: {haunt.insane_goal} The others: {haunt.sane_goal}"
        return [(haunt.title, goals), *sections]

    def entries(self, tables: Tables) -> Sequence[Entry]:
        return [*mansion_rules().characters, *TERMS]

    def cast(self) -> list[Sequence[Entry]]:
        return [mansion_rules().characters]

    def situations(self, view: View, verbs: Container[str]) -> Iterator[str]:
        if view.table is None or (seat := view.table.seats[view.figure.slot]).bot:
            return
        table = view.table
        if view.card and not view.card.stays:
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
        """Asks for the number of players, and then who takes each seat.

        A request that comes with its players is complete, and has the usual rules by default.
        """
        if "players" in request.options:
            return _seat_question(request) if request.seats else None
        bots = request.options.get("bots")
        fewest = max(bots if isinstance(bots, int) else 0, len(request.options.get("names", ())))
        counts = [count for count in SEATS if count >= fewest]
        choices = [Choice(str(count), counted(count, "player")) for count in counts]
        # The daily game is the same for everyone, and a haunt belongs to its own rules.
        is_settled = request.daily or "haunt" in request.options
        sets = [Choice(e.name, sentence(e.name), e.about, e.tile) for e in rule_sets()]
        return Question("players", "How many players?", choices, rules=[] if is_settled else sets)

    def answered(self, request: Request, question: Question, answer: str) -> Request:
        if any(answer == each.id for each in question.rules):
            return request.with_options(rules=answer)
        if request.naming is not None:
            names = _names(request)
            names[request.naming] = answer.strip() or question.suggestion
            return replace(request, naming=None).with_options(names=tuple(names))
        if question.topic == "players":
            return replace(request, seats=int(answer)).with_options(players=())
        if question.topic == "guest":
            request = request.with_options(players=(*_guests(request), answer))
            is_ready = len(_guests(request)) == request.seats and "bots" in request.options
            return replace(request, seats=0) if is_ready else request
        if answer == "begin":
            return replace(request, seats=0)
        seat = _guests(request).index(answer.removeprefix("name "))
        if answer.startswith("name "):
            return replace(request, naming=seat)
        return request.with_options(bots=tuple(sorted(_bot_seats(request) ^ {seat})))

    def completed(self, request: Request) -> Request:
        if "players" in request.options and not request.seats:
            return request
        if request.seats and len(_guests(request)) == request.seats:
            return request
        # Until the cast is known, only the names that were given can be told apart.
        names = request.options.get("names", ())
        given = tuple(name or f"player {seat}" for seat, name in enumerate(names, 1))
        seats = request.seats or SEATS[-1]
        stand_ins = tuple(f"player {seat}" for seat in range(len(given) + 1, seats + 1))
        return request.with_options(players=seats, names=given + stand_ins)


def _seat_question(request: Request) -> Question:
    """Asks for the next seat's character, and once all are taken, who plays each and as whom."""
    seated = _guests(request)
    if len(seated) < request.seats:
        free = [each for each in mansion_rules().characters if each.name not in seated]
        title = f"Player {len(seated) + 1} of {request.seats}, choose a character."
        return Question("guest", title, figure_choices(free))
    names = _names(request)
    if request.naming is not None:
        title = f"Type a name for player {request.naming + 1}."
        return Question("player", title, suggestion=names[request.naming])
    switches, namings = [], []
    for seat, (guest, name) in enumerate(zip(seated, names, strict=True)):
        player = "the computer" if seat in _bot_seats(request) else "a person"
        switches.append(Choice(guest, f"{name} is played by {player}", name=name))
        namings.append(Choice(f"name {guest}", f"Rename {name}"))
    choices = [Choice("begin", "Begin"), *switches, *namings]
    return Question("seats", "Give any seat to the computer, type names, or begin.", choices)


def _names(request: Request) -> list[str]:
    cast = [named(mansion_rules().characters, guest) for guest in _guests(request)]
    return chosen_names(request.options.get("names", ()), cast)


def _guests(request: Request) -> tuple[str, ...]:
    players = request.options.get("players")
    return players if isinstance(players, tuple) else ()


def _bot_seats(request: Request) -> set[int]:
    bots = request.options.get("bots")
    return set(bots) if isinstance(bots, tuple) else set()


GUIDE = MansionGuide()
