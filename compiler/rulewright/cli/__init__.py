"""The `rulewright` command: one thin module a subcommand, loaded only when it is called."""

import atexit
import gc
import os
import sys
from importlib import import_module

import click

from rulewright import inputs
from rulewright.cli import common
from rulewright.cli.console import prepare_streams
from rulewright.messages import Fault

# In the order that `--help` lists them: each command, and its module here.
COMMANDS = {
    "new": "new",
    "check": "check",
    "test": "test",
    "build": "build",
    "cards": "cards",
    "print": "print_",
    "roll": "roll",
    "odds": "odds",
    "play": "play",
    "simulate": "simulate",
    "diff": "diff",
    "fmt": "fmt",
    "approve": "approve",
    "translate": "translate",
    "import": "import_",
    "export": "export",
    "preview": "preview",
    "lsp": "lsp",
}
_OUR_BUG = 70  # EX_SOFTWARE


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"rulewright.cli.{COMMANDS[cmd_name]}").command
        if not any(option.name == "messages" for option in command.params):
            common.messages_option(command)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            with inputs.Record().kept():  # so that no output replaces what was read
                return super().invoke(ctx)
        except Fault as fault:
            common.report(fault.diagnostics)
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulewright", prog_name="rulewright")
@common.messages_option
def rulewright() -> None:
    """Check a tabletop game's rules, compile them to Python, and print them.

    BOOK is a .rules file, a folder of them, or the id of a bundled book.
    """


def main() -> None:
    # A compiler makes many small objects and frees few, so looking for cycles often is waste.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)  # taking the models apart would be a tenth of the whole run
    prepare_streams()
    try:
        rulewright(prog_name="rulewright")
    except Exception as error:
        if os.environ.get("RULEWRIGHT_DEBUG"):
            raise
        sys.exit(_stopped_by(error))


def _stopped_by(error: Exception) -> int:
    if isinstance(error, OSError | MemoryError):  # a full disk, say: nobody's bug
        click.echo(f"error: {error or 'out of memory'}", err=True)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python tries to write it all again
        return 1
    click.echo(
        f"This is a bug in Rulewright, not a fault in your rulebook: {error!r}\n"
        "Please report it on the project's issue tracker, with the rulebook and what the command "
        "prints when RULEWRIGHT_DEBUG=1 is set.",
        err=True,
    )
    return _OUR_BUG
