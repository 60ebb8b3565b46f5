"""The integer linear program of tree generation (Cheung and Penn, section 3.4), written once.

Equation 2 is a coverage objective: a word pays once, however many chosen edges hold it. The papers'
systems and the default summary differ only in the choices, weights and constraints that they give it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from typing import Generic, TypeVar

import highspy
import pulp

Choice = TypeVar("Choice", bound=Hashable)

# Work is bounded by nodes, never by seconds, so that every machine gives the same answer.
# The other options spare machinery that costs more than it saves on programs this small.
HIGHS_OPTIONS = {
    "presolve": "off",
    "mip_max_nodes": 200,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_detect_symmetry": False,
    "mip_allow_restart": False,
    "mip_pscost_minreliable": 0,
    "mip_find_analytic_centre": False,
    "mip_allow_cut_separation_at_nodes": False,
    "mip_pool_soft_limit": 1,
    "mip_heuristic_run_shifting": True,
    "simplex_scale_strategy": 0,
}


class Program(Generic[Choice]):
    """Yes-or-no choices, what they gain and the constraints between them. Choosing nothing is feasible.

    >>> program = Program()
    >>> program.add("storm", concepts={"storm": 3})
    >>> program.add("a big storm", concepts={"storm": 3, "big": 1})
    >>> program.add("flood", concepts={"flood": 2})
    >>> program.limit({"storm": 1, "a big storm": 3, "flood": 1}, 3)
    >>> program.solve()
    ['storm', 'flood']
    """

    def __init__(self) -> None:
        self.gains: dict[Choice, float] = {}
        self.offers: dict[Hashable, dict[Choice, float]] = defaultdict(dict)
        self.limits: list[tuple[Mapping[Choice, float], float]] = []

    def add(
        self, choice: Choice, gain: float = 0.0, concepts: Mapping[Hashable, float] | None = None
    ) -> None:
        """Offer a choice. Each concept pays once: the highest weight that a chosen choice gives it."""
        self.gains[choice] = gain
        for concept, weight in (concepts or {}).items():
            if weight > 0:
                self.offers[concept][choice] = weight

    def limit(self, costs: Mapping[Choice, float], budget: float) -> None:
        """The chosen ones cost no more than the budget."""
        self.limits.append((costs, budget))

    def exclusive(self, choices: Iterable[Choice]) -> None:
        """At most one of these is chosen."""
        if len(costs := dict.fromkeys(choices, 1)) > 1:
            self.limit(costs, 1)

    def needs(self, choice: Choice, options: Iterable[Choice]) -> None:
        """The choice is made only with at least one of the options; with none to offer, never."""
        if choice not in (costs := dict.fromkeys(options, -1)):
            self.limit(costs | {choice: 1}, 0)

    def solve(self, gap: float = 0.0) -> list[Choice]:
        """The best choices, in the order of adding; worth within `gap` of the optimum."""
        if not self.gains:
            return []
        problem = pulp.LpProblem("trees", pulp.LpMaximize)
        x = {choice: problem.add_variable(f"x{n:06}", 0, 1, "Integer") for n, choice in enumerate(self.gains)}
        gains, covers = dict(self.gains), []
        for n, (choices, weight) in enumerate(self._coverage().items()):
            if len(choices) == 1:
                gains[choices[0]] += weight
            else:
                z = problem.add_variable(f"z{n:06}", 0, 1)
                covers.append(weight * z)
                problem += z <= pulp.lpSum(x[choice] for choice in choices)
        problem += pulp.lpSum([gain * x[choice] for choice, gain in gains.items()] + covers)
        for costs, budget in self.limits:
            terms = (x[choice] if cost == 1 else cost * x[choice] for choice, cost in costs.items())
            problem += pulp.lpSum(terms) <= budget
        # HiGHS refuses to run after a solve with another thread count: the host program's, or ours.
        highspy.Highs.resetGlobalScheduler(True)
        with suppress(KeyError):  # PuLP 3 reads the values, then has no name for stopping at the node limit
            problem.solve(pulp.HiGHS(msg=False, threads=1, gapRel=0, gapAbs=gap, **HIGHS_OPTIONS))
        highspy.Highs.resetGlobalScheduler(True)
        return [choice for choice, variable in x.items() if (variable.value() or 0) > 0.5]

    def _coverage(self) -> dict[tuple[Choice, ...], float]:
        """What is gained by choosing any of each set of choices.

        Equation 2's inner maximum is a sum of steps: each weight's excess over the next lower one is
        gained if any choice offers at least that weight. Concepts with the same choices share a variable.
        """
        coverage: dict[tuple[Choice, ...], float] = defaultdict(float)
        for offers in self.offers.values():
            floor = 0.0
            for level in sorted(set(offers.values())):
                coverage[tuple(choice for choice, weight in offers.items() if weight >= level)] += (
                    level - floor
                )
                floor = level
        return coverage
