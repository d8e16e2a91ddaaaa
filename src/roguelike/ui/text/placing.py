"""A round of placed dice in a few lines, and the short ways to type its actions."""

from collections.abc import Iterator, Mapping, Sequence

from roguelike.battle_view import Battle, Blow, Opponent
from roguelike.prose import counted, listed, percent, sentence
from roguelike.view import Action, View

VERBS = ("strike", "parry", "power", "reroll")
"""Those that are done with a die."""
SHOWN_ANYWAY = ("blows", "hand")
"""The kinds of message whose dice the lines of the round show."""
SHORT_FORMS = (
    "Type strike orc with 6, parry 4 with 5, power with 1 or reroll 2. The start of each word "
    "will do, and commas join actions: p 4 5, s orc 6, end."
)


def round_in_words(view: View, battle: Battle) -> Iterator[str]:
    """The monsters with their blows, and then the hero's dice."""
    for foe, figure in zip(battle.opponents, view.foes, strict=True):
        yield f"{sentence(foe.name)}, health {foe.health} of {figure.full_health}: {_blows(foe)}"
    faces = [
        f"{die.face}{' (webbed)' * (die.state == 'webbed')}"
        for die in sorted(battle.dice, key=lambda die: -die.face)
        if die.state in ("ready", "webbed")
    ]
    if faces and view.outfit:
        power = view.outfit.power.name
        wants = f"Your {power} wants {battle.wants}." if battle.wants else ""
        rerolls = counted(battle.rerolls, "reroll") if battle.rerolls else "no rerolls"
        yield f"Your dice: {listed(faces)}, with {rerolls}. {wants}".rstrip()


def rules_in_words(view: View) -> Iterator[str]:
    """Each kind of monster's own rule."""
    return (
        f"{sentence(kind)}: {rule}" for kind, rule in {f.kind: f.about for f in view.foes}.items()
    )


def _blows(foe: Opponent) -> str:
    still = [_blow(blow) for blow in foe.blows if blow.state == "open"]
    words = (
        f"{'blow' if len(still) == 1 else 'blows'} {listed(still)}." if still else "no blow left."
    )
    if foe.announced:
        great = listed(map(str, foe.announced))
        words += f" Next round {great} more, unless it takes {foe.stagger} damage now."
    return words


def _blow(blow: Blow) -> str:
    return f"{blow.face}{' (great)' * blow.great}"


def options_in_words(view: View, numbered: Mapping[int, Action]) -> Iterator[str]:
    """A line for each die's placements, one for the rerolls, and one for the rest."""
    assert view.battle
    lines: dict[str, list[str]] = {}
    for number, action in numbered.items():
        preview = view.previews.get(action.id)
        if action.verb == "reroll":
            head, words = "Reroll: ", f"the {action.target} ({percent(action.chance or 0)} higher)"
        elif preview and preview.die is not None:
            head = f"With the {view.battle.dice[preview.die].face}: "
            is_plain = action.verb == "parry" and not preview.fired
            what = action.id.rpartition(" with ")[0]
            summary = preview.summary.removeprefix(f"{what.removeprefix('strike ')} ")
            words = what if is_plain else f"{what} ({summary})"
        else:
            head = ""
            words = action.label + ("" if action.chance is None else f", {percent(action.chance)}")
        lines.setdefault(head, []).append(f"{number}. {words}")
    for head in sorted(lines, key=lambda head: not head):
        yield f"{head}{'; '.join(lines[head])}."


def actions_like(actions: Sequence[Action], words: str) -> list[Action]:
    """Those that some short words could mean: the same numbers, and the start of other words."""
    typed = words.replace("undo", "take back").split()
    fits = [action for action in actions if typed and _fits(typed, action.id.split())]
    # An id that names a blow's monster is meant only by words that name it too.
    return [action for action in fits if " of " not in action.id] or fits


def _fits(typed: list[str], id: list[str]) -> bool:
    rest = iter(id)
    return (
        id[0].startswith(typed[0])
        and [word for word in typed if word.isdecimal()] == [w for w in id if w.isdecimal()]
        and all(any(word.startswith(start) for word in rest) for start in typed)
    )


def spelled_out(words: str) -> str:
    """Short words that mean no action, made as like an id as they can be, to ask why not."""
    first, *rest = words.replace(" with ", " ").split()
    verbs = [verb for verb in VERBS if verb.startswith(first)]
    if not (verbs and rest and rest[-1].isdecimal()):
        return words
    verb = "power" if first == "p" and len(rest) == 1 else verbs[0]
    return " ".join((verb, *rest[:-1], *["with"] * (verb != "reroll"), rest[-1]))
