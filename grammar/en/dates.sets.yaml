# A day that recurs by its rank in the month.
format: 2
rules:
  - name: ranked-weekday-of-each-month
    match:
      - (every | the)? (ORDINAL | LAST) (WEEKDAY | WEEKDAYS) (of | in) (the | a) month
      - (every | the)? (ORDINAL | LAST) WEEKDAYS ((of | in) (each | every) month)?
      - (every | the)? (ORDINAL | LAST) ANY_WEEKDAY "."? (of | in) (each | every) month
    not_left: (WAS | ANY[except BE] PAST_VERB) [0..6 tokens except PUNCTUATION]
    not_right: of | WHICH_THEN | after | before | in
    makes: SET
    means: at(nth(ORDINAL or LAST, WEEKDAY or WEEKDAYS or ANY_WEEKDAY), every(month))
    examples:
      - The club meets on <the first Friday of the month = XXXX-WXX-5 SET>.
      - The club met on <the first Friday of the month = 2019-03-01>.
      - The club meets on <the first Friday of the month of May = 2019-05-03>.

  - name: ranked-day-of-each-period
    match: the? (ORDINAL | LAST) day of (each_one=each | every) (calendar | FISCAL)? UNIT
    when: UNIT > month
    makes: SET
    means: at(nth(ORDINAL or LAST, day), every(UNIT, each_one and each or every))
    examples:
      - We bill on <the first day of each quarter = XXXX-XX-XX SET>.
