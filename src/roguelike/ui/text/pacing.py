"""The pauses between the computer's actions, and the command that sets them."""

from collections.abc import Iterable

from roguelike.storage.errors import SaveError
from roguelike.storage.settings import Settings, load_settings, save_settings
from roguelike.text.prose import listed
from roguelike.ui.session.log import LogLine
from roguelike.ui.session.mansion import PACES, ROUTINE


def pause_after(lines: Iterable[LogLine], settings: Settings) -> float:
    """Seconds for a step, and for reading whatever news it brought."""
    pace = PACES[settings.bot_pace]
    return pace.step + pace.reading_time(" ".join(e.text for e in lines if e.kind not in ROUTINE))


def set_pace(settings: Settings, wanted: str) -> str:
    """Changes the setting now, and for later starts if the disk allows. Gives the answer."""
    # Text stays on the screen, so nothing here needs to wait.
    names = [name for name, pace in PACES.items() if not pace.waits]
    chosen = next((name for name in names if name == wanted), None)
    if chosen is None:
        return f"The computer's pace is {settings.bot_pace}. Type pace and {listed(names, 'or')}."
    saved, _ = load_settings()
    settings.bot_pace = saved.bot_pace = chosen
    try:
        save_settings(saved)
    except SaveError as error:
        return f"The computer's pace is {chosen} until you leave this game. {error}"
    return f"The computer's pace is now {chosen}."
