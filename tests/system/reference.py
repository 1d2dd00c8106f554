"""The maze that docs/seeds.md prescribes for a query.

As a program, it reads lines of "METHOD TARGET" and prints them as lines of known_answers.txt.
"""

import json
import sys
from copy import deepcopy
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import reference_figures as figures
import reference_kinds as kinds
import reference_masks as masks
import reference_puzzles as puzzles
from reference_carvers import CARVERS
from reference_grid import (BRAIDING, CANDIDATES, CARVING, COMPASS, GOAL, PUZZLE, START, Grid,
                            Point, Stream, flood, high, low, seed_from)

HEART = [" ##### ##### ", "#############", "#### ### ####", " ########### ", "   #######   ",
         "     ###     "]
Ends = list[Any]  # the start and the goal, each a point or the keyword that is yet to settle it


def usual_ends(grid: Grid, query: dict[str, str], settled: list[Point], mask: list[Point]) -> Ends:
    usual = [grid.cells[0], grid.cells[-1]]
    if grid.shape == "polar":
        usual = [grid.rows[-1][0], (0, 0, 0)]
    elif "reveal" in query:
        usual = [(0, min(mask)[1], 0), (grid.width - 1, max(mask)[1], 0)]
    elif "letters" in query:
        usual = [min(grid.cells), max(grid.cells)]
    elif mask:
        is_puzzle = query.get("algorithm") == "puzzle"

        def farthest(origin: Point) -> Point:
            if not is_puzzle:
                return list(flood(origin, grid.neighbors))[-1]
            return max((cell for cell in grid.cells if cell[2] == 0),
                       key=lambda cell: grid.distance(origin, cell))

        settled = settled or ([grid.middle()] if "inner" in query else [])
        found = farthest((settled or ([grid.middle()] if is_puzzle else grid.cells))[0])
        other = found if settled else farthest(found)
        usual = sorted([found, other], key=grid.number.__getitem__)
    if "inner" in query or (all(grid.wraps) and not mask):
        usual[1] = grid.middle()
    return [(*usual[0][:2], 0), (*usual[1][:2], grid.levels - 1)]


def settle_before_carving(grid: Grid, query: dict[str, str], seed: int, mask: list[Point]) -> Ends:
    fallback = "farthest" if "unicursal" in query else "default"
    ends: Ends = [query.get(name, fallback) for name in ("start", "goal")]
    ends = [(*grid.middle()[:2], level) if end == "center"
            else (*map(int, end.split(",")), 0)[:3] if "," in end else end
            for end, level in zip(ends, (0, grid.levels - 1))]
    usual = usual_ends(grid, query, [end for end in ends if isinstance(end, tuple)], mask)
    for i in range(2):
        if ends[i] == "default":
            ends[i] = usual[1 - i] if usual[i] == ends[1 - i] else usual[i]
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


def braid(grid: Grid, seed: int, percent: int) -> None:
    walls = {cell: [other for other in grid.neighbors(cell) if other not in grid.passages(cell)]
             for cell in grid.cells if len(grid.passages(cell)) == 1}
    for cell, others in walls.items():
        draw = Stream(seed, BRAIDING).at(grid.number[cell])
        if others and high(draw, 100) < percent:
            grid.link(cell, others[low(draw, len(others))])


def is_tuned(query: dict[str, str]) -> bool:
    return query.get("algorithm") == "puzzle" or "reveal" in query


def mislead(grid: Grid, query: dict[str, str], seed: int, ends: Ends, mask: list[Point]) -> None:
    start, goal = settle_farthest(grid, ends, False)
    if start == goal:
        return
    stream = Stream(seed, PUZZLE)
    figure = figures.hide(grid, mask, start, goal, stream) if "reveal" in query else {}
    tree = puzzles.Tree(grid, start, goal)
    puzzles.anneal(tree if figure else puzzles.spread(tree, stream), stream,
                   int(query.get("difficulty", 50)), figure)


def carve(grid: Grid, query: dict[str, str], seed: int, room: kinds.Exits, ends: Ends,
          mask: list[Point]) -> None:
    carver = CARVERS[query.get("algorithm", "backtracker")]
    carver(grid, Stream(seed, CARVING), int(query.get("bias", 50)))
    if grid.levels > 1:
        kinds.force_descent(grid)
    if "weave" in query:
        kinds.weave(grid, seed, int(query["weave"]))
    if is_tuned(query):
        outside = [kinds.door_of(room, seed)[1] if end in room else end for end in ends]
        mislead(grid, query, seed, outside, mask)
    if "unicursal" not in query:
        braid(grid, seed, int(query.get("braid", 0)))
    if room:
        kinds.open_room(grid, room, seed)


