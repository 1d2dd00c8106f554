"""The puzzles of docs/seeds.md. Each swap is judged by scoring the whole maze afresh."""

from reference_grid import Grid, Point, Stream, high, low

Swap = tuple[tuple[Point, Point], tuple[Point, Point]]  # what opens, and what closes


class Tree:
    """A maze as it is at one moment, seen from its start."""

    def __init__(self, grid: Grid, start: Point, goal: Point) -> None:
        self.grid = grid
        self.back: dict[Point, Point] = {}
        self.onward: dict[Point, list[Point]] = {}
        queue = [start]
        for cell in queue:
            self.onward[cell] = [other for other in grid.passages(cell)
                                 if other != self.back.get(cell)]
            self.back.update(dict.fromkeys(self.onward[cell], cell))
            queue += self.onward[cell]
        self.solution = [goal]
        while self.solution[0] != start:
            self.solution.insert(0, self.back[self.solution[0]])
        self.place = {cell: i for i, cell in enumerate(self.solution)}

    def climb(self, cell: Point) -> tuple[list[Point], int]:
        """The cells of its branch on the way back, and the place where that meets the solution."""
        cells = []
        while cell not in self.place:
            cells.append(cell)
            cell = self.back[cell]
        return cells, self.place[cell]

    def draw_swap(self, cell: Point, reroutes: bool, stream: Stream) -> Swap | None:
        grid, draw = self.grid, stream.draw()
        walls = [other for other in grid.neighbors(cell) if other not in grid.passages(cell)]
        if not walls:
            return None
        other = walls[high(draw, len(walls))]
        (own, last), (others, first) = self.climb(cell), self.climb(other)
        if len(own) > 32:
            cuts = [cell]
        elif reroutes:
            cuts = self.solution[first + 1:last + 1][::-1]
            if len(cuts) > 24 or any(cut[2] != self.back[cut][2] for cut in cuts):
                return None
        else:
            cuts = [cut for cut in own if cut not in others]
        if len(others) > 32 or not cuts:
            return None
        cut = cuts[low(draw, len(cuts))]
        parent = self.back[cut]
        is_tunnel = cut[2] == parent[2] and parent not in grid.beside(cut).values()
        if is_tunnel or grid.crossings & {cut, parent}:
            return None
        return (cell, other), (cut, parent)

    def swapped(self, swap: Swap) -> "Tree":
        self.grid.link(*swap[0])
        self.grid.unlink(*swap[1])
        return Tree(self.grid, self.solution[0], self.solution[-1])

    def undo(self, swap: Swap) -> None:
        self.grid.unlink(*swap[0])
        self.grid.link(*swap[1])


def spread(tree: Tree, stream: Stream) -> Tree:
    grid = tree.grid
    stack = [cell for cell in grid.cells if cell in tree.place]
    while stack:
        origin = stack.pop()
        for _ in range(12):
            if origin not in tree.place:
                break
            cell = origin
            for _ in range(stream.below(4)):
                cell = stream.pick(grid.neighbors(cell))
            if not (swap := tree.draw_swap(cell, True, stream)):
                continue
            (own, last), (_, first) = tree.climb(cell), tree.climb(swap[0][1])
            after = tree.swapped(swap)
            if gain := max(len(after.solution) - len(tree.solution), 0):
                stack += [new for new in after.solution[first:last + gain + 1][::-1]
                          if new not in stack]
            if gain or len(own) > 32:
                tree = after
            else:
                tree.undo(swap)
    return tree


def chance(wrong: int, right: int) -> int:
    return 17 if wrong < right else 3 if wrong > right else 10


def goes_straight(grid: Grid, cell: Point) -> bool:
    ways = [k for k, other in grid.exits[cell].items() if (cell, other) in grid.links]
    back = next(k for k, other in grid.exits[grid.exits[cell][ways[0]]].items() if other == cell)
    return set(ways) == {ways[0], back}


def score(tree: Tree, difficulty: int, figure: dict[Point, int]) -> int:
    """Multiplied by 60 for each cell, which keeps it whole."""
    grid, count, distance = tree.grid, len(tree.grid.cells), tree.grid.distance
    twigs = forks = 0

    def follow(cell: Point, depth: int) -> int:
        nonlocal twigs
        onward = tree.onward[cell] if depth < 24 else []
        depths = sorted(follow(other, depth + 1) for other in onward)
        if len(depths) > 1:
            twigs += 1 + min(depths[-2] - depth, 3)
        return max(depths, default=depth)

    traps: dict[Point, list[tuple[Point, int]]] = {}
    for cell in tree.solution:
        depths = {other: follow(other, 1) for other in tree.onward[cell] if other not in tree.place}
        forks += min(max(depths.values(), default=1), 3) - 1
        traps[cell] = [(other, 3 * depth + min(depth, count.bit_length() + 3) - 4)
                       for other, depth in depths.items() if depth >= 6]
    totals = []
    for way in (tree.solution, tree.solution[::-1]):
        nearest = straightest = 0
        for before, here, right in zip(way[:1] + way, way, way[1:]):
            for trap, worth in traps[here]:
                nearest += worth * chance(distance(trap, way[-1]), distance(right, way[-1]))
                straightest += worth * chance(*(2 * distance(to, here) - distance(to, before)
                                                for to in (trap, right)))
        totals += [nearest, straightest]
    target = (count - len(figure)) * difficulty * (difficulty + 50) // 260
    misses = sum((target - total) ** 2 for total in totals)
    if figure:
        bonus = (50 * forks + sum((-600, 600, 1200)[figure.get(cell, 0)] for cell in tree.solution)
                 - 150 * sum(len(grid.passages(cell)) == 1 for cell in grid.cells))
    else:
        misses += (150 * (3 + count * (52 - difficulty // 5) // 100 - len(tree.solution))) ** 2
        bonus = ((50 - 40 * difficulty // 100) * forks + 28 * difficulty // 100 * twigs
                 - 40 * difficulty // 100 * sum(goes_straight(grid, c) for c in tree.solution))
    return 60 * count * bonus - misses


def anneal(tree: Tree, stream: Stream, difficulty: int, figure: dict[Point, int]) -> None:
    cells = tree.grid.cells
    current = score(tree, difficulty, figure)
    for cell in cells * (24 + min(16000 // len(cells), 100)):
        draw = stream.draw()
        if swap := tree.draw_swap(cell, high(draw, 5) < 2, stream):
            zeros = next(bit for bit in range(32) if bit == 31 or draw >> bit & 1)
            after = tree.swapped(swap)
            new = score(after, difficulty, figure)
            if new + 60 * len(cells) * 30 * zeros >= current:
                tree, current = after, new
            else:
                tree.undo(swap)
