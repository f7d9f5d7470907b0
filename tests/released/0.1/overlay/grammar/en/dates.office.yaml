format: 1
rules:
  - name: payday
    match: PAYDAY in MONTH
    makes: DATE
    means: of(PAYDAY, MONTH)
    examples:
      - The bonus will come on <payday in June = 2019-06-27>.
