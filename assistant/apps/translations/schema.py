"""Running this module prints the JSON Schema of a translation file, for editors."""

from assistant.apps.formats.yaml.schema import schema_text
from assistant.apps.translations.file import TranslationFile

if __name__ == "__main__":
    print(schema_text(TranslationFile))
