"""Measures mazed beside its baselines, and prints medians and ratios as Markdown tables."""

import http.client
import json
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy
from harness import PROGRAM, ROOT, Server, call, cpu_seconds
from nginx import Nginx
from scipy import sparse

HERE = Path(__file__).parent
MILLION = "/maze?w=1000&h=1000"
SEEDS = 5
ONE_THREAD = ("--threads", "1")
RELEASE = "8126c2f"  # 1.1.0


def table(heading: str, rows: Iterable[Iterable[object]]) -> None:
    print(f"\n| {heading} |\n|{'---|' * (heading.count('|') + 1)}")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def median_ms(action: Callable[[int], object], runs: int = SEEDS) -> float:
    return 1000 * statistics.median(seconds(lambda: action(run)) for run in range(runs))


def fetch(server: Server, target: str, body: Any = None, status: int = 200) -> bytes:
    reply = server.call(target, body)
    if reply.status != status:
        raise RuntimeError(f"{target} gave {reply.status}: {reply.body[:200]!r}")
    return reply.body


def in_turns(*measures: Callable[[], Any], rounds: int = 7) -> list[Any]:
    """The median of each, or of its parts. Taking turns shares out the machine's moods."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [numpy.median(each, axis=0) for each in zip(*results)]


def carving_baseline() -> float:
    return float(output_of("node", HERE / "carve.mjs"))


@cache
def graphs() -> list[sparse.csr_matrix]:
    def graph(document: bytes) -> sparse.csr_matrix:
        cells = numpy.array(json.loads(document)["grid"]).ravel()
        south, east = numpy.flatnonzero(cells & 1), numpy.flatnonzero(cells & 4)
        ends = numpy.r_[south, east], numpy.r_[south + 1000, east + 1]
        half = sparse.csr_matrix((numpy.ones(len(ends[0])), ends), shape=(10**6, 10**6))
        return half + half.T

    with Server() as server:
        return [graph(fetch(server, f"{MILLION}&seed={seed}")) for seed in range(SEEDS)]


def search_baseline() -> float:
    """Nanoseconds a cell for scipy to search our mazes, not counting its matrix."""
    mazes = graphs()
    return median_ms(lambda seed: sparse.csgraph.breadth_first_order(mazes[seed], 0))


def core(side: int, runs: int) -> list[dict[str, Any]]:
    lines = output_of(PROGRAM.parent / "tests/bench/core", str(side), str(runs)).splitlines()
    return [json.loads(line) for line in lines]


def core_times(side: int, runs: int) -> list[float]:
    """Each generator's, and then that of searching the first one's mazes."""
    rows = core(side, runs)
    return [row["generate"] for row in rows] + [rows[0]["solve"]]


def peak_bytes_a_cell(query: str, cells: int) -> str:
    with Server("--max-cells", "20000000", "--max-memory", "2G", "--timeout", "120") as server:
        idle = server.memory()
        fetch(server, f"/maze?{query}&seed=1")
        return f"{(server.memory('VmHWM') - idle) / cells:.1f}"


def algorithms() -> None:
    carving, small, search, large = in_turns(
        carving_baseline, lambda: core_times(1000, SEEDS), search_baseline,
        lambda: core_times(3163, 1))
    rows = [(name, f"{a:.1f}", f"{carving / a:.1f}×", f"{b:.1f}",
             *(peak_bytes_a_cell(f"size={side}&algorithm={name}", side**2)
               for side in (1000, 3163)))
            for name, a, b in zip((row["algorithm"] for row in core(1, 1)), small, large)]
    rows += [("bfs", f"{small[-1]:.1f}", f"{search / small[-1]:.1f}×", f"{large[-1]:.1f}", "", ""),
             ("@sbj42 backtracker", f"{carving:.0f}", "", "", "", ""),
             ("scipy search", f"{search:.0f}", "", "", "", "")]
    table("Algorithm | ns a cell, 1M | Against baseline | ns a cell, 10M | Bytes a cell, 1M | "
          "Bytes a cell, 10M", rows)


def npm() -> None:
    names = [row["algorithm"] for row in core(1, 1)]
    baseline, native, (first, small, whole, *carving) = in_turns(
        carving_baseline, lambda: core_times(1000, SEEDS),
        lambda: json.loads(output_of("node", HERE / "npm.mjs", ROOT / "build/npm/package", *names)))
    table("Algorithm | ns a cell, 1M | Against native | Against baseline",
          ((name, f"{own:.1f}", f"{own / theirs:.1f}× the time", f"{baseline / own:.1f}× as fast")
           for name, own, theirs in zip(names, carving, native)))
    table("Call | ms", [("Import, and a first maze", f"{first:.0f}"), ("18×10", f"{small:.3f}"),
                        ("1000×1000, solved and parsed", f"{whole:.0f}")])


def phase_ms(server: Server, query: str, phase: str) -> float:
    timing = server.call(f"/maze?{query}").headers["Server-Timing"]
    return float(re.findall(rf"{phase};dur=([\d.]+)", timing)[0])


def making_ms(server: Server, query: str) -> float:
    return statistics.median(phase_ms(server, f"{query}&seed={seed}", "generate")
                             for seed in range(SEEDS))


def organic() -> None:
    def row(server: Server, query: str) -> tuple[str, ...]:
        query = f"shape=organic&{query}"
        cells = server.call(f"/maze?{query}&seed=0&grid=false&stats=true").json["stats"]["cells"]
        phases = (min(phase_ms(server, f"{query}&seed={seed}", phase) for seed in range(SEEDS))
                  for phase in ("generate", "write"))
        return (f"`{query}`", f"{cells:,}", *(f"{ms:.1f}" for ms in phases),
                peak_bytes_a_cell(f"{query}&grid=false", cells) if cells > 10**5 else "")

    with Server("--log", "off") as server:
        table("Organic | Cells | ms to generate | ms to write | Bytes a cell",
              [row(server, query) for query in
               ("outline=cat&w=10", "size=100", "outline=cat&w=114", "size=512")])


def solids() -> None:
    def row(server: Server, query: str) -> tuple[str, ...]:
        times = (min(phase_ms(server, f"{query}&format={name}&seed={seed}", "write")
                     for seed in range(3)) for name in ("stl", "glb", "dxf"))
        size = len(fetch(server, f"/maze?{query}&format=stl&seed=0"))
        return (f"`{query}`", *(f"{ms:.0f}" for ms in times), f"{size / 1e6:.1f}")

    with Server("--log", "off") as server:
        table("ms to write | STL | GLB | DXF | MB of STL",
              [row(server, query) for query in
               ("size=100", "size=100&shape=hex", "size=100&shape=organic",
                "size=100&algorithm=cave", "size=256")])
    starting = median_ms(lambda _: output_of(PROGRAM, "maze"), 50)
    print(f"\n`mazed maze` takes {starting:.1f} ms from start to exit.")


def kinds() -> None:
    queries = ["size=1000", "size=500&levels=4", *(f"size=1000&{kind}" for kind in (
        "weave=30", "weave=100", "wrap=both", "inner=100", "unicursal=true", "shape=hex",
        "shape=upsilon"))]

    with Server("--log", "off") as server:
        times = in_turns(*(partial(making_ms, server, query) for query in queries), rounds=5)
    table("A million cells | ms to generate | Against plain | Bytes a cell",
          ((f"`{query}`", f"{ms:.0f}", f"{ms / times[0]:.1f}×",
            peak_bytes_a_cell(f"{query}&grid=false&solution=false", 10**6))
           for query, ms in zip(queries, times)))


def puzzles() -> None:
    hard = "algorithm=puzzle&difficulty=hard&size="
    queries = ["size=1000", *(f"{hard}{size}" for size in (10, 20, 40, 128, 512)),
               *(f"reveal=true&outline=cat&size={size}" for size in (40, 512))]

    def medians(query: str, size: int) -> str:
        lines = fetch(server, f"/mazes?count=101&seed=1&stats=true&size={size}&{query}")
        stats = [json.loads(line)["stats"] for line in lines.splitlines()]
        mistakes, wasted = (statistics.median(each[name] for each in stats)
                            for name in ("mistakes", "wasted"))
        return f"{mistakes:.1f}, {wasted:.0f}"

    with Server("--log", "off") as server:
        times = in_turns(*(partial(making_ms, server, query) for query in queries), rounds=1)
        table("Request | ms to generate | Against a plain million cells",
              ((f"`{query}`", f"{ms:.1f}", f"{ms / times[0]:.2f}×")
               for query, ms in zip(queries, times)))
        dial = [f"algorithm=puzzle&difficulty={each}" for each in (0, 25, 50, 75, "hard")]
        table("Medians of `mistakes`, `wasted` | 10×10 | 20×20 | 40×40",
              ((f"`{query}`", *(medians(query, size) for size in (10, 20, 40)))
               for query in ("algorithm=backtracker", "difficulty=hard", *dial)))


def levels() -> None:
    def rot_js() -> list[float]:
        return [float(ms) for ms in output_of("node", HERE / "levels.mjs").split()]

    def ours(server: Server, side: int) -> list[float]:
        return [making_ms(server, f"size={side}&algorithm={name}") for name in names]

    names = ("cave", "dungeon")
    with Server("--log", "off") as server:
        theirs, *times = in_turns(
            rot_js, *(partial(ours, server, side) for side in (200, 1000, 2000)), rounds=3)
    table("ms to generate | rot.js, 200×200 | 200×200 | Speed-up | 1000×1000 | 2000×2000",
          ((name, f"{rot:.0f}", f"{small:.2f}", f"{rot / small:.0f}×", f"{big:.1f}", f"{huge:.0f}")
           for name, rot, small, big, huge in zip(names, theirs, *times)))


def chunks() -> None:
    def billion(port: int) -> float:
        def get(index: int) -> None:
            reply = call(port, f"/maze?size=1024&seed=1&chunk={index % 31},{index // 31}"
                               "&solution=false")
            if reply.status != 200:
                raise RuntimeError(reply.body)

        with ThreadPoolExecutor(4) as clients:
            return seconds(lambda: list(clients.map(get, range(31 * 31))))

    with Server("--log", "off") as one, Server("--log", "off") as other:
        site = (f"upstream both {{ server 127.0.0.1:{one.port}; server 127.0.0.1:{other.port}; }}"
                "server { listen 127.0.0.1:PORT;"
                "location / { proxy_pass http://both; proxy_buffering off; } }")
        rows = [("One server", f"{billion(one.port):.1f}", f"{one.memory('VmHWM') / 1e6:.0f}")]
        with Nginx(site) as nginx:
            rows += [("nginx and two replicas", f"{billion(nginx.port):.1f}",
                      f"{other.memory('VmHWM') / 1e6:.0f}")]
    table("A billion cells, as 961 chunks | Seconds | A server's peak MB", rows)


def requests() -> None:
    with Server("--log", "off") as server:
        idle = server.memory() / 1e6
        documents = [fetch(server, f"{MILLION}&seed={seed}") for seed in range(SEEDS)]
        picture = fetch(server, f"{MILLION}&seed=1&format=png&cell=2")
        carving, making, search, solving = in_turns(
            carving_baseline,
            lambda: median_ms(lambda seed: fetch(server, f"{MILLION}&seed={seed}")),
            search_baseline,
            lambda: median_ms(lambda seed: fetch(server, "/solve", documents[seed])))
        book = "/mazes?format=pdf&count=50&size=20&difficulty=hard&per_page=2"
        plan = (HERE / "../../docs/books/experts.json").read_bytes()
        oversized = b"0" * (33 << 20)
        others: dict[str, Callable[[int], object]] = {
            "Read and solve a 2001×2001 PNG": lambda _: fetch(server, "/solve", picture),
            "A book of fifty hard 20×20 mazes": lambda _: fetch(server, book),
            "The book of `experts.json`": lambda _: fetch(server, "/mazes", plan),
            "A hundred puzzles for ages 4 to 8, with emoji": lambda seed: fetch(
                server, f"/mazes?format=pdf&count=100&age=4..8&seed={seed}&font=child"
                "&start_art=%F0%9F%90%AD&goal_art=%F0%9F%A7%80"),
            "Refuse `w=4294967297`": lambda _: fetch(server, "/maze?w=4294967297", None, 400),
            "Refuse 100,000 nested brackets": lambda _: fetch(server, "/solve", b"[" * 10**5, 422),
            "Drain and refuse a 33 MiB body": lambda _: fetch(server, "/solve", oversized, 413),
            "The same, chunked": lambda _: fetch(server, "/solve", iter([oversized]), 413),
        }
        table("Request | ms | Against baseline", [
            ("`GET /maze?w=1000&h=1000`", f"{making:.1f}",
             f"{making / carving:.2f}× @sbj42's carving"),
            ("`POST /solve` of that document", f"{solving:.1f}",
             f"{solving / search:.2f}× scipy's search"),
            *((name, f"{median_ms(action, 15):.1f}", "") for name, action in others.items())])
    print(f"\nIdle resident memory: {idle:.1f} MB")


def load(port: int, connections: int, duration: int = 2) -> str:
    return output_of("wrk", "-t1", f"-c{connections}", f"-d{duration}", "--latency", "-s",
                     HERE / "new_seed.lua", f"http://127.0.0.1:{port}")


def cpu_microseconds(pid: int, port: int) -> float:
    before = cpu_seconds(pid)
    report = load(port, 64, 1)
    if "Non-2xx" in report:
        raise RuntimeError(report)
    return 1e6 * (cpu_seconds(pid) - before) / int(re.findall(r"(\d+) requests in", report)[0])


def small_request_costs(*servers: Server) -> list[float]:
    """Microseconds of CPU for nginx's one worker to send a file it holds open, then each's."""
    site = ("server { listen 127.0.0.1:PORT; root FOLDER; open_file_cache max=16;"
            "keepalive_requests 1000000; }")
    with Nginx(site) as nginx:
        (nginx.folder / "maze").write_bytes(fetch(servers[0], "/maze?w=18&h=10&seed=5"))
        master = nginx.process.pid
        worker = int(Path(f"/proc/{master}/task/{master}/children").read_text())
        return in_turns(
            partial(cpu_microseconds, worker, nginx.port),
            *(partial(cpu_microseconds, each.process.pid, each.port) for each in servers),
            rounds=15)


def small_requests() -> None:
    with (tempfile.TemporaryFile() as log, Server(*ONE_THREAD, "--log", "off") as quiet,
          Server(*ONE_THREAD, log=log) as logging):
        theirs, ours, logged = small_request_costs(quiet, logging)
    table("18×10 with a new seed | µs of CPU a request | Ratio", [
        ("nginx, from a file", f"{theirs:.1f}", ""),
        ("mazed, `--log off`", f"{ours:.1f}", f"{ours / theirs:.2f}× nginx"),
        ("mazed, logging to a file", f"{logged:.1f}", f"{100 * (logged / ours - 1):+.0f}%")])


def released_program() -> Path:
    """Built once, from the repository's history."""
    folder = PROGRAM.parent / f"release-{RELEASE}"
    if not (folder / "build/mazed").exists():
        folder.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE])
        subprocess.run(["tar", "x", "-C", folder], input=archive, check=True)
        output_of(folder / "bootstrap")
    return folder / "build/mazed"


