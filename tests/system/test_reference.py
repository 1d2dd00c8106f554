"""The known answers come from the plain reference, so the tuned code has to equal that."""

import re
import unittest

from harness import ROOT, Server
from reference import hash_of, maze_for
from reference_grid import BATCH, Stream, seed_from


class Reference(unittest.TestCase):
    def test_gives_the_known_answers(self) -> None:
        lines = (ROOT / "tests/generate/known_answers.txt").read_text().splitlines()
        cases = [line.split() for line in lines if not line.startswith("#")]
        # The C suite checks every line. The reference has no game levels, tiles, batches or
        # default sizes, and is slow on those with 64 candidates.
        beyond = "cave|dungeon|locks|chunk|encoding|/mazes|letters=[^&]*&seed=2$"
        cases = [case for case in cases if not re.search(beyond, case[2])]
        for number, (expected, method, target) in enumerate(cases):
            if "difficulty" not in target or number % 5 == 0:
                self.assertEqual(hash_of(maze_for(method, target)), expected, target)

    def test_gives_the_seeds_of_a_batch(self) -> None:
        with Server() as server:
            lines = server.call("/mazes?seed=cat&count=20").body.splitlines()
        self.assertEqual(len(lines), 20)
        for index, line in enumerate(lines):
            seed = Stream(seed_from("cat"), BATCH).at(index) % 10**15
            self.assertIn(b'"seed":%d,' % seed, line)
