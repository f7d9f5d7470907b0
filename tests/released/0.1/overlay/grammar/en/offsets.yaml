format: 1
rules:
  - name: length-come-a-day
    match: LENGTH come NAMED_DATE
    makes: DATE
    means: offset(1, LENGTH, step(1, NAMED_DATE))
    examples:
      - It opens <a week come Saturday = 2019-03-23>.
      - We left <three sleeps ago = 2019-03-11>.
