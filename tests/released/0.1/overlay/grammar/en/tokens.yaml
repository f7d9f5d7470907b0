format: 1
rules:
  - name: singer
    left: ruby:title
    match: WEEKDAY
    veto: true
    examples:
      - Ruby Tuesday will sing.
