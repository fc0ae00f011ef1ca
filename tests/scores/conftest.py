from flash.isolation import computer, exacto  # noqa: F401
from scores.cafe import calendar  # noqa: F401
