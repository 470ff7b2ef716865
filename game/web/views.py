"""Which view draws each route's screen. A module is imported when it is first needed."""
# ruff: noqa: N813

from collections.abc import Callable
from typing import Never

from game.app.shell import routes
from game.web.kit.controls import Send
from game.web.kit.view import View


def view_of(route: routes.Route) -> Callable[[Send], View[Never]]:
    view: Callable[[Send], View[Never]]
    match route:
        case routes.ToStart() | routes.ToLink():
            from game.web.start import StartView as view
        case (
            routes.ToGame()
            | routes.ToGuide()
            | routes.ToLesson()
            | routes.ToRun()
            | routes.ToRetry()
            | routes.ToTurn()
        ):
            from game.web.play import PlayView as view
        case routes.ToLadder():
            from game.web.start import LadderView as view
        case routes.ToRules():
            from game.web.start import RulesView as view
        case routes.ToResult():
            from game.web.result import ResultView as view
        case routes.ToReview():
            from game.web.review import ReviewView as view
        case routes.ToLearn():
            from game.web.learn import LearnView as view
        case routes.ToRunEnd():
            from game.web.learn import RunEndView as view
        case routes.ToPuzzles():
            from game.web.puzzles import PuzzlesView as view
        case routes.ToPuzzle():
            from game.web.puzzles import PuzzleView as view
        case routes.ToFriend():
            from game.web.friends import FriendView as view
        case routes.ToFriends():
            from game.web.friends import FriendsView as view
        case routes.ToStandings():
            from game.web.friends import StandingsView as view
        case routes.ToTwoPlayers():
            from game.web.friends import PartyView as view
        case routes.ToAdding():
            from game.web.friends import AddingView as view
        case routes.ToGroup():
            from game.web.friends import GroupView as view
        case routes.ToNaming() | routes.ToNewGroup() | routes.ToWhichGroup():
            from game.web.friends import NamingView as view
        case routes.ToSharing():
            from game.web.friends import SharingView as view
        case routes.ToBackup():
            from game.web.records import BackupView as view
        case routes.ToRecords():
            from game.web.records import RecordsView as view
        case routes.ToCalendar():
            from game.web.records import CalendarView as view
        case routes.ToSettings():
            from game.web.settings import SettingsView as view
        case routes.ToHouseRules():
            from game.web.settings import HouseRulesView as view
        case routes.ToCredit():
            from game.web.settings import CreditView as view
        case routes.ToLicences():
            from game.web.settings import LicencesView as view
        case routes.ToKeys():
            from game.web.settings import KeysView as view
        case routes.ToQuestion():
            from game.web.shell import QuestionView as view
        case routes.ToCrash():
            from game.web.shell import CrashView as view
        case _:
            raise LookupError(f"No view draws {type(route).__name__}.")
    return view
