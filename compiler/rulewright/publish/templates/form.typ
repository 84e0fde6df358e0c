// Sheets to fill in with a pencil. Room that is left goes to what is written in, or to notes.

#import "piece.typ": *

#let form = data.form
#let margin = paper.width * 0.055
#let gutter = 4mm

#show: piece.with(form.title, size: 9.5pt)
#set page(margin: margin, flipped: form.size == "landscape")

#let ruled = (bottom: 0.5pt + luma(62%))
#let pencil(words) = text(fill: rgb("#1c3f94"), weight: "bold", words)

#let sort-of(row) = row.line.first().at("size", default: row.line.first().at("shape", default: none))
#let frame = (radius: 0.2em, stroke: 0.07em + luma(20%))

#let to-mark(mark, ink, scale: 1) = if mark.is == "boxes" {
  boxes(mark, ink, size: scale * if mark.shape != "box" { 1em } else if mark.count > 20 { 0.9em } else if mark.count > 12 { 1.05em } else { 1.25em })
} else {
  box(width: 2.9em, height: 1.55em, baseline: 0.4em, ..frame, align(center + horizon, pencil(mark.written)))
}

// Rows of one sort. `extra` is added to the height of each area.
#let alike(rows, groups, ink, extra) = layout(room => {
  let (sort, count) = (sort-of(rows.first()), rows.len())
  let mark(row) = row.line.first()
  let caption(row) = draw-line(row.caption, ink)
  if sort == "area" {
    return grid(columns: (1fr,) * calc.min(count, 2), gutter: 0.6em, ..rows.map(row => block(
      width: 100%,
      height: 6em + extra,
      radius: 0.6em,
      inset: 0.6em,
      fill: ink.tint,
      stroke: (paint: ink.accent, thickness: 0.6pt, dash: "dashed"),
      caption(row),
    )))
  }
  if sort == "words" {
    return stack(..rows.map(row => grid(
      columns: (auto, 1fr),
      inset: (top: 0.5em, bottom: 0.3em),
      if row.caption != () { pad(right: 0.6em, caption(row)) },
      grid.cell(stroke: ruled, pencil(mark(row).written + "\u{a0}")),
    )))
  }
  // Numbers that stand together, or one that has a panel to itself, are boxes over their names.
  if sort == "number" and groups == () and (count > 1 or rows.first().caption == ()) and rows.all(row => ems(row.caption) < 12) {
    let across = calc.ceil(count / calc.ceil(count / calc.max(2, int(room.width / 5em.to-absolute()))))
    return grid(columns: (1fr,) * across, gutter: 0.7em, align: center, ..rows.map(row => {
      block(width: 100%, height: 2.6em, below: 0.45em, ..frame, align(horizon, pencil(mark(row).written)))
      text(size: 0.85em, caption(row))
    }))
  }
  let width(row) = measure(caption(row)).width + measure(to-mark(mark(row), ink)).width + 0.5em.to-absolute()
  let drawn(row) = if row.caption == () {
    let scale = calc.clamp(room.width * 0.98 / measure(to-mark(mark(row), ink)).width, 1, 1.35)
    align(center, to-mark(mark(row), ink, scale: scale))
  } else if width(row) > room.width {
    stack(spacing: 0.55em, caption(row), to-mark(mark(row), ink))
  } else {
    grid(columns: (auto, 1fr, auto), inset: (y: 0.1em), align: horizon, caption(row), layout(gap => if gap.width > 1.5em.to-absolute() {
      pad(x: 0.3em, repeat(gap: 0.2em, text(fill: luma(70%), ".")))
    }), to-mark(mark(row), ink))
  }
  // Short rows, such as ratings, go abreast.
  let fit(across) = calc.rem(count, across) == 0 and rows.all(row => width(row) < (room.width - (across - 1) * 0.9em.to-absolute()) / across)
  let across = (if groups == () { (3, 2) } else { (groups.len(),) }).find(fit)
  let runs = rows.chunks(calc.ceil(count / calc.max(groups.len(), if across == none { 1 } else { across }))).enumerate().map(((at, run)) => stack(
    spacing: 0.5em,
    ..groups.slice(calc.min(at, groups.len()), calc.min(at + 1, groups.len())).map(line => text(size: 0.9em, weight: "bold", fill: ink.accent, draw-line(line, ink))),
    ..run.map(drawn),
  ))
  grid(columns: (1fr,) * if across == none { 1 } else { across }, gutter: 0.9em, ..runs)
})

