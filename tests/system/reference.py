"""The maze that docs/seeds.md prescribes for a query.

As a program, it reads lines of "METHOD TARGET" and prints them as lines of known_answers.txt.
"""

import json
import sys
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from reference_carvers import CARVERS
from reference_grid import (BRAIDING, CANDIDATES, CARVING, COMPASS, GOAL, START, Grid, Point,
                            Stream, flood, high, low, seed_from)

HEART = [" ##### ##### ", "#############", "#### ### ####", " ########### ", "   #######   ",
         "     ###     "]
Ends = list[Any]  # the start and the goal, each a point or the keyword that is yet to settle it


def apply_mask(grid: Grid, mask: list[str]) -> None:
    def covered(index: int, cells: int, dots: int) -> range:
        first = index * dots // cells
        return range(first, max((index + 1) * dots // cells, first + 1))

    def is_inside(x: int, y: int) -> bool:
        dots = [mask[row][column] != " " for row in covered(y, grid.height, len(mask))
                for column in covered(x, grid.width, len(mask[0]))]
        return 2 * sum(dots) >= len(dots)

    grid.keep([cell for cell in grid.cells if is_inside(*cell)])
    grid.keep(list(grid.largest_region(grid.neighbors)))


def settle_before_carving(grid: Grid, query: dict[str, str], seed: int, masked: bool) -> Ends:
    ends: Ends = [query.get(name, "default") for name in ("start", "goal")]
    ends = [grid.middle() if end == "center" else tuple(map(int, end.split(","))) if "," in end
            else end for end in ends]
    defaults = [grid.cells[0], grid.cells[-1]]
    if grid.shape == "polar":
        defaults = [grid.rows[-1][0], (0, 0)]
    elif masked:
        settled = [end for end in ends if isinstance(end, tuple)]
        found = list(flood((settled or grid.cells)[0], grid.neighbors))[-1]
        other = found if settled else list(flood(found, grid.neighbors))[-1]
        defaults = sorted([found, other], key=grid.number.__getitem__)
    ends = [default if end == "default" else end for end, default in zip(ends, defaults)]
    for i, stream in enumerate((START, GOAL)):
        if ends[i] == "random":
            choices = [cell for cell in grid.cells if cell != ends[1 - i]]
            ends[i] = Stream(seed, stream).pick(choices or grid.cells)
    return ends


def settle_farthest(grid: Grid, ends: Ends, loops: bool) -> Ends:
    if ends != ["farthest", "farthest"]:
        return [list(flood(ends[1 - i], grid.passages))[-1] if end == "farthest" else end
                for i, end in enumerate(ends)]
    tried = list(grid.largest_region(grid.passages))[::-1]
    floods = [flood(cell, grid.passages)
              for cell in tried[:1 + 2**22 // len(grid.number) if loops else 1]]
    longest = list(max(floods, key=lambda steps: max(steps.values())))
    return sorted([longest[0], longest[-1]], key=grid.number.__getitem__)


def carve(grid: Grid, query: dict[str, str], seed: int, ends: Ends) -> Ends:
    grid.links = set()
    carver = CARVERS[query.get("algorithm", "backtracker")]
    carver(grid, Stream(seed, CARVING), int(query.get("bias", 50)))
    braid = int(query.get("braid", 0))
    walls = {cell: [other for other in grid.neighbors(cell) if other not in grid.passages(cell)]
             for cell in grid.cells if len(grid.passages(cell)) == 1}
    for cell, others in walls.items():
        draw = Stream(seed, BRAIDING).at(grid.number[cell])
        if others and high(draw, 100) < braid:
            grid.link(cell, others[low(draw, len(others))])
    return settle_farthest(grid, ends, braid > 0)


def connect_tiles(grid: Grid, floor: set[Point], query: dict[str, str]) -> None:
    needed = ["squeeze", "cut", "avoid"].index(query.get("corners", "squeeze"))
    grid.keep(list(floor))
    grid.exits = {(x, y): {k: (x + dx, y + dy)
                           for k, (dx, dy) in enumerate(COMPASS[:int(query.get("moves", 8))])
                           if (x + dx, y + dy) in floor
                           and ((x + dx, y) in floor) + ((x, y + dy) in floor) >= needed}
                  for x, y in floor}
    grid.links = {(cell, other) for cell in floor for other in grid.neighbors(cell)}


def fill(grid: Grid, query: dict[str, str], seed: int, ends: Ends) -> Ends:
    stream = Stream(seed, CARVING)
    while True:
        floor = {(x, y) for y in range(1, grid.height - 1) for x in range(1, grid.width - 1)
                 if stream.below(100) >= int(query.get("density", 50))}
        floor |= {end for end in ends if end != "farthest"}
        connect_tiles(grid, floor or {(1, 1)}, query)
        start, goal = settle_farthest(grid, ends, True)
        if not query.keys() & {"solvable", "difficulty"} or goal in flood(start, grid.passages):
            return [start, goal]


def effort(grid: Grid, start: Point, goal: Point) -> int:
    stack, visited, steps = [start], {start}, 0
    while stack[-1] != goal:
        choices = [cell for cell in grid.passages(stack[-1]) if cell not in visited]
        if choices:
            stack.append(min(choices, key=lambda cell: grid.distance(cell, goal)))
            visited.add(stack[-1])
        else:
            stack.pop()
        steps += 1
    return steps


def maze_for(method: str, target: str) -> list[Any]:
    """The grid, the start and the goal. A POST has HEART as its mask, and must give w and h."""
    query = dict(parse_qsl(urlsplit(target).query))
    tiles = query.get("algorithm") == "random-fill"
    width, height = (int(query.get("size") or query[name]) + 2 * tiles for name in "wh")
    grid = Grid(query.get("shape", "square"), width, height)
    if method == "POST":
        apply_mask(grid, HEART)
    if tiles:
        grid.keep([(x, y) for x, y in grid.cells if 0 < x < width - 1 and 0 < y < height - 1])
    seed = seed_from(query["seed"])
    ends = settle_before_carving(grid, query, seed, method == "POST")
    make = fill if tiles else carve
    if "difficulty" in query:
        count = min(max(2**20 // len(grid.number), 5), 64)
        seeds = [Stream(seed, CANDIDATES).at(i) for i in range(count)]
        seeds.sort(key=lambda candidate: effort(grid, *make(grid, query, candidate, ends)))
        seed = seeds[(int(query["difficulty"]) * (count - 1) + 50) // 100]
    ends = make(grid, query, seed, ends)

    def value(cell: Point) -> int:
        if tiles or cell not in grid.exits:
            return int(cell not in grid.exits) if tiles else -1
        return sum(1 << k for k, other in grid.exits[cell].items() if (cell, other) in grid.links)

    return [[[value(cell) for cell in row] for row in grid.rows], *map(list, ends)]


def hash_of(maze: list[Any]) -> str:
    hashed = 0xCBF29CE484222325
    for byte in " ".join(json.dumps(part, separators=(",", ":")) for part in maze).encode():
        hashed = (hashed ^ byte) * 0x100000001B3 % 2**64
    return f"{hashed:016x}"


if __name__ == "__main__":
    for line in sys.stdin:
        print(hash_of(maze_for(*line.split())), line.strip())