def release() -> None:
    def row(query: str, phase: str) -> tuple[str, ...]:
        """Other work only ever adds time, so each seed counts with its best of the rounds."""
        times = [[[phase_ms(server, f"{query}&seed={seed}", phase) for server in (old, new)]
                  for seed in range(SEEDS)] for _ in range(9)]
        before, now = numpy.min(times, axis=0).mean(axis=0)
        return f"`{query}`", phase, f"{before:.2f}", f"{now:.2f}", f"{before / now:.2f}×"

    work = [("size=1000&shape=hex", "generate"), ("size=587&shape=polar", "generate"),
            *((f"size=1000&algorithm={name}", "generate")
              for name in ("backtracker", "growing-tree", "kruskal", "division")),
            ("size=700&format=svg", "write"), ("size=40&shape=hex&format=png", "write"),
            ("size=40&shape=hex&format=pdf", "write")]
    released = partial(Server, program=released_program())
    with released("--log", "off") as old, Server("--log", "off") as new:
        table("Request | Phase | 1.1.0, ms | Now, ms | Speed-up", (row(*each) for each in work))
    with released(*ONE_THREAD, "--log", "off") as old, Server(*ONE_THREAD, "--log", "off") as new:
        costs = small_request_costs(old, new)
    table("18×10 with a new seed | µs of CPU a request | Against nginx",
          ((name, f"{cost:.1f}", f"{cost / costs[0]:.2f}×")
           for name, cost in zip(("nginx, from a file", "1.1.0", "Now"), costs)))


