from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0005_game_challenge_token"),
    ]

    operations = [
        migrations.AddField(
            model_name="report",
            name="comment",
            field=models.CharField(blank=True, max_length=140),
        ),
        migrations.AddField(
            model_name="report",
            name="reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("offensive", "Offensive"),
                    ("mature", "Not for children"),
                    ("obscure", "Too obscure"),
                    ("wrong", "Misspelt, or wrongly defined"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="word",
            name="is_mature",
            field=models.BooleanField(blank=True, null=True, verbose_name="mature"),
        ),
        migrations.AddField(
            model_name="wordlist",
            name="for_children",
            field=models.BooleanField(default=False, verbose_name="for children"),
        ),
    ]
