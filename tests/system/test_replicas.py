"""docs/deploy/nginx.conf in front of two replicas."""

import http.client
import itertools
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import Server, call, wait_until
from nginx import Nginx, deployed_proxy

SERVED = 'mazed_requests_total{route="/maze",status="200"}'


class Replicas(unittest.TestCase):
    def setUp(self) -> None:
        self.replicas = [Server(), Server()]
        self.addCleanup(lambda: [replica.stop() for replica in self.replicas])
        self.proxy = self.enterContext(deployed_proxy(*(each.port for each in self.replicas)))

    def test_no_get_fails_through_restarts_and_a_kill(self) -> None:
        finished, seeds = threading.Event(), itertools.count()

        def keep_asking(size: int) -> list[int]:
            statuses = []
            while not finished.wait(0.045) and len(statuses) < 2000:
                reply = call(self.proxy.port, f"/api/maze?size={size}&seed={next(seeds)}")
                statuses.append(reply.status if reply.json["width"] == size else 0)
            return statuses

        def await_traffic(index: int) -> None:
            served = self.replicas[index].metric(SERVED)
            wait_until(lambda: self.replicas[index].metric(SERVED) >= served + 15)

        with ThreadPoolExecutor(4) as pool:
            results = pool.map(keep_asking, (10, 18, 40, 50))
            try:
                for index in (0, 1):
                    await_traffic(index)
                    self.replicas[index].stop()
                    await_traffic(1 - index)
                    self.replicas[index] = Server("--port", str(self.replicas[index].port))
                await_traffic(1)
                self.replicas[0].kill()
                await_traffic(1)
            finally:
                finished.set()
            self.assertEqual({status for result in results for status in result}, {200})

    def test_both_give_the_same_bytes(self) -> None:
        targets = [f"/maze?seed=5&format={name}" for name in ("json", "text", "svg", "png", "pdf")]
        targets += ["/maze?seed=5&shape=polar&format=png", "/mazes?seed=5",
                    "/mazes?seed=5&format=pdf"]
        first = [self.replicas[0].call(target) for target in targets]
        time.sleep(1.1)  # a clock in a reply would show
        for target, expected in reversed(list(zip(targets, first))):
            reply = self.replicas[1].call(target)
            self.assertEqual((reply.status, reply.headers["ETag"], reply.body),
                             (200, expected.headers["ETag"], expected.body), target)

    def test_caches_only_what_is_seeded(self) -> None:
        def twice(target: str) -> list[str]:
            return [call(self.proxy.port, target).headers["X-Cache"] for _ in range(2)]

        self.assertEqual(twice("/api/maze?seed=1"), ["MISS", "HIT"])
        self.assertEqual(twice("/api/maze"), ["MISS", "MISS"])
        self.assertEqual(call(self.proxy.port, "/api/solve", b"[[0, 0]]").json["outcome"], "solved")
        self.assertEqual(call(self.proxy.port, "/api/metrics").status, 404)

    def test_a_cached_reply_has_its_own_request_id(self) -> None:
        first, second = (call(self.proxy.port, "/api/maze?seed=1").headers for _ in range(2))
        self.assertEqual((second["X-Cache"], len(second.get_all("X-Request-Id", []))), ("HIT", 1))
        self.assertNotEqual(first["X-Request-Id"], second["X-Request-Id"])

    def test_limits_the_rate(self) -> None:
        statuses = (call(self.proxy.port, "/api/maze?seed=1").status for _ in range(5000))
        self.assertIn(429, statuses)


class PlainProxy(unittest.TestCase):
    def test_a_batch_that_fails_is_neither_whole_nor_cached(self) -> None:
        """Unless it is told otherwise, nginx speaks HTTP/1.0 to what is behind it."""
        site = """proxy_cache_path FOLDER/cache keys_zone=all:1m;
            server {{ listen 127.0.0.1:PORT;
                location / {{ proxy_pass http://127.0.0.1:{}; proxy_cache all; }} }}"""
        failing = "/mazes?algorithm=random-fill&solvable=1&density=67&w=15&h=11&count=100000&seed=1"
        with Server() as server, Nginx(site.format(server.port)) as proxy:
            for _ in range(2):
                self.assertRaises((http.client.IncompleteRead, ConnectionError),
                                  call, proxy.port, failing)
            whole = call(proxy.port, "/mazes?count=500&seed=1")
            self.assertEqual(len(whole.body.splitlines()), 500)
            self.assertEqual(whole.headers["Cache-Control"], "no-store")
