# Dates, hours and numbers that are written in digits or as one word.
format: 1
define:
  DET: ARTICLE | FUSED
  TIMEX: DATE | TIME | DURATION | SET
  ANY_UNIT: UNIT | UNITS
  ANY_MONTH: MONTH | SHORT_MONTH (~ ".")?
  SLASH: ~ ("/" | "-" | ".") ~
  # Nothing that a number could be counting follows.
  NO_NOUN: PUNCTUATION | FUNCTION_WORD | BREAK
  PLURAL_NOUN: >-
    MEASURE | UNITS
    | !(FUNCTION_WORD | PRESENT_VERB | PAST_VERB | PARTICIPLE | ADVERB | NAMED_DAY | WEEKDAY
    | DAY_PART | ZONE | LOCAL_TIME | SINGULAR | precise | esatte) PLURAL:lower
  AT_HOUR: alle | dalle | ore | h:lower (~ ".")?
  LISTED_HOUR: HOUR_DIGITS (~ ("." | ":") ~ MINUTE_DIGITS)?
  DOTTED_HOUR: HOUR_DIGITS ~ "." ~ MINUTE_DIGITS
  AROUND_HOUR: >-
    (verso | entro | dopo | oltre | BETWEEN | sono | erano | per | passate | quasi) le
    | (prima | più tardi) delle

