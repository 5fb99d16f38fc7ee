import django.db.models.deletion
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def date_the_streaks(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A streak ran up to its import, or to the day before if that day was played here."""
    database = schema_editor.connection.alias
    records = apps.get_model("game", "ImportedRecord").objects.using(database)
    played = apps.get_model("game", "Game").objects.filter(
        player=models.OuterRef("player"),
        word_list=models.OuterRef("word_list"),
        day=models.OuterRef("day"),
        is_on_time=True,
    )
    records.update(last_win_day=models.F("day"))
    records.filter(models.Exists(played)).update(last_win_day=models.F("day") - 1)


class Migration(migrations.Migration):
    dependencies = [("game", "0001_initial")]

    operations = [
        migrations.AlterField(
            model_name="importedrecord",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="imported_records",
                to="accounts.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="importedrecord",
            constraint=models.UniqueConstraint(
                fields=("player", "word_list"), name="one_record_per_list"
            ),
        ),
        migrations.AddField(
            model_name="importedrecord",
            name="last_win_day",
            field=models.IntegerField(default=0),
            preserve_default=False,
        ),
        migrations.RunPython(date_the_streaks, migrations.RunPython.noop),
    ]