def connections() -> None:
    def row(server: Server, count: int) -> tuple[object, ...]:
        report = load(server.port, count, 2 if count <= 1000 else 6)
        errors = re.findall(r"(?:Socket errors|Non-2xx).*", report)
        return (count, re.findall(r"Requests/sec:\s+(\d+)", report)[0],
                re.findall(r"99%\s+(\S+)", report)[0], "; ".join(errors) or "none")

    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with Server("--log", "off") as server:
        table("Connections | Requests a second | 99th percentile | Errors",
              (row(server, count) for count in (64, 128, 256, 1000, 10000)))
        print(f"\nPeak resident memory: {server.memory('VmHWM') / 1e6:.0f} MB")


def fairness() -> None:
    light = ["/healthz", "/maze?w=18&h=10", "/maze?format=png", "/maze?format=pdf",
             "/openapi.json", "/maze?size=200"]

    def percentiles_99(clients: int, heavy: str) -> list[str]:
        """For 12 seconds, so that heavy requests time out and come again."""
        times: dict[str, list[float]] = {target: [] for target in light}
        with Server("--log", "off") as server:
            command = ["wrk", "-t1", f"-c{clients}", "-d13",
                       f"http://127.0.0.1:{server.port}{heavy}"]
            with subprocess.Popen(command, stdout=subprocess.DEVNULL):
                until = time.monotonic() + 12
                while time.monotonic() < until:
                    for target in light:
                        times[target].append(seconds(lambda: fetch(server, target)))
                        time.sleep(0.003)
        return [f"{1000 * numpy.percentile(times[target], 99):.1f}" for target in light]

    columns = (percentiles_99(16, "/maze?size=2048"),
               percentiles_99(16, "/maze?w=100000&h=1&algorithm=wilson"),
               percentiles_99(1, "/mazes?count=100000&format=tar&pixels=224"))
    table("99th percentile in ms, beside | 16 of 2048×2048 | 16 of 100000×1 by Wilson | One batch",
          zip((f"`{target}`" for target in light), *columns))


