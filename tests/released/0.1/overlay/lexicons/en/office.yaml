format: 1
classes:
  UNITS:
    words:
      sleeps: day
  NAMED_DAY:
    remove: tmr
  PAYDAY:
    words:
      payday, pay day: day(27)
