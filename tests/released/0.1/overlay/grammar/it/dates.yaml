format: 1
rules:
  - name: ides
    match: idi di MONTH
    makes: DATE
    means: of(day(15), MONTH)
    examples:
      - La congiura scattò <alle idi di marzo = 2019-03-15>.
