"""A presenter at a made-up position, and ways to move it along."""

from aom.presenter import intents
from aom.presenter.presenter import Presenter
from tests.table.playing import table_for

HANDS = {"p1": {"hand": ["explore", "zeus", "attack"]}, "p2": {"hand": ["thor", "trade"]}}
STUBBORN = "norse:tests.presenter.presenting:Stubborn"


class Stubborn:
    """An enemy who never gives way, whatever the real bots would think of their chances."""

    def __init__(self, seed):
        pass

    def choose(self, view):
        return view.legal_moves()[0]


def presenter_of(*seats, position=HANDS, save=None, **options):
    return Presenter(table_for(*seats, position=position, save=save, autosave=False), **options)


def answer(presenter, *moves):
    for move in moves:
        if presenter.frame.curtain:
            presenter.act(intents.Curtain())
        presenter.act(intents.Answer([move]))


def until_asked(presenter):
    while not (presenter.frame.waits_here or presenter.frame.view.over):
        presenter.step()
    return presenter.frame


def press(presenter, label, **options):
    labels = [row.label for row in presenter.frame.draft.rows]
    presenter.act(intents.Press(labels.index(label), **options))
