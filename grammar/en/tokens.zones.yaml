# Named zones, which follow summer time.
format: 2
define:
  ANY_ZONE: ZONE | NAMED_ZONE | LOCAL_TIME

rules:
  - name: named-zone
    left: (DIGITS | NUMERAL | MERIDIEM | MERIDIEM_LETTER | NAMED_HOUR | O_CLOCK | hrs) "("?
    match:
      - ZONE_NAME (time zone? | &(PUNCTUATION | FUNCTION_WORD | BREAK | "/" | NAMED_DAY | WEEKDAY))
      - '&(et | ct | mt | pt) ZONE_NAME !al | "," &(et | ct | mt | pt) ZONE_NAME:upper'
      - '","? ZONE_PLACE (city | local | standard)? time'
      - (europe | america | asia | africa | australia | pacific) ~ "/" ~ ZONE_PLACE
    makes: NAMED_ZONE
    means: ZONE_NAME or ZONE_PLACE
    examples:
      - We start <tomorrow> at <4 pm Pacific Time = 2019-03-15T16:00>.
      - We start <tomorrow> at <9:30 (Lisbon time) = 2019-03-15T09:30>.
      - We start <tomorrow> at <9:30 local time = 2019-03-15T09:30>.
      - Pacific time zones differ.
