"""The modules that share one file on a drive. Any other module is a file of its own.

Each key is a file in `exacto/`. Importing any part of it loads all, so a group holds code that is
wanted at the same time.
"""

GROUPS = {
    # Start-up loads these in turn, and they stay.
    "basics": "archive words system.modules system.destination system.clock rules.setup",
    "logo": "draw.art draw.art_file draw.masthead draw.metrics draw.view",
    "scene": """
        draw.colours draw.hints draw.letters draw.scene draw.text screens.modes storage.journal
        storage.saves storage.settings
    """,
    "game": """
        rules.chance rules.closest rules.deal rules.dealer rules.deck rules.game rules.geometry
        rules.match rules.solo
    """,
    "loop": """
        app draw.match_bar draw.stage draw.table screens screens.menus screens.parts
        screens.play storage.saved_game storage.session system.animation system.attract
        system.autosave system.buttons system.cues system.idle system.pointing system.power
        widgets.ui
    """,
    # These come and go.
    "reading": """
        storage.checks storage.likeness storage.plain_text storage.setting_values
        storage.settings_file storage.toml_lines
    """,
    "card": "screens.title_card storage.setting_table",
    "title": "screens.menus.title",
    "games": "screens.games",
    "tiles": "screens.tiles widgets.grid adafruit_displayio_layout.layouts.grid_layout",
    "set_up": "screens.menus.new_match",
    "choices": "screens.menus.new_run screens.menus.seat screens.menus.start_over",
    "pause": "screens.play.pause",
    "turn": """
        screens.play.handover screens.play.turn screens.waiting rules.robot draw.tried
        widgets.picker
    """,
    "reveal": "screens.play.reveal screens.telling widgets.verdict draw.cheer",
    "lay_on": "draw.card draw.lay_on",
    "miss": "draw.miss draw.loupe",
    "showdown": "screens.play.showdown",
    "run": "screens.play.next_board draw.run_bar",
    "run_over": "screens.play.run_over",
    "scores": "screens.play.standings screens.play.your_eye screens.scoreboard",
    "podium": "screens.play.winner screens.menus.top_ten widgets.podium",
    "how_to": "screens.menus.how_to",
    "notices": "screens.menus.notice screens.play.still_there system.holds",
    "lists": "screens.menus.language screens.play.initials screens.menu screens.wheel",
    "staff": """
        screens.staff.counts screens.staff.new_pin screens.staff.rename screens.staff.test_card
        screens.staff.unlock
    """,
    "operator": "screens.staff.operator screens.staff.remove_score screens.staff.reset_scores",
    "rect": "adafruit_display_shapes.rect",
    "roundrect": "adafruit_display_shapes.roundrect",
    "replay": "storage.replay",
    "halted": "screens.halted draw.bare_text system.tracebacks",
}
