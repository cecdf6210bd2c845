"""When a reminder rings, for what was said at 08:00 on Monday 4 January 2027 in London."""

import pytest

from tests.runners import say, spoken

RINGS = {
    "tonight at 9": ["01-04 21:00"],
    "this evening at 5:30 p.m.": ["01-04 17:30"],
    "this morning at 7": ["01-05 07:00"],
    "tomorrow night at 12:30": ["01-06 00:30"],
    "at 1600": ["01-04 16:00"],
    "at 9 am and at 9 pm": ["01-04 09:00", "01-04 21:00"],
    "two days before March 10th at nine": ["03-08 09:00"],
    "on Good Friday at nine": ["03-26 09:00"],
    "on mother's day at nine": ["03-07 09:00"],
    "at nine on the last day of the month": ["01-31 09:00"],
    "every day except Tuesday at nine": ["01-04 09:00", "01-06 09:00", "01-07 09:00"],
    "at 9 am and at 9 pm every day": ["01-04 09:00", "01-04 21:00", "01-05 09:00"],
    "every morning and evening at 7": ["01-04 19:00", "01-05 07:00", "01-05 19:00"],
    "every four hours starting at nine": ["01-04 09:00", "01-04 13:00", "01-04 17:00"],
    "every four hours from 1 pm to 5 pm": ["01-04 13:00", "01-04 17:00", "01-05 13:00"],
    "every other Tuesday at 7 pm": ["01-05 19:00", "01-19 19:00", "02-02 19:00"],
    "every other Monday at 7 am": ["01-11 07:00", "01-25 07:00", "02-08 07:00"],
    "every month at ten": ["01-04 10:00", "02-04 10:00", "03-04 10:00"],
    "every three months at 7 am": ["04-04 07:00", "07-04 07:00", "10-04 07:00"],
    "every year on March 3rd at nine": ["03-03 09:00"] * 3,
    "at nine every Christmas Eve": ["12-24 09:00"] * 3,
    "on the first of every month at nine": ["02-01 09:00", "03-01 09:00", "04-01 09:00"],
    "on the last day of every month at nine": ["01-31 09:00", "02-28 09:00", "03-31 09:00"],
    "on the last Friday of each month at four": ["01-29 16:00", "02-26 16:00", "03-26 16:00"],
    "every day until tomorrow at noon": ["01-04 12:00", "01-05 12:00"],
    "every Friday at noon except on holidays starting March 19th": [
        "03-19 12:00",
        "04-02 12:00",
        "04-09 12:00",
    ],
}
PLACES = [
    "remind me to pick up the parcel {}",
    "remind me {} to pick up the parcel",
    "{} remind me to pick up the parcel",
]


@pytest.mark.parametrize("when", RINGS)
def test_it_rings_as_said_wherever_the_words_stand(speaker, when):
    with speaker(timezone="Europe/London") as runner:
        for sentence in PLACES:
            runner.clock.jump_to(runner.clock.now().replace(2027, 1, 4, 8, 0))
            runner.reset()
            turn = say(runner, sentence.format(when))
            assert (turn.outcome, turn.beliefs["message"]) == ("done", "pick up the parcel")
            assert spoken(turn).endswith(": pick up the parcel.")
            rang = []
            while (due := runner.next_due()) and len(rang) < 3:
                runner.clock.advance(due - runner.clock.time())
                assert [spoken(each) for each in runner.settle()] == ["Reminder: pick up the parcel."]
                rang.append(f"{runner.clock.now():%m-%d %H:%M}")
            assert rang == RINGS[when]


@pytest.mark.parametrize(
    "rule",
    [
        "9 AM every day except Sunday",
        "7 PM every other Tuesday",
        "9 AM on the last day of every month",
        "9 AM on the first Monday of every month",
        "9 AM every year on March 3rd",
        "7 AM on weekdays, except on holidays",
    ],
)
def test_a_rule_is_said_back_and_listed_in_words(speaker, rule):
    with speaker(timezone="Europe/London") as runner:
        assert spoken(say(runner, f"set an alarm for {rule}")).startswith(f"Alarm set for {rule}")
        assert spoken(say(runner, "list my alarms")).startswith(rule)


@pytest.mark.parametrize(
    ("question", "day"),
    [
        ("when is Christmas", "Saturday, December 25th, 2027"),
        ("when is Boxing Day", "Sunday, December 26th, 2027"),
        ("when is Easter next year", "Sunday, April 16th, 2028"),
        ("the date 3 days before March 10th", "Sunday, March 7th, 2027"),
    ],
)
def test_a_named_day_is_told(speaker, question, day):
    with speaker() as runner:
        assert day in spoken(say(runner, question))
