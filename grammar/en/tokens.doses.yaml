# How often a dose is taken, and other rates in short.
format: 2
rules:
  - name: dose-frequency
    match: DOSE_FREQUENCY
    makes: SET
    means: DOSE_FREQUENCY
    examples:
      - Take it <t.i.d. = XXXX-XX-XX SET> with food.

  - name: frequency-after-a-dose
    left: DOSE ","?
    match: DOUBTFUL_DOSE_FREQUENCY
    makes: SET
    means: DOUBTFUL_DOSE_FREQUENCY
    examples:
      - She was given 250 mg <bid = XXXX-XX-XX SET>.
      - They made a bid.

  - name: dose-interval
    match: >-
      q "."? (SMALL_DIGITS "-")? count=SMALL_DIGITS
      (what=(SHORT_UNIT | UNITS | &hr UNIT) | ~ UNIT_LETTER)
    makes: SET
    means: every(duration(count, what or UNIT_LETTER))
    examples:
      - Give 1 g <q6h = PT6H SET>, then 200 mg <Q3W = P3W SET>.

  - name: so-many-hourly
    match: NUMBER "-"? UNIT_ADVERB
    right: NO_NOUN | intervals | basis | CONTENT_WORD:lower[except PLURAL] !PLURAL
    not_left: LABELLING | ANY_MONTH | DIGITS ~ ANY ~
    when: NUMBER > 1 and NUMBER <= 24
    makes: SET
    means: every(duration(NUMBER, UNIT_ADVERB))
    examples:
      - Obs were taken <six-hourly = PT6H SET>.
      - It is paid in 12 <monthly = XXXX-XX SET> instalments.
      - It costs $20 <monthly = XXXX-XX SET>.
      - We hire 200 <yearly = XXXX SET>.
      - She was put on <2 hourly = PT2H SET> saline.

  - name: rate-with-a-slash
    left: (WORD[except ANY_UNIT | DAY_PART] | DIGITS) "/"
    match: UNIT | d:lower | die | count=24 "-"? (h | hr | hrs | hours)
    not_right: ~ "/"
    when: absent(UNIT) or UNIT >= day
    makes: SET
    means: every(count and duration(24, hour) or duration(1, UNIT or day))
    examples:
      - The dose was cut to 5 mg/<day = P1D SET>.
      - Loss was 3 g/<24h = PT24H SET>.
      - It crawls at 5 km/hour.
      - Sort them by site/day/shift.
