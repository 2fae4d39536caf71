"""Fails if a string of the source lacks a translation, or a translation would break it. --update adds new strings."""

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
SOURCES = [HERE.parent.parent / folder for folder in ("app", "core")]

# What must come through unchanged: places for values, options and file patterns.
FIXED = re.compile(r"%L?[1-9n]|(?<![A-Za-z-])--[a-z][a-z-]*|\*\.[a-z]+")
MNEMONIC = re.compile(r"&(?!&)")


def extract(files: list[Path]) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    includes = [argument for folder in SOURCES for argument in ("-I", str(folder))]
    subprocess.run([lupdate, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "sametext",
                    *includes, *SOURCES, "-ts", *files], check=True)


def fault_of(source: str, translation: str) -> str | None:
    if not translation:
        return "is not translated"
    if set(FIXED.findall(source)) != set(FIXED.findall(translation)):
        return "loses or gains a placeholder, an option or a pattern"
    if len(MNEMONIC.findall(source)) != len(MNEMONIC.findall(translation)):
        return "loses or gains its Alt key"
    return None


def faults_in(file: Path) -> Iterator[str]:
    for context in ElementTree.parse(file).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            for translation in message.iter("translation"):
                unfinished = translation.get("type") == "unfinished"
                for form in translation.findall("numerusform") or [translation]:
                    if fault := fault_of(source, "" if unfinished else form.text or ""):
                        yield f"{file.name}: {context.findtext('name')}: {source!r} {fault}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="bring the files in step with the source first")
    files = sorted(HERE.glob("*.ts"))
    if parser.parse_args().update:
        extract(files)
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(file, folder)) for file in files]
        extract(copies)
        faults = [fault for copy in copies for fault in faults_in(copy)]
        faults += [f"{file.name} is out of step with the source: run this with --update"
                   for file, copy in zip(files, copies) if file.read_bytes() != copy.read_bytes()]
    print("\n".join(faults) or f"{len(files)} translations are whole.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
