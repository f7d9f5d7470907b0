# Plain durations and named dates, where no other rule takes them.
format: 2
rules:
  - name: age
    match: MEASURED ("-"? old | of age)
    scheme: timex2
    makes: DURATION
    means: mod(BOUND, LENGTH)
    examples:
      - She is <nineteen years old = P19Y>.

  - name: length
    match: MEASURED ("-" long)? | (a | the) (period of MEASURED | LENGTH period)
    makes: DURATION
    means: anchored(mod(BOUND, LENGTH), starting, story)
    examples:
      - It needs <at least two hours = PT2H EQUAL_OR_MORE>.

  - name: bare-plural
    match: (those | these | long)? UNITS
    not_left:
      - (number | lots | lot) of | working | opening | office | business
      - WORD:capital &UNITS:capital | "(" &UNITS:upper
      - (BREAK | of | ANY[except PREPOSITION | LASTING]) &(minutes !(before | after)) # of a meeting
      - NAME &seconds # of a motion
      - DIGITS ~ # a code
    not_right:
      - of (DAY_LIKE | the (UNIT | PART))
      - '":" | ENDED' # the name of a field or a column
    when: UNITS != quarter
    makes: DURATION
    means: anchored(several(UNITS), starting, story)
    examples:
      - He kept quiet for <years = PXY>.
      - Count the number of days.
      - We Love Weeks
      - The clerk read the minutes, and Ann seconds them.
      - It is hottest in the hours of <the afternoon>.
      - They live in cramped quarters.
      - The accounts and minutes are filed in <minutes = PTXM>.
      - 'Ask the Human Resources Service (HRS) about #10yrs.'
      - 'Hours: see the door.'

  - name: all-of-a-unit
    match: (all "-"? | the (whole | entire !year)) (UNIT | PART) long?
    not_right: of
    makes: DURATION
    means: anchored(duration(1, UNIT or PART), starting, story)
    examples:
      - It rained <all night long = P1NI>.
      - It took the whole day of <May 5>.

  - name: a-day-of-some-kind
    match: (INDEFINITE | the | another)? (very | really | such a)? MOOD{1,2} UNIT
    not_right: PLURAL
    when: UNIT >= day and UNIT != weekend
    scheme: timex3
    makes: DURATION
    means: duration(1, UNIT)
    examples:
      - It was <a very long day = P1D>.
      - They sell great day trips.
      - It was the crazy hour.

  - name: named-date
    match: NAMED_DATE
    makes: DATE
    means: NAMED_DATE
    examples:
      - It rained on <Tuesday = 2019-03-12>.
