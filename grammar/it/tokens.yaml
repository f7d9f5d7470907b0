# What is written as one word or one run of digits, and the traps that look like it.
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
    | !(FUNCTION_WORD | PRESENT_VERB | PAST_VERB | PARTICIPLE | ADVERB | NAMED_DAY | WEEKDAY | DAY_PART | ZONE
    | LOCAL_TIME | SINGULAR | precise | esatte) PLURAL:lower
  AT_HOUR: alle | dalle | ore | h:lower (~ ".")?
  LISTED_HOUR: HOUR_DIGITS (~ ("." | ":") ~ MINUTE_DIGITS)?
  DOTTED_HOUR: HOUR_DIGITS ~ "." ~ MINUTE_DIGITS
  AROUND_HOUR: (verso | entro | dopo | oltre | BETWEEN | sono | erano | per | passate) le | (prima | più tardi) delle

rules:
  - name: fixed-name
    match: NAME_WITH_TIME
    veto: true
    examples:
      - Lo scrive il Corriere della Sera.
      - Buona sera, torna l'ora legale.

  - name: street-name
    left: STREET
    match: (DAY_NUMBER | ROMAN | primo) ORDINAL_MARK? MONTH
    veto: true
    examples:
      - Abita in piazza XXV Aprile.
      - Il negozio di corso 22 Marzo è chiuso.

  - name: personal-name
    left: >-
      PERSON | !(FUNCTION_WORD | WEEKDAY | EDGE | WHICH | ORDINAL | NUMERAL | MONTH | PARTICIPLE) WORD:title
    match: MONTH:title | HOLIDAY:title | SEASON:title | DAY_PART:title | WEEKDAY:title
    not_right: DIGITS | DAY_PART
    not_left: (BREAK | "." | "!" | "?") ANY
    veto: true
    examples:
      - Ha parlato Lucia Maggio.
      - Lo dice l'assessore Franco Natale.

  - name: given-name
    left: '!(a | di | da | per | dopo | questa | prossima | scorsa | DET) WORD'
    match: natale:title | pasqua:title
    right: '!FUNCTION_WORD WORD:title'
    veto: true
    examples:
      - Ha parlato anche Natale Bianchi.
  - name: proper-noun
    left: WORD
    match: NAMED_HOUR:title | DAY_PART:title | biennale:title | triennale:title | primavera:title
    not_left: a | verso | di | in | WEEKDAY | NAMED_DAY
    veto: true
    examples:
      - Investimenti nel Mezzogiorno.
      - Espone alla Biennale, scrive Il Mattino.

  - name: title-of-a-work
    left: WORK (QUOTE ARTICLE?)?
    match: NUMBER? (ANY_UNIT | MONTH | SEASON | DAY_PART | NAMED_DAY | WEEKDAY) | YEAR_DIGITS
    not_left: WORK !(NAMED_DAY:title NO_NOUN | DAY_PART:title)
    veto: true
    examples:
      - Proiettano il film «Un giorno di nebbia».
      - Lo scrive il settimanale Oggi.
  - name: quoted-title
    match: MONTH:title | SEASON:title | DAY_PART:title | NAMED_DAY:title | WEEKDAY:title | UNITS:title
    right: QUOTE
    not_left: DIGITS
    veto: true
    examples:
      - Ha letto «Ritorno a Settembre» in pubblico.

  - name: short-quoted-title
    left: QUOTE WORD:title (di | d')
    match: MONTH | SEASON | DAY_PART
    right: QUOTE
    veto: true
    examples:
      - Espone «Nebbia di novembre».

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
      !(DIGITS ~ "-" ~ DIGITS ~ "." | DIGITS ~ "." ~ DIGITS ~ "-")
      a=DAY_DIGITS SLASH b=DAY_DIGITS SLASH (YEAR_DIGITS | "'"? TWO_DIGITS)
    not_left: LABEL | DIGITS ~ "." ~
    not_right: ~ ("." | ":" | "-" | "/") ~ TWO_DIGITS !(SLASH DIGITS)
    makes: DATE
    means: of(numeric_date(a, b), year(YEAR_DIGITS) or short_year(TWO_DIGITS))
    examples:
      - Firmato <il 3/5/2017 = 2017-05-03>.
      - Nato <il 21.08.74 = 1974-08-21>.

  - name: numeric-day-and-month
    left: il | l' | dal | dall' | al | all' | del | dell' | WEEKDAY | SHORT_WEEKDAY
    match: a=DAY_DIGITS ~ "/" ~ b=MONTH_DIGITS
    not_right: MEASURE | dei | degli | delle
    makes: DATE
    means: numeric_date(a, b)
    examples:
      - Consegna prevista <il 25/3 = 2019-03-25>.

  - name: numeric-month-and-year
    match: MONTH_DIGITS ~ "/" ~ RECENT_YEAR
    left: da | a | dal | al | nel | scadenza
    makes: DATE
    means: of(month(MONTH_DIGITS), year(RECENT_YEAR))
    examples:
      - Valida fino a <06/2022 = 2022-06>.

  - name: social-year-with-years
    match: (SOCIAL_YEAR | FISCAL_YEAR !(DIGITS !(~ "/" | ~ "-"))) (YEAR_DIGITS | "'"? TWO_DIGITS) (("/" | "-") "'"? (YEAR_DIGITS | TWO_DIGITS))?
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
    left: (AT_HOUR | AROUND_HOUR | le | delle | dalla | alla) (DIGITS (~ ("." | ":") ~ DIGITS)? ("-" | "/" | AND | ","))?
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
      TIMETABLE (":" | ",")? (LISTED_HOUR "-" LISTED_HOUR ("/" | e | "," | ";")){0,2} LISTED_HOUR "-"
      | DOTTED_HOUR "-" | HOUR_DIGITS "-" !(!DOTTED_HOUR ANY)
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

  - name: code
    match: >-
      DIGITS (~ ("." | "," | "/" | ":") ~ DIGITS){1,9}
      | DIGITS (~ ("-" | "/") ~ DIGITS){2,9} | DIGITS "=" DIGITS
    not_right: ANY_MONTH
    veto: true
    examples:
      - Lo prevede la 241/1990.
      - Chiamare lo 06-44-1998.

  - name: labelled-number
    left: LABEL ":"?
    match: DIGITS
    not_right: ANY_MONTH | UNITS
    veto: true
    examples:
      - Si applica l'articolo 2043.

  - name: number-in-a-word
    left: WORD ~
    match: DIGITS
    not_left: MASCULINE | un' | h:lower | ore | MONTH
    not_right: ANY_MONTH | UNITS
    veto: true
    examples:
      - Guida una X2000.

  - name: number-with-a-suffix
    left: AT_HOUR | AROUND_HOUR
    match: DIGITS
    right: ~ !(MERIDIEM | h | ZONE) WORD
    veto: true
    examples:
      - Pensa alle 3D.
  - name: quantity
    match: NUMBER
    right: ((TO | "-" | AND DET?) NUMBER (~ "," ~ DIGITS)?)? MEASURE
    not_left: ANY_MONTH !(!RECENT_YEAR DIGITS) | nel | AT_HOUR
    veto: true
    examples:
      - Costa 1990 euro.
      - La quota passa dal 45 al 52 per cento.
