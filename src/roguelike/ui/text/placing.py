"""A round of placed dice in a few lines."""

from collections.abc import Iterator, Mapping

from roguelike.components.dice_battle import Blow
from roguelike.text.prose import counted, listed, percent, sentence
from roguelike.view import Action, Battle, Opponent, View

VERBS = ("strike", "parry", "power", "reroll")
"""Those that are done with a die."""
SHOWN_ANYWAY = ("blows", "hand")
"""The kinds of message whose dice the lines of the round show."""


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
    shared = {action.id.partition(" of ")[0] for action in numbered.values() if " of " in action.id}
    for number, action in numbered.items():
        preview = view.previews.get(action.id)
        if action.verb == "reroll":
            head, die = "Reroll: ", action.label.removeprefix("Reroll ")
            words = f"{die} ({percent(action.chance or 0)} higher)"
        elif preview and action.face is not None:
            head = f"With the {action.face}: "
            is_plain = action.verb == "parry" and not preview.fired
            what = action.id.rpartition(" with ")[0]
            # Where two monsters have a like blow, each is named.
            what = in_full(view, action).rpartition(" with ")[0] if what in shared else what
            summary = preview.summary.removeprefix(f"{what.removeprefix('strike ')} ")
            words = what if is_plain else f"{what} ({summary})"
        else:
            head = ""
            words = action.label + ("" if action.chance is None else f", {percent(action.chance)}")
        lines.setdefault(head, []).append(f"{number}. {words}")
    for head in sorted(lines, key=lambda head: not head):
        yield f"{head}{'; '.join(lines[head])}."


def in_full(view: View, action: Action) -> str:
    """The id, with the name of the blow's monster if it is a parry."""
    preview = view.previews.get(action.id) if action.verb == "parry" else None
    if not (preview and view.battle):
        return action.id
    name = next(foe.name for foe in view.battle.opponents if foe.slot == action.slot)
    _, blow, *_, die = action.id.split()
    return f"parry {blow} of {name} with {die}"
