"""Turning the screen-reader setting on and off."""

from roguelike.storage.errors import SaveError
from roguelike.storage.settings import load_settings, save_settings
from roguelike.ui.text.terminal import Terminal

SWITCHES = {"screen reader": True, "screen reader on": True, "screen reader off": False}
"""What can be typed at any menu, and the setting that it asks for."""


def offer(terminal: Terminal) -> str:
    """The line of help that offers the other setting."""
    if terminal.reader:
        return "Type screen reader off for ordinary text."
    return "With a screen reader, type screen reader on: fewer words, and steady numbers."


def switch(terminal: Terminal, on: bool) -> None:
    """Changes the setting now, and for later starts if the disk allows."""
    terminal.reader = on
    terminal.say(f"The screen-reader setting is {'on' if on else 'off'}.")
    terminal.say_all(save(on), "bad")


def save(on: bool) -> list[str]:
    """Saves the setting, and gives whatever went wrong."""
    settings, notice = load_settings()
    notices = [notice] if notice else []
    if settings.screen_reader != on:
        settings.screen_reader = on
        try:
            save_settings(settings)
        except SaveError as error:
            notices.append(f"The screen-reader setting holds only until you quit. {error}")
    return notices
