"""The speed of RLCard's Uno under random play. docs/performance.md has the figures.

    python3 -m venv target/rlcard && target/rlcard/bin/pip install rlcard
    target/rlcard/bin/python -I benches/rlcard.py

`-I` keeps this file from hiding the package of the same name. The game is driven directly,
without the environment that encodes observations, which is RLCard at its fastest.
"""

import random
import time
from importlib.metadata import version

from rlcard.games.uno.game import UnoGame

ROUNDS = 3_000


def measure(players):
    game = UnoGame(num_players=players)
    game.np_random.seed(1)
    choose = random.Random(1).choice
    turns = 0
    start = time.process_time()
    for _ in range(ROUNDS):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))
            turns += 1
    speed = ROUNDS / (time.process_time() - start)
    print(f"{players} players: {speed:.0f} rounds/s, {turns / ROUNDS:.1f} turns a round")


if __name__ == "__main__":
    print("RLCard", version("rlcard"))
    for players in (4, 2):
        measure(players)
