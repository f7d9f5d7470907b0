# Hours of the clock.
format: 1
rules:
  - name: hour-of-the-clock
    left: (AT_HOUR | AROUND_HOUR) ((HOUR_NUMBER | CLOCK) ("-" | "/" | AND le?))?
    match: >-
      HOUR_NUMBER ((e | less=meno)
      (MINUTE_NUMBER (minuti | min)? | HALF | quarters=NUMBER? quarter=(quarto | quarti)))?
    not_right: '!LOCAL_TIME PLURAL_NOUN | ANY_MONTH'
    makes: CLOCK
    means: >-
      either_half(clock(HOUR_NUMBER,
      (less and -1 or 1) * (MINUTE_NUMBER or HALF and 30 or quarter and 15 * (quarters or 1))))
    examples:
      - La sveglia suona <alle sette e un quarto = T07:15>.
      - Ritrovo <alle otto meno dieci = T07:50>.
      - Un aiuto alle 12 famiglie sfollate.
      - Ritrovo <alle 9 = T09:00> davanti al municipio.

  - name: hour-after-ore
    left: ore
    match: HOUR_NUMBER
    not_left: NUMBER ore
    not_right: MEASURE | UNITS | ANY_MONTH
    makes: CLOCK
    means: either_half(clock(HOUR_NUMBER))
    examples:
      - <Ore 21 = T21:00> musiche popolari.

  - name: hour-and-meridiem
    match: (HOUR_NUMBER | CLOCK) MERIDIEM
    not_left: i | ai | dei | dai | da | di # "i 3 pm" are prosecutors
    makes: CLOCK
    means: meridiem(MERIDIEM, CLOCK or clock(HOUR_NUMBER))
    examples:
      - Chiamo <domani> <alle 5 pm = 2019-03-15T17:00>.

  - name: hour-after-an-article
    left: le | delle
    match: HOUR_NUMBER (e (MINUTE_NUMBER | HALF))?
    right: >-
      (di | del | della) (DAY_PART | NAMED_DAY | WEEKDAY | DAY_DIGITS) | in punto | LOCAL_TIME
      | in WORD:title ")"
    makes: CLOCK
    means: either_half(clock(HOUR_NUMBER, MINUTE_NUMBER or HALF and 30))
    examples:
      - Il treno <delle sei di sera = T18:00>.
      - Si gioca <domani> a Tokyo (<le 11 = 2019-03-15T11:00> in Italia).

  - name: hour-of-an-event
    left: _APPOINTMENT delle
    match: HOUR_NUMBER
    right: NO_NOUN | PRESENT_VERB | PAST_VERB | FUTURE_VERB
    makes: CLOCK
    means: either_half(clock(HOUR_NUMBER))
    examples:
      - Lo dirà <domani> alla messa <delle 10 = 2019-03-15T10:00>.

  - name: one-o-clock
    left: >-
      all' | dall' | (verso | entro | dopo | è | era | quasi | circa | BETWEEN) l' | prima dell'
    match: ~ una (e (MINUTE_NUMBER | HALF | quarter=(un quarto)))?
    not_right: e l' | e dall' | e all' | o | parte
    makes: CLOCK
    means: either_half(clock(1, MINUTE_NUMBER or HALF and 30 or quarter and 15))
    examples:
      - Rientro <all'una e mezza = T13:30>.

  - name: named-hour
    match: NAMED_HOUR (e (MINUTE_NUMBER | HALF | quarter=(un quarto)))?
    not_right: UNITS
    makes: CLOCK
    means: clock(number_of(NAMED_HOUR), MINUTE_NUMBER or HALF and 30 or quarter and 15)
    examples:
      - Chiude <oggi> a <mezzanotte = 2019-03-14T24:00>.
