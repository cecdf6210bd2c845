"""HTTPS, with certificates that `openssl` makes."""

import shutil
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPSConnection

import pytest

from assistant.errors import AssistantError
from assistant.runtime.settings import ServerSettings
from assistant.server import limits
from assistant.server.http.tls import Certificate
from tests.server.clients import LOOPBACK, served

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs the package openssl")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    key = "-nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=speaker"
    for command in (
        *(
            f"req -x509 {key} -addext subjectAltName=IP:{LOOPBACK} -keyout {name}.key -out {name}.pem"
            for name in ("first", "second")
        ),
        f"req {key} -keyout old.key -out old.csr",
        "x509 -req -in old.csr -key old.key -days -1 -out old.pem",
        "pkey -in first.key -aes256 -passout pass:secret -out locked.key",
        "genpkey -algorithm ed25519 -out other.key",
    ):
        subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)
    (folder / "both.pem").write_text((folder / "first.key").read_text() + (folder / "first.pem").read_text())
    return folder


def pair(files, name):
    return {"certificate": files / f"{name}.pem", "private_key": files / f"{name}.key"}


def status(client, trusted):
    context = ssl.create_default_context(cafile=trusted)
    with closing(HTTPSConnection(LOOPBACK, client.http, context=context, timeout=90)) as connection:
        connection.request("GET", "/api/state")
        return connection.getresponse().status


def reload(client, **server):
    changed = client.settings.server.model_copy(update=server)
    client.server.reload(client.settings.model_copy(update={"server": changed}))


@pytest.mark.parametrize(
    ("certificate", "key", "message"),
    [
        ("none.pem", "first.key", r"Cannot read the certificate .*none\.pem: No such file"),
        ("first.pem", ".", "Cannot read the private key .*: Is a directory"),
        ("first.key", "first.pem", r"first\.key holds no certificate"),
        ("first.pem", None, r"first\.pem holds no private key"),
        ("first.pem", "second.key", r"second\.key does not belong to the certificate .*first\.pem"),
        ("first.pem", "other.key", "does not belong"),
        ("first.pem", "locked.key", r"locked\.key is encrypted"),
        (None, "first.key", "needs its certificate"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(files, certificate, key, message):
    paths = {"certificate": certificate and files / certificate, "private_key": key and files / key}
    with pytest.raises(AssistantError, match=message):
        Certificate.of(ServerSettings(http=0, **paths))


def test_plain_http_is_sent_to_https_and_does_nothing(files, tmp_path):
    with served(tmp_path, certificate=files / "both.pem") as client:
        assert status(client, files / "first.pem") == 200
        with client.open("GET", "/") as response:
            assert (response.status, response.headers["Location"]) == (307, client.url.replace(":", "s:", 1))
        code, answer = client.request("POST", "/api/text", {"text": "open the cafe"})
        assert code == 400 and "https://" in answer["error"]
        assert client.runner.describe().result()["states"] == ["shop.Closed"]


def test_a_reload_takes_a_renewed_certificate_and_no_faulty_one(files, tmp_path, caplog, monkeypatch):
    with served(tmp_path, **pair(files, "old")) as client:
        assert "old.pem expired on" in caplog.text
        reload(client, **pair(files, "second"))
        assert status(client, files / "second.pem") == 200
        reload(client, **pair(files, "old"))
        assert "then reload. The server keeps its earlier certificate." in caplog.text
        monkeypatch.setenv("ASSISTANT_TOKEN", "sixteen-or-more-characters")
        reload(client, certificate=files / "first.pem")
        assert status(client, files / "second.pem") == 401


@pytest.mark.parametrize("sent", [b"", b"\x16\x03"])
def test_a_handshake_that_never_ends_is_cut_off(files, tmp_path, monkeypatch, sent):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 1)
    with served(tmp_path, **pair(files, "first")) as client, client.connect(client.http) as connection:
        connection.settimeout(90)
        connection.sendall(sent)
        assert connection.recv(1) == b""
