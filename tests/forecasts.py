"""Plays fights to the end, and compares how often they are won with the chance that was shown.

python -m tests.forecasts 5000
"""

import sys
from typing import NamedTuple

import roguelike
from tests.bots.dungeons import layout

RUN = """mode: run
@-1-X
1 = monster: giant spider, skeleton, brute
[[monsters]]
name = "brute"
stats = {{ initiative = 5, strength = {strength}, attack = 9, agility = 4 }}
"""
FIGHTS = {
    "a shield": ("knight", RUN.format(strength=6), ["go east"]),
    "critical hits": ("thief", RUN.format(strength=5), ["go east"]),
    "twins": ("thief", "@-1-!-B\n1 = monster: goblin x3", ["go east"]),
    "the boss's door": (
        "paladin",
        "@-1-B\n1 = boss key: strength potion x3",
        ["go east", *["use strength potion"] * 3],
    ),
}
"""For each fight: its hero, its map, and the actions after which its chance is read."""


class Count(NamedTuple):
    wins: int
    expected: float
    deviation: float
    """The standard deviation of the number of wins, if the chances are right."""


def count_wins(fight, games):
    hero, drawing, steps = FIGHTS[fight]
    dungeon, wins, chances = layout(drawing), 0, []
    for seed in range(games):
        game = roguelike.new_game(dungeon.mode, hero=hero, map=dungeon, seed=seed)
        for step in steps:
            game.act(step)
        if not game.actions():
            continue  # The hero fell before their first turn.
        view = game.view()
        if view.foes:
            chances.append(view.forecast)
        else:
            chances += [boss.forecast for door in view.room.doors for boss in door.bosses]
            game.act("go east")
        while (actions := game.actions()) and actions[0].verb == "attack":
            game.act(actions[0].id)
        wins += game.outcome is None or bool(game.outcome.winners)
    return Count(wins, sum(chances), sum(chance * (1 - chance) for chance in chances) ** 0.5)


if __name__ == "__main__":
    for fight in FIGHTS:
        wins, expected, deviation = count_wins(fight, int(sys.argv[1]))
        print(f"{fight}: {wins} wins, and {expected:.0f} +/- {deviation:.1f} were forecast.")
