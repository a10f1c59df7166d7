"""The events that deserve a fanfare, found by what a piece is and does, so in any mod."""

from aom.content.english import amount
from aom.core.events import Event
from aom.games.mythology.model.one_offs import Claim, End
from aom.games.mythology.rules import events as e
from aom.games.mythology.text.emblems import is_heroic
from aom.games.mythology.text.rules_text.pieces import building_text
from aom.games.mythology.text.speaker import Speaker
from aom.text.wording import Moment


def moment_of(say: Speaker, event: Event) -> Moment | None:
    rules, cast = say.rules, say.cast
    match event:
        case e.Advanced(seat, id):
            age = rules.ages[id]
            text = f"{cast.whose(seat, first=True)} hand is now {amount(age.hand, 'card')}."
            return Moment("age", f"The {age.name} age", text, seat)
        case e.GodInvoked(seat, card):
            title = f"{say.card(seat, card)} answers {cast.whom(seat)}"
            return Moment("god", title, say.power(seat, card), seat)
        case e.Recruited(seat, id) if is_heroic(rules, say.cultures[seat], id):
            title = f"{say.unit(seat, id)} joins {cast.whom(seat)}"
            return Moment("hero", title, say.unit_text(seat, id), seat)
        case e.Built(seat, id):
            building = rules.buildings[id]
            if any(isinstance(each, Claim | End) for each in building.effects):
                title = f"{cast.who(seat)} raised the {building.name}"
                return Moment("landmark", title, building_text(rules, id), seat)
    return None
