"""The three levels."""

from attrs import evolve, frozen

from aom.core.bots import Advice, chance_for
from aom.core.errors import IllegalMove
from aom.core.game import View
from aom.core.moves import Move
from aom.games.dragonheart.bots.evaluation import WEIGHTS, Signs, prudent, ranked
from aom.games.dragonheart.bots.hand_reading import effort_of_reading, odds_from, read_hand
from aom.games.dragonheart.bots.hidden_cards import guesses
from aom.games.dragonheart.bots.lookahead import MOST_EFFORT, best_plan
from aom.games.dragonheart.bots.outlook import Outlook, Plan, outlook_of
from aom.games.dragonheart.bots.reasons import reason_for
from aom.games.dragonheart.model import Card, Rules
from aom.games.dragonheart.rules.firing import TakePile
from aom.games.dragonheart.rules.memory import Memory, recall
from aom.games.dragonheart.rules.moves import TAKE, play_of
from aom.games.dragonheart.rules.sight import Sight
from aom.games.dragonheart.rules.state import OPPONENT

TableView = View[Rules, Sight]


@frozen
class _Level:
    seed: int

    def choose(self, view: TableView) -> Move:
        return move_for(self._decide(view)[1])

    def advise(self, view: TableView) -> Advice:
        outlook, plan = self._decide(view)
        return Advice(move_for(plan), reason_for(view.rules, outlook, plan))

    def _decide(self, view: TableView) -> tuple[Outlook, Plan]:
        if not view.legal_moves():
            raise IllegalMove("this seat has nothing to decide")
        memory = recall(view)
        outlook, step = outlook_of(view, memory), view.pending[-1]
        if isinstance(step, TakePile):
            plans = [Plan(step.space, (), source) for source in outlook.roles[step.space].takes]
        else:
            plans = outlook.plans()
        return outlook, self._pick(view, memory, outlook, plans)

    def _pick(self, view: TableView, memory: Memory, outlook: Outlook, plans: list[Plan]) -> Plan:
        raise NotImplementedError


@frozen
class Easy(_Level):
    """Scores the most that it can at once, and otherwise plays anything."""

    def _pick(self, view: TableView, memory: Memory, outlook: Outlook, plans: list[Plan]) -> Plan:
        leads = {plan: outlook.after(plan).lead for plan in plans}
        most = max(leads.values())
        return chance_for(self.seed, view).pick([plan for plan in plans if leads[plan] == most])


@frozen
class Normal(_Level):
    """Counts cards, and weighs what each play scores, gives away, prepares and keeps in hand."""

    weights: Signs = WEIGHTS

    def _pick(self, view: TableView, memory: Memory, outlook: Outlook, plans: list[Plan]) -> Plan:
        return prudent(outlook, ranked(outlook, plans, self.weights))


@frozen
class Hard(_Level):
    """Also reads the opponent's hand from their play, and tries its best plans on likely deals."""

    def _pick(self, view: TableView, memory: Memory, outlook: Outlook, plans: list[Plan]) -> Plan:
        assert view.seat is not None
        holdings = read_hand(view, OPPONENT[view.seat], outlook)
        outlook = evolve(outlook, waiter=evolve(outlook.waiter, odds=odds_from(holdings)))
        deals = guesses(view, memory, holdings, chance_for(self.seed, view))
        effort = MOST_EFFORT - effort_of_reading(view)
        return best_plan(view.rules, outlook, ranked(outlook, plans), deals, effort)


def move_for(plan: Plan) -> Move:
    if plan.source and not plan.values:
        return TAKE[plan.source]
    return play_of(Card(plan.space, value).id for value in plan.values)
