"""Who is who among the players of a haunt."""

from collections.abc import Sequence

from roguelike.components.figures import Identity, Stats, Turn
from roguelike.components.haunt import Dead, Ghost, Guest, Insane, MansionClock
from roguelike.content.rules import HauntRules
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import end_game
from roguelike.ecs.world import entities_with, get, has, the
from roguelike.text.prose import listed


class GotOut(Message, frozen=True):
    kind = "escape"
    through: str
    others: tuple[str, ...]

    @property
    def text(self) -> str:
        company = f", with {listed(self.others)} close behind" if self.others else ""
        return f"{self.who} escapes through {self.through}{company}!"


def current_guest() -> int:
    return entities_with(Turn)[0]


def hunter() -> int | None:
    """The insane player, once there is one."""
    return next(iter(entities_with(Insane)), None)


def is_sane(guest: int) -> bool:
    """Whether a player is alive and not insane."""
    return not has(guest, Dead) and not has(guest, Insane)


def sane_guests() -> list[int]:
    """In the order of their seats."""
    return [guest for guest in entities_with(Guest) if is_sane(guest)]


def living_guests() -> list[int]:
    return [guest for guest in entities_with(Guest) if not has(guest, Dead)]


def companions_of(guest: int) -> tuple[str, ...]:
    """The names of the other sane players."""
    return tuple(name_of(other) for other in sane_guests() if other != guest)


def win_for_the_sane(ending: str) -> None:
    """Ends the game. Its winners are the sane players and the ghosts."""
    winners = [guest for guest in entities_with(Guest) if is_sane(guest) or has(guest, Ghost)]
    end_game(ending, list(map(name_of, winners)))


def for_this_table(by_seats: Sequence[int]) -> int:
    """Picks this game's number from those that the rules give for 2 seats, 3 seats and so on."""
    return by_seats[len(entities_with(Guest)) - 2]


def stat_of(guest: int, stat: str) -> int:
    return get(guest, Stats).values[stat]


def name_of(entity: int) -> str:
    return get(entity, Identity).name


def haunt_is_due() -> bool:
    """Whether the last event before the haunt has been triggered, and nobody is insane yet."""
    return the(MansionClock).events >= the(HauntRules).begins_at and hunter() is None
