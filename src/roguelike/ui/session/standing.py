"""A finished game's place in the records, and the tables of high scores."""

from contextlib import suppress

from roguelike.errors import GameError
from roguelike.modes.registry import characters_game, description_of, guide_of
from roguelike.storage.ledger import FinishedGame
from roguelike.storage.store import Store
from roguelike.ui.session.boards import board_of
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import career_of, character_of
from roguelike.ui.session.wording import GAME_TITLES, sources_of


def standing_lines(session: Session) -> list[str]:
    """The treasure banked, the rank or why there is none, and how to watch the game again."""
    lines = []
    # The ending matters more than these lines, and the records are safe already.
    with suppress(GameError):
        character = character_of(session.store, session.request)
        if character:
            sources = sources_of(character)
            lines.append(f"{character.name} now has {character.treasure} treasure{sources}.")
            career = career_of(session.store, character, session.mode)
            lines += guide_of(session.mode).progress(session.request, career)
        for game in session.store.finished_games(session.id):
            if game.rank:
                lines.append(f"Number {game.rank} in the high scores for {game.board}.")
            elif character and game.won:
                lines.append(why_unranked(session))
            if game.has_replay:
                lines.append("Its replay is kept in the history.")
    return lines


def why_unranked(session: Session) -> str:
    """Why a saved character's game cannot enter the high scores, or "" if it can."""
    if not description_of(session.mode).saved_characters:
        return ""
    if not board_of(session.request, session.view()).is_ranked:
        return "Not ranked, as the map is your own."
    return "" if session.is_first_try() else "Not ranked, as this seed had been played before."


def score_tables(store: Store) -> dict[str, list[FinishedGame]]:
    """The high scores by board: the smallest size first, then maps, then other games."""
    tables: dict[str, list[FinishedGame]] = {}
    own = characters_game()
    for score in store.high_scores():
        game = "" if score.mode == own else f"{GAME_TITLES.get(score.mode, score.mode)}, "
        tables.setdefault(game + score.board, []).append(score)
    boards = sorted(tables, key=lambda board: tables[board][0].mode != own)
    return {board: tables[board] for board in (*guide_of(own).sizes(), *boards) if board in tables}
