"""A finished game's place in the records, and the tables of high scores."""

from contextlib import suppress
from dataclasses import dataclass, field

from roguelike.errors import GameError
from roguelike.modes.base.request import Career, Unlock
from roguelike.modes.registry import characters_game, description_of, guide_of
from roguelike.storage.ledger import Character, FinishedGame
from roguelike.storage.store import Store
from roguelike.text.prose import listed
from roguelike.ui.session.boards import board_of
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import career_of, character_of
from roguelike.ui.session.wording import GAME_TITLES, sources_of


@dataclass
class Standing:
    """What a finished game has changed in the records. A sentence that does not apply is ""."""

    bank: str = ""
    """How much treasure the character has now."""
    unlocked: list[Unlock] = field(default_factory=list)
    ahead: list[Unlock] = field(default_factory=list)
    """What more treasure will open next."""
    rank: str = ""
    """The place in the high scores, or why there is none."""
    has_replay: bool = False

    @property
    def next_goal(self) -> str:
        if not self.ahead:
            return ""
        names = listed(f"the {each.name}" for each in self.ahead)
        return f"Bank {self.ahead[0].lacking} more treasure to open {names}."


def standing_of(session: Session) -> Standing:
    if not session.is_recorded:
        return Standing(rank=why_unranked(session))
    standing = Standing()
    # The ending matters more than its standing, and the records are safe already.
    with suppress(GameError):
        character = character_of(session.store, session.request)
        if character and _counts(session):
            sources = sources_of(character)
            standing.bank = f"{character.name} now has {character.treasure} treasure{sources}."
        for game in session.store.finished_games(session.id):
            standing.has_replay = game.has_replay
            if game.rank:
                standing.rank = f"Number {game.rank} in the high scores for {game.board}."
            elif character and game.won:
                standing.rank = why_unranked(session)
            for unlock in _unlocks(session, character, game.treasure) if character else ():
                (standing.ahead if unlock.lacking else standing.unlocked).append(unlock)
    return standing


def _counts(session: Session) -> bool:
    return description_of(session.mode).maps_count or session.request.layout is None


def _unlocks(session: Session, character: Character, haul: int) -> list[Unlock]:
    store, mode = session.store, session.mode
    earlier = store.boards_ended(character, mode, description_of(mode).triumph, without=session.id)
    before = Career(character.treasure - haul, earlier)
    return guide_of(mode).unlocks(session.request, before, career_of(store, character, mode))


def standing_lines(session: Session) -> list[str]:
    """The whole standing in words, for text mode."""
    standing = standing_of(session)
    unlocked = [f"Unlocked: {each.name}. {each.about}" for each in standing.unlocked]
    replay = "Its replay is kept in the history." if standing.has_replay else ""
    return list(filter(None, (standing.bank, *unlocked, standing.next_goal, standing.rank, replay)))


def why_unranked(session: Session) -> str:
    """Why a saved character's game cannot enter the high scores, or "" if it can."""
    if not session.is_recorded:
        return "This game is not saved or recorded."
    if not description_of(session.mode).saved_characters:
        return ""
    if not _counts(session):
        return "A game on a map is not ranked, and banks nothing."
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
