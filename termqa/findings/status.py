"""Where a finding stands."""

from enum import StrEnum


class Status(StrEnum):
    OPEN = "open"
    TO_FIX = "to-fix"
    ACCEPTED = "accepted"
    DISMISSED = "dismissed"
    DOUBTFUL = "doubtful"


UNRESOLVED = (Status.OPEN, Status.TO_FIX)
