"""Who may use the ports. Settings that would open the assistant to strangers are refused at the start."""

import hmac
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

from assistant.errors import AssistantError
from assistant.runtime.settings import ServerSettings
from assistant.server.limits import Forbidden, NoToken
from assistant.tools.secrets import secret

SHORTEST_TOKEN = 16
_AUTHORITY = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+?)\.?)(?::[0-9]{1,5})?")
_MAKE_ONE = "python3 -c 'import secrets; print(secrets.token_urlsafe())' makes one"


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address


class Access:
    """The checks on a client's address, host name, origin and token."""

    def __init__(self, settings: ServerSettings) -> None:
        """Raises AssistantError if these settings are not safe."""
        address = _address("127.0.0.1" if settings.host == "localhost" else settings.host)
        if address is None:
            raise AssistantError(f"The host '{settings.host}' is not an IP address, such as 0.0.0.0.")
        self.address = address
        self._peers = settings.allowed_peers
        self._token = secret(settings.token_secret)
        self._names = {"localhost", *(name.lower().rstrip(".") for name in settings.allowed_hosts)}
        if not address.is_loopback:
            name = socket.gethostname().lower()
            self._names |= {name, f"{name}.local"}
        if settings.wyoming is not None and not address.is_loopback and not self._peers:
            raise AssistantError(
                f"Wyoming has no authentication, so on {address} it needs server.allowed_peers in the "
                "settings: list the address of your Home Assistant."
            )
        if settings.http is not None:
            self._check_token(settings)

    def _check_token(self, settings: ServerSettings) -> None:
        if self._token and not re.fullmatch(r"[!-~]+", self._token):
            raise AssistantError(f"{settings.token_secret} must be ASCII without spaces; {_MAKE_ONE}.")
        # On loopback another name can only be a proxy's, which brings in the world.
        exposed = settings.allowed_hosts or not self.address.is_loopback
        if exposed and len(self._token or "") < SHORTEST_TOKEN:
            where = "with server.allowed_hosts" if self.address.is_loopback else f"on {self.address}"
            raise AssistantError(
                f"HTTP {where} needs a token of {SHORTEST_TOKEN} characters or more in the environment "
                f"variable or systemd credential {settings.token_secret}; {_MAKE_ONE}."
            )

    def admits(self, peer: str) -> bool:
        """Whether this address may speak Wyoming."""
        address = _address(peer)
        if address is None:
            return False
        return any(address in network for network in self._peers) if self._peers else address.is_loopback

    def check_host(self, host: str) -> None:
        """A page can point its own name at this machine, and so share our origin; not so an address."""
        found = _AUTHORITY.fullmatch(host.lower())
        name = (found["v6"] or found["name"]) if found else ""
        address = _address(name)
        if name not in self._names and not (
            address and (address.is_loopback or not self.address.is_loopback)
        ):
            raise Forbidden("this host name is not listed under server.allowed_hosts")

    def check_origin(self, host: str, origin: str | None, site: str | None) -> None:
        """Browsers tell which page made a request, in Origin or Sec-Fetch-Site; others send neither."""
        own = (None, f"http://{host.lower()}", f"https://{host.lower()}")
        if origin not in own or site not in (None, "none", "same-origin"):
            raise Forbidden("requests from other web pages are refused")

    def check_token(self, authorization: str) -> None:
        scheme, _, token = authorization.partition(" ")
        given = token.strip() if scheme.lower() == "bearer" and token.isascii() else ""
        if self._token and not hmac.compare_digest(given, self._token):
            raise NoToken("send the right token, as 'Authorization: Bearer TOKEN'")
