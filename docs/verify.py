#!/usr/bin/env python3
"""Checks a croupier record as fairness.md describes, with only the standard library.

Usage: python3 verify.py FILE
Exits with 0 if the record is valid, 1 if it is not, and 2 if FILE is no record or is newer than format 1.
It does not check a beacon's BLS signature, or replay Uno's moves. `croupier verify` does both.
"""

import gzip
import hashlib
import json
import math
import sys
import zlib
from bisect import bisect_right
from itertools import accumulate, combinations, count, islice

QUICKNET = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"


class Invalid(Exception):
    pass


def require(holds, problem):
    if not holds:
        raise Invalid(problem)


def compare(what, stated, recomputed):
    require(stated == recomputed, f"{what}: the record says {stated}, but it works out as {recomputed}")


def say(line):
    print("".join(letter if letter.isprintable() else " " for letter in line))


# Hashes


def sha256(data):
    return hashlib.sha256(data).digest()


def hash_of(value):
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return sha256(text.encode()).hex()


def masked(value):
    """The value with each person replaced by their digest."""
    if isinstance(value, list):
        return [masked(item) for item in value]
    if isinstance(value, dict):
        fields = {key: masked(item) for key, item in value.items()}
        return {"digest": hash_of(fields)} if "salt" in fields else fields
    return value


def digest(person):
    return masked(person)["digest"]


def name(person):
    return person["name"] if "salt" in person else "(erased)"


def check_seal(what, sealed, may_carry=None):
    for key in ("amendments", "earlier"):
        require(key == may_carry or key not in sealed, f"{what} cannot have {key}")
    fields = {key: masked(item) for key, item in sealed.items() if key not in ("hash", may_carry)}
    compare(f"the hash of {what}", sealed["hash"], hash_of(fields))


# Chance


class Stream:
    def __init__(self, seed):
        blocks = (sha256(b"croupier" + seed + block.to_bytes(8, "big")) for block in count())
        self.words = (int.from_bytes(block[:16], "big") for block in blocks)

    def below(self, bound):
        if bound <= 1:
            return 0
        return next(word % bound for word in self.words if word < 2**128 - 2**128 % bound)


def seed_of(game, commitment=...):
    seed = bytes.fromhex(game["seed"])
    require(len(seed) == 32, "a seed is 32 bytes")
    if commitment is not ...:
        compare("the seed's hash", commitment, sha256(seed).hex())
        say(f"Seed's hash, to compare with the one shown at the start: {commitment}")
    return seed


def millionths(weight):
    whole, _, part = weight.partition(".")
    value = int(whole + part.ljust(6, "0"))
    require(len(part) <= 6 and 0 < value <= 10**15, f"{weight} is no weight")
    return value


def picks(entries, out, stream, repeat=False):
    """Yields the winners' indexes. The entrants of the entries in `out` take no part."""
    weights = [millionths(entry["weight"]) for entry in entries]
    owners = [digest(entry["who"]) for entry in entries]
    in_play = {}
    for index, owner in enumerate(owners):
        in_play.setdefault(owner, []).append(index)

    def take_out(index):
        for owned in in_play.pop(owners[index], []):
            weights[owned] = 0

    for index in out:
        take_out(index)
    while in_play:
        totals = list(accumulate(weights))
        winner = bisect_right(totals, stream.below(totals[-1]) if len(in_play) > 1 else 0)
        yield winner
        if not repeat:
            take_out(winner)


def check_winners(stated, drawn, entries):
    compare("the winning entries", [winner["entry"] for winner in stated], [index + 1 for index in drawn])
    for winner, index in zip(stated, drawn):
        compare(f"who holds entry {index + 1}", digest(winner["who"]), digest(entries[index]["who"]))
    say("The seed draws: " + ", ".join(name(entries[index]["who"]) for index in drawn))


# Games


