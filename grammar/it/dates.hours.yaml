# An hour with all that is said about it: its half of the day, its precision and its zone.
format: 2
define:
  ZONE_AND_SHIFT: ZONE ((plus="+" | ~ "-") shift=SMALL_DIGITS)? | LOCAL_TIME | TIME_ZONE

formulas:
  hour_of_its_half: meridiem(MERIDIEM, CLOCK) or CLOCK

rules:
  - name: clock-time
    match: >-
      (ore ":"? | h:lower (~ ".")?)? CLOCK (MERIDIEM | DAY_PART_ADJECTIVE)?
      (in punto | precise | esatte | rough=(circa | passate))?
      (ZONE_AND_SHIFT | "(" ZONE_AND_SHIFT ")")?
    makes: TIME
    means: >-
      mod(rough and approx, of(hour_of_its_half, DAY_PART_ADJECTIVE, TIME_ZONE,
      zone(ZONE + (shift and (plus and shift or 0 - shift) or 0))))
    examples:
      - Il lancio è avvenuto <ieri> <alle 14:05 UTC = 2019-03-13T14:05Z>.
      - Ritrovo <ore 9 = T09:00>.
      - Chiamo <domani> <alle sei e venti pm = 2019-03-15T18:20>.
      - È spirato <ieri> <alle quattro pomeridiane = 2019-03-13T16:00>.
      - Atterrerà <domani> <alle 09:45 ora locale = 2019-03-15T09:45>.
