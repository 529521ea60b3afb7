"""The exceptions. The native module raises them."""


class Error(ValueError):
    """A fault in rules or in a resource. Its text has the place, the cause and any likely fix.

    `message` is the cause alone. `line` and `column` count from 1, and are None for a fault with no place.
    Only a fault in rules has `help` and `file`.
    """

    __module__ = "statelight"

    def __init__(
        self,
        text: str,
        message: str = "",
        line: int | None = None,
        column: int | None = None,
        help: str | None = None,
        file: str | None = None,
    ) -> None:
        super().__init__(text)
        self.message = message
        self.line = line
        self.column = column
        self.help = help
        self.file = file


class RulesError(Error):
    """The rules do not compile."""

    __module__ = "statelight"


class ResourceError(Error):
    """The resource is not a JSON object, or is past a limit."""

    __module__ = "statelight"
