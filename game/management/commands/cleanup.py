from argparse import ArgumentParser
from typing import Any

from game.management.base import GameCommand
from game.services import cleanup


class Command(GameCommand):
    help = "Clear long-idle guests, and all that has expired or is unused. Members keep every game."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            default=cleanup.GUEST_IDLE_DAYS,
            help="how long a guest must have been idle (default: %(default)s)",
        )

    def handle(self, *, days: int, **options: Any) -> str:
        guests = cleanup.clean_up(idle_days=days)
        return f"Cleared what had expired, and {guests} guests who were idle for {days} days."
