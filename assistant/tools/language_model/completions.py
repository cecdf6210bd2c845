"""One streamed chat completion. The request offers no tools, and only the text of the answer is read."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp
from yarl import URL

from assistant.tools import secrets
from assistant.tools.answers import MAX_BYTES, ToolFailure
from assistant.tools.http_tool import plain_failures
from assistant.tools.language_model.sentences import SentenceStream

MAX_TOKENS = 1024
"""Far more than is ever spoken, because a model's thinking counts too."""
TIMEOUTS_IN_ALL = 4

_NOT_A_STREAM = "the server's answer is not a stream of chat completions"


@dataclass(frozen=True)
class ModelServer:
    """`timeout` is for each sentence, in seconds."""

    url: str
    model: str | None
    token_secret: str
    timeout: float

    async def answer(
        self, instructions: str, earlier: Sequence[Sequence[str]], question: str, say: Callable[[str], None]
    ) -> None:
        """Gives `say` at least one sentence, or raises ToolFailure or TimeoutError, as it also may later."""
        messages = [("system", instructions)]
        for asked, answered in earlier:
            messages += [("user", asked), ("assistant", answered)]
        stream, now, said = SentenceStream(), asyncio.get_running_loop().time, False

        def pass_on(sentences: list[str]) -> None:
            nonlocal said
            for sentence in sentences:
                said = True
                say(secrets.hide(sentence, secrets.spellings()))

        ending = None
        try:
            async with (
                asyncio.timeout(TIMEOUTS_IN_ALL * self.timeout),
                asyncio.timeout(self.timeout) as patience,
                aclosing(self._chunks([*messages, ("user", question)])) as chunks,
            ):
                async for text, ending in chunks:
                    if sentences := stream.add(text):
                        pass_on(sentences)
                        patience.reschedule(now() + self.timeout)
                    if ending or stream.full:
                        break
                else:
                    raise ToolFailure("the answer broke off" if said else _NOT_A_STREAM)
        except (ToolFailure, TimeoutError):
            pass_on(stream.finish(whole=False))
            raise
        pass_on(stream.finish(whole=ending != "length"))
        if not said:
            raise ToolFailure("the answer has no words to say; if the model thinks first, turn that off")

    async def _chunks(self, messages: list[tuple[str, str]]) -> AsyncGenerator[tuple[str, str | None], None]:
        body = {
            **({"model": self.model} if self.model else {}),
            "messages": [{"role": role, "content": content} for role, content in messages],
            "stream": True,
            "max_tokens": MAX_TOKENS,
        }
        token = secrets.secret(self.token_secret)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with plain_failures():
            base = URL(self.url)
            url = (base / "v1" if base.path == "/" else base) / "chat" / "completions"
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session,
                session.post(url, json=body, headers=headers, allow_redirects=False) as reply,
            ):
                if reply.status != HTTPStatus.OK:
                    raise ToolFailure(f"the server answered {reply.status}; {self._advice(reply.status)}")
                async for line in reply.content:
                    if reply.content.total_bytes > MAX_BYTES:
                        raise ToolFailure(f"the answer is larger than {MAX_BYTES:,} bytes")
                    field, _, data = line.partition(b":")
                    if field == b"data" and data.strip():
                        yield _read_chunk(data.strip())

    def _advice(self, status: int) -> str:
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            return f"put its key in the variable or systemd credential {self.token_secret}"
        return "check `url` and `model`" if status < HTTPStatus.INTERNAL_SERVER_ERROR else "see its log"


def _read_chunk(data: bytes) -> tuple[str, str | None]:
    """Its text, and the reason why the answer ends there, if it does."""
    if data == b"[DONE]":
        return "", "stop"
    try:
        chunk = json.loads(data)
    except (ValueError, RecursionError):
        raise ToolFailure(_NOT_A_STREAM) from None
    match chunk:
        case {"error": error} if error:
            raise ToolFailure("the server reported an error; see its log")
        case {"choices": [dict() as choice, *_]}:
            delta = choice.get("delta")
            text = delta.get("content") if isinstance(delta, dict) else None
            return text if isinstance(text, str) else "", choice.get("finish_reason")
        case {"choices": []}:
            return "", None
    raise ToolFailure(_NOT_A_STREAM)
