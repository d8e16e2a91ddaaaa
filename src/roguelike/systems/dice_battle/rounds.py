"""The start of a battle and of each round, kills, and victory."""

import esper

from roguelike.components.battle import BattleBegan, Fallen, Monster, TurnOrder
from roguelike.components.dice_battle import Hand, Hazard, LethalStrike, MonsterLeft, RoundBegins
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity
from roguelike.components.items import Collect
from roguelike.components.relics import Moment, RelicTrigger
from roguelike.dice.rolls import Roll
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal, signal_next
from roguelike.ecs.world import each, exists, has, the_hero
from roguelike.text.prose import counted


class OpeningRoll(Message, frozen=True):
    """One of the rolls that begin a round: a monster's blows, or the hero's hand."""

    roll: Roll

    @property
    def brief(self) -> str:
        return ""  # The lines that describe the round say the same.

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)


class BattleWon(Message, frozen=True):
    kind = "won"
    rounds: int

    @property
    def text(self) -> str:
        return f"The battle is won, in {counted(self.rounds, 'round')}."


class BattleRoundSystem(System):
    """Gives a hero who meets monsters a hand, takes it from one who fled, and counts rounds."""

    wakes_on = (Arrived, BattleBegan, RoundBegins)

    def process(self) -> None:
        for hero, _ in each(Hand, Arrived):
            esper.remove_component(hero, Hand)
        for hero, _began in each(BattleBegan):
            esper.add_component(hero, Hand())
            signal(hero, RoundBegins())
        for hero, (hand, _begins) in each(Hand, RoundBegins):
            hand.round += 1
            hand.bonus, hand.factor, hand.fired = 0, 1, ()
            if hand.round == 1:
                signal(hero, RelicTrigger("battle"))
            signal(hero, RelicTrigger("round"))


class VictorySystem(System):
    """Ends the battle when the last monster is gone, and lets the hero collect."""

    wakes_on = (Fallen, MonsterLeft)

    def process(self) -> None:
        if exists(Monster):
            return
        for hero, (identity, hand) in each(Identity, Hand):
            report(BattleWon(identity, hand.round))
            esper.remove_component(hero, Hand)
            esper.remove_component(hero, TurnOrder)
            signal_next(hero, RelicTrigger("victory"))
            signal_next(hero, Collect())


class KillSystem(System):
    """Notes each monster that falls. Relics answer in the next pass, once it is gone."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        # Wrecking a hazard is no kill.
        killed = [monster for monster, _ in each(Monster, Fallen) if not has(monster, Hazard)]
        for _ in killed:
            signal_next(the_hero(), RelicTrigger("kill"))
        for monster, strike in each(LethalStrike):
            if monster in killed:
                hero, die = the_hero(), strike.die
                signal_next(hero, RelicTrigger("killing strike", die.face, die=die))
                moment: Moment = "overkill" if strike.spare else "exact kill"
                signal_next(hero, RelicTrigger(moment, strike.spare))
