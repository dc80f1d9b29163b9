"""The OpenAI chat protocol on loopback, with faults to order.

It gives the letter at place n the log-probability -1 - n * (the query's mean brightness), so a
check can tell which image an answer belongs to.
"""

import json
import time
from base64 import b64decode
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread
from typing import Any

import numpy as np
from PIL import Image


class _Handler(BaseHTTPRequestHandler):
    server: MockServer

    def log_message(self, *_: Any) -> None:
        pass

    def _send(self, status: int, body: Any) -> None:
        content = json.dumps(body).encode()
        self.send_response(status)
        headers = {"Content-Type": "application/json", "retry-after-ms": "1"}
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def do_GET(self) -> None:
        models = [{"id": name} for name in self.server.models]
        self._send(200, models if self.server.bare_list else {"data": models})

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request |= {"key": self.headers["Authorization"], "start": time.monotonic()}
        self.server.requests.append(request)
        time.sleep(self.server.delay)
        answer = self.server.answer(request)
        request["end"] = time.monotonic()
        self._send(*answer)


class MockServer(ThreadingHTTPServer):
    "Serves from a thread until its `with` block ends."

    def __init__(self, delay: float = 0.0) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.delay = f"http://127.0.0.1:{self.server_port}/v1", delay
        self.models, self.reply = ["mock"], "fat"
        self.requests: list[dict[str, Any]] = []
        self.failures: list[int] = []  # the statuses of the next answers
        self.most = 20  # top_logprobs that it allows
        self.edit: Callable[[list[Any]], Any] = lambda tokens: tokens  # None gives no logprobs
        self.bare_list, self.rejects = False, list[str]()  # as hosted models do
        self.thinks_unless: dict[str, Any] = {}  # the option that turns its thinking off
        self.context = 100_000  # beyond so many tokens it drops the oldest turns, as Ollama does
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_: Any) -> None:
        self.shutdown()
        self.server_close()

    def _tokens(self, messages: list[Any]) -> int:
        counts = [100 * isinstance(turn["content"], list) + 5 for turn in messages]
        while sum(counts) > self.context:
            del counts[1]
        return sum(counts)

    def _thinks(self, request: dict[str, Any]) -> bool:
        def holds(given: Any, wanted: Any) -> bool:
            if isinstance(wanted, dict) and isinstance(given, dict):
                return all(holds(given.get(key), value) for key, value in wanted.items())
            return bool(given == wanted)

        return not holds(request, self.thinks_unless)

    def answer(self, request: dict[str, Any]) -> tuple[int, Any]:
        count, content = request.get("top_logprobs", 0), request["messages"][-1]["content"]
        if status := self.failures.pop(0) if self.failures else 0:
            return status, {"error": {"message": f"refused with {status}"}}
        for name in [*self.rejects, *["top_logprobs"] * (count > self.most)]:
            if name in request:
                return 400, {"error": {"message": f"Unsupported value for '{name}'"}}
        brightness, lead = 0.5, -20 * self._thinks(request)
        if isinstance(content, list):
            encoded = content[0]["image_url"]["url"].partition(",")[2]
            brightness = np.array(Image.open(BytesIO(b64decode(encoded)))).mean() / 255
        letters = [
            {"token": f" {c}", "logprob": lead - 1 - n * brightness}
            for n, c in enumerate("ABCDEFGH")
        ]
        tokens = self.edit([{"token": "Okay", "logprob": 0.0}] * bool(lead) + letters)
        first = tokens and [{"token": " A", "logprob": -1, "top_logprobs": tokens[:count]}]
        choice = {
            "message": {"content": "Okay" if lead else self.reply},
            "logprobs": first and {"content": first},
        }
        return 200, {
            "choices": [choice],
            "usage": {"prompt_tokens": self._tokens(request["messages"])},
        }
