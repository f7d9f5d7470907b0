# Words beside an expression that tell past from future better than its verb.
format: 1
define:
  _FORESAW: projected | predicted | estimated | expected
  _FORECAST_FOR: (forecast | forecasts | outlook | projection | target | budget) for
  MORE_DATES: (("/" | "-" | "," | AND) (ANY_MONTH DAY_DIGITS? | DAY_DIGITS)){0,3}

cues:
  - name: since
    left: since (the | (the | POSSESSIVE) (!(PUNCTUATION | MODAL) ANY){1,3} (in | on))?
    signals: past
    examples:
      - It will be the first win since <June = 2018-06>.
      - It is the worst storm since the one in <June = 2018-06>.

  - name: date-that-was-given-up
    left: >-
      (originally | initially | previously | had been) (SCHEDULING | PLANNED)
      (!PUNCTUATION ANY){0,4}
    signals: neutral
    examples:
      - The vote, originally set for <January = 2019-01>, is off.

  - name: date-that-may-have-passed
    left: WAS ADVERBS (due | scheduled | slated | expected) (on | in | for | by)?
    right: the? (ANY_MONTH | DAY_DIGITS | ORDINAL)
    signals: present
    examples:
      - The ship was due in <January = 2019-01>.
      - The ship was due in <September = 2019-09>.

  - name: date-that-was-missed
    left: (missed | skipped | defaulted | omitted) (!"," ANY){1,9} due (on | in)?
    signals: past
    examples:
      - It missed a payment due <Feb. 1 = 2019-02-01>.

  - name: date-that-is-set
    left: >-
      SCHEDULING (!(PUNCTUATION | SUBORDINATOR) ANY){0,5}
      (for | to | until | till | through | (date | deadline) of | redemption on)
      | (gave | give | gives) (!PUNCTUATION ANY){1,3} until
      | INTENDED to (!PUNCTUATION ANY){1,6} (until | through)
      | (is | remains) in (effect | force) through
      | (for (delivery | shipment | completion | release | publication) | maturing)
      (in | on | by | between | from) (EARLY_OR_LATE "-"?)?
    signals: future
    examples:
      - The judge adjourned the case until <February = 2020-02>.
      - They bought the vans for delivery in <October = 2019-10>.

  - name: deadline
    left: >-
      to !(the | INDEFINITE | POSSESSIVE | DIGITS) WORD:lower (!PUNCTUATION ANY){0,6} by
      (the | (NAMED_HOUR | DIGITS MERIDIEM) on)?
    not_left: >-
      (PAST_EVENT | rose | fell | grew | risen | fallen | grown) ANY{0,3} to ANY{1,7} by the?
    signals: future
    examples:
      - It agreed to sell the mill by <January = 2020-01>.
      - She told them to reply by <noon> on <October 1 = 2019-10-01>.

  - name: until-a-weekday
    left: until | till
    right: (DIGITS | "." | ":" | a | p | m | MERIDIEM | ZONE | noon | midnight){0,6} WEEKDAY
    not_left: >-
      (not | t | never | WENT_ON | had been) (!PUNCTUATION ANY){0,6} (until | till) | until:title
    signals: future
    examples:
      - The port has been shut until <Monday = 2019-03-18>.
      - They had been hopeful until <Monday = 2019-03-11>.

  - name: end-of-a-term
    left: >-
      ((BE | HAVE) ADVERBS PAST_VERB | to (keep | run | stay | remain | last | continue))
      (!(PUNCTUATION | SUBORDINATOR | WAS) ANY){0,6} (until | till | through) the?
      | now (and | until | till | through | to) the?
    not_left: (HAVE ADVERBS WENT_ON | not | t) (!PUNCTUATION ANY){0,8} (until | till | through) the?
    not_right: (!PUNCTUATION ANY){1,6} "," when
    signals: present
    examples:
      - text: The bank has waived its fees through <January = 2020-01>.
        date: 2019-06-14

  - name: end-of-what-is-running
    left: until | till | through
    right: (the? EDGE of | DAY_DIGITS)? ANY_MONTH
    not_left: >-
      (PAST_VERB | WAS | had | from | ANY_MONTH | DIGITS) (!("." | SUBORDINATOR) ANY){1,14}
    not_right: (the? EDGE of | DAY_DIGITS)? ANY_MONTH (!"." ANY){0,12} (!SAID PAST_VERB | WAS | had)
    signals: present
    examples:
      - text: They passed a bill that funds the army through <Dec. 31 = 2019-12-31>.
        date: 2019-06-14
      - Sales through <Dec. 31 = 2018-12-31> were flat.

  - name: ended
    left: ended (in | on)?
    signals: past
    examples:
      - It will report on <the quarter> ended <Dec. 31 = 2018-12-31>.

  - name: period-that-has-ended
    right: '","? (that | which)? ended'
    signals: past
    examples:
      - It expects a loss for <the fourth quarter = 2018-Q4> ended <Jan. 31>.

  - name: period-of-a-forecast
    left: _FORECAST_FOR
    right: the FISCAL? UNIT (ending | beginning | starting)
    signals: future
    examples:
      - It cut its forecast for <the year = 2019> ending <Oct. 31>.

  - name: end-of-a-forecast
    left: _FORECAST_FOR the FISCAL? UNIT (ending | beginning | starting) (in | on)?
    signals: future
    examples:
      - It cut its forecast for <the year> ending <Oct. 31 = 2019-10-31>.

  - name: ending
    left: (ending | that ends | which ends | beginning | starting | effective | payable) (in | on)?
    right: ANY_MONTH | DIGITS | WEEKDAY
    not_left: >-
      (!SAID PAST_VERB | WAS | had) (!PUNCTUATION ANY){0,8}
      (ending | beginning | starting | effective) (in | on)?
    not_right: >-
      (!("." | SUBORDINATOR | WILL | be | to | and) ANY){1,6} (WAS | !(SAID | _FORESAW) PAST_VERB)
    signals: future
    examples:
      - He said it of <the year = 2019> ending in <October = 2019-10>.
      - Effective <March 1 = 2019-03-01>, the two banks merged.
      - For <the year> ending <Oct. 31 = 2019-10-31>, it projected a loss.
