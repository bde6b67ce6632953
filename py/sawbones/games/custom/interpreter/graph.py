"""What can lead to what, so that rules which could run for ever, or too long, are refused."""

from collections import defaultdict

MOST_WORK = 20_000  # in words of formulas and steps, for anything that one rule sets off
DEEPEST = 40


class Endless(Exception):
    def __init__(self, path: list[str], is_a_circle: bool) -> None:
        self.path, self.is_a_circle = path, is_a_circle


class Graph:
    """A node is a part's id, a formula, some steps, an occasion, or a mark that starts with `~`."""

    def __init__(self) -> None:
        self.leads_to: defaultdict[str, list[str]] = defaultdict(list)
        self.weight: dict[str, int] = {}
        self.times: dict[str, int] = {}  # how often a node may repeat all that it leads to
        self._known: dict[str, tuple[int, int, frozenset[str]]] = {}

    def cost(self, node: str) -> int:
        return self._explore(node, [])[0]

    def reach(self, node: str) -> frozenset[str]:
        return self._explore(node, [])[2]

    def excuse(self, nodes: list[str]) -> None:
        """Cut some nodes off, so that a mistake is not found again through all that use them."""
        self._known.update(dict.fromkeys(nodes, (0, 0, frozenset())))

    def _explore(self, node: str, path: list[str]) -> tuple[int, int, frozenset[str]]:
        if node in self._known:
            return self._known[node]
        if node in path:
            raise Endless([*path[path.index(node) :], node], is_a_circle=True)
        if len(path) > DEEPEST:
            raise Endless(path, is_a_circle=False)
        onward = [self._explore(other, [*path, node]) for other in self.leads_to.get(node, ())]
        cost = self.weight.get(node, 1) + self.times.get(node, 1) * sum(c for c, _, _ in onward)
        depth = 1 + max((depth for _, depth, _ in onward), default=0)
        if cost > MOST_WORK or depth > DEEPEST:
            raise Endless([*path, node], is_a_circle=False)
        self._known[node] = cost, depth, frozenset([node]).union(*(each[2] for each in onward))
        return self._known[node]
