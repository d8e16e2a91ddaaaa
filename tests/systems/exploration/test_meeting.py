"""The game notes what the hero comes across, so that the Book can list it."""

from roguelike.components.events import Event
from roguelike.components.exploration import Met
from roguelike.components.items import Loot
from roguelike.components.relics import Relic
from roguelike.ecs.world import add_to_game, the
from roguelike.systems.exploration.meeting import MeetingSystem


def test_monsters_relics_and_events_are_noted_and_plain_things_are_not(stage):
    stage.monster("orc")
    stage.thing("mace", Relic(worth=10))
    stage.thing("wishing well", Event())
    stage.thing("coins", Loot())
    MeetingSystem().process()
    assert the(Met).names == ("orc", "mace", "wishing well")


def test_each_kind_is_noted_once_and_is_never_forgotten(stage):
    add_to_game(Met(("troll", "goblin")))
    for name in "orc", "goblin", "goblin 2":
        stage.monster(name)
    MeetingSystem().process()
    assert the(Met).names == ("troll", "goblin", "orc")
