# Hours in digits, machine stamps, and offsets from universal time.
format: 2
define:
  SECONDS_OF_A_CLOCK: ~ ":" ~ seconds=MINUTE_DIGITS (~ "." ~ DIGITS | ~ "," ~ THREE_DIGITS)?
  DIGITAL_CLOCK: HOUR_DIGITS ~ ":" ~ minutes=MINUTE_DIGITS SECONDS_OF_A_CLOCK?
  SIGN: west="-" | "+"
  SHIFT: shift=SMALL_DIGITS (~ ":" ~ shift_minutes=MINUTE_DIGITS)? | packed=FOUR_DIGITS
  STAMP_ZONE: ~ ZONE | ~ SIGN ~ SHIFT
  ISO_DAY: YEAR_DIGITS SLASH MONTH_DIGITS SLASH DAY_DIGITS
  AT: (at | "@") (about | abt | around)?
  DAY_IN_WORDS:
    - NAMED_DAY | ANY_WEEKDAY DAY_DIGITS? | DAY_PART | HOLIDAY | ORDINAL
    - (ANY_MONTH DAY_OF_MONTH | DAY_OF_MONTH of? ANY_MONTH) (","? YEAR_DIGITS)?
  STATED_ZONE: ZONE:upper | gmt | local time

formulas:
  hundreds_of(number): (number - remainder(number, 100)) / 100
  hours_east: >-
    (west and -1 or 1) * ((shift or hundreds_of(packed))
    + (shift_minutes or remainder(packed, 100) or 0) / 60)
  # Where nothing tells, an hour below seven is after noon.
  half_open(time): either_half(time, 7)
  digital_clock: clock(HOUR_DIGITS, minutes, seconds)
  so_many(number, unit): number and duration(number, unit)
  iso_day: of(day(DAY_DIGITS), month(MONTH_DIGITS), year(YEAR_DIGITS))
  packed_day: >-
    of(day(remainder(EIGHT_DIGITS, 100)), month(remainder(hundreds_of(EIGHT_DIGITS), 100)),
    year(hundreds_of(hundreds_of(EIGHT_DIGITS))))

