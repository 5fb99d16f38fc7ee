"""Real servers on loopback, for tests and benchmarks. Each ends only what it started."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self

MANAGE = (sys.executable, str(Path(__file__).resolve().parent.parent / "manage.py"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_until(is_ready: Callable[[], object], what: str, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not is_ready():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.05)


def environment(settings: Mapping[str, object]) -> dict[str, str]:
    """This process's environment, with these Wordhall settings and none of its own."""
    ours = ("WORDHALL_", "DATABASE_URL", "DJANGO_", "PORT")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {name: str(value) for name, value in settings.items()}


def with_file_limit(program: Sequence[str], files: int) -> tuple[str, ...]:
    """The same program under `ulimit -n`, which sets the hard limit too."""
    return ("sh", "-c", f'ulimit -n {files} && exec "$@"', "sh", *program)


def at_moment(program: Sequence[str], moment: str) -> tuple[str, ...]:
    """The same Python script, with a clock that starts at this moment."""
    python, script = program
    start = (
        f"import runpy, sys, time_machine; time_machine.travel({moment!r}).start(); "
        f"sys.path.insert(0, {str(Path(script).parent)!r}); "
        f"runpy.run_path({script!r}, run_name='__main__')"
    )
    return (python, "-c", start)


def children_of(pid: int) -> list[int]:
    return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


class Site:
    """`serve` and the other commands, on one data folder."""

    def __init__(self, folder: Path, program: Sequence[str] = MANAGE, **settings: object) -> None:
        self.folder, self.program, self.port = folder, program, free_port()
        self.settings = {"WORDHALL_DATA_DIR": folder, **settings}
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder.with_name(f"{folder.name}.log")
        self.process: subprocess.Popen[bytes] | None = None

    def run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = [*self.program, *map(str, arguments)]
        env, cwd = environment(self.settings), self.folder.parent
        return subprocess.run(
            command, env=env, cwd=cwd, capture_output=True, text=True, timeout=300
        )

    def launch(self, *arguments: str) -> None:
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port), "--workers", "2", *arguments],
                env=environment(self.settings),
                cwd=self.folder.parent,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    def start(self, *arguments: str) -> Self:
        self.launch(*arguments)
        return self.wait()

    def wait(self) -> Self:
        def is_ready() -> bool:
            assert self.process
            assert self.process.poll() is None, self.log.read_text()
            return "is ready at" in self.log.read_text()

        wait_until(is_ready, "the server to start")
        return self

    def stop(self, how: signal.Signals = signal.SIGKILL) -> None:
        if self.process and self.process.poll() is None:
            # A kill takes the workers too, as a power cut would.
            (os.killpg if how == signal.SIGKILL else os.kill)(self.process.pid, how)
            self.process.wait(60)

    def worker_ids(self) -> list[int]:
        assert self.process
        return children_of(self.process.pid)

    def memory_mb(self) -> float:
        """The server's processes together, with shared pages counted once. Linux only."""
        assert self.process
        pids = [self.process.pid, *self.worker_ids()]
        reports = (Path(f"/proc/{each}/smaps_rollup").read_text() for each in pids)
        return sum(int(report.partition("Pss:")[2].split()[0]) for report in reports) / 1024


class Postgres:
    """A throwaway cluster. PostgreSQL refuses to run as root, so root lends it its own user."""

    def __init__(self, *, waits_for_disk: bool = True) -> None:
        self.bin, self.waits_for_disk = self.find(), waits_for_disk
        assert self.bin, "PostgreSQL is not installed."
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="wordhall-pg-")), free_port()
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.call(
            "initdb", "-D", "data", "-U", "wordhall", "-A", "trust", "-E", "UTF8", "--no-sync"
        )

    @staticmethod
    def find() -> Path | None:
        found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
        return next((Path(path).resolve().parent for path in found if path), None)

    def call(self, program: str, *arguments: str) -> None:
        command = [f"{self.bin}/{program}", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def start(self) -> Self:
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync={self.waits_for_disk}"
        self.call("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")
        return self

    def stop(self) -> None:
        self.call("pg_ctl", "-D", "data", "-m", "fast", "-w", "stop")

    def new_database(self, name: str) -> str:
        self.call("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "wordhall", name)
        return f"postgres://wordhall@127.0.0.1:{self.port}/{name}"

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)


if __name__ == "__main__":
    # Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL.
    with Postgres(waits_for_disk=False) as postgres:
        url = postgres.new_database("wordhall")
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": url}))
