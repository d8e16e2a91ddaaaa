"""The items that a player carries for use later on."""

from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.tools import MOST_TOOLS, TOOLS
from roguelike.world import each, get, has


def use_of(item: int) -> str:
    """The word for what using an item does, or "" if it is no tool."""
    for word, tool in TOOLS.items():
        if has(item, type(tool)):
            return word
    return ""


def carried_by(player: int) -> list[int]:
    """Oldest first."""
    seat = get(player, Identity).slot
    return [item for item, held in each(Carried) if held.seat == seat]


def tools_of(player: int) -> list[int]:
    return [item for item in carried_by(player) if use_of(item)]


def tool_to_give_up(player: int) -> int | None:
    """The tool that another would take the place of: the oldest, once both hands are full."""
    tools = tools_of(player)
    return tools[0] if len(tools) >= MOST_TOOLS else None
