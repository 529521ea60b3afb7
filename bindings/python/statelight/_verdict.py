"""What the rules say of one resource."""

from datetime import datetime
from typing import Literal, NamedTuple

Light = Literal["Offline", "Warning", "Unknown", "Online"]


class Condition(NamedTuple):
    """A condition that the deciding group looked at."""

    type: str | None
    status: str | None
    reason: str | None
    message: str | None
    last_transition_time: str | None


class Verdict(NamedTuple):
    """What the rules say of one resource. What is absent is None."""

    state: str
    """A light's name, or a custom state such as Progressing."""
    light: Light
    message: str | None
    since: str | None
    """The latest lastTransitionTime of the conditions, as the resource spells it."""
    rules: str | None
    """The name of the rule set that decided."""
    api_version: str | None
    kind: str | None
    namespace: str | None
    name: str | None
    conditions: tuple[Condition, ...]
    next_change: datetime | None
    """When the same resource could get another verdict, if the rules read the clock."""
