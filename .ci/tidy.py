"""Runs clang-tidy over a compilation database. A file that passed, in any checkout, is not run again until it or a
header that it reads has changed. Usage: tidy.py CLANG_TIDY BUILD_FOLDER STAMP_FOLDER"""

import functools
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED_HEADERS = ROOT / ".ci/tidy_headers.h"
VIEWS = ROOT / "core/game/table_view.h"
# The definitions that the shared headers read. Files that differ only in others share one precompiled header.
SHARED_DEFINITIONS = ("-DQT_CORE_LIB", "-DQT_WIDGETS_LIB", "-DGTEST", "-DQT_NO_", "-DQT_DISABLE_", "-DWITH_VIEWS")
SECONDS_TO_KEEP_AN_UNUSED_STAMP = 30 * 24 * 60 * 60

# Starting on a file costs more than checking most, so files are checked joined, up to about this size.
BYTES_IN_A_BATCH = 160_000
# A macro makes readability-duplicate-include forget the includes above it.
BETWEEN_FILES = "\n#undef HOLECARD_LAST_FILE\n"

Entry = dict[str, str]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def flags_of(entry: Entry) -> tuple[str, ...]:
    """Without those that only shape the machine code."""
    command = shlex.split(entry["command"])
    return tuple(flag for flag in command[1:command.index("-o")] if not flag.startswith(("-O", "-fsanitize")))


def header_flags_of(entry: Entry, read: list[str]) -> tuple[str, ...]:
    """The views are slow to parse, so they are precompiled too, for the other modules' files that include them."""
    views = Path(entry["file"]).parent != VIEWS.parent and any(Path(file).name == VIEWS.name for file in read)
    flags = (*flags_of(entry), *(["-DWITH_VIEWS"] if views else []))
    return tuple(flag for flag in flags if not flag.startswith("-D") or flag.startswith(SHARED_DEFINITIONS))


