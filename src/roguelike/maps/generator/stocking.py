"""Fills a planned keep: rewards at its dead ends, and danger that grows toward the boss."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from roguelike.content.rules import KindStock
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import SYMBOLS, Kind
from roguelike.maps.generator.locks import KeepPlan

_GUARDS = {"1": "Watch Post", "2": "Guardroom", "3": "Barracks", "4": "Armoury", "5": "Inner Guard"}
"""Monster rooms, from the mildest to the worst."""
_LARDER, _STILLROOM, _STOREROOM = "H", "P", "R"
_SECRET, _LOCKED = SYMBOLS[Kind.SECRET], SYMBOLS[Kind.LOCKED]
_REWARDS = (_SECRET, _LARDER, _STILLROOM, _LARDER, _STOREROOM, _LARDER, _SECRET, _LARDER)
_TRAP, _OBSTACLE = SYMBOLS[Kind.TRAP], SYMBOLS[Kind.OBSTACLE]
_HAZARDS = (_TRAP, None, _TRAP, None, _TRAP, _OBSTACLE, None)
"""In turn; `None` is a monster room. Traps try the slow heroes as monsters do the frail."""
_INNER_GUARD = "5"
"""It holds a drink, so that a hero who cannot slip past is not left far behind one who can."""
_FEWEST_POTIONS, _FEWEST_DRINKS = 2, 3
"""Each lock after the first counts as a potion, as locked rooms hold treasure."""
_DANGER_AT_START, _DANGER_AT_BOSS = 45, 85
"""Percent of the passages that hold a hazard."""


def stock(plan: KeepPlan, dice: Dice) -> None:
    """Gives every free room its symbol."""
    depth, deepest = plan.tree.depth, len(plan.way) - 1
    plan.symbols |= zip(dice.shuffled(plan.dead_ends()), cycle(_REWARDS))
    free = sorted(dice.shuffled([c for c in depth if c not in plan.symbols]), key=depth.__getitem__)
    if free:
        plan.symbols[free.pop(dice.below(1 + len(free) // 8))] = SYMBOLS[Kind.MAP]
    # Danger is dealt out, not rolled for, so that no seed is a stroll and none a massacre.
    hazards, owed = cycle(_HAZARDS), dice.below(100)
    for cell in free:
        owed += _DANGER_AT_START + (_DANGER_AT_BOSS - _DANGER_AT_START) * depth[cell] // deepest
        if owed < 100:
            plan.symbols[cell] = SYMBOLS[Kind.EMPTY]
        else:
            owed -= 100
            rank = (len(_GUARDS) * depth[cell] + dice.below(deepest)) // (deepest + 1)
            plan.symbols[cell] = next(hazards) or list(_GUARDS)[min(rank, len(_GUARDS) - 1)]


def legend(plan: KeepPlan, rules: KindStock) -> dict[str, str]:
    """What the plan's own symbols stand for, in the words of the rules as they are now."""
    menace = {each.name: each.stats["attack"] * each.stats["health"] for each in rules.monsters}
    packs = sorted(set(rules.choices.packs), key=lambda pack: (sum(menace[m] for m in pack), pack))
    common = [item for item in rules.items if not item.found_in]
    drink = [item.name for item in common if item.healing][:1]
    potion = [item.name for item in common if item.boost][:1]
    lines = {}
    for rank, (symbol, name) in enumerate(_GUARDS.items()):
        pack = packs[rank * (len(packs) - 1) // (len(_GUARDS) - 1)]
        lines[symbol] = _line("monster", name, [*pack, *drink * (symbol == _INNER_GUARD)])
    lines[_LARDER] = _line("empty", "Larder", drink)
    lines[_STILLROOM] = _line("empty", "Stillroom", potion)
    lines[_STOREROOM] = _line("empty", "Storeroom", [i.name for i in common if i.bypass][:1])
    # A small keep has too few side rooms to arm a hero, so its shrine makes up for them.
    used = Counter(plan.symbols.values())
    lacking = potion * (_FEWEST_POTIONS - used[_STILLROOM] - (used[_LOCKED] - 1))
    lacking += drink * (_FEWEST_DRINKS - used[_LARDER] - used[_INNER_GUARD])
    lines[SYMBOLS[Kind.BOSS_KEY]] = _line("boss key", "Shrine", lacking)
    return {symbol: line for symbol, line in lines.items() if symbol in used}


def _line(kind: str, name: str, contents: Sequence[str]) -> str:
    things = [f"{thing} x{count}".removesuffix(" x1") for thing, count in Counter(contents).items()]
    return f'{kind} "the {name}": {", ".join(things)}'.removesuffix(": ")
