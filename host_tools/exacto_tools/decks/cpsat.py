"""The problem of `find_fronts`, put to OR-Tools CP-SAT. Only the benchmark uses it.

It takes the pixels to be square.
"""

from collections.abc import Sequence
from itertools import combinations
from math import isqrt

from ortools.sat.python.cp_model import FEASIBLE, OPTIMAL, CpModel, CpSolver, Domain, IntVar

from exacto.rules.deck import CIRCLES
from exacto_tools.decks.layout import Point
from exacto_tools.decks.problem import PIXEL, Problem


class FrontModel:
    """Each pair's squared distance takes one role: the answer to one distance, or a safe miss."""

    def __init__(self, problem: Problem, distances: Sequence[int]) -> None:
        self._model = model = CpModel()
        self._inset = problem.circle_inset
        across, down = problem.span(self._inset)
        self._xs = xs = [model.new_int_var(0, across, f"x{n}") for n in range(CIRCLES)]
        self._ys = ys = [model.new_int_var(0, down, f"y{n}") for n in range(CIRCLES)]
        # Break the symmetry: the first four circles take a quadrant each, the rest go in order.
        for n in range(4):
            model.add(2 * xs[n] > across if n & 1 else 2 * xs[n] < across)
            model.add(2 * ys[n] > down if n & 2 else 2 * ys[n] < down)
        for n in range(4, CIRCLES - 1):
            model.add(ys[n] <= ys[n + 1])

        roles = _squares_by_role(problem, distances, across**2 + down**2)
        any_role = Domain.from_values([square for role in roles for square in role])
        domains = [Domain.from_values(role) for role in roles]
        choices = []
        for a, b in combinations(range(CIRCLES), 2):
            squared = model.new_int_var_from_domain(any_role, f"d{a}{b}")
            model.add(
                squared == self._square(xs[a], xs[b], across) + self._square(ys[a], ys[b], down)
            )
            takes = [model.new_bool_var("") for _ in domains]
            model.add_exactly_one(takes)
            for taken, domain in zip(takes, domains, strict=True):
                model.add_linear_expression_in_domain(squared, domain).only_enforce_if(taken)
            choices.append(takes)
        for role in range(len(distances)):
            model.add_exactly_one(takes[role] for takes in choices)

    def _square(self, a: IntVar, b: IntVar, most: int) -> IntVar:
        step = self._model.new_int_var(0, most, "")
        self._model.add_abs_equality(step, a - b)
        square = self._model.new_int_var(0, most**2, "")
        self._model.add_multiplication_equality(square, step, step)
        return square

    def solve(self, seconds: float) -> list[Point] | None:
        """The first front found, or None if time runs out."""
        solver = CpSolver()
        solver.parameters.max_time_in_seconds = seconds
        # One worker with no linear relaxation spends less processor time here than the
        # portfolio of eight does, and products beat tables of squares.
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = 0
        if solver.solve(self._model) not in (OPTIMAL, FEASIBLE):
            return None
        return [
            (solver.value(x) + self._inset, solver.value(y) + self._inset)
            for x, y in zip(self._xs, self._ys, strict=True)
        ]


def _squares_by_role(problem: Problem, distances: Sequence[int], most: int) -> list[list[int]]:
    """The squared distances that answer each hole distance, then those that miss them all."""
    roles: list[list[int]] = [[] for _ in range(len(distances) + 1)]
    for square in range(most + 1):
        apart = isqrt(square * PIXEL**2)
        near = [at for at, d in enumerate(distances) if abs(apart - d) < problem.margin]
        if apart < problem.closest:
            continue
        if not near:
            roles[-1].append(square)
        elif len(near) == 1 and abs(apart - distances[near[0]]) <= problem.tolerance:
            roles[near[0]].append(square)
    return roles
