"""A line of guidance for the first time that each situation occurs."""

from collections.abc import Container, Sequence

from roguelike.modes.registry import guide_of
from roguelike.view import Action, View


def guidance(view: View, actions: Sequence[Action], seen: Container[str]) -> tuple[str, str] | None:
    """The key and line for the most pressing new situation. Add the key to `hints_seen`."""
    guide = guide_of(view.mode)
    for situation in guide.situations(view, {action.verb for action in actions}) if actions else ():
        key = f"{view.mode} {situation}"
        if situation in guide.tips and key not in seen:
            return key, guide.tips[situation]
    return None
