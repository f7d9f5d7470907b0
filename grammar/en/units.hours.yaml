# Hours of the clock.
format: 1
rules:
  - name: hour-and-meridiem
    match: (DIAL_HOUR ("-"? minutes=TEENS_OR_TENS | ~ "+")? (o'clock)? | CLOCK) MERIDIEM
    makes: CLOCK
    means: meridiem(MERIDIEM, CLOCK or clock(DIAL_HOUR, minutes))
    examples:
      - Dinner is at <8pm = 2019-03-14T20:00>.

  - name: o-clock
    match: DIAL_HOUR (o'clock | oclock)
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR), 7)
    examples:
      - Tea is at <four o'clock = 2019-03-14T16:00>.

  - name: minutes-past-or-to
    left: at | by | until | till | about | around | is | was | s | since | BREAK | PUNCTUATION
    match: >-
      (half | a? fourth=quarter | NUMBER counted=minutes?) (past | back=to)
      (DIAL_HOUR o'clock? | NAMED_HOUR)
    not_right: PLURAL_NOUN
    when: absent(back) or fourth or counted
    makes: CLOCK
    means: >-
      either_half(clock(DIAL_HOUR or number_of(NAMED_HOUR),
      (back and -1 or 1) * (NUMBER or fourth and 15 or 30)), 7)
    examples:
      - The bus leaves at <a quarter to nine = 2019-03-14T08:45>.

  - name: bare-hour
    left: (at | until | till | since) (about | around)?
    match: DIAL_HOUR
    right: >-
      (in the | WHICH | every) DAY_PART | at night | NAMED_DAY | on WEEKDAY | WEEKDAY | sharp
      | eastern | pacific
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR), 7)
    examples:
      - We leave at <six tomorrow = 2019-03-15T18:00>.
      - It ended at <nine last night = 2019-03-13T21:00>.

  - name: hour-and-minutes-in-words
    left: at (about | around)?
    match: '!DIGITS DIAL_HOUR "-"? (!DIGITS NUMBER | oh ONES)'
    right: NO_NOUN | NAMED_DAY | WEEKDAY | every | LOCAL_TIME | ZONE
    when: ONES or NUMBER > 9
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR, NUMBER or ONES), 7)
    examples:
      - The call came at <nine forty-five = 2019-03-14T09:45>.

  - name: hour-as-four-digits
    left: at (about | abt | around)?
    match: '!RECENT_YEAR FOUR_DIGITS'
    right: '"," !DIGITS | "." !DIGITS | "!" | BREAK | NAMED_DAY | WEEKDAY | on WEEKDAY'
    not_left: >-
      (stood | closed | ended | opened | traded | finished | steady | higher | lower | DIGITS
      | MEASURE) at
    makes: CLOCK
    means: clock_in_digits(FOUR_DIGITS)
    examples:
      - We got home at <2310 = 2019-03-14T23:10>.
      - The index closed at 1412.

  - name: hour-of-a-day
    left: (NAMED_DAY | WEEKDAY | DAY_PART | _APPOINTMENT) ","? at
    match: DIAL_HOUR
    right: NO_NOUN
    not_right: of
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR), 7)
    examples:
      - Call me <tonight> at <nine = 2019-03-14T21:00>.
      - There will be a briefing at <six = 2019-03-14T18:00>.

  - name: hour-in-a-part-of-the-day
    match: DIAL_HOUR
    right: in the DAY_PART
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR), 7)
    examples:
      - It was <three in the morning = 2019-03-14T03:00>.

  - name: hour-that-opens-a-range
    match: DIAL_HOUR
    right: (TO | AND) ((DIAL_HOUR | CLOCK) MERIDIEM | NAMED_HOUR)
    not_left: ANY_MONTH
    makes: CLOCK
    means: either_half(clock(DIAL_HOUR))
    examples:
      - Open from <2 = T14:00> to <5 pm = T17:00>.

  - name: named-hour
    match: (12 | twelve)? NAMED_HOUR
    makes: CLOCK
    means: NAMED_HOUR
    examples:
      - The offer ends <today> at <midnight = 2019-03-14T24:00>.
