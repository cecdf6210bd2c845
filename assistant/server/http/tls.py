"""HTTPS: the certificate, checked so that a fault has a name, and the start of each connection."""

import asyncio
import ssl
import time
from asyncio.sslproto import SSLProtocol
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, cast

from assistant.errors import AssistantError
from assistant.runtime.settings import ServerSettings
from assistant.server import limits

_HANDSHAKE = b"\x16"
"""The first byte of every TLS connection."""
_NO_CHECK_TIME = ssl.VerifyFlags(0x200000)


class Certificate:
    """Raises AssistantError for files that cannot serve. One that has expired still encrypts."""

    def __init__(self, file: Path, key: Path) -> None:
        self._file = file
        for noun, path in ("certificate", file), ("private key", key):
            try:
                path.open().close()
            except OSError as error:
                raise AssistantError(f"Cannot read the {noun} {path}: {error.strerror}.") from None
        client = _trusting(file)
        self.context = _serving(file, key)
        self._expires = ssl.cert_time_to_seconds(_as_presented(self.context, client, file)["notAfter"])

    @classmethod
    def of(cls, settings: ServerSettings) -> "Certificate | None":
        if settings.http is None or not (settings.certificate or settings.private_key):
            return None
        if not settings.certificate:
            raise AssistantError("A private key needs its certificate: --certificate or server.certificate.")
        return cls(settings.certificate, settings.private_key or settings.certificate)

    @property
    def expiry(self) -> str | None:
        """What to tell the user, once it has expired."""
        if time.time() < self._expires:
            return None
        day = time.strftime("%Y-%m-%d", time.localtime(self._expires))
        return f"The certificate {self._file} expired on {day}, so browsers refuse it. Renew it, then reload."


def _trusting(file: Path) -> ssl.SSLContext:
    client = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    client.check_hostname = False
    client.verify_flags = ssl.VERIFY_X509_PARTIAL_CHAIN | _NO_CHECK_TIME
    try:
        client.load_verify_locations(file)
    except ssl.SSLError:
        raise AssistantError(f"{file} holds no certificate in PEM format.") from None
    return client


def _serving(file: Path, key: Path) -> ssl.SSLContext:
    def refuse_to_ask() -> NoReturn:
        raise AssistantError(
            f"The private key {key} is encrypted. Make a plain copy: openssl pkey -in {key} -out plain.pem"
        )

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(file, key, refuse_to_ask)
    except ssl.SSLError as error:
        if error.reason in ("KEY_VALUES_MISMATCH", "KEY_TYPE_MISMATCH", "NO_CERTIFICATE_ASSIGNED"):
            problem = f"The private key {key} does not belong to the certificate {file}."
        elif error.reason:
            problem = _unusable(file, error)
        else:
            problem = f"{key} holds no private key in PEM format. Name one with --private-key."
        raise AssistantError(problem) from None
    return context


def _as_presented(server: ssl.SSLContext, client: ssl.SSLContext, file: Path) -> dict[str, Any]:
    """The `ssl` module decodes only a peer's certificate, so two ends shake hands in memory."""
    there, back = ssl.MemoryBIO(), ssl.MemoryBIO()
    ends = client.wrap_bio(back, there), server.wrap_bio(there, back, server_side=True)
    try:
        for end in ends * 3:
            with suppress(ssl.SSLWantReadError):
                end.do_handshake()
    except ssl.SSLError as error:
        raise AssistantError(_unusable(file, error)) from None
    return ends[0].getpeercert() or {}


def _unusable(file: Path, error: ssl.SSLError) -> str:
    reason = getattr(error, "verify_message", None) or error.reason.lower().replace("_", " ")
    return f"The certificate {file} cannot serve HTTPS: {reason}."


class MaybeEncrypted(asyncio.Protocol):
    """Starts TLS once the gate has counted the connection. Plain HTTP goes through, to be sent to HTTPS."""

    def __init__(self, inner: Callable[[], asyncio.Protocol], context: ssl.SSLContext) -> None:
        self._inner, self._context = inner, context
        self._events = asyncio.get_running_loop()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._deadline = self._events.call_later(limits.IDLE_SECONDS, self._transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()

    def data_received(self, data: bytes) -> None:
        self._deadline.cancel()
        inner = self._inner()
        if not data.startswith(_HANDSHAKE):
            self._hand_over(inner)
            inner.data_received(data)
            return
        # `loop.start_tls` could not be given the bytes that have been read already.
        patience = int(limits.IDLE_SECONDS)
        (unawaited := self._events.create_future()).cancel()
        tls = SSLProtocol(self._events, inner, self._context, unawaited, True, ssl_handshake_timeout=patience)
        self._hand_over(tls)
        memoryview(tls.get_buffer(len(data)))[: len(data)] = data
        tls.buffer_updated(len(data))

    def _hand_over(self, protocol: asyncio.BaseProtocol) -> None:
        self._transport.set_protocol(protocol)
        protocol.connection_made(self._transport)
