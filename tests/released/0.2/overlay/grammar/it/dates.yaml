format: 1
rules:
  - name: office-date
    match: OFFICE
    makes: DATE
    means: OFFICE
    examples:
      - Lo dirà <al bilancio sociale = 2019-06>.
      - Lo firmò <nel 1975> Neri, <allora = 1975> prefetto.
