format: 1
classes:
  UNIT:
    trigger: true
    words:
      minute: minute
      hour, hr: hour
      day: day
      weekend, week-end, wkend, wknd: weekend
      week, wk: week
      month, mth: month
      quarter: quarter
      semester, half-year: half_year
      year, yr: year
      decade: decade
      century: century
      millennium: millennium
  UNITS:
    trigger: true
    words:
      seconds, secs: second
      minutes, mins: minute
      hours, hrs: hour
      days: day
      weekends: weekend
      weeks, wks: week
      months, mths: month
      quarters: quarter
      semesters: half_year
      years, yrs: year
      decades: decade
      centuries: century
      millennia: millennium
  # Units only after a number.
  SHORT_UNIT:
    words:
      second, sec: second
      min: minute
      h: hour
      weekday, weekdays: day
  FREQUENCY:
    trigger: true
    words:
      hourly: every(hour)
      daily, everyday, day after day, day by day: every(day)
      nightly: every(part(night))
      weekly: every(week)
      fortnightly, biweekly, bi-weekly: every(duration(2, week))
      monthly: every(month)
      bimonthly: every(duration(2, month))
      quarterly: every(quarter)
      semiannual, semiannually, semi-annual, semi-annually, half-yearly: every(duration(6, month))
      annual, annually, yearly, year after year, per annum: every(year)
      biennial, biennially: every(duration(2, year))
  LONG_AS_A_UNIT:
    trigger: true
    words:
      hourlong: hour
      daylong: day
      weeklong: week
      monthlong: month
      yearlong: year
  EDGE_OF_A_UNIT:
    trigger: true
    words:
      midweek: mod(mid, step(0, week))
      midmonth: mod(mid, step(0, month))
      midyear: mod(mid, step(0, year))
      yearend: mod(end, step(0, year))
  PRESENT:
    trigger: true
    words:
      now, right now, the time being: reference(0)
      currently, presently, nowadays, these days, this day and age: reference(0, writing)
      present-day, present day, the present day, modern-day, modern day: reference(0, writing)
  FISCAL:
    words: fiscal, financial, fy
  # Periods that the calendar does not date.
  SOCIAL_YEAR:
    trigger: true
    words: >-
      school year, academic year, holiday season, dry season, rainy season, wet season,
      monsoon season, ramadan, lunchtime, dinnertime, bedtime, teatime
