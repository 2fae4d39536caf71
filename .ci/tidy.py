"""Runs clang-tidy over a compilation database. A file that passed is not run again until a part of it changes."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED_HEADERS = ROOT / ".ci/tidy_headers.h"


def flags_of(entry: dict[str, str]) -> list[str]:
    command = shlex.split(entry["command"])
    return command[1:command.index("-o")]


def shared_flags_of(entry: dict[str, str]) -> tuple[str, ...]:
    """Without our own folders and names, which the system's headers do not read."""
    return tuple(flag for flag in flags_of(entry)
                 if not flag.startswith(("-I", "-DHOLECARD")) or flag.startswith("-DHOLECARD_FIXTURES"))


def precompile(compiler: str, flags: tuple[str, ...], folder: str) -> Path:
    output = Path(folder, hashlib.sha256(shlex.join(flags).encode()).hexdigest())
    subprocess.run([compiler, *flags, "-fpch-instantiate-templates", "-x", "c++-header", SHARED_HEADERS, "-o", output],
                   check=True)
    return output


def fingerprint(compiler: str, entry: dict[str, str], settings: bytes) -> str:
    rule = subprocess.run([compiler, *flags_of(entry), "-MM", entry["file"]], cwd=entry["directory"], check=True,
                          capture_output=True, text=True).stdout
    files = shlex.split(rule.replace("\\\n", " "))[1:]
    contents = b"".join(Path(entry["directory"], file).read_bytes() for file in files)
    return hashlib.sha256(settings + entry["command"].encode() + contents).hexdigest()


def main(tidy: str, build: str) -> int:
    passed = Path(build, "passed")
    passed.mkdir(exist_ok=True)
    settings = subprocess.run([tidy, "--version"], check=True, capture_output=True).stdout
    settings += (ROOT / ".clang-tidy").read_bytes() + (ROOT / "tests/.clang-tidy").read_bytes()
    # A precompiled header can only be read by the release that wrote it.
    compiler = tidy.replace("clang-tidy", "clang++")
    entries = {entry["file"]: entry for entry in json.loads(Path(build, "compile_commands.json").read_text())
               if not Path(entry["file"]).is_relative_to(Path(build).resolve())}

    with ThreadPoolExecutor(os.cpu_count()) as pool, tempfile.TemporaryDirectory() as folder:
        # A file that two programs build is checked once.
        Path(folder, "compile_commands.json").write_text(json.dumps(list(entries.values())))
        stamps = pool.map(lambda entry: passed / fingerprint(compiler, entry, settings), entries.values())
        due = {file: stamp for file, stamp in zip(entries, stamps) if not stamp.exists()}
        kinds = list({shared_flags_of(entries[file]) for file in due})
        headers = dict(zip(kinds, pool.map(lambda flags: precompile(compiler, flags, folder), kinds)))

        def passes(file: str) -> bool:
            if file in due:
                header = headers[shared_flags_of(entries[file])]
                run = subprocess.run([tidy, "-p", folder, "--quiet", "--extra-arg=-include-pch",
                                      f"--extra-arg={header}", file], capture_output=True, text=True)
                if run.returncode != 0:
                    print(run.stdout + run.stderr, flush=True)
                    return False
                due[file].touch()
            return True

        results = list(pool.map(passes, entries))
    print(f"{sum(results)} of {len(results)} files pass.")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