def connect_tiles(grid: Grid, floor: set[Point], query: dict[str, str]) -> None:
    needed = ["squeeze", "cut", "avoid"].index(query.get("corners", "squeeze"))
    grid.keep(list(floor))
    grid.exits = {(x, y, 0): {k: (x + dx, y + dy, 0)
                              for k, (dx, dy) in enumerate(COMPASS[:int(query.get("moves", 8))])
                              if (x + dx, y + dy, 0) in floor
                              and ((x + dx, y, 0) in floor) + ((x, y + dy, 0) in floor) >= needed}
                  for x, y, _ in floor}
    grid.links = {(cell, other) for cell in floor for other in grid.neighbors(cell)}


def fill(grid: Grid, query: dict[str, str], seed: int, ends: Ends) -> Ends:
    stream = Stream(seed, CARVING)
    while True:
        floor = {(x, y, 0) for y in range(1, grid.height - 1) for x in range(1, grid.width - 1)
                 if stream.below(100) >= int(query.get("density", 50))}
        floor |= {end for end in ends if end != "farthest"}
        connect_tiles(grid, floor or {(1, 1, 0)}, query)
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


def document_of(grid: Grid, ends: Ends, tiles: bool) -> list[Any]:
    def value(cell: Point) -> int:
        if tiles or cell not in grid.exits:
            return int(cell not in grid.exits) if tiles else -1
        return sum(1 << k for k, other in grid.exits[cell].items() if (cell, other) in grid.links)

    rows = [[value(cell) for cell in row] for row in grid.rows]
    if grid.levels == 1:
        return [rows, *(end[:2] for end in ends)]
    return [[rows[first:first + grid.height] for first in range(0, len(rows), grid.height)], *ends]


def maze_for(method: str, target: str) -> list[Any]:
    """The grid, the start and the goal. A POST has HEART as its mask. A mask needs w and h."""
    query = dict(parse_qsl(urlsplit(target).query))
    tiles, labyrinth = query.get("algorithm") == "random-fill", "unicursal" in query
    width, height = (int(query.get("size") or query[name]) + 2 * tiles for name in "wh")
    shape, levels = query.get("shape", "square"), int(query.get("levels", 1))
    whole = blank = Grid(shape, width, height, levels, query.get("wrap", ""))
    if labyrinth:
        blank = Grid(shape, max(width // 2, 1), max(height // 2, 1), 1, query.get("wrap", ""))
    floor = (masks.dots(blank, HEART) if method == "POST"
             else masks.outline(blank, query["outline"]) if "outline" in query
             else masks.letters(blank, query["letters"]) if "letters" in query else [])
    if floor and "reveal" not in query:
        masks.apply_mask(blank, floor)
    if tiles:
        blank.keep([(x, y, z) for x, y, z in blank.cells
                    if 0 < x < width - 1 and 0 < y < height - 1])
    if labyrinth:
        kinds.lay_out_labyrinth(blank, whole, bool(floor))
    seed = seed_from(query["seed"])
    ends = settle_before_carving(whole, query, seed, floor)
    room = kinds.set_room_aside(blank, int(query["inner"])) if "inner" in query else {}
    kinds.place_stairs(blank, seed)

    def make(candidate: int) -> tuple[Grid, Ends]:
        grid = deepcopy(blank)
        if tiles:
            return grid, fill(grid, query, candidate, ends)
        carve(grid, query, candidate, room, ends, floor)
        if labyrinth:
            half, grid = grid, deepcopy(whole)
            kinds.split(half, grid, bool(floor))
        loops = bool(room) or (int(query.get("braid", 0)) > 0 and not labyrinth)
        return grid, settle_farthest(grid, ends, loops)

    if "difficulty" not in query or is_tuned(query):
        return document_of(*make(seed), tiles)
    count = min(max(2**20 // len(whole.number), 5), 64)
    candidates = sorted((make(Stream(seed, CANDIDATES).at(i)) for i in range(count)),
                        key=lambda maze: effort(maze[0], *maze[1]))
    return document_of(*candidates[(int(query["difficulty"]) * (count - 1) + 50) // 100], tiles)


def hash_of(maze: list[Any]) -> str:
    hashed = 0xCBF29CE484222325
    for byte in " ".join(json.dumps(part, separators=(",", ":")) for part in maze).encode():
        hashed = (hashed ^ byte) * 0x100000001B3 % 2**64
    return f"{hashed:016x}"


if __name__ == "__main__":
    for line in sys.stdin:
        print(hash_of(maze_for(*line.split())), line.strip())
