"""Shrinks a kernel for as long as it still fails. Many candidates share one build."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tree import Node

CANDIDATES_IN_A_BUILD = 8

Edit = tuple[Node, Node]  # a node, and what takes its place


def edits_of(node: Node) -> Iterator[Edit]:
    for simpler in node.simpler():
        yield node, simpler
    for number, child in enumerate(node.children):
        if f"@{number}" in node.template:
            yield from edits_of(child)


def edited(node: Node, edits: dict[Node, Node]) -> Node:
    if node in edits:
        return edited(edits[node], edits)
    children = tuple(edited(child, edits) for child in node.children)
    return node if children == node.children else replace(node, children=children)


def describe(edit: Edit) -> tuple[str, str]:
    return str(edit[0]), str(edit[1])


def reduce(tree: Node, still_fail: Callable[[Sequence[Node]], list[bool]]) -> Node:
    """Tries the edits that remove most first, and none again that once made the failure go away."""
    refused: set[tuple[str, str]] = set()
    while True:
        edits = [edit for edit in edits_of(tree) if describe(edit) not in refused]
        edits = sorted(edits, key=lambda edit: len(str(edit[1])) - len(str(edit[0])))[:CANDIDATES_IN_A_BUILD]
        if not edits:
            return tree
        verdicts = still_fail([edited(tree, dict([edit])) for edit in edits])
        refused |= {describe(edit) for edit, fails in zip(edits, verdicts, strict=True) if not fails}
        if kept := [edit for edit, fails in zip(edits, verdicts, strict=True) if fails]:
            together = edited(tree, dict(reversed(kept)))
            tree = together if len(kept) == 1 or still_fail([together])[0] else edited(tree, dict(kept[:1]))
