"""What the player is told and offered when something goes wrong."""

from functools import partial

from roguelike.errors import GameError
from roguelike.maps.problems import MapError
from roguelike.storage import errors
from roguelike.storage.backup import backup_time, recover
from roguelike.ui.session.wording import recovery_choices
from roguelike.ui.window.context import Context
from roguelike.ui.window.screen import Afresh
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.screens.problems import Problems
from roguelike.ui.window.steps import Next, Press


def about_error(context: Context, mode: str, error: GameError, retry: Press) -> Next:
    dialog, text = partial(Dialog, context, mode), str(error)
    match error:
        case errors.SaveError():
            return dialog("Not saved", text, [Option("Try again", retry)], "Not now")
        case errors.StaleGameError():
            return dialog("Played in another window", text)
        case errors.GoneError():
            return Afresh((dialog("No longer there", text),))
        case errors.DamagedSavesError():
            return Afresh((_about_damage(context, error),))
        case MapError():
            return Problems(context, mode, error.report, retry, None)
    return dialog("That cannot be done", text)


def _about_damage(context: Context, met: errors.DamagedSavesError) -> Dialog:
    error = errors.DamagedSavesError(met.path, met.cause, backup_time(met.path))

    def mend(from_backup: bool) -> Next:
        context.close_store()
        return Dialog(context, "", "Your saves", recover(error, from_backup))

    options = [Option(label, partial(mend, how)) for how, label in recovery_choices(error).items()]
    heading = "The save file is damaged"
    return Dialog(context, "", heading, str(error), options, "Leave it as it is", cautious=True)
