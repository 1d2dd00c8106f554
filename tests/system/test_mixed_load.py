"""Every kind of request at once, then a shutdown in mid-stream. Also run under ThreadSanitizer."""

import gzip
import http.client
import socket
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from harness import Server

TARGETS = ["/maze?seed=1", "/maze?seed=2&size=200&stats=true", "/maze?seed=3&format=png&shape=hex",
           "/maze?seed=4&format=pdf", "/mazes?seed=5&count=400", "/maze?seed=6&difficulty=hard",
           "/maze?seed=7&format=svg&size=60", "/openapi.json", "/maze?w=0"]


class MixedLoad(unittest.TestCase):
    def test_replies_do_not_depend_on_company(self) -> None:
        log = self.enterContext(tempfile.TemporaryFile())
        server = self.enterContext(Server("--threads", "3", "--timeout", "60", log=log))
        calls: list[tuple[str, bytes | None]] = [(target, None) for target in TARGETS]
        calls += [("/solve", server.call(f"/maze?seed=8&{options}").body)
                  for options in ("size=150", "format=png", "format=text")]

        def ask(number: int) -> bytes:
            if number % 7 == 0:
                with socket.create_connection(("127.0.0.1", server.port)) as leaver:
                    leaver.sendall(b"GET /mazes?count=9999&size=50 HTTP/1.1\r\nHost: x\r\n\r\n")
                server.call("/metrics")
            reply = server.call(*calls[number % len(calls)], {"Accept-Encoding": "gzip"})
            # Where a stream's parts end depends on the load, and so do its packed bytes.
            return gzip.decompress(reply.body) if reply.headers["Content-Encoding"] else reply.body

        with ThreadPoolExecutor(12) as pool:
            bodies = list(pool.map(ask, range(25 * len(calls))))
        for number, body in enumerate(bodies):
            self.assertEqual(body, bodies[number % len(calls)], calls[number % len(calls)][0])

        last = self.enterContext(closing(http.client.HTTPConnection("127.0.0.1", server.port)))
        last.request("GET", "/mazes?count=20000")
        stream = last.getresponse()
        server.process.terminate()
        self.assertEqual(stream.read().count(b'"solved"'), 20000)
