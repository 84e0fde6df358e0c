// A blank sheet to fill in with a pencil. What room is left on the page is ruled for notes.

#import "piece.typ": *

#let sheet = data.sheet

#show: piece.with(sheet.title, size: 9.5pt)
#set page(paper: "a4", margin: 13mm)

#let ruled = (bottom: 0.5pt + luma(62%))
#let to-mark(part) = if part.is == "boxes" { boxes(part, ink, size: if part.shape == "box" { 1.3em } else { 1em }) } else if part.size == "number" {
  box(width: 2.9em, height: 1.55em, baseline: 0.4em, radius: 0.2em, stroke: 0.07em + luma(20%))
} else { box(width: 9em, height: 1.3em, baseline: 0.3em, stroke: ruled) }

#let panel(title, body, height: auto) = block(width: 100%, height: height, spacing: 0pt, breakable: false, radius: 3pt, stroke: 0.7pt + ink.accent, clip: true, grid(
  rows: (auto, if height == auto { auto } else { 1fr }),
  columns: 1fr,
  grid.cell(fill: ink.accent, inset: (x: 0.8em, y: 0.45em), text(weight: "bold", fill: white, said(title))),
  grid.cell(inset: 0.8em, body),
))

#let drawn-panel(each) = panel(each.title, context {
  if each.rows != () {
    // Short rows, such as ratings, go two abreast.
    let narrow(row) = row.line.first().at("count", default: 3) <= 4 and measure(said(row.caption)).width < 8.5em.to-absolute()
    let short = each.rows.len() > 1 and each.rows.all(narrow)
    let rows = each.rows.map(row => grid(
      columns: (1fr, auto),
      inset: (y: 0.1em),
      column-gutter: 0.3em,
      align: horizon,
      said(row.caption) + box(width: 1fr, inset: (left: 0.3em), repeat(gap: 0.2em, text(fill: luma(70%), "."))),
      to-mark(row.line.first()),
    ))
    let halves = rows.chunks(if short { calc.ceil(rows.len() / 2) } else { rows.len() })
    grid(columns: (1fr,) * halves.len(), column-gutter: 1.6em, ..halves.map(half => stack(spacing: 0.5em, ..half)))
  }
  if each.ticks != () {
    let across = if each.ticks.all(tick => bare(tick).len() < 14) { 3 } else { 2 }
    let tick(words) = grid(columns: (1.4em, 1fr), boxes((shape: "box", count: 1, filled: 0, dashed: 0), ink), text(size: 0.9em, said(words)))
    block(above: 1em, grid(columns: (1fr,) * across, row-gutter: 0.62em, column-gutter: 0.4em, ..each.ticks.map(tick)))
  }
  stack(..range(each.slots).map(_ => block(width: 100%, height: 1.8em, stroke: ruled)))
})

#let notes(height) = panel(data.titles.notes, height: height, layout(room => stack(
  ..range(calc.max(0, int(room.height / 19pt))).map(_ => block(width: 100%, height: 19pt, stroke: (bottom: 0.5pt + ink.rule))),
)))

#masthead(sheet.title, cover.title)
#grid(columns: (1fr,) * calc.clamp(sheet.written.len(), 1, if sheet.written.len() > 6 { 4 } else { 3 }), column-gutter: 6mm, row-gutter: 1mm, ..sheet.written.map(caption => block(
  width: 100%,
  height: 9.5mm,
  stroke: (bottom: 0.7pt + luma(30%)),
  inset: (top: 1mm),
  text(size: 0.82em, weight: "bold", fill: ink.accent, said(caption)),
)))
#v(3mm)

#context {
  let (gutter, width) = (4mm, (210mm - 26mm - 4mm) / 2)
  let room = 297mm - 13mm - here().position().y - measure(small-print(), width: 184mm).height - 7mm
  // Each panel goes to the shorter column, in smaller type if that keeps the sheet to one page.
  let (columns, heights, chosen) = (none, none, none)
  for size in (9.5pt, 8.7pt, 8pt, 7.2pt) {
    (columns, heights, chosen) = (((), ()), (0pt, 0pt), size)
    for body in sheet.panels.map(each => text(size: size, drawn-panel(each))) {
      let side = if heights.at(0) <= heights.at(1) { 0 } else { 1 }
      columns.at(side).push(body)
      heights.at(side) += measure(body, width: width).height + gutter
    }
    if calc.max(..heights) <= room { break }
  }
  for side in (0, 1) {
    if room - heights.at(side) > 22mm { columns.at(side).push(text(size: chosen, notes(room - heights.at(side)))) }
  }
  grid(columns: (1fr, 1fr), column-gutter: gutter, ..columns.map(each => each.join(v(gutter, weak: true))))
}
#v(1fr)
#small-print()
