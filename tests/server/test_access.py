"""The rules for addresses beyond loopback are tested here, where no port opens."""

import pytest

from assistant.errors import AssistantError
from assistant.runtime.settings import ServerSettings
from assistant.server.access import Access
from assistant.server.limits import Forbidden, NoToken

TOKEN = "sixteen-or-more-characters"


def access(**settings):
    return Access(ServerSettings(**settings))


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.7"])
@pytest.mark.parametrize("token", ["", "short"])
def test_http_beyond_loopback_needs_a_token(host, token, monkeypatch):
    monkeypatch.setenv("ASSISTANT_TOKEN", token)
    with pytest.raises(AssistantError, match=r"needs a token.*ASSISTANT_TOKEN"):
        access(host=host, http=0)


def test_a_proxy_needs_a_token_too():
    with pytest.raises(AssistantError, match="allowed_hosts needs a token"):
        access(http=0, allowed_hosts=["speaker.example"])


def test_a_token_that_no_header_can_carry_is_refused(monkeypatch):
    monkeypatch.setenv("ASSISTANT_TOKEN", "clé de la maison")
    with pytest.raises(AssistantError, match="ASCII"):
        access(http=0)


def test_wyoming_beyond_loopback_needs_a_list_of_peers():
    with pytest.raises(AssistantError, match="allowed_peers"):
        access(host="0.0.0.0", wyoming=0)
    rules = access(host="::", wyoming=0, allowed_peers=["192.0.2.0/28"])
    peers = ["192.0.2.7", "::ffff:192.0.2.7", "192.0.2.16", "127.0.0.1", "2001:db8::1", ""]
    assert [peer for peer in peers if rules.admits(peer)] == peers[:2]


@pytest.mark.parametrize("host", ["", "speaker.example"])
def test_the_host_is_an_address(host):
    with pytest.raises(AssistantError, match="not an IP address"):
        access(host=host, http=0)


@pytest.mark.parametrize("host", ["localhost:80", "LOCALHOST", "127.0.0.1:8080", "[::1]:8080"])
def test_loopback_answers_to_its_own_names(host):
    assert access(http=0).check_host(host) is None


@pytest.mark.parametrize(
    "host", ["", "other.example", "127.0.0.1.other.example", "localhost@other.example", "0.0.0.0:80", "[::1"]
)
def test_loopback_answers_to_no_other(host):
    with pytest.raises(Forbidden):
        access(http=0).check_host(host)


def test_beyond_loopback_it_answers_to_addresses_and_listed_names(monkeypatch):
    monkeypatch.setenv("ASSISTANT_TOKEN", TOKEN)
    monkeypatch.setattr("socket.gethostname", lambda: "Kitchen")
    rules = access(host="0.0.0.0", http=0, allowed_hosts=["Speaker.example"])
    for host in ("192.0.2.7:8080", "speaker.example.", "kitchen.local:8080"):
        rules.check_host(host)
    with pytest.raises(Forbidden):
        rules.check_host("other.example")


@pytest.mark.parametrize("header", ["", "Bearer", f"Basic {TOKEN}", f"Bearer {TOKEN}x", "Bearer \udce9"])
def test_only_the_token_passes(header, monkeypatch):
    monkeypatch.setenv("ASSISTANT_TOKEN", TOKEN)
    rules = access(http=0)
    rules.check_token(f"bearer {TOKEN}")
    with pytest.raises(NoToken):
        rules.check_token(header)
