"""The service's maps as Tiled itself draws them, and maps that Tiled has saved."""

import json
import tempfile
import unittest
from pathlib import Path

from harness import Server, run_tool

# For Tiled's own scripting: saves maze.tmx in each way that Tiled has, as both kinds of file.
SAVE_EVERY_WAY = """
const ways = ['XML', 'CSV', 'Base64', 'Base64Gzip', 'Base64Zlib', 'Base64Zstandard'];
tiled.registerMapFormat('every', {name: 'Every way', extension: 'every', write() {
  for (const way of ways) {
    const map = tiled.mapFormat('tmx').read('maze.tmx');
    map.layerDataFormat = TileMap[way];
    for (const infinite of [false, true]) {
      map.infinite = infinite;
      for (const form of ['tmx', 'json']) {
        tiled.mapFormat(form).write(map, `saved-${way}-${infinite}.${form}`);
      }
    }
  }
}});
"""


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

    def test_saves_maps_that_are_read_as_the_same_puzzle(self) -> None:
        extensions = self.folder / "config/tiled/extensions"
        extensions.mkdir(parents=True)
        (extensions / "every.js").write_text(SAVE_EVERY_WAY)
        for name in ("wall", "hex-wall"):
            (self.folder / f"{name}.png").write_bytes(self.server.call(f"/web/{name}.png").body)
        query = "/maze?seed=5&size=12&locks=2&via=11,0;0,11&encoding=tiles&moves=8&corners=avoid"
        made = self.server.call(query).json
        (self.folder / "maze.tmx").write_bytes(self.server.call(f"{query}&format=tmx").body)
        run_tool(self.folder, "tiled", "--export-map", "every", "maze.tmx", "maze.every",
                 QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=str(self.folder / "config"),
                 XDG_DATA_HOME=str(self.folder / "data"))
        saved = sorted(self.folder.glob("saved-*"))
        self.assertEqual(len(saved), 24)
        for word in ("zstd", "gzip", "<chunk", '"chunks"', "<tile gid"):
            self.assertTrue(any(word in file.read_text() for file in saved), word)
        for file in saved:
            read = self.server.call("/solve", file.read_bytes()).json
            for member in ("grid", "start", "goal", "via", "locks", "corners", "solution"):
                self.assertEqual(read.get(member), made[member], f"{member} of {file.name}")

    def test_draws_an_object_of_a_hex_map_on_its_tile(self) -> None:
        for size in (15, 17, 18):
            with self.subTest(size):
                query = f"/maze?seed=5&shape=hex&format=tiled&tile_size={size}"
                made = self.server.call(query).json
                goal = made["layers"][1]["objects"][1]
                # Only the goal's tile is left, as one black pixel at the bottom left of its box.
                (self.folder / "dot.pbm").write_text("P1 1 1 1\n")
                made["tilesets"][0].update(image="dot.pbm", imagewidth=1, imageheight=1,
                                           tilewidth=1, tileheight=1)
                tiles = [0] * (made["width"] * made["height"])
                tiles[(made["height"] - 1) * made["width"] - 2] = 1
                made["layers"] = [made["layers"][0] | {"data": tiles}]
                (self.folder / "map.json").write_text(json.dumps(made))
                self.rasterize("map.json", "map.xpm")
                self.assertEqual(self.find_black("map.xpm"),
                                 (goal["x"], goal["y"] + goal["height"] - 1))

    def find_black(self, name: str) -> tuple[int, int]:
        lines = [line.split('"')[1] for line in (self.folder / name).read_text().splitlines()
                 if line.startswith('"')]
        colors = int(lines[0].split()[2])
        black = next(line[0] for line in lines[1:1 + colors] if line.endswith("#000000"))
        return next((row.index(black), y) for y, row in enumerate(lines[1 + colors:])
                    if black in row)
