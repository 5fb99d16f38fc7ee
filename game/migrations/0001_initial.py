import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import game.models.challenges


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="League",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "hard_mode_only",
                    models.BooleanField(default=False, verbose_name="require hard mode"),
                ),
                (
                    "drop_worst",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(15)],
                        verbose_name="worst days to drop",
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "invite_token",
                    models.CharField(
                        default=game.models.challenges.new_token, max_length=32, unique=True
                    ),
                ),
                ("first_day", models.IntegerField()),
                ("open_month", models.DateField()),
                ("revision", models.PositiveIntegerField(default=0)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="WordImport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("keyboard", models.CharField(blank=True, max_length=120)),
                ("is_spent", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=game.models.challenges.new_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("answer", models.CharField(max_length=8)),
                ("clue", models.CharField(blank=True, max_length=140, verbose_name="clue")),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="made"),
                ),
                (
                    "maker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges",
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "verbose_name": "challenge",
                "verbose_name_plural": "challenges",
            },
        ),
        migrations.CreateModel(
            name="DailyPuzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("answer", models.CharField(max_length=8)),
                ("cycle", models.PositiveIntegerField(default=1)),
                ("insiders", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
            ],
            options={
                "verbose_name": "daily puzzle",
                "verbose_name_plural": "schedule",
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "hard_mode_only",
                    models.BooleanField(default=False, verbose_name="require hard mode"),
                ),
                (
                    "drop_worst",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(15)],
                        verbose_name="worst days to drop",
                    ),
                ),
                ("month", models.DateField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seasons",
                        to="game.league",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SeasonResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rank", models.PositiveIntegerField()),
                ("points", models.PositiveIntegerField()),
                ("days", models.JSONField()),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="game.season",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SuccessRate",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("tries", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                ("rate", models.PositiveSmallIntegerField()),
            ],
            options={
                "indexes": [models.Index(fields=["-rate", "-tries", "user"], name="best_rates")],
            },
        ),
        migrations.CreateModel(
            name="StagedWord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=8)),
                ("definition", models.CharField(blank=True, max_length=300)),
                ("is_answer", models.BooleanField()),
                (
                    "word_import",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="words",
                        to="game.wordimport",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WordList",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "slug",
                    models.SlugField(
                        help_text="The list's name in addresses and commands.", unique=True
                    ),
                ),
                (
                    "language",
                    models.CharField(
                        default="en",
                        help_text="A code such as en, es, de, tr or ru.",
                        max_length=12,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?\\Z"
                            )
                        ],
                        verbose_name="language",
                    ),
                ),
                (
                    "length",
                    models.PositiveSmallIntegerField(
                        choices=[(4, "4"), (5, "5"), (6, "6"), (7, "7"), (8, "8")],
                        default=5,
                        verbose_name="word length",
                    ),
                ),
                ("alphabet", models.CharField(blank=True, max_length=100, verbose_name="alphabet")),
                (
                    "keyboard",
                    models.CharField(
                        blank=True,
                        help_text="Rows, with a space between them.",
                        max_length=120,
                        verbose_name="keyboard",
                    ),
                ),
                (
                    "vowels",
                    models.CharField(
                        blank=True,
                        help_text="The letters that a hint counts.",
                        max_length=100,
                        verbose_name="vowels",
                    ),
                ),
                ("is_published", models.BooleanField(default=True, verbose_name="published")),
                (
                    "is_default",
                    models.BooleanField(default=False, verbose_name="the site's default"),
                ),
                ("revision", models.PositiveIntegerField(default=0, editable=False)),
                ("shipped_digest", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "guesses_from",
                    models.ForeignKey(
                        blank=True,
                        help_text="Lets a short list of answers be played with a whole dictionary.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="borrowers",
                        to="game.wordlist",
                        verbose_name="also accept guesses from",
                    ),
                ),
            ],
            options={
                "verbose_name": "word list",
                "verbose_name_plural": "word lists",
            },
        ),
        migrations.AddField(
            model_name="wordimport",
            name="word_list",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="game.wordlist"
            ),
        ),
        migrations.CreateModel(
            name="Word",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=8, verbose_name="word")),
                (
                    "definition",
                    models.CharField(blank=True, max_length=300, verbose_name="definition"),
                ),
                ("is_answer", models.BooleanField(default=False, verbose_name="may be an answer")),
                ("is_removed", models.BooleanField(default=False, verbose_name="removed")),
                ("is_blocked", models.BooleanField(default=False, verbose_name="blocked")),
                ("is_edited", models.BooleanField(default=False, editable=False)),
                (
                    "word_list",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="words",
                        to="game.wordlist",
                    ),
                ),
            ],
            options={
                "verbose_name": "word",
                "verbose_name_plural": "words",
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=10)),
                ("country", models.CharField(blank=True, max_length=2)),
                ("points", models.PositiveIntegerField()),
                ("games", models.PositiveIntegerField()),
                ("valid_until", models.IntegerField()),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="game.wordlist",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("word", models.CharField(max_length=8)),
                (
                    "kind",
                    models.CharField(
                        choices=[("missing", "Missing word"), ("poor", "Poor answer")],
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="accounts.player",
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="game.dailypuzzle",
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="game.wordlist",
                    ),
                ),
            ],
            options={
                "verbose_name": "report",
                "verbose_name_plural": "reports",
            },
        ),
        migrations.AddField(
            model_name="league",
            name="word_list",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="game.wordlist",
                verbose_name="word list",
            ),
        ),
        migrations.CreateModel(
            name="ImportedRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("wins", models.JSONField()),
                ("losses", models.PositiveIntegerField()),
                ("current_streak", models.PositiveIntegerField()),
                ("best_streak", models.PositiveIntegerField()),
                ("day", models.IntegerField()),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imported_record",
                        to="accounts.player",
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="game.wordlist",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("daily", "Daily"),
                            ("practice", "Practice"),
                            ("challenge", "Challenge"),
                            ("seeded", "Seeded"),
                        ],
                        max_length=10,
                    ),
                ),
                ("day", models.IntegerField()),
                ("answer", models.CharField(max_length=8)),
                ("hard_mode", models.BooleanField(default=False)),
                ("hints", models.JSONField(blank=True, default=list)),
                ("shows_words_left", models.BooleanField(default=False)),
                ("is_second_go", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "result",
                    models.CharField(
                        choices=[("playing", "In progress"), ("won", "Won"), ("lost", "Lost")],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("guess_count", models.PositiveSmallIntegerField(default=0)),
                ("opener", models.CharField(blank=True, max_length=8)),
                ("is_on_time", models.BooleanField(default=False)),
                ("points", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "challenge",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="games",
                        to="game.challenge",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="accounts.player",
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="game.dailypuzzle",
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="game.wordlist",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="dailypuzzle",
            name="word_list",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="puzzles",
                to="game.wordlist",
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="word_list",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="game.wordlist"
            ),
        ),
        migrations.CreateModel(
            name="Guess",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveSmallIntegerField()),
                ("word", models.CharField(max_length=8)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="guesses",
                        to="game.game",
                    ),
                ),
            ],
            options={
                "ordering": ["turn"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "turn"), name="one_guess_per_turn"),
                    models.CheckConstraint(
                        condition=models.Q(("turn__range", (1, 6))), name="turn_in_range"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_owner", models.BooleanField(default=False)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="game.league",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("league", "user"), name="one_membership"),
                    models.UniqueConstraint(
                        condition=models.Q(("is_owner", True)), fields=("league",), name="one_owner"
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(fields=("league", "month"), name="one_season"),
        ),
        migrations.AddConstraint(
            model_name="wordlist",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_default", True)),
                fields=("is_default",),
                name="one_default_list",
            ),
        ),
        migrations.AddIndex(
            model_name="word",
            index=models.Index(
                condition=models.Q(("is_answer", True)),
                fields=["word_list", "text"],
                name="answers",
            ),
        ),
        migrations.AddConstraint(
            model_name="word",
            constraint=models.UniqueConstraint(
                fields=("word_list", "text"), name="one_word_per_list"
            ),
        ),
        migrations.AddConstraint(
            model_name="word",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("is_answer", False),
                    models.Q(("is_blocked", False), ("is_removed", False)),
                    _connector="OR",
                ),
                name="answer_is_accepted_and_not_blocked",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["word_list", "board", "-points", "user", "valid_until"], name="board"
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["word_list", "board", "country", "-points", "user", "valid_until"],
                name="board_by_country",
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                fields=("user", "word_list", "board"), name="one_standing"
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(
                fields=("word_list", "word", "kind", "player"), name="one_report_per_player"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["player", "word_list", "mode", "day"], name="games_of_player"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["puzzle", "result", "guess_count"], name="results_of_puzzle"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                fields=("puzzle", "player"), name="one_game_per_puzzle"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                fields=("challenge", "player"), name="one_game_per_challenge"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("mode", "daily"), ("puzzle__isnull", False)),
                    models.Q(models.Q(("mode", "daily"), _negated=True), ("puzzle__isnull", True)),
                    _connector="OR",
                ),
                name="only_daily_games_have_a_puzzle",
            ),
        ),
        migrations.AddConstraint(
            model_name="dailypuzzle",
            constraint=models.UniqueConstraint(
                fields=("word_list", "date"), name="one_puzzle_a_day"
            ),
        ),
    ]
