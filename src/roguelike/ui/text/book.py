"""The Book in text mode."""

from roguelike.modes.base.request import Choice
from roguelike.text.prose import sentence
from roguelike.ui.session.book import Chapter
from roguelike.ui.text.menu import choose
from roguelike.ui.text.terminal import Terminal


def browse_book(terminal: Terminal, chapters: list[Chapter]) -> None:
    entries = [Choice(each.title.casefold(), f"{each.title}: {each.progress}") for each in chapters]
    while choice := choose(terminal, "The Book", entries):
        _read_chapter(terminal, chapters[entries.index(choice)])


def show_book(terminal: Terminal, chapters: list[Chapter], word: str) -> None:
    """The reply to `book` in a game: the chapter that the word begins, or else the contents."""
    for chapter in chapters:
        if word and chapter.title.casefold().startswith(word):
            _read_chapter(terminal, chapter)
            return
    terminal.say_all(f"{each.title}: {each.progress}." for each in chapters)
    terminal.say(f"To read a chapter, type its name too: book {chapters[0].title.casefold()}.")


def _read_chapter(terminal: Terminal, chapter: Chapter) -> None:
    terminal.say(chapter.title, "heading")
    terminal.say_all(f"{sentence(entry.name)}: {entry.about}" for entry in chapter.known)
    terminal.say(f"Still unknown: {chapter.unknown}." if chapter.unknown else "You have met all.")
