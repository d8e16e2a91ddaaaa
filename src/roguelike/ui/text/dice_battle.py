"""A round of a dice battle in a few lines: the blows, the hero's dice and the options."""

from collections.abc import Iterator, Sequence

from roguelike.components.dice_battle import Blow, Die
from roguelike.text.prose import counted, listed, percent, sentence
from roguelike.view import Action, Attempt, Battle, Opponent, Preview, View

DIE_VERBS = ("strike", "parry", "power", "reroll")
"""The verbs of the actions that use a die."""
SHOWN_ANYWAY = ("blows", "hand")
"""The kinds of message that are left out, since `round_in_words` shows their dice."""


def round_in_words(view: View, battle: Battle) -> Iterator[str]:
    """The monsters with their blows, and then the hero's dice."""
    for foe, figure in zip(battle.opponents, view.foes, strict=True):
        yield f"{sentence(foe.name)}, health {foe.health} of {figure.full_health}: {_blows(foe)}"
    faces = [
        _die(die, with_colour=_has_a_twin(battle, die))
        for die in sorted(battle.dice, key=lambda die: -die.face)
        if die.state in ("ready", "webbed")
    ]
    if faces and view.outfit:
        power = view.outfit.power.name
        wants = f"Your {power} wants {battle.wants}." if battle.wants else ""
        rerolls = counted(battle.rerolls, "reroll") if battle.rerolls else "no rerolls"
        yield f"Your dice: {listed(faces)}, with {rerolls}. {wants}".rstrip()


def _die(die: Die, with_colour: bool = True) -> str:
    notes = ", ".join(filter(None, (die.mark, "webbed" if die.state == "webbed" else "")))
    name = die.name if with_colour else str(die.face)
    return f"{name} ({notes})" if notes else name


def _has_a_twin(battle: Battle, die: Die) -> bool:
    """Whether another die in hand has its face, so that its colour is needed to name it."""
    return sum(each.face == die.face and not each.is_placed for each in battle.dice) > 1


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
    return f"{blow.face} (great)" if blow.great else str(blow.face)


def rules_in_words(view: View) -> Iterator[str]:
    """Each kind of monster's own rule."""
    return (
        f"{sentence(kind)}: {rule}" for kind, rule in {f.kind: f.about for f in view.foes}.items()
    )


def options_in_words(view: View, actions: Sequence[Action]) -> Iterator[str]:
    """A line for each die's placements, one for the rerolls, and one for the rest."""
    battle = view.battle
    assert battle
    # Where two monsters have a blow of the same face, each is named.
    shared = {_parried(battle, each) for each in actions if names_attacker(battle, each)}
    lines: dict[str, list[str]] = {}
    for number, action in enumerate(actions, 1):
        if action.die is None:
            head = ""
            chance = "" if action.chance is None else f", {percent(action.chance)}"
            words = label_of(view, action) + chance
        elif action.verb == "reroll":
            head, die = "Reroll: ", battle.dice[action.die]
            words = f"the {_die(die)} ({percent(action.chance or 0)} higher)"
        else:
            head = f"With the {_die(battle.dice[action.die])}: "
            words = placement(battle, action, name_attacker=_parried(battle, action) in shared)
            words += _result(action, view.previews[action.id])
        lines.setdefault(head, []).append(f"{number}. {words}")
    for head in sorted(lines, key=lambda head: not head):
        yield f"{head}{'; '.join(lines[head])}."


def _result(action: Action, preview: Preview) -> str:
    """What a placement will do, in brackets. That of a plain parry goes without saying."""
    if action.verb == "parry" and not preview.fired:
        return ""
    return f" ({preview.brief})"


def label_of(view: View, action: Action) -> str:
    """An action's label. That of `end round` also tells what will happen to the monsters."""
    if not (view.battle and action.verb == "end"):
        return action.label
    preview, effects = view.previews[action.id], []
    for foe in view.battle.opponents:
        if foe.slot in preview.kills:
            effects.append(f"kills {foe.name}")
        elif damage := preview.damage.get(foe.slot):
            effects.append(f"{foe.name} down to {foe.health - damage}")
    if preview.wins:
        effects.append("wins the battle" if preview.kills else "ends the battle")
    return f"{action.label} ({', '.join(effects)})" if effects else action.label


def placement(battle: Battle, action: Action, name_attacker: bool) -> str:
    """Where an action puts its die: "strike orc", "power", "parry 4" or "parry 4 of orc"."""
    if (foe := battle.opponent(action.slot)) is None:
        return action.verb
    if (blow := _parried(battle, action)) is None:
        return f"{action.verb} {foe.name}"
    return f"{action.verb} {blow} of {foe.name}" if name_attacker else f"{action.verb} {blow}"


def in_full(battle: Battle, action: Action) -> list[str]:
    """Longer ways to type an action than its id: with a blow's monster, and with a die's colour."""
    if action.die is None:
        return []
    die, where = battle.dice[action.die], placement(battle, action, name_attacker=True)
    start = "reroll" if action.verb == "reroll" else f"{where} with"
    plain = [] if names_colour(action) else [f"{start} {die.face}"]
    return [*plain, f"{start} {die.name}", f"{start} {die.colour or die.face}"]


def names_colour(action: Action) -> bool:
    """Whether a die's colour is in the id, because another die with its face has the plain id."""
    return action.die is not None and Attempt.typed(action.verb, action.target).colour != ""


def names_attacker(battle: Battle, action: Action) -> bool:
    """Whether this is a parry that must be typed with the name of the blow's monster."""
    return action.blow is not None and action.id.startswith(placement(battle, action, True))


def _parried(battle: Battle, action: Action) -> int | None:
    """The face of the blow that an action parries, or `None` if it is no parry."""
    foe = battle.opponent(action.slot)
    return None if foe is None or action.blow is None else foe.blows[action.blow].face
