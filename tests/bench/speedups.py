"""Many queries, batches and two single mazes, in turns with the last release.

Usage: speedups.py [FOLDER]   It may hold Moving AI's random512-10-0.map and its .scen file.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy
from bench import SEEDS, fetch, phase_ms, released_program, seconds, table
from harness import Server, cpu_seconds

QUERIES = 2000
ROUNDS = 7
SCATTERED = "random512-10-0.map"

# Does the work on a server, and gives its milliseconds.
Work = Callable[[Server], float]


def asking(maze: object, queries: object, options: str = "") -> Work:
    body = json.dumps({"maze": maze, "queries": queries}, separators=(",", ":")).encode()
    return lambda server: 1000 * seconds(lambda: fetch(server, f"/solve?{options}", body))


def random_queries(floor: numpy.ndarray) -> list[dict[str, list[int]]]:
    ends = numpy.random.default_rng(1).choice(numpy.argwhere(floor.T), (QUERIES, 2))
    return [{"start": start, "goal": goal} for start, goal in ends.tolist()]


def terrain(options: str) -> Work:
    costs = numpy.random.default_rng(1).integers(1, 10, (16, 16)).repeat(16, 0).repeat(16, 1)
    return asking({"grid": (0 * costs).tolist(), "costs": costs.tolist()}, random_queries(costs),
                  options)


def cells(server: Server, recipe: str, options: str) -> Work:
    maze = json.loads(fetch(server, f"/maze?size=300&seed=1&solution=false&{recipe}"))
    return asking(maze, random_queries(numpy.ones((300, 300))), options)


def scattered(folder: Path | None) -> tuple[str, Work]:
    if folder and (folder / SCATTERED).exists():
        return "Moving AI's `random512-10-0`", asking(
            (folder / SCATTERED).read_text(), (folder / f"{SCATTERED}.scen").read_text(),
            "path=false")
    floor = numpy.random.default_rng(1).random((512, 512)) >= 0.1
    rows = "\n".join("".join("@."[int(tile)] for tile in row) for row in floor)
    return "The same of 10% random obstacles, 512×512", asking(
        f"type octile\nheight 512\nwidth 512\nmap\n{rows}", random_queries(floor), "path=false")


def phase(query: str, name: str) -> Work:
    return lambda server: sum(phase_ms(server, f"{query}&seed={seed}", name)
                              for seed in range(SEEDS)) / SEEDS


def batch(query: str, *options: str) -> Work:
    def download(server: Server) -> None:
        subprocess.run(["curl", "-sSf", "--noproxy", "*", *options,
                        f"http://127.0.0.1:{server.port}/mazes?seed=1&{query}"],
                       stdout=subprocess.DEVNULL, check=True)

    return lambda server: 1000 * seconds(partial(download, server))


def all_work(server: Server, folder: Path | None) -> Iterator[tuple[str, Work]]:
    yield "2,000 queries of 256×256 terrain, in patches of cost 1 to 9", terrain("path=false")
    yield "The same, with paths", terrain("")
    yield "2,000 queries of a perfect 300×300 maze of cells", cells(server, "", "path=false")
    yield "The same of hexagons, at `braid=50`", cells(server, "shape=hex&braid=50", "path=false")
    yield "The same, with paths", cells(server, "shape=hex&braid=50", "")
    yield scattered(folder)
    tiles = "size=500&braid=50&encoding=tiles&moves=8&diagonal_cost=sqrt2"
    yield f"A* on `{tiles}`", phase(f"{tiles}&solver=astar", "solve")
    yield "Generating `size=1000&outline=heart`", phase("size=1000&outline=heart", "generate")
    tokens = "count=30000&size=8&include=tokens"
    yield "30,000 gzipped 8×8 mazes with tokens", batch(tokens, "--compressed")
    yield "The same, with `unique=true`", batch(f"{tokens}&unique=true", "--compressed")
    yield "3,000 images of 224×224, as tar", batch("count=3000&format=tar&pixels=224")


def row(name: str, work: Work, old: Server, new: Server) -> list[str]:
    def measure(server: Server) -> tuple[float, float]:
        before = cpu_seconds(server.process.pid)
        return work(server), cpu_seconds(server.process.pid) - before

    # Other work only ever adds time, so each counts with its best of the rounds.
    (then, cpu_then), (now, cpu_now) = numpy.min(
        [[measure(old), measure(new)] for _ in range(ROUNDS)], axis=0)
    return [name, f"{then:,.0f}", f"{now:,.0f}", f"{then / now:.2f}×", f"{cpu_then / cpu_now:.2f}×"]


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else None
    options = ("--log", "off", "--timeout", "60")
    with Server(*options, program=released_program()) as old, Server(*options) as new:
        table("Work | 1.1.0, ms | Now, ms | Speed-up | Less CPU time",
              (row(name, work, old, new) for name, work in all_work(new, folder)))


if __name__ == "__main__":
    main()