#let by-sort(rows) = rows.fold((), (runs, row) => if runs != () and sort-of(runs.last().last()) == sort-of(row) {
  runs.slice(0, -1) + (runs.last() + (row,),)
} else { runs + ((row,),) })

// How many of its rows take a share of spare room.
#let stretch(part) = if part.is == "slots" { 1 } else if part.is == "marks" {
  by-sort(part.rows).filter(run => sort-of(run.first()) == "area").map(run => calc.ceil(run.len() / 2)).sum(default: 0)
} else { 0 }

#let drawn-part(part, ink, extra) = block(width: 100%, spacing: 1em, {
  if part.title != () { block(below: 0.65em, text(weight: "bold", fill: ink.accent, draw-line(part.title, ink))) }
  if part.is == "marks" { stack(spacing: 0.65em, ..by-sort(part.rows).map(run => alike(run, part.groups, ink, extra))) } else if part.is == "ticks" {
    let widest = calc.max(..part.rows.map(row => ems(row.line)))
    let across = if widest < 4.2 { 4 } else if widest < 6.5 { 3 } else if widest < 15 { 2 } else { 1 }
    let tick(row) = grid(columns: (1.4em, 1fr), draw-line(row.caption, ink), text(size: 0.9em, draw-line(row.line, ink)))
    grid(columns: (1fr,) * across, row-gutter: 0.62em, column-gutter: 0.4em, ..part.rows.map(tick))
  } else if part.is == "slots" {
    context {
      let pitch = 1.6em.to-absolute()
      let all = part.lines + ((),) * int(extra / pitch)
      let taller = (extra - pitch * int(extra / pitch)) / all.len()
      let numbers = part.captions.map(line => grid.cell(stroke: ruled, align(right, text(size: 0.62em, fill: ink.quiet, draw-line(line, ink)) + h(2.4em))))
      grid(columns: (1fr,) + (auto,) * numbers.len(), column-gutter: 0.6em, align: bottom, inset: (top: pitch - 1.22em + taller, bottom: 0.3em), ..all.map(line => (
        grid.cell(stroke: ruled, pencil(draw-line(line, ink) + "\u{a0}")),
        ..numbers,
      )).join())
    }
  } else {
    set text(size: 0.86em)
    draw-blocks(part.blocks, ink)
    if part.tag != () { block(text(size: 0.85em, fill: ink.quiet, draw-line(part.tag, ink))) }
  }
})

#let panel(title, body, ink, height: auto, breakable: false) = block(width: 100%, height: height, spacing: 0pt, breakable: breakable, radius: 3pt, stroke: 0.7pt + ink.accent, clip: true, grid(
  rows: (auto, if height == auto { auto } else { 1fr }),
  columns: 1fr,
  grid.cell(fill: ink.accent, inset: (x: 0.8em, y: 0.45em), titled(fill: white, draw-line(title, ink + (accent: white)))),
  grid.cell(inset: 0.8em, body),
))

#let filled-panel(each, ink, extra: 0pt, padding: 0pt, breakable: false) = {
  // What a panel is called after is not named again, unless it is a box to tick.
  let parts = each.parts
  if parts.first().is == "marks" and parts.first().title == () {
    let row = parts.first().rows.first()
    let alone = by-sort(parts.first().rows).first().len() == 1 or sort-of(row) not in ("number", "area")
    if alone and bare(row.caption) == bare(each.title) and row.line.first().at("count", default: 0) != 1 { parts.first().rows.first().caption = () }
  }
  let above = calc.min(padding / 2, 1mm)
  panel(each.title, pad(top: above, bottom: padding - above, parts.map(part => drawn-part(part, ink, extra)).join()), ink, breakable: breakable)
}

#let notes(height, ink) = panel(data.titles.notes, height: height, layout(room => stack(
  ..range(calc.max(0, int(room.height / 19pt))).map(_ => block(width: 100%, height: 19pt, stroke: (bottom: 0.5pt + ink.rule))),
)), ink)

