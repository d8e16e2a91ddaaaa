"""Choosing a set of rules and a haunt, and what every set promises."""

import json
from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest

import roguelike
from roguelike.components.events import EventOption, EventResult, Gift, StatChange
from roguelike.components.haunt import Hatch
from roguelike.content.events import EventEntry
from roguelike.ecs.world import entities_with, room_of
from roguelike.errors import OptionError
from roguelike.game import from_parts, parts_of
from roguelike.grid.layout import Detail
from roguelike.modes.base.request import Request
from roguelike.modes.mansion.bots import BOTS
from roguelike.modes.mansion.guide import GUIDE
from roguelike.modes.mansion.rule_sets import RULE_SETS
from roguelike.modes.mansion.table import mansion_rules, rule_sets
from tests.mansion_stage import PERIL, kinds
from tests.released.released_program import command, fresh_home
from tests.released.walks import recorded_walks
from tests.stage import sketch

HAUNTS = ["hatches", "ritual", "keys", "collapse"]
EVERY_SET = [{"rules": "original"}, {}, *({"rules": "tales", "haunt": each} for each in HAUNTS)]
IDS = ["original", "balanced", *HAUNTS]


def corridor(rooms):
    return sketch("@" + "." * (rooms - 1), mode="mansion")


def steps(game, bot=None):
    """Plays to the end, by the first action or by a bot, and yields each view and its messages."""
    for _ in range(5000):
        if game.outcome:
            return
        view, actions = game.view(), game.actions()
        yield view, game.act(bot.choose(view, actions) if bot else actions[0].id)
    pytest.fail("The game did not end.")


def test_the_table_and_the_systems_name_the_same_three_sets_and_balanced_is_the_default():
    assert {(each.name, each.edition) for each in rule_sets()} == set(RULE_SETS) - {("balanced", 1)}
    assert [each.name for each in rule_sets()] == ["balanced", "tales", "original"]
    default = roguelike.new_game("mansion", seed=1)
    assert default.snapshot() == roguelike.new_game("mansion", seed=1, rules="Balanced").snapshot()


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"rules": "tails"}, 'no set of rules called "tails". Did you mean "tales"'),
        ({"rules": 3}, "must be balanced, tales or original"),
        ({"rules": "tales", "haunt": "zombies"}, "Choose hatches, ritual, keys or collapse"),
        ({"haunt": "ritual"}, 'balanced rules have only one haunt.* set the rules to "tales"'),
        ({"rules": "original", "haunt": "hatches"}, "original rules have only one haunt"),
    ],
)
def test_a_wrong_set_or_haunt_is_refused_with_what_to_choose(options, told):
    with pytest.raises(OptionError, match=told):
        roguelike.new_game("mansion", **options)


@pytest.mark.parametrize(("haunt", "rooms"), [("ritual", 16), ("keys", 16), ("collapse", 24)])
def test_a_haunt_is_played_in_its_smallest_house_and_refused_in_a_smaller(haunt, rooms):
    with pytest.raises(roguelike.GameError, match=f"takes {rooms} rooms.* only {rooms - 1} can"):
        roguelike.new_game("mansion", rules="tales", haunt=haunt, map=corridor(rooms - 1))
    game = roguelike.new_game(
        "mansion", rules="tales", haunt=haunt, map=corridor(rooms), players=6, seed=1
    )
    assert list(steps(game))[-1][0].table.haunt.name == haunt


@pytest.mark.parametrize("haunt", HAUNTS)
def test_a_haunt_in_a_vast_house_keeps_its_goals_within_reach(haunt):
    house = sketch("@" + "." * 99, *["." * 100] * 99, mode="mansion")
    game = roguelike.new_game("mansion", rules="tales", haunt=haunt, map=house, players=2, seed=1)
    assert list(steps(game, BOTS["careful"]()))[-1][0].table.turns < 100


def test_a_small_house_comes_only_to_a_haunt_that_fits_it():
    for seed in range(2):
        game = roguelike.new_game("mansion", rules="tales", map=corridor(13), seed=seed)
        assert list(steps(game))[-1][0].table.haunt.name == "hatches"


