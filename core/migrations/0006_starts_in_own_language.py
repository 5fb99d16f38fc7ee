from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0005_sso"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedsettings",
            name="starts_in_own_language",
            field=models.BooleanField(db_default=True, default=True),
        ),
    ]
