format: 2
rules:
  the-september-attacks: dropped
classes:
  DAY_WORD: dropped
  TIMEX: dropped
  ZONE_AND_SHIFT: dropped
  _APPOINTMENT: APPOINTMENT
  _THINKING: THINKING
moved_words:
  LABEL:
    "act, law": NUMBERED_ACT
    iso: CODE_PREFIX
  QUALITY:
    "banking, business, trading, working": WORKING
  SHORT_UNIT:
    "weekday, weekdays": WORKING_DAYS
  SOCIAL_YEAR:
    "dinnertime, lunchtime, teatime": DAY_PART
