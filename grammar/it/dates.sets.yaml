# A day that recurs by its rank in the month.
format: 2
rules:
  - name: ranked-weekday-of-each-month
    match: (ORDINAL | LAST) WEEKDAY del mese
    not_left:
      - ogni
      - (PAST_VERB | HAD_OR_WAS | HAVE_OR_BE[except è | sono]) [0..6 tokens except PUNCTUATION]
    not_right: OF | WHICH | WHICH_THEN
    makes: SET
    means: at(nth(ORDINAL or LAST, WEEKDAY), every(month))
    examples:
      - Il circolo si riunisce <il primo lunedì del mese = XXXX-WXX-1 SET>.
      - Il circolo ha votato <il primo lunedì del mese = 2019-03-04>.
      - Il circolo si riunisce <il primo lunedì del mese prossimo = 2019-04-01>.
      - Mercato <ogni primo sabato del mese = XXXX-WXX-6 SET>.

  - name: ranked-working-day-of-every
    match: (ORDINAL | LAST) giorno WORKING (di (ogni | ciascun) | del) UNIT
    not_right: OF | WHICH | WHICH_THEN
    makes: SET
    means: on_working_days(at(nth(ORDINAL or LAST, day), every(UNIT, every)))
    examples:
      - Si paga <l'ultimo giorno lavorativo di ogni mese = XXXX-XX-XX SET>.
      - Si paga <l'ultimo giorno lavorativo del mese di maggio = 2019-05-XX>.

  - name: edge-of-every-month
    match: ogni (closing=fine | inizio) mese
    makes: SET
    means: at(nth(closing and -1 or 1, day), every(month, every))
    examples:
      - Si fattura <ogni fine mese = XXXX-XX-XX SET>.