rules:
  - name: iso-date-and-time
    match: ISO_DAY (~ t ~ DIGITAL_CLOCK STAMP_ZONE? | &TWO_DIGITS DIGITAL_CLOCK)
    makes: CLOCK
    means: of(digital_clock, zone(ZONE or hours_east), iso_day)
    examples:
      - Logged at <2018-02-01T08:15:30Z = 2018-02-01T08:15:30Z>.
      - Logged at <2018-02-01T11:15:00.250-05:00 = 2018-02-01T11:15:00-05>.
      - Logged at <2018-02-01T11:15+0100 = 2018-02-01T11:15+01>.
      - <2018-02-01 10:15:30,114 = 2018-02-01T10:15:30> INFO started

  - name: packed-date-and-time
    match: EIGHT_DIGITS ~ (t | "_" | "-") ~ SIX_DIGITS STAMP_ZONE?
    makes: CLOCK
    means: >-
      of(clock(hundreds_of(hundreds_of(SIX_DIGITS)), remainder(hundreds_of(SIX_DIGITS), 100),
      remainder(SIX_DIGITS, 100)), zone(ZONE or hours_east), packed_day)
    examples:
      - It starts <20190405T093000Z = 2019-04-05T09:30:00Z>.

  - name: stamp-of-a-web-server
    match: DAY_DIGITS SLASH ANY_MONTH SLASH YEAR_DIGITS ~ ":" ~ DIGITAL_CLOCK
    makes: CLOCK
    means: of(digital_clock, day(DAY_DIGITS), ANY_MONTH, year(YEAR_DIGITS))
    examples:
      - GET [<09/Feb/2017:11:05:36 -0700 = 2017-02-09T11:05:36-07>]

  - name: offset-from-universal-time
    match: UNIVERSAL_TIME (~ SIGN ~ | SIGN ~) SHIFT
    makes: ZONE
    means: hours_east
    examples:
      - We start <tomorrow> at <9:00 AM (GMT-06:00) = 2019-03-15T09:00-06>.
      - We start <tomorrow> at <14:00 UTC+2 = 2019-03-15T14:00+02>.

  # After hours and minutes alone, "-05:00" would be the end of a range.
  - name: offset-after-a-clock
    left: '":" ~ MINUTE_DIGITS (~ "." ~ DIGITS)?'
    match:
      - SIGN ~ packed=FOUR_DIGITS
      - '"+" ~ shift=TWO_DIGITS ~ ":" ~ shift_minutes=MINUTE_DIGITS'
    when: remainder(packed or shift_minutes, 100) <= 45
    makes: ZONE
    means: hours_east
    examples:
      - Sent <Tue, 12 Mar 2019 16:20:00 -0500 = 2019-03-12T16:20:00-05>
      - Sent <12 March 2019 16:20 +01:00 = 2019-03-12T16:20+01>
      - Call at <16:20> +1299 555 0100.

  - name: offset-after-seconds
    left: '":" ~ MINUTE_DIGITS SECONDS_OF_A_CLOCK'
    match: west="-" ~ shift=TWO_DIGITS ~ ":" ~ shift_minutes=MINUTE_DIGITS
    makes: ZONE
    means: 0 - shift - shift_minutes / 60
    examples:
      - Saved <2019-03-12 10:00:00-05:00 = 2019-03-12T10:00:00-05>
      - It was down <2019-03-12 10:00:00>-<11:30:00 = 2019-03-12T11:30:00>.
      - It is open <today 10:00 = 2019-03-14T10:00>-<11:00 = 2019-03-14T11:00>.

  - name: race-time
    left: in | time of | times of | record of | best of | clocked | clocking
    match:
      - hours=SMALL_DIGITS ~ ":" ~ minutes=MINUTE_DIGITS ~ ":" ~ seconds=MINUTE_DIGITS
      - minutes=SMALL_DIGITS ~ ":" ~ seconds=MINUTE_DIGITS ~ "." ~ (TWO_DIGITS | ONE_DIGIT)
    not_left: (check | checked | log | logged | sign | signed) "-"? in
    makes: LENGTH
    means: >-
      plus(so_many(hours, hour), duration(minutes, minute),
      duration(seconds + (TWO_DIGITS / 100 or ONE_DIGIT / 10 or 0), second))
    examples:
      - He won the stage in <4:12:09 = PT4H12M9S>.
      - She set a record of <3:58.5 = PT3M58.5S>.
      - User logged in <14:02:11 = 2019-03-14T14:02:11>

  - name: hour-with-minutes
    match: >-
      (&PADDED_HOUR padded=HOUR_DIGITS | HOUR_DIGITS) ~ ":" ~ minutes=MINUTE_DIGITS
      SECONDS_OF_A_CLOCK?
    not_left:
      - LABELLING
      - SCRIPTURE:title !(DIGITS ":" DIGITS MERIDIEM)
      - RATIO (of | was | is | at | "(")?
      - '"(" &(1 ":" DIGITS (";" | ","))' # a dilution and its supplier
    not_right:
      - RATIO
      - left | remaining | to (play | go) NO_NOUN # the clock of a game
    makes: CLOCK
    means: clock(padded, minutes, seconds) or seconds and digital_clock or half_open(digital_clock)
    examples:
      - Curtain at <19:15 = T19:15>.
      - See verse 3:16.
      - He read from Luke 10:25.
      - The serum was diluted 1:20 and spun.
      - We used rabbit serum (1:40; Acme).
      - It is a 1:18 scale model.
      - She tied the game with 2:41 remaining.

  - name: dotted-hour
    match: HOUR_DIGITS ~ "." ~ minutes=MINUTE_DIGITS
    right:
      - ((TO | AND) DIGITS (~ "." ~ DIGITS)?)? (MERIDIEM | ZONE:upper | LOCAL_TIME:upper)
      - (TO | AND) NAMED_HOUR | tomorrow | tonight | (in the | this) DAY_PART
    not_left: LABELLING
    makes: CLOCK
    means: half_open(clock(HOUR_DIGITS, minutes))
    examples:
      - Curtain at <7.30pm = T19:30>.
      - It is booked for <9.20 tomorrow = 2019-03-15T09:20>.
      - We ship version 2.10 <tomorrow>.

  - name: dotted-hour-of-an-appointment
    left: (APPOINTMENT [0..3 tokens except "."] | DAY_IN_WORDS ","?) AT
    match: HOUR_DIGITS ~ "." ~ minutes=MINUTE_DIGITS
    right: NO_NOUN | ANY_WEEKDAY
    not_left: (PRICE_MOVE | opened | traded | closes | opens) [0..5 tokens] at
    when: remainder(minutes, 5) == 0
    makes: CLOCK
    means: half_open(clock(HOUR_DIGITS, minutes))
    examples:
      - Can we meet at <4.15 = 2019-03-14T16:15>?
      - On <9 June 2001>, at <14.30 = 2001-06-09T14:30>, the police came.
      - The stock closed <Tuesday> at 14.25.
      - It was quoted <Tuesday> at 14.27.

  - name: hour-with-an-h
    match: '!((1 | 2) h:capital) HOUR_DIGITS ~ h ~ minutes=MINUTE_DIGITS' # "1H17" is a half-year
    not_left: for | in | took | takes | lasted | lasts | after
    not_right: m | min | mins | minutes
    makes: CLOCK
    means: clock(HOUR_DIGITS, minutes)
    examples:
      - Doors open at <19h30 = 2019-03-14T19:30>.
      - The climb takes <2h45 = PT2H45M>.
      - A flight of <7h20m = PT7H20M>.

  # Anywhere else, "16h" is a length.
  - name: full-hour-with-an-h
    left: DAY_IN_WORDS ","? AT? | CELL_START AT
    match: HOUR_DIGITS ~ h
    right: NO_NOUN
    makes: CLOCK
    means: clock(HOUR_DIGITS)
    examples:
      - We start <tomorrow> at <16h = 2019-03-15T16:00>.
      - It was read <yesterday> at <16h = PT16H> intervals.

  - name: hour-in-four-digits
    match: FOUR_DIGITS | THREE_DIGITS
    right: ((TO | AND) FOUR_DIGITS)? (hours | hrs)? STATED_ZONE | MERIDIEM
    makes: CLOCK
    means: clock_in_digits(FOUR_DIGITS or THREE_DIGITS)
    examples:
      - The quake struck <yesterday> at <0715 GMT = 2019-03-13T07:15Z>.
      - Bids will close at <1645 hours GMT = 2019-03-14T16:45Z>.
      - Help is there between <1400 = 2019-03-14T14:00>-<1800 UTC>.

  - name: military-hour
    left: AT | by | until | from | between | FOUR_DIGITS (hours | hrs | h)? (TO | AND)
    match:
      - (FOUR_DIGITS | &TWO_DIGITS HOUR_DIGITS ~ "." ~ MINUTE_DIGITS) (hours | hrs | h)
      - '&PADDED_FOUR_DIGITS FOUR_DIGITS &(NO_NOUN | NAMED_DAY | WEEKDAY)'
    not_right: ~ "-" ~ DIGITS[except FOUR_DIGITS]
    makes: CLOCK
    means: clock_in_digits(FOUR_DIGITS) or clock(HOUR_DIGITS, MINUTE_DIGITS)
    examples:
      - Briefing at <0600 hours = T06:00>.
      - The range is shut between <0630 = 2019-03-14T06:30> and <0915 = 2019-03-14T09:15>.
      - Reach us at 0800-555123.
      - It began <today> at <14.30 hours = 2019-03-14T14:30>.

  - name: hour-of-universal-time
    match: NUMBER hours
    right: ZONE
    makes: CLOCK
    means: clock(NUMBER)
    examples:
      - It is <eighteen hours GMT = 2019-03-14T18:00Z>.
