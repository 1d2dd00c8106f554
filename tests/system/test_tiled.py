"""The service's maps, as Tiled itself draws them."""

import tempfile
import unittest
from pathlib import Path

from harness import Server, run_tool


class Tiled(unittest.TestCase):
    def setUp(self) -> None:
        self.server = self.enterContext(Server())
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def rasterize(self, *words: str) -> None:
        run_tool(self.folder, "tmxrasterizer", *words, QT_QPA_PLATFORM="offscreen")

    def test_draws_the_walls_of_a_map(self) -> None:
        (self.folder / "maze.json").write_bytes(self.server.call("/maze?seed=5&format=tiled").body)
        (self.folder / "wall.png").write_bytes(self.server.call("/web/wall.png").body)
        self.rasterize("--show-layer", "walls", "--tilesize", "1", "maze.json", "maze.png")
        drawn = self.server.call("/solve", (self.folder / "maze.png").read_bytes()).json
        made = self.server.call("/maze?seed=5&encoding=tiles").json
        self.assertEqual(drawn["grid"], made["grid"])

    def test_draws_both_forms_alike(self) -> None:
        for name in ("wall", "floor", "hex-wall", "hex-floor"):
            (self.folder / f"{name}.png").write_bytes(self.server.call(f"/web/{name}.png").body)
        pictures = []
        for level in ("algorithm=dungeon&size=40&locks=2", "shape=hex&locks=2"):
            for form in ("tiled", "tmx"):
                file = "map.tmx" if form == "tmx" else "map.json"
                reply = self.server.call(f"/maze?seed=5&floor_layer=true&{level}&format={form}")
                (self.folder / file).write_bytes(reply.body)
                self.rasterize(file, "map.png")
                pictures.append((self.folder / "map.png").read_bytes())
        self.assertEqual(pictures[0::2], pictures[1::2])
        self.assertNotEqual(pictures[0], pictures[2])
