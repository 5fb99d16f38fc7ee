from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0024_rate_older_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="chat",
            name="language",
            field=models.CharField(db_default="en", default="en", max_length=10),
        ),
    ]
