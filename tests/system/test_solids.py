"""STL, GLB, DXF and outlined SVG, as other programs read them and against the maze's own graph."""

import io
import json
import re
import tempfile
import unittest
from pathlib import Path
from typing import Any

import ezdxf
import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from harness import Server, run_tool

HERE = Path(__file__).parent
CELL, WALL, BASE, TOP = 10, 2, 2, 10

# Each is wider than one of the patches in which outlines are made, so that it has seams.
OF_CELLS = [
    "size=23x12", "size=1", "size=1x25", "size=14&braid=100", "size=12&wrap=both",
    "size=13&inner=5", "size=12&unicursal=true", "size=12&chunk=1,2", "letters=BO&h=14",
    "outline=moon&w=22", "shape=hex&size=14&braid=50", "shape=hex&outline=cat&w=16",
    "shape=triangle&size=24x12", "shape=polar&size=7", "shape=upsilon&size=13",
    "shape=organic&size=13", "shape=organic&letters=O&h=12", "size=13&look=round",
    "shape=hex&size=12&look=round",
]
# Random tiles often touch only at a corner.
OF_TILES = ["algorithm=cave&size=40x30", "algorithm=dungeon&size=40x30&braid=40",
            "algorithm=random-fill&size=25"]

LOOK_AT_SCENE = """
import { readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { Box3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
const scenes = [];
for (const name of process.argv.slice(2)) {
  const bytes = new Uint8Array(readFileSync(name));
  const { scene } = await new GLTFLoader().parseAsync(bytes.buffer, '');
  const nodes = scene.children.map((node) => {
    const { min, max } = new Box3().setFromObject(node);
    return [node.name, { at: node.position.toArray(), min: min.toArray(), max: max.toArray() }];
  });
  scenes.push({ issues: (await validateBytes(bytes)).issues, ...Object.fromEntries(nodes) });
}
console.log(JSON.stringify(scenes));
"""


def facets_of(stl: bytes) -> Any:
    records = np.frombuffer(stl, [("numbers", "<f4", (4, 3)), ("spare", "<u2")], offset=84)
    assert len(records) == int.from_bytes(stl[80:84], "little")
    return records["numbers"][:, 1:].astype(float)


def pieces_of(facets: Any) -> Any:
    """For each facet, the number of the piece that it is in."""
    places, corners = np.unique(facets.reshape(-1, 3), axis=0, return_inverse=True)
    ends = np.roll(corners.reshape(-1, 3), -1, axis=1).ravel()
    links = coo_matrix((np.ones(len(ends)), (corners, ends)), (len(places), len(places)))
    return connected_components(links)[1][corners[::3]]


def cross(a: Any, b: Any) -> Any:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def heights_at(facets: Any, points: Any) -> Any:
    """Of the highest face that looks up over each point; 0 where there is none."""
    up = facets[cross(facets[:, 1] - facets[:, 0], facets[:, 2] - facets[:, 0]) > 0]
    covers = np.ones((len(points), len(up)), bool)
    for corner in range(3):
        side = up[:, corner - 2, :2] - up[:, corner, :2]
        covers &= cross(side, points[:, None] - up[:, corner, :2]) >= 0
    return (covers * up[:, 0, 2]).max(axis=1)


def points_along(lines: Any, shares: Any) -> Any:
    ends, shares = np.reshape(lines, (-1, 1, 2, 2)), np.reshape(shares, (-1, 1))
    return (ends[:, :, 0] * (1 - shares) + ends[:, :, 1] * shares).reshape(-1, 2)


def doorways_of(graph: Any) -> list[Any]:
    """Points all along each. A curved doorway comes as several lines."""
    doorways: list[Any] = []
    for line in graph["doorways"]:
        if doorways and doorways[-1][-1][2:] == line[:2] and graph["shape"] != "square":
            doorways[-1].append(line)
        else:
            doorways.append([line])
    return [points_along(lines, np.linspace(0, 1, 21)) for lines in doorways]


def area_of(ring: Any) -> float:
    return float(cross(np.array(ring), np.roll(ring, -1, axis=0)).sum() / 2)


