"""The protocol: each message of the client's, and when diagnostics are sent."""

import asyncio
import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException, PyglsError
from pygls.lsp.server import LanguageServer

from rulewright.catalogue import nearest_language
from rulewright.editor import garbage
from rulewright.editor.lsp import approving, problems, renaming, symbols
from rulewright.editor.lsp.completion import completions
from rulewright.editor.lsp.hover import hover, without_markup
from rulewright.editor.lsp.outline import outline
from rulewright.editor.lsp.positions import Positions
from rulewright.editor.lsp.workspace import Workspace
from rulewright.messages import Fault, Place, fault, say
from rulewright.semantics import Reference
from rulewright.syntax.formatter import format_source

_Handler = TypeVar("_Handler", bound=Callable[..., Any])
_AtCursor = (
    lsp.CompletionParams
    | lsp.DefinitionParams
    | lsp.HoverParams
    | lsp.PrepareRenameParams
    | lsp.ReferenceParams
    | lsp.RenameParams
)
_WATCHED = "**/*.{rules,yaml,yml,json,csv,tsv,txt,xlsx}"
_PAUSE = 0.005  # seconds before each stage, to take in the keystrokes that came meanwhile
_log = logging.getLogger(__name__)
_handlers: list[tuple[str, object, str]] = []


def _on(method: str, options: object = None) -> Callable[[_Handler], _Handler]:
    def noted(handler: _Handler) -> _Handler:
        _handlers.append((method, options, handler.__name__))
        return handler

    return noted