rules:
  - name: iso-date
    match: >-
      YEAR_DIGITS SLASH MONTH_DIGITS SLASH DAY_DIGITS
      (~ t ~ HOUR_DIGITS ~ ":" ~ m=MINUTE_DIGITS (~ ":" ~ s=MINUTE_DIGITS)?)?
    makes: DATE
    means: of(clock(HOUR_DIGITS, m, s), day(DAY_DIGITS), month(MONTH_DIGITS), year(YEAR_DIGITS))
    examples:
      - Scadenza <2021-06-30 = 2021-06-30>.

  - name: numeric-date
    match: >-
      !(DIGITS ("-" DIGITS ("." | "/") | "." DIGITS ("-" | "/") | "/" DIGITS ("-" | ".")))
      a=DAY_DIGITS SLASH b=DAY_DIGITS SLASH (YEAR_DIGITS | "'"? TWO_DIGITS)
    not_left: LABEL | DIGITS ~ "." ~
    not_right: ~ ("." | ":" | "-" | "/") ~ TWO_DIGITS !(SLASH DIGITS)
    makes: DATE
    means: of(numeric_date(a, b), year(YEAR_DIGITS) or short_year(TWO_DIGITS))
    examples:
      - Firmato <il 3/5/2017 = 2017-05-03>.
      - Nato <il 21.08.74 = 1974-08-21>.
      - La misura è 11-3/32.

  - name: numeric-day-and-month
    left: il | l' | dal | dall' | al | all' | del | dell' | WEEKDAY | SHORT_WEEKDAY
    match: a=DAY_DIGITS ~ "/" ~ b=MONTH_DIGITS
    not_right: MEASURE | dei | degli | delle
    makes: DATE
    means: numeric_date(a, b)
    examples:
      - Consegna prevista <il 25/3 = 2019-03-25>.

  - name: numeric-month-and-year
    left: da | a | dal | al | nel | scadenza
    match: MONTH_DIGITS ~ "/" ~ RECENT_YEAR
    makes: DATE
    means: of(month(MONTH_DIGITS), year(RECENT_YEAR))
    examples:
      - Valida fino a <06/2022 = 2022-06>.

  - name: social-year-with-years
    match: >-
      (SOCIAL_YEAR | SHORT_SOCIAL_YEAR | FISCAL_YEAR !(DIGITS !(~ "/" | ~ "-")))
      (YEAR_DIGITS | "'"? TWO_DIGITS) (("/" | "-") "'"? (YEAR_DIGITS | TWO_DIGITS))?
    makes: DATE
    means: no_value()
    examples:
      - Si presenta <la stagione 2019/20 = none>.

  - name: pair-of-years
    match: YEAR_DIGITS
    right: ~ ("/" | "-") ~ (next=YEAR_DIGITS | "'"? TWO_DIGITS) !(SLASH DIGITS)
    not_left: LABEL | DIGITS SLASH
    when: absent(next) or next > YEAR_DIGITS
    makes: YEAR
    means: year(YEAR_DIGITS)
    examples:
      - Il piano <2020 = 2020>-<2024 = 2024> è pronto.

  - name: race-time
    match: >-
      (h=SMALL_DIGITS ~ h)? m=SMALL_DIGITS ~ "'" ~ s=MINUTE_DIGITS ~ ('"' | "'" ~ "'")
      (~ cents=TWO_DIGITS)?
    makes: DURATION
    means: >-
      plus(h and duration(h, hour) or duration(m, minute), h and duration(m, minute),
      duration(s + (cents or 0) / 100, second))
    examples:
      - Ha chiuso in <2'05"18 = PT2M5.18S>.

  - name: match-minute
    left: al | all' | dal | dall' | del | dell' | "," | "(" | ":" | e
    match: SMALL_DIGITS ~ ("'" | ORDINAL_MARK minuto)
    not_right: ~ DIGITS
    scheme: timex2
    makes: DATE
    means: no_value()
    examples:
      - Il pareggio arriva <al 67' = none>.

  - name: hour-with-minutes
    left: >-
      (AT_HOUR | AROUND_HOUR | le | delle | dalla | alla)
      (DIGITS (~ ("." | ":") ~ DIGITS)? ("-" | "/" | AND | ","))?
    match: >-
      (PADDED_HOUR | !PADDED_HOUR HOUR_DIGITS) ~ ("." | ":" | ",") ~ minutes=MINUTE_DIGITS
      (~ ":" ~ seconds=MINUTE_DIGITS)?
    not_right: MEASURE | ~ ("." | "," | ":") ~ DIGITS
    makes: CLOCK
    means: clock(PADDED_HOUR, minutes, seconds) or either_half(clock(HOUR_DIGITS, minutes, seconds))
    examples:
      - Si comincia <alle 20.45 = 2019-03-14T20:45>.

  - name: bare-hour-with-minutes
    match: HOUR_DIGITS ~ (":" | h) ~ minutes=MINUTE_DIGITS (~ ":" ~ seconds=MINUTE_DIGITS)?
    not_left: DIGITS ~ ":" | LABEL
    not_right: MEASURE | ~ ":" ~ DIGITS
    makes: CLOCK
    means: clock(HOUR_DIGITS, minutes, seconds)
    examples:
      - Partenza <07:15 = T07:15>.

  - name: timetable-hour
    left: TIMETABLE (":" | ",")? (LISTED_HOUR "-" LISTED_HOUR ("/" | e | "," | ";")){0,2}
    match: LISTED_HOUR
    right: '"-" LISTED_HOUR !(MEASURE | ANY_MONTH)'
    makes: CLOCK
    means: clock(HOUR_DIGITS, MINUTE_DIGITS)
    examples:
      - "Orari: <9 = T09:00>-<12 = T12:00> e <15 = T15:00>-<18 = T18:00>."

  - name: timetable-closing-hour
    left: >-
      TIMETABLE (":" | ",")? (LISTED_HOUR "-" LISTED_HOUR ("/" | e | "," | ";")){0,2} LISTED_HOUR
      "-" | DOTTED_HOUR "-" | HOUR_DIGITS "-" !(!DOTTED_HOUR ANY)
    match: LISTED_HOUR
    not_right: MEASURE | ANY_MONTH | ~ ("." | ",") ~ DIGITS
    makes: CLOCK
    means: clock(HOUR_DIGITS, MINUTE_DIGITS)
    examples:
      - Visite <15.00 = T15:00> - <18 = T18:00>.

  - name: hour-that-opens-a-dotted-range
    match: '!(HOUR_DIGITS "-" HOUR_DIGITS !(~ "." ~ MINUTE_DIGITS)) LISTED_HOUR'
    right: '"-" (DOTTED_HOUR | HOUR_DIGITS) !(MEASURE | ANY_MONTH | ~ ("." | ",") ~ DIGITS)'
    not_left: DIGITS ~ ("." | "," | ":" | "/" | "-") | LABEL
    makes: CLOCK
    means: clock(HOUR_DIGITS, MINUTE_DIGITS)
    examples:
      - Sportello <8 = T08:00>-<12.45 = T12:45>.

  - name: counted-in-thousands
    match: a=DIGITS (~ "." ~ THREE_DIGITS | MULTIPLIER (di | d')?)
    right: UNITS
    makes: NUMBER
    means: a * (MULTIPLIER or 1000) + (THREE_DIGITS or 0)
    examples:
      - Si estinsero <66 milioni di anni fa = MA66>.
      - Servono <1.200 ore = PT1200H>.

  - name: decimal
    match: a=DIGITS ~ ("," | ".") ~ (TWO_DIGITS | tenths=SMALL_DIGITS) (MULTIPLIER (di | d'))?
    right: UNITS
    makes: NUMBER
    means: (a + (TWO_DIGITS / 100 or tenths / 10)) * (MULTIPLIER or 1)
    examples:
      - Visse <3,2 milioni di anni fa = MA3.2>.
      - Dura in media <2,5 giorni = P2.5D>.

  - name: ordinal-in-digits
    match: SMALL_DIGITS ~ (ORDINAL_MARK | o | a | esimo | esima)
    makes: ORDINAL
    means: SMALL_DIGITS
    examples:
      - In vigore <dal 1° aprile 2020 = 2020-04-01>.
