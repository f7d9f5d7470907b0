# Hours of the clock.
format: 2
define:
  PAST_OR_TO: >-
    (e | less=meno) (zero? MINUTE_NUMBER (minuti | min)? | PART_OF_AN_HOUR) !(UNITS | ANY_MONTH)
  # What "le" or "alle" may be counting, in place of hours.
  COUNTED_THINGS: >-
    PLURAL_NOUN[except LOCAL_TIME | NO_FEMININE_PLURAL] | OTHER_FEMININE_PLURAL:lower
  A_DAY_ENDS_HERE: NAMED_DAY | WEEKDAY DAY_DIGITS? | DAY_PART | DAY_DIGITS MONTH YEAR_DIGITS? | DATE
  STATED_HOUR: HOUR_NUMBER | CLOCK
  WHOLE_HOUR: HOUR_NUMBER | NAMED_HOUR | una

formulas:
  minutes_past: (less and -1 or 1) * (MINUTE_NUMBER or PART_OF_AN_HOUR)
  # "Ten to one" is ten minutes to 13, as there is no hour 0 to be before or after noon.
  dial(number, minutes): either_half(clock(minutes < 0 and number == 1 and 13 or number, minutes))
  spoken_hour: dial(HOUR_NUMBER, minutes_past)
  so_many_minutes_from_the_hour(minutes): >-
    clock(number_of(NAMED_HOUR), minutes) or dial(HOUR_NUMBER or 1, minutes)

