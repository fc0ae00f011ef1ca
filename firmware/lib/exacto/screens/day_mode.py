"""Today's boards, as the arguments of a `Mode`. Here they cost other devices no heap."""

from exacto.words import message

TODAY: dict = {
    "rules": "daily.Daily",
    "icon": "today",
    "caption": message("Today"),
    "bar": "day_bar.DayBar",
    "set_up": "menus.today",
    "screens": {
        "play.reveal": "play.day_reveal",
        "play.winner": "menus.today",
        "play.standings": "menus.today",
    },
    "lesson": "today",
    "needs": "calendar",
}
