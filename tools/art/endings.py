"""A scene for each way that a game can end, and one behind the menus of each mood."""

from functools import partial
from random import Random

from roguelike.content.palette import BLUE, FIRE, GREEN, INK, PURPLE, RED, TEAL, TILE
from roguelike.ui.window.toolkit.tilesets.art import GROUND
from tools.art import masonry, outdoors
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture, drawing, recoloured
from tools.art.light import BAND, COLD, MOONLIT, TORCHLIT, UNLIT, beam
from tools.art.outdoors import hills, sky

_BAY = 84
"""From one arch of an arcade to the next."""


def ending_pictures() -> dict[str, Picture]:
    """The scene for each `Outcome.ending`, with room for the winners just left of the middle."""
    painters = {
        "ending escaped": (_morning, UNLIT),
        "ending slain": (partial(_hoard, dragon=True), COLD),
        "ending lair": (partial(_hoard, dragon=False), COLD),
        "ending defeated": (_grave, TORCHLIT),
        "ending defeated cold": (_grave, COLD),
        "ending defeated moonlit": (partial(_grounds, ending="defeated"), MOONLIT),
        "backdrop": (partial(_hall, cold=False), TORCHLIT),
        "backdrop cold": (partial(_hall, cold=True), COLD),
        "backdrop moonlit": (partial(_grounds, ending=""), MOONLIT),
    }
    for ending in ("hatch", "haunt", "nobody"):
        painters[f"ending {ending}"] = partial(_grounds, ending=ending), MOONLIT
    pictures = {}
    for name, (paint, mood) in painters.items():
        scene = PaletteImage.scene()
        paint(scene, scene.width // 2, GROUND)
        pictures[name] = scene.lit(mood)
    return pictures


def _scatter(scene: PaletteImage, names: tuple[str, ...], ground: int, apart: int) -> None:
    chance = Random(apart)
    for x in [*range(apart // 2, scene.width, apart)] * 2:
        y = chance.randint(ground + 8, scene.height - 1)
        scene.put(chance.choice(names), x + chance.randint(-6, 6), y, chance.random() < 0.5)


def _morning(scene: PaletteImage, middle: int, ground: int) -> None:
    sky(scene, outdoors.MORNING, ground - 8)
    outdoors.disc(scene, middle + 52, ground - 34, 13, FIRE[3])
    scene.glow(middle + 52, ground - 34, 44, 3)
    for across, down in ((-96, 3), (-20, 2), (84, 4), (150, 2), (-160, 2)):
        scene.put("cloud", middle + across, ground - 76 + down * 8, across > 0)
    hills(scene, ground - 18, 7, BLUE[2], BLUE[3])
    hills(scene, ground - 9, 4, TEAL[1], TEAL[2])
    for across in (-140, -118, -92, 86, 104, 136):
        scene.put("pine", middle + across, ground + across % 3)
    hills(scene, ground, 1, GREEN[1], GREEN[2])
    _scatter(scene, ("grass", "grass", "flowers"), ground, 11)
    for step, (wide, high) in enumerate(((74, 26), (62, 42), (50, 54), (14, 64))):
        scene.fill(middle - 89 + step * 5, ground + 3 - high, wide + 2, high + 1, INK)
        scene.paste(masonry.bricks(wide, high), middle - 88 + step * 5, ground + 4 - high)
    scene.stamp(masonry.framed(masonry.passage(38, 40)), middle - 70, ground - 34)
    scene.put("ivy", middle - 72, ground - 22)
    scene.put("ivy", middle - 32, ground - 30)
    for name, across, down in (("boulder", -76, 8), ("boulder", -28, 8), ("gold heap", 35, 17)):
        scene.stand(name, middle + across, ground + down)
    scene.stand("small treasure chest", middle + 19, ground + 18)
    scene.stand("coin bag", middle + 4, ground + 20)


def _arcade(scene: PaletteImage, ground: int, cold: bool) -> None:
    """Fills a scene with a paved hall and a row of blind arches, one of them in the middle."""
    scene.paste(masonry.bricks(scene.width, ground, 8, 18), 0, 0)
    scene.paste(masonry.flagstones(scene.width, scene.height - ground, cold), 0, ground)
    scene.darken(0, ground, scene.width, 3, 3)
    wide, high = _BAY - 8, min(ground - 4, _BAY)
    recess = masonry.bricks(wide, high).colours * masonry.archway(wide, high, 1)
    for x in range((scene.width - wide) // 2 % _BAY - _BAY, scene.width, _BAY):
        scene.stamp(recess, x, ground - high, shade=2)
        scene.stamp(masonry.arch(wide, high, 6), x, ground - high)
    scene.glow(scene.width // 2, ground - 16, scene.width * 2 // 3, 3.5, cool=cold)


def _hall(scene: PaletteImage, middle: int, ground: int, cold: bool) -> None:
    _arcade(scene, ground, cold)
    _scatter(scene, ("pebbles", "moss", "straw", "bone"), ground, 41)
    for bay in range(-2, 3):
        x = middle + bay * _BAY
        scene.put("torch", x + _BAY // 2, ground - 36)
        scene.glow(x + _BAY // 2, ground - 40, 70, 5 if cold else 7)
        scene.stand(("barrel", "urn", "statue", "crate", "sacks")[bay], x + _BAY // 2, ground + 5)
        if cold:
            scene.put("arrow slit", x, ground - 50)
            scene.shine(beam(10, 100, 26, 4), x - 5, ground - 54, cool=True)
        else:
            scene.put("shield rack" if bay % 2 else "banner", x, ground - 46)
    scene.glow(middle + 70, ground + 16, 110, 4, cold)


def _hoard(scene: PaletteImage, middle: int, ground: int, dragon: bool) -> None:
    _arcade(scene, ground, cold=True)
    _scatter(scene, ("spilt coins",), ground, 17)
    for side in (-1, 1):
        scene.put("banner", middle + side * 18, ground - 36)
        scene.put("arrow slit", middle + side * 84, ground - 36)
        scene.stand("hoard", middle + side * 40, ground + 4, side < 0)
        scene.stand("brazier", middle + side * 74, ground + 8)
        scene.glow(middle + side * 74, ground - 6, 56, 7)
    if dragon:
        scene.stand("slain dragon", middle + 4, ground + 22)
    scene.glow(middle, ground, 90, 5)
    scene.shine(beam(26, 140, 8, 5), middle - 26, ground - 90, cool=True)


def _grave(scene: PaletteImage, middle: int, ground: int) -> None:
    _arcade(scene, ground, cold=False)
    _scatter(scene, ("bone", "pebbles", "moss", "bones"), ground, 23)
    for side in (-1, 1):
        scene.put("niche", middle + side * 84, ground - 14)
        scene.put("chains", middle + side * 18, ground - 34)
        scene.stand("candles", middle + side * 24, ground + 13)
        scene.glow(middle + side * 24, ground + 2, 48, 5)
    scene.stand("tomb", middle, ground + 12)
    scene.stand("skull pile", middle - 60, ground + 6)
    scene.stand("broken pillar", middle + 62, ground + 6)
    scene.shine(beam(20, 140, 10, 4), middle - 24, ground - 90, cool=True)


def _grounds(scene: PaletteImage, middle: int, ground: int, ending: str) -> None:
    scene.warm[:] = scene.cool[:] = (3 if ending == "hatch" else 2) * BAND
    skies = {"hatch": outdoors.DAWN, "haunt": outdoors.BLOOD}
    sky(scene, skies.get(ending, outdoors.NIGHT), ground)
    outdoors.stars(scene, ground - 44)
    window = FIRE[0] if ending == "haunt" else INK
    house = recoloured(drawing("mansion"), FIRE, (window,) * len(FIRE))
    if ending == "haunt":
        outdoors.moon(scene, middle + 22, max(ground - 46, 22), 22, FIRE[0], RED[1])
    else:
        outdoors.moon(scene, middle + 58, max(ground - 54, 14), 10)
    hills(scene, ground - 8, 4, PURPLE[0])
    aside = -44 if ending == "hatch" else 0
    scene.stamp(house, middle + aside - house.shape[1] // 2, ground + 2 - house.shape[0])
    for across in (-132, -96, 64, 112):
        scene.put("dead tree", middle + across, ground + 3, across % 3 == 0)
    hills(scene, ground, 1, GREEN[0], TEAL[0])
    for x in range(8, scene.width + 8, TILE):
        if abs(x - middle - aside) > 36:
            scene.put("railings", x, ground + 4)
    if ending == "hatch":
        _scatter(scene, ("grass", "flowers"), ground, 19)
        scene.put("open hatch", middle + 30, ground + 23)
        scene.glow(middle + 30, ground + 14, 44, 5)
    elif ending == "haunt":
        for across, down in ((-58, -22), (52, -6), (-84, 12)):
            scene.put("ghost", middle + across, ground + down, across > 0)
        scene.glow(middle, ground + 8, 50, 6)
    elif ending == "defeated":
        scene.stand("tomb", middle, ground + 22)
        scene.stand("great raven", middle + 46, ground + 20)
        for side in (-1, 1):
            scene.stand("candles", middle + side * 24, ground + 23)
            scene.glow(middle + side * 24, ground + 14, 44, 6)
        scene.glow(middle, ground + 4, 80, 4, cool=True)
    elif ending == "nobody":
        for across in range(-50, 51, 20):
            scene.stand("gravestone", middle + across, ground + 17 + across % 3 * 2)
        scene.glow(middle, ground + 10, 80, 5, cool=True)
    else:
        _scatter(scene, ("grass", "grass", "flowers"), ground, 13)
        scene.glow(middle + 50, ground + 20, 130, 5, cool=True)
