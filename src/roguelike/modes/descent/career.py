"""What a saved character has opened: kits and relics by treasure, difficulties by winning."""

from roguelike.errors import OptionError
from roguelike.modes.base.request import Career, Choice, Question, Request, Unlock
from roguelike.modes.descent import options
from roguelike.modes.descent.table import descent_rules
from roguelike.text.prose import sentence


def title_of(difficulty: int) -> str:
    return f"difficulty {difficulty}"


def board_of(title: str) -> str:
    """The name of a run's table of high scores. Runs from version 1.1 have the bare title."""
    return f"{title}, by torchlight"


def hardest_open(career: Career) -> int:
    """The highest difficulty that may be played: one above the highest that was won."""
    most = len(descent_rules().hardships)
    titles = {level: title_of(level) for level in range(most)}
    beaten = [
        level for level, title in titles.items() if career.triumphs & {title, board_of(title)}
    ]
    return max(beaten, default=-1) + 1


def within_career(request: Request) -> Request:
    """The request limited to what its character has unlocked. Raises `OptionError` if beyond.

    The daily game uses the same hero and kit for every player, so it is not limited.
    """
    if request.daily:
        return request
    wanted, hardest = request.options.get("difficulty", 0), hardest_open(request.career)
    if wanted > hardest:
        raise OptionError(
            f"Difficulty {wanted} is not open yet. Win at difficulty {hardest} to open the next."
        )
    options.checked(request.hero, request.options.get("kit"), banked=request.career.treasure)
    return request.with_options(banked=request.career.treasure)


def next_question(request: Request) -> Question | None:
    """The kit and then the difficulty, each only once there is a choice."""
    rules, career = descent_rules(), request.career
    kits = [kit for kit in rules.kits_of(request.hero or "") if kit.opens_at <= career.treasure]
    if "kit" not in request.options and len(kits) > 1:
        choices = [Choice(kit.name, sentence(kit.name), kit.about, kit.tile) for kit in kits]
        locked = [
            Choice(
                kit.name,
                f"{sentence(kit.name)}: bank {kit.opens_at - career.treasure} more treasure",
                kit.about,
            )
            for kit in rules.kits_of(request.hero or "")
            if kit not in kits
        ]
        return Question("kit", "Which power do you take down?", choices, locked=locked)
    if "difficulty" not in request.options and (hardest := hardest_open(career)):
        choices = [Choice("0", "No hardship", "Difficulty 0.")] + [
            Choice(str(level), each.name, _about_difficulty(level, each.about))
            for level, each in enumerate(rules.hardships[:hardest], 1)
        ]
        locked = [
            Choice(str(level), f"{each.name}: win at difficulty {level - 1}", each.about)
            for level, each in enumerate(rules.hardships[hardest:], hardest + 1)
        ]
        return Question("difficulty", "Which difficulty?", choices, locked=locked)
    return None


def _about_difficulty(level: int, hardship: str) -> str:
    about = f"Difficulty {level}. {hardship}"
    return f"{about} And all before it." if level > 1 else about


def unlocks(request: Request, before: Career, now: Career) -> list[Unlock]:
    """What has opened between two points of a character's career, and what will open next."""
    rules, found = descent_rules(), []
    if (level := hardest_open(now)) > hardest_open(before):
        hardship = rules.hardships[level - 1]
        found.append(Unlock(title_of(level), f"{hardship.name}: {hardship.about}", "sign danger 3"))
    things = [
        *((kit.opens_at, f"{kit.name} kit", kit) for kit in rules.kits_of(request.hero or "")),
        *((relic.opens_at, relic.name, relic) for relic in rules.relics),
    ]
    goal = min((at for at, _, _ in things if at > now.treasure), default=now.treasure)
    return found + [
        Unlock(name, entry.about, entry.tile, lacking=max(at - now.treasure, 0))
        for at, name, entry in things
        if before.treasure < at <= goal
    ]
