"""Runs under Home Assistant's own Python: a real instance with its demo devices, confined to loopback.

launch.py requirements        what the integrations below need, one a line
launch.py FOLDER PORT         run; FOLDER/tokens.json appears once it has started
"""

import asyncio
import json
import sys
from datetime import timedelta
from pathlib import Path

import homeassistant

INTEGRATIONS = [
    *("api", "assist_pipeline", "config", "demo", "local_calendar"),
    *("scene", "script", "shopping_list", "wyoming"),
]
ONLY_IMPORTED = ["hassio"]
CONFIGURATION = {
    "homeassistant": {"name": "Test", "unit_system": "metric", "time_zone": "UTC", "language": "en"},
    **{name: {} for name in ("api", "assist_pipeline", "config", "demo", "websocket_api")},
    "intent_script": {"WaterPlants": {"speech": {"text": "Watered the {{ bed }}."}}},
    "scene": [{"id": "mood", "name": "Mood Lighting", "entities": {"light.bed_light": "on"}}],
    "script": {
        "party_time": {
            "alias": "Party Time",
            "sequence": [{"action": "switch.turn_on", "target": {"entity_id": "switch.ac"}}],
        }
    },
}
LOOPBACK = "127.0.0.1"


def requirements():
    from homeassistant.const import BASE_PLATFORMS

    components = Path(homeassistant.__file__).parent / "components"
    waiting, seen = [*INTEGRATIONS, *BASE_PLATFORMS, *ONLY_IMPORTED], set()
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            manifest = json.loads((components / name / "manifest.json").read_bytes())
            waiting += manifest.get("dependencies", []) if name not in ONLY_IMPORTED else []
            yield from manifest.get("requirements", [])


def stay_on_loopback(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event == "socket.getaddrinfo":
        host = arguments[0]
    else:
        return
    if host not in (LOOPBACK, "::1", "localhost"):
        print(f"Refused to leave loopback: {event} {host}", file=sys.stderr)
        raise PermissionError(f"{host} is not loopback")


async def token(hass, group):
    user = await hass.auth.async_create_user(group, group_ids=[group])
    refresh = await hass.auth.async_create_refresh_token(
        user, client_name=group, token_type="long_lived_access_token", access_token_expiration=timedelta(1)
    )
    return hass.auth.async_create_access_token(refresh)


async def run(folder, port):
    from homeassistant import bootstrap, runner
    from homeassistant.components.network import util

    # The defaults include analytics and the frontend, and the network probe aims at a public address.
    bootstrap.DEFAULT_INTEGRATIONS.clear()
    bootstrap.CRITICAL_INTEGRATIONS.clear()
    util.async_get_source_ip = lambda target: LOOPBACK
    http = {"http": {"server_host": [LOOPBACK], "server_port": port}}
    # A satellite's sound is fetched from this address.
    own = {"homeassistant": CONFIGURATION["homeassistant"] | {"internal_url": f"http://{LOOPBACK}:{port}"}}
    (folder / "configuration.yaml").write_text(json.dumps(CONFIGURATION | http | own))
    hass = await bootstrap.async_setup_hass(runner.RuntimeConfig(str(folder), skip_pip=True))
    tokens = {"admin": await token(hass, "system-admin"), "user": await token(hass, "system-users")}

    def announce(event):
        (folder / "tokens.part").write_text(json.dumps(tokens))
        (folder / "tokens.part").rename(folder / "tokens.json")

    hass.bus.async_listen_once("homeassistant_started", announce)
    return await hass.async_run()


if __name__ == "__main__":
    if sys.argv[1] == "requirements":
        print(*sorted(set(requirements())), sep="\n")
    else:
        sys.addaudithook(stay_on_loopback)
        sys.exit(asyncio.run(run(Path(sys.argv[1]), int(sys.argv[2]))))
