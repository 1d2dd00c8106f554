"""The two sample books and their covers, as qpdf, Ghostscript and poppler see them."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy
from harness import PROGRAM, ROOT, run_tool
from scipy import ndimage


def grey_page(file: Path) -> numpy.ndarray:
    data = file.read_bytes()
    width, height = map(int, re.findall(rb"(?m)^(\d+) (\d+)$", data[:200])[0])
    return numpy.frombuffer(data[-width * height:], numpy.uint8).reshape(height, width)


class Books(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def make(self, plan: str, name: str, *parameters: str) -> tuple[int, float]:
        """Returns its pages and their width."""
        made = subprocess.run([PROGRAM, "mazes", ROOT / "docs/books" / plan, *parameters, "-o",
                               self.folder / name], capture_output=True, text=True, check=True)
        self.assertEqual(made.stderr, "")
        self.assertLess((self.folder / name).stat().st_size, 5_000_000)
        run_tool(self.folder, "qpdf", "--check", name)
        self.assertNotRegex(run_tool(self.folder, "pdffonts", name), r"\bno\b")
        info = run_tool(self.folder, "pdfinfo", name)
        self.assertNotRegex(info, "Title|Creator|Date")
        return (int(re.findall(r"Pages: +(\d+)", info)[0]),
                float(re.findall(r"Page size: +([\d.]+)", info)[0]))

    def inks(self, name: str) -> numpy.ndarray:
        """For each page, the share that has cyan, magenta, yellow and black."""
        lines = run_tool(self.folder, "gs", "-q", "-r20", "-o", "-", "-sDEVICE=inkcov", name)
        return numpy.array([line.split()[:4] for line in lines.splitlines()], float)

    def expect_renderers_agree(self, name: str, page: int) -> None:
        run_tool(self.folder, "gs", "-q", "-r100", "-dGraphicsAlphaBits=4", "-dTextAlphaBits=4",
                 f"-sPageList={page}", "-sDEVICE=pgmraw", "-o", "gs.pgm", name)
        run_tool(self.folder, "pdftoppm", "-r", "100", "-gray", "-f", str(page), "-singlefile",
                 name, "poppler")
        first, second = (grey_page(self.folder / file) for file in ("gs.pgm", "poppler.pgm"))
        height, width = numpy.minimum(first.shape, second.shape) - 1
        first, second = first[:height, :width], second[:height, :width]
        self.assertGreater((first < 128).mean(), 0.002)
        # Each places an edge on a slightly different pixel.
        for dark, other in (first, second), (second, first):
            missing = (dark < 60) & (ndimage.minimum_filter(other, 5) > 200)
            self.assertLess(missing.sum(), 20, f"{name}, page {page}")

    def check(self, plan: str, samples: list[int]) -> numpy.ndarray:
        pages, width = self.make(plan, "book.pdf")
        inks = self.inks("book.pdf")
        self.assertEqual((len(inks), pages % 2), (pages, 0))
        self.assertEqual(inks[:, :3].max(), 0)
        for page in samples:
            self.expect_renderers_agree("book.pdf", page)
        sheets, spread = self.make(plan, "cover.pdf", "part=cover", "ink=color")
        self.assertEqual(sheets, 1)
        self.assertAlmostEqual(spread, 2 * width + 72 * (0.25 + 0.002252 * pages), delta=0.01)
        self.assertGreater(self.inks("cover.pdf")[0, :3].max(), 0.5)
        self.expect_renderers_agree("cover.pdf", 1)
        return inks[:, 3]

    def test_for_children(self) -> None:
        black = self.check("children.json", [1, 5, 27, 65, 85])
        self.assertTrue(black[4:84:2].all())
        self.assertFalse(black[3:84:2].any())

    def test_for_experts(self) -> None:
        self.assertTrue(self.check("experts.json", [3, 39, 69, 85, 122])[4:-1].all())
