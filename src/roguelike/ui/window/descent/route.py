"""What the player plans a route with: the floor's map and its key, the torch, and the bosses."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from roguelike.content.palette import TILE
from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.layout import LOCKS, Kind
from roguelike.text.prose import counted, sentence
from roguelike.ui.window.menus.stats import stat_tip
from roguelike.ui.window.play.maps import LargeMap
from roguelike.ui.window.play.tips import VISITS
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.widgets import draw_lines, panel
from roguelike.ui.window.world.chart import CHART_GROUND, ChartCells, ChartPainter, chart_foot
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.view import Action, Floor, Glimpse, Sight, Sign, View


class Symbol(NamedTuple):
    """What stands for a kind of room on the map."""

    word: str
    picture: str
    ground: Colour = CHART_GROUND


_FIGHTS = (
    Symbol("Fight", "sign danger 1", (66, 28, 36)),
    Symbol("Hard fight", "sign danger 2", (132, 30, 40)),
    Symbol("Boss", "sign danger 3", (12, 4, 8)),
)
_HAZARD, _EVENT = Symbol("Hazard", "emblem trap", (104, 70, 20)), Symbol("Event", "emblem secret")
_PRIZES = {
    "relic": Symbol("Relics", "reliquary"),
    "side": Symbol("Forge", "anvil"),
    "wares": Symbol("Pedlar", "pedlar"),
}
_SUPPLIES = {"healing": Symbol("Drink", "health drink"), "torch": Symbol("Oil", "flask of oil")}
_KEY = (*_FIGHTS, _HAZARD, _EVENT, *_PRIZES.values(), *_SUPPLIES.values())
_CORRIDOR = (236, 220, 180)
"""Brighter than on other maps, since a route is read from the corridors."""
_MOST_NOTCHES = 24
_MOST_ROWS = 6
"""Of the small map. More would leave the dice and the advice no room."""
_ICONS = {"stair down": "action descend"}
"""Stand-ins for the pictures that are larger than one tile."""


def floor_of(view: View) -> Floor:
    assert view.floor is not None
    return view.floor


def as_lair(view: View) -> View:
    """The run's last room has no lock, but it is to be furnished as any boss's lair is."""
    floor = floor_of(view)
    if view.position != floor.lair or floor.next_multiplier:
        return view
    return structs.replace(view, room=structs.replace(view.room, kind=Kind.BOSS))


def icon_of(seen: Glimpse) -> str:
    return _ICONS.get(seen.picture, seen.picture)


def danger_of(sign: Sign) -> Symbol | None:
    if not sign.danger:
        return None
    return _HAZARD if all(each.is_hazard for each in sign.monsters) else _FIGHTS[sign.danger - 1]


def symbols_of(sign: Sign) -> list[Symbol]:
    """The symbols for what a room holds, the most important first."""
    things, danger = (*sign.features, *sign.rewards), danger_of(sign)
    if danger == _FIGHTS[-1]:
        return [_FIGHTS[-1]]
    found = [_PRIZES[each.gives] for each in things if each.gives in _PRIZES]
    found += [_EVENT for each in things if each.is_event]
    if danger:
        found.append(danger)
    found += [_SUPPLIES[each.gives] for each in things if each.gives in _SUPPLIES]
    distinct = list(dict.fromkeys(found))
    return distinct or [Symbol(sentence(each.name), icon_of(each)) for each in things[:1]]


def sign_in_words(sign: Sign) -> list[str]:
    """What is in a room, and then the rule of each thing that stands there."""
    rules = {each.name: each.about for each in (*sign.monsters, *sign.features)}
    lines = (f"{sentence(name)}: {about}" for name, about in rules.items())
    return [f"{sentence(sign.words or 'nothing is there')}.", *lines]


def cost_of_entering(view: View, cell: Cell) -> str:
    """What going into a room does to the torch, or "" if it does nothing."""
    floor = floor_of(view)
    if floor.torch is None or view.map is None or view.map.sight(cell) != Sight.UNVISITED:
        return ""
    if cell == floor.lair:
        return "Its door shuts behind you."
    if floor.torch:
        return "Going in burns the torch."
    return f"Going in gives the boss {floor.dark_health} more health."


def torch_cost(view: View, action: Action) -> str:
    """What an action costs the torch, in a word or two for its button, or ""."""
    floor = floor_of(view)
    if not action.burns_torch:
        return ""
    return "torch -1" if floor.torch else f"boss +{floor.dark_health}"


class FloorChartPainter(ChartPainter):
    most_share, largest_scale = 0.62, 7

    def extent(self, view: View) -> Point:
        floor = floor_of(view)
        if floor.torch is None:
            return super().extent(view)[0], floor.rows[1] - floor.rows[0] + 1
        _, _, columns, rows = self.known_part(view)
        return columns, min(rows, _MOST_ROWS)

    def landmark(self, view: View) -> Cell | None:
        return floor_of(view).end

    def adjust_cells(self, cells: ChartCells, view: View) -> None:
        super().adjust_cells(cells, view)
        # The signs show what is in a room now, so no emblem may show what was there once.
        cells.kinds[cells.kinds > Kind.EMPTY] = Kind.EMPTY

    def add_markers(self, chart: WorldPicture, view: View) -> None:
        """Each room has its first symbol, a second in its corner, and the ground of its danger."""
        assert view.map is not None
        floor, scale = floor_of(view), chart.scale
        if not view.map.sight(floor.end):
            chart.put("room unvisited", chart_foot(floor.end))
            chart.put(_FIGHTS[-1].picture, chart_foot(floor.end))
        for cell in floor.signs:
            x, y = chart_foot(cell)
            for way in (each for each in view.map.ways(cell) if each.word in WAYS):
                chart.put(f"link {way.word}", (x, y + 2), silhouette=_CORRIDOR)
        for cell, sign in floor.signs.items():
            (x, y), symbols, danger = chart_foot(cell), symbols_of(sign), danger_of(sign)
            if symbols or view.map.sight(cell) == Sight.UNVISITED:
                ground = danger.ground if danger else CHART_GROUND
                chart.fill(chart.rooms.box_of(cell).inset(3 * scale), ground)
            if symbols:
                chart.put(symbols[0].picture, (x, y))
            if len(symbols) > 1 and scale > 1:
                chart.put(symbols[1].picture, (x + 6, y + 2), larger=scale // 2 - scale)
            if view.map.kind(cell) in LOCKS and view.map.sight(cell) == Sight.UNVISITED:
                chart.put("lock", (x - 6, y + 2), larger=max(scale // 2, 1) - scale)
        super().add_markers(chart, view)


class FloorMap(LargeMap):
    """It has the key to the symbols at its left, and all about one room at its right."""

    def describe(self, cell: Cell) -> str:
        return cost_of_entering(self._view, cell)

    def margins(self, frame: Frame, area: Box) -> Box:
        key, rest = area.cut_left(19 * frame.unit)
        notes, rest = rest.cut_right(34 * frame.unit)
        for symbol, row in zip(_KEY, panel(frame, key).grid(1, len(_KEY)), strict=True):
            icon, word = row.centred(row.w, 2 * TILE).cut_left(2 * TILE, frame.unit)
            frame.fill(icon, symbol.ground)
            frame.picture(symbol.picture, icon)
            frame.text(word, symbol.word)
        notes = panel(frame, notes)
        self._draw_room(frame, draw_torch(frame, notes, self._view))
        return rest

    def _draw_room(self, frame: Frame, box: Box) -> None:
        floor, theme = floor_of(self._view), frame.theme
        sign = floor.signs.get(self._cursor)
        if sign is None or self._view.map is None:
            frame.text(box, super().describe(self._cursor), top=True)
            return
        row, box = box.cut_top(8 * frame.unit, frame.unit)
        things = (*sign.monsters, *sign.features, *sign.rewards)
        for each, place in zip(things, row.grid(max(len(things), 4), 1), strict=False):
            frame.picture(icon_of(each), place)
        contents, *rules = sign_in_words(sign)
        lines = [(f"{VISITS[self._view.map.sight(self._cursor)]}.", theme.faint)]
        lines += [(contents, theme.accent), *((f"\n{rule}", theme.text) for rule in rules)]
        draw_lines(frame, box, lines, frame.line, top=True)


def draw_torch(frame: Frame, side: Box, view: View) -> Box:
    """Draws what is left of the torch at the top of `side`, and returns the space left below."""
    floor = floor_of(view)
    if floor.torch is None:
        return side
    box, rest = side.cut_top(2 * TILE, 2)
    frame.group(box, frame.theme.panel, _torch, floor.torch, floor.boss_health_gained)
    cost = f"On this floor that is {floor.dark_health} health each time."
    frame.explain(box, f"{stat_tip(view.mode, 'torch')} {cost}", "torch")
    return rest


def _torch(frame: Frame, box: Box, left: int, gained: int) -> None:
    theme = frame.theme
    icon, rest = box.cut_left(2 * TILE, 2)
    frame.picture("torch lit" if left else "torch out", icon)
    words = f"Torch: {counted(left, 'room')}" if left else "Torch out"
    words += f", boss +{gained}" if gained else ""
    if left:
        bar, rest = rest.cut_bottom(8, 2)
        for notch in bar.cut_right(4)[1].grid(min(max(left, 10), _MOST_NOTCHES), 1, 3)[:left]:
            frame.fill(notch, theme.gold)
    frame.text(rest, words, theme.gold if left else theme.bad)


def draw_bosses(frame: Frame, box: Box, floor: Floor) -> None:
    """The boss of this floor with its rule, and beside it those that may end the run."""
    last = floor.last_bosses if floor.below and floor.lair else ()
    if last:
        row, box = box.cut_right(max(13 * frame.unit, len(last) * (2 * TILE + 8)), frame.unit)
        _draw_last_bosses(frame, row.centred(row.w, frame.small + 2 * TILE + 4), last)
    boss = floor.guardian
    picture, words = box.cut_left(min(box.h, 8 * frame.unit), frame.unit)
    frame.picture(boss.picture, picture)
    heading = f"{'Boss of this floor' if last else 'Last boss'}: {boss.proper_name or boss.name}"
    lines = [(heading, frame.theme.accent), (boss.about, frame.theme.faint)]
    draw_lines(frame, words.inset(0, 2), lines, frame.line)


def _draw_last_bosses(frame: Frame, box: Box, bosses: Sequence[Glimpse]) -> None:
    label, row = box.cut_top(frame.small, 2)
    frame.text(label, "Last bosses", frame.theme.faint, size=frame.small, align="centre")
    for boss, place in zip(bosses, row.grid(len(bosses), 1), strict=True):
        frame.picture(boss.picture, place)
        tip = f"{sentence(boss.name)}\n{boss.about}\nIt waits on one of the deepest floors."
        frame.explain(place, tip, f"last boss {boss.name}")
