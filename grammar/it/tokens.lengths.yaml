# Lengths of time that are written with signs: race times and their like.
format: 2
define:
  MINUTE_SIGN: ~ "'"
  SECOND_SIGN: ~ ('"' | "'" ~ "'")
  HUNDREDTHS: cents=TWO_DIGITS | tenths=ONE_DIGIT
  # After these, digits tell how long and not when.
  HOW_LONG: >-
    in | BETWEEN | dura | durata di? ":"?
    | (tempo | crono | record | primato | ritardo | distacco) di

formulas:
  timed(seconds): >-
    plus(h and duration(h, hour), m and duration(m, minute), seconds and duration(seconds, second))
  to_the_hundredth: timed(s + (cents / 100 or tenths / 10 or 0))

rules:
  - name: race-time
    match:
      - >-
        (h=SMALL_DIGITS ~ (h | h'))? m=SMALL_DIGITS MINUTE_SIGN ~ s=MINUTE_DIGITS SECOND_SIGN
        (~ HUNDREDTHS)?
      - s=SMALL_DIGITS SECOND_SIGN ~ HUNDREDTHS
    not_left: DIGITS ORDINAL_MARK
    makes: DURATION
    means: to_the_hundredth
    examples:
      - Ha chiuso in <2'05"18 = PT2M5.18S>.
      - Corre i cento metri in <10"12 = PT10.12S>.
      - La vetta è a 46° 12'30" nord.

  - name: time-taken
    left: HOW_LONG
    match:
      - h=SMALL_DIGITS ~ ":" ~ m=MINUTE_DIGITS ~ ":" ~ s=MINUTE_DIGITS (~ ("." | ",") ~ HUNDREDTHS)?
      - m=SMALL_DIGITS ~ ":" ~ s=MINUTE_DIGITS ~ ("." | ",") ~ HUNDREDTHS
      - h=SMALL_DIGITS ~ h ~ m=MINUTE_DIGITS
    makes: LENGTH
    means: to_the_hundredth
    examples:
      - Ha finito la maratona in <2:58:41 = PT2H58M41S>.
      - Nuota in <1:54.20 = PT1M54.2S>.
      - Si sale in <1h40 = PT1H40M>.
      - Arrivo tra <1h30>.

  - name: hours-and-minutes-in-signs
    match: h=SMALL_DIGITS ~ h m=SMALL_DIGITS (~ m | min | MINUTE_SIGN) (s=SMALL_DIGITS ~ s)?
    makes: LENGTH
    means: timed(s)
    examples:
      - Un volo di <2h15m = PT2H15M>.

  - name: minutes-in-signs
    left: HOW_LONG | per | dopo | ogni | BOUND[except fino]
    match: m=SMALL_DIGITS MINUTE_SIGN
    makes: LENGTH
    means: duration(m, minute)
    examples:
      - Cuocere per <20' = PT20M>.

  - name: match-minute
    left: al | all' | dal | dall' | del | dell' | "," | "(" | ":" | e
    match: SMALL_DIGITS ~ ("'" | ORDINAL_MARK minuto)
    scheme: timex2
    makes: DATE
    means: no_value()
    examples:
      - Il pareggio arriva <al 67' = none>.

  - name: round-the-clock
    match: h ~ "24" | h "24" !MORE_DIGITS
    not_left: alle | dalle | le
    makes: LENGTH
    means: duration(24, hour)
    examples:
      - Assistenza <h24 = PT24H>.
      - Chiude <oggi> <alle h 24 = 2019-03-14T24:00>.
