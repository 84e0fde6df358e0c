// The built-in layouts. Each has the functions that an author's template has.
//
// A front is measured with no `spare` height and then drawn with what is left, which goes to its
// heading or its art. So a card with few words has no hole in it.

#import "theme.typ": *

#let small = 7pt
#let over = 8mm // reaches past the margin and the bleed

#let titled(card, fill, size: auto) = {
  set par(leading: 0.42em)
  let size = if size == auto { card.title-size } else { size }
  set text(font: card.title-font, fill: fill)
  block(spacing: 0mm, text(size: size, weight: "bold", card.title))
  if card.subtitle != none {
    block(above: 1.8mm, below: 0mm, text(size: calc.max(size * 0.7, small), card.subtitle))
  }
}

#let caption(fill, words) = text(size: small, tracking: 0.06em, fill: fill, upper(words))

// The book and its credit; or, on a card that continues, which part this is.
#let foot(card, ink, named: true) = block(spacing: 0mm, width: 100%, {
  set align(center)
  set text(size: small, fill: ink)
  set par(leading: 0.35em)
  if card.parts > 1 {
    block(spacing: 0mm, inset: (top: 2mm))[#card.part/#card.parts#if card.part < card.parts [ ▶]]
  } else if named { block(spacing: 0mm, inset: (top: 2mm), card.book) }
  if card.credit != none { block(spacing: 0mm, inset: (top: 1.5mm), text(size: 5.5pt, card.credit)) }
})

#let figure-row(card, figures, size: 1.5em, ..style) = grid(
  columns: (1fr,) * figures.len(),
  align: center + top,
  ..style,
  ..figures.map(figure => {
    set par(leading: 0.35em)
    set text(fill: card.accent)
    block(below: 1.3mm, text(size: size, weight: "bold", {
      if figure.icon != none { box(baseline: 0.07em, icon(figure.icon, 0.88em, card.accent)) + h(0.14em) }
      figure.value
    }))
    text(size: small, fill: luma(30%), hyphenate: true, figure.caption)
  }),
)

#let all-values(card) = (card.cost, ..card.corners, ..card.values).filter(value => value != none)

#let on-paper(card) = if not card.ink-saving { rect(width: 100%, height: 100%, fill: card.background) }

#let art-strip(card, height) = block(width: 100%, height: height, above: 0mm, below: 3mm, radius: 1mm, clip: true, card.image)

// ---- Reference: a rule to keep at hand ---------------------------------------------------------

#let reference(card) = {
  let (ink, trim) = if card.ink-saving { (card.accent,) * 2 } else { (ink-on(card.color), card.trim) }
  // A few heights, so that the cards of a deck match.
  let grown = ((0.38, 0.55), (0.29, 0.35), (0.19, 0.24), (0, 0)).find(way => card.spare >= card.height * way.last()).first() * card.height
  let tall = grown > 0mm and card.image == none and card.parts == 1
  let category = if card.category != none { text(size: small, fill: trim, card.category) }
  block(
    width: 100%,
    below: 3.4mm,
    inset: (bottom: 2.7mm),
    outset: if card.ink-saving { 0mm } else { (x: over, top: over) },
    fill: if not card.ink-saving { card.color },
    stroke: (bottom: 1.1pt + trim),
    if tall {
      set align(center)
      block(below: 2mm, (caption(trim, card.tag), category).filter(x => x != none).join(h(1em)))
      let size = calc.max(card.title-size, calc.min(card.title-room, card.title-size * (1 + grown / card.height * 1.55)))
      let room = grown - (size - card.title-size) * 1.7
      let above = if card.emblem == none { 0.46 } else { 0.93 }
      block(spacing: 0mm, height: room * above, if card.emblem != none {
        align(horizon, icon(card.emblem, room * 0.76, trim))
      })
      titled(card, ink, size: size)
      block(spacing: 0mm, height: room * (1 - above))
    } else {
      set par(leading: 0.42em)
      let marked = card.emblem != none and card.title-room > card.title-size * 1.25
      grid(
        columns: (1fr, auto),
        align: horizon,
        block(below: 2mm, caption(trim, card.tag) + h(1fr) + category) + titled(card, ink),
        if marked { pad(left: 1.5mm, y: -1mm, icon(card.emblem, 8.5mm, trim)) },
      )
    },
  )
  if card.image != none { art-strip(card, card.height * 0.25 + calc.min(card.spare, card.height * 0.15)) }
  // Numbers with no words have the room to themselves.
  let alone = tall and not card.worded and card.spare - grown > 12mm
  if alone { v(1fr) }
  if all-values(card) != () {
    block(below: 3mm, figure-row(
      card,
      all-values(card),
      size: if alone and all-values(card).len() < 3 { 2.4em } else { 1.5em },
      column-gutter: 1.2mm,
      inset: (x: 0.4mm, y: if alone { 4mm } else { 1.5mm }),
      fill: if not card.ink-saving { blend(card.color, 10%, card.background) },
      stroke: if card.ink-saving { 0.4pt + card.accent },
    ))
  }
  if tall and not alone { v(1fr) }
  block(spacing: 0mm, width: 100%, card.body)
  v(1fr)
  foot(card, blend(card.accent, 75%, card.background))
}

