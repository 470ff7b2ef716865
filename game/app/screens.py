"""Which screen each route opens. A module is imported when it is first needed, to keep the start quick."""

from game.app.shell import dialogs, routes
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services


def build(frame: Frame, services: Services) -> Screen | None:
    """None if the route's game is no longer there."""
    match route := frame.route:
        case routes.ToStart():
            from game.app.start import start

            return start.build(frame, route, services)
        case routes.ToLadder():
            from game.app.start import ladder

            return ladder.build(frame, route, services)
        case routes.ToLink():
            if routes.names_puzzles(route.text):
                return build(frame._replace(route=routes.ToPuzzles(route.text)), services)
            from game.app.start import offer

            return offer.build(frame, route, services)
        case routes.ToRules():
            from game.app.start import rules

            return rules.build(frame, route, services)
        case routes.ToGame():
            from game.app.play import ordinary

            return ordinary.build(frame, route, services)
        case routes.ToResult():
            from game.app.result import result

            return result.build(frame, route, services)
        case routes.ToRetry():
            from game.app.review import retry

            return retry.build(frame, route, services)
        case routes.ToReview():
            from game.app.review import review

            return review.build(frame, route, services)
        case routes.ToLearn():
            from game.app.learn import learn

            return learn.build(frame, route, services)
        case routes.ToGuide():
            from game.app.learn import guide

            return guide.build(frame, route, services)
        case routes.ToLesson():
            from game.app.learn import lesson

            return lesson.build(frame, route, services)
        case routes.ToRun():
            from game.app.learn import run

            return run.build(frame, route, services)
        case routes.ToRunEnd():
            from game.app.learn import run

            return run.build_end(frame, route, services)
        case routes.ToPuzzles():
            from game.app.puzzles import day

            return day.build(frame, route, services)
        case routes.ToPuzzle():
            from game.app.puzzles import puzzle

            return puzzle.build(frame, route, services)
        case routes.ToFriend():
            from game.app.friends import friend

            return friend.build(frame, route, services)
        case routes.ToFriends():
            from game.app.friends import friends

            return friends.build(frame, route, services)
        case routes.ToStandings():
            from game.app.friends import standings

            return standings.build(frame, route, services)
        case routes.ToTwoPlayers() | routes.ToTurn():
            from game.app.friends import party

            return party.build(frame, route, services)
        case routes.ToAdding():
            from game.app.friends import adding

            return adding.build(frame, route, services)
        case routes.ToGroup():
            from game.app.friends import group

            return group.build(frame, route, services)
        case routes.ToNaming() | routes.ToNewGroup() | routes.ToWhichGroup():
            from game.app.friends import naming

            return naming.build(frame, route, services)
        case routes.ToSharing():
            from game.app.shell import sharer

            return sharer.SharingScreen(frame, route, services.device.exports)
        case routes.ToBackup():
            from game.app.records import backup

            return backup.build(frame, route, services)
        case routes.ToRecords():
            from game.app.records import records

            return records.build(frame, route, services)
        case routes.ToCalendar():
            from game.app.records import calendar

            return calendar.build(frame, route, services)
        case routes.ToSettings() | routes.ToLicences():
            from game.app.settings import settings

            return settings.build(frame, route, services)
        case routes.ToHouseRules():
            from game.app.settings import house_rules

            return house_rules.build(frame, route, services)
        case routes.ToCredit():
            from game.app.settings import own_copy

            return own_copy.build(frame, route, services)
        case routes.ToKeys():
            from game.app.settings import settings

            return settings.KeysScreen(frame)
        case routes.ToQuestion():
            return dialogs.QuestionScreen(frame, route)
        case routes.ToCrash():
            return dialogs.build_crash(frame, route, services)
    raise LookupError(f"No screen opens for {type(route).__name__}.")
