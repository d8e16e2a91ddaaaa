"""The rules of each game as a player reads them, as (heading, paragraph) pairs."""

from roguelike.modes.keep.table import keep_rules
from roguelike.modes.mansion.table import HATCHES, HAUNT_AT
from roguelike.modes.run.table import run_rules
from roguelike.prose import listed

Section = tuple[str, str]

_FAIRNESS = (
    "Dice and saving",
    "Every chance shown is exact, and every roll is shown. Each action is saved before you see "
    "its result, so you can stop at any moment, and stopping never rolls a die again.",
)


def rules_of(mode: str) -> list[Section]:
    return [*{"run": _run, "keep": _keep, "mansion": _mansion}[mode](), _FAIRNESS]


def _run() -> list[Section]:
    rules = run_rules()
    values = listed(f"{each.name} {each.treasure.points}" for each in rules.treasures)
    return [
        (
            "The goal",
            "Gather treasure, find the exit and leave alive. Your character keeps the treasure "
            "even after a defeat, but only a haul that you carry out can be a high score.",
        ),
        (
            "Fights",
            "Everyone rolls Initiative once, and the highest acts first. To attack, roll Attack "
            "against the target's Agility: a higher total takes 1 health, and a tie misses. "
            "Nothing heals during an adventure.",
        ),
        (
            "Fleeing",
            "Each point of Agility gives a 10% chance to get back to the last room. Failing costs "
            "your turn. The living monsters heal, and go on guarding their treasure.",
        ),
        ("Heroes", " ".join(f"The {hero.name} has {hero.about}" for hero in rules.heroes)),
        ("Treasure", f"It is yours once a room is free of monsters. In points: {values}."),
    ]


def _keep() -> list[Section]:
    return [
        (
            "The goal",
            "Find the boss key, open the dragon's door and slay the dragon. You see no map until "
            "you find the Map.",
        ),
        (
            "Fights",
            "Everyone rolls Agility once, and the highest acts first. To attack, roll Attack "
            "against the target's Defence: a higher total takes 1 health, and a tie misses. Flee "
            "takes you back the way you came. Avoid slips through any door, but is harder.",
        ),
        (
            "Rest",
            f"A rest restores up to {keep_rules().rest.heals} health, unless you are ambushed: "
            "then you gain nothing and the monsters strike first. Each rest is riskier than the "
            "last, and resting beside monsters is far worse.",
        ),
        (
            "Rooms",
            "Search each empty room once: some hold items, and some a riddle with one try at a "
            "legendary prize. A trap springs once, against your Agility. An obstacle bars the way "
            "on until you traverse it or use a rope. A locked room uses up a small key.",
        ),
    ]


def _mansion() -> list[Section]:
    return [
        (
            "Your turn",
            "Roll your Speed, then walk up to that many rooms. A roll on a stat is any whole "
            "number from 0 to that stat. You may end your turn early, and an event or a fight "
            "ends it for you.",
        ),
        (
            "Events",
            "Some rooms hide an event. It may give you an item, ask for a roll, change your "
            "stats or move you. You die if any stat falls to 0.",
        ),
        (
            "The haunt",
            f"Whoever triggers event number {HAUNT_AT} goes insane, grows stronger and faster, "
            "and moves after every sane player. The insane player is never hurt, triggers no "
            "events, and wins as the only one alive.",
        ),
        (
            "Fights",
            "Sane and insane fight when either steps into the other's room. Both roll Strength, "
            "and if the insane player rolls higher, the other loses the difference in Stamina.",
        ),
        (
            "Escape",
            f"The haunt hides {HATCHES} hatches far from the sane, even in rooms seen before. The "
            "first sane player to step on one wins the game for all the sane who are still alive.",
        ),
    ]
