"""A real game of The Descent, with chosen monsters and dice that fall as they are told."""

import esper

import roguelike
from roguelike.components.dice_battle import Blow, Blows, DicePool, Die, Hand, OwnDice, Side
from roguelike.components.exploration import Arrived, Torch
from roguelike.components.figures import Health, Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.trade import Purse
from roguelike.content.dice_battle import Catalogue
from roguelike.dice.rolls import Dice
from roguelike.ecs.systems import run_systems, signal_next
from roguelike.ecs.world import LOCK, each, get, the, the_hero
from roguelike.grid.directions import ways_along
from roguelike.grid.layout import Detail, Kind
from roguelike.grid.search import search
from roguelike.systems.spawning import spawn_monsters


def _is_side(option, wanted):
    return isinstance(option, Side) and wanted in (option.face, str(option))


def _die(side):
    """A plain die that shows a face, or a red one that shows a side such as "4 cleave"."""
    if isinstance(side, int):
        return Die(side)
    face, mark = side.split()
    return Die(int(face), colour="red", mark=mark)


class Run:
    """Each die that is not scripted falls as the seed has it.

    The hero has four plain dice, unless `start` is given `sides`, even an empty list of them.
    """

    def __init__(self, monkeypatch):
        self._script, self._pools = [], []
        pick, d100, below = Dice.pick, Dice.d100, Dice.below

        def scripted(real, is_possible):
            def roll(dice, *arguments):
                if dice.stream != "play" or not self._script:
                    return real(dice, *arguments)
                assert is_possible(self._script[0], *arguments), (self._script, arguments)
                return self._script.pop(0)

            return roll

        def pick_scripted(dice, options):
            """A side is scripted by its face, or with its mark as in "4 cleave"."""
            if dice.stream != "play" or not self._script:
                return pick(dice, options)
            wanted = self._script.pop(0)
            alike = [each for each in options if each == wanted or _is_side(each, wanted)]
            assert alike, (wanted, self._script, options)
            return alike[0]

        monkeypatch.setattr(Dice, "pick", pick_scripted)
        monkeypatch.setattr(Dice, "d100", scripted(d100, lambda face: 1 <= face <= 100))
        monkeypatch.setattr(Dice, "below", scripted(below, lambda face, limit: face < limit))
        d6 = Dice.d6
        monkeypatch.setattr(
            Dice, "d6", lambda dice, n: (self._pools.pop(0),) * n if self._pools else d6(dice, n)
        )

    def start(self, *relics, health=None, treasure=0, **options):
        self.game = roguelike.new_game("descent", seed=1, relics=relics, **options)
        self.messages = []
        with LOCK, self.game._world:
            if "sides" not in options:
                esper.add_component(the_hero(), OwnDice(()))
                esper.add_component(the_hero(), DicePool(rerolls=2, dice=4))
            if health:
                esper.add_component(the_hero(), Health(*health))
            get(the_hero(), Purse).treasure = treasure
            self.game._refresh_offers()
        return self

    def roll(self, *faces):
        """The faces of the next dice, and the numbers of the next rolls of 1 to 100."""
        self._script += faces
        return self

    def pools(self, *faces):
        """For each of the next pools of dice, the face that all its dice show."""
        self._pools += faces
        return self

    def enter(self, *contents, kind=Kind.EMPTY):
        """Walks into a room that holds this."""
        way = next(action for action in self.game.actions() if action.verb == "go")
        with LOCK, self.game._world:
            layout, here = the(ExploredMap).layout, get(the_hero(), Position).cell
            x, y = next(w for w in layout.ways(here) if w.word == way.target).beyond(here)
            layout.details[x, y], layout.kinds[y, x] = Detail("", contents), kind
        return self.act(way.id)

    def fight(self, monsters, blows, hand, edge=True):
        """Walks in on monsters, who roll these blows in their order, and rolls that hand."""
        names = monsters.split(", ")
        self.pools(*([6] + [1] * len(names) if edge else [1] + [6] * len(names)))
        # Monsters of one kind would tie for initiative, which the seed's dice then settle.
        return self.roll(*blows, *hand).enter(*names)

    def meet(self, *names):
        """Has monsters appear where the hero stands."""
        with LOCK, self.game._world:
            spawn_monsters([the(Catalogue).monsters[name] for name in names])
            signal_next(the_hero(), Arrived(None, first=False))
            self.messages = run_systems(self.game._systems)
            self.game._refresh_offers()
        return self

    def wound(self, name, to):
        """Sets a monster's health."""
        with LOCK, self.game._world:
            for _, (who, health) in each(Identity, Health):
                if who.name == name:
                    health.now, health.full = to, max(health.full, to)
            self.game._refresh_offers()
        return self

    def arrange(self, hand, blows=()):
        """Sets the dice in hand, and the blows of each monster."""
        with LOCK, self.game._world:
            get(the_hero(), Hand).dice = tuple(map(_die, hand))
            for (_, own), faces in zip(each(Blows), blows, strict=False):
                own.blows = tuple(map(Blow, faces))
            self.game._refresh_offers()
        return self

    def with_torch(self, left):
        with LOCK, self.game._world:
            the(Torch).left = left
            self.game._refresh_offers()
        return self

    def to_the_boss(self):
        """Empties the rooms up to the boss's door, and walks there. Returns the last step."""
        view = self.view
        rooms = search([view.position], view.map.ways)
        path = next(room.path for room in rooms if room.cell == view.floor.end)
        *steps, last = (f"go {way.word}" for way in ways_along(path))
        with LOCK, self.game._world:
            the(ExploredMap).layout.details.update(dict.fromkeys(path[1:-1], Detail("", ())))
        self.act(*steps)
        return last

    def slay_all(self):
        """Wins the battle with one strike for each monster."""
        while self.view.battle:
            foe = self.view.foes[0].name
            self.wound(foe, 1).arrange((9, 8))
            self.act(next(id for id in self.ids if id.startswith(f"strike {foe} with")))
        return self

    def act(self, *ids):
        self.messages = [message for id in ids for message in self.game.act(id)]
        assert all(message.who and "None" not in message.text for message in self.messages)
        return self

    def next_round(self, blows, hand):
        return self.roll(*blows, *hand).act("end round")

    def refusal(self, id):
        before = self.game.snapshot()
        try:
            self.game.act(id)
        except roguelike.GameError as error:
            assert self.game.snapshot() == before
            return str(error).partition("is not possible now. ")[2]
        raise AssertionError(f"{id} was not refused")

    @property
    def view(self):
        return self.game.view(previews=False)

    @property
    def ids(self):
        return [action.id for action in self.game.actions()]

    @property
    def verbs(self):
        """What can be done with a die."""
        return {action.verb for action in self.game.actions() if action.die is not None}

    def action(self, id):
        return next(action for action in self.game.actions() if action.id == id)

    @property
    def health(self):
        return self.view.figure.health

    @property
    def lost(self):
        """The health that each living monster lacks."""
        return [foe.full_health - foe.health for foe in self.view.foes]

    @property
    def blows(self):
        foes = self.view.battle.opponents
        return [blow.face for foe in foes for blow in foe.blows if blow.state == "open"]

    @property
    def hand(self):
        return [die.face for die in self.view.battle.dice if die.state == "ready"]

    @property
    def rerolls(self):
        return self.view.battle.rerolls

    @property
    def kinds(self):
        return [message.kind for message in self.messages]

    @property
    def treasure(self):
        return self.view.treasure
