"""Which view draws each route's screen. A module is imported when it is first needed."""

from collections.abc import Callable
from typing import Never

from game.app.shell import routes
from game.web.kit.controls import Send
from game.web.kit.view import View


def view_of(route: routes.Route) -> Callable[[Send], View[Never]]:
    match route:
        case routes.ToStart() | routes.ToLink():
            from game.web.start import StartView

            return StartView
        case (
            routes.ToGame()
            | routes.ToGuide()
            | routes.ToLesson()
            | routes.ToRun()
            | routes.ToRetry()
            | routes.ToTurn()
        ):
            from game.web.play import PlayView

            return PlayView
        case routes.ToLadder():
            from game.web.start import LadderView

            return LadderView
        case routes.ToRules():
            from game.web.start import RulesView

            return RulesView
        case routes.ToResult():
            from game.web.result import ResultView

            return ResultView
        case routes.ToReview():
            from game.web.review import ReviewView

            return ReviewView
        case routes.ToLearn():
            from game.web.learn import LearnView

            return LearnView
        case routes.ToRunEnd():
            from game.web.learn import RunEndView

            return RunEndView
        case routes.ToPuzzles():
            from game.web.puzzles import PuzzlesView

            return PuzzlesView
        case routes.ToPuzzle():
            from game.web.puzzles import PuzzleView

            return PuzzleView
        case routes.ToFriend():
            from game.web.friends import FriendView

            return FriendView
        case routes.ToFriends():
            from game.web.friends import FriendsView

            return FriendsView
        case routes.ToStandings():
            from game.web.friends import StandingsView

            return StandingsView
        case routes.ToTwoPlayers():
            from game.web.friends import PartyView

            return PartyView
        case routes.ToAdding():
            from game.web.friends import AddingView

            return AddingView
        case routes.ToGroup():
            from game.web.friends import GroupView

            return GroupView
        case routes.ToNaming() | routes.ToNewGroup() | routes.ToWhichGroup():
            from game.web.friends import NamingView

            return NamingView
        case routes.ToSharing():
            from game.web.friends import SharingView

            return SharingView
        case routes.ToBackup():
            from game.web.records import BackupView

            return BackupView
        case routes.ToRecords():
            from game.web.records import RecordsView

            return RecordsView
        case routes.ToCalendar():
            from game.web.records import CalendarView

            return CalendarView
        case routes.ToSettings():
            from game.web.settings import SettingsView

            return SettingsView
        case routes.ToHouseRules():
            from game.web.settings import HouseRulesView

            return HouseRulesView
        case routes.ToCredit():
            from game.web.settings import CreditView

            return CreditView
        case routes.ToLicences():
            from game.web.settings import LicencesView

            return LicencesView
        case routes.ToKeys():
            from game.web.settings import KeysView

            return KeysView
        case routes.ToQuestion():
            from game.web.shell import QuestionView

            return QuestionView
        case routes.ToCrash():
            from game.web.shell import CrashView

            return CrashView
    raise LookupError(f"No view draws {type(route).__name__}.")
