from benchmarks.endurance.kills import measure


def test_what_was_confirmed_survives_a_kill(tmp_path):
    confirmed, _, lost = measure(2, tmp_path)
    assert confirmed >= 2
    assert lost == []


def test_the_check_notices_a_loss():
    assert measure(1, None)[2]
