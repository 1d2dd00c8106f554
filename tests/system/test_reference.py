"""The known answers come from the plain reference, so the tuned code has to equal that."""

import os
import re
import unittest
from collections.abc import Callable

from harness import ROOT, Server
from reference import hash_of, maze_for
from reference_grid import BATCH, Stream, seed_from

PUZZLE = re.compile("puzzle|reveal")


class Reference(unittest.TestCase):
    def expect_answers(self, is_wanted: Callable[[int, str], bool]) -> None:
        lines = (ROOT / "tests/generate/known_answers.txt").read_text().splitlines()
        cases = [line.split() for line in lines if not line.startswith("#")]
        # The C suite checks every line. The reference has no game levels, tiles, batches,
        # organic cells or default sizes.
        beyond = "cave|dungeon|organic|locks|chunk|encoding|/mazes|age=|fill=true"
        beyond += "|letters=[^&]*&seed=2$"
        cases = [case for case in cases if not re.search(beyond, case[2])]
        cases = [case for number, case in enumerate(cases) if is_wanted(number, case[2])]
        self.assertTrue(cases)
        for expected, method, target in cases:
            self.assertEqual(hash_of(maze_for(method, target)), expected, target)

    def test_gives_the_known_answers(self) -> None:
        # It is slow on those with 64 candidates.
        self.expect_answers(lambda number, target: not PUZZLE.search(target)
                            and ("difficulty" not in target or number % 5 == 0))

    def test_gives_those_of_puzzles(self) -> None:
        # It scores the whole maze for each swap, so by default it makes only the smallest.
        self.expect_answers(lambda _, target: bool(PUZZLE.search(target)) and (
            "MAZED_EVERY_PUZZLE" in os.environ or bool(re.search("&(size|w)=[45]&", target))))

    def test_gives_the_seeds_of_a_batch(self) -> None:
        with Server() as server:
            lines = server.call("/mazes?seed=cat&count=20").body.splitlines()
        self.assertEqual(len(lines), 20)
        for index, line in enumerate(lines):
            seed = Stream(seed_from("cat"), BATCH).at(index) % 10**15
            self.assertIn(b'"seed":%d,' % seed, line)
