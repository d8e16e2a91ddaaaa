"""Runs the benchmarks of speed, or those named: `python -m benchmarks battles small_houses`."""

import os
import platform
import sys

from benchmarks import commands, engine, growth, maps, picker, saving, window

SPEED = (
    engine.battles,
    engine.actions_per_second,
    engine.bot_games,
    engine.worst_forecast,
    engine.view_with_previews,
    engine.memory_over_games,
    growth.late_actions,
    growth.largest_game,
    saving.saved_actions,
    saving.map_size,
    saving.game_length,
    saving.history_size,
    commands.first_prompt,
    commands.two_jobs,
    maps.largest_map,
    maps.forty_locks,
    maps.adventures,
    maps.generated,
    picker.picker,
    window.key_to_frame,
    window.title_time,
    window.idle_and_memory,
)
BALANCE = (maps.generated_balance, maps.small_houses)
"""These take long, so they run only when they are named."""


def main(names: list[str]) -> None:
    known = {measure.__name__: measure for measure in (*SPEED, *BALANCE)}
    if unknown := set(names) - set(known):
        sys.exit(f"There is no benchmark {min(unknown)}. Choose from: {', '.join(known)}.")
    # A player's Python keeps its bytecode. Without that, start-up times would be the compiler's.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    for name in names or [measure.__name__ for measure in SPEED]:
        figures = known[name]()
        shown = (f"{key}={value:.{0 if value >= 1000 else 3}f}" for key, value in figures.items())
        print(f"{name}:", *shown, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
