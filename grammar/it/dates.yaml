# Days of the calendar, and months and seasons with their year.
format: 1
define:
  DAY_OF_MONTH: DAY_NUMBER | ORDINAL
  ANY_WEEKDAY: WEEKDAY | SHORT_WEEKDAY (~ ".")?
  NAMED: WEEKDAY | MONTH | SEASON | DAY_PART | HOLIDAY
  ZONE_AND_SHIFT: ZONE ((plus="+" | ~ "-") shift=SMALL_DIGITS)? | LOCAL_TIME
  OF_YEAR: (OF | "," | "-" | "/")? YEAR
  DAY_AND_MONTH: >-
    (ANY_WEEKDAY ","? | giorno)? !prima DAY_OF_MONTH
    (di | "-" | "/" | ~ "." !ANY_MONTH:capital)? ANY_MONTH

rules:
  # A fixed name, like a holiday's, that carries its own year.
  - name: the-september-attacks
    left: (attentati | attacchi | attentato | stragi) (!FUNCTION_WORD WORD)? dell'
    match: DAY_DIGITS settembre
    not_right: OF? YEAR | WHICH
    when: DAY_DIGITS == 11
    makes: DATE
    means: of(day(11), month(9), year(2001))
    examples:
      - Dopo gli attentati <dell'11 settembre = 2001-09-11> tutto cambiò.

  - name: day-and-month
    match: (giornata (di | del | dell'))? DAY_AND_MONTH OF_YEAR?
    makes: DATE
    means: of(ANY_WEEKDAY, day(DAY_OF_MONTH), ANY_MONTH, OF_YEAR)
    examples:
      - Il consiglio si è riunito <martedì 5 febbraio = 2019-02-05>.
      - Aprirà <il primo giugno = 2019-06-01>.
      - Ricevuta di <ven 4 set 2015 = 2015-09-04>.
      - La data <del 31 aprile = none> non esiste.

  - name: last-or-next-day-and-month
    match: WEEKDAY? WHICH DAY_AND_MONTH | DAY_AND_MONTH !(questo | questa | quest') WHICH
    makes: DATE
    means: step(WHICH, of(day(DAY_OF_MONTH), ANY_MONTH))
    examples:
      - Fu eletta <il 20 marzo scorso = 2018-03-20>.

  - name: weekday-and-day
    match: (WEEKDAY DAY_NUMBER | !mar SHORT_WEEKDAY (~ ".")? DAY_DIGITS) WHICH?
    not_right: PLURAL_NOUN
    makes: DATE
    means: of(WEEKDAY or SHORT_WEEKDAY, day(DAY_NUMBER or DAY_DIGITS))
    examples:
      - Replica <sabato 23 = 2019-03-23>.

  - name: weekday-and-numeric-date
    match: (ANY_WEEKDAY ","? | giorno) DATE
    when: unit_of(DATE) == day
    makes: DATE
    means: DATE
    examples:
      - Spedito <lun 11/02/2019 = 2019-02-11>.
      - Scade <alle 12 del giorno 11.06.2021 = 2021-06-11T12:00>.

  - name: day-of-the-month
    left: il | l' | dal | dall'
    match: giorno? DAY_DIGITS
    right: >-
      "." !DIGITS | "," !DIGITS | BREAK | AT_HOUR | FUTURE_VERB | PAST_VERB | HAVE_OR_BE | si | ci
      | WHICH NO_NOUN
    makes: DATE
    means: day(DAY_DIGITS)
    examples:
      - Torneremo <il 28 = 2019-03-28>.

  - name: day-as-a-deadline
    left: (per | entro) (il | l') | fino (al | all')
    match: giorno? DAY_DIGITS
    right: '!(OF | TO | AND | per | "-" | "/" | "," ~ DIGITS | "." ~ DIGITS) NO_NOUN'
    makes: DATE
    means: day(DAY_DIGITS)
    examples:
      - È convocata per <il 28 = 2019-03-28> in municipio.

  - name: day-of-a-part
    left: DAY_PART (del | dell')
    match: DAY_DIGITS
    right: NO_NOUN | PAST_VERB | FUTURE_VERB
    not_right: OF | SLASH DIGITS | ~ ("," | ":") ~ DIGITS | (AND | TO) DET? DIGITS
    makes: DATE
    means: day(DAY_DIGITS)
    examples:
      - Partiremo <la sera del 28 = 2019-03-28TEV>.

  - name: day-of-a-month
    left: MASCULINE
    match: giorno? !prima DAY_OF_MONTH
    right: OF (WHICH | WHICH_THEN | ogni | ciascun)? mese
    makes: DATE
    means: day(DAY_OF_MONTH)
    examples:
      - Si paga <il primo del mese prossimo = 2019-04-01>.

  - name: day-of-the-current-month
    left: MASCULINE
    match: DAY_OF_MONTH (c.m. | corrente mese)
    makes: DATE
    means: of(day(DAY_OF_MONTH), step(0, month))
    examples:
      - Con nota <del 4 c.m. = 2019-03-04> si comunica.

  - name: the-month-of
    left: il
    match: mese (di | d') MONTH
    makes: DATE
    means: MONTH
    examples:
      - Ha piovuto per <tutto il mese di febbraio = 2019-02>.

  - name: the-day-of-a-weekday
    left: la | nella | della | dalla | alla
    match: giornata di WEEKDAY
    not_right: DIGITS | WHICH
    scheme: timex2
    makes: DATE
    means: WEEKDAY
    examples:
      - Ha piovuto per <tutta la giornata di domenica = 2019-03-10>.

  - name: named-time-of-a-year
    match: >-
      ((mese | giorno) (di | d' | dell'))? what=(MONTH | SEASON | HOLIDAY | SHORT_MONTH (~ ".")?)
      OF_YEAR
    makes: DATE
    means: of(what, OF_YEAR)
    examples:
      - Lasciò il paese <nell'estate del 1962 = 1962-SU>.
      - I dati di <gennaio 2017 = 2017-01>.
      - Si conobbero a <Pasqua 2018 = 2018-04-01>.