def deadlines() -> None:
    def overrun(target: str, timeout: float) -> float:
        """Until the headers come, so that sending a large reply does not count."""
        with Server("--timeout", str(timeout)) as server:
            client = http.client.HTTPConnection("127.0.0.1", server.port)
            client.request("GET", target, headers={"Accept-Encoding": "gzip"})
            took = seconds(client.getresponse)
            client.close()
        return took - timeout

    targets = ["/maze?size=512&format=pdf&shape=hex&heatmap=true",
               "/maze?size=256&format=pdf&shape=hex", "/maze?size=512&format=png&shape=hex",
               "/mazes?count=1&size=512&format=pdf", "/maze?size=1400&encoding=graph",
               "/maze?size=2048&shape=hex&algorithm=kruskal", "/maze?size=1024&format=svg",
               "/maze?size=256&format=stl"]
    timeouts = [0.02 * 1.5**step for step in range(11)]
    table("Request | Most ms past `--timeout`",
          ((f"`{target}`", f"{1000 * max(overrun(target, each) for each in timeouts):.0f}")
           for target in targets))


if __name__ == "__main__":
    for part in (algorithms, npm, kinds, organic, solids,
                 puzzles, levels, chunks, requests, small_requests,
                 release, connections, fairness, deadlines):
        if len(sys.argv) == 1 or part.__name__ in sys.argv:
            part()
