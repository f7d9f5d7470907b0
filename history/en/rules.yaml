format: 2
rules:
  the-september-attacks: dropped
classes:
  DAY_WORD: dropped
  TIMEX: dropped
  ZONE_AND_SHIFT: dropped
  _APPOINTMENT: APPOINTMENT
  _THINKING: THINKING