// ---- Game: a cost, art, a line of type, rules, and values in the corners -----------------------

#let badge(card, figure, size) = circle(
  radius: size / 2,
  inset: 0mm,
  fill: card.background,
  stroke: 1pt + if card.ink-saving { card.accent } else { card.trim },
  {
    set text(fill: card.accent, weight: "bold")
    place(center + horizon, dy: if figure.icon == none { 0mm } else { -size * 0.15 }, fitted(figure.value, size * 0.5, size * 0.76))
    if figure.icon != none { place(center + bottom, dy: size * 0.05, icon(figure.icon, size * 0.31, card.accent)) }
  },
)

#let game(card) = {
  let (ink, trim) = if card.ink-saving { (card.accent,) * 2 } else { (ink-on(card.color), card.trim) }
  let (reach, disc) = (1.2mm, calc.min(9mm, card.width / 7))
  let pictured = card.part == 1 and (card.image != none or card.emblem != none or card.spare > card.height * 0.4)
  let least = if card.image != none { card.height * 0.24 } else { 0mm }
  let added = if pictured { calc.min(card.spare, card.height * (if card.worded { 0.39 } else { 1 }) - least) } else { 0mm }
  if least + added < 11mm { added = 0mm }
  let rest = card.spare - added
  block(spacing: 0mm, inset: (bottom: 1.5mm), grid(
    columns: (1fr, auto),
    align: horizon,
    pad(y: 1.3mm, titled(card, ink)),
    if card.cost != none { move(dx: reach, dy: -0.4mm, pad(y: -1.6mm, badge(card, card.cost, disc))) },
  ))
  pad(x: -reach, block(spacing: 0mm, radius: 1.6mm, clip: true, stroke: 0.8pt + trim, fill: card.background, {
    if least + added > 0mm {
      let (glow, shade) = (blend(card.color, 62%, trim), card.color.darken(38%))
      block(spacing: 0mm, width: 100%, height: least + added, fill: if not card.ink-saving and card.image == none {
        if is-light(card.color) { card.color.lighten(45%) } else { gradient.radial(glow, shade, radius: 75%, space: rgb) }
      }, if card.image != none { card.image } else if card.emblem == none {
        // With no picture, its name is lettered there.
        align(center + horizon, pad(x: 3mm, titled(card, blend(ink, 55%, trim), size: calc.min(card.title-room * 0.85, 26pt))))
      } else {
        align(center + horizon, icon(card.emblem, calc.min(added * 0.8, card.width * 0.6), blend(ink, 55%, trim)))
      })
    }
    let band = if card.ink-saving { none } else { blend(card.color, 16%, card.background) }
    block(spacing: 0mm, width: 100%, fill: band, inset: (x: 2.4mm, y: 1.4mm), {
      text(weight: "bold", caption(card.accent, if card.kind == none { card.tag } else { card.kind }))
    })
    let clear = if card.corners != () { disc * 0.45 } else { 0mm }
    let air = if card.worded { 2.4mm } else { 0mm } + rest / 2
    block(spacing: 0mm, width: 100%, inset: (x: 2.4mm, top: air, bottom: air), card.body)
    if card.values != () {
      block(spacing: 0mm, figure-row(card, card.values, size: 12pt, inset: (x: 0.3mm, y: 1.5mm), fill: band, stroke: (x, _) => (
        left: if x > 0 { 0.6pt + card.background },
      )))
    }
    block(spacing: 0mm, height: clear)
  }))
  if card.corners != () {
    block(spacing: 0mm, width: 100%, height: disc * 0.5, for (figure, side) in card.corners.zip((left, right)) {
      place(side + top, dy: -disc * 0.5, badge(card, figure, disc))
    })
  }
  foot(card, blend(ink, 72%, if card.ink-saving { white } else { card.color }), named: false)
}

