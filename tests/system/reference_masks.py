"""The masks, outlines and letters of docs/seeds.md. The figures are read from their tables."""

import re
from pathlib import Path

from reference_grid import Grid, Point

SOURCE = Path(__file__).resolve().parents[2] / "src/grid/masks"
OUTLINES = {name: (int(width), int(height), "".join(re.findall('"([^"]*)"', figure)))
            for name, width, height, figure in re.findall(
                r'\{"(\w+)", (\d+), (\d+),([^}]*)\}', (SOURCE / "outlines.c").read_text())}
FORMS = {letter: (int(width), "".join(re.findall('"([^"]*)"', figure)))
         for letter, width, figure in re.findall(
             r"\{'(\w)', (\d+),([^}]*)\}", (SOURCE / "letter_forms.c").read_text())}
PEN, FINE = 8, 16


def in_part(kind: str, numbers: list[int], x: int, y: int) -> bool:
    points = [(px - x, py - y) for px, py in zip(numbers[::2], numbers[1::2])]
    if kind == "e":
        (dx, dy), (rx, ry) = points[0], numbers[2:]
        return (dx * ry) ** 2 + (dy * rx) ** 2 <= (rx * ry) ** 2
    if kind == "p":
        return sum((y1 > 0) != (y2 > 0) and (x1 * y2 - x2 * y1) * (y2 - y1) > 0
                   for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1])) % 2 == 1
    reach = (PEN * FINE) ** 2
    return any(px**2 + py**2 <= reach for px, py in points) or any(
        x1 * (x2 - x1) + y1 * (y2 - y1) < 0 < x2 * (x2 - x1) + y2 * (y2 - y1)
        and (x1 * y2 - x2 * y1) ** 2 <= reach * ((x2 - x1) ** 2 + (y2 - y1) ** 2)
        for (x1, y1), (x2, y2) in zip(points, points[1:]))


def in_figure(figure: str, x: int, y: int) -> bool:
    inside = False
    for kind, text in re.findall("([A-Za-z])([^A-Za-z]*)", figure):
        if in_part(kind.lower(), [int(word) * FINE for word in re.findall(r"\d+", text)], x, y):
            inside = kind.isupper()
    return inside


def places(grid: Grid, width: int, height: int) -> dict[Point, tuple[int, int]]:
    """Where the centres of the lowest level's cells fall in a figure of this size."""
    def centre(x: int, y: int) -> tuple[int, int]:
        if grid.shape == "hex":
            return 1000 * x + 500 * (1 + y % 2), 866 * y + 577
        if grid.shape == "triangle":
            return 1000 * (x + 1), 1732 * (3 * y + 2 - (x + y) % 2) // 3
        return 1000 * x + 500, 1000 * y + 500

    extent = {"hex": (1000 * grid.width + 500, 866 * grid.height + 288),
              "triangle": (1000 * grid.width + 1000, 1732 * grid.height)
              }.get(grid.shape, (1000 * grid.width, 1000 * grid.height))
    wide = width * extent[1] >= height * extent[0]
    units, mils = (width, extent[0]) if wide else (height, extent[1])
    found = {}
    for cell in grid.cells[:grid.width * grid.height]:
        x, y = ((2 * at - whole) * units + size * mils
                for at, whole, size in zip(centre(*cell[:2]), extent, (width, height)))
        if 0 <= x <= 2 * width * mils and 0 <= y <= 2 * height * mils:
            found[cell] = (FINE * x // (2 * mils), FINE * y // (2 * mils))
    return found


def in_patch(shape: str, middle: Point, across: int, cell: Point) -> bool:
    def in_run(offset: int, length: int) -> bool:
        return 0 <= offset + length // 2 < length

    dx, dy = cell[0] - middle[0], cell[1] - middle[1]
    if shape == "polar":
        return cell[1] <= across // 2
    if shape == "hex":
        along = dx - cell[1] // 2 + middle[1] // 2
        return all(in_run(offset, across) for offset in (along, dy, along + dy))
    return in_run(dx, across) and in_run(dy, (across + 1) // 2 if shape == "triangle" else across)


def outline(grid: Grid, name: str) -> list[Point]:
    floor = grid.cells[:grid.width * grid.height]
    x, y = (grid.width - 1) // 2, (grid.height - 1) // 2
    if (grid.shape, name) == ("hex", "hexagon"):
        return [cell for cell in floor if in_patch("hex", (x, y, 0), 2 * min(x, y) + 1, cell)]
    if (grid.shape, name) == ("triangle", "triangle"):
        for rows in range(min(grid.height, x + 1), 0, -1):
            top = (grid.height - rows) // 2
            apex = x + (x + top) % 2
            if apex + rows <= grid.width:
                return [cell for cell in floor if abs(cell[0] - apex) <= cell[1] - top < rows]
    width, height, figure = OUTLINES[name]
    return [cell for cell, at in places(grid, width, height).items() if in_figure(figure, *at)]


def letters(grid: Grid, word: str) -> list[Point]:
    pens, left = [], 0
    for letter in word.strip().upper():
        if letter != " ":
            pens.append((left + PEN, FORMS[letter][1]))
        left += 24 if letter == " " else FORMS[letter][0] + 2 * PEN + 12
    owners = {cell: index for cell, (x, y) in places(grid, left - 12, 64 + 2 * PEN).items()
              for index, (pen, figure) in enumerate(pens)
              if in_figure(figure, x - pen * FINE, y - PEN * FINE)}
    inked = list(owners)
    gaps = [(owners[a], b[0] - a[0], -a[1], a[0]) for a, b in zip(inked, inked[1:])
            if a[1] == b[1] and owners[b] == owners[a] + 1]
    for index in {gap[0] for gap in gaps}:
        _, length, row, first = min(gap for gap in gaps if gap[0] == index)
        inked += [(x, -row, 0) for x in range(first + 1, first + length)]
    return inked


def dots(grid: Grid, mask: list[str]) -> list[Point]:
    def covered(index: int, cells: int, count: int) -> range:
        first = index * count // cells
        return range(first, max((index + 1) * count // cells, first + 1))

    def is_inside(x: int, y: int) -> bool:
        found = [mask[row][column] != " " for row in covered(y, grid.height, len(mask))
                 for column in covered(x, grid.width, len(mask[0]))]
        return 2 * sum(found) >= len(found)

    return [cell for cell in grid.cells if cell[2] == 0 and is_inside(*cell[:2])]


def apply_mask(grid: Grid, floor: list[Point]) -> None:
    grid.keep(floor)
    piece = grid.largest_region(grid.neighbors)
    grid.keep([(x, y, z) for x, y, _ in piece for z in range(grid.levels)])
