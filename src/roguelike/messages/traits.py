"""What monsters do by their own rules."""

from roguelike.components.figures import Identity
from roguelike.messages.base import Message, called
from roguelike.prose import listed, sentence, some


class _OfMonster(Message, frozen=True):
    @property
    def it(self) -> str:
        return sentence(called(self.actor))


class Webbed(_OfMonster, frozen=True):
    kind = "web"
    die: int
    face: int

    @property
    def text(self) -> str:
        return f"{self.it} webs your {self.face}."


class Freed(Message, frozen=True):
    kind = "free"
    die: int
    face: int

    @property
    def text(self) -> str:
        return f"Your {self.face} comes free of the web."


class Rose(_OfMonster, frozen=True):
    kind = "rise"
    least: int

    @property
    def text(self) -> str:
        return f"{self.it} falls, and gets up again. It takes {self.least} at once to finish it."


class Enraged(_OfMonster, frozen=True):
    kind = "rage"
    more: int

    @property
    def text(self) -> str:
        return f"{self.it} roars: {self.more} more on each of its open blows."


class Echoed(_OfMonster, frozen=True):
    kind = "echo"
    face: int

    @property
    def text(self) -> str:
        return f"{self.it} throws the strike back, as a new blow of {self.face}."


class Recovered(_OfMonster, frozen=True):
    kind = "heal"
    amount: int
    now: int

    @property
    def text(self) -> str:
        regain, have = ("regain", "have") if self.actor.player else ("regains", "has")
        return f"{self.it} {regain} {self.amount} health, and {have} {self.now}."


class Stole(_OfMonster, frozen=True):
    kind = "steal"
    treasure: int

    @property
    def text(self) -> str:
        return f"{self.it} snatches {self.treasure} of your treasure."


class WoundUp(_OfMonster, frozen=True):
    kind = "wind up"
    blows: tuple[int, ...]
    stagger: int

    @property
    def text(self) -> str:
        return (
            f"{self.it} winds up: {listed(map(str, self.blows))} more in the next round, "
            f"unless it takes {self.stagger} damage in this one."
        )


class Unleashed(_OfMonster, frozen=True):
    kind = "great blow"

    @property
    def text(self) -> str:
        return f"{self.it} lets fly!"


class Staggered(_OfMonster, frozen=True):
    kind = "stagger"

    @property
    def text(self) -> str:
        return f"{self.it} staggers, and its great blow is lost."


class Transformed(_OfMonster, frozen=True):
    kind = "transform"
    joined: tuple[Identity, ...]

    @property
    def text(self) -> str:
        joined = f" It calls {listed(some(1, each.kind) for each in self.joined)}."
        return f"{self.it} changes! {self.actor.about}{joined * bool(self.joined)}"
