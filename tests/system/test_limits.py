"""The real binary under pressure, on loopback. Every load here is bounded."""

import http.client
import os
import resource
import signal
import socket
import subprocess
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from harness import Server, cpu_seconds, wait_until

MIB = 1 << 20


def open_request(port: int, target: str) -> socket.socket:
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(60)
    client.connect(("127.0.0.1", port))
    client.sendall(f"GET {target} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    return client


def read_status(client: socket.socket) -> int:
    response = http.client.HTTPResponse(client)
    response.begin()
    response.read()
    return response.status


def unsent_bytes(port: int) -> int:
    """In the send queues of all the server's sockets, closed ones too."""
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:])
    return sum(int(row[4].split(":")[0], 16) for row in rows if row[1].endswith(f":{port:04X}"))


class Limits(unittest.TestCase):
    def setUp(self) -> None:
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16384), hard))

    def test_a_blocked_log_reader_costs_only_lines(self) -> None:
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        with Server(log=writing) as server:
            os.close(writing)
            for _ in range(1300):
                self.assertEqual(server.call(f"/healthz?_={'x' * 1000}").status, 200)
            self.assertGreater(server.metric("mazed_log_lines_dropped_total"), 0)

    def test_memory_stays_in_budget_with_readers_who_stall(self) -> None:
        largest, budget = "/maze?w=2048&h=2048", 256 * MIB
        with Server("--max-memory", "256M", "--timeout", "4") as server, ExitStack() as stack:
            for _ in range(100):
                stack.enter_context(open_request(server.port, largest))
            with ThreadPoolExecutor(100) as pool:
                replies = pool.map(lambda _: server.call(largest), range(100))
                self.assertEqual(server.call("/maze").status, 200)
                refusals = [each.headers["Retry-After"] for each in replies if each.status != 200]
            self.assertEqual(set(refusals), {"1"})
            self.assertGreater(server.memory("VmHWM"), budget // 2)
            self.assertLess(server.memory("VmHWM"), budget + 64 * MIB)
            wait_until(lambda: server.memory() < 20 * MIB, 40)
            self.assertGreater(server.metric("mazed_slow_clients_total"), 0)
            self.assertEqual(server.call(largest).status, 200)

    def test_readers_who_stall_leave_little_in_the_kernel(self) -> None:
        target = "/maze?size=1200&algorithm=binary-tree&solution=false"
        with Server("--max-memory", "64M", "--timeout", "3") as server, ExitStack() as stack:
            for _ in range(80):
                # One at a time, so that each has the chance to be answered.
                stack.enter_context(open_request(server.port, target)).recv(1)
                self.assertLess(unsent_bytes(server.port), 8 * MIB)
            wait_until(lambda: unsent_bytes(server.port) == 0, 40)
            self.assertGreater(server.metric("mazed_slow_clients_total"), 0)
            self.assertEqual(server.metric('mazed_requests_total{route="/maze",status="200"}'), 0)

    def test_ten_thousand_connections_are_held(self) -> None:
        if resource.getrlimit(resource.RLIMIT_NOFILE)[0] < 10200:
            self.skipTest("this machine allows too few descriptors")
        with Server("--log", "off") as server, ExitStack() as stack:
            clients: list[socket.socket] = []
            for _ in range(20):
                # Not more at once than a backlog holds.
                more = [stack.enter_context(open_request(server.port, "/maze")) for _ in range(500)]
                self.assertEqual({read_status(client) for client in more}, {200})
                clients += more
            for client in clients:
                client.sendall(b"GET /maze HTTP/1.1\r\nHost: x\r\n\r\n")
            self.assertEqual({read_status(client) for client in clients}, {200})
            self.assertEqual(server.metric("mazed_connections"), 10001)
            self.assertLess(server.memory("VmHWM"), 400e6)

    def test_bodies_count_against_the_budget(self) -> None:
        body = b"[[0]]" + b" " * (20 * MIB)
        with Server("--max-memory", "64M") as server, ThreadPoolExecutor(12) as pool:
            statuses = set(pool.map(lambda _: server.call("/solve", body).status, range(24)))
            self.assertLessEqual(statuses, {200, 503})
            self.assertLess(server.memory("VmHWM"), 128 * MIB)
            self.assertEqual(server.call("/solve", body).status, 200)

    def test_python_sees_the_413(self) -> None:
        with Server() as server:
            self.assertEqual(server.call("/solve", b"0" * 40 * MIB).status, 413)
            self.assertEqual(server.call("/solve", (b"0" * MIB for _ in range(40))).status, 413)

    def test_many_connections_are_all_answered_twice(self) -> None:
        # With one loop, 128 is the batch at which the library's own threads stall.
        for count in (64, 128, 256, 1000):
            with self.subTest(count), Server("--threads", "1") as server, ExitStack() as stack:
                clients = [stack.enter_context(open_request(server.port, "/maze"))
                           for _ in range(count)]
                self.assertEqual({read_status(client) for client in clients}, {200})
                server.process.send_signal(signal.SIGSTOP)
                for client in clients:
                    client.sendall(b"GET /maze HTTP/1.1\r\nHost: x\r\n\r\n")
                server.process.send_signal(signal.SIGCONT)
                self.assertEqual({read_status(client) for client in clients}, {200})

    def test_running_out_of_descriptors_neither_spins_nor_kills(self) -> None:
        with Server(prefix=("prlimit", "--nofile=48")) as server, ExitStack() as stack:
            began, spent = time.monotonic(), cpu_seconds(server.process.pid)
            clients = [stack.enter_context(open_request(server.port, "/maze")) for _ in range(90)]
            # The last are served only once idle connections have been closed to make room.
            self.assertEqual({read_status(client) for client in clients}, {200})
            busy = cpu_seconds(server.process.pid) - spent
            self.assertLess(busy, (time.monotonic() - began) / 2)

    def test_sigterm_as_process_1(self) -> None:
        isolate = ("unshare", "--user", "--map-root-user", "--pid", "--fork")
        if subprocess.run([*isolate, "true"], stderr=subprocess.DEVNULL).returncode:
            self.skipTest("this machine allows no PID namespace")
        server = Server(prefix=isolate)
        parent = server.process.pid
        pid = int(Path(f"/proc/{parent}/task/{parent}/children").read_text())
        self.assertRegex(Path(f"/proc/{pid}/status").read_text(), r"NSpid:.*\s1\n")
        os.kill(pid, signal.SIGTERM)
        server.process.communicate(timeout=20)
        self.assertEqual(server.process.returncode, 0)
