from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import Max


def start_rating(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Leave the rating to the server's background work: done here, it could take hours."""
    database = schema_editor.connection.alias
    games = apps.get_model("game", "Game").objects.using(database)
    if latest := games.exclude(result="playing").aggregate(pk=Max("pk"))["pk"]:
        jobs = apps.get_model("core", "Job").objects.using(database)
        jobs.create(kind="rate_older_games", arguments={"before": latest + 1})


class Migration(migrations.Migration):
    dependencies = [("core", "0004_outbox"), ("game", "0023_game_ratings")]

    operations = [migrations.RunPython(start_rating, migrations.RunPython.noop)]
