"""The kinds of input error that callers tell apart."""

from collections.abc import Iterable

from termqa.support.errors import InputError


class AmbiguousInput(InputError):
    """The files do not settle something that the user can.

    `option` is the field of ReadOptions that takes the answer. `choices` is empty where the files
    offer nothing to choose from, as when they name no language.
    """

    def __init__(self, question: str, option: str, choices: Iterable[str] = ()) -> None:
        self.question = question
        self.option = option
        self.choices = list(choices)
        # Passing every argument on lets the error cross from a worker process.
        super().__init__(question, option, self.choices)

    def __str__(self) -> str:
        flag = "--" + self.option.replace("_", "-")
        offer = f": {', '.join(self.choices)}" if self.choices else ""
        return f"{self.question} Say which with {flag}{offer}."


class ImplausibleInput(InputError):
    """A file can be read, but does not look like what it is said to be. The option `as_is` takes it all the same."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        super().__init__(cause)

    def __str__(self) -> str:
        return f"{self.cause} If it is right as it is, say so with --as-is."


class NoTranslations(InputError):
    """A file is not damaged, but holds no translations. A folder or zip may contain such files."""

    def __init__(self, file: str, cause: str) -> None:
        self.file = file
        self.cause = cause
        super().__init__(file, cause)

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}."


def bad_line(file: str, line: int, cause: str) -> InputError:
    return InputError(f"{file}, line {line}: {cause}.")