// All of a page, given its size. It is taller only if its panels do not fit in the smallest type.
#let drawn-page(sheet, room) = {
  let ink = if sheet.color == none { ink } else { look(accent: accent-of(rgb(sheet.color))) }
  let count = sheet.written.len()
  let top-part = masthead(sheet.title, cover.title, emblem: sheet.icon, ink: ink) + if count > 0 {
    block(above: 0pt, grid(columns: (1fr,) * calc.clamp(count, 1, if count in (4, 7, 8) { 4 } else { 3 }), column-gutter: 6mm, row-gutter: 1mm, ..sheet.written.map(row => block(
      width: 100%,
      inset: (top: 2.5mm, bottom: 1.6mm),
      stroke: (bottom: 0.7pt + luma(30%)),
      text(size: 0.82em, weight: "bold", fill: ink.accent, draw-line(row.caption, ink)) + h(0.8em) + pencil(row.line.first().written),
    ))))
  }
  let foot = small-print(size: 5.5pt)
  let tall(body, width) = measure(body, width: width).height
  let height = room.height - tall(top-part, room.width) - tall(foot, room.width) - 2 * gutter
  // A panel goes to its own column or to the shortest, in smaller type if that keeps to the page.
  let arranged(panels, size) = {
    let across = calc.clamp(calc.max(panels.len(), ..panels.map(each => if each.column == none { 1 } else { each.column })), 1, form.columns)
    let (columns, heights) = (((),) * across, (-gutter,) * across)
    for each in panels {
      let needed = tall(text(size: size, filled-panel(each, ink)), (room.width + gutter) / across - gutter)
      let side = if each.column == none { heights.position(used => used == calc.min(..heights)) } else { calc.min(each.column, across) - 1 }
      columns.at(side).push(each + (breakable: needed > height))
      heights.at(side) += needed + gutter
    }
    (columns, heights, size)
  }
  let sizes = (10.5pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt)
  let tries = if sheet.rules != () { sizes.slice(0, 4).map(size => (sheet.panels + sheet.rules, size)) } + sizes.map(size => (sheet.panels, size))
  let found = tries.find(way => calc.max(..arranged(..way).at(1)) <= height)
  let fits = found != none
  let (columns, heights, size) = arranged(..if fits { found } else { tries.last() })

  // The columns end level. Notes go under them, unless the room is wanted for tokens.
  let is-mat = sheet.panels.any(each => each.parts.any(part => part.is == "marks" and stretch(part) > 0))
  let spare = height - calc.max(0pt, ..heights)
  let noted = fits and not is-mat and spare > 30mm
  let level = if noted or not fits { calc.max(0pt, ..heights) } else { height }
  let drawn = columns.zip(heights).map(((panels, used)) => {
    let (slack, shares) = (if fits { level - used } else { 0pt }, panels.map(each => each.parts.map(stretch).sum()).sum(default: 0))
    // A few more lines are of use, and any more room for tokens.
    let filler = not noted and slack > 30mm + shares * if is-mat { height } else { 8mm }
    let given = if filler { 0pt } else { slack }
    let padding = if shares > 0 { 0pt } else { given / calc.max(panels.len(), 1) }
    let drawn = panels.map(each => filled-panel(each, ink, extra: given / calc.max(shares, 1), padding: padding, breakable: each.breakable))
    (drawn + if filler { (notes(slack - gutter, ink),) }).join(v(gutter, weak: true))
  })
  let panels = text(size: size, {
    block(spacing: 0pt, grid(columns: (1fr,) * columns.len(), column-gutter: gutter, ..drawn))
    if noted { v(gutter) + notes(spare - gutter, ink) }
  })
  let whole = block(spacing: 0pt, top-part) + block(spacing: gutter, height: if fits { height } else { auto }, panels)
  (fits, if fits { whole + block(spacing: 0pt, foot) } else { place(bottom, float: true, clearance: gutter, foot) + whole })
}

#context {
  let (width, height) = if form.size == "landscape" { (paper.height, paper.width) } else { (paper.width, paper.height) }
  let room(share) = (width: width - 2 * margin, height: height / share - 2 * margin - 0.1pt)
  let halves = if form.size == "half" { form.pages.map(sheet => drawn-page(sheet, room(2))) }
  if halves != none and halves.all(array.first) {
    for two in halves.map(((_, body)) => (body,) * form.copies).flatten().chunks(2) {
      page({
        place(top + left, dx: -margin, dy: height / 2 - margin, line(length: width, stroke: cut-line))
        for (at, body) in two.enumerate() { place(top + left, dy: at * height / 2, block(..room(2), body)) }
      })
    }
  } else {
    for sheet in form.pages { page(drawn-page(sheet, room(1)).last()) * form.copies }
  }
}
