// How a card looks when its deck has no template. An author's has the same three functions.

#let paper = rgb("#fdfbf5")
#let is-light(color) = oklab(color).components().first() > 72%
#let ink-on(color) = if is-light(color) { luma(8%) } else { white }
#let gilt(color) = if is-light(color) { color.darken(45%) } else { rgb("#e2c68c") }

// An engraver's rosette. Each deck has its own number of petals.
#let rosette(size, deck, stroke) = box(width: size, height: size, {
  let petals = 7 + calc.rem(array(bytes(deck)).sum(default: 0), 6)
  for turn in range(petals) {
    place(center + horizon, rotate(180deg * turn / petals, ellipse(
      width: size * 0.9,
      height: size * 0.36,
      stroke: stroke,
    )))
  }
  for share in (1, 0.955, 0.24) {
    place(center + horizon, circle(radius: size * share / 2, stroke: stroke))
  }
})

#let background(card) = if not card.ink-saving {
  place(rect(width: 100%, height: 100%, fill: paper))
  // Only where the words leave room for it.
  if card.spare > 27mm and not card.brief {
    let size = 19mm
    let emblem = rosette(
      size,
      card.deck,
      0.35pt + color.mix((card.color, 24%), (paper, 76%), space: rgb),
    )
    place(center + bottom, dy: if card.credit == none { -14.5mm } else { -19.5mm }, emblem)
  }
}

#let heading(card) = {
  let ink = if card.ink-saving { card.accent } else { ink-on(card.color) }
  block(
    width: 100%,
    below: 3.4mm,
    inset: (bottom: 2.7mm),
    outset: if card.ink-saving { 0mm } else { (x: 8mm, top: 8mm) },
    fill: if not card.ink-saving { card.color },
    stroke: (
      bottom: if card.ink-saving { 0.8pt + ink } else { 1.1pt + gilt(card.color).darken(12%) },
    ),
    {
      set par(leading: 0.42em)
      set text(size: 7pt, fill: if card.ink-saving { ink } else {
        color.mix(gilt(card.color), ink)
      })
      block(below: 2mm, grid(
        columns: (1fr, auto),
        column-gutter: 2mm,
        text(tracking: 0.06em, upper(card.tag)), align(right, card.category),
      ))
      block(spacing: 0mm, text(size: card.title-size, weight: "bold", fill: ink, card.title))
      if card.subtitle != none {
        block(above: 1.8mm, text(
          size: calc.max(card.title-size * 0.7, 7pt),
          fill: ink,
          card.subtitle,
        ))
      }
    },
  )
}

#let figures(card) = block(below: 3mm, grid(
  columns: card.figures.map(_ => 1fr),
  column-gutter: 1.2mm,
  align: center + top,
  inset: (x: 0.4mm, y: 1.5mm),
  fill: if not card.ink-saving { color.mix((card.color, 10%), (paper, 90%), space: rgb) },
  stroke: if card.ink-saving { 0.4pt + card.accent },
  ..card.figures.map(((caption, value)) => {
    set par(leading: 0.35em)
    block(below: 1.4mm, text(size: 1.5em, weight: "bold", fill: card.accent, value))
    text(size: 7pt, fill: luma(30%), hyphenate: true, caption)
  }),
))

#let front(card) = {
  heading(card)
  if card.image != none {
    block(width: 100%, height: card.height * 0.33, below: 3mm, radius: 1mm, clip: true, card.image)
  }
  if card.figures != () { figures(card) }
  if card.brief {
    let emblem = if card.ink-saving { v(card.width * 0.2) } else {
      rosette(card.width * 0.36, card.deck, 0.35pt + card.accent.lighten(25%))
    }
    block(width: 100%, spacing: 0mm, inset: (top: card.height * 0.095, bottom: 5.5mm), align(
      center,
      emblem,
    ))
  }
  block(spacing: 0mm, width: 100%, card.body)
  v(1fr)
  block(spacing: 0mm, inset: (top: 2mm), width: 100%, {
    set text(size: 7pt, fill: card.accent.lighten(18%))
    let rule = line(length: 100%, stroke: 0.4pt + card.accent.lighten(55%))
    let last = if card.parts == 1 {
      card.book
    } else [#card.part/#card.parts#if card.part < card.parts [ ▶]]
    grid(
      columns: (1fr, auto, 1fr),
      column-gutter: 1.6mm,
      align: center + horizon,
      rule, last, rule,
    )
    if card.credit != none {
      set par(leading: 0.35em)
      block(above: 1.3mm, width: 100%, align(center, text(fill: luma(45%), card.credit)))
    }
  })
}

#let back(card) = {
  let fill = if card.ink-saving { white } else { card.color }
  let gold = if card.ink-saving { card.accent } else { gilt(card.color) }
  let (width, height) = (card.width - 9mm, card.height - 9mm)
  set align(center + horizon)
  place(rect(width: 100%, height: 100%, fill: fill))
  place(center + horizon, rect(width: width, height: height, radius: 2mm, stroke: 0.9pt + gold))
  place(center + horizon, rect(
    width: width - 2mm,
    height: height - 2mm,
    radius: 1.2mm,
    stroke: 0.3pt + gold,
  ))
  block(width: width - 7mm, {
    set par(leading: 0.45em)
    set text(hyphenate: true)
    rosette(width * 0.68, card.deck, 0.4pt + gold)
    context {
      let title(size) = text(
        size: size,
        weight: "bold",
        fill: if card.ink-saving { gold } else { ink-on(fill) },
        card.book,
      )
      let short(size) = measure(title(size), width: width - 7mm).height < height * 0.24
      let size = (14pt, 11pt, 9pt).find(short)
      block(above: 5mm, title(if size == none { 7pt } else { size }))
    }
    block(above: 3mm, text(size: 8pt, tracking: 0.1em, fill: gold, upper(card.deck-title)))
  })
}
