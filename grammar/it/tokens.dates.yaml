# Dates that are written in digits.
format: 2
define:
  BEFORE_A_DAY: >-
    il | l' | dal | dall' | al | all' | del | dell' | giorno | ANY_WEEKDAY | in data | con valuta
  DAY_SLASH_MONTH: DAY_DIGITS ~ "/" ~ MONTH_DIGITS
  END_YEAR: YEAR_DIGITS | "'"? TWO_DIGITS

formulas:
  long_or_short(long): year(long) or short_year(TWO_DIGITS)
  day_slash_month: numeric_date(DAY_DIGITS, MONTH_DIGITS)
  years_up_to(digits, first): number_of(year_ending(digits, first)) - number_of(first)

rules:
  - name: numeric-date
    match:
      - a=DAY_DIGITS ~ "/" ~ b=DAY_DIGITS ~ "/" ~ END_YEAR
      - a=DAY_DIGITS ~ "-" ~ b=DAY_DIGITS ~ "-" ~ END_YEAR
      - a=DAY_DIGITS ~ "." ~ b=DAY_DIGITS ~ "." ~ END_YEAR
      - a=DAY_DIGITS SLASH b=DAY_DIGITS (SLASH | ",")? &RECENT_YEAR YEAR_DIGITS # mistyped
    not_left: LABEL | RELEASE ":"?
    not_right: MONTH
    makes: DATE
    means: of(numeric_date(a, b), long_or_short(YEAR_DIGITS))
    examples:
      - Firmato <il 3/5/2017 = 2017-05-03>.
      - Nato <il 21.08.74 = 1974-08-21>.
      - Spedito <il 20/04 2018 = 2018-04-20>.
      - La misura è 11-3/32.
      - Il firmware 2.10.18 non vede il nodo 172.16.10.12, né 10.11.12.1.
      - Il ricambio 10-11-12-40 manca.
      - In festa <il 10 = 2019-04-10>/<11 = 2019-04-11>/<12 aprile = 2019-04-12>.

  - name: date-with-a-roman-month
    match: DAY_DIGITS SLASH ROMAN:capital SLASH YEAR_DIGITS
    makes: DATE
    means: of(day(DAY_DIGITS), month(ROMAN), year(YEAR_DIGITS))
    examples:
      - Raccolto <il 12.VII.1958 = 1958-07-12>.

  - name: numeric-day-and-month
    left:
      - BEFORE_A_DAY | ogni | (scadenza | consegna | data | entro) ":"?
      - DAY_SLASH_MONTH ("-" | AND | ",")
      - '&(DAY_SLASH_MONTH (AT_HOUR | DAY_PART | "-" DAY_SLASH_MONTH))'
      - CELL_EDGE &(DAY_SLASH_MONTH CELL_EDGE)
    match: DAY_SLASH_MONTH
    not_right: MEASURE | UNITS[except ore] | dei | degli | delle | ~ "/"
    makes: DATE
    means: day_slash_month
    examples:
      - Consegna prevista <il 25/3 = 2019-03-25>.
      - "Scadenza: <28/3 = 2019-03-28> o <2/4 = 2019-04-02>."
      - Serve il 2/3 dei voti.
      - Ferie <28/3 = 2019-03-28>-<2/4 = 2019-04-02>.
      - Riunione <21/3 ore 15 = 2019-03-21T15:00>.
      - <21/3 = 2019-03-21>

  - name: spaced-date-alone
    left: CELL_EDGE
    match: DAY_DIGITS MONTH_DIGITS RECENT_YEAR
    right: CELL_EDGE
    makes: DATE
    means: of(day(DAY_DIGITS), month(MONTH_DIGITS), year(RECENT_YEAR))
    examples:
      - <21 3 2016 = 2016-03-21>

  - name: dotted-day-and-month
    left: BEFORE_A_DAY
    match: a=DAY_DIGITS ~ ("." | "-") ~ b=PADDED_MONTH
    not_left:
      - all' | dall' | l' &("1" ~ ".")
      - ANY_WEEKDAY &(ONE_DIGIT ~ "-" ~ HOUR_DIGITS[except PADDED_HOUR])
    not_right: ((TO | "-" | AND DET?) DIGITS DECIMALS?)? (MEASURE | UNITS | ANY_MONTH)
    makes: DATE
    means: of(day(a), month(b))
    examples:
      - Spedito <il 18.02 = 2019-02-18>, arriva <venerdì 22.03 = 2019-03-22>.
      - Il tasso va dal 3.10 al 4.05%.
      - Chiamò <all'1.10 = 2019-03-14T01:10>.
      - Aprirà <sabato 9 = 2019-03-16T09:00>-<12 = 2019-03-16T12:00>.

  - name: numeric-month-and-year
    left:
      - da | a | in | il | dal | al | nel | CELL_EDGE
      - scadenza ":"? | mese di? | mensilità | periodo
    match: MONTH_DIGITS ~ "/" ~ RECENT_YEAR | PADDED_MONTH ~ "/" ~ LATE_SHORT_YEAR
    makes: DATE
    means: of(month(MONTH_DIGITS or PADDED_MONTH), year(RECENT_YEAR) or short_year(LATE_SHORT_YEAR))
    examples:
      - Valida fino a <06/2022 = 2022-06>.
      - Fu assunta <nel 04/97 = 1997-04>.

  - name: expiry-month
    left: (scadenza | scad. | scade | valida fino a | valido fino a) ":"?
    match: PADDED_MONTH ~ "/" ~ TWO_DIGITS
    makes: DATE
    means: of(month(PADDED_MONTH), short_year(TWO_DIGITS))
    examples:
      - Carta con scadenza <04/22 = 2022-04>, bolletta con scadenza <04/11 = 2019-11-04>.

  - name: padded-month-and-year
    match: PADDED_HOUR ~ "/" ~ RECENT_YEAR
    not_left: LABEL | ACT
    makes: DATE
    means: of(month(PADDED_HOUR), year(RECENT_YEAR))
    examples:
      - Ultima visita <05/2018 = 2018-05>.
      - Vale la circolare 05/2018.

  # A fiscal year is named after the year in which it ends.
  - name: fiscal-year-across-two-years
    match: FISCAL_YEAR (first=YEAR_DIGITS | short=TWO_DIGITS) ~ ("/" | "-") last=END_YEAR
    when: remainder(last - (first or short), 100) == 1
    scheme: timex3
    makes: DATE
    means: fiscal(year(first + 1) or short_year(last))
    examples:
      - Chiuso in utile <l'esercizio 2016/17 = FY2017>.
      - Il piano per <l'esercizio 2016-2019 = XXXX-XX-XX>.

  - name: social-year-with-years
    match:
      - (SOCIAL_YEAR | SHORT_SOCIAL_YEAR) END_YEAR (("/" | "-") END_YEAR)?
      - FISCAL_YEAR END_YEAR ~ ("/" | "-") END_YEAR
    makes: DATE
    means: no_value()
    examples:
      - Si presenta <la stagione 2019/20 = none>.

  - name: pair-of-years
    match: first=YEAR_DIGITS
    right:
      - ("/" | "-") next=YEAR_DIGITS !(SLASH DIGITS | MEASURE)
      - ~ ("-" | slash="/") ~ "'"? SMALL_DIGITS !(SLASH DIGITS | MEASURE)
    when:
      - absent(next) or next > first
      - absent(slash) or years_up_to(SMALL_DIGITS, year(first)) < 10
    makes: YEAR
    means: year(first)
    examples:
      - Il piano <2020 = 2020>-<2024 = 2024> è pronto.
      - Ettore Neri (<1811 = 1811> - <1870 = 1870>) fu pittore.
      - Si vedano le pagine 1810-1815 e il pezzo 1750-1020.
      - Il ricambio 40-1750-1920 manca.
      - Si applica la 2006/42.
