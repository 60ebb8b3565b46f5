import random
from itertools import combinations

import highspy
import pytest

from spacy_enhance.fusion import program as module
from spacy_enhance.fusion.program import Program


class Puzzle:
    """A random program, with its rules kept apart so that an answer can be judged without the solver."""

    def __init__(self, seed, size):
        pick = random.Random(seed)
        self.choices = range(size)
        self.gains = [pick.uniform(-2, 1) for _ in self.choices]
        self.concepts = [{c: pick.randint(1, 5) for c in pick.sample(range(size), 3)} for _ in self.choices]
        self.needs = [(pick.randrange(size), pick.sample(self.choices, pick.randint(0, 2))) for _ in range(3)]
        self.rivals = [pick.sample(self.choices, 3) for _ in range(2)]
        self.limits = [({n: pick.randint(1, 20) for n in self.choices}, 3 * size) for _ in range(size // 4)]

    def solve(self, gap=0.0):
        program = Program()
        for choice in self.choices:
            program.add(choice, self.gains[choice], self.concepts[choice])
        for need in self.needs:
            program.needs(*need)
        for rivals in self.rivals:
            program.exclusive(rivals)
        for limit in self.limits:
            program.limit(*limit)
        return program.solve(gap)

    def allows(self, chosen):
        return (
            all(choice not in chosen or set(options) & set(chosen) for choice, options in self.needs)
            and all(len(set(rivals) & set(chosen)) <= 1 for rivals in self.rivals)
            and all(sum(costs[n] for n in chosen) <= budget for costs, budget in self.limits)
        )

    def worth(self, chosen):
        covered = (max((self.concepts[n].get(c, 0) for n in chosen), default=0) for c in self.choices)
        return sum(covered) + sum(self.gains[n] for n in chosen)

    def best(self):
        subsets = (subset for n in range(len(self.choices) + 1) for subset in combinations(self.choices, n))
        return max(map(self.worth, filter(self.allows, subsets)))


@pytest.mark.parametrize("gap", [0.0, 2.0])
@pytest.mark.parametrize("seed", range(20))
def test_the_answer_is_as_good_as_brute_force(seed, gap):
    puzzle = Puzzle(seed, 9)
    chosen = puzzle.solve(gap)
    assert puzzle.allows(chosen)
    assert puzzle.worth(chosen) >= puzzle.best() - gap - 1e-6
    assert chosen == sorted(chosen)


def test_a_program_stopped_at_the_node_limit_gives_a_feasible_answer(monkeypatch):
    statuses, run = [], highspy.Highs.run

    def noting(solver):
        status = run(solver)
        statuses.append(solver.getModelStatus())
        return status

    monkeypatch.setattr(highspy.Highs, "run", noting)
    monkeypatch.setitem(module.HIGHS_OPTIONS, "mip_max_nodes", 1)
    puzzle = Puzzle(0, 60)
    chosen = puzzle.solve()
    assert statuses == [highspy.HighsModelStatus.kSolutionLimit]
    assert chosen and puzzle.allows(chosen)


def test_nothing_is_chosen_where_nothing_gains():
    program = Program()
    assert program.solve() == []
    program.add("loss", -1, {"worthless": 0})
    assert program.solve() == []


def test_a_host_program_can_solve_on_two_threads_before_and_after():
    def host():
        solver = highspy.Highs()
        solver.silent()
        solver.setOptionValue("threads", 2)
        solver.maximize(solver.addBinary())
        return solver.getModelStatus()

    puzzle = Puzzle(1, 9)
    try:
        assert host() == highspy.HighsModelStatus.kOptimal
        assert puzzle.worth(puzzle.solve()) == pytest.approx(puzzle.best())
        assert host() == highspy.HighsModelStatus.kOptimal
    finally:
        highspy.Highs.resetGlobalScheduler(True)  # later tests fork, which the host's threads would hang
