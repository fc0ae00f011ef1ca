from flash.isolation import computer, exacto  # noqa: F401
