"""Runs clang-tidy on the project's files, skipping those that passed before with the same input.

A file's input is its preprocessed text with comments, its compiler flags, its clang-tidy
configuration and clang-tidy's version. The checkout's own path is left out, so that clones share
the cache.
"""

import argparse
import hashlib
import json
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UNUSED_SECONDS = 30 * 24 * 3600
GCC_ONLY = {"-Wno-subobject-linkage"}


@dataclass
class Unit:
    file: Path
    directory: str
    command: list[str]


def sources_of(compiled: Path) -> list[Path]:
    """The files of one of CMake's batches, or else the file itself."""
    if compiled.parent.name != "Unity":
        return [compiled.resolve()]
    names = re.findall(r'^#include "(.+)"$', compiled.read_text(), re.MULTILINE)
    return [Path(name).resolve() for name in names]


def units_in(build: Path, within: list[Path]) -> list[Unit]:
    """Each source file once and by itself, without the generated ones."""
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        flags = [flag for flag in shlex.split(entry["command"])[:-1] if flag not in GCC_ONLY]
        for file in sources_of(Path(entry["file"])):
            if not file.is_relative_to(build) and any(file.is_relative_to(path) for path in within):
                units[file] = Unit(file, entry["directory"], [*flags, str(file)])
    return list(units.values())


def write_database(units: list[Unit], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    entries = [
        {"file": str(unit.file), "directory": unit.directory, "arguments": unit.command}
        for unit in units
    ]
    (folder / "compile_commands.json").write_text(json.dumps(entries, indent=1))


def fingerprint(unit: Unit, tidy: list[str]) -> str:
    output = unit.command.index("-o")
    preprocess = unit.command[:output] + unit.command[output + 2 :] + ["-E", "-C", "-dD"]
    digest = hashlib.sha256()
    for command in (preprocess, [*tidy, "--dump-config", str(unit.file)], [*tidy, "--version"]):
        text = subprocess.check_output(command, cwd=unit.directory)
        text = text.split(b"  Host CPU:")[0] if command[-1] == "--version" else text
        digest.update((shlex.join(command).encode() + text).replace(bytes(ROOT), b""))
    return digest.hexdigest()


def passes(unit: Unit, database: Path, cache: Path) -> bool:
    tidy = ["clang-tidy", "--quiet", "-p", str(database)]
    stamp = cache / fingerprint(unit, tidy)
    if not stamp.exists():
        start = time.monotonic()
        result = subprocess.run([*tidy, str(unit.file)], capture_output=True, text=True)
        print(f"{time.monotonic() - start:5.1f} s  {unit.file.relative_to(ROOT)}", flush=True)
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return False
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("paths", type=Path, nargs="*", default=[ROOT])
    arguments = parser.parse_args()

    build = arguments.build.resolve()
    units = units_in(build, [path.resolve() for path in arguments.paths])
    if not units:
        parser.error("no compiled file is under those paths")
    database = build / "tidy"
    write_database(units_in(build, [ROOT]), database)
    arguments.cache.mkdir(parents=True, exist_ok=True)
    for stamp in arguments.cache.iterdir():
        if stamp.stat().st_mtime < time.time() - UNUSED_SECONDS:
            stamp.unlink(missing_ok=True)

    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(lambda unit: passes(unit, database, arguments.cache), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} files pass")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
