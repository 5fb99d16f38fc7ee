from calendar import monthrange
from datetime import date

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def keep_final_tables_true(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Tables that are already final dropped the full number of days, even in a short season."""
    seasons = apps.get_model("game", "Season").objects.using(schema_editor.connection.alias)
    for season in seasons.filter(month__lt=models.F("league__open_month")).select_related("league"):
        month = season.month
        days_before_league = season.league.first_day - 1 - (month - date(2026, 1, 1)).days
        days = monthrange(month.year, month.month)[1] - max(days_before_league, 0)
        seasons.filter(pk=season.pk).update(best_of=max(days - season.drop_worst, 1))


class Migration(migrations.Migration):
    dependencies = [("game", "0003_hint_turns")]

    operations = [
        migrations.AddField(
            model_name="season",
            name="best_of",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.RunPython(keep_final_tables_true, migrations.RunPython.noop),
    ]
