from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0006_children_and_report_reasons"),
    ]

    operations = [
        migrations.AddField(
            model_name="stagedword",
            name="is_blocked",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="stagedword",
            name="is_mature",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="stagedword",
            name="is_removed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="wordimport",
            name="as_answers",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="wordimport",
            name="choices",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="wordimport",
            name="is_pasted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="wordimport",
            name="revision",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="wordimport",
            name="upload",
            field=models.BinaryField(blank=True, null=True),
        ),
    ]
