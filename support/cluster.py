"""A real local Ray cluster gives what one process gives."""

import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock


@contextmanager
def local_cluster(cores: int) -> Iterator[str]:
    "Start a Ray head that claims this many cores, and give its address."
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    shared = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    shared["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # loopback only, on any system
    with TemporaryDirectory(prefix="ray") as home, mock.patch.dict(os.environ, shared):
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        models = os.environ.get("HF_HOME") or str(Path.home() / ".cache/huggingface")
        settings = {"HOME": home, "HF_HOME": models, "PYTHONUNBUFFERED": "1"}
        command = [sys.executable, "-m", "ray.scripts.scripts", "start", "--head", "--block"]
        command += [f"--port={port}", f"--num-cpus={cores}", "--num-gpus=0", f"--temp-dir={home}"]
        command += ["--disable-usage-stats", "--include-dashboard=false"]
        command += ["--node-ip-address=127.0.0.1", "--object-store-memory=300000000"]
        with open(log := Path(home, "log"), "w") as output:
            head = subprocess.Popen(
                command,
                env=os.environ | settings,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            while "runtime started" not in log.read_text():
                if head.poll() is not None:
                    raise RuntimeError(log.read_text())
                time.sleep(0.2)
            yield f"127.0.0.1:{port}"
        finally:
            if head.poll() is None:
                os.killpg(head.pid, signal.SIGTERM)
            head.wait()
