"""As much of Home Assistant's WebSocket API as the assistant uses, on loopback.

Like the real one it wants rising IDs, lists the exposed entities only to an administrator, passes over an
unavailable entity in silence, and raises no event when an entity without a registry entry is hidden.
"""

import asyncio
import socket
import threading
from itertools import count

from aiohttp import web

TOKEN, USER_TOKEN = "administrators-token", "users-token"
AFTER = {"turn_on": "on", "turn_off": "off", "unlock": "unlocked", "lock": "locked", "open_cover": "opening"}


class Failure(Exception):
    pass


class MockHome:
    def __init__(self):
        self.states, self.entries, self.exposed, self.calls, self.items = {}, {}, set(), [], []
        self.events = {}
        self.areas, self.floors, self.devices = [], [], []
        self.failing, self.hanging, self.dropping = set(), set(), set()
        self.running, self.redirects, self.logins, self.port = True, False, 0, 0
        self._subscriptions, self._uids = {}, count()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.start()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        app = web.Application()
        app.router.add_get("/{path:.*}", self._serve)
        app.router.add_post("/api/intent/handle", self._handle)
        self._runner = web.AppRunner(app, shutdown_timeout=0.01)
        self._run(self._runner.setup())
        self._run(web.SockSite(self._runner, listener).start())

    def stop(self):
        self._run(self._runner.cleanup())

    def close(self):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)

    def add(self, entity, name, state="off", *, exposed=True, entry=None, registered=True, **attributes):
        if registered:
            self.entries[entity] = {"aliases": [None], "area_id": None, "device_id": None, **(entry or {})}
        if exposed:
            self.exposed.add(entity)
        self.states[entity] = {"s": state, "a": {"friendly_name": name, **attributes}}

    def add_area(self, name, **more):
        self.areas.append({"area_id": name.lower(), "name": name, "aliases": [], "floor_id": None, **more})

    def fire(self, event_type):
        self._run(self._publish(event_type, {"event_type": event_type, "data": {}}))

    def change(self, entity, state=None, **attributes):
        self._run(self._change(entity, state, attributes))

    async def _change(self, entity, state, attributes):
        more = {"a": attributes} | ({"s": state} if state else {})
        self.states[entity] = {**self.states[entity], **more, "a": self.states[entity]["a"] | attributes}
        await self._publish(entity, {"c": {entity: {"+": more}}})

    async def _publish(self, topic, event):
        for (ws, number), topics in list(self._subscriptions.items()):
            if topic in topics and not ws.closed:
                await ws.send_json({"id": number, "type": "event", "event": event})

    async def _handle(self, request):
        """It has one intent script. Home Assistant answers an unknown intent with a server error."""
        body = await request.json()
        if request.headers["Authorization"] != f"Bearer {TOKEN}" or body["name"] != "WaterPlants":
            raise web.HTTPInternalServerError
        speech = {"plain": {"speech": f"Watered the {body['data']['bed']}.", "extra_data": None}}
        return web.json_response({"speech": speech, "response_type": "action_done"})

    async def _serve(self, request):
        if self.redirects and request.path == "/api/websocket":
            raise web.HTTPFound("/elsewhere")
        ws = web.WebSocketResponse()
        await ws.prepare(request)
        await ws.send_json({"type": "auth_required", "ha_version": "2026.12.4"})
        token = (await ws.receive_json())["access_token"]
        self.logins += 1
        if token not in (TOKEN, USER_TOKEN):
            await ws.send_json({"type": "auth_invalid", "message": "Invalid access token or password"})
            return ws
        await ws.send_json({"type": "auth_ok", "ha_version": "2026.12.4"})
        last = 0
        try:
            async for frame in ws:
                message = frame.json()
                assert message["id"] > last
                last, entity = message["id"], str(message.get("service_data", {}).get("entity_id"))
                if entity in self.dropping:
                    self.calls.append((f"{message['domain']}.{message['service']}", message["service_data"]))
                    break
                if entity not in self.hanging:
                    await self._answer(ws, message, admin=token == TOKEN)
        finally:
            self._subscriptions = {key: each for key, each in self._subscriptions.items() if key[0] is not ws}
        return ws

    async def _answer(self, ws, message, admin):
        reply = {"id": message["id"], "type": "result"}
        try:
            reply |= {"success": True, "result": await self._result(ws, message, admin)}
        except Failure as failure:
            reply |= {"success": False, "error": {"code": str(failure), "message": str(message)}}
        await ws.send_json(reply)
        if message["type"] == "calendar/event/subscribe":
            events = self.events[message["entity_id"]]
            await ws.send_json({"id": message["id"], "type": "event", "event": {"events": events}})
        if message["type"] == "subscribe_entities":
            topics = self._subscriptions[ws, message["id"]]
            await ws.send_json(
                {"id": message["id"], "type": "event", "event": {"a": {e: self.states[e] for e in topics}}}
            )

    async def _result(self, ws, message, admin):
        match message["type"].split("/"):
            case ["get_config"]:
                return {"state": "RUNNING" if self.running else "NOT_RUNNING"}
            case ["homeassistant", "expose_entity", "list"]:
                if not admin:
                    raise Failure("unauthorized")
                to = {e: {"conversation" if e in self.exposed else "cloud.alexa": True} for e in self.states}
                return {"exposed_entities": to | {entity: {"conversation": True} for entity in self.exposed}}
            case ["config", "entity_registry", "get_entries"]:
                return {entity: self.entries.get(entity) for entity in message["entity_ids"]}
            case ["config", registry, "list"]:
                return getattr(self, registry.replace("_registry", "s"))
            case ["subscribe_events"]:
                self._subscriptions[ws, message["id"]] = {message["event_type"]}
            case ["subscribe_entities"]:
                named, domains = set(message["include"]["entities"]), message["include"]["domains"]
                topics = {e for e in self.states if e in named or e.partition(".")[0] in domains}
                self._subscriptions[ws, message["id"]] = topics
            case ["calendar", "event", "subscribe"]:
                self._subscriptions[ws, message["id"]] = set()
            case ["calendar", "event", "delete"]:
                events = self.events[message["entity_id"]]
                events.remove(next(event for event in events if event["uid"] == message["uid"]))
            case ["unsubscribe_events"]:
                del self._subscriptions[ws, message["subscription"]]
            case ["call_service"]:
                response = await self._call(message["domain"], message["service"], message["service_data"])
                return {"context": {}} | ({"response": response} if message["return_response"] else {})
            case _:
                raise Failure("unknown_command")
        return None

    async def _call(self, domain, service, data):
        entity = str(data.get("entity_id"))
        if entity in self.failing:
            raise Failure("home_assistant_error")
        if service == "get_items":
            return {entity: {"items": [item for item in self.items if item["status"] in data["status"]]}}
        if service == "get_events":  # it gives no uid
            return {
                entity: {
                    "events": [{k: e[k] for k in ("summary", "start", "end")} for e in self.events[entity]]
                }
            }
        self.calls.append((f"{domain}.{service}", data))
        if service == "create_event":
            span = {key: data.get(f"{key}_date") or data[f"{key}_date_time"] for key in ("start", "end")}
            self.events[entity].append({"uid": str(next(self._uids)), "summary": data["summary"], **span})
        elif service == "add_item":
            self.items.append(
                {"uid": str(next(self._uids)), "summary": data["item"], "status": "needs_action"}
            )
        elif service == "remove_item":
            for wanted in data["item"]:
                self.items.remove(next(i for i in self.items if wanted in (i["uid"], i["summary"])))
        elif service in AFTER and entity in self.states and self.states[entity]["s"] != "unavailable":
            await self._change(entity, AFTER[service], {})
        return None
