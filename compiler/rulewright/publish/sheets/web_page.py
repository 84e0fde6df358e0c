"""The reference as one HTML page, which holds its own icons and a font for its characters."""

from base64 import b64encode

from markupsafe import Markup

from rulewright import inputs, limits
from rulewright.publish.assets import IMAGES, Asset, Icon, Picture, icon_set
from rulewright.publish.blocks import Chance, Face, Inline, Line, TextRun, runs
from rulewright.publish.design import Design
from rulewright.publish.fonts import subset
from rulewright.publish.sheets.pages import TAGS, Reference, template


def web_page(reference: Reference, design: Design) -> str:
    page = _Page(reference)
    font = subset((run.text, run.language) for run in runs(reference))
    return template("reference.html").render(
        book=reference,
        line=page.line,
        icon=page.icon,
        icons=design.icons,
        symbols=page.symbols,
        emblem=design.theme.emblem,
        font=font and _data_url("font/otf", font),
    )


class _Page:
    def __init__(self, reference: Reference) -> None:
        self._reference, self._room = reference, limits.PAGE_ICON_BYTES
        self._drawn: dict[object, Markup] = {}
        self.symbols: list[Markup] = []
        """The picture of each icon that has been drawn so far."""

    def line(self, parts: Line) -> Markup:
        return Markup().join(map(self._inline, parts))

    def icon(self, picture: Picture | None) -> Markup:
        """Empty for a file that the page has no room for."""
        key = picture.path if isinstance(picture, Asset) else picture
        if picture and key not in self._drawn:
            self._drawn[key] = Markup()
            if shape := self._shape(picture):
                number, own = len(self.symbols), " own" * isinstance(picture, Asset)
                symbol = Markup('<symbol id="-icon{}" viewBox="0 0 512 512">{}</symbol>')
                self.symbols.append(symbol.format(number, shape))
                use = Markup('<svg class="icon{}" aria-hidden="true"><use href="#-icon{}"/></svg>')
                self._drawn[key] = use.format(own, number)
        return self._drawn.get(key, Markup())

    def _shape(self, picture: Picture) -> Markup | None:
        if isinstance(picture, Icon):
            return Markup('<path d="{}"/>').format(icon_set()["paths"][picture.name])
        if picture.path.stat().st_size > self._room:
            return None
        data, sort = inputs.read(picture.path), IMAGES[picture.path.suffix.lower()]
        self._room -= len(data)
        if sort == "image/svg+xml":  # As an image, it can run no script and fetch nothing.
            inked = data.replace(b"currentColor", self._reference.accent.encode())
            data = inked.replace(b"\r\n", b"\n")
        return Markup('<image width="512" height="512" href="{}"/>').format(_data_url(sort, data))

    def _inline(self, part: Inline) -> Markup:
        match part:
            case TextRun():
                return self._run(part)
            case Face(pips=pips):
                die = '<svg class="die" role="img" aria-label="{0}"><use href="#-die{0}"/></svg>'
                return Markup(die).format(pips)
            case Chance(exact="0"):
                return Markup('<span class="never" title="0">—</span>')
            case Chance():
                bar = '<span class="chance" style="--p:{0:.1%}" title="{2}">{1}{3}</span>'
                exact = part.fraction and Markup(" <small>{}</small>").format(part.fraction)
                return Markup(bar).format(part.share, part.percent, part.exact, exact)
        return Markup()

    def _run(self, run: TextRun) -> Markup:
        words, icon = Markup("<br>").join(run.text.split("\n")), self.icon(run.icon)
        tag = TAGS.get(run.style, "span")
        is_foreign = run.language != self._reference.cover.language
        if icon and run.style == "icon":  # Its words stay, for search and for screen readers.
            sign = Markup('<span class="sign" title="{}">{}<span>{}</span></span>')
            words = sign.format(run.text, icon, words)
        elif icon:
            words = Markup('<span class="named">{}{}</span>').format(icon, words)
        if is_foreign or tag != "span":
            tongue = Markup(' lang="{}"').format(run.language) if is_foreign else ""
            words = Markup("<{0}{1}>{2}</{0}>").format(tag, tongue, words)
        if run.target and run.target in self._reference.anchors:
            return Markup('<a href="#{}">{}</a>').format(run.target, words)
        return words


def _data_url(sort: str, data: bytes) -> str:
    return f"data:{sort};base64,{b64encode(data).decode()}"
