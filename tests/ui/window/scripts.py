"""Finds games that end in a given way, so that tests survive a retuning of the rules."""

from functools import cache

from roguelike import new_game
from roguelike.modes.base.request import Request
from roguelike.modes.bots import make_bot


@cache
def script(mode, ending, seeds=range(40), **options):
    """The seed and the actions of the shortest such game that the careful bot plays."""
    found = []
    for seed in seeds:
        game, bot, actions = new_game(mode, seed=seed, **options), make_bot(mode, seed=seed), []
        while game.outcome is None:
            actions.append(bot.choose(game.view(), game.actions()))
            game.act(actions[-1])
        if game.outcome.ending == ending and (mode != "run" or "attack" in " ".join(actions)):
            found.append((len(actions), seed, actions))
        if len(found) == 3:
            break
    return min(found)[1:]


def escaped(sitting, size="small", seeds=range(40)):
    """Plays Dungeon Run in a window as far as its ending, and gives the actions."""
    options = {"hero": "knight", "size": size, "corner": "top-left"}
    seed, actions = script("run", "escaped", seeds, **options)
    sitting.open(Request.of("run", name="Ada", seed=seed, **options))
    sitting.click(*actions)
    return actions


HAUNTS = ("hatches", "ritual", "keys", "collapse")


def played(sitting, hurry_to_the_haunt=False):
    """Takes the careful bot's choices for every seat, stopping at each screen on the way."""
    session = sitting.session
    while hurry_to_the_haunt and session.view().table.events < session.view().table.haunt_at - 1:
        session.act(session.bot_action())
    sitting.top.uncovered()
    while session.outcome is None or sitting.screen != "MansionPlay":
        yield
        if sitting.screen == "MansionPlay":
            sitting.app.attempt(lambda: sitting.top.act(session.bot_action()))
        else:
            sitting.press("ESCAPE")
        sitting.wait(0)
