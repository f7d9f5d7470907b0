# Days of the month whose month is left out, or is told from another time.
format: 2
define:
  FIGURE_GOES_ON: OF | TO | AND DET? NUMBER | per | su | "-" | "/" | DECIMALS
  TO_ANOTHER_DAY: fino? (al | all') | e (il | l')?
  END_OF_A_DAY: NO_NOUN[except FIGURE_GOES_ON] | AT_HOUR | DAY_PART

rules:
  - name: day-of-the-month
    left: il | l' | dal | dall'
    match: DAY_DIGITS | spelled=DAY_NUMBER[except DIGITS]
    right:
      - ("." | ",") !DIGITS | "?" | "!" | BREAK | AT_HOUR | IN? EARLY_OR_LATE? DAY_PART
      - FUTURE_VERB | PAST_VERB | HAVE_OR_BE | si | ci | ti | vi | non
      - e WORD[except DET | NUMERAL | HALF]
    when: DAY_DIGITS or spelled > 10
    makes: DATE
    means: day(DAY_DIGITS or spelled)
    examples:
      - Torneremo <il 28 = 2019-03-28>.
      - Verrà <il 28 sera = 2019-03-28TEV>?
      - Torneremo <il venti = 2019-03-20>.
      - Batti il cinque!

  - name: day-called-a-day
    left: il | dal | al | del | a
    match: giorno DAY_NUMBER
    not_right: PLURAL_NOUN
    makes: DATE
    means: day(DAY_NUMBER)
    examples:
      - Passerò <il giorno 26 = 2019-03-26> in ufficio.
      - Visita <al giorno = P1D> 26 pazienti.

  - name: day-as-a-deadline
    left:
      - (per | entro | dopo | non oltre) (il | l')
      - (fino | sino | SCHEDULING) (al | all')
      - (DAY_PART | CLOCK MERIDIEM? | prima) (del | dell')
    match: DAY_NUMBER
    right: END_OF_A_DAY | PAST_VERB | FUTURE_VERB
    makes: DATE
    means: day(DAY_NUMBER)
    examples:
      - È convocata per <il 28 = 2019-03-28> in municipio.
      - La cena è rinviata <al 22 = 2019-03-22>.
      - Partiremo <la sera del 28 = 2019-03-28TEV>.

  - name: first-of-two-days
    left: dal | dall' | il | l'
    match: first=DAY_DIGITS
    right: TO_ANOTHER_DAY last=DAY_DIGITS END_OF_A_DAY
    not_left: (CHANGE | LABEL) BETWEEN? DET
    when: first < last
    makes: DATE
    means: day(first)
    examples:
      - Sarò in ferie <dal 18 = 2019-03-18> <al 22 = 2019-03-22>.
      - Sarò a Bari <il 18 = 2019-03-18> e <19 = 2019-03-19>, poi torno.
      - Si vedano gli articoli dal 18 al 22 in appendice.
      - La fiducia crolla dal 22 al 18 in <un anno>.

  - name: last-of-two-days
    left: (dal | dall' | il | l') first=DAY_DIGITS TO_ANOTHER_DAY
    match: last=DAY_DIGITS
    right: END_OF_A_DAY
    not_left: (CHANGE | LABEL) BETWEEN? DET DIGITS TO_ANOTHER_DAY
    when: first < last
    makes: DATE
    means: day(last)
    examples:
      - Arriverà tra <il 18 = 2019-03-18> e <il 22 = 2019-03-22> in sede.
      - Si vedano gli articoli dal 18 al 22 in appendice.
      - La fiducia crolla dal 22 al 18 in <un anno>.

  - name: last-or-next-day
    left: MASCULINE
    match: giorno? (DAY_DIGITS WHICH_AFTER | WHICH DAY_DIGITS) &NO_NOUN
    when: (WHICH or WHICH_AFTER or 0) != 0
    makes: DATE
    means: step(WHICH or WHICH_AFTER, day(DAY_DIGITS))
    examples:
      - Rispondo alla sua <del 25 u.s. = 2019-02-25> con ritardo.
      - Si somma al 25 in corso.

  - name: day-of-a-month
    left: MASCULINE | "-" | BREAK
    match: giorno? DAY_OF_MONTH | LAST
    right: (OF_WHICH | DET? WHICH) mese
    makes: DATE
    means: day(DAY_OF_MONTH) or nth(LAST, day)
    examples:
      - Si paga <il primo del mese prossimo = 2019-04-01>.
      - Pagherà <l'ultimo del mese = 2019-03-31>.

  - name: day-of-the-current-month
    left: MASCULINE
    match: DAY_OF_MONTH (c.m. | corrente mese?)
    makes: DATE
    means: of(day(DAY_OF_MONTH), step(0, month))
    examples:
      - Con nota <del 4 c.m. = 2019-03-04> si comunica.
