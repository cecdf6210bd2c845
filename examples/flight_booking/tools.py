"""A daily timetable and the tickets sold, in SQLite. timetable.json is imported whenever it changes."""

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

TIMETABLE = Path(__file__).with_name("timetable.json")
MAX_CARDS = 10

SCHEMA = """
CREATE TABLE IF NOT EXISTS fares (
    number INTEGER, seat_class TEXT, departure_city TEXT, arrival_city TEXT, time TEXT,
    price INTEGER, seats INTEGER, PRIMARY KEY (number, seat_class)
);
CREATE TABLE IF NOT EXISTS tickets (
    code TEXT PRIMARY KEY, number INTEGER, seat_class TEXT, departure_city TEXT, arrival_city TEXT,
    date TEXT, time TEXT, price INTEGER
);
CREATE TABLE IF NOT EXISTS imported (version INTEGER);
"""

ON_SALE = """
SELECT number, seat_class, departure_city, arrival_city, :date AS date, time, price FROM fares
WHERE departure_city = :departure_city AND arrival_city = :arrival_city AND :date || 'T' || time > :now
  AND :seat_class IN ('any', seat_class) AND (NOT :max_price OR price <= :max_price)
  AND seats > (SELECT count(*) FROM tickets
               WHERE date = :date AND number = fares.number AND seat_class = fares.seat_class)
ORDER BY price, time
"""


def search(
    data_folder: Path,
    now: datetime,
    departure_city: str,
    arrival_city: str,
    date: str,
    seat_class: str = "any",
    max_price: int = 0,
) -> dict[str, Any]:
    """The fares on sale, cheapest first. A `max_price` of 0 is no limit."""
    wanted = {
        "departure_city": departure_city,
        "arrival_city": arrival_city,
        "date": date,
        "seat_class": seat_class,
        "max_price": max_price,
        "now": now.isoformat(),
    }
    with _database(data_folder) as database:
        fares = [dict(row) for row in database.execute(ON_SALE, wanted)]
    return {"fares": fares, "cards": [_card(fare) for fare in fares[:MAX_CARDS]]}


def quote(
    data_folder: Path, now: datetime, flight: int, fare_class: str | None = None, **wanted: Any
) -> dict[str, Any]:
    """That flight's fare in that class, or else its cheapest among those found."""
    found = {key: value for key, value in wanted.items() if value is not None}
    searches = [found | {"seat_class": fare_class}, found] if fare_class else [found]
    for keys in searches:
        for fare in search(data_folder, now, **keys)["fares"]:
            if fare["number"] == flight:
                return fare
    raise LookupError(f"Flight {flight} is not one of those I found.")


def issue_ticket(data_folder: Path, now: datetime, result: dict[str, Any]) -> dict[str, Any]:
    """Sell the fare that was quoted, if it is still on sale at that price."""
    ticket = {**result, "code": "".join(secrets.choice("ACFHKLRUWX") for _ in range(6))}
    with _database(data_folder) as database:
        on_sale = database.execute(ON_SALE, {**result, "max_price": 0, "now": now.isoformat()})
        if result not in map(dict, on_sale):
            raise LookupError("That fare is no longer on sale.")
        database.execute(
            "INSERT INTO tickets VALUES "
            "(:code, :number, :seat_class, :departure_city, :arrival_city, :date, :time, :price)",
            ticket,
        )
    return ticket


def list_tickets(data_folder: Path, now: datetime) -> list[dict[str, Any]]:
    with _database(data_folder) as database:
        query = "SELECT * FROM tickets WHERE date >= ? ORDER BY date, time"
        return [dict(row) for row in database.execute(query, [now.date().isoformat()])]


def _card(fare: dict[str, Any]) -> dict[str, Any]:
    day = datetime.fromisoformat(fare["date"])
    return {
        "title": "Flight {number} at {time} in {seat_class} for {price} dollars".format(**fare),
        "text": "{departure_city} to {arrival_city} on {day:%A} {day.day} {day:%B}".format(day=day, **fare),
        "buttons": [{"title": "Choose", "postback": "take flight {number} in {seat_class}".format(**fare)}],
    }


@contextmanager
def _database(folder: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(folder / "flights.db")) as database, database:
        database.row_factory = sqlite3.Row
        database.executescript(SCHEMA)
        # Calls may overlap. Taking the write lock first keeps two of them from selling the last seat.
        database.execute("BEGIN IMMEDIATE")
        _import_timetable(database)
        yield database


def _import_timetable(database: sqlite3.Connection) -> None:
    version = TIMETABLE.stat().st_mtime_ns
    if database.execute("SELECT 1 FROM imported WHERE version = ?", [version]).fetchone():
        return
    database.execute("DELETE FROM fares")
    # The primary key drops duplicates: the last line for a flight and class wins.
    database.executemany(
        "INSERT OR REPLACE INTO fares VALUES (:number, :class, :from, :to, :time, :price, :seats)",
        json.loads(TIMETABLE.read_bytes()),
    )
    database.execute("DELETE FROM imported")
    database.execute("INSERT INTO imported VALUES (?)", [version])
