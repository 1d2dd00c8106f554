"""Debian's nginx on loopback. As a program: nginx.py PORT... runs the proxy until stdin closes."""

import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ROOT, free_port, is_listening, wait_until


def replace_once(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise ValueError(f"nginx.conf must hold {old!r} exactly once")
    return text.replace(old, new)


class Nginx:
    """Runs the body of an http block, in which PORT and FOLDER are filled in."""

    def __init__(self, http_block: str) -> None:
        self.port = free_port()
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.folder.chmod(0o755)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        block = http_block.replace("PORT", str(self.port)).replace("FOLDER", str(self.folder))
        configuration = self.folder / "nginx.conf"
        configuration.write_text(
            f"daemon off; pid {self.folder}/pid; events {{ worker_connections 2048; }}\n"
            f"http {{ access_log off; {paths}\n{block}\n}}")
        self.process = subprocess.Popen(
            ["/usr/sbin/nginx", "-e", f"{self.folder}/errors", "-c", str(configuration)])
        wait_until(lambda: is_listening(self.port) or self.process.poll() is not None)
        if self.process.returncode is not None:
            raise RuntimeError((self.folder / "errors").read_text())

    def __enter__(self) -> "Nginx":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()
        self.scratch.cleanup()


def deployed_proxy(first: int, second: int) -> Nginx:
    """docs/deploy/nginx.conf, with other addresses, and a scratch folder for /var/cache."""
    text = (ROOT / "docs/deploy/nginx.conf").read_text()
    text = replace_once(text, "mazed-1:8080", f"127.0.0.1:{first}")
    text = replace_once(text, "mazed-2:8080", f"127.0.0.1:{second}")
    text = replace_once(text, "listen 8080", "listen 127.0.0.1:PORT")
    return Nginx(replace_once(text, "proxy_cache_path /var/cache/", "proxy_cache_path FOLDER/"))


if __name__ == "__main__":
    with deployed_proxy(int(sys.argv[1]), int(sys.argv[-1])) as proxy:
        print(proxy.port, flush=True)
        sys.stdin.read()
