import pytest

from roguelike.components.figures import Identity
from roguelike.ecs.messages import Message
from roguelike.game import Game
from tests.ui.text.talk import RUN, replies


class Sneezed(Message, frozen=True):
    kind = "sneeze"

    @property
    def text(self):
        return f"{self.it} sneezes, loudly."

    @property
    def brief(self):
        return f"{self.it} sneezes."


@pytest.mark.parametrize(
    ("flag", "line"),
    [("--text", "The orc sneezes, loudly."), ("--screen-reader", "The orc sneezes.")],
)
def test_a_kind_of_message_that_text_mode_has_never_met_is_told(monkeypatch, flag, line):
    act, sneeze = Game.act, Sneezed(Identity(name="orc", kind="orc", picture="orc"))
    monkeypatch.setattr(Game, "act", lambda game, id: [*act(game, id), sneeze])
    assert line in replies(f"{RUN} {flag}", "go south")[1].splitlines()
