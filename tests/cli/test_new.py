import pytest

from assistant.cli.main import main


@pytest.mark.parametrize("name", ["tea", "no", 'Zoë\'s "app": {1}'])
def test_a_new_app_passes_its_test_and_the_check(tmp_path, capsys, name):
    folder = str(tmp_path / "apps" / name)
    assert [main([command, folder]) for command in ("new", "test", "check")] == [0, 0, 0]
    assert "no faults" in capsys.readouterr().out


def test_it_never_overwrites(tmp_path, capsys):
    mine = tmp_path / "app.yaml"
    mine.write_text("name: Mine")
    assert [main(["new", str(path)]) for path in (tmp_path, mine, mine / "inside")] == [1, 1, 1]
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "name: Mine")
    assert capsys.readouterr().err.count("already exists") == 2
