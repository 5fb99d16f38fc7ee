from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0002_imported_record_per_list"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="hint_turns",
            field=models.JSONField(blank=True, default=dict),
        ),
    ]
