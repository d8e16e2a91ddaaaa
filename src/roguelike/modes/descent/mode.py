"""How The Descent is set up, and which systems play it."""

import esper
from msgspec import structs

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import Hand
from roguelike.components.exploration import Floors, RestChance
from roguelike.components.figures import Identity
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.items import Carried, Healing
from roguelike.components.relics import DealtRelics, Gained, Relic
from roguelike.components.trade import Purse
from roguelike.content.dice_battle import RelicRules
from roguelike.content.entries import Entry, components_of, identity_of
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import whole_map
from roguelike.ecs.systems import Offer, signal_next
from roguelike.ecs.world import add_to_game, create_game_entity, each, get, maybe, the, the_hero
from roguelike.modes.base.dungeon import hero_name, spawn_hero
from roguelike.modes.base.mode import Mode
from roguelike.modes.descent import options
from roguelike.modes.descent.career import title_of
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.floors import lay_out
from roguelike.modes.descent.previews import Previews, hints_of
from roguelike.modes.descent.saves import check_descent
from roguelike.modes.descent.table import DescentRules
from roguelike.modes.descent.view import only_rows, rows_of_floor, view_of
from roguelike.systems import (
    battle,
    dice_battle,
    events,
    exploration,
    hazards,
    items,
    relics,
    trade,
    traits,
)
from roguelike.text.prose import counted, listed, some
from roguelike.view import Revealed, View


class Descent(Mode):
    description = DESCRIPTION
    rules_type = DescentRules
    systems = (
        dice_battle.TakeBackSystem(),
        # Between battles.
        exploration.SearchSystem(),
        hazards.RiddleSystem(),
        exploration.RestSystem(),
        exploration.StairSystem(),
        relics.TakeRelicSystem(),
        battle.FleeSystem(),
        exploration.LockSystem(),
        exploration.MovementSystem(),
        exploration.FogSystem(),
        battle.RegroupSystem(),
        exploration.RoomMemorySystem(),
        exploration.StockByNameSystem(),
        trade.PedlarSystem(),
        events.RoomEventSystem(),
        events.ChoiceSystem(),
        events.TrialSystem(),
        events.PayoutSystem(),
        events.EventEndSystem(),
        hazards.TrapSystem(),
        hazards.ObstacleSystem(),
        items.HealingSystem(),
        items.ItemSystem(),
        # A round begins.
        battle.InitiativeSystem(dice_battle.EdgeRolled),
        battle.BrightLightSystem(),
        dice_battle.BattleRoundSystem(),
        *traits.BEFORE_BLOWS_ARE_ROLLED,
        dice_battle.BlowSystem(),
        *traits.AFTER_BLOWS_ARE_ROLLED,
        dice_battle.HandSystem(),
        *traits.AFTER_THE_HAND_IS_ROLLED,
        # The hero plays it.
        dice_battle.RerollSystem(),
        dice_battle.StrikeSystem(),
        dice_battle.ParrySystem(),
        dice_battle.PowerSystem(),
        dice_battle.EndRoundSystem(),
        # Relics and the power answer.
        relics.RelicTriggerSystem(),
        *relics.EFFECTS,
        # Wounds are taken, and monsters answer.
        *traits.BEFORE_WOUNDS,
        battle.WoundSystem(),
        *traits.AFTER_WOUNDS,
        dice_battle.KillSystem(),
        battle.DeathSystem(),
        dice_battle.VictorySystem(),
        # The spoils.
        items.LootSystem(),
        trade.PurseSystem(),
        relics.ReliquarySystem(),
    )

    def set_up(self, dice: Dice, name: object = None, **given: object) -> None:
        start = options.checked(**given)
        layout, floors = lay_out(start.rules, dice, title_of(len(start.rules.hardships)))
        create_game_entity(dice, layout, start.rules)
        add_to_game(floors, DealtRelics(tuple(each.name for each in start.relics)))
        hero = spawn_hero(start.rules.heroes, start.kit.hero, name, floors.starts[0])
        esper.add_component(hero, RestChance(start.rules.rest.first))
        esper.add_component(hero, Purse())
        _create(start.kit)
        for relic in start.relics:
            signal_next(_create(relic, Carried()), Gained(hero))

    def supply(self) -> None:
        rules = the(DescentRules)
        floors, deck = rules.stair_rules, RelicRules(rules.relics, rules.choices)
        resting = floors.floors[the(Floors).depth].rest
        add_to_game(rules.catalogue, floors, deck, resting)

    def offers(self, actor: int) -> list[Offer]:
        if hand := maybe(actor, Hand):
            return _battle_offers(actor, hand)
        if ways := events.choice_offers(actor):
            return ways
        here = (
            relics.relic_offers()
            + hazards.riddle_offers()
            + exploration.search_offers()
            + hazards.obstacle_offers(actor)
        )
        here += (
            exploration.stair_offers() + exploration.door_offers(actor) + trade.ware_offers(actor)
        )
        return here + items.item_offers(actor) + exploration.rest_offers(actor)

    def view(self, actor: int) -> View:
        return view_of(actor)

    def previewed(self, view: View, actor: int, offers: list[Offer]) -> View:
        if view.battle is None:
            return view
        previews = Previews(self.systems, view.battle, view.figure.health, offers)
        return structs.replace(view, previews=previews, hints=tuple(hints_of(view.battle, offers)))

    def check_restored(self) -> None:
        check_descent()

    def haul(self, ending: Ending) -> int:
        return exploration.haul() if ending.winners else 0

    def revealed(self) -> Revealed:
        return Revealed(only_rows(whole_map(the(ExploredMap)), rows_of_floor()), {}, "")

    def summary(self, ending: Ending) -> list[str]:
        rules, name = the(DescentRules), hero_name()
        floor, held = rules.floors[the(Floors).depth], get(the_hero(), Purse).treasure
        haul = exploration.haul()
        worth = f"{haul} treasure ({haul // floor.multiplier} times {floor.multiplier})"
        foes = [foe.kind for _, (foe, _) in each(Identity, Monster)]
        by = f" to {listed(f'the {kind}' for kind in dict.fromkeys(foes))}" if foes else ""
        headline = {
            "slain": f"{name} slew the dragon, took its hoard, and carried out {worth}.",
            "escaped": f"{name} climbed out of {floor.name} with {worth}.",
            "defeated": f"{name} fell{by} in {floor.name}, and lost {held} treasure.",
        }[ending.kind]
        happened = the(Tally).messages
        carried = [relic.name for _, (relic, _, _) in each(Identity, Relic, Carried)]
        return [
            headline,
            f"Fought {some(happened.get('battle', 0), 'battle')}, in "
            f"{counted(happened.get('hand', 0), 'round')}.",
            f"Relics: {listed(carried) if carried else 'none'}.",
        ]


def _battle_offers(hero: int, hand: Hand) -> list[Offer]:
    """Each die's placements, the highest die first. Then `end round`, and what undoes or delays."""
    offers = []
    for die in dice_battle.ready_dice(hand).values():
        offers += dice_battle.strike_offers(hand, die)
        offers += dice_battle.parry_offers(hand, die)
        offers += dice_battle.power_offers(hand, die)
    offers += dice_battle.end_round_offers(hero) + dice_battle.reroll_offers(hand)
    if not dice_battle.why_no_fleeing(hand):
        offers += battle.flee_offers(hero)
    if each(Healing, Carried):
        offers += items.item_offers(hero)
    return offers + dice_battle.take_back_offers()


def _create(entry: Entry, *more: object) -> int:
    return esper.create_entity(identity_of(entry), *components_of(entry), *more)


MODE = Descent()
