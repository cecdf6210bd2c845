"""A real HTTP server on this machine that records what it is sent."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

HANG = object()


@contextmanager
def hub():
    """Set `answers[path]` to (status, headers, body), to data that is sent as JSON, or to HANG."""
    state = SimpleNamespace(requests=[], answers={})
    closing = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            state.requests.append(
                SimpleNamespace(
                    line=self.requestline,
                    method=self.command,
                    path=self.path,
                    headers=self.headers,
                    body=body,
                )
            )
            answer = state.answers.get(self.path.partition("?")[0])
            if answer is HANG:
                closing.wait()
                return
            if not isinstance(answer, tuple):
                answer = 200, {"Content-Type": "application/json"}, json.dumps(answer).encode()
            status, headers, content = answer
            self.send_response(status)
            for name, value in {"Content-Length": len(content), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = do_PUT = respond

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        state.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield state
        finally:
            closing.set()
            server.shutdown()
