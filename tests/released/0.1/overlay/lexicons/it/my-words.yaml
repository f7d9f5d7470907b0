format: 1
classes:
  HOLIDAY:
    words:
      festa del tricolore: of(day(7), month(1))
