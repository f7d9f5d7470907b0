# Named zones, which follow summer time.
format: 2
rules:
  - name: named-zone
    left: (DIGITS | NUMERAL | MERIDIEM | MERIDIEM_LETTER | NAMED_HOUR | O_CLOCK | hrs) "("?
    match:
      - ZONE_NAME (time zone? | &(PUNCTUATION | FUNCTION_WORD | BREAK | "/" | NAMED_DAY | WEEKDAY))
      - '&(et | ct | mt | pt) ZONE_NAME !al | "," &(et | ct | mt | pt) ZONE_NAME:upper'
      - '","? ZONE_PLACE (city | local | standard)? time'
      - (europe | america | asia | africa | australia | pacific) ~ "/" ~ ZONE_PLACE
    makes: LOCAL_TIME
    means: ZONE_NAME or ZONE_PLACE
    examples:
      - We start <tomorrow> at <4 pm Pacific Time = 2019-03-15T16:00>.
      - We start <tomorrow> at <9:30 (Lisbon time) = 2019-03-15T09:30>.
      - Pacific time zones differ.
