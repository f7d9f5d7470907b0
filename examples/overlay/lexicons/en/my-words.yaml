# yaml-language-server: $schema=../../schema/lexicon.schema.json
# Words are added to the built-in class of the same name; a new name makes a new class.
format: 1
classes:
  HOLIDAY:
    words:
      burns night: of(part(night), day(25), month(1))
