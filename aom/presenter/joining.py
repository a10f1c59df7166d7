"""Taking a seat at a friend's game."""

from collections.abc import Sequence
from pathlib import Path

from aom.core.errors import AomError
from aom.core.events import Event
from aom.presenter.seating import is_unnamed, player_at
from aom.table.network.client import Client
from aom.table.network.witness import Witness
from aom.table.players import checked_name
from aom.text.wording import AnyView, wording_for


def join_table(
    url: str, name: str = "", usual_name: str = "", authority: Path | None = None
) -> tuple[Client, str]:
    """Also gives a warning, if the name could not be had. A `usual_name` yields to the host's."""
    name = name and checked_name(name, ())
    client = Client(url, authority=authority, rehearse=rehearse, witness=Witness())
    for seat in client.local_seats:
        player = player_at(client.players, seat)
        wanted = name or usual_name * is_unnamed(client.rules, player)
        try:
            if wanted not in ("", player.name) and not client.view(None).over:
                client.rename(seat, wanted)
        except AomError as refusal:
            return client, f"You go by {player.name}: {refusal}."
    return client, ""


def rehearse(view: AnyView, events: Sequence[Event]) -> None:
    """Put an update into words unseen, so that one which has none never reaches the screen."""
    wording = wording_for(view.rules, view.factions)
    wording.tell(events, view.seat)
    wording.status(view)
    wording.board(view)
    if view.over:
        wording.scores(view)
    elif view.legal_moves():
        wording.decision(view)
