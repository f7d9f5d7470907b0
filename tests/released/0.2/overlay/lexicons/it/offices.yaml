format: 1
classes:
  _OFFICE:
    words: prefetto
  OFFICE:
    words:
      bilancio sociale: month(6)
