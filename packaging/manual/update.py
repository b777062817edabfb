"""Writes the manual pages beside this script from the programs' --help, or checks them."""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
PURPOSES = {
    "sotto": "private calls with no server and no account",
    "sotto-cli": "Sotto's phone, relay and tools for the terminal",
    "sotto-lab": "repeatable experiments on the delay and sound of Sotto's calls",
}
PAGES = {
    "sotto": "user/first-call.md",
    "sotto-cli": "operator/command-line.md",
    "sotto-lab": "operator/lab.md",
}
ENDING = r""".SH EXIT STATUS
0 when done, 1 after a failure, whose cause goes to standard error, and 2 for wrong usage.
.SH FILES
.TP
.I $XDG_DATA_HOME/sotto
The default profile, with the keys, contacts and calls; usually
.IR \[ti]/.local/share/sotto .
.SH SEE ALSO
{others}
.PP
The whole manual is installed in
.IR share/doc/sotto/docs ;
start with
.IR {page} .
"""
ENTRY = re.compile(r"^  (\S+(?: \S+)*) *(.*(?:\n {3,}.*)*)", re.MULTILINE)


def escaped(text: str) -> str:
    return r"\&" + " ".join(text.split()).replace("\\", r"\e").replace("-", r"\-")


class Help:
    """What one command says of itself."""

    def __init__(self, program: Path, words: list[str]) -> None:
        text = subprocess.check_output(
            [program, *words, "--help"],
            text=True,
            env={**os.environ, "LC_ALL": "C", "LANGUAGE": ""},
        ).replace(str(program), program.name)
        head, *sections = text.split("\n\n")
        lines = head.splitlines()
        self.usage = next(line for line in lines if line.startswith("Usage: "))[len("Usage: ") :]
        self.purpose = next(line for line in lines if not line.startswith("Usage: "))
        self.entries: list[tuple[str, str]] = []
        self.commands: list[Help] = []
        for section in sections:
            for name, meaning in ENTRY.findall(section):
                if section.startswith("Subcommands:"):
                    self.commands.append(Help(program, [*words, name]))
                elif meaning.strip() and not (words and name.startswith("-h,")):
                    self.entries.append(
                        (re.sub(r" (REQUIRED|Needs:|Excludes:).*", "", name), meaning)
                    )

    def entry_lines(self) -> Iterator[str]:
        for name, meaning in self.entries:
            yield from (".TP", rf"\fB{escaped(name)}\fR", escaped(meaning))

    def command_lines(self) -> Iterator[str]:
        for command in self.commands:
            usage = command.usage if command.entries else command.usage.replace(" [OPTIONS]", "")
            yield from (f'.SS "{escaped(usage)}"', escaped(command.purpose))
            yield from command.entry_lines()
            yield from command.command_lines()


def page_of(program: Path) -> str:
    name = program.name
    top = Help(program, [])
    lines = [
        r".\" Made from the output of --help by ./dev generate.",
        f'.TH {name.upper()} 1 "" Sotto',
        ".SH NAME",
        rf"{name} \- {PURPOSES[name]}",
        ".SH SYNOPSIS",
        escaped(top.usage),
        ".SH OPTIONS",
        *top.entry_lines(),
        *([".SH COMMANDS", *top.command_lines()] if top.commands else []),
    ]
    others = ",\n".join(f".BR {other} (1)" for other in PURPOSES if other != name)
    return "\n".join(lines) + "\n" + ENDING.format(others=others, page=PAGES[name])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder that holds them")
    parser.add_argument("--check", action="store_true", help="change no file")
    arguments = parser.parse_args()
    for name in PURPOSES:
        file, text = HERE / f"{name}.1", page_of(arguments.programs / name)
        if not arguments.check:
            file.write_text(text, encoding="utf-8")
        elif file.read_text(encoding="utf-8") != text:
            print(f"{file.name} is out of date; run ./dev generate", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
