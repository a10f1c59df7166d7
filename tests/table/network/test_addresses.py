import socket

import pytest

from aom.table.arrangement import Hosting
from aom.table.network import addresses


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
