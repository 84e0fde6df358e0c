// The full reference: a title and contents, the chapters in two columns, the index.

#import "piece.typ": *

#show: piece.with(data.titles.reference)

#let narrow = paper.width < 170mm
#let (margin, gutter) = ((x: paper.width * 0.081, top: 19mm, bottom: 20mm), 8mm)
#let across = if narrow { 1 } else { 2 }
#let column = (
  width: (paper.width - 2 * margin.x + gutter) / across - gutter,
  height: paper.height - margin.top - margin.bottom,
)

#set page(margin: margin, footer: context {
  set text(size: 7.5pt, fill: ink.quiet)
  said(cover.title)
  [ · ]
  said(data.titles.reference)
  h(1fr)
  text(size: 9pt, weight: "bold", fill: ink.accent, counter(page).display())
})
#counter(page).update(data.first)
// Headings are for the bookmarks: what is seen is drawn beside them.
#show heading: none

#let bookmark(entry, level) = {
  heading(level: level, bare(entry.title))
  anchor(entry, ink)
}

#let chapter-head(number, title, tag) = block(sticky: true, width: 100%, above: 2.5em, below: 1em, grid(
  columns: (auto, 1fr, auto),
  align: horizon,
  fill: ink.accent,
  inset: (x: 0.7em, y: 0.62em),
  if number == none { grid.cell(inset: 0pt, none) } else {
    grid.cell(fill: ink.accent.darken(30%), text(size: 1.35em, weight: "bold", fill: white, str(number)))
  },
  titled(size: 1.35em, fill: white, title),
  text(size: 0.8em, fill: ink.accent.lighten(80%), tag),
))

#let leader(addresses, words) = link(label(addresses.first()), {
  words
  box(width: 1fr, inset: (x: 0.35em), repeat(gap: 0.22em, text(fill: luma(62%), ".")))
  sym.wj
  context addresses.map(each => str(counter(page).at(label(each)).first())).dedup().join(", ")
})

#let raised = if data.chapters.len() > 2 { 5mm } else { 0mm }
#let banner = block(width: 100%, below: 8mm, fill: ink.accent, inset: (x: 9mm, top: 8mm + raised, bottom: 8mm), {
  set text(fill: white)
  let emblem = data.theme.emblem
  if emblem != none { place(right + horizon, dy: -raised / 2, icon(emblem, 28mm, trim-on(ink.accent, data.theme))) }
  show: pad.with(right: if emblem == none { 0mm } else { 30mm })
  text(size: 10pt, weight: "bold", tracking: 0.12em, fill: ink.accent.lighten(72%), said(data.titles.reference))
  block(above: 4.5mm, below: 5mm, titled(size: if narrow { 22pt } else { 30pt }, said(cover.title)))
  text(size: 9pt, fill: ink.accent.lighten(82%), said(cover.edition))
})

