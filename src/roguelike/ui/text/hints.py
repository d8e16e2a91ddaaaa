"""What to say to a line that names something which cannot be done just now."""

from roguelike.prose import listed, quoted
from roguelike.ui.session import Session


def why_not(session: Session, words: str) -> str:
    """The reason in a sentence or two, or "" for words that mean nothing in this game."""
    verb, _, target = words.partition(" ")
    alike = [quoted(each.id) for each in session.actions() if each.verb == verb and each.target]
    if alike and (not target or verb in {"attack", "answer"}):
        return f"Did you mean {listed(alike, 'or')}?"
    if words in {"leave", "stay", "exit"} and (reason := session.refusal("leave")):
        return f"{reason} To stop for now, type back."
    return session.refusal(verb, target)
