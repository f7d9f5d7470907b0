# yaml-language-server: $schema=../../schema/it/stage.schema.json
# These rules join the built-in stage that this file is named after.
format: 2
rules:
  - name: ides
    match: idi di MONTH
    makes: DATE
    means: of(day(15), MONTH)
    examples:
      - La congiura scattò <alle idi di marzo = 2019-03-15>.
