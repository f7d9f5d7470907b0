format: 2
rules:
  age-after-anni: unit-before-its-number
  day-of-a-part: day-as-a-deadline
  fiscal-year: [fiscal-year, accounts-of-a-year, fiscal-year-before-or-after]
  hour-after-ore: hour-that-counts-nothing
  hour-and-meridiem: hour-before-a-meridiem
  hours-and-a-quarter: hours-and-bare-minutes
  hours-of-a-range-of-weekdays: dropped
  hundredths: parts-of-a-second
  term-of-a-sentence: dropped
  the-september-attacks: dropped
  title-of-a-work: [title-of-a-work, title-without-quotes]
classes:
  TERM: dropped
  _APPOINTMENT: APPOINTMENT
  _IMPERFECT: IMPERFECT
  _OFFICE: OFFICE
  _STATE: LASTING_STATE
  _WAITING: WAITING
moved_words:
  LABEL:
    "legge, decreto, d.lgs., dpr, risoluzione, direttiva, regolamento, sentenza, delibera": ACT
    iso: ISSUER
  QUALITY:
    "lavorativi, lavorative, lavorativo, feriali": WORKING
