"""Every kind of request at once, then a shutdown in mid-stream. Also run under ThreadSanitizer."""

import gzip
import http.client
import json
import socket
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from harness import Server

TARGETS = ["/maze?seed=1", "/maze?seed=2&size=200&stats=true", "/maze?seed=3&format=png&shape=hex",
           "/maze?seed=4&format=pdf", "/mazes?seed=5&count=400", "/maze?seed=6&difficulty=hard",
           "/maze?seed=7&format=svg&size=60", "/openapi.json", "/maze?w=0",
           "/mazes?seed=9&count=12&size=4&split=train&unique=true&format=tar"]

# Enough of them that the maze is prepared.
QUERIES = json.dumps({"queries": [{"start": [i % 20, i // 20], "goal": [19 - i % 19, 19 - i % 17]}
                                  for i in range(400)]}).encode()


class MixedLoad(unittest.TestCase):
    def test_replies_do_not_depend_on_company(self) -> None:
        log = self.enterContext(tempfile.TemporaryFile())
        server = self.enterContext(Server("--threads", "3", "--timeout", "60", log=log))
        calls: list[tuple[str, bytes | None]] = [(target, None) for target in TARGETS]
        calls += [("/solve", server.call(f"/maze?seed=8&{options}").body)
                  for options in ("size=150", "format=png", "format=text")]
        calls += [("/solve?seed=10&size=20&braid=100&path=false", QUERIES)]

        def ask(number: int) -> bytes:
            if number % 7 == 0:
                with socket.create_connection(("127.0.0.1", server.port)) as leaver:
                    leaver.sendall(b"GET /mazes?count=9999&size=50 HTTP/1.1\r\nHost: x\r\n\r\n")
                server.call("/metrics")
            reply = server.call(*calls[number % len(calls)], {"Accept-Encoding": "gzip"})
            # Where a stream's parts end depends on the load, and so do its packed bytes.
            return gzip.decompress(reply.body) if reply.headers["Content-Encoding"] else reply.body

        # Alone, a request has the idle cores; with one other, it keeps gaining and losing them.
        bodies = []
        for clients, rounds in ((1, 1), (2, 3), (12, 20)):
            with ThreadPoolExecutor(clients) as pool:
                bodies += pool.map(ask, range(rounds * len(calls)))
        for number, body in enumerate(bodies):
            self.assertEqual(body, bodies[number % len(calls)], calls[number % len(calls)][0])

        last = self.enterContext(closing(http.client.HTTPConnection("127.0.0.1", server.port)))
        last.request("GET", "/mazes?count=20000")
        stream = last.getresponse()
        server.process.terminate()
        self.assertEqual(stream.read().count(b'"solved"'), 20000)
