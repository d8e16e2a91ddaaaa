"""How The Descent is set up, and which systems play it."""

from dataclasses import replace
from typing import cast

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import RestChance
from roguelike.components.figures import Identity
from roguelike.components.floors import Floors
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.items import Carried, Healing
from roguelike.components.placing import Hand, Place, Placements
from roguelike.components.relics import DealtRelics, Gained, Relic
from roguelike.components.trade import Purse
from roguelike.content.entries import Entry, components_of, identity_of
from roguelike.content.placing import RelicRules
from roguelike.dice.rolls import Dice
from roguelike.messages.placing import EdgeRolled
from roguelike.modes.base.dungeon import hero_name, spawn_hero
from roguelike.modes.base.mode import Mode
from roguelike.modes.base.rehearsal import Rehearsal
from roguelike.modes.descent import options
from roguelike.modes.descent.career import title_of
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.floors import lay_out
from roguelike.modes.descent.hints import hints_of
from roguelike.modes.descent.previews import Previews
from roguelike.modes.descent.saves import check_descent
from roguelike.modes.descent.signs import SignCache
from roguelike.modes.descent.table import DescentRules
from roguelike.modes.descent.view import only_rows, rows_of_floor, view_of
from roguelike.prose import counted, listed, some
from roguelike.queries.floors import haul
from roguelike.queries.known_map import whole_map
from roguelike.queries.placing import ready_dice
from roguelike.systems.battle import flee
from roguelike.systems.battle.abilities.bright_light import BrightLightSystem
from roguelike.systems.battle.death import DeathSystem
from roguelike.systems.battle.initiative import InitiativeSystem
from roguelike.systems.battle.regroup import RegroupSystem
from roguelike.systems.battle.wounds import WoundSystem
from roguelike.systems.events import choices
from roguelike.systems.events.payouts import PayoutSystem, RoomEventSystem
from roguelike.systems.events.trials import TrialSystem
from roguelike.systems.events.triggering import AftermathSystem
from roguelike.systems.exploration import movement, rest, search, stairs
from roguelike.systems.exploration.fog import FogSystem
from roguelike.systems.exploration.locks import LockSystem
from roguelike.systems.exploration.room_memory import RoomMemorySystem
from roguelike.systems.exploration.stock_by_name import StockByNameSystem
from roguelike.systems.hazards import obstacles, riddles
from roguelike.systems.hazards.traps import TrapSystem
from roguelike.systems.items import using
from roguelike.systems.items.effects import HealingSystem
from roguelike.systems.items.loot import LootSystem
from roguelike.systems.placing import landing, parry, power, reroll, strike, take_back
from roguelike.systems.placing.blows import BlowSystem
from roguelike.systems.placing.hand import HandSystem
from roguelike.systems.placing.kills import KillSystem
from roguelike.systems.placing.rounds import RoundSystem, VictorySystem
from roguelike.systems.relics import choosing
from roguelike.systems.relics.boons import BoonSystem, VigourSystem
from roguelike.systems.relics.defence import BlockSystem, DimSystem
from roguelike.systems.relics.dice import HandGiftSystem, WhetSystem
from roguelike.systems.relics.harm import BurnSystem, JabSystem
from roguelike.systems.relics.moments import MomentSystem
from roguelike.systems.trade import pedlar
from roguelike.systems.trade.purse import PurseSystem
from roguelike.systems.traits.mender import MenderSystem
from roguelike.systems.traits.retorts import EchoSystem, RageSystem
from roguelike.systems.traits.second_form import SecondFormSystem
from roguelike.systems.traits.spoils import CutpurseSystem, DrainSystem
from roguelike.systems.traits.undying import UndyingSystem
from roguelike.systems.traits.web import UnwebSystem, WebSystem
from roguelike.systems.traits.wind_up import StaggerSystem, WindUpSystem
from roguelike.view import Revealed, View
from roguelike.world import (
    Offer,
    add_to_game,
    create_game_entity,
    each,
    get,
    maybe,
    signal_next,
    the,
    the_hero,
)


