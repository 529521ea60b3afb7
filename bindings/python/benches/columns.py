"""Compare the rate on a column with the Rust library's, on the same resources and in alternating rounds.

pip install ./bindings/python polars pyarrow && python bindings/python/benches/columns.py
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import polars as pl
import pyarrow as pa

from statelight import ArrowColumn, Column, Rules

ROOT = Path(__file__).resolve().parents[3]
RULES = ROOT / "examples/example-2.yaml"
SHAPES = {"small": 200_000, "typical": 50_000}
LIGHTS = ["Offline", "Warning", "Unknown", "Online"]
ROUNDS = 15


def run_library(library: subprocess.Popen[str], method: str) -> tuple[float, list[int]]:
    assert library.stdin and library.stdout
    print(method, file=library.stdin, flush=True)
    seconds, counts = json.loads(library.stdout.readline())
    return seconds, counts


def run_column(judge: Callable[[ArrowColumn], Column], column: ArrowColumn) -> tuple[float, list[int]]:
    start = time.perf_counter()
    result = pa.array(judge(column))
    seconds = time.perf_counter() - start
    states = result.field("state") if pa.types.is_struct(result.type) else result
    counts = {entry["values"]: entry["counts"] for entry in states.value_counts().to_pylist()}
    return seconds, [counts.get(light, 0) for light in LIGHTS]


def compare(shape: str, workload: Path) -> None:
    rules = Rules.from_paths(RULES)
    resources = workload.read_text(encoding="utf-8").splitlines()
    columns = {"pyarrow": pa.array(resources), "Polars": pl.Series(resources)}
    command = [*"cargo bench --quiet -p statelight-python --bench library --".split(), str(RULES), str(workload)]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rust:
        for method in ("states", "verdicts"):
            times: dict[str, list[float]] = {name: [] for name in ("Rust", *columns)}
            for _ in range(ROUNDS):
                seconds, expected = run_library(rust, method)
                times["Rust"].append(seconds)
                for name, column in columns.items():
                    seconds, counts = run_column(getattr(rules, method), column)
                    assert counts == expected, f"{name} counted {counts}, and Rust {expected}"
                    times[name].append(seconds)
            best = {name: min(seconds) / len(resources) * 1e9 for name, seconds in times.items()}
            cells = [f"{best[name]:,.0f} ns ({best['Rust'] / best[name]:.0%})" for name in columns]
            print(f"| {shape} | `{method}` | {best['Rust']:,.0f} ns | {' | '.join(cells)} |", flush=True)


def main() -> None:
    print("| Workload | Method | Rust library | pyarrow (share of its rate) | Polars |\n|---|---|--:|--:|--:|")
    for shape, count in SHAPES.items():
        with tempfile.NamedTemporaryFile(suffix=".ndjson") as workload:
            subprocess.run(
                [sys.executable, ROOT / "benches/generate.py", shape, str(count)], stdout=workload, check=True
            )
            compare(shape, Path(workload.name))


if __name__ == "__main__":
    main()
