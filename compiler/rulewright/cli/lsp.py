"""`rulewright lsp`."""

import gc
from importlib.util import find_spec

import click

from rulewright.cli import common
from rulewright.diagnostics import fault, say


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # clients add it unasked
@click.pass_context
def command(context: click.Context) -> None:
    """Serve an editor over standard input and output, as a language server.

    The editor starts this command. Messages follow the editor's language.
    """
    if find_spec("pygls") is None:
        raise fault(say("cannot-serve.needs-lsp"), None)
    from rulewright.editor.lsp.server import Server

    server = Server(common.language(), insist="messages" in context.meta)
    gc.freeze()  # or each hunt for cycles goes through all that was imported
    server.start_io()
