import os
import re
import socket
import struct

import pytest

from aom.core.errors import AomError
from aom.table.arrangement import Hosting
from aom.table.network import addresses
from aom.table.network import host as hosts
from tests.running import run_aom
from tests.table.playing import table_for


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


needs_ipv6 = pytest.mark.skipif(not has_ipv6(), reason="needs IPv6")


@pytest.mark.parametrize(
    ("listen", "cert", "known_as", "url"),
    [
        ("127.0.0.1", None, [], "ws://127.0.0.1:9/t"),
        ("::1", "cert.pem", [], "wss://[::1]:9/t"),
        ("0.0.0.0", None, ["127.0.1.1", "192.0.2.7"], "ws://192.0.2.7:9/t"),
        ("0.0.0.0", None, ["127.0.1.1"], "ws://attic:9/t"),
    ],
)
def test_a_url_names_an_address_that_others_can_use(monkeypatch, listen, cert, known_as, url):
    monkeypatch.setattr(socket, "gethostname", lambda: "attic")
    monkeypatch.setattr(socket, "gethostbyname_ex", lambda name: (name, [], known_as))
    assert addresses.url_for(Hosting(listen, 9, {}, "t", cert), "t") == url


def test_only_the_usual_port_gives_way_when_it_is_taken(monkeypatch, kept):
    taken = kept(addresses.listen_on("127.0.0.1", 0)).getsockname()[1]
    monkeypatch.setattr(addresses, "USUAL_PORT", taken)
    assert kept(addresses.listen_on("127.0.0.1", None)).getsockname()[1] != taken
    with pytest.raises(addresses.PortInUse):
        addresses.listen_on("127.0.0.1", taken)


@needs_ipv6
@pytest.mark.parametrize("listen", ["::", "[::]", "::0"])
def test_every_address_means_both_kinds(kept, join, listen):
    host = kept(hosts.host(table_for("greek:remote", "norse"), listen, 0))
    port, token = host.hosting.port, host.hosting.spectator_token
    assert not host.url(None).startswith("ws://[::")
    for address in ("127.0.0.1", "[::1]"):
        assert join(f"ws://{address}:{port}/{token}").players


@needs_ipv6
def test_the_tunnel_has_brackets_round_an_ipv6_address():
    seats = ["--game", "dragonheart", "red:random", "green:random"]
    said = run_aom("host", *seats, "--listen", "::1", "--port", 0).stderr
    assert re.search(r'ssh -N -L "(\d+):\[::1\]:\1" ', said)


def test_a_socket_s_failure_has_the_same_words_on_every_system(kept, join):
    with pytest.raises(AomError, match=r"port 0: that is not an address of this machine$"):
        addresses.listen_on("192.0.2.7", 0)
    deaf = kept(socket.socket())
    deaf.bind(("127.0.0.1", 0))
    with pytest.raises(AomError, match="the connection was refused"):
        join(f"ws://127.0.0.1:{deaf.getsockname()[1]}/token")


def test_connections_that_are_reset_as_they_arrive_leave_the_port_open(serve, join):
    host = serve("greek:remote", "norse")
    at_once = struct.pack("HH" if os.name == "nt" else "ii", 1, 0)
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", host.hosting.port)) as rude:
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    assert join(host.url("p1")).local_seats == ("p1",)
