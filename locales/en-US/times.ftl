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
typed-time-second = seconds
typed-time-minute = minutes
typed-time-hour = hours, hourly
typed-time-day = days, daily
typed-time-week = weeks, weekly
typed-time-month = months, monthly
typed-time-year = years, yearly
typed-time-one = a, an
typed-time-half = half, half a, half an
typed-time-one-and-a-half = one and a half
typed-time-half-an-hour = half-hour
typed-time-ago = ago
typed-time-today = today
typed-time-tomorrow = tomorrow
typed-time-day-after-tomorrow = day after tomorrow
typed-time-next = next
typed-time-noon = noon
typed-time-midnight = midnight
typed-time-am = in the morning
typed-time-pm = in the afternoon, in the evening
typed-time-night = at night
typed-time-at = at
typed-time-oclock = o'clock
typed-time-monday = Monday
typed-time-tuesday = Tuesday
typed-time-wednesday = Wednesday
typed-time-thursday = Thursday
typed-time-friday = Friday
typed-time-saturday = Saturday
typed-time-sunday = Sunday
typed-time-january = January
typed-time-february = February
typed-time-march = March
typed-time-april = April
typed-time-may = May
typed-time-june = June
typed-time-july = July
typed-time-august = August
typed-time-september = September
typed-time-october = October
typed-time-november = November
typed-time-december = December
typed-time-filler = in, every, and, on, the, of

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
