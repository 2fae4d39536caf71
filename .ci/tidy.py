"""Runs clang-tidy over a compilation database. A file that passed is not run again until a part of it changes."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def fingerprint(entry: dict[str, str], settings: bytes) -> str:
    command = shlex.split(entry["command"])
    del command[command.index("-o"):command.index("-o") + 2]
    rule = subprocess.run([*command, "-MM"], cwd=entry["directory"], check=True, capture_output=True, text=True).stdout
    files = shlex.split(rule.replace("\\\n", " "))[1:]
    contents = b"".join(Path(entry["directory"], file).read_bytes() for file in files)
    return hashlib.sha256(settings + entry["command"].encode() + contents).hexdigest()


def main(tidy: str, build: str) -> int:
    passed = Path(build, "passed")
    passed.mkdir(exist_ok=True)
    settings = subprocess.run([tidy, "--version"], check=True, capture_output=True).stdout
    settings += (ROOT / ".clang-tidy").read_bytes() + (ROOT / "tests/.clang-tidy").read_bytes()

    def passes(entry: dict[str, str]) -> bool:
        stamp = passed / fingerprint(entry, settings)
        if not stamp.exists():
            run = subprocess.run([tidy, "-p", build, "--quiet", entry["file"]], capture_output=True, text=True)
            if run.returncode != 0:
                print(run.stdout + run.stderr, flush=True)
                return False
            stamp.touch()
        return True

    entries = {entry["file"]: entry for entry in json.loads(Path(build, "compile_commands.json").read_text())
               if not Path(entry["file"]).is_relative_to(Path(build).resolve())}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, entries.values()))
    print(f"{sum(results)} of {len(results)} files pass.")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
