"""Measures The Descent's balance. docs/balance.md has the results.

python -m tools.measure_descent careful habits kits hardest relics marks
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import mean, median
from typing import NamedTuple

from roguelike import new_game
from roguelike.game import held_active
from roguelike.modes.bots import make_bot
from roguelike.modes.descent.table import descent_rules

RULES = descent_rules()
HEROES = tuple(hero.name for hero in RULES.heroes)
RELICS = {relic.name for relic in RULES.relics}
_FORMS = {each.second_form.entry for each in RULES.monsters if each.second_form}
MONSTERS = {each.name for each in RULES.monsters if not each.hazard} - _FORMS


class Run(NamedTuple):
    """One game, as a bot played it."""

    hero: str
    won: bool
    depth: int
    boss: str
    """That of the floor on which it ended."""
    actions: int
    fights: list[int]
    """The rounds of each, without the hazards."""
    met: set[str]
    relics: set[str]
    lost_to_boss: float
    """The health that the last fight took, as a share of full health."""


def play(seed: int, style: str = "careful", **options: object) -> Run:
    """Without a hero or a kit among the options, the heroes take turns."""
    hero = {} if options.keys() & {"hero", "kit"} else {"hero": HEROES[seed % len(HEROES)]}
    game, bot = new_game("descent", seed=seed, **hero, **options), make_bot("descent", style)
    taken, fights, lost, health, is_hazard = 0, [], 0, 0, False
    with held_active(game):
        while True:
            view = game.view(previews=False)
            lost, health = lost + max(health - view.figure.health, 0), view.figure.health
            if not (actions := game.actions()):
                break
            taken += 1
            for message in game.act(bot.choose(view, actions)):
                if message.kind == "battle":
                    lost, is_hazard = 0, message.monsters[0].kind not in MONSTERS
                    fights += [] if is_hazard else [0]
                elif message.kind == "hand" and not is_hazard:
                    fights[-1] += 1
    floor, held = view.floor, {relic.name for relic in view.outfit.relics}
    won, share = game.outcome.ending == "slain", lost / view.figure.full_health
    return Run(
        view.figure.kind, won, floor.number, floor.boss, taken, fights, set(floor.met), held, share
    )


def rate(runs: Sequence[Run]) -> str:
    return f"{mean(run.won for run in runs):.1%} of {len(runs)}"


def careful(seeds: range, few: range) -> Iterator[str]:
    runs = [play(seed, hero=hero) for hero in HEROES for seed in seeds]
    wins = [run for run in runs if run.won]
    for hero in HEROES:
        played = [run for run in runs if run.hero == hero]
        own = [run.relics for run in played if run.won]
        shared = mean(len(one & other) for one, other in combinations(own, 2))
        yield f"{hero}: wins {rate(played)}; relics shared {shared:.2f}"
    for what, names in (("monsters met", MONSTERS), ("relics offered", RELICS)):
        shares = [len(run.met & names) / len(names) for run in wins]
        yield f"{what}, of {len(names)}: median {median(shares):.0%}, most {max(shares):.0%}"
    yield f"health lost to the last boss: median {median(run.lost_to_boss for run in wins):.0%}"
    defeats = Counter(run.depth for run in runs if not run.won)
    yield f"defeats by depth: {', '.join(f'{defeats[d] / defeats.total():.0%}' for d in (1, 2, 3))}"
    for boss in sorted({run.boss for run in runs if run.depth == 3}):
        yield f"on the floor of the {boss}: wins {rate([r for r in runs if r.boss == boss])}"
    yield f"median fight: {median(rounds for run in runs for rounds in run.fights)} rounds"
    yield f"median win: {median(run.actions for run in wins)} actions"


def habits(seeds: range, few: range) -> Iterator[str]:
    for style in ("greedy", "rushing", "reckless", "timid"):
        for hero in HEROES:
            yield f"{hero}, {style}: wins {rate([play(seed, style, hero=hero) for seed in seeds])}"


def kits(seeds: range, few: range) -> Iterator[str]:
    """The heroes' first kits are measured by `careful`."""
    for kit in RULES.kits:
        if kit.opens_at:
            yield f"{kit.hero}, {kit.name}: wins {rate([play(s, kit=kit.name) for s in few])}"


def hardest(seeds: range, few: range) -> Iterator[str]:
    level = len(RULES.hardships)
    yield f"difficulty {level}: wins {rate([play(seed, difficulty=level) for seed in seeds])}"


def _gains(few: range, starts: dict[str, dict[str, object]]) -> Iterator[str]:
    """Each start against the same seeds and heroes without it."""
    without = [play(seed) for seed in few]
    yield f"without: wins {rate(without)}"
    for name, options in starts.items():
        gain = sum(play(seed, **options).won for seed in few) - sum(run.won for run in without)
        yield f"{name}: {100 * gain / len(few):+.1f} points"


def relics(seeds: range, few: range, only: Sequence[str] = ()) -> Iterator[str]:
    return _gains(few, {name: {"relics": [name]} for name in only or sorted(RELICS)})


def marks(seeds: range, few: range) -> Iterator[str]:
    """Each on its highest face, in place of the 1 that every hero's green die has."""
    sides = {mark.name: f"green 1 to {max(mark.mark.faces)} {mark.name}" for mark in RULES.marks}
    return _gains(few, {name: {"sides": [side]} for name, side in sides.items()})


def main() -> None:
    parts = {part.__name__: part for part in (careful, habits, kits, hardest, relics, marks)}
    parser = argparse.ArgumentParser(description="Measure The Descent's balance.")
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--games", type=int, default=1000, help="for each hero and bot (1000)")
    parser.add_argument("--few", type=int, default=300, help="for each kit, relic and mark (300)")
    parser.add_argument("--seed", type=int, default=300_000, help="the first seed (300000)")
    parser.add_argument("--only", nargs="+", choices=RELICS, metavar="RELIC", help="these relics")
    given = parser.parse_args()
    parts["relics"] = lambda seeds, few: relics(seeds, few, given.only)
    seeds, few = (range(given.seed, given.seed + count) for count in (given.games, given.few))
    for name in given.parts:
        for line in parts[name](seeds, few):
            print(line, flush=True)


if __name__ == "__main__":
    main()
