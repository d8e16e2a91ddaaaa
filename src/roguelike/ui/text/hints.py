"""What to say to a line that names something which cannot be done just now."""

from roguelike.grid.directions import DIRECTIONS
from roguelike.text.prose import listed, quoted
from roguelike.ui.session.playing import Session
from roguelike.ui.text.menu import normal, not_an_option
from roguelike.ui.text.short_forms import lacking_a_die, spelled_out

SHORT_WAYS = {short: f"go {way.word}" for way in DIRECTIONS for short in (way.word[0], way.word)}


def reason(session: Session, typed: str) -> str:
    """Why a line did nothing, or "" for an empty one."""
    if not (words := normal(typed)):
        return ""
    if session.view().battle:
        if meant := lacking_a_die(session.view(), session.actions(), words):
            return f"Say with which die: {listed((quoted(each.id) for each in meant), 'or')}."
        words = spelled_out(words)
    refusal = why_not(session, SHORT_WAYS.get(words, words))
    return refusal or not_an_option(typed, (action.id for action in session.actions()))


def why_not(session: Session, words: str) -> str:
    """The reason in a sentence or two, or "" for words that mean nothing in this game."""
    verb, _, target = words.partition(" ")
    alike = [quoted(each.id) for each in session.actions() if each.verb == verb and each.target]
    if alike and (not target or verb in {"attack", "answer"}):
        return f"Did you mean {listed(alike, 'or')}?"
    if words in {"leave", "stay", "exit"} and (refusal := session.refusal("leave")):
        return f"{refusal} To stop for now, type back."
    return session.refusal(verb, target)