// ---- Playing: a rank and a suit at both ends ---------------------------------------------------

// For each rank, in twelfths across and down the middle of the card.
#let pip-places = {
  let sides(..rows) = rows.pos().map(y => ((0, y), (12, y))).join()
  (
    ((6, 6),),
    ((6, 0), (6, 12)),
    ((6, 0), (6, 6), (6, 12)),
    sides(0, 12),
    sides(0, 12) + ((6, 6),),
    sides(0, 6, 12),
    sides(0, 6, 12) + ((6, 3),),
    sides(0, 6, 12) + ((6, 3), (6, 9)),
    sides(0, 4, 8, 12) + ((6, 6),),
    sides(0, 4, 8, 12) + ((6, 2), (6, 10)),
  )
}

#let playing(card) = {
  let unit = calc.min(card.width, card.height * 0.72) / 63
  let (rank, suit) = (0, 1).map(at => card.corners.at(at, default: none))
  let sign = suit != none and suit.letters <= 2
  let symbol = if suit != none and suit.icon != none { suit.icon } else if not sign { card.emblem }
  let pip(size) = if symbol != none { icon(symbol, size, card.accent) } else if sign {
    box(width: size, height: size, place(center + horizon, text(size: size, fill: card.accent, suit.value)))
  } else { circle(radius: size * 0.36, fill: card.accent) }
  let index = if rank == none and not card.worded {
    text(fill: card.accent, weight: "bold", size: calc.min(card.title-size, 4 * unit), card.title)
  } else if rank != none {
    set text(fill: card.accent, weight: "bold", size: unit * if rank.letters > 2 { 3.4 } else { 7 })
    move(dx: -1mm, grid(align: center, row-gutter: 1.4mm, rank.value, if symbol != none or sign { pip(5.4 * unit) } else if suit != none {
      text(size: small, suit.value)
    }))
  }
  place(top + left, index)
  place(bottom + right, rotate(180deg, index))
  let count = if rank != none and not card.worded and card.values == () and card.image == none { rank.number }
  if count in range(1, 11) {
    let (width, height) = (21 * unit, calc.min(card.height * 0.62, 70 * unit))
    for (x, y) in pip-places.at(count - 1) {
      let drawn = rotate(if y > 6 { 180deg } else { 0deg }, pip(unit * if count == 1 { 28 } else { 12.5 }))
      place(center + horizon, dx: width * (x - 6) / 12, dy: height * (y - 6) / 12, drawn)
    }
    return
  }
  let ends = if index == none { 0mm } else { 14 * unit }
  let least = if card.image != none { card.height * 0.2 } else { 0mm }
  let art = least + calc.min(card.spare * 0.85, card.height * 0.42 - least)
  set align(center)
  block(spacing: 0mm, height: ends)
  v(1fr)
  if card.image != none { art-strip(card, art) } else if art > 12mm and (card.emblem != none or suit != none) {
    let size = calc.min(art - 4mm, 30 * unit)
    block(spacing: 0mm, height: size + 4mm, if card.emblem != none { icon(card.emblem, size, card.accent) } else { pip(size) })
  }
  titled(card, card.accent, size: if card.worded or card.spare < 15mm { auto } else { calc.max(card.title-size, calc.min(card.title-room, 12 * unit)) })
  if card.values != () { block(above: 3mm, below: 0mm, card.values.map(each => box(each.caption + h(0.4em) + strong(each.value))).join(h(1.2em))) }
  if card.worded { block(above: 3mm, below: 0mm, width: 100%, align(left, card.body)) }
  v(1fr)
  block(spacing: 0mm, height: calc.max(ends, 4mm), if card.parts > 1 { align(bottom, foot(card, card.accent)) })
}

