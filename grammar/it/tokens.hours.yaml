# Hours that are written in digits, with their minutes or in a timetable.
format: 2
define:
  AT_HOUR: alle | dalle | ore ":"? | h:lower (~ ".")?
  AROUND_HOUR: >-
    (verso | entro | dopo | oltre | BETWEEN | per | passate | quasi | circa | intorno | attorno) le
    | (sono | erano | saranno state? | fossero) (già | ormai | appena)? le
    | (prima | più tardi) delle
  AT_ONE: >-
    all' | dall' | prima dell'
    | (verso | entro | dopo | è | era | quasi | circa | per | BETWEEN) l'
  LISTED_HOUR: HOUR_DIGITS (~ ("." | ":") ~ MINUTE_DIGITS)?
  DOTTED_HOUR: HOUR_DIGITS ~ "." ~ MINUTE_DIGITS
  PADDED_OR_PLAIN_HOUR: PADDED_HOUR | HOUR_DIGITS[except PADDED_HOUR]
  SECONDS: ~ ":" ~ seconds=MINUTE_DIGITS (~ "." ~ DIGITS | ~ "," ~ THREE_DIGITS)?
  NO_SCORE: '":"? (DOTTED_HOUR | OPENING_HOUR "-" CLOSING_HOUR)'
  # What opening hours follow, with the earlier ones of the same line.
  TIMETABLE_SO_FAR: >-
    (TIMETABLE | DAY_PART | ANY_WEEKDAY ("-" | TO | AND) ANY_WEEKDAY | ANY_WEEKDAY &NO_SCORE)
    (":" | ",")?
    (LISTED_HOUR "-" LISTED_HOUR ("/" | e | "," | ";") (ANY_WEEKDAY ":"?)?){0,3}

formulas:
  listed_hour: clock(HOUR_DIGITS, MINUTE_DIGITS)
  # A leading zero shows the 24-hour clock.
  written_hour: >-
    clock(PADDED_HOUR, minutes, seconds) or either_half(clock(HOUR_DIGITS, minutes, seconds))

rules:
  - name: hour-with-minutes
    left:
      - (AT_HOUR | AROUND_HOUR | le | delle | dalla | alla) (LISTED_HOUR ("-" | "/" | AND | ","))?
      - AT_ONE &("1" | "01")
    match: >-
      PADDED_OR_PLAIN_HOUR ~ (("." | ":" | ",") ~ | ("." | ":") &"00") minutes=MINUTE_DIGITS
      (SECONDS | ~ "." ~ seconds=MINUTE_DIGITS)?
    not_right: MEASURE
    makes: CLOCK
    means: written_hour
    examples:
      - Si comincia <alle 20.45 = 2019-03-14T20:45>.
      - Rincasò <verso l'1,30 = 2019-03-14T01:30>.
      - Il tasso scende all'1,25%.
      - Scade <oggi> <alle 12. 00 = 2019-03-14T12:00>.

  - name: bare-hour-with-minutes
    match: PADDED_OR_PLAIN_HOUR ~ (":" | h:lower) ~ minutes=MINUTE_DIGITS SECONDS?
    not_left: LABEL | un | HOW_LONG &(DIGITS ~ h | DIGITS ~ ":" ~ DIGITS ~ ":")
    not_right:
      - ~ (m | "'")
      - MEASURE | dal termine | dalla (fine | sirena) | da giocare
    makes: CLOCK
    means: seconds and clock(HOUR_DIGITS, minutes, seconds) or written_hour
    examples:
      - Partenza <07:15 = T07:15>, arrivo <9h40 = T09:40>.
      - Dentista <domani 3:15 = 2019-03-15T15:15>.
      - Il disco segna 10:20:30:15 sull'etichetta.
      - Una pianta in scala 1:50, un giro da 1:50'.
      - Pareggia a 4:12 dalla sirena.

  - name: dotted-hour
    left:
      - (NAMED_DAY | ANY_WEEKDAY DAY_DIGITS? | DAY_PART) ("," | "-")?
      - (DAY_DIGITS ANY_MONTH YEAR_DIGITS? | SLASH DIGITS SLASH DIGITS) ("," | "-")?
      - (inizio | ritrovo | partenza | arrivo | orario | tipo) ":"?
      - TIMETABLE [0..3 words] ":" (DOTTED_HOUR LIST_SIGN){0,9}
      - BREAK &(DOTTED_HOUR BREAK)
    match: HOUR_DIGITS ~ "." ~ minutes=MINUTE_DIGITS (~ "." ~ seconds=MINUTE_DIGITS)?
    right: NO_NOUN | ZONE | WORD:capital
    not_right: MEASURE
    makes: CLOCK
    means: clock(HOUR_DIGITS, minutes, seconds)
    examples:
      - Prova <domani 15.30 = 2019-03-15T15:30> in palestra.
      - Valeva <ieri> 15.30 per cento.
      - <18.30 = T18:30>
      - 'Partenze da Bari: <07.30>, <12.00> e <22.30>.'

  # A numbered heading, "3.10 Recesso", seldom falls on a quarter of a waking hour.
  - name: hour-in-a-programme
    match: DOTTED_HOUR
    right: ("-" | ":")? WORD:title[except MEASURE]
    not_left: LABEL | RELEASE | DIGITS ~ "."
    when: HOUR_DIGITS > 6 and remainder(MINUTE_DIGITS, 15) == 0
    makes: CLOCK
    means: listed_hour
    examples:
      - <9.30 = 2019-03-14T09:30> Saluti <11.15 = 2019-03-14T11:15> Pausa
      - 8.10 Recesso, come al punto 9.30 Penali

  - name: timetable-hour
    left: TIMETABLE_SO_FAR
    match: LISTED_HOUR
    right: '"-" LISTED_HOUR !(PLURAL_NOUN | ANY_MONTH | SLASH DIGITS)'
    makes: CLOCK
    means: listed_hour
    examples:
      - "Orari: <9 = T09:00>-<12 = T12:00> e <15 = T15:00>-<18 = T18:00>."

  - name: timetable-closing-hour
    left: TIMETABLE_SO_FAR LISTED_HOUR "-" | DOTTED_HOUR "-" | HOUR_DIGITS "-" &DOTTED_HOUR
    match: LISTED_HOUR
    not_left: LABEL DOTTED_HOUR "-"
    not_right: MEASURE | UNITS | ANY_MONTH | DECIMALS
    makes: CLOCK
    means: listed_hour
    examples:
      - Visite <15.00 = T15:00> - <18 = T18:00>.
      - Pesa 1.20-3 kg.
      - Si legga il paragrafo 2.10-15 per intero.

  - name: hour-that-opens-a-dotted-range
    match: hours=HOUR_DIGITS (~ "." ~ minutes=MINUTE_DIGITS | &("-" DOTTED_HOUR))
    right: '"-" (DOTTED_HOUR | HOUR_DIGITS) !(MEASURE | UNITS | ANY_MONTH | DECIMALS)'
    not_left: DIGITS ~ ("." | "," | ":" | "/" | "-") | LABEL
    makes: CLOCK
    means: clock(hours, minutes)
    examples:
      - Cassa <8 = T08:00>-<12.45 = T12:45>.
      - Si legga il paragrafo 2.10-15 per intero.