class Server(LanguageServer):
    positions: Positions

    def __init__(self, language: str, insist: bool) -> None:
        """Messages are in `language` if the client has no locale, or if the user `insist`s."""
        # Whole texts, since pygls would apply changes by lines that also end at U+2028 and more.
        super().__init__("rulewright", version("rulewright"), lsp.TextDocumentSyncKind.Full)
        self.language, self._insist = language, insist
        self.files = Workspace()
        self._problems = problems.Problems(self.files)
        self._shown: dict[Path, lsp.PublishDiagnosticsParams] = {}
        self._waiting: asyncio.Task[None] | None = None
        for method, options, name in _handlers:
            # pygls sets attributes on a handler, which a bound method does not allow.
            self.feature(method, options)(lambda params, name=name: getattr(self, name)(params))
        self.command(approving.COMMAND)(lambda uri, key: self._approve(uri, key))

    @_on(lsp.INITIALIZE)
    def _initialize(self, params: lsp.InitializeParams) -> None:
        garbage.collect_rarely()
        self.positions = Positions(self.workspace.position_codec)
        if params.locale and not self._insist:
            self.language = nearest_language(params.locale)

    @_on(lsp.INITIALIZED)
    def _watch_files(self, _: lsp.InitializedParams) -> None:
        workspace = self.client_capabilities.workspace
        if workspace and (able := workspace.did_change_watched_files) and able.dynamic_registration:
            watch = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(_WATCHED)])
            wanted = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, watch)
            self.client_register_capability(lsp.RegistrationParams([wanted]))

    # ---- Diagnostics -------------------------------------------------------------------------

    @_on(lsp.TEXT_DOCUMENT_DID_OPEN)
    @_on(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def _typed(
        self, params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams
    ) -> None:
        uri = params.text_document.uri
        self.files.write(self.positions.path(uri), self.workspace.get_text_document(uri).source)
        self._check_soon()

    @_on(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def _closed(self, params: lsp.DidCloseTextDocumentParams) -> None:
        self.files.close(self.positions.path(params.text_document.uri))
        self._check_soon()

    @_on(lsp.TEXT_DOCUMENT_DID_SAVE)
    @_on(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def _saved(self, _: object) -> None:
        self.files.look_again()
        self._check_soon()

    def _check_soon(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._waiting = asyncio.create_task(self._check())

    async def _check(self) -> None:
        """Runs each stage, pausing so that requests are answered and a keystroke cancels it."""
        books = self.files.books()
        if not books:
            self._publish()
        for stage, book in product(range(len(problems.STAGES)), books):
            await asyncio.sleep(_PAUSE)
            try:
                self._problems.check(book, stage)
                self._publish()
            except Exception as bug:  # noqa: BLE001 (nobody would hear of a task's failure)
                _log.exception("checking %s", book.path)
                self.report_server_error(bug, PyglsError)
        await asyncio.sleep(garbage.IDLE)
        gc.collect()

    def _publish(self) -> None:
        found, shown = self._problems.by_file(), {}
        told = partial(problems.published, positions=self.positions, language=self.language)
        for path in sorted({*found, *self._shown, *self.files.texts}):
            uri, is_open = self.positions.uri(path), path in self.files.texts
            revision = self.workspace.get_text_document(uri).version if is_open else None
            params = lsp.PublishDiagnosticsParams(uri, [*map(told, found.get(path, ()))], revision)
            if params != self._shown.get(path):
                self.text_document_publish_diagnostics(params)
            if is_open or params.diagnostics:
                shown[path] = params
        self._shown = shown

    @_on(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
    def _fixes(self, params: lsp.CodeActionParams) -> list[lsp.CodeAction | lsp.Command]:
        uri = params.text_document.uri
        path = self.positions.path(uri)
        lines = range(params.range.start.line, params.range.end.line + 1)
        found = self._problems.by_file().get(path, [])
        offered: list[lsp.CodeAction | lsp.Command] = []
        offered += problems.fixes(found, lines, self.positions, self.language)
        if path in self.files.texts:
            compilation = self.files.compilation_of(path)
            offered += approving.offers(compilation, path, uri, lines, self.language)
        return offered

    def _approve(self, uri: str, key: str) -> None:
        with self._refusing():
            approving.approve(self.files.compilation_of(self.positions.path(uri)), key)
        self._saved(None)

    # ---- Names -------------------------------------------------------------------------------

    @_on(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", "。", "{"]))
    def _complete(self, params: lsp.CompletionParams) -> lsp.CompletionList | None:
        cursor = self._cursor(params)
        return cursor and completions(self.files, *cursor, self.positions)

    @_on(lsp.TEXT_DOCUMENT_DEFINITION)
    def _definition(self, params: lsp.DefinitionParams) -> lsp.Location | None:
        reference = self._reference(params)
        return reference and self.positions.location(reference.definition)

    @_on(lsp.TEXT_DOCUMENT_REFERENCES)
    def _references(self, params: lsp.ReferenceParams) -> list[lsp.Location]:
        if not (reference := self._reference(params)):
            return []
        uses, definitions, _ = symbols.symbol_of(self.files, reference.use)
        left_out = () if params.context.include_declaration else definitions
        return [self.positions.location(use) for use in uses if symbols.spot(use) not in left_out]

    @_on(lsp.TEXT_DOCUMENT_HOVER)
    def _hover(self, params: lsp.HoverParams) -> lsp.Hover | None:
        if not (reference := self._reference(params)):
            return None
        analysis = self.files.compilation_of(reference.use.source.path).analysis
        assert analysis
        words = lsp.MarkupContent(
            lsp.MarkupKind.Markdown, hover(analysis, reference, self.language)
        )
        able = self.client_capabilities.text_document
        wanted = able and able.hover and able.hover.content_format
        if wanted and wanted[0] == lsp.MarkupKind.PlainText:
            words = lsp.MarkupContent(lsp.MarkupKind.PlainText, without_markup(words.value))
        return lsp.Hover(words, self.positions.range(reference.use))

    @_on(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
    def _prepare_rename(self, params: lsp.PrepareRenameParams) -> lsp.Range | None:
        if not (reference := self._reference(params)):
            return None
        with self._refusing():
            renaming.check_renamable(symbols.symbol_of(self.files, reference.use))
        return self.positions.range(reference.use)

    @_on(lsp.TEXT_DOCUMENT_RENAME)
    def _rename(self, params: lsp.RenameParams) -> lsp.WorkspaceEdit:
        self.files.look_again()  # not every client tells of changes on disk
        changes: dict[str, list[lsp.TextEdit]] = {}
        with self._refusing():
            if not (reference := self._reference(params)):
                raise fault(say("cannot-rename.nothing"), None)
            symbol = symbols.symbol_of(self.files, reference.use)
            edits = renaming.renamed(symbol, params.new_name, self.files.texts)
        for place, text in edits:
            uri = self.positions.uri(place.source.path)
            changes.setdefault(uri, []).append(self.positions.edit(place, text))
        return lsp.WorkspaceEdit(changes=changes)

    def _cursor(self, params: _AtCursor) -> tuple[Path, int] | None:
        path = self.positions.path(params.text_document.uri)
        if path not in self.files.texts:
            return None
        return path, self.positions.offset(self.files.source(path), params.position)

    def _reference(self, params: _AtCursor) -> Reference | None:
        cursor = self._cursor(params)
        return cursor and symbols.reference_at(self.files.compilation_of(cursor[0]), *cursor)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Fault as why:
            message = why.diagnostics[0].message(self.language)
            raise JsonRpcException(message, lsp.LSPErrorCodes.RequestFailed) from None

    # ---- Whole files -------------------------------------------------------------------------

    @_on(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
    def _outline(self, params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
        path = self.positions.path(params.text_document.uri)
        return outline(self.files.file(path), self.positions) if path in self.files.texts else []

    @_on(lsp.TEXT_DOCUMENT_FORMATTING)
    def _format(self, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
        path = self.positions.path(params.text_document.uri)
        with suppress(Fault):  # a file that does not parse is left as it is
            if path in self.files.texts:
                source = self.files.source(path)
                if (tidy := format_source(source)) != source.text:
                    ending = "\r\n" if "\r\n" in self.files.texts[path] else "\n"
                    whole = Place(source, 0, len(source.text))
                    return [self.positions.edit(whole, tidy.replace("\n", ending))]
        return []
