"""The hidden figures of docs/seeds.md, up to where annealing begins."""

from reference_grid import EAST, NORTH, SOUTH, WEST, Grid, Point, Stream, flood, high, low
from reference_puzzles import Tree


def join_pieces(grid: Grid, figure: set[Point], stream: Stream) -> None:
    queue = [cell for cell in grid.cells if cell in figure]
    piece = {cell: min(flood(cell, lambda at: [other for other in grid.neighbors(at)
                                               if other in figure])) for cell in queue}
    joined = {name: {name} for name in piece.values()}
    came_from: dict[Point, Point] = {}
    while queue:
        index = stream.below(len(queue))
        cell, queue[index] = queue[index], queue[-1]
        queue.pop()
        for other in grid.neighbors(cell):
            if other not in piece:
                piece[other], came_from[other] = piece[cell], cell
                queue.append(other)
            elif piece[other] not in joined[piece[cell]]:
                both = joined[piece[cell]] | joined[piece[other]]
                joined.update(dict.fromkeys(both, both))
                for end in (cell, other):
                    while end in came_from:
                        figure.add(end)
                        end = came_from[end]


def lay_first_path(grid: Grid, figure: set[Point], start: Point, goal: Point) -> None:
    pairs = [(cell, other) for cell in grid.cells for other in grid.neighbors(cell)
             if {cell, other} <= figure]
    carved, grid.links = [pair for pair in pairs if pair in grid.links], set()
    for cell, other in carved + pairs:
        if other not in flood(cell, grid.passages):
            grid.link(cell, other)
    solution, grid.links = Tree(grid, start, goal).solution, set()
    for pair in zip(solution, solution[1:]):
        grid.link(*pair)


def count_of(grid: Grid, figure: set[Point], cell: Point) -> int:
    exits = grid.exits[cell]
    is_thin = any(other in figure and not any(
        {exits.get(side), grid.exits[other].get(side)} <= figure for side in (k ^ 1, k ^ 2))
        for k, other in exits.items())
    return 2 if is_thin else 1


def bend_all(grid: Grid, counts: dict[Point, int], enough: int, stream: Stream) -> None:
    steps = [(cell, k) for cell in grid.cells for k in (SOUTH, EAST)
             if (cell, grid.exits[cell].get(k)) in grid.links]
    while steps:
        draw = stream.draw()
        index = -1 - high(draw, min(len(steps), 6))
        (cell, k), steps[index] = steps[index], steps[-1]
        steps.pop()
        sides = [k ^ 2, k ^ 1] if low(draw, 2) else [k ^ 1, k ^ 2]
        for side in (side for side in sides if side in grid.exits[cell]):
            first = grid.exits[cell][side]
            second = grid.exits[first][k]
            if (not grid.passages(first) and not grid.passages(second)
                    and counts.get(first, 0) + counts.get(second, 0) >= enough):
                grid.unlink(cell, grid.exits[cell][k])
                for at, way in (cell, side), (first, k), (second, side ^ 3):
                    grid.link(at, grid.exits[at][way])
                    steps.append((at, way))
                break


def flip_corners(grid: Grid, counts: dict[Point, int], stream: Stream) -> None:
    for cell in grid.cells:
        ways = {k for k, other in grid.exits[cell].items() if (cell, other) in grid.links}
        if not (ways & {SOUTH, NORTH} and ways & {WEST, EAST}):
            continue
        a, b = grid.passages(cell)
        across = (a[0] + b[0] - cell[0], a[1] + b[1] - cell[1], 0)
        if (not grid.passages(across) and counts.get(across, 0) >= counts.get(cell, 0)
                and stream.below(2) == 0):
            for end in a, b:
                grid.unlink(cell, end)
                grid.link(across, end)


def hide(grid: Grid, mask: list[Point], start: Point, goal: Point,
         stream: Stream) -> dict[Point, int]:
    """Rebuilds the maze, and returns what each cell of the joined figure counts."""
    figure = {*mask, start, goal}
    join_pieces(grid, figure, stream)
    lay_first_path(grid, figure, start, goal)
    counts = {cell: count_of(grid, figure, cell) for cell in figure}
    for turn in range(32):
        bend_all(grid, counts, 1 if turn == 16 else 2, stream)
        flip_corners(grid, counts, stream)
    stack = [cell for cell in grid.cells if grid.passages(cell)]
    while stack:
        if free := [other for other in grid.neighbors(stack[-1]) if not grid.passages(other)]:
            stack.append(stream.pick(free))
            grid.link(stack[-2], stack[-1])
        else:
            stack.pop()
    return counts
