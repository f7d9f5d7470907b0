# Codes and quantities that only look like times.
format: 2
define:
  YEARS_WITH_A_SLASH: YEAR_DIGITS ~ "/" ~ (SMALL_DIGITS | YEAR_DIGITS) !(SLASH ANY)
  LISTED_YEARS: YEAR_DIGITS ~ "," ~ YEAR_DIGITS
  ACT_NUMBER: DIGITS ~ ("/" | "-" | ":") ~ DIGITS

rules:
  - name: more-or-less-than-before
    left: in
    match: più | meno
    right: di NUMBER ANY_UNIT (AGO | BEFORE_OR_AFTER)
    veto: true
    examples:
      - Vende il 5% in più di <un anno fa = 2018>.

  - name: act-or-standard
    left:
      - (ACT | ISSUER) ("(" ISSUER ")" | ISSUER | regionale | delegato | di esecuzione)?
      - LABEL &ACT_NUMBER
      - (ACT | ISSUER | LABEL) (ACT_NUMBER (SLASH ISSUER)? ("," | AND)){1,4}
    match: ACT_NUMBER | DIGITS
    not_right: ANY_MONTH | UNITS
    veto: true
    examples:
      - Si applicano le direttive 2006/12 e 2008/98, e il regolamento (UE) 2017/45.
      - È certificata ISO 2000.
      - Lo vieta la legge <2 aprile 1968 = 1968-04-02>.

  - name: code
    match:
      - DIGITS[except YEARS_WITH_A_SLASH | LISTED_YEARS] (~ ("." | "," | "/" | ":") ~ DIGITS){1,9}
      - DIGITS (~ "-" ~ DIGITS){2,9}
      - DIGITS ("=" | x | "×") DIGITS
    not_left: YEAR_DIGITS ~ "-" &(TWO_DIGITS ~ "," ~ YEAR_DIGITS)
    not_right: (("," | SLASH) DIGITS){0,5} (ANY_MONTH | UNITS | gg)
    veto: true
    examples:
      - Lo prevede la 241/1990.
      - Chiamare lo 06-44-1998.
      - Lo schermo arriva al 1920 x 1080.
      - Si paga a <30 = P30D>/<60 = P60D>/<90 giorni = P90D>.
      - Chiuso nei giorni <5 = 2019-03-05>,<6 = 2019-03-06>,<7 marzo = 2019-03-07>.
      - Gelò <nel 1708>-<09 = 1709>,<1740>,<1755> e <1789>.

  - name: year-and-a-serial-number
    match: YEAR_DIGITS ~ "-" ~ TWO_DIGITS
    not_left: ANY_MONTH
    when:
      - TWO_DIGITS < remainder(YEAR_DIGITS, 100)
      - years_up_to(TWO_DIGITS, year(YEAR_DIGITS)) > 70
    veto: true
    examples:
      - Si applica il principio 2016-13.
      - Visse <nel 1890 = 1890>-<45 = 1945>.
      - Visse <nel 1801 = 1801>-<90 = 1890>.
      - Turno <del 2 maggio 2018 = 2018-05-02>-15.

  - name: labelled-number
    left:
      - (LABEL | RELEASE) ":"?
      - (artt. | articoli | commi | numeri | pagine) (DIGITS ("," | AND)){1,5}
      - STREET WORD:title{1,3} ","
    match: DIGITS
    not_right: ANY_MONTH | UNITS
    veto: true
    examples:
      - Si applica l'articolo 2043.
      - Violati gli artt. 1965, 1966 e 1975 del codice.
      - Scrivere in via Emilia Ovest, 1950.
      - Sono concessi n. <15 giorni = P15D>.

  - name: number-in-a-word
    left: WORD[except MASCULINE | un' | AT_HOUR | MONTH | FISCAL_YEAR | anni' | q] ~
    match: DIGITS
    not_right: ANY_MONTH | UNITS
    veto: true
    examples:
      - Guida una X2000.
      - Resta per<3 giorni = P3D>.

  - name: number-with-a-suffix
    left: AT_HOUR | AROUND_HOUR
    match: DIGITS
    right: ~ WORD[except MERIDIEM | h | ZONE]
    veto: true
    examples:
      - Pensa alle 3D.

  - name: quantity
    match: NUMBER
    right: ((TO | "-" | AND DET?) NUMBER (~ "," ~ DIGITS)?)? MEASURE
    not_left: ANY_MONTH &RECENT_YEAR | MASCULINE &(YEAR_DIGITS (TO | AND)) | AT_HOUR
    veto: true
    examples:
      - Costa 1990 euro.
      - La quota passa dal 45 al 52 per cento.
      - Funziona nel 95 per cento dei casi.
      - Salirà <nel 2020> a 90 euro.
      - Cala dal 7% <del 2016> al 5% <del 2017>.

  - name: part-of-the-day-in-a-compound
    match: serata | serate | notte | mattinata | giornata
    right: PASTIME
    veto: true
    examples:
      - Vieni alla serata karaoke?
