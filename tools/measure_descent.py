"""Measures The Descent against its aims. docs/balance.md has the results.

python -m tools.measure_descent bots kits hardest relics
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import median

from roguelike import Game, new_game, restore
from roguelike.modes.bots import make_bot
from roguelike.modes.descent.table import descent_rules
from roguelike.simulation.series import Series

HEROES = tuple(hero.name for hero in descent_rules().heroes)
EVERY_NTH_ROUND = 25
"""The careful bot's rounds that the other two also play, each on a copy of the game."""


def wins(games: int, seed: int, bot: str = "careful", **options: object) -> list[bool]:
    """Whether each game was won. Without a hero among the options, the heroes take turns."""
    series = Series("descent", bot, seed, options, () if "hero" in options else HEROES)
    return [series.play(number).won for number in range(games)]


def rate(won: list[bool]) -> str:
    return f"{sum(won) / len(won):.1%} of {len(won)}"


def end_of_round(game: Game, style: str) -> object:
    """The damage coming and each monster's health, once a bot has done all that it wants to."""
    copy, bot = restore(game.snapshot()), make_bot("descent", style)
    while (view := copy.view(previews=False)).battle:
        if (choice := bot.choose(view, copy.actions())) == "end round":
            return view.battle.incoming, [(foe.slot, foe.health) for foe in view.foes]
        copy.act(choice)
    return None


def careful_games(hero: str, games: int, first_seed: int) -> str:
    won, lengths, fights, differ, rounds = [], [], [], [], 0
    for seed in range(first_seed, first_seed + games):
        game, bot, taken = new_game("descent", hero=hero, seed=seed), make_bot("descent"), 0
        while actions := game.actions():
            taken += 1
            for message in game.act(bot.choose(game.view(previews=False), actions)):
                if message.kind == "battle":
                    fights.append(0)
                elif message.kind == "hand":
                    fights[-1] += 1
                    if (rounds := rounds + 1) % EVERY_NTH_ROUND == 0:
                        differ.append(end_of_round(game, "reckless") != end_of_round(game, "timid"))
        won.append(bool(game.outcome and game.outcome.winners))
        lengths += [taken] * won[-1]
    shares = ", ".join(
        f"{n}: {c / len(fights):.0%}" for n, c in sorted(Counter(fights).items())[:6]
    )
    return (
        f"wins {rate(won)}; median win {median(lengths or [0])} actions; median fight "
        f"{median(fights)} rounds ({shares}); reckless and timid differ in {rate(differ)} rounds"
    )


def bots(games: int, pairs: int, seed: int) -> Iterator[str]:
    for hero in HEROES:
        yield f"{hero}, careful: {careful_games(hero, games, seed)}"
        for style in ("reckless", "timid"):
            yield f"{hero}, {style}: wins {rate(wins(games, seed, style, hero=hero))}"


def kits(games: int, pairs: int, seed: int) -> Iterator[str]:
    for kit in descent_rules().kits:
        yield f"{kit.hero}, {kit.name}: wins {rate(wins(pairs, seed, hero=kit.hero, kit=kit.name))}"
    yield f"with no treasure banked: wins {rate(wins(games, seed, banked=0))}"


def hardest(games: int, pairs: int, seed: int) -> Iterator[str]:
    level = len(descent_rules().hardships)
    yield f"difficulty {level}: wins {rate(wins(games, seed, difficulty=level))}"


def relics(games: int, pairs: int, seed: int, share: slice = slice(None)) -> Iterator[str]:
    """Each relic from the start, against the same seeds and heroes without it."""
    without = wins(pairs, seed)
    yield f"without a relic: wins {rate(without)}"
    for relic in descent_rules().relics[share]:
        gain = sum(wins(pairs, seed, relics=[relic.name])) - sum(without)
        yield f"{relic.name}: {100 * gain / pairs:+.1f} points"


def main() -> None:
    parts = {part.__name__: part for part in (bots, kits, hardest, relics)}
    parser = argparse.ArgumentParser(description="Measure The Descent against its aims.")
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--games", type=int, default=1000, help="for each cell (1000)")
    parser.add_argument("--pairs", type=int, default=300, help="for each relic and kit (300)")
    parser.add_argument("--seed", type=int, default=100_000, help="the first seed (100000)")
    parser.add_argument("--relics", default=":", help="only these, such as 0:22, to share the work")
    arguments = parser.parse_args()
    share = slice(*(int(end) if end else None for end in arguments.relics.split(":")))
    parts["relics"] = partial(relics, share=share)
    for name in arguments.parts:
        for line in parts[name](arguments.games, arguments.pairs, arguments.seed):
            print(line, flush=True)


if __name__ == "__main__":
    main()
