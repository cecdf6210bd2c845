"""A stand-in for an OpenAI-compatible server, on loopback."""

import json
import select
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

STALL = object()
"""Send nothing more, and wait for the client to hang up."""
DROP = object()
PATIENCE = 60


def chunk(delta, finish_reason=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return f"data: {json.dumps({'object': 'chat.completion.chunk', 'choices': [choice]})}\n\n".encode()


class MockServer(ThreadingHTTPServer):
    """Each request gets `script`: texts as chunks, bytes as they are, and events to wait for."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.status, self.headers = ["It is ", "Paris."], 200, {}
        self.requests, self.hung_up = [], threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def questions(self):
        return [request["body"]["messages"][-1]["content"] for request in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        script = server.script
        server.requests.append({"path": self.path, "headers": dict(self.headers), "body": body})
        self.send_response(server.status)
        for name, value in {"Content-Type": "text/event-stream", **server.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        try:
            for step in [*script, chunk({}, "stop"), b"data: [DONE]\n\n"]:
                if step is STALL and select.select([self.connection], [], [], PATIENCE)[0]:
                    server.hung_up.set()
                if step in (STALL, DROP):
                    return
                if isinstance(step, threading.Event):
                    step.wait(PATIENCE)
                else:
                    self.wfile.write(chunk({"content": step}) if isinstance(step, str) else step)
        except OSError:
            server.hung_up.set()

    def log_message(self, *_):
        pass
