# Times that recur.
format: 2
define:
  EACH: quasi? (ogni | ciascun | ciascuna | tutti (i | gli) | tutte le)

rules:
  - name: every
    match:
      - >-
        EACH what=(ANY_UNIT | LENGTH | NAMED_DATE | NAMED_TIMES | WEEKDAYS | PART | DATE) (del
        mese)?
      - EACH (ORDINAL | LAST | first=primi | ultimi) ranked=(NAMED_DATE | WEEKDAYS) (del mese)?
    makes: SET
    means: every(what or nth(ORDINAL or LAST or first and 1 or -1, ranked), every)
    examples:
      - Il mercato si tiene <ogni martedì = XXXX-WXX-2 SET>.
      - Fiera <ogni terza domenica del mese = XXXX-WXX-7 SET>.
      - Un controllo <ogni sei mesi = P6M SET>.
      - Aperto <tutte le sere = XXXX-XX-XXTEV SET>.

  - name: every-working-day
    match: EACH (giorno | giorni) WORKING
    makes: SET
    means: on_working_days(every(day, every))
    examples:
      - Passa <tutti i giorni feriali = XXXX-XX-XX SET>.

  - name: on-working-days
    left: nei | i
    match: giorni WORKING
    not_right: OF | che | STRETCH_THEN
    makes: SET
    means: on_working_days(every(day))
    examples:
      - Passa solo <nei giorni feriali = XXXX-XX-XX SET>.
      - Contano i giorni lavorativi di assenza.

  - name: every-other-weekday
    match:
      - (un | una) what=NAMED_DATE sì e (uno | una | l' altro | l' altra) no
      - (un | una) what=NAMED_DATE (ogni | su) due
      - what=(NAMED_DATE | WEEKDAYS) (alterni | alterne | alternati | alternate)
      - ogni due what=(NAMED_DATE | WEEKDAYS)
    makes: SET
    means: at(what, every(duration(2, recurs_in(what)), every))
    examples:
      - Passa <un giovedì sì e uno no = P2W SET>.
      - Apre a <domeniche alterne = P2W SET>.

  - name: day-of-the-month-as-a-habit
    left: HABITUAL [0..4 tokens except PUNCTUATION] ARTICLE
    match: DATE del mese
    makes: SET
    means: at(DATE, every(month))
    examples:
      - Il circolo si riunisce <il 5 del mese = XXXX-XX-05 SET>.

  - name: times-per-unit
    match: NUMBER (volta | volte) (TO | l' | la | il | per | ogni) (UNIT | LENGTH)
    makes: SET
    means: times(NUMBER, every(LENGTH or duration(1, UNIT)))
    examples:
      - Si allena <tre volte a settimana = P1W SET>.

  - name: rate
    left: >-
      al | all' | alla | MEASURE (l' | la | il | a | ~ "/")
      | (LENGTH (di WORD)? | (NUMBER | MEASURE) PLURAL?) (l' | a) | NUMERAL PLURAL la
    match: UNIT
    not_left: (fino | sino | rispetto) ANY
    not_right: degli | dei | delle | (di | del | della | dell') !MEASURE | in cui
    makes: SET
    means: every(duration(1, UNIT))
    examples:
      - Paga 600 euro <al mese = P1M SET>.
      - È in calo rispetto al mese.
      - Ha pensato <al giorno = 2019-03-14> in cui è nato.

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
      | (sono | solo | sempre | soltanto | tiene | tengono | svolge | svolgono) di
      | (aperto | aperta | aperti | aperte) da (NAMED_DATE a)?
    match: what=(NAMED_DATE | WEEKDAYS) PART?
    not_left: FUTURE_VERB ANY da (NAMED_DATE a)?
    not_right: OF (DAY_LIKE | UNIT) | in cui
    when: recurs_in(what) == week
    makes: SET
    means: every(of(PART, what))
    examples:
      - Chiuso <il lunedì = XXXX-WXX-1 SET>.
      - Ricorda <il lunedì = 2019-03-11> in cui è nato.
      - Resterà aperto da <lunedì = 2019-03-18> a <giovedì = 2019-03-21>.

  - name: habitual-weekends
    left: nei | i | dei
    match: UNITS
    when: UNITS == weekend
    makes: SET
    means: every(some(weekend))
    examples:
      - Apre solo <nei fine settimana = XXXX-WXX-WE SET>.
