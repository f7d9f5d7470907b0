# Codes, addresses and quantities that only look like dates.
format: 2
define:
  SERIAL: DIGITS (~ ("/" | "-") ~ DIGITS){1,3}
  # What stands before the number of an act, also in a list of them.
  ACT_AND_ITS_NUMBERS: >-
    (NUMBERED_ACT | LABELLING) (no | nos)? (SERIAL (~ "/" ~ WORD)? (","? AND | ",")){0,3}
  COUNTED_OR_DATED: ANY_MONTH | "-"? ANY_UNIT | MERIDIEM

rules:
  - name: number-of-an-act
    left: ACT_AND_ITS_NUMBERS
    match: SERIAL
    not_right: COUNTED_OR_DATED
    veto: true
    examples:
      - It falls under Directives 2003/86/EC and 2008/09.
      - Regulation (EU) 2016/17 applies.
      - We issue the ruling <5 = P5D>-<10 days = P10D> at the latest.

  - name: code
    match:
      - DIGITS (~ ("." | "," | ":") ~ DIGITS){1,9}
      - DIGITS[except YEAR_DIGITS] ~ "/" ~ DIGITS
      - DIGITS (~ "/" ~ DIGITS){2,9} | DIGITS (~ "-" ~ DIGITS){2,9}
      - DIGITS ~ ("=" | x | "×") ~ DIGITS | DIGITS (x | "×") DIGITS
    not_left: ANY_MONTH
    veto: true
    examples:
      - Call 555-20-1998 to order.
      - The screen is 1920 x 1080.
      - Signed <June 5,2014 = 2014-06-05>.

  # A year and the next are no code: 1985/6, 2004/05, 2019/2020.
  - name: year-and-serial
    match: YEAR_DIGITS ~ "/" ~ serial=DIGITS
    when: >-
      serial != YEAR_DIGITS + 1 and serial != remainder(YEAR_DIGITS + 1, 100)
      and serial != remainder(YEAR_DIGITS + 1, 10)
    veto: true
    examples:
      - The court applied 2006/54 and 1987/2006.
      - He was captain in <1985 = 1985>/<6 = 1986>.

  - name: year-and-long-serial
    match: YEAR_DIGITS ~ "-" ~ DIGITS[except YEAR_DIGITS | SMALL_DIGITS]
    veto: true
    examples:
      - The file is 2017-30412.

  - name: falling-pair-of-numbers
    match: a=YEAR_DIGITS ~ "-" ~ b=YEAR_DIGITS
    not_right: ERA
    when: b < a
    veto: true
    examples:
      - Part 1950-1820 is sold out.
      - It stood <1550>-<1290 BC = BC1290>.
      - He ruled <1820 = 1820>-<1850 = 1850>.

  - name: labelled-number
    left: LABELLING ":"? | no:title | CODE_PREFIX:upper | WORD[except year] "=" | "×" | "±"
    match: DIGITS
    not_right: COUNTED_OR_DATED
    veto: true
    examples:
      - Take flight 1984 to Denver, then BA 2017.
      - The cohort was large (n = 1912).
      - We will post the form <10 May = 2019-05-10>.
      - '## <2018 = 2018> in review'

  - name: list-of-labelled-numbers
    left: LABELS (DIGITS ("(" ANY ")")? (","? AND | "," | TO)){0,6}
    match: YEAR_DIGITS (~ "-" ~ DIGITS)?
    veto: true
    examples:
      - The claim rests on §§ 1981, 1982, and 1985.
      - See paragraphs 12-14, <5 May 2009 = 2009-05-05>.

  - name: page-of-a-law-report
    left:
      - DIGITS LAW_REPORT (DIGITS ","){0,3}
      - (LAW_REPORT | SAME_SOURCE) ","? at
      - (app:title | tr:title | ch) "." # the record of a case, or a session law
    match: YEAR_DIGITS (~ "-" ~ DIGITS)?
    veto: true
    examples:
      - See 410 F. 3d 1890, 1902 (<2005 = 2005>), and id., at 1910-1912.
      - Sales, <2016 = 2016> vs. <2015 = 2015>.

  - name: year-inside-a-reference
    left: WORD:capital ~ "("
    match: YEAR_DIGITS
    right: '")" DIGITS'
    veto: true
    examples:
      - The proposal is COM(2013) 48.

  - name: number-in-a-word
    left: WORD ~
    match: DIGITS
    not_left: ANY_MONTH | fy | cy | q | h | w | EARLY_OR_LATE
    not_right: COUNTED_OR_DATED
    veto: true
    examples:
      - He drives an X2000.
      - It is due <Apr5 = 2019-04-05>.
      - See you at<5pm>.

  - name: number-in-a-code
    left: WORD:upper ~
    match: DIGITS
    right: ~ WORD:upper
    veto: true
    examples:
      - Quote the voucher AB2HR.

  - name: number-after-initials
    left: WORD:upper[except ANY_MONTH | SEASON | EARLY_OR_LATE | FISCAL | end | pre | post] ~ "-" ~
    match: YEAR_DIGITS (~ "-" ~ DIGITS)?
    veto: true
    examples:
      - The patch mends XSA-2018-12 in the KL-1950.

  - name: year-in-a-word
    match: YEAR_DIGITS
    right: ~ WORD[except ERA | ANY_MONTH | UNITS]
    not_left: al "."? ","? | NAME ("," | "(") # a citation: "Smith, 2016a"
    veto: true
    examples:
      - It films in 1920p and runs at 2000rpm.
      - It was shown before (Okafor, <2012 = 2012>b).

  - name: house-number
    match: YEAR_DIGITS (COMPASS_POINT:capital "."?)? (DIGITS ~ ORDINAL_MARK)?
    right: (!ANY_MONTH NAME){0,3} STREET:title !WORD:lower[except FUNCTION_WORD]
    not_left:
      - in | by | since | until | during | before | after | the | POSSESSIVE
      - ANY_MONTH (DIGITS ","?)?
    veto: true
    examples:
      - Write to 1905 Mill St., to 1850 SW 3rd Avenue or to 2010 West 9th Street.
      - In <1905> Mill Street was paved.
      - It is on <May 5, 2020> Hyde Park.

  - name: quantity
    match: DIGITS
    right: ((TO | AND) upper=NUMBER)? (MEASURE | "×" | "±")
    not_left:
      - ANY_MONTH (DIGITS ","?)?
      - in | since | year | FISCAL
      - DIGITS (h | hr | hrs) # its minutes
    not_right: m DIGITS (~ "." ~ DIGITS)? s
    when: absent(upper) or upper > DIGITS
    veto: true
    examples:
      - The peak is 1950 metres high.
      - On <May 5, 2012> shares fell.
      - In <2012> shares fell.
      - Use fell at <the end of 1991 = 1991> to 45 million tons.
      - It took <3m 20s = PT3M20S>.

  - name: round-count
    match: 1700 | 1800 | 1900 | 2000
    right: PLURAL:lower
    not_left: the | POSSESSIVE | s | in | since | until | by | for | year | FISCAL | ANY_MONTH | ","
    veto: true
    examples:
      - They planted 2000 oaks.
      - The <2000 = 2000> results were poor.
