# yaml-language-server: $schema=../../schema/en/stage.schema.json
# These rules join the built-in stage that this file is named after.
format: 2
rules:
  - name: ides
    match: the ides of FULL_MONTH
    makes: DATE
    means: of(day(15), FULL_MONTH)
    examples:
      - Beware <the ides of March = 2019-03-15>.
