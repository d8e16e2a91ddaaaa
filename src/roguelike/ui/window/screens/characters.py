"""The saved characters, to play or to delete."""

from collections.abc import Callable
from functools import partial

from roguelike.modes.base.request import Question, Request
from roguelike.storage.characters import Character
from roguelike.ui.session import choices
from roguelike.ui.session.wording import delete_character_warning
from roguelike.ui.window.context import Context
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.listing import Item, Listing
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.steps import Close, Next


class CharacterList(Listing):
    def __init__(
        self, context: Context, request: Request, question: Question, answer: Callable[[str], Next]
    ) -> None:
        super().__init__(context)
        self.mode, self.heading, self._answer = request.mode, question.title, answer
        self.load()
        # Whoever has come this far wants a saved character more often than a new one.
        self.focus = self._items[:2][-1].id

    def items(self) -> list[Item]:
        saved = self.context.store.characters()
        deletions = [
            None,
            *(Option("Delete", partial(self._ask, each), ("DELETE",)) for each in saved),
        ]
        return [
            Item(each.id, each.label, each.about, each.picture, partial(self._answer, each.id), ask)
            for each, ask in zip(choices.characters(saved), deletions, strict=True)
        ]

    def _ask(self, character: Character) -> Next:
        def delete() -> Next:
            self.context.store.delete_character(character.name)
            return Close(0, self.uncovered)

        warning, options = delete_character_warning(character), [Option("Delete", delete, ("Y",))]
        return Dialog(self.context, self.mode, "Delete?", warning, options, "Keep", cautious=True)
