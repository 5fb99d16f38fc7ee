from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0007_import_uploads"),
    ]

    operations = [
        migrations.AddField(
            model_name="wordlist",
            name="is_exhausted",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
