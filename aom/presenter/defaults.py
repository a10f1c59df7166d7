"""What Enter alone would do at a decision."""

from collections.abc import Sequence

from aom.core.moves import Move
from aom.presenter.drafts import Draft, draft_for
from aom.text.stakes import AT_ONCE, Forecast
from aom.text.wording import AnyView, Wording


def with_defaults(
    wording: Wording, view: AnyView, taught: Sequence[Move] = (), *, keeps_army: bool = False
) -> tuple[Draft, Forecast | None]:
    """With `keeps_army`, even a hopeless defence starts as the best one."""
    draft = draft_for(wording, view)
    preset = next((each.moves for each in draft.presets if each.ready), None)
    if ready := taught or preset:
        draft.suggest(ready)
    forecast = wording.forecast(view, draft.picks, AT_ONCE)
    if forecast is None or taught:
        return draft, forecast
    if best := forecast.best(draft.decision):
        draft.advised = best
        draft.suggest([best])
    elif (stakes := forecast.now) and stakes.hopeless and draft.surrender and not keeps_army:
        draft.advised, forecast = draft.surrender.move, Forecast(stakes.undefended(), final=True)
        draft.suggest(())
    return draft, forecast
