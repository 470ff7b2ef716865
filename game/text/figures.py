"""Numbers, times and dates."""

from datetime import date, datetime

from game.text import cldr, languages
from game.text.catalogue import LEFT_TO_RIGHT_MARK, _, language, with_own_signs


def number(value: float, decimals: int = 0) -> str:
    """With a real minus sign."""
    return with_own_signs(f"{value:z,.{decimals}f}")


def signed(value: float, decimals: int = 0) -> str:
    return (sign("+") if round(value, decimals) > 0 else "") + number(value, decimals)


def sign(mark: str) -> str:
    """It stays on the left of its digits, whichever way the words run."""
    return LEFT_TO_RIGHT_MARK + mark if language().is_right_to_left else mark


def percentage(share: float) -> str:
    return _("{number}%", number=number(100 * share))


def spoken(value: int) -> str:
    return _("minus {number}", number=-value) if value < 0 else number(value)


def duration(milliseconds: int) -> str:
    seconds = short_time(milliseconds)
    return clock_face(milliseconds) if seconds is None else _("{seconds}\u00a0s", seconds=number(seconds, 1))


def time_left(milliseconds: int) -> str:
    """In hours and minutes, rounded up."""
    hours, minutes = divmod(-(-milliseconds // 60_000), 60)
    if hours:
        return _("{hours}\u00a0h {minutes}\u00a0min", hours=hours, minutes=minutes)
    return _("{minutes}\u00a0min", minutes=minutes)


def day_name(day: date) -> str:
    return _own(cldr.DAYS)[day.month - 1].format(day=day.day, year=day.year)


def month_name(day: date) -> str:
    """With its year, as a heading."""
    return _own(cldr.MONTHS)[day.month - 1].format(year=day.year)


def weekday_name(weekday: int) -> str:
    """In a letter or two. Monday is 0."""
    return _own(cldr.WEEKDAYS)[weekday]


def calendar_weekdays() -> tuple[str, ...]:
    """The heads of a calendar's columns, from the day on which the player's region starts its week."""
    return tuple(weekday_name((languages.first_weekday() + column) % 7) for column in range(7))


def calendar_column(day: date) -> int:
    return (day.weekday() - languages.first_weekday()) % 7


def _own(names: dict[str, str]) -> list[str]:
    return names[language().tag].split("|")


def moment_name(moment: datetime) -> str:
    time = f"{moment.hour}:{moment.minute:02}"
    return _("{day}, {time}", day=day_name(moment.date()), time=time)


def clock_face(milliseconds: int) -> str:
    """`0:42`. It rounds up, so a time that missed a limit never reads as that limit."""
    minutes, seconds = divmod(-(-milliseconds // 1_000), 60)
    return f"{minutes}:{seconds:02}"


def short_time(milliseconds: int) -> float | None:
    """Seconds, rounded up to a tenth. None for a time so long that the clock's face reads better."""
    tenths = -(-milliseconds // 100)
    return tenths / 10 if tenths < 1_000 else None
