"""Many queries of one map, and weighted grids, beside their baselines.

Usage: paths.py [FOLDER]   It may hold Moving AI maps, each with its .scen file.
"""

import json
import re
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy
from bench import HERE, fetch, in_turns, seconds, table
from harness import Server
from scipy import sparse

Query = list[int]


def solve_ms(server: Server, target: str, body: str) -> float:
    timing = server.call(target, body).headers["Server-Timing"]
    return float(re.findall(r"solve;dur=([\d.]+)", timing)[0])


def made_up_maps(server: Server) -> Iterator[tuple[str, list[str], list[Query]]]:
    random = numpy.random.default_rng(1)
    for name, recipe in (("10% random, 512×512", "algorithm=random-fill&density=10&size=510"),
                         ("Maze, corridors of 8", "size=56&encoding=tiles&corridor=8"),
                         ("Cave, 512×512", "algorithm=cave&size=512")):
        walls = numpy.array(server.call(f"/maze?seed=1&{recipe}").json["grid"])
        ends = random.choice(numpy.argwhere(walls.T == 0), (2000, 2)).reshape(-1, 4)
        yield name, ["".join(".@"[tile] for tile in row) for row in walls], ends.tolist()


def published_maps(folder: Path) -> Iterator[tuple[str, list[str], list[Query]]]:
    for file in sorted(folder.glob("*.map")):
        lines = Path(f"{file}.scen").read_text().splitlines()[1:]
        queries = [list(map(int, line.split()[-5:-1])) for line in lines if line]
        yield file.stem, file.read_text().splitlines()[4:], queries


def queries_row(server: Server, name: str, rows: list[str], queries: list[Query]) -> list[object]:
    text = f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n" + "\n".join(rows)
    body = json.dumps({"maze": text, "queries": [{"start": each[:2], "goal": each[2:]}
                                                 for each in queries]})

    def together(options: str) -> float:
        return 1e6 * seconds(lambda: fetch(server, f"/solve?{options}", body)) / len(queries)

    def singly() -> float:
        return 1000 * statistics.mean(
            solve_ms(server, "/solve?grid=false&start={},{}&goal={},{}".format(*each), text)
            for each in queries[::len(queries) // 50])

    ours = in_turns(lambda: together("path=false"), lambda: together(""),
                    lambda: together("path=false&moves=4"), singly, rounds=5)
    theirs = subprocess.run(["node", HERE / "paths.mjs"], check=True, capture_output=True,
                            input=json.dumps({"rows": rows, "queries": queries}), text=True)
    jumps, l1 = map(float, theirs.stdout.split())
    return [name, *(f"{each:,.0f}" for each in (*ours[:2], ours[3], jumps, ours[2], l1))]


def weighted_row(server: Server, name: str, costs: numpy.ndarray) -> list[object]:
    cells = numpy.arange(costs.size).reshape(costs.shape)
    near = numpy.r_[cells[:-1].ravel(), cells[:, :-1].ravel()]
    far = numpy.r_[cells[1:].ravel(), cells[:, 1:].ravel()]
    sources, targets = numpy.r_[near, far], numpy.r_[far, near]
    matrix = sparse.csr_matrix((costs.ravel()[targets].astype(float), (sources, targets)))
    body = json.dumps({"grid": (costs * 0).astype(int).tolist(), "costs": costs.tolist()})
    ours, whole, theirs = in_turns(
        lambda: solve_ms(server, "/solve", body),
        lambda: 1000 * seconds(lambda: fetch(server, "/solve", body)),
        lambda: 1000 * seconds(lambda: sparse.csgraph.dijkstra(matrix, indices=0)), rounds=5)
    return [name, f"{ours:.0f}", f"{whole:.0f}", f"{theirs:.0f}", f"{theirs / ours:.1f}×"]


def main() -> None:
    random = numpy.random.default_rng(1)
    with Server("--log", "off") as server:
        maps = [*(each for folder in sys.argv[1:] for each in published_maps(Path(folder))),
                *made_up_maps(server)]
        table("µs a query | `queries` | With paths | Asked singly | `pathfinding` "
              "| `queries`, 4 moves | `l1-path-finder`",
              (queries_row(server, *each) for each in maps))
        table("1000×1000, ms | Search | Whole request | scipy's search | Speed-up", [
            weighted_row(server, "Costs of 1 to 9", random.integers(1, 10, (1000, 1000))),
            weighted_row(server, "Costs of 0.001 to 1,000,000",
                         (10 ** random.uniform(-3, 6, (1000, 1000))).round(3))])


if __name__ == "__main__":
    main()
