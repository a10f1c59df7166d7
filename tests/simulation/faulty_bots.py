"""Bots that go wrong, for the lab to cope with."""

import os


class CrashesWhenStarting:
    def choose(self, view):
        if view.seat == "p1":
            raise RuntimeError("oops")
        return view.legal_moves()[0]


class EndsItsProcess:
    def choose(self, view):
        os._exit(3)
