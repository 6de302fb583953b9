"""Finds the code that only tries the classes out, as the handout asks at its first milestones."""

import ast

from grader.style.files import Piece, names_in, variables_in, walk


def loose_try_outs(
    top: Piece, functions: list[Piece], classes: set[str], asking: set[str]
) -> set[ast.stmt]:
    """Return the top-level statements about cards, decks or hands that no game uses."""
    nodes = {statement: walk([statement]) for statement in top.body}
    uses = {statement: variables_in(nodes[statement]) for statement in top.body}
    playing = {statement for statement in top.body if asking & names_in(nodes[statement])}
    objects = set[str]()
    for statement in top.body:
        if any(name in classes or name in objects for name in uses[statement]):
            objects |= variables_in(nodes[statement], ast.Store)
    game = {name for statement in playing for name in uses[statement]}
    for function in functions if objects else ():
        game |= _outer_variables(function) - classes
    for statement in [*reversed(top.body), *top.body]:
        if uses[statement] & game & objects:
            playing.add(statement)
            game |= uses[statement]
    about_cards = classes | objects
    calling = (s for s in top.body if any(isinstance(node, ast.Call) for node in nodes[s]))
    return {statement for statement in calling if uses[statement] & about_cards} - playing


def keeps_to_itself(function: Piece, classes: set[str], shared: set[str]) -> bool:
    """Tell whether a function makes its own cards or hands, and nothing comes of them."""
    if function.parameters or not function.mentions & classes:
        return False
    takes = any(not name.isupper() for name in _outer_variables(function) & shared)
    gives = any(isinstance(node, ast.Global | ast.Return) for node in function.nodes)
    return not takes and not gives


def _outer_variables(function: Piece) -> set[str]:
    own = variables_in(function.nodes, ast.Store) | function.parameters
    declared = {name for n in function.nodes if isinstance(n, ast.Global) for name in n.names}
    return variables_in(function.nodes) - own | declared
