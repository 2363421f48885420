"""A yurt in the evening. The table's top is at height 0, and South sits at -y."""

import math

import numpy as np

import baking
import tea
from building import wood
from kazakh import CREAM, GOLD, NIGHT, RED, TEAL, WINE, frieze, syrmaq, table_felt, woven_band
from modelling import Finish, Part, Point, lamp, lathe, panel, pillow, spline, surface, tube, turned
from pictures import Array, band, grid, noise, over, plain

FLOOR, WALL, TABLE = -0.3, 2.2, 0.585
#: The door's bearing from the table, and half its width, in radians.
DOOR, DOORWAY = -0.55, 0.2
FLAME = (1.0, 0.52, 0.2)


def by_wall(bearing: float, reach: float, height: float = 0.0) -> tuple[Point, float]:
    """A spot at this bearing in degrees and height above the floor, and the turn that faces the table from it."""
    angle = math.radians(bearing)
    return (reach * math.cos(angle), reach * math.sin(angle), FLOOR + height), angle - math.pi / 2


def hanging(bearings: tuple[float, float], heights: tuple[float, float], reach: float, picture: Array) -> None:
    """Cloth against the wall, in slight folds."""
    angle, height = np.meshgrid(np.radians(np.linspace(bearings[1], bearings[0], 160)), np.linspace(*heights, 4))
    folded = reach + 0.006 * np.sin(47 * angle) + 0.004 * np.sin(83 * angle + 3 * height)
    surface([np.dstack([folded * np.cos(angle), folded * np.sin(angle), FLOOR + height])], Finish(picture))


def frame() -> None:
    """The lattice, the reed screen behind it, the roof poles and the crown, which is open to the dusk."""
    rods, rise = [], np.linspace(0, 1, 10)
    for foot in np.arange(84) * math.tau / 84:
        for lean in (-1, 1):
            angle, reach = foot + lean * 0.52 * rise, WALL + 0.011 * lean
            path = np.column_stack(
                [reach * np.cos(angle), reach * np.sin(angle), FLOOR + 1.5 * rise, 0.0105 + 0 * rise]
            )
            path = path[abs((angle - DOOR + math.pi) % math.tau - math.pi) > DOORWAY]
            pieces = np.split(path, np.flatnonzero(np.diff(path[:, 2]) > 0.2) + 1)
            rods += [tube(piece, 6) for piece in pieces if len(piece) > 1]
        pole = spline([(WALL, 1.2), (2.08, 1.5), (1.4, 1.98), (0.55, 2.4)], 8)
        rods.append(
            tube(np.column_stack([np.outer(pole[:, 0], [math.cos(foot), math.sin(foot)]), pole[:, 1], [0.015] * 8]), 6)
        )
    for offset in (-0.12, 0, 0.12):
        arch = spline([(-0.55, offset, 2.4, 0.014), (0, offset, 2.58, 0.014), (0.55, offset, 2.4, 0.014)], 7)
        rods += [tube(arch, 6), tube(arch[:, [1, 0, 2, 3]], 6)]
    surface(rods, Finish(plain("7c3a20"), 0.45), closed=True)

    start, end = math.degrees(DOOR + DOORWAY), math.degrees(DOOR - DOORWAY) + 360
    reeds = plain("b0a080", 2048, 32)
    hanging((start, end), (0, 1.52), WALL + 0.05, reeds * (1 + 0.16 * noise(reeds, (30, 0.6), 8))[..., None])
    hanging((start, end), (0.98, 1.17), WALL - 0.04, woven_band(60))
    lathe([(0.55, 2.44), (1.42, 2.03), (2.12, 1.53), (WALL + 0.06, 1.2)], Finish(plain("9a8a72")))
    surface([turned(np.array([[0, 2.8], [1.2, 2.8]]))], Finish(plain("5a7ec8"), glow=1.6), closed=True)


def floor() -> None:
    across, up = np.meshgrid([-2.4, 2.4], [-2.4, 2.4])
    surface([np.dstack([across, up, FLOOR + 0 * up])], Finish(syrmaq(WINE, "a08458", (7, 7))))
    for bearing, code in ((90, RED), (-90, TEAL)):
        quilt(code, (0.62, 0.26, 0.035)).placed(*by_wall(bearing, 0.98, 0.035))