def test_the_eighth_event_chooses_the_haunt_and_each_has_as_many_omens():
    rules = mansion_rules("tales")
    foretells = {omen: haunt.name for haunt in rules.haunts for omen in haunt.omens}
    assert sorted(foretells) == sorted(event.name for event in rules.events)
    assert len(set(Counter(foretells.values()).values())) == 1
    for seed in range(3):
        game, titles = roguelike.new_game("mansion", rules="tales", seed=seed), []
        for _, messages in steps(game):
            titles += [each.card.title for each in messages if each.kind in ("event", "haunt")]
            if "haunt" in kinds(messages):
                break
        assert game.view().table.haunt.name == foretells[titles[7].lower()]


def test_only_in_the_tales_every_character_brings_a_tool():
    for rules, tools in (("tales", 1), ("balanced", 0)):
        seats = roguelike.new_game("mansion", rules=rules, players=6).view().table.seats
        assert [sum(bool(item.use) for item in seat.inventory) for seat in seats] == [tools] * 6


def test_at_least_30_events_offer_two_ways_that_do_not_rest_on_the_same_stat():
    events = mansion_rules("tales").events
    assert len(events) >= 30
    for event in events:
        assert len({way.trial and way.trial.stat for way in event.ways}) == 2, event.name


def test_without_choices_an_events_first_way_is_taken_and_its_items_have_no_use():
    take = EventOption(
        "Take",
        sure=EventResult("Got it.", Gift("rope", "Old.", use="bar"), StatChange({"speed": 1})),
    )
    entry = EventEntry(name="a rope", about="It hangs.", ways=(take, EventOption("Look", PERIL)))
    assert entry.without_choices() == EventEntry(
        name="a rope", about="It hangs. Got it.", gift=Gift("rope", "Old."), change=take.sure.change
    )
    swapped = EventEntry(name="a rope", about="It hangs.", ways=entry.ways[::-1])
    assert swapped.without_choices() == EventEntry(name="a rope", about="It hangs.", trial=PERIL)


@pytest.mark.parametrize("event", ["the stoker", "cook is busy"])
@pytest.mark.parametrize("rules", ["balanced", "tales", "original"])
def test_a_map_can_place_an_event_of_any_set_under_any_rules(rules, event):
    house = sketch("@" + "." * 14, mode="mansion", details={(1, 0): Detail(contents=(event,))})
    game = roguelike.new_game("mansion", rules=rules, map=house, seed=1)
    titles = [m.card.title.lower() for _, told in steps(game) for m in told if m.kind == "event"]
    assert (titles[0], titles.count(event)) == (event, 1)


@pytest.mark.parametrize("options", EVERY_SET, ids=IDS)
def test_the_turns_come_as_shown(options):
    game = roguelike.new_game("mansion", players=5, seed=3, **options)
    for view, messages in steps(game, BOTS["careless"]()):
        table, names = view.table, [seat.figure.name for seat in view.table.seats]
        turns = [message.who for message in messages if message.kind == "turn"]
        if not {"death", "haunt"} & set(kinds(messages)):
            assert turns == [names[turn.seat] for turn in table.coming][: len(turns)]


@pytest.mark.parametrize(("haunt", "seats"), list(zip(HAUNTS, (6, 2, 4, 3), strict=True)))
def test_in_the_tales_nobody_waits_more_than_a_round_to_act(haunt, seats):
    game = roguelike.new_game("mansion", rules="tales", haunt=haunt, players=seats, seed=8)
    turns = {view.table.turns: view.figure.slot for view, _ in steps(game, BOTS["careless"]())}
    insane, order = [seat.insane for seat in game.view().table.seats], list(turns.values())
    for seat in range(seats):
        for wait in (list(run) for own, run in groupby(order, seat.__eq__) if not own):
            # With one opponent left alive, the move that a stun takes is a whole round.
            most = 2 if insane[seat] else 1
            assert all(wait.count(other) <= most for other in wait if not insane[other])


@pytest.mark.parametrize("options", EVERY_SET, ids=IDS)
def test_no_hatch_is_ever_in_a_room_that_is_marked_as_without_one(options):
    game = roguelike.new_game("mansion", players=3, seed=5, **options)
    marked = set().union(*(view.table.searched for view, _ in steps(game, BOTS["careful"]())))
    with game._world:
        hatches = {room_of(hatch) for hatch in entities_with(Hatch)}
    assert not marked & hatches
    assert bool(marked) == bool(hatches) == (options.get("haunt", "hatches") == "hatches")


