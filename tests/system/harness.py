"""A real mazed process on loopback, for the system tests and the benchmark."""

import http.client
import json
import os
import re
import socket
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from email.message import Message
from pathlib import Path
from typing import IO, Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("MAZED_PROGRAM", ROOT / "build" / "mazed"))


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


def call(port: int, target: str, body: Any = None, headers: dict[str, str] | None = None,
         method: str | None = None) -> Reply:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        method = method or ("GET" if body is None else "POST")
        connection.request(method, target, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()


def run_tool(folder: Path, *command: str | Path, **environment: str) -> str:
    result = subprocess.run(command, capture_output=True, text=True, cwd=folder,
                            env={**os.environ, **environment})
    if result.returncode:
        raise AssertionError(f"{command[0]} failed: {result.stdout}{result.stderr}")
    return result.stdout


def wait_until(condition: Callable[[], Any], seconds: float = 20) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.02)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self, *options: str, prefix: tuple[str, ...] = (),
                 log: int | IO[bytes] = subprocess.DEVNULL, program: Path = PROGRAM) -> None:
        command = [*prefix, str(program), "--port", "0", *options]
        self.process = subprocess.Popen(command, stdout=log, stderr=subprocess.PIPE, text=True)
        assert self.process.stderr
        greeting = self.process.stderr.readline()
        found = re.search(r":(\d+)/", greeting)
        if not found:
            raise RuntimeError(f"mazed did not start: {greeting}")
        self.port = int(found[1])

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Fails unless the server ends cleanly, which a sanitizer's report prevents."""
        if self.process.returncode is not None:
            return
        self.process.terminate()
        errors = self.process.communicate(timeout=60)[1]
        if self.process.returncode != 0 or errors:
            raise RuntimeError(f"mazed ended with {self.process.returncode}: {errors}")

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def call(self, target: str, body: Any = None, headers: dict[str, str] | None = None,
             method: str | None = None) -> Reply:
        return call(self.port, target, body, headers, method)

    def metric(self, name: str) -> float:
        found = re.search(rf"^{re.escape(name)} (\S+)$", self.call("/metrics").body.decode(), re.M)
        return float(found[1]) if found else 0

    def memory(self, field: str = "VmRSS") -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(rf"{field}:\s+(\d+)", status)[0]) * 1024


def cpu_seconds(pid: int) -> float:
    """Of all its threads, with those that have ended. The clock is clock_getcpuclockid's."""
    return time.clock_gettime(~pid << 3 | 2)
