"""Who is who in the mansion, and the one way in which their stats change."""

from roguelike.components.figures import MOST_DICE, Identity, Position, Stats, Turn
from roguelike.components.mansion import Dead, Guest, Insane
from roguelike.components.mansion_signals import Weakened
from roguelike.maps.layout import Cell
from roguelike.messages.events import StatChanged
from roguelike.world import each, get, has, report, signal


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


def room_of(entity: int) -> Cell:
    return get(entity, Position).cell


def adjust(guest: int, stat: str, amount: int, cause: str = "") -> None:
    """Raises or lowers a stat. `cause` is what to say of the player if that kills them."""
    values = get(guest, Stats).values
    before = values[stat]
    values[stat] = min(max(before + amount, 0), MOST_DICE)
    report(StatChanged(get(guest, Identity), stat, before, values[stat]))
    if amount < 0:
        signal(guest, Weakened(cause))
