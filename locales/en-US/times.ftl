### Times and lengths of time, as people type them.

# Each is a list of spellings, matched in any case, with or without accents, dots and hyphens.
# Where two lists share a spelling, the earlier one counts, and the longest phrase wins.
# English's short forms are known in every language, and are tried first.
#
# The first spelling of a weekday is also the one that the bot writes.
# A unit alone is one of it, so "daily" belongs under day.
# at: stands before an hour of the day. oclock: stands after it, and is no unit of length.
# night: goes with the hours from 6 to 11.
# filler: passed over, such as "in", "every", "and", "on the", "of" and the endings of ordinals.
typed-time = { $word ->
    [second] seconds
    [minute] minutes
    [hour] hours, hourly
    [day] days, daily
    [week] weeks, weekly
    [month] months, monthly
    [year] years, yearly
    [one] a, an
    [half] half, half a, half an
    [one-and-a-half] one and a half
    [half-an-hour] half-hour
    [ago] ago
    [today] today
    [tomorrow] tomorrow
    [day-after-tomorrow] day after tomorrow
    [next] next
    [noon] noon
    [midnight] midnight
    [am] in the morning
    [pm] in the afternoon, in the evening
    [night] at night
    [at] at
    [oclock] o'clock
    [monday] Monday
    [tuesday] Tuesday
    [wednesday] Wednesday
    [thursday] Thursday
    [friday] Friday
    [saturday] Saturday
    [sunday] Sunday
    [january] January
    [february] February
    [march] March
    [april] April
    [may] May
    [june] June
    [july] July
    [august] August
    [september] September
    [october] October
    [november] November
    [december] December
   *[filler] in, every, and, on, the, of
}

# Lists of what people would really type. A test reads every one of them.
time-examples = 30m, 1 day 12 hours, tomorrow 18:00, 5 Jan 6pm
length-examples = 30m, 12 hours, 1 day, 1 week

time-try = { $cause } Try one like these: { $examples }.
time-unreadable = That cannot be read as a time.
time-bare-number = A number needs a unit, such as m for minutes or h for hours.
time-part-of-a-month = Months and years differ in length, so they must be whole. Try 45 days or 6 weeks.
time-ambiguous-date = That date can be read in two ways. Name the month, as in 5 Jan 18:00, or write year-month-day.
time-ambiguous-weekday = People mean different days by “next”. Give the weekday alone, as in Friday 18:00, or the date.
time-no-such-date = The calendar has no such date.
time-wrong-weekday = That date does not fall on that weekday. Give only one of them, as in Friday 18:00.
time-no-such-time = A day has no such time. Try 18:00 or 6pm.
time-skipped = The clocks go forward over that time, so it never comes. Pick a time an hour later.
time-repeated = The clocks go back then, so that time comes twice. Add { $first } to it for the first, or { $second } for the second.
time-past = That time is not in the future.
time-too-far = That is more than a year ahead, which is the limit.
time-no-length = That cannot be read as a length of time.
time-too-long = That is longer than a year, which is the limit.