def quilt(code: str, half: Point) -> Part:
    """A körpe, folded or laid out, with a patterned edge."""
    across, up = grid(768, 96)
    cloth = over(plain(code, 768, 96), CREAM if code == GOLD else GOLD, 0.8 * frieze(9 * across, (up - 0.42) / 0.16))
    return surface([pillow(half, 0.75, 0.22, 64)], Finish(cloth), closed=True)


def cushion(ground: str, figure: str, bearing: float, reach: float, turn: float) -> None:
    x, z = np.meshgrid(np.linspace(-1, 1, 21), np.linspace(-1, 1, 21))
    bulge = ((1 - x**2) * (1 - z**2)) ** 0.42
    points = np.dstack([0.24 * x * (0.92 + 0.08 * z**2), -0.1 * bulge, 0.23 * (z * (0.92 + 0.08 * x**2) + 1)])
    at, facing = by_wall(bearing, reach, 0.02)
    surface([points], Finish(syrmaq(ground, figure, (1, 1)))).placed(at, facing + turn, 0.38)
    surface([points[:, ::-1] * (1, -1, 1)], Finish(plain(ground))).placed(at, facing + turn, 0.38)


def chest(bearing: float) -> None:
    """A sandyq with a brass-bound front, and the bedding stacked on it."""
    across, up = grid(384, 192)
    edge = np.minimum(np.minimum(across, 1 - across) * 2, np.minimum(up, 1 - up))
    front = over(plain("3c120c", 384, 192), GOLD, band(edge, 0.02, 0.09) + frieze(1.5 * across, (up - 0.22) / 0.56))
    surface([pillow((0.43, 0.2, 0.21), 0.08, 0.08)], wood("3c160c", 0.4), True).placed(*by_wall(bearing, 1.9, 0.21))
    panel(0.82, 0.38, Finish(front, 0.38, 0.6)).placed(*by_wall(bearing, 1.695, 0.02))
    for layer, code in enumerate((TEAL, RED, GOLD, "2a2c66", WINE, "3c6a3a")):
        at, facing = by_wall(bearing + 0.5 * math.sin(5 * layer), 1.9, 0.46 + 0.083 * layer)
        quilt(code, (0.42 - 0.006 * layer, 0.21, 0.047)).placed(at, facing + 0.03 * math.cos(3 * layer))


def dombra(bearing: float) -> None:
    """It leans on the wall."""
    outline = spline([(0, 0), (0.075, 0.02), (0.118, 0.11), (0.1, 0.23), (0.05, 0.35), (0.017, 0.45)], 20)
    body = turned(outline, 24)
    body[..., 1] = np.maximum(body[..., 1], -0.004)
    frets = over(plain("8a5428", 4, 128), CREAM, band(grid(4, 128)[1] * 14 % 1, 0.4, 0.55))
    pegs = [
        tube(np.array([(0, 0, height, 0.006), (side * 0.06, 0, height, 0.01)]))
        for side, height in ((1, 0.93), (-1, 0.97))
    ]
    parts = [
        surface([body], wood("c8964e", 0.4), closed=True),
        surface([tube(np.array([(0, 0, 0.42, 0.017), (0, 0, 1.0, 0.013)]))], Finish(frets, 0.4), closed=True),
        surface([*pegs, pillow((0.016, 0.004, 0.016), 1, 1) + (0, -0.004, 0.22)], Finish(plain(NIGHT)), closed=True),
        surface([pillow((0.03, 0.006, 0.006), 0.3, 0.3) + (0, -0.008, 0.1)], Finish(plain(NIGHT)), closed=True),
    ]
    for part in parts:
        part.placed(*by_wall(bearing, 1.88, 0.01), lean=0.24)


