"""Least costs, judged by scipy's Dijkstra."""

import json
import math
import unittest
from typing import Any

import numpy
from harness import Server
from scipy import sparse
from scipy.sparse.csgraph import dijkstra


def least_costs(graph: dict[str, Any], costs: Any, diagonal: float) -> Any:
    """From the start to each cell of a document in encoding=graph."""
    cells, links = graph["cells"], numpy.array(graph["links"]).reshape(-1, 2)
    entering = numpy.array([cost_at(costs, cell) for cell in cells])
    sources, targets = numpy.r_[links[:, 0], links[:, 1]], numpy.r_[links[:, 1], links[:, 0]]
    points = numpy.array(cells)
    slanted = (points[sources] != points[targets]).all(axis=1)
    weights = entering[targets] * numpy.where(slanted, diagonal, 1)
    matrix = sparse.csr_matrix((weights, (sources, targets)), shape=(len(cells), len(cells)))
    return dijkstra(matrix, indices=cells.index(graph["start"]))


def cost_at(costs: Any, point: list[int]) -> Any:
    for coordinate in reversed(point):
        costs = costs[coordinate]
    return costs


class Terrain(unittest.TestCase):
    def setUp(self) -> None:
        self.server = self.enterContext(Server())
        self.random = numpy.random.default_rng(18)

    def costs_like(self, grid: Any, span: tuple[float, float]) -> Any:
        if isinstance(grid, list):
            return [self.costs_like(part, span) for part in grid]
        return 10 ** self.random.uniform(*span)

    def check(self, query: str, diagonal: float = 1) -> None:
        maze = self.server.call(f"/maze?{query}").json
        span = [(-3, 6), (-3, -2), (0, 1), (5, 6)][self.random.integers(4)]
        maze["costs"] = self.costs_like(maze["grid"], span)
        graph = self.server.call("/solve?encoding=graph", json.dumps(maze)).json
        least = least_costs(graph, maze["costs"], diagonal)[graph["cells"].index(graph["goal"])]
        for solver in ("", "dijkstra"):
            reply = self.server.call(f"/solve?solver={solver}", json.dumps(maze))
            solution = reply.json["solution"]
            if math.isinf(least):
                self.assertIsNone(solution, query)
                continue
            self.assertTrue(solution["shortest"])
            self.assertAlmostEqual(solution["cost"] / least, 1, 12, query)
            proposal = json.dumps({"maze": maze, "path": solution["path"]})
            self.assertTrue(self.server.call("/verify", proposal).json["optimal"], query)

    def test_tiles_under_each_rule(self) -> None:
        for seed in range(120):
            corners = ("squeeze", "cut", "avoid")[seed % 3]
            rule = ("moves=4", f"corners={corners}", f"corners={corners}&diagonal_cost=sqrt2")
            self.check(f"algorithm=random-fill&density=22&size=25x17&seed={seed}"
                       f"&{rule[seed // 3 % 3]}", math.sqrt(2) if seed // 3 % 3 == 2 else 1)

    def test_cells_of_every_kind(self) -> None:
        kinds = ["shape=hex", "shape=triangle", "shape=polar", "shape=upsilon", "levels=3",
                 "wrap=both", "weave=80", "outline=heart", "inner=4"]
        for seed in range(72):
            self.check(f"size=12&braid=90&seed={seed}&{kinds[seed % len(kinds)]}")
