format: 1
stages: [tokens, units, dates, offsets, chains, edges, extents, links]
tags: [DATE, TIME, DURATION, SET, ADJECTIVE]
date_order: dmy
example_date: 2019-03-14 # a Thursday
