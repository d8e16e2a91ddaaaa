"""The short ways to type the actions of a round of placed dice."""

from collections.abc import Sequence

from roguelike.ui.text.placing import VERBS, in_full
from roguelike.view import Action, View

SHORT_FORMS = (
    "Type strike orc with 6, parry 4 with 5, power with 1 or reroll 2. The start of each word "
    "will do, and commas join actions: p 4 5, s orc 6, end."
)


def actions_like(view: View, actions: Sequence[Action], words: str) -> list[Action]:
    """Those that some short words could mean: the same numbers, and the start of other words."""
    typed = words.replace("undo", "take back").split()
    fits = [action for action in actions if _fits(typed, action.id)]
    # An id that names a blow's monster is meant only by words that name it too.
    fits = [action for action in fits if " of " not in action.id] or fits
    if len(fits) > 1:
        # In doubt, a monster with a number in its name may be meant as well.
        uses = {(action.verb, action.id.split()[-1]) for action in fits}
        return [
            action
            for action in actions
            if (action.verb, action.id.split()[-1]) in uses and _has_words(typed, action.id)
        ]
    return fits or [action for action in actions if _fits(typed, in_full(view, action))]


def lacking_a_die(view: View, actions: Sequence[Action], words: str) -> list[Action]:
    """Those that the words name as the options do, with all but the die."""
    return [
        action
        for action in actions
        if words in (name.rpartition(" with ")[0] for name in (action.id, in_full(view, action)))
    ]


def _fits(typed: list[str], name: str) -> bool:
    numbers = [word for word in name.split() if word.isdecimal()]
    return [word for word in typed if word.isdecimal()] == numbers and _has_words(typed, name)


def _has_words(typed: list[str], name: str) -> bool:
    rest = iter(name.split())
    return name.startswith(typed[0]) and all(
        any(word.startswith(start) for word in rest) for start in typed
    )


def spelled_out(words: str) -> str:
    """Short words that mean no action, made as like an id as they can be, to ask why not."""
    first, *rest = words.replace(" with ", " ").split()
    verbs = [verb for verb in VERBS if verb.startswith(first)]
    if not (verbs and rest and rest[-1].isdecimal()):
        return words
    verb = "power" if first == "p" and len(rest) == 1 else verbs[0]
    return " ".join((verb, *rest[:-1], *["with"] * (verb != "reroll"), rest[-1]))
