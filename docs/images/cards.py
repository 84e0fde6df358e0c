"""Makes cards.png: two rules of the bundled books, beside the cards that they print as."""

import io
from pathlib import Path

from PIL import Image

from rulewright.pipeline import Compilation
from rulewright.publish.cards import PrintRun
from rulewright.publish.typesetting import Typesetting

# A book, a deck, a rule, and which of its cards to show: a language and a part.
ROWS = [
    ("blades", "roll_cards", "action_roll", [("ko", ""), ("en", ""), ("en", "-2")]),
    ("sin_and_favor", "spending_favor_cards", "rally", [("zh", ""), ("ko", ""), ("en", "")]),
]
LAYOUT = r"""
#set page(width: 345mm, height: auto, margin: 8mm, fill: rgb("#1e2127"))
#set text(font: ("DejaVu Sans Mono", "Noto Sans CJK JP"), size: 11.5pt, fill: rgb("#dfe3ea"))
#set par(leading: 0.85em, spacing: 0.85em)
#let coloured(line) = {
  show regex("\"[^\"]*\"|\\b(table|action|on|by|in|require|else|pays|loses)\\b"): found => {
    text(fill: rgb(if found.text.starts-with("\"") { "#a9d39b" } else { "#e2b86b" }), found)
  }
  let indent = line.len() - line.trim(at: start).len()
  pad(left: indent * 0.6em, par(hanging-indent: 2.4em, line.trim()))
}
#grid(
  columns: (1fr, 63mm, 63mm, 63mm),
  gutter: 5mm,
  align: horizon,
  ..for row in json(bytes(sys.inputs.data)) {
    let source = text(lang: row.language, row.lines.map(coloured).join())
    (text(size: 9.5pt, fill: rgb("#8b93a1"), row.file) + v(2mm) + source,)
    row.cards.map(card => block(radius: 3mm, clip: true, image(card)))
  }
)
"""


def main():
    files, rows = {"picture.typ": LAYOUT.encode()}, []
    for name, deck, rule, shown in ROWS:
        compilation = Compilation(name)
        extent = compilation.book.names[rule].extent
        cards = [f"{rule}.{language}{part}.png" for language, part in shown]
        for card, (language, part) in zip(cards, shown, strict=True):
            pictures = PrintRun(compilation.worded(language), decks=[deck]).pictures()
            files[card] = pictures[f"{deck}-{rule}{part}.png"]
        file = f"{name}/{extent.source.path.name}"
        lines, language = extent.text.strip().split("\n"), compilation.book.language
        rows.append({"file": file, "lines": lines, "language": language, "cards": cards})
    (png,) = Typesetting("picture.typ", rows, files).pngs(300)
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.thumbnail((1800, 1800), Image.Resampling.LANCZOS)
    few_colours = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few_colours.save(Path(__file__).with_suffix(".png"), optimize=True)


if __name__ == "__main__":
    main()