def oil_lamp(at: Point, watts: float) -> None:
    base = [(0, 0), (0.055, 0), (0.05, 0.012), (0.016, 0.04), (0.018, 0.08), (0.06, 0.12), (0.045, 0.16), (0.026, 0.18)]
    lathe(base, Finish(plain("d8a04a"), 0.3, 1)).placed(at)
    chimney = [(0.024, 0.18), (0.043, 0.215), (0.036, 0.255), (0.021, 0.29), (0.019, 0.35)]
    glass = plain("ff9a3c", 4, 32) * (0.06 + np.exp(-(((grid(4, 32)[1] - 0.3) / 0.2) ** 2)))[..., None]
    lathe(chimney, Finish(glass, glow=10)).placed(at).thing.visible_shadow = False
    lamp("POINT", (at[0], at[1], at[2] + 0.225), watts, FLAME, shadow_soft_size=0.015)


def stool(bearing: float, reach: float, height: float) -> Point:
    """Returns the middle of its top."""
    profile = [
        (0.13, 0),
        (0.11, 0.03),
        (0.05, 0.3 * height),
        (0.06, height - 0.05),
        (0.16, height - 0.02),
        (0.16, height),
        (0, height),
    ]
    lathe(profile, wood("4a1c0e", 0.4)).placed(*by_wall(bearing, reach))
    return by_wall(bearing, reach, height)[0]


def furnish() -> None:
    hanging((63, 112), (0.1, 0.98), WALL - 0.05, syrmaq("101c26", "8a6a3a", (4, 2)))
    hanging((165, 215), (0.12, 0.98), WALL - 0.05, syrmaq(TEAL, CREAM, (4, 2)))
    chest(30)
    chest(146)
    dombra(70)
    for spot in (
        (TEAL, CREAM, 84, 1.72, 0.2),
        (RED, GOLD, 97, 1.7, -0.1),
        (WINE, CREAM, 113, 1.72, 0.1),
        (RED, CREAM, 6, 1.8, 0),
    ):
        cushion(*spot)
    oil_lamp(stool(53, 1.8, 0.3), 9)
    oil_lamp(stool(124, 1.6, 0.3), 7)
    oil_lamp(stool(228, 1.7, 0.5), 17)


def light() -> None:
    """The lamp over the table is the game's key light: `Lighting::of` has its direction and its colour."""
    key = 1.5 * np.array([-math.cos(1.02) / math.sqrt(2), math.cos(1.02) / math.sqrt(2), math.sin(1.02)])
    lamp("SPOT", (key[0], key[1], key[2]), 190, (1, 0.83, 0.62), spot_size=1.0, spot_blend=1, shadow_soft_size=0.09)
    lamp("POINT", (key[0], key[1], key[2] + 0.25), 4, (1, 0.7, 0.42), shadow_soft_size=0.05)
    at, facing = by_wall(math.degrees(DOOR), WALL + 0.1)
    panel(1.0, 1.5, Finish(plain("7ea4f0"), glow=3.4)).placed(at, facing)


def table() -> tuple[Part, Part]:
    """Its felt top, and its wooden rim."""
    top = surface([turned(np.array([[TABLE, 0], [0, 0]]), 64)], Finish(plain("24383a")), closed=True)
    lathe([(0.4, FLOOR), (0.4, -0.05), (TABLE, -0.05)], Finish(plain("2a120a")), steps=1)
    edge = [
        (0.6, -0.055),
        (0.624, -0.03),
        (0.626, -0.008),
        (0.618, 0.003),
        (0.6, 0.005),
        (TABLE - 0.004, 0.002),
        (TABLE - 0.006, -0.001),
    ]
    return top, lathe(edge, wood("6a361a", 0.45), steps=1, sides=96)


def model() -> baking.Place:
    frame()
    floor()
    furnish()
    light()
    top, rim = table()
    # All stand outside the circle that the board sweeps when it is turned round.
    bowls = [(0.318, -0.2, 0.0), (-0.362, 0.085, 0.0)]
    props = [
        rim,
        *tea.bowl(bowls[0]),
        *tea.bowl(bowls[1]),
        *tea.pot((-0.2, 0.43, 0), -0.5),
        *tea.bauyrsaq((0.385, 0.215, 0)),
    ]
    steam = [(x, y, tea.LEVEL) for x, y, _ in bowls]
    return baking.Place(TABLE, baking.Table(top, table_felt(2048, TABLE), -FLOOR), props, steam=steam)


if __name__ == "__main__":
    baking.main(model, __doc__)
