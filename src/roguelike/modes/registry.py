"""The games, by name."""

from roguelike.modes.base import Mode
from roguelike.modes.keep import Keep
from roguelike.modes.mansion import Mansion
from roguelike.modes.run import Run

MODES: dict[str, Mode] = {mode.name: mode for mode in (Run(), Keep(), Mansion())}
