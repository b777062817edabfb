"""Compares what sotto-cli lists of a profile with what an earlier release listed of it."""

import argparse
import json
import sys
from pathlib import Path


def holds(now: object, before: object) -> bool:
    """A later release may add keys, and may change nothing else."""
    if isinstance(now, dict) and isinstance(before, dict):
        return all(key in now and holds(now[key], value) for key, value in before.items())
    if isinstance(now, list) and isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listings", type=Path)
    parser.add_argument("command", nargs="?", help="whose output is on stdin; none lists them")
    arguments = parser.parse_args()
    listings = json.loads(arguments.listings.read_text(encoding="utf-8"))
    if arguments.command is None:
        print("\n".join(listings))
        return 0
    return 0 if holds(json.load(sys.stdin), listings[arguments.command]) else 1


if __name__ == "__main__":
    sys.exit(main())
