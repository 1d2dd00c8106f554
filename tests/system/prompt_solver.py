"""Stands in for a language model. It knows nothing of mazed, and goes by a prompt's own words.

As a program, it reads a prompt on each line and writes a reply on each, both as JSON strings.
"""

import heapq
import json
import re
import sys
from dataclasses import dataclass, field

Place = tuple[int, ...]
PLACE = r"\([\d,]+\)"


@dataclass
class Puzzle:
    start: Place
    goals: list[Place]
    moves: dict[Place, list[tuple[str, Place, float]]] = field(default_factory=dict)
    via: list[Place] = field(default_factory=list)
    keys: dict[Place, set[Place]] = field(default_factory=dict)  # for each door


def places(text: str) -> list[Place]:
    return [tuple(map(int, each[1:-1].split(","))) for each in re.findall(PLACE, text)]


def from_list(task: str, lines: str, rules: str) -> Puzzle:
    start, *goals = places(task)
    puzzle = Puzzle(start, goals, via=places("".join(re.findall("visit these in order.*", rules))))
    for line in lines.splitlines():
        puzzle.moves[places(line)[0]] = [
            (name, places(to)[0], float(cost or 1))
            for name, to, cost in re.findall(rf"(\w+) to ({PLACE})(?: costs ([\d.]+))?", line)]
    for door, key in map(places, re.findall("You may enter .* only after.*", rules)):
        puzzle.keys.setdefault(door, set()).add(key)
    return puzzle


def from_drawing(drawing: str, rules: str) -> Puzzle:
    signs = {(x, y): sign
             for y, line in enumerate(drawing.splitlines()) for x, sign in enumerate(line)}
    floor = {place for place, sign in signs.items() if sign == " " or sign.isalpha()}
    across, down = map(int, re.findall(r"(\d) characters? across or (\d) lines? up", rules)[0])
    ways = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
    steps = {name: ways[way] for name, way in re.findall(r"(\w) \((\w+)\)", rules)}
    for name in re.findall(r"\b[NS][EW]\b", rules):
        steps[name] = (steps[name[1]][0], steps[name[0]][1])
    most_corners = 2 if "may pass between two" in rules else 1 if "of one wall" in rules else 0
    slant = float((re.findall(r"counts as ([\d.]+)", rules) or [1])[0])

    def marked(sign: str) -> list[Place]:
        return [place for place in floor if signs[place] == sign]

    puzzle = Puzzle(marked("S")[0], marked("G"))
    for x, y in floor:
        for name, (dx, dy) in steps.items():
            if dx and dy:
                corners = len({(x + dx, y), (x, y + dy)} - floor)
                is_open = (x + dx, y + dy) in floor and corners <= most_corners
            else:
                length = across if dx else down
                is_open = all((x + dx * i, y + dy * i) in floor for i in range(1, length + 1))
            if is_open:
                move = (name, (x + dx * across, y + dy * down), slant if dx and dy else 1.0)
                puzzle.moves.setdefault((x, y), []).append(move)
        if "locked door" in rules and signs[x, y].isupper() and signs[x, y] not in "SG":
            puzzle.keys[x, y] = set(marked(signs[x, y].lower()))
    return puzzle


def cheapest_way(puzzle: Puzzle) -> list[str]:
    all_keys = set().union(*puzzle.keys.values())
    queue: list[tuple[float, list[str], Place, int, frozenset[Place]]]
    queue, seen = [(0, [], puzzle.start, 0, frozenset())], set()
    while True:
        cost, route, here, passed, held = heapq.heappop(queue)
        held |= {here} & all_keys
        while puzzle.via[passed:passed + 1] == [here]:
            passed += 1
        if passed == len(puzzle.via) and here in puzzle.goals:
            return route
        if (here, passed, held) not in seen:
            seen.add((here, passed, held))
            for name, to, price in puzzle.moves.get(here, []):
                if puzzle.keys.get(to, set()) <= held:
                    heapq.heappush(queue, (cost + price, [*route, name], to, passed, held))


def reply_to(prompt: str) -> str:
    task, maze, rules, form = prompt.split("\n\n")
    puzzle = from_list(task, maze, rules) if places(task) else from_drawing(maze, rules)
    label = re.findall(r'"(.*)"', form)[0]
    return f"Sure! Let's see where we can go from S.\n\n{label} {' '.join(cheapest_way(puzzle))}"


if __name__ == "__main__":
    for asked in sys.stdin:
        print(json.dumps(reply_to(json.loads(asked))))
