"""A solver that sees only the prompt must get full marks."""

import json
import os
import re
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import prompt_solver
from harness import PROGRAM, ROOT, Server, run_tool

TILES = "algorithm=random-fill&density=30&solvable=true&size=7"
KINDS = [
    "size=6&braid=50", "size=6&style=lines", "size=6&style=box&locks=2", "size=6&encoding=tiles",
    "size=9&locks=3", "outline=heart&w=12", "size=7&inner=3", "size=5&via=0,4;4,0", "chunk=1,2",
    "size=5&encoding=tiles&corridor=2&locks=1", "algorithm=dungeon&size=15",
    *(f"size=4&shape={shape}&braid=40" for shape in ("hex", "triangle", "polar", "upsilon")),
    "size=2&shape=upsilon", "size=5&shape=organic&braid=40",
    "size=4&levels=2", "size=3&levels=2&shape=hex", "size=4&wrap=both",
    "size=6&weave=100", "size=6&shape=hex&locks=2", f"{TILES}&moves=4",
    *(f"{TILES}&corners={rule}&diagonal_cost=sqrt2" for rule in ("squeeze", "cut", "avoid")),
]
POSTED = [
    {"grid": [[0, 0]], "start": [0, 0], "goal": [0, 0]},
    {"grid": [[0, 0, 0], [0, 0, 0]], "costs": [[1, 9, 1], [1, 0.5, 1]], "goal": [2, 0]},
    {"grid": [[0, 0, 0, 0]], "start": [1, 0], "goals": [[3, 0], [0, 0]]},
    {"grid": [[0, 0, 0]], "locks": [{"door": [1, 0], "key": [0, 0]}]},
    {"grid": [[0, 0], [0, 0]], "moves": 8},
    {"grid": [[0, 1], [0, 0]], "moves": 8, "corners": "avoid"},
]


class Prompts(unittest.TestCase):
    def expect_full_marks(self, server: Server, mazes: list[dict[str, Any]]) -> None:
        """Of the solver's reply, and of the document's own route as one."""
        lines = [json.dumps({"maze": maze, "reply": reply}) for maze in mazes for reply in (
            prompt_solver.reply_to(maze["prompt"]), f"Answer: {maze['route']}")]
        verdicts = server.call("/verify?batch=true", "\n".join(lines)).body.splitlines()
        for line, verdict in zip(lines, map(json.loads, verdicts), strict=True):
            self.assertEqual((verdict.get("optimal"), verdict.get("progress")), (True, 1),
                             f"{line}\n{verdict}")

    def test_every_kind_of_maze(self) -> None:
        with Server() as server:
            for kind in KINDS:
                with self.subTest(kind):
                    reply = server.call(f"/mazes?{kind}&count=6&seed=1&start=random&goal=random"
                                        "&include=prompt,route")
                    self.assertEqual(reply.status, 200, reply.body)
                    self.expect_full_marks(server, list(map(json.loads, reply.body.splitlines())))
            self.expect_full_marks(server, [
                server.call("/solve?include=prompt,route", json.dumps(maze)).json
                for maze in POSTED])

    def test_the_recipe_in_the_manual(self) -> None:
        page = (ROOT / "docs/datasets.md").read_text()
        making = re.findall(r"^\$ (mazed mazes .* -o test.jsonl)$", page, re.M)
        grading = re.findall(r"^```sh\n(.*?)^```", page, re.M | re.S)
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        model = folder / "ask-model"
        model.write_text(f"#!/bin/sh\nexec '{sys.executable}' '{prompt_solver.__file__}'\n")
        model.chmod(0o755)
        scores = run_tool(folder, "sh", "-ec", "\n".join(making + grading),
                          PATH=f"{PROGRAM.parent}:{os.environ['PATH']}")
        self.assertEqual(json.loads(scores), {"mazes": 200, "optimal": 1, "progress": 1})
