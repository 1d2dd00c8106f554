"""Making a dataset and grading its answers, through the service and at the command line."""

import json
import subprocess

from bench import in_turns, seconds, table
from harness import PROGRAM, Server


def row(server: Server, name: str, command: str, query: str,
        body: bytes | None = None) -> list[str]:
    def served(*options: str) -> float:
        upload = ["--data-binary", "@-"] if body else []
        url = f"http://127.0.0.1:{server.port}/{command}?{query}"
        return run("curl", "-sSf", "--noproxy", "*", *options, *upload, url)

    def run(*words: str) -> float:
        return seconds(lambda: subprocess.run(words, input=body, stdout=subprocess.DEVNULL,
                                              check=True))

    times = in_turns(served, lambda: served("--compressed"),
                     lambda: run(str(PROGRAM), command, *query.split("&")), rounds=3)
    return [name, *(f"{each:.2f}" for each in times)]


def main() -> None:
    with Server("--log", "off") as server:
        mazes = server.call("/mazes?count=100000&size=8&include=route&grid=false&path=false").body
        answers = "".join(json.dumps({"id": maze["seed"], "query": maze["query"],
                                      "route": maze["route"]}) + "\n"
                          for maze in map(json.loads, mazes.splitlines()))
        table("Seconds | Service | Gzipped | Command line", [
            row(server, "100,000 unique 8×8 mazes with tokens", "mazes",
                "count=100000&size=8&unique=true&include=tokens"),
            row(server, "10,000 images of 224×224", "mazes", "count=10000&format=tar&pixels=224"),
            row(server, "100,000 answers graded", "verify", "batch=true", answers.encode())])


if __name__ == "__main__":
    main()
