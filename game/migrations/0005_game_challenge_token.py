from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def copy_tokens(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("game", "Game").objects.using(schema_editor.connection.alias)
    challenge = apps.get_model("game", "Challenge").objects.filter(pk=models.OuterRef("challenge"))
    games.filter(challenge__isnull=False).update(challenge_token=challenge.values("token"))


class Migration(migrations.Migration):
    dependencies = [("game", "0004_season_best_of")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="challenge_token",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.RunPython(copy_tokens, migrations.RunPython.noop),
    ]
