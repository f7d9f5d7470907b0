format: 2
classes:
  # As imperatives, these ask for something at a time to come.
  BOOKING:
    words: >-
      book, reserve, schedule, reschedule, set, wake, arrange, plan, pencil in, block, add, create,
      order, rent, hire
  REQUEST:
    words: >-
      remind me, remind us, a reminder, reminder for, an alarm, alarm for, wake me, a reservation,
      reservations for, a table for, a table at, a room for, an appointment for, rsvp, join us,
      join me, you are invited, you're invited, we invite you, save the date, mark your calendar,
      mark your calendars, sign up by, register by, apply by, don't miss, don't forget, the weather,
      weather in, weather on, weather for, weather forecast, the forecast for, will it, showtimes,
      movie times, movie schedule, movie schedules, are you free, are you available
  ADDRESSING:
    words: i, my, me, you, your, please, pls, thanks, i'm, let's
  # Crimes and accidents, and those who come after them.
  INCIDENT:
    words: >-
      burglary, burglaries, burglar, burglars, break-in, theft, thefts, thief, thieves, robbery,
      robber, robbers, raiders, mugging, assault, stabbing, shooting, murder, arson, blaze,
      explosion, collision, pile-up, crash, brawl, vandals, intruder, intruders, gunman, gunmen,
      firefighters, paramedics, the victim
  LEGAL_WORDING:
    words: >-
      hereunder, hereof, herein, hereto, thereof, pursuant to, this agreement, this lease,
      this contract, this section, this subsection, this chapter, this subchapter, this act
  MEDICINE:
    words: tablet, tablets, tab, tabs, pill, pills, capsule, capsules, drops, puffs, mg, ml
  OF_THE_MORNING:
    words: >-
      wake, wakes, waking, woke, get up, gets up, got up, alarm, alarms, breakfast, sunrise, dawn
  OF_THE_EVENING:
    words: dinner, dine, supper, drinks, cocktails, party, concert, bedtime, sunset, fireworks
