"""The errors that termqa raises on purpose. Their text is written for the user."""


class TermqaError(Exception):
    """The root of every expected failure."""


class InputError(TermqaError):
    """A file or a setting cannot be used."""


class StaleError(TermqaError):
    """What a step was based on has changed since, so it was not taken."""


class WriteError(TermqaError):
    """A file or a folder cannot be written."""


class ModelError(TermqaError):
    """A model cannot be downloaded or loaded."""


class WorkspaceError(TermqaError):
    """Stored data cannot be found, read or written."""
