# A day, month or year that is counted by its rank: "il quindicesimo giorno successivo al 3 marzo".
format: 2
formulas:
  ranked_from(anchor): offset(WHICH_THEN or BEFORE_OR_AFTER or 1, RANKED_UNIT, anchor)

rules:
  - name: ranked-unit-from-a-date
    match: RANKED_UNIT RANKED_FROM (TO | OF | ARTICLE)? anchor=DAY_LIKE
    makes: DATE
    means: ranked_from(anchor)
    nested: [anchor]
    examples:
      - Scade <il decimo giorno successivo al <25 marzo 2019> = 2019-04-04>.

  - name: ranked-unit-from-an-event
    match: RANKED_UNIT ((WHICH_THEN | BEFORE_OR_AFTER) &(TO | OF | ARTICLE) | &FROM)
    makes: DATE
    means: ranked_from(event)
    examples:
      - Vale <dal trentesimo giorno successivo = XXXX-XX-XX> alla pubblicazione.
      - Uscì <il 2 maggio 2015> e vale <dal decimo giorno = 2015-05-12> dalla pubblicazione.

  - name: ranked-unit-from-then
    match: RANKED_UNIT (WHICH_THEN | BEFORE_OR_AFTER)
    makes: DATE
    means: ranked_from(then)
    examples:
      - Cadde <il 2 maggio 1910> e <il terzo giorno successivo = 1910-05-05> morì.

  # Wards count days from the operation or the admission, and seldom say so.
  - name: day-on-a-ward
    left: in
    match: ORDINAL giornata
    makes: DATE
    means: offset(1, duration(ORDINAL, day), event)
    examples:
      - Fu dimessa in <quarta giornata = XXXX-XX-XX>.

  - name: day-with-a-sign
    match: (giorno | giornata | g "."?) "+" ~ DIGITS
    makes: DATE
    means: offset(1, duration(DIGITS, day), event)
    examples:
      - Febbre in <giornata +9 = XXXX-XX-XX>.
      - Milano chiude la seduta di giornata +2%.
