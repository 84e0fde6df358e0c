"""A file's declarations as a tree, under their chapters."""

from collections.abc import Iterator, Sequence

from lsprotocol import types as lsp

from rulewright.editor.lsp.positions import Positions
from rulewright.messages import Place
from rulewright.semantics.literals import verbatim
from rulewright.syntax import tree

_Kind = lsp.SymbolKind
_KINDS: dict[type, lsp.SymbolKind] = {
    tree.Header: _Kind.Package,
    tree.Const: _Kind.Constant,
    tree.Option: _Kind.Variable,
    tree.Item: _Kind.EnumMember,
    tree.Field: _Kind.Field,
    tree.Procedure: _Kind.Method,
    tree.Claim: _Kind.Boolean,
    tree.Test: _Kind.Constructor,
    **dict.fromkeys((tree.List, tree.ListExtension), _Kind.Enum),
    **dict.fromkeys((tree.Kind, tree.KindExtension), _Kind.Struct),
    **dict.fromkeys((tree.Rule, tree.Table, tree.Broken), _Kind.Function),
    **dict.fromkeys((tree.Exception_, tree.Modifier, tree.Trigger, tree.Period), _Kind.Event),
}


def outline(file: tree.File, positions: Positions) -> list[lsp.DocumentSymbol]:
    top: list[lsp.DocumentSymbol] = []
    chapter, held = None, top
    for node, symbol in _symbols(file.declarations, positions):
        if isinstance(node, tree.Prose) and node.keyword == "chapter":
            chapter, held = symbol, []
            chapter.kind, chapter.children = _Kind.Module, held
            top.append(chapter)
        else:
            held.append(symbol)
            if chapter:
                chapter.range = lsp.Range(chapter.range.start, symbol.range.end)
    return top


def _symbols(
    nodes: Sequence[tree.Node], positions: Positions
) -> Iterator[tuple[tree.Node, lsp.DocumentSymbol]]:
    for node in nodes:
        if name := _name(node):
            label = node.label if isinstance(node, tree.Named) else None
            members = getattr(node, "items", None) or getattr(node, "fields", ())
            end = node.place.start + len(node.place.text.rstrip())
            whole = Place(node.place.source, node.place.start, max(end, name.place.end))
            symbol = lsp.DocumentSymbol(
                name.id,
                _KINDS.get(type(node), _Kind.String),
                positions.range(whole),
                positions.range(name.place),
                verbatim(label) if label else None,
                children=[child for _, child in _symbols(members, positions)],
            )
            yield node, symbol


def _name(node: tree.Node) -> tree.Name | None:
    if isinstance(node, tree.Test):
        keyword = node.place._replace(end=node.place.start + len("test"))
        return tree.Name(keyword, node.title.strip() or "test")
    return getattr(node, "name", None)
