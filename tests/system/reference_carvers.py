"""Each generator of docs/seeds.md, the way that a textbook would write it."""

from collections.abc import Callable, Iterator

from reference_grid import Grid, Point, Stream, flood, high, low


def unvisited(grid: Grid, cell: Point, visited: set[Point]) -> list[Point]:
    return [other for other in grid.neighbors(cell) if other not in visited]


def advance(grid: Grid, stream: Stream, cell: Point, visited: set[Point]) -> Point:
    other = stream.pick(unvisited(grid, cell, visited))
    grid.link(cell, other)
    visited.add(other)
    return other


def attach(grid: Grid, stream: Stream, cell: Point, visited: set[Point]) -> None:
    grid.link(cell, stream.pick([other for other in grid.neighbors(cell) if other in visited]))
    visited.add(cell)


def backtracker(grid: Grid, stream: Stream, _bias: int) -> None:
    stack = [grid.cells[0]]
    visited = set(stack)
    while stack:
        if unvisited(grid, stack[-1], visited):
            stack.append(advance(grid, stream, stack[-1], visited))
        else:
            stack.pop()


def hunt_and_kill(grid: Grid, stream: Stream, _bias: int) -> None:
    full = grid.shape == "square" and len(grid.cells) == len(grid.number)
    full = full and grid.levels == 1 and not any(grid.wraps)
    order = grid.cells if full else list(flood(grid.cells[0], grid.neighbors))
    cell = order[0]
    visited = {cell}
    while len(visited) < len(order):
        if unvisited(grid, cell, visited):
            cell = advance(grid, stream, cell, visited)
        else:
            cell = next(other for other in order if other not in visited)
            attach(grid, stream, cell, visited)


def prim(grid: Grid, stream: Stream, _bias: int) -> None:
    cell = stream.pick(grid.cells)
    visited = {cell}
    frontier: list[Point] = []
    while len(visited) < len(grid.cells):
        frontier += [other for other in unvisited(grid, cell, visited) if other not in frontier]
        index = stream.below(len(frontier))
        cell, frontier[index] = frontier[index], frontier[-1]
        frontier.pop()
        attach(grid, stream, cell, visited)


def growing_tree(grid: Grid, stream: Stream, bias: int) -> None:
    first = stream.pick(grid.cells)
    active: list[Point | None] = [first]
    visited = {first}
    while len(visited) < len(grid.cells):
        draw = stream.draw()
        index = -1 if low(draw, 100) < bias else high(draw, len(active))
        while (cell := active[index]) is None:
            index = stream.below(len(active))
        if unvisited(grid, cell, visited):
            active.append(advance(grid, stream, cell, visited))
            continue
        active[index] = None
        while active[-1] is None:
            active.pop()
        if active.count(None) > len(active) // 8:
            active = [entry for entry in active if entry is not None]


def kruskal(grid: Grid, stream: Stream, _bias: int) -> None:
    b, a = divmod(stream.draw(), 2**32)

    def weight(wall: int) -> int:
        x = (wall + a) * 0x7FEB352D % 2**32
        x = ((x ^ x >> 16) + b) * 0x846CA68B % 2**32
        return (x ^ x >> 16) * 0x7FEB352D % 2**32

    region = {cell: {cell} for cell in grid.cells}
    for _, cell, other in sorted((weight(8 * grid.number[cell] + k), cell, other)
                                 for cell in grid.cells for k, other in grid.exits[cell].items()
                                 if grid.number[other] > grid.number[cell]):
        if other not in region[cell]:
            grid.link(cell, other)
            merged = region[cell] | region[other]
            region.update(dict.fromkeys(merged, merged))