#let opening = {
  if data.first == 1 { text(size: 1.1em, draw-blocks(cover.blocks, ink)) } // Or a cover has said it.
  if data.chapters.len() > 2 {
    entry-head(said(data.titles.contents))
    let named(chapter) = {
      let before = data.chapters.at(chapter.at(0) - 1).opening.tag
      let (opening, number) = chapter.at(1)
      let book = if opening.tag != () and (chapter.at(0) == 0 or opening.tag != before) {
        (grid.cell(colspan: 2, inset: (top: 0.4em), text(size: 0.85em, fill: ink.quiet, said(opening.tag))),)
      } else { () }
      (..book, text(weight: "bold", fill: ink.accent, [#number]), leader((opening.address,), said(opening.title)))
    }
    grid(columns: (1.9em, 1fr), row-gutter: 0.72em, ..data.chapters.enumerate().map(named).join())
  }
}

// A short entry stays in one column, and so keeps its rulings.
#let is-short(entry) = lines((entry,)) < if entry.footnotes == () { 14 } else { 22 }

// Each heading and each entry, with the address that marks where it starts.
#let pieces = () + for chapter in data.chapters {
  let opening = chapter.opening
  let title = bookmark(opening, 1) + draw-line(opening.title, ink + (accent: white))
  let head = chapter-head(chapter.number, title, draw-line(opening.tag, ink + (accent: ink.accent.lighten(80%))))
  // A book with no chapters needs no heading to say that these are its rules.
  if data.chapters.len() == 1 and opening.address.starts-with("(") { head = place(bookmark(opening, 1)) }
  let waiting = (opening.address, head + draw-blocks(opening.blocks, ink) + rulings(opening, ink))
  if chapter.entries == () or not is-short(opening) {
    (waiting,)
    waiting = none
  }
  for entry in chapter.entries {
    let drawn = block(width: 100%, above: 1.65em, breakable: not is-short(entry), {
      entry-head(bookmark(entry, 2) + said(entry.title), tag: entry.tag)
      draw-blocks(entry.blocks, ink)
      rulings(entry, ink)
    })
    (if waiting == none { (entry.address, drawn) } else { (waiting.first(), waiting.last() + drawn) },)
    waiting = none
  }
}

// The piece that starts the second column of the last page, so that both end at about one height.
#let turn() = {
  let start(piece) = locate(label(piece.first())).position()
  let last = pieces.slice(-calc.min(pieces.len(), 40)).filter(piece => start(piece).page == locate(label("(end)")).page())
  let best = if last != () and start(last.first()).x < paper.width / 2 {
    let top = margin.top + if start(last.first()).page == 1 { measure(banner, width: paper.width - 2 * margin.x).height + 8mm }
    let heights = last.map(piece => measure(piece.last(), width: column.width).height + 1.65em.to-absolute())
    let ends = range(1, last.len()).map(at => (
      at: at,
      left: start(last.first()).y + heights.slice(0, at).sum(),
      right: top + heights.slice(at).sum(),
    ))
    let longer(way) = calc.max(way.left, way.right)
    ends.filter(way => longer(way) < margin.top + column.height - 8mm).sorted(key: longer).at(0, default: none)
  }
  if best != none { last.at(best.at).first() }
}

#let index = {
  chapter-head(none, heading(bare(data.titles.index)) + said(data.titles.index), none)
  set text(size: 0.86em)
  let listed = data.index.map(((title, addresses)) => par(hanging-indent: 0.8em, spacing: 0.55em, leader(addresses, said(title))))
  // Columns of one length, a page at a time.
  for some in listed.chunks(256) {
    let whole = grid(columns: (1fr,) * (2 + across), column-gutter: 5mm, ..some.chunks(calc.ceil(some.len() / (2 + across))).map(array.join))
    layout(room => block(breakable: measure(whole, width: room.width).height > column.height - 13mm, whole))
  }
}

#let closing = {
  // A short book needs no index, and a vast one is searched.
  if data.index.len() in range(45, 1500) { index }
  if data.contents != none { block(breakable: false, above: 2.4em, contents(data.contents)) }
}
#let notices = block(above: 1.6em, small-print(size: 7pt))

#context {
  // A short book is set in the size that best fills its last page.
  let tall(body, width) = measure(body, width: width).height
  let pages(size) = {
    let flowing = tall(text(size: size, opening + notices + pieces.map(array.last).join()), column.width)
    (flowing / across * 1.07 + tall(text(size: size, banner + closing), paper.width - 2 * margin.x) + 26mm) / column.height
  }
  let size = if pieces.len() < 100 and data.anchors.len() < 250 {
    let aim = calc.ceil(pages(8.5pt) - 0.15) // The estimate errs on the long side.
    (11pt, 10pt, 9.5pt, 9pt, 8.5pt).find(size => size == 8.5pt or pages(size) <= aim)
  }
  set text(size: size) if size != none
  banner
  // Typst's first pass has no links, and so says nothing of where the pieces will fall.
  context if query(label("(end)")) != () [#metadata(none)#label("(linked)")]
  columns(across, gutter: gutter, {
    show: flush
    opening
    if data.chapters.len() > 2 { notices }
    for (at, (address, body)) in pieces.enumerate() {
      if not narrow and pieces.len() - at < 40 {
        context if query(label("(linked)")) != () and turn() == address { colbreak(weak: true) }
      }
      body
    }
    [#metadata(none)#label("(end)")]
  })
  closing
  if data.chapters.len() <= 2 { v(1fr) + notices }
}
