"""Scores, and how good each player's eye is. After a game, it offers another."""

from exacto.devices import BACK, OK
from exacto.draw.colours import GOLD, GREY, PANEL, WHITE
from exacto.draw.scene import Scene
from exacto.draw.text import RIGHT
from exacto.rules.geometry import rounded
from exacto.screens import Go, Screen


class Standings(Screen):
    def enter(self) -> Scene:
        art = self.app.art
        game = self.game = self.app.session().game
        self.in_game = not game.over
        scene = Scene(art)
        cell = 6 * art.unit
        left = max(2, art.width // 2 - 11 * cell)
        right = art.width - left
        columns = (left + 5 * cell, scene.middle + 5 * cell // 2, right)
        pitch = (art.height - 2 * art.bar) // 7
        y = art.height // 2 - pitch * len(game.seats) // 2
        scene.heading("Your eye" if game.solo else "Final scores" if game.over else "Standings")
        if game.solo:
            y += pitch
            scene.face(game.seats, 0, scene.middle, art.height * 32 // 100, True)
        for words, x in zip(("won", "1st go", "error"), columns):
            scene.text(words, x, y, GREY, RIGHT)
        for player in sorted(range(len(game.seats)), key=lambda one: (-game.scores[one], one)):
            eye = game.eyes[player]
            scene.box(left, y + pitch // 2, right - left, 1, PANEL)
            y += pitch
            scene.face(game.seats, player, left + cell, y)
            figures = ["%d" % eye.right, "-", "-"]
            if eye.guesses:
                figures[1] = "%d%%" % rounded(100 * eye.firsts_right, eye.firsts)
                figures[2] = "%d.%dmm" % divmod(rounded(eye.error, eye.guesses), 10)
            leads = 0 < game.scores[player] == max(game.scores)
            for words, x in zip(figures, columns):
                scene.text(words, x, y, GOLD if leads else WHITE, RIGHT)
        if game.over:
            scene.hints(self.app.device.labels, "Again" if game.solo else "Rematch", "Menu")
        else:
            scene.hints(self.app.device.labels, None, "Back")
        return scene

    def handle(self, button: int) -> Go | None:
        if button not in (OK, BACK):
            return None
        if not self.game.over:
            return Go("pause")
        if button == BACK:
            return Go("title")
        session = self.app.session()
        if self.game.solo:
            session.start_run()
        else:
            session.start_match()
        return Go("handover")