@pytest.mark.parametrize("haunt", HAUNTS)
def test_a_tale_saved_with_any_component_missing_is_refused_or_plays_to_the_end(haunt):
    game = roguelike.new_game(
        "mansion", rules="tales", haunt=haunt, players=2, map=corridor(24), seed=2
    )
    next(view for view, _ in steps(game, BOTS["careful"]()) if view.table.haunt)
    parts = parts_of(game, changed_only=False)
    for index, entity in enumerate(json.loads(parts["now"])["entities"]):
        for tag in entity:
            now = json.loads(parts["now"])
            del now["entities"][index][tag]
            try:
                damaged = from_parts(parts | {"now": json.dumps(now).encode()})
            except roguelike.GameError:
                continue
            assert list(steps(damaged)) and damaged.outcome.summary


def test_a_mansion_saved_by_release_1_0_keeps_the_gains_that_it_began_with():
    walk = next(walk for name, walk in recorded_walks().items() if "mansion" in name)
    game = roguelike.restore(walk["snapshot"].encode())
    seats = len(game.view().table.seats)
    told = next(told for _, told in steps(game) if "haunt" in kinds(told))
    gains = [each.after - each.before for each in told if each.kind == "stat"][-2:]
    assert gains == {2: [2, 1], 3: [5, 3], 4: [7, 4], 5: [9, 5], 6: [11, 6]}[seats]


@pytest.mark.parametrize("edition", [1, 2])
def test_the_help_of_a_balanced_game_is_of_the_edition_that_it_began_with(edition):
    old = next(walk for name, walk in recorded_walks().items() if "mansion" in name)["snapshot"]
    game = roguelike.restore(old.encode()) if edition == 1 else roguelike.new_game("mansion")
    told = dict(GUIDE.help_in(game.view()))
    assert ("an event or a fight ends it" in told["Your turn"]) == (edition == 1)
    assert ("wherever nobody stands" in told["Escape"]) == (edition == 2)


def answers(request, *typed):
    for answer in typed:
        question = GUIDE.question(request)
        assert answer in [choice.id for choice in question.choices]
        request = GUIDE.answered(request, question, answer)
    return request


def test_the_first_question_is_the_number_of_players_with_a_switch_for_the_rules():
    request = Request("mansion")
    question = GUIDE.question(request)
    assert question.topic == "players"
    assert [each.label for each in question.rules] == ["Balanced", "Tales", "Original"]
    assert all(each.about for each in question.rules)
    tales = GUIDE.answered(request, question, "tales")
    assert (tales.options, GUIDE.question(tales).topic) == ({"rules": "tales"}, "players")
    done = answers(tales, "2", "cleo", "basil", "begin")
    assert (GUIDE.question(done), "haunt" in done.options) == (None, False)


def test_nothing_is_asked_once_the_players_are_given():
    assert GUIDE.question(Request.of("mansion", players=3)) is None
    assert GUIDE.question(Request.of("mansion", players=3, rules="tales")) is None


def test_the_rules_of_the_daily_game_or_of_a_forced_haunt_cannot_be_switched():
    assert GUIDE.question(Request("mansion", daily=True)).rules == []
    assert GUIDE.question(Request.of("mansion", rules="tales", haunt="keys")).rules == []


@pytest.mark.parametrize("options", EVERY_SET, ids=IDS)
def test_every_set_is_saved_resumed_recorded_and_replayed(options):
    flags = " ".join(f"--{name} {value}" for name, value in options.items())
    with fresh_home():
        Path("a.map").write_text("mode: mansion\n@" + "-." * 23)
        game, ids = roguelike.new_game("mansion", players=2, seed=4, map="a.map", **options), []
        while not game.outcome:
            ids.append(BOTS["careful"]().choose(game.view(), game.actions()))
            game.act(ids[-1])
        command(f"play mansion --text --players 2 --seed 4 --map a.map {flags}", *ids[:-5])
        assert game.outcome.summary[0] in command("play mansion --text --resume", *ids[-5:]).out
        (finished,) = json.loads(command("history --json").out)
        assert game.outcome.summary[0] in command(f"replay {finished['id']} --text", "end").out


def test_simulate_tells_the_haunts_apart():
    with fresh_home():
        line = "simulate mansion --rules tales --players 2 --games 3"
        haunts = json.loads(command(f"{line} --json").out)["haunts"]
        assert sum(each["games"] for each in haunts.values()) == 3
        assert all(f"in {name}" in command(line).out for name in list(haunts)[:1])
        assert '"tales"' in command("simulate mansion --haunt keys", status=2).err
