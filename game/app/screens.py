"""Which screen each route opens. A module is imported when it is first needed, to keep the start quick."""

from game.app.shell import routes
from game.app.shell.screen import Screen, Services


def build(route: routes.Route, services: Services) -> Screen | None:
    """None if the route's game is no longer there."""
    match route:
        case routes.ToStart():
            from game.app.start.start import StartScreen

            return StartScreen(route, services)
        case routes.ToLadder():
            from game.app.start.ladder import LadderScreen

            return LadderScreen(route, services)
        case routes.ToLink():
            if routes.names_puzzles(route.text):
                return build(routes.ToPuzzles(route.text), services)
            from game.app.start import offer

            return offer.build(route, services)
        case routes.ToRules():
            from game.app.start.rules import RulesScreen

            return RulesScreen(route, services)
        case routes.ToGame():
            from game.app.play import ordinary

            return ordinary.build(route, services)
        case routes.ToResult():
            from game.app.result import result

            return result.build(route, services)
        case routes.ToRetry():
            from game.app.review import retry

            return retry.build(route, services)
        case routes.ToReview():
            from game.app.review import review

            return review.build(route, services)
        case routes.ToLearn():
            from game.app.learn.learn import LearnScreen

            return LearnScreen(route, services)
        case routes.ToGuide():
            from game.app.learn import guide

            return guide.build(route, services)
        case routes.ToLesson():
            from game.app.learn import lesson

            return lesson.build(route, services)
        case routes.ToRun():
            from game.app.learn import run

            return run.build(route, services)
        case routes.ToRunEnd():
            from game.app.learn import run

            return run.build_end(route, services)
        case routes.ToPuzzles():
            from game.app.puzzles.day import PuzzlesScreen

            return PuzzlesScreen(route, services)
        case routes.ToPuzzle():
            from game.app.puzzles import puzzle

            return puzzle.build(route, services)
        case routes.ToFriend():
            from game.app.friends.friend import FriendScreen

            return FriendScreen(route, services)
        case routes.ToFriends():
            from game.app.friends.friends import FriendsScreen

            return FriendsScreen(route, services)
        case routes.ToStandings():
            from game.app.friends.standings import StandingsScreen

            return StandingsScreen(route, services)
        case routes.ToTwoPlayers():
            from game.app.friends.party import PartyScreen

            return PartyScreen(route, services)
        case routes.ToTurn():
            from game.app.friends import party

            return party.build_turn(route, services)
        case routes.ToAdding():
            from game.app.friends.adding import AddingScreen

            return AddingScreen(route, services)
        case routes.ToGroup():
            from game.app.friends import group

            return group.build(route, services)
        case routes.ToNaming() | routes.ToNewGroup() | routes.ToWhichGroup():
            from game.app.friends import naming

            return naming.build(route, services)
        case routes.ToSharing():
            from game.app.shell.sharer import SharingScreen

            return SharingScreen(route, services)
        case routes.ToBackup():
            from game.app.records.backup import BackupScreen

            return BackupScreen(route, services)
        case routes.ToRecords():
            from game.app.records.records import RecordsScreen

            return RecordsScreen(route, services)
        case routes.ToCalendar():
            from game.app.records.calendar import CalendarScreen

            return CalendarScreen(route, services)
        case routes.ToSettings():
            from game.app.settings.settings import SettingsScreen

            return SettingsScreen(route, services)
        case routes.ToLicences():
            from game.app.settings.settings import LicencesScreen

            return LicencesScreen(route, services)
        case routes.ToKeys():
            from game.app.settings.settings import KeysScreen

            return KeysScreen(route, services)
        case routes.ToHouseRules():
            from game.app.settings.house_rules import HouseRulesScreen

            return HouseRulesScreen(route, services)
        case routes.ToCredit():
            from game.app.settings.own_copy import CreditScreen

            return CreditScreen(route, services)
        case routes.ToQuestion():
            from game.app.shell.dialogs import QuestionScreen

            return QuestionScreen(route, services)
        case routes.ToCrash():
            from game.app.shell.dialogs import CrashScreen

            return CrashScreen(route, services)
    raise LookupError(f"No screen opens for {type(route).__name__}.")
