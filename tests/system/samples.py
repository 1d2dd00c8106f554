"""Posts a folder of real mazes, and compares the answers with its expected.tsv and wanted.tsv.

Usage: samples.py FOLDER
"""

import csv
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import Reply, Server

Result = tuple[str, bool, str]


def agrees(reply: Reply, answer: str, unit: str) -> bool:
    if "|" in answer:
        return any(agrees(reply, choice, unit) for choice in answer.split("|"))
    if answer == "refuse":
        return 400 <= reply.status < 500 and bool(reply.json["detail"])
    if reply.status != 200:
        return False
    maze = reply.json
    if answer == "none":
        return bool(maze["outcome"] == "no_path")
    encoding = "passages" if unit == "cell" else "tiles"
    cost = maze["solution"] and maze["solution"]["cost" if unit == "cost" else "steps"]
    return maze["encoding"] == encoding and cost is not None and abs(cost - float(answer)) < 1e-5


def expected_answers(server: Server, folder: Path) -> Iterator[Result]:
    for name in ("expected.tsv", "wanted.tsv"):
        lines = (folder / name).read_text(encoding="utf-8").splitlines()
        for row in csv.DictReader(lines, delimiter="\t"):
            body = (folder / row["file"]).read_bytes()
            reply = server.call(f"/solve?grid=false&{row['query']}", body)
            yield row["file"], agrees(reply, row["answer"], row["unit"]), reply.body[:400].decode()


def stack_paths(server: Server, folder: Path) -> Iterator[Result]:
    for number, case in enumerate(json.loads((folder / "classic/stack-paths.json").read_text())):
        reply = server.call("/solve?solver=dfs&moves=8", json.dumps(case["grid"]))
        path = (reply.json.get("solution") or {}).get("path")
        yield f"stack path {number}", reply.status == 200 and path == case["path"], str(path)


def classic_printouts(server: Server, folder: Path) -> Iterator[Result]:
    """Each printout, solved again, comes back as it was; the table's columns are realigned."""
    for style in ("squares", "table"):
        original = (folder / f"classic/{style}.txt").read_text(encoding="utf-8")
        target = f"/solve?solver=dfs&format=text&style={style}"
        printed = server.call(target, original.encode()).body.decode()
        same = printed == original if style == "squares" else printed.split() == original.split()
        yield f"style={style}", same, printed


def published_costs(server: Server, folder: Path) -> Iterator[Result]:
    body = (folder / "public/random-32-32-10.map").read_bytes()
    for line in (folder / "public/random-32-32-10.map.scen").read_text().splitlines()[1:]:
        start_x, start_y, goal_x, goal_y, cost = line.split("\t")[4:]
        for solver in ("astar", "dijkstra"):
            target = f"/solve?solver={solver}&start={start_x},{start_y}&goal={goal_x},{goal_y}"
            yield target, agrees(server.call(target, body), cost, "cost"), cost


def scenarios(server: Server, folder: Path) -> Iterator[Result]:
    """Those in the folder and the ones beside it, each as one request. They have six digits."""
    for file in sorted(folder.parent.glob("**/*.map.scen")):
        body = {"maze": file.with_suffix("").read_text(), "queries": file.read_text()}
        results = server.call("/solve?path=false", json.dumps(body)).json["results"]
        costs = [float(line.split()[-1]) for line in file.read_text().splitlines()[1:] if line]
        wrong = [(cost, result) for cost, result in zip(costs, results, strict=True)
                 if abs(result["solution"]["cost"] - cost) > 1e-5 * cost]
        yield file.name, not wrong, str(wrong[:3])


def main() -> int:
    folder = Path(sys.argv[1])
    with Server() as server:
        checks = (expected_answers, stack_paths, classic_printouts, published_costs, scenarios)
        results = [result for check in checks for result in check(server, folder)]
    failures = [(name, detail) for name, passed, detail in results if not passed]
    for name, detail in failures:
        print(f"FAIL {name}: {detail}")
    print(f"samples: {len(results) - len(failures)} passed, {len(failures)} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
