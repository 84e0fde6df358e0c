// Fits a card's words to its size, and draws its fronts and its back with bleed all round.

#import "blocks.typ": draw-blocks, draw-line, look, tongue
#import "card_design.typ"
#import "card_parts.typ": parts-of
#import "pictures.typ"

#let bleed = 3mm
#let margin = 4.2mm
#let smallest = 7pt

#let design-of(card) = {
  if card.template == none { return dictionary(card_design) }
  import card.template as own
  (back: card_design.back, background: _ => none) + dictionary(own)
}

#let picture(number) = if number != none {
  set image(width: 100%, height: 100%, fit: "cover")
  pictures.all.at(number)
}

#let accent-of(color) = if card_design.is-light(color) { color.darken(55%) } else { color }

#let lettered(card, common, size, body) = {
  set text(font: (card.font, "Noto Sans CJK JP").filter(each => each != none), size: size, fill: luma(10%))
  set par(leading: 0.66em, spacing: 0.8em)
  tongue(common.language, body)
}

// What a template is given of any card, front or back.
#let basics(card, common, color) = (
  deck: card.deck,
  deck-title: draw-line(card.deck_title, look()),
  book: draw-line(common.book, look()),
  language: common.language,
  color: color,
  accent: accent-of(color),
  ink-saving: common.saving,
  width: common.size.first() * 1mm,
  height: common.size.last() * 1mm,
)

#let body(sections, style) = sections.map(section => draw-blocks(section.blocks, style)).join(
  block(spacing: 0.9em, line(length: 100%, stroke: (paint: style.accent.lighten(40%), thickness: 0.5pt, dash: "dotted"))),
)

// Its fronts; or the index of a word that is too wide, or -1 where something is too tall.
#let fronts(card, common) = {
  let (face, design) = (card.face, design-of(card))
  let given = basics(card, common, rgb(card.color))
  let (width, height) = (given.width - 2 * margin, given.height - 2 * margin)
  let style(size) = look(accent: given.accent, saving: common.saving, least: smallest / size)
  let drawn(line) = draw-line(line, style(smallest))
  let wide(line, size) = measure(lettered(card, common, size, drawn(line))).width
  let too-wide(size) = card.words.position(((run, indent, share)) => (
    wide((run,), size) > (width - indent * size) * share
  ))

  // A title shrinks to stay on one line, and wraps only when that is not enough.
  let scale = given.width / 63mm
  let title = face.titles.first().map(part => part + (style: "strong"))
  let fitting(line) = 9.8pt * (width / calc.max(wide(line, 10pt), 1pt))
  let title-size = calc.min(fitting(title), 14pt * scale)
  if title-size < 11pt {
    let words = card.title_words.map(run => fitting((run + (style: "strong"),)))
    title-size = calc.max(calc.min(11pt, ..words), smallest)
  }

  given += (
    address: card.address,
    columns: card.columns,
    title: drawn(face.titles.first()),
    subtitle: if face.titles.len() > 1 { drawn(face.titles.last()) },
    title-size: title-size,
    tag: face.tags.map(drawn).join(" · "),
  )
  let part-of(sections, size, at, count) = given + (
    body: body(sections, style(size)),
    image: if at == 0 { picture(card.image) },
    figures: if at == 0 { face.figures.map(fact => (drawn(fact.caption), drawn(fact.line))) } else { () },
    part: at + 1,
    parts: count,
  )
  let front(part, size) = lettered(card, common, size, (design.front)(part))
  let spare(part, size) = height - measure(front(part, size), width: width).height
  let finished(part, size, spare) = block(width: given.width + 2 * bleed, height: given.height + 2 * bleed, {
    place(block(width: 100%, height: 100%, lettered(card, common, size, (design.background)(part + (spare: spare)))))
    place(dx: bleed + margin, dy: bleed + margin, block(width: width, height: height, front(part, size)))
  })

  let sections = face.sections.filter(blocks => blocks != ()).map(blocks => (is: "section", blocks: blocks))
  let sizes = if scale > 1 { (11pt, 10pt) } else { () } + (9.5pt, 8.5pt, 8pt, 7.5pt, smallest)
  let short = none
  for size in sizes {
    // Height goes at most with the square of the size, so some sizes are not worth measuring.
    if short != none and size > smallest and short.needed * calc.pow(size / short.size, 2) > height * 1.04 { continue }
    if too-wide(size) != none { continue }
    let whole = part-of(sections, size, 0, 1)
    let room = spare(whole, size)
    if room >= 0pt { return (finished(whole, size, room),) }
    short = (size: size, needed: height - room)
  }
  if too-wide(smallest) != none { return too-wide(smallest) }
  let parts = parts-of(sections, (part, at) => spare(part-of(part, smallest, at, 99), smallest) >= 0pt)
  if parts == none { return -1 }
  parts.enumerate().map(((at, sections)) => {
    let part = part-of(sections, smallest, at, parts.len())
    finished(part, smallest, spare(part, smallest))
  })
}

// A back is drawn from the deck alone, so that it gives away nothing of its card.
#let back(deck, common) = {
  let given = basics(deck, common, rgb(if type(deck.back) == str { deck.back } else { "#000" }))
  block(width: given.width + 2 * bleed, height: given.height + 2 * bleed, {
    if type(deck.back) == int { picture(deck.back) } else { lettered(deck, common, 9pt, (design-of(deck).back)(given)) }
  })
}
