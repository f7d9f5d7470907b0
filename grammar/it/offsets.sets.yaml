# Times that recur.
format: 1
rules:
  - name: every
    match: >-
      quasi? (ogni | ciascun | ciascuna | tutti (i | gli) | tutte le)
      ((ORDINAL | LAST | primi | ultimi) !ANY_UNIT)?
      what=(ANY_UNIT | LENGTH | NAMED_DATE | NAMED_TIMES | WEEKDAYS | PART | DATE) (del mese)?
    makes: SET
    means: every(what, every)
    examples:
      - Il mercato si tiene <ogni martedì = XXXX-WXX-2 SET>.
      - Fiera <ogni terza domenica del mese = XXXX-WXX-7 SET>.
      - Un controllo <ogni sei mesi = P6M SET>.
      - Aperto <tutte le sere = XXXX-XX-XXTEV SET>.

  - name: times-per-unit
    match: NUMBER (volta | volte) (TO | l' | la | il | per | ogni) (UNIT | LENGTH)
    makes: SET
    means: times(NUMBER, every(LENGTH or duration(1, UNIT)))
    examples:
      - Si allena <tre volte a settimana = P1W SET>.

  - name: rate
    left: >-
      al | all' | alla | MEASURE (l' | la | il | a | ~ "/")
      | (LENGTH | (NUMBER | MEASURE) PLURAL?) (l' | a) | NUMERAL PLURAL la
    match: UNIT
    not_left: (fino | sino | rispetto) ANY
    not_right: degli | dei | delle | (di | del | della | dell') !MEASURE | in cui
    makes: SET
    means: every(duration(1, UNIT))
    examples:
      - Paga 600 euro <al mese = P1M SET>.

  - name: rate-of-something
    left: MEASURE (al | all' | alla)
    match: UNIT
    right: di !(ANY_MONTH | DATE | NAMED_DATE)
    makes: SET
    means: every(duration(1, UNIT))
    examples:
      - Paga 600 euro <al mese = P1M SET> di affitto.

  - name: habitual-day
    left: >-
      il | la | al | alla | dal | dalla | del | della | nei | i | le
      | (aperto | aperta | aperti | aperte) da (NAMED_DATE a)?
    match: what=(NAMED_DATE | WEEKDAYS) PART?
    not_right: OF (DAY_LIKE | UNIT) | in cui
    when: recurs_in(what) == week
    makes: SET
    means: every(of(PART, what))
    examples:
      - Chiuso <il lunedì = XXXX-WXX-1 SET>.

  - name: habitual-weekends
    left: nei | i | dei
    match: UNITS
    when: UNITS == weekend
    makes: SET
    means: every(some(weekend))
    examples:
      - Apre solo <nei fine settimana = XXXX-WXX-WE SET>.
