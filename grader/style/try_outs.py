"""Finds the code that only tries the classes out, as the handout asks at its first milestones."""

import ast

from grader.style.pieces import Piece, names_under, variables_in, walk


def loose_try_outs(
    top: Piece, functions: list[Piece], classes: set[str], asking: set[str]
) -> set[ast.stmt]:
    """Return the top-level statements about cards, decks or hands that no game uses.

    d = deck()
    print(d.draw().cardInfo())
    """
    uses = {statement: variables_in(walk([statement])) for statement in top.body}
    objects: set[str] = set()  # the variables that hold a card, a deck or a hand
    for statement in top.body:
        if uses[statement] & (classes | objects):
            objects |= variables_in(walk([statement]), ast.Store)

    playing = {statement for statement in top.body if asking & names_under(statement)}
    in_the_game: set[str] = set()
    for statement in playing:
        in_the_game |= uses[statement]
    if objects:
        for function in functions:
            in_the_game |= _outer_variables(function) - classes
    # Upwards to what the game is made from, and then downwards to what is made from the game.
    for statement in [*reversed(top.body), *top.body]:
        if uses[statement] & in_the_game & objects:
            playing.add(statement)
            in_the_game |= uses[statement]

    about_cards = {each for each in top.body if uses[each] & (classes | objects)}
    return set(filter(_calls_anything, about_cards - playing))


def is_a_try_out(function: Piece, classes: set[str], shared: set[str]) -> bool:
    """Tell whether a function makes its own cards or hands, and nothing comes of them.

    def try_it():
        print(deck().draw())
    """
    if function.parameters or not function.mentions & classes:
        return False
    takes = any(not name.isupper() for name in _outer_variables(function) & shared)
    gives = any(isinstance(node, ast.Global | ast.Return) for node in function.nodes)
    return not takes and not gives


def _calls_anything(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Call) for node in walk([statement]))


def _outer_variables(function: Piece) -> set[str]:
    own = variables_in(function.nodes, ast.Store) | function.parameters
    outer = variables_in(function.nodes) - own
    for node in function.nodes:
        if isinstance(node, ast.Global):
            outer.update(node.names)
    return outer
