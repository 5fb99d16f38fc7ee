from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0022_league_chat"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="luck",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="mistake",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
        migrations.AddField(
            model_name="game",
            name="skill",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
    ]
