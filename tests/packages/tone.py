"""Writes a tone for a call to carry, and says whether it has been heard."""

import argparse
import array
import cmath
import math
import sys
import wave

RATE = 48000
LEVEL = 8000


def write(name: str, hertz: int, seconds: int) -> None:
    samples = (LEVEL * math.sin(2 * math.pi * hertz * at / RATE) for at in range(seconds * RATE))
    with wave.open(name, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array.array("h", map(round, samples)).tobytes())


def seconds_heard(name: str, hertz: int) -> float:
    """For how long the recording holds that tone at about its own level."""
    with wave.open(name) as file:
        samples = array.array("h", file.readframes(file.getnframes()))
    block = RATE // 10
    turns = [cmath.exp(2j * math.pi * hertz * at / RATE) for at in range(block)]
    heard = 0
    for start in range(0, len(samples) - block + 1, block):
        level = 2 * abs(sum(turns[at] * samples[start + at] for at in range(block))) / block
        heard += 0.5 * LEVEL < level < 1.2 * LEVEL
    return heard / 10


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["write", "check"])
    parser.add_argument("file")
    parser.add_argument("hertz", type=int)
    parser.add_argument("seconds", type=int, help="how long it is, or must at least be heard")
    arguments = parser.parse_args()
    if arguments.action == "write":
        write(arguments.file, arguments.hertz, arguments.seconds)
        return 0
    heard = seconds_heard(arguments.file, arguments.hertz)
    print(f"{arguments.hertz} Hz was heard for {heard} s")
    return 0 if heard >= arguments.seconds else 1


if __name__ == "__main__":
    sys.exit(main())