def check_mines(game, _record):
    in_rules = game["hazards"] in (3, 4, 5) and 200 <= game["cap"] <= 100_000 and 10 <= game["bet"] <= 10**9
    require(in_rules and 0 <= game["fraction_before"] < 10**9, "the round is outside the rules")
    cells = range(1, 17)
    allowed = [it for it in combinations(cells, game["hazards"]) if math.prod(it) % 7 == sum(it) % 7]
    layout = allowed[Stream(seed_of(game, game["commitment"])).below(len(allowed))]
    compare("the layout", game["layout"], list(layout))

    def left(safe):
        return sum(safe.isdisjoint(it) for it in allowed)

    def can_open(cell):
        return cell not in opened and 97 * len(allowed) <= game["cap"] * left(opened | {cell})

    opened, outcome = set(), None
    for move in game["moves"]:
        require(outcome is None, "a move follows the end of the round")
        if move == "give_up":
            outcome = "gave_up"
        elif move == "collect":
            require(opened, "nothing was open to collect")
            outcome = "collected"
        elif move["open"] not in cells or not can_open(move["open"]):
            raise Invalid(f"cell {move['open']} cannot be opened")
        elif move["open"] in layout:
            outcome = {"hit": move["open"]}
        else:
            opened.add(move["open"])
            if not any(can_open(cell) and left(opened | {cell}) < left(opened) for cell in cells):
                outcome = "self_collected"
    require(outcome, "the moves do not end the round")
    compare("how the round ended", game["outcome"], outcome)
    won = game["bet"] * 10**9 * 97 * len(allowed) // (100 * left(opened))
    paid, kept = divmod(game["fraction_before"] + (won if outcome in ("collected", "self_collected") else 0), 10**9)
    compare("the payout and the fraction carried", (game["paid"], game["fraction_after"]), (paid, kept))
    say(f"The seed puts the hazards on {list(layout)}, and the round pays {paid}")


def check_spin(game, _record):
    entries, mode, wanted = game["entries"], game["mode"], game["wanted"]
    require(mode in ("repeat", "no-repeat", "everyone-once") and 1 <= wanted <= 1000, "the draw is outside the rules")
    compare("the list's hash", game["list_hash"], hash_of(masked(entries)))
    stream = Stream(seed_of(game))
    require(all(1 <= number <= len(entries) for number in game["resting"]), "a resting entry is not on the list")
    resting = [number - 1 for number in game["resting"]]
    drawn = list(islice(picks(entries, resting, stream, repeat=mode == "repeat"), wanted))
    if mode == "everyone-once":
        drawn += list(islice(picks(entries, drawn, stream), wanted - len(drawn)))
    check_winners(game["winners"], drawn, entries)


def check_teams(game, _record):
    people, teams = game["people"], max(len(game["teams"]), 1)
    compare("the list's hash", game["list_hash"], hash_of(masked(people)))
    stream = Stream(seed_of(game))
    order = list(range(1, len(people) + 1))
    for last in range(len(people) - 1, 0, -1):
        other = stream.below(last + 1)
        order[last], order[other] = order[other], order[last]
    compare("the teams", game["teams"], [order[first::teams] for first in range(min(teams, len(people)))])
    for number, team in enumerate(game["teams"], 1):
        say(f"Team {number}: " + ", ".join(name(people[member - 1]) for member in team))


def check_frozen_list(game, _record):
    require(1 <= game["terms"]["winners"] <= 1000, "the number of winners is outside the rules")
    ids = [int(entry["who"]["id"]) for entry in game["entries"] if "salt" in entry["who"]]
    require(ids == sorted(set(ids)), "the list does not hold each member once, in the order of their ids")
    bonus = (game["terms"].get("bonus") or {"entries": 0})["entries"]
    weights = {millionths(entry["weight"]) for entry in game["entries"]}
    require(weights <= {10**6, 10**6 * (1 + bonus)}, "an entry has a weight that the terms cannot give")
    for change in game["changes"]:
        what = change["what"]
        require(what == "ended_early" or "edited" in what or "removed" in what, "a change cannot precede a draw")
        say(f"Before the close, {describe(change)}")


def check_raffle(game, record):
    listed = game["list"]
    check_seal("the frozen list", listed)
    compare("the list's format and server", (listed["format"], listed["server"]), (1, record["server"]))
    frozen = listed["game"]["frozen_list"]
    check_frozen_list(frozen, listed)
    say(f"Frozen list's hash, to compare with the posted one: {listed['hash']}")
    entries, posting, beacon = frozen["entries"], game["posting"], game["beacon"]
    if posting:
        require(record["server"], "the list was posted, but in no server")
        say(f"It was posted at https://discord.com/channels/{record['server']}/{posting['channel']}/{posting['message']}")
    seed = seed_of(game, frozen["commitment"])
    compare("whether there is a beacon", beacon is not None, bool(frozen["terms"]["beacon"] and entries))
    if beacon is not None:
        seed = sha256(seed + randomness(beacon, int(posting["message"])))
    order = picks(entries, [], Stream(seed))
    drawn = list(islice(order, frozen["terms"]["winners"]))
    check_winners(game["winners"], drawn, entries)
    if "amendments" in record:
        winners = amended(record, dict(enumerate(drawn, 1)), enumerate(order, len(drawn) + 1))
        say("The winners now: " + ", ".join(name(entries[index]["who"]) for index in winners))


