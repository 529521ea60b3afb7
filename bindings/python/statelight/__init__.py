"""Tells whether resources are Online, Warning, Offline or Unknown, one at a time or by the Arrow column."""

from statelight import _native
from statelight._errors import Error, ResourceError, RulesError
from statelight._native import Column
from statelight._rules import ArrowColumn, Rules
from statelight._verdict import Condition, Light, Verdict

__all__ = ["ArrowColumn", "Column", "Condition", "Error", "Light", "ResourceError", "Rules", "RulesError", "Verdict"]
__version__ = _native.VERSION