class Solids(unittest.TestCase):
    def setUp(self) -> None:
        self.server = self.enterContext(Server())
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def fetch(self, query: str, body: bytes | None = None) -> bytes:
        reply = self.server.call(f"/solve?{query}" if body else f"/maze?seed=7&{query}", body)
        self.assertEqual(reply.status, 200, reply.body[:300])
        return reply.body

    def check_watertight(self, stl: bytes, bodies: int = 1) -> Any:
        facets = facets_of(stl)
        places, corners = np.unique(facets.reshape(-1, 3), axis=0, return_inverse=True)
        starts, ends = corners, np.roll(corners.reshape(-1, 3), -1, axis=1).ravel()
        edges = starts * len(places) + ends
        self.assertEqual(len(np.unique(edges)), len(edges), "an edge has over two faces")
        self.assertTrue(np.isin(ends * len(places) + starts, edges).all(), "an edge has one face")
        self.assertEqual(len(set(pieces_of(facets))), bodies)
        (self.folder / "maze.stl").write_bytes(stl)
        report = run_tool(self.folder, "admesh", "maze.stl")
        self.assertRegex(report, rf"Number of parts\s+:\s+{bodies}\s+Volume\s+:\s+\d")
        for repair in ["Total disconnected facets", "Degenerate facets", "Edges fixed",
                       "Facets removed", "Facets added", "Facets reversed", "Backwards edges",
                       "Normals fixed"]:
            self.assertRegex(report, rf"{repair}\s+:\s+0\s")
        return facets

    def test_a_solid_has_the_walls_and_passages_of_its_maze(self) -> None:
        for query in OF_CELLS:
            with self.subTest(query):
                facets = self.check_watertight(self.fetch(f"format=stl&{query}"))
                graph = json.loads(self.fetch(f"include=portals&{query}"))
                walls = np.array(graph["walls"])
                ends = walls.reshape(-1, 2)

                def heights(points: Any) -> set[float]:
                    away = np.reshape(points, (-1, 2)) - (ends.min(axis=0) + ends.max(axis=0)) / 2
                    middle = facets.reshape(-1, 3).max(axis=0)[:2] / 2
                    return set(heights_at(facets, middle + away * [CELL, -CELL]))

                doorways = doorways_of(graph)
                middles = [((points[0] + points[-1]) / 2).tolist() for points in doorways]
                self.assertEqual(heights(graph["centers"] + middles), {BASE})
                self.assertLessEqual(heights(graph["portals"]), {BASE})
                standing = points_along(walls, [0.1, 0.55])
                for points in doorways:
                    distances = np.linalg.norm(standing[:, None] - points, axis=2)
                    standing = standing[distances.min(axis=1) > 0.1]
                self.assertEqual(heights(standing), {TOP})

    def test_a_solid_of_tiles_has_a_block_for_each_wall(self) -> None:
        for query in OF_TILES:
            with self.subTest(query):
                facets = self.check_watertight(self.fetch(f"format=stl&{query}"))
                grid = np.array(json.loads(self.fetch(query))["grid"])
                centers = (np.argwhere(grid[::-1] >= 0)[:, ::-1] + [0.5, 0.53]) * CELL
                self.assertEqual(heights_at(facets, centers).tolist(),
                                 np.where(grid[::-1].ravel() == 1, TOP, BASE).tolist())

    def test_a_solid_is_true_to_size(self) -> None:
        stl = self.fetch("format=stl&size=30x20&cell=0.5in&wall_width=1.2mm&wall_height=1cm"
                         "&base=0.6mm")
        corners = self.check_watertight(stl).reshape(-1, 3)
        self.assertEqual(corners.min(axis=0).tolist(), [0, 0, 0])
        np.testing.assert_allclose(corners.max(axis=0), [382.2, 255.2, 10.6], atol=0.002)

        # Its two doorways part a perfect maze's walls in two, each a tree of whole sides.
        facets = self.check_watertight(self.fetch("format=stl&size=30x20&base=0"), bodies=2)
        sides = 31 * 21 - 2
        self.assertAlmostEqual(np.linalg.det(facets).sum() / 6,
                               (sides * CELL * WALL + 2 * WALL * WALL) * (TOP - BASE), 3)

    def test_the_thickest_walls_leave_the_floor_in_one_piece(self) -> None:
        for shape, width in [("hex", 5.7), ("upsilon", 7.2), ("triangle", 8.5), ("polar", 7.7)]:
            with self.subTest(shape):
                stl = self.fetch(f"format=stl&size=7&shape={shape}&wall_width={width}mm")
                facets = self.check_watertight(stl)
                floor = facets[(facets[:, :, 2] == BASE).all(axis=1)]
                areas = cross(floor[:, 1] - floor[:, 0], floor[:, 2] - floor[:, 0]) / 2
                # Specks of the plate may show outside the wall.
                self.assertEqual(sum(np.bincount(pieces_of(floor), areas) > 1), 1)

    def test_a_posted_maze_is_one_body(self) -> None:
        self.check_watertight(self.fetch("format=stl", b"S.#..\n.#.#.\n....G\n"))
        self.check_watertight(self.fetch("format=stl", self.fetch("shape=organic&size=6")))

    def test_outlines_are_closed_and_cover_the_walls(self) -> None:
        for query in ["size=23x12&braid=60", "shape=polar&size=7", "shape=organic&size=12",
                      "size=12&look=round&locks=1", "algorithm=dungeon&size=40x30&locks=2"]:
            with self.subTest(query):
                facets = facets_of(self.fetch(f"format=stl&base=0&{query}"))
                covered = np.linalg.det(facets).sum() / 6 / (TOP - BASE)
                drawing = ezdxf.read(io.StringIO(self.fetch(f"format=dxf&{query}").decode()))
                self.assertEqual(drawing.audit().errors, [])
                self.assertEqual(drawing.units, ezdxf.units.MM)
                lines = list(drawing.modelspace())
                self.assertTrue(all(line.is_closed for line in lines))
                area = sum(area_of([(p.x, p.y) for p in line.points()]) for line in lines)
                self.assertAlmostEqual(area / covered, 1, 3)

                svg = self.fetch(f"format=svg&outlines=true&wall_width=2mm&cell=1cm&{query}")
                self.assertRegex(svg, rb'width="([\d.]+)mm" height="([\d.]+)mm" '
                                      rb'viewBox="0 0 \1 \2"')
                self.assertEqual(re.findall(rb"<(\w+)", svg), [b"svg", b"title", b"g", b"path"])
                self.assertNotIn(b"stroke", svg)
                self.assertEqual(len(re.findall(rb"M[^MZ]+Z", svg)), len(lines))

    def test_a_scene_is_valid_and_loads_in_three(self) -> None:
        queries = ["size=23x12&locks=1", "size=23x12&base=0", "shape=organic&size=9",
                   "algorithm=dungeon&size=40x30&cell=2m&wall_height=3m"]
        for number, query in enumerate(queries):
            (self.folder / f"{number}.glb").write_bytes(self.fetch(f"format=glb&{query}"))
        (self.folder / "node_modules").symlink_to(HERE / "node_modules")
        (self.folder / "look.mjs").write_text(LOOK_AT_SCENE)
        scenes = json.loads(run_tool(self.folder, "node", "look.mjs",
                                     *(f"{number}.glb" for number in range(len(queries)))))
        for scene in scenes:
            self.assertEqual(scene["issues"]["numErrors"] + scene["issues"]["numWarnings"], 0,
                             scene["issues"])
        plain, floorless, _, dungeon = scenes
        self.assertEqual(list(plain)[1:], ["walls", "floor", "start", "goal", "door_A", "key_A"])
        self.assertEqual(list(floorless)[1:], ["walls", "start", "goal"])
        for found, expected in [
            (plain["walls"]["min"], [0, 0.002, -0.122]), (plain["walls"]["max"], [0.232, 0.01, 0]),
            (plain["floor"]["min"], [0, 0, -0.122]), (plain["floor"]["max"], [0.232, 0.002, 0]),
            (plain["start"]["at"], [0.006, 0.002, -0.116]),
            (plain["goal"]["at"], [0.226, 0.002, -0.006]),
            (dungeon["walls"]["max"], [80, 3.002, 0]),
        ]:
            np.testing.assert_allclose(found, expected, atol=1e-5)
