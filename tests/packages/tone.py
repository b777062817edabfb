"""Writes a tone for a call to carry, and says whether an echo of it has come back."""

import argparse
import array
import math
import sys
import wave

RATE = 48000
SECONDS = 3
LEVEL = 8000


def write(name: str) -> None:
    samples = (LEVEL * math.sin(2 * math.pi * 440 * at / RATE) for at in range(SECONDS * RATE))
    with wave.open(name, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array.array("h", map(round, samples)).tobytes())


def share_in(name: str) -> float:
    with wave.open(name) as file:
        samples = array.array("h", file.readframes(file.getnframes()))
    energy: int = sum(sample * sample for sample in samples)
    return energy / (SECONDS * RATE * LEVEL**2 / 2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["write", "check"])
    parser.add_argument("file")
    arguments = parser.parse_args()
    if arguments.action == "write":
        write(arguments.file)
        return 0
    share = share_in(arguments.file)
    print(f"{share:.2f} of the tone's energy came back")
    return 0 if 0.8 < share < 1.2 else 1


if __name__ == "__main__":
    sys.exit(main())
