"""Small dungeons drawn in a test, and bots to watch in them."""

import roguelike
from roguelike.modes.bots import make_bot
from roguelike.modes.maps import check_text


def layout(drawing):
    report = check_text(drawing)
    assert report.ok, report.describe()
    return report.layout


def choices(mode, style, seed, **options):
    """Plays a game, and yields each view and list of actions with the id that the bot chose."""
    game, bot = roguelike.new_game(mode, seed=seed, **options), make_bot(mode, style, seed)
    while actions := game.actions():
        view = game.view()
        chosen = bot.choose(view, actions)
        yield view, actions, chosen
        game.act(chosen)
