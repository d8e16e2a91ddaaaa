"""Who is who among the players of a haunt."""

from roguelike.components.figures import Identity, Turn
from roguelike.components.haunt import Dead, Guest, Insane, MansionClock
from roguelike.content.rules import HauntRules
from roguelike.world import each, get, has, the


def current_guest() -> int:
    return each(Turn)[0][0]


def hunter() -> int | None:
    """The insane player, once there is one."""
    return next((guest for guest, _ in each(Insane)), None)


def is_sane(guest: int) -> bool:
    """Whether a player is alive and not insane."""
    return not has(guest, Dead) and not has(guest, Insane)


def sane_guests() -> list[int]:
    """In the order of their seats."""
    return [guest for guest, _ in each(Guest) if is_sane(guest)]


def name_of(entity: int) -> str:
    return get(entity, Identity).name


def haunt_is_due() -> bool:
    """Whether the last event before the haunt has been triggered, and nobody is insane yet."""
    return the(MansionClock).events >= the(HauntRules).begins_at and hunter() is None