rules:
  - name: range-of-counts
    left: WORD[except A_DAY_ENDS_HERE | MONTH | TIMETABLE | AND]
    match: dalle HOUR_NUMBER alle HOUR_NUMBER | BETWEEN le HOUR_NUMBER e le HOUR_NUMBER
    right: COUNTED_THINGS
    veto: true
    examples:
      - Ogni nido contiene dalle 3 alle 5 uova.
      - Ospita tra le 10 e le 12 persone.

  - name: hour-of-the-clock
    left: (AT_HOUR | AROUND_HOUR) ((STATED_HOUR ","){0,4} STATED_HOUR ("-" | "/" | AND le?))?
    match: HOUR_NUMBER[except NUMERAL:title WORD:title] (PAST_OR_TO | ~ h)?
    not_right: COUNTED_THINGS | ANY_MONTH
    makes: CLOCK
    means: spoken_hour
    examples:
      - La sveglia suona <alle sette e un quarto = T07:15>.
      - Ritrovo <alle otto meno dieci = T07:50>.
      - Un aiuto alle 12 famiglie sfollate.
      - Fuggì dopo le tre telefonate anonime.
      - Ritrovo <alle 9 = T09:00> davanti al municipio.
      - Scende dalle Tre Cime.

  - name: hour-that-counts-nothing
    left:
      - ore ":"?
      - A_DAY_ENDS_HERE ","? (dalle STATED_HOUR)? alle &HOUR_DIGITS
      - dalle STATED_HOUR alle
      - alle &(HOUR_NUMBER PARTICIPLE ARTICLE)
    match: HOUR_NUMBER
    not_left: NUMBER ore
    not_right: MEASURE | UNITS | ANY_MONTH
    makes: CLOCK
    means: dial(HOUR_NUMBER, 0)
    examples:
      - <Ore 21 = T21:00> musiche popolari.
      - <Domani> <alle 16 = 2019-03-15T16:00> visite guidate.
      - In <due ore> 15 auto.
      - Riceve <domani> alle 12 persone.
      - <Alle 7 = T07:00> chiamate il medico.

  - name: hour-and-minutes-without-e
    left: AT_HOUR | AROUND_HOUR
    match: HOUR_NUMBER (zero MINUTE_NUMBER | &NUMERAL MINUTE_NUMBER | &TWO_DIGITS MINUTE_NUMBER)
    right: NO_NOUN
    makes: CLOCK
    means: dial(HOUR_NUMBER, MINUTE_NUMBER)
    examples:
      - Si va in onda <alle venti trenta = 2019-03-14T20:30>.

  - name: hour-before-a-meridiem
    match: HOUR_NUMBER PAST_OR_TO?
    right: ("-" STATED_HOUR)? MERIDIEM
    not_left: i | ai | dei | dai | da | di # "i 3 pm" are prosecutors
    makes: CLOCK
    means: spoken_hour
    examples:
      - Chiamo <domani 5 pm = 2019-03-15T17:00>.
      - Lo chiedono i 3 pm.

  - name: hour-in-one-number
    left: AT_HOUR | AROUND_HOUR
    match: digits=(THREE_DIGITS | FOUR_DIGITS)
    right: MERIDIEM | ANY_ZONE | OF DAY_PART
    makes: CLOCK
    means: either_half(clock_in_digits(digits))
    examples:
      - Decolla <domani> <alle 1745 UTC = 2019-03-15T17:45Z>.

  - name: hour-after-an-article
    left: le | delle
    match: HOUR_NUMBER PAST_OR_TO?
    right:
      - (di | del | della) (DAY_PART | NAMED_DAY | WEEKDAY | DAY_DIGITS)
      - in punto | DAY_PART_ADJECTIVE | ANY_ZONE | in WORD:title ")"
    makes: CLOCK
    means: spoken_hour
    examples:
      - Il treno <delle sei di sera = T18:00>.
      - Si gioca <domani> a Tokyo (<le 11 = 2019-03-15T11:00> in Italia).

  - name: hour-that-shows-its-form
    left: le | delle | BREAK | NAMED_DAY | WEEKDAY
    match: HOUR_NUMBER (&((e | meno) PART_OF_AN_HOUR | meno) PAST_OR_TO | &(OF DAY_PART))
    right: NO_NOUN
    not_left: WEEKDAY &HOUR_DIGITS
    makes: CLOCK
    means: spoken_hour
    examples:
      - Facciamo <domani> <le nove meno un quarto = 2019-03-15T08:45>?
      - <sette e mezza di sera = T19:30>
      - Tornerà <sabato 16 di sera = 2019-03-16TEV>.

  - name: hour-alone
    left: BREAK le
    match: HOUR_NUMBER PAST_OR_TO?
    right: BREAK
    makes: CLOCK
    means: spoken_hour
    examples:
      - <le 15 e 20 = T15:20>

  - name: hour-of-an-event
    left: APPOINTMENT delle
    match: HOUR_NUMBER PAST_OR_TO?
    not_right: COUNTED_THINGS
    makes: CLOCK
    means: spoken_hour
    examples:
      - Lo dirà <domani> alla messa <delle 10 = 2019-03-15T10:00>.
      - Fu la riunione delle 12 regioni.

  - name: one-o-clock
    left: AT_ONE | alle ore? | BREAK l' &(una (BREAK | e | meno))
    match: (una | "1" &((e | meno) PART_OF_AN_HOUR | OF DAY_PART | in punto)) PAST_OR_TO?
    not_right: e (l' | dall' | all') | o | parte | (dall' | all') altra
    makes: CLOCK
    means: dial(1, minutes_past)
    examples:
      - Rientro <all'una e mezza = T13:30>.
      - Pranza <domani> <all'una meno dieci = 2019-03-15T12:50>.
      - Rincasa <all'1 di notte = T01:00>.
      - Deve scegliere tra l'una e l'altra.

  - name: half-past-noon
    left: alla | (verso | per | entro | dopo) la
    match: mezza
    right: PUNCTUATION | BREAK | in punto
    makes: CLOCK
    means: clock(12, 30)
    examples:
      - Si pranza <domani> <alla mezza = 2019-03-15T12:30>.

  - name: named-hour
    match: NAMED_HOUR PAST_OR_TO?
    makes: CLOCK
    means: clock(number_of(NAMED_HOUR), minutes_past)
    examples:
      - Chiude <oggi> a <mezzanotte = 2019-03-14T24:00>.
      - Arrivo <domani> a <mezzanotte meno venti = 2019-03-15T23:40>.

  - name: minutes-to-the-hour
    left: a | ad | sono | è | erano | era | manca | mancano | mancava | mancavano | verso | BREAK
    match: >-
      (MINUTE_NUMBER minuti? | PART_OF_AN_HOUR)
      (alle HOUR_NUMBER | all' una | (a | alla) NAMED_HOUR)
    right: NO_NOUN
    not_left: NUMBER a
    when: (MINUTE_NUMBER or PART_OF_AN_HOUR) < 30
    makes: COUNTDOWN
    means: so_many_minutes_from_the_hour(0 - (MINUTE_NUMBER or PART_OF_AN_HOUR))
    examples:
      - Mancano <venti minuti alle diciotto = T17:40>.
      - Erano 40 <alle 18>, e finì 3 a 2 <alle 22>.

  - name: minutes-before-or-after-the-hour
    match: MINUTE_NUMBER minuti BEFORE_OR_AFTER (ARTICLE | OF)? WHOLE_HOUR
    right: NO_NOUN
    makes: CLOCK
    means: so_many_minutes_from_the_hour(BEFORE_OR_AFTER * MINUTE_NUMBER)
    examples:
      - Arrivò <dieci minuti dopo le 15 di ieri = 2019-03-13T15:10>.
