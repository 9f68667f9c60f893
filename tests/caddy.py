"""A real Caddy on loopback, with the Caddyfile that operators install."""

import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.servers import free_port, listening, program, wait_until
from tests.sites import ROOT, Client

# They keep it on this machine, with certificates of its own that it adds to no trust store.
OPTIONS = """
    admin off
    default_bind 127.0.0.1
    http_port {http_port}
    https_port {port}
    local_certs
    skip_install_trust
    ocsp_stapling off
"""


class Caddy:
    """`with Caddy(folder, site.port) as caddy` serves that port at `caddy.url`.

    The site needs NUM_PROXIES=1, and a browser `ignore_https_errors=True`.
    """

    def __init__(self, folder, upstream_port):
        self.folder, self.port, self.http_port = Path(folder), free_port(), free_port()
        self.url, self.log = f"https://localhost:{self.port}", self.folder / "caddy.log"
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        options = OPTIONS.format(port=self.port, http_port=self.http_port)
        before, opening, rest = (ROOT / "deploy/Caddyfile").read_text().partition("\n{\n")
        rest = rest.replace("puzzles.example", "localhost").replace(":8000", f":{upstream_port}")
        assert f"reverse_proxy 127.0.0.1:{upstream_port}" in rest
        (self.folder / "Caddyfile").write_text(before + opening + options + rest)

    def __enter__(self):
        environment = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        with self.log.open("w") as log:
            command = [program("caddy"), "run", "--config", "Caddyfile"]
            self.process = subprocess.Popen(command, cwd=self.folder, env=environment, stderr=log)
        try:
            wait_until(self._ready, what="Caddy")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_error):
        self.process.kill()
        self.process.wait()

    def _ready(self):
        assert self.process.poll() is None, self.log.read_text()
        return listening(self.http_port) and _shakes_hands(self.port, self.authority)

    def client(self, user=None):
        """A guest, or one of the site's users, who checks Caddy's certificate."""
        client = Client(self.url)
        client.verify = str(self.authority)
        if user:
            client.headers["Authorization"] = user.headers["Authorization"]
        return client


def _shakes_hands(port, authority):
    """Caddy listens before it has made its certificate."""
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as connection:
        trusting = ssl.create_default_context(cafile=authority)
        trusting.wrap_socket(connection, server_hostname="localhost").close()
        return True
    return False
