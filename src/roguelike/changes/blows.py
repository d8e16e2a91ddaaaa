"""Changing one die of a hand, or a monster's open blows."""

from msgspec import structs

from roguelike.components.placing import Blow, Blows, Hand


def change_die(hand: Hand, place: int, **changes: object) -> None:
    die = structs.replace(hand.dice[place], **changes)
    hand.dice = (*hand.dice[:place], die, *hand.dice[place + 1 :])


def change_blow(blows: Blows, place: int, blow: Blow) -> None:
    blows.blows = (*blows.blows[:place], blow, *blows.blows[place + 1 :])


def shifted(blow: Blow, by: int) -> Blow:
    """An open blow made heavier or lighter. One with nothing left is stopped."""
    if blow.state != "open":
        return blow
    if blow.face + by <= 0:
        return Blow(blow.face, "stopped", blow.great)
    return Blow(blow.face + by, "open", blow.great)