def randomness(beacon, message):
    posted = (message >> 22) + 1_420_070_400_000
    wait = max(posted + 10_000 - 1_692_803_367_000, 0)
    compare("the beacon's chain", beacon["chain"], QUICKNET)
    compare("the beacon's round", beacon["round"], (wait + 2999) // 3000 + 1)
    say(f"NOT CHECKED: the beacon's BLS signature, {beacon['signature']}")
    say(f"Compare it with https://api.drand.sh/{QUICKNET}/public/{beacon['round']}")
    return sha256(bytes.fromhex(beacon["signature"]))


def amended(record, winners, waiting):
    """The winners' indexes after every amendment. `winners` and `waiting` pair places with indexes."""
    require(record["amendments"], "the list of amendments is empty")
    previous = record["hash"]
    for number, amendment in enumerate(record["amendments"], 1):
        check_seal(f"amendment {number}", amendment)
        compare(f"what amendment {number} follows", amendment["previous"], previous)
        previous = amendment["hash"]
        [(kind, swaps)] = amendment["change"]["what"].items()
        require(kind in ("rerolled", "passed_over"), f"amendment {number} cannot follow a draw")
        for swap in swaps:
            require(swap["old"] in winners, f"amendment {number} replaces a place that is not a winner's")
            del winners[swap["old"]]
            place, index = next(waiting, (None, None))
            compare(f"the next place, in amendment {number}", swap["new"], place)
            if place:
                winners[place] = index
        say(f"Amendment {number} ({previous}), {describe(amendment['change'])}")
    return winners.values()


def describe(change):
    by = name(change["by"]) if change["by"] else "the bot"
    return f"{change['time']}, by {by}: {change['what']} (why: {change['why']})"


def check_uno(game, record):
    if "earlier" in record:
        require(record["earlier"], "the list of earlier rounds is empty")
        previous = None
        for number, earlier in enumerate(record["earlier"], 1):
            check_seal(f"round {number}", earlier)
            compare(f"what round {number} follows", earlier["game"]["uno"]["previous"], previous)
            seed_of(earlier["game"]["uno"], earlier["game"]["uno"]["commitment"])
            previous = earlier["hash"]
        compare("what the last round follows", game["previous"], previous)
    seed_of(game, game["commitment"])
    say("NOT CHECKED: the moves and the result. `croupier verify` and the page replay a round of Uno.")


GAMES = {
    "mines": check_mines,
    "spin": check_spin,
    "teams": check_teams,
    "frozen_list": check_frozen_list,
    "raffle": check_raffle,
    "uno": check_uno,
}


def check(record):
    compare("the format", record["format"], 1)
    [(kind, game)] = record["game"].items()
    check_seal("the record", record, may_carry={"raffle": "amendments", "uno": "earlier"}.get(kind))
    GAMES[kind](game, record)


# The file


def without_repeats(pairs):
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError("an object has a key twice")
    return fields


def read(path):
    with open(path, "rb") as file:
        data = file.read()
    if data.startswith(b"\x1f\x8b"):
        data = gzip.decompress(data)
    record = json.loads(data, object_pairs_hook=without_repeats)
    if not isinstance(record, dict) or not record.keys() & {"game", "hash"}:
        raise ValueError("it holds no game and no hash")
    return record


def main(arguments):
    if len(arguments) != 1:
        print(__doc__, file=sys.stderr)
        return 2
    sys.stdout.reconfigure(errors="backslashreplace")
    try:
        record = read(arguments[0])
    except (OSError, EOFError, ValueError, RecursionError, zlib.error) as cause:
        print(f"Not a croupier record: {cause}", file=sys.stderr)
        return 2
    if type(record.get("format")) is int and record["format"] > 1:
        say(f"NOT CHECKED: this record is of format {record['format']}, which is newer than this script.")
        say("Check it with `croupier verify` or the verifying page.")
        return 2
    try:
        check(record)
    except Invalid as problem:
        say(f"NOT VALID: {problem}")
        return 1
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as cause:
        say(f"NOT VALID: a field is missing or malformed ({cause!r})")
        return 1
    say(f"Valid. Hash, to compare with the posted one: {record['hash']}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
