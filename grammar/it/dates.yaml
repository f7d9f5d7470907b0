# Days of the calendar, and months and seasons with their year.
format: 2
define:
  DAY_OF_MONTH: DAY_NUMBER | ORDINAL[except prima]
  NAMED: WEEKDAY | MONTH | SEASON | DAY_PART | HOLIDAY
  DAY_OF: (giorno | giornata)[except PRESENT] (di | d' | dell')
  MONTH_OF: mese (di | d')
  OF_WHICH: OF (WHICH | WHICH_THEN | ogni | ciascun)?
  OF_YEAR: (OF (anno | ",")? | "," | "-" | "/")? YEAR
  DAY_AND_MONTH: >-
    (giorno | addì)? (ANY_WEEKDAY DAY_PART? ","?)? DAY_OF_MONTH
    (di | del mese (di | d') | "-" | "/" | ~ "." !ANY_MONTH:capital | "." &(ANY_MONTH YEAR))?
    ANY_MONTH
  # "Questo" comes only before its noun.
  WHICH_AFTER: WHICH[except questo | questa | quest' | quest | qst]

formulas:
  day_and_month: of(DAY_PART, day(DAY_OF_MONTH), ANY_MONTH)

rules:
  - name: day-and-month
    match: (giornata (di | del | dell'))? DAY_AND_MONTH OF_YEAR?
    makes: DATE
    means: of(DAY_PART, ANY_WEEKDAY, day(DAY_OF_MONTH), ANY_MONTH, OF_YEAR)
    examples:
      - Il consiglio si è riunito <martedì 5 febbraio = 2019-02-05>.
      - Aprirà <il primo giugno = 2019-06-01>.
      - Ricevuta di <ven 4 set 2015 = 2015-09-04>.
      - Bruciò <domenica notte 9 luglio 2017 = 2017-07-09TNI>.
      - La data <del 31 aprile = none> non esiste.

  - name: date-of-a-deed
    match: anno YEAR ","? il? DAY_AND_MONTH
    makes: DATE
    means: of(day_and_month, YEAR)
    examples:
      - <L'anno duemiladiciotto, il giorno sei del mese di giugno = 2018-06-06>, in Pavia.

  - name: month-before-its-day
    match:
      - (ANY_WEEKDAY ","?)? ANY_MONTH DAY_DIGITS (","? YEAR)? ("," | at)? CLOCK MERIDIEM?
      - (ANY_WEEKDAY ","?)? ANY_MONTH DAY_DIGITS CLOCK (ZONE | TIME_ZONE)? YEAR
      - (ANY_WEEKDAY ","?)? ANY_MONTH DAY_DIGITS ","? YEAR
      - ANY_WEEKDAY ","? ANY_MONTH DAY_DIGITS &NO_NOUN
    makes: DATE
    means: of(hour_of_its_half, ANY_WEEKDAY, day(DAY_DIGITS), ANY_MONTH, YEAR)
    examples:
      - "Scritto: <gio nov 08, 2018 6:12 pm = 2018-11-08T18:12>"
      - Riavvio <ven nov 2 17:20:05 2018 = 2018-11-02T17:20:05>.
      - Pubblicato <ottobre 12, 2017 = 2017-10-12> da Ada.

  - name: month-before-its-day-alone
    left: CELL_EDGE
    match: ANY_MONTH DAY_DIGITS
    right: CELL_EDGE
    makes: DATE
    means: of(day(DAY_DIGITS), ANY_MONTH)
    examples:
      - <apr 18 = 2019-04-18>

  - name: last-or-next-day-and-month
    match: WEEKDAY? WHICH ","? DAY_AND_MONTH !OF_YEAR | DAY_AND_MONTH WHICH_AFTER
    makes: DATE
    means: WHICH_AFTER == 0 and of(day_and_month, step(0, year)) or step(which, day_and_month)
    examples:
      - Fu eletta <il 20 marzo scorso = 2018-03-20>.
      - Si vota <il 20 dicembre c.a. = 2019-12-20>

  - name: weekday-and-day
    match:
      - DAY_OF? WEEKDAY (DAY_PART? DAY_NUMBER | (il | l') DAY_DIGITS &NO_NOUN) WHICH_AFTER?
      - SHORT_WEEKDAY[except mar] (~ ".")? DAY_DIGITS WHICH_AFTER?
      - SHORT_WEEKDAY (~ ".")? DAY_DIGITS &(DAY_PART | AT_HOUR)
    not_right:
      - PLURAL_NOUN
      - ~ "-" ~ DIGITS !ANY_MONTH
    makes: DATE
    means: of(DAY_PART, WEEKDAY or SHORT_WEEKDAY, day(DAY_NUMBER or DAY_DIGITS))
    examples:
      - Replica <sabato 23 = 2019-03-23>.
      - Sono sbarcati <sabato = 2019-03-09> 23 naufraghi.
      - Chiuderà <nella giornata di sabato 23 = 2019-03-23>.
      - Ha vinto <sabato = 2019-03-09> 2-1 in casa.

  - name: weekday-and-numeric-date
    match: (giorno? ANY_WEEKDAY DAY_PART? ","? | giorno) DATE
    when: unit_of(DATE) == day
    makes: DATE
    means: of(DAY_PART, DATE)
    examples:
      - Spedito <lun 11/02/2019 = 2019-02-11>.
      - Scade <alle 12 del giorno 11.06.2021 = 2021-06-11T12:00>.
      - Chiuso <lunedì>, <2019-W14 = 2019-W14>.

  - name: the-month-of
    left: il
    match: MONTH_OF MONTH
    makes: DATE
    means: MONTH
    examples:
      - Ha piovuto per <tutto il mese di febbraio = 2019-02>.

  - name: the-day-of-a-weekday
    left: la | nella | della | dalla | alla
    match: giornata di WEEKDAY
    scheme: timex2
    makes: DATE
    means: WEEKDAY
    examples:
      - Ha piovuto per <tutta la giornata di domenica = 2019-03-10>.

  - name: named-time-of-a-year
    match: (MONTH_OF? what=(ANY_MONTH | SEASON) | DAY_OF? what=HOLIDAY) OF_YEAR
    makes: DATE
    means: of(what, OF_YEAR)
    examples:
      - Lasciò il paese <nell'estate del 1962 = 1962-SU>.
      - I dati di <gennaio 2017 = 2017-01>.
      - Si conobbero a <Pasqua 2018 = 2018-04-01>.