class Descent(Mode):
    description = DESCRIPTION
    rules_type = DescentRules
    explains_errors = True
    systems = (
        take_back.TakeBackSystem(),
        # Between battles.
        search.SearchSystem(),
        riddles.RiddleSystem(),
        rest.RestSystem(),
        stairs.StairSystem(),
        choosing.TakeSystem(),
        flee.FleeSystem(),
        LockSystem(),
        movement.MovementSystem(),
        FogSystem(),
        RegroupSystem(),
        RoomMemorySystem(),
        StockByNameSystem(),
        pedlar.PedlarSystem(),
        RoomEventSystem(),
        choices.ChoiceSystem(),
        TrialSystem(),
        PayoutSystem(),
        AftermathSystem(),
        TrapSystem(),
        obstacles.ObstacleSystem(),
        HealingSystem(),
        using.ItemSystem(),
        # A round begins.
        InitiativeSystem(EdgeRolled),
        BrightLightSystem(),
        RoundSystem(),
        SecondFormSystem(),
        MenderSystem(),
        BlowSystem(),
        WindUpSystem(),
        HandSystem(),
        WebSystem(),
        # The hero plays it.
        reroll.RerollSystem(),
        strike.StrikeSystem(),
        parry.ParrySystem(),
        power.PowerSystem(),
        landing.LandingSystem(),
        # Relics and the power answer.
        MomentSystem(),
        BurnSystem(),
        JabSystem(),
        DimSystem(),
        BlockSystem(),
        WhetSystem(),
        HandGiftSystem(),
        BoonSystem(),
        VigourSystem(),
        # Wounds are taken, and monsters answer.
        UndyingSystem(),
        WoundSystem(),
        StaggerSystem(),
        RageSystem(),
        EchoSystem(),
        DrainSystem(),
        CutpurseSystem(),
        UnwebSystem(),
        KillSystem(),
        DeathSystem(),
        VictorySystem(),
        # The spoils.
        LootSystem(),
        PurseSystem(),
        choosing.ReliquarySystem(),
    )

    def set_up(self, dice: Dice, name: object = None, **given: object) -> None:
        start = options.checked(**given)
        layout, floors = lay_out(start.rules, dice, title_of(len(start.rules.hardships)))
        create_game_entity(dice, layout, start.rules)
        add_to_game(floors, Placements(), DealtRelics(tuple(each.name for each in start.relics)))
        hero = spawn_hero(start.rules.heroes, start.kit.hero, name, floors.starts[0])
        esper.add_component(hero, RestChance(start.rules.rest.first))
        esper.add_component(hero, Purse())
        _create(start.kit)
        for relic in start.relics:
            signal_next(_create(relic, Carried()), Gained(hero))

    def supply(self) -> None:
        rules = the(DescentRules)
        floors, relics = rules.stair_rules, RelicRules(rules.relics, rules.choices)
        resting = floors.floors[the(Floors).depth].rest
        add_to_game(rules.catalogue, floors, relics, resting, SignCache())

    def offers(self, actor: int) -> list[Offer]:
        if hand := maybe(actor, Hand):
            return _battle_offers(actor, hand)
        if ways := choices.offers(actor):
            return ways
        here = choosing.offers() + riddles.offers() + search.offers() + obstacles.offers(actor)
        here += stairs.offers() + movement.offers(actor) + pedlar.offers(actor)
        return here + using.offers(actor) + rest.offers(actor)

    def view(self, actor: int) -> View:
        return view_of(actor)

    def previewed(self, view: View, actor: int, offers: list[Offer]) -> View:
        if view.battle is None:
            return view
        previews = Previews(Rehearsal(self.systems, actor), view.battle, view.figure.health, offers)
        return replace(view, previews=previews, hints=tuple(hints_of(view.battle, offers)))

    def check_restored(self) -> None:
        check_descent()

    def haul(self, ending: Ending) -> int:
        return haul() if ending.winners else 0

    def revealed(self) -> Revealed:
        return Revealed(only_rows(whole_map(the(ExploredMap)), rows_of_floor()), {}, "")

    def summary(self, ending: Ending) -> list[str]:
        rules, name = the(DescentRules), hero_name()
        floor, held = rules.floors[the(Floors).depth], get(the_hero(), Purse).treasure
        worth = f"{haul()} treasure ({haul() // floor.multiplier} times {floor.multiplier})"
        foes = [foe.kind for _, (foe, _) in each(Identity, Monster)]
        by = f" to {listed(f'the {kind}' for kind in dict.fromkeys(foes))}" * bool(foes)
        headline = {
            "slain": f"{name} slew the dragon, took its hoard, and carried out {worth}.",
            "escaped": f"{name} climbed out of {floor.name} with {worth}.",
            "defeated": f"{name} fell{by} in {floor.name}, and lost {held} treasure.",
        }[ending.kind]
        happened = the(Tally).messages
        relics = [relic.name for _, (relic, _, _) in each(Identity, Relic, Carried)]
        return [
            headline,
            f"Fought {some(happened.get('battle', 0), 'battle')}, in "
            f"{counted(happened.get('hand', 0), 'round')}.",
            f"Relics: {listed(relics) if relics else 'none'}.",
        ]


def _battle_offers(hero: int, hand: Hand) -> list[Offer]:
    """Each die's placements, the highest die first. Then `end round`, and what undoes or delays."""
    dice = ready_dice(hand)
    offers = strike.offers(hand, dice) + parry.offers(dice) + power.offers(hand, dice)
    offers.sort(key=lambda offer: -hand.dice[cast(Place, offer.signal).die].face)
    offers += landing.offers(hero) + reroll.offers(hand)
    if not landing.why_no_fleeing(hand):
        offers += flee.offers(hero)
    return offers + (using.offers(hero) if each(Healing, Carried) else []) + take_back.offers()


def _create(entry: Entry, *more: object) -> int:
    return esper.create_entity(identity_of(entry), *components_of(entry), *more)


MODE = Descent()
