"""Why words give no time."""


class NoMeaningError(ValueError):
    """The parts make no sense together, so the rule does not apply."""


class NoSuchTimeError(NoMeaningError):
    """The fields name no time on the calendar: 31 April, or the year 12000."""
