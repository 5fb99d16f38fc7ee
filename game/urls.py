from datetime import date

from django.urls import path, register_converter
from django.urls.converters import IntConverter

from game.views import guest_name, hidden_words
from game.views.coach import any_game, review
from game.views.groups import (
    challenges,
    chat,
    invitations,
    leaderboard,
    league_language,
    leagues,
    membership,
    roster_login,
    rosters,
    seasons,
)
from game.views.live import hosting, joining, polls, results
from game.views.live.playing import LiveView
from game.views.play import archive, end_panel, pages
from game.views.players import downloads, imported_stats, stats
from game.views.sets import making, playing, pupil, report, report_csv


class MonthConverter:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(f"{value}-01")

    def to_url(self, value: date) -> str:
        return f"{value:%Y-%m}"


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # Django does not guard a foreign key against a number too big for it.


register_converter(MonthConverter, "month")
register_converter(IdConverter, "id")

urlpatterns = [
    path("", pages.DailyView.as_view(), name="today"),
    path("daily/<int:day>/", pages.DailyView.as_view(), name="daily"),
    path("practice/", pages.PracticeView.as_view(), name="practice"),
    path("game/<int:game_id>/", pages.GameView.as_view(), name="game"),
    path("game/<int:game_id>/extras/", end_panel.extras, name="result_extras"),
    path("game/<int:game_id>/rating/", end_panel.rating, name="rating"),
    path("game/<int:game_id>/review/", review.review, name="review"),
    path("review/", any_game.any_game, name="any_review"),
    path("help/", pages.how_to_play, name="help"),
    path("archive/", archive.archive, name="archive"),
    path("stats/", stats.statistics, name="stats"),
    path("stats/import/", imported_stats.import_record, name="import_record"),
    path("download/everything.json", downloads.everything, name="download_everything"),
    path("download/games.csv", downloads.games, name="download_games"),
    path("leaderboard/", leaderboard.leaderboard, name="leaderboard"),
    path("hide-words/", hidden_words.switch, name="hide_words"),
    path("challenges/new/", challenges.new_challenge, name="new_challenge"),
    path("challenges/<str:token>/", pages.ChallengeView.as_view(), name="challenge"),
    path("challenges/<str:token>/delete/", challenges.delete_challenge, name="delete_challenge"),
    path("challenges/<str:token>/name/", challenges.give_name, name="name_challenger"),
    path("sets/", making.my_sets, name="sets"),
    path("sets/new/", making.new_set, name="new_set"),
    path("sets/<id:set_id>/edit/", making.edit_set, name="edit_set"),
    path("sets/<id:set_id>/close/", making.close_set, name="close_set"),
    path("sets/<id:set_id>/delete/", making.delete_set, name="delete_set"),
    path("sets/play/<str:token>/", playing.play_set, name="play_set"),
    path("sets/play/<str:token>/results/", playing.results, name="set_results"),
    path("who-is-playing/", guest_name.who_is_playing, name="who_is_playing"),
    path("sets/words/<str:token>/", pages.SetWordView.as_view(), name="set_word"),
    path("sets/<id:set_id>/", report.report, name="set_report"),
    path("sets/<id:set_id>/changes/", report.changes, name="set_changes"),
    path("sets/<id:set_id>/missed/", report.set_from_missed, name="set_from_missed"),
    path("sets/<id:set_id>/report.csv", report_csv.download, name="set_csv"),
    path("sets/<id:set_id>/players/<id:player_id>/", pupil.pupil, name="set_pupil"),
    path("join/", joining.join, name="join"),
    path("live/", results.my_rounds, name="live_rounds"),
    path("live/new/", hosting.new_round, name="new_live_round"),
    path("live/<id:round_id>/", LiveView.as_view(), name="live_round"),
    path("live/<id:round_id>/host/", hosting.host_screen, name="live_host"),
    path("live/<id:round_id>/again/", hosting.other_words, name="live_other_words"),
    path("live/<id:round_id>/room/", hosting.room, name="live_room"),
    path("live/<id:round_id>/changes/", polls.changes, name="live_changes"),
    path("live/<id:round_id>/progress/", polls.progress, name="live_progress"),
    path("live/<id:round_id>/leave/", joining.leave, name="leave_live_round"),
    path("live/<id:round_id>/results/", results.results, name="live_results"),
    path("live/<id:round_id>/delete/", results.delete, name="delete_live_round"),
    path("leagues/", leagues.my_leagues, name="leagues"),
    path("leagues/new/", membership.new_league, name="new_league"),
    path("leagues/join/<str:token>/", invitations.join_league, name="join_league"),
    path("leagues/<id:league_id>/", leagues.league, name="league"),
    path("leagues/<id:league_id>/changes/", leagues.league_changes, name="league_changes"),
    path("leagues/<id:league_id>/day/<id:day>/", seasons.league_day, name="league_day"),
    path(
        "leagues/<id:league_id>/language/", league_language.choose_language, name="league_language"
    ),
    path("leagues/<id:league_id>/chat/", chat.manage_chat, name="league_chat"),
    path("leagues/<id:league_id>/chat/status/", chat.chat_status, name="chat_status"),
    path("leagues/<id:league_id>/chat/named/", chat.choose_to_be_named, name="named_in_chat"),
    path("leagues/<id:league_id>/play-hard/", leagues.play_hard, name="play_hard"),
    path("leagues/<id:league_id>/manage/", membership.manage_league, name="manage_league"),
    path("leagues/<id:league_id>/leave/", membership.leave_league, name="leave_league"),
    path("leagues/<id:league_id>/roster/", rosters.roster, name="roster"),
    path(
        "leagues/<id:league_id>/roster/<id:member_id>/", rosters.roster_member, name="roster_member"
    ),
    path("leagues/<id:league_id>/cards/", rosters.print_cards, name="roster_cards"),
    path("leagues/<id:league_id>/cards/<id:member_id>/", rosters.print_cards, name="roster_card"),
    path("names/<str:token>/", roster_login.roster_names, name="roster_names"),
    path("names/<str:token>/<id:member_id>/", roster_login.secret_login, name="secret_login"),
    path("card/<id:member_id>/<str:signature>/", roster_login.card_login, name="card_login"),
    path("next-player/", roster_login.next_player, name="next_player"),
    path("leagues/<id:league_id>/<month:month>/", seasons.season, name="season"),
    path("leagues/<id:league_id>/<month:month>.csv", seasons.season_csv, name="season_csv"),
]
