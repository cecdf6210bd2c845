from assistant.apps.formats.scxml.reader import read_chart


def scxml(body, attributes=""):
    """The body starts on line 2."""
    return f'<scxml xmlns="http://www.w3.org/2005/07/scxml" version="1.0" {attributes}>\n{body}\n</scxml>'


def load_chart(folder, body, attributes=""):
    path = folder / "chart.scxml"
    path.write_text(scxml(body, attributes))
    return read_chart(path)