def kind_of(header_flags: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(flag for flag in header_flags if flag.startswith(("-D", "-f")))


def settings_of(entry: Entry) -> list[Path]:
    folders = [folder for folder in Path(entry["file"]).parents if folder.is_relative_to(ROOT)]
    return [folder / ".clang-tidy" for folder in folders if (folder / ".clang-tidy").exists()]


def precompile(compiler: str, flags: tuple[str, ...], folder: str) -> Path:
    output = Path(folder, hashlib.sha256(shlex.join(flags).encode()).hexdigest())
    output_of(compiler, *flags, "-fpch-instantiate-templates", "-x", "c++-header", SHARED_HEADERS, "-o", output)
    return output


@functools.cache
def digest_of(file: str | Path) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


def files_read(scanner: str, database: Path) -> dict[str, list[str]]:
    scan = json.loads(output_of(scanner, "-compilation-database", database, "-format", "experimental-full"))
    return {command["input-file"]: command["file-deps"]
            for unit in scan["translation-units"] for command in unit["commands"]}


def fingerprint(version: str, entry: Entry, read: list[str]) -> str:
    parts = [version, entry["command"].replace(str(ROOT), ""),
             *map(digest_of, [__file__, SHARED_HEADERS, *settings_of(entry)]), *map(digest_of, read)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def forget_unused(stamps: Path) -> None:
    for stamp in stamps.iterdir():
        if stamp.stat().st_mtime < time.time() - SECONDS_TO_KEEP_AN_UNUSED_STAMP:
            stamp.unlink()


def size_of(batch: list[Entry]) -> int:
    return sum(Path(entry["file"]).stat().st_size for entry in batch)


def batches_of(entries: list[Entry]) -> list[list[Entry]]:
    """The files of one target, which a unity build joins too. The largest come first, so that no core waits long."""
    by_target: dict[str, list[list[Entry]]] = {}
    for entry in entries:
        batches = by_target.setdefault(entry["command"].partition(" -o ")[2].partition(".dir/")[0], [[]])
        if size_of(batches[-1]) > BYTES_IN_A_BATCH:
            batches.append([])
        batches[-1].append(entry)
    return sorted((batch for batches in by_target.values() for batch in batches), key=size_of, reverse=True)


def join(batch: list[Entry], folder: str) -> Path:
    """Copied and not included, since some checks read only the main file. It lies under copies of its settings."""
    copy = Path(tempfile.mkdtemp(dir=folder))
    joined = copy / Path(batch[0]["file"]).relative_to(ROOT)
    joined.parent.mkdir(parents=True)
    for settings in settings_of(batch[0]):
        shutil.copy(settings, copy / settings.relative_to(ROOT))
    joined.write_text(BETWEEN_FILES.join(Path(entry["file"]).read_text() for entry in batch))
    return joined


def compiles(compiler: str, file: str, *flags: str) -> bool:
    """Tests are only ever built joined."""
    return (Path(file).is_relative_to(ROOT / "tests")
            or subprocess.run([compiler, "-fsyntax-only", *flags, file], capture_output=True).returncode == 0)


def findings(tidy: str, file: str | Path, *flags: str | Path) -> str | None:
    run = subprocess.run([tidy, "--quiet", file, "--", *flags], capture_output=True, text=True)
    return None if run.returncode == 0 else run.stdout + run.stderr


def main(tidy: str, build: str, stamp_folder: str) -> int:
    passed = Path(stamp_folder)
    passed.mkdir(parents=True, exist_ok=True)
    # A file that two programs build is checked once.
    entries: dict[str, Entry] = {
        entry["file"]: entry for entry in json.loads(Path(build, "compile_commands.json").read_text())
        if not Path(entry["file"]).is_relative_to(Path(build).resolve())}
    sources = {str(file) for top in ("app", "core", "tests") for file in (ROOT / top).rglob("*.cpp")}
    if missing := sorted(sources - entries.keys()):
        print("These are not in the compilation database, and so would go unchecked:", *missing, sep="\n")
        return 1

    with ThreadPoolExecutor(os.cpu_count()) as pool, tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "compile_commands.json")
        database.write_text(json.dumps(list(entries.values())))
        read = files_read(tidy.replace("clang-tidy", "clang-scan-deps"), database)
        version = output_of(tidy, "--version")
        stamps = {file: passed / fingerprint(version, entry, read[file]) for file, entry in entries.items()}
        due = [entry for file, entry in entries.items() if not stamps[file].exists()]

        # A precompiled header can only be read by the release that wrote it.
        compiler = tidy.replace("clang-tidy", "clang++")
        wanted = {entry["file"]: header_flags_of(entry, read[entry["file"]]) for entry in due}
        kinds = {kind_of(flags): flags for flags in wanted.values()}
        headers = dict(zip(kinds, pool.map(lambda flags: precompile(compiler, flags, folder), kinds.values())))

        def flags_for(entry: Entry) -> list[str]:
            return [*flags_of(entry), "-include-pch", str(headers[kind_of(wanted[entry["file"]])])]

        def failures_in(batch: list[Entry]) -> list[str]:
            fullest = max(batch, key=lambda entry: len(wanted[entry["file"]]))
            # Joined, files see each other's includes and private names, here as in the builds. So each is parsed alone.
            if len(batch) > 1 and all(compiles(compiler, entry["file"], *flags_for(entry)) for entry in batch):
                if (report := findings(tidy, join(batch, folder), *flags_for(fullest), "-Wno-shadow")) is None:
                    return []
                print("Checking singly, which is slow, after:", report.partition("\n")[0], flush=True)
            # Only what a file shows alone is a finding, and only there do the lines have their own numbers.
            reports = {entry["file"]: findings(tidy, entry["file"], *flags_for(entry)) for entry in batch}
            print(*filter(None, reports.values()), sep="", end="", flush=True)
            return [file for file, report in reports.items() if report is not None]

        failed = {file for files in pool.map(failures_in, batches_of(due)) for file in files}
    for file in entries.keys() - failed:
        stamps[file].touch()
    forget_unused(passed)
    print(f"{len(entries) - len(failed)} of {len(entries)} files pass, {len(entries) - len(due)} as they did before.")
    return 0 if entries and not failed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
