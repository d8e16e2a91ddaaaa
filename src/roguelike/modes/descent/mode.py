"""Which systems play The Descent, in what order, and which actions they offer."""

from roguelike.components.dice_battle import Hand
from roguelike.components.game import Ending
from roguelike.ecs.systems import Offer
from roguelike.ecs.world import maybe
from roguelike.modes.base.mode import Mode
from roguelike.modes.descent import setup
from roguelike.modes.descent.description import DESCRIPTION
from roguelike.modes.descent.previews import with_previews
from roguelike.modes.descent.table import DescentRules
from roguelike.modes.descent.view import revealed_floor, summary_of, view_of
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
from roguelike.view import Revealed, View


class Descent(Mode):
    description = DESCRIPTION
    rules_type = DescentRules
    systems = (
        relics.FullPackSystem(),
        relics.ForgeSystem(),
        dice_battle.TakeBackSystem(),
        # Between battles. Only games from 1.1 have searching, riddles, traps and obstacles.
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
        exploration.LandingSystem(),
        exploration.DescriptionSystem(),
        exploration.StockByNameSystem(),
        exploration.TorchSystem(),
        exploration.OutOfReachSystem(),
        trade.PedlarSystem(),
        *events.IN_A_DUNGEON,
        hazards.TrapSystem(),
        hazards.ObstacleSystem(),
        items.HealingSystem(),
        items.ItemSystem(),
        # A round begins, unless the last monster has left.
        traits.FleetingSystem(),
        dice_battle.VictorySystem(),
        dice_battle.UnwarySystem(),
        battle.InitiativeSystem(dice_battle.edge_decided),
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
        traits.WreckSystem(),
        dice_battle.ExhaustionSystem(),
        battle.DeathSystem(),
        dice_battle.VictorySystem(),
        # The spoils.
        items.LootSystem(),
        trade.PurseSystem(),
        exploration.RefuelSystem(),
        relics.ReliquarySystem(),
        relics.DropRelicSystem(),
        relics.ForgeOfferSystem(),
        events.RoomEventSystem(),
        exploration.MeetingSystem(),
    )

    set_up = staticmethod(setup.set_up)

    def add_rules(self) -> None:
        setup.add_rules()

    def offers(self, actor: int) -> list[Offer]:
        if hand := maybe(actor, Hand):
            return _battle_offers(actor, hand)
        waiting = relics.drop_offers(actor) or relics.replace_offers(actor)
        return waiting or events.with_event(actor, self._room_offers)

    def _room_offers(self, actor: int) -> list[Offer]:
        offers = [
            *relics.relic_offers(),
            *relics.forge_offers(),
            *hazards.riddle_offers(),
            *exploration.search_offers(),
            *hazards.obstacle_offers(actor),
            *exploration.stair_offers(),
            *exploration.with_torch_notes(actor, exploration.door_offers(actor)),
            *trade.ware_offers(actor),
            *items.item_offers(actor),
            *exploration.with_torch_notes(actor, exploration.rest_offers(actor)),
        ]
        return exploration.with_giving_up(offers)

    def view(self, actor: int) -> View:
        return view_of(actor)

    def with_previews(self, view: View, offers: list[Offer]) -> View:
        return with_previews(view, self.systems, offers)

    def check_restored(self) -> None:
        setup.check_descent()

    def haul(self, ending: Ending) -> int:
        return exploration.haul() if ending.winners else 0

    def revealed(self) -> Revealed:
        return revealed_floor()

    def summary(self, ending: Ending) -> list[str]:
        return summary_of(ending)


def _battle_offers(hero: int, hand: Hand) -> list[Offer]:
    """Placements, the highest die first. Then `end round`, rerolls, fleeing, items, take back."""
    offers = dice_battle.strike_offers(hand)
    offers += dice_battle.parry_offers(hand) + dice_battle.power_offers(hand)
    offers.sort(key=lambda offer: offer.action.face or 0, reverse=True)
    offers += dice_battle.end_round_offers(hero) + dice_battle.reroll_offers(hand)
    if not dice_battle.why_no_fleeing(hand):
        offers += exploration.with_torch_notes(hero, battle.flee_offers(hero))
    return offers + items.item_offers(hero) + dice_battle.take_back_offers()


MODE = Descent()
