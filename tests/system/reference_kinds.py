"""The stairs, weaves, rooms and labyrinths of docs/seeds.md."""

from math import isqrt

from reference_grid import (DOOR, EAST, NORTH, SOUTH, STAIRS, WEAVE, WEST, Grid, Point, Stream,
                            flood, high, low)
from reference_masks import in_patch

Exits = dict[Point, dict[int, Point]]


def set_room_aside(grid: Grid, across: int) -> Exits:
    middle = (*grid.middle()[:2], grid.levels - 1)
    room = flood(middle, lambda cell: [other for other in grid.neighbors(cell)
                                       if in_patch(grid.shape, middle, across, other)])
    exits = {cell: grid.exits[cell] for cell in grid.cells if cell in room}
    grid.keep([cell for cell in grid.cells if cell not in room])
    return exits


def door_of(room: Exits, seed: int) -> tuple[Point, Point]:
    return Stream(seed, DOOR).pick([(cell, other) for cell, exits in room.items()
                                    for other in exits.values() if other not in room])


def open_room(grid: Grid, room: Exits, seed: int) -> None:
    pairs = [(cell, other) for cell, exits in room.items() for other in exits.values()]
    inner, outer = door_of(room, seed)
    way_in = next(k for k, other in grid.beside(outer).items() if other == inner)
    grid.exits[outer] = dict(sorted({**grid.exits[outer], way_in: inner}.items()))
    grid.exits.update(room)
    grid.cells = sorted(grid.exits, key=grid.number.__getitem__)
    for pair in [(inner, outer)] + [pair for pair in pairs if pair[1] in room]:
        grid.link(*pair)


def place_stairs(grid: Grid, seed: int) -> None:
    stream = Stream(seed, STAIRS)
    for level in range(grid.levels - 1):
        landings = [(x, y, z) for x, y, z in grid.cells
                    if z == level and (x, y, z + 1) in grid.exits]
        choices = [cell for cell in landings if not grid.has_stairs(cell)][1:-1] or landings
        for _ in range(max(isqrt(len(choices) // 8), 1)):
            index = stream.below(len(choices))
            grid.add_stairs(choices[index])
            choices[index] = choices[-1]
            choices.pop()


def force_descent(grid: Grid) -> None:
    steps = flood(grid.cells[-1], grid.passages)
    way = [grid.cells[0]]
    while steps[way[-1]]:
        way.append(min(grid.passages(way[-1]), key=steps.__getitem__))
    rises = [b[2] - a[2] for a, b in zip(way, way[1:])]
    if -1 in rises:
        return
    climb = rises.index(1)
    place = {cell: i for i, root in enumerate(way) for cell in flood(
        root, lambda cell: [other for other in grid.passages(cell) if other not in way])}
    free = [cell for cell in grid.cells[1:-1] if not grid.has_stairs(cell)]
    cuts = [(place[x, y, z], place[x, y, z + 1], (x, y, z)) for x, y, z in free
            if (x, y, z + 1) in free and place[x, y, z] <= climb < place[x, y, z + 1]]

    def nearest(thirds: int, among: list[tuple[int, int, Point]]) -> tuple[int, int, Point]:
        foot, head = thirds * climb // 3, climb + thirds * (len(way) - climb) // 3
        return min(among, key=lambda cut: abs(cut[0] - foot) + abs(cut[1] - head))

    for first in (nearest(thirds, cuts) for thirds in (1, 0) if cuts):
        if later := [cut for cut in cuts if cut[0] > first[0] and cut[1] > first[1]]:
            second = nearest(2, later)
            for middle in ((first[0] + second[0]) // 2, (first[1] + second[1]) // 2):
                grid.unlink(way[middle], way[middle + 1])
            for _, _, cell in (first, second):
                grid.link(cell, grid.add_stairs(cell))
            return


def weave(grid: Grid, seed: int, percent: int) -> None:
    draws = {cell: Stream(seed, WEAVE).at(grid.number[cell]) for cell in grid.cells}
    carved = [(cell, grid.exits[cell][k])
              for cell in sorted(grid.cells, key=lambda cell: max(low(draws[cell], 64), 47))
              for k in (SOUTH, EAST, grid.upstairs)
              if (cell, grid.exits[cell].get(k)) in grid.links]
    ways = {cell: {k for k, other in grid.exits[cell].items() if (cell, other) in grid.links}
            for cell in grid.cells}
    grid.links = set()
    for cell in grid.cells:
        (x, y, z), exits = cell, grid.exits[cell]
        around = [(x, y + 1, z), (x - 1, y, z), (x + 1, y, z), (x, y - 1, z)]
        if (high(draws[cell], 100) >= percent or ways[cell] not in ({SOUTH, NORTH}, {WEST, EAST})
                or grid.neighbors(cell) != around or grid.crossings.intersection(around)):
            continue
        (a, b), (k, back) = (exits[k] for k in ways[cell]), {0, 1, 2, 3} - ways[cell]
        near, far = exits[k], exits[back]
        if b in flood(a, grid.passages):
            continue
        grid.link(a, cell)
        grid.link(cell, b)
        if far in flood(near, grid.passages):
            grid.unlink(a, cell)
            grid.unlink(cell, b)
            continue
        grid.crossings.add(cell)
        del exits[k], exits[back]
        grid.exits[near][back], grid.exits[far][k] = far, near
        grid.link(near, far)
    for cell, other in carved:
        if other not in flood(cell, grid.passages):
            grid.link(cell, other)


def lay_out_labyrinth(half: Grid, whole: Grid, masked: bool) -> None:
    if masked:
        whole.keep([(x, y, z) for x, y, z in whole.cells if (x // 2, y // 2, z) in half.exits])


def split(half: Grid, grid: Grid, masked: bool) -> None:
    width, height = grid.width, grid.height
    grid.links = set()
    if min(width, height) == 1:
        grid.links = {(cell, other) for cell in grid.cells for other in grid.neighbors(cell)}
        return
    pairs = {SOUTH: ((0, 1), (1, 1)), WEST: ((0, 0), (0, 1)), EAST: ((1, 0), (1, 1)),
             NORTH: ((0, 0), (1, 0))}
    for cell in half.cells:
        for k, pair in pairs.items():
            a, b = ((2 * cell[0] + dx, 2 * cell[1] + dy, 0) for dx, dy in pair)
            if (cell, half.exits[cell].get(k)) in half.links:
                grid.link(a, grid.exits[a][k])
                grid.link(b, grid.exits[b][k])
            else:
                grid.link(a, b)

    def bulge(a: Point, b: Point, outward: int) -> None:
        grid.unlink(a, b)
        detour = [a, grid.exits[a][outward], grid.exits[b][outward], b]
        for step in zip(detour, detour[1:]):
            grid.link(*step)

    spare_column, spare_row = (extent % 2 and not masked for extent in (width, height))
    for y in range(0, height - 1, 2) if spare_column else ():
        bulge((width - 2, y, 0), (width - 2, y + 1, 0), EAST)
    for x in range(0, width - 1, 2) if spare_row else ():
        bulge((x, height - 2, 0), (x + 1, height - 2, 0), SOUTH)
    if spare_column and spare_row:
        grid.link((width - 1, height - 1, 0), (width - 1, height - 2, 0))
        grid.unlink((width - 1, height - 2, 0), (width - 1, height - 3, 0))
    else:
        grid.unlink(grid.cells[0], grid.passages(grid.cells[0])[0])
