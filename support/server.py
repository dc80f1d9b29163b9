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


def _holds(given: Any, wanted: Any) -> bool:
    "Whether a request has these options, at any depth."
    if isinstance(wanted, dict) and isinstance(given, dict):
        return all(_holds(given.get(key), value) for key, value in wanted.items())
    return bool(given == wanted)


def _parts(turn: dict[str, Any]) -> list[dict[str, Any]]:
    content = turn["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _picture(part: dict[str, Any]) -> Image.Image:
    return Image.open(BytesIO(b64decode(part["image_url"]["url"].partition(",")[2])))


def _cost(part: dict[str, Any]) -> int:
    "A word is one token, and so are 16 × 16 pixels."
    if part["type"] == "text":
        return len(part["text"].split())
    width, height = _picture(part).size
    return width * height // 256


def _error(status: int, message: str) -> tuple[int, Any]:
    return status, {"error": {"message": message}}


class MockServer(ThreadingHTTPServer):
    "Serves from a thread until its `with` block ends."

    def __init__(self, delay: float = 0.0) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.delay = delay
        self.models = ["mock"]
        self.reply = "fat"
        self.requests: list[dict[str, Any]] = []
        self.failures: list[int] = []  # the statuses of the next answers
        self.most = 20  # top_logprobs that it allows
        self.edit: Callable[[list[Any]], Any] = lambda tokens: tokens  # None gives no logprobs
        self.bare_list = False  # gives its models as Together does
        self.rejects: list[str] = []  # the options that it answers with 400
        self.thinks_unless: dict[str, Any] = {}  # the option that turns its thinking off
        self.context = 100_000  # the tokens of the longest prompt that it reads whole
        self.cuts = "parts"  # what it takes from the start of a longer one: parts or tokens
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_: Any) -> None:
        self.shutdown()
        self.server_close()

    def prompt_tokens(self, messages: list[Any]) -> int:
        "As Ollama does, it keeps the system's turn, and drops an image apart from its text."
        system = [part for turn in messages if turn["role"] == "system" for part in _parts(turn)]
        others = [part for turn in messages if turn["role"] != "system" for part in _parts(turn)]
        kept = sum(map(_cost, system))
        costs = list(map(_cost, others))
        while self.cuts == "parts" and len(costs) > 1 and kept + sum(costs) > self.context:
            del costs[0]
        return min(kept + sum(costs), self.context)

    def refusal(self, request: dict[str, Any]) -> tuple[int, Any] | None:
        if status := self.failures.pop(0) if self.failures else 0:
            return _error(status, f"refused with {status}")
        for name in self.rejects:
            if name in request:
                return _error(400, f"Unsupported parameter: '{name}'")
        if request.get("top_logprobs", 0) > self.most:
            return _error(400, f"top_logprobs must be between 0 and {self.most}")
        return None

    def answer(self, request: dict[str, Any]) -> tuple[int, Any]:
        if refusal := self.refusal(request):
            return refusal
        query = _parts(request["messages"][-1])[0]
        brightness = 0.5 if query["type"] == "text" else np.mean(_picture(query)) / 255
        thinks = not _holds(request, self.thinks_unless)
        best = -21 if thinks else -1
        tokens = [{"token": "Okay", "logprob": 0.0}] if thinks else []
        for place, letter in enumerate("ABCDEFGH"):
            tokens.append({"token": f" {letter}", "logprob": best - place * brightness})
        choice = {"message": {"content": "Okay" if thinks else self.reply}, "logprobs": None}
        if request.get("logprobs") and (tokens := self.edit(tokens)):
            first = tokens[0] | {"top_logprobs": tokens[: request.get("top_logprobs", 0)]}
            choice["logprobs"] = {"content": [first]}
        usage = {"prompt_tokens": self.prompt_tokens(request["messages"])}
        return 200, {"choices": [choice], "usage": usage}


class MockReasoner(MockServer):
    """One of OpenAI's reasoning models, with the refusals that its users have reported.

    Args:
        efforts: The values of `reasoning_effort` that it takes. Only with `none` does it give
            log-probabilities, and a model that lacks `none` forbids them.
    """

    def __init__(self, efforts: list[str]) -> None:
        super().__init__()
        self.efforts = efforts
        self.most = 5
        self.rejects = ["chat_template_kwargs", "reasoning"]

    @staticmethod
    def _reasoning_tokens(request: dict[str, Any]) -> int:
        return 0 if request.get("reasoning_effort") in ("none", "minimal") else 200

    def refusal(self, request: dict[str, Any]) -> tuple[int, Any] | None:
        effort = request.get("reasoning_effort", "medium")
        if "max_tokens" in request:
            return _error(400, "'max_tokens' is not supported. Use 'max_completion_tokens'.")
        if effort not in [*self.efforts, "medium"]:
            return _error(400, f"'reasoning_effort' does not support '{effort}' with this model.")
        if "logprobs" in request and "none" not in self.efforts:
            return _error(403, "You are not allowed to request logprobs from this model")
        for name in ("temperature", "top_p", "logprobs"):
            if name in request and effort != "none":
                return _error(400, f"'{name}' is not supported with this model.")
        if request["max_completion_tokens"] < 4 + self._reasoning_tokens(request):
            return _error(400, "Could not finish the message because max_tokens was reached.")
        return super().refusal(request)

    def answer(self, request: dict[str, Any]) -> tuple[int, Any]:
        status, body = super().answer(request)
        if status == 200:
            details = {"reasoning_tokens": self._reasoning_tokens(request)}
            body["usage"]["completion_tokens_details"] = details
        return status, body
