"""A client that knows only the documented protocol, and keeps every byte that it is sent."""

import json
import time

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 240
"""Under Wine on a busy machine, a process can take over a minute to start."""


class Wire:
    def __init__(self, url, hello=True, **options):
        self.socket = connect(url, proxy=None, max_size=None, **options).__enter__()
        self.texts = []
        if hello:
            self.send(kind="hello", protocol=1)
            self.update = self.next("update")

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, *kinds):
        while True:
            self.texts.append(self.socket.recv(PATIENCE))
            message = json.loads(self.texts[-1])
            if message["kind"] == "update":
                self.update = message
            if message["kind"] in kinds:
                return message

    def ask(self, **message):
        self.send(**message)
        answer = self.next("accepted", "refused")
        if answer["kind"] == "accepted":
            self.next("update")
        return answer

    def play(self, *moves, **options):
        decision = self.update["view"]["decision"]
        return self.ask(**{"kind": "play", "decision": decision, "moves": moves, **options})

    def farewell(self):
        """Read to the end, and give the closing frame, if there was one."""
        with pytest.raises(ConnectionClosed) as closed:
            self.next()
        return closed.value.rcvd

    def close(self):
        self.socket.close()


def connection_of(host, seat):
    """The host's end of a seat's connection."""
    with host._lock:
        (connection,) = host.audience._guests[seat]
    return connection


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result
