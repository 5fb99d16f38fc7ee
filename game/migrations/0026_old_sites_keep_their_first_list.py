from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def keep_first_list(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A site that already has lists is an old one. Its newcomers go on starting on its default."""
    database = schema_editor.connection.alias
    if apps.get_model("game", "WordList").objects.using(database).exists():
        saved = apps.get_model("core", "SavedSettings").objects.using(database)
        saved.update_or_create({"starts_in_own_language": False}, pk=1)


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0006_starts_in_own_language"),
        ("game", "0025_chat_language"),
    ]

    operations = [migrations.RunPython(keep_first_list, migrations.RunPython.noop)]
