"""Brings the .ts files beside this script up to date with the sources, or checks that they are."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PLURAL_FORMS = {"en": 2, "de": 2, "es": 2, "fr": 2, "ar": 6}

MESSAGE = re.compile(r'^SOTTO_MESSAGE\(\w+, "(.* .*)"\)$', re.MULTILINE)
COMMENT = re.compile(r"<!--.*?-->\n", re.DOTALL)
PLACEHOLDER = re.compile(r"%L?\d")


def node_sentences() -> list[str]:
    """The node has no Qt to mark its messages with, so they come from its catalogue."""
    return MESSAGE.findall((ROOT / "node" / "base" / "messages.def").read_text(encoding="utf-8"))


def update(folder: Path) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin:/usr/lib64/qt6/bin") or "lupdate"
    with tempfile.TemporaryDirectory() as scratch:
        marked = Path(scratch) / "node.cpp"
        marked.write_text(
            "".join(f'QT_TRANSLATE_NOOP("Node", "{text}");\n' for text in node_sentences()),
            encoding="utf-8",
        )
        command = [lupdate, "-silent", "-locations", "none", "-no-obsolete", "-I", str(ROOT)]
        command += ["-disable-heuristic", "similartext", "-disable-heuristic", "number"]
        command += [str(ROOT / "ui"), str(ROOT / "app" / "desktop"), str(marked)]
        english, *others = (folder / f"sotto_{code}.ts" for code in PLURAL_FORMS)
        # lupdate drops comments, and each file has one that says who made it.
        credits = [COMMENT.findall(file.read_text(encoding="utf-8")) for file in others]
        subprocess.run([*command, "-pluralonly", "-ts", english], check=True)
        subprocess.run([*command, "-ts", *others], check=True)
    for file, credit in zip(others, credits, strict=True):
        text = file.read_text(encoding="utf-8")
        file.write_text(text.replace("<TS ", "".join(credit) + "<TS ", 1), encoding="utf-8")


def faults(file: Path, plural_forms: int) -> Iterator[str]:
    for context in ElementTree.parse(file).getroot().iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            where = f"{file.name}: {context.findtext('name')}: {source!r}"
            translation = message.find("translation")
            if translation is None or translation.get("type") is not None:
                yield f"{where} is not translated"
                continue
            plural = message.get("numerus") == "yes"
            forms = [form.text or "" for form in (translation if plural else [translation])]
            wanted = sorted(PLACEHOLDER.findall(source))
            if len(forms) != (plural_forms if plural else 1) or not all(forms):
                yield f"{where} lacks a form"
            elif any(sorted(PLACEHOLDER.findall(form)) != wanted for form in forms):
                yield f"{where} has other placeholders than its translation"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) if parser.parse_args().check else HERE
        if folder != HERE:
            for file in HERE.glob("*.ts"):
                shutil.copy(file, folder)
        update(folder)
        found = [
            fault
            for code, forms in PLURAL_FORMS.items()
            for fault in faults(folder / f"sotto_{code}.ts", forms)
        ]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
