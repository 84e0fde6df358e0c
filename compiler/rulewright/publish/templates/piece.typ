// What the reference, the summary, the board the forms and the tokens share.

#import "blocks.typ": *
#import "theme.typ": *

#let data = json(bytes(sys.inputs.data))
#let cover = data.cover
#let ink = look(accent: accent-of(rgb(data.theme.color)), anchors: data.at("anchors", default: (:)))
#let paper = (width: data.paper.first() * 1mm, height: data.paper.last() * 1mm)
#let cut-line = (paint: luma(55%), thickness: 0.4pt, dash: "dashed")
#let titled = text.with(font: fonts(data.theme.title_font, data.theme.font), weight: "bold")
#let said(line) = draw-line(line, ink)
#let bare(line) = line.map(part => part.at("text", default: "")).sum(default: "")

#let piece(name, size: 9pt, body) = {
  set document(title: bare(cover.title) + " · " + bare(name))
  set page(..paper)
  set text(font: fonts(data.theme.font), size: size, fill: luma(9%), top-edge: 0.8em, bottom-edge: -0.12em, overhang: false)
  set par(leading: 0.56em, spacing: gap)
  // A word longer than a column may break anywhere.
  show regex("[\\p{Latin}\\p{Cyrillic}\\d]{28,}"): word => word.text.clusters().map(box).join()
  show: tongue.with(cover.language)
  body
}

// Chinese and Japanese are set flush on both sides.
#let flush(body) = {
  set par(justify: true) if cover.language.starts-with(regex("zh|ja"))
  body
}

#let masthead(title, name, emblem: data.theme.emblem, ink: ink) = block(width: 100%, stroke: (bottom: 1.4pt + ink.accent), inset: (bottom: 6pt), below: 11pt, grid(
  columns: (auto, 1fr, if ems(name) > 20 { 1fr } else { auto }),
  align: (bottom, bottom, bottom + right),
  if emblem != none { pad(right: 7pt, top: -3pt, bottom: -1pt, icon(emblem, 23pt, ink.accent)) },
  pad(right: 1em, layout(room => {
    // A title shrinks somewhat before it takes a second line.
    let size = 19pt * 0.98 * (room.width / calc.max(1pt, measure(titled(size: 19pt, said(title))).width))
    titled(size: calc.max(13pt, calc.min(size, 19pt)), said(title))
  })),
  text(size: 10pt, weight: "bold", fill: ink.accent, said(name)),
))

// The credits and the licence notices, which every piece carries.
#let small-print(size: 6.2pt) = block({
  set text(size: size, fill: ink.quiet)
  set par(leading: 0.4em, justify: false)
  show regex("https?://[\\w.]{1,27}"): box
  (cover.credits + cover.notices).map(said).join(h(1em, weak: true) + " ")
})

// A piece of one page: the body has all the room that the masthead and the small print leave.
#let one-page(title, name, body) = grid(
  rows: (auto, 1fr, auto),
  row-gutter: (11pt, 7pt),
  masthead(title, name),
  block(width: 100%, height: 100%, body),
  small-print(),
)

#let entry-head(title, tag: ()) = block(
  sticky: true,
  width: 100%,
  above: 1.65em,
  below: 0.7em,
  stroke: (bottom: 0.5pt + ink.rule),
  inset: (bottom: 0.36em),
  grid(
    columns: (1fr, auto),
    column-gutter: 0.8em,
    align: bottom,
    titled(size: 1.16em, title),
    text(size: 0.8em, fill: ink.quiet, said(tag)),
  ),
)

// What the pages of a print-and-play file are, and how to make them up.
#let contents((parts, words)) = {
  let heading-of(line) = text(size: 0.85em, weight: "bold", fill: ink.quiet, said(line))
  table(
    columns: (auto, auto, auto, 1fr),
    inset: (x: 0.6em, y: 0.65em),
    align: (right, left, right, left),
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + ink.accent } else { 0.4pt + ink.rule }),
    heading-of(words.pages), heading-of(words.part), heading-of(words.count), none,
    ..parts.map(part => (
      text(weight: "bold", fill: ink.accent, str(part.first) + if part.pages > 1 { "–" + str(part.first + part.pages - 1) }),
      text(weight: "bold", said(part.title)),
      if part.pieces != none { str(part.pieces) },
      text(size: 0.9em, said(part.advice)),
    )).flatten(),
  )
  block(above: 1.2em, text(size: 0.9em, said(words.advice)))
}