// ---- Stats: a creature or a place, with its numbers in rows ------------------------------------

#let stats(card) = {
  let tapered = block(spacing: 2mm, polygon(fill: card.accent, (0mm, 0mm), (100%, 0.25mm), (0mm, 0.5mm)))
  let bar(..edge) = block(spacing: 0mm, width: 100%, height: 0.6mm, outset: (x: over, ..edge.named()), fill: if not card.ink-saving { card.color })
  bar(top: over)
  block(above: 3mm, below: 0mm, {
    titled(card, card.accent)
    block(above: 2mm, caption(luma(30%), (card.tag, card.kind).filter(x => x != none).join(" · ")))
  })
  tapered
  let values = all-values(card)
  if values != () {
    let most = calc.max(2, int((card.width - 8mm) / 13mm))
    let rows = values.chunks(calc.ceil(values.len() / calc.ceil(values.len() / most)))
    for row in rows { block(spacing: 2.4mm, figure-row(card, row, size: 1.35em)) }
    tapered
  }
  if card.image != none { art-strip(card, card.height * 0.2 + calc.min(card.spare, card.height * 0.25)) }
  block(above: 2.6mm, below: 0mm, width: 100%, card.body)
  v(1fr)
  if card.image == none and card.emblem != none and card.spare > 16mm {
    let size = calc.min(card.spare - 5mm, 28mm)
    block(spacing: 0mm, width: 100%, align(center, icon(card.emblem, size, card.accent)))
    v(1fr)
  }
  foot(card, blend(card.accent, 75%, card.background))
  block(spacing: 0mm, height: 2mm)
  bar(bottom: over)
}

// ---- The back of any of them -------------------------------------------------------------------

#let back(card) = {
  let fill = if card.ink-saving { white } else { card.color }
  let trim = if card.ink-saving { card.accent } else { card.trim }
  let (width, height) = (card.width - 9mm, card.height - 9mm)
  set align(center + horizon)
  place(rect(width: 100%, height: 100%, fill: fill))
  place(center + horizon, rect(width: width, height: height, radius: 2mm, stroke: 0.9pt + trim))
  place(center + horizon, rect(width: width - 2mm, height: height - 2mm, radius: 1.2mm, stroke: 0.3pt + trim))
  block(width: width - 7mm, {
    set par(leading: 0.45em)
    set text(hyphenate: true)
    if card.emblem != none { block(below: 5mm, icon(card.emblem, calc.min(width * 0.55, height * 0.38), trim)) }
    context {
      let ink = if card.ink-saving { trim } else { ink-on(fill) }
      let title(size) = text(font: card.title-font, size: size, weight: "bold", fill: ink, card.book)
      let short(size) = measure(title(size), width: width - 7mm).height < height * 0.2
      let size = (16pt, 12pt, 9pt).find(short)
      block(title(if size == none { small } else { size }))
    }
    block(spacing: 3mm, line(length: 9mm, stroke: 0.6pt + trim))
    text(size: 8pt, tracking: 0.1em, fill: trim, upper(card.deck-title))
  })
}

// `inset` is the width that a layout keeps from the body.
#let layouts = (
  reference: (front: reference, background: on-paper),
  game: (
    front: game,
    background: card => if not card.ink-saving { rect(width: 100%, height: 100%, fill: card.color) },
    inset: 2.4mm,
  ),
  playing: (front: playing, background: on-paper),
  stats: (front: stats, background: on-paper),
)
