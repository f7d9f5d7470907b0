# What machines and ledgers write: ISO dates, log lines, offsets from UTC and short quarters.
format: 2
define:
  ISO_HOUR: ~ t ~ HOUR_DIGITS ~ ":" ~ MINUTE_DIGITS
  HOUR_TO_THE_SECOND: ~ ":" ~ MINUTE_DIGITS ~ ":" ~ MINUTE_DIGITS DECIMALS?
  SHIFT_FROM_UTC: >-
    (east="+" | "-") ~ (hhmm=FOUR_DIGITS | hh=TWO_DIGITS (~ ":" ~ mm=MINUTE_DIGITS)?)
  DIVISION_LETTER: q | t:capital | half=(h:capital | s:capital)

formulas:
  hundreds(digits): (digits - remainder(digits, 100)) / 100
  hours_in(digits): hundreds(digits) + remainder(digits, 100) / 60
  shift_from_utc: zone((east and 1 or -1) * (hours_in(hhmm) or hh + (mm or 0) / 60))

rules:
  - name: iso-date
    match: YEAR_DIGITS SLASH MONTH_DIGITS SLASH DAY_DIGITS (&ISO_HOUR t)?
    not_left: RELEASE
    makes: DATE
    means: of(day(DAY_DIGITS), month(MONTH_DIGITS), year(YEAR_DIGITS))
    examples:
      - Scadenza <2021-06-30 = 2021-06-30>.
      - Salvato <2018-11-02T17:20:05.250 = 2018-11-02T17:20:05>.
      - Serve la versione 2018.3.1 del programma.

  - name: month-name-between-signs
    match:
      - YEAR_DIGITS SLASH name=(MONTH | SHORT_MONTH) SLASH DAY_DIGITS
      - name=(MONTH | SHORT_MONTH) SLASH DAY_DIGITS SLASH YEAR_DIGITS
      - DAY_DIGITS SLASH name=(MONTH | SHORT_MONTH) SLASH YEAR_DIGITS
    makes: DATE
    means: of(day(DAY_DIGITS), name, year(YEAR_DIGITS))
    examples:
      - Copia <del 2017/ott/04 = 2017-10-04>, ripresa <il 6-nov-2017 = 2017-11-06>.

  - name: date-in-one-number
    left: data ":"? | il | del | dal | al | CELL_EDGE
    match: digits=DATE_DIGITS
    makes: DATE
    means: >-
      of(day(remainder(digits, 100)), month(remainder(hundreds(digits), 100)),
      year(hundreds(hundreds(digits))))
    examples:
      - Estrazione <del 20181102 = 2018-11-02>.
      - Chiamare il 20181172.

  - name: iso-month
    match: RECENT_YEAR ~ ("-" ~ | "/" ~ &(DIGITS CELL_EDGE)) PADDED_MONTH
    not_left: LABEL | ACT | ISSUER | RELEASE
    when: RECENT_YEAR > 1912 and RECENT_YEAR < 2000 or PADDED_MONTH <= RECENT_YEAR - 2000
    makes: DATE
    means: of(month(PADDED_MONTH), year(RECENT_YEAR))
    examples:
      - Estratto conto <2017-09 = 2017-09>.
      - Il piano <2008 = 2008>-<10 = 2010> è fallito.
      - Saldata la fattura 2017-09.

  - name: iso-month-without-its-zero
    match: RECENT_YEAR ~ "-" ~ ONE_DIGIT
    when: years_up_to(ONE_DIGIT, year(RECENT_YEAR)) > 5
    makes: DATE
    means: of(month(ONE_DIGIT), year(RECENT_YEAR))
    examples:
      - Competenza <2015-3 = 2015-03>, non <il 1914 = 1914>-<8 = 1918>.

  - name: iso-week
    match: RECENT_YEAR (~ "-")? ~ w ~ TWO_DIGITS (~ "-" ~ ONE_DIGIT)?
    makes: DATE
    means: of(weekday(ONE_DIGIT), week(TWO_DIGITS), year(RECENT_YEAR))
    examples:
      - Turni di <2018-W07 = 2018-W07>, in vigore da <2018-W07-3 = 2018-02-14>.

  - name: short-division-of-a-year
    match:
      - RECENT_YEAR ("-" | "/")? DIVISION_LETTER ~ rank=ONE_DIGIT
      - DIVISION_LETTER ~ rank=ONE_DIGIT (("-" | "/")? RECENT_YEAR | ("/" | "'") ~ TWO_DIGITS)
      - rank=ONE_DIGIT ~ DIVISION_LETTER ("'"? RECENT_YEAR | "'" ~ TWO_DIGITS)
      - rank=ONE_DIGIT ~ DIVISION_LETTER ~ TWO_DIGITS
    not_left: LABEL
    makes: DATE
    means: of(nth(rank, half and half_year or quarter), long_or_short(RECENT_YEAR))
    examples:
      - Ricavi in calo <nel 2Q17 = 2017-Q2> e <nel T3 2018 = 2018-Q3>.
      - Chiuso <il 2018-Q4 = 2018-Q4>, meglio <del 1H 2018 = 2018-H1>.
      - Vende il modello Q3/18.

  - name: short-quarter
    left: MASCULINE | in | entro | EDGE | CELL_EDGE
    match: q ~ rank=ONE_DIGIT | rank=ONE_DIGIT ~ q
    makes: DATE
    means: nth(rank, quarter)
    examples:
      - Il lancio avverrà <nel Q3 = 2019-Q3>.

  - name: first-months-of-a-year-in-short
    match: ONE_DIGIT ~ m:capital ("'"? RECENT_YEAR | "'"? ~ TWO_DIGITS)
    when: remainder(ONE_DIGIT, 3) == 0
    makes: DURATION
    means: anchored(duration(ONE_DIGIT, month), starting, long_or_short(RECENT_YEAR))
    examples:
      - Margini in calo <nei 9M17 = P9M STARTING 2017-01>.
      - Il pezzo 7M17 manca.

  - name: week-in-short
    left: in | la | nella | della | dalla | alla | entro
    match: (w ~ | wk | sett "."? | cw) TWO_DIGITS
    right: NO_NOUN
    makes: DATE
    means: week(TWO_DIGITS)
    examples:
      - La merce partirà in <W14 = 2019-W14> o <nella sett. 15 = 2019-W15>.

  - name: web-server-stamp
    match: >-
      DAY_DIGITS ~ "/" ~ SHORT_MONTH ~ "/" ~ YEAR_DIGITS
      ~ ":" ~ HOUR_DIGITS ~ ":" ~ minutes=MINUTE_DIGITS SECONDS SHIFT_FROM_UTC?
    makes: TIME
    means: >-
      of(clock(HOUR_DIGITS, minutes, seconds), shift_from_utc, day(DAY_DIGITS), SHORT_MONTH,
      year(YEAR_DIGITS))
    examples:
      - GET [<02/nov/2018:17:20:05 +0100 = 2018-11-02T17:20:05+01>] 404

  - name: offset-from-utc
    left:
      - ISO_HOUR | HOUR_TO_THE_SECOND | (utc | gmt) ~
      - ~ ":" ~ MINUTE_DIGITS &("+" | "-" ~ FOUR_DIGITS)
    match: SHIFT_FROM_UTC | ~ utc=z
    makes: TIME_ZONE
    means: utc and zone(0) or shift_from_utc
    examples:
      - Creato <2018-11-02T17:20:00-03:00 = 2018-11-02T17:20:00-03>.
      - Creato <2018-11-02T17:20Z = 2018-11-02T17:20Z>.
      - Letto <2018-11-02 17:20 -0800 = 2018-11-02T17:20-08>.
      - Letto <2018-11-02 17:20+02:00 = 2018-11-02T17:20+02>.
      - Turno <08:00:00 = T08:00:00>-<12:00:00 = T12:00:00>.