def walker(grid: Grid, stream: Stream) -> Callable[[Point], Point]:
    def all_rolls(bits: int) -> Iterator[int]:
        while True:
            draw = stream.draw()
            yield from ((draw >> bits * i) % 2**bits for i in range(64 // bits))

    rolls = all_rolls(2 if grid.shape in ("square", "triangle") and grid.levels == 1 else 3)
    return lambda cell: grid.exits[cell][next(k for k in rolls if k in grid.exits[cell])]


def aldous_broder(grid: Grid, stream: Stream, _bias: int) -> None:
    step, cell = walker(grid, stream), grid.middle()
    visited = {cell}
    while len(visited) < len(grid.cells):
        last, cell = cell, step(cell)
        if cell not in visited:
            grid.link(last, cell)
            visited.add(cell)


def wilson(grid: Grid, stream: Stream, _bias: int) -> None:
    step, visited = walker(grid, stream), {grid.middle()}
    for first in grid.cells:
        walk = [first]
        while walk[-1] not in visited:
            cell = step(walk[-1])
            walk = walk[:walk.index(cell) + 1] if cell in walk else walk + [cell]
        visited.update(walk)
        for pair in zip(walk, walk[1:]):
            grid.link(*pair)


def binary_tree(grid: Grid, stream: Stream, _bias: int) -> None:
    for number, (x, y, _) in list(enumerate(grid.cells))[1:]:
        north = x == 0 or (y > 0 and stream.at(number // 64) >> number % 64 & 1)
        grid.link((x, y, 0), (x, y - 1, 0) if north else (x - 1, y, 0))


def sidewinder(grid: Grid, stream: Stream, _bias: int) -> None:
    coins = first = 0
    for x, y, _ in grid.cells:
        last = x == grid.width - 1
        if y > 0 and x % 64 == 0 and not last:
            coins = stream.draw()
        if not last and not coins >> x % 64 & 1:
            grid.link((x, y, 0), (x + 1, y, 0))
        elif y > 0:
            door = stream.pick(range(first, x + 1))
            grid.link((door, y, 0), (door, y - 1, 0))
            first = 0 if last else x + 1


def eller(grid: Grid, stream: Stream, _bias: int) -> None:
    sets = list(range(grid.width))
    draw = 0
    for number, (x, y, _) in enumerate(grid.cells):
        last_row = y == grid.height - 1
        draw = stream.draw() if x % 32 == 0 else draw >> 2
        if (last_row or draw & 1) and x + 1 < grid.width and sets[x] != sets[x + 1]:
            grid.link((x, y, 0), (x + 1, y, 0))
            sets = [sets[x] if label == sets[x + 1] else label for label in sets]
        if draw & 2 and sets.count(sets[x]) > 1 and not last_row:
            sets[x] = grid.width + number
        elif not last_row:
            grid.link((x, y, 0), (x, y + 1, 0))


def division(grid: Grid, stream: Stream, _bias: int) -> None:
    def divide(xs: range, ys: range) -> None:
        cells = [(x, y, 0) for y in ys for x in xs]
        draw = stream.at(grid.number[cells[0]] * 2**32 + grid.number[cells[-1]])
        if len(xs) == 1 or len(ys) == 1:
            for pair in zip(cells, cells[1:]):
                grid.link(*pair)
        elif len(xs) + draw % 2 > len(ys):
            wall, y = high(draw, len(xs) - 1) + 1, ys[low(draw, len(ys))]
            grid.link((xs[wall - 1], y, 0), (xs[wall], y, 0))
            divide(xs[:wall], ys)
            divide(xs[wall:], ys)
        else:
            wall, x = high(draw, len(ys) - 1) + 1, xs[low(draw, len(xs))]
            grid.link((x, ys[wall - 1], 0), (x, ys[wall], 0))
            divide(xs, ys[:wall])
            divide(xs, ys[wall:])

    divide(range(grid.width), range(grid.height))


CARVERS = {carver.__name__.replace("_", "-"): carver
           for carver in (backtracker, hunt_and_kill, prim, growing_tree, kruskal, aldous_broder,
                          wilson, binary_tree, sidewinder, eller, division)} | {"puzzle": kruskal}
