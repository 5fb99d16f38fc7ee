import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0026_old_sites_keep_their_first_list"),
    ]

    operations = [
        migrations.AlterField(
            model_name="word",
            name="word_list",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="words",
                to="game.wordlist",
                verbose_name="word list",
            ),
        ),
    ]
