"""What the checker would tell a map's author, said before the map is played."""

from collections.abc import Iterator

from roguelike.modes.base.request import Request
from roguelike.text.prose import counted

_MOST = 5


def map_warnings(request: Request) -> Iterator[str]:
    """The first warnings of the request's map file, each on a line, with no drawn excerpt."""
    # What is no plain file, such as a pipe, cannot be read a second time.
    if request.map is None or not request.map.is_file():
        return
    # Imported here to keep the map parsers out of the game's start.
    from roguelike.modes.maps import check_map

    problems = check_map(request.map, request.mode).problems
    warnings = [each for each in problems if each.severity == "warning"]
    for each in warnings[:_MOST]:
        place = f"line {each.line}, column {each.column}"
        yield f"Map warning, {place}: {each.message.rstrip('.')}. {each.suggestion}"
    if len(warnings) > _MOST:
        yield f"For {counted(len(warnings) - _MOST, 'more warning')}, use roguelike check."
