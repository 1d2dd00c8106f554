"""Times a phone's photograph of a maze, from the file to the answer. Usage: photos.py MAZED"""
import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

from PIL import Image, ImageChops, ImageFilter

RUNS = 5
CASES = [(4032, 3024, "hex", 30), (4032, 3024, "square", 100), (8160, 6120, "polar", 15)]


def photograph(mazed: str, width: int, height: int, shape: str, size: int) -> Image.Image:
    """One of our mazes, tilted, blurred, unevenly lit and noisy."""
    drawing = Image.open(io.BytesIO(subprocess.check_output(
        [mazed, "maze", "format=png", "seed=1", "cell=24", f"shape={shape}", f"size={size}"])))
    scale = 0.85 * height / drawing.height
    drawing = drawing.convert("RGB").resize((int(drawing.width * scale), int(0.85 * height)))
    page = Image.new("RGB", (width, height), "white")
    page.paste(drawing, ((width - drawing.width) // 2, (height - drawing.height) // 2))
    page = page.rotate(3, Image.BILINEAR, fillcolor="white").filter(ImageFilter.BoxBlur(1))
    light = Image.linear_gradient("L").point(lambda value: 235 - value // 3).resize(page.size)
    grain = ImageChops.add(light, Image.effect_noise(page.size, 8), offset=-128)
    return ImageChops.multiply(page, grain.convert("RGB"))


def measure(command: list[str]) -> str:
    """The median time and CPU time, and the most memory. GNU time has none of ours to inherit."""
    runs = []
    for _ in range(RUNS):
        began = time.perf_counter()
        report = subprocess.run(["time", "-f", "%U %S %M", *command], check=True, text=True,
                                stderr=subprocess.PIPE).stderr.splitlines()[-1]
        user, system, kilobytes = map(float, report.split())
        runs.append((time.perf_counter() - began, user + system, kilobytes / 1000))
    wall, cpu, memory = zip(*runs)
    return (f"{statistics.median(wall):.2f} s ({statistics.median(cpu):.2f} s of CPU), "
            f"{max(memory):.0f} MB")


def main(mazed: str) -> None:
    print("| Photograph | As JSON | As a PNG overlay |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        photo, answer, overlay = (os.path.join(folder, name)
                                  for name in ("photo.jpg", "answer.json", "overlay.png"))
        for width, height, shape, size in CASES:
            photograph(mazed, width, height, shape, size).save(photo, quality=90)
            times = [measure([mazed, "solve", photo, "-o", out]) for out in (answer, overlay)]
            with open(answer) as file:
                assert json.load(file)["outcome"] == "solved"
            print(f"| {width * height / 1e6:.0f} megapixels, {shape}, size {size} "
                  f"| {times[0]} | {times[1]} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
