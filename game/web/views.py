"""Which view draws each route's screen. A module is imported when it is first needed."""

from collections.abc import Callable
from typing import Never

from game.app.shell import routes
from game.web.kit.controls import Send
from game.web.kit.view import View


def view_of(route: routes.Route) -> Callable[[Send], View[Never]]:
    match route:
        case routes.ToStart() | routes.ToLink():
            from game.web.start.start import StartView

            return StartView
        case (
            routes.ToGame()
            | routes.ToGuide()
            | routes.ToLesson()
            | routes.ToRun()
            | routes.ToRetry()
            | routes.ToTurn()
        ):
            from game.web.play.play import PlayView

            return PlayView
        case routes.ToLadder():
            from game.web.start.ladder import LadderView

            return LadderView
        case routes.ToRules():
            from game.web.start.rules import RulesView

            return RulesView
        case routes.ToResult():
            from game.web.result.result import ResultView

            return ResultView
        case routes.ToReview():
            from game.web.review.review import ReviewView

            return ReviewView
        case routes.ToLearn():
            from game.web.learn.learn import LearnView

            return LearnView
        case routes.ToRunEnd():
            from game.web.learn.run_end import RunEndView

            return RunEndView
        case routes.ToPeople():
            from game.web.friends.people import PeopleView

            return PeopleView
        case routes.ToFriend():
            from game.web.friends.friend import FriendView

            return FriendView
        case routes.ToFriends():
            from game.web.friends.friends import FriendsView

            return FriendsView
        case routes.ToStandings():
            from game.web.friends.standings import StandingsView

            return StandingsView
        case routes.ToParty():
            from game.web.friends.party import PartyView

            return PartyView
        case routes.ToNaming():
            from game.web.friends.naming import NamingView

            return NamingView
        case routes.ToSharing():
            from game.web.friends.sharing import SharingView

            return SharingView
        case routes.ToBackup():
            from game.web.records.backup import BackupView

            return BackupView
        case routes.ToRecords():
            from game.web.records.records import RecordsView

            return RecordsView
        case routes.ToCalendar():
            from game.web.records.calendar import CalendarView

            return CalendarView
        case routes.ToSettings():
            from game.web.settings.settings import SettingsView

            return SettingsView
        case routes.ToHouseRules():
            from game.web.settings.house_rules import HouseRulesView

            return HouseRulesView
        case routes.ToKeys():
            from game.web.settings.keys import KeysView

            return KeysView
        case routes.ToQuestion():
            from game.web.shell.question import QuestionView

            return QuestionView
        case routes.ToCrash():
            from game.web.shell.crash import CrashView

            return CrashView
    raise LookupError(f"No view draws {type(route).__name__}.")
