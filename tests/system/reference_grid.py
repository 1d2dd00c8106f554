"""The random numbers and the grids of docs/seeds.md, written for clarity."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Point = tuple[int, int, int]
Item = TypeVar("Item")

CARVING, BRAIDING, START, GOAL, CANDIDATES, BATCH, STAIRS, WEAVE, DOOR = range(1, 10)
PUZZLE = 11
SOUTH, WEST, EAST, NORTH = range(4)
GOLDEN = 0x9E3779B97F4A7C15
COMPASS = [(0, 1), (-1, 0), (1, 0), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)]


def mix(z: int) -> int:
    z %= 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def fold(hashed: int, value: int) -> int:
    return mix((hashed ^ value) + GOLDEN)


def high(draw: int, bound: int) -> int:
    return (draw >> 32) * bound >> 32


def low(draw: int, bound: int) -> int:
    return draw % 2**32 * bound >> 32


def seed_from(text: str) -> int:
    if text.isascii() and text.isdigit() and int(text) < 2**53:
        return int(text)
    hashed = fold(0, len(text.encode()))
    for byte in text.encode():
        hashed = fold(hashed, byte)
    return hashed % 10**15


class Stream:
    def __init__(self, seed: int, number: int) -> None:
        self.origin = fold(fold(0, seed), number)
        self.drawn = 0

    def at(self, index: int) -> int:
        return mix(self.origin + (index + 1) * GOLDEN)

    def draw(self) -> int:
        self.drawn += 1
        return self.at(self.drawn - 1)

    def below(self, bound: int) -> int:
        return high(self.draw(), bound)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]


def ring_size(ring: int) -> int:
    return 1 << (4 * ring - 1).bit_length() if ring else 1


def sides(shape: str, x: int, y: int) -> dict[int, tuple[int, int]]:
    if shape == "hex":
        left = x - 1 + y % 2
        return dict(enumerate([(left, y + 1), (x - 1, y), (x + 1, y), (left + 1, y - 1),
                               (left + 1, y + 1), (left, y - 1)]))
    if shape == "polar":
        size = ring_size(y)
        ratio = ring_size(y + 1) // size
        found = {3 + i: (x * ratio + i, y + 1) for i in range(ratio)}
        if y:
            found.update({0: (x * ring_size(y - 1) // size, y - 1),
                          1: ((x + 1) % size, y), 2: ((x - 1) % size, y)})
        return dict(sorted(found.items()))
    if shape == "upsilon" and (x + y) % 2 == 0:
        return {k: (x + dx, y + dy) for k, (dx, dy) in enumerate(COMPASS)}
    absent = (0 if (x + y) % 2 else 3) if shape == "triangle" else None
    return {k: (x + dx, y + dy) for k, (dx, dy) in enumerate(COMPASS[:4]) if k != absent}


def flood(origin: Point, neighbors: Callable[[Point], Sequence[Point]]) -> dict[Point, int]:
    """Steps from the origin, in the order that the cells were reached."""
    steps = {origin: 0}
    queue = [origin]
    for cell in queue:
        for other in neighbors(cell):
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


class Grid:
    def __init__(self, shape: str, width: int, height: int, levels: int = 1,
                 wrap: str = "") -> None:
        self.shape, self.width, self.height, self.levels = shape, width, height, levels
        self.wraps = (wrap in ("x", "both"), wrap in ("y", "both"))
        self.upstairs = 6 if shape == "hex" else 4
        self.rows = [[(x, y, z) for x in range(ring_size(y) if shape == "polar" else width)]
                     for z in range(levels) for y in range(height)]
        self.number = {cell: i for i, cell in enumerate(cell for row in self.rows for cell in row)}
        self.links: set[tuple[Point, Point]] = set()
        self.crossings: set[Point] = set()
        self.keep(list(self.number))

    def beside(self, cell: Point) -> dict[int, Point]:
        return {k: (x % self.width if self.wraps[0] else x,
                    y % self.height if self.wraps[1] else y, cell[2])
                for k, (x, y) in sides(self.shape, *cell[:2]).items()}

    def keep(self, cells: list[Point]) -> None:
        self.cells = sorted(cells, key=self.number.__getitem__)
        inside = set(cells)
        self.exits = {cell: {k: other for k, other in self.beside(cell).items() if other in inside}
                      for cell in cells}

    def add_stairs(self, cell: Point) -> Point:
        above = (cell[0], cell[1], cell[2] + 1)
        self.exits[cell] = dict(sorted({**self.exits[cell], self.upstairs: above}.items()))
        self.exits[above][self.upstairs + 1] = cell
        return above

    def has_stairs(self, cell: Point) -> bool:
        return any(other[2] != cell[2] for other in self.neighbors(cell))

    def neighbors(self, cell: Point) -> list[Point]:
        return list(self.exits[cell].values())

    def passages(self, cell: Point) -> list[Point]:
        return [other for other in self.neighbors(cell) if (cell, other) in self.links]

    def link(self, cell: Point, other: Point) -> None:
        self.links |= {(cell, other), (other, cell)}

    def unlink(self, cell: Point, other: Point) -> None:
        self.links -= {(cell, other), (other, cell)}

    def largest_region(self, neighbors: Callable[[Point], Sequence[Point]]) -> dict[Point, int]:
        regions: list[dict[Point, int]] = []
        for cell in self.cells:
            if not any(cell in region for region in regions):
                regions.append(flood(cell, neighbors))
        return max(regions, key=len)

    def distance(self, a: Point, b: Point) -> int:
        nearest = [min((b[i], b[i] - lap, b[i] + lap), key=lambda at: abs(at - a[i]))
                   if self.wraps[i] else b[i] for i, lap in enumerate((self.width, self.height))]
        return self.flat_distance(a[:2], (nearest[0], nearest[1])) + abs(a[2] - b[2]) * 2**57

    def flat_distance(self, a: tuple[int, int], b: tuple[int, int]) -> int:
        dx, dy = a[0] - b[0], a[1] - b[1]
        if self.shape == "hex":
            return (2 * dx + a[1] % 2 - b[1] % 2) ** 2 + 3 * dy**2
        if self.shape == "triangle":
            return 3 * dx**2 + (3 * dy - sum(a) % 2 + sum(b) % 2) ** 2
        if self.shape == "polar":
            first, second = (32768 * (2 * x + 1) // ring_size(y) for x, y in (a, b))
            angle = min(abs(first - second), 65536 - abs(first - second))
            return (65536 * dy) ** 2 + 40 * a[1] * b[1] * angle**2
        return dx**2 + dy**2

    def middle(self) -> Point:
        point = (0, 0) if self.shape == "polar" else (self.width // 2, self.height // 2)
        return min(self.cells, key=lambda cell: self.flat_distance(cell[:2], point))
